// The player's own cards: where each lies, and which are selected.

import { card } from "./cards.js";
import { all, byId } from "./dom.js";

const FINGER = 36; // pixels: the least that shows of a card's width
const GAP = 6;
const HEADROOM = 12; // for a selected card to rise into

const hand = byId("hand");
let drawn = "";

export const handCards = () => all(".card", hand);
const isSelected = (node) => node.getAttribute("aria-pressed") === "true";
export const selectedCards = () =>
  handCards()
    .filter(isSelected)
    .map((node) => node.dataset.card);
export const toggle = (node) => node.setAttribute("aria-pressed", !isSelected(node));

/** An unchanged hand keeps its elements, so the player can go on selecting while the bots move. */
export function drawHand(cards, { isSelectable, style }) {
  const wanted = JSON.stringify([cards, isSelectable, style]);
  if (wanted !== drawn) {
    drawn = wanted;
    const focused = handCards().indexOf(document.activeElement);
    const nodes = cards.map(({ card: text, isNew }) => card(text, { tag: "button", isNew }));
    if (isSelectable) nodes.forEach((node) => node.setAttribute("aria-pressed", false));
    hand.replaceChildren(...nodes);
    if (focused >= 0) nodes[Math.min(focused, nodes.length - 1)]?.focus();
  }
  spread();
}

/** Take a card out at once, ahead of the next drawing. */
export function hideCard(node) {
  node.style.opacity = 0;
  drawn = "";
}

/** Light these cards and no others. Where cards are selected, select them too. */
export function lightCards(cards) {
  const left = [...cards];
  for (const node of handCards()) {
    const index = left.indexOf(node.dataset.card);
    const isLit = index >= 0;
    if (isLit) left.splice(index, 1);
    node.classList.toggle("hinted", isLit);
    if (node.hasAttribute("aria-pressed")) node.setAttribute("aria-pressed", isLit);
  }
}

/** Lay the cards in as few rows as leave each wide enough for a finger. */
function spread() {
  const nodes = handCards();
  if (nodes.length === 0) return;
  const room = { width: hand.clientWidth, height: hand.clientHeight - HEADROOM };
  const shape = Number(getComputedStyle(hand).getPropertyValue("--shape"));

  let rows = 0,
    perRow,
    height,
    width,
    step;
  do {
    rows += 1;
    perRow = Math.ceil(nodes.length / rows);
    height = (room.height * 2) / (rows + 1); // each row covers half of the one before
    // Cards shrink a little before they overlap.
    height = Math.min(height, Math.max(room.width / perRow / shape, 0.72 * room.height));
    width = height * shape;
    step = Math.min(width + GAP, (room.width - width) / Math.max(perRow - 1, 1));
  } while (step < Math.min(FINGER, width) && perRow > 1);

  hand.style.setProperty("--height", `${height}px`);
  const top = HEADROOM + room.height - (height * (rows + 1)) / 2;
  const left = (room.width - width - step * (perRow - 1)) / 2;
  nodes.forEach((node, index) => {
    node.style.left = `${left + step * (index % perRow)}px`;
    node.style.top = `${top + (height / 2) * Math.floor(index / perRow)}px`;
  });
}
