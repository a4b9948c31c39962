package desktop

import (
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
	"github.com/glpages/glpages/scene/glrender"
)

// A Shell joins a page manager and a renderer to a GLFW window.
type Shell struct {
	adapter
	host     *host
	root     *scene.Dummy
	manager  *glpage.PageManager
	renderer *glrender.Renderer
	design   Design
	layout   layout

	ownsFramebuffer bool
	stopFonts       func()
	drawn           picture
	last            time.Time // of the last Update
	frameTime       time.Duration
}

// picture is all that decides what a frame looks like.
type picture struct {
	graph, library uint64
	layout         layout
	exposures      int
}

// Stats are the renderer's counters, and how long the last drawn frame took.
type Stats struct {
	glrender.Stats
	// FrameTime runs from the update to the end of the swap. Only a Window measures it.
	FrameTime time.Duration
}

// Attach makes a manager and a renderer for a window whose OpenGL 3.3 context is
// current, and turns the system's fonts on. It installs input callbacks that also
// call the ones that were there, so set the game's own first.
func Attach(window *glfw.Window) (*Shell, error) {
	if window == nil {
		return nil, errors.New("desktop: the window is nil")
	}
	lib := matlib.New()
	renderer, err := glrender.New(lib)
	if err != nil {
		return nil, fmt.Errorf("%w (%w)", ErrNoGL, err)
	}
	lib.SetMaxSide(renderer.MaxSide())
	s := &Shell{root: scene.NewDummy(), renderer: renderer, last: time.Now()}
	s.listen(window)
	pages := scene.NewDummy()
	s.manager, s.host = glpage.NewPageManager(pages, lib), newHost(s)
	s.manager.SetHost(s.host)
	s.stopFonts = lib.UseSystemFonts(func() { s.manager.Post(func() {}) })
	s.fit()
	return s, s.root.Add(pages)
}

// Manager returns the page manager.
func (s *Shell) Manager() *glpage.PageManager { return s.manager }

// Root returns the graph that is drawn. Its first child holds the manager's
// pages; add an overlay's dummy after it.
func (s *Shell) Root() *scene.Dummy { return s.root }

// Renderer returns the renderer.
func (s *Shell) Renderer() *glrender.Renderer { return s.renderer }

// SetDesign sets how the scene is fitted to the window.
func (s *Shell) SetDesign(design Design) {
	s.design = design
	s.fit()
}

// Stats returns the frame counters.
func (s *Shell) Stats() Stats { return Stats{s.renderer.Stats(), s.frameTime} }

func (s *Shell) fit() {
	before := s.layout.view.Scale
	s.layout = s.design.fit(s.framebuffer, s.scale, s.host.video.UIScale)
	s.manager.SetViewport(s.layout.view)
	if s.layout.view.Scale != before {
		s.host.SetCursor(s.host.cursor)
	}
}

// Update reads the pads, lets the time since the last call pass, and delivers
// the events that glfw.PollEvents has gathered. Those that no page uses go to
// unused, which may be nil.
func (s *Shell) Update(unused func(input.Event)) error {
	now := time.Now()
	elapsed := now.Sub(s.last)
	s.last = now
	s.fit()
	s.renderer.Preload()
	events := s.take()
	for i := range events {
		s.layout.toScene(&events[i], s.pixelRatio())
	}
	return s.manager.Frame(elapsed, events, unused)
}

func (s *Shell) visible() bool { return !s.iconified && s.framebuffer.X > 0 && s.framebuffer.Y > 0 }

func (s *Shell) picture() picture {
	return picture{s.root.Revision(), s.manager.Library().Revision(), s.layout, s.exposures}
}

// Changed reports whether Draw would paint something new.
func (s *Shell) Changed() bool { return s.visible() && s.picture() != s.drawn }

// Draw paints the pages over what the framebuffer holds, and leaves the GL state as it was.
func (s *Shell) Draw() error {
	s.drawn = s.picture()
	view := s.layout.view
	if s.ownsFramebuffer && image.Pt(view.Width, view.Height) != s.framebuffer {
		s.renderer.Clear()
	}
	corner := image.Pt(s.layout.offset.X, s.framebuffer.Y-view.Height-s.layout.offset.Y)
	return s.renderer.DrawAt(s.root, view, corner)
}

// Screenshot draws a frame without showing it, and returns it.
func (s *Shell) Screenshot() (*image.RGBA, error) {
	if !s.visible() {
		return nil, errors.New("the window is minimised")
	}
	err := s.Draw()
	s.exposures++ // that frame was not swapped
	return glrender.Screenshot(s.framebuffer.X, s.framebuffer.Y), err
}

// Close closes the manager and the renderer, and gives the window its former
// callbacks and pointer back. Call it before glfw.Terminate.
func (s *Shell) Close() {
	defer func() {
		s.manager.SetHost(nil)
		s.stopFonts()
		s.host.dropCursor()
		s.renderer.Close()
		s.unlisten()
	}()
	s.manager.Close()
}
