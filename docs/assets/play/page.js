// Shows what table.py replies, and sends it what the player does. It knows no rule.
import { WORDS } from "./words.js";

const PAUSE = 650, AFTER_A_TRICK = 1600, MOST_NEWS = 60;
const CHOICES = { level: ["expert", "easy"], lang: ["en", "it"], pack: ["usual", "italian", "french"] };
const KEYS = { d: "draw", t: "take", m: "meld", x: "discard" };
const $ = (id) => document.getElementById(id);
const fields = $("settings").elements;
const word = (key) => WORDS[fields.lang.value][key] ?? key;
const handCards = () => [...$("table").querySelectorAll("[data-zone=hand] [data-card]")];
const selected = () => handCards().filter((card) => card.getAttribute("aria-pressed") === "true");

// A browser may forbid storage. The game then works, and forgets.
function stored(key, value) {
  try {
    return value === undefined ? localStorage.getItem(`cardrules.${key}`) : localStorage.setItem(`cardrules.${key}`, value);
  } catch {
    return null;
  }
}

function element(tag, text, properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
let save = stored("match"), shown = {}, timer, answered, queue = Promise.resolve();

function fail(cause) {
  $("loading").hidden = false;
  $("progress").hidden = true;
  $("loading-text").textContent = `${word("failed")} (${cause})`;
}
worker.onerror = (event) => fail(event.message ?? "worker.js");
worker.onmessage = ({ data }) => {
  if (data.progress) $("progress").value = data.progress;
  else if (data.failure) fail(data.failure);
  else answered(data.reply);
};

// Requests take turns, and each is about the match as the last one left it.
function ask(request) {
  clearTimeout(timer);
  $("game").ariaBusy = "true";
  const own = (queue = queue.then(async () => {
    const settings = Object.fromEntries(Object.keys(CHOICES).map((name) => [name, fields[name].value]));
    worker.postMessage({ ...settings, save, ...request });
    show(await new Promise((resolve) => (answered = resolve)));
    $("game").ariaBusy = String(queue !== own || Boolean(shown.is_bots_turn));
  }));
}

function show(reply) {
  const isSame = reply.picture === shown.picture;
  const hadFocus = document.activeElement.matches("#table *, #moves *, #take-back");
  shown = reply;
  $("loading").hidden = true;
  $("board").hidden = false;
  if (reply.save) stored("match", (save = reply.save));
  if (!isSame) showTable();
  showSettings();
  showSheet();
  $("notice").textContent = reply.is_damaged ? word("damaged") : reply.notice;
  if (reply.notice) $("notice").scrollIntoView({ block: "nearest" });
  $("moves").replaceChildren(...reply.buttons.map(([label, move]) => element("button", label, { onclick: () => send(move) })));
  $("hint").hidden = !reply.is_own_turn;
  $("take-back").hidden = !reply.can_take_back;
  $("copy").hidden = !reply.deal_text;
  $("deal-text").hidden = true;
  $("new").classList.toggle("next", Boolean(reply.deal_text || reply.is_damaged));
  if (reply.story) $("news").replaceChildren(...reply.story.map((line) => element("p", line)));
  if (reply.news) $("news").append(element("p", reply.news));
  while ($("news").children.length > MOST_NEWS) $("news").firstChild.remove();
  $("news").scrollTop = $("news").scrollHeight;
  if (hadFocus && !isSame) handCards()[0]?.focus({ preventScroll: true });
  clearTimeout(timer);
  if (reply.is_bots_turn) timer = setTimeout(() => ask({ action: "bot" }), reply.ends_trick ? AFTER_A_TRICK : PAUSE);
}

function showTable() {
  $("table").innerHTML = shown.picture ?? ""; // the library escapes all its text
  $("table").style.setProperty("--least-height", `${0.85 * $("table").firstChild?.getAttribute("height")}px`);
  const tappable = (node, label) => {
    node.setAttribute("tabindex", 0);
    node.setAttribute("role", "button");
    if (label) node.setAttribute("aria-description", label);
  };
  handCards().forEach((card) => tappable(card));
  if (shown.selects) {
    const find = (selector) => $("table").querySelectorAll(selector);
    for (const card of handCards()) card.setAttribute("aria-pressed", false);
    for (const card of shown.drawn) find(`[data-zone=hand] [data-card="${card}"]:not(.fresh)`)[0]?.classList.add("fresh");
    for (const place of find("[data-zone=stock], [data-zone=pile]")) tappable(place, word(place.dataset.zone));
    for (const meld of find(`[data-side="${shown.side}"] [data-meld]`)) tappable(meld, word("meld"));
  }
}

function offer(name, values, chosen) {
  const labels = WORDS[name === "lang" ? "en" : fields.lang.value];
  fields[name].replaceChildren(...values.map((value) => new Option(labels[value] ?? value, value)));
  fields[name].value = values.includes(chosen) ? chosen : values[0];
}

function showSettings() {
  for (const [name, values] of Object.entries(CHOICES)) offer(name, values, fields[name].value);
  for (const [name, [values, chosen]] of Object.entries(shown.menu)) offer(name, values, chosen);
  for (const node of $("game").querySelectorAll("[data-word]")) node.textContent = word(node.dataset.word);
  $("help").textContent = word(shown.selects ? "selectHelp" : "playHelp");
  $("rules").href = `../games/${fields.game.value}/`;
  $("game").lang = fields.lang.value;
}

function showSheet() {
  $("sheet").replaceChildren(element("caption", shown.standing ?? ""));
  for (const [index, cells] of (shown.sheet ?? []).entries()) {
    $("sheet").insertRow().append(...cells.map((cell) => element(index ? "td" : "th", cell)));
  }
}

function send(move, cards = selected()) {
  ask({ action: "move", move, cards: cards.map((card) => card.dataset.card) });
}

function tap(node) {
  if (!node) return;
  if (node.dataset.meld) send(`attach ${node.dataset.meld}`);
  else if (node.dataset.zone) send(node.dataset.zone);
  else if (!shown.selects) send("play", [node]);
  else node.setAttribute("aria-pressed", node.getAttribute("aria-pressed") !== "true");
}

function start(action) {
  const table = { game: fields.game.value, variant: fields.variant.value, players: fields.players.value };
  const losesScore = shown.is_under_way && (action === "new" || !shown.deal_text);
  if (!losesScore || confirm(word("abandon"))) ask({ action, table });
  else showSettings();
}

$("table").onclick = (event) => tap(event.target.closest("#table [tabindex]"));
$("hint").onclick = () => ask({ action: "hint" });
$("take-back").onclick = () => ask({ action: "take_back" });
$("new").onclick = () => start("next");
$("copy").onclick = async () => {
  Object.assign($("deal-text"), { value: shown.deal_text, hidden: false });
  try {
    await navigator.clipboard.writeText(shown.deal_text);
    $("notice").textContent = word("copied");
  } catch {
    $("notice").textContent = word("copyByHand");
    $("deal-text").select();
  }
};
$("settings").onchange = ({ target }) => {
  if (!(target.name in CHOICES)) return start("new");
  stored(target.name, target.value);
  ask({ action: "show" });
};

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input") || $("board").hidden) return;
  const key = event.key.toLowerCase(), stops = [...$("table").querySelectorAll("[tabindex]")];
  const place = stops.indexOf(event.target), step = { arrowleft: -1, arrowright: 1 }[key];
  if (key === "n") event.repeat || start("next");
  else if (key === "h") $("hint").hidden || $("hint").click();
  else if (/^[0-9]$/.test(key) && !event.target.matches("[name=players]")) tap(handCards()[(Number(key) + 9) % 10]);
  else if (shown.selects && key in KEYS) send(KEYS[key]);
  else if (place >= 0 && step) stops.at((place + step) % stops.length).focus();
  else if (step && !event.target.matches("select, textarea")) handCards()[0]?.focus();
  else if (place >= 0 && (key === "enter" || key === " ")) tap(event.target);
  else return;
  event.preventDefault();
  event.stopPropagation(); // to the manual's theme, N is the next page
});

offer("lang", CHOICES.lang, stored("lang") ?? navigator.language.slice(0, 2));
for (const name of ["level", "pack"]) offer(name, CHOICES[name], stored(name));
$("loading-text").textContent = word("loading");
$("progress").hidden = false;
ask({ action: "show" });
