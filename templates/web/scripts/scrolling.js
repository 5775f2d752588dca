// What is too wide for a narrow screen scrolls sideways.

// Tells `onChange` by how many pixels each element is too wide, now and whenever its size changes.
function watchOverflow(selector, onChange) {
  const observer = new ResizeObserver((resized) => {
    // The change may itself resize the element, which is an error within the same frame.
    requestAnimationFrame(() => resized.forEach(({ target }) => onChange(target, target.scrollWidth - target.clientWidth)));
  });
  for (const element of document.querySelectorAll(selector)) observer.observe(element);
}

// Not every browser lets the keyboard reach a line of mathematics that scrolls.
watchOverflow("p, .steps > div, .items > div, .formula-list li", (line, excess) => {
  if (excess > 0) line.tabIndex = 0;
  else line.removeAttribute("tabindex");
});

// A phone shows no scroll bar, so a student could miss a table's last column. Losing only a cell's padding needs no notice.
const CELL_PADDING = 5;
watchOverflow(".scroll, .listing, .figure > div", (block, excess) => block.classList.toggle("scrolls-sideways", excess > CELL_PADDING));
