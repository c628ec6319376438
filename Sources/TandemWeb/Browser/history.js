// Mirrors the coordinator's stack in the browser's history, one item an entry, so that the two have the same Back.

import { act } from "./connection.js";
import { openLink } from "./offline.js";
import { currentLink } from "./requests.js";

/** @type {string[]} */
let links = [];
let isRewinding = false;

addEventListener("popstate", () => {
  const link = currentLink();
  const options = { offline: () => openLink(link) };
  if (isRewinding) {
    isRewinding = false;
    mirror(links);
  } else if (depth() < links.length - 1) {
    act({ back: { depth: depth() } }, options);
  } else {
    act({ open: { link } }, options);
  }
});

/** The deep link to each screen that is shown. */
export function shownLinks() {
  return links;
}

/** @param {string[]} stack The deep link to each entry. */
export function mirror(stack) {
  links = stack;
  if (isRewinding || links.length === 0) return;
  const current = depth();
  if (current >= links.length) {
    isRewinding = true;
    history.go(links.length - 1 - current);
    return;
  }
  if (location.pathname + location.search !== links[current]) {
    history.replaceState({ depth: current }, "", links[current]);
  }
  for (let next = current + 1; next < links.length; next++) history.pushState({ depth: next }, "", links[next]);
}

/** @returns {number} */
function depth() {
  return history.state?.depth ?? 0;
}
