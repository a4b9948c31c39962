package typeset

import (
	"image"
	"image/draw"
	"math"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"
)

// A Picture names one rasterisation of a glyph. Lengths are pixels.
type Picture struct {
	Face   *Face
	ID     font.GID
	Size   float32 // of the em
	Shift  float32 // to the right, under one pixel
	Spread float32 // how far it is thickened, for an outline
}

// A Rasteriser draws glyphs. Its zero value is ready.
type Rasteriser struct {
	path vector.Rasterizer
}

// Draw returns a glyph's coverage, with bounds relative to its origin on the
// baseline and a clear margin. It is nil for a glyph without an outline.
func (r *Rasteriser) Draw(p Picture) *image.Alpha {
	outline, ok := p.Face.GlyphDataOutline(p.ID)
	if !ok || len(outline.Segments) == 0 {
		return nil
	}
	scale := p.Size / float32(p.Face.Upem())
	place := func(at ot.SegmentPoint) (x, y float32) { return at.X*scale + p.Shift, -at.Y * scale }
	var bounds image.Rectangle
	for i := range outline.Segments {
		for _, at := range outline.Segments[i].ArgsSlice() {
			x, y := place(at)
			cell := image.Pt(int(math.Floor(float64(x))), int(math.Floor(float64(y))))
			bounds = bounds.Union(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
		}
	}
	if limit := int(p.Size*16) + 2; bounds.Dx() > limit || bounds.Dy() > limit {
		return nil // only a damaged font draws that far outside its em
	}
	bounds = bounds.Inset(-1 - int(math.Ceil(float64(p.Spread))))

	r.path.Reset(bounds.Dx(), bounds.Dy())
	r.path.DrawOp = draw.Src
	for i, segment := range outline.Segments {
		var x, y [3]float32
		for j, at := range segment.Args {
			x[j], y[j] = place(at)
			x[j], y[j] = x[j]-float32(bounds.Min.X), y[j]-float32(bounds.Min.Y)
		}
		switch segment.Op {
		case ot.SegmentOpMoveTo:
			if i > 0 {
				r.path.ClosePath()
			}
			r.path.MoveTo(x[0], y[0])
		case ot.SegmentOpLineTo:
			r.path.LineTo(x[0], y[0])
		case ot.SegmentOpQuadTo:
			r.path.QuadTo(x[0], y[0], x[1], y[1])
		case ot.SegmentOpCubeTo:
			r.path.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	r.path.ClosePath()
	mask := image.NewAlpha(image.Rectangle{Max: bounds.Size()})
	r.path.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	if p.Spread > 0 {
		mask = thicken(mask, p.Spread)
	}
	mask.Rect = bounds
	return mask
}

// thicken stamps a soft disc on every edge pixel. The mask's margin has room for it.
func thicken(mask *image.Alpha, radius float32) *image.Alpha {
	type tap struct {
		offset int
		reach  float32 // coverage gained at this distance
	}
	var disc []tap
	n := int(math.Ceil(float64(radius)))
	for y := -n; y <= n; y++ {
		for x := -n; x <= n; x++ {
			if reach := radius - float32(math.Hypot(float64(x), float64(y))); reach > -1 {
				disc = append(disc, tap{y*mask.Stride + x, reach * 255})
			}
		}
	}
	thick := image.NewAlpha(mask.Rect)
	copy(thick.Pix, mask.Pix)
	for i, cover := range mask.Pix {
		if cover == 0 || mask.Pix[i-1]&mask.Pix[i+1]&mask.Pix[i-mask.Stride]&mask.Pix[i+mask.Stride] == 255 {
			continue
		}
		for _, t := range disc {
			thick.Pix[i+t.offset] = uint8(min(max(float32(thick.Pix[i+t.offset]), t.reach+float32(cover)), 255))
		}
	}
	return thick
}
