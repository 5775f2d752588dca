// Shows one problem at a time, with its saved answers and their verdicts.

const HEADINGS = { right: "✓ That is right.", wrong: "✗ That is not right.", unread: "" };
const byId = id => document.getElementById(id);
const sections = [...document.querySelectorAll("section")];
const links = [...document.querySelectorAll(".number")];
const markable = sections.filter(section => !section.querySelector("textarea")).length;
const prepared = new Set();
const formsOf = section => [...section.querySelectorAll("form")];
const markedFormsOf = section => formsOf(section).filter(form => form.querySelector("input"));
const textBox = form => form.querySelector("input:not([type]), textarea");
const boxes = form => [...form.querySelectorAll("input")];
const nameOf = section => `${section.id} ${section.dataset.fingerprint}`;
const entryOf = form => `${nameOf(form.closest("section"))} ${form.name}`;

function answerIn(form) {
  return textBox(form)?.value ?? boxes(form).flatMap((box, place) => (box.checked ? [place] : []));
}

function showVerdict(form, isChecked) {
  const verdict = form.querySelector(".verdict");
  if (!verdict) return;
  const [kind, message] = isChecked ? lookUp(form, answerIn(form)) : ["", ""];
  form.dataset.verdict = kind;
  verdict.className = `verdict ${kind}`;
  verdict.innerHTML = kind && `<b>${HEADINGS[kind]}</b> ${message}`;
}

function record(form, isChecked) {
  save(entryOf(form), { answer: answerIn(form), isChecked });
  showVerdict(form, isChecked);
  showProgress();
}

// Every part has the same controls, so adding them here keeps the file small.
function addControls(form) {
  form.querySelector(".hint").insertAdjacentHTML(
    "beforebegin",
    `<button aria-label="Check ${form.name}">Check</button><p class="verdict" role="status"></p>`,
  );
  const settings = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: false, enterkeyhint: "go" };
  for (const [name, value] of Object.entries(settings)) textBox(form)?.setAttribute(name, value);
}

function restore(section) {
  for (const form of formsOf(section)) {
    const { answer, isChecked } = saved(entryOf(form)) ?? {};
    if (textBox(form)) textBox(form).value = answer ?? "";
    else boxes(form).forEach((box, place) => (box.checked = answer?.includes(place) ?? false));
    showVerdict(form, isChecked);
  }
  const opened = saved(nameOf(section)) ?? [];
  section.querySelectorAll("details").forEach((details, place) => (details.open = opened.includes(place)));
}

// A long page has thousands of blanks, so a problem is made ready only when it is shown or has saved answers.
function prepare(section) {
  if (prepared.has(section)) return;
  prepared.add(section);
  putInPieces(section);
  markedFormsOf(section).forEach(addControls);
  restore(section);
}

function showProgress() {
  let done = 0;
  sections.forEach((section, place) => {
    const verdicts = prepared.has(section) ? markedFormsOf(section).map(form => form.dataset.verdict) : [];
    const right = verdicts.filter(verdict => verdict === "right").length;
    const isDone = right > 0 && right === verdicts.length;
    const isBegun = verdicts.some(Boolean);
    done += isDone;
    links[place].className = `number ${isDone ? "clean" : isBegun ? "answered" : ""}`;
    links[place].setAttribute("aria-label", `Problem ${links[place].textContent}${isDone ? ", right" : isBegun ? ", begun" : ""}`);
    if (section.matches(".current")) byId("tally").textContent = verdicts.length > 1 ? `${right} of ${verdicts.length} blanks right` : "";
  });
  byId("score").textContent = markable ? ` · ${done} of ${markable} right` : "";
}

function showProblem(id) {
  const current = Math.max(sections.findIndex(section => section.id === id), 0);
  prepare(sections[current]);
  sections.forEach((section, place) => {
    section.classList.toggle("current", place === current);
    links[place].ariaCurrent = place === current ? "page" : null;
  });
  for (const [link, section] of [[byId("previous"), sections[current - 1]], [byId("next"), sections[current + 1]]]) {
    if (section) link.href = `#${section.id}`;
    else link.removeAttribute("href");
  }
  save("place", sections[current].id);
  showProgress();
  return sections[current];
}

function restoreAll() {
  prepared.forEach(restore);
  const keys = savedKeys();
  sections.filter(section => keys.some(key => key.startsWith(`${PREFIX}${nameOf(section)} `))).forEach(prepare);
  showProgress();
}

restoreAll();
const opening = showProblem(location.hash.slice(1) || saved("place"));

addEventListener("hashchange", () => {
  byId("contents").open = false;
  showProblem(location.hash.slice(1) || opening.id).querySelector("h2").focus({ preventScroll: true });
  scrollTo(0, 0);
});
addEventListener("input", event => record(event.target.form, false));
addEventListener("submit", event => {
  event.preventDefault();
  record(event.target, true);
  event.target.querySelector(".verdict").scrollIntoView({ block: "nearest" });
});
addEventListener("toggle", event => {
  const section = event.target.closest("section");
  if (!section) return;
  save(nameOf(section), [...section.querySelectorAll("details")].flatMap((details, place) => (details.open ? [place] : [])));
}, true);
addEventListener("storage", event => event.key === `${PREFIX}place` || restoreAll());
byId("restart").addEventListener("click", () => {
  if (!confirm("Clear all your answers to this quiz?")) return;
  forgetAll();
  restoreAll();
});
