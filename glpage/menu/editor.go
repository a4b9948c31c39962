package menu

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/segmenter"
)

// An editor is one line of text with a caret and a selection. Both only ever
// rest between graphemes, which is what a player takes for characters.
type editor struct {
	runes         []rune
	caret, anchor int
	limit         int   // of runes
	stops         []int // the boundaries between graphemes, with 0 and the end
	segmenter     segmenter.Segmenter
}

func (e *editor) text() string { return string(e.runes) }

func (e *editor) selection() (from, to int) { return min(e.caret, e.anchor), max(e.caret, e.anchor) }

func (e *editor) selected() string {
	from, to := e.selection()
	return string(e.runes[from:to])
}

func (e *editor) boundaries(runes []rune, stops []int) []int {
	stops = append(stops[:0], 0)
	e.segmenter.Init(runes)
	for graphemes := e.segmenter.GraphemeIterator(); graphemes.Next(); {
		g := graphemes.Grapheme()
		stops = append(stops, g.Offset+len(g.Text))
	}
	return stops
}

// insert replaces the selection. Line breaks and tabs become spaces, and other
// control characters are dropped. It reports whether all of it had room.
func (e *editor) insert(text string) (whole bool) {
	from, to := e.selection()
	room := max(e.limit-len(e.runes)+to-from, 0)
	var runes []rune
	for i, r := range text {
		if len(runes) > room {
			break
		}
		switch {
		case r == '\n' && i > 0 && text[i-1] == '\r':
		case unicode.IsSpace(r) && (unicode.IsControl(r) || r == '\u2028' || r == '\u2029'):
			runes = append(runes, ' ')
		case !unicode.IsControl(r):
			runes = append(runes, r)
		}
	}
	if whole = len(runes) <= room; !whole {
		stops := e.boundaries(runes, nil)
		runes = runes[:stops[len(stops)-2]]
	}
	e.runes = slices.Replace(e.runes, from, to, runes...)
	e.stops = e.boundaries(e.runes, e.stops)
	e.moveTo(from+len(runes), false)
	return whole
}

// moveTo puts the caret at the first boundary from an index on.
func (e *editor) moveTo(index int, selecting bool) {
	if e.caret = 0; len(e.stops) > 0 {
		i, _ := slices.BinarySearch(e.stops, min(index, len(e.runes)))
		e.caret = e.stops[i]
	}
	if !selecting {
		e.anchor = e.caret
	}
}

func (e *editor) selectAll() { e.anchor, e.caret = 0, len(e.runes) }

// neighbour returns the boundary one grapheme, or one word, from the caret.
func (e *editor) neighbour(direction int, word bool) int {
	i, _ := slices.BinarySearch(e.stops, e.caret)
	for seenWord := false; i+direction >= 0 && i+direction < len(e.stops); {
		space := unicode.IsSpace(e.runes[e.stops[min(i, i+direction)]])
		if space && seenWord {
			break
		}
		if i, seenWord = i+direction, seenWord || !space; !word {
			break
		}
	}
	if len(e.stops) == 0 {
		return 0
	}
	return e.stops[i]
}

// move moves the caret. Without selecting, it first falls to that end of the selection.
func (e *editor) move(direction int, word, selecting bool) {
	switch from, to := e.selection(); {
	case from == to || selecting:
		e.moveTo(e.neighbour(direction, word), selecting)
	case direction < 0:
		e.moveTo(from, false)
	default:
		e.moveTo(to, false)
	}
}

// erase deletes the selection, or else what lies next to the caret.
func (e *editor) erase(direction int, word bool) {
	if e.caret == e.anchor {
		e.move(direction, word, true)
	}
	e.insert("")
}
