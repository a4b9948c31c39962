package glrender

import (
	"image"

	"github.com/glpages/glpages/internal/paint"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// material returns where a material's pixels are, or nil if it has none.
func (r *Renderer) material(m *matlib.Material) *entry {
	e, err := r.store.material(m)
	if err != nil && r.err == nil {
		r.err = err
	}
	return e
}

func (r *Renderer) sprite(l *paint.List, pen *paint.Pen, s *scene.Sprite) {
	m := s.Material()
	if m == nil || !s.Visible() {
		return
	}
	brush := paint.Brush{Tint: paint.Premultiplied(pen.Mixed(s.Tint(), s.Alpha()))}
	source := s.Source()
	if brush.Tint.A == 0 || source.Empty() {
		return
	}
	x, y := s.Position()
	var turned paint.Pen
	if !s.Upright() {
		if turned = *pen; !turned.Transform(s.Transform()) {
			return
		}
		pen, x, y = &turned, 0, 0
	}
	e := r.material(m)
	if e == nil {
		return
	}
	w, h := s.Size()
	look, rect := s.Look(), paint.Rect{X0: x, Y0: y, X1: x + w, Y1: y + h}
	if look.MirrorX {
		rect.X0, rect.X1 = rect.X1, rect.X0
	}
	if look.MirrorY {
		rect.Y0, rect.Y1 = rect.Y1, rect.Y0
	}
	brush.Source, brush.Fenced = e.source, source != m.Bounds()
	switch {
	case look.Tiled:
		tile := r.store.tile(m, e, source)
		brush.Source, brush.Fenced = tile.source, false
		brush.Sampler = e.source.Sampler | paint.Repeat
		texels := tile.texels(image.Rectangle{})
		l.Add(pen, &brush, rect, paint.Rect{Y0: texels.Y0, X1: w * m.Density(), Y1: texels.Y0 + tile.down()*h*m.Density()})
	case look.Slices != scene.Insets{}:
		nineSlice(l, pen, &brush, rect, e, s)
	default:
		l.Add(pen, &brush, rect, e.texels(source))
	}
}

func nineSlice(l *paint.List, pen *paint.Pen, brush *paint.Brush, rect paint.Rect, e *entry, s *scene.Sprite) {
	look, texels, density := s.Look(), e.texels(s.Source()), s.Material().Density()
	xs, us := slice(rect.X0, rect.X1, texels.X0, texels.X1, look.Slices.Left, look.Slices.Right, density)
	ys, vs := slice(rect.Y0, rect.Y1, texels.Y0, texels.Y1, look.Slices.Top, look.Slices.Bottom, density)
	brush.Fenced = true
	cell := func(column, row int) {
		if xs[column] != xs[column+1] && ys[row] != ys[row+1] {
			l.Add(pen, brush,
				paint.Rect{X0: xs[column], Y0: ys[row], X1: xs[column+1], Y1: ys[row+1]},
				paint.Rect{X0: us[column], Y0: vs[row], X1: us[column+1], Y1: vs[row+1]})
		}
	}
	for _, at := range [...][2]int{{0, 0}, {1, 0}, {2, 0}, {0, 1}, {2, 1}, {0, 2}, {1, 2}, {2, 2}} {
		cell(at[0], at[1])
	}
	if look.Hollow {
		return
	}
	// The middle is most of a panel, and in a skin that is made to be tinted it is one colour.
	if img, _ := s.Material().Pixels(); img != nil && allWhite(img, image.Rect(int(us[1]), int(vs[1]), int(us[2]+0.99), int(vs[2]+0.99)).Sub(e.at)) {
		brush.White, brush.Opaque = true, true
	}
	cell(1, 1)
}

// allWhite reports whether a small part of an image is opaque white.
func allWhite(img *image.RGBA, part image.Rectangle) bool {
	if part.Empty() || part.Dx()*part.Dy() > 64 {
		return false
	}
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if img.RGBAAt(x, y) != paint.NoTint {
				return false
			}
		}
	}
	return true
}

// slice cuts one axis in three. Borders that do not fit shrink in proportion.
func slice(p0, p1, t0, t1, first, last, density float32) (positions, texels [4]float32) {
	cut := func(from, to, scale float32) [4]float32 {
		if length := max(to-from, from-to); (first+last)*scale >= length {
			middle := from + (to-from)*first/(first+last)
			return [4]float32{from, middle, middle, to}
		}
		if to < from {
			scale = -scale
		}
		return [4]float32{from, from + first*scale, to - last*scale, to}
	}
	return cut(p0, p1, 1), cut(t0, t1, density)
}
