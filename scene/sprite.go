package scene

import (
	"image"

	"github.com/glpages/glpages/matlib"
)

// A Sprite is a quad that shows a material.
type Sprite struct {
	node
	material *matlib.Material
	w, h     float32
	sized    bool
	look     Look
}

// A Look says how a sprite's image fills its rectangle. The zero Look
// stretches the whole image.
type Look struct {
	Source           image.Rectangle // the part to show, in the image's pixels; zero for all
	MirrorX, MirrorY bool
	Tiled            bool   // repeat instead of stretching
	Slices           Insets // borders, in units, that keep their size; unused when tiled
	Hollow           bool   // leave out what lies within those borders
}

// NewSprite returns a sprite as large as its material's image. With a nil or
// removed material it draws nothing.
func NewSprite(material *matlib.Material) *Sprite {
	return &Sprite{node: newNode(), material: material}
}

// Material returns what the sprite shows.
func (s *Sprite) Material() *matlib.Material { return s.material }

// SetMaterial changes what the sprite shows.
func (s *Sprite) SetMaterial(material *matlib.Material) { set(&s.node, &s.material, material) }

// Size returns the size given to SetSize, or else that of the image or its source part.
func (s *Sprite) Size() (w, h float32) {
	if s.sized || s.material == nil {
		return s.w, s.h
	}
	source, density := s.Source(), s.material.Density()
	return float32(source.Dx()) / density, float32(source.Dy()) / density
}

// SetSize stretches, tiles or slices the image to a size.
func (s *Sprite) SetSize(w, h float32) {
	if finite(w) && finite(h) {
		set(&s.node, &s.sized, true)
		s.setPair(&s.w, &s.h, max(w, 0), max(h, 0))
	}
}

// SetRect sets the position and the size.
func (s *Sprite) SetRect(r Rect) {
	s.SetPosition(r.X, r.Y)
	s.SetSize(r.W, r.H)
}

// Look returns how the image fills the sprite.
func (s *Sprite) Look() Look { return s.look }

// SetLook selects a sub-image, and mirrors, tiles or nine-slices it.
func (s *Sprite) SetLook(look Look) {
	if in := look.Slices; finite(in.Left + in.Top + in.Right + in.Bottom) {
		look.Slices = Insets{max(in.Left, 0), max(in.Top, 0), max(in.Right, 0), max(in.Bottom, 0)}
		set(&s.node, &s.look, look)
	}
}

// Source returns the part of the material's image that the sprite shows.
func (s *Sprite) Source() image.Rectangle {
	switch {
	case s.material == nil:
		return image.Rectangle{}
	case s.look.Source == image.Rectangle{}:
		return s.material.Bounds()
	}
	return s.look.Source.Intersect(s.material.Bounds())
}
