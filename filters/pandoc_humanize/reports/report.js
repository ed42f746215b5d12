"use strict";
const filters = ["level", "rule", "section"].map((name) => document.getElementById(name));
const cards = [...document.querySelectorAll(".card")];
const marks = [...document.querySelectorAll("mark")];
const status = document.getElementById("status");
let current = null;

const cardsOf = (mark) => mark.dataset.findings.split(" ").map((id) => document.getElementById(id));

function applyFilters() {
  const [level, rule, section] = filters.map((filter) => filter.value);
  for (const card of cards) {
    const part = card.closest("[data-section]");
    card.hidden = Boolean(
      (level && !level.split(" ").includes(card.dataset.level)) ||
      (rule && card.dataset.rule !== rule) ||
      (section && (!part || part.id !== section))
    );
  }
  for (const mark of marks) mark.classList.toggle("off", cardsOf(mark).every((card) => card.hidden));
  for (const part of document.querySelectorAll("[data-section]")) part.hidden = Boolean(section) && part.id !== section;
  status.textContent = `${cards.filter((card) => !card.hidden).length} of ${cards.length} findings`;
}

function select(card) {
  current = card;
  let first = null;
  for (const mark of marks) {
    const isCurrent = cardsOf(mark).includes(card);
    mark.classList.toggle("current", isCurrent);
    if (isCurrent && !first) first = mark;
  }
  card.focus({ preventScroll: true });
  (first || card).scrollIntoView({ block: "center" });
  card.scrollIntoView({ block: "nearest" });
}

function step(direction) {
  const shown = cards.filter((card) => !card.hidden);
  if (!shown.length) return;
  const index = shown.indexOf(current);
  select(index < 0 ? shown.at(direction > 0 ? 0 : -1) : shown.at((index + direction) % shown.length));
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "j") step(1);
  else if (event.key === "k") step(-1);
  else if (event.key === "/") filters[0].focus();
  else if (event.key === "Escape") {
    for (const filter of filters) filter.value = "";
    applyFilters();
  } else return;
  event.preventDefault();
});
for (const filter of filters) filter.addEventListener("change", applyFilters);
for (const mark of marks) {
  mark.addEventListener("click", () => {
    const card = cardsOf(mark).find((found) => !found.hidden);
    if (card) select(card);
  });
}
for (const button of document.querySelectorAll("[data-show]")) {
  button.addEventListener("click", () => {
    filters.forEach((filter) => (filter.value = filter.id === "rule" ? button.dataset.show : ""));
    applyFilters();
    current = null;
    step(1);
  });
}
document.getElementById("next").addEventListener("click", () => step(1));
document.getElementById("previous").addEventListener("click", () => step(-1));
applyFilters();
