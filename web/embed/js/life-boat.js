// The <life-boat> element: a frame that loads when it comes into view. Its text is the pattern, its
// attributes are link keys, and its methods are the API's. life-boat.d.ts describes it.

const flags = ["play", "lines", "age", "trails", "follow"];
const keys = [
  ...["size", "edges", "seed", "density", "speed", "rule", "gen", "pattern", "z", "src"],
  ...["zoom", "x", "y", "ui", "theme", "caption", "engine", "memory", "settled", ...flags],
];
const methods = [
  ...["state", "set", "load", "export", "play", "pause", "clear", "cancel", "undo", "redo", "step"],
  ...["randomize", "setCells", "getCells", "subscribe", "identify", "census", "idle"],
];

/** Browsers refuse addresses of a megabyte or two, so longer patterns follow in a message. */
const longestLink = 500_000;
/** How long a page that has loaded may take to show that it is Lifeboat, in milliseconds. */
const patience = 10_000;
const cancelled = 4;
const internalError = -32603;

const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);

const styles = `
  :host { display: block; height: 420px; overflow: hidden; border: 1px solid #8885; border-radius: 8px }
  :host([hidden]) { display: none }
  iframe { display: block; width: 100%; height: 100%; border: 0 }`;

/** @param {string} text Loses the indentation of the HTML around it. */
function dedented(text) {
  const lines = text
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split("\n");
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const least = indents.reduce((a, b) => Math.min(a, b), Infinity);
  return lines.map((line) => line.slice(least)).join("\n");
}

/** @param {{code: number, message: string}} error */
const toError = ({ code, message }) => Object.assign(new Error(message), { code });

class LifeBoat extends HTMLElement {
  static observedAttributes = keys;

  #frame = document.createElement("iframe");
  #observer = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#open(),
    { rootMargin: "200px" },
  );
  /** @type {Map<number, {resolve: (result: unknown) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  /** @type {object[] | null} Requests made before the frame was ready. */
  #unsent = [];
  #lastId = 0;
  #timer = 0;
  /** @type {Error | undefined} Why the frame will not become ready. */
  #failure;

  constructor() {
    super();
    // A style element would break a host's content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    this.attachShadow({ mode: "open" }).adoptedStyleSheets = [sheet];
    this.#frame.addEventListener("load", () => this.#probe());
  }

  connectedCallback() {
    addEventListener("message", this.#hear);
    if (this.#waiting.size > 0) this.#open();
    else this.#observer.observe(this);
  }

  disconnectedCallback() {
    removeEventListener("message", this.#hear);
    this.#observer.disconnect();
    this.#frame.remove();
    clearTimeout(this.#timer);
    this.#failure = undefined;
    this.#abandon(toError({ code: cancelled, message: "The element was removed." }));
  }

  /** @param {string} key @param {string | null} before @param {string | null} value */
  attributeChangedCallback(key, before, value) {
    if (!this.#frame.parentNode || value === before) return;
    if (value === null && key !== "caption" && !flags.includes(key)) return;
    this.#apply({ [key]: this.#valueOf(key) });
  }

  /** @param {string} method @param {object} [params] */
  call(method, params) {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      this.#open();
      // A copy, so that the caller may reuse `params` while the request waits.
      const request = structuredClone({ jsonrpc: "2.0", id: ++this.#lastId, method, params });
      this.#waiting.set(request.id, { resolve, reject });
      if (this.#unsent) this.#unsent.push(request);
      else this.#post(request);
    });
  }

  /** @param {string} key */
  #valueOf(key) {
    const value = this.getAttribute(key);
    if (flags.includes(key) && !value) return value === null ? "0" : "1";
    const isAddress = key === "src" && value && URL.canParse(value, document.baseURI);
    return isAddress ? new URL(value, document.baseURI).href : (value ?? "");
  }

  /** @param {Record<string, string>} params */
  #apply(params) {
    this.call("set", params).catch((detail) =>
      this.dispatchEvent(new CustomEvent("error", { detail })),
    );
  }

  #open() {
    if (this.#frame.parentNode || !this.isConnected) return;
    if (document.readyState === "loading" && !this.nextSibling) {
      // The parser has not reached the end of the pattern yet.
      return document.addEventListener("DOMContentLoaded", () => this.#open());
    }
    this.#observer.disconnect();
    const given = keys.filter((key) => this.hasAttribute(key));
    const params = Object.fromEntries(given.map((key) => [key, this.#valueOf(key)]));
    const text = dedented(this.textContent ?? "");
    if (text) params.pattern = text;

    const link = Object.entries(params)
      .map(([key, value]) => `${key}=${encodeURIComponent(value)}`)
      .join("&");
    const page = new URL(
      this.getAttribute("page") ?? "index.html",
      this.hasAttribute("page") ? document.baseURI : script?.src || document.baseURI,
    );
    page.hash = link.length > longestLink ? "density=0" : link;
    this.#frame.src = page.href;
    this.#frame.title = this.title || params.caption || "Conway's Game of Life";
    this.#frame.allow = "clipboard-write";
    this.shadowRoot?.append(this.#frame);
    if (link.length > longestLink) this.#apply(params);
  }

  /** A frame fires `load` for an error page too, and never `error`, so this asks what it holds. */
  #probe() {
    if (!this.#unsent) return;
    this.#post({ jsonrpc: "2.0", id: "there" }); // Refused at once, however slow the start.
    this.#post({ jsonrpc: "2.0", id: "started", method: "idle" });
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#fail("does not answer"), patience);
  }

  /** @param {string} reason */
  #fail(reason) {
    const message = `Lifeboat ${reason} at ${this.#frame.src.split("#")[0]}`;
    this.#failure = toError({ code: internalError, message });
    this.#abandon(this.#failure);
    this.dispatchEvent(new CustomEvent("error", { detail: this.#failure }));
  }

  /** @param {Error} error */
  #abandon(error) {
    for (const { reject } of this.#waiting.values()) reject(error);
    this.#waiting.clear();
    this.#unsent = [];
  }

  /** @param {object} request */
  #post(request) {
    // In a sandboxed host the frame has no origin to name.
    this.#frame.contentWindow?.postMessage(request, "*");
  }

  /** @param {MessageEvent} event */
  #hear = ({ source, data }) => {
    if (!source || source !== this.#frame.contentWindow || data?.jsonrpc !== "2.0") return;
    clearTimeout(this.#timer);
    if (data.id === "started" && data.error && this.#unsent) this.#fail("could not start");
    if (data.method === "ready") {
      this.#failure = undefined;
      for (const request of this.#unsent ?? []) this.#post(request);
      this.#unsent = null;
    }
    if (data.method) this.dispatchEvent(new CustomEvent(data.method, { detail: data.params }));
    else if (data.error) this.#waiting.get(data.id)?.reject(toError(data.error));
    else this.#waiting.get(data.id)?.resolve(data.result);
    this.#waiting.delete(data.id);
  };
}

for (const method of methods) {
  /** @this {LifeBoat} @param {object} [params] */
  const call = function (params) {
    return this.call(method, params);
  };
  Object.assign(LifeBoat.prototype, { [method]: call });
}

if (!customElements.get("life-boat")) customElements.define("life-boat", LifeBoat);
