// The pages of a class set. Each sheet is measured and cut into pages here, so that it knows
// their number without a page counter that runs over the whole set.

#import "base.typ": *

#let text-width = 170mm
#let margin = (top: 14mm, bottom: 19mm)
// The least room between two questions.
#let gap = 12pt
// The room for working that each question gets, unless that would take a third page.
#let working = 25mm

#let to-fill(name, value) = grid(
  columns: (auto, 1fr), column-gutter: 0.4em, align: bottom, name + ":",
  block(width: 100%, stroke: (bottom: 0.6pt), outset: (bottom: 0.3em), strong(value)),
)

#let head(name, school, mark, labels, pupil, large) = {
  show heading: set text(size: 0.95em)
  show heading: set block(spacing: 0pt)
  grid(
    columns: (1fr, auto), column-gutter: 1em, align: bottom,
    {
      if school != none { block(below: 0.7em, small(school)) }
      heading(level: 1, bookmarked: false, text(size: 1.15em, name))
    },
    block(stroke: 0.8pt, radius: 3pt, inset: 0.45em, strong(mark)),
  )
  let whose = to-fill(labels.name, pupil)
  block(above: 1.5em, grid(
    columns: if large { (1fr, 1fr) } else { (1fr, 27mm, 33mm) }, column-gutter: 1em, row-gutter: 1.3em,
    align: bottom,
    grid.cell(colspan: if large { 2 } else { 1 }, whose),
    to-fill(labels.class, ""), to-fill(labels.date, ""),
  ))
}

#let under-rules(name, rules, question) = {
  if name != none { heading(level: 2, bookmarked: false, text(size: 0.95em, name)) }
  block(width: 100%, stroke: hairline, radius: 3pt, inset: 0.6em, below: 0.9em, small(size: 0.92em, rules))
  question
}

// The indices on each page, when none holds more than `limit`.
#let fill-pages(heights, limit) = {
  let (pages, used) = (((),), 0pt)
  for (index, height) in heights.enumerate() {
    if used > 0pt and used + height > limit {
      pages.push(())
      used = 0pt
    }
    pages.last().push(index)
    used += height
  }
  pages
}

// As few pages as will do, filled as evenly as they can be.
#let cut(heights, room, large) = {
  let roomy = heights.map(height => height + working)
  if large or fill-pages(roomy, room + working).len() <= 2 { (heights, room) = (roomy, room + working) }
  else if heights.sum() <= room { room = heights.sum() - 1pt }
  let fewest = fill-pages(heights, room)
  let tighter = range(20, 40).map(share => fill-pages(heights, room * share / 40))
  (..tighter, fewest).find(pages => pages.len() == fewest.len() and pages.first() != (0,) or pages == fewest)
}

// Measuring is slow, and only a long name can be too wide.
#let on-one-line(name) = if name.len() < 30 { name } else {
  layout(room => text(size: 1em * calc.min(1, 0.99 * room.width / calc.max(1pt, measure(name).width)), name))
}

#let foot(mark, pupil, number, count) = small(size: 0.82em, block(
  width: 100%, stroke: (top: 0.6pt), inset: (top: 0.5em),
  grid(
    columns: (auto, 1fr, auto), column-gutter: 1em,
    strong(mark), block(height: 1em, clip: true, outset: (top: 0.4em), on-one-line(pupil)), [#number / #count],
  ),
))

// With `even`, a sheet of an odd number of pages gets one more.
#let sheet(mark, pupil, questions, name: "", school: none, labels: (:), large: false, even: true) = context {
  let room = page.height - margin.top - margin.bottom - 1pt
  let parts = (head(name, school, mark, labels, pupil, large), ..questions)
  let parts = parts.map(part => block(width: text-width, spacing: 0pt, breakable: false, part))
  // Measuring makes Typst go over the set again. That pass reads what the first one found.
  let memo = label("heights:" + mark)
  let known = query(memo)
  let heights = if known.len() == 1 { known.first().value } else { parts.map(part => measure(part).height + gap) }
  let pages = cut(heights, room, large).map(indices => for index in indices {
    if index > 1 and index != indices.first() {
      block(height: gap, width: 100%, spacing: 0pt, align(horizon, separator))
    } else if index == 1 and indices.first() == 0 { v(gap) }
    if heights.at(index) <= room { parts.at(index) } else {
      scale(room / heights.at(index) * 100%, reflow: true, parts.at(index))
    }
    // What is left of the page is room for working.
    if index > 0 { v(1fr) }
  })
  pages.first() += [#metadata(heights)#memo]
  if even and calc.odd(pages.len()) { pages.push(small(text(fill: muted, labels.blank))) }
  for (index, body) in pages.enumerate() {
    page(margin: margin, footer-descent: 2mm, footer: foot(mark, pupil, index + 1, pages.len()), body)
  }
}
