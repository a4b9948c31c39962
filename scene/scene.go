// Package scene is a retained 2D scene graph.
//
// A [Dummy] groups other nodes; a [Sprite], a [Text] and a [Custom] draw.
// Units are logical pixels, the origin is the top left corner and y points
// down. Children are drawn back to front, and inherit their parent's transform,
// tint, opacity and clip. A dummy's opacity applies to its children as one
// picture, so they do not show through each other.
//
// The graph knows no graphics API. It counts its changes in revisions, from
// which a renderer learns what to draw again; setting a value that a node
// already has is free. Setters ignore NaN and infinities, and take a negative
// size as 0. A graph belongs to one goroutine.
package scene

import "math"

// A Viewport is the area that a graph is drawn into.
type Viewport struct {
	Width, Height int     // framebuffer pixels
	Scale         float32 // pixels per unit; 0 means 1
}

// PixelsPerUnit returns Scale, or 1 if that is not positive and finite.
func (v Viewport) PixelsPerUnit() float32 {
	if v.Scale > 0 && finite(v.Scale) {
		return v.Scale
	}
	return 1
}

// Size returns the viewport's size in units.
func (v Viewport) Size() (w, h float32) {
	scale := v.PixelsPerUnit()
	return float32(max(v.Width, 0)) / scale, float32(max(v.Height, 0)) / scale
}

// Snap rounds a length in units to whole pixels.
func (v Viewport) Snap(length float32) float32 {
	scale := v.PixelsPerUnit()
	return float32(math.Round(float64(length*scale))) / scale
}

// A Rect is an axis-aligned rectangle in units.
type Rect struct{ X, Y, W, H float32 }

// Empty reports whether the rectangle has no area.
func (r Rect) Empty() bool { return !(r.W > 0 && r.H > 0) }

// Contains reports whether a point is inside. The right and bottom edges are outside.
func (r Rect) Contains(x, y float32) bool { return x >= r.X && y >= r.Y && x < r.X+r.W && y < r.Y+r.H }

// Center returns the middle of the rectangle.
func (r Rect) Center() (x, y float32) { return r.X + r.W/2, r.Y + r.H/2 }

// Intersect returns what two rectangles share, or the zero Rect.
func (r Rect) Intersect(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	if shared := (Rect{x, y, min(r.X+r.W, o.X+o.W) - x, min(r.Y+r.H, o.Y+o.H) - y}); !shared.Empty() {
		return shared
	}
	return Rect{}
}

// Insets are distances from the four edges of a rectangle.
type Insets struct{ Left, Top, Right, Bottom float32 }

// Uniform returns the same inset for every edge.
func Uniform(inset float32) Insets { return Insets{inset, inset, inset, inset} }

// finite is false for NaN and the infinities, and so for a sum that holds one.
func finite(v float32) bool { return v*0 == 0 }
