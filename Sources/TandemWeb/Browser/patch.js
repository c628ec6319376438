// Changes the page into new markup while keeping its elements, and so their focus, scroll position and typed text.

/** @type {WeakMap<Node, Element[]>} The elements of the page that a node of new markup stands for, unchanged. */
export const standIns = new WeakMap();

/**
 * Makes the children of `parent` match those of `model`, whose nodes it may take.
 * @param {Element} parent
 * @param {Element | DocumentFragment} model
 * @param {boolean} isSettled Whether the model reflects all that the user has typed and chosen.
 */
export function patch(parent, model, isSettled) {
  const wantedNodes = [...model.childNodes].flatMap((node) => standIns.get(node) ?? [node]);
  const kept = new Set([...model.childNodes].flatMap((node) => /** @type {ChildNode[]} */ (standIns.get(node) ?? [])));
  /** @type {Map<string, ChildNode[]>} */
  const unused = new Map();
  for (const node of [...parent.childNodes].reverse()) {
    if (kept.has(node)) continue;
    const alike = unused.get(identity(node));
    if (alike) alike.push(node);
    else unused.set(identity(node), [node]);
  }
  const pairs = wantedNodes.map((wanted) => ({
    wanted,
    node: kept.has(wanted) ? wanted : unused.get(identity(wanted))?.pop(),
  }));
  // Removing first means that no kept node has to move, which would cost it its focus.
  for (const nodes of unused.values()) for (const node of nodes) node.remove();
  let next = parent.firstChild;
  for (const { wanted, node } of pairs) {
    if (node && node === next) next = node.nextSibling;
    else parent.insertBefore(node ?? wanted, next);
    if (node === wanted) continue;
    if (node instanceof Element && wanted instanceof Element) patchElement(node, wanted, isSettled);
    else if (node && node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
  }
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const keys = ["data-part", "data-key", "name", "src"].map((name) => node.getAttribute(name));
  return `${node.nodeName} ${keys.find((key) => key !== null) ?? node.classList[0] ?? ""}`;
}

/**
 * @param {Element} element
 * @param {Element} model
 * @param {boolean} isSettled
 */
export function patchElement(element, model, isSettled) {
  // An image is its address, and its other attributes say how its loading went.
  if (element instanceof HTMLImageElement) return;
  const oldText = isTextField(element) ? element.defaultValue : undefined;
  // What is unfolded or open stays so, unless it follows the State.
  const canOpen = element instanceof HTMLDetailsElement || element instanceof HTMLDialogElement;
  if (canOpen && !model.hasAttribute("data-follows")) model.toggleAttribute("open", element.open);
  for (const name of element.getAttributeNames()) {
    // Only these scripts set styles.
    if (name !== "style" && !model.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  if (model.hasAttribute("data-unchanged")) return;
  patch(element, model, isSettled);
  if (!isSettled) return;
  const isLive = element.hasAttribute("data-input");
  if (isTextField(element) && oldText !== element.defaultValue) showDefault(element);
  if (element instanceof HTMLInputElement && isLive) {
    element.checked = element.defaultChecked;
  } else if (element instanceof HTMLSelectElement && isLive) {
    for (const option of element.options) if (option.defaultSelected && !option.selected) option.selected = true;
  }
}

/** Makes each field that a `FormField` draws show the State's text, also where that is as it was before the typing. */
export function followState() {
  for (const field of all("[data-follows]")) if (isTextField(field)) showDefault(field);
}

/** @param {Element} element */
function isTextField(element) {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
function showDefault(field) {
  if (field.value !== field.defaultValue) field.value = field.defaultValue;
}

/**
 * The HTML elements that match `selector`.
 * @param {string} selector
 * @param {ParentNode} root
 */
export function all(selector, root = document) {
  return [...root.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
}
