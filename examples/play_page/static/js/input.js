// From clicks, taps and keys to what the player means. One slip of a finger means one thing.

import { all, byId } from "./dom.js";
import { handCards } from "./hand.js";
import { currentPanel } from "./panels.js";

const REPEAT_TIME = 500; // milliseconds
const REPEAT_DISTANCE = 24; // pixels
const TARGET_KEYS = { d: "draw", t: "take", m: "meld", x: "discard" };
const COMMAND_KEYS = { h: "hint", u: "takeBack", s: "sortOtherwise" };

let lastPress = null;

/** Whether a click is the second half of a double click or a double tap. */
function isRepeat(event) {
  if (!lastPress || event.detail === 0) return false; // a key's click has no place
  const distance = Math.hypot(event.clientX - lastPress.clientX, event.clientY - lastPress.clientY);
  const isSoon = event.detail > 1 || event.timeStamp - lastPress.timeStamp < REPEAT_TIME;
  return isSoon && distance < REPEAT_DISTANCE;
}

/** `on` has a function for each meaning: `command`, `move`, `target` and `card`. */
export function listen(on) {
  document.addEventListener("click", (event) => onClick(event, on));
  document.addEventListener("keydown", (event) => onKey(event, on));
}

function onClick(event, on) {
  // Whatever has come under the finger since the first half, the second half is not for it.
  if (isRepeat(event)) return event.preventDefault();

  const node = event.target.closest("[data-do], [data-move], [data-target], #hand .card");
  if (!node) return;
  // Selecting is harmless, and is often done quickly.
  lastPress = node.hasAttribute("aria-pressed") ? null : event;

  if (node.dataset.do) on.command(node.dataset.do);
  else if (node.dataset.move) on.move(node.dataset.move);
  else if (node.dataset.target) on.target(node.dataset.target);
  else on.card(node);
}

function onKey(event, on) {
  if (event.ctrlKey || event.metaKey || event.altKey || byId("page").hidden) return;
  const key = event.key.toLowerCase();
  const step = { arrowleft: -1, arrowright: 1 }[key];
  const panel = currentPanel();

  if (event.repeat && !step) {
    // A key that is held down acts once.
    if (key === "enter") event.preventDefault();
    return;
  }
  if (key === "n" && (!panel || panel.id === "score-panel")) on.command("goOn");
  else if (panel) return;
  else if (step) moveFocus(step);
  else if (/^\d$/.test(key)) pressCard(key === "0" ? 10 : Number(key), on);
  else if (key in COMMAND_KEYS) on.command(COMMAND_KEYS[key]);
  else if (key in TARGET_KEYS) on.target(TARGET_KEYS[key]);
  else return;
  event.preventDefault();
}

function pressCard(number, on) {
  const node = handCards()[number - 1];
  if (node) on.card(node);
}

/** The arrows go through the hand, and then through the table's own buttons. */
function moveFocus(step) {
  const stops = [...handCards(), ...all("#arena button")];
  const current = stops.indexOf(document.activeElement);
  const next = current < 0 ? stops[0] : stops.at((current + step) % stops.length);
  next?.focus();
}
