// Animation frames, and slices of work between them, each only when C++ has asked for it.

/** @import { App } from "./app.js" */

/** @param {App} app */
export function provideClock(app) {
  let frameRequested = false;
  let sliceRequested = false;
  let timer = 0;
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
        app.send("frame");
      });
    },
    requestWork(milliseconds) {
      clearTimeout(timer);
      if (milliseconds > 0)
        timer = window.setTimeout(() => app.send("work"), Math.ceil(milliseconds));
      if (milliseconds !== 0 || sliceRequested) return;
      sliceRequested = true;
      channel.port2.postMessage(null);
    },
  });
}
