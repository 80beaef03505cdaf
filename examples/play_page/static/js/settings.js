// The player's preferences. Changing one never touches the match.

import { read, write } from "./storage.js";

export const OPTIONS = {
  lang: ["en", "it", "pt"],
  level: ["1", "2", "3", "4", "5"],
  order: ["suit", "rank"],
  pack: ["usual", "italian", "french"],
};
// The first version of the page stored its two levels by name.
const RENAMED = { easy: "2", expert: "5" };

function initial(name, fallback) {
  const stored = read(name);
  const candidates = [RENAMED[stored], stored, fallback, OPTIONS[name][0]];
  return candidates.find((value) => OPTIONS[name].includes(value));
}

export const settings = {
  lang: initial("lang", navigator.language.slice(0, 2)),
  level: initial("level", "3"),
  order: initial("order"),
  pack: initial("pack"),
};

export function changeSetting(name, value) {
  settings[name] = value;
  write(name, value);
}
