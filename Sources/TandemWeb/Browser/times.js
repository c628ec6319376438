// Writes times in the reader's own zone and language.

import { all } from "./patch.js";

const relative = new Intl.RelativeTimeFormat(undefined, { style: "narrow", numeric: "auto" });
const inFull = new Intl.DateTimeFormat(undefined, { dateStyle: "long", timeStyle: "short" });
const thisYear = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric" });
const otherYear = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const timeOfDay = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

setInterval(() => writeTimes(document), 30_000);

/** @param {ParentNode} root */
export function writeTimes(root) {
  for (const element of all("time[datetime]", root)) {
    const date = new Date(element.getAttribute("datetime") ?? "");
    if (Number.isNaN(date.getTime())) continue;
    const text = "relative" in element.dataset ? inShort(date) : inFull.format(date);
    if (element.textContent !== text) element.textContent = text;
  }
}

/**
 * The time of day, after its date unless that is today.
 * @param {Date} date
 */
export function moment(date) {
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday ? timeOfDay.format(date) : `${thisYear.format(date)}, ${timeOfDay.format(date)}`;
}

/** @param {Date} date */
function inShort(date) {
  const minutes = Math.trunc((Date.now() - date.getTime()) / 60_000);
  if (minutes < -5 || minutes >= 7 * 24 * 60) {
    return (date.getFullYear() === new Date().getFullYear() ? thisYear : otherYear).format(date);
  }
  if (minutes < 1) return relative.format(0, "second");
  if (minutes < 60) return relative.format(-minutes, "minute");
  if (minutes < 24 * 60) return relative.format(-Math.floor(minutes / 60), "hour");
  return relative.format(-Math.floor(minutes / (24 * 60)), "day");
}
