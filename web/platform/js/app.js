// The wasm module, as an object that takes messages. platform/main.cpp has a function for each.

/**
 * @typedef {(number: number, first: Uint8Array, second: Uint8Array) => unknown} HostFunction
 *   Called from C++. The bytes are views of the module's memory, good only during the call.
 */

const pageBytes = 65536;
const initialMebibytes = 16; // As web/CMakeLists.txt links it.
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {Uint8Array} bytes */
export const decode = (bytes) => decoder.decode(bytes);

/** The heap starts small. Some browsers refuse a large maximum at once, so this tries smaller ones. */
function reserveMemory() {
  const pages = (/** @type {number} */ mebibytes) => (mebibytes * 2 ** 20) / pageBytes;
  for (let mebibytes = 4096; ; mebibytes /= 2) {
    try {
      const memory = new WebAssembly.Memory({
        initial: pages(initialMebibytes),
        maximum: pages(mebibytes),
      });
      return { memory, mebibytes };
    } catch (error) {
      if (mebibytes <= 64) throw error;
    }
  }
}

export class App {
  /** @type {Record<string, HostFunction>} */
  #host = {
    textSize: (index) => this.#texts[index].length,
    copyText: (index, target) => target.set(this.#texts[index]),
  };
  /** @type {Uint8Array[]} */
  #texts = [];
  /** @type {any} */
  #module;
  #page = 0;
  /** @type {(error: unknown) => void} */
  #onCrash;
  /** @type {(() => void)[]} */
  #introductions = [];
  /** Set from a trap or a failed start until a new module has been loaded. */
  crashed = false;
  /** The most that the heap may grow to, in MiB. */
  heapLimit = 0;

  /** @param {(error: unknown) => void} onCrash Called when the module traps. */
  constructor(onCrash) {
    this.#onCrash = onCrash;
  }

  /** @param {Record<string, HostFunction>} functions */
  provide(functions) {
    Object.assign(this.#host, functions);
  }

  /**
   * Runs `introduce` now, and again for each module that takes the place of one that trapped.
   * @param {() => void} introduce Tells the module something that it needs from the start.
   */
  introduce(introduce) {
    this.#introductions.push(introduce);
    introduce();
  }

  async load() {
    const { memory, mebibytes } = reserveMemory();
    /** @type {(name: Uint8Array, ...rest: Parameters<HostFunction>) => unknown} */
    const host = (name, ...rest) => this.#host[decode(name)](...rest);
    this.heapLimit = mebibytes;
    this.#module = await createLifeboat({ host, wasmMemory: memory });
    this.#page = this.#module._page_create();
    this.crashed = false;
    for (const introduce of this.#introductions) introduce();
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {boolean} accelerated Whether to draw with WebGL.
   */
  attach(canvas, accelerated) {
    this.#module.canvas = canvas;
    this.send("attach", [Number(accelerated)]);
  }

  /**
   * @param {string} name
   * @param {number[]} numbers
   * @param {(string | Uint8Array)[]} texts
   * @returns {number | undefined}
   */
  send(name, numbers = [], texts = []) {
    if (this.crashed) return undefined;
    this.#texts = texts.map((text) => (typeof text === "string" ? encoder.encode(text) : text));
    try {
      return this.#module[`_page_${name}`](this.#page, ...numbers);
    } catch (error) {
      this.crashed = true;
      this.#onCrash(error);
      return undefined;
    } finally {
      this.#texts = [];
    }
  }

  /**
   * The same, for a host function: C++ is not ready to be called again until it has returned.
   * @param {Parameters<App["send"]>} message
   */
  sendSoon(...message) {
    queueMicrotask(() => this.send(...message));
  }

  /** @param {string} text */
  complain(text) {
    this.sendSoon("complain", [], [text]);
  }
}
