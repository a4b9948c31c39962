package matlib_test

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/glpages/glpages/internal/testfont"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/textures"
)

func dot() image.Image { return image.NewGray(image.Rect(0, 0, 1, 1)) }

func second[T any](_ T, err error) error { return err }

func TestAnImageIsCopiedAndPremultiplied(t *testing.T) {
	img := image.NewNRGBA(image.Rect(5, 5, 7, 6))
	img.SetNRGBA(6, 5, color.NRGBA{200, 100, 0, 128})
	m, err := matlib.New().AddImage("a", img)
	if err != nil {
		t.Fatal(err)
	}
	clear(img.Pix)
	if pixels, opaque := m.Pixels(); opaque || pixels.RGBAAt(1, 0) != (color.RGBA{100, 50, 0, 128}) || m.Bounds() != image.Rect(0, 0, 2, 1) {
		t.Errorf("%v, opaque: %v", pixels, opaque)
	}
	if n := testing.AllocsPerRun(10, func() { err = m.Replace(img) }); n > 0 || err != nil {
		t.Errorf("Replace allocates %v times: %v", n, err)
	}
}

func TestErrorsNameTheMaterial(t *testing.T) {
	lib := matlib.New()
	lib.SetMaxSide(64)
	gone, _ := lib.AddImage("it", dot())
	files := fstest.MapFS{"bad.png": {Data: []byte("nonsense")}}
	for i, c := range []struct{ got, want error }{
		{second(lib.AddImage("it", dot())), matlib.ErrExists},
		{errors.Join(lib.Remove("it"), gone.Replace(dot())), nil},
		{lib.Remove("it"), matlib.ErrNotFound},
		{second(lib.Material("it")), matlib.ErrNotFound},
		{second(lib.Font("it")), matlib.ErrNotFound},
		{second(lib.AddImage("it", nil)), nil},
		{second(lib.AddImage("it", (*image.RGBA)(nil))), nil},
		{second(lib.AddImage("it", &image.RGBA{})), textures.ErrSize},
		{second(lib.AddImage("it", image.White)), textures.ErrSize},
		{second(lib.AddFile("it", textures.Art(), "dusk.png")), textures.ErrSize},
		{second(lib.AddFile("it", files, "bad.png")), image.ErrFormat},
		{second(lib.AddFile("it", files, "none.png")), fs.ErrNotExist},
		{second(lib.AddFile("it", nil, "none.png")), nil},
		{second(lib.AddTexture("it", 0, 1, 1)), nil},
		{second(lib.AddFont("it", files, "bad.png")), nil},
		{second(lib.AddFont("it", fstest.MapFS{"cut.ttf": {Data: gomono.TTF[:3000]}}, "cut.ttf")), nil},
	} {
		if c.got == nil || c.want != nil && !errors.Is(c.got, c.want) || !strings.Contains(c.got.Error(), `"it"`) {
			t.Errorf("case %d: %v, want %v", i, c.got, c.want)
		}
	}
	if left := lib.Since(0); len(left) > 0 {
		t.Errorf("%d materials are left", len(left))
	}
}

func TestAddingFromManyGoroutines(t *testing.T) {
	lib := matlib.New()
	var adders sync.WaitGroup
	for i := range 50 {
		adders.Go(func() {
			m, err := lib.AddImage(fmt.Sprint(i), dot())
			m.SetFilter(matlib.Nearest)
			_, noFont := lib.AddFont(fmt.Sprint(i), fstest.MapFS{"f": {Data: gomono.TTF}}, "f")
			if found, _ := lib.Material(fmt.Sprint(i)); found != m || err != nil || noFont != nil || lib.Regular().Covers("李") {
				t.Errorf("material %d: %v, %v", i, err, noFont)
			}
		})
	}
	if adders.Wait(); len(lib.Since(10)) != 40 {
		t.Errorf("%d materials follow the tenth", len(lib.Since(10)))
	}
}

func TestSystemFontsArriveInTheBackground(t *testing.T) {
	testfont.Chinese(t)
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	lib, found := matlib.New(), make(chan struct{}, 9)
	defer lib.UseSystemFonts(func() { found <- struct{}{} })()
	before := lib.Revision()
	if !lib.Regular().Covers("Привет, world") || lib.Regular().Covers("中文") {
		t.Fatal("the built-in font covers the wrong scripts")
	}
	select {
	case <-found:
	case <-time.After(time.Minute):
	}
	if !lib.Regular().Covers("中文") || lib.Revision() == before {
		t.Error("no font arrived")
	}
}
