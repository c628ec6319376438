// Kept markup, which comes in pieces that are named by their hashes and may hold smaller pieces.

import { marksIn } from "./looks.js";
import { all } from "./patch.js";
import { demand } from "./requests.js";
import { read, write } from "./storage.js";

/** @typedef {string[]} Piece Markup and the names of smaller pieces, in turns. */

/**
 * @typedef {object} Outline What is in a piece, so that keeping again need not read it.
 * @property {string} name
 * @property {number} size
 * @property {string[]} parts
 * @property {string[]} pictures
 * @property {[string, boolean][]} marks
 * @property {string} [row] Its ID, if it is a row of a list.
 */

const PIECES_AT_ONCE = 100;

/** @returns {Promise<Map<string, Outline>>} */
export async function storedOutlines() {
  return new Map((await read("outlines")).map((outline) => [outline.name, outline]));
}

/**
 * Fetches and stores those of these pieces, and of the pieces in them, that `outlines` lacks. It adds theirs to it.
 * @param {string[]} names
 * @param {Map<string, Outline>} outlines
 * @param {(done: number, total: number) => void} [report]
 */
export async function fetchPieces(names, outlines, report) {
  const lacking = [...new Set(names)].filter((name) => !outlines.has(name));
  for (let start = 0; start < lacking.length; start += PIECES_AT_ONCE) {
    report?.(names.length - lacking.length + start, names.length);
    const response = await demand("/_/keep/pieces", lacking.slice(start, start + PIECES_AT_ONCE), 180);
    /** @type {Record<string, Piece>} */
    const pieces = await response.json();
    const fetched = Object.entries(pieces).map(([name, piece]) => outlineOf(name, piece));
    await write((store) => {
      for (const outline of fetched) {
        store("pieces").put(pieces[outline.name], outline.name);
        store("outlines").put(outline, outline.name);
      }
    });
    for (const outline of fetched) outlines.set(outline.name, outline);
  }
  const parts = new Set(names.flatMap((name) => outlines.get(name)?.parts ?? []));
  if (parts.size > 0) await fetchPieces([...parts], outlines);
}

/**
 * A piece and all that are in it, in the order of the page.
 * @param {string} name
 * @param {Map<string, Outline>} outlines
 * @returns {Outline[]}
 */
export function withParts(name, outlines) {
  const outline = outlines.get(name);
  return outline ? [outline, ...outline.parts.flatMap((part) => withParts(part, outlines))] : [];
}

/**
 * The whole markup of a piece. It throws if any of it is gone.
 * @param {string} name
 */
export async function assemble(name) {
  /** @type {Map<string, Piece>} */
  const pieces = new Map();
  for (let names = [name]; names.length > 0; ) {
    /** @type {(Piece | undefined)[]} */
    const found = await read("pieces", names);
    for (const [index, piece] of found.entries()) {
      if (!piece) throw new Error("The browser has cleared this from its storage.");
      pieces.set(names[index] ?? "", piece);
    }
    names = found.flatMap((piece) => partsOf(piece ?? []));
  }
  /** @type {(name: string) => string} */
  const markup = (name) => {
    const textsAndParts = pieces.get(name) ?? [];
    return textsAndParts.map((item, index) => (index % 2 === 0 ? item : markup(item))).join("");
  };
  return markup(name);
}

/** @param {Piece} piece */
function partsOf(piece) {
  return piece.filter((_, index) => index % 2 === 1);
}

/**
 * @param {string} name
 * @param {Piece} piece
 * @returns {Outline}
 */
function outlineOf(name, piece) {
  const markup = piece.filter((_, index) => index % 2 === 0).join("");
  const { content } = Object.assign(document.createElement("template"), { innerHTML: markup });
  const paths = all("img, video", content).map((media) => media.getAttribute("poster") ?? media.getAttribute("src"));
  return {
    name,
    size: new Blob(piece).size,
    parts: partsOf(piece),
    pictures: [...new Set(paths.flatMap((path) => (path?.startsWith("/_/picture/") ? [path] : [])))],
    marks: [...marksIn(content)],
    row: all("li[data-row]", content)[0]?.dataset.key,
  };
}
