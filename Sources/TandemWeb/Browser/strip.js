// The strip at the top of a page that shows what is kept: since when, and how much waits to be sent.

import { edition } from "./edition.js";
import { waitingCount } from "./marks.js";
import { moment } from "./times.js";

const strip = /** @type {HTMLElement} */ (document.getElementById("offline"));

let isReachable = false;

/** @param {boolean} hasAnswered Whether the server has just answered. */
export function noteServer(hasAnswered) {
  isReachable = hasAnswered;
  const minute = String(Math.floor(Date.now() / 60_000) * 60_000);
  if (hasAnswered && edition && localStorage.getItem("heard") !== minute) localStorage.setItem("heard", minute);
}

/** @param {boolean} isShown */
export function showStrip(isShown) {
  strip.hidden = !isShown;
  const since = moment(new Date(Number(localStorage.getItem("heard") ?? edition?.time)));
  const count = waitingCount();
  const waiting = count === 0 ? "" : ` · ${count} ${count === 1 ? "change waits" : "changes wait"}`;
  const text = isReachable ? "Connected again · showing what is kept until you move on" : `Offline since ${since}`;
  const button = strip.firstElementChild;
  const whole = isShown ? text + waiting : "";
  if (button && button.textContent !== whole) button.textContent = whole;
}
