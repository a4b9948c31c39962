package main

import (
	"image"
	"math"

	"github.com/glpages/glpages/internal/sketch"
)

const width, height = 1920, 1080

func dusk() image.Image {
	return sketch.Paint(width, height, func(x, y float64) sketch.Colour { return hills(moon(sky(x, y), x, y), x, y) })
}

func sky(x, y float64) sketch.Colour {
	c := sketch.Gradient(y/800, 0x0f1033, 0x1b1a4b, 0x342768, 0x64357c, 0xad5080, 0xee8672, 0xffc48a)
	c = c.Mix(sketch.Hex(0xffd9a0), 0.6*math.Pow(sketch.Clamp(1-sketch.Length((x-1180)/900, (y-760)/300)), 2))
	c = c.Mix(sketch.Hex(0xfff6e8), sketch.Stars(x, y)*sketch.Clamp((520-y)/380))
	cloud := sketch.Clamp((sketch.Noise(x/520, y/42, 4)-0.56)*5) * sketch.Clamp(1-math.Abs(y-540)/190)
	return c.Mix(sketch.Gradient((y-380)/330, 0x8a4a8c, 0xf09088, 0xffd0a8), 0.55*cloud)
}

func moon(c sketch.Colour, x, y float64) sketch.Colour {
	const radius = 68
	x, y = x-1580, y-230
	d := sketch.Length(x, y) - radius
	c = c.Mix(sketch.Hex(0xc9b8f0), 0.32*math.Exp(-max(d, 0)/70))
	face := sketch.Hex(0xfff4dc).Mix(sketch.Hex(0xd8c6cc), (x+y+30)/260)
	for _, crater := range [][3]float64{{-24, -18, 15}, {22, 12, 19}, {-12, 34, 9}, {18, -36, 7}, {-44, 14, 5}} {
		face = face.Mix(sketch.Hex(0xcdbbc4), 0.45*sketch.Inside((sketch.Length(x-crater[0], y-crater[1])-crater[2])/2))
	}
	return c.Mix(face, sketch.Inside(d))
}

func hills(c sketch.Colour, x, y float64) sketch.Colour {
	for i, layer := range []struct {
		level, swing, span, pines float64
		octaves                   int
		top, foot                 uint32
	}{
		{720, 260, 330, 0, 5, 0x9a5690, 0xd4798a},
		{800, 200, 420, 0, 4, 0x633c7c, 0x93528a},
		{875, 170, 520, 46, 2, 0x3b2a62, 0x593878},
		{960, 150, 640, 84, 2, 0x211b46, 0x30245a},
		{1050, 130, 700, 170, 1, 0x100e29, 0x0c0a20},
	} {
		if y < layer.level-layer.swing-layer.pines {
			continue
		}
		ground := func(x float64) float64 {
			return layer.level + layer.swing*(sketch.Noise(x/layer.span, float64(i)*9.7+2, layer.octaves)-0.5)
		}
		cover := sketch.Inside(ground(x) - y)
		if layer.pines > 0 {
			cover = max(cover, sketch.Pines(x, y, layer.pines, 11*i, ground))
		}
		c = c.Mix(sketch.Gradient((y-layer.level+50)/190, layer.top, layer.foot), cover)
	}
	return c
}
