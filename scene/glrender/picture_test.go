package glrender_test

import (
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/glpages/glpages/internal/testfont"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

func TestOpacityAppliesToTheGroup(t *testing.T) {
	s := newStage(t)
	page := s.dummy(s.root)
	s.box(page, red, 0, 0, 100, 100)
	s.box(page, blue, 20, 20, 20, 20)
	page.SetAlpha(0.5)
	img := s.shot()
	wantPixel(t, img, 5, 5, color.NRGBA{R: 128})
	wantPixel(t, img, 30, 30, color.NRGBA{B: 128})
}

func TestPagesThatShareAMaterialFadeAlone(t *testing.T) {
	s := newStage(t)
	m := s.material(filled(4, 4, white))
	for i, alpha := range []float32{0.25, 1} {
		page := s.dummy(s.root)
		s.sprite(page, m, float32(50*i), 0, 40, 40)
		page.SetAlpha(alpha)
	}
	img := s.shot()
	wantPixel(t, img, 10, 10, color.NRGBA{64, 64, 64, 255})
	wantPixel(t, img, 60, 10, white)
}

func TestNoFringesAndNoBleeding(t *testing.T) {
	s := newStage(t)
	s.box(s.root, white, 0, 0, width, height)
	fringed := s.material(pixels([]color.NRGBA{white, {}}, []color.NRGBA{{}, white}))
	s.sprite(s.root, s.material(filled(3, 3, red)), -9, -9, 10, 10) // neighbours in the atlas
	plain := s.material(filled(3, 3, white))
	sheet := s.material(pixels([]color.NRGBA{red, white, white, red}))
	for i, size := range []float32{1.5, 2.3, 7, 31.7} {
		y := 20 + 50*float32(i)
		s.sprite(s.root, fringed, 20.3, y, size, size)
		s.sprite(s.root, plain, 80.6, y, size, size)
		s.sprite(s.root, plain, 240, y, size, size).SetRotation(0.4)
		s.sprite(s.root, sheet, 140.5, y, size, size).SetLook(scene.Look{Source: image.Rect(1, 0, 3, 1)})
	}
	s.sprite(s.root, s.material(filled(3, 3, blue)), -9, -9, 10, 10)
	img := s.shot()
	for y := 10; y < height; y++ {
		for x := range width {
			wantPixel(t, img, x, y, white)
		}
	}
}

func TestNearestStaysCrisp(t *testing.T) {
	s := newStage(t)
	m := s.material(pixels([]color.NRGBA{red, blue}))
	s.sprite(s.root, m, 0, 0, 40, 20)
	if c := s.shot().RGBAAt(19, 5); c.B < 100 {
		t.Errorf("smooth filtering gave %v at the boundary", c)
	}
	m.SetFilter(matlib.Nearest)
	img := s.shot()
	wantPixel(t, img, 19, 5, red)
	wantPixel(t, img, 20, 5, blue)
}

func TestLooks(t *testing.T) {
	s := newStage(t)
	corners := s.material(pixels([]color.NRGBA{red, green}, []color.NRGBA{blue, white}))
	corners.SetFilter(matlib.Nearest)
	framed := filled(6, 6, red)
	for _, p := range []image.Point{{2, 2}, {3, 2}, {2, 3}, {3, 3}} {
		framed.SetNRGBA(p.X, p.Y, blue)
	}
	s.sprite(s.root, corners, 0, 0, 20, 20).SetLook(scene.Look{MirrorX: true})
	s.sprite(s.root, corners, 30, 0, 20, 20).SetLook(scene.Look{MirrorY: true})
	s.sprite(s.root, corners, 60, 0, 21, 21).SetLook(scene.Look{Tiled: true})
	s.sprite(s.root, corners, 90, 0, 20, 20).SetLook(scene.Look{Tiled: true, Source: image.Rect(1, 0, 2, 2)})
	s.sprite(s.root, s.material(framed), 0, 40, 100, 50).SetLook(scene.Look{Slices: scene.Uniform(2)})
	img := s.shot()
	for at, want := range map[image.Point]color.NRGBA{
		{2, 2}: green, {32, 2}: blue,
		{60, 0}: red, {79, 18}: green, {78, 19}: blue, {81, 0}: black, {104, 10}: green, {105, 11}: white,
		{1, 60}: red, {2, 60}: blue, {97, 87}: blue, {98, 88}: red, {50, 41}: red, {50, 42}: blue,
	} {
		wantPixel(t, img, at.X, at.Y, want)
	}
}

func TestClipsAndTransformsMatchHitTesting(t *testing.T) {
	s := newStage(t)
	outer := s.dummy(s.root)
	outer.SetPosition(40, 10)
	outer.SetClip(scene.Rect{W: 90, H: 80})
	inner := s.dummy(outer)
	inner.SetPosition(31, 13)
	inner.SetPivot(20, 20)
	inner.SetScale(1.5, 1)
	inner.SetClip(scene.Rect{W: 50, H: 40})
	s.box(inner, white, -20, 5, 200, 200)
	for _, scale := range []float32{1, 1.5, 2} {
		for _, angle := range []float32{0, 0.5, math.Pi / 2} {
			s.view.Scale = scale
			inner.SetRotation(angle)
			img, lit := s.shot(), 0
			for y := range height {
				for x := range width {
					hit := func(dx, dy float32) bool {
						return s.root.HitTest((float32(x)+0.5+dx)/scale, (float32(y)+0.5+dy)/scale) != nil
					}
					drawn := img.RGBAAt(x, y).R > 128
					if drawn {
						lit++
					}
					if drawn != hit(0.1, 0.1) && drawn != hit(-0.1, -0.1) && drawn != hit(0.1, -0.1) && drawn != hit(-0.1, 0.1) {
						t.Fatalf("scale %v, angle %v: pixel (%d, %d) is drawn: %v, and hit testing disagrees", scale, angle, x, y, drawn)
					}
				}
			}
			if lit < 1000 {
				t.Fatalf("scale %v, angle %v: only %d pixels are drawn", scale, angle, lit)
			}
		}
	}
}

func TestVeils(t *testing.T) {
	s := newStage(t)
	s.box(s.root, white, 0, 0, width, height)
	popup := s.dummy(s.root)
	s.box(popup, red, 0, 0, 10, 10)
	popup.SetPosition(100, 100)
	popup.SetVeils(color.NRGBA{A: 128}, color.NRGBA{})
	img := s.shot()
	wantPixel(t, img, 0, 0, color.NRGBA{127, 127, 127, 255})
	wantPixel(t, img, 105, 105, red)
	popup.SetVeils(color.NRGBA{}, black)
	if box := ink(s.shot()); !box.Empty() {
		t.Errorf("%v shows through an opaque veil", box)
	}
}

func TestTextSitsOnWholePixelsAtAnyScale(t *testing.T) {
	s := newStage(t)
	text := scene.NewText(s.lib.Regular(), 20, "Hill")
	s.add(s.root, text)
	text.SetPosition(10, 10)
	whole := s.shot()
	text.SetPosition(10.3, 9.8)
	if d, at := difference(whole, s.shot()); d > 0 {
		t.Errorf("a fraction of a pixel changed %v by %d", at, d)
	}

	text.SetPosition(10, 10)
	s.view.Scale = 2
	doubled := s.shot()
	s.view.Scale = 1
	text.SetFont(s.lib.Regular(), 40)
	text.SetPosition(20, 20)
	if d, at := difference(doubled, s.shot()); d > 0 || ink(doubled).Dy() < 28 {
		t.Errorf("20 units at scale 2 differ from 40 at scale 1, at %v by %d", at, d)
	}
}

func TestEveryScriptDraws(t *testing.T) {
	s := newStage(t)
	for _, path := range []string{testfont.Chinese(t), testfont.Arabic(t)} {
		if _, err := s.lib.AddFont(path, os.DirFS(filepath.Dir(path)), filepath.Base(path)); err != nil {
			t.Fatal(err)
		}
	}
	text := scene.NewText(s.lib.Regular(), 24, "")
	text.SetPosition(10, 10)
	s.add(s.root, text)
	for _, words := range []string{"Настройки", "Größe ändern", "开始游戏", "ابدأ اللعبة"} {
		text.SetText(words)
		if w, _ := text.Size(); text.Missing() != "" || math.Abs(float64(ink(s.shot()).Dx())-float64(w)) > 6 {
			t.Errorf("%q is %v wide and covers %v; missing: %q", words, w, ink(s.shot()), text.Missing())
		}
	}
}

func TestTextEffects(t *testing.T) {
	s := newStage(t)
	text := scene.NewText(s.lib.Bold(), 60, "H")
	text.SetPosition(20, 20)
	s.add(s.root, text)
	plain := ink(s.shot())
	text.SetEffect(scene.Effect{Color: red, Outline: 3})
	if got := ink(s.shot()); got != plain.Inset(-3) {
		t.Errorf("the outline covers %v, want %v", got, plain.Inset(-3))
	}
	text.SetEffect(scene.Effect{Color: red, OffsetX: 4, OffsetY: 5})
	if got, want := ink(s.shot()), plain.Union(plain.Add(image.Pt(4, 5))); got != want {
		t.Errorf("the shadow covers %v, want %v", got, want)
	}
}

func TestReplacedAndRemovedMaterials(t *testing.T) {
	s := newStage(t)
	for _, side := range []int{8, 1100} { // in a sheet, and alone
		m := s.material(filled(side, side, red))
		page := s.dummy(s.root)
		page.SetAlpha(0.5)
		s.sprite(page, m, 0, 0, 50, 50)
		s.sprite(page, m, 50, 0, 50, 50).SetLook(scene.Look{Tiled: true})
		for _, next := range []*image.NRGBA{filled(side, side, green), filled(side+5, side, blue)} {
			s.shot()
			if err := m.Replace(next); err != nil {
				t.Fatal(err)
			}
			c := next.NRGBAAt(0, 0)
			img := s.shot()
			wantPixel(t, img, 5, 5, color.NRGBA{G: c.G / 2, B: c.B / 2})
			wantPixel(t, img, 55, 5, color.NRGBA{G: c.G / 2, B: c.B / 2})
		}
		if err := s.lib.Remove(m.Name()); err != nil {
			t.Fatal(err)
		}
		if box := ink(s.shot()); !box.Empty() || s.Stats().TextureBytes != 0 {
			t.Errorf("a removed material draws %v and holds %d bytes", box, s.Stats().TextureBytes)
		}
	}
}

func TestAtlasGrowsUnderItsImages(t *testing.T) {
	s := newStage(t)
	for i := range 600 {
		s.sprite(s.root, s.material(filled(90, 90, color.NRGBA{uint8(i), uint8(i / 256 * 100), 9, 255})), float32(i%30*10), float32(i/30*10), 10, 10)
		if i%50 == 0 {
			s.draw()
		}
	}
	img := s.shot()
	for i := range 600 {
		wantPixel(t, img, i%30*10+5, i/30*10+5, color.NRGBA{uint8(i), uint8(i / 256 * 100), 9, 255})
	}
	if calls := s.Stats().DrawCalls; calls > 6 {
		t.Errorf("600 images took %d draw calls", calls)
	}
}
