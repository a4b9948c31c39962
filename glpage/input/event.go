// Package input turns what a player does into ordered events and named actions.
//
// Keys, mouse buttons, pad buttons and stick directions are all a [Button].
// [Bindings] map buttons to actions: the menu's, such as [Confirm], and the
// game's own. A [Mapper] adds those actions to raw events and repeats held
// directions. A [PadPoller] makes raw events from gamepads.
//
// The package reads no clock and no device; both are passed in.
package input

import "slices"

// MaxPlayers is the number of players. They count from 1, and the keyboard and
// the mouse belong to player 1.
const MaxPlayers = 4

// A Kind says what an [Event] reports, and so which of its fields are set.
type Kind uint8

// The kinds of event.
const (
	Press       Kind = iota + 1 // Button, Actions, Mods, Repeat; X and Y for the mouse
	Release                     // the same, and Cancelled
	Text                        // Rune, and the Button that typed it if that is known
	Move                        // the pointer is at X, Y
	Wheel                       // DX, DY notches, positive for left and up, at X, Y
	Tilt                        // a pad's Axis is at Value
	Plug                        // Player got a pad
	Unplug                      // Player lost the pad
	WindowFocus                 // the window got the focus
	WindowBlur                  // the window lost it
	Tap                         // a press and release in one place, at X, Y
	Drag                        // the held pointer moved by DX, DY to X, Y
	Flick                       // a drag ended at DX, DY units a second
)

// A Device is what a player uses.
type Device uint8

// The devices.
const (
	Keyboard Device = iota
	Mouse
	Pad
)

// Mods is a set of held modifier keys.
type Mods uint8

// The modifiers.
const (
	Shift Mods = 1 << iota
	Control
	Alt
	Super
)

// An Event is one thing that a player did. Positions are in scene units.
type Event struct {
	Kind      Kind
	Player    int // 0 counts as 1
	Button    Button
	Actions   []Action // what Button is bound to; not to be changed
	Mods      Mods
	Repeat    bool // the button was already down
	Cancelled bool // the release is made up, because the page lost the focus
	Rune      rune
	X, Y      float32
	DX, DY    float32
	Axis      Axis
	Value     float32
}

// Is reports whether the event's button is bound to an action.
func (e Event) Is(a Action) bool { return slices.Contains(e.Actions, a) }

// Pressed reports whether the event is a press of an action. Of all actions,
// only the menu's directions and [Next] repeat.
func (e Event) Pressed(a Action) bool { return e.Kind == Press && e.Is(a) }

// Device returns where the event came from.
func (e Event) Device() Device {
	switch e.Kind {
	case Press, Release:
		return e.Button.Device()
	case Move, Wheel, Tap, Drag, Flick:
		return Mouse
	case Tilt, Plug, Unplug:
		return Pad
	}
	return Keyboard
}

// SameButton reports whether two events are about one button of one player.
func (e Event) SameButton(other Event) bool {
	return e.Button == other.Button && e.Player == other.Player
}
