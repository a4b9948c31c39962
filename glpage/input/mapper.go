package input

import (
	"slices"
	"time"
)

// A held direction repeats after RepeatDelay, and then every RepeatInterval.
const (
	RepeatDelay    = 400 * time.Millisecond
	RepeatInterval = 80 * time.Millisecond
)

// A Mapper gives raw events their actions, repeats held directions, and keeps
// what can be polled. Make one with [NewMapper].
type Mapper struct {
	bindings *Bindings
	device   Device
	pads     [MaxPlayers + 1]struct {
		plugged bool
		axes    [Axes]float32
	}
	typing Button // the key whose characters may follow

	repeating Event // the press to repeat, if its Kind is set
	wait      time.Duration
}

// NewMapper returns a mapper with the default bindings.
func NewMapper() *Mapper { return &Mapper{bindings: NewBindings()} }

// Bindings returns the bindings in use, which may be changed.
func (m *Mapper) Bindings() *Bindings { return m.bindings }

// Device returns what a player used last, so that prompts can match it. A pad
// that is only plugged in, or drifts, does not count.
func (m *Mapper) Device() Device { return m.device }

// Plugged reports whether a player has a pad.
func (m *Mapper) Plugged(player int) bool {
	return player > 0 && player <= MaxPlayers && m.pads[player].plugged
}

// Axis returns the tilt of a player's pad, or for player 0 the largest of all.
func (m *Mapper) Axis(player int, axis Axis) (value float32) {
	for p := range m.pads {
		if axis < Axes && (player == 0 || player == p) {
			if v := m.pads[p].axes[axis]; v*v > value*value {
				value = v
			}
		}
	}
	return value
}

// Map completes a raw event. It reports false for one that is malformed, or is
// the system's repeat of a key that the mapper repeats itself. The system's
// repeats of other keys pass, without actions.
func (m *Mapper) Map(e Event) (Event, bool) {
	if e.Player == 0 {
		e.Player = 1
	}
	typing := m.typing
	m.typing = 0
	if e.Player < 0 || e.Player > MaxPlayers || e.Axis >= Axes || (e.X+e.Y+e.DX+e.DY+e.Value)*0 != 0 {
		return e, false
	}
	pad := &m.pads[e.Player]
	switch e.Kind {
	case Press:
		return m.press(e)
	case Release:
		if e.SameButton(m.repeating) {
			m.repeating = Event{}
		}
		return e, e.Button.Valid()
	case Text:
		e.Button, m.typing, m.device = typing, typing, Keyboard
	case Move, Wheel:
		m.device = Mouse
	case Tilt:
		pad.axes[e.Axis] = e.Value
	case Plug, Unplug:
		pad.plugged, pad.axes = e.Kind == Plug, [Axes]float32{}
		if m.device == Pad && e.Kind == Unplug {
			m.device = Keyboard
		}
		if m.repeating.Player == e.Player && m.repeating.Device() == Pad {
			m.repeating = Event{}
		}
	case WindowBlur:
		m.repeating = Event{}
	}
	return e, true
}

func (m *Mapper) press(e Event) (Event, bool) {
	if !e.Button.Valid() {
		return e, false
	}
	if m.device = e.Device(); m.device == Keyboard {
		m.typing = e.Button
	}
	actions := m.bindings.For(e.Button)
	i := slices.IndexFunc(actions, Action.repeats)
	if e.Repeat {
		e.Actions = nil
		return e, i < 0
	}
	if e.Actions = actions; i >= 0 {
		m.repeating, m.wait = e, RepeatDelay
		m.repeating.Repeat, m.repeating.Actions = true, actions[i:i+1]
	}
	return e, true
}

// Advance lets time pass, and returns the press that repeats and how often it
// did. A stall makes up for at most a second.
func (m *Mapper) Advance(dt time.Duration) (repeat Event, times int) {
	if m.repeating.Kind == 0 {
		return Event{}, 0
	}
	for m.wait -= min(dt, time.Second); m.wait <= 0; m.wait += RepeatInterval {
		times++
	}
	return m.repeating, times
}

// NextRepeat returns the time until a held direction repeats, if one is held.
func (m *Mapper) NextRepeat() (wait time.Duration, ok bool) { return m.wait, m.repeating.Kind != 0 }
