// The match's sheet, and the panel that ends a deal.

import { card } from "./cards.js";
import { all, byId, element } from "./dom.js";
import { signed, word } from "./words.js";

export function drawScores({ sheet, result, seats }) {
  // Where each of many players has a column, there is room only for initials.
  const initials = seats.map(({ compass }) => word(`initials.${compass}`));
  const columns = sheet.columns.length > 3 ? initials : sheet.columns;
  for (const node of all(".standings")) node.textContent = sheet.standings;
  for (const table of all("table.sheet")) {
    const deals = sheet.rows.map((points, index) => row(index + 1, points));
    const totals = row(word("item.total"), sheet.totals, "total");
    table.replaceChildren(headings(word("deal"), columns), ...deals, totals);
  }

  // Who won the match matters more than who won its last deal.
  const headline = result ? `outcome.${result.match ?? result.deal}` : "score";
  byId("headline").textContent = word(headline);
  byId("after-deal").hidden = !result;
  byId("deal-result").hidden = !result?.items.length;
  byId("deal-story").textContent = result?.story ?? "";
  if (result) drawResult(result);
}

function drawResult({ match, deal, sides, items, leftInHand }) {
  byId("next-deal").disabled = Boolean(match);
  byId("next-deal").classList.toggle("main", !match);
  byId("another-match").classList.toggle("main", Boolean(match));
  byId("review").disabled = !deal;
  if (items.length === 0) return;

  byId("deal-headline").textContent = word(match ? "lastDeal" : "thisDeal");
  const rows = items.map((item) => row(word(`item.${item.word}`), item.points, item.word));
  byId("items").replaceChildren(headings(word("itemHeading"), sides), ...rows);
  const hands = leftInHand.map(({ name, cards }) =>
    element(
      "div",
      { class: "corners" },
      element("span", {}, word("leftWith", { name })),
      cards.map((text) => card(text)),
    ),
  );
  byId("left-in-hand").replaceChildren(...hands);
}

function headings(first, names) {
  const cells = [first, ...names].map((name) => element("th", { scope: "col" }, name));
  return element("tr", {}, cells);
}

function row(label, numbers, kind) {
  const cells = numbers.map((number) => element("td", {}, signed(number ?? "")));
  return element("tr", { "data-kind": kind }, element("th", { scope: "row" }, label), cells);
}
