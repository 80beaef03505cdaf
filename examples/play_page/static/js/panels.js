// The panels that open over the table: a new match, the settings, and plain text.

import { all, byId, element } from "./dom.js";
import { OPTIONS, settings } from "./settings.js";
import { moveButton } from "./tricks.js";
import { word } from "./words.js";

const MOST_MISTAKES = 5;

export function openPanel(id) {
  if (!byId(id).open) byId(id).showModal();
}

export function closePanels() {
  for (const panel of all("dialog[open]")) panel.close();
}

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
  for (const form of all("form.settings")) {
    const names = form.dataset.settings.split(" ");
    refill(
      form,
      names.map((name) => options(name, OPTIONS[name], settings[name])),
    );
  }
}

/** The table that the form shows. */
export function chosenTable() {
  const { game, preset, players } = Object.fromEntries(new FormData(byId("choice")));
  return { game, preset, players: Number(players) };
}

/** Show a choice of table. What is not `offered` for its game gives way to what is. */
export function drawChoice(offered, wanted) {
  const among = (values, value) => (values.includes(value) ? value : values[0]);
  const games = Object.keys(offered);
  const game = among(games, wanted.game);
  const presets = Object.keys(offered[game]);
  const preset = among(presets, wanted.preset);
  const sizes = offered[game][preset];
  refill(byId("choice"), [
    options("game", games, game),
    options("preset", presets, preset),
    options("players", sizes, among(sizes, wanted.players), String),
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
  byId("keep-playing").disabled = Boolean(isDamaged);
}

function showText(title, ...nodes) {
  byId("text-title").textContent = title;
  byId("text").replaceChildren(...nodes);
  byId("text").scrollTop = 0;
  openPanel("text-panel");
}

const paragraph = (text) => element("p", {}, text);

export function showRules(explanation, layout) {
  showText(
    word("howToPlay"),
    ...explanation.split(/\n+/).map(paragraph),
    element("h3", {}, word("onThisPage")),
    paragraph(word(`help.${layout}`)),
    paragraph(word("help.keys")),
  );
}

export function showMoves(moves) {
  showText(word("allMoves"), element("div", { class: "every-move" }, moves.map(moveButton)));
}

/** Show that a review is being made. Gives the function that shows it. */
export function showReview() {
  const waiting = element("p", { role: "status" }, word("reviewing"), element("progress"));
  showText(word("review"), waiting);
  return (remarks) => waiting.replaceWith(...review(remarks));
}

/** The worst mistakes, if there were any, and then every choice in order. */
function review(remarks) {
  const item = (remark) => {
    const attributes = { value: remarks.indexOf(remark) + 1, "data-grade": remark.grade };
    return element("li", attributes, remark.text);
  };
  const list = (title, some) => [
    element("h3", {}, word(title)),
    element("ol", { class: "remarks" }, some.map(item)),
  ];
  const best = remarks.filter(({ grade }) => grade === "best").length;
  const mistakes = remarks.filter(({ grade }) => grade === "doubtful" || grade === "blunder");
  const worst = mistakes.sort((one, other) => other.loss - one.loss).slice(0, MOST_MISTAKES);
  return [
    paragraph(word("reviewSummary", { best, count: remarks.length })),
    ...(worst.length > 0 ? list("mistakes", worst) : []),
    ...list("everyChoice", remarks),
  ];
}

export async function showDealText(text) {
  const box = element("textarea", { readonly: true, rows: 12, "aria-label": word("deal") }, text);
  const outcome = element("p", { role: "status" });
  showText(word("copy"), outcome, box);
  try {
    await navigator.clipboard.writeText(text);
    outcome.textContent = word("copied");
  } catch {
    outcome.textContent = word("copyByHand");
    box.select();
  }
}
