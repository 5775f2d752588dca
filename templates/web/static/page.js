// Conveniences only: every page works without this script.

const clock = document.querySelector("[data-seconds-left]");
if (clock) {
  const end = Date.now() + 1000 * clock.dataset.secondsLeft;
  const ticking = setInterval(() => {
    const left = Math.max(Math.ceil((end - Date.now()) / 1000), 0);
    clock.textContent = new Date(1000 * left).toISOString().slice(12, 19);
    if (left === 0) {
      clearInterval(ticking);
      location.reload(); // The server keeps the real time, and hands the exam in.
    }
  }, 250);
}

// An exam answer is saved as soon as it is chosen. Saves go one at a time, so the last choice is the one kept.
const exam = document.querySelector("[data-saves]");
let saves = Promise.resolve();
exam?.addEventListener("change", () => {
  const here = exam.querySelector("[aria-current]");
  here.classList.toggle("answered", Boolean(exam.querySelector("[type=radio]:checked")));
  here.classList.toggle("flagged", exam.elements.flagged.checked);
  saves = saves.then(async () => {
    const body = new URLSearchParams(new FormData(exam));
    const response = await fetch(exam.action, { method: "POST", body, keepalive: true }).catch(() => null);
    exam.querySelector("[data-unsaved]").hidden = Boolean(response?.ok);
  });
});

// The hint button follows the blank that the student is in.
document.querySelector("[data-practice]")?.addEventListener("focusin", ({ target, currentTarget }) => {
  const options = [...currentTarget.querySelectorAll("[name=hint-for] option")];
  const option = options.find(({ value }) => target.name === `part-${value}`);
  if (option) option.selected = true;
});

// Mathematics that is too wide for a narrow screen scrolls sideways, and not every browser lets the keyboard reach it.
const widths = new ResizeObserver((resized) => {
  for (const { target } of resized) {
    if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
    else target.removeAttribute("tabindex");
  }
});
for (const line of document.querySelectorAll("p, .steps > div, .items > div, .formula-list li")) widths.observe(line);
