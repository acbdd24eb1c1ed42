// The page itself, in headless browsers at 1280×720 that draw without a GPU.
import { readFileSync } from "node:fs";
import { launchChromium, launchFirefox } from "../../tests/browser/support/browsers.js";
import { inGolly, inRepository } from "../lib/paths.js";
import { serveFolder } from "../lib/static_server.js";
import { firstVisit, mostBytes } from "./first_visit.js";
import * as probes from "./probes.js";
import { against, megabytes, printRow, rounded, startTable } from "./report.js";
import { commands, soupFile, timeBest } from "./stopwatch.js";

/**
 * @typedef {import("./stopwatch.js").Settings} Settings
 * @typedef {<A, R>(probe: (argument: A) => Promise<R>, argument: A) => Promise<R>} Probe
 */

const bigTorus = { size: "4096x4096", edges: "wrap", seed: 1 };

/** @param {number[]} values @param {number} share */
const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** @param {number} time @param {number} most */
const within = (time, most) => against(`${rounded(time)} ms`, most, time <= most);

/** @param {string} title @param {number[]} gaps */
function printGaps(title, gaps) {
  printRow(`${title}: 99% of frame gaps`, within(percentile(gaps, 0.99), 34));
  printRow(`${title}: longest gap`, within(percentile(gaps, 1), 100));
}

/** @param {Probe} probe @param {Settings} settings */
async function measureTorus(probe, settings) {
  // Left for longer, the soup would settle, and the engine would jump ahead by its period.
  const title = "4096² torus soup, its first second";
  const rounds = [];
  while (rounds.length < 8) {
    rounds.push(await probe(probes.playFlatOut, { keys: bigTorus, duration: 1000 }));
  }
  const gaps = rounds.flatMap((round) => round.gaps);
  // The best round, as for the command line.
  const { elapsed, generation } = rounds.sort((a, b) => +b.generation - +a.generation)[0];
  const rate = (1000 * Number(generation)) / elapsed;
  printRow(`${title}: generations a second`, against(rounded(rate), 600, rate >= 600));

  const run = [...commands.wasm, "run", soupFile(4096, "B3/S23:T4096,4096"), "--json", "--gens"];
  const [loading, all] = ["0", generation].map(
    (gens) => timeBest([...run, gens], settings).seconds,
  );
  const share = (100 * 1000 * (all - loading)) / elapsed;
  const figure = against(`${rounded(share)}%`, 70, share >= 70);
  printRow(`${title}: share of the wasm command line's rate`, figure);
  printGaps(title, gaps);
  printRow("4096² torus soup: Cancel", within(await probe(probes.cancelDelay, undefined), 100));
}

/** @param {Probe} probe */
async function measureHashLife(probe) {
  const title = "`unlimited-novelty.mc` in 64 MiB";
  const pattern = readFileSync(`${inGolly("Patterns")}/HashLife/unlimited-novelty.mc`, "utf8");
  const run = { keys: { pattern, memory: 64 }, duration: 10_000 };
  printGaps(title, (await probe(probes.playFlatOut, run)).gaps);
  printRow(`${title}: Cancel`, within(await probe(probes.cancelDelay, undefined), 100));
}

/** @param {Probe} probe */
async function measureFrameCost(probe) {
  for (const side of [1024, 4096, 16384]) {
    const keys = { size: `${side}x${side}`, edges: "wrap", seed: 1, zoom: 700 / side };
    const cost = percentile(await probe(probes.frameCosts, keys), 0.5);
    printRow(`Drawing the whole of a ${side}² soup: median frame`, `${rounded(cost)} ms`);
  }
}

/** @param {Probe} probe */
async function measureStepBack(probe) {
  const title = "1024² soup at generation 100,000";
  const keys = { size: "1024x1024", edges: "infinite", seed: 1, gen: 100_000 };
  const { times, bytes, budget } = await probe(probes.stepBack, keys);
  printRow(`${title}: slowest of 20 steps back`, within(percentile(times, 1), 50));
  printRow(`${title}: history`, against(megabytes(bytes), rounded(budget / 1e6), bytes <= budget));
}

/**
 * Gives each measurement a tab of its own. Playwright's browser and Puppeteer's are alike in this.
 * @param {any} browser @param {string} url @param {Settings} settings
 * @param {((probe: Probe, settings: Settings) => Promise<void>)[]} measurements
 */
async function measureInTabs(browser, url, settings, measurements) {
  for (const measure of measurements) {
    const tab = await browser.newPage();
    await tab.setViewport?.({ width: 1280, height: 720 }); // Playwright's is that size already.
    await tab.goto(`${url}#play=0`);
    await tab.waitForFunction(() => "lifeboat" in window);
    await measure((probe, argument) => tab.evaluate(probe, argument), settings);
    await tab.close();
  }
}

/** @param {Settings} settings */
export async function measureChromium(settings) {
  const [server, browser] = await Promise.all([
    serveFolder(inRepository("dist")),
    launchChromium(),
  ]);
  startTable(`The page in Chromium ${browser.version()}:`, ["Measure", "Figure"]);
  const visits = [];
  while (visits.length < settings.runs) visits.push(await firstVisit(browser, server.url));
  const [{ time, bytes }] = visits.sort((a, b) => a.time - b.time);
  printRow("First visit: first frame, on loopback", within(time, 500));
  const size = against(`${rounded(bytes / 1000)} KB`, mostBytes / 1000, bytes <= mostBytes);
  printRow("First visit: transfer, gzipped", size);
  const measurements = [measureTorus, measureHashLife, measureFrameCost, measureStepBack];
  await measureInTabs(browser, server.url, settings, measurements);
  await browser.close();
  server.close();
}

/** @param {Settings} settings */
export async function measureFirefox(settings) {
  const [server, browser] = await Promise.all([serveFolder(inRepository("dist")), launchFirefox()]);
  const version = (await browser.version()).replace(/.*\//, "");
  startTable(`The page in Firefox ${version}:`, ["Measure", "Figure"]);
  await measureInTabs(browser, server.url, settings, [measureTorus, measureHashLife]);
  await browser.close();
  server.close();
}
