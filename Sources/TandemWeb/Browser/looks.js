// Makes kept markup show what has happened since it was drawn, and what cannot be done without the server.

import { edition } from "./edition.js";
import { markValue } from "./marks.js";
import { all } from "./patch.js";

/**
 * The value with which each mark is drawn. Of two panes, the later is the fresher.
 * @param {ParentNode} root
 * @returns {Map<string, boolean>}
 */
export function marksIn(root) {
  return new Map(all("[data-mark]", root).map(({ dataset }) => [dataset.mark ?? "", "on" in dataset]));
}

/**
 * Gives each element that follows a mark its present look, and each count its present number.
 * @param {ParentNode} root
 */
export function showMarks(root) {
  for (const element of all("[data-mark]", root)) {
    const isShownOn = "on" in element.dataset;
    if (markValue(element.dataset.mark ?? "") === !isShownOn) swapLook(element);
  }
  for (const row of all("li[data-row]", root)) {
    const isRead = markValue(`read ${row.dataset.key}`);
    if (isRead !== undefined) row.toggleAttribute("data-unread", !isRead);
  }
  for (const element of all("[data-count][data-of]", root)) {
    const filter = { name: element.dataset.count ?? "", isOn: "on" in element.dataset };
    const rows = edition?.rows.get(element.dataset.of ?? "") ?? [];
    const count = rows.filter((id) => matches(id, filter)).length;
    element.textContent = String(count);
    element.hidden = count === 0;
  }
}

/** @param {HTMLElement} element */
function swapLook(element) {
  const template = element.nextElementSibling;
  const spare = template instanceof HTMLTemplateElement ? template.content : undefined;
  const other = spare?.firstElementChild;
  // A row of a live list has only one look.
  if (!(other instanceof HTMLElement)) return element.toggleAttribute("data-on");
  const hadFocus = element === document.activeElement;
  element.replaceWith(other);
  spare?.replaceChildren(element);
  if (hadFocus) other.focus({ preventScroll: true });
}

/**
 * @param {string} id
 * @param {{name: string, isOn: boolean}} filter
 */
function matches(id, { name, isOn }) {
  return markValue(`${name} ${id}`) === isOn;
}

/**
 * Takes out the rows of a kept list that do not belong in it now.
 * @param {HTMLElement} pane
 * @param {{name: string, isOn: boolean} | undefined} filter
 * @param {Set<string | undefined>} staying The rows that the user has in front of them.
 */
export function filterRows(pane, filter, staying) {
  for (const row of all("li[data-row]", pane)) {
    const id = row.dataset.key ?? "";
    if (filter && !matches(id, filter) && !staying.has(id)) row.remove();
  }
  for (const heading of all("li.heading:not(:has(+ li[data-row]))", pane)) heading.remove();
  for (const notice of all("[data-when-empty]", pane)) notice.hidden = pane.querySelector("li[data-row]") !== null;
}

/**
 * Marks the controls that need the server. A button can still be pressed, and then says why nothing happens.
 * @param {ParentNode} root
 */
export function showUnavailable(root) {
  const links = new Set(edition?.index.places.map((place) => place.link));
  /** @param {HTMLElement} control */
  const works = ({ dataset }) => "mark" in dataset || "step" in dataset || links.has(dataset.link ?? "");
  /** @param {HTMLElement} row */
  const opens = (row) => edition?.details.has(row.parentElement?.dataset.key ?? "");
  const buttons = all("[data-intent], [data-source], form[data-submit] button", root).filter((each) => !works(each));
  const rows = all("[data-open] .row", root).filter((row) => !opens(row));
  for (const control of [...buttons, ...rows]) control.ariaDisabled = "true";
  for (const field of all("[data-input], [data-file], [data-upload]", root)) field.toggleAttribute("disabled", true);
  for (const extra of all("[data-row-item], [data-passing]", root)) extra.remove();
}
