// The two panels with choices: a new match, and the settings.

import { byId, element } from "./dom.js";
import { OPTIONS, settings } from "./settings.js";
import { word } from "./words.js";

/** A row of radio buttons. Unlike a menu, it does not change when a letter is typed at it. */
function options(name, values, chosen, labelOf = (value) => word(`${name}.${value}`)) {
  const labels = values.map((value) => {
    const checked = String(value) === String(chosen);
    const input = element("input", { type: "radio", name, value, checked });
    return element("label", {}, input, element("span", {}, labelOf(value)));
  });
  return element("fieldset", {}, element("legend", {}, word(`legend.${name}`)), labels);
}

/** Replace a form's rows, and keep the focus on the one that had it. */
function refill(form, rows) {
  const focused = form.contains(document.activeElement) ? document.activeElement.name : null;
  form.replaceChildren(...rows);
  if (focused) form.querySelector(`[name="${focused}"]:checked`).focus();
}

export function drawSettings() {
  const rows = Object.keys(OPTIONS).map((name) => options(name, OPTIONS[name], settings[name]));
  refill(byId("settings"), rows);
}

/** What the form for a new match shows. None of it takes effect until the match starts. */
export function chosen() {
  const { game, preset, players, level } = Object.fromEntries(new FormData(byId("choice")));
  return { choice: { game, preset, players: Number(players) }, level };
}

/** Show a choice of table. What is not `offered` for its game gives way to what is. */
export function drawChoice(offered, { choice, level }) {
  const among = (values, value) => (values.includes(value) ? value : values[0]);
  const games = Object.keys(offered);
  const game = among(games, choice.game);
  const presets = Object.keys(offered[game]);
  const preset = among(presets, choice.preset);
  const sizes = offered[game][preset];
  refill(byId("choice"), [
    options("game", games, game),
    options("preset", presets, preset),
    options("players", sizes, among(sizes, choice.players), String),
    options("level", OPTIONS.level, level),
  ]);
}

/** Make the panel for a new match a question, if starting one would lose play. */
export function drawWarning({ isUnderWay, isDamaged }) {
  let warning = "";
  if (isUnderWay) warning = word("abandon");
  if (isDamaged) warning = word("damaged");
  byId("warning").textContent = warning;
  byId("start").textContent = word(isUnderWay ? "giveUpAndStart" : "start");
  byId("start").className = isUnderWay ? "danger" : "main";
  byId("keep-playing").textContent = word(isUnderWay ? "keepPlaying" : "close");
}
