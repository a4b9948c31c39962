package desktop_test

import (
	"context"
	"errors"
	"image"
	"image/color"
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/desktop"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

func small(options desktop.Options) desktop.Options {
	options.Video = &glpage.Video{Width: 500, Height: 250, VSync: true}
	return options
}

func push(w *desktop.Window) *blank {
	page := &blank{}
	check(w.Manager().PushInstance(page))
	return page
}

func TestAStillPageDrawsNoFrames(t *testing.T) {
	for _, always := range []bool{false, true} {
		t.Run(map[bool]string{false: "sleeping", true: "SwapAlways"}[always], func(t *testing.T) {
			w := open(t, small(desktop.Options{SwapAlways: always}))
			page, frames := push(w), 0
			page.After(500*time.Millisecond, func() {
				frames = w.Stats().Frames
				page.After(300*time.Millisecond, func() {
					frames = w.Stats().Frames - frames
					page.Close()
				})
			})
			// The cap allows 60 frames a second, and a late timer a few more.
			if err := w.Run(); err != nil || frames > 0 != always || frames > 40 {
				t.Errorf("%d frames: %v", frames, err)
			}
		})
	}
}

func TestDesigns(t *testing.T) {
	for name, c := range map[string]struct {
		fit     desktop.Fit
		room    [2]float32
		lit     image.Rectangle
		pointer [2]float32 // at the window's (250, 100)
	}{
		"letterbox": {desktop.Letterbox, [2]float32{100, 100}, image.Rect(125, 0, 375, 250), [2]float32{50, 40}},
		"expand":    {desktop.Expand, [2]float32{200, 100}, image.Rect(0, 0, 500, 250), [2]float32{100, 40}},
		"whole":     {desktop.WholeScale, [2]float32{100, 100}, image.Rect(150, 25, 350, 225), [2]float32{50, 37.5}},
	} {
		t.Run(name, func(t *testing.T) {
			var pointer [2]float32
			w := open(t, small(desktop.Options{Design: desktop.Design{Width: 100, Height: 100, Fit: c.fit}, OnUnused: func(e input.Event) {
				if e.Kind == input.Press {
					pointer = [2]float32{e.X, e.Y}
				}
			}}))
			sprite := scene.NewSprite(w.Manager().Library().Solid())
			sprite.SetRect(scene.Rect{X: -999, Y: -999, W: 9999, H: 9999})
			check(push(w).Dummy().Add(sprite))
			must(w.Step())
			must(w.Step())
			check(exec.Command("xdotool", "search", "--onlyvisible", "--name", "^glpages$", "mousemove", "--window", "%1", "250", "100", "click", "1").Run())
			for deadline := time.Now().Add(10 * time.Second); pointer == [2]float32{} && time.Now().Before(deadline); {
				must(w.Step())
			}
			img, lit := must(w.Screenshot()), image.Rectangle{}
			for i := range 500 * 250 {
				if img.RGBAAt(i%500, i/500) != (color.RGBA{A: 255}) {
					lit = lit.Union(image.Rect(i%500, i/500, i%500+1, i/500+1))
				}
			}
			if width, height := w.Manager().Viewport().Size(); [2]float32{width, height} != c.room || lit != c.lit || pointer != c.pointer {
				t.Errorf("room %v x %v, lit %v, pointer %v", width, height, lit, pointer)
			}
		})
	}
}

type doomed struct{ blank }

func (*doomed) Update(time.Duration) { panic("boom") }
func (*doomed) OnLeave()             { panic("again") }

func TestAPanicClosesTheWindowAndNamesThePage(t *testing.T) {
	w := open(t, desktop.Options{Video: &glpage.Video{Width: 500, Height: 250, Fullscreen: true}})
	check(w.Manager().PushInstance(&doomed{}))
	err := w.Run()
	if _, ok := errors.AsType[*glpage.PanicError](err); !ok || !strings.Contains(err.Error(), "page doomed panicked: boom") {
		t.Errorf("the error is %v", err)
	}
	if exec.Command("xdotool", "search", "--name", "^glpages$").Run() == nil {
		t.Error("the window is still there")
	}
	w.Manager().Post(func() {}) // must not reach GLFW any more
}

func TestAWindowOfNoSizeInMidFade(t *testing.T) {
	w := open(t, small(desktop.Options{}))
	page, window := &struct{ glpage.GLBasePage }{}, glfw.GetCurrentContext()
	white := scene.NewSprite(w.Manager().Library().Solid())
	white.SetSize(50, 50)
	check(errors.Join(page.Dummy().Add(white), w.Manager().PushInstance(page), w.Manager().Update(150*time.Millisecond)))
	must(w.Step())
	report, frames := window.SetFramebufferSizeCallback(nil), w.Stats().Frames
	report(window, 0, 0) // as Windows does for a minimised window
	check(errors.Join(w.Manager().Update(time.Second), w.Update(nil)))
	if w.Changed() || w.Stats().Frames != frames || w.Manager().Viewport().Width != 500 {
		t.Errorf("it would draw into %v", w.Manager().Viewport())
	}
	report(window, 500, 250)
	must(w.Step())
	if c := must(w.Screenshot()).RGBAAt(9, 9); c.R != 255 {
		t.Errorf("the page came back as %v", c)
	}
}

func TestACloseRequestCanBeHeld(t *testing.T) {
	allow := false
	w := open(t, small(desktop.Options{OnCloseRequest: func() bool { return allow }}))
	push(w)
	for _, allow = range []bool{false, true} {
		glfw.GetCurrentContext().SetShouldClose(true)
		if must(w.Step()) == allow {
			t.Errorf("with %v, the loop went on: %v", allow, !allow)
		}
	}
}

func TestBackgroundImagesAreUploadedBeforeDone(t *testing.T) {
	w := open(t, small(desktop.Options{}))
	page, held := push(w), 0
	page.Go(func(context.Context) error {
		_, err := w.Manager().Library().AddImage("large", image.NewRGBA(image.Rect(0, 0, 4096, 2048)))
		return err
	}, func(err error) {
		check(err)
		held = w.Stats().TextureBytes
		if w.Renderer().Preloading() {
			t.Error("done came before the upload")
		}
		page.Close()
	})
	if check(w.Run()); held < 32<<20 {
		t.Errorf("%d bytes were on the GPU", held)
	}
}

func TestTheHost(t *testing.T) {
	t.Setenv("LANGUAGE", "de_AT:ru")
	t.Setenv("LC_ALL", "zh_CN.UTF-8")
	w := open(t, small(desktop.Options{}))
	host := w.Manager().Host()
	host.SetClipboard("привет")
	for button := range input.Button(500) {
		host.KeyName(button) // some make GLFW panic
	}
	for _, cursor := range []glpage.Cursor{{Image: w.Manager().Library().Solid(), Hot: image.Pt(9, -9)}, {Hidden: true}, {Captured: true}, {}} {
		host.SetCursor(cursor)
	}
	if got := strings.Join(append(host.Languages(), host.Clipboard(), host.KeyName(input.KeyQ)), " "); got != "de-AT ru zh-CN привет Q" {
		t.Errorf("got %q", got)
	}
	if err := host.SetVideo(glpage.Video{Width: 0, Height: 9}); err == nil {
		t.Error("a width of 0 was accepted")
	}
	for _, size := range []image.Point{{1, 1}, {7680, 4320}, {300, 200}} {
		check(host.SetVideo(glpage.Video{Width: size.X, Height: size.Y, Monitor: 7, UIScale: 2}))
		// The server may yet report the size before.
		want := scene.Viewport{Width: size.X, Height: size.Y, Scale: 2}
		for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); {
			if must(w.Step()); w.Manager().Viewport() == want {
				break
			}
		}
		if view := w.Manager().Viewport(); view != want || host.Video().Monitor != 0 {
			t.Errorf("for %v the viewport is %v", size, view)
		}
	}
}

func TestPadMappings(t *testing.T) {
	w := open(t, small(desktop.Options{}))
	good := "\ufeff# pads\r\n03000000aaaa0000bbbb000000000000,A pad,a:b0,platform:Linux,\r\n"
	files := fstest.MapFS{"good": {Data: []byte(good)}, "bad": {Data: []byte(good + "03000000aaaa,Short,a:b0\n")}}
	check(w.AddPadMappings(files, "good"))
	if err := w.AddPadMappings(files, "bad"); err == nil || !strings.Contains(err.Error(), "bad:3") || !errors.Is(w.AddPadMappings(files, "none"), os.ErrNotExist) {
		t.Errorf("the error is %v", err)
	}
	must(w.Step())
}
