// A table that is too wide for the screen is shown as a stack of rows, with each cell under the name
// of its column. Scrolling sideways would hide columns, and with them the table's meaning.

for (const table of document.querySelectorAll("article table")) {
  const names = [...table.querySelectorAll("thead th")].map((cell) => cell.textContent);
  for (const cell of table.querySelectorAll("tbody td")) cell.dataset.column = names[cell.cellIndex];
}

function stackWideTables() {
  const room = document.querySelector("article").clientWidth;
  for (const table of document.querySelectorAll("article table")) {
    // The theme styles only tables that have no class, so an attribute marks these.
    table.removeAttribute("data-stacked");
    const width = Math.max(table.offsetWidth, table.scrollWidth);
    table.toggleAttribute("data-stacked", width > room + 1);
  }
}

stackWideTables();
addEventListener("load", stackWideTables); // the pictures now have their widths
addEventListener("resize", stackWideTables);
