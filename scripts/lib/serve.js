#!/usr/bin/env node
// Serves dist/ until it is interrupted. The npm package installs this as lifeboat-serve.
import { parseArgs } from "node:util";
import { inRepository } from "./paths.js";
import { serveFolder } from "./static_server.js";

/** @param {number} status @param {string} message @returns {never} */
function fail(status, message) {
  console.error(message);
  process.exit(status);
}

function readOptions() {
  try {
    const { port, check } = parseArgs({
      options: { port: { type: "string", default: "8080" }, check: { type: "boolean" } },
    }).values;
    if (/^\d+$/.test(port) && Number(port) <= 65535) return { port: Number(port), check };
  } catch {
    // The usage line below covers it.
  }
  return fail(2, "The only option is --port N, where N is from 0 (any free port) to 65535.");
}

const { port, check } = readOptions();
const server = await serveFolder(inRepository("dist"), port).catch((error) =>
  fail(1, `Cannot listen on port ${port} (${error.code}). Choose another with --port N.`),
);
// With --check, only find out whether the port can be had, before a long build.
if (check) server.close();
else console.log(`Lifeboat is at ${server.url} (Ctrl+C stops it)`);
