package pagetest

import "github.com/glpages/glpages/glpage/input"

// A Pad is a fake gamepad. Its readings go through the same dead zones as a real one's.
type Pad struct {
	driver  *Driver
	state   input.PadState
	plugged bool
}

// padSet implements input.Pads.
type padSet []*Pad

func (s padSet) State(id int) input.PadState { return s[id].state }

func (s padSet) Connected() (ids []int) {
	for id, pad := range s {
		if pad.plugged {
			ids = append(ids, id)
		}
	}
	return ids
}

// Plug connects a pad, which goes to the first player without one.
func (d *Driver) Plug() *Pad {
	d.t.Helper()
	pad := &Pad{driver: d, plugged: true}
	d.pads = append(d.pads, pad)
	pad.poll()
	return pad
}

func (p *Pad) poll() {
	d := p.driver
	d.t.Helper()
	d.Send(d.poller.Poll(d.pads, nil)...)
}

// Unplug disconnects the pad.
func (p *Pad) Unplug() {
	p.plugged = false
	p.poll()
}

// Press presses and releases buttons, one after the other.
func (p *Pad) Press(buttons ...input.Button) {
	for _, button := range buttons {
		p.Down(button)
		p.Up(button)
	}
}

// Down holds a button from PadA to PadLeft. For sticks and triggers see Tilt.
func (p *Pad) Down(button input.Button) { p.set(button, true) }

// Up releases a button.
func (p *Pad) Up(button input.Button) { p.set(button, false) }

func (p *Pad) set(button input.Button, down bool) {
	if button < input.PadA || button > input.PadLeft {
		p.driver.t.Fatalf("pagetest: %v is not a pad's button; use Tilt for sticks and triggers", button)
		return
	}
	p.state.Buttons[button-input.PadA] = down
	p.poll()
}

// Tilt sets an axis.
func (p *Pad) Tilt(axis input.Axis, value float32) {
	p.state.Axes[axis] = value
	p.poll()
}
