// Shows a screen's confirmation or alert, and reports the answer.

import { act } from "./connection.js";
import { entryOf } from "./controls.js";

// `close` comes a frame late, by when the user may have gone back. `cancel` is Escape, and does not bubble.
for (const type of ["submit", "cancel"]) document.addEventListener(type, reportAnswer, true);

/** Opens the dialog that the page holds, if there is one. */
export function showDialog() {
  const dialog = document.querySelector("dialog[data-dialog]:not([open])");
  if (dialog instanceof HTMLDialogElement) dialog.showModal();
}

/** @param {Event} event */
function reportAnswer(event) {
  const dialog = event.target instanceof HTMLElement && event.target.closest("dialog[data-dialog]");
  if (!(dialog instanceof HTMLDialogElement)) return;
  const button = event instanceof SubmitEvent ? event.submitter : null;
  const isConfirmed = button?.getAttribute("value") === "confirm";
  act({ answer: { entry: entryOf(dialog), dialog: Number(dialog.dataset.dialog), isConfirmed } });
}
