package glrender

import (
	"image"
	"maps"

	"github.com/glpages/glpages/internal/typeset"
	"github.com/glpages/glpages/matlib"
)

// derivedBudget is how many bytes of glyphs and tiles may gather before all are dropped.
const derivedBudget = 8 << 20

// derived holds the pictures that can be made again at any time: glyphs, and
// the copies of images that tiled sprites repeat.
type derived struct {
	glyphs     map[typeset.Picture]*glyph
	tiles      map[tileKey]*tile
	rasteriser typeset.Rasteriser
	white      image.RGBA

	bytes   int
	needed  int // by the first frame after the last flush; -1 until that is known
	flushes uint64
}

type glyph struct {
	entry                  // without a texture for a blank
	bounds image.Rectangle // around its origin
}

type tileKey struct {
	material *matlib.Material
	part     image.Rectangle
}

type tile struct {
	entry
	revision uint32
}

func newDerived() derived {
	return derived{glyphs: map[typeset.Picture]*glyph{}, tiles: map[tileKey]*tile{}}
}

func (s *store) glyph(p typeset.Picture) *glyph {
	if g := s.glyphs[p]; g != nil {
		return g
	}
	g := &glyph{}
	s.glyphs[p] = g
	s.bytes += 256 // blanks count too
	mask := s.rasteriser.Draw(p)
	if mask == nil || max(mask.Rect.Dx(), mask.Rect.Dy()) > s.gpu.maxSide {
		return g
	}
	img := &s.white
	img.Rect, img.Stride, img.Pix = mask.Rect, 4*mask.Stride, img.Pix[:0]
	for _, cover := range mask.Pix {
		img.Pix = append(img.Pix, cover, cover, cover, cover)
	}
	g.entry, g.bounds = s.place(mask.Rect.Size(), false), mask.Rect
	s.fill(&g.entry, img, img.Rect)
	s.bytes += len(img.Pix)
	return g
}

// tile returns a texture that holds only a part of a material, so that GL can repeat it.
func (s *store) tile(m *matlib.Material, whole *entry, part image.Rectangle) *entry {
	img, _ := m.Pixels()
	if img == nil || whole.sheet.packer == nil && part == img.Rect {
		return whole
	}
	t := s.tiles[tileKey{m, part}]
	if t == nil {
		t = &tile{entry: s.place(part.Size(), true), revision: m.Revision() - 1}
		s.tiles[tileKey{m, part}] = t
		s.bytes += 4*part.Dx()*part.Dy() + 4096
	}
	if t.revision != m.Revision() {
		t.revision, t.source.Opaque = m.Revision(), whole.source.Opaque
		s.fill(&t.entry, img, part)
	}
	return &t.entry
}

func (s *store) evictTiles(unwanted func(*matlib.Material) bool) {
	maps.DeleteFunc(s.tiles, func(key tileKey, t *tile) bool {
		if unwanted(key.material) {
			s.free(&t.entry)
		}
		return t.sheet == nil
	})
}

// trimDerived flushes over budget, unless the frame needs most of what is there.
func (s *store) trimDerived() {
	if s.needed < 0 {
		s.needed = s.bytes
	}
	if s.bytes > max(derivedBudget, 2*s.needed) {
		s.flushDerived()
	}
}

func (s *store) flushDerived() {
	for _, g := range s.glyphs {
		s.free(&g.entry)
	}
	clear(s.glyphs)
	s.evictTiles(func(*matlib.Material) bool { return true })
	s.bytes, s.needed = 0, -1
	s.flushes++
}
