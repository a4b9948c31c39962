package desktop_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/desktop"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// open opens a window for a test. X11 lets any one thread be GLFW's main thread.
func open(t testing.TB, options desktop.Options) *desktop.Window {
	t.Helper()
	runtime.LockOSThread()
	w, err := desktop.Open(options)
	if err != nil {
		t.Fatalf("these tests need OpenGL 3.3; `make test` provides it: %v", err)
	}
	t.Cleanup(func() {
		w.Close()
		runtime.UnlockOSThread()
	})
	return w
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

type blank struct{ glpage.GLBasePage }

func (p *blank) Configure(o *glpage.Options) { o.ShowTime = 0 }

// A set builds the scenes of the tests and benchmarks.
type set struct {
	*desktop.Window
	w, h     float32
	random   *rand.Rand
	backdrop *scene.Sprite
}

func newSet(t testing.TB, width, height int) *set {
	s := &set{w: float32(width), h: float32(height), random: rand.New(rand.NewPCG(1, 2))}
	s.Window = open(t, desktop.Options{Video: &glpage.Video{Width: width, Height: height}})
	s.backdrop = s.sprite(s.page(), s.image(width, height, 255), 0, 0)
	return s
}

func (s *set) image(w, h int, alpha uint8) *matlib.Material {
	img, base := image.NewNRGBA(image.Rect(0, 0, w, h)), s.random.IntN(256)
	for i := range w * h {
		img.SetNRGBA(i%w, i/w, color.NRGBA{uint8(base + i%w/8), uint8(i / w), uint8(base), alpha})
	}
	lib := s.Manager().Library()
	return must(lib.AddImage(fmt.Sprint(lib.Serial()), img))
}

func (s *set) page() *scene.Dummy {
	page := &blank{}
	check(s.Manager().PushInstance(page))
	check(s.Manager().Update(0))
	return page.Dummy()
}

func (s *set) sprite(parent *scene.Dummy, m *matlib.Material, x, y float32) *scene.Sprite {
	sprite := scene.NewSprite(m)
	sprite.SetPosition(x, y)
	check(parent.Add(sprite))
	return sprite
}

// menus adds five pages, each a translucent panel with eight buttons.
func (s *set) menus() (pages []*scene.Dummy, buttons []*scene.Sprite) {
	panel, button := s.image(640, 400, 200), s.image(300, 32, 255)
	for i := range 5 {
		page := s.page()
		page.SetPosition(float32(100+60*i), float32(60+40*i))
		s.sprite(page, panel, 0, 0)
		for j := range 8 {
			buttons = append(buttons, s.sprite(page, button, 170, float32(24+44*j)))
		}
		pages = append(pages, page)
	}
	return pages, buttons
}

// scatter adds 16x16 sprites from 16 images.
func (s *set) scatter(parent *scene.Dummy, n int) (sprites []*scene.Sprite) {
	var images [16]*matlib.Material
	for i := range images {
		images[i] = s.image(16, 16, 230)
	}
	for i := range n {
		sprites = append(sprites, s.sprite(parent, images[i%16], float32(s.random.IntN(int(s.w)-40)), float32(s.random.IntN(int(s.h)-16))))
	}
	return sprites
}

// wave rises from 0 to 1 and falls back in 36 frames, as two fades do.
func wave(frame int) float32 { return float32(math.Abs(float64(frame%36-18))) / 18 }

func grey(frame int) color.NRGBA { return color.NRGBA{255, 255, uint8(100 + frame%100), 255} }

func sway(sprites []*scene.Sprite, frame int) {
	for _, sprite := range sprites {
		x, y := sprite.Position()
		sprite.SetPosition(x+float32(1-frame/8%2*2), y)
	}
}

// A shape builds a scene, and returns what changes in each frame.
type shape struct {
	name  string
	build func(s *set) (change func(frame int))
}

var menuShapes = []shape{
	{"fade", func(s *set) func(int) {
		pages, _ := s.menus()
		return func(frame int) { pages[4].SetAlpha(wave(frame)) }
	}},
	{"hover", func(s *set) func(int) {
		_, buttons := s.menus()
		return func(frame int) { buttons[frame*7%40].SetTint(grey(frame)) }
	}},
	{"live", func(s *set) func(int) {
		s.menus()
		return func(frame int) { s.backdrop.SetTint(grey(frame)) }
	}},
	{"grid", func(s *set) func(int) {
		page := s.page()
		s.scatter(page, 20_000)
		return func(frame int) { page.SetAlpha(wave(frame)) }
	}},
	{"movers", func(s *set) func(int) {
		sprites := s.scatter(s.page(), 20_000)
		return func(frame int) { sway(sprites, frame) }
	}},
}

// oddShapes are scenes that the caches were not made for.
var oddShapes = []shape{
	{"deep", func(s *set) func(int) {
		parent, m := s.page(), s.image(40, 40, 200)
		var last *scene.Sprite
		for range 1000 {
			child := scene.NewDummy()
			child.SetPosition(1, 0.5)
			check(parent.Add(child))
			parent, last = child, s.sprite(child, m, 0, 0)
		}
		return func(frame int) { last.SetTint(grey(frame)) }
	}},
	{"200pages", func(s *set) func(int) {
		var pages []*scene.Dummy
		panel, button := s.image(60, 60, 200), s.image(40, 10, 255)
		for i := range 200 {
			page := s.page()
			page.SetPosition(float32(i%20*62), float32(i/20*70))
			s.sprite(page, panel, 0, 0)
			s.sprite(page, button, 10, 10)
			pages = append(pages, page)
		}
		return func(frame int) {
			for i, page := range pages {
				page.SetAlpha(wave(frame + i))
			}
		}
	}},
	{"atlases", func(s *set) func(int) {
		page := s.page()
		var sprites []*scene.Sprite
		for i := range 200 {
			sprites = append(sprites, s.sprite(page, s.image(400, 400, 220), float32(i%20*60), float32(i/20*66)))
			sprites[i].SetSize(80, 80)
		}
		return func(frame int) { sprites[frame*37%200].SetTint(grey(frame)) }
	}},
	{"zoom", func(s *set) func(int) {
		pages, _ := s.menus()
		return func(frame int) { glpage.Zoom(0.8)(pages[4], wave(frame), s.Manager().Viewport()) }
	}},
	{"spin", func(s *set) func(int) {
		pages, _ := s.menus()
		return func(frame int) { pages[2].SetRotation(wave(frame) / 4) }
	}},
	{"bottom", func(s *set) func(int) {
		pages, _ := s.menus()
		return func(frame int) { pages[0].SetPosition(100*wave(frame), 60) }
	}},
	{"flicker", func(s *set) func(int) {
		pages, _ := s.menus()
		return func(frame int) {
			if frame%8 < 4 {
				s.backdrop.SetTint(grey(frame))
				pages[4].SetPosition(float32(frame%50), 200)
			}
		}
	}},
	{"stopgo", func(s *set) func(int) {
		sprites := s.scatter(s.page(), 2000)
		return func(frame int) {
			if frame%3 == 0 {
				sway(sprites, frame)
			}
		}
	}},
}

// animate builds a shape, and returns a function that changes and draws one frame.
func (s *set) animate(sh shape) func() {
	change, frame := sh.build(s), 0
	return func() {
		change(frame)
		frame++
		s.Root().SetPivot(float32(frame), 0) // changes nothing but the revision, so that every frame is drawn
		must(s.Step())
	}
}

// frames is animate after a warm-up.
func (s *set) frames(sh shape) func() {
	next := s.animate(sh)
	for range 80 {
		next()
	}
	return next
}

func TestSteadyFramesAllocateNothingAndDrawLittle(t *testing.T) {
	// The most draw calls, quads and uploaded bytes of any frame.
	limits := map[string][3]int{
		"fade": {3, 10, 800}, "hover": {16, 20, 80}, "live": {2, 2, 80}, "grid": {2, 2, 80}, "movers": {125, 20_001, 80 * 20_002},
	}
	for _, sh := range menuShapes {
		t.Run(sh.name, func(t *testing.T) {
			s := newSet(t, 1280, 720)
			next, limit := s.frames(sh), limits[sh.name]
			var most [3]int
			allocations := testing.AllocsPerRun(40, func() {
				next()
				stats := s.Stats()
				most = [3]int{max(most[0], stats.DrawCalls), max(most[1], stats.Quads), max(most[2], stats.UploadedBytes)}
			})
			if allocations > 0 || most[0] > limit[0] || most[1] > limit[1] || most[2] > limit[2] {
				t.Errorf("%v allocations a frame; calls, quads and bytes reach %v, want at most %v", allocations, most, limit)
			}
		})
	}
}
