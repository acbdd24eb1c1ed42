// Runs the manual's `console` blocks, page by page in an empty folder. A line of "..." in the
// output stands for any lines.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { test } from "node:test";
import { inRepository } from "../../scripts/lib/paths.js";
import { bash, blocksOf, scratchFolder } from "./support.js";

const inDocs = readdirSync(inRepository("docs")).map((name) => `docs/${name}`);
const pages = ["README.md", ...inDocs].filter((name) => name.endsWith(".md"));
const env = { ...process.env, PATH: inRepository("build/native") + delimiter + process.env.PATH };

/** Each command, with the lines that continue it, and what it should print. */
const examplesOf = (page) =>
  blocksOf(page, "console")
    .flatMap((block) => block.split(/^\$ /m).slice(1))
    .map((example) => /^((?:.*[\\|]\n)*.*)\n([^]*)/.exec(example).slice(1));

function patternOf(output) {
  const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const parts = output.split(/^\.\.\.\n/m).map(literal);
  return new RegExp(`^${parts.join("(?:.*\\n)*")}$`);
}

for (const page of pages.filter((page) => examplesOf(page).length > 0)) {
  test(`the examples of ${page} print what it says`, async (t) => {
    const cwd = scratchFolder(t);
    for (const [command, expected] of examplesOf(page)) {
      const printed = await bash(command, { cwd, env }).catch((error) => {
        if (expected === "") throw error; // An example may show a refusal, but not hide one.
        return error.stdout;
      });
      assert.match(printed, patternOf(expected), `$ ${command}\n${printed}`);
    }
  });
}

test("the manual's links lead to files that exist", () => {
  const broken = pages.flatMap((page) => {
    const text = readFileSync(inRepository(page), "utf8").replace(/^```.*?^```|`[^`\n]*`/gms, "");
    return Array.from(text.matchAll(/\]\((?!\w+:)([^)#]+)/g), ([, target]) => target)
      .filter((target) => !existsSync(inRepository(dirname(page), target)))
      .map((target) => `${page}: ${target}`);
  });
  assert.deepEqual(broken, []);
});

test("the command line's page names every command and option", async () => {
  const page = readFileSync(inRepository("docs/command-line.md"), "utf8");
  const overview = await bash("lifeboat --help", { env });
  const commands = overview.split("Subcommands:")[1].match(/(?<=^ {2})\w+/gm);
  for (const command of commands) {
    const options = (await bash(`lifeboat ${command} --help`, { env })).match(/--[a-z-]+/g);
    const absent = [`lifeboat ${command}`, ...options].filter((name) => !page.includes(name));
    assert.deepEqual(absent, []);
  }
});
