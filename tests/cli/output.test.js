import assert from "node:assert/strict";
import { chmodSync, existsSync, lstatSync, symlinkSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { glider, onEachBuild } from "./support.js";

onEachBuild("-o picks the format by extension, and --to overrules it", async (shell) => {
  const starts = { "a.rle": /^x = 3/m, "a.mc": /^\[M2\]/, "a.cells": /^\.O/m, a: /^x = 3/m };
  for (const [name, start] of Object.entries(starts)) {
    assert.equal(await shell.output(`run - -o ${name}`, glider), "");
    assert.match(shell.read(name), start);
  }
  await shell.output("run - -o a.mc.gz", glider);
  assert.equal(gunzipSync(shell.read("a.mc.gz", null)).toString(), shell.read("a.mc"));
  await shell.output("run - -o a.rle --to apgcode", glider);
  assert.equal(shell.read("a.rle").trim(), "xq4_153");
});

onEachBuild("--window picks one object for an apgcode", async (shell) => {
  const codeIn = (window) =>
    shell.output(`run - --to apgcode --window ${window}`, "bo18b2o$2bo17b2o$3o!");
  assert.equal(await codeIn("0,0,3,3"), "xq4_153\n");
  assert.equal(await codeIn("20,0,22,2"), "xs4_33\n");
});

onEachBuild("-o draws a PNG, an SVG and an animated GIF", async (shell) => {
  await shell.output("run - -o a.png --window 0,0,3,3 --cell-size 10", glider);
  const { width, height, data } = PNG.sync.read(shell.read("a.png", null));
  assert.deepEqual([width, height], [30, 30]);
  const cell = (i) => data[4 * (width * (10 * Math.floor(i / 3) + 5) + 10 * (i % 3) + 5)];
  const picture = Array.from({ length: 9 }, (_, i) => (cell(i) === 0 ? "o" : "."));
  assert.equal(picture.join(""), ".o...oooo");

  await shell.output("run - -o a.svg", glider);
  assert.match(shell.read("a.svg"), /<svg [^>]*xmlns=.*<path .*<\/svg>/s);

  const report = await shell.json("run - -o a.gif --frames 7 --frame-ms 250 --json", glider);
  const gif = shell.read("a.gif", "latin1");
  assert.ok(gif.startsWith("GIF89a"));
  const delays = gif.split("\x21\xf9\x04").slice(1);
  assert.deepEqual(
    delays.map((block) => block.charCodeAt(1)),
    Array(7).fill(25),
  );
  assert.equal(report.generation, "0");
});

onEachBuild("-o replaces a file in place, keeping its mode and links to it", async (shell) => {
  shell.write("a.rle", glider);
  chmodSync(shell.path("a.rle"), 0o640);
  symlinkSync("a.rle", shell.path("link.rle"));
  await shell.output("run link.rle --gens 8 -o link.rle");
  assert.equal((await shell.json("run a.rle --json")).generation, "8");
  assert.equal(lstatSync(shell.path("a.rle")).mode & 0o777, 0o640);
  assert.deepEqual(shell.list(), ["a.rle", "link.rle"]);
});

onEachBuild("a failed -o leaves the file as it was, and nothing beside it", async (shell) => {
  shell.write("out.rle", "precious");
  await shell.refuses("run - -o out.rle", "x = 1, y = 1\n?", 1, /<stdin>/);
  const farApart = "#Life 1.06\n0 0\n1000000 1000000\n";
  await shell.refuses("run - -o out.rle --to text", farApart, 3, /would pass 256 MiB/);

  const soup = await shell.output("soup 500x500 --seed 1");
  const diskFillsUp = ["bash", "-c", 'ulimit -f 8 && exec "$@"', "-"];
  const { status, stderr } = await shell.run("run - -o out.rle", soup, diskFillsUp);
  assert.match(stderr, /out\.rle: File too large/);
  assert.equal(status, 1);

  assert.equal(shell.read("out.rle"), "precious");
  assert.deepEqual(shell.list(), ["out.rle"]);
});

onEachBuild("a place that cannot be written is refused before the work", async (shell) => {
  const soup = await shell.output("soup 300x300 --seed 1 --rule B34/S34:T300,300");
  await shell.refuses("run - --gens 1e30 -o no/a.rle", soup, 1, /no\/a\.rle: No such file/);
  await shell.refuses("run - --gens 1e30 -o .", soup, 1, /directory/);
});

onEachBuild(
  "a full standard output is an error",
  async (shell) => {
    const full = ["bash", "-c", 'exec "$@" >/dev/full', "-"];
    const { status, stderr } = await shell.run("run -", glider, full);
    assert.match(stderr, /standard output: No space left/);
    assert.equal(status, 1);
  },
  { skip: !existsSync("/dev/full") },
);

onEachBuild("a reader that stops early causes no message", async (shell) => {
  const head = ["bash", "-c", '"$@" | head -n 1', "-"];
  const { stdout, stderr } = await shell.run("soup 1000x1000", "", head);
  assert.match(stdout, /^#.*\n$/);
  assert.equal(stderr, "");
});
