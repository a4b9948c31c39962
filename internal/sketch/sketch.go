// Package sketch draws the project's art from formulas: shapes are signed
// distances, negative inside, and pictures are functions of a point.
package sketch

import (
	"image"
	"image/color"
	"math"
)

// A Colour is premultiplied, with channels from 0 to 1.
type Colour struct{ R, G, B, A float64 }

// Hex returns an opaque colour.
func Hex(rgb uint32) Colour {
	return Colour{float64(rgb>>16) / 255, float64(rgb>>8&255) / 255, float64(rgb&255) / 255, 1}
}

// Mix moves a colour towards another, by a share from 0 to 1. With an opaque
// one, that is painting over it.
func (c Colour) Mix(to Colour, share float64) Colour {
	t := Clamp(share)
	return Colour{c.R + (to.R-c.R)*t, c.G + (to.G-c.G)*t, c.B + (to.B-c.B)*t, c.A + (to.A-c.A)*t}
}

// Gradient returns the colour at a share of the way along evenly spaced stops.
func Gradient(share float64, stops ...uint32) Colour {
	at := Clamp(share) * float64(len(stops)-1)
	i := min(int(at), len(stops)-2)
	return Hex(stops[i]).Mix(Hex(stops[i+1]), at-float64(i))
}

// Row paints one row of an image. The picture is asked at each pixel's centre.
func Row(img *image.RGBA, y int, picture func(x, y float64) Colour) {
	level := func(v float64) uint8 { return uint8(Clamp(v)*255 + 0.5) }
	for x := range img.Rect.Dx() {
		c := picture(float64(x)+0.5, float64(y)+0.5)
		img.SetRGBA(x, y, color.RGBA{level(c.R), level(c.G), level(c.B), level(c.A)})
	}
}

// Paint returns a picture as an image.
func Paint(width, height int, picture func(x, y float64) Colour) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		Row(img, y, picture)
	}
	return img
}

// Shape returns a white shape on a clear square, with the origin in its middle.
func Shape(side int, distance func(x, y float64) float64) *image.RGBA {
	return Paint(side, side, func(x, y float64) Colour {
		return Colour{}.Mix(Hex(0xffffff), Inside(distance(x-float64(side)/2, y-float64(side)/2)))
	})
}

// Clamp limits a value to between 0 and 1.
func Clamp(v float64) float64 { return min(max(v, 0), 1) }

// Inside returns how much of a pixel a shape covers, at a distance in pixels.
func Inside(distance float64) float64 { return Clamp(0.5 - distance) }

// Length is the distance to the origin.
func Length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// Box is the distance to a box around the origin, with half-sizes w and h.
// Subtract from it to round the corners.
func Box(x, y, w, h float64) float64 {
	x, y = math.Abs(x)-w, math.Abs(y)-h
	return Length(max(x, 0), max(y, 0)) + min(max(x, y), 0)
}

// Polygon is the distance to a polygon, given as x and y of each corner.
func Polygon(x, y float64, corners ...float64) float64 {
	least, sign := math.Inf(1), 1.0
	for i := 0; i < len(corners); i += 2 {
		ax, ay, bx, by := corners[i], corners[i+1], corners[(i+2)%len(corners)], corners[(i+3)%len(corners)]
		t := Clamp(((x-ax)*(bx-ax) + (y-ay)*(by-ay)) / ((bx-ax)*(bx-ax) + (by-ay)*(by-ay)))
		least = min(least, Length(x-ax-(bx-ax)*t, y-ay-(by-ay)*t))
		if ay > y != (by > y) && x < ax+(y-ay)*(bx-ax)/(by-ay) {
			sign = -sign
		}
	}
	return least * sign
}

// Hash returns a fixed number from 0 to 1 for each pair of whole numbers.
func Hash(x, y int) float64 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(h^h>>16) / (1 << 32)
}

// Noise wanders smoothly between 0 and 1, with finer detail for each octave.
func Noise(x, y float64, octaves int) float64 {
	var sum, total float64
	for weight := 1.0; octaves > 0; octaves, weight, x, y = octaves-1, weight/2, 2*x+7.3, 2*y+3.1 {
		cellX, cellY := math.Floor(x), math.Floor(y)
		u, v := x-cellX, y-cellY
		u, v = u*u*(3-2*u), v*v*(3-2*v)
		i, j := int(cellX), int(cellY)
		sum += weight * ((Hash(i, j)*(1-u)+Hash(i+1, j)*u)*(1-v) + (Hash(i, j+1)*(1-u)+Hash(i+1, j+1)*u)*v)
		total += weight
	}
	return sum / total
}

// Stars returns the light of a field of stars, about one in a square of 48 pixels.
func Stars(x, y float64) float64 {
	const cell = 48
	i, j := int(x/cell), int(y/cell)
	size := math.Pow(Hash(i+300, j), 6)
	d := Length(x-(float64(i)+0.15+0.7*Hash(i, j))*cell, y-(float64(j)+0.15+0.7*Hash(i, j+500))*cell)
	return Inside(d-0.6-1.3*size)*(0.25+0.75*Hash(i+900, j)) + size*0.25*math.Pow(Clamp(1-d/7), 2)
}

// Pines returns how much of a pixel a row of pines covers. They stand about a
// third of their height apart, on the ground that a function gives.
func Pines(x, y, height float64, seed int, ground func(x float64) float64) (cover float64) {
	spacing := height / 3
	for i := int(x/spacing) - 1; i <= int(x/spacing)+1; i++ {
		if Noise(float64(i)/5, float64(seed), 1) < 0.42 { // a clearing
			continue
		}
		trunk, tall := (float64(i)+Hash(i, seed))*spacing, height*(0.55+0.45*Hash(i, seed+1))
		if down := (y - ground(trunk) + tall*0.9) / tall; down > 0 && down < 1.3 {
			_, tier := math.Modf(down * 6)
			cover = max(cover, Inside(math.Abs(x-trunk)-tall*down*0.23*(0.62+0.38*tier)))
		}
	}
	return cover
}
