import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { inRepository } from "../../scripts/lib/paths.js";

export { scratchFolder } from "../cli/support.js";

/** Runs a line of bash and gives what it printed. If that fails, the error has `stdout` and `code`. */
export async function bash(line, options = {}) {
  const run = promisify(execFile)("/bin/bash", ["-c", `exec </dev/null 2>&1; ${line}`], {
    maxBuffer: 1 << 26,
    ...options,
  });
  const { stdout } = await run.catch((error) => {
    error.message += error.stdout.slice(-4000);
    throw error;
  });
  return stdout;
}

/** The text of each of a page's fenced blocks in this language. */
export function blocksOf(page, language) {
  const blocks = readFileSync(inRepository(page), "utf8").matchAll(/^```(\w*)\n(.*?)^```$/gms);
  return [...blocks].filter(([, name]) => name === language).map(([, , text]) => text);
}

/** Starts a server on a free port until the test ends, and gives the address that it prints. */
export async function startServer(t, program) {
  const server = spawn(program, ["--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill());
  const [line] = await Promise.race([once(server.stdout, "data"), once(server, "close")]);
  return /http:\/\/127\.0\.0\.1:\d+\//.exec(line)[0];
}
