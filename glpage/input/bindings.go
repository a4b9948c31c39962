package input

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// An Action is what a button means. Games define their own beside the menu's.
type Action string

// The menu's actions.
const (
	Up          Action = "up"
	Down        Action = "down"
	Left        Action = "left"
	Right       Action = "right"
	Confirm     Action = "confirm"
	Back        Action = "back"
	Next        Action = "next" // the next control; with Shift, the previous one
	PreviousTab Action = "previous_tab"
	NextTab     Action = "next_tab"
)

// ErrLockOut refuses bindings that would leave a player unable to work the menu.
var ErrLockOut = errors.New("the menu would be left without a button")

// IsMenu reports whether the action is one of the menu's.
func (a Action) IsMenu() bool {
	return a.repeats() || a == Confirm || a == Back || a == PreviousTab || a == NextTab
}

func (a Action) repeats() bool { return a == Up || a == Down || a == Left || a == Right || a == Next }

// Bindings say which buttons cause which actions.
//
// One button may serve a menu action and a game action, as Escape does for Back
// and for pausing. Two menu actions never share one, and each always keeps a
// key and, but for [Next], a pad button.
type Bindings struct {
	all      []*binding
	byButton map[Button][]Action
	saved    map[string][]Button // for actions that are not defined yet
}

type binding struct {
	action            Action
	buttons, defaults []Button
}

// NewBindings returns the menu's actions with their default buttons.
func NewBindings() *Bindings {
	b := &Bindings{}
	b.define(Up, KeyUp, PadUp, LeftStickUp)
	b.define(Down, KeyDown, PadDown, LeftStickDown)
	b.define(Left, KeyLeft, PadLeft, LeftStickLeft)
	b.define(Right, KeyRight, PadRight, LeftStickRight)
	b.define(Confirm, KeyEnter, KeyNumEnter, KeySpace, PadA)
	b.define(Back, KeyEscape, PadB)
	b.define(Next, KeyTab)
	b.define(PreviousTab, KeyPageUp, PadLeftBumper)
	b.define(NextTab, KeyPageDown, PadRightBumper)
	return b
}

// Define adds one of the game's actions with its default buttons. Buttons that
// an earlier [Bindings.Import] had for it take effect now.
func (b *Bindings) Define(action Action, defaults ...Button) error {
	if action == "" || b.find(action) != nil {
		return fmt.Errorf("action %q: the name is empty or taken", action)
	}
	if err := checkButtons(action, defaults); err != nil {
		return err
	}
	b.define(action, defaults...)
	if saved, ok := b.saved[strings.ToLower(string(action))]; ok {
		return b.Set(action, saved...)
	}
	return nil
}

func (b *Bindings) define(action Action, defaults ...Button) {
	b.all = append(b.all, &binding{action, slices.Clone(defaults), slices.Clone(defaults)})
	b.byButton = nil
}

// find ignores case, as a settings file does.
func (b *Bindings) find(action Action) *binding {
	for _, one := range b.all {
		if strings.EqualFold(string(one.action), string(action)) {
			return one
		}
	}
	return nil
}

// Actions lists the menu's actions, then the game's in the order of definition.
func (b *Bindings) Actions() []Action {
	actions := make([]Action, len(b.all))
	for i, one := range b.all {
		actions[i] = one.action
	}
	return actions
}

// Buttons returns a copy of an action's buttons.
func (b *Bindings) Buttons(action Action) []Button {
	if one := b.find(action); one != nil {
		return slices.Clone(one.buttons)
	}
	return nil
}

// Primary returns an action's first button on the pad, or else on the keyboard
// and mouse, or 0. Prompts show it, and Rebind replaces it.
func (b *Bindings) Primary(action Action, device Device) Button {
	if one := b.find(action); one != nil {
		if i := one.slot(device); i >= 0 {
			return one.buttons[i]
		}
	}
	return 0
}

func (one *binding) slot(device Device) int {
	return slices.IndexFunc(one.buttons, func(b Button) bool { return (b.Device() == Pad) == (device == Pad) })
}

// For returns the actions of a button. The caller must not change them.
func (b *Bindings) For(button Button) []Action {
	if b.byButton == nil {
		b.byButton = map[Button][]Action{}
		for _, one := range b.all {
			for _, bound := range one.buttons {
				b.byButton[bound] = append(b.byButton[bound], one.action)
			}
		}
	}
	return b.byButton[button]
}

// Set replaces an action's buttons. With [ErrLockOut] it changes nothing.
func (b *Bindings) Set(action Action, buttons ...Button) error {
	one := b.find(action)
	if one == nil {
		return undefined(action)
	}
	if err := checkButtons(action, buttons); err != nil {
		return err
	}
	return b.edit(func() { one.buttons = slices.Clone(buttons) })
}

// Rebind makes a button an action's primary one on its device.
//
// Another action of the same sort, menu or game, loses that button and is
// returned. If that was its last on the device, it gets the replaced button in
// exchange. With [ErrLockOut] nothing changes.
func (b *Bindings) Rebind(action Action, button Button) (conflict Action, err error) {
	one := b.find(action)
	if one == nil {
		return "", undefined(action)
	}
	if err := checkButtons(action, []Button{button}); err != nil {
		return "", err
	}
	err = b.edit(func() {
		old := b.Primary(action, button.Device())
		if at := slices.Index(one.buttons, button); at >= 0 {
			one.buttons[one.slot(button.Device())], one.buttons[at] = button, old
			return
		}
		if old == 0 {
			one.buttons = append(one.buttons, button)
		} else {
			one.buttons[one.slot(button.Device())] = button
		}
		for _, other := range b.all {
			if at := slices.Index(other.buttons, button); at >= 0 && other != one && other.action.IsMenu() == action.IsMenu() {
				conflict, other.buttons = other.action, slices.Delete(other.buttons, at, at+1)
				if other.slot(button.Device()) < 0 && old != 0 {
					other.buttons = append(other.buttons, old)
				}
			}
		}
	})
	return conflict, err
}

// Reset gives every action its default buttons again.
func (b *Bindings) Reset() {
	for _, one := range b.all {
		one.buttons = slices.Clone(one.defaults)
	}
	b.byButton = nil
}

// edit makes a change, and takes it back if it locks the player out.
func (b *Bindings) edit(change func()) error {
	before := make([][]Button, len(b.all))
	for i, one := range b.all {
		before[i], one.buttons = one.buttons, slices.Clone(one.buttons)
	}
	change()
	b.byButton = nil
	err := b.checkMenu()
	if err != nil {
		for i, one := range b.all {
			one.buttons = before[i]
		}
	}
	return err
}

func (b *Bindings) checkMenu() error {
	owners := map[Button]Action{}
	for _, one := range b.all {
		if !one.action.IsMenu() {
			continue
		}
		if one.slot(Keyboard) < 0 || one.slot(Pad) < 0 && one.action != Next {
			return fmt.Errorf("%w: %q needs a key and a pad button", ErrLockOut, one.action)
		}
		for _, button := range one.buttons {
			if other, taken := owners[button]; taken && other != one.action {
				return fmt.Errorf("%w: %v is bound to both %q and %q", ErrLockOut, button, other, one.action)
			}
			owners[button] = one.action
		}
	}
	return nil
}

func checkButtons(action Action, buttons []Button) error {
	for _, button := range buttons {
		if !button.Valid() {
			return fmt.Errorf("action %q: there is no %v", action, button)
		}
		if action.IsMenu() && button.Device() == Mouse {
			return fmt.Errorf("%w: the mouse points, and cannot be %q", ErrLockOut, action)
		}
	}
	return nil
}

func undefined(action Action) error { return fmt.Errorf("action %q is not defined", action) }
