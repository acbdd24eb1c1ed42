// These functions are sent to a browser and run in the page, so each must stand alone. Times are
// in milliseconds.

/** @typedef {(method: string, params?: object) => Promise<any>} Call */

/** Runs ahead of the page's own script, and notes the frame after the one in which it is ready. */
export function watchForFirstFrame() {
  const seen = new Promise((resolve) => {
    const note = () => resolve(performance.now());
    const look = () => requestAnimationFrame("lifeboat" in window ? note : look);
    look();
  });
  Object.assign(window, { firstFrame: seen });
}

/** @returns {Promise<{time: number, addresses: string[]}>} when it came, and what it needed */
export async function firstFrame() {
  const time = await /** @type {any} */ (window).firstFrame;
  const [{ startTime: usable }] = performance.getEntriesByName("lifeboat first frame");
  const fetched = performance
    .getEntriesByType("resource")
    .filter((file) => file.startTime < usable);
  return { time, addresses: [location.href, ...fetched.map(({ name }) => name)] };
}

/** @param {{keys: object, duration: number}} run the keys set up a board, which plays at full speed */
export async function playFlatOut({ keys, duration }) {
  /** @type {Call} */
  const call = /** @type {any} */ (window).lifeboat.call;
  await call("set", { ...keys, play: 0, speed: "max" });
  await new Promise((resolve) => setTimeout(resolve, 500));
  const started = performance.now();
  await call("play");
  const gaps = [];
  for (let last = started; last < started + duration; last += gaps[gaps.length - 1]) {
    await new Promise(requestAnimationFrame);
    gaps.push(performance.now() - last);
  }
  const elapsed = performance.now() - started;
  const { generation } = await call("pause");
  return { gaps, elapsed, generation: String(generation) };
}

/** The longest wait, in five tries, from the moment that Cancel is due until an endless step ends. */
export async function cancelDelay() {
  /** @type {Call} */
  const call = /** @type {any} */ (window).lifeboat.call;
  let longest = 0;
  for (let wait = 200; wait < 700; wait += 100) {
    const due = performance.now() + wait;
    setTimeout(() => call("cancel"), wait);
    const code = await call("step", { gens: "1e30" }).catch((error) => error.code);
    if (code !== 4) return NaN; // The step ended by itself.
    longest = Math.max(longest, performance.now() - due);
  }
  return longest;
}

/** @param {object} keys sets up a board, on which twenty steps back are timed */
export async function stepBack(keys) {
  /** @type {Call} */
  const call = /** @type {any} */ (window).lifeboat.call;
  let state = await call("set", { ...keys, play: 0 });
  const times = [];
  while (times.length < 20) {
    const started = performance.now();
    state = await call("step", { gens: -1 });
    times.push(performance.now() - started);
  }
  return { times, bytes: Number(state.historyBytes), budget: Number(state.historyBudget) };
}

/** @param {object} keys sets up a board, which is then panned while its frames are timed */
export async function frameCosts(keys) {
  /** @type {Call} */
  const call = /** @type {any} */ (window).lifeboat.call;
  await call("set", { ...keys, play: 0 });
  const request = requestAnimationFrame;
  /** @type {number[]} */
  const costs = [];
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const started = performance.now();
      draw(time);
      costs.push(performance.now() - started);
    });
  for (let x = 0; x < 30; x++) {
    await call("set", { x: 16 * x });
    await new Promise(request);
  }
  window.requestAnimationFrame = request;
  return costs;
}
