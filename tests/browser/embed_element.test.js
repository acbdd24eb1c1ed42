// The <life-boat> element, the examples page, and the examples of the manual.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRepository } from "../../scripts/lib/paths.js";
import { Driver, eventually, useChromium } from "./support/harness.js";

const chromium = await useChromium();
const script = `<script src="${chromium.site.plainUrl}life-boat.js"></script>`;

async function openHost(t, html) {
  const page = await chromium.newTab(t);
  await page.goto(chromium.host.add(`<!doctype html><meta charset="utf-8">${html}`));
  return page;
}

const onFigure = (page, action) => page.locator("life-boat").evaluate(action);

test("its text is the pattern, its attributes are keys, and its methods are promises", async (t) => {
  const page = await openHost(
    t,
    `${script}<life-boat play="0" speed="7" rule="B36/S23" caption="a & b">
      .O.
      ..O

      OOO
    </life-boat>`,
  );
  const state = await onFigure(page, (figure) => figure.state());
  assert.deepEqual(state, {
    ...state,
    speed: "7",
    rule: "B36/S23",
    caption: "a & b",
    population: "5",
  });
  assert.deepEqual([state.bounds.width, state.bounds.height], ["3", "4"]);
  assert.equal(
    await onFigure(page, (figure) => figure.step({ gens: "x" }).catch(({ code }) => code)),
    -32602,
  );

  await onFigure(page, (figure) => figure.setAttribute("gen", "3"));
  assert.equal((await onFigure(page, (figure) => figure.call("idle"))).generation, "3");
  const refusal = await onFigure(page, (figure) => {
    figure.setAttribute("speed", "fast");
    return new Promise((resolve) =>
      figure.addEventListener("error", ({ detail }) => resolve(detail.message)),
    );
  });
  assert.match(refusal, /speed/);
});

test("it loads when it comes into view, and again when it is moved", async (t) => {
  const page = await openHost(
    t,
    `${script}<div style="height: 5000px"></div><life-boat pattern="acorn" play="0"></life-boat>`,
  );
  await new Driver(page).frames(5);
  assert.equal(page.frames().length, 1);
  const population = await onFigure(page, (figure) => {
    figure.scrollIntoView();
    return new Promise((resolve) =>
      figure.addEventListener("ready", ({ detail }) => resolve(detail.population)),
    );
  });
  assert.equal(population, "7");
  const outcome = await onFigure(page, async (figure) => {
    const waiting = figure.step().catch(({ code }) => code);
    document.body.prepend(figure);
    return [await waiting, (await figure.step({ gens: 100 })).population];
  });
  assert.deepEqual(outcome, [4, "76"]);
});

test("a pattern too long for an address still opens", async (t) => {
  const page = await openHost(
    t,
    `${script}<life-boat play="0">${`${"O.".repeat(500)}\n`.repeat(2500)}</life-boat>`,
  );
  assert.equal((await onFigure(page, (figure) => figure.call("idle"))).population, "1250000");
});

test("the examples page runs every figure, and its own buttons drive one", async (t) => {
  const page = await chromium.newTab(t);
  await page.goto(`${chromium.site.url}examples/`);
  const figures = await page.locator("life-boat").all();
  assert.ok(figures.length >= 5);
  for (const figure of figures) {
    await figure.scrollIntoViewIfNeeded();
    assert.notEqual((await figure.evaluate((figure) => figure.state())).population, "0");
  }
  for (const frame of page.frames())
    assert.equal(await frame.getByRole("region", { name: "Messages" }).count(), 0);

  const article = new Driver(page);
  await article.press("10 more");
  await page.getByText("Generation 10, with 11 cells.").waitFor();
  await article.press("Skip to the end");
  await page.getByText("Generation 1103, with 116 cells.").waitFor();
  await article.press("What is left?");
  await page.getByText("It ends as 25 objects, of which 6 are gliders.").waitFor();
  await article.press("Start again");
  await page.getByText("Generation 0, with 5 cells.").waitFor();
});

const manual = readFileSync(inRepository("docs/embedding.md"), "utf8");
const examples = [...manual.matchAll(/```html\n([^]*?)```/g)].map(([, html]) => html);
assert.ok(examples.length > 0);
for (const [index, html] of examples.entries()) {
  test(`example ${index + 1} of the manual does what it says`, async (t) => {
    const page = await openHost(
      t,
      html.replaceAll("https://example.org/life/", chromium.site.plainUrl),
    );
    const app = await eventually(
      () => new Driver(page, page.frames()[1] ?? assert.fail("no frame")),
    );
    assert.notEqual((await (await app.ready()).state()).population, "0");
    const [, title = ""] = /document\.title.*\/\/ "(.*)"/.exec(html) ?? [];
    await eventually(async () => assert.equal(await page.title(), title));
    assert.equal(await app.control("region", "Messages").count(), 0);
  });
}
