package glpage

import (
	"errors"
	"image"
	"slices"

	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/matlib"
)

// A Host is what pages may ask of the window. Package desktop implements it for
// any GLFW window, and package pagetest fakes it.
type Host interface {
	// Clipboard returns the system's clipboard, and SetClipboard sets it.
	Clipboard() string
	SetClipboard(text string)
	// SetCursor changes the pointer.
	SetCursor(c Cursor)
	// Video returns the current mode, and SetVideo changes it at once.
	Video() Video
	SetVideo(v Video) error
	// Monitors lists the monitors, the primary one first.
	Monitors() []Monitor
	// KeyName returns what the player's layout prints on a key, or "".
	KeyName(key input.Button) string
	// Languages lists the player's languages as BCP 47 tags, the preferred one first.
	Languages() []string
	// Uploading reports whether new materials are still on their way to the GPU.
	Uploading() bool
	// Wake ends the loop's sleep. It alone is called from other goroutines.
	Wake()
}

// Video is how the window is shown.
type Video struct {
	Width, Height int // of the window, at a monitor scale of 1; fullscreen uses the monitor's own mode
	Monitor       int // an index into Host.Monitors
	Fullscreen    bool
	VSync         bool
	UIScale       float32 // on top of the monitor's scale; 0 means 1
}

// A Monitor is a display. Its size is measured as Video's is.
type Monitor struct {
	Name          string
	Width, Height int
}

// A Cursor is a look of the pointer. The zero Cursor is the system's.
type Cursor struct {
	Image    *matlib.Material
	Hot      image.Point // the pixel of Image that points
	Hidden   bool
	Captured bool // hidden, kept in the window, and free to move without limit
}

// NoHost is the [Host] of a manager that has none: it has a clipboard of its
// own, and no window.
type NoHost struct{ clipboard string }

// Clipboard returns what SetClipboard was given.
func (h *NoHost) Clipboard() string { return h.clipboard }

// SetClipboard keeps a text.
func (h *NoHost) SetClipboard(text string) { h.clipboard = text }

// SetCursor does nothing.
func (*NoHost) SetCursor(Cursor) {}

// Video returns the zero Video.
func (*NoHost) Video() Video { return Video{} }

// SetVideo fails.
func (*NoHost) SetVideo(Video) error { return errors.New("there is no window") }

// Monitors lists none.
func (*NoHost) Monitors() []Monitor { return nil }

// KeyName knows none.
func (*NoHost) KeyName(input.Button) string { return "" }

// Languages lists none.
func (*NoHost) Languages() []string { return nil }

// Uploading is false.
func (*NoHost) Uploading() bool { return false }

// Wake does nothing.
func (*NoHost) Wake() {}

// Host returns the host. It is never nil.
func (m *PageManager) Host() Host { return m.jobs.host }

// SetHost connects the manager to a window, or with nil to none.
func (m *PageManager) SetHost(host Host) {
	if host == nil {
		host = &NoHost{}
	}
	m.jobs.mu.Lock()
	m.jobs.host = host
	m.jobs.mu.Unlock()
	host.SetCursor(m.shownCursor)
}

// SetCursor sets the pointer for the pages that have none of their own.
func (m *PageManager) SetCursor(c Cursor) {
	m.defaultCursor = c
	m.showCursor()
}

// SetCursor sets the pointer for as long as the page has the focus.
func (p *BasePage) SetCursor(c Cursor) {
	if p.cursor = c; p.manager != nil {
		p.manager.showCursor()
	}
}

func (f *family) showCursor() {
	cursor := f.defaultCursor
	for _, m := range slices.Backward(f.managers) {
		if m.focused != nil && m.focused.cursor != (Cursor{}) {
			cursor = m.focused.cursor
			break
		}
	}
	if cursor != f.shownCursor {
		f.shownCursor = cursor
		f.jobs.host.SetCursor(cursor)
	}
}
