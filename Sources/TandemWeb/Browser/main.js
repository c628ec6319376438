// Draws what the server sends.

import { act, connect } from "./connection.js";
import { toast } from "./controls.js";
import { showDialog } from "./dialogs.js";
import "./files.js";
import { mirror } from "./history.js";
import "./keys.js";
import { forgetPlaces, keepingPlaces } from "./lists.js";
import "./media.js";
import { all, followState, patch } from "./patch.js";
import { writeTimes } from "./times.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const connection = /** @type {HTMLElement} */ (document.getElementById("connection"));

/** @type {WeakMap<Element, Element>} What had the focus in a pane when another opened above it. */
const lastFocus = new WeakMap();

/** @type {Set<string>} Pictures that were announced, perhaps while the answer "nothing yet" was still on its way. */
const announced = new Set();

app.addEventListener("load", notePicture, true);
app.addEventListener("error", notePicture, true);

connect({
  update(update, isSettled) {
    const template = document.createElement("template");
    template.innerHTML = update.html;
    writeTimes(template.content);
    keepingFocus(() => keepingPlaces(() => patch(app, template.content, isSettled)));
    if (isSettled) {
      followState();
      showDialog();
      mirror(update.links);
    }
    document.title = update.title;
    for (const { entry, message } of update.toasts) showMessage(entry, message);
    for (const path of update.pictures) {
      announced.add(path);
      reload(`img[src="${path}"][data-state=error]`);
      for (const video of all(`video[poster="${path}"]`)) video.setAttribute("poster", path);
    }
  },
  problem(text) {
    if (connection.textContent !== text) connection.textContent = text;
    connection.hidden = !text;
  },
  refused: toast,
  opened(isNewTab) {
    if (isNewTab) forgetPlaces();
    else reload("img[data-state=error]");
  },
});

/**
 * @param {number} entry
 * @param {string} json
 */
function showMessage(entry, json) {
  const { text, actionTitle, action } = JSON.parse(json);
  const run = () => act({ send: { entry, intent: JSON.stringify(action) } });
  toast(text, actionTitle && action !== undefined ? { title: actionTitle, run } : undefined);
}

/** @param {Event} event */
function notePicture({ target, type }) {
  if (!(target instanceof Image)) return;
  const path = target.getAttribute("src") ?? "";
  target.dataset.state = type;
  if (announced.delete(path) && type === "error") reload(`img[src="${path}"]`);
}

/** @param {string} selector */
function reload(selector) {
  for (const image of all(selector)) image.setAttribute("src", image.getAttribute("src") ?? "");
}

/**
 * Runs `change`. A pane that opens takes the focus, so that keys scroll it, and gives it back when it closes.
 * @param {() => void} change
 */
function keepingFocus(change) {
  const [before, focused] = [all(".pane"), document.activeElement];
  const holder = focused?.closest(".pane");
  if (holder && focused) lastFocus.set(holder, focused);
  change();
  const top = all(".pane").at(-1);
  if (!top || top === before.at(-1)) return;
  if (!before.includes(top)) all("nav [aria-current]", top)[0]?.scrollIntoView({ block: "nearest", inline: "center" });
  const isTyping = focused?.matches("input:focus") && getComputedStyle(focused).visibility === "visible";
  if (isTyping && !focused?.closest("[inert]")) return;
  const earlier = lastFocus.get(top);
  const target = earlier?.isConnected
    ? earlier
    : (all("[autofocus]", top)[0] ?? all(".scroll[tabindex]", top)[0] ?? top);
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}
