package paint

import "math"

// A corner of a polygon: pixels of the list, and texels.
type corner struct{ x, y, u, v float64 }

// A plane keeps the points where ax + by + c is not negative.
type plane struct{ a, b, c float64 }

func (p *Pen) corners(r, t Rect) [4]corner {
	m := &p.Matrix
	at := func(x, y, u, v float32) corner {
		return corner{
			float64(m[0]*x+m[3]*y+m[6]) + float64(p.X), float64(m[1]*x+m[4]*y+m[7]) + float64(p.Y),
			float64(u), float64(v),
		}
	}
	return [4]corner{at(r.X0, r.Y0, t.X0, t.Y0), at(r.X1, r.Y0, t.X1, t.Y0), at(r.X1, r.Y1, t.X1, t.Y1), at(r.X0, r.Y1, t.X0, t.Y1)}
}

// Restrict narrows a pen to a rectangle in its units.
func (l *List) Restrict(p *Pen, r Rect) {
	if p.Aligned() {
		p.Clip = p.Clip.Intersect(p.pixels(p.place(r)))
		return
	}
	c := p.corners(r, Rect{})
	p.Clip = p.Clip.Intersect(around(c[:]))
	winding := (c[1].x-c[0].x)*(c[3].y-c[0].y) - (c[1].y-c[0].y)*(c[3].x-c[0].x)
	if winding == 0 {
		p.Clip = Box{}
	}
	sign := math.Copysign(1, winding)
	l.planes = l.planes[:p.Planes]
	for i, from := range c {
		to := c[(i+1)%4]
		a, b := (from.y-to.y)*sign, (to.x-from.x)*sign
		l.planes = append(l.planes, plane{a, b, -a*from.x - b*from.y})
	}
	p.Planes += 4
}

// addSlanted appends a rectangle that is rotated or has a rotated clip.
func (l *List) addSlanted(p *Pen, b *Brush, r, t Rect) {
	if b.Fenced {
		dx, dy := min((t.X1-t.X0)/2, 0.5), min((t.Y1-t.Y0)/2, 0.5)
		t = Rect{t.X0 + dx, t.Y0 + dy, t.X1 - dx, t.Y1 - dy}
	}
	c := p.corners(r, t)
	whole := around(c[:])
	box := l.trim(p, whole)
	if box.Empty() || (c[0].x+c[0].y+c[1].x+c[1].y+c[2].x+c[2].y+c[3].x+c[3].y)*0 != 0 {
		return
	}
	l.polygon[0] = append(l.polygon[0][:0], c[:]...)
	if box != whole {
		l.cut(plane{1, 0, -float64(box.X0)})
		l.cut(plane{0, 1, -float64(box.Y0)})
		l.cut(plane{-1, 0, float64(box.X1)})
		l.cut(plane{0, -1, float64(box.Y1)})
	}
	for _, edge := range l.planes[:p.Planes] {
		l.cut(edge)
	}
	// On this grid no upright or diagonal edge runs through a pixel's centre.
	vertex := func(c corner) Vertex {
		x, y := math.Floor(c.x*16)/16+1.0/32, math.Floor(c.y*16)/16+1.0/64
		x, y = min(x, float64(box.X1)), min(y, float64(box.Y1))
		return Vertex{float32(x), float32(y), float32(c.u), float32(c.v), b.Tint}
	}
	shape := l.polygon[0]
	for i := 1; i+1 < len(shape); i += 2 {
		last := min(i+2, len(shape)-1)
		l.Quads = append(l.Quads, Quad{vertex(shape[0]), vertex(shape[i]), vertex(shape[i+1]), vertex(shape[last])})
		l.Items = append(l.Items, Item{Source: b.Source, Box: box, Slow: true, Filtered: b.smooth()})
	}
}

// cut removes what lies outside a plane from the polygon in hand.
func (l *List) cut(p plane) {
	in, out := l.polygon[0], l.polygon[1][:0]
	for i, from := range in {
		to := in[(i+1)%len(in)]
		d0, d1 := p.a*from.x+p.b*from.y+p.c, p.a*to.x+p.b*to.y+p.c
		if d0 >= 0 {
			out = append(out, from)
		}
		if d0 >= 0 != (d1 >= 0) {
			t := d0 / (d0 - d1)
			out = append(out, corner{
				from.x + (to.x-from.x)*t, from.y + (to.y-from.y)*t,
				from.u + (to.u-from.u)*t, from.v + (to.v-from.v)*t,
			})
		}
	}
	l.polygon = [2][]corner{out, in}
}

// around returns the pixels that a polygon touches.
func around(corners []corner) Box {
	x0, y0, x1, y1 := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, c := range corners {
		x0, y0, x1, y1 = min(x0, c.x), min(y0, c.y), max(x1, c.x), max(y1, c.y)
	}
	whole := func(v float64) int32 { return Edge(float32(v)) }
	return Box{whole(math.Floor(x0)), whole(math.Floor(y0)), whole(math.Ceil(x1)), whole(math.Ceil(y1))}
}
