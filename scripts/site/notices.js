// The licences of everything from elsewhere that the page and the command line contain.
import { readFileSync } from "node:fs";
import { inCache, inRepository } from "../lib/paths.js";

const libraries = readFileSync(inRepository("scripts/lib/libraries.txt"), "utf8");

/** @param {string} name as libraries.txt has it @param {string} file */
function inLibrary(name, file) {
  const version = libraries.match(new RegExp(`^${name} (\\S+)`, "m"))?.[1];
  return inCache("sources", `${name}-${version}`, file);
}

const licences = {
  CLI11: inLibrary("cli11", "LICENSE"),
  "Dear ImGui": inLibrary("imgui", "LICENSE.txt"),
  Emscripten: inCache("emscripten/LICENSE"),
  Geist: inRepository("node_modules/geist/LICENSE.txt"),
  "JSON for Modern C++": inLibrary("json", "LICENSE.MIT"),
  "libc++": inCache("emscripten/system/lib/libcxx/LICENSE.TXT"),
  libdeflate: inLibrary("libdeflate", "COPYING"),
  LibTomMath: inLibrary("libtommath", "LICENSE"),
  Lucide: inRepository("node_modules/lucide-static/LICENSE"),
  musl: inCache("emscripten/system/lib/libc/musl/COPYRIGHT"),
  SDL: inLibrary("sdl2", "LICENSE.txt"),
  "tl::expected": inLibrary("expected", "COPYING"),
};

export function notices() {
  const sections = Object.entries(licences).map(
    ([name, file]) =>
      `${name}\n${"=".repeat(name.length)}\n\n${readFileSync(file, "utf8").trim()}\n`,
  );
  return ["Lifeboat is built with the following, each under its own licence.\n", ...sections].join(
    "\n\n",
  );
}
