// Shows a screen's confirmation or alert, and reports the answer.

import { act } from "./connection.js";
import { entryOf } from "./controls.js";

// The event does not bubble. It also follows Escape, which cancels.
document.addEventListener("close", reportAnswer, true);

/** Opens the dialog that the page holds, if there is one. */
export function showDialog() {
  const dialog = document.querySelector("dialog[data-dialog]:not([open])");
  if (!(dialog instanceof HTMLDialogElement)) return;
  dialog.returnValue = "";
  dialog.showModal();
}

/** @param {Event} event */
function reportAnswer({ target }) {
  if (!(target instanceof HTMLDialogElement) || target.dataset.dialog === undefined) return;
  const isConfirmed = target.returnValue === "confirm";
  act({ answer: { entry: entryOf(target), dialog: Number(target.dataset.dialog), isConfirmed } });
}
