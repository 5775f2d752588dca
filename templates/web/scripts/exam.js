// A mock exam's clock and its list of questions.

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

// An exam's navigation shows what is saved.
form?.addEventListener("saved", () => {
  const here = form.querySelector(".number[aria-current]");
  if (!here) return;
  const isAnswered = here.classList.toggle("answered", Boolean(form.querySelector("[type=radio]:checked")));
  const isFlagged = here.classList.toggle("flagged", form.elements.flagged.checked);
  here.ariaLabel = `Question ${here.textContent}, ${isAnswered ? "" : "not "}answered${isFlagged ? ", flagged" : ""}`;
});

// The later questions are drawn a few at a time while the student reads. A question that is still missing is drawn when it is opened.
async function drawAhead(address) {
  const response = await fetch(address, { method: "POST" }).catch(() => null);
  if (response?.status === 202) drawAhead(address);
}

const undrawn = document.querySelector("[data-draws-at]");
if (undrawn) addEventListener("load", () => drawAhead(undrawn.dataset.drawsAt));
