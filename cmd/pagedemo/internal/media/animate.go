package main

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

// animate writes the tour as a GIF.
func animate(folder string) {
	s := open(folder, "", scene.Viewport{Width: 960, Height: 540, Scale: 0.75})
	defer s.window.Close()
	s.Settle()
	frames, delays := []*image.RGBA{s.shot()}, []int{160} // hundredths of a second
	for press := range 10 {
		s.Press(input.KeySpace)
		for range 5 {
			s.Advance(60 * time.Millisecond)
			frames, delays = append(frames, s.shot()), append(delays, 6)
		}
		delays[len(delays)-1] = []int{80, 80, 80, 80, 200, 20, 20, 20, 20, 6}[press]
	}

	// Index 0 is transparent, and stands for a pixel that did not change.
	palette := append(color.Palette{color.RGBA{}}, medianCut(frames, 255)...)
	movie, nearest := gif.GIF{Delay: delays}, map[color.RGBA]uint8{}
	shown := make([]uint8, frames[0].Rect.Dx()*frames[0].Rect.Dy())
	for _, frame := range frames {
		img := image.NewPaletted(frame.Rect, palette)
		for i := range img.Pix {
			c := dithered(frame, i%img.Stride, i/img.Stride)
			index, ok := nearest[c]
			if !ok {
				index = uint8(palette[1:].Index(c) + 1)
				nearest[c] = index
			}
			if index != shown[i] {
				img.Pix[i], shown[i] = index, index
			}
		}
		movie.Image = append(movie.Image, img)
	}
	var file bytes.Buffer
	check(gif.EncodeAll(&file, &movie))
	check(os.WriteFile(filepath.Join(folder, "tour.gif"), file.Bytes(), 0o644))
}

// dithered breaks up the bands of the sky, in a pattern that stands still.
func dithered(img *image.RGBA, x, y int) color.RGBA {
	c, shift := img.RGBAAt(x, y), [2][2]int{{-3, 1}, {3, -1}}[y%2][x%2]
	if c.B < 80 && c.R < 60 && y > 60 { // the flat cards need none
		return c
	}
	level := func(v uint8) uint8 { return uint8(min(max(int(v)+shift, 0), 255)) }
	return color.RGBA{level(c.R), level(c.G), level(c.B), 255}
}

// medianCut returns n colours that suit some frames.
func medianCut(frames []*image.RGBA, n int) (palette color.Palette) {
	var samples [][3]uint8
	for _, frame := range frames {
		for i := 0; i < len(frame.Pix); i += 4 * 53 {
			samples = append(samples, [3]uint8(frame.Pix[i:]))
		}
	}
	boxes := []colourBox{newColourBox(samples)}
	for len(boxes) < n {
		slices.SortFunc(boxes, func(a, b colourBox) int { return int(b.spread - a.spread) })
		worst := boxes[0]
		slices.SortFunc(worst.samples, func(a, b [3]uint8) int { return int(a[worst.axis]) - int(b[worst.axis]) })
		cut := slices.IndexFunc(worst.samples, func(c [3]uint8) bool { return float64(c[worst.axis]) > worst.mean[worst.axis] })
		if cut <= 0 {
			break
		}
		boxes = append(boxes[1:], newColourBox(worst.samples[:cut]), newColourBox(worst.samples[cut:]))
	}
	for _, box := range boxes {
		palette = append(palette, color.RGBA{uint8(box.mean[0] + 0.5), uint8(box.mean[1] + 0.5), uint8(box.mean[2] + 0.5), 255})
	}
	return palette
}

type colourBox struct {
	samples [][3]uint8
	mean    [3]float64
	axis    int     // along which the samples differ most
	spread  float64 // their squared error along it
}

func newColourBox(samples [][3]uint8) colourBox {
	box := colourBox{samples: samples}
	for axis := range 3 {
		var sum, squares float64
		for _, c := range samples {
			sum, squares = sum+float64(c[axis]), squares+float64(c[axis])*float64(c[axis])
		}
		box.mean[axis] = sum / float64(len(samples))
		if spread := squares - sum*box.mean[axis]; spread > box.spread {
			box.axis, box.spread = axis, spread
		}
	}
	return box
}
