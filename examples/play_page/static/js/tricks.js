// The table of Briscola and of Briscola chiamata.

import { card, emptyPlace, heap } from "./cards.js";
import { element } from "./dom.js";
import { seat } from "./seats.js";
import { word } from "./words.js";

const BID_SLOTS = 5;
const CARDS_PER_LAYER = 7; // of the stock, which looks thinner as it is drawn

export function trickTable(screen) {
  const { table } = screen;
  const ring = element(
    "div",
    { class: "ring", "data-players": screen.seats.length },
    screen.seats.map((_, number) =>
      seat(screen, number, wonPile(table, number), said(table, number)),
    ),
    table.auction ? auction(table) : trick(screen),
    table.deck && deck(table.deck),
    table.contract && contract(table.contract),
  );
  return [element("div", { class: "notes" }, trumps(screen), lastTrick(screen)), ring];
}

function trumps({ table, pack }) {
  if (!table.trump) return element("p", {}, element("b", {}, word("auction")));
  const suit = word(`suit.${pack}.${table.trump}`);
  return element("p", {}, word("trumps"), element("b", {}, suit));
}

/** Its cards in the order played, each over its player's initials, and who took it. */
function lastTrick({ seats, table: { lastTrick: last } }) {
  if (!last) return null;
  const plays = last.plays.map(({ seat: number, card: text }) => {
    const { name, compass } = seats[number];
    const initials = element("abbr", { title: name }, word(`initials.${compass}`));
    return element("div", { "data-won": number === last.winner }, card(text), initials);
  });
  const taker = element("span", {}, word("takenBy", { name: seats[last.winner].name }));
  const label = element("p", {}, element("span", {}, word("lastTrick")), " ", taker);
  return element("div", { class: "last-trick" }, label, element("div", { class: "plays" }, plays));
}

/** A place before each player for their card. */
function trick({ seats, table }) {
  const slots = seats.map(({ compass, name }, number) => {
    const played = table.trick.find((play) => play.seat === number)?.card;
    const attributes = {
      class: "slot",
      "data-compass": compass,
      "data-seat": number,
      role: "group",
      "aria-label": name,
    };
    return element("div", attributes, played ? card(played) : emptyPlace());
  });
  return element("div", { class: "trick", "data-place": "trick" }, slots);
}

function wonPile(table, number) {
  const won = table.won[number];
  if (!won || table.auction) return null;
  const attributes = {
    class: "won",
    "data-place": `won-${number}`,
    role: "img",
    "aria-label": word("pointsWon", { count: won.points }),
  };
  return element("div", attributes, heap(won.tricks), element("b", { class: "count" }, won.points));
}

function said(table, number) {
  const text = table.said?.[number];
  return text && element("span", { class: "said" }, text);
}

/** The stock, with the turned card across it. */
function deck({ size, turned, top }) {
  const faceDown = turned ? size - 1 : size;
  return element(
    "div",
    { class: "deck" },
    element("div", { class: "turned", "data-place": "trump" }, turned && card(turned)),
    element(
      "div",
      { "data-place": "stock", role: "group", "aria-label": word("stock") },
      heap(Math.ceil(faceDown / CARDS_PER_LAYER), top),
      size > 0 && element("b", { class: "count" }, size),
    ),
  );
}

function contract({ card: called, target, taken }) {
  const needs = taken === undefined ? word("needs", { target }) : word("has", { taken, target });
  const text = element("p", {}, word("called"), element("b", {}, needs));
  return element("div", { class: "contract" }, card(called), text);
}

/** The next few bids or the likely calls. The rest are behind one more button. */
function auction({ auction: { menu, all: everyMove }, task }) {
  if (menu.length === 0) return null;
  const more = everyMove.length > menu.length && moreButton();
  if (task === "call") {
    return element("div", { class: "auction calls" }, menu.map(callButton), more);
  }
  // The pass keeps its place however few bids are left.
  const bids = menu.slice(0, -1).map(moveButton);
  while (bids.length < BID_SLOTS) bids.push(element("span"));
  const pass = moveButton(menu.at(-1));
  pass.classList.add("pass");
  return element("div", { class: "auction" }, bids, more || element("span"), pass);
}

export function moveButton({ move, label }) {
  return element("button", { "data-move": move }, label);
}

function callButton({ move, label, card: called }) {
  const button = card(called, { tag: "button" });
  button.dataset.move = move;
  button.setAttribute("aria-label", label);
  return button;
}

function moreButton() {
  return element("button", { "data-do": "moreMoves", class: "more" }, word("more"));
}
