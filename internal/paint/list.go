package paint

import "image/color"

// A Vertex is laid out as the vertex shader reads it.
type Vertex struct {
	X, Y float32 // pixels
	U, V float32 // texels
	Tint color.RGBA
}

// NoTint leaves a quad's colours as they are.
var NoTint = color.RGBA{255, 255, 255, 255}

// A Quad is four vertices around a convex shape.
type Quad [4]Vertex

// A Texture is a GL texture as a list sees it.
type Texture struct {
	ID            uint32
	Width, Height int32
	Layer         Layer // set if the renderer paints it
}

// A Layer is a texture whose pixels the renderer makes.
type Layer interface {
	// Keep marks the layer as part of the current frame.
	Keep()
	// Prepare brings the pixels up to date, right before they are used.
	Prepare()
	// Used follows that use.
	Used()
}

// A Sampler is a set of sampling flags.
type Sampler uint8

// The sampling flags.
const (
	Nearest Sampler = 1 << iota
	Repeat
	Samplers = 4 // the number of combinations
)

// A Source is where a quad's pixels come from.
type Source struct {
	Texture *Texture
	Stamp   uint32 // differs whenever those pixels do
	Sampler Sampler
	Opaque  bool // every pixel is
	White   bool // every pixel is opaque white
}

// An Item describes the quad of the same index.
type Item struct {
	Source
	Box      Box
	Solid    bool // the quad hides all of Box
	Slow     bool // it is tinted, scaled or slanted
	Filtered bool // its pixels fall between texels
}

// A List is quads in drawing order, within Region. Build it between Begin and End.
type List struct {
	Quads  []Quad
	Items  []Item
	Region Box
	Builds uint64 // the number of Begin calls
	Cuts   int    // how often Region clipped something

	// End sets these.
	Bounds  Box     // around all quads
	Floor   int     // quads before this one are hidden behind it
	Layers  []Layer // that the quads show
	Changes []Change
	Shift   int // by how much the list grew; if not 0, there is one change

	opaque   bool // the quad at Floor fills Region
	oldQuads []Quad
	oldItems []Item
	costs    []float64 // of the quads before each index
	planes   []plane
	polygon  [2][]corner
}

// Begin empties the list.
func (l *List) Begin(region Box) {
	l.Quads, l.oldQuads = l.oldQuads[:0], l.Quads
	l.Items, l.oldItems = l.oldItems[:0], l.Items
	l.Region, l.Cuts = region, 0
	l.Builds++
}

// Reuse appends the quads that the previous build had from one index up to another.
func (l *List) Reuse(from, to int) {
	l.Quads = append(l.Quads, l.oldQuads[from:to]...)
	l.Items = append(l.Items, l.oldItems[from:to]...)
}

// End sums the list up, and compares it with the previous build.
func (l *List) End() {
	clear(l.Layers)
	l.Floor, l.opaque, l.Layers = 0, false, l.Layers[:0]
	l.costs = append(l.costs[:0], 0)
	total, bounds := 0.0, Box{far, far, -far, -far}
	for i := range l.Items {
		item := &l.Items[i]
		b := item.Box
		bounds = Box{min(bounds.X0, b.X0), min(bounds.Y0, b.Y0), max(bounds.X1, b.X1), max(bounds.Y1, b.Y1)}
		total += item.cost(b)
		l.costs = append(l.costs, total)
		if item.Solid && b == l.Region {
			l.Floor, l.opaque = i, true
		}
		if item.Texture.Layer != nil {
			l.Layers = append(l.Layers, item.Texture.Layer)
		}
	}
	if l.Bounds = bounds; bounds.Empty() {
		l.Bounds = Box{}
	}
	l.compare()
}

// Rest stands for a build that came out the same.
func (l *List) Rest() { l.Changes, l.Shift = l.Changes[:0], 0 }

// Covers reports whether a range of quads is opaque over the whole region.
func (l *List) Covers(from, to int) bool { return l.opaque && from <= l.Floor && l.Floor < to }

// BoundsOf returns the box around a range of quads.
func (l *List) BoundsOf(from, to int) Box {
	if l.Covers(from, to) {
		return l.Region
	}
	var bounds Box
	for i := from; i < to; i++ {
		bounds = bounds.Union(l.Items[i].Box)
	}
	return bounds
}

// Window returns the pixels that a pen can reach.
func (l *List) Window(p *Pen) Box { return p.Clip.Intersect(l.Region) }

// trim clips a box, and notes whether the region had a part in that.
func (l *List) trim(p *Pen, b Box) Box {
	if b = b.Intersect(p.Clip); b.Empty() {
		return b
	}
	inside := b.Intersect(l.Region)
	if inside != b {
		l.Cuts++
	}
	return inside
}
