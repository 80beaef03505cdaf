// The player's own cards: where each lies, and which are selected.

import { card, LEAST_HEIGHT } from "./cards.js";
import { all, byId } from "./dom.js";

const FINGER = 36; // pixels: the least that shows of a card's width
const CORNER = 28; // and of its height, for the rank and the suit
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
export const unselectAll = () => handCards().filter(isSelected).forEach(toggle);

/** An unchanged hand keeps its elements, and one that has lost no card keeps its selection. */
export function drawHand(cards, { isSelectable, style }) {
  const wanted = JSON.stringify([cards, isSelectable, style]);
  if (wanted !== drawn) {
    drawn = wanted;
    const focused = handCards().indexOf(document.activeElement);
    const nodes = cards.map(({ card: text, ...marks }) => card(text, { tag: "button", ...marks }));
    if (isSelectable) {
      const held = handCards().map((node) => node.dataset.card);
      const hasLostNone = among(nodes, held).length === held.length;
      const selected = hasLostNone ? among(nodes, selectedCards()) : [];
      for (const node of nodes) node.setAttribute("aria-pressed", selected.includes(node));
    }
    hand.replaceChildren(...nodes);
    if (focused >= 0) nodes[Math.min(focused, nodes.length - 1)]?.focus();
  }
  spread();
}

/** The nodes that show these cards: one for each copy that is named. */
function among(nodes, cards) {
  const left = [...cards];
  return nodes.filter((node) => {
    const index = left.indexOf(node.dataset.card);
    if (index >= 0) left.splice(index, 1);
    return index >= 0;
  });
}

/** Take a card out at once, ahead of the next drawing. */
export function hideCard(node) {
  node.style.opacity = 0;
  drawn = "";
}

/** Light these cards and no others. Where cards are selected, select them too. */
export function lightCards(cards) {
  const lit = among(handCards(), cards);
  for (const node of handCards()) {
    const isLit = lit.includes(node);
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

  const mostRows = Math.floor(room.height / CORNER);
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
    height = Math.max(height, LEAST_HEIGHT); // the last row may then run off the table's edge
    width = height * shape;
    step = Math.min(width + GAP, (room.width - width) / Math.max(perRow - 1, 1));
  } while (step < Math.min(FINGER, width) && rows < mostRows);

  hand.style.setProperty("--height", `${height}px`);
  const drop = Math.min(height / 2, room.height / rows); // from one row to the next
  const top = HEADROOM + Math.max(room.height - height - drop * (rows - 1), 0);
  const left = (room.width - width - step * (perRow - 1)) / 2;
  nodes.forEach((node, index) => {
    node.style.left = `${left + step * (index % perRow)}px`;
    node.style.top = `${top + drop * Math.floor(index / perRow)}px`;
  });
}
