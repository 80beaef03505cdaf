// The page's one loop: send the backend what the player does, save its reply, and draw it.
// No file of the page knows a rule of any game.

import { setFaces } from "./cards.js";
import { all, byId, pause } from "./dom.js";
import * as forms from "./forms.js";
import { selectedCards, toggle } from "./hand.js";
import { listen } from "./input.js";
import * as panels from "./panels.js";
import { Python } from "./python.js";
import { drawScores } from "./scores.js";
import { changeSetting, settings } from "./settings.js";
import { read, Save, write } from "./storage.js";
import { drawReply, drawScreen, showNotice, showTargets } from "./table.js";
import * as texts from "./texts.js";
import { translatePage, word } from "./words.js";

// In milliseconds.
const BEFORE_A_BOTS_MOVE = 700;
const BEFORE_THE_RESULT = 900;
const BEFORE_TAKING_OVER = 4000; // from another tab, which is probably moving the bots itself

const save = new Save();
const python = new Python({ onProgress: (share) => (byId("progress").value = share) });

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
  showOnly("page");
  await drawReply(reply);
  screen = reply.screen;
  write("table", JSON.stringify(screen.choice));
  drawScores(screen);
  forms.drawWarning(screen);
  lightTargets();
  if (!isKept && !screen.isUnderWay) showNotice(word("notSaved"));

  if (screen.result && !before?.result) {
    if (before) await pause(BEFORE_THE_RESULT);
    panels.offerScore();
  } else if (before?.result && !screen.result) {
    panels.withdrawScore();
  }
}

async function loadFaces(pack) {
  const wanted = `${pack} ${settings.lang}`;
  if (wanted === facesInUse) return;
  await setFaces(await ask("faces", { pack }), pack);
  facesInUse = wanted;
}

function showOnly(id) {
  for (const part of all(".splash, #page")) part.hidden = part.id !== id;
}

/** The damaged save stays where it is until the player starts another match. */
function showDamage(choice) {
  screen = null;
  showOnly("damaged");
  const last = lastChoice();
  const likely = choice && choice.game !== last.game ? choice : last;
  forms.drawChoice(offered, { choice: likely, level: settings.level });
  forms.drawWarning({ isDamaged: true });
  panels.withdrawScore();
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
    if (screen) forms.drawChoice(offered, { choice: screen.choice, level: settings.level });
    panels.openPanel("match-panel");
  },
  start() {
    const { choice, level } = forms.chosen();
    changeSetting("level", level);
    forms.drawSettings();
    panels.withdrawScore();
    commands.close();
    send("new", { choice });
  },
  sortOtherwise: () => onSetting("order", settings.order === "suit" ? "rank" : "suit"),
  score: () => panels.openPanel("score-panel"),
  settings: () => panels.openPanel("settings-panel"),
  story() {
    panels.openPanel("story-panel");
    byId("story").scrollTop = byId("story").scrollHeight;
  },
  rules: () => texts.showRules(ask("explain"), screen.table.layout),
  moreMoves: () => texts.showMoves(screen.table.auction.all),
  review: () => texts.showReview(ask("review")),
  replay: () => texts.showReplay(ask("replay")),
  copy: () => texts.showDealText(screen.result.text),
  close: () => panels.currentPanel()?.close(),
};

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
  forms.drawSettings();
  if (screen) send("show");
}

// Starting

translatePage();
forms.drawSettings();
byId("loading-text").textContent = word("loading");

listen({ command: (name) => commands[name](), move: onMove, target: onTarget, card: onCard });
byId("settings").onchange = ({ target }) => onSetting(target.name, target.value);
byId("choice").onchange = () => forms.drawChoice(offered, forms.chosen());
addEventListener("resize", async () => {
  await queue; // a phone may be turned while a trick is being shown, or a hint worked out
  if (screen && queued === 0) drawScreen(screen);
  if (screen) lightTargets();
});

offered = await ask("offered");
save.catchUp();
save.watch(() => send("show"));
send("show");
