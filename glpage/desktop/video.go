package desktop

import (
	"fmt"
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/glpages/glpages/glpage"
)

const maxWindowSide = 16384

func checkVideo(v glpage.Video) error {
	if min(v.Width, v.Height) < 1 || max(v.Width, v.Height) > maxWindowSide {
		return fmt.Errorf("a window of %dx%d is impossible: each side must be from 1 to %d", v.Width, v.Height, maxWindowSide)
	}
	if v.UIScale != 0 && !(v.UIScale >= 0.25 && v.UIScale <= 8) {
		return fmt.Errorf("a UI scale of %v is impossible: it must be from 0.25 to 8", v.UIScale)
	}
	return nil
}

// coordinatesPerPoint is the monitor's scale where windows are measured in
// pixels, as on X11 and Windows, and 1 elsewhere.
func (h *host) coordinatesPerPoint() float32 { return h.shell.scale / h.shell.pixelRatio() }

func (h *host) logical(size image.Point) (width, height int) {
	scale := h.coordinatesPerPoint()
	return max(int(float32(size.X)/scale+0.5), 1), max(int(float32(size.Y)/scale+0.5), 1)
}

func (h *host) Video() glpage.Video {
	if size := h.shell.size; !h.video.Fullscreen && h.video.Width > 0 && size.X > 0 && size.Y > 0 {
		h.video.Width, h.video.Height = h.logical(size) // the player may have dragged its edge
	}
	return h.video
}

func (h *host) Monitors() []glpage.Monitor {
	var monitors []glpage.Monitor
	for _, m := range glfw.GetMonitors() {
		monitor := glpage.Monitor{Name: m.GetName()}
		if mode := m.GetVideoMode(); mode != nil {
			monitor.Width, monitor.Height = h.logical(image.Pt(mode.Width, mode.Height))
		}
		monitors = append(monitors, monitor)
	}
	return monitors
}

// SetVideo takes the primary monitor for one that is gone.
func (h *host) SetVideo(v glpage.Video) error {
	if err := checkVideo(v); err != nil {
		return err
	}
	err := try(func() {
		var monitor *glfw.Monitor
		var mode *glfw.VidMode
		if monitors := glfw.GetMonitors(); len(monitors) > 0 {
			if v.Monitor < 0 || v.Monitor >= len(monitors) {
				v.Monitor = 0
			}
			monitor, mode = monitors[v.Monitor], monitors[v.Monitor].GetVideoMode()
		}
		if mode == nil {
			v.Fullscreen = false
		} else {
			h.refreshRate = mode.RefreshRate
		}
		old := h.Video()
		moved := v.Monitor != old.Monitor || v.Fullscreen != old.Fullscreen
		if moved || !v.Fullscreen && (v.Width != old.Width || v.Height != old.Height) {
			h.place(old, v, monitor, mode)
		}
		if moved || v.VSync != old.VSync || old.Width == 0 {
			glfw.SwapInterval(map[bool]int{true: 1}[v.VSync])
		}
		h.video = v
	})
	if err != nil {
		return fmt.Errorf("change the video mode: %w", err)
	}
	h.shell.fit()
	return nil
}

func (h *host) place(old, v glpage.Video, monitor *glfw.Monitor, mode *glfw.VidMode) {
	window, scale := h.shell.window, h.coordinatesPerPoint()
	size := image.Pt(min(int(float32(v.Width)*scale+0.5), maxWindowSide), min(int(float32(v.Height)*scale+0.5), maxWindowSide))
	centre := func() image.Point {
		margin := image.Pt(mode.Width, mode.Height).Sub(size).Div(2)
		return image.Pt(monitor.GetPos()).Add(image.Pt(max(margin.X, 0), max(margin.Y, 0)))
	}
	switch {
	case v.Fullscreen:
		if !old.Fullscreen && old.Width > 0 {
			h.position = image.Pt(window.GetPos())
		}
		window.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, glfw.DontCare)
		h.shell.measure()
		return
	case mode != nil && (v.Monitor != old.Monitor || old.Fullscreen && h.position == image.Point{}):
		h.position = centre()
		fallthrough
	case old.Fullscreen:
		window.SetMonitor(nil, h.position.X, h.position.Y, size.X, size.Y, glfw.DontCare)
	default:
		window.SetSize(size.X, size.Y)
	}
	// A window manager answers later, and the callbacks correct this if it disagrees.
	ratio := h.shell.pixelRatio()
	h.shell.size = size
	h.shell.framebuffer = image.Pt(int(float32(size.X)*ratio+0.5), int(float32(size.Y)*ratio+0.5))
}
