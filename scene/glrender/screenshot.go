package glrender

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// Screenshot reads the lower left corner of the framebuffer that is bound for
// drawing, which must not be multisampled unless it is the window's. Call it
// before swapping buffers. The picture is opaque.
func Screenshot(width, height int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, max(width, 0), max(height, 0)))
	if len(img.Pix) == 0 {
		return img
	}
	host := &hostState{}
	host.save()
	defer host.restore()
	resetPixelStore()
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, uint32(host.drawFramebuffer))
	upward := make([]uint8, len(img.Pix))
	gl.ReadPixels(0, 0, int32(width), int32(height), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(upward))
	for y := range height {
		copy(img.Pix[y*img.Stride:][:img.Stride], upward[(height-1-y)*img.Stride:])
	}
	for i := 3; i < len(img.Pix); i += 4 {
		img.Pix[i] = 255
	}
	return img
}
