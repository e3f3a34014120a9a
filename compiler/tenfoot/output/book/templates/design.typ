// The design of a Tenfoot book. The book's own file only calls these functions, so change them as you like.

#let serif = "Libertinus Serif"
#let sans = ("Roboto", serif)
#let quiet = luma(90)
#let gutter = 7mm

// `band` is the strip at the top of a page of the key, which has the small map.
#let papers = (
  letter: (name: "us-letter", columns: 2, size: 10.5pt, inside: 18mm, outside: 15mm, top: 16mm, bottom: 18mm, band: 35mm),
  a4: (name: "a4", columns: 2, size: 10.5pt, inside: 18mm, outside: 14mm, top: 17mm, bottom: 19mm, band: 37mm),
  a5: (name: "a5", columns: 1, size: 10pt, inside: 15mm, outside: 12mm, top: 12mm, bottom: 16mm, band: 27mm),
)
#let margins(paper) = (inside: paper.inside, outside: paper.outside, top: paper.top, bottom: paper.bottom)

// These need a context. The paper is told by its width, and the colour by that of its lines.
#let paper() = if page.width < 160mm { papers.a5 } else if page.width < 212mm { papers.a4 } else { papers.letter }
#let accent() = line.stroke.paint
#let body-width() = page.width - paper().inside - paper().outside
#let body-height() = page.height - page.margin.top - page.margin.bottom
#let column-width() = (body-width() - gutter * (page.columns - 1)) / page.columns

#let height-of(body) = measure(block(width: column-width(), body)).height

// In one piece, if it is within the limit. Without its height, Typst would squeeze it into a column under a map.
#let kept(body, height, limit, ..spacing) = {
  block(width: 100%, breakable: height > limit, height: if height > limit { auto } else { height }, ..spacing, body)
}

// Text

#let prose(body) = block(above: 0.85em, below: 0.7em, width: 100%, body)
#let subhead(body) = block(above: 0.9em, below: 0.5em, sticky: true, text(font: sans, size: 0.9em, weight: "bold", body))
#let aside(body) = block(above: 0.6em, below: 0.6em, inset: (left: 0.9em), body)
#let code(body) = text(font: "DejaVu Sans Mono", size: 0.8em, body)
#let rule() = block(above: 0.7em, below: 0.7em, width: 100%, align(center, line(length: 30%)))
#let web-link(address, body) = link(address, underline(body))
#let lead(words) = [#strong(words) ]
#let way(words) = { show " ": sym.space.nobreak; [#emph(words)~] }
#let with-next(body) = block(sticky: true, above: 0.55em, below: 0.55em, body)

// A word too wide for a narrow column may break anywhere.
#let long(word) = context if measure(word).width < 28mm { word } else { word.clusters().join(box()) }

#let page-of(target) = query(target).map(each => each.location().page()).at(0, default: 10)

#let mention(target, words, paged: true) = link(target, {
  words
  if paged { context text(font: sans, size: 0.7em, style: "normal", weight: "regular", fill: accent())[~p.\u{2060}#str(page-of(target))] }
})

#let read-aloud(body) = context block(
  width: 100%, above: 0.6em, below: 0.7em, inset: (x: 0.65em, y: 0.6em), stroke: 0.6pt + accent(),
  fill: accent().lighten(94%), text(style: "italic", body),
)

#let point(body) = context block(above: 0.5em, below: 0.5em, width: 100%, inset: (left: 0.85em), {
  place(dx: -0.8em, dy: 0.22em, rect(width: 0.3em, height: 0.3em, fill: accent()))
  body
})

#let run-in(label, ..parts) = point(lead[#label:] + parts.pos().join[ ])

#let stats(name: none, notes: none, ..figures) = context block(
  above: 0.45em, below: 0.6em, width: 100%, inset: (left: 0.5em, y: 0.15em), stroke: (left: 1.5pt + accent().lighten(60%)),
  {
    set text(font: sans, size: 0.74em, style: "normal", number-type: "lining")
    set par(leading: 0.55em)
    if name != none { text(fill: accent(), weight: "bold")[#name: ] }
    figures.pos().map(((label, value)) => if type(value) == str and value.len() < 22 { box[#strong(label) #value] } else [#strong(label)~#value]).join[, ]
    if notes != none [. #emph(notes)]
  },
)

#let picture(data, caption: none, alt: none) = context {
  let height = calc.min(measure(image(data, width: column-width())).height, body-height() * 0.7)
  let shown = align(center, {
    image(data, width: 100%, height: height, fit: "contain", alt: alt)
    if caption != none { block(above: 0.5em, text(size: 0.85em, style: "italic", caption)) }
  })
  kept(shown, height-of(shown), body-height(), above: 0.8em, below: 0.8em)
}

#let listing(widths, headers, numeric: 0, total: none, ..rows) = context {
  let heads(cells) = cells.map(cell => text(font: sans, size: 0.8em, weight: "bold", cell))
  let is-tall(row) = row.any(cell => height-of(cell) * widths.len() > 0.6 * body-height())
  let laid = text(size: 0.95em, table(
    columns: widths,
    inset: (x: 0.4em, y: 0.4em),
    stroke: (_, y) => if y == 0 { (bottom: 0.7pt + accent()) },
    fill: (_, y) => if y > 0 and calc.even(y) { accent().lighten(93%) },
    align: (x, _) => if x >= widths.len() - numeric { right } else { left },
    table.header(..heads(headers)),
    ..rows.pos().map(row => row.map(table.cell.with(breakable: is-tall(row)))).flatten(),
    ..if total != none { (table.hline(stroke: 0.7pt + accent()), ..heads(total)) },
  ))
  kept(laid, height-of(laid), 0.8 * body-height(), above: 0.6em, below: 0.8em)
}

// The small map

// `mine` are the pieces to mark, and `near` all those to draw. Their shapes are SVG paths, in squares.
#let draw-pieces(mine, near, width, height) = {
  let (west, north) = (0, 1).map(side => calc.min(..mine.map(each => each.bounds.at(side))))
  let (east, south) = (2, 3).map(side => calc.max(..mine.map(each => each.bounds.at(side))))
  let unit = calc.min(width / (east - west + 2), height / (south - north + 2), 2.6mm)
  let view = ((west + east - width / unit) / 2, (north + south - height / unit) / 2, width / unit, height / unit)
  let shape(paths, paint) = "<path d='" + paths.join() + "' " + paint + "/>"
  let drawing = (
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='" + view.map(json.encode).join(" ") + "'>",
    shape(near.map(each => each.outline), "fill='white'"),
    shape(mine.map(each => each.outline), "fill='" + accent().to-hex() + "'"),
    shape(near.map(each => each.walls), "stroke='" + accent().to-hex() + "' stroke-width='0.2'"),
    "</svg>",
  )
  box(width: width, height: height, clip: true, fill: accent().lighten(72%), {
    place(top + left, image(bytes(drawing.join()), format: "svg", width: width, height: height))
    for piece in near.filter(each => each.label != "") {
      let (x, y) = (0, 1).map(side => (piece.at.at(side) - view.at(side)) * unit)
      let marked = piece in mine
      if (marked or unit > 0.7mm) and 2mm < x and x < width - 2mm and 1.2mm < y and y < height - 1.2mm {
        let words = text(font: sans, size: 6pt, weight: if marked { "bold" } else { "regular" },
          fill: if marked { white } else { quiet }, piece.label)
        place(top + left, dx: x - 5mm, dy: y - 2mm, box(width: 10mm, height: 4mm,
          align(center + horizon, box(fill: if marked { accent() }, outset: 1pt, radius: 1pt, words))))
      }
    }
  })
}

// The rooms on this page, by name and on the map.
#let key-band(title, pieces) = context {
  let (number, rooms) = (here().page(), ())
  for mark in query(selector(<room>).or(<opening>).after(here())) {
    if mark.location().page() > number { break }
    if mark.location().page() < number { continue }
    if mark.label == <opening> { return }
    rooms.push(pieces.at(mark.value))
  }
  let near = ()
  for index in rooms.map(each => each.near).flatten().dedup().sorted() { near.push(pieces.at(index)) }
  let (height, width) = (paper().band - 4mm, body-width() * 0.62)
  let words = block(height: height, width: 100%, clip: true, inset: (y: 1mm), {
    set text(font: sans, size: 8pt)
    text(fill: quiet, title)
    if rooms != () {
      let labels = rooms.map(each => each.label)
      let numbered = labels.filter(each => each.contains(regex("\\d")))
      if numbered != () { labels = numbered }
      labels = (labels.first(), labels.last()).dedup()
      block(above: 0.9em, text(size: 2.1em, weight: "bold", fill: accent(), labels.join("–")))
    }
  })
  let map = if rooms != () { draw-pieces(rooms, near, width, height) }
  pdf.artifact(if calc.odd(number) { grid(columns: (width, 1fr), gutter: 4mm, align: (left, right), map, words) } else {
    grid(columns: (1fr, width), gutter: 4mm, words, map)
  })
}

// Entries and chapters

#let entry(title, target, number: none, piece: none, body) = context {
  let whole = {
    block(above: 0em, below: 0.7em, sticky: true, {
      if piece != none [#metadata(piece)<room>]
      let tag = if number != none { box(fill: accent(), inset: (x: 0.35em), outset: (y: 0.27em), text(fill: white, number)) + h(0.3em) }
      show heading: it => text(font: sans, size: 1.02 * paper().size, weight: "bold", tag + [ ] + title)
      [#heading(level: 2, outlined: number != none and title != "Corridor", bookmarked: true, if number == none { title } else [#number. #title])#target]
    })
    body
  }
  let (height, column) = (height-of(whole), body-height())
  // A room is never split if a column holds it; and if only a whole page does, it is given one.
  let limit = if number == none { 0.55 * column } else { column }
  if number != none and column < height and height < page.columns * column { pagebreak(weak: true) }
  kept(whole, height, limit, above: 1.45em)
}

#let title-of(title, target, size) = {
  show heading: it => block(width: 100%, above: 0em, below: 0em, inset: (bottom: 0.45em), stroke: (bottom: 1.2pt + accent()),
    text(font: sans, size: size, weight: "bold", fill: accent(), title))
  [#heading(level: 1, title)#target]
}

// As large as it can be, up to 6 mm a square; on its side if that makes a small one much larger.
#let fitted-map(map, width, height, largest: 6mm) = {
  let upright = calc.min(width / map.width, height / map.height, largest)
  let turned = calc.min(height / map.width, width / map.height)
  if upright < 2.4mm and turned > 1.25 * upright {
    rotate(-90deg, reflow: true, image(map.data, width: map.width * turned, alt: "Map"))
  } else {
    image(map.data, width: map.width * upright, alt: "Map")
  }
}

// For a page that would otherwise be blank.
#let notes-page() = place(top + left, pad(x: paper().inside, top: paper().top, {
  text(font: sans, size: 1.5em, weight: "bold", fill: accent())[Notes]
  for _ in range(int(body-height() / 8mm) - 2) { block(above: 8mm, below: 0mm, line(length: 100%, stroke: 0.3pt + luma(190))) }
}))

#let chapter(title, target, short: none, kind: none, map: none, pieces: none, body) = context {
  let paper = paper()
  let head = title-of(title, target, 1.5 * paper.size)
  if kind in ("handout", "slips") {
    set page(columns: 1, footer: none)
    set text(size: if kind == "slips" { 1.4em } else { 1.15em })
    set block(above: 1.2em)
    if map == none { head + v(0.8em) } else { place(hide(head)) + align(center + horizon, fitted-map(map, body-width(), body-height(), largest: 10mm)) }
    body
  } else if kind == "licence" {
    set page(columns: 2)
    place(top, scope: "parent", float: true, head)
    set text(size: 0.68em)
    body
  } else if map == none or (pieces == none and column-width() / map.width > 2.8mm) {
    block(above: 2.2em, below: 0.9em, sticky: true, head)
    if map != none { block(below: 0.9em, fitted-map(map, column-width(), 0.8 * body-height())) }
    body
  } else {
    let band = if pieces == none { 0mm } else { paper.band }
    let room = body-height() - measure(block(width: body-width(), head)).height - 8mm
    let drawn = fitted-map(map, body-width(), room)
    // A map that leaves little of its page for the key goes on a left-hand page, to face it.
    if pieces != none and measure(drawn).height > 0.6 * room {
      set page(background: notes-page())
      pagebreak(weak: true, to: "even")
    }
    set page(margin: margins(paper) + (top: paper.top + band), header-ascent: 5mm, header: if pieces != none { key-band(short, pieces) })
    place(top, scope: "parent", float: true, clearance: 1.2em, pad(top: -band, {
      [#metadata(none)<opening>]
      head
      block(width: 100%, above: 3.5mm, align(center, drawn))
    }))
    body
  }
}

// The front of the book

#let cover(title: none, subtitle: none, author: none, picture: none, blurb) = context {
  set page(columns: 1, footer: none, margin: (x: page.width * 0.09, top: page.height * 0.07, bottom: page.height * 0.06),
    background: rect(width: 100% - 12mm, height: 100% - 12mm, stroke: 1.5pt + accent()))
  set align(center)
  let (width, large) = (page.width * 0.82, page.width / 15)
  let set-at(size) = text(font: sans, size: size, weight: "bold", fill: accent(), par(leading: 0.45em, linebreaks: "optimized", title))
  let fits(size) = measure(block(width: width, set-at(size))).height < page.height * 0.2
  set-at((large, large * 0.7, large * 0.4).filter(fits).at(0, default: 12pt))
  if author != none { block(above: 1.3em, text(size: 1.3em, style: "italic")[by #author]) }
  block(above: 1.4em, width: 100%, fill: accent(), inset: 0.75em, text(font: sans, fill: white, weight: "bold", subtitle))
  block(height: 1fr, width: 100%, inset: (y: 4mm), if picture != none { image(picture, width: 100%, height: 100%, fit: "contain", alt: "Cover") })
  block(width: 92%, text(size: 1.08em, blurb))
}

// A short one shares its page with the first chapter.
#let contents() = context {
  let share = query(heading.where(outlined: true)).len() * 1.5 * text.size / body-height()
  let head = block(width: 100%, below: 0.9em, inset: (bottom: 0.45em), stroke: (bottom: 1.2pt + accent()),
    text(font: sans, size: 1.5em, weight: "bold", fill: accent())[Contents])
  set page(columns: 2) if share > 1
  if share > 1 { place(top, scope: "parent", float: true, head) } else { head }
  set text(size: 0.92em)
  set outline.entry(fill: repeat(gap: 0.25em, text(fill: luma(150))[.]))
  show outline.entry.where(level: 1): set text(font: sans, size: 0.9em, weight: "bold")
  show outline.entry.where(level: 1): set block(above: 1em)
  outline(title: none, indent: 0.7em)
}

#let book(title: none, author: "", paper: "letter", accent: black, body) = {
  let paper = papers.at(paper)
  set document(title: title, author: if author == "" { () } else { author }, date: none)
  set text(font: serif, size: paper.size, lang: "en", region: "gb", hyphenate: false)
  set par(leading: 0.52em, spacing: 0.6em)
  set line(stroke: 0.6pt + accent)
  set list(marker: text(fill: accent)[•], spacing: 0.55em)
  set columns(gutter: gutter)
  set page(paper.name, columns: paper.columns, margin: margins(paper), footer: context {
    set text(font: sans, size: 7.5pt, fill: quiet)
    let name = if title.clusters().len() > 50 { title.clusters().slice(0, 49).join() + "…" } else { title }
    let parts = (text(size: 9pt, weight: "bold", fill: accent, str(here().page())), h(1fr), name)
    (if calc.odd(here().page()) { parts.rev() } else { parts }).join()
  })
  body
}
