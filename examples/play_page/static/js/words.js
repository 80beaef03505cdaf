// The page's own words. Whatever is said of the play itself comes from the library.

import { all } from "./dom.js";
import { OPTIONS, settings } from "./settings.js";

const catalogues = {};
await Promise.all(
  OPTIONS.lang.map(async (lang) => {
    const response = await fetch(new URL(`../words/${lang}.json`, import.meta.url));
    catalogues[lang] = await response.json();
  }),
);

/** The entry at a path such as "task.play", with its {placeholders} filled from `facts`. */
export function word(path, facts) {
  const entry = path.split(".").reduce((group, key) => group[key], catalogues[settings.lang]);
  return facts ? entry.replace(/{(\w+)}/g, (_, name) => facts[name]) : entry;
}

/** A number, with a true minus sign if it is negative. */
export const signed = (number) => String(number).replace("-", "−");

/** Put index.html into the chosen language. */
export function translatePage() {
  document.documentElement.lang = settings.lang;
  for (const node of all("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of all("[data-label]")) node.setAttribute("aria-label", word(node.dataset.label));
  for (const tool of all(".tool")) tool.title = tool.textContent.trim();
}
