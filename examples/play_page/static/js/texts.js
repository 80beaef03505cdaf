// The panel of text: the rules, every bid, and a finished deal's review, replay and notation.

import { byId, element, svgImage } from "./dom.js";
import { openPanel } from "./panels.js";
import { moveButton } from "./tricks.js";
import { word } from "./words.js";

const paragraph = (text) => element("p", {}, text);

function showText(title, ...nodes) {
  byId("text-title").textContent = title;
  byId("text").replaceChildren(...nodes);
  openPanel("text-panel");
  byId("text").scrollTop = 0;
}

/** Open the panel at once, and fill it when the backend's slow `reply` has come. */
async function showWhenReady(title, reply, nodesOf) {
  const waiting = element("p", { role: "status" }, word("thinking"), element("progress"));
  showText(title, waiting);
  try {
    waiting.replaceWith(...nodesOf(await reply));
  } catch (error) {
    console.error(error);
    waiting.textContent = word("error");
  }
}

export function showRules(reply, layout) {
  showWhenReady(word("howToPlay"), reply, ({ text }) => [
    ...text.split(/\n+/).map(paragraph),
    element("h3", {}, word("onThisPage")),
    paragraph(word(`help.${layout}`)),
    paragraph(word("help.keys")),
  ]);
}

export function showMoves(moves) {
  showText(word("allMoves"), element("div", { class: "every-move" }, moves.map(moveButton)));
}

export function showReview(reply) {
  showWhenReady(word("review"), reply, ({ choices, mistakes }) => {
    const summary = mistakes.length > 0 ? "reviewSummary" : "noMistakes";
    return [paragraph(word(summary, { choices, count: mistakes.length })), ...mistakes.map(mistake)];
  });
}

function mistake({ grade, text, picture, description }) {
  const caption = element("figcaption", {}, text);
  const attributes = { class: "mistake", "data-grade": grade };
  return element("figure", attributes, caption, svgImage(picture, description));
}

export function showReplay(reply) {
  const title = word("replay");
  showWhenReady(title, reply, ({ html }) => [
    element("iframe", { title, srcdoc: html, sandbox: "allow-scripts" }),
  ]);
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
