// What an installed app needs beside its manifest: an icon for iOS, and somewhere for links that are shared offline.

import { toast } from "./notices.js";

const ICON_PIXELS = 180;

// Only iOS has this property, and it takes no SVG for its home screen.
if ("standalone" in navigator) addTouchIcon();

/**
 * Holds a link that was shared to the app while the server was out of reach.
 * @param {string} link
 */
export function noteSharedLink(link) {
  saveSharedLinks([...new Set([...sharedLinks(), link])]);
  toast("That link will be offered when the server is back.");
}

/**
 * Offers the oldest of those links. It is offered on each connection until it is opened.
 * @param {(link: string) => void} open
 */
export function offerSharedLink(open) {
  const [link, ...rest] = sharedLinks();
  if (!link) return;
  const run = () => {
    saveSharedLinks(rest);
    open(link);
    offerSharedLink(open);
  };
  const text = rest.length === 0 ? "A link was shared offline." : `${rest.length + 1} links were shared offline.`;
  toast(text, { title: "Open", run });
}

/** @returns {string[]} */
function sharedLinks() {
  return JSON.parse(localStorage.getItem("shared") ?? "[]");
}

/** @param {string[]} links */
function saveSharedLinks(links) {
  localStorage.setItem("shared", JSON.stringify(links));
}

function addTouchIcon() {
  const image = new Image();
  image.onload = () => {
    const canvas = Object.assign(document.createElement("canvas"), { width: ICON_PIXELS, height: ICON_PIXELS });
    canvas.getContext("2d")?.drawImage(image, 0, 0, ICON_PIXELS, ICON_PIXELS);
    const link = Object.assign(document.createElement("link"), { rel: "apple-touch-icon", href: canvas.toDataURL() });
    document.head.append(link);
  };
  image.src = new URL("maskable.svg", import.meta.url).href;
}
