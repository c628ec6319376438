// Endless lists: tells the screen which row is in view, and keeps that row still while others come and go.

import { entryOf, fill } from "./controls.js";
import { all } from "./patch.js";

/** @typedef {{key: string, offset: number}} Place A row, and its distance from the top of its list's frame. */

/** @type {WeakMap<Element, {top: number, report: string}>} */
const known = new WeakMap();
/** @type {WeakMap<Element, HTMLElement | undefined>} The row that was at the top when the user last stopped scrolling. */
const topRows = new WeakMap();
/** @type {WeakSet<Element>} The rows and other choices that have been brought into view since they became current. */
let revealed = new WeakSet();
/** @type {Record<string, Place[]>} */
let beforeReload = JSON.parse(sessionStorage.getItem("places") ?? "{}");
let isScheduled = false;

document.addEventListener("scroll", scheduleReports, { capture: true, passive: true });
addEventListener("resize", scheduleReports);
addEventListener("pagehide", () => {
  const places = all("[data-list]").map((list) => [nameOf(list), placesIn(list)]);
  sessionStorage.setItem("places", JSON.stringify(Object.fromEntries(places)));
});

/** Forgets the places from before a reload, which mean nothing in a new tab. */
export function forgetPlaces() {
  beforeReload = {};
}

/**
 * Runs `change`, and then scrolls each list so that the rows in view are where they were.
 * @param {() => void} change
 */
export function keepingPlaces(change) {
  const before = new Map(all("[data-list]").map((list) => [list, placesIn(list)]));
  change();
  for (const list of all("[data-list]")) {
    const anchor = { key: list.dataset.anchor ?? "", offset: list.clientHeight / 2 };
    const places = before.get(list) ?? beforeReload[nameOf(list)] ?? [anchor];
    const rows = new Map(rowsOf(list).map((row) => [row.dataset.key, row]));
    const place = places.find(({ key }) => rows.has(key));
    const row = rows.get(place?.key);
    const shift = place && row ? offsetOf(row, list) - place.offset : 0;
    if (Math.abs(shift) >= 1) list.scrollTop += shift;
    // With every row that was in view gone, this is another list, as after a new search.
    if (!place && places.length > 0 && !("earlier" in list.dataset)) list.scrollTop = 0;
    const seen = known.get(list);
    if (seen) seen.top += shift;
  }
  revealCurrent();
  forgetPlaces();
  scheduleReports();
}

/** Scrolls to a row that has just been opened, perhaps from another pane. */
function revealCurrent() {
  const current = all(".scroll [data-row] > [aria-current]");
  for (const choice of current.filter((choice) => !revealed.has(choice))) {
    choice.parentElement?.scrollIntoView({ block: "nearest" });
    const list = choice.closest("[data-list]");
    if (list instanceof HTMLElement) topRows.set(list, rowsInView(list)[0]);
  }
  revealed = new WeakSet(current);
}

/** @param {HTMLElement} list */
function nameOf(list) {
  return `${entryOf(list)} ${list.dataset.list}`;
}

/** @param {HTMLElement} list */
export function rowsOf(list) {
  return all(":scope > ul > li[data-key]", list);
}

/** @param {HTMLElement} list */
export function rowsInView(list) {
  const { top, bottom } = list.getBoundingClientRect();
  return rowsOf(list).filter((row) => {
    const box = row.getBoundingClientRect();
    return box.bottom > top + 1 && box.top < bottom;
  });
}

/**
 * At the very top a list has no place to keep, so that what a refresh brings is seen.
 * @param {HTMLElement} list
 * @returns {Place[]}
 */
function placesIn(list) {
  if (list.scrollTop < 1 && !("earlier" in list.dataset)) return [];
  return rowsInView(list).map((row) => ({ key: row.dataset.key ?? "", offset: offsetOf(row, list) }));
}

/**
 * @param {Element} row
 * @param {Element} list
 */
function offsetOf(row, list) {
  return row.getBoundingClientRect().top - list.getBoundingClientRect().top;
}

function scheduleReports() {
  if (isScheduled) return;
  isScheduled = true;
  setTimeout(() => {
    isScheduled = false;
    for (const list of all("[data-list]").filter((list) => getComputedStyle(list).visibility === "visible")) {
      reportPassed(list);
      report(list);
    }
  }, 80);
}

/**
 * Reports the rows that the user has scrolled out at the top, if the view has asked for that.
 * @param {HTMLElement} list
 */
function reportPassed(list) {
  const control = list.closest(".pane")?.querySelector("[data-passing]")?.getAttribute("data-passing");
  const rows = rowsOf(list);
  const top = rowsInView(list)[0];
  const lastTop = topRows.get(list);
  const start = lastTop ? rows.indexOf(lastTop) : -1;
  const passed = start < 0 || !top ? [] : rows.slice(start, rows.indexOf(top));
  topRows.set(list, top);
  if (!control || passed.length === 0) return;
  fill(list, control, Object.fromEntries(passed.map((row) => [row.dataset.key, ""])), { isQuiet: true });
}

/**
 * Reports the row in view that is nearer to an end of the window, unless the screen already knows.
 * @param {HTMLElement} list
 */
function report(list) {
  const below = list.scrollHeight - list.clientHeight - list.scrollTop;
  const last = known.get(list) ?? { top: 0, report: "" };
  const isAtTop = list.scrollTop < 1 && last.top >= 1;
  const looksUp = isAtTop || ("earlier" in list.dataset && list.scrollTop < below);
  const key = rowsInView(list).at(looksUp ? 0 : -1)?.dataset.key;
  const rows = rowsOf(list);
  const report = JSON.stringify([key, rows.length, rows[0]?.dataset.key, Boolean(list.querySelector(".list-end *"))]);
  const isNearEnd = below < list.clientHeight;
  const hasMoved = Math.abs(list.scrollTop - last.top) >= 1;
  if (key === undefined || report === last.report || !(hasMoved || isNearEnd || looksUp)) return;
  known.set(list, { top: list.scrollTop, report });
  fill(list, list.dataset.list ?? "", { value: key }, { isQuiet: true });
}
