// The table of Burraco. What can be tapped has a `data-target`: the backend makes it a move.

import { card, emptyPlace, fitCards, heap, overflows } from "./cards.js";
import { all, element } from "./dom.js";
import { OWN_SEAT, seat } from "./seats.js";
import { word } from "./words.js";

const TALLEST_CARD = 96;
const CARDS_PER_LAYER = 14; // of the stock, which looks thinner as it is drawn

export function meldTable(screen) {
  const { table } = screen;
  const others = [...screen.seats.keys()].filter((number) => number !== OWN_SEAT);
  const count = (number) => element("b", { class: "count" }, screen.seats[number].handSize);
  const theirs = table.sides.filter((_, side) => side !== table.ownSide);
  return [
    ...others.map((number) => seat(screen, number, count(number))),
    element(
      "div",
      { class: "theirs" },
      theirs.map((it) => side(it, false)),
    ),
    element("div", { class: "middle" }, pozzetti(table), stock(table), pile(table.pile)),
    element("div", { class: "ours" }, side(table.sides[table.ownSide], true)),
  ];
}

/** Call this once the table is on the page, and can be measured. */
export function fitMelds() {
  for (const box of all("#arena .melds")) {
    fitCards(box, TALLEST_CARD);
    closeUp(box);
  }
  const [stockCard] = all("[data-place=stock] .card");
  const [discards] = all("#arena .discards");
  fitCards(discards, Math.floor(stockCard.getBoundingClientRect().height));
  discards.scrollTop = discards.scrollHeight;
}

/** Until they all fit, push melds together to their ends and their wild, the longest first. */
function closeUp(box) {
  const melds = all(".meld", box).map((node) => {
    return { node, inner: all(".card:not([data-wild])", node).slice(1, -1) };
  });
  melds.sort((one, other) => other.inner.length - one.inner.length);
  for (const { node, inner } of melds) {
    // The count that it then shows is as wide as one card.
    if (inner.length < 2 || !overflows(box)) break;
    for (const face of inner) face.classList.add("tucked");
    node.classList.add("closed-up");
  }
  if (overflows(box)) box.tabIndex = 0; // so that the keys can scroll it
}

function side({ name, hasPozzetto, points, melds }, isOwn) {
  const heading = element(
    "p",
    {},
    element("b", {}, name),
    element(
      "span",
      { "data-taken": hasPozzetto },
      word(hasPozzetto ? "hasPozzetto" : "noPozzetto"),
    ),
    element("span", { class: "points" }, word("points", { count: points })),
  );
  const row = element(
    "div",
    { class: "melds" },
    melds.map((it, index) => meld(it, index, isOwn)),
  );
  return element("div", { class: "side", "data-target": isOwn && "meld" }, heading, row);
}

function meld({ place, cards, wild, grade }, index, isOwn) {
  const attributes = {
    class: "meld",
    "data-place": place,
    "data-grade": grade,
    "data-size": cards.length,
    "data-target": isOwn && `attach-${index}`,
    title: grade && word(`grade.${grade}`),
  };
  const faces = cards.map(({ card: text, isNew }, at) =>
    card(text, { isNew, isWild: at === wild }),
  );
  const number = element("span", { class: "number" }, index + 1);
  return element(isOwn ? "button" : "div", attributes, faces, number);
}

function pozzetti(table) {
  const attributes = {
    class: "pozzetti",
    "data-place": "pozzetti",
    role: "img",
    "aria-label": word("pozzettiLeft", { count: table.pozzetti }),
  };
  const heaps = Array.from({ length: table.pozzetti }, () => heap(2));
  return captioned(
    element("div", attributes, heaps.length > 0 ? heaps : heap(0)),
    word("pozzetti"),
  );
}

function stock(table) {
  const attributes = { "data-place": "stock", "data-target": "draw" };
  const name = element("span", { class: "unseen" }, word("stock"));
  const count = element("b", { class: "count" }, table.stock);
  const layers = Math.ceil(table.stock / CARDS_PER_LAYER);
  const button = element("button", attributes, name, heap(layers), count);
  return captioned(button, word("stock"));
}

/** The discards, spread out. Of a closed pile only the top card is sent, with the number of cards. */
function pile({ cards, size, target }) {
  const faces = cards.map(({ card: text, ...marks }) => card(text, marks));
  const button = element(
    "button",
    { class: "discards", "data-place": "pile", "data-target": target },
    element("span", { class: "unseen" }, word("pile")),
    size > 0 ? faces : emptyPlace(),
    size > cards.length && element("b", { class: "count" }, size),
  );
  return captioned(button, word("pile"), "pile");
}

function captioned(node, caption, name = "") {
  return element("div", { class: `captioned ${name}` }, node, element("span", {}, caption));
}
