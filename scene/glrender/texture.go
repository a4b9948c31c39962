package glrender

import (
	"fmt"
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/glpages/glpages/internal/paint"
)

func textureBytes(t *paint.Texture) int { return 4 * int(t.Width) * int(t.Height) }

// newTexture allocates a texture whose pixels are undefined.
func (d *device) newTexture(w, h int32) paint.Texture {
	t := paint.Texture{ID: generate(gl.GenTextures), Width: w, Height: h}
	d.bindTexture(t.ID)
	// An unsized format with BGRA gets the layout that drivers handle fastest.
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, w, h, 0, gl.BGRA, gl.UNSIGNED_BYTE, nil)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, 0)
	d.stats.Objects++
	return t
}

func (d *device) freeTexture(t *paint.Texture) {
	discard(gl.DeleteTextures, t.ID)
	d.bound.texture = 0
	d.stats.Objects--
}

// upload copies a part of an image to a place in a texture.
func (d *device) upload(t *paint.Texture, at image.Point, img *image.RGBA, part image.Rectangle) {
	d.bindTexture(t.ID)
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(img.Stride/4))
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, int32(at.X), int32(at.Y), int32(part.Dx()), int32(part.Dy()),
		gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&img.Pix[img.PixOffset(part.Min.X, part.Min.Y)]))
	d.stats.UploadedBytes += 4 * part.Dx() * part.Dy()
}

// enlarge replaces a texture by a larger one with the same pixels in its corner.
func (d *device) enlarge(t *paint.Texture, side int32) {
	framebuffer := generate(gl.GenFramebuffers)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer)
	gl.FramebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, t.ID, 0)
	larger := d.newTexture(side, side)
	gl.CopyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, t.Width, t.Height)
	discard(gl.DeleteFramebuffers, framebuffer)
	d.freeTexture(t)
	*t = larger
}

// A target is a texture that can be drawn into. The zero target holds nothing.
type target struct {
	paint.Texture
	framebuffer uint32
	depth       uint32 // a renderbuffer with depth and stencil, or 0
}

func (t *target) bytes() int {
	if t.depth != 0 {
		return 2 * textureBytes(&t.Texture)
	}
	return textureBytes(&t.Texture)
}

func (d *device) newTarget(w, h int32, depth bool) target {
	t := target{Texture: d.newTexture(w, h), framebuffer: generate(gl.GenFramebuffers)}
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.framebuffer)
	gl.FramebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, t.ID, 0)
	if depth {
		t.depth = generate(gl.GenRenderbuffers)
		gl.BindRenderbuffer(gl.RENDERBUFFER, t.depth)
		gl.RenderbufferStorage(gl.RENDERBUFFER, gl.DEPTH24_STENCIL8, w, h)
		gl.FramebufferRenderbuffer(gl.READ_FRAMEBUFFER, gl.DEPTH_STENCIL_ATTACHMENT, gl.RENDERBUFFER, t.depth)
	}
	if status := gl.CheckFramebufferStatus(gl.READ_FRAMEBUFFER); status != gl.FRAMEBUFFER_COMPLETE {
		d.err = fmt.Errorf("glrender: the driver cannot make a %dx%d layer (status %#x)", w, h, status)
	}
	d.stats.Objects++
	d.stats.CacheBytes += t.bytes()
	return t
}

func (d *device) freeTarget(t *target) {
	if t.framebuffer == 0 {
		return
	}
	discard(gl.DeleteFramebuffers, t.framebuffer)
	discard(gl.DeleteRenderbuffers, t.depth)
	d.freeTexture(&t.Texture)
	d.stats.Objects--
	d.stats.CacheBytes -= t.bytes()
	*t = target{}
}
