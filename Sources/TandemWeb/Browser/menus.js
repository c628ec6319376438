// The menus of bars and of rows.

import { fill } from "./controls.js";
import { all } from "./patch.js";

const MARGIN = 8;

const rowMenu = /** @type {HTMLElement} */ (document.getElementById("row-menu"));

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  const opener = event.target.closest("[popovertarget]");
  const menu = document.getElementById(opener?.getAttribute("popovertarget") ?? "");
  if (opener && menu?.matches(".menu:not(:popover-open)")) {
    event.preventDefault();
    const { right, bottom } = opener.getBoundingClientRect();
    show(menu, (width) => right - width, bottom);
  } else {
    close(event.target.closest(".menu > :is(button, a)"));
  }
});

document.addEventListener("submit", ({ target }) => close(target));

document.addEventListener("contextmenu", (event) => {
  const row = event.target instanceof Element && event.target.closest("[data-row]");
  if (!(row instanceof HTMLElement) || itemsFor(row).length === 0) return;
  event.preventDefault();
  // A menu that opens under a button that is still down would be closed by its release.
  const open = () => showRowMenu(row, event.clientX, event.clientY);
  if (event.buttons === 0) open();
  else document.addEventListener("pointerup", () => setTimeout(open), { once: true });
});

/**
 * @param {HTMLElement} row
 * @param {number} x
 * @param {number} y
 */
export function showRowMenu(row, x, y) {
  const items = itemsFor(row);
  if (items.length === 0 || rowMenu.matches(":popover-open")) return;
  const buttons = items.map(({ title, run }) => {
    const button = document.createElement("button");
    button.append(title);
    button.onclick = run;
    return button;
  });
  rowMenu.replaceChildren(...buttons);
  show(rowMenu, () => x, y);
  row.style.setProperty("--menu", "1");
  rowMenu.addEventListener("beforetoggle", () => row.style.removeProperty("--menu"), { once: true });
}

/**
 * The row's own labelled buttons, and then what its view offers for every row.
 * @param {HTMLElement} row
 */
export function itemsFor(row) {
  const own = all("button[aria-label]", row).map((button) => ({
    title: button.ariaLabel ?? "",
    run: () => button.click(),
  }));
  const pane = row.closest(".pane") ?? row;
  const shared = all("[data-row-item]", pane).map(({ dataset: { rowItem = "" } }) => ({
    title: rowItem,
    run: () => fill(pane, rowItem, { value: row.dataset.key ?? "" }),
  }));
  return [...own, ...shared];
}

/**
 * Opens a menu as near to a point as fits. On a phone, the style sheet puts it at the bottom.
 * @param {HTMLElement} menu
 * @param {(width: number) => number} left
 * @param {number} top
 */
function show(menu, left, top) {
  menu.showPopover();
  const { offsetWidth: width, offsetHeight: height } = menu;
  menu.style.setProperty("--left", `${Math.max(MARGIN, Math.min(left(width), innerWidth - width - MARGIN))}px`);
  menu.style.setProperty("--top", `${Math.max(MARGIN, Math.min(top, innerHeight - height - MARGIN))}px`);
  all("button, a", menu)[0]?.focus();
}

/** @param {EventTarget | null} item */
function close(item) {
  const menu = item instanceof Element && item.closest(".menu:popover-open");
  if (menu instanceof HTMLElement) menu.hidePopover();
}
