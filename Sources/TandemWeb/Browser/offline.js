// What the user's actions do while the server is out of reach. Each is a step, and they are taken in order.

import { edition } from "./edition.js";
import { shownLinks } from "./history.js";
import { noteSharedLink } from "./install.js";
import { linkToRow, rowIDIn, showStack, stackTo } from "./kept.js";
import { rowsInView, rowsOf } from "./lists.js";
import { showMarks, showUnavailable } from "./looks.js";
import { markValue, setMark } from "./marks.js";
import { toast } from "./notices.js";
import { all } from "./patch.js";

/** @typedef {() => void | Promise<void>} Step */

const NOT_KEPT = "That is not kept on this device.";
/** About as far as the first window of a live list reaches. */
const LIVE_ROWS = 100;

/**
 * Turns the page into one that needs no server. If nothing has been drawn yet, it opens `link`.
 * @param {string} link
 */
export async function leaveServer(link) {
  const links = shownLinks();
  if (links.length === 0) return openLink(link);
  // What has been typed into a sheet is still there if the server comes back.
  if (document.querySelector(".backdrop, dialog[data-dialog]")) return showUnavailable(document);
  await showStack(links);
}

/**
 * Shows what is at an address, or else the app's first screen.
 * @param {string} link
 */
export async function openLink(link) {
  const depth = shownLinks().indexOf(link);
  const stack = depth >= 0 ? shownLinks().slice(0, depth + 1) : stackTo(link);
  await showStack(stack ?? stackTo(edition?.index.home ?? "") ?? []);
  if (stack || link === "/") return;
  if (link.split("?")[0] === edition?.index.shareLink) noteSharedLink(link);
  else toast(NOT_KEPT);
}

/**
 * What a click on `element` does offline, if anything.
 * @param {HTMLElement} element
 * @returns {Step | undefined}
 */
export function stepFor(element) {
  if (!edition) return undefined;
  const { mark, on, link, step, close, tab } = element.dataset;
  const depth = all(".pane").findIndex((pane) => pane.contains(element));
  const row = element.matches(".row") ? element.parentElement?.dataset.key : undefined;
  if (mark !== undefined) return () => turn(mark, on === undefined);
  if (close !== undefined) return () => showStack(shownLinks().slice(0, depth));
  if (tab !== undefined) return () => openKept(edition?.index.tabs[Number(tab)]?.link ?? "");
  if (link !== undefined) return () => openKept(link);
  if (step !== undefined) return () => stepThroughList(step, depth);
  if (row !== undefined) return () => openRow(row, depth);
  return undefined;
}

/** Whether a live page in place of this one would lose the user's place, or undo their choice. */
export function mustStayKept() {
  const top = all(".pane[data-kept]").find((pane) => pane.dataset.fromEnd === "0");
  const list = top && all("[data-list]", top)[0];
  const firstInView = list && rowsInView(list)[0];
  if (list && firstInView && rowsOf(list).indexOf(firstInView) > LIVE_ROWS) return true;
  // Opening an article marks it as read, and the server would open this one afresh.
  const opening = edition?.index.markOnOpening;
  return opening !== undefined && markValue(`${opening} ${rowIDIn(shownLinks().at(-1) ?? "")}`) === false;
}

/**
 * @param {string} key
 * @param {boolean} isOn
 */
function turn(key, isOn) {
  setMark(key, isOn);
  showMarks(document);
}

/** @param {string} link */
async function openKept(link) {
  const stack = stackTo(link);
  if (stack) await showStack(stack);
  else toast(NOT_KEPT);
}

/**
 * @param {string} id
 * @param {number} listDepth
 */
async function openRow(id, listDepth) {
  const below = shownLinks().slice(0, listDepth + 1);
  const link = linkToRow(id, below.at(-1));
  if (link) await showStack([...below, link]);
  else toast(NOT_KEPT);
}

/**
 * @param {string} kind "next", "previous" or "unread".
 * @param {number} depth Of the pane that asks: the list's own, or the one above it.
 */
async function stepThroughList(kind, depth) {
  const lists = all(".pane").map((pane) => all("[data-open]", pane)[0]);
  const listDepth = lists.findLastIndex((list, index) => list && index <= depth);
  const list = lists[listDepth];
  const rows = list ? rowsOf(list) : [];
  const current = rows.findIndex((row) => row.querySelector("[aria-current]"));
  const above = rows.slice(0, Math.max(0, current));
  const below = rows.slice(current + 1);
  const candidates = { previous: above.toReversed(), next: below }[kind] ?? [...below, ...above];
  const ids = candidates.map((row) => row.dataset.key ?? "").filter((id) => edition?.details.has(id));
  const id = kind === "unread" ? ids.find(isUnread) : ids[0];
  if (id !== undefined) return openRow(id, listDepth);
  if (kind !== "unread") return toast(`That is the ${kind === "next" ? "end" : "top"} of what is kept of this list.`);
  const home = edition?.index.home ?? "";
  const elsewhere = edition?.rows.get(home)?.find(isUnread);
  if (elsewhere === undefined) return toast("You have read everything that is kept on this device.");
  await openKept(linkToRow(elsewhere, home) ?? "");
}

/** @param {string} id */
function isUnread(id) {
  return markValue(`read ${id}`) === false;
}
