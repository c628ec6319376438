// Keeps pictures, the most wanted first, as far as the budget goes.

import { demand } from "./requests.js";
import { isFullError, PICTURE_CACHE } from "./storage.js";

/**
 * @typedef {object} Album
 * @property {Map<string, number>} sizes The bytes of each picture that is kept, by its path.
 * @property {Map<string, number>} failures When the server last could not get each of the others.
 * @property {"budget" | "browser"} [limit] What had no room for the rest.
 */

/** A browser opens six connections to a host, and the page needs some. */
const AT_ONCE = 3;
const RETRY_MS = 60 * 60_000;

/** @returns {Album} */
export function emptyAlbum() {
  return { sizes: new Map(), failures: new Map() };
}

/** The paths of the pictures that the browser really has. */
export async function storedPictures() {
  const requests = await (await caches.open(PICTURE_CACHE)).keys();
  return new Set(requests.map((request) => new URL(request.url).pathname));
}

/**
 * Deletes the pictures that are no longer wanted.
 * @param {string[]} wanted
 */
export async function dropOtherPictures(wanted) {
  const cache = await caches.open(PICTURE_CACHE);
  const staying = new Set(wanted);
  for (const path of await storedPictures()) if (!staying.has(path)) await cache.delete(path);
}

/**
 * @param {string[]} wanted
 * @param {Album} last
 * @param {number} budget In bytes.
 * @param {(done: number, total: number) => void} report It may throw, to stop the work.
 */
export async function keepPictures(wanted, last, budget, report) {
  const cache = await caches.open(PICTURE_CACHE);
  const stored = await storedPictures();
  const album = emptyAlbum();
  let usedBytes = 0;
  let startedCount = 0;

  /** @param {number} size */
  function takeRoom(size) {
    if (usedBytes + size > budget) album.limit ??= "budget";
    else usedBytes += size;
    return album.limit !== "budget";
  }

  /** @param {string} path */
  async function keepStored(path) {
    const size = last.sizes.get(path) ?? (await (await cache.match(path))?.blob())?.size ?? 0;
    if (takeRoom(size)) album.sizes.set(path, size);
    else await cache.delete(path);
  }

  /** @param {string} path */
  async function keepNew(path) {
    const failedAt = last.failures.get(path) ?? 0;
    const hasJustFailed = Math.abs(Date.now() - failedAt) < RETRY_MS;
    const response = hasJustFailed ? undefined : await fetchPicture(path);
    if (!response) return album.failures.set(path, hasJustFailed ? failedAt : Date.now());
    const bytes = await response.blob();
    if (!takeRoom(bytes.size)) return;
    try {
      await cache.put(path, new Response(bytes, response));
      album.sizes.set(path, bytes.size);
    } catch (error) {
      if (!isFullError(error)) throw error;
      album.limit = "browser";
    }
  }

  async function work() {
    while (startedCount < wanted.length) {
      report(startedCount, wanted.length);
      const path = wanted[startedCount++] ?? "";
      if (stored.has(path)) await keepStored(path);
      else if (!album.limit) await keepNew(path);
    }
  }

  for (const outcome of await Promise.allSettled(Array.from({ length: AT_ONCE }, work))) {
    if (outcome.status === "rejected") throw outcome.reason;
  }
  return album;
}

/**
 * Returns nothing if the server cannot get the picture.
 * @param {string} path
 */
async function fetchPicture(path) {
  for (;;) {
    const response = await demand(`/_/keep/picture?path=${path}`, undefined, 180);
    if (response.status !== 202) return response.status === 200 ? response : undefined;
  }
}
