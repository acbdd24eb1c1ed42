import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inRepository } from "../../scripts/lib/paths.js";
import { glider, onEachBuild, rPentomino } from "./support.js";

const search = (shell, seeds, more = "") => shell.output(`census --seeds ${seeds} --json${more}`);

onEachBuild("identify says what a pattern is, as text and as JSON", async (shell) => {
  assert.equal(
    await shell.output("identify -", glider),
    "glider: spaceship, c/4 diagonal, period 4\napgcode: xq4_153\npopulation: 5\nheat: 4\n",
  );
  const { kind, period, dx, dy, apgcode, name } = await shell.json("identify - --json", glider);
  assert.deepEqual(
    [kind, period, dx, dy, apgcode, name],
    ["spaceship", 4, 1, 1, "xq4_153", "glider"],
  );
  const dies = await shell.json("identify - --json --rule B/S", glider);
  assert.deepEqual(dies, { kind: "dies", at: "1" });
});

onEachBuild("census counts what the R-pentomino leaves", async (shell) => {
  const { objects, at } = await shell.json("census - --json", rPentomino);
  assert.equal(at, "1103");
  assert.deepEqual(objects, {
    xs4_33: 8,
    xq4_153: 6,
    xp2_7: 4,
    xs6_696: 4,
    xs5_253: 1,
    xs6_356: 1,
    xs7_2596: 1,
  });
  assert.match(
    await shell.output("census -", rPentomino),
    /^settled at 1103.*\n +8 +xs4_33 +block\n/,
  );
});

onEachBuild("what cannot be analysed is refused with its cause", async (shell) => {
  await shell.refuses("census - --rule B12/S", glider, 3, /still growing at generation/);
  await shell.refuses("census - --rule /2/3", glider, 1, /two states/);
  await shell.refuses("census", "", 2, /either a FILE or --seeds/);
  await shell.refuses("census - --seeds 1..2", "", 2, /either a FILE or --seeds/);
  await shell.refuses("census --seeds 2..1", "", 2, /--seeds/);
  await shell.refuses("census --seeds 1..2 --rule B3/S23:T20,20", "", 1, /no grid/);
  await shell.refuses("identify - --effort 0", glider, 2, /--effort/);
});

onEachBuild("a seed of a search is the soup that `soup` prints", async (shell) => {
  const { objects, longest } = JSON.parse(await search(shell, "7..7"));
  const census = await shell.json("census - --json", await shell.output("soup 16x16 --seed 7"));
  assert.deepEqual(objects, census.objects);
  assert.deepEqual(longest, [{ seed: "7", at: census.at }]);
});

onEachBuild("a search is the same on any threads, and as the frozen sample", async (shell) => {
  const frozen = readFileSync(inRepository("tests/cli/search-v1.json"), "utf8");
  assert.equal(await search(shell, "1..100", " --threads 1"), frozen);
  assert.equal(await search(shell, "1..100", " --threads 3"), frozen);
  assert.equal(await shell.output("merge - --json", frozen), frozen);
  assert.equal(await shell.output("merge -", frozen), await shell.output("census --seeds 1..100"));
});

onEachBuild("a search spread by GNU parallel merges into the whole", async (shell) => {
  // Its own words come first, and those of the command after them.
  const parts = ["101..300", "1..1", "301..400", "2..100"];
  const { status, stdout, stderr } = await shell.run(
    ["census", "--threads", "1", "--json", "--seeds", "{}", ":::", ...parts],
    "",
    ["env", `PARALLEL_HOME=${shell.folder}`, "parallel", "--quote", "--jobs", "2"],
  );
  assert.equal(status, 0, stderr);
  assert.equal(await shell.output("merge - --json", stdout), await search(shell, "1..400"));
});

onEachBuild("merge refuses what would give a wrong sum, and tells of gaps", async (shell) => {
  const first = await search(shell, "1..5");
  shell.write("a.json", first);
  const refuses = (text, message) => shell.refuses("merge a.json -", text, 1, message);
  await refuses(await search(shell, "5..6"), /<stdin>:1:1: seed 5 would be counted twice/);
  await refuses(await search(shell, "6..6", " --rule B3/S238"), /ran B3\/S238, and those before/);
  await refuses("", /no result here/);
  await refuses(`\n${first.slice(0, 90)}`, /<stdin>:2:1: .*not whole JSON/);
  await refuses(await shell.output("census - --json", glider), /'version' not found/);
  await refuses(first.replace('"version":1', '"version":2'), /version/);
  await refuses(first.replace('"1..5"', '"6..7"'), /differ in number/);
  await refuses(first.replace('"soups":5', '"soups":"x"'), /"x" is not a whole number/);

  const { stdout, stderr } = await shell.run("merge a.json - --json", await search(shell, "9..9"));
  assert.deepEqual(JSON.parse(stdout).seeds, ["1..5", "9..9"]);
  assert.match(stderr, /No result covers seeds 6\.\.8/);
});
