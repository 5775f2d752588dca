// The blocks that questions and solutions are made of. Their data comes from quizgen/render/elements.py.

#import "drawing.typ": panel

#let accent = rgb("1d4f86")
#let wash = rgb("f0f2f5")
#let highlight = rgb("e3edf8")
#let hairline = 0.5pt + rgb("b4bbc4")

#let font-size = float(sys.inputs.size) * 1pt
#let small-size = float(sys.inputs.small) * 1em
// Large print has neither small nor grey type.
#let muted = if small-size == 1em { black } else { rgb("454d58") }

#let mathematics((source, is-equation, is-whole), is-displayed: false) = {
  let line = if not is-equation { text(font: "New Computer Modern Math", weight: 450, spacing: 0.25em, source) } else {
    eval(if is-displayed { "display(" + source + ")" } else { source }, mode: "math")
  }
  if is-whole { box(line) } else { line }
}
#let displayed = mathematics.with(is-displayed: true)

#let prose(pieces) = if type(pieces) == str { pieces } else {
  for piece in pieces {
    if piece == none { box() } else if type(piece) == str { piece } else { mathematics(piece) }
  }
}
// typst lays out anything `strong` afresh each time, so only mathematics, which needs it, gets it.
#let bold(pieces) = if type(pieces) == str { text(weight: "bold", pieces) } else { strong(prose(pieces)) }
#let small(body) = text(small-size, muted, body)

#let paragraph(it) = par(if it.lead != "" { bold(it.lead) + " " } + prose(it.text))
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

// typst sets raw text at four fifths of the size around it.
#let listing(it) = block(fill: wash, inset: 0.7em, breakable: false, text(it.size * 1.25em, raw(it.text, block: true)))

// A grid is laid out in half the time of a table, and in half that again if it need not measure its rows.
#let tabulated(it, row-height: 1.5em, ..rest) = block(breakable: it.columns.flows, {
  set text(it.columns.scale * 1em)
  let rows = if it.columns.wraps { auto } else { (1.5em, row-height) }
  grid(columns: it.columns.widths.map(width => width * 1em), rows: rows, inset: (x: 0.55em, y: 0.4em), ..rest)
})

#let ruled(it, ..style) = {
  let rows = it.rows.map(row => row.map(prose))
  let star = text(0.9em, accent, baseline: -0.05em, font: "DejaVu Sans Mono", "★") + sym.space.nobreak
  for (row, column) in it.winners {
    rows.at(row).at(column) = grid.cell(fill: highlight, star + bold(it.rows.at(row).at(column)))
  }
  tabulated(
    it,
    align: it.align.clusters().map(side => if side == "l" { left } else { right }),
    ..style,
    grid.header(
      grid.hline(stroke: 0.9pt),
      ..it.columns.header.map(cell => grid.cell(align: bottom, bold(cell))),
      grid.hline(stroke: 0.5pt),
    ),
    ..rows.flatten(),
    grid.hline(stroke: 0.9pt),
  )
}

#let panels(it) = block(par(it.panels.map(each => panel(..each)).join(h(0.4em, weak: true))))
