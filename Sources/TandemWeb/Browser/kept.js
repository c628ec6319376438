// Draws a stack of kept screens, as `Frame` in Swift does for live ones.

import { edition } from "./edition.js";
import { keepingFocus } from "./focus.js";
import { mirror, shownLinks } from "./history.js";
import { keepingPlaces } from "./lists.js";
import { filterRows, showMarks, showUnavailable } from "./looks.js";
import { setMark } from "./marks.js";
import { parse } from "./parts.js";
import { all, patch } from "./patch.js";
import { assemble } from "./pieces.js";
import { resumeTexts } from "./place.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {WeakMap<Element, Element>} What fills the rest of a wide layout beside each kept pane. */
const placeholders = new WeakMap();

/**
 * The link to each screen on the way to `link`, or nothing if that is not kept.
 * @param {string} link
 * @returns {string[] | undefined}
 */
export function stackTo(link) {
  const place = placeAt(link);
  if (place) return place.parent ? [...(stackTo(place.parent) ?? []), link] : [link];
  const id = rowIDIn(link);
  const list = id === undefined ? undefined : listFor(id, (each) => link.startsWith(`${each.rowsLink}/`));
  return list && [...(stackTo(list.link) ?? []), `${list.rowsLink}/${encodeURIComponent(id ?? "")}`];
}

/**
 * The link that opens a row of the list at `listLink`, or nothing if the row is not kept.
 * @param {string} id
 * @param {string | undefined} listLink
 */
export function linkToRow(id, listLink) {
  const list = listFor(id, (each) => each.link === listLink);
  return list && `${list.rowsLink}/${encodeURIComponent(id)}`;
}

/**
 * The ID of the kept row that `link` opens, from a kept list or any other.
 * @param {string} link
 */
export function rowIDIn(link) {
  const [last = "", before] = link.replace(/\?.*/, "").split("/").reverse();
  const isRowLink = edition?.index.places.some((place) => place.rowsLink?.endsWith(`/${before}`));
  const id = new URLSearchParams(`id=${last}`).get("id") ?? "";
  return isRowLink && edition?.details.has(id) ? id : undefined;
}

/** @param {string} link */
function placeAt(link) {
  return edition?.index.places.find((place) => place.link === link);
}

/**
 * @param {string} id
 * @param {(list: import("./edition.js").Place) => boolean} isPreferred
 */
function listFor(id, isPreferred) {
  if (!edition?.details.has(id)) return undefined;
  const lists = edition.index.places.filter((place) => place.rowsLink);
  return lists.find(isPreferred) ?? lists.find((list) => edition?.rows.get(list.link)?.includes(id));
}

/**
 * Shows these screens. One that is open already stays where it is scrolled to, even if it is not kept.
 * @param {string[]} links
 */
export async function showStack(links) {
  const shown = all(".panes > .pane");
  const before = shownLinks();
  const models = await Promise.all(
    links.map((link, depth) => modelOf(link, before[depth] === link ? shown[depth] : undefined, links[depth + 1])),
  );
  const frame = parse('<main class="panes" data-key="panes"></main>');
  for (const [depth, { pane }] of models.entries()) {
    pane.dataset.entry = String(-1 - depth);
    pane.dataset.fromEnd = String(Math.min(3, links.length - 1 - depth));
    frame.firstElementChild?.append(pane);
  }
  const placeholder = models.at(-1)?.placeholder;
  if (placeholder) frame.firstElementChild?.append(placeholder.cloneNode(true));
  frame.append(parse(edition?.index.tabs.find((tab) => tab.link === links[0])?.bar ?? ""));

  keepingFocus(() =>
    keepingPlaces(() => {
      patch(app, frame, true);
      finishPanes(links, models);
    }),
  );
  resumeTexts();
  mirror(links);
  const title = edition?.index.title ?? "";
  const own = models.at(-1)?.pane.ariaLabel;
  document.title = own && own !== title ? `${own} – ${title}` : title;
}

/**
 * @param {string} link
 * @param {HTMLElement | undefined} open The pane that shows it now.
 * @param {string | undefined} next The link above it.
 * @returns {Promise<{pane: HTMLElement, placeholder?: Element}>}
 */
async function modelOf(link, open, next) {
  const place = placeAt(link);
  const id = rowIDIn(link);
  // A live list has only some of its rows. Any other live screen is newer than the kept one.
  if (open && (!place || "kept" in open.dataset)) {
    const pane = /** @type {HTMLElement} */ (open.cloneNode(false));
    pane.dataset.unchanged = "";
    return { pane, placeholder: placeholders.get(open) };
  }
  const content = parse(await assemble(place?.piece ?? edition?.details.get(id ?? "") ?? ""));
  const pane = /** @type {HTMLElement} */ (content.firstElementChild);
  pane.dataset.kept = "";
  pane.dataset.key = open?.dataset.key ?? link;
  const openRows = open ? all("li[data-row]", open).map((row) => row.dataset.key) : [];
  filterRows(pane, place?.filter, new Set([...openRows, rowIDIn(next ?? "")]));
  const opening = edition?.index.markOnOpening;
  if (opening && !place) setMark(`${opening} ${id}`, true);
  return { pane, placeholder: all(".placeholder", content)[0] };
}

/**
 * @param {string[]} links
 * @param {{placeholder?: Element}[]} models
 */
function finishPanes(links, models) {
  for (const [depth, pane] of all(".panes > .pane").entries()) {
    const placeholder = models[depth]?.placeholder;
    if (placeholder) placeholders.set(pane, placeholder);
    const next = links[depth + 1] ?? "";
    const openRow = rowIDIn(next);
    for (const choice of all("[data-open] .row, [data-row] > [data-link]", pane)) {
      const isOpen = choice.dataset.link === next || (openRow && choice.parentElement?.dataset.key === openRow);
      choice.ariaCurrent = isOpen ? "true" : null;
    }
  }
  showMarks(app);
  showUnavailable(app);
}

/**
 * Gives the kept panes the keys of the live ones that take their place, so that each stays where it is scrolled to.
 * @param {import("./connection.js").Update} update
 */
export function handOverPanes({ html, links }) {
  const live = all(".panes > .pane", parse(html));
  for (const [depth, pane] of all(".panes > .pane").entries()) {
    const isSame = shownLinks()[depth] === links[depth];
    pane.dataset.key = (isSame && live[depth]?.dataset.key) || "replaced";
  }
}
