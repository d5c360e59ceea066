// Paints pages that are already laid out. Every word arrives as a JSON string, so none is ever read as markup.
#let data = json("document.json")
#set document(title: data.title, author: data.author, date: none)
#set page(width: data.width * 1pt, height: data.height * 1pt, margin: 0pt)
// The layout measured plain advances, so nothing here may change them.
#set text(
  font: "Noto Sans CJK KR", lang: data.language, kerning: false, ligatures: false, features: (locl: 0),
  cjk-latin-spacing: none, top-edge: "baseline", bottom-edge: "baseline", overhang: false,
)
#show heading: none

#let at(x, y, body) = place(dx: x * 1pt, dy: y * 1pt, body)
#let paint = (
  text: (x, y, words, size, colour, bold) => at(x, y, box(width: 9999pt, text(
    words, size: size * 1pt, fill: rgb(colour),
    // The font has one weight.
    stroke: if bold { size * 0.036pt + rgb(colour) },
  ))),
  shape: (points, fill, stroke, weight) => place(polygon(
    fill: if fill != none { rgb(fill) },
    stroke: if stroke != none { weight * 1pt + rgb(stroke) },
    ..points.map(((x, y)) => (x * 1pt, y * 1pt)),
  )),
  // Typst keeps every JPEG decoded (0.7 GB for 1,000 small ones), but passes one inside an SVG straight through.
  picture: (x, y, width, height, name) => at(x, y, image(
    bytes(
      "<svg xmlns='http://www.w3.org/2000/svg' width='" + str(width) + "' height='" + str(height) + "'>"
        + "<image width='100%' height='100%' preserveAspectRatio='none' href='" + name + "'/></svg>",
    ),
    format: "svg", width: width * 1pt, height: height * 1pt,
  )),
  bookmark: (x, y, title) => at(x, y, heading(title)),
)

#for pieces in data.pages {
  page(for (kind, ..values) in pieces { paint.at(kind)(..values) })
}
