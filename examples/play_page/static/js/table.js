// Draws a screen from the backend: the felt, the buttons under it, and the words beside it.

import { card } from "./cards.js";
import { all, byId, element, pause } from "./dom.js";
import { drawHand, handCards, hideCard, lightCards, unselectAll } from "./hand.js";
import { fitMelds, meldTable } from "./melds.js";
import { withFlights } from "./motion.js";
import { OWN_SEAT } from "./seats.js";
import { settings } from "./settings.js";
import { trickTable } from "./tricks.js";
import { signed, word } from "./words.js";

const TIME_TO_SEE_A_TRICK = 1500;

/** Draw the screen that a reply brings, moving the cards that its move moved. */
export async function drawReply({ screen, flights = [], finishedTrick }) {
  if (finishedTrick) {
    const [lastCard, ...rest] = flights;
    withFlights([lastCard], () => completeTrick(finishedTrick));
    await pause(TIME_TO_SEE_A_TRICK);
    withFlights(rest, () => drawScreen(screen));
  } else {
    withFlights(flights, () => {
      // The hand alone cannot tell: a pozzetto may bring the twins of the cards that left it.
      if (flights.some(({ from }) => from === `seat-${OWN_SEAT}`)) unselectAll();
      drawScreen(screen);
    });
  }
}

/** Add a trick's last card to the table as it stands, and mark the card that wins. */
function completeTrick({ seat, card: text, winner }) {
  const slot = (number) => document.querySelector(`.slot[data-seat="${number}"]`);
  slot(seat).replaceChildren(card(text));
  slot(winner).classList.add("winner");
  if (seat === OWN_SEAT) hideCard(handCards().find((node) => node.dataset.card === text));
  byId("felt").dataset.ownTurn = false;
  byId("status").textContent = word("takesTrick", {
    name: slot(winner).getAttribute("aria-label"),
  });
}

export function drawScreen(screen) {
  const focused = document.activeElement.closest("[data-place], #moves [data-target], .auction");
  drawHeader(screen);
  drawFelt(screen);
  drawButtons(screen);
  const story = screen.log.length > 0 ? screen.log : [word(`welcome.${screen.table.layout}`)];
  for (const log of all(".story")) drawLog(log, story);
  byId("status").textContent = status(screen);
  if (focused && !focused.isConnected) handCards()[0]?.focus({ preventScroll: true });
}

function drawHeader({ choice, sheet }) {
  const game = word(`game.${choice.game}`);
  document.title = `${game} · cardrules`;
  byId("game-name").textContent = game;
  byId("preset-name").textContent =
    choice.preset === choice.game ? "" : word(`preset.${choice.preset}`);
  const level = word(`level.${settings.level}`);
  byId("level-name").textContent = word("levelShown", { level });
  // With many columns there is room only for the player's own.
  const totals = sheet.totals.length > 3 ? sheet.totals.slice(0, 1) : sheet.totals;
  const label = element("span", {}, word("score"));
  byId("totals").replaceChildren(label, " ", element("b", {}, totals.map(signed).join(" : ")));
}

function drawFelt(screen) {
  const hasMelds = screen.table.layout === "melds";
  byId("felt").dataset.layout = screen.table.layout;
  byId("felt").dataset.ownTurn = screen.isOwnTurn;
  byId("arena").replaceChildren(...(hasMelds ? meldTable(screen) : trickTable(screen)));
  drawHand(screen.hand, { isSelectable: hasMelds, style: [screen.pack, settings.lang] });
  if (hasMelds) fitMelds();
  byId("show-result").hidden = !screen.result;
}

function drawButtons({ table, isOwnTurn, canTakeBack }) {
  const buttons = table.buttons.map(({ word: key, move, target, isEnabled }) => {
    const attributes = { "data-move": move, "data-target": target, disabled: !isEnabled };
    return element("button", attributes, word(`move.${key}`));
  });
  byId("moves").replaceChildren(...buttons);
  byId("hint").disabled = !isOwnTurn;
  byId("take-back").disabled = !canTakeBack;
}

/** Only what has changed is replaced, so that a screen reader reads out only that. */
function drawLog(log, paragraphs) {
  const shown = [...log.children];
  let same = 0;
  while (same < shown.length && shown[same].textContent === paragraphs[same]) same += 1;
  shown.slice(same).forEach((node) => node.remove());
  log.append(...paragraphs.slice(same).map((text) => element("p", {}, text)));
  log.scrollTop = log.scrollHeight;
}

function status({ result, isOwnTurn, table, seats, toMove }) {
  if (result) return word(`outcome.${result.match ?? result.deal}`);
  if (isOwnTurn) return word(`task.${table.task}`);
  return word("waitingFor", { name: seats[toMove].name });
}

/** Say something over the status line, or with no `text` stop saying it. */
export function showNotice(text, hint) {
  byId("notice").hidden = !text;
  byId("notice-text").textContent = text ?? "";
  byId("follow-hint").hidden = !hint;
  for (const node of all(".hinted")) node.classList.remove("hinted");
  if (!hint) return;

  byId("follow-hint").dataset.move = hint.move;
  lightCards(hint.cards);
  const lit = `[data-target="${hint.target}"], :is(#arena, #moves) [data-move="${hint.move}"]`;
  for (const node of all(lit)) node.classList.add("hinted");
}

/** Light the places that would take the selected cards. */
export function showTargets(targets) {
  for (const node of all("[data-target]")) {
    node.classList.toggle("open", targets.includes(node.dataset.target));
  }
}
