// Cuts the page's fonts down to the characters and icons it uses, and writes them as C++.
// Usage: node fonts.js ICON_LIST OUTPUT_FOLDER
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { inRepository } from "../lib/paths.js";

const [iconList, folder] = process.argv.slice(2);
const geist = "node_modules/geist/dist/fonts/geist-sans";
const lucide = "node_modules/lucide-static/font";

/** @param {number} first @param {number} last */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

const symbols = Array.from("–—‘’“”…←↑→↓−", (symbol) => symbol.charCodeAt(0));
const text = [...range(0x20, 0x7e), ...range(0xa0, 0xff), ...symbols];

/** @returns {[string, number][]} each listed icon's name and code point */
function readIcons() {
  const known = JSON.parse(readFileSync(inRepository(lucide, "codepoints.json"), "utf8"));
  const names = readFileSync(iconList, "utf8").replace(/#.*/g, "").match(/\S+/g) ?? [];
  return [...new Set(names)].map((name) => {
    if (!(name in known)) throw new Error(`${iconList}: Lucide has no icon called ${name}`);
    return [name, known[name]];
  });
}

/** @param {string} name @param {string} file @param {number[]} points */
async function define(name, file, points) {
  const bytes = await subsetFont(
    readFileSync(inRepository(file)),
    String.fromCodePoint(...points),
    {
      targetFormat: "truetype",
      noHinting: true,
      noLayoutClosure: true,
      dropTables: ["GSUB", "GPOS", "GDEF"],
    },
  );
  return `static const unsigned char ${name}_bytes[] = {${bytes.join(",")}};
static const unsigned short ${name}_ranges[] = {${points.flatMap((point) => [point, point])},0};
const Font ${name} = {${name}_bytes, sizeof ${name}_bytes, ${name}_ranges};`;
}

/** @param {[string, number]} icon */
const declareIcon = ([name, point]) => `{"${name}", "\\u${point.toString(16)}"},`;

const icons = readIcons();
const iconPoints = icons.map(([, point]) => point);
const header = `// Written by scripts/site/fonts.js.
#pragma once
namespace life::fonts {
struct Font {
  const unsigned char* bytes;
  int size;
  const unsigned short* ranges;  // As ImGui takes them.
};
extern const Font regular, semibold, icons;
}
namespace life::icon {
inline constexpr const char* all[][2] = {  // Each name, and its character.
${icons.map(declareIcon).join("\n")}
};
}
`;
const source = `#include "fonts.hpp"
namespace life::fonts {
${await define("regular", `${geist}/Geist-Regular.ttf`, text)}
${await define("semibold", `${geist}/Geist-SemiBold.ttf`, text)}
${await define("icons", `${lucide}/lucide.ttf`, iconPoints)}
}
`;
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "fonts.hpp"), header);
writeFileSync(join(folder, "fonts.cpp"), source);
