package menu

import (
	"math"

	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

// listRows is how many rows a list asks room for. Give it a Height or a Grow for more.
const listRows = 8

// A List scrolls through any number of rows of one height, and builds only
// those in view. Rows are ordinary widgets, which are used again for other
// indices. Home, End, PreviousTab and NextTab jump.
type List struct {
	scroller
	count  int
	pitch  float32 // a row's height and the gap
	newRow func() Widget
	bind   func(row Widget, index int)
	rows   []listRow
}

type listRow struct {
	widget Widget
	index  int
	bound  bool // it shows the item at index
}

// NewList returns a list of count rows. NewRow makes an empty row, and bind makes
// a row show the item at an index.
func NewList[W Widget](count int, newRow func() W, bind func(row W, index int)) *List {
	l := &List{count: max(count, 0), newRow: func() Widget { return newRow() }}
	l.bind = func(row Widget, index int) { bind(row.(W), index) }
	l.init(l.placeRows)
	return l
}

// SetCount changes the number of rows, and binds those in view again.
func (l *List) SetCount(count int) {
	l.count = max(count, 0)
	for i := range l.rows {
		l.rows[i].bound = false
	}
	l.invalidate()
}

// FocusRow scrolls to a row and gives it the focus. The list must have been laid out.
func (l *List) FocusRow(index int) {
	if l.screen == nil || len(l.rows) == 0 || l.count == 0 {
		return
	}
	index = min(max(index, 0), l.count-1)
	top := float64(index) * float64(l.pitch)
	l.ScrollTo(min(max(l.offset, top+float64(l.pitch-l.h)), top))
	l.screen.focusWithin(l.row(index).widget.base())
}

func (l *List) row(index int) *listRow { return &l.rows[index%len(l.rows)] }

// focusedRow returns the index of the row that holds the focus, or -1.
func (l *List) focusedRow() int {
	for _, row := range l.rows {
		if row.widget.base().holds(l.screen.focused) {
			return row.index
		}
	}
	return -1
}

// Measure implements [Widget].
func (l *List) Measure(maxWidth, maxHeight float32) (w, h float32) {
	if l.count == 0 {
		return 0, 0
	}
	l.sealed = true
	defer func() { l.sealed = false }()
	l.reserve(1)
	first := &l.rows[0]
	if !first.bound {
		l.show(first, min(first.index, l.count-1))
	}
	w, h = first.widget.base().measure(length(maxWidth-gutter), unbounded)
	l.pitch = max(h+l.Theme().Gap, 1)
	return w + gutter, min(float32(min(l.count, listRows))*l.pitch-l.Theme().Gap, max(maxHeight, leastVisible))
}

// Arrange implements [Widget].
func (l *List) Arrange(w, h float32) {
	l.Measure(w, h)
	l.fit(max(float64(l.count)*float64(l.pitch)-float64(l.Theme().Gap), 0))
}

func (l *List) reserve(rows int) {
	for len(l.rows) < rows {
		l.rows = append(l.rows, listRow{widget: l.newRow()})
		l.Add(l.rows[len(l.rows)-1].widget)
	}
}

func (l *List) show(row *listRow, index int) {
	if row.index != index || !row.bound {
		row.index, row.bound = index, true
		l.bind(row.widget, index)
	}
}

// placeRows builds one row beyond each edge too, for the focus to move to.
func (l *List) placeRows() {
	l.sealed = true
	defer func() { l.sealed = false }()
	focused, pitch := l.focusedRow(), float64(max(l.pitch, 1))
	l.reserve(min(int(float64(l.h)/pitch)+4, l.count))
	first := max(min(int(l.offset/pitch)-1, l.count-len(l.rows)), 0)
	l.children = l.children[:0] // in the order of their indices, for Tab
	for index := first; index < first+len(l.rows); index++ {
		row := l.row(index)
		l.children = append(l.children, row.widget)
		if row.widget.base().SetHidden(index >= l.count); index >= l.count {
			row.index, row.bound = index, false
		} else {
			l.show(row, index)
			y := float32(math.Floor(float64(index)*pitch - l.offset))
			Place(row.widget, scene.Rect{Y: y, W: l.innerWidth(l.w, l.overflows()), H: l.pitch - l.Theme().Gap}, Fill, Fill)
		}
	}
	// The focused row's widget may show another item now.
	if focused >= 0 && focused != l.focusedRow() && l.count > 0 {
		nearest := min(max(focused, int(math.Ceil(l.offset/pitch))), int((l.offset+float64(l.h+l.Theme().Gap))/pitch)-1, l.count-1)
		l.screen.focusWithin(l.row(max(nearest, first)).widget.base())
	}
}

// HandleEvent implements [Widget].
func (l *List) HandleEvent(e input.Event) bool {
	if e.Kind != input.Press || !l.overflows() {
		return l.scroller.HandleEvent(e)
	}
	screenful := max(int(l.h/l.pitch)-1, 1)
	var rows int
	switch {
	case e.Button == input.KeyHome:
		rows = -l.count
	case e.Button == input.KeyEnd:
		rows = l.count
	case e.Is(input.PreviousTab):
		rows = -screenful
	case e.Is(input.NextTab):
		rows = screenful
	default:
		return l.scroller.HandleEvent(e)
	}
	if focused := l.focusedRow(); focused >= 0 {
		l.FocusRow(focused + rows)
	} else {
		l.ScrollTo(l.offset + float64(rows)*float64(l.pitch))
	}
	return true
}
