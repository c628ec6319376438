// Files on their way between the user and the app.

import { pathInTab } from "./connection.js";
import { entryOf, fill, valuesOf } from "./controls.js";
import { toast } from "./notices.js";

const FILE_LIMIT_MB = 5;
const UPLOAD_LIMIT_GB = 4;
const PIECE_BYTES = 4 << 20;

document.addEventListener("click", ({ target }) => {
  const element = target instanceof Element && target.closest("[data-download]");
  if (!(element instanceof HTMLElement) || element.ariaDisabled) return;
  const { download = "", text, source } = element.dataset;
  if (source !== undefined) return save(transferPath(element, source), download);
  const address = URL.createObjectURL(new Blob([text ?? ""], { type: "application/octet-stream" }));
  save(address, download);
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const file = target.files?.[0];
  if (!file) return;
  target.value = "";
  if (target.dataset.file !== undefined) sendAsValue(file, target, target.dataset.file);
  else if (target.dataset.upload !== undefined) upload(file, target, target.dataset.upload);
});

/**
 * @param {File} file
 * @param {HTMLInputElement} input
 * @param {string} control
 */
function sendAsValue(file, input, control) {
  if (file.size > FILE_LIMIT_MB << 20) return toast(`${file.name} is too large: the limit is ${FILE_LIMIT_MB} MB.`);
  const reader = new FileReader();
  // No field can have the empty name.
  reader.onload = () =>
    fill(input, control, { ...valuesOf(input.form), "": String(reader.result).split("base64,")[1] ?? "" });
  reader.onerror = () => toast(`${file.name} could not be read.`);
  reader.readAsDataURL(file);
}

/**
 * Sends a file in pieces, each within the server's limit for a request, and then says that it has arrived.
 * @param {File} file
 * @param {HTMLInputElement} input
 * @param {string} control
 */
async function upload(file, input, control) {
  if (file.size > UPLOAD_LIMIT_GB * 2 ** 30) {
    return toast(`${file.name} is too large: the limit is ${UPLOAD_LIMIT_GB} GB.`);
  }
  if (file.size > PIECE_BYTES) toast(`Sending ${file.name}…`);
  const path = transferPath(input, control);
  for (let offset = 0; offset === 0 || offset < file.size; offset += PIECE_BYTES) {
    const body = file.slice(offset, offset + PIECE_BYTES);
    const response = await fetch(`${path}&offset=${offset}`, { method: "POST", body }).catch(() => undefined);
    if (!response?.ok) return toast((await response?.text()) ?? `${file.name} did not reach the app. Try it again.`);
  }
  fill(input, control, {});
}

/**
 * @param {Element} element
 * @param {string} control
 */
function transferPath(element, control) {
  return `${pathInTab("/_/file")}&entry=${entryOf(element)}&control=${encodeURIComponent(control)}`;
}

/**
 * @param {string} address
 * @param {string} name
 */
function save(address, name) {
  const link = document.createElement("a");
  link.href = address;
  link.download = name;
  link.click();
}
