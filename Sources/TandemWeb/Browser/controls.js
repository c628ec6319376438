// Turns what the user does to the attributes that `Page` writes into actions.

import { act } from "./connection.js";
import { toast } from "./notices.js";
import { stepFor } from "./offline.js";
import { all } from "./patch.js";

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.matches(".backdrop")) return all(".pane[data-from-end='0'] [data-close]", target)[0]?.click();
  const element = target.closest("[data-intent], [data-close], [data-tab], [data-copy], [data-open] .row");
  if (!(element instanceof HTMLElement)) return;
  const { intent, close, tab, copy, share } = element.dataset;
  const options = { offline: stepFor(element) };
  if (intent !== undefined) act({ send: { entry: entryOf(element), intent } }, options);
  else if (close !== undefined) act({ close: { entry: entryOf(element) } }, options);
  else if (tab !== undefined) act({ selectTab: { index: Number(tab) } }, options);
  else if (copy !== undefined) handOver(copy, share !== undefined);
  else openRow(element, options);
});

for (const type of ["input", "change"]) {
  document.addEventListener(type, ({ target }) => {
    if (!(target instanceof HTMLElement && "value" in target) || target.dataset.input === undefined) return;
    const isCheckbox = target instanceof HTMLInputElement && target.type === "checkbox";
    // Text counts at each keystroke, and a choice once it is made.
    if (type !== (isCheckbox || target instanceof HTMLSelectElement ? "change" : "input")) return;
    fill(target, target.dataset.input, { value: String(isCheckbox ? target.checked : target.value) });
  });
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form instanceof HTMLFormElement && form.getAttribute("method") === "dialog") return;
  event.preventDefault();
  if (!(form instanceof HTMLFormElement) || form.dataset.submit === undefined) return;
  fill(form, form.dataset.submit, valuesOf(form));
  for (const field of all("[type=password], [data-clears]", form)) if ("value" in field) field.value = "";
});

/**
 * Shares or copies a text. Over plain HTTP a browser allows neither, and the text is shown to be copied by hand.
 * @param {string} text
 * @param {boolean} isForSharing
 */
async function handOver(text, isForSharing) {
  try {
    if (isForSharing && "share" in navigator) return await navigator.share({ url: text });
    await navigator.clipboard.writeText(text);
    toast("Copied.");
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) toast(text);
  }
}

/**
 * @param {HTMLElement} row
 * @param {import("./connection.js").ActionOptions} options
 */
function openRow(row, options) {
  const control = row.closest("[data-open]")?.getAttribute("data-open") ?? "";
  fill(row, control, { value: row.parentElement?.dataset.key ?? "" }, options);
}

/**
 * Gives values to the named control of the entry that holds `element`.
 * @param {Element} element
 * @param {string} control
 * @param {Record<string, string>} values
 * @param {import("./connection.js").ActionOptions} [options]
 */
export function fill(element, control, values, options) {
  act({ fill: { entry: entryOf(element), control, values } }, options);
}

/** @param {Element} element */
export function entryOf(element) {
  return Number(element.closest("[data-entry]")?.getAttribute("data-entry"));
}

/**
 * @param {HTMLFormElement | null} form
 * @returns {Record<string, string>}
 */
export function valuesOf(form) {
  return Object.fromEntries([...new FormData(form ?? undefined)].map(([name, value]) => [name, String(value)]));
}
