package textures_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/glpages/glpages/textures"
)

// Each file in testdata is 32x16, black on the left and white on the right.
func TestEveryFormatGivesTheSamePicture(t *testing.T) {
	files := os.DirFS("testdata")
	names, _ := fs.Glob(files, "*")
	if len(names) < 19 {
		t.Fatalf("only %d files", len(names))
	}
	for _, name := range names {
		img, err := textures.Read(files, name, textures.MaxSide)
		if err != nil {
			t.Error(err)
			continue
		}
		dark, _, _, opaque := img.At(6, 6).RGBA()
		_, light, _, _ := img.At(26, 6).RGBA()
		if img.Bounds() != image.Rect(0, 0, 32, 16) || dark > 0x400 || light < 0xfb00 || opaque != 0xffff {
			t.Errorf("%s: %v, with %#x and %#x", name, img.Bounds(), dark, light)
		}
	}
}

func TestACutFileIsAnErrorThatNamesIt(t *testing.T) {
	names, _ := fs.Glob(os.DirFS("testdata"), "*")
	for _, name := range names {
		data, _ := os.ReadFile("testdata/" + name)
		for _, length := range []int{0, 9, len(data) / 2} {
			_, err := textures.Read(fstest.MapFS{name: {Data: data[:length]}}, name, textures.MaxSide)
			if err == nil || !strings.Contains(err.Error(), name) {
				t.Errorf("%s cut to %d bytes: %v", name, length, err)
			}
		}
	}
}

func TestSizeIsCheckedBeforeDecoding(t *testing.T) {
	data, _ := os.ReadFile("testdata/gray16.png")
	for _, size := range [][3]uint32{{16385, 1, textures.MaxSide}, {9000, 9000, textures.MaxSide}, {1, 4097, 4096}} {
		header := bytes.Clone(data[:33]) // nothing follows it
		binary.BigEndian.PutUint32(header[16:], size[0])
		binary.BigEndian.PutUint32(header[20:], size[1])
		binary.BigEndian.PutUint32(header[29:], crc32.ChecksumIEEE(header[12:29]))
		header = append(header, "\x00\x00\x00\x00IDAT"...)
		if _, err := textures.Read(fstest.MapFS{"big.png": {Data: header}}, "big.png", int(size[2])); !errors.Is(err, textures.ErrSize) {
			t.Errorf("%v: %v", size, err)
		}
	}
}

func TestAGIFIsAsLargeAsItsCanvas(t *testing.T) {
	var file bytes.Buffer
	palette := color.Palette{color.White}
	frame := image.NewPaletted(image.Rect(2, 2, 3, 3), palette)
	if err := gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{frame}, Delay: []int{0}, Config: image.Config{ColorModel: palette, Width: 5, Height: 4}}); err != nil {
		t.Fatal(err)
	}
	img, err := textures.Read(fstest.MapFS{"a.gif": {Data: file.Bytes()}}, "a.gif", 99)
	if err != nil || img.Bounds() != image.Rect(0, 0, 5, 4) || img.At(2, 2) != (color.RGBA{255, 255, 255, 255}) {
		t.Errorf("%v, %v", img, err)
	}
}
