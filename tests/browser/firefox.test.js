// A short visit in a second browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launchFirefox } from "./support/browsers.js";
import { eventually } from "./support/driver.js";
import { black, Screenshot } from "./support/screenshot.js";
import { serveSite } from "./support/servers.js";

test("in Firefox a slider, a click and a key work, and the cells are drawn", async (t) => {
  const [browser, site] = await Promise.all([launchFirefox(), serveSite()]);
  t.after(() => Promise.all([browser.close(), site.close()]));
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(`${site.url}#density=0&play=0&lines=0&zoom=20`, { timeout: 120_000 });
  const state = () => page.evaluate(() => window.lifeboat.call("state"));
  await eventually(state);

  const slider = await (await page.$("[aria-label='Grid size']")).boundingBox();
  await page.mouse.click(slider.x + 2, slider.y + 30);
  assert.equal((await state()).size, "3x3");
  await page.evaluate(() => window.lifeboat.call("set", { zoom: 20, x: 0, y: 0 }));
  const centre = { x: (1280 - 336) / 2, y: (720 + 56) / 2 };
  for (const dx of [-20, 0, 20]) await page.mouse.click(centre.x + dx, centre.y);
  await page.keyboard.press("n");
  await eventually(async () => {
    const screenshot = new Screenshot(await page.screenshot());
    const column = { x: centre.x - 10, y: centre.y - 30, width: 20, height: 60 };
    assert.equal(screenshot.colours(column).get(black), 20 * 60);
  });
  assert.deepEqual(errors, []);
});
