// The thumb: a swipe on a row, a pull at the top of a list, and a long press.

import { itemsFor, showRowMenu } from "./menus.js";
import { all } from "./patch.js";

/** How far a finger moves before it is going somewhere. */
const SLOP = 12;
/** How far a swipe or a pull must go to count. */
const FAR_ENOUGH = 80;
const LONG_PRESS_MS = 450;

/**
 * @typedef {object} Gesture
 * @property {"undecided" | "swipe" | "pull" | "press" | "scroll"} kind
 * @property {number} x
 * @property {number} y
 * @property {HTMLElement | null} row
 * @property {HTMLElement | null} scroller Set if it was at its top, and can be pulled.
 * @property {HTMLElement} [button] What lifting the finger now would click.
 * @property {number} timer
 */

/** @type {Gesture | undefined} */
let gesture;

document.addEventListener("touchstart", begin, { passive: true });
document.addEventListener("touchmove", move, { passive: true });
document.addEventListener("touchcancel", reset);
document.addEventListener("touchend", (event) => {
  // Lifting the finger from a long press is no tap.
  if (gesture?.kind === "press" && event.cancelable) event.preventDefault();
  const { kind, row, x = 0, y = 0, button } = gesture ?? {};
  reset();
  button?.click();
  // A menu that had opened under the finger would be closed by its lifting.
  if (kind === "press" && row) showRowMenu(row, x, y);
});

/** @param {TouchEvent} event */
function begin({ target, touches }) {
  reset();
  const touch = touches[0];
  if (!(target instanceof Element) || !touch || touches.length > 1) return;
  const row = target.closest("[data-row]");
  const scroller = target.closest(".scroll");
  const canPull = scroller?.scrollTop === 0 && !scroller.hasAttribute("data-earlier") && pullButton(scroller);
  gesture = {
    kind: "undecided",
    x: touch.clientX,
    y: touch.clientY,
    row: row instanceof HTMLElement ? row : null,
    scroller: canPull && scroller instanceof HTMLElement ? scroller : null,
    timer: setTimeout(notePress, LONG_PRESS_MS),
  };
}

function notePress() {
  if (gesture?.kind !== "undecided" || !gesture.row || itemsFor(gesture.row).length === 0) return;
  gesture.kind = "press";
  gesture.row.style.setProperty("--pressed", "1");
}

/** @param {TouchEvent} event */
function move({ touches }) {
  const touch = touches[0];
  if (!gesture || !touch) return;
  const across = touch.clientX - gesture.x;
  const down = touch.clientY - gesture.y;
  const isOpen = gesture.kind === "undecided" || gesture.kind === "press";
  if (isOpen && Math.hypot(across, down) > SLOP) {
    gesture.row?.style.removeProperty("--pressed");
    if (Math.abs(across) > 1.5 * Math.abs(down)) gesture.kind = "swipe";
    else gesture.kind = down > 0 ? "pull" : "scroll";
  }
  if (gesture.kind === "swipe" && gesture.row) gesture.button = swipe(gesture.row, across);
  if (gesture.kind === "pull" && gesture.scroller) gesture.button = pull(gesture.scroller, down);
}

/**
 * Moves a row with the finger, and returns its button if it has gone far enough.
 * @param {HTMLElement} row
 * @param {number} distance
 */
function swipe(row, distance) {
  const button = all(`[data-swipe=${distance > 0 ? "right" : "left"}]`, row)[0];
  const isFarEnough = Math.abs(distance) >= FAR_ENOUGH;
  row.style.setProperty("--swipe", `${button ? distance : 0}px`);
  row.style.setProperty("--swipe-label", JSON.stringify(button?.ariaLabel ?? ""));
  row.style.setProperty("--swipe-side", distance > 0 ? "left" : "right");
  row.style.setProperty("--ready", isFarEnough ? "1" : "0.45");
  return isFarEnough ? button : undefined;
}

/**
 * The same for a list that is pulled down.
 * @param {HTMLElement} scroller
 * @param {number} distance
 */
function pull(scroller, distance) {
  const isFarEnough = distance >= FAR_ENOUGH;
  scroller.style.setProperty("--pull", `${Math.max(0, Math.min(distance, 1.5 * FAR_ENOUGH)) / 2}px`);
  scroller.style.setProperty("--pull-label", isFarEnough ? '"Release to refresh"' : '"Pull to refresh"');
  return isFarEnough ? pullButton(scroller) : undefined;
}

/** @param {Element} scroller */
function pullButton(scroller) {
  return all("[data-pull]", scroller.closest(".pane") ?? scroller)[0];
}

function reset() {
  clearTimeout(gesture?.timer);
  for (const element of [gesture?.row, gesture?.scroller]) element?.removeAttribute("style");
  gesture = undefined;
}
