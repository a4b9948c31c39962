package paint

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// A Rect runs from (X0, Y0) to (X1, Y1), in either direction.
type Rect struct{ X0, Y0, X1, Y1 float32 }

// A Pen is what a node inherits from its ancestors.
//
// Whole pixels are kept apart from the matrix, so that a subtree rounds alike
// wherever it is and can be moved as a finished picture.
type Pen struct {
	Matrix mgl32.Mat3 // units to pixels from (X, Y)
	X, Y   int32
	Clip   Box
	Planes int        // how many of the list's slanted clip edges apply
	Colour mgl32.Vec4 // not premultiplied
}

// NewPen returns a white, unclipped pen.
func NewPen(matrix mgl32.Mat3) Pen {
	return Pen{Matrix: matrix, Clip: Everywhere(), Colour: mgl32.Vec4{1, 1, 1, 1}}
}

// Transform applies a node's transform. It reports false if that leaves the
// range of numbers, where nothing can be drawn.
func (p *Pen) Transform(local mgl32.Mat3) bool {
	m := p.Matrix.Mul3(local)
	// Rounding makes a move by whole pixels exact at any scale.
	x, y := math.Round(float64(m[6])*256)/256, math.Round(float64(m[7])*256)/256
	wholeX, wholeY := math.Floor(x), math.Floor(y)
	originX, originY := wholeX+float64(p.X), wholeY+float64(p.Y)
	if !(math.Abs(originX) < far && math.Abs(originY) < far && (m[0]+m[1]+m[3]+m[4])*0 == 0) {
		return false
	}
	m[6], m[7] = float32(x-wholeX), float32(y-wholeY)
	p.Matrix, p.X, p.Y = m, int32(originX), int32(originY)
	return true
}

// Aligned reports whether rectangles stay parallel to the pixel grid.
func (p *Pen) Aligned() bool { return p.Matrix[1] == 0 && p.Matrix[3] == 0 }

// Magnification returns the pixels per unit along the longer axis.
func (p *Pen) Magnification() float32 {
	m := &p.Matrix
	return float32(math.Sqrt(float64(max(m[0]*m[0]+m[1]*m[1], m[3]*m[3]+m[4]*m[4]))))
}

// Mixed returns the pen's colour times a node's tint and opacity.
func (p *Pen) Mixed(tint color.NRGBA, alpha float32) mgl32.Vec4 {
	c := &p.Colour
	return mgl32.Vec4{
		c[0] * (float32(tint.R) / 255), c[1] * (float32(tint.G) / 255), c[2] * (float32(tint.B) / 255),
		c[3] * (float32(tint.A) / 255) * alpha,
	}
}

// Premultiplied returns a pen's colour as a quad's tint.
func Premultiplied(c mgl32.Vec4) color.RGBA {
	a := c[3] * 255
	return color.RGBA{uint8(c[0]*a + 0.5), uint8(c[1]*a + 0.5), uint8(c[2]*a + 0.5), uint8(a + 0.5)}
}

// place returns where an aligned pen puts a rectangle, in pixels from its origin.
func (p *Pen) place(r Rect) Rect {
	m := &p.Matrix
	return Rect{m[0]*r.X0 + m[6], m[4]*r.Y0 + m[7], m[0]*r.X1 + m[6], m[4]*r.Y1 + m[7]}
}

// pixels returns the box that a placed rectangle covers.
func (p *Pen) pixels(r Rect) Box {
	return Box{Edge(min(r.X0, r.X1)), Edge(min(r.Y0, r.Y1)), Edge(max(r.X0, r.X1)), Edge(max(r.Y0, r.Y1))}.Moved(p.X, p.Y)
}
