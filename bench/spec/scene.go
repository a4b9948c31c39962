// Package spec is what the programs of the benchmark agree on: the scenes, how
// they move, and how a run is reported. sdl/main.c follows it in C.
package spec

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"math/rand/v2"
	"os"
)

// The layout of the scenes.
const (
	Buttons   = 8  // on each page of a menu
	FadeSteps = 18 // frames from shown to hidden
	RowHeight = 18 // of the text scene, which shows 40 rows in 720 pixels
	FontSize  = 14
)

// A Sprite shows an image at its natural size. Page 0 holds the background alone.
type Sprite struct{ Image, Page, X, Y int32 }

// A Scene is images and sprites. The first image is the opaque background.
type Scene struct {
	Images  []*image.NRGBA
	Sprites []Sprite
}

// New builds the scene of a name, with count sprites if it has many.
func New(name string, size image.Point, count int, seed uint64) Scene {
	random := rand.New(rand.NewPCG(seed, 1))
	s := Scene{Sprites: []Sprite{{}}}
	picture := func(w, h int, alpha uint8) int32 {
		img, base := image.NewNRGBA(image.Rect(0, 0, w, h)), random.IntN(128)
		for i := range w * h {
			img.SetNRGBA(i%w, i/w, color.NRGBA{uint8(base + i%w*100/w), uint8(20 + i/w*100/h), uint8(160 - base), alpha})
		}
		s.Images = append(s.Images, img)
		return int32(len(s.Images) - 1)
	}
	picture(size.X, size.Y, 255)
	switch name {
	case "text", "floor":
	case "grid", "movers":
		for range 16 {
			picture(16, 16, 230)
		}
		for i := range int32(count) {
			s.Sprites = append(s.Sprites, Sprite{1 + i%16, 1, random.Int32N(int32(size.X - 32)), random.Int32N(int32(size.Y - 16))})
		}
	default:
		panel, button := picture(640, 400, 200), picture(300, 32, 255)
		for page := range int32(5) {
			x, y := 100+60*page, 60+40*page
			s.Sprites = append(s.Sprites, Sprite{panel, page + 1, x, y})
			for i := range int32(Buttons) {
				s.Sprites = append(s.Sprites, Sprite{button, page + 1, x + 170, y + 24 + 44*i})
			}
		}
	}
	return s
}

// Opacity is the top page's UnitTime in a frame of fade and grid.
func Opacity(frame int) float32 {
	step := frame%(2*FadeSteps) - FadeSteps
	return float32(max(step, -step)) / FadeSteps
}

// Hovered is the sprite that is tinted in a frame of hover: another in each.
func (s *Scene) Hovered(frame int) int { return len(s.Sprites) - 1 - frame%Buttons }

// Tint is that sprite's colour, and the background's in live.
func Tint(frame int) color.NRGBA { return color.NRGBA{255, 255, uint8(100 + frame%100), 255} }

// Sway is how far a sprite has moved in a frame of movers.
func Sway(frame, sprite int) int32 { return int32((frame + sprite) % 16) }

// Scroll is the text scene's offset in a frame.
func Scroll(frame, rows int) int { return frame * 7 % max((rows-40)*RowHeight, 1) }

// Label is a row of the text scene.
func Label(row int) string {
	return fmt.Sprintf("%d. Saved game of day %d, %d points", row+1, row*7%365, row*7919%100000)
}

// Write saves a scene as little-endian numbers: the count of images; each one's
// width, height and pixels; the count of sprites; the sprites.
func (s *Scene) Write(w io.Writer) error {
	put := func(data any) error { return binary.Write(w, binary.LittleEndian, data) }
	err := put(int32(len(s.Images)))
	for _, img := range s.Images {
		err = errors.Join(err, put([]int32{int32(img.Rect.Dx()), int32(img.Rect.Dy())}), put(img.Pix))
	}
	return errors.Join(err, put(int32(len(s.Sprites))), put(s.Sprites))
}

func read(path string) (s Scene, err error) {
	file, err := os.Open(path)
	if err != nil {
		return s, err
	}
	defer file.Close()
	r := bufio.NewReader(file)
	number := func() int {
		var n int32
		err = errors.Join(err, binary.Read(r, binary.LittleEndian, &n))
		return int(n)
	}
	for range number() {
		img := image.NewNRGBA(image.Rect(0, 0, number(), number()))
		_, short := io.ReadFull(r, img.Pix)
		s.Images, err = append(s.Images, img), errors.Join(err, short)
	}
	s.Sprites = make([]Sprite, number())
	return s, errors.Join(err, binary.Read(r, binary.LittleEndian, s.Sprites))
}
