// Puts an update into the page: the frame, and the parts of panes that have changed. `MarkupWriter` is the other half.

import { all, patch, patchElement, standIns } from "./patch.js";
import { writeTimes } from "./times.js";

/**
 * @param {HTMLElement} app
 * @param {import("./connection.js").Update} update
 * @param {boolean} isSettled
 */
export function draw(app, update, isSettled) {
  if (update.html) {
    const frame = parse(update.html);
    for (const pane of all("[data-entry]", frame)) findKeptParts(pane, Number(pane.dataset.entry));
    patch(app, frame, isSettled);
  }
  for (const { entry, html } of update.parts) {
    const model = parse(html).firstElementChild;
    const part = model && partOf(entry, model.getAttribute("data-part") ?? "");
    if (!model || !part) continue;
    findKeptParts(model, entry);
    if (part.nodeName === model.nodeName) patchElement(part, model, isSettled);
    else part.replaceWith(model);
  }
  // These are inside elements that are new.
  for (const standIn of all("template[data-keep]", app)) standIn.replaceWith(...(standIns.get(standIn) ?? []));
}

/** @param {string} html */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  writeTimes(template.content);
  return template.content;
}

/**
 * Notes which of the page's elements each stand-in in `model` is for.
 * @param {Element} model
 * @param {number} entry
 */
function findKeptParts(model, entry) {
  for (const standIn of all("template[data-keep]", model)) {
    const parts = [];
    let part = partOf(entry, standIn.dataset.keep ?? "");
    for (; part && parts.length < Number(standIn.dataset.count); part = part.nextElementSibling) parts.push(part);
    standIns.set(standIn, parts);
  }
}

/**
 * @param {number} entry
 * @param {string} key
 */
function partOf(entry, key) {
  return document.querySelector(`.pane[data-entry="${entry}"] [data-part="${CSS.escape(key)}"]`);
}
