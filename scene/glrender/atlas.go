package glrender

import (
	"image"
	"slices"

	"github.com/glpages/glpages/internal/atlas"
	"github.com/glpages/glpages/internal/paint"
)

const (
	firstSheetSide = 256
	maxSheetSide   = 2048
	// maxShared is the area above which an image gets a texture of its own.
	maxShared = 640 * 512
)

// A sheet is a texture that holds images: many, or one without a packer.
type sheet struct {
	texture paint.Texture
	packer  *atlas.Sheet
}

// An entry is the place of an image in a texture.
type entry struct {
	source paint.Source
	sheet  *sheet // nil for the game's own texture
	at     image.Point
	size   image.Point
	upward bool // the bottom row is first
}

// texels returns the texture coordinates of a part of the image.
func (e *entry) texels(part image.Rectangle) paint.Rect {
	if e.upward {
		part.Min.Y, part.Max.Y = e.size.Y-part.Min.Y, e.size.Y-part.Max.Y
	}
	part = part.Add(e.at)
	return paint.Rect{X0: float32(part.Min.X), Y0: float32(part.Min.Y), X1: float32(part.Max.X), Y1: float32(part.Max.Y)}
}

// down returns the texture's step for one row down the image.
func (e *entry) down() float32 {
	if e.upward {
		return -1
	}
	return 1
}

// atlases places images in textures. Glyphs and materials share them, so that
// a button and its label are one draw call.
type atlases struct {
	gpu     *device
	sheets  []*sheet
	stamps  uint32
	scratch image.RGBA
}

// place finds room for an image, in a texture of its own if alone is set.
func (a *atlases) place(size image.Point, alone bool) entry {
	side := min(maxSheetSide, a.gpu.maxSide)
	if alone || size.X*size.Y > maxShared || max(size.X, size.Y) > side/2 {
		s := a.newSheet(size.X, size.Y)
		return entry{source: paint.Source{Texture: &s.texture}, sheet: s, size: size}
	}
	for i := 0; ; i++ {
		if i == len(a.sheets) {
			s := a.newSheet(firstSheetSide, firstSheetSide)
			s.packer = atlas.New(firstSheetSide)
			a.sheets = append(a.sheets, s)
		}
		s := a.sheets[i]
		r, ok := s.packer.Place(size.X+2, size.Y+2)
		for !ok && s.packer.Side() < side {
			s.packer.Grow(2 * s.packer.Side())
			r, ok = s.packer.Place(size.X+2, size.Y+2)
		}
		if grown := int32(s.packer.Side()); grown > s.texture.Width {
			a.gpu.stats.TextureBytes -= textureBytes(&s.texture)
			a.gpu.enlarge(&s.texture, grown)
			a.gpu.stats.TextureBytes += textureBytes(&s.texture)
		}
		if ok {
			return entry{source: paint.Source{Texture: &s.texture}, sheet: s, at: r.Min.Add(image.Pt(1, 1)), size: size}
		}
	}
}

func (a *atlases) newSheet(w, h int) *sheet {
	s := &sheet{texture: a.gpu.newTexture(int32(w), int32(h))}
	a.gpu.stats.TextureBytes += textureBytes(&s.texture)
	return s
}

// fill gives an entry a part of an image as its pixels. In a shared sheet the
// outermost pixels are repeated once, so that no neighbour bleeds in.
func (a *atlases) fill(e *entry, img *image.RGBA, part image.Rectangle) {
	a.restamp(e)
	if e.sheet.packer == nil {
		a.gpu.upload(&e.sheet.texture, image.Point{}, img, part)
		return
	}
	w, h := part.Dx(), part.Dy()
	padded := &a.scratch
	padded.Rect, padded.Stride = image.Rect(0, 0, w+2, h+2), 4*(w+2)
	padded.Pix = padded.Pix[:0]
	for y := -1; y <= h; y++ {
		row := img.Pix[img.PixOffset(part.Min.X, part.Min.Y+min(max(y, 0), h-1)):][:4*w]
		padded.Pix = append(append(append(padded.Pix, row[:4]...), row...), row[4*w-4:]...)
	}
	a.gpu.upload(&e.sheet.texture, e.at.Sub(image.Pt(1, 1)), padded, padded.Rect)
}

// restamp marks an entry's pixels as new.
func (a *atlases) restamp(e *entry) {
	a.stamps++
	e.source.Stamp = a.stamps
}

// free gives an entry's room back, and with the last entry its texture.
func (a *atlases) free(e *entry) {
	s := e.sheet
	if s == nil {
		return
	}
	if s.packer != nil {
		s.packer.Free(image.Rectangle{e.at, e.at.Add(e.size)}.Inset(-1))
	}
	if s.packer == nil || s.packer.Empty() {
		a.gpu.stats.TextureBytes -= textureBytes(&s.texture)
		a.gpu.freeTexture(&s.texture)
		a.sheets = slices.DeleteFunc(a.sheets, func(other *sheet) bool { return other == s })
	}
	*e = entry{}
}
