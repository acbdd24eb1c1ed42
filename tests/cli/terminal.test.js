import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { glider, onEachBuild } from "./support.js";

// Python gives the command a terminal, which node cannot. A signal's status is 256 less its number.
const inTerminal = [
  "python3",
  "-c",
  "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))",
];

async function shown({ output, child }, pattern) {
  while (!pattern.test(output.stdout)) {
    assert.equal(child.exitCode, null, output.stdout + output.stderr);
    await sleep(20);
  }
}

onEachBuild("a long run shows progress, and Ctrl+C ends it without harm", async (shell) => {
  shell.write("soup.rle", await shell.output("soup 300x300 --seed 1 --rule B34/S34:T300,300"));
  shell.write("out.rle", "precious");
  const run = shell.start("run soup.rle --gens 1e30 -o out.rle", inTerminal);
  await shown(run, /generation \d+ \(0%\), \d+ s/);
  run.child.stdin.write("\x03");
  const { status, stdout } = await run.ended;
  assert.match(stdout, /lifeboat: interrupted at generation \d+/);
  assert.equal(status, 256 - 2);
  assert.equal(shell.read("out.rle"), "precious");
  assert.deepEqual(shell.list(), ["out.rle", "soup.rle"]);
});

onEachBuild("play steps on any key and quits on q", async (shell) => {
  shell.write("glider.rle", glider);
  const play = shell.start("play glider.rle --chars @-", inTerminal);
  await shown(play, /-@-.*--@.*@@@.*generation 0, population 5/s);
  play.child.stdin.write(" ");
  await shown(play, /generation 1, population 5/);
  play.child.stdin.write("q");
  const { status, stdout } = await play.ended;
  assert.equal(status, 0);
  assert.doesNotMatch(stdout, /generation 2/);
});

onEachBuild("play takes its keys from a pipe too", async (shell) => {
  shell.write("blinker.rle", "x = 3, y = 1\n3o!");
  assert.equal(
    await shell.output("play blinker.rle", " q "),
    "***\ngeneration 0, population 3\n*\n*\n*\ngeneration 1, population 3\n",
  );
});

onEachBuild("a picture is not printed to a terminal", async (shell) => {
  shell.write("glider.rle", glider);
  const { status, stdout } = await shell.start("run glider.rle --to png", inTerminal).ended;
  assert.match(stdout, /save it with -o FILE/);
  assert.equal(status, 2);
});
