package typeset

import "github.com/go-text/typesetting/font"

// MaxRunes is how many characters of a text are set. An ellipsis stands for the rest.
const MaxRunes = 1 << 15

// Style is what a layout depends on besides its text and fonts.
type Style struct {
	Size     float32 // of the em
	Width    float32 // where lines wrap; 0 is no limit
	MaxLines int     // 0 is no limit
}

// A Layout is a text as lines of glyphs, in the units of its Style.
type Layout struct {
	Glyphs     []Glyph // line by line, left to right
	Lines      []Line
	Width      float32 // of the widest line
	LineHeight float32
	Ascent     float32 // from a line's top to its baseline
	Wrapped    bool    // Style.Width made a difference
	Truncated  bool    // an ellipsis stands for some of the text
	Missing    []rune  // characters that no font has
}

// A Line is the glyphs from First up to End.
type Line struct {
	First, End  int
	Width       float32
	RightToLeft bool
}

// A Glyph is placed relative to the left end of its line's baseline.
type Glyph struct {
	Face             *Face
	ID               font.GID
	X, Advance       float32
	OffsetX, OffsetY float32
	Rune, Runes      int32 // the characters of its cluster; none for an ellipsis
	RightToLeft      bool
}

// Height returns the height of all lines together.
func (l *Layout) Height() float32 { return float32(len(l.Lines)) * l.LineHeight }

// Caret returns where on its line the boundary before the index'th character lies.
func (l *Layout) Caret(index int) (x float32, line int) {
	at, reached := int32(index), int32(-1)
	for n, ln := range l.Lines {
		for i := ln.First; i < ln.End; {
			g := l.Glyphs[i]
			width := float32(0)
			for ; i < ln.End && l.Glyphs[i].Rune == g.Rune; i++ {
				width += l.Glyphs[i].Advance
			}
			if g.Runes == 0 || g.Rune > at || g.Rune < reached {
				continue
			}
			share := min(float32(at-g.Rune)/float32(g.Runes), 1)
			if g.RightToLeft {
				share = 1 - share
			}
			x, line, reached = g.X+share*width, n, g.Rune
		}
	}
	return x, line
}

// IndexAt returns the character boundary nearest to x on a line.
func (l *Layout) IndexAt(x float32, line int) int {
	ln := l.Lines[min(max(line, 0), len(l.Lines)-1)]
	index := int32(0)
	for _, g := range l.Glyphs[ln.First:ln.End] {
		if g.Runes == 0 {
			continue
		}
		leftHalf := x < g.X+g.Advance/2
		if index = g.Rune; leftHalf == g.RightToLeft {
			index += g.Runes
		}
		if x < g.X+g.Advance {
			break
		}
	}
	return int(index)
}
