// One drawing. Its data comes from quizgen/render/figures/vectors.py.

#let caption(words) = if not words.contains(regex("[₀-₉≤≥]")) { words } else {
  // The text fonts' own subscripts and signs are too small to tell apart.
  show regex("[₀-₉]"): it => sub(typographic: false, size: 0.75em, baseline: 0.2em, str(it.text.to-unicode() - 0x2080))
  show regex("[≤≥]"): set text(font: "New Computer Modern Math")
  words
}

#let panel(size, (width, height, paths, circles, captions)) = {
  // Within the panel, an em is ten of its units.
  let unit = 0.1em
  let reach = width * unit
  let at((x, y)) = (x * unit, y * unit)
  set text(10em * size, top-edge: "baseline")
  box(width: reach, height: height * unit, baseline: 100%, {
    for ((thickness, darkness, dashes, fills), runs) in paths {
      let ink = luma(100% - darkness * 100%)
      let dash = if dashes != () { dashes.map(length => length * unit) }
      place(curve(
        stroke: (thickness: thickness * unit, paint: ink, dash: dash, join: "round"),
        fill: if fills { ink },
        ..for (first, ..rest) in runs { (curve.move(at(first)), ..rest.map(next => curve.line(at(next)))) },
      ))
    }
    for (x, y, radius, is-filled) in circles {
      let ink = if is-filled { (fill: black) } else { (stroke: unit) }
      place(dx: (x - radius) * unit, dy: (y - radius) * unit, circle(radius: radius * unit, ..ink))
    }
    for (x, y, words, anchor, upright, is-bold) in captions {
      let (side, share) = (start: (left, 0), middle: (center, 0.5), end: (right, 1)).at(anchor)
      let line = if is-bold { text(weight: "bold", caption(words)) } else { caption(words) }
      let turned = if upright { line } else { rotate(-90deg, origin: top + side, line) }
      place(top + side, dx: x * unit - share * reach, dy: y * unit, turned)
    }
  })
}
