// What a visitor with an empty cache waits for.
import { gzipSync } from "node:zlib";
import { firstFrame, watchForFirstFrame } from "./probes.js";

export const mostBytes = 400_000;

/**
 * @param {import("playwright-core").Browser} browser @param {string} url
 * @returns {Promise<{time: number, bytes: number, addresses: string[]}>} the first frame's time in
 *   milliseconds, and the size of what it needed, gzipped as a static host would
 */
export async function firstVisit(browser, url) {
  const page = await browser.newPage();
  await page.addInitScript(watchForFirstFrame);
  await page.goto(url);
  const { time, addresses } = await page.evaluate(firstFrame);
  await page.close();
  let bytes = 0;
  for (const address of addresses) {
    bytes += gzipSync(await (await fetch(address)).arrayBuffer()).length;
  }
  return { time, bytes, addresses };
}
