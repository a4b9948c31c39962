package glrender

import (
	"fmt"
	"image"
	"maps"

	"github.com/glpages/glpages/internal/paint"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/textures"
)

// preloadBytes is how much one call to Preload sends.
const preloadBytes = 4 << 20

// store keeps a library's materials, and the pictures derived from them and
// from its fonts, in video memory.
type store struct {
	atlases
	derived
	lib       *matlib.Library
	materials map[*matlib.Material]*resident
	recent    [256]*resident // by serial number: faster than the map
	revision  uint64         // of the library, when last tidied

	preloaded uint64 // the serial number up to which materials have been queued
	queue     []*matlib.Material
}

// A resident is a material in video memory.
type resident struct {
	entry
	material *matlib.Material
	revision uint32
	rows     int // uploaded so far
}

func newStore(gpu *device, lib *matlib.Library) *store {
	return &store{atlases: atlases{gpu: gpu}, derived: newDerived(), lib: lib, materials: map[*matlib.Material]*resident{}}
}

func removed(m *matlib.Material) bool {
	img, _ := m.Pixels()
	return img == nil && m.Texture() == 0
}

// tidy frees what is no longer needed. It returns a number that moves whenever
// quads that were made earlier may be out of date.
func (s *store) tidy() uint64 {
	if revision := s.lib.Revision(); revision != s.revision {
		s.revision = revision
		s.evict(removed)
	}
	s.trimDerived()
	return s.revision + s.flushes
}

func (s *store) evict(unwanted func(*matlib.Material) bool) {
	maps.DeleteFunc(s.materials, func(m *matlib.Material, r *resident) bool {
		if !unwanted(m) {
			return false
		}
		s.free(&r.entry)
		s.recent[uint8(m.Serial())] = nil
		return true
	})
	s.evictTiles(unwanted)
}

func (s *store) close() {
	s.evict(func(*matlib.Material) bool { return true })
	s.flushDerived()
}

// material returns a material's entry, up to date, or nil if it was removed.
func (s *store) material(m *matlib.Material) (*entry, error) {
	r := s.recent[uint8(m.Serial())]
	if r == nil || r.material != m || r.revision != m.Revision() || r.rows < r.size.Y {
		var err error
		if r, err = s.load(m, textures.MaxPixels*4); r == nil {
			return nil, err
		}
		s.recent[uint8(m.Serial())] = r
	}
	return &r.entry, nil
}

// load makes room for a material, and uploads about that many more of its bytes.
func (s *store) load(m *matlib.Material, bytes int) (*resident, error) {
	size := m.Bounds().Size()
	if err := textures.CheckSize(size.X, size.Y, s.gpu.maxSide); err != nil {
		return nil, fmt.Errorf("material %q: %w", m.Name(), err)
	}
	if removed(m) {
		return nil, nil
	}
	r := s.materials[m]
	if r == nil {
		r = &resident{material: m}
		s.materials[m] = r
	}
	img, opaque := m.Pixels()
	if revision := m.Revision(); r.revision != revision || r.size != size {
		switch {
		case img == nil:
			texture := &paint.Texture{ID: m.Texture(), Width: int32(size.X), Height: int32(size.Y)}
			if r.size != size {
				r.entry = entry{source: paint.Source{Texture: texture}, size: size, upward: true}
			}
		case r.size != size:
			s.free(&r.entry)
			r.entry = s.place(size, false)
		}
		r.revision, r.rows, r.source.Opaque, r.source.Sampler = revision, 0, opaque, 0
		r.source.White = m == s.lib.Solid()
		if m.Filter() == matlib.Nearest {
			r.source.Sampler = paint.Nearest
		}
		s.restamp(&r.entry)
	}
	switch {
	case img == nil || r.rows == size.Y:
		r.rows = size.Y
	case r.sheet.packer != nil:
		s.fill(&r.entry, img, img.Rect)
		r.rows = size.Y
	default:
		band := image.Rect(0, r.rows, size.X, min(r.rows+bytes/img.Stride+1, size.Y))
		s.gpu.upload(&r.sheet.texture, band.Min, img, band)
		r.rows = band.Max.Y
	}
	return r, nil
}

func (s *store) behind() bool { return len(s.queue) > 0 || s.preloaded != s.lib.Serial() }

func (s *store) preload() {
	if len(s.queue) == 0 {
		serial := s.lib.Serial()
		s.queue, s.preloaded = s.lib.Since(s.preloaded), serial
	}
	limit := s.gpu.stats.UploadedBytes + preloadBytes
	for len(s.queue) > 0 && s.gpu.stats.UploadedBytes < limit {
		// Draw reports an error, if the material is ever shown.
		if r, _ := s.load(s.queue[0], limit-s.gpu.stats.UploadedBytes); r == nil || r.rows == r.size.Y {
			s.queue[0], s.queue = nil, s.queue[1:]
		}
	}
}
