"use strict";

// A formula shows its ASCII form until it is typeset, which for a closed entry is when it opens.
function typeset(within) {
  for (const formula of within.querySelectorAll("[data-tex]")) {
    if (formula.closest("details:not([open]) .more")) continue;
    const tex = formula.dataset.tex;
    delete formula.dataset.tex;
    try {
      formula.innerHTML = katex.renderToString(tex, { strict: false });
    } catch (error) {
      console.error(error.message);
    }
  }
}

const entries = [...document.querySelectorAll(".entry")];

function filter() {
  const [words, suite, verdict] = ["words", "suite", "verdict"].map((id) => document.getElementById(id).value);
  const wanted = words.toLowerCase().split(/\s+/);
  for (const entry of entries) {
    const text = entry.dataset.words.toLowerCase();
    entry.hidden = !(
      wanted.every((word) => text.includes(word)) &&
      (!suite || entry.dataset.suite === suite) &&
      entry.dataset.verdict.includes(verdict)
    );
  }
  document.getElementById("shown").value = `${entries.filter((entry) => !entry.hidden).length} of ${entries.length}`;
}

// The address may hold a filter, as in #verdict=refuted&words=regret&open.
const address = new URLSearchParams(location.hash.slice(1));
const form = document.getElementById("filter");
if (form) {
  for (const field of form.querySelectorAll("input, select")) field.value = address.get(field.id) ?? field.value;
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  filter();
}
for (const entry of entries) {
  entry.open ||= address.has("open") && !entry.hidden;
  entry.addEventListener("toggle", () => typeset(entry));
}
typeset(document);
