// What the browser keeps between visits. It may forbid that: the game then works, and forgets.

const PREFIX = "cardrules.";

export function read(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Gives whether the value was kept. */
export function write(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** The saved match, which every tab of this page shares. */
export class Save {
  text = read("match");
  #lastSeen = this.text; // what the browser had, when this tab last looked or wrote

  /** Take up the save that another tab has written since. Gives whether there was one. */
  catchUp() {
    const stored = read("match");
    if (stored === this.#lastSeen || stored === null) return false;
    this.text = this.#lastSeen = stored;
    return true;
  }

  /** Gives whether the save will outlive this tab. */
  replace(text) {
    this.text = text;
    const isKept = write("match", text);
    if (isKept) this.#lastSeen = text;
    return isKept;
  }

  /** Call `listener` whenever another tab saves. */
  watch(listener) {
    addEventListener("storage", ({ key }) => {
      if (key === `${PREFIX}match`) listener();
    });
  }
}
