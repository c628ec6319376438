// The keyboard: the shortcuts that views declare, j and k in lists, Escape for back, and ? for help.

import { rowsInView, rowsOf } from "./lists.js";
import { all } from "./patch.js";

const help = /** @type {HTMLDialogElement} */ (document.getElementById("help"));

help.addEventListener("click", () => help.close());

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (document.querySelector("dialog[open], :popover-open")) return;
  const field = event.target instanceof HTMLElement && event.target.matches("input, select, textarea") && event.target;
  if (event.key === "Escape") {
    if (field && !field.closest(".backdrop")) field.blur();
    else all("[data-close]", all(".pane").at(-1))[0]?.click();
  } else if (!field && press(event.key)) {
    event.preventDefault();
  }
});

/**
 * Returns whether the key meant anything.
 * @param {string} key
 */
function press(key) {
  const target = shortcuts().get(key);
  if (target instanceof HTMLInputElement && target.checkVisibility({ visibilityProperty: true })) target.select();
  else if (target) target.click();
  else if (key === "j" || key === "k") step(key === "j" ? 1 : -1);
  else if (key === "?") showHelp();
  else return false;
  return true;
}

/** @param {string} selector */
function usable(selector) {
  return all(selector).filter((element) => !element.closest("[inert]"));
}

function shortcuts() {
  return new Map(usable("[aria-keyshortcuts]").map((element) => [element.getAttribute("aria-keyshortcuts"), element]));
}

/**
 * Opens the next or previous row of the last list.
 * @param {1 | -1} direction
 */
function step(direction) {
  const list = usable("[data-open]").at(-1);
  if (!list) return;
  const rows = rowsOf(list);
  const current = rows.findIndex((row) => row.querySelector("[aria-current]"));
  const next = current < 0 ? rowsInView(list)[0] : rows[current + direction];
  if (!next) return;
  // Marked here as well as by the next update, so that keys pressed in quick succession each move on.
  rows[current]?.firstElementChild?.removeAttribute("aria-current");
  next.firstElementChild?.setAttribute("aria-current", "true");
  next.scrollIntoView({ block: "nearest" });
  all(".row", next)[0]?.click();
}

function showHelp() {
  const keys = new Map([
    ["j", "Next in the list"],
    ["k", "Previous in the list"],
  ]);
  if (usable("[data-open]").length === 0) keys.clear();
  for (const [key, element] of shortcuts()) keys.set(key ?? "", element.dataset.help ?? "");
  keys.set("Esc", "Go back").set("?", "Show these shortcuts");
  const terms = [...keys].flatMap(([key, summary]) => [
    Object.assign(document.createElement("dt"), { textContent: key }),
    Object.assign(document.createElement("dd"), { textContent: summary }),
  ]);
  help.querySelector("dl")?.replaceChildren(...terms);
  help.showModal();
}
