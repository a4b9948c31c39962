package desktop

import (
	"image"
	"math"

	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

// A Design is the size in units that pages are made for. With the zero Design
// a unit is a logical pixel, and pages get the window's size.
type Design struct {
	Width, Height int
	Fit           Fit
}

// A Fit says how a [Design] fills a window of another size.
type Fit uint8

// The fits. The player's UI scale applies to Expand and Grow.
const (
	Letterbox  Fit = iota // as large as fits, between black bars
	Expand                // the same scale, and pages get the rest of the window too
	Grow                  // Expand, but a small window gets less room, not smaller text
	WholeScale            // Letterbox at a whole-number scale, for pixel art
)

// A layout is the place of the scene in the framebuffer.
type layout struct {
	view   scene.Viewport
	offset image.Point // of its top left corner
}

func (d Design) fit(framebuffer image.Point, monitorScale, uiScale float32) layout {
	if uiScale == 0 {
		uiScale = 1
	}
	l := layout{view: scene.Viewport{Width: framebuffer.X, Height: framebuffer.Y, Scale: monitorScale * uiScale}}
	if d.Width <= 0 || d.Height <= 0 || framebuffer.X <= 0 || framebuffer.Y <= 0 {
		return l
	}
	scale := min(float32(framebuffer.X)/float32(d.Width), float32(framebuffer.Y)/float32(d.Height))
	switch d.Fit {
	case Expand:
		l.view.Scale = scale * uiScale
		return l
	case Grow: // in quarters, so that edges on an 8-unit grid stay on whole pixels
		l.view.Scale = max(float32(math.Floor(float64(scale*4)))/4, monitorScale) * uiScale
		return l
	case WholeScale:
		if scale > 1 {
			scale = float32(math.Floor(float64(scale)))
		}
	}
	size := image.Pt(max(int(float32(d.Width)*scale+0.5), 1), max(int(float32(d.Height)*scale+0.5), 1))
	return layout{scene.Viewport{Width: size.X, Height: size.Y, Scale: scale}, framebuffer.Sub(size).Div(2)}
}

// toScene converts an event's pointer from window coordinates, of which each is
// ratio pixels.
func (l layout) toScene(e *input.Event, ratio float32) {
	if e.Device() != input.Mouse {
		return
	}
	scale := l.view.PixelsPerUnit()
	e.X, e.Y = (e.X*ratio-float32(l.offset.X))/scale, (e.Y*ratio-float32(l.offset.Y))/scale
	if e.Kind == input.Move {
		e.DX, e.DY = e.DX*ratio/scale, e.DY*ratio/scale
	}
}
