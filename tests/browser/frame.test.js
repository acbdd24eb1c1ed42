// The page as a guest in another site's iframe.
import assert from "node:assert/strict";
import { test } from "node:test";
import { black, emptyBoard, useChromium, white } from "./support/harness.js";

const chromium = await useChromium();

test("it runs across origins with no special header", async (t) => {
  const app = await chromium.openFramed(t, emptyBoard);
  await app.slide("Grid size", 0.1);
  await app.expectState({ size: "10x10" });
  await app.clickCells([-1, 0], [0, 0], [1, 0]);
  await app.press("Step");
  await app.expectState({ generation: "1" });
  assert.deepEqual(await app.coloursOf([0, -1], [0, 1], [1, 0]), [black, black, white]);
});

test("a click on the canvas takes the keyboard from the host's field", async (t) => {
  const app = await chromium.openFramed(t, emptyBoard, { above: "<input>" });
  await app.page.locator("input").click();
  await app.page.keyboard.type("a ");
  await app.expectState({ playing: false });
  await app.clickCells([0, 0]);
  await app.page.keyboard.press("Space");
  await app.expectState({ playing: true });
  assert.equal(await app.page.locator("input").inputValue(), "a ");
});

test("a stroke released outside the frame has ended when the mouse returns", async (t) => {
  const app = await chromium.openFramed(t, emptyBoard);
  const spotOf = await app.cellSpots();
  const start = spotOf([10, 0]);
  await app.drag([start, spotOf([12, 0]), { x: 1000, y: start.y }]);
  const drawn = await app.cells();
  assert.ok(drawn.length >= 3);
  for (const { x, y } of [[10, 8], [-10, 8]].map(spotOf)) await app.page.mouse.move(x, y); // prettier-ignore
  await app.frames();
  assert.deepEqual(await app.cells(), drawn);
});

test("it opens paused for someone who prefers reduced motion, unless the link says play", async (t) => {
  const settings = { reducedMotion: "reduce" };
  await (await chromium.openFramed(t, "", settings)).expectState({ playing: false });
  await (await chromium.open(t, "", settings)).expectState({ playing: false });
  await (await chromium.open(t, "#play=1", settings)).expectState({ playing: true });
});
