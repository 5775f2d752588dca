// Questions and answers alike: booklets of elements, each booklet with its own footer and page numbers.

#import "blocks.typ": *
#import "fonts.typ": fonts

#let masthead(it) = block(width: 100%, stroke: (bottom: 1.2pt), inset: (bottom: 0.8em), {
  set par(spacing: 0.75em)
  if it.bookmark != none { place(hide(heading(it.bookmark))) }
  par(text(1.6em, bold(it.title)))
  for line in it.lines { par(prose(line)) }
  par(small(it.mark))
  if it.fields != () {
    let field((name, value, length)) = box(name + h(0.6em) + box(
      width: length * 1em,
      stroke: (bottom: 0.5pt),
      outset: (bottom: 0.3em),
      prose(value),
    ))
    block(above: 1.7em, inset: (bottom: 0.4em), par(leading: 1.7em, it.fields.map(field).join(h(1.2em, weak: true))))
  }
})

#let formulas(it) = block(width: 100%, stroke: hairline, radius: 3pt, inset: (x: 0.9em, y: 1em), breakable: false, {
  let entries = it.lines.map(((label, line)) => box(displayed(line) + h(0.7em, weak: true) + box(small(prose(label)))))
  par(leading: 1.2em, entries.join(h(2.5em, weak: true)))
  block(above: 1.3em, small(prose(it.legend)))
})

#let ask(it) = block(above: if it.label == "" { 1em } else { 1.5em }, {
  let prompt = labelled(it.indent, 0em, small(bold(it.label)), prose(it.prompt))
  if it.blank == 0 { prompt } else {
    let blank = move(dy: 0.2em, line(length: 100%, stroke: 0.5pt))
    grid(columns: (1fr, it.blank * 1em), gutter: 1em, prompt, grid.cell(align: bottom, blank))
  }
  if it.options != none { pad(left: calc.max(it.indent - 1, 0) * 1em, items(it.options)) }
  if it.ruled_lines > 0 {
    block(above: 0.3em, grid(columns: 1fr, rows: (2.2em,) * it.ruled_lines, stroke: (bottom: hairline)))
  }
})

#let blanks(it) = {
  block(sticky: true, above: 1.5em, prose(it.instruction))
  let title(words) = grid.cell(fill: wash, align: center + horizon, bold(words))
  let blank(name) = if name == none { grid.cell(fill: wash, none) } else {
    grid.cell(inset: (x: 0.3em, top: 0.3em, bottom: 1.3em), small(name))
  }
  tabulated(
    it,
    row-height: 2.2em,
    stroke: hairline,
    grid.header(..it.columns.header.map(title)),
    ..for (caption, parts) in it.rows { (grid.cell(align: horizon, prose(caption)), ..parts.map(blank)) },
  )
}

#let parts = (
  paragraph: paragraph,
  introduction: introduction,
  steps: steps,
  list: items,
  listing: listing,
  table: ruled,
  figure: panels,
  ask: ask,
  blanks: blanks,
)

#let contents(it) = for part in it.body { parts.at(part.type)(part) }

#let problem(it, gap) = {
  block(width: 100%, sticky: true, above: 1.4em, stroke: (top: hairline), inset: (top: 0.9em), {
    text(1.05em, accent, weight: "bold", "Problem " + str(it.number)) + h(gap) + text(muted, it.about)
  })
  contents(it)
}

#let question(it) = if not it.hangs { problem(it, 1fr) } else {
  block(above: 2em, width: 100%, inset: (left: 2.5em), place(dx: -2.5em, bold(str(it.number) + ".")) + contents(it))
}

#let bubble(letter) = box(width: 1.7em, circle(radius: 0.68em, stroke: 0.6pt, inset: 0pt, {
  place(center + horizon, small(letter))
}))

#let bubbles(it) = block(above: 1.4em, {
  set text(it.scale * 1em)
  let row((name, letters)) = (align(right, bold(name) + h(0.6em)), letters.map(bubble).join())
  let column(rows) = grid(columns: (2.6em, auto), rows: 2em, align: horizon, ..rows.map(row).flatten())
  grid(columns: (it.column_width * 1em,) * it.columns.len(), ..it.columns.map(column))
})

#let entry((span, name, answer, beside)) = grid.cell(colspan: span, {
  if name != "" { box(width: 2.2em, small(name)) }
  prose(answer)
  if beside != "" { h(0.45em, weak: true) + small(prose(beside)) }
})

#let key(it) = block(breakable: it.flows, above: 1.6em, {
  heading(prose(it.title))
  set text(it.scale * 1em)
  let starts = it.lines.map(((number, _)) => number != "") + (true,)
  let gaps = starts.map(is-first => if is-first { 0.55em } else { 0.35em })
  grid(
    columns: (2.5em, ..(it.column_width * 1em,) * it.columns),
    inset: (_, row) => (top: gaps.at(row), bottom: gaps.at(row + 1)),
    stroke: (_, row) => if starts.at(row) { (top: hairline) },
    ..for (number, entries) in it.lines {
      let unused = it.columns - entries.map(array.first).sum()
      (text(accent, weight: "bold", number), ..entries.map(entry), ..(none,) * unused)
    },
  )
})

#let elements = (
  paragraph: paragraph,
  masthead: masthead,
  formulas: formulas,
  question: question,
  bubbles: bubbles,
  key: key,
  lookup: it => ruled(it, fill: (_, row) => if row > 0 and calc.even(row) { wash }),
  note: it => par(small(it.text)),
  section: it => heading(prose(it.title)),
  solution: it => problem(it, 0.8em),
)

// A page that may be full is measured, and its type shrinks if that is the only way to keep it to one side.
#let side(it) = {
  let pieces = it.body.map(element => (elements.at(element.type)(element), element.at("room", default: 0)))
  let spread = for (piece, room) in pieces { piece + if room > 0 { v(room * 1fr) } }
  pagebreak(weak: true)
  if it.flows or it.spare > 10 { spread } else {
    layout(frame => {
      let fits(size) = measure(width: frame.width, text(size, pieces.map(array.first).join())).height <= frame.height
      let size = (1em, 0.96em, 0.92em, 0.86em, 0.8em, 0.72em).find(fits)
      if size == none { spread } else { block(height: frame.height, breakable: false, text(size, spread)) }
    })
  }
}
#elements.insert("page", side)

#let data = json("data.json")

#set document(title: data.title, date: none)
#set page(paper: data.paper, margin: (x: 20mm, top: 18mm, bottom: 22mm), footer-descent: 6.6mm - 0.4 * (font-size - 10.5pt))
#set text(font-size, font: fonts, ligatures: false)
// A footer of its own would give each booklet other styles, and typst could then reuse nothing between them.
#set page(footer: small(context state("mark").get() + h(1fr) + counter(page).display()))
#set par(spacing: 1em, leading: 0.6em)
#show heading: set text(1.24 * font-size)
#show heading: set block(above: 1.4em, below: 0.9em)

#for (mark, booklet) in data.booklets {
  state("mark").update(mark)
  counter(page).update(data.pages-before + 1)
  for element in booklet { elements.at(element.type)(element) }
  // A blank last side keeps this booklet's footer.
  pagebreak(weak: true, to: if data.whole-sheets { if calc.even(data.pages-before) { "odd" } else { "even" } })
}
