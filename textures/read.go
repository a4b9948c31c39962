package textures

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/gif" // registers the format, as do the four below
	_ "image/jpeg"
	_ "image/png"
	"io"
	"io/fs"

	_ "github.com/jsummers/gobmp" // unlike x/image, also 16-bit and compressed files
	_ "golang.org/x/image/webp"
)

// The largest image that is accepted.
const (
	MaxSide   = 16384
	MaxPixels = 64 << 20
)

// ErrSize reports an image that is empty or too large.
var ErrSize = errors.New("unusable image size")

// CheckSize returns an [ErrSize] unless an image of w by h pixels has at least
// one pixel, at most [MaxPixels], and no side over maxSide or [MaxSide].
func CheckSize(w, h, maxSide int) error {
	maxSide = min(maxSide, MaxSide)
	switch {
	case w <= 0 || h <= 0:
		return fmt.Errorf("%w: %dx%d is empty", ErrSize, w, h)
	case w > maxSide || h > maxSide:
		return fmt.Errorf("%w: %dx%d is over the limit of %d pixels a side", ErrSize, w, h, maxSide)
	case w*h > MaxPixels:
		return fmt.Errorf("%w: %dx%d is over the limit of 64 megapixels", ErrSize, w, h)
	}
	return nil
}

// Read decodes a PNG, JPEG, GIF, BMP or WebP file, whatever its extension. The
// header's size goes through [CheckSize] before any pixel is decoded. Of an
// animated GIF it returns the first frame. Errors name the file.
func Read(fsys fs.FS, path string, maxSide int) (image.Image, error) {
	if fsys == nil {
		return nil, fmt.Errorf("read %s: the file system is nil", path)
	}
	file, err := fsys.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	img, err := decode(file, maxSide)
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", path, err)
	}
	return img, nil
}

func decode(r io.Reader, maxSide int) (image.Image, error) {
	var header bytes.Buffer
	config, format, err := image.DecodeConfig(io.TeeReader(r, &header))
	if err != nil {
		return nil, err
	}
	if err := CheckSize(config.Width, config.Height, maxSide); err != nil {
		return nil, err
	}
	img, _, err := image.Decode(io.MultiReader(&header, r))
	if err != nil {
		return nil, err
	}
	if format == "webp" {
		widenRange(img)
	}
	// A GIF's first frame may cover only a part of its canvas.
	if canvas := image.Rect(0, 0, config.Width, config.Height); img.Bounds() != canvas {
		whole := image.NewRGBA(canvas)
		draw.Draw(whole, canvas, img, image.Point{}, draw.Src)
		return whole, nil
	}
	return img, nil
}

// widenRange converts lossy WebP, whose levels run from 16 to 235, to the full
// range that image.YCbCr stands for. Otherwise black would come out grey.
func widenRange(img image.Image) {
	var planes *image.YCbCr
	switch img := img.(type) {
	case *image.YCbCr:
		planes = img
	case *image.NYCbCrA:
		planes = &img.YCbCr
	default:
		return
	}
	stretch := func(plane []uint8, from, to, span float32) {
		for i, v := range plane {
			plane[i] = uint8(min(max((float32(v)-from)*255/span+to+0.5, 0), 255))
		}
	}
	stretch(planes.Y, 16, 0, 219)
	stretch(planes.Cb, 128, 128, 224)
	stretch(planes.Cr, 128, 128, 224)
}
