// Endless lists: tells the screen which row is in view, and keeps that row still while others come and go.

import { entryOf, fill } from "./controls.js";
import { all } from "./patch.js";

/** @typedef {{key: string, offset: number}} Place A row, and its distance from the top of its list's frame. */

/** @type {WeakMap<Element, {top: number, report: string}>} */
const known = new WeakMap();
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
  forgetPlaces();
  scheduleReports();
}

/** @param {HTMLElement} list */
function nameOf(list) {
  return `${entryOf(list)} ${list.dataset.list}`;
}

/** @param {HTMLElement} list */
export function rowsOf(list) {
  return all(":scope > ul > li", list);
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
    for (const list of all("[data-list]")) if (getComputedStyle(list).visibility === "visible") report(list);
  }, 80);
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
