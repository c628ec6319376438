// Opens a long text where it was left, and reports how far it has been read.

import { actSoon } from "./connection.js";
import { entryOf } from "./controls.js";
import { all } from "./patch.js";

/** @type {WeakMap<Element, number>} */
const places = new WeakMap();

document.addEventListener("scroll", report, { capture: true, passive: true });

/** Scrolls each text that is new in the page to its place. */
export function resumeTexts() {
  for (const text of all("[data-place]").filter((text) => !places.has(text))) {
    const start = Number(text.dataset.start);
    places.set(text, start);
    if (start > 0) text.children[start]?.scrollIntoView({ block: "start" });
  }
}

/** @param {Event} event */
function report({ target: scroller }) {
  if (!(scroller instanceof HTMLElement && scroller.matches(".scroll"))) return;
  const text = all("[data-place]", scroller)[0];
  if (!text) return;
  const { top, bottom } = scroller.getBoundingClientRect();
  const isAtEnd = text.getBoundingClientRect().bottom <= bottom;
  const index = isAtEnd ? 0 : [...text.children].findIndex((block) => block.getBoundingClientRect().bottom > top + 1);
  if (index < 0 || index === places.get(text)) return;
  places.set(text, index);
  actSoon({ fill: { entry: entryOf(text), control: text.dataset.place, values: { value: String(index) } } });
}
