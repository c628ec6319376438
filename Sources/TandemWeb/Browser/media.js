// Takes a recording up where it was left, and reports how far it has been played.

import { fill } from "./controls.js";

const SECONDS_BETWEEN_REPORTS = 10;

/** @type {WeakMap<HTMLMediaElement, number>} */
const reported = new WeakMap();

// These events do not bubble.
document.addEventListener("loadedmetadata", resume, true);
for (const type of ["timeupdate", "pause", "ended"]) document.addEventListener(type, report, true);

/** @param {Event} event */
function resume({ target }) {
  if (!(target instanceof HTMLMediaElement) || target.dataset.played === undefined) return;
  const seconds = Number(target.dataset.position);
  if (seconds < target.duration) target.currentTime = seconds;
  reported.set(target, seconds);
}

/** @param {Event} event */
function report({ target, type }) {
  if (!(target instanceof HTMLMediaElement) || target.dataset.played === undefined || !reported.has(target)) return;
  const seconds = target.ended ? 0 : Math.floor(target.currentTime);
  const distance = Math.abs(seconds - (reported.get(target) ?? 0));
  if (distance < (type === "timeupdate" ? SECONDS_BETWEEN_REPORTS : 1)) return;
  reported.set(target, seconds);
  fill(target, target.dataset.played, { value: String(seconds) }, { isQuiet: true });
}
