// Dependencies run one way. docs/architecture.md explains the layers.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { inRepository } from "../../scripts/lib/paths.js";

// Each layer may include itself, these, and whatever they may include.
const builtOn = {
  base: [],
  rules: ["base"],
  pattern: ["rules"],
  formats: ["pattern"],
  stepping: ["pattern"],
  library: ["formats"],
  analysis: ["library", "stepping"],
  simulation: ["analysis"],
  cli: ["analysis"],
  app: ["simulation"],
  embed: ["app"],
  panels: ["app"],
  platform: ["embed", "panels"],
};

// What only the outer layers may touch.
const outsideWorld = [
  [/^(chrono|ctime|fstream|filesystem|random|thread|unistd\.h)$/, ["cli", "platform"]],
  [/^(iostream|sstream|format|regex)$/, []], // Each adds tens of kilobytes to the page.
  [/^(SDL|emscripten)/, ["platform"]],
  [/^imgui/, ["panels", "platform"]],
];

const reach = (layer) => [layer, ...builtOn[layer].flatMap(reach)];

/** Why `file`, such as "base/text.cpp", may not include `header`; nothing if it may. */
function objection(file, header) {
  const [layer, used] = [file, header].map((path) => path.split("/")[0]);
  if (!(layer in builtOn)) return `${layer} is not a known layer`;
  if (header.startsWith("..")) return "headers are named from engine/ or web/";
  if (used in builtOn && !reach(layer).includes(used)) return `${layer} is not built on ${used}`;
  const [engine, other] = [file, header].map((path) => /^stepping\/(tiles|hashlife)\//.exec(path));
  if (engine && other && engine[1] !== other[1]) return "the engines do not know each other";
  const allowed = outsideWorld.find(([pattern]) => pattern.test(header))?.[1];
  return allowed && !allowed.includes(layer) ? `${layer} may not use it` : undefined;
}

test("the rules of layering object to what they should", () => {
  assert.equal(objection("app/a.cpp", "base/b.hpp"), undefined);
  assert.match(objection("formats/a.cpp", "stepping/engine.hpp"), /not built on/);
  assert.match(objection("stepping/tiles/a.cpp", "stepping/hashlife/b.hpp"), /each other/);
  assert.match(objection("app/a.cpp", "imgui.h"), /may not use/);
});

test("every include keeps to the layers", () => {
  const includes = ["engine", "web"].flatMap((top) =>
    readdirSync(inRepository(top), { recursive: true })
      .filter((file) => /\/.*\.[ch]pp$/.test(file))
      .flatMap((file) => {
        const text = readFileSync(inRepository(top, file), "utf8");
        return Array.from(text.matchAll(/^#include ["<](.+)[">]/gm), ([, name]) => [file, name]);
      }),
  );
  assert.ok(includes.length > 100);
  const objections = includes
    .filter(([file, header]) => objection(file, header))
    .map(([file, header]) => `${file} includes ${header}: ${objection(file, header)}`);
  assert.deepEqual(objections, []);
});
