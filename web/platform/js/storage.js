// The browser's storage. Each named board has a key of its own, so two tabs never lose each other's.
// A frame touches none of it: its host must not see the visitor's boards.

/** @import { App } from "./app.js" */
import { decode } from "./app.js";

const keys = {
  settings: "lifeboat/settings",
  board: "lifeboat/board",
  saved: "lifeboat/saved/",
  rule: "lifeboat/rule/",
};
const address = () => location.search + location.hash;

/** @param {() => string | null} read Even naming the storage may throw. */
function recall(read) {
  try {
    return window.parent === window ? (read() ?? "") : "";
  } catch {
    return "";
  }
}

/** This tab's board, also in a frame or without storage: a restart after a trap begins from it. */
let heldBoard = "";

/** Files the last visit's board among the saved ones, so that the next visit begins without it. */
export function setBoardAside() {
  recall(() => {
    const text = localStorage.getItem(keys.board);
    sessionStorage.removeItem(keys.board);
    localStorage.removeItem(keys.board);
    if (text) localStorage.setItem(`${keys.saved}Before the fault`, text);
    return "";
  });
}

/** The stored settings, this tab's board if it is being reloaded, and the last visit's board. */
export function storedTexts() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const returning =
    navigation?.type !== "navigate" &&
    recall(() => sessionStorage.getItem("lifeboat/address")) === address();
  return [
    recall(() => localStorage.getItem(keys.settings)),
    heldBoard || (returning ? recall(() => sessionStorage.getItem(keys.board)) : ""),
    recall(() => localStorage.getItem(keys.board)),
  ];
}

/** The rule files that the user has added. */
export function storedRules() {
  const names = /** @type {string[]} */ (
    JSON.parse(recall(() => JSON.stringify(Object.keys(localStorage))) || "[]")
  );
  return names
    .filter((key) => key.startsWith(keys.rule))
    .sort()
    .map((key) => recall(() => localStorage.getItem(key)));
}

/** @param {App} app */
export function provideStorage(app) {
  const listSaved = () => {
    const stored = recall(() => JSON.stringify(Object.keys(localStorage))) || "[]";
    const names = /** @type {string[]} */ (JSON.parse(stored))
      .filter((key) => key.startsWith(keys.saved))
      .map((key) => key.slice(keys.saved.length))
      .sort((a, b) => a.localeCompare(b));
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
    keepBoard: storing((_, text) => localStorage.setItem(keys.board, text)),
    keepTabBoard: storing((_, text) => {
      heldBoard = text;
      if (window.parent !== window) return;
      sessionStorage.removeItem(keys.board); // If there is no room, an older board must not return.
      sessionStorage.setItem("lifeboat/address", address());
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
    recallBoard(_, name) {
      const key = keys.saved + decode(name);
      app.sendSoon("recalled", [], [recall(() => localStorage.getItem(key))]);
    },
  });
  addEventListener("storage", ({ key }) => key?.startsWith(keys.saved) !== false && listSaved());
  app.introduce(listSaved);
}
