package menu

import (
	"cmp"
	"math"

	"github.com/glpages/glpages/scene"
)

// unbounded is the room along an axis that has no limit.
const unbounded = 1 << 24

// An Align says where a widget sits in the room that it gets, along one axis.
type Align uint8

// The alignments.
const (
	Auto   Align = iota // Fill across a column or in a grid, Center elsewhere
	Start               // left, or top
	Center              // the middle
	End                 // right, or bottom
	Fill                // all of it
)

// A Layout says how a widget sits in its parent. In a [Stack] or on a page, X
// and Y are anchors, and Margin is the distance from the edges.
type Layout struct {
	Width, Height float32 // instead of the measured ones; less where there is no room
	Grow          float32 // its share of the room that is left in a row or column
	X, Y          Align
	Margin        scene.Insets
}

// With sets a widget's layout, and returns the widget.
func With[W Widget](widget W, layout Layout) W {
	widget.base().SetLayout(layout)
	return widget
}

type measure struct {
	maxWidth, maxHeight, w, h float32
	valid                     bool
}

// Measure returns the size that a child would like, with its layout and margin.
// Containers call it instead of the child's own method: it remembers the answer.
func Measure(child Widget, maxWidth, maxHeight float32) (w, h float32) {
	b := child.base()
	if b.hidden {
		return 0, 0
	}
	return b.measure(maxWidth, maxHeight)
}

func (b *Base) measure(maxWidth, maxHeight float32) (w, h float32) {
	for _, m := range b.measures {
		// An answer that fitted stands for any room between its size and its own room.
		if m.valid && (m.maxWidth == maxWidth || m.w <= maxWidth && maxWidth < m.maxWidth) &&
			(m.maxHeight == maxHeight || m.h <= maxHeight && maxHeight < m.maxHeight) {
			return m.w, m.h
		}
	}
	l := &b.layout
	marginW, marginH := l.Margin.Left+l.Margin.Right, l.Margin.Top+l.Margin.Bottom
	roomW, roomH := length(maxWidth-marginW), length(maxHeight-marginH)
	if l.Width > 0 {
		roomW = min(roomW, l.Width)
	}
	if l.Height > 0 {
		roomH = min(roomH, l.Height)
	}
	w, h = b.self.Measure(roomW, roomH)
	if l.Width > 0 {
		w = roomW
	}
	if l.Height > 0 {
		h = max(h, roomH)
	}
	w, h = length(min(ceil(w), roomW)+marginW), length(ceil(h)+marginH)
	b.measures = [2]measure{{maxWidth, maxHeight, w, h, true}, b.measures[0]}
	return w, h
}

// Place puts a child into a rectangle of its parent, and arranges it. The
// alignments stand in for the child's where those are Auto.
func Place(child Widget, room scene.Rect, x, y Align) {
	b := child.base()
	if b.hidden {
		return
	}
	l := &b.layout
	x, y = cmp.Or(l.X, x), cmp.Or(l.Y, y)
	if x == Fill && l.Width > 0 {
		x = Center
	}
	if x != Fill || y != Fill {
		w, h := b.measure(room.W, room.H)
		room.X, room.W = x.within(room.X, room.W, w)
		room.Y, room.H = y.within(room.Y, room.H, h)
	}
	b.Node().SetPosition(floor(room.X+l.Margin.Left), floor(room.Y+l.Margin.Top))
	w, h := length(room.W-l.Margin.Left-l.Margin.Right), length(room.H-l.Margin.Top-l.Margin.Bottom)
	if !b.arranged || w != b.w || h != b.h {
		b.w, b.h, b.arranged = w, h, true
		child.Arrange(w, h)
	}
}

func (a Align) within(start, room, size float32) (position, length float32) {
	spare := max(room-size, 0)
	switch a {
	case Fill:
		return start, room
	case Start:
		return start, size
	case End:
		return start + spare, size
	}
	return start + spare/2, size
}

// length makes any number a usable length.
func length(v float32) float32 {
	if v > 0 {
		return min(v, unbounded)
	}
	return 0
}

func ceil(v float32) float32  { return float32(math.Ceil(float64(v))) }
func floor(v float32) float32 { return float32(math.Floor(float64(v))) }
