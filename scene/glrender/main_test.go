package glrender_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os"
	"runtime"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
	"github.com/glpages/glpages/scene/glrender"
)

const width, height = 320, 240

var (
	window *glfw.Window

	black = color.NRGBA{A: 255}
	white = color.NRGBA{255, 255, 255, 255}
	red   = color.NRGBA{R: 255, A: 255}
	green = color.NRGBA{G: 255, A: 255}
	blue  = color.NRGBA{B: 255, A: 255}
)

func TestMain(m *testing.M) {
	runtime.LockOSThread()
	if err := openWindow(); err != nil {
		fmt.Println("these tests need OpenGL 3.3; `make test` provides it:", err)
		os.Exit(1)
	}
	os.Exit(m.Run())
}

func openWindow() (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	if err := glfw.Init(); err != nil {
		return err
	}
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHint(glfw.Visible, glfw.False)
	window, err = glfw.CreateWindow(width, height, "test", nil, nil)
	return err
}

// useGL makes the context current for a test, which fails if it leaves a GL error.
func useGL(t *testing.T) {
	runtime.LockOSThread()
	window.MakeContextCurrent()
	if err := gl.Init(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if code := gl.GetError(); code != gl.NO_ERROR {
			t.Errorf("GL error %#x", code)
		}
		glfw.DetachCurrentContext()
		runtime.UnlockOSThread()
	})
}

type failer interface {
	Helper()
	Fatal(args ...any)
	Fatalf(format string, args ...any)
}

// A stage is a graph with a renderer.
type stage struct {
	*glrender.Renderer
	t    failer
	lib  *matlib.Library
	root *scene.Dummy
	view scene.Viewport
}

func newStage(t *testing.T) *stage {
	useGL(t)
	s := stageFor(t, matlib.New(), scene.NewDummy())
	t.Cleanup(s.Close)
	return s
}

func stageFor(t failer, lib *matlib.Library, root *scene.Dummy) *stage {
	r, err := glrender.New(lib)
	if err != nil {
		t.Fatal(err)
	}
	return &stage{r, t, lib, root, scene.Viewport{Width: width, Height: height}}
}

func (s *stage) draw() glrender.Stats {
	s.t.Helper()
	if err := s.Draw(s.root, s.view); err != nil {
		s.t.Fatal(err)
	}
	return s.Stats()
}

// shot draws over black.
func (s *stage) shot() *image.RGBA {
	s.t.Helper()
	s.Clear()
	s.draw()
	return glrender.Screenshot(s.view.Width, s.view.Height)
}

func (s *stage) add(parent *scene.Dummy, nodes ...scene.Node) {
	s.t.Helper()
	if err := parent.Add(nodes...); err != nil {
		s.t.Fatal(err)
	}
}

func (s *stage) material(img image.Image) *matlib.Material {
	s.t.Helper()
	m, err := s.lib.AddImage(fmt.Sprint(s.lib.Serial()), img)
	if err != nil {
		s.t.Fatal(err)
	}
	return m
}

func (s *stage) sprite(parent *scene.Dummy, m *matlib.Material, x, y, w, h float32) *scene.Sprite {
	sprite := scene.NewSprite(m)
	sprite.SetRect(scene.Rect{X: x, Y: y, W: w, H: h})
	s.add(parent, sprite)
	return sprite
}

func (s *stage) box(parent *scene.Dummy, c color.NRGBA, x, y, w, h float32) *scene.Sprite {
	sprite := s.sprite(parent, s.lib.Solid(), x, y, w, h)
	sprite.SetTint(c)
	return sprite
}

func (s *stage) dummy(parent *scene.Dummy) *scene.Dummy {
	d := scene.NewDummy()
	s.add(parent, d)
	return d
}

func filled(w, h int, c color.Color) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, w, h))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return img
}

// pixels returns an image with the given rows.
func pixels(rows ...[]color.NRGBA) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, c := range row {
			img.SetNRGBA(x, y, c)
		}
	}
	return img
}

func distance(a, b uint8) int { return max(int(a)-int(b), int(b)-int(a)) }

func wantPixel(t failer, img *image.RGBA, x, y int, want color.NRGBA) {
	t.Helper()
	if got := img.RGBAAt(x, y); max(distance(got.R, want.R), distance(got.G, want.G), distance(got.B, want.B)) > 2 {
		t.Fatalf("pixel (%d, %d) is %v, want %v", x, y, got, want)
	}
}

// difference returns the largest difference of a channel, and where it is.
func difference(a, b *image.RGBA) (worst int, at image.Point) {
	for i := range a.Pix {
		if d := distance(a.Pix[i], b.Pix[i]); d > worst {
			worst, at = d, image.Pt(i%a.Stride/4, i/a.Stride)
		}
	}
	return worst, at
}

// ink returns the box around what is not black.
func ink(img *image.RGBA) (box image.Rectangle) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if c := img.RGBAAt(x, y); c.R|c.G|c.B != 0 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}
