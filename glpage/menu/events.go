package menu

import (
	"slices"

	"github.com/glpages/glpages/glpage/input"
)

// HandleEvent sends an event to the widgets, and moves the focus with what they leave.
func (s *screen) HandleEvent(e input.Event) (used bool) {
	s.layOut()
	if device := s.page.Manager().Input().Device(); (device == input.Pad) != (s.device == input.Pad) {
		s.device = device
		s.bar.Changed()
	}
	switch {
	case s.grabbed.usable():
		used = s.grabbed.receive(e)
	case e.Device() == input.Mouse:
		used = s.handlePointer(e)
	default:
		used = s.bubble(s.focused, e) != nil || s.navigate(e)
	}
	s.narrate()
	return used
}

func (b *Base) receive(e input.Event) bool {
	e.X, e.Y, _ = b.Node().ToLocal(e.X, e.Y)
	return b.self.HandleEvent(e)
}

// bubble offers an event to a widget and its parents, and returns the one that used it.
func (s *screen) bubble(b *Base, e input.Event) *Base {
	for ; b != nil && b.screen == s; b = b.parent {
		if b.usable() && b.receive(e) {
			return b
		}
	}
	return nil
}

func (s *screen) navigate(e input.Event) bool {
	switch {
	case e.Kind != input.Press:
		return false
	case e.Is(input.Back) && s.refusesBack:
		s.kit.Cue(CueRefuse)
	case e.Is(input.Back):
		s.kit.Cue(CueBack)
		return false
	case s.focused == nil:
		return false
	case e.Is(input.Up):
		s.travel(0, -1, e.Repeat)
	case e.Is(input.Down):
		s.travel(0, 1, e.Repeat)
	case e.Is(input.Left):
		s.travel(-1, 0, e.Repeat)
	case e.Is(input.Right):
		s.travel(1, 0, e.Repeat)
	case e.Is(input.Next) && e.Mods&input.Shift != 0:
		s.step(-1)
	case e.Is(input.Next):
		s.step(1)
	case e.Is(input.PreviousTab) || e.Is(input.NextTab):
		return s.offerAround(e)
	default:
		return false
	}
	return true
}

// offerAround gives an event to the first widget with children that uses it.
func (s *screen) offerAround(e input.Event) (used bool) {
	s.root.walk(func(b *Base) { used = used || len(b.children) > 0 && b.usable() && b.receive(e) })
	return used
}

func (s *screen) handlePointer(e input.Event) bool {
	switch {
	case e.Kind == input.Move && s.pressed != nil:
		return s.pressed.usable() && s.pressed.receive(e)
	case e.Kind == input.Move:
		if control := s.root.at(e.X, e.Y).control(); control.usable() && s.dragged == nil && !s.page.Typing() {
			s.moveFocus(control, false)
		}
	case e.Kind == input.Wheel:
		return s.bubble(s.root.at(e.X, e.Y), e) != nil || s.offerAround(e)
	case e.Kind == input.Press && e.Button == input.MouseLeft:
		return s.press(e)
	case e.Kind == input.Release && e.Button == input.MouseLeft:
		used := s.pressed.usable() && s.pressed.receive(e)
		s.setPressed(nil)
		s.page.Defer(func() { s.dragged = nil }) // after the flick that may follow
		return used
	case e.Kind == input.Drag || e.Kind == input.Flick:
		user := s.bubble(s.dragged, e)
		if user != nil && user != s.pressed { // it scrolls, and is no click
			s.setPressed(nil)
		}
		return user != nil
	}
	return false
}

func (s *screen) press(e input.Event) bool {
	s.dragged = s.root.at(e.X, e.Y)
	control := s.dragged.control()
	if control.usable() {
		s.moveFocus(control, false)
		s.setPressed(control)
	} else if control != nil {
		s.kit.Cue(CueRefuse)
	}
	return s.bubble(s.dragged, e) != nil || control != nil
}

func (s *screen) setPressed(b *Base) {
	before := s.pressed
	s.pressed = b
	for _, changed := range [...]*Base{before, b} {
		if changed != nil {
			changed.restyle()
		}
	}
}

// at returns the innermost widget under a point of the scene, or nil.
func (b *Base) at(x, y float32) *Base {
	if b.hidden || !b.Node().Hits(b.area(), x, y) {
		return nil
	}
	for _, child := range slices.Backward(b.children) {
		if inner := child.base().at(x, y); inner != nil {
			return inner
		}
	}
	return b
}

// control returns the widget, or the nearest above it, that takes the focus.
func (b *Base) control() *Base {
	for b != nil && !b.focusable {
		b = b.parent
	}
	return b
}
