// The element <device-settings>, and the dialog that shows it for an app that has no settings of its own.

import { edition } from "./edition.js";
import { button, element, hint } from "./elements.js";
import { BUDGET_BYTES, hasKept, keeping, startKeeping, stopKeeping } from "./keeping.js";
import { waitingCount } from "./marks.js";
import { Pairing } from "./pairing.js";
import { patch } from "./patch.js";
import { wantsKeeping } from "./storage.js";
import { moment } from "./times.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("device"));

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("[data-device]"))) return;
  dialog.querySelector("div")?.replaceChildren(document.createElement("device-settings"));
  dialog.showModal();
});

dialog.addEventListener("close", () => dialog.querySelector("div")?.replaceChildren());

class DeviceSettings extends HTMLElement {
  #draw = () => {
    const model = document.createDocumentFragment();
    if ("canKeep" in document.documentElement.dataset) model.append(keepingSection(this.#isPersistent));
    model.append(this.#pairing.section());
    patch(this, model, true);
  };
  #pairing = new Pairing(this.#draw);
  #isPersistent = true;

  #update = async () => {
    this.#draw();
    if (keeping.progress || !edition) return;
    this.#isPersistent = (await navigator.storage?.persisted?.()) ?? false;
    this.#draw();
  };

  connectedCallback() {
    keeping.changes.addEventListener("change", this.#update);
    this.onclick = ({ target }) => {
      const { does = "", id = "" } = target instanceof HTMLElement ? target.dataset : {};
      if (does === "keep") confirmLoss(keeping.isOfOtherSite) && startKeeping();
      else if (does === "forget") confirmLoss(true) && stopKeeping();
      else this.#pairing.perform(does, id);
    };
    this.#update();
    this.#pairing.load();
  }

  disconnectedCallback() {
    keeping.changes.removeEventListener("change", this.#update);
    this.#pairing.stop();
  }
}

customElements.define("device-settings", DeviceSettings);

/** @param {boolean} dropsMarks */
function confirmLoss(dropsMarks) {
  const count = dropsMarks ? waitingCount() : 0;
  return count === 0 || confirm(`Changes made offline have not been sent: ${count}. Discard them?`);
}

/** @param {boolean} isPersistent */
function keepingSection(isPersistent) {
  const section = element("section", { "data-key": "keeping" }, element("h3", {}, "Offline"));
  const obstacle = obstacleToKeeping();
  const status = element("p", { role: "status" }, obstacle ?? summary());
  if (obstacle) {
    section.append(status, button("Keep on this device", "none", { disabled: "" }));
    return section;
  }
  const { progress, problem } = keeping;
  /** @type {Record<string, string>} */
  const amount = progress?.total ? { value: String(progress.done), max: String(progress.total) } : {};
  const parts = [
    status,
    progress && element("progress", { "aria-label": progress.title, ...amount }),
    !progress && problem && element("p", { class: "error", role: "alert" }, problem),
    !progress && hint(notes(isPersistent).filter(Boolean).join(" ")),
    element(
      "div",
      { class: "buttons" },
      button(hasKept() ? "Update now" : "Keep on this device", "keep"),
      wantsKeeping() && button("Stop keeping", "forget"),
    ),
  ];
  section.append(...parts.flatMap((part) => part || []));
  return section;
}

function obstacleToKeeping() {
  if (!isSecureContext) {
    return "Over plain HTTP a browser can keep nothing. Serve the app over HTTPS, with --cert and --key, or --origin.";
  }
  return navigator.serviceWorker ? undefined : "This browser can keep nothing. Is this a private window?";
}

function summary() {
  if (keeping.progress) return `${keeping.progress.title}…`;
  if (keeping.isOfOtherSite) return "This browser keeps other data from this address. Keeping this replaces it.";
  if (!edition) return "Nothing is kept on this device.";
  if (!edition.verdict) return "The text is kept, but not yet all the pictures.";
  const { count, missingCount } = edition.verdict;
  const { singular, plural } = edition.index;
  const amount = `${count} ${count === 1 ? singular : plural}${missingCount > 0 ? `, ${missingCount} missing a picture` : ""}`;
  return edition.album.limit === "browser" ? `The browser’s storage is full: ${amount}` : `Ready offline: ${amount}`;
}

/** @param {boolean} isPersistent */
function notes(isPersistent) {
  const budget = `${BUDGET_BYTES / 1e6} MB`;
  if (!edition?.verdict || keeping.isOfOtherSite) return [`Use the app with no connection. It takes up to ${budget}.`];
  const { index, album, verdict, time } = edition;
  return [
    `${Math.ceil(verdict.bytes / 1e6)} MB of ${budget}, as of ${moment(new Date(time))}.`,
    keeping.isFetchingRest && "The server is fetching more, which will be kept too.",
    index.leftOutCount > 0 && `There is no room for ${index.leftOutCount} more.`,
    album.limit === "budget" && "The budget has no room for the last pictures.",
    keeping.wasEvicted && "The browser had cleared it, so it was kept again.",
    !isPersistent && "The browser may clear it when space is short, which is less likely once the app is installed.",
  ];
}
