// Cards in flight. The table is always drawn as it now is, and copies of the cards fly over it.

import { card } from "./cards.js";
import { all, element } from "./dom.js";

const DURATION = 380;
const STAGGER = 45;
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The element that a flight leaves or reaches: the card itself, or else its place. */
function find(place, text, taken) {
  const area = document.querySelector(`[data-place="${place}"]`);
  if (!area) return null;
  const copies = all(`[data-card="${text}"]`, area).filter((node) => !taken.has(node));
  const own =
    copies.find((node) => node.matches("[aria-pressed=true], [data-new]")) ?? copies.at(-1);
  if (own) taken.add(own);
  return own ?? all(".card", area).at(-1) ?? area;
}

/** Redraw the table by calling `redraw`, and fly each card from where it was to where it is. */
export function withFlights(flights, redraw) {
  if (prefersStillness.matches) return redraw();

  const left = new Set();
  const starts = flights.map((it) => find(it.from, it.card, left)?.getBoundingClientRect());
  redraw();

  const reached = new Set();
  flights.forEach((flight, index) => {
    const end = find(flight.to, flight.card, reached);
    if (!starts[index] || !end) return;
    const delay = STAGGER * Math.min(index, 10);
    fly(flight.card, starts[index], end.getBoundingClientRect(), delay);
    if (reached.has(end)) end.animate({ opacity: [0, 0] }, delay + DURATION); // until it lands
  });
}

function fly(text, start, end, delay) {
  const flier = element("div", { class: "flier", "aria-hidden": "true" }, card(text));
  flier.firstChild.removeAttribute("data-card");
  document.body.append(flier);
  const at = (box) => ({
    translate: `${box.left + box.width / 2}px ${box.top + box.height / 2}px`,
    scale: Math.min(box.height / flier.firstChild.offsetHeight, 1.4),
  });
  const timing = { duration: DURATION, delay, easing: "ease-in-out", fill: "both" };
  const remove = () => flier.remove();
  flier.animate([at(start), at(end)], timing).finished.then(remove, remove);
}
