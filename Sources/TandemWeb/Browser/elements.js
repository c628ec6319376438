// Builds the few parts of the page that the scripts draw by themselves. Text stays text.

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string | false | undefined)} children
 */
export function element(tag, attributes, ...children) {
  const isDrawing = ["svg", "path"].includes(tag);
  const built = isDrawing ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) built.setAttribute(name, value);
  built.append(...children.flatMap((child) => child || []));
  return built;
}

/** @param {string | false | undefined} text */
export function hint(text) {
  return text ? element("p", { class: "hint" }, text) : undefined;
}

/**
 * A button whose `data-does` says what it does.
 * @param {string} title
 * @param {string} does
 * @param {Record<string, string>} attributes
 */
export function button(title, does, attributes = {}) {
  return element(
    "button",
    { type: "button", class: "button", "data-key": does, "data-does": does, ...attributes },
    title,
  );
}
