// Turns what the user does to the attributes that `Page` writes into actions.

import { act } from "./connection.js";
import { all } from "./patch.js";

const FILE_LIMIT_MB = 5;

/** @type {WeakSet<Element>} */
const saved = new WeakSet();

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.matches(".backdrop")) return all(".pane[data-from-end='0'] [data-close]", target)[0]?.click();
  const element = target.closest("[data-intent], [data-close], [data-tab], [data-open] .row");
  if (!(element instanceof HTMLElement)) return;
  const { intent, close, tab } = element.dataset;
  if (intent !== undefined) act({ send: { entry: entryOf(element), intent } });
  else if (close !== undefined) act({ close: { entry: entryOf(element) } });
  else if (tab !== undefined) act({ selectTab: { index: Number(tab) } });
  else fill(element, "open", { value: element.parentElement?.dataset.key ?? "" });
});

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLElement && "value" in target) || target.dataset.input === undefined) return;
  const isCheckbox = target instanceof HTMLInputElement && target.type === "checkbox";
  fill(target, target.dataset.input, { value: String(isCheckbox ? target.checked : target.value) });
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.dataset.submit === undefined) return;
  const values = [...new FormData(form, event.submitter)].map(([name, value]) => [name, String(value)]);
  fill(form, form.dataset.submit, Object.fromEntries(values));
  for (const field of form.querySelectorAll("input")) {
    if (field.type === "password" || "clears" in field.dataset) field.value = "";
  }
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const [name, file] = [target.dataset.file, target.files?.[0]];
  if (name === undefined || !file) return;
  target.value = "";
  if (file.size > FILE_LIMIT_MB << 20) return toast(`${file.name} is too large: the limit is ${FILE_LIMIT_MB} MB.`);
  const reader = new FileReader();
  reader.onload = () => fill(target, name, { value: String(reader.result).split("base64,")[1] ?? "" });
  reader.onerror = () => toast(`${file.name} could not be read.`);
  reader.readAsDataURL(file);
});

/**
 * Gives values to the named control of the entry that holds `element`.
 * @param {Element} element
 * @param {string} control
 * @param {Record<string, string>} values
 */
export function fill(element, control, values) {
  act({ fill: { entry: entryOf(element), control, values } }, { isQuiet: control === "list" });
}

/** @param {Element} element */
export function entryOf(element) {
  return Number(element.closest("[data-entry]")?.getAttribute("data-entry"));
}

/** Saves each file that a view has newly offered. */
export function saveDownloads() {
  for (const offer of all("[data-download]").filter((offer) => !saved.has(offer))) {
    saved.add(offer);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([offer.dataset.text ?? ""], { type: "application/octet-stream" }));
    link.download = offer.dataset.download ?? "";
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    offer.click();
  }
}

/**
 * Shows a notice for a while, and for as long as the user is at it.
 * @param {string} text
 * @param {{title: string, run: () => void}} [action]
 */
export function toast(text, action) {
  const element = document.createElement("p");
  element.className = "toast";
  element.append(text);
  if (action) {
    const button = element.appendChild(document.createElement("button"));
    button.append(action.title);
    button.onclick = action.run;
  }
  element.onclick = () => element.remove();
  const earlier = all("#notices .toast:not([id])");
  for (const old of earlier) if (old.textContent === element.textContent || earlier.at(-3) === old) old.remove();
  document.getElementById("notices")?.append(element);
  const expire = () => (element.matches(":hover, :focus-within") ? setTimeout(expire, 1000) : element.remove());
  setTimeout(expire, (action ? 10_000 : 4000) + 40 * text.length);
}
