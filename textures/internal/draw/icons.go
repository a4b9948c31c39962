package main

import (
	"image"
	"math"

	"github.com/glpages/glpages/internal/sketch"
)

func icons() map[string]image.Image {
	ring := func(x, y, radius, half float64) float64 { return math.Abs(sketch.Length(x, y)-radius) - half }
	var star []float64
	for i := range 10 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		radius := 26 - 14*float64(i%2)
		star = append(star, radius*sin, 2-radius*cos)
	}
	icons := map[string]image.Image{}
	for name, distance := range map[string]func(x, y float64) float64{
		"play":  func(x, y float64) float64 { return sketch.Polygon(x, y, -15, -21, 22, 0, -15, 21) - 4 },
		"star":  func(x, y float64) float64 { return sketch.Polygon(x, y, star...) - 2 },
		"pause": func(x, y float64) float64 { return sketch.Box(math.Abs(x)-12, y, 3, 20) - 4 },
		"sliders": func(x, y float64) float64 {
			row := min(max(math.Round(y/18), -1), 1)
			return min(sketch.Box(x, y-18*row, 24, 0)-2.5, sketch.Length(x-[]float64{-10, 12, -4}[int(row+1)], y-18*row)-7)
		},
		"info": func(x, y float64) float64 {
			return min(ring(x, y, 25, 2.5), sketch.Length(x, y+11)-4, sketch.Box(x, y-6, 0, 7)-3)
		},
		"person": func(x, y float64) float64 {
			return min(sketch.Length(x, y+14)-12, max(sketch.Length(x, y-26)-23, y-26))
		},
	} {
		icons[name] = sketch.Shape(64, distance)
	}
	return icons
}

// cursor is drawn at double density.
func cursor() image.Image {
	return sketch.Paint(48, 56, func(x, y float64) sketch.Colour {
		d := sketch.Polygon(x, y, 7, 8, 38, 33, 21, 34, 10, 47) - 1.5
		return sketch.Colour{}.Mix(sketch.Hex(0x191830), sketch.Inside(d-3)).Mix(sketch.Gradient(y/50, 0xfff4dc, 0xffb454), sketch.Inside(d))
	})
}
