// The copy button of a Python session gives only its code, without the prompts and the output.
// The theme copies an element's `data-copy` in place of its text.

const PROMPT = /^(>>>|\.\.\.)( |$)/;

function codeOf(session) {
  const code = [];
  let isInput = false;
  for (const line of session.split("\n")) {
    // Output may hold a line of dots too, so "..." counts only directly after input.
    isInput = line.startsWith(">>>") || (isInput && PROMPT.test(line));
    if (isInput) code.push(line.replace(PROMPT, ""));
  }
  return code.join("\n");
}

for (const block of document.querySelectorAll("pre > code")) {
  if (block.textContent.startsWith(">>> ")) block.dataset.copy = codeOf(block.textContent);
}
