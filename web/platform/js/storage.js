// The browser's storage. Each named board has a key of its own, so two tabs never lose each other's.
// A frame touches none of it: its host must not see the visitor's boards.

/** @import { App } from "./app.js" */
import { decode } from "./app.js";

const keys = {
  settings: "lifeboat/settings",
  board: "lifeboat/board",
  address: "lifeboat/address",
  saved: "lifeboat/saved/",
  rule: "lifeboat/rule/",
};
const address = () => location.search + location.hash;

/**
 * @template T
 * @param {() => T} use Even naming the storage may throw.
 */
function attempt(use) {
  try {
    return window.parent === window ? use() : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key */
const recall = (key) => attempt(() => localStorage.getItem(key)) ?? "";

/** @param {string} prefix */
const namesUnder = (prefix) =>
  (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
    .sort((a, b) => a.localeCompare(b));

/** This tab's board, also in a frame or without storage: a restart after a trap begins from it. */
let heldBoard = "";
/** What this tab last read or wrote. Writing it again might replace another tab's newer board. */
let keptBoard = "";

/** Files this tab's board among the saved ones, so that the next visit begins without it. */
export function setBoardAside() {
  attempt(() => {
    const text = heldBoard || keptBoard;
    sessionStorage.removeItem(keys.board);
    if (text === recall(keys.board)) localStorage.removeItem(keys.board);
    if (text) localStorage.setItem(`${keys.saved}Before the fault`, text);
  });
}

/** The stored settings, this tab's board if it is being reloaded, and the last visit's board. */
export function storedTexts() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const returning =
    navigation?.type !== "navigate" &&
    attempt(() => sessionStorage.getItem(keys.address)) === address();
  if (returning) heldBoard ||= attempt(() => sessionStorage.getItem(keys.board)) ?? "";
  keptBoard = heldBoard || recall(keys.board);
  return [recall(keys.settings), heldBoard, recall(keys.board)];
}

/** The rule files that the user has added. */
export const storedRules = () => namesUnder(keys.rule).map((name) => recall(keys.rule + name));

/** @param {App} app */
export function provideStorage(app) {
  const listSaved = () => {
    const names = namesUnder(keys.saved);
    app.sendSoon("saved", [names.length], names);
  };
  /**
   * @param {(name: string, text: string) => void} write
   * @param {() => void} onFailure
   * @returns {import("./app.js").HostFunction}
   */
  const storing =
    (write, onFailure = () => app.sendSoon("unstored")) =>
    (_, name, text) => {
      try {
        write(decode(name), decode(text));
      } catch {
        onFailure();
      }
    };
  app.provide({
    keepSettings: storing((_, text) => localStorage.setItem(keys.settings, text)),
    keepBoard: storing((_, text) => {
      if (text !== keptBoard) localStorage.setItem(keys.board, text);
      keptBoard = text;
    }),
    keepTabBoard: storing((_, text) => {
      heldBoard = text;
      if (window.parent !== window) return;
      sessionStorage.removeItem(keys.board); // If there is no room, an older board must not return.
      sessionStorage.setItem(keys.address, address());
      sessionStorage.setItem(keys.board, text);
    }),
    saveBoard: storing(
      (name, text) => {
        localStorage.setItem(keys.saved + name, text);
        listSaved();
      },
      () => app.complain("The board was not kept: the browser's storage is full or switched off."),
    ),
    removeBoard: storing((name) => {
      localStorage.removeItem(keys.saved + name);
      listSaved();
    }),
    keepRule: storing(
      (name, text) => localStorage.setItem(keys.rule + name.toLowerCase(), text),
      () =>
        app.complain(
          "The rule will be gone after this visit: the browser's storage is full or switched off.",
        ),
    ),
    forgetRule: storing((name) => localStorage.removeItem(keys.rule + name.toLowerCase())),
    recallBoard: (_, name) => app.sendSoon("recalled", [], [recall(keys.saved + decode(name))]),
  });
  addEventListener("storage", ({ key }) => key?.startsWith(keys.saved) !== false && listSaved());
  app.introduce(listSaved);
}
