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
