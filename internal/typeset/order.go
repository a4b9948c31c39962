package typeset

import (
	"slices"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/shaping"
	class "golang.org/x/text/unicode/bidi"
)

// order puts the runs of a paragraph's lines from left to right. It works from
// the embedding levels, because the wrapper's own order misplaces a number
// inside right-to-left text.
type order struct {
	paragraph   bidi.Paragraph
	rightToLeft bool
	levels      []bidi.Level // of each character
	indices     []int
}

// start analyses a paragraph. Its first strong character gives its direction.
func (o *order) start(text []rune) di.Direction {
	o.rightToLeft = false
	for _, r := range text {
		properties, _ := class.LookupRune(r)
		if c := properties.Class(); c == class.L || c == class.R || c == class.AL {
			o.rightToLeft = c != class.L
			break
		}
	}
	base, direction := bidi.LeftToRight, di.DirectionLTR
	if o.rightToLeft {
		base, direction = bidi.RightToLeft, di.DirectionRTL
	}
	o.levels = append(o.levels[:0], make([]bidi.Level, len(text))...)
	runs := o.paragraph.Segment(text, base)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		for j := run.Start; j < run.End; j++ {
			o.levels[j] = run.Level
		}
	}
	return direction
}

// visual returns the indices of a line's runs from left to right. An ellipsis
// is the last run, and goes at the paragraph's own level.
func (o *order) visual(runs []shaping.Output, ellipsis bool) []int {
	level := func(i int) bidi.Level {
		switch {
		case !ellipsis || i < len(runs)-1:
			return o.levels[runs[i].Runes.Offset]
		case o.rightToLeft:
			return 1
		}
		return 0
	}
	o.indices = o.indices[:0]
	var highest bidi.Level
	for i := range runs {
		o.indices = append(o.indices, i)
		highest = max(highest, level(i))
	}
	for ; highest > 0; highest-- { // rule L2 of the bidirectional algorithm
		for from := 0; from < len(runs); {
			to := from
			for to < len(runs) && level(o.indices[to]) >= highest {
				to++
			}
			slices.Reverse(o.indices[from:to])
			from = to + 1
		}
	}
	return o.indices
}
