package matlib

import (
	"errors"
	"image"
	"image/draw"
	"math"
	"reflect"
	"sync/atomic"

	"github.com/glpages/glpages/textures"
)

// A Filter says how a material is sampled when it is scaled.
type Filter uint32

// The filters.
const (
	Smooth  Filter = iota // blends neighbouring pixels
	Nearest               // keeps pixel art crisp
)

// A Material is an image in a [Library].
type Material struct {
	library *Library
	name    string
	serial  uint64
	size    image.Point
	pixels  *image.RGBA
	texture uint32
	opaque  bool

	// Atomic, so that the goroutine that added the material can also set it up.
	filter, density, revision atomic.Uint32
}

// Name returns the name that the material was added under.
func (m *Material) Name() string { return m.name }

// Serial numbers a library's materials in the order in which they were added.
func (m *Material) Serial() uint64 { return m.serial }

// Bounds returns the image's rectangle in pixels, from (0, 0).
func (m *Material) Bounds() image.Rectangle { return image.Rectangle{Max: m.size} }

// Filter returns how the material is sampled; [Smooth] at first.
func (m *Material) Filter() Filter { return Filter(m.filter.Load()) }

// SetFilter sets how the material is sampled.
func (m *Material) SetFilter(f Filter) {
	if m.filter.Swap(uint32(f)) != uint32(f) {
		m.Invalidate()
	}
}

// Density returns the image's pixels per scene unit; 1 at first.
func (m *Material) Density() float32 {
	if bits := m.density.Load(); bits != 0 {
		return math.Float32frombits(bits)
	}
	return 1
}

// SetDensity sets the image's pixels per scene unit: 2 for art drawn at double
// size. A value that is not positive and finite is ignored.
func (m *Material) SetDensity(density float32) {
	if density > 0 && density <= math.MaxFloat32 {
		m.density.Store(math.Float32bits(density))
		m.Invalidate()
	}
}

// Replace copies new pixels in, such as a video frame or a minimap. At an
// unchanged size it reuses the material's memory. It fails for a removed
// material or a GL texture, and as [Library.AddImage] does.
func (m *Material) Replace(img image.Image) error {
	if m.pixels == nil {
		return materialError(m.name, errors.New("it was removed, or is a GL texture"))
	}
	if err := m.check(img); err != nil {
		return err
	}
	m.set(img)
	m.Invalidate()
	return nil
}

// Invalidate has everything that shows the material drawn again.
func (m *Material) Invalidate() {
	m.revision.Add(1)
	m.library.revision.Add(1)
}

// Revision moves with every change to the material.
func (m *Material) Revision() uint32 { return m.revision.Load() }

// Pixels returns the premultiplied image, which the caller must not change, and
// whether it is opaque throughout. It is nil for a removed material or a GL texture.
func (m *Material) Pixels() (img *image.RGBA, opaque bool) { return m.pixels, m.opaque }

// Texture returns the GL texture given to [Library.AddTexture], or 0.
func (m *Material) Texture() uint32 { return m.texture }

func (m *Material) check(img image.Image) error {
	if v := reflect.ValueOf(img); img == nil || v.Kind() == reflect.Pointer && v.IsNil() {
		return materialError(m.name, errors.New("the image is nil"))
	}
	size := img.Bounds().Size()
	if err := textures.CheckSize(size.X, size.Y, int(m.library.maxSide.Load())); err != nil {
		return materialError(m.name, err)
	}
	return nil
}

func (m *Material) set(img image.Image) {
	if size := img.Bounds().Size(); size != m.size {
		m.size, m.pixels = size, image.NewRGBA(image.Rectangle{Max: size})
	}
	draw.Draw(m.pixels, m.pixels.Rect, img, img.Bounds().Min, draw.Src)
	m.opaque = m.pixels.Opaque()
}
