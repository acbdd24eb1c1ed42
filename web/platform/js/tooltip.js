// Explains the control under the mouse or with the keyboard's focus. It is HTML, so that it lies
// above the text of fields and of users, which is HTML too.

const delay = 450;
const margin = 8;

/**
 * @param {HTMLElement} tip
 * @param {Element} control
 */
function show(tip, control) {
  const hint = control.getAttribute("aria-description");
  if (!hint || !control.isConnected) return;
  tip.replaceChildren(hint);
  const keys = control.getAttribute("data-keys");
  if (keys) tip.appendChild(document.createElement("kbd")).textContent = keys;
  tip.style.left = "0";
  tip.hidden = false;
  const box = control.getBoundingClientRect();
  const centred = box.left + (box.width - tip.offsetWidth) / 2;
  const left = Math.max(margin, Math.min(centred, innerWidth - tip.offsetWidth - margin));
  const fitsBelow = box.bottom + tip.offsetHeight + 2 * margin < innerHeight;
  tip.style.left = `${left}px`;
  tip.style.top = `${fitsBelow ? box.bottom + margin : box.top - margin - tip.offsetHeight}px`;
}

/**
 * @param {HTMLElement} layer Holds the controls.
 * @param {HTMLElement} tip
 */
export function explainControls(layer, tip) {
  let timer = 0;
  const hide = () => {
    clearTimeout(timer);
    tip.hidden = true;
  };
  /** @param {EventTarget | null} control */
  const showSoon = (control) => {
    hide();
    if (control instanceof Element) timer = window.setTimeout(() => show(tip, control), delay);
  };
  layer.addEventListener("pointerover", (event) => {
    if (event.pointerType === "mouse" && event.buttons === 0) showSoon(event.target);
  });
  layer.addEventListener("focusin", ({ target }) => {
    const byKeyboard = target instanceof Element && target.matches(":focus-visible:not(.field)");
    if (byKeyboard) showSoon(target);
  });
  for (const name of ["pointerout", "pointerdown", "focusout", "keydown", "scroll"]) {
    layer.addEventListener(name, hide, true);
  }
}
