package desktop

import (
	"image"
	"strings"

	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/image/draw"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
)

// maxCursorSide is the largest pointer image that window systems accept.
const maxCursorSide = 256

// host implements glpage.Host for a shell's window.
type host struct {
	shell       *Shell
	video       glpage.Video
	position    image.Point // of the window, before it went fullscreen
	refreshRate int
	cursor      glpage.Cursor
	pointer     *glfw.Cursor
}

func newHost(s *Shell) *host {
	// GLFW cannot tell whether vsync is on, and most games have it on.
	h := &host{shell: s, video: glpage.Video{VSync: true, Fullscreen: s.window.GetMonitor() != nil}}
	h.video.Width, h.video.Height = h.logical(s.size)
	return h
}

func (h *host) Wake()           { glfw.PostEmptyEvent() }
func (h *host) Uploading() bool { return h.shell.renderer.Preloading() }

func (h *host) Clipboard() (text string) {
	_ = try(func() { text = glfw.GetClipboardString() }) // it holds no text
	return text
}

func (h *host) SetClipboard(text string) {
	_ = try(func() { glfw.SetClipboardString(text) }) // another program has it locked
}

func (h *host) KeyName(key input.Button) (name string) {
	if key.Valid() && key < input.KeyEscape {
		_ = try(func() { name = glfw.GetKeyName(glfw.Key(key), 0) }) // this keyboard lacks it
	}
	return strings.ToUpper(name)
}

func (h *host) SetCursor(c glpage.Cursor) {
	window, before := h.shell.window, h.cursor
	if h.cursor = c; c == (glpage.Cursor{}) && before == c {
		return // a game's own pointer stays
	}
	switch {
	case c.Captured:
		window.SetInputMode(glfw.CursorMode, glfw.CursorDisabled)
	case c.Hidden:
		window.SetInputMode(glfw.CursorMode, glfw.CursorHidden)
	default:
		window.SetInputMode(glfw.CursorMode, glfw.CursorNormal)
	}
	if c.Captured != before.Captured { // the pointer jumps, and that is no movement
		x, y := window.GetCursorPos()
		h.shell.x, h.shell.y = float32(x), float32(y)
	}
	h.dropCursor()
	if c.Image == nil {
		return
	}
	if pixels, _ := c.Image.Pixels(); pixels != nil {
		scale := h.shell.layout.view.PixelsPerUnit() / h.shell.pixelRatio() / c.Image.Density()
		scale = min(scale, maxCursorSide/float32(max(pixels.Rect.Dx(), pixels.Rect.Dy())))
		scaled := func(v int) int { return int(float32(v)*scale + 0.5) }
		img := image.NewNRGBA(image.Rect(0, 0, max(scaled(pixels.Rect.Dx()), 1), max(scaled(pixels.Rect.Dy()), 1)))
		draw.BiLinear.Scale(img, img.Rect, pixels, pixels.Rect, draw.Src, nil)
		_ = try(func() { // without one, the system's pointer does the job
			h.pointer = glfw.CreateCursor(img, min(max(scaled(c.Hot.X), 0), img.Rect.Dx()-1), min(max(scaled(c.Hot.Y), 0), img.Rect.Dy()-1))
			window.SetCursor(h.pointer)
		})
	}
}

func (h *host) dropCursor() {
	if h.pointer != nil {
		h.pointer.Destroy() // the window falls back to the system's
		h.pointer = nil
	}
}
