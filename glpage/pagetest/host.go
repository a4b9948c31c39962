package pagetest

import (
	"cmp"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/scene"
)

// Host is a fake window. A change of its video mode resizes the manager.
type Host struct {
	glpage.NoHost
	// Screens are its monitors: at first one of 1920x1080.
	Screens []glpage.Monitor
	// Locales are the player's languages: at first none.
	Locales []string
	// Cursor is the pointer that was set last.
	Cursor glpage.Cursor
	// VideoError, if set, is what SetVideo fails with.
	VideoError error

	manager *glpage.PageManager
	video   glpage.Video
	scale   float32
	woken   chan struct{}
}

func newHost(m *glpage.PageManager) *Host {
	h := &Host{
		Screens: []glpage.Monitor{{Name: "Test screen", Width: 1920, Height: 1080}},
		manager: m, video: glpage.Video{VSync: true}, woken: make(chan struct{}, 1),
	}
	h.resize(m.Viewport())
	return h
}

// SetCursor sets Cursor.
func (h *Host) SetCursor(c glpage.Cursor) { h.Cursor = c }

// Monitors returns Screens.
func (h *Host) Monitors() []glpage.Monitor { return h.Screens }

// Languages returns Locales.
func (h *Host) Languages() []string { return h.Locales }

// Video returns the current mode.
func (h *Host) Video() glpage.Video { return h.video }

// SetVideo changes the mode, and with it the manager's viewport.
func (h *Host) SetVideo(v glpage.Video) error {
	if h.VideoError != nil {
		return h.VideoError
	}
	h.video = v
	if v.Fullscreen && v.Monitor >= 0 && v.Monitor < len(h.Screens) {
		v.Width, v.Height = h.Screens[v.Monitor].Width, h.Screens[v.Monitor].Height
	}
	h.manager.SetViewport(scene.Viewport{
		Width: int(float32(v.Width) * h.scale), Height: int(float32(v.Height) * h.scale),
		Scale: h.scale * cmp.Or(v.UIScale, 1),
	})
	return nil
}

func (h *Host) resize(view scene.Viewport) {
	h.scale = view.PixelsPerUnit()
	if w, height := view.Size(); w > 0 && height > 0 {
		h.video.Width, h.video.Height = int(w), int(height)
	}
	view.Scale = h.scale * cmp.Or(h.video.UIScale, 1)
	h.manager.SetViewport(view)
}

// Wake lets a waiting Settle go on.
func (h *Host) Wake() {
	select {
	case h.woken <- struct{}{}:
	default:
	}
}
