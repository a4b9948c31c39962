package paint

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
)

// A Brush fills quads.
type Brush struct {
	Source
	Tint color.RGBA
	// Fenced keeps smooth sampling inside the given texels, for a part of an
	// image whose surroundings must not bleed in.
	Fenced bool
}

func (b *Brush) smooth() bool { return b.Sampler&Nearest == 0 && !b.White }

// nudge moves nearest sampling off the boundaries between texels, where the
// result would depend on the place in the atlas.
const nudge = 1.0 / 64

// Add appends a rectangle, in the pen's units, that shows the given texels.
//
// An aligned rectangle is cut to the very pixels that GL would fill, so that
// no rule for ties can make a layer differ from the window.
func (l *List) Add(p *Pen, b *Brush, r, texels Rect) {
	if !p.Aligned() || p.Planes > 0 {
		l.addSlanted(p, b, r, texels)
		return
	}
	r = p.place(r)
	if (r.X1-r.X0+r.Y1-r.Y0)*0 != 0 {
		return
	}
	whole := p.pixels(r)
	box := l.trim(p, whole)
	if box.Empty() {
		return
	}
	u := b.axis(r.X0, r.X1, texels.X0, texels.X1, whole.X0-p.X, whole.X1-p.X)
	v := b.axis(r.Y0, r.Y1, texels.Y0, texels.Y1, whole.Y0-p.Y, whole.Y1-p.Y)
	l.fill(b, box, Rect{u.at(box.X0 - whole.X0), v.at(box.Y0 - whole.Y0), u.at(box.X1 - whole.X0), v.at(box.Y1 - whole.Y0)})
}

// Stamp appends a box of the list's pixels that shows texels one to one, from (u, v).
func (l *List) Stamp(p *Pen, b *Brush, whole Box, u, v float32) {
	if p.Planes > 0 {
		pixels := NewPen(mgl32.Ident3())
		pixels.Clip, pixels.Planes = p.Clip, p.Planes
		w, h := whole.Size()
		r := Rect{float32(whole.X0), float32(whole.Y0), float32(whole.X1), float32(whole.Y1)}
		l.addSlanted(&pixels, b, r, Rect{u, v, u + float32(w), v + float32(h)})
		return
	}
	if box := l.trim(p, whole); !box.Empty() {
		in := box.Moved(-whole.X0, -whole.Y0)
		l.fill(b, box, Rect{u + float32(in.X0), v + float32(in.Y0), u + float32(in.X1), v + float32(in.Y1)})
	}
}

// Flood appends a quad over all that the pen can reach, stretching the given texels.
func (l *List) Flood(p *Pen, b *Brush, texels Rect) {
	if w := l.trim(p, Everywhere()); !w.Empty() {
		pixels := NewPen(mgl32.Ident3())
		pixels.Planes = p.Planes
		l.Add(&pixels, b, Rect{float32(w.X0), float32(w.Y0), float32(w.X1), float32(w.Y1)}, texels)
	}
}

func (l *List) fill(b *Brush, box Box, t Rect) {
	x0, y0, x1, y1 := float32(box.X0), float32(box.Y0), float32(box.X1), float32(box.Y1)
	l.Quads = append(l.Quads, Quad{
		{x0, y0, t.X0, t.Y0, b.Tint}, {x1, y0, t.X1, t.Y0, b.Tint},
		{x1, y1, t.X1, t.Y1, b.Tint}, {x0, y1, t.X0, t.Y1, b.Tint},
	})
	whole := func(v float32) bool { return v == float32(int32(v)) }
	scaled := max(t.X1-t.X0, t.X0-t.X1) != x1-x0 || max(t.Y1-t.Y0, t.Y0-t.Y1) != y1-y0
	l.Items = append(l.Items, Item{
		Source: b.Source, Box: box, Solid: b.Opaque && b.Tint.A == 255,
		Slow: !b.White && (b.Tint != NoTint || scaled), Filtered: b.smooth() && (scaled || !whole(t.X0) || !whole(t.Y0)),
	})
}

// A ramp gives the texel coordinate at each pixel boundary of one axis.
type ramp struct{ start, step float32 }

func (r ramp) at(pixel int32) float32 { return r.start + r.step*float32(pixel) }

// axis returns the ramp for the pixels from first up to end, of a rectangle
// that has texel t0 at position p0 and t1 at p1.
func (b *Brush) axis(p0, p1, t0, t1 float32, first, end int32) ramp {
	step := (t1 - t0) / (p1 - p0)
	start := t0 + (float32(first)-p0)*step
	switch {
	case b.Sampler&Nearest != 0:
		if b.Fenced {
			return fence(ramp{start + nudge, step}, t0, t1, nudge, end-first)
		}
		return ramp{start + nudge, step}
	case b.Fenced:
		return fence(ramp{start, step}, t0, t1, 0.5, end-first)
	}
	return ramp{start, step}
}

// fence pulls the outermost samples in until they are a margin inside t0 and t1.
func fence(r ramp, t0, t1, margin float32, pixels int32) ramp {
	low, high := min(t0, t1)+margin, max(t0, t1)-margin
	if low > high {
		low, high = (t0+t1)/2, (t0+t1)/2
	}
	first, last := r.start+r.step/2, r.at(pixels)-r.step/2
	first, last = min(max(first, low), high), min(max(last, low), high)
	step := (last - first) / float32(max(pixels-1, 1))
	return ramp{first - step/2, step}
}
