package pagetest

import (
	"slices"
	"unicode"

	"github.com/glpages/glpages/glpage/input"
)

// modifiers are the keys that set Mods.
var modifiers = map[input.Button]input.Mods{
	input.KeyLeftShift: input.Shift, input.KeyRightShift: input.Shift,
	input.KeyLeftControl: input.Control, input.KeyRightControl: input.Control,
	input.KeyLeftAlt: input.Alt, input.KeyRightAlt: input.Alt,
	input.KeyLeftSuper: input.Super, input.KeyRightSuper: input.Super,
}

// Press presses and releases buttons, one after the other. A pad's button is
// player 1's; see [Driver.Plug] for more pads.
func (d *Driver) Press(buttons ...input.Button) {
	d.t.Helper()
	for _, button := range buttons {
		d.Down(button)
		d.Up(button)
	}
}

// Chord holds buttons down in order, and releases them in reverse.
func (d *Driver) Chord(buttons ...input.Button) {
	d.t.Helper()
	for _, button := range buttons {
		d.Down(button)
		defer d.Up(button)
	}
}

// Down presses a button and holds it. Space types its character too, as on a
// real keyboard; for other text see [Driver.Type].
func (d *Driver) Down(button input.Button) {
	d.t.Helper()
	d.mods |= modifiers[button]
	if button == input.KeySpace {
		d.Send(d.button(input.Press, button), input.Event{Kind: input.Text, Rune: ' '})
	} else {
		d.Send(d.button(input.Press, button))
	}
}

// Up releases a button.
func (d *Driver) Up(button input.Button) {
	d.t.Helper()
	d.mods &^= modifiers[button]
	d.Send(d.button(input.Release, button))
}

func (d *Driver) button(kind input.Kind, button input.Button) input.Event {
	return input.Event{Kind: kind, Button: button, Mods: d.mods, X: d.x, Y: d.y}
}

// Type types a text. A character that has a key on a US keyboard presses it too.
func (d *Driver) Type(text string) {
	d.t.Helper()
	for _, r := range text {
		char := input.Event{Kind: input.Text, Rune: r}
		if key := input.Button(unicode.ToUpper(r)); r < unicode.MaxASCII && key.Valid() {
			d.Send(d.button(input.Press, key), char, d.button(input.Release, key))
		} else {
			d.Send(char)
		}
	}
}

// MoveTo moves the pointer to a point of the scene.
func (d *Driver) MoveTo(x, y float32) {
	d.t.Helper()
	if e := (input.Event{Kind: input.Move, X: x, Y: y, DX: x - d.x, DY: y - d.y}); e.DX != 0 || e.DY != 0 {
		d.x, d.y = x, y
		d.Send(e)
	}
}

// ClickAt moves the pointer and clicks.
func (d *Driver) ClickAt(x, y float32) {
	d.t.Helper()
	d.MoveTo(x, y)
	d.Press(input.MouseLeft)
}

// Click clicks the middle of the control with a label, turning the wheel first
// if it is scrolled away. It fails the test if the control cannot be seen.
func (d *Driver) Click(label string) {
	d.t.Helper()
	if !d.scrollTo(func() bool { return !d.Control(label).Bounds.Empty() }) {
		d.t.Fatalf("pagetest: the control %q on %q cannot be seen", label, d.Stack())
		return
	}
	d.ClickAt(d.Control(label).Bounds.Center())
}

// scrollTo turns the wheel in the middle of the window, down and then up, until found.
func (d *Driver) scrollTo(found func() bool) bool {
	d.t.Helper()
	for pass, notch := range [...]float32{-1, 1} {
		for range 1000 << pass {
			if found() {
				return true
			}
			w, h := d.manager.Viewport().Size()
			d.MoveTo(w/2, h/2)
			before := d.manager.Controls()
			if d.Wheel(notch); slices.Equal(before, d.manager.Controls()) {
				break
			}
		}
	}
	return found()
}

// Wheel turns the wheel at the pointer; positive notches scroll up.
func (d *Driver) Wheel(notches float32) {
	d.t.Helper()
	d.Send(input.Event{Kind: input.Wheel, X: d.x, Y: d.y, DY: notches})
}

// Drag presses at one point, moves to another in four frames, rests, and releases.
func (d *Driver) Drag(fromX, fromY, toX, toY float32) {
	d.t.Helper()
	d.MoveTo(fromX, fromY)
	d.Down(input.MouseLeft)
	for _, share := range [...]float32{0.25, 0.5, 0.75, 1} {
		d.Advance(Frame)
		d.MoveTo(fromX+(toX-fromX)*share, fromY+(toY-fromY)*share)
	}
	d.Advance(20 * Frame)
	d.Up(input.MouseLeft)
}
