// Requests to the app's server.

import { forgetEverything } from "./storage.js";

/** Whether the server has said that this browser is no longer paired. */
export let isRemoved = false;

/** The server is there, and does not know this browser. */
export class NotPaired extends Error {}

/**
 * Sends a request: a POST of `value` as JSON if there is one. Returns nothing if the app itself did not answer.
 * @param {string} path
 * @param {unknown} [value]
 * @param {AbortSignal} [signal]
 */
export async function request(path, value, signal) {
  // Half of a surrogate pair, as a cut-off paste leaves, is not valid JSON text to the server.
  const body = JSON.stringify(value, (_, part) => (typeof part === "string" ? part.toWellFormed() : part));
  const method = value === undefined ? "GET" : "POST";
  const response = await fetch(path, { method, body, signal }).catch(() => undefined);
  if (response?.headers.has("Tandem-Removed")) await showRemoval(await response.clone().text());
  return response?.headers.has("Tandem") ? response : undefined;
}

/**
 * The same, but anything other than success throws an error whose message is for the user.
 * @param {string} path
 * @param {unknown} [value]
 * @param {number} [seconds]
 */
export async function demand(path, value, seconds = 60) {
  const response = await request(path, value, AbortSignal.timeout(seconds * 1000));
  if (!response) throw new Error("The app’s server cannot be reached.");
  if (response.status === 403) throw new NotPaired(await response.text());
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** The deep link in the address bar. A browser writes a space in a query as a plus sign. */
export function currentLink() {
  return location.pathname + location.search.replaceAll("+", "%20");
}

/** @param {string} text */
async function showRemoval(text) {
  if (isRemoved) return;
  isRemoved = true;
  const notice = Object.assign(document.createElement("p"), { className: "empty", textContent: text });
  document.body.replaceChildren(notice);
  document.title = "Removed";
  await forgetEverything();
}
