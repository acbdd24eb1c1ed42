// Runs the command as a user's shell would. `onEachBuild` declares a test for both builds.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { inRepository } from "../../scripts/lib/paths.js";

export const builds = {
  native: [process.env.LIFEBOAT ?? inRepository("build/native/lifeboat")],
  wasm: [process.execPath, inRepository("build/wasm/lifeboat.js")],
};

export const glider = "x = 3, y = 3\nbo$2bo$3o!\n";
export const rPentomino = "x = 3, y = 3\nb2o$2o$bo!\n";

/** A new empty folder, removed after the test `t`. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "lifeboat-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** One build of the command, in a folder of its own. Arguments are a list, or words in a string. */
export class Shell {
  constructor(t, command) {
    this.t = t;
    this.command = command;
    this.folder = scratchFolder(t);
  }

  path = (name) => join(this.folder, name);
  write = (name, content) => writeFileSync(this.path(name), content);
  read = (name, encoding = "utf8") => readFileSync(this.path(name), encoding);
  list = () => readdirSync(this.folder).sort();

  /** Starts it, after the words of `wrapper`. `ended` gives its status, signal and output. */
  start(args, wrapper = []) {
    const words = typeof args === "string" ? args.split(" ") : args;
    const [program, ...rest] = [...wrapper, ...this.command, ...words];
    const child = spawn(program, rest, { cwd: this.folder });
    this.t.after(() => child.kill("SIGKILL"));
    const output = { stdout: "", stderr: "" };
    for (const name of Object.keys(output)) {
      child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
    }
    child.stdin.on("error", () => {}); // It may end without reading.
    const ended = once(child, "close").then(([status, signal]) => ({ status, signal, ...output }));
    return { child, output, ended };
  }

  run(args, input = "", wrapper = []) {
    const { child, ended } = this.start(args, wrapper);
    child.stdin.end(input);
    return ended;
  }

  /** Standard output of a run that must succeed. */
  async output(args, input) {
    const { status, stdout, stderr } = await this.run(args, input);
    assert.equal(status, 0, stderr);
    return stdout;
  }

  json = async (args, input) => JSON.parse(await this.output(args, input));

  /** Expects this exit status and message, and no output. */
  async refuses(args, input, status, message) {
    const result = await this.run(args, input);
    assert.match(result.stderr, message);
    assert.deepEqual([result.status, result.stdout], [status, ""], result.stderr);
  }
}

export function onEachBuild(name, body, options = {}) {
  for (const [build, command] of Object.entries(builds)) {
    test(`${name} (${build})`, { timeout: 120_000, ...options }, (t) =>
      body(new Shell(t, command), build),
    );
  }
}
