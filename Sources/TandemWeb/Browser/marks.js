// The marks that have changed since the edition was drawn, and the delivery of those that the user set offline.
//
// A mark's key is its name, a space, and its row's ID. Times are by the server's clock, so that the server can tell
// whether this device's choice or another's came last.

import { edition } from "./edition.js";
import { toast } from "./notices.js";
import { demand } from "./requests.js";
import { read, wantsKeeping, write } from "./storage.js";

/**
 * @typedef {object} Change
 * @property {string} key
 * @property {boolean} isOn
 * @property {number} time
 * @property {"waiting" | "known"} state The server has one that is known.
 */

const MARKS_AT_ONCE = 200;

/** @type {Map<string, Change>} */
const changes = new Map();
let latestTime = 0;

const otherTabs = new BroadcastChannel("marks");
otherTabs.addEventListener("message", ({ data }) => remember(data));

export async function loadMarks() {
  if (wantsKeeping()) remember(await read("marks").catch(() => []));
}

/**
 * Notes what the server's clock said, in answer to a request that was made at `askedAt`.
 * @param {number} time
 * @param {number} askedAt
 */
export function setClock(time, askedAt) {
  localStorage.setItem("clock", String(time - askedAt));
}

/** Later than any time that it gave before. */
export function serverTime() {
  latestTime = Math.max(latestTime + 1, Date.now() + Number(localStorage.getItem("clock")));
  return latestTime;
}

/**
 * Nothing, if the mark is in nothing that is kept.
 * @param {string} key
 */
export function markValue(key) {
  const change = changes.get(key);
  return change && !isInEdition(change) ? change.isOn : edition?.marks.get(key);
}

export function waitingCount() {
  return undelivered().length;
}

/**
 * Turns a mark to its other value. One that is turned back is sent all the same, since it is the latest choice.
 * @param {string} key
 * @param {boolean} isOn
 */
export function setMark(key, isOn) {
  if (markValue(key) === isOn) return;
  save([{ key, isOn, time: serverTime(), state: "waiting" }]).catch(() => {
    toast("The browser could not store that change. It will be lost if the page closes before the server is back.");
  });
}

/**
 * Takes note of what a live page shows, which is newer than the edition.
 * @param {Map<string, boolean>} shown
 */
export function learnMarks(shown) {
  const news = [...shown].filter(([key, isOn]) => markValue(key) === !isOn && !isUndelivered(changes.get(key)));
  // The next edition has the same news.
  save(news.map(([key, isOn]) => known(key, isOn))).catch(() => {});
}

/** Sends all that waits. A mark may arrive twice, which its time makes harmless. It throws if the server is gone. */
export async function deliverMarks() {
  for (let batch = nextBatch(); batch.length > 0; batch = nextBatch()) {
    const response = await demand("/_/keep/marks", batch.map(toWire));
    /** @type {{values: (boolean | null)[], problem?: string}} */
    const { values, problem } = await response.json();
    const answered = batch.slice(0, values.length).flatMap(({ key, isOn, time }, index) => {
      return changes.get(key)?.time === time ? [known(key, values[index] ?? isOn)] : [];
    });
    await save(answered).catch(() => {});
    const lostCount = values.filter((value) => value === null).length;
    if (lostCount > 0) toast(`${lostCount} of the changes made offline came too late: what they were for is gone.`);
    if (problem) return toast(`Changes made offline are still waiting. ${problem}`);
  }
}

/** Drops what the edition has caught up with. */
export async function pruneMarks() {
  const stale = [...changes.values()].filter(isInEdition);
  for (const { key } of stale) changes.delete(key);
  await write((store) => {
    for (const { key } of stale) store("marks").delete(key);
  });
}

export function dropMarks() {
  changes.clear();
}

/**
 * @param {string} key
 * @param {boolean} isOn
 * @returns {Change}
 */
function known(key, isOn) {
  return { key, isOn, time: serverTime(), state: "known" };
}

/** @param {Change} change */
function isInEdition(change) {
  return change.state === "known" && change.time < (edition?.time ?? 0);
}

/** @param {Change | undefined} change */
function isUndelivered(change) {
  return change !== undefined && change.state !== "known";
}

function undelivered() {
  return [...changes.values()].filter(isUndelivered);
}

function nextBatch() {
  const oldestFirst = undelivered().sort((first, second) => first.time - second.time);
  return oldestFirst.slice(0, MARKS_AT_ONCE);
}

/** @param {Change} change */
function toWire({ key, isOn, time }) {
  const space = key.indexOf(" ");
  return { name: key.slice(0, space), id: key.slice(space + 1), isOn, time };
}

/** @param {Change[]} newer */
function remember(newer) {
  for (const change of newer) {
    if (change.time >= (changes.get(change.key)?.time ?? 0)) changes.set(change.key, change);
    latestTime = Math.max(latestTime, change.time);
  }
}

/** @param {Change[]} newer */
async function save(newer) {
  if (newer.length === 0) return;
  remember(newer);
  otherTabs.postMessage(newer);
  await write((store) => {
    for (const change of newer) store("marks").put(change, change.key);
  });
}
