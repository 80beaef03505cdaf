// Opens and closes the panels that lie over the table. Only one is ever open.

import { all, byId } from "./dom.js";

let isScoreNext = false; // whether the score's panel opens when the open one closes

const scorePanel = byId("score-panel");
export const currentPanel = () => document.querySelector("dialog[open]");

/** Open a panel in place of any other. If that was the score's, it comes back afterwards. */
export function openPanel(id) {
  const current = currentPanel();
  if (current?.id === id) return;
  if (current === scorePanel) isScoreNext = true;
  current?.close();
  byId(id).showModal();
}

/** Open the score's panel, as soon as the player has finished with any other. */
export function offerScore() {
  const current = currentPanel();
  isScoreNext = current !== null && current !== scorePanel;
  if (current === null) scorePanel.showModal();
}

export function withdrawScore() {
  isScoreNext = false;
  scorePanel.close();
}

for (const panel of all("dialog")) {
  panel.onclose = () => {
    if (isScoreNext) offerScore();
  };
}
