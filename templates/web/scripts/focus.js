// Keeps the keyboard's focus, and the hint button, where the student is working.

// The hint button follows the blank that the student types in or taps, and not those that Tab passes through.
for (const type of ["input", "pointerdown"]) {
  form?.addEventListener(type, ({ target }) => {
    const option = [...form.querySelectorAll("[name=hint-for] option")].find(({ value }) => target.name === `part-${value}`);
    if (option) option.selected = true;
  });
}

// An address that points at a note turns off autofocus. The note is in view, and its blank takes the typing.
if (/-(notes|hint)$/.test(location.hash)) {
  addEventListener("load", () => setTimeout(() => document.querySelector("[autofocus]")?.focus({ preventScroll: true })));
}

// Mathematics that is too wide for a narrow screen scrolls sideways, and not every browser lets the keyboard reach it.
const widths = new ResizeObserver((resized) => {
  for (const { target } of resized) {
    if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
    else target.removeAttribute("tabindex");
  }
});
for (const line of document.querySelectorAll("p, .steps > div, .items > div, .formula-list li")) widths.observe(line);
