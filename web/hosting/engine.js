// Loads the wasm module from wherever this copy of the page can reach it. The bundler gives
// createLifeboat to the rest of the page as a global.
import startRuntime from "lifeboat:runtime";
import { Extras } from "./extras.js";
import { keepOffline } from "./offline.js";

const firstFramesMs = 250;

/** Sandboxed frames and files on disk may not fetch, but they may load a classic script. */
const mayFetch = origin !== "null" && location.protocol !== "file:";

/** @param {string} address @returns {Promise<void>} */
function loadScript(address) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = address;
    script.onload = () => resolve();
    script.onerror = () => reject(new Error(`${address} could not be loaded`));
    document.head.append(script);
  });
}

/** @param {string} packed the module, gzipped, in base64 */
async function compilePacked(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/** @param {string} address */
async function compileFetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be loaded (HTTP ${response.status})`);
  // Streaming needs the right type, which not every host sends.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** Whether the visit starts with a pattern or a rule to read, or has all its files stored. */
const needsExtrasAtOnce = () =>
  /[#?&](pattern|z|src|rule)=/.test(location.href) || navigator.serviceWorker?.controller;

// Both halves outlive a trap, as by then the host may be out of reach or hold another release.
const extras = new Extras(EXTRAS_FILE);
/** @type {WebAssembly.Module | undefined} */
let compiledCore;

async function compileCore() {
  if (!window.lifeboatPackedEngine && !mayFetch) await loadScript(PACKED_FILE);
  const packed = window.lifeboatPackedEngine;
  const [core, rest] = await Promise.all(
    packed?.map(compilePacked) ??
      (needsExtrasAtOnce() ? [CORE_FILE, EXTRAS_FILE] : [CORE_FILE]).map(compileFetched),
  );
  extras.module = rest;
  return core;
}

/**
 * Resolves with Emscripten's module object, or rejects with the reason that it could not start.
 * @param {object} options settings for that object
 * @returns {Promise<any>}
 */
export async function createLifeboat(options) {
  const core = (compiledCore ??= await compileCore());
  const runtime = await new Promise((resolve, reject) => {
    /** @param {WebAssembly.Imports} imports @param {Function} done */
    const instantiateWasm = (imports, done) => {
      extras
        .instantiate(core, imports)
        .then((instance) => done(instance, core))
        .catch(reject);
    };
    startRuntime({ ...options, instantiateWasm }).then(resolve, reject);
  });
  if (window.lifeboatPackedEngine) return runtime;
  // If this fails, the first function that is missed tries again.
  const fetchExtras = async () => (extras.module ??= await compileFetched(EXTRAS_FILE));
  setTimeout(() => fetchExtras().catch(() => {}), firstFramesMs);
  keepOffline();
  return runtime;
}
