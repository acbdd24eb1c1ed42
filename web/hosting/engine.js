// Loads the wasm module from wherever this copy of the page can reach it. The bundler gives
// createLifeboat to the rest of the page as a global.
import startRuntime from "lifeboat:runtime";
import { keepOffline } from "./offline.js";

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

async function compile() {
  if (!window.lifeboatPackedEngine && !mayFetch) await loadScript(PACKED_FILE);
  const packed = window.lifeboatPackedEngine;
  return packed ? compilePacked(packed) : compileFetched(WASM_FILE);
}

/**
 * Resolves with Emscripten's module object, or rejects with the reason that it could not start.
 * @param {object} options settings for that object
 * @returns {Promise<any>}
 */
export async function createLifeboat(options) {
  const module = await compile();
  const runtime = await new Promise((resolve, reject) => {
    /** @param {WebAssembly.Imports} imports @param {Function} done */
    const instantiateWasm = (imports, done) => {
      WebAssembly.instantiate(module, imports)
        .then((instance) => done(instance, module))
        .catch(reject);
    };
    startRuntime({ ...options, instantiateWasm }).then(resolve, reject);
  });
  if (!window.lifeboatPackedEngine) keepOffline();
  return runtime;
}
