// `window.lifeboat.call`. The browser parses and prints JSON; embed/methods.cpp does the rest.

/** @import { App } from "./app.js" */
import { decode } from "./app.js";

const invalidParams = -32602;
const internalError = -32603;

/** @param {{code: number, message: string}} error */
const toError = ({ code, message }) => Object.assign(new Error(message), { code });

/**
 * A parameter as text, as `Params` in embed/methods.hpp has it.
 * @param {unknown} value
 * @param {string[]} separators For this level of lists, and those within it.
 * @returns {string}
 */
function spell(value, separators = [";", ","]) {
  if (Array.isArray(value) && separators.length > 0) {
    return value.map((item) => spell(item, separators.slice(1))).join(separators[0]);
  }
  if (typeof value === "number" && Number.isInteger(value)) return BigInt(value).toString();
  if (typeof value !== "object") return String(value);
  throw toError({
    code: invalidParams,
    message: "A parameter must be a string, a number or a list.",
  });
}

/**
 * @param {App} app
 * @returns {{call: (method: string, params?: object | null) => Promise<any>, abandon: () => void}}
 *   `abandon` fails every call that still waits, after a crash.
 */
export function provideApi(app) {
  /** @type {Map<number, {resolve: (result: unknown) => void, reject: (error: Error) => void}>} */
  const waiting = new Map();
  let lastId = 0;
  app.provide({
    reply(id, json) {
      const { result, error } = JSON.parse(decode(json));
      if (error) waiting.get(id)?.reject(toError(error));
      else waiting.get(id)?.resolve(result);
      waiting.delete(id);
    },
  });
  const abandon = () => {
    for (const { reject } of waiting.values())
      reject(toError({ code: internalError, message: "Lifeboat has stopped." }));
    waiting.clear();
  };
  return {
    abandon,
    call: (method, params) =>
      new Promise((resolve, reject) => {
        if (typeof (params ?? {}) !== "object" || (Array.isArray(params) && params.length > 0)) {
          throw toError({
            code: invalidParams,
            message: "Parameters must be given by name, in an object.",
          });
        }
        const given = Object.entries(params ?? {}).filter(([, value]) => value !== undefined);
        const texts = given.flatMap(([name, value]) => [name, spell(value)]);
        waiting.set(++lastId, { resolve, reject });
        app.send("call", [lastId, given.length], [String(method), ...texts]);
        if (app.crashed) abandon();
      }),
  };
}
