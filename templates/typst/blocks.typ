// The blocks that questions and solutions are made of. Their data comes from quizgen/render/booklets.py.

#let muted = rgb("454d58")
#let accent = rgb("1d4f86")
#let wash = rgb("f0f2f5")
#let highlight = rgb("e3edf8")
#let hairline = 0.5pt + rgb("b4bbc4")

#let prose(pieces) = if type(pieces) == str { pieces } else {
  for piece in pieces {
    if piece == none { box() } else if type(piece) == str { piece } else {
      let (line, is-whole) = piece
      if is-whole { box(eval(line, mode: "math")) } else { eval(line, mode: "math") }
    }
  }
}
#let displayed(line) = eval("display(" + line + ")", mode: "math")
#let small(body) = text(0.8em, muted, body)

#let paragraph(it) = par(if it.lead != "" { strong(prose(it.lead)) + " " } + prose(it.text))
#let introduction(it) = block(sticky: true, paragraph(it))

// A label at the left of a body that may wrap. With no `indent`, the label has a line of its own.
#let labelled(indent, hang, label, body) = if indent == none {
  par(hanging-indent: 1em + hang, label + linebreak() + body)
} else {
  par(hanging-indent: indent * 1em + hang, box(width: indent * 1em, label) + body)
}

#let steps(it) = block(inset: (left: 1em), breakable: it.flows, above: 0.9em, below: 1.1em, {
  // Lines make room for their fractions.
  set text(top-edge: "bounds", bottom-edge: "bounds")
  set par(leading: 0.4em, spacing: 0.5em)
  for (label, line) in it.lines { labelled(it.indent, 1.5em, text(muted, prose(label)), displayed(line)) }
})

#let items(it) = block(inset: (left: 1em), {
  set par(spacing: 0.8em)
  if it.across {
    par(for (marker, body) in it.lines { box(width: 8em, marker + h(0.6em) + prose(body)) })
  } else {
    for (marker, body) in it.lines { labelled(it.indent, 0em, marker, prose(body)) }
  }
})

#let listing(it) = block(fill: wash, inset: 0.7em, breakable: false, raw(it.text, block: true))

// A grid is laid out in half the time of a table, and in half that again if it need not measure its rows.
#let tabulated(it, row-height: 1.5em, ..rest) = block(breakable: it.flows, {
  set text(it.scale * 1em)
  let rows = if it.wraps { auto } else { (1.5em, row-height) }
  grid(columns: it.widths.map(width => width * 1em), rows: rows, inset: (x: 0.55em, y: 0.4em), ..rest)
})

#let ruled(it, ..style) = {
  let rows = it.rows.map(row => row.map(prose))
  let star = text(0.9em, accent, baseline: -0.05em, font: "DejaVu Sans Mono", "★") + sym.space.nobreak
  for (row, column) in it.winners {
    rows.at(row).at(column) = grid.cell(fill: highlight, star + strong(rows.at(row).at(column)))
  }
  tabulated(
    it,
    align: it.align.clusters().map(side => if side == "l" { left } else { right }),
    ..style,
    grid.header(
      grid.hline(stroke: 0.9pt),
      ..it.header.map(cell => grid.cell(align: bottom, strong(prose(cell)))),
      grid.hline(stroke: 0.5pt),
    ),
    ..rows.flatten(),
    grid.hline(stroke: 0.9pt),
  )
}

// A table with a caption and then a `cell` for each of a row's parts.
#let boxed(it, cell, ..style) = tabulated(
  it,
  stroke: hairline,
  ..style,
  grid.header(..it.header.map(title => grid.cell(fill: wash, align: center + horizon, strong(prose(title))))),
  ..for (caption, parts) in it.rows { (grid.cell(align: horizon, prose(caption)), ..parts.map(cell)) },
)

#let strokes = (
  grid: 0.4pt + luma(205),
  axis: 0.7pt,
  guide: (thickness: 0.7pt, paint: luma(70), dash: (3pt, 2.5pt)),
  data: 0.8pt,
)

#let plot(it) = {
  let unit = 0.8pt
  let reach = it.width * unit
  set text(10.5 * unit, top-edge: "baseline")
  block(width: reach, height: it.height * unit, breakable: false, {
    for (x1, y1, x2, y2, style) in it.lines {
      place(line(start: (x1 * unit, y1 * unit), end: (x2 * unit, y2 * unit), stroke: strokes.at(style)))
    }
    for (x, y, winner) in it.dots {
      place(dx: (x - 2.6) * unit, dy: (y - 2.6) * unit, circle(radius: 2.6 * unit, fill: black))
      if winner { place(dx: (x - 5) * unit, dy: (y - 5) * unit, circle(radius: 5 * unit, stroke: 0.7pt)) }
    }
    for (x, y, words, anchor, upright) in it.captions {
      let (side, share) = (start: (left, 0), middle: (center, 0.5), end: (right, 1)).at(anchor)
      place(top + side, dx: x * unit - share * reach, dy: y * unit, if upright { words } else { rotate(-90deg, words) })
    }
  })
}
