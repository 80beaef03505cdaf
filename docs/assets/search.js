// Two additions to the theme's search.

const SITE = new URL("..", document.currentScript.src);
const MOST_EXACT_RESULTS = 5;

const field = document.querySelector("[data-md-component=search-query]");
const results = document.querySelector("[data-md-component=search-result]");

// 1. The theme ranks by words, so it cannot tell `briscola.State` from that class's many members.
//    An entry or a heading that has exactly the name typed is listed above its results.

const exactResults = document.createElement("ol");
exactResults.className = "md-search-result__list";
let sections;

async function loadSections() {
  const response = await fetch(new URL("search/search_index.json", SITE));
  const { docs } = await response.json();
  const pages = new Map(docs.map((doc) => [doc.location, plain(doc.title)]));
  return docs.map(({ location, title }) => {
    const [page, anchor = ""] = location.split("#");
    const isEntry = anchor.startsWith("cardrules.");
    return { location, isEntry, name: isEntry ? anchor : plain(title), page: pages.get(page) };
  });
}

function plain(html) {
  return new DOMParser().parseFromString(html, "text/html").body.textContent;
}

function hasName(section, query) {
  const name = section.name.toLowerCase();
  return name === query || (section.isEntry && name.endsWith(`.${query}`));
}

function exactMatches(all, typed) {
  const query = typed.trim().replace(/\(\)$/, "");
  const found = all.filter((section) => hasName(section, query.toLowerCase()));
  // `Record.state` is not `briscola.State`, so the same letter case wins. Then come short names.
  const caseDiffers = (section) => Number(section.isEntry && !section.name.endsWith(query));
  const length = (section) => (section.isEntry ? section.name.split(".").length : 0);
  found.sort((a, b) => caseDiffers(a) - caseDiffers(b) || length(a) - length(b));
  return found.slice(0, MOST_EXACT_RESULTS);
}

function resultFor(section, place) {
  const item = document.createElement("li");
  item.className = "md-search-result__item";
  item.innerHTML = `<a class="md-search-result__link" tabindex="-1">
    <article class="md-search-result__article md-typeset"><h1></h1><p></p></article></a>`;
  item.querySelector("a").href = new URL(section.location, SITE);
  item.querySelector("h1").textContent = section.name;
  item.querySelector("p").textContent = section.isEntry ? "Reference" : section.page;
  // The Enter key opens the result with the highest score.
  item.querySelector("article").dataset.mdScore = Number.MAX_SAFE_INTEGER - place;
  return item;
}

field.addEventListener("input", async () => {
  sections ??= loadSections();
  exactResults.replaceChildren(...exactMatches(await sections, field.value).map(resultFor));
  results.firstElementChild.after(exactResults);
});
field.form.addEventListener("reset", () => exactResults.replaceChildren());

// 2. On a phone, the theme locks the page while the search is open, and then scrolls back to where
//    it was. Unlocking it first lets a link to this same page take effect.

results.addEventListener("click", (event) => {
  if (event.target.closest("a")) {
    document.body.removeAttribute("data-md-scrolllock");
    document.body.style.top = "";
  }
});
