// The page's one loop: send the backend what the player does, save its reply, and draw it.
// No file of the page knows a rule of any game.

import { setFaces } from "./cards.js";
import { all, byId, pause } from "./dom.js";
import { selectedCards, toggle } from "./hand.js";
import { listen } from "./input.js";
import * as panels from "./panels.js";
import { Python } from "./python.js";
import { drawScores } from "./scores.js";
import { changeSetting, settings } from "./settings.js";
import { read, Save, write } from "./storage.js";
import { drawReply, drawScreen, showNotice, showTargets } from "./table.js";
import { translatePage, word } from "./words.js";

// In milliseconds.
const BEFORE_A_BOTS_MOVE = 700;
const BEFORE_THE_RESULT = 900;
const BEFORE_TAKING_OVER = 4000; // from another tab, which is probably moving the bots itself

const save = new Save();
const python = new Python({
  onProgress: (share) => (byId("progress").value = share),
  onFailure: showFailure,
});

let screen = null; // what is drawn; null before the first reply, and if the save is damaged
let offered = null; // the games, their presets, and how many may play
let facesInUse = "";
let queue = Promise.resolve();
let queued = 0;
let botTimer;

// Talking to the backend

function ask(action, details = {}) {
  const preferences = { ...settings, compass: word("compass") };
  return python.ask({ action, settings: preferences, save: save.text, ...details });
}

/** Requests take turns, so that each is about the match as the last one left it. */
function send(action, details) {
  clearTimeout(botTimer);
  queued += 1;
  document.body.ariaBusy = true;
  queue = queue
    .then(() => exchange(action, details))
    .catch(showError)
    .then((botDelay) => {
      queued -= 1;
      if (queued > 0) return;
      if (botDelay && screen?.isBotsTurn) botTimer = setTimeout(() => send("bot"), botDelay);
      else document.body.ariaBusy = false;
    });
}

/** What a player does while the table is changing was meant for a table that has gone. */
function sendIfIdle(action, details) {
  if (queued === 0) send(action, details);
}

/** Make one request, and show its reply. Gives how long a bot should then wait. */
async function exchange(action, details) {
  if (!save.catchUp()) {
    const reply = await ask(action, details);
    if (!save.catchUp()) {
      await show(reply);
      return BEFORE_A_BOTS_MOVE;
    }
  }
  // Another tab has played on. Its match stands, and the request is dropped.
  await show(await ask("show"));
  if (screen) showNotice(word("caughtUp"));
  return BEFORE_TAKING_OVER;
}

// Showing its replies

async function show(reply) {
  if (reply.isDamaged) return showDamage(reply.choice);
  const isKept = reply.save ? save.replace(reply.save) : true;
  showNotice(reply.noticeWord ? word(`notice.${reply.noticeWord}`) : reply.notice, reply.hint);
  if (reply.hint) showTargets([]);
  if (!reply.screen) return;

  const before = screen;
  await loadFaces(reply.screen.pack);
  showPage();
  await drawReply(reply);
  screen = reply.screen;
  write("table", JSON.stringify(screen.choice));
  drawScores(screen);
  panels.drawWarning(screen);
  lightTargets();
  if (!isKept && !screen.isUnderWay) showNotice(word("notSaved"));

  if (screen.result && !before?.result) {
    if (before) await pause(BEFORE_THE_RESULT);
    panels.openPanel("score-panel");
  } else if (before?.result && !screen.result) {
    byId("score-panel").close();
  }
}

async function loadFaces(pack) {
  const wanted = `${pack} ${settings.lang}`;
  if (wanted === facesInUse) return;
  await setFaces(await ask("faces", { pack }), pack);
  facesInUse = wanted;
}

function showPage() {
  byId("loading").hidden = true;
  byId("page").hidden = false;
}

/** The damaged save stays where it is until the player starts another match. */
function showDamage(choice) {
  screen = null;
  showPage();
  const last = lastChoice();
  panels.drawChoice(offered, choice && choice.game !== last.game ? choice : last);
  panels.drawWarning({ isDamaged: true });
  panels.openPanel("match-panel");
}

function lastChoice() {
  try {
    return JSON.parse(read("table")) ?? {};
  } catch {
    return {};
  }
}

/** A fault in one request leaves the save as it was, and the page able to start another match. */
function showError(error) {
  console.error(error);
  if (screen) showNotice(word("error"));
  else showDamage(null);
}

function showFailure(cause) {
  byId("progress").hidden = true;
  byId("loading-text").textContent = word("failed");
  console.error(cause);
}

async function lightTargets() {
  const cards = selectedCards();
  if (cards.length === 0 || !screen.isOwnTurn) return showTargets([]);
  const { targets } = await ask("targets", { cards });
  if (String(cards) === String(selectedCards())) showTargets(targets);
}

// What the player does

const commands = {
  hint() {
    if (!screen.isOwnTurn || queued > 0) return;
    showNotice(word("thinking"));
    send("hint");
  },
  takeBack() {
    if (screen.canTakeBack) sendIfIdle("takeBack");
  },
  nextDeal() {
    if (screen.result && !screen.result.match) sendIfIdle("nextDeal");
  },
  /** The N key deals at once if nothing would be lost by it, and otherwise asks. */
  goOn() {
    if (!screen.result) commands.chooseMatch();
    else if (screen.result.match) sendIfIdle("new", { choice: screen.choice });
    else commands.nextDeal();
  },
  chooseMatch() {
    panels.drawChoice(offered, screen?.choice ?? panels.chosenTable());
    panels.openPanel("match-panel");
  },
  start() {
    panels.closePanels();
    send("new", { choice: panels.chosenTable() });
  },
  sortOtherwise: () => onSetting("order", settings.order === "suit" ? "rank" : "suit"),
  score: () => panels.openPanel("score-panel"),
  settings: () => panels.openPanel("settings-panel"),
  rules: async () => panels.showRules((await ask("explain")).text, screen.table.layout),
  moreMoves: () => panels.showMoves(screen.table.auction.all),
  copy: () => panels.showDealText(screen.result.text),
  async review() {
    const showRemarks = panels.showReview();
    showRemarks((await ask("review")).remarks);
  },
  close: () => all("dialog[open]").at(-1).close(),
};

function onCommand(name) {
  if (screen || name === "start") commands[name]();
  else commands.chooseMatch(); // the save is damaged, so there is nothing else to do
}

function onMove(move) {
  byId("text-panel").close();
  if (screen?.isOwnTurn) sendIfIdle("move", { move });
}

function onTarget(target) {
  if (!screen?.isOwnTurn || screen.table.layout !== "melds") return;
  sendIfIdle("move", { target, cards: selectedCards() });
}

function onCard(node) {
  if (!screen) return;
  if (screen.table.layout === "melds") {
    toggle(node);
    showNotice(null);
    lightTargets();
  } else {
    onMove(node.dataset.card);
  }
}

function onSetting(name, value) {
  changeSetting(name, value);
  translatePage();
  panels.drawSettings();
  if (screen) send("show");
}

// Starting

translatePage();
panels.drawSettings();
byId("loading-text").textContent = word("loading");

listen({ command: onCommand, move: onMove, target: onTarget, card: onCard });
for (const form of all("form.settings")) {
  form.onchange = ({ target }) => onSetting(target.name, target.value);
}
byId("choice").onchange = () => panels.drawChoice(offered, panels.chosenTable());
addEventListener("resize", () => {
  if (screen && queued === 0) drawScreen(screen);
});

offered = await ask("offered");
save.catchUp();
save.watch(() => send("show"));
send("show");
