package typeset

import (
	"math"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// em is the size at which all text is shaped.
const em = 64

// maxRuns is how often a paragraph may change its font, script or direction.
// Wrapping takes time that grows with the square of that.
const maxRuns = 2048

// setter holds the buffers that one layout after another reuses.
type setter struct {
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	wrapper   shaping.LineWrapper
	order     order
	runes     []rune
	runs      []shaping.Output

	// The job in hand.
	chain *Chain
	face  *Face
	style Style
	out   *Layout
}

// Set lays text out into out, reusing its memory. Any string is safe: invalid
// UTF-8 becomes U+FFFD, a tab a space, and other control characters nothing.
func (c *Chain) Set(out *Layout, face *Face, text string, style Style) {
	s := &c.setter
	s.shaper.SetFontCacheSize(32)
	s.chain, s.face, s.style, s.out = c, face, style, out
	*out = Layout{Glyphs: out.Glyphs[:0], Lines: out.Lines[:0]}
	out.Ascent, out.LineHeight = Metrics(face, style.Size)

	s.runes = s.runes[:0]
	for _, r := range text {
		if len(s.runes) == MaxRunes {
			s.runes, out.Truncated = append(s.runes, '…'), true
			break
		}
		s.runes = append(s.runes, printable(r))
	}
	for start := 0; start <= len(s.runes); {
		end := start
		for end < len(s.runes) && !breaksLine(s.runes[end]) {
			end++
		}
		s.paragraph(s.runes[start:end], start, end < len(s.runes))
		if style.MaxLines > 0 && len(out.Lines) >= style.MaxLines {
			break
		}
		start = end + 1
		if start < len(s.runes) && s.runes[end] == '\r' && s.runes[start] == '\n' {
			start++
		}
	}
}

// Metrics returns the distance from a line's top to its baseline, and to the
// next line. Fallback faces do not change them.
func Metrics(face *Face, size float32) (ascent, lineHeight float32) {
	extents, _ := face.FontHExtents()
	scale := size / float32(face.Upem())
	lineHeight = max((extents.Ascender-extents.Descender+extents.LineGap)*scale, size*1.25)
	return (lineHeight + (extents.Ascender+extents.Descender)*scale) / 2, lineHeight
}

// Paragraphs returns an upper bound on the lines of a text that does not wrap.
func Paragraphs(text string) int {
	n := 1
	for _, r := range text {
		if breaksLine(r) {
			n++
		}
	}
	return n
}

func breaksLine(r rune) bool {
	return r >= '\n' && r <= '\r' || r >= 0x1c && r <= 0x1e || r == 0x85 || r == 0x2028 || r == 0x2029
}

func printable(r rune) rune {
	switch {
	case r == '\t':
		return ' '
	case unicode.IsControl(r) && !breaksLine(r):
		return '\u200b' // takes no room, and keeps the characters' numbering
	}
	return r
}

// ResolveFace implements shaping.Fontmap.
func (s *setter) ResolveFace(r rune) *Face {
	if face := s.chain.resolve(s.face, r); face != nil {
		return face
	}
	return s.face
}

// shape appends the runs of a text, in logical order.
func (s *setter) shape(runs []shaping.Output, text []rune, direction di.Direction) []shaping.Output {
	whole := shaping.Input{Text: text, RunEnd: len(text), Direction: direction, Face: s.face, Size: fixed.I(em)}
	for _, run := range s.segmenter.Split(whole, s) {
		runs = append(runs, s.shaper.Shape(run))
	}
	return runs
}

func (s *setter) paragraph(text []rune, offset int, continues bool) {
	if len(text) == 0 {
		text = []rune{'\u200b'}
	}
	direction := s.order.start(text)
	s.runs = s.shape(s.runs[:0], text, direction)
	if len(s.runs) > maxRuns {
		s.out.Truncated = true
		s.paragraph(append(slices.Clip(text[:s.runs[maxRuns-8].Runes.Offset]), '…'), offset, continues)
		return
	}

	width := fixed.Int26_6(math.MaxInt32 / 2)
	if s.style.Width > 0 && s.style.Size > 0 {
		// The slack lets a text fit the very width that it was measured at.
		width = fixed.Int26_6(min(float64(s.style.Width/s.style.Size)*em*64*1.0001+1, float64(width)))
	}
	var natural fixed.Int26_6
	for _, run := range s.runs {
		natural += run.Advance
	}
	linesLeft := max(s.style.MaxLines-len(s.out.Lines), 0)
	if natural <= width && (linesLeft != 1 || !continues) {
		s.line(s.runs, text, offset, false)
		return
	}

	config := shaping.WrapConfig{Direction: direction, TruncateAfterLines: linesLeft, TextContinues: continues}
	if linesLeft > 0 {
		config.Truncator = s.shape(nil, []rune{'…'}, direction)[0]
	}
	lines, cut := s.wrapper.WrapParagraphF(config, width, text, shaping.NewSliceIterator(s.runs))
	truncated := cut > 0 || continues && len(lines) == linesLeft
	for i, line := range lines {
		s.line(line, text, offset, truncated && i == len(lines)-1)
	}
	s.out.Wrapped = true
	s.out.Truncated = s.out.Truncated || truncated
}

// line appends a line, whose last run may be an ellipsis.
func (s *setter) line(runs []shaping.Output, text []rune, offset int, ellipsis bool) {
	out, scale := s.out, s.style.Size/(em*64)
	line := Line{First: len(out.Glyphs), RightToLeft: s.order.rightToLeft}
	var pen fixed.Int26_6
	for _, i := range s.order.visual(runs, ellipsis) {
		run := &runs[i]
		out.Glyphs = slices.Grow(out.Glyphs, len(run.Glyphs))
		for j := range run.Glyphs {
			g := &run.Glyphs[j]
			glyph := Glyph{
				Face: run.Face, ID: g.GlyphID, Rune: -1,
				X: float32(pen) * scale, Advance: float32(g.Advance) * scale,
				OffsetX: float32(g.XOffset) * scale, OffsetY: -float32(g.YOffset) * scale,
				RightToLeft: run.Direction == di.DirectionRTL,
			}
			if !ellipsis || i != len(runs)-1 {
				glyph.Rune, glyph.Runes = int32(offset+g.TextIndex()), int32(g.RunesCount())
				if r := text[g.TextIndex()]; g.GlyphID == 0 && len(out.Missing) < 32 && !slices.Contains(out.Missing, r) {
					out.Missing = append(out.Missing, r)
				}
			}
			out.Glyphs = append(out.Glyphs, glyph)
			pen += g.Advance
		}
	}
	line.End, line.Width = len(out.Glyphs), float32(pen)*scale
	out.Lines = append(out.Lines, line)
	out.Width = max(out.Width, line.Width)
}
