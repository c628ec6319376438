// Draws what the server sends.

import { act, connect } from "./connection.js";
import "./controls.js";
import "./device.js";
import { showDialog } from "./dialogs.js";
import "./files.js";
import { keepingFocus } from "./focus.js";
import { mirror } from "./history.js";
import { offerSharedLink } from "./install.js";
import { followLivePage, keepSoon } from "./keeping.js";
import { forgetKeys, takeKeys } from "./keys.js";
import { forgetPlaces, keepingPlaces } from "./lists.js";
import "./media.js";
import { toast } from "./notices.js";
import { draw } from "./parts.js";
import { all, followState } from "./patch.js";
import { resumeTexts } from "./place.js";
import "./touch.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const connection = /** @type {HTMLElement} */ (document.getElementById("connection"));

/** @type {Set<string>} Pictures that were announced, perhaps while the answer "nothing yet" was still on its way. */
const announced = new Set();

app.addEventListener("load", notePicture, true);
app.addEventListener("error", notePicture, true);

connect({
  update(update, isSettled) {
    keepingFocus(() => keepingPlaces(() => draw(app, update, isSettled)));
    resumeTexts();
    if (isSettled) {
      followState();
      showDialog();
      mirror(update.links);
      followLivePage();
    }
    document.title = update.title;
    dropDeadActions();
    for (const { entry, message } of update.toasts) showMessage(entry, message);
    for (const path of update.pictures) {
      announced.add(path);
      reload(`img[src="${path}"][data-state=error]`);
      for (const video of all(`video[poster="${path}"]`)) video.setAttribute("poster", path);
    }
    if (isSettled) takeKeys();
  },
  problem(text) {
    if (text) forgetKeys();
    if (connection.textContent !== text) connection.textContent = text;
    connection.hidden = !text;
  },
  refused(reason) {
    forgetKeys();
    toast(reason);
  },
  opened(isNewTab) {
    if (isNewTab) forgetPlaces();
    reload("img[data-state=error]");
  },
  wentLive() {
    keepSoon();
    offerSharedLink((link) => act({ open: { link } }));
  },
  stepped: takeKeys,
});

/**
 * @param {number} entry
 * @param {string} json
 */
function showMessage(entry, json) {
  const { text, actionTitle, action } = JSON.parse(json);
  const run = () => act({ send: { entry, intent: JSON.stringify(action) } });
  toast(text, actionTitle && action !== undefined ? { title: actionTitle, run, entry } : undefined);
}

/** The button of a notice does nothing once its screen has closed. */
function dropDeadActions() {
  for (const button of all("#notices [data-for]")) {
    if (!document.querySelector(`.pane[data-entry="${button.dataset.for}"]`)) button.remove();
  }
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
