// Cards as elements. Their pictures and their names are the library's.

import { element, svgImage } from "./dom.js";

// In pixels. On a smaller card, the rank and the suit in the corner cannot be read.
export const LEAST_HEIGHT = 68;

let faces = {};

/** Use these faces from now on. Each has a `picture` in SVG, and a `name`. */
export async function setFaces(newFaces, pack) {
  const loaded = {};
  for (const [card, { picture, name }] of Object.entries(newFaces)) {
    loaded[card] = svgImage(picture, name);
  }
  // So that no card is blank while it flies.
  await Promise.allSettled(Object.values(loaded).map((image) => image.decode()));
  faces = loaded;
  document.body.dataset.pack = pack;
}

/** A card face up, from its text such as "Qh"; or face down, from null. */
export function card(text, { tag = "span", isNew = false, isWild = false } = {}) {
  if (text === null) return element("span", { class: "card back" });
  const attributes = { class: "card", "data-card": text, "data-new": isNew, "data-wild": isWild };
  return element(tag, attributes, faces[text].cloneNode());
}

export const backs = (count) => Array.from({ length: count }, () => card(null));

/** A pile face down, of a few layers at most; or the place where it would be. */
export function heap(layers, top = null) {
  if (layers === 0) return element("span", { class: "heap" }, emptyPlace());
  return element("span", { class: "heap" }, backs(Math.min(layers, 5) - 1), card(top));
}

export const emptyPlace = () => element("span", { class: "card empty" });

export const overflows = (box) =>
  box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;

/**
 * Make the cards in `box` as large as it allows. Where whole cards would be too small to read, only
 * their corners are shown. Those never get too small either, so the box may still overflow.
 */
export function fitCards(box, tallest) {
  const fits = (height) => {
    box.style.setProperty("--height", `${height}px`);
    return !overflows(box);
  };
  if (fits(tallest)) return;
  box.classList.toggle("corners", !fits(LEAST_HEIGHT));

  // Each try lays the page out, so halve the range each time.
  let [low, high] = [LEAST_HEIGHT, tallest];
  while (high - low > 4) {
    const middle = Math.round((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle;
  }
  fits(low);
}
