package glrender

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/glpages/glpages/internal/paint"
	"github.com/glpages/glpages/scene"
)

const (
	// maxNesting is how many translucent dummies inside each other get a layer.
	// Deeper ones fade their children one by one.
	maxNesting = 16
	// memoQuads is the size from which copying a subtree's quads beats making them.
	memoQuads = 32
)

// origin is all that a dummy's quads depend on.
type origin struct {
	content, epoch uint64
	pen            paint.Pen
	region         paint.Box
	scale          float32
	nesting        int
}

func (r *Renderer) originOf(d *scene.Dummy, pen *paint.Pen, region paint.Box) origin {
	return origin{d.ContentRevision(), r.last.epoch, *pen, region, r.last.view.PixelsPerUnit(), r.nesting}
}

// A memo says where a build of a list put a dummy's quads.
type memo struct {
	origin
	build          uint64
	from, to, cuts int
}

// dummy appends a dummy and all below it.
func (r *Renderer) dummy(c *canvas, outer *paint.Pen, d *scene.Dummy) {
	if !d.Visible() {
		return
	}
	behind, front := d.Veils()
	r.veil(c, outer, behind)
	pen := *outer
	pen.Colour = outer.Mixed(d.Tint(), d.Alpha())
	switch opacity := paint.Premultiplied(pen.Colour).A; {
	case opacity == 0 || !pen.Transform(d.Transform()):
	case r.nesting < maxNesting && (opacity < 255 && overlaps(d) || r.worthKeeping(c, &pen, d)):
		r.group(c, &pen, d)
	default:
		if opacity == 255 {
			pen.Colour[3] = 1
		}
		r.inline(c, &pen, d)
	}
	r.veil(c, outer, front)
}

// overlaps reports whether a dummy's children might cover each other.
func overlaps(d *scene.Dummy) bool {
	if d.Len() != 1 {
		return d.Len() > 1
	}
	switch only := d.Child(0).(type) {
	case *scene.Dummy:
		behind, front := only.Veils()
		return behind.A > 0 || front.A > 0
	case *scene.Text:
		return true
	}
	return false
}

// inline appends a dummy's content, from the previous build if that is still right.
func (r *Renderer) inline(c *canvas, pen *paint.Pen, d *scene.Dummy) {
	l := &c.list
	now := memo{r.originOf(d, pen, l.Region), l.Builds, len(l.Items), 0, l.Cuts}
	if old, ok := c.memos[d]; ok && old.origin == now.origin && pen.Planes == 0 {
		l.Reuse(old.from, old.to)
		l.Cuts += old.cuts
	} else {
		r.content(c, pen, d)
	}
	if now.to, now.cuts = len(l.Items), l.Cuts-now.cuts; now.to-now.from >= memoQuads || d.Len() >= memoQuads {
		if c.memos == nil {
			c.memos = map[*scene.Dummy]memo{}
		}
		c.memos[d] = now
	}
}

// content appends a dummy's children. It may narrow the pen.
func (r *Renderer) content(c *canvas, pen *paint.Pen, d *scene.Dummy) {
	if clip, ok := d.Clip(); ok {
		c.list.Restrict(pen, paint.Rect{X0: clip.X, Y0: clip.Y, X1: clip.X + clip.W, Y1: clip.Y + clip.H})
		if c.list.Window(pen).Empty() {
			c.list.Cuts++
			return
		}
	}
	for i := 0; i < d.Len(); i++ { // a Custom node may edit the children
		switch child := d.Child(i).(type) {
		case *scene.Sprite:
			r.sprite(&c.list, pen, child)
		case *scene.Text:
			r.text(&c.list, pen, child)
		case *scene.Dummy:
			r.dummy(c, pen, child)
		case *scene.Custom:
			r.custom(&c.list, pen, child)
		}
	}
}

func (r *Renderer) veil(c *canvas, pen *paint.Pen, colour color.NRGBA) {
	if colour.A == 0 {
		return
	}
	white := r.material(r.lib.Solid())
	brush := paint.Brush{Source: white.source, Tint: paint.Premultiplied(pen.Mixed(colour, 1))}
	c.list.Flood(pen, &brush, white.texels(r.lib.Solid().Bounds()))
}

// leafPen returns the pen for a sprite, text or custom node, if it can be seen.
func leafPen(outer *paint.Pen, n scene.Node, transform mgl32.Mat3) (pen paint.Pen, ok bool) {
	pen = *outer
	pen.Colour = outer.Mixed(n.Tint(), n.Alpha())
	return pen, pen.Colour[3] > 0 && pen.Transform(transform)
}
