// Keeps the app on this device, and up to date: its page, then the markup of its screens, then their pictures.

import { dropEdition, edition, loadEdition, saveEdition } from "./edition.js";
import { marksIn } from "./looks.js";
import { deliverMarks, dropMarks, learnMarks, pruneMarks, serverTime, setClock } from "./marks.js";
import { toast } from "./notices.js";
import { dropOtherPictures, emptyAlbum, keepPictures, storedPictures } from "./pictures.js";
import { fetchPieces, storedOutlines, withParts } from "./pieces.js";
import { demand, isRemoved } from "./requests.js";
import * as storage from "./storage.js";

/** @typedef {{site: string, version: string, shell: string[], time: number}} Status */
/** @typedef {import("./pieces.js").Outline} Outline */

export const BUDGET_BYTES = 250_000_000;
const SOON_MS = 2000;
/** With no new rows in sight, keeping happens no more often than this, and at least this often while the app is in view. */
const SHORTEST_GAP_MS = 30_000;
const LONGEST_GAP_MS = 15 * 60_000;

/** How keeping stands. `changes` tells of each change. */
export const keeping = {
  /** @type {{title: string, done: number, total: number} | undefined} */
  progress: undefined,
  isFetchingRest: false,
  problem: "",
  wasEvicted: false,
  /** Whether what is kept came from other data than the server at this address has now. */
  isOfOtherSite: false,
  changes: new EventTarget(),
};

let timer = 0;
let dueAt = Number.POSITIVE_INFINITY;
let lastRunAt = Number.NEGATIVE_INFINITY;
let isStopping = false;
/** @type {Set<string>} The marks that live pages have shown, and that are in nothing that is kept. */
const strangers = new Set();

/** Whether there is something to show if the server goes. */
export function hasKept() {
  return edition !== undefined && !keeping.isOfOtherSite;
}

/** Finds out whether the server is there, and hands it the marks that wait. It throws if it is not. */
export async function greetServer() {
  const askedAt = Date.now();
  /** @type {Status} */
  const status = await (await demand("/_/status", undefined, 10)).json();
  keeping.isOfOtherSite = edition !== undefined && edition.site !== status.site;
  if (keeping.isOfOtherSite) return status;
  setClock(status.time, askedAt);
  await deliverMarks();
  return status;
}

/** Call it when the page has gone live. */
export function keepSoon() {
  schedule(Math.max(SOON_MS, lastRunAt + SHORTEST_GAP_MS - performance.now()));
}

/** Call it when a live page has changed: it may show marks that are newer than the kept ones, or rows that are new. */
export function followLivePage() {
  if (!hasKept()) return;
  const shown = marksIn(document);
  learnMarks(shown);
  const before = strangers.size;
  for (const [key, isOn] of shown) {
    const isWorthKeeping = key.startsWith("read ") ? !isOn : isOn;
    if (isWorthKeeping && !edition?.marks.has(key)) strangers.add(key);
  }
  if (strangers.size === before) return;
  // The user may be about to leave. But rows that did not fit the budget look new too, whenever they scroll into view.
  if (edition?.index.leftOutCount === 0) schedule(SOON_MS);
  else keepSoon();
}

/** What the user's own request does. */
export async function startKeeping() {
  if (keeping.isOfOtherSite) await stopKeeping();
  storage.noteWantsKeeping();
  // Some browsers ask the user, who need not answer first.
  navigator.storage?.persist?.().then(announce);
  keeping.wasEvicted = false;
  await keep({ isAskedFor: true });
}

/** Removes all that is kept, once any work on it has stopped. */
export async function stopKeeping() {
  isStopping = true;
  await navigator.locks.request("keeping", storage.forgetEverything);
  isStopping = false;
  dropEdition();
  dropMarks();
  Object.assign(keeping, { problem: "", wasEvicted: false, isOfOtherSite: false });
  announce();
}

/**
 * Stores the page and its files, with the page last so that it never names files that are not there.
 * @param {Status} status
 */
export async function keepShell({ shell }) {
  const cache = await caches.open(storage.SHELL_CACHE);
  const stored = (await cache.keys()).map((request) => new URL(request.url).pathname);
  if (stored.length === shell.length && shell.every((path) => stored.includes(path))) return;
  for (const path of shell) await cache.put(path, await demand(path));
  for (const path of stored) if (!shell.includes(path)) await cache.delete(path);
}

/** @param {number} delay */
function schedule(delay) {
  if (!storage.wantsKeeping() || dueAt <= performance.now() + delay) return;
  clearTimeout(timer);
  dueAt = performance.now() + delay;
  timer = setTimeout(() => {
    dueAt = Number.POSITIVE_INFINITY;
    if (!document.hidden) keep({ isAskedFor: false });
  }, delay);
}

/** @param {{isAskedFor: boolean}} options */
async function keep({ isAskedFor }) {
  if (isAskedFor) report("Getting ready", 0, 0);
  const isDone = await keepOnce(isAskedFor);
  schedule(LONGEST_GAP_MS);
  if (!isDone || !edition?.index.hasRest || keeping.isFetchingRest) return;
  keeping.isFetchingRest = true;
  announce();
  const hasFetched = await fetchRest().catch(() => false);
  if (hasFetched) await keepOnce(false);
  keeping.isFetchingRest = false;
  announce();
}

async function fetchRest() {
  while (storage.wantsKeeping()) if ((await demand("/_/keep/rest", {})).status !== 202) return true;
  return false;
}

/**
 * Returns whether it got to the end. Tabs take turns.
 * @param {boolean} isAskedFor
 * @returns {Promise<boolean>}
 */
async function keepOnce(isAskedFor) {
  return await navigator.locks.request("keeping", async () => {
    try {
      if (!storage.wantsKeeping()) return false;
      await loadEdition();
      const status = await greetServer();
      if (keeping.isOfOtherSite) return false;
      keeping.problem = "";
      report("Getting ready", 0, 0);
      await noticeEviction();
      await navigator.serviceWorker.register("/_/worker.js", { scope: "/" });
      await keepShell(status);
      await keepScreens(status.site, isAskedFor);
      await navigator.serviceWorker.ready;
      return true;
    } catch (error) {
      keeping.problem = explanationOf(error);
      if (storage.isFullError(error) && !isAskedFor) toast(keeping.problem);
      // What was stored while the removal was under way goes too.
      if (isRemoved) await storage.forgetEverything();
      return false;
    } finally {
      lastRunAt = performance.now();
      keeping.progress = undefined;
      announce();
    }
  });
}

async function noticeEviction() {
  const stored = await storedPictures();
  const lacksPictures = [...(edition?.album.sizes.keys() ?? [])].some((path) => !stored.has(path));
  const isEvicted = edition ? edition.verdict !== undefined && lacksPictures : storage.hasBeenReady();
  if (!isEvicted || keeping.wasEvicted) return;
  keeping.wasEvicted = true;
  toast("The browser has cleared what was kept on this device. Keeping it again…");
}

/**
 * @param {string} site
 * @param {boolean} isAskedFor
 */
async function keepScreens(site, isAskedFor) {
  const time = serverTime();
  /** @type {import("./edition.js").Index} */
  const index = await (await demand("/_/keep/index", {}, 180)).json();
  const outlines = await storedOutlines();
  const detailPieces = index.details.map(([, piece]) => piece);
  const placePieces = index.places.map((place) => place.piece);
  await fetchPieces(detailPieces, outlines, (done, total) => report(`Keeping ${index.plural}`, done, total));
  await fetchPieces(placePieces, outlines, () => report("Keeping lists", 0, 0));

  const used = new Set([...placePieces, ...detailPieces].flatMap((name) => withParts(name, outlines)));
  const rowsIn = (/** @type {string} */ piece) => withParts(piece, outlines).flatMap(({ row }) => row ?? []);
  const next = {
    site,
    time,
    index,
    details: new Map(index.details),
    rows: new Map(index.places.map((place) => [place.link, rowsIn(place.piece)])),
    marks: new Map([...used].flatMap((outline) => outline.marks)),
    album: edition?.album ?? emptyAlbum(),
  };
  const unused = [...outlines.values()].filter((outline) => !used.has(outline)).map(({ name }) => name);
  // The text is of use even if the connection goes before the pictures have come.
  await saveEdition(next, unused);
  storage.noteReady(true);
  await pruneMarks();

  const byRow = picturesByRow(next.details, used, outlines);
  const wanted = [...new Set([...[...byRow.values()].flat(), ...[...used].flatMap((outline) => outline.pictures)])];
  const textBytes = sum([...used].map((outline) => outline.size));
  const last = isAskedFor ? { ...next.album, failures: new Map() } : next.album;
  await dropOtherPictures(wanted);
  const album = await keepPictures(wanted, last, BUDGET_BYTES - textBytes, (done, total) => {
    report("Keeping pictures", done, total);
  });
  const missing = [...byRow].filter(([id, paths]) => {
    const lacksDetail = next.details.size > 0 && !next.details.has(id);
    return lacksDetail || paths.some((path) => !album.sizes.has(path));
  });
  const verdict = {
    count: byRow.size,
    missingCount: missing.length,
    bytes: textBytes + sum([...album.sizes.values()]),
  };
  await saveEdition({ ...next, album, verdict });
}

/**
 * The pictures of each row and of what it opens, the most wanted rows first.
 * @param {Map<string, string>} details
 * @param {Set<Outline>} used
 * @param {Map<string, Outline>} outlines
 */
function picturesByRow(details, used, outlines) {
  const byRow = new Map([...details].map(([id, piece]) => [id, outlines.get(piece)?.pictures ?? []]));
  for (const { row, pictures } of used) {
    if (row !== undefined) byRow.set(row, [...pictures, ...(byRow.get(row) ?? [])]);
  }
  return byRow;
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/** @param {unknown} error */
function explanationOf(error) {
  if (storage.isFullError(error))
    return "The browser’s storage is full. Free some space on this device, and try again.";
  if (error instanceof DOMException && error.name === "SecurityError") {
    return "The browser will keep nothing from this address. Is the server’s certificate one that it trusts?";
  }
  return `Keeping did not finish. ${error instanceof Error ? error.message : ""}`;
}

/**
 * It throws if the work is to stop.
 * @param {string} title
 * @param {number} done
 * @param {number} total
 */
function report(title, done, total) {
  if (isStopping) throw new Error("It was stopped.");
  keeping.progress = { title, done, total };
  announce();
}

function announce() {
  keeping.changes.dispatchEvent(new Event("change"));
}
