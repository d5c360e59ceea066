// Paints pages that are already laid out. Every word arrives as a JSON string, so none is ever read as markup.
#let data = json("document.json")
#let (width, height) = data.size.map(points => points * 1pt)
#set document(title: data.title, author: data.author, date: none)
#set page(width: width, height: height, margin: 0pt)
// The layout measured plain advances, so nothing here may change them.
#set text(
  font: "Noto Sans CJK KR", lang: data.language, kerning: false, ligatures: false, features: (locl: 0),
  cjk-latin-spacing: none, top-edge: "baseline", bottom-edge: "baseline", overhang: false,
)
#show heading: none

// Typst keeps the result of every call to a function of ours, so the loop calls none.
#for pieces in data.pages {
  // No line may wrap, so each is placed in a block far wider than the page.
  page(block(width: 9999pt, for (kind, ..values) in pieces {
    if kind == "text" {
      let (x, y, words, size, colour, bold) = values
      // The font has one weight.
      let stroke = if bold { size * 0.036pt + rgb(colour) }
      place(dx: x * 1pt, dy: y * 1pt, text(words, size: size * 1pt, fill: rgb(colour), stroke: stroke))
    } else if kind == "art" {
      place(image(bytes(values.first()), format: "svg", width: width, height: height))
    } else {
      let (y, title) = values
      place(dy: y * 1pt, heading(title))
    }
  }))
}
