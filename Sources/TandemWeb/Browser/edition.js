// What this browser has kept, as of its last visit to the server. `Edition` in Swift is the other half.

import { read, wantsKeeping, write } from "./storage.js";

/**
 * @typedef {object} Place A kept screen that is at a link of its own.
 * @property {string} link
 * @property {string} [parent]
 * @property {string} [rowsLink]
 * @property {{name: string, isOn: boolean}} [filter]
 * @property {string} piece
 */

/**
 * @typedef {object} Index What the server says is worth keeping.
 * @property {string} title
 * @property {string} singular
 * @property {string} plural
 * @property {string} home
 * @property {string} [shareLink]
 * @property {string} [markOnOpening]
 * @property {number} leftOutCount
 * @property {boolean} hasRest
 * @property {{link: string, bar: string}[]} tabs
 * @property {Place[]} places
 * @property {[id: string, piece: string][]} details
 */

/**
 * @typedef {object} Edition
 * @property {string} site The app and data that it is from.
 * @property {number} time When it was drawn, by the server's clock.
 * @property {Index} index
 * @property {Map<string, string>} details The piece that each row opens.
 * @property {Map<string, string[]>} rows The IDs in each list, by its link.
 * @property {Map<string, boolean>} marks The value with which each mark was drawn.
 * @property {import("./pictures.js").Album} album
 * @property {Verdict} [verdict] Set once its pictures have been fetched.
 */

/**
 * @typedef {object} Verdict
 * @property {number} count
 * @property {number} missingCount How many of the rows lack a picture, or what they open.
 * @property {number} bytes
 */

/** @type {Edition | undefined} */
export let edition;

const otherTabs = new BroadcastChannel("edition");
otherTabs.onmessage = loadEdition;

/** Storage that cannot be read is as good as none, and the next keeping says why. */
export async function loadEdition() {
  [edition] = wantsKeeping() ? await read("edition").catch(() => []) : [];
}

/**
 * Makes `next` the edition, and deletes the pieces that it does not need.
 * @param {Edition} next
 * @param {string[]} unusedPieces
 */
export async function saveEdition(next, unusedPieces = []) {
  await write((store) => {
    store("edition").put(next, "current");
    for (const name of unusedPieces) {
      store("pieces").delete(name);
      store("outlines").delete(name);
    }
  });
  edition = next;
  otherTabs.postMessage("");
}

/** Call it once the storage has been cleared. */
export function dropEdition() {
  edition = undefined;
  otherTabs.postMessage("");
}
