// Animation frames, and slices of work between them, each only when C++ has asked for it.

/** @import { App } from "./app.js" */

const framePeriod = 16;
const longestFrameGap = 120; // After this, frames have stopped, and timers may be slowed too.

/** @param {App} app */
export function provideClock(app) {
  let frameRequested = false;
  let sliceRequested = false;
  let timer = 0;
  let lastFrame = 0;
  let lastPause = 0;
  /** Firefox holds a frame back, for up to 100 ms, until no message is waiting. */
  const pausesForFrame = () => {
    const now = performance.now();
    if (now - lastPause < framePeriod || now - lastFrame > longestFrameGap) return false;
    lastPause = now;
    return true;
  };
  // A message comes round at once, where nested timers wait 4 ms, or a second in a hidden tab.
  const channel = new MessageChannel();
  channel.port1.onmessage = () => {
    sliceRequested = false;
    app.send("work");
  };
  app.provide({
    requestFrame() {
      if (frameRequested) return;
      frameRequested = true;
      requestAnimationFrame(() => {
        frameRequested = false;
        lastFrame = lastPause = performance.now();
        app.send("frame");
      });
    },
    requestWork(milliseconds) {
      clearTimeout(timer);
      if (milliseconds === 0 && !sliceRequested && pausesForFrame()) milliseconds = 1;
      if (milliseconds > 0)
        timer = window.setTimeout(() => app.send("work"), Math.ceil(milliseconds));
      if (milliseconds !== 0 || sliceRequested) return;
      sliceRequested = true;
      channel.port2.postMessage(null);
    },
  });
}
