// The keyboard: the shortcuts that views declare, j and k in lists, Space to read on, Escape for back, and ? for help.
//
// A key acts on what the last one brought, so one that is typed before that is in the page waits for it.

import { isWaiting } from "./connection.js";
import { isField, topScroller } from "./focus.js";
import { shortcuts, showHelp, usable } from "./help.js";
import { rowsInView, rowsOf } from "./lists.js";
import { all } from "./patch.js";

const PAGE_BACK = "Shift+Space";
const NAMED_KEYS = [PAGE_BACK, "Enter", "Escape", "Backspace"];
/** So little of a text is left that it counts as read: its margin. */
const END_PIXELS = 48;

/** @type {string[]} */
let typedAhead = [];
/** Whether a key has acted since the page was last settled. Until it is, the focus may be about to move. */
let hasActed = false;
/** Whether the focus was put where it is by the keyboard, so that Space is for the button that has it. */
let isTabbing = false;

document.addEventListener("pointerdown", () => {
  isTabbing = false;
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.key === "Tab" || (event.key.startsWith("Arrow") && event.defaultPrevented)) isTabbing = true;
  const key = event.key === " " && event.shiftKey ? PAGE_BACK : event.key;
  if ([...key].length > 1 && !NAMED_KEYS.includes(key)) return;
  if (document.querySelector("dialog[open], :popover-open")) return;
  if (typedAhead.length > 0 || mustWait()) {
    event.preventDefault();
    // A key that is held down goes at the pace of the page.
    if (!event.repeat) typedAhead.push(key);
  } else if (press(key)) {
    event.preventDefault();
  }
});

/** Acts on the keys that have waited. Call it when the page is settled. */
export function takeKeys() {
  hasActed = false;
  while (typedAhead.length > 0 && !mustWait()) replay(typedAhead.shift() ?? "");
}

/** Drops the keys that wait, since what they were meant for is not coming. */
export function forgetKeys() {
  typedAhead = [];
}

function mustWait() {
  return isWaiting() && (hasActed || !isField(document.activeElement));
}

/**
 * Returns whether the key meant anything. If not, it is the browser's.
 * @param {string} key
 */
function press(key) {
  const focused = document.activeElement;
  const didAct = focused instanceof HTMLElement && isField(focused) ? pressInField(key, focused) : pressOutside(key);
  if (didAct) isTabbing = false;
  hasActed ||= didAct && isWaiting();
  return didAct;
}

/**
 * @param {string} key
 * @param {HTMLElement} field
 */
function pressInField(key, field) {
  const isSearch = field instanceof HTMLInputElement && field.type === "search";
  if (key === "Escape" && field.closest(".backdrop")) goBack();
  else if (key === "Enter" && isSearch && field.form) field.form.requestSubmit();
  else if (key === "Escape" || (key === "Enter" && isSearch)) leave(field);
  else return false;
  return true;
}

/**
 * The focus must go somewhere, or the browser may yet give it back to a new field that has `autofocus`.
 * @param {HTMLElement} field
 */
function leave(field) {
  field.blur();
  topScroller()?.focus({ preventScroll: true });
}

/** @param {string} key */
function pressOutside(key) {
  const target = shortcuts().get(key);
  if (target instanceof HTMLInputElement && target.checkVisibility({ visibilityProperty: true })) target.select();
  else if (target) target.click();
  else if (key === " " || key === PAGE_BACK) return turnPage(key === " " ? 1 : -1);
  else if (key === "j" || key === "k") step(key === "j" ? 1 : -1);
  else if (key === "Escape") goBack();
  else if (key === "?") showHelp();
  else return false;
  return true;
}

/**
 * Presses a key that has waited, and does for it what the browser would have.
 * @param {string} key
 */
function replay(key) {
  const dialog = document.querySelector("dialog[open]");
  if (dialog && key === "Escape") return all("button", dialog)[0]?.click();
  if (!dialog && press(key)) return;
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement && key === "Enter") focused.form?.requestSubmit();
  else if (focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement) type(key, focused);
  else if (focused instanceof HTMLElement && (key === "Enter" || key === " ")) focused.click();
}

/**
 * @param {string} key
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
function type(key, field) {
  const { selectionStart: start, selectionEnd: end } = field;
  if (start === null || end === null) return;
  if (key === "Backspace") field.setRangeText("", start === end ? Math.max(0, start - 1) : start, end, "end");
  else field.setRangeText({ Enter: "\n", [PAGE_BACK]: " " }[key] ?? key, start, end, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function goBack() {
  all("[data-close]", all(".pane").at(-1))[0]?.click();
}

/**
 * Scrolls the text in the last pane by a page or, at its end, goes on. Returns false if Space is for something else.
 * @param {1 | -1} direction
 */
function turnPage(direction) {
  const onward = usable("[data-space]").at(-1);
  const focused = document.activeElement;
  if (!onward || focused?.matches(isTabbing ? "button, summary, audio, video" : "audio, video")) return false;
  const text = topScroller();
  const isText = text && !text.matches("[data-list], nav");
  const hasMore = isText && text.scrollHeight - text.clientHeight - text.scrollTop > END_PIXELS;
  if (direction === 1 && !hasMore) {
    onward.click();
  } else if (text) {
    text.scrollBy(0, direction * text.clientHeight * 0.88);
    // The browser's own event would come only after the keys that wait.
    text.dispatchEvent(new Event("scroll"));
  }
  return true;
}

/**
 * Opens the next or previous row of the last list.
 * @param {1 | -1} direction
 */
function step(direction) {
  const list = usable("[data-open]").at(-1);
  if (!list) return;
  const rows = rowsOf(list);
  const current = rows.findIndex((row) => row.querySelector("[aria-current]"));
  const next = current < 0 ? rowsInView(list)[0] : rows[current + direction];
  if (next) all(".row", next)[0]?.click();
}
