"use strict";
const one = (selector) => document.querySelector(selector);
const table = one("#grades");
const rows = table.tBodies[0];
const dialog = one("dialog");
let opener = null;

function sortBy(heading) {
  const ascending = heading.ariaSort !== "ascending";
  for (const other of heading.parentElement.cells) other.ariaSort = null;
  heading.ariaSort = ascending ? "ascending" : "descending";
  const collator = new Intl.Collator(undefined, { numeric: true });
  const compare = (a, b) =>
    a.dataset.value ? a.dataset.value - b.dataset.value : collator.compare(a.textContent, b.textContent);
  const cells = [...rows.rows].map((row) => row.cells[heading.cellIndex]);
  cells.sort((a, b) => (ascending ? compare(a, b) : compare(b, a)));
  rows.append(...cells.map((cell) => cell.parentElement));
}

function filter() {
  const wanted = one("#filter").value.trim().toLowerCase();
  for (const row of rows.rows) {
    const lacksNotes = one("#with-notes").checked && !row.lastElementChild.textContent.trim();
    row.hidden = lacksNotes || !row.textContent.toLowerCase().includes(wanted);
  }
  const shown = rows.querySelectorAll("tr:not([hidden])").length;
  one("#shown").textContent = shown < rows.rows.length ? `${shown} of ${rows.rows.length}` : "";
}

// Details wait in inert templates, which keeps a page of hundreds of students quick.
function show(button) {
  if (!button) return;
  opener = button;
  const copyOf = (id) => document.getElementById(id).content.cloneNode(true);
  const view = copyOf(button.dataset.open);
  for (const code of view.querySelectorAll("[data-listing]")) {
    code.append(copyOf(`listing-${code.dataset.listing}`));
    for (const line of code.dataset.marks?.match(/\d+/g) ?? []) code.children[line - 1].className = "match";
  }
  one("#view").replaceChildren(view);
  if (!dialog.open) dialog.showModal();
  one("#close").focus();
  dialog.scrollTop = 0;
  if (button.dataset.problem > 0) one(`#view [data-problem="${button.dataset.problem}"]`).scrollIntoView();
}

// The button in the same column of the next or previous row that is showing.
function neighbour(button, step) {
  const showing = [...button.closest("tbody").rows].filter((row) => !row.hidden);
  const row = showing[showing.indexOf(button.closest("tr")) + step];
  return row?.cells[button.parentElement.cellIndex].querySelector("button");
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (target === dialog || button?.id === "close") dialog.close();
  else if (button?.dataset.open) show(button);
  else if (button?.dataset.step) show(neighbour(opener, Number(button.dataset.step)));
  else if (button?.closest("thead")) sortBy(button.parentElement);
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // By position, so that the keys also work while a Korean layout is on.
  const turn = { KeyJ: 1, KeyK: -1 }[event.code];
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (dialog.open && turn) show(neighbour(opener, turn));
  else if (dialog.open) return;
  else if (step && target.dataset.open) neighbour(target, step)?.focus();
  else if (step && target.id === "filter") rows.querySelector("tr:not([hidden]) button")?.focus();
  else if (key === "/" && target.id !== "filter") one("#filter").focus();
  else return;
  event.preventDefault();
});

dialog.addEventListener("close", () => opener.focus());
document.addEventListener("input", filter);
