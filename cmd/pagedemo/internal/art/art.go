// Package art draws the game's pictures while it runs.
package art

import (
	"context"
	"image"
	"math"

	"github.com/glpages/glpages/internal/sketch"
)

// Lantern returns the player, on a square of the given side.
func Lantern(side int) image.Image {
	scale := float64(side) / 64
	return sketch.Paint(side, side, func(x, y float64) sketch.Colour {
		x, y = x/scale-32, y/scale-32
		inside := func(distance float64) float64 { return sketch.Inside(distance * scale) }
		brass := sketch.Gradient((x+16)/32, 0xe0a050, 0x8a5428)
		paper := sketch.Length(x/1.1, (y-4)/1.15) - 17
		ribs := math.Abs(math.Sin(math.Asin(min(max(x/(1.1*math.Sqrt(max(300-(y-4)*(y-4)/1.32, 1))), -1), 1)) * 4))
		light := sketch.Gradient(sketch.Length(x, y-6)/21, 0xfffbe6, 0xffd070, 0xf08a3c).Mix(sketch.Hex(0xc8642c), 0.35*sketch.Clamp(1-ribs*5))
		return sketch.Colour{}.Mix(brass, inside(math.Abs(sketch.Length(x, y+21)-6)-1.2)).Mix(light, inside(paper)).
			Mix(brass, inside(min(sketch.Box(x, y+15, 7, 1), sketch.Box(x, y-23, 6, 0.5))-2))
	})
}

// Glow returns a white light that fades outwards.
func Glow() image.Image {
	return sketch.Paint(96, 96, func(x, y float64) sketch.Colour {
		return sketch.Colour{}.Mix(sketch.Hex(0xffffff), math.Pow(sketch.Clamp(1-sketch.Length(x-48, y-48)/47), 2.2))
	})
}

// Firefly returns a bright dot in its own light.
func Firefly() image.Image {
	return sketch.Paint(96, 96, func(x, y float64) sketch.Colour {
		d := sketch.Length(x-48, y-48)
		return sketch.Colour{}.Mix(sketch.Hex(0xb8ff70), 0.8*math.Pow(sketch.Clamp(1-d/47), 2.5)).Mix(sketch.Hex(0xfbffd8), sketch.Inside((d-8)/3))
	})
}

// Bat returns a bat with spread wings, rimmed so that it shows against the night.
func Bat() image.Image {
	return sketch.Paint(128, 80, func(x, y float64) sketch.Colour {
		x, y = math.Abs(x-64), y-40
		wing := sketch.Polygon(x, y, 0, -4, 16, -10, 30, -26, 58, 2, 44, -2, 37, 14, 25, 6, 14, 20, 0, 12)
		d := min(wing, sketch.Length(x*1.3, y-3)-16, sketch.Polygon(x, y, 1, -8, 9, -24, 11, -4))
		return sketch.Colour{}.Mix(sketch.Hex(0xf08ab4), sketch.Inside(d-3)).Mix(sketch.Hex(0x3a1c4c), sketch.Inside(d)).
			Mix(sketch.Hex(0xffe0e8), sketch.Inside(sketch.Length(x-5, y+3)-2.5))
	})
}

// Forest paints the misty wood that the game is played in, 16:9 at a height.
// It is slow, reports its progress, and stops when ctx is cancelled.
func Forest(ctx context.Context, height int, progress func(float32)) (image.Image, error) {
	img, scale := image.NewRGBA(image.Rect(0, 0, height*16/9, height)), 1080/float64(height)
	for y := range height {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		sketch.Row(img, y, func(x, y float64) sketch.Colour { return forest(x*scale, y*scale) })
		progress(float32(y+1) / float32(height))
	}
	return img, nil
}

func forest(x, y float64) sketch.Colour {
	c := sketch.Gradient(y/900, 0x0a0c26, 0x141a44, 0x1f3560, 0x2c5570)
	c = c.Mix(sketch.Hex(0xdfe8ff), 0.6*sketch.Stars(x, y)*sketch.Clamp((620-y)/500))
	mist := sketch.Noise(x/420, y/130, 5)
	for i, shade := range []uint32{0x1f4060, 0x162e4c, 0x0e1c36, 0x070d1e} {
		level, pines := 790+85*float64(i), 150+70*float64(i)
		if y < level-60-pines {
			break
		}
		ground := func(x float64) float64 { return level + 120*(sketch.Noise(x/600, 5.3*float64(i), 1)-0.5) }
		c = c.Mix(sketch.Hex(0x4f8496), 0.3*mist*sketch.Clamp(1-math.Abs(y-level+40)/170))
		c = c.Mix(sketch.Hex(shade), max(sketch.Inside(ground(x)-y), sketch.Pines(x, y, pines, 7*i+3, ground)))
	}
	return c.Mix(sketch.Hex(0x3c5c8c), 0.25*sketch.Clamp(mist-0.45))
}
