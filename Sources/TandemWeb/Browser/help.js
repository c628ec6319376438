// The list of keys that ? shows.

import { all } from "./patch.js";

const help = /** @type {HTMLDialogElement} */ (document.getElementById("help"));

help.addEventListener("click", () => help.close());

/** @param {string} selector */
export function usable(selector) {
  return all(selector).filter((element) => !element.closest("[inert]"));
}

/** The element that each key clicks. Of two that offer one key, the later has it. */
export function shortcuts() {
  return new Map(usable("[aria-keyshortcuts]").map((element) => [element.getAttribute("aria-keyshortcuts"), element]));
}

export function showHelp() {
  /** @type {Map<string, string>} */
  const keys = new Map();
  if (usable("[data-space]").length > 0) keys.set("Space", "Read on, and then go to the next");
  if (usable("[data-open]").length > 0) keys.set("j", "Next in the list").set("k", "Previous in the list");
  const offered = [...shortcuts()];
  // The keys of what is being read come first.
  for (const pane of all(".pane").reverse()) {
    for (const [key, element] of offered) if (pane.contains(element)) keys.set(key ?? "", element.dataset.help ?? "");
  }
  keys.set("Esc", "Go back").set("?", "Show these shortcuts");
  const lines = [...keys].flatMap(([key, summary]) => [
    Object.assign(document.createElement("dt"), { textContent: key }),
    Object.assign(document.createElement("dd"), { textContent: summary }),
  ]);
  help.querySelector("dl")?.replaceChildren(...lines);
  help.showModal();
}
