// A player's place at the table: a name, a hand, and whatever else the game puts there.

import { backs, card } from "./cards.js";
import { element } from "./dom.js";
import { word } from "./words.js";

export const OWN_SEAT = 0;
const MOST_BACKS = 11;

export function seat(screen, number, ...extras) {
  const { name, compass } = screen.seats[number];
  const role = screen.table.roles[number];
  const isOwn = number === OWN_SEAT;
  const plate = element(
    "div",
    { class: "plate" },
    element("b", {}, isOwn ? word("ownName", { name }) : name),
    role && element("span", { class: "role", "data-role": role }, word(`role.${role}`)),
  );
  const attributes = {
    class: "seat",
    "data-compass": compass,
    "data-to-move": screen.toMove === number,
  };
  const holdings = element("div", { class: "holdings" }, !isOwn && fan(screen, number), extras);
  return element("div", attributes, plate, holdings);
}

/** Another player's hand: backs, and then any cards that lie face up. */
function fan(screen, number) {
  const { handSize } = screen.seats[number];
  const faceUp = screen.table.faceUp?.[number] ?? [];
  const hidden = Math.min(handSize - faceUp.length, MOST_BACKS);
  const attributes = {
    class: "fan",
    "data-place": `seat-${number}`,
    role: "group",
    "aria-label": word("cardsInHand", { count: handSize }),
  };
  return element(
    "div",
    attributes,
    backs(hidden),
    faceUp.map((text) => card(text)),
  );
}
