// Where the keyboard's focus is: in the pane that has opened, and moved by the arrow keys where Tab would take too long.

import { all } from "./patch.js";

const SCROLLING_KEYS = ["ArrowDown", "ArrowUp", "PageDown", "PageUp", "Home", "End"];

/** @type {WeakMap<Element, Element>} What had the focus in a pane when another opened above it. */
const lastFocus = new WeakMap();

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!SCROLLING_KEYS.includes(key) || event.altKey || !(target instanceof HTMLElement)) return;
  const isSearching = key === "ArrowDown" && target.matches("[type=search]");
  const group = isSearching ? target.closest(".pane")?.querySelector("[data-arrows]") : target.closest("[data-arrows]");
  if (group && !key.startsWith("Page") && (isSearching || !isField(target))) {
    event.preventDefault();
    moveWithin(group, target, key);
  } else if (!isField(target) && !target.closest(".scroll, dialog")) {
    // The browser scrolls what has the focus by the time that this handler ends.
    topScroller()?.focus({ preventScroll: true });
  }
});

/** @param {EventTarget | null} element */
export function isField(element) {
  return element instanceof HTMLElement && element.matches("input, select, textarea");
}

/** The scrolling part of the last pane. */
export function topScroller() {
  const top = all(".pane").at(-1);
  return top && all(".scroll[tabindex]", top)[0];
}

/**
 * Runs `change`. A pane that opens takes the focus, so that keys scroll it, and gives it back when it closes.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const before = all(".pane");
  const focused = document.activeElement;
  const holder = focused?.closest(".pane");
  if (holder && focused) lastFocus.set(holder, focused);
  change();
  const top = all(".pane").at(-1);
  if (!top) return;
  if (!before.includes(top)) all("nav [aria-current]", top)[0]?.scrollIntoView({ block: "nearest", inline: "center" });
  // A pane that was empty when it opened has taken the focus itself.
  if (top === before.at(-1) && document.activeElement !== top) return;
  const isTyping = focused?.matches("input:focus") && getComputedStyle(focused).visibility === "visible";
  if (isTyping && !focused?.closest("[inert]")) return;
  const earlier = lastFocus.get(top);
  const target =
    earlier?.isConnected && earlier !== top ? earlier : (all("[autofocus]", top)[0] ?? topScroller() ?? top);
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/**
 * @param {Element} group
 * @param {HTMLElement} from
 * @param {string} key
 */
function moveWithin(group, from, key) {
  const stops = all("button, summary, a, input", group).filter((stop) => stop.checkVisibility());
  if (key === "Home" || key === "End") return stops.at(key === "Home" ? 0 : -1)?.focus();
  const index = stops.indexOf(from);
  if (index < 0) return (stops.find((stop) => stop.hasAttribute("aria-current")) ?? stops[0])?.focus();
  stops[index + (key === "ArrowDown" ? 1 : -1)]?.focus();
}
