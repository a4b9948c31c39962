// Package paint is the part of the renderer that needs no GL.
//
// A [List] is a scene flattened to clipped quads in pixels. It is rebuilt when
// the scene changes and compared with its former self, which tells exactly
// which quads and pixels changed. From those changes a [Planner] decides which
// ranges of the list are worth keeping as textures.
package paint

import "math"

// A Box is a rectangle of whole pixels, from (X0, Y0) up to (X1, Y1).
type Box struct{ X0, Y0, X1, Y1 int32 }

// far bounds every coordinate, so that sums and differences fit an int32.
const far = 1 << 28

// Everywhere returns the box that clips nothing.
func Everywhere() Box { return Box{-far, -far, far, far} }

// Empty reports whether the box has no pixels.
func (b Box) Empty() bool { return b.X0 >= b.X1 || b.Y0 >= b.Y1 }

// Size returns the width and the height.
func (b Box) Size() (w, h int32) { return b.X1 - b.X0, b.Y1 - b.Y0 }

// Area returns the number of pixels.
func (b Box) Area() float64 {
	if b.Empty() {
		return 0
	}
	return float64(b.X1-b.X0) * float64(b.Y1-b.Y0)
}

// Intersect returns the pixels that both boxes hold.
func (b Box) Intersect(o Box) Box {
	return Box{max(b.X0, o.X0), max(b.Y0, o.Y0), min(b.X1, o.X1), min(b.Y1, o.Y1)}
}

// Overlaps reports whether two non-empty boxes share a pixel.
func (b Box) Overlaps(o Box) bool { return b.X0 < o.X1 && o.X0 < b.X1 && b.Y0 < o.Y1 && o.Y0 < b.Y1 }

// Union returns the smallest box that holds both.
func (b Box) Union(o Box) Box {
	switch {
	case b.Empty():
		return o
	case o.Empty():
		return b
	}
	return Box{min(b.X0, o.X0), min(b.Y0, o.Y0), max(b.X1, o.X1), max(b.Y1, o.Y1)}
}

// Moved returns the box shifted by (x, y).
func (b Box) Moved(x, y int32) Box { return Box{b.X0 + x, b.Y0 + y, b.X1 + x, b.Y1 + y} }

// Edge returns the pixel boundary that an edge at v rounds to: the first pixel
// whose centre is not left of v.
func Edge(v float32) int32 {
	if !(v > -far) {
		return -far
	}
	if v > far {
		return far
	}
	return int32(math.Ceil(float64(v) - 0.5))
}
