package glrender

import (
	"image/color"
	"math"

	"github.com/glpages/glpages/internal/paint"
	"github.com/glpages/glpages/internal/typeset"
	"github.com/glpages/glpages/scene"
)

// maxGlyphSize is the largest em, in pixels, that is rasterised. Larger text is stretched.
const maxGlyphSize = 384

// rasterScale returns the pixels per unit at which to rasterise for a pen. A
// node's own scale counts in quarters, so that a zoom reuses its pictures.
func (r *Renderer) rasterScale(pen *paint.Pen) float32 {
	view := r.last.view.PixelsPerUnit()
	return view * max(float32(math.Round(float64(4*pen.Magnification()/view))), 1) / 4
}

// outOfSight reports whether rows between two heights of an aligned pen miss the window.
func outOfSight(l *paint.List, pen *paint.Pen, top, bottom float32) bool {
	if !pen.Aligned() {
		return false
	}
	a, b := pen.Matrix[4]*top+float32(pen.Y), pen.Matrix[4]*bottom+float32(pen.Y)
	a, b = min(a, b)-2, max(a, b)+2
	if b < float32(pen.Clip.Y0) || a > float32(pen.Clip.Y1) {
		return true
	}
	if b < float32(l.Region.Y0) || a > float32(l.Region.Y1) {
		l.Cuts++
		return true
	}
	return false
}

func (r *Renderer) text(l *paint.List, outer *paint.Pen, t *scene.Text) {
	_, size := t.Font()
	effect := t.Effect()
	margin := size + max(effect.OffsetY, -effect.OffsetY) // for accents and outlines
	if _, y := t.Position(); !t.Visible() || t.Upright() && outOfSight(l, outer, y-margin, y+t.MaxHeight()+margin) {
		return
	}
	pen, ok := leafPen(outer, t, t.Transform())
	if !ok || size == 0 {
		return
	}
	pass := textPass{store: r.store, list: l, pen: &pen, text: t, margin: margin}
	pass.scale = min(r.rasterScale(&pen), maxGlyphSize/size)
	pass.size = size * pass.scale
	near := func(v float32) bool { return math.Abs(float64(v/pass.scale-1)) < 1e-4 }
	pass.crisp = pen.Aligned() && near(pen.Matrix[0]) && near(pen.Matrix[4])

	if effect.Color.A > 0 {
		spread := min(max(effect.Outline, 0), size/4) * pass.scale
		pass.draw(paint.Premultiplied(outer.Mixed(effect.Color, t.Alpha()*float32(t.Tint().A)/255)), spread, effect.OffsetX, effect.OffsetY)
	}
	pass.draw(paint.Premultiplied(pen.Colour), 0, 0, 0)
}

// A textPass appends a text's glyphs once.
type textPass struct {
	store       *store
	list        *paint.List
	pen         *paint.Pen
	text        *scene.Text
	margin      float32
	scale, size float32 // pixels per unit, and per em
	crisp       bool    // the glyphs' pixels are the framebuffer's
}

func (p *textPass) draw(tint color.RGBA, spread, dx, dy float32) {
	layout, pen := p.text.Layout(), p.pen
	shifts := float32(1) // places within a pixel; small text needs them for even spacing
	if p.size < 48 {
		shifts = 4
	}
	left, right := float32(math.Inf(-1)), float32(math.Inf(1))
	if p.crisp {
		window, reach := p.list.Window(pen), 4*p.size
		left, right = float32(window.X0-pen.X)-reach, float32(window.X1-pen.X)+reach
	}
	for n, line := range layout.Lines {
		top := float32(n) * layout.LineHeight
		if outOfSight(p.list, pen, top-p.margin, top+layout.LineHeight+p.margin) {
			continue
		}
		// The line's origin, in pixels of the raster.
		x, y := (p.text.LineStart(n)+dx)*p.scale, (top+layout.Ascent+dy)*p.scale
		if p.crisp {
			x, y = x+pen.Matrix[6], y+pen.Matrix[7]
		}
		x, y = float32(paint.Edge(x)), float32(paint.Edge(y))
		for i := line.First; i < line.End; i++ {
			g := &layout.Glyphs[i]
			along := float32(paint.Edge((g.X+g.OffsetX)*p.scale*shifts)) / shifts
			if x+along < left || x+along > right {
				p.list.Cuts++
				continue
			}
			whole := float32(math.Floor(float64(along)))
			glyph := p.store.glyph(typeset.Picture{Face: g.Face, ID: g.ID, Size: p.size, Shift: along - whole, Spread: spread})
			if glyph.source.Texture != nil {
				p.glyph(glyph, tint, x+whole, y+float32(paint.Edge(g.OffsetY*p.scale)))
			}
		}
	}
}

func (p *textPass) glyph(g *glyph, tint color.RGBA, x, y float32) {
	brush, b := paint.Brush{Source: g.source, Tint: tint}, g.bounds
	if p.crisp {
		box := paint.Box{X0: int32(b.Min.X), Y0: int32(b.Min.Y), X1: int32(b.Max.X), Y1: int32(b.Max.Y)}
		p.list.Stamp(p.pen, &brush, box.Moved(p.pen.X+int32(x), p.pen.Y+int32(y)), float32(g.at.X), float32(g.at.Y))
		return
	}
	rect := paint.Rect{
		X0: (x + float32(b.Min.X)) / p.scale, Y0: (y + float32(b.Min.Y)) / p.scale,
		X1: (x + float32(b.Max.X)) / p.scale, Y1: (y + float32(b.Max.Y)) / p.scale,
	}
	p.list.Add(p.pen, &brush, rect, g.texels(b.Sub(b.Min)))
}
