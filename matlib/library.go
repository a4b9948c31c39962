// Package matlib is the material library that all pages share: named images
// and fonts.
//
// A [Library] holds pixels in main memory and knows no graphics API. Each
// renderer packs them into its own atlases, so a material can be added before
// there is a window, and on any goroutine. A material has no opacity or tint:
// those belong to the nodes that show it, which therefore fade independently.
//
// Adding and looking up are safe from any goroutine. [Material.Replace] and
// [Library.Remove] belong to the goroutine that draws.
package matlib

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/glpages/glpages/internal/typeset"
	"github.com/glpages/glpages/textures"
)

// Errors about names.
var (
	ErrNotFound = errors.New("not in the library")
	ErrExists   = errors.New("already in the library")
)

// A Library is a set of named materials and fonts. Make one with [New].
type Library struct {
	mu        sync.RWMutex
	materials map[string]*Material
	order     []*Material // oldest first
	fonts     map[string]*Font
	added     uint64
	maxSide   atomic.Int64
	revision  atomic.Uint64
	chain     typeset.Chain
	solid     *Material

	regular, bold func() *Font
}

// New returns a library without named materials or fonts.
func New() *Library {
	l := &Library{materials: map[string]*Material{}, fonts: map[string]*Font{}}
	l.maxSide.Store(textures.MaxSide)
	l.addBuiltInFonts()
	l.solid = &Material{library: l, name: "solid"}
	l.solid.set(&image.Gray{Pix: []uint8{255}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)})
	return l
}

// Solid returns a plain white material. Tinted and sized, it is any rectangle.
func (l *Library) Solid() *Material { return l.solid }

// AddImage adds a copy of an image. It fails with [ErrExists] for a name in
// use, and with textures.ErrSize for an image that is empty or too large.
func (l *Library) AddImage(name string, img image.Image) (*Material, error) {
	m := &Material{library: l, name: name}
	if err := m.check(img); err != nil {
		return nil, err
	}
	m.set(img)
	return l.add(m)
}

// AddFile adds a PNG, JPEG, GIF, BMP or WebP file. It fails as AddImage does,
// and checks the size before it decodes.
func (l *Library) AddFile(name string, fsys fs.FS, path string) (*Material, error) {
	img, err := textures.Read(fsys, path, int(l.maxSide.Load()))
	if err != nil {
		return nil, materialError(name, err)
	}
	return l.AddImage(name, img)
}

// AddTexture adds a GL_TEXTURE_2D that the game owns and must keep alive. Its
// colours count as premultiplied, and its first row as the bottom, as after
// rendering into it; mirror the sprite for a texture that was uploaded top
// first. Call [Material.Invalidate] after changing its pixels.
func (l *Library) AddTexture(name string, texture uint32, width, height int) (*Material, error) {
	if texture == 0 {
		return nil, materialError(name, errors.New("0 is not a GL texture"))
	}
	if err := textures.CheckSize(width, height, int(l.maxSide.Load())); err != nil {
		return nil, materialError(name, err)
	}
	return l.add(&Material{library: l, name: name, texture: texture, size: image.Pt(width, height)})
}

func (l *Library) add(m *Material) (*Material, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.materials[m.name] != nil {
		return nil, materialError(m.name, ErrExists)
	}
	l.added++
	m.serial = l.added
	l.materials[m.name] = m
	l.order = append(l.order, m)
	return m, nil
}

// Material returns the material of that name, or [ErrNotFound].
func (l *Library) Material(name string) (*Material, error) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	if m := l.materials[name]; m != nil {
		return m, nil
	}
	return nil, materialError(name, ErrNotFound)
}

// Remove frees a material's name, pixels and atlas space, or returns
// [ErrNotFound]. Sprites that still use it keep their size and draw nothing.
func (l *Library) Remove(name string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	m := l.materials[name]
	if m == nil {
		return materialError(name, ErrNotFound)
	}
	delete(l.materials, name)
	i := l.after(m.serial - 1)
	l.order = slices.Delete(l.order, i, i+1)
	m.pixels, m.texture = nil, 0
	m.Invalidate()
	return nil
}

// Serial returns the serial number of the material that was added last.
func (l *Library) Serial() uint64 {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return l.added
}

// Since lists the materials whose serial number is higher, oldest first.
// Since(0) lists them all.
func (l *Library) Since(serial uint64) []*Material {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return append([]*Material(nil), l.order[l.after(serial):]...)
}

func (l *Library) after(serial uint64) int {
	i, _ := slices.BinarySearchFunc(l.order, serial+1, func(m *Material, want uint64) int { return int(m.serial - want) })
	return i
}

// SetMaxSide lowers the limit on an image's width and height to what the
// driver can hold. A desktop window does that when it opens.
func (l *Library) SetMaxSide(pixels int) { l.maxSide.Store(int64(pixels)) }

// Revision moves whenever something that may be on screen changes: a material
// is edited or removed, or a fallback font arrives.
func (l *Library) Revision() uint64 { return l.revision.Load() + l.FontRevision() }

func materialError(name string, err error) error { return fmt.Errorf("material %q: %w", name, err) }
