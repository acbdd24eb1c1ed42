// Times whole processes.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { inRepository } from "../lib/paths.js";

/**
 * @typedef {"native" | "wasm"} Build
 * @typedef {{seconds: number, bytes: number, output: string}} Timing
 * @typedef {object} Settings
 * @property {Build[]} builds
 * @property {number} runs
 * @property {boolean} cpu
 * @property {boolean} pinned
 * @property {boolean} reusePeer
 */

export const commands = {
  native: [inRepository("build/native/lifeboat")],
  wasm: [process.execPath, inRepository("build/wasm/lifeboat.js")],
};

const stoppedByTheLimit = 128 + 14;

/** A file of the benchmark's own. @param {string} name */
export function scratchFile(name) {
  mkdirSync(inRepository("build/bench"), { recursive: true });
  return inRepository("build/bench", name);
}

/**
 * One run. If it is stopped after `limit` seconds, its time is Infinity.
 * @param {string[]} command @param {{cpu: boolean}} settings @returns {Timing}
 */
export function timeOnce(command, { cpu }, limit = 600) {
  const stopwatch = inRepository("build/native/stopwatch");
  const { status, stdout, stderr } = spawnSync(stopwatch, [String(limit), ...command], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    // Some settings slow node's start: it spends tens of milliseconds on NODE_EXTRA_CA_CERTS.
    env: { PATH: process.env.PATH },
  });
  if (status === stoppedByTheLimit) return { seconds: Infinity, bytes: 0, output: "" };
  if (status !== 0) {
    throw new Error(`${command.join(" ")} failed:\n${stdout}${stderr}`, { cause: status });
  }
  const [clock, processor, bytes] = stderr.trim().split(/\s/).slice(-3).map(Number);
  return { seconds: cpu ? processor : clock, bytes, output: stdout };
}

/** @template {{seconds: number}} Timed @param {Timed[]} runs */
export const fastest = (runs) => runs.toSorted((a, b) => a.seconds - b.seconds)[0];

/** @param {string[]} command @param {{cpu: boolean, runs: number}} settings */
export function timeBest(command, settings) {
  let best = timeOnce(command, settings);
  for (let run = 1; run < settings.runs && best.seconds < Infinity; run++) {
    best = fastest([best, timeOnce(command, settings)]);
  }
  return best;
}

/** Writes a half-full soup. @param {number} side @param {string} rule @returns {string} its path */
export function soupFile(side, rule) {
  const path = scratchFile(`soup-${side}-${rule.replace(/\W/g, "_")}.rle`);
  const command = [...commands.native, "soup", `${side}x${side}`, "--seed", "1", "--rule", rule];
  writeFileSync(path, timeOnce(command, { cpu: false }).output);
  return path;
}
