// The pages of a lesson or a key.

#import "base.typ": *

// A long key is set in volumes, which are then joined. Only the first has a `name`.
#let lesson(name: "", running: "", contents: none, compact: false, pages-before: 0, body) = {
  set page(footer-descent: 3mm, footer: {
    set text(size: 8.5pt, fill: muted)
    set par(justify: false)
    block(width: 100%, stroke: (top: hairline), inset: (top: 0.6em), grid(
      columns: (1fr, auto), column-gutter: 2em,
      running, context str(pages-before + here().page()),
    ))
  })
  set par(justify: not compact, spacing: if compact { 0.7em } else { 0.95em })
  set text(hyphenate: not compact, costs: (hyphenation: 250%))
  show title: set text(size: if compact { 1em } else { 1.35em }, fill: accent, hyphenate: false)
  show title: set par(justify: false, leading: 0.4em)
  show heading: set text(fill: accent, hyphenate: false)
  show heading: set par(justify: false)
  show heading: set block(above: if compact { 1em } else { 1.5em }, below: if compact { 0.55em } else { 0.8em })

  if name != none {
    block(width: 100%, stroke: (bottom: 1.5pt + accent), inset: (bottom: 0.9em), below: 1.2em, title(name))
  }
  if contents != none {
    show outline.entry: set block(above: 0.55em)
    set outline.entry(fill: repeat(gap: 0.35em, text(fill: muted, ".")))
    block(below: 1.8em, width: 100%, {
      block(below: 0.7em, strong(contents))
      text(size: 0.95em, outline(title: none, depth: 1))
    })
  }
  body
}

// The heading that a later volume goes on under, without which PDF/UA would refuse its subheadings.
#let unseen(body) = {
  show heading: none
  body
}

// "Answer on page 7".
#let pointer(words, id) = context {
  let place = locate(label(id))
  link(place, text(size: 0.85em, fill: muted, style: "italic")[#words~#place.page()])
}

#let think(name, question, pointer) = panel(
  whole: true, radius: 3pt, stroke: (thickness: 0.7pt, dash: "dashed"),
  par[#text(fill: accent, strong(name + ".")) #question #box()#h(1fr)#"\u{2060}"#box(pointer)],
)

#let exercise(question, pointer) = block(breakable: false, width: 100%, spacing: 1.3em, {
  question
  block(above: 0.6em, width: 100%, align(right, pointer))
})

// On a page of their own, which a teacher can hold back.
#let answers(name, body) = {
  pagebreak(weak: true)
  heading(level: 1, name)
  body
}

#let answer(id, name, from, body) = {
  let name = strong(if from == "" { name } else { go-to(from, name) })
  block(sticky: true, above: 1.3em, below: 0.6em, anchored(id, name))
  body
}

#let end-note(number, body) = small(grid(columns: (1.5em, 1fr), super(number), body))

// At its own size, unless that is taller than half a page or wider than its place.
#let own-image(name, alt) = context {
  let size = measure(image(name, alt: alt))
  let shrink = calc.min(1, 120mm / size.height, 165mm / size.width)
  if shrink == 1 { box(image(name, alt: alt)) } else {
    box(layout(room => image(name, alt: alt, width: calc.min(room.width, size.width * shrink))))
  }
}
