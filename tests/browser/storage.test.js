// What survives a reload, a second tab, a broken store and a crash.
import assert from "node:assert/strict";
import { test } from "node:test";
import { black, emptyBoard, eventually, glider, useChromium } from "./support/harness.js";

const chromium = await useChromium();

const openBeside = async (t, app, link = "") =>
  chromium.open(t, link, { tab: await app.page.context().newPage() });
const stored = (app) => app.frame.evaluate(() => localStorage.getItem("lifeboat/board"));

async function drawGlider(app) {
  await app.call("pause");
  await app.press("Clear");
  await app.clickCells(...glider);
  await eventually(async () => assert.match(await stored(app), /bo\$2bo\$3o!/));
}

test("the board and the settings are there on the next visit, whatever links came between", async (t) => {
  const app = await chromium.open(t);
  await app.press("View", "Dark", "Board");
  await drawGlider(app);

  const linked = await openBeside(t, app, "#pattern=block&play=0");
  await linked.clickCells([5, 5]);
  await linked.page.reload();
  await (await linked.ready()).expectState({ population: "5", edges: "infinite" });

  const next = await openBeside(t, app);
  assert.deepEqual(await next.cells(), glider);
  await next.expectState({ theme: "dark", playing: false });
});

test("leaving a tab that has changed nothing does not replace another tab's board", async (t) => {
  const older = await chromium.open(t);
  await drawGlider(older);
  const untouched = await openBeside(t, older);
  const newer = await openBeside(t, older);
  await newer.press("Clear");
  await eventually(async () => assert.doesNotMatch(await stored(newer), /3o!/));
  for (const { page } of [older, untouched]) await page.goto("about:blank");
  await (await openBeside(t, newer)).expectState({ population: "0" });
});

test("two tabs see each other's saved boards, and lose none", async (t) => {
  const first = await chromium.open(t, "#pattern=glider&play=0");
  const second = await openBeside(t, first, "#pattern=block&play=0");
  for (const app of [first, second]) await app.press("Library");
  await first.enter("Board name", "滑翔机 <1>");
  await second.enter("Board name", "Second");

  await first.press("Open Second");
  await first.expectState({ population: "4" });
  await first.press("Delete Second", "Really delete Second");
  await second.button("Open Second").waitFor({ state: "detached" });
  await second.press("Open 滑翔机 <1>");
  await second.expectState({ population: "5" });
});

test("a damaged store is reported, and the page goes on", async (t) => {
  const app = await chromium.open(t);
  const damaged = "lifeboat 1\nspeed=3\n\nx = 3, y = 1\n3o9999999999999999999999o!";
  await app.frame.evaluate((text) => localStorage.setItem("lifeboat/board", text), damaged);
  await app.page.reload();
  await app.ready();
  await app.expectMessage(/last visit is damaged/);
  await app.expectState({ size: "35x35", speed: "1" });
});

function refuseStorage() {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  }
}

test("a refused store is reported once", async (t) => {
  const app = await chromium.open(t, emptyBoard, { before: refuseStorage });
  await app.clickCells([0, 0]);
  await app.expectMessage(/storage is full or switched off/);
  await app.press("Dismiss", "View", "Dark");
  await app.frames();
  assert.equal(await app.control("region", "Messages").count(), 0);
  await app.expectState({ population: "1", theme: "dark" });
});

/** While `window.traps` is above 0, a trap strikes the module's next look at the clock. */
function armTraps() {
  const now = performance.now.bind(performance);
  window.traps = 0;
  performance.now = () => {
    if (window.traps > 0 && /wasm/.test(new Error().stack)) {
      window.traps--;
      throw new WebAssembly.RuntimeError("unreachable");
    }
    return now();
  };
}

const trapping = { before: armTraps, expected: /unreachable/ };

for (const [place, open] of [
  ["tab", chromium.open],
  ["frame", chromium.openFramed],
]) {
  test(`after a trap in a ${place} the page says so, and has the last board back`, async (t) => {
    const app = await open(t, emptyBoard, trapping);
    await app.clickCells(...glider);
    await app.call("subscribe", { events: ["generation"] });
    await app.frame.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1000)));
    await app.page.route("**/*.wasm", (route) => route.abort()); // The host may be gone by now.
    await app.frame.evaluate(() => {
      window.lifeboat.addEventListener("generation", () => (window.told = true));
      window.traps = 1;
    });
    await assert.rejects(app.call("step"), { code: -32603 });

    await app.expectMessage(/fault.*restarted/);
    assert.deepEqual(await app.cells(), glider);
    await app.clickCells([-5, -5]);
    assert.deepEqual(await app.coloursOf([-5, -5], glider[0]), [black, black]);
    await app.press("Step");
    await app.expectState({ generation: "1", population: "5" });
    await eventually(async () => assert.ok(await app.frame.evaluate(() => window.told)));
  });
}

test("traps that keep coming end in a plain message, not a loop", async (t) => {
  const app = await chromium.open(t, emptyBoard, trapping);
  await app.frame.evaluate(() => (window.traps = Infinity));
  await assert.rejects(app.call("step"), { code: -32603 });
  await app.button("Start afresh").waitFor();
  await assert.rejects(app.call("state"), { code: -32603 });
});

test("starting afresh files the board of that tab, and leaves the next visit's alone", async (t) => {
  const own = await chromium.open(t, "", trapping);
  await drawGlider(own);
  const app = await openBeside(t, own, emptyBoard);
  await app.clickCells([0, 0]);
  await app.frame.waitForFunction(() => sessionStorage.getItem("lifeboat/board"));
  await app.frame.evaluate(() => (window.traps = Infinity));
  await assert.rejects(app.call("step"), { code: -32603 });
  await Promise.all([app.page.waitForEvent("load"), app.press("Start afresh")]);
  assert.deepEqual(await (await app.ready()).cells(), glider);
  await app.press("Library", "Open Before the fault");
  await app.expectState({ population: "1" });
});
