// The <life-boat> element, the examples page, and the examples of the manual.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRepository } from "../../scripts/lib/paths.js";
import { Driver, eventually, useChromium } from "./support/harness.js";

const chromium = await useChromium();
const manual = readFileSync(inRepository("docs/embedding.md"), "utf8");
const script = `<script src="${chromium.site.plainUrl}life-boat.js"></script>`;
const belowTheView = `<div style="height: 5000px"></div>`;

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
    `${script}${belowTheView}<life-boat pattern="acorn" play="0"></life-boat>`,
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

test("it takes every link key and has every method of the manual", async (t) => {
  const namesIn = (heading) => {
    const rows = manual
      .split(`## ${heading}`)[1]
      .split("## ")[0]
      .match(/^\| `[^|]*/gm);
    return rows.join().match(/\w+/g).sort();
  };
  const page = await openHost(t, script);
  const [keys, members] = await page.evaluate(() => {
    const { observedAttributes, prototype } = customElements.get("life-boat");
    return [observedAttributes, Object.keys(prototype)];
  });
  assert.deepEqual([...keys, "v"].sort(), namesIn("Link keys"));
  assert.deepEqual(members.sort(), namesIn("The API"));
});

/** Makes the element's ten seconds of patience one. */
const hurry = `<script>
  const later = setTimeout;
  window.setTimeout = (action, delay) => later(action, delay / 10);
</script>`;

/** What a call and the `error` event say, and then a later call. */
const failuresOf = async (figure) => {
  const event = new Promise((resolve) => figure.addEventListener("error", resolve));
  const errors = [await figure.state().catch((error) => error), (await event).detail];
  errors.push(await figure.step().catch((error) => error));
  return errors.map(({ code, message }) => `${code} ${message}`);
};

test("its calls fail if its page is not Lifeboat", async (t) => {
  const wrong = chromium.host.add("Something else");
  const page = await openHost(t, `${hurry}${script}${belowTheView}<life-boat page="${wrong}">`);
  const failure = `-32603 Lifeboat does not answer at ${wrong}`;
  assert.deepEqual(await onFigure(page, failuresOf), [failure, failure, failure]);
});

test("its calls wait for an engine that is slow to come, and fail if it never does", async (t) => {
  const page = await chromium.newTab(t, { expected: /could not be loaded|404/ });
  await page.route("**/*.wasm", (route) => setTimeout(() => route.fulfill({ status: 404 }), 2000));
  await page.goto(chromium.host.add(`${hurry}${script}${belowTheView}<life-boat>`));
  const failure = `-32603 Lifeboat could not start at ${chromium.site.plainUrl}index.html`;
  assert.deepEqual(await onFigure(page, failuresOf), [failure, failure, failure]);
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
