// Keys, the wheel, the clipboard and fingers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { emptyBoard, eventually, glider, phone, useChromium } from "./support/harness.js";

const chromium = await useChromium();

test("the browser keeps its own keys, and Tab can leave", async (t) => {
  const app = await chromium.openFramed(t, emptyBoard, { below: "<button>After</button>" });
  await app.clickCells([0, 0]);
  await app.frame.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
  });
  for (const key of [
    "F5",
    "F11",
    "F12",
    "Control+Equal",
    "Control+Minus",
    "Control+0",
    "Control+r",
    "Alt+n",
    "n",
    "Tab",
  ]) {
    await app.page.keyboard.press(key);
  }
  assert.deepEqual(await app.frame.evaluate(() => window.taken), ["n"]);

  const left = () =>
    app.page.getByText("After").evaluate((button) => button === document.activeElement);
  for (let presses = 0; !(await left()); presses++) {
    assert.ok(presses < 20, "Tab is trapped");
    await app.page.keyboard.press("Tab");
  }
});

test("typing in a field, ours or one beside the canvas, fires no shortcut", async (t) => {
  const app = await chromium.open(t, "#seed=1&play=0");
  const before = await app.state();
  await app.frame.evaluate(() => {
    const field = document.body.appendChild(document.createElement("input"));
    field.ariaLabel = "Beside";
    field.style.position = "fixed";
  });
  for (const name of ["Beside", "Rule"]) {
    const field = app.control("textbox", name);
    await field.click();
    await app.page.keyboard.press("ControlOrMeta+A");
    await app.page.keyboard.type("c r nx");
    await app.page.keyboard.press("Backspace");
    assert.equal(await field.inputValue(), "c r n");
  }
  assert.deepEqual(await app.state(), before);
});

test("one Ctrl+V opens the system clipboard's RLE, and Ctrl+C copies it back", async (t) => {
  const app = await chromium.open(t, emptyBoard);
  await app.paste("x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!");
  await app.expectState({ population: "5", rule: "B36/S23" });
  await app.frame.evaluate(() => navigator.clipboard.writeText("something else"));
  await app.page.keyboard.press("ControlOrMeta+C");
  const copied = () => app.frame.evaluate(() => navigator.clipboard.readText());
  await eventually(async () => assert.match(await copied(), /rule = B36\/S23\nbo\$2bo\$3o!/));
});

test("Ctrl+C copies selected text, until the board is clicked", async (t) => {
  const app = await chromium.open(t, `${emptyBoard}&caption=Words`);
  const expectCopy = async (pattern) => {
    await app.page.keyboard.press("ControlOrMeta+C");
    const copied = () => app.frame.evaluate(() => navigator.clipboard.readText());
    await eventually(async () => assert.match(await copied(), pattern));
  };
  await app.frame.locator(".prose", { hasText: "Words" }).selectText();
  await expectCopy(/^Words/);
  await app.clickCells([0, 0]);
  await expectCopy(/o!/);
});

test("the same file can be opened twice", async (t) => {
  const app = await chromium.open(t, emptyBoard);
  for (let times = 0; times < 2; times++) {
    await app.openFile({ name: "row.rle", mimeType: "text/plain", buffer: Buffer.from("3o!") });
    await app.expectState({ population: "3" });
    assert.equal(await app.frame.locator("input[type=file]").inputValue(), "");
    await app.call("clear");
  }
});

test("ten small turns of the wheel zoom like one large one, about the pointer", async (t) => {
  const zoomAfter = async (deltas) => {
    const app = await chromium.open(t, `${emptyBoard}&zoom=10`);
    const spot = (await app.cellSpots())([12, -9]);
    await app.page.mouse.move(spot.x, spot.y);
    for (const delta of deltas) await app.page.mouse.wheel(0, delta);
    await app.page.mouse.click(spot.x, spot.y);
    assert.deepEqual(await app.cells(), [[12, -9]]);
    return Number((await app.state()).zoom);
  };
  const zoom = await zoomAfter([-100]);
  assert.ok(zoom > 11);
  assert.equal(await zoomAfter(Array(10).fill(-10)), zoom);
});

test("the right button pans, and Fit comes back", async (t) => {
  const app = await chromium.open(t, emptyBoard);
  const { zoom } = await app.state();
  await app.drag([[0, 0], [-7, 4]].map(await app.cellSpots()), "right"); // prettier-ignore
  await app.expectState({ x: "7", y: "-4", population: "0" });
  await app.press("Zoom in", "Fit");
  await app.expectState({ x: "0", y: "0", zoom });
});

test("one finger paints; two pan and zoom, and leave no cell", async (t) => {
  const app = await chromium.open(t, emptyBoard, phone);
  const spotOf = await app.cellSpots();
  await app.touch([spotOf([-5, 3])], [spotOf([0, 3])], [spotOf([5, 3])]);
  await app.expectState({ population: "11" });

  const { zoom } = await app.state();
  const fingers = (...cells) => cells.map(spotOf);
  await app.touch(
    fingers([-4, 8]),
    fingers([-3, 8]),
    fingers([-3, 8], [3, 8]),
    fingers([-6, 12], [6, 12]),
  );
  const after = await app.expectState({ population: "11" });
  assert.ok(Math.abs(after.zoom / zoom - 2) < 0.05, `zoom ${zoom} became ${after.zoom}`);
  assert.ok(after.y > 0);
});

test("one tap acts, and a swipe scrolls the library without opening anything", async (t) => {
  const app = await chromium.open(t, emptyBoard, phone);
  await app.press("Step");
  await app.expectState({ generation: "1" });
  await app.press("Panel", "Library");
  const list = app.control("region", "Library panel");
  const { x, y, height } = await list.boundingBox();
  const before = await app.screenshot();
  await app.touch(...[0.9, 0.7, 0.4, 0.1].map((share) => [{ x: x + 150, y: y + height * share }]));
  await eventually(async () => assert.ok((await list.evaluate(({ scrollTop }) => scrollTop)) > 50));
  assert.notDeepEqual((await app.screenshot()).colours(), before.colours());
  await app.expectState({ population: "0" });
});

test("a tapped field is a real input, which takes a phone keyboard's text", async (t) => {
  const app = await chromium.open(t, emptyBoard, phone);
  await app.call("setCells", { cells: glider });
  await app.press("Panel");
  await app.control("textbox", "Rule").tap();
  assert.equal(await app.frame.evaluate(() => document.activeElement.type), "text");
  await app.page.keyboard.press("End");
  await app.page.keyboard.insertText("45");
  await app.page.keyboard.press("Backspace");
  await app.page.keyboard.press("Enter");
  await app.expectState({ rule: "B3/S234:P35,35", population: "5" });
});
