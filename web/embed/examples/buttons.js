// The article's own buttons, which drive one figure through its API.
{
  const figure = /** @type {HTMLElementTagNameMap["life-boat"]} */ (
    document.querySelector("#driven")
  );
  /** @param {string} id @param {string} text */
  const show = (id, text) => document.getElementById(id)?.replaceChildren(text);

  async function census() {
    const { objects } = await figure.census();
    const total = Object.values(objects).reduce((sum, count) => sum + count, 0);
    show("finding", `It ends as ${total} objects, of which ${objects.xq4_153 ?? 0} are gliders.`);
  }

  /** @type {Record<string, () => Promise<unknown>>} */
  const actions = {
    play: () => figure.play(),
    pause: () => figure.pause(),
    step: () => figure.step({ gens: 10 }),
    end: () => figure.set({ gen: 1103, play: false }),
    restart: () => figure.set({ pattern: "R-pentomino", play: false }),
    census,
  };
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      show("finding", "");
      actions[button.dataset.do ?? ""]().catch((error) => show("finding", error.message));
    });
  }

  figure.addEventListener("ready", () => figure.subscribe({ events: ["generation"] }));
  figure.addEventListener("generation", ({ detail }) => {
    show("count", `Generation ${detail.generation}, with ${detail.population} cells.`);
  });
}
