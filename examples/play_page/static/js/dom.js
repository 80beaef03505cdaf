// Small helpers for building the page. Text is only ever added as text, never as markup.

export const byId = (id) => document.getElementById(id);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A new element. An attribute or a child that is null, undefined or false is left out. */
export function element(tag, attributes = {}, ...children) {
  const isGiven = (value) => value !== null && value !== undefined && value !== false;
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (isGiven(value)) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter(isGiven));
  return node;
}

/** An image of one of the library's pictures. */
export function svgImage(svg, alt) {
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return element("img", { src, alt, draggable: "false" });
}
