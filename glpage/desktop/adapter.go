package desktop

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/glpages/glpages/glpage/input"
)

// adapter turns GLFW's callbacks into raw events, and keeps the window's
// measures, which are slow to ask for. Callbacks can fire inside any GLFW call,
// so they only queue.
type adapter struct {
	window       *glfw.Window
	events, idle []input.Event // one fills while the other is delivered
	pads         pads
	poller       input.PadPoller
	undo         []func()

	size, framebuffer image.Point
	scale             float32
	x, y              float32 // the pointer, in window coordinates
	iconified         bool
	exposures         int
}

func (a *adapter) listen(w *glfw.Window) {
	a.window, a.exposures = w, 1
	a.measure()
	x, y := w.GetCursorPos()
	a.x, a.y = float32(x), float32(y)
	a.listenToKeys(w)
	a.listenToPointer(w)
	a.listenToWindow(w)
	a.pads.scan()
	chain(a, glfw.SetJoystickCallback, func(next *glfw.JoystickCallback) glfw.JoystickCallback {
		return func(joystick glfw.Joystick, event glfw.PeripheralEvent) {
			if a.pads.stale = true; *next != nil {
				(*next)(joystick, event)
			}
		}
	})
}

// chain installs a callback that is told of the one it replaces.
func chain[F any](a *adapter, install func(F) F, callback func(next *F) F) {
	var next F
	next = install(callback(&next))
	a.undo = append(a.undo, func() { install(next) })
}

func (a *adapter) unlisten() {
	for _, undo := range a.undo {
		undo()
	}
	a.undo = nil
}

func (a *adapter) measure() {
	a.size, a.framebuffer = image.Pt(a.window.GetSize()), image.Pt(a.window.GetFramebufferSize())
	scale, _ := a.window.GetContentScale()
	a.scale = saneScale(scale)
}

// saneScale guards against X11's Xft.dpi, which can hold anything.
func saneScale(scale float32) float32 {
	if scale >= 0.5 && scale <= 8 {
		return scale
	}
	return 1
}

// pixelRatio returns the framebuffer pixels per window coordinate.
func (a *adapter) pixelRatio() float32 {
	if a.size.X <= 0 || a.framebuffer.X <= 0 {
		return 1
	}
	return float32(a.framebuffer.X) / float32(a.size.X)
}

// take returns the events so far, and the pads' changes. They are valid until the next call.
func (a *adapter) take() []input.Event {
	events := a.poller.Poll(&a.pads, a.events)
	a.events, a.idle = a.idle[:0], events
	return events
}

func (a *adapter) queueButton(button input.Button, action glfw.Action, mods glfw.ModifierKey) {
	e := input.Event{Kind: input.Press, Button: button, Repeat: action == glfw.Repeat, X: a.x, Y: a.y}
	e.Mods = input.Mods(mods) & (input.Shift | input.Control | input.Alt | input.Super) // the same bits
	if action == glfw.Release {
		e.Kind = input.Release
	}
	a.events = append(a.events, e)
}

func (a *adapter) listenToKeys(w *glfw.Window) {
	chain(a, w.SetKeyCallback, func(next *glfw.KeyCallback) glfw.KeyCallback {
		return func(w *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
			if a.queueButton(input.Button(max(key, 0)), action, mods); *next != nil {
				(*next)(w, key, scancode, action, mods)
			}
		}
	})
	chain(a, w.SetCharCallback, func(next *glfw.CharCallback) glfw.CharCallback {
		return func(w *glfw.Window, char rune) {
			if a.events = append(a.events, input.Event{Kind: input.Text, Rune: char}); *next != nil {
				(*next)(w, char)
			}
		}
	})
}

func (a *adapter) listenToPointer(w *glfw.Window) {
	chain(a, w.SetMouseButtonCallback, func(next *glfw.MouseButtonCallback) glfw.MouseButtonCallback {
		return func(w *glfw.Window, button glfw.MouseButton, action glfw.Action, mods glfw.ModifierKey) {
			if a.queueButton(input.MouseLeft+input.Button(button), action, mods); *next != nil {
				(*next)(w, button, action, mods)
			}
		}
	})
	chain(a, w.SetCursorPosCallback, func(next *glfw.CursorPosCallback) glfw.CursorPosCallback {
		return func(w *glfw.Window, x, y float64) {
			// A window that opens under a resting pointer reports it too.
			if e := (input.Event{Kind: input.Move, X: float32(x), Y: float32(y)}); e.X != a.x || e.Y != a.y {
				e.DX, e.DY = e.X-a.x, e.Y-a.y
				a.x, a.y, a.events = e.X, e.Y, append(a.events, e)
			}
			if *next != nil {
				(*next)(w, x, y)
			}
		}
	})
	chain(a, w.SetScrollCallback, func(next *glfw.ScrollCallback) glfw.ScrollCallback {
		return func(w *glfw.Window, dx, dy float64) {
			a.events = append(a.events, input.Event{Kind: input.Wheel, X: a.x, Y: a.y, DX: float32(dx), DY: float32(dy)})
			if *next != nil {
				(*next)(w, dx, dy)
			}
		}
	})
}

func (a *adapter) listenToWindow(w *glfw.Window) {
	chain(a, w.SetFocusCallback, func(next *glfw.FocusCallback) glfw.FocusCallback {
		return func(w *glfw.Window, focused bool) {
			e := input.Event{Kind: input.WindowBlur}
			if focused {
				e.Kind = input.WindowFocus
			}
			if a.events = append(a.events, e); *next != nil {
				(*next)(w, focused)
			}
		}
	})
	chain(a, w.SetSizeCallback, keepSize[glfw.SizeCallback](&a.size))
	chain(a, w.SetFramebufferSizeCallback, keepSize[glfw.FramebufferSizeCallback](&a.framebuffer))
	chain(a, w.SetContentScaleCallback, func(next *glfw.ContentScaleCallback) glfw.ContentScaleCallback {
		return func(w *glfw.Window, x, y float32) {
			if a.scale = saneScale(x); *next != nil {
				(*next)(w, x, y)
			}
		}
	})
	chain(a, w.SetIconifyCallback, func(next *glfw.IconifyCallback) glfw.IconifyCallback {
		return func(w *glfw.Window, iconified bool) {
			if a.iconified, a.exposures = iconified, a.exposures+1; *next != nil {
				(*next)(w, iconified)
			}
		}
	})
	chain(a, w.SetRefreshCallback, func(next *glfw.RefreshCallback) glfw.RefreshCallback {
		return func(w *glfw.Window) {
			if a.exposures++; *next != nil {
				(*next)(w)
			}
		}
	})
}

func keepSize[F ~func(*glfw.Window, int, int)](size *image.Point) func(*F) F {
	return func(next *F) F {
		return func(w *glfw.Window, width, height int) {
			if *size = image.Pt(width, height); *next != nil {
				(*next)(w, width, height)
			}
		}
	}
}
