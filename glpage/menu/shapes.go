package menu

import (
	"image"
	"math"
	"sync"
)

// shapes are the default theme's skins, at double density.
var shapes = sync.OnceValue(func() map[string]image.Image {
	return map[string]image.Image{
		"card": rounded(16, 99), "card-border": rounded(16, 1),
		"control": rounded(8, 99), "focus": rounded(8, 2), "pill": rounded(12, 99),
		"shadow": shape(82, func(x, y float64) float64 {
			fade := min(max(1-(boxDistance(x, y, 1, 1)-8)/32, 0), 1)
			return fade * fade * fade
		}),
		"arrow": shape(16, func(x, y float64) float64 {
			along, across := (math.Abs(y)-x+2.5)/math.Sqrt2, (math.Abs(y)+x-2.5)/math.Sqrt2
			return inside(boxDistance(along-3.5, across, 3.5, 0) - 1.2)
		}),
		"keyboard": shape(24, func(x, y float64) float64 {
			frame := math.Abs(boxDistance(x, y, 8.5, 5)-2) - 0.75
			keys := boxDistance(math.Abs(math.Abs(x)-4)-2, y+2.5, 0.2, 0.2) - 0.9
			return inside(min(frame, keys, boxDistance(x, y-2.5, 4.5, 0)-0.9))
		}),
	}
})

// shape draws a white square of a side in units, from its coverage around its middle.
func shape(side float64, cover func(x, y float64) float64) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, int(2*side), int(2*side)))
	for i := range len(img.Pix) / 4 {
		x, y := (float64(i%img.Rect.Dx())+0.5-side)/2, (float64(i/img.Rect.Dx())+0.5-side)/2
		level := uint8(255*min(max(cover(x, y), 0), 1) + 0.5)
		copy(img.Pix[4*i:], []uint8{level, level, level, level})
	}
	return img
}

// rounded draws a square with round corners, to a depth from its edge.
func rounded(radius, depth float64) image.Image {
	return shape(2*radius+2, func(x, y float64) float64 {
		distance := boxDistance(x, y, 1, 1) - radius
		return min(inside(distance), inside(-distance-depth))
	})
}

// inside returns how much of a pixel a shape covers, at a distance in units from its edge.
func inside(distance float64) float64 { return 0.5 - 2*distance }

// boxDistance is the distance from a point to a box around the origin, with half-sizes w and h.
func boxDistance(x, y, w, h float64) float64 {
	return math.Hypot(max(math.Abs(x)-w, 0), max(math.Abs(y)-h, 0))
}
