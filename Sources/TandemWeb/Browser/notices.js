// Short notices at the foot of the page.

import { all } from "./patch.js";

/**
 * Shows a notice for a while, and for as long as the user is at it.
 * @param {string} text
 * @param {{title: string, run: () => void, entry?: number}} [action] With an entry, the button goes when that closes.
 */
export function toast(text, action) {
  const element = document.createElement("p");
  element.className = "toast";
  element.append(text);
  if (action) {
    const button = element.appendChild(document.createElement("button"));
    button.append(action.title);
    if (action.entry !== undefined) button.dataset.for = String(action.entry);
    button.onclick = action.run;
  }
  element.onclick = () => element.remove();
  const earlier = all("#notices .toast:not([id])");
  for (const old of earlier) if (old.textContent === element.textContent || earlier.at(-3) === old) old.remove();
  document.getElementById("notices")?.append(element);
  const expire = () => (element.matches(":hover, :focus-within") ? setTimeout(expire, 1000) : element.remove());
  setTimeout(expire, (action ? 10_000 : 4000) + 40 * text.length);
}
