package menu

import (
	"slices"

	"github.com/glpages/glpages/scene"
)

// A Stack puts its children over each other, each where its [Layout] anchors
// it. With one child and a Margin it is padding; with none and a Grow, a spacer.
type Stack struct{ Base }

// NewStack returns a stack.
func NewStack(children ...Widget) *Stack {
	s := &Stack{}
	s.Add(children...)
	return s
}

// container is what rows, columns and grids share.
type container struct {
	Base
	gap    float32
	ownGap bool
}

// SetGap sets the room between children, instead of the theme's.
func (c *container) SetGap(gap float32) {
	c.gap, c.ownGap = length(gap), true
	c.invalidate()
}

// Refresh implements [Widget].
func (c *container) Refresh() {
	if !c.ownGap {
		c.gap = c.Theme().Gap
	}
}

func (c *container) shown() []Widget {
	hidden := func(child Widget) bool { return child.base().hidden }
	if !slices.ContainsFunc(c.children, hidden) {
		return c.children
	}
	return slices.DeleteFunc(slices.Clone(c.children), hidden)
}

func (c *container) gaps(count int) float32 { return c.gap * float32(max(count-1, 0)) }

// grow shares spare room out among the children that ask for it.
func grow(children []Widget, sizes []float32, spare float32) {
	var total float32
	for _, child := range children {
		total += length(child.base().layout.Grow)
	}
	for i, child := range children {
		if total > 0 && spare > 0 {
			sizes[i] += floor(spare * length(child.base().layout.Grow) / total)
		}
	}
}

// A Column puts its children below each other. Where they do not fit, those
// that can scroll give way.
type Column struct{ container }

// NewColumn returns a column.
func NewColumn(children ...Widget) *Column {
	c := &Column{}
	c.Add(children...)
	return c
}

func (c *Column) heights(children []Widget, maxWidth, maxHeight float32) (heights []float32, w, h float32) {
	heights, h = make([]float32, len(children)), c.gaps(len(children))
	for i, child := range children {
		childW, childH := Measure(child, maxWidth, unbounded)
		heights[i], w, h = childH, max(w, childW), h+childH
	}
	for i := 0; i < len(children) && h > maxHeight; i++ {
		if children[i].base().scrolls() {
			childW, childH := Measure(children[i], maxWidth, length(heights[i]-(h-maxHeight)))
			heights[i], w, h = childH, max(w, childW), h-heights[i]+childH
		}
	}
	return heights, w, h
}

// Measure implements [Widget].
func (c *Column) Measure(maxWidth, maxHeight float32) (w, h float32) {
	_, w, h = c.heights(c.shown(), maxWidth, maxHeight)
	return w, h
}

// Arrange implements [Widget].
func (c *Column) Arrange(w, h float32) {
	children := c.shown()
	heights, _, needed := c.heights(children, w, h)
	grow(children, heights, h-needed)
	var y float32
	for i, child := range children {
		Place(child, scene.Rect{Y: y, W: w, H: heights[i]}, Fill, Fill)
		y += heights[i] + c.gap
	}
}

// A Row puts its children side by side. Where they do not fit, the widest give way.
type Row struct{ container }

// NewRow returns a row.
func NewRow(children ...Widget) *Row {
	r := &Row{}
	r.Add(children...)
	return r
}

func (r *Row) widths(children []Widget, maxWidth, maxHeight float32) (widths []float32, w float32) {
	widths = make([]float32, len(children))
	for i, child := range children {
		widths[i], _ = Measure(child, maxWidth, maxHeight)
	}
	room := length(maxWidth - r.gaps(len(children)))
	limit := room
	for i, width := range slices.Sorted(slices.Values(widths)) {
		if share := room / float32(len(widths)-i); width > share {
			limit = floor(share)
			break
		}
		room -= width
	}
	for i := range widths {
		widths[i] = min(widths[i], limit)
		w += widths[i]
	}
	return widths, w + r.gaps(len(children))
}

// Measure implements [Widget].
func (r *Row) Measure(maxWidth, maxHeight float32) (w, h float32) {
	children := r.shown()
	widths, w := r.widths(children, maxWidth, maxHeight)
	for i, child := range children {
		_, childH := Measure(child, widths[i], maxHeight)
		h = max(h, childH)
	}
	return w, h
}

// Arrange implements [Widget].
func (r *Row) Arrange(w, h float32) {
	children := r.shown()
	widths, needed := r.widths(children, w, h)
	grow(children, widths, w-needed)
	var x float32
	for i, child := range children {
		Place(child, scene.Rect{X: x, W: widths[i], H: h}, Fill, Center)
		x += widths[i] + r.gap
	}
}

// A Grid fills cells of one width with its children, row by row.
type Grid struct {
	container
	columns int
}

// NewGrid returns a grid. With 0 columns it has as many as fit.
func NewGrid(columns int, children ...Widget) *Grid {
	g := &Grid{columns: columns}
	g.Add(children...)
	return g
}

// cells visits each child with its cell, and returns the size of them all.
func (g *Grid) cells(width float32, stretch bool, visit func(Widget, scene.Rect)) (w, h float32) {
	children := g.shown()
	var cell float32
	for _, child := range children {
		childW, _ := Measure(child, width, unbounded)
		cell = max(cell, childW)
	}
	columns := g.columns
	if columns <= 0 {
		columns = max(min(int((width+g.gap)/max(cell+g.gap, 1)), len(children)), 1)
	}
	if room := length(width-g.gaps(columns)) / float32(columns); stretch || room < cell {
		cell = room
	}
	for row := range slices.Chunk(children, columns) {
		var height float32
		for _, child := range row {
			_, childH := Measure(child, cell, unbounded)
			height = max(height, childH)
		}
		for i, child := range row {
			x := float32(i) * (cell + g.gap)
			visit(child, scene.Rect{X: floor(x), Y: h, W: floor(x+cell+0.01) - floor(x), H: height})
		}
		h += height + g.gap
	}
	return cell*float32(columns) + g.gaps(columns), length(h - g.gap)
}

// Measure implements [Widget].
func (g *Grid) Measure(maxWidth, _ float32) (w, h float32) {
	return g.cells(maxWidth, false, func(Widget, scene.Rect) {})
}

// Arrange implements [Widget].
func (g *Grid) Arrange(w, _ float32) {
	g.cells(w, true, func(child Widget, cell scene.Rect) { Place(child, cell, Fill, Fill) })
}
