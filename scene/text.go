package scene

import (
	"image/color"
	"math"

	"github.com/glpages/glpages/internal/typeset"
	"github.com/glpages/glpages/matlib"
)

// An Align places lines within a text's width.
type Align uint8

// The alignments.
const (
	AlignStart  Align = iota // left, or right in a right-to-left paragraph
	AlignCenter              // the middle
	AlignEnd                 // opposite AlignStart
)

// An Effect sets a text off from what is behind it. The zero Effect is none.
type Effect struct {
	Color            color.NRGBA
	Outline          float32 // thickness, in units; at most a quarter of the font size
	OffsetX, OffsetY float32 // makes it a shadow
}

// A Text shows a string, shaped and kerned, in any script and direction. Its
// tint is its colour.
//
// Any string is safe. Invalid UTF-8 shows as U+FFFD, a tab as a space, and
// other control characters as nothing, unless they break the line. An ellipsis
// stands for what follows the first 32,768 characters, or some 2,000 changes of
// font, script or direction in a paragraph.
type Text struct {
	node
	font       *matlib.Font
	text       string
	paragraphs int
	style      typeset.Style
	align      Align
	effect     Effect

	layout      typeset.Layout
	current     bool   // layout matches the fields above
	fonts       uint64 // and this revision of the fallback chain
	lineHeight  float32
	layoutWidth float32 // the width that layout was made for
}

// NewText returns a white text whose em is size units high. With a nil font it
// draws nothing.
func NewText(font *matlib.Font, size float32, text string) *Text {
	t := &Text{node: newNode(), paragraphs: 1}
	t.SetFont(font, size)
	t.SetText(text)
	return t
}

// Text returns the string.
func (t *Text) Text() string { return t.text }

// SetText changes the string.
func (t *Text) SetText(text string) {
	if t.text != text {
		t.text, t.paragraphs, t.current = text, typeset.Paragraphs(text), false
		t.changed()
	}
}

// Font returns the font and its size.
func (t *Text) Font() (font *matlib.Font, size float32) { return t.font, t.style.Size }

// SetFont changes the font and its size.
func (t *Text) SetFont(font *matlib.Font, size float32) {
	if size = max(size, 0); !finite(size) || t.font == font && t.style.Size == size {
		return
	}
	t.font, t.style.Size, t.lineHeight, t.current = font, size, 0, false
	if font != nil {
		face, _ := font.Typeface()
		_, t.lineHeight = typeset.Metrics(face, size)
	}
	t.changed()
}

// SetWidth sets the width in which lines wrap and are aligned. A word that is
// too long breaks inside. With 0, the default, nothing wraps.
func (t *Text) SetWidth(width float32) {
	if finite(width) {
		set(&t.node, &t.style.Width, max(width, 0))
	}
}

// SetMaxLines ends the text in an ellipsis after that many lines. 0 is no limit.
func (t *Text) SetMaxLines(lines int) {
	if lines = max(lines, 0); t.style.MaxLines != lines {
		t.style.MaxLines, t.current = lines, false
		t.changed()
	}
}

// SetAlign places the lines within the width.
func (t *Text) SetAlign(align Align) { set(&t.node, &t.align, align) }

// Effect returns the outline or shadow.
func (t *Text) Effect() Effect { return t.effect }

// SetEffect gives the text an outline or a shadow.
func (t *Text) SetEffect(e Effect) {
	if finite(e.Outline + e.OffsetX + e.OffsetY) {
		set(&t.node, &t.effect, e)
	}
}

// Size returns the width given to SetWidth, or else that of the longest line,
// and the height of all lines. It does not depend on the viewport's scale.
func (t *Text) Size() (w, h float32) {
	layout := t.Layout()
	if t.style.Width > 0 {
		return t.style.Width, layout.Height()
	}
	return layout.Width, layout.Height()
}

// Measure returns the size that the lines would have if they wrapped at a width,
// or with 0 at none. It changes nothing that is drawn.
func (t *Text) Measure(width float32) (w, h float32) {
	defer func(own float32) { t.style.Width = own }(t.style.Width)
	if finite(width) {
		t.style.Width = max(width, 0)
	}
	layout := t.Layout()
	return layout.Width, layout.Height()
}

// Extent returns the box around the lines themselves, in the text's units.
func (t *Text) Extent() Rect {
	layout := t.Layout()
	left, right := float32(math.MaxFloat32), float32(0)
	for i, line := range layout.Lines {
		left, right = min(left, t.LineStart(i)), max(right, t.LineStart(i)+line.Width)
	}
	return Rect{X: left, W: max(right-left, 0), H: layout.Height()}
}

// MaxHeight returns a height that the text cannot exceed, without laying it out.
func (t *Text) MaxHeight() float32 {
	lines := t.paragraphs
	if t.style.Width > 0 {
		lines += len(t.text)
	}
	if t.style.MaxLines > 0 {
		lines = min(lines, t.style.MaxLines)
	}
	return float32(lines) * t.lineHeight
}

// Truncated reports whether an ellipsis stands for some of the string.
func (t *Text) Truncated() bool { return t.Layout().Truncated }

// Missing returns the first few characters that no font has. They show as boxes.
func (t *Text) Missing() string { return string(t.Layout().Missing) }

// Caret returns the top of the boundary before the index'th rune, in the text's units.
func (t *Text) Caret(index int) (x, y float32) {
	x, line := t.Layout().Caret(index)
	return t.LineStart(line) + x, float32(line) * t.lineHeight
}

// Spans returns the boxes around the runes from one index up to another, in the
// text's units. Where directions mix, one line can have several.
func (t *Text) Spans(from, to int) (spans []Rect) {
	layout := t.Layout()
	for n, line := range layout.Lines {
		open := false
		for _, g := range layout.Glyphs[line.First:line.End] {
			inside := int(g.Rune) < to && int(g.Rune+g.Runes) > from && from < to
			if inside && !open {
				spans = append(spans, Rect{X: t.LineStart(n) + g.X, Y: float32(n) * t.lineHeight, H: t.lineHeight})
			}
			if open = inside; inside {
				spans[len(spans)-1].W += g.Advance
			}
		}
	}
	return spans
}

// IndexAt returns the boundary between runes that is nearest to a point in the text's units.
func (t *Text) IndexAt(x, y float32) int {
	layout := t.Layout()
	line := int(max(min(y/max(t.lineHeight, 1), float32(len(layout.Lines)-1)), 0))
	line = min(max(line, 0), len(layout.Lines)-1) // y may be NaN
	return layout.IndexAt(x-t.LineStart(line), line)
}

// LineStart returns how far alignment moves a line from the left edge.
func (t *Text) LineStart(line int) float32 {
	w, _ := t.Size()
	ln := t.layout.Lines[line]
	switch {
	case t.align == AlignCenter:
		return (w - ln.Width) / 2
	case (t.align == AlignEnd) != ln.RightToLeft:
		return w - ln.Width
	}
	return 0
}

// Layout returns the glyphs, laying them out if need be. It is for renderers.
func (t *Text) Layout() *typeset.Layout {
	if t.font == nil {
		t.layout = typeset.Layout{Lines: append(t.layout.Lines[:0], typeset.Line{})}
		return &t.layout
	}
	face, chain := t.font.Typeface()
	width, fonts := t.style.Width, chain.Revision()
	fits := width == t.layoutWidth || !t.layout.Wrapped && (width == 0 || width >= t.layout.Width)
	if !t.current || !fits || t.fonts != fonts {
		chain.Set(&t.layout, face, t.text, t.style)
		t.current, t.layoutWidth, t.fonts = true, width, fonts
	}
	return &t.layout
}
