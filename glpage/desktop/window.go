// Package desktop puts pages into a GLFW window.
//
// [Run] is the whole program for most games: it opens a window, and runs a loop
// that sleeps while nothing changes. A game that owns its window and its loop
// calls [Attach] instead, and then [Shell.Update] and [Shell.Draw] in each frame.
//
// Importing the package locks the main goroutine to its thread, as GLFW
// requires. Call everything here from that goroutine.
package desktop

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"log"
	"runtime"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
)

func init() { runtime.LockOSThread() }

// Why a window cannot open. Each is one line that a player can act on.
var (
	ErrNoDisplay = errors.New("cannot open a display: start this from a desktop session, or set DISPLAY (xvfb-run gives a virtual one)")
	ErrNoGL      = errors.New("OpenGL 3.3 is not available: update the graphics driver, or install Mesa")
)

// Options describe a window. The zero Options work.
type Options struct {
	Title string        // default "glpages"
	Icons []image.Image // in several sizes; ignored on macOS and Wayland
	// Video is the mode to start in. Nil is a 1280x720 window with vsync.
	Video *glpage.Video
	// Design fits the scene to the window.
	Design Design
	// MaxFPS caps the frame rate, as drivers may ignore vsync. The default is the
	// monitor's rate with vsync and 240 without; a negative value is no cap.
	MaxFPS int
	// SwapAlways draws every frame, even when nothing changed. Store overlays need it.
	SwapAlways bool
	// Hidden keeps the window off the screen, for tools that only take screenshots.
	Hidden bool
	// OnCloseRequest may hold back a request to close the window by returning
	// false, to ask the player first. It may navigate.
	OnCloseRequest func() bool
	// OnUnused gets the events that no page uses.
	OnUnused func(input.Event)
}

// A Window is a [Shell] with a GLFW window and a loop of its own. There can be
// one at a time.
type Window struct {
	*Shell
	options       Options
	pace          pace
	shown, closed bool
}

// Run opens a window, lets setup register and push pages, runs the loop and
// closes everything.
func Run(options Options, setup func(*glpage.PageManager) error) error {
	w, err := Open(options)
	if err != nil {
		return err
	}
	defer w.Close()
	if err := setup(w.Manager()); err != nil {
		return err
	}
	return w.Run()
}

// Open makes a window, or fails with [ErrNoDisplay] or [ErrNoGL]. It appears with
// the first frame, so saved settings can still change its mode unseen.
func Open(options Options) (*Window, error) {
	video := *cmp.Or(options.Video, &glpage.Video{Width: 1280, Height: 720, VSync: true})
	if err := checkVideo(video); err != nil {
		return nil, err
	}
	if err := start(); err != nil {
		return nil, err
	}
	w := &Window{options: options}
	if err := w.create(video); err != nil {
		if w.Shell != nil {
			w.Shell.Close()
		}
		glfw.Terminate()
		return nil, err
	}
	return w, nil
}

// start initialises GLFW. Without a display the binding logs a line, reports
// success, and panics in the next call.
func start() error {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	if glfw.Init() != nil || try(glfw.DefaultWindowHints) != nil {
		return ErrNoDisplay
	}
	return nil
}

// try returns the panic with which the binding reports most errors.
func try(call func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = errors.New(strings.Join(strings.Fields(fmt.Sprint(cause)), " "))
		}
	}()
	call()
	glfw.GetTime() // raises an error that call left pending
	return nil
}

func (w *Window) create(video glpage.Video) error {
	for hint, value := range map[glfw.Hint]int{
		glfw.ContextVersionMajor: 3, glfw.ContextVersionMinor: 3,
		glfw.OpenGLProfile: glfw.OpenGLCoreProfile, glfw.OpenGLForwardCompatible: glfw.True,
		glfw.DepthBits: 0, glfw.StencilBits: 0, glfw.Visible: glfw.False,
	} {
		glfw.WindowHint(hint, value)
	}
	var window *glfw.Window
	var refusal error
	output := log.Writer()
	log.SetOutput(io.Discard)
	crash := try(func() {
		window, refusal = glfw.CreateWindow(video.Width, video.Height, cmp.Or(w.options.Title, "glpages"), nil, nil)
	})
	log.SetOutput(output)
	if window == nil {
		return fmt.Errorf("%w (%w)", ErrNoGL, cmp.Or(refusal, crash, errors.New("no window was made")))
	}
	window.MakeContextCurrent()
	var err error
	if w.Shell, err = Attach(window); err != nil {
		return err
	}
	w.renderer.SetBackground(color.NRGBA{A: 255})
	w.ownsFramebuffer = true
	w.SetDesign(w.options.Design)
	w.host.video = glpage.Video{} // so that all of the mode is applied
	if len(w.options.Icons) > 0 {
		_ = try(func() { window.SetIcon(w.options.Icons) }) // Wayland has no icons
	}
	return w.host.SetVideo(video)
}

// Close has every page leave and be disposed, and closes the window, which
// restores the desktop's video mode. A second call does nothing.
func (w *Window) Close() {
	if !w.closed {
		w.closed = true
		defer glfw.Terminate()
		w.Shell.Close()
	}
}
