package input

import (
	"math"
	"slices"
)

// An Axis is one analog value of a pad. Sticks run from -1 (left, up) to 1, and
// triggers from 0 to 1.
type Axis uint8

// The axes, and their number.
const (
	LeftX Axis = iota
	LeftY
	RightX
	RightY
	LeftTrigger
	RightTrigger
	Axes
)

const (
	deadZone = 0.2 // a tilt below this reads as 0
	pressAt  = 0.5 // a stick or a trigger counts as a button from here,
	holdAt   = 0.3 // and stays down until below here
)

// A PadState is one reading of a pad.
type PadState struct {
	Buttons [PadLeft - PadA + 1]bool // from PadA to PadLeft
	Axes    [Axes]float32
}

// Pads is a source of gamepads.
type Pads interface {
	// Connected lists the pads that are there now, by any stable number.
	Connected() []int
	// State reads one of them.
	State(id int) PadState
}

// A PadPoller turns readings of pads into raw events. A new pad goes to the
// first player without one. The zero PadPoller is ready.
type PadPoller struct {
	players [MaxPlayers]pad
}

type pad struct {
	plugged bool
	id      int
	down    [RightStickLeft - PadA + 1]bool
	axes    [Axes]float32
}

// Poll appends an event for each change since the last call. What is held when
// a pad appears causes no press.
func (p *PadPoller) Poll(pads Pads, events []Event) []Event {
	connected := pads.Connected()
	for i := range p.players {
		switch one := &p.players[i]; {
		case !one.plugged:
		case slices.Contains(connected, one.id):
			events = one.read(pads.State(one.id), i+1, events)
		default:
			*one = pad{}
			events = append(events, Event{Kind: Unplug, Player: i + 1})
		}
	}
	for _, id := range connected {
		free := slices.IndexFunc(p.players[:], func(one pad) bool { return !one.plugged })
		if free >= 0 && !slices.ContainsFunc(p.players[:], func(one pad) bool { return one.plugged && one.id == id }) {
			one := &p.players[free]
			*one = pad{plugged: true, id: id}
			one.down = one.buttons(pads.State(id))
			events = append(events, Event{Kind: Plug, Player: free + 1})
		}
	}
	return events
}

func (p *pad) read(state PadState, player int, events []Event) []Event {
	for axis, value := range withDeadZones(state.Axes) {
		if p.axes[axis] != value {
			p.axes[axis] = value
			events = append(events, Event{Kind: Tilt, Player: player, Axis: Axis(axis), Value: value})
		}
	}
	down := p.buttons(state)
	for _, kind := range [...]Kind{Release, Press} {
		for i := range down {
			if down[i] != p.down[i] && down[i] == (kind == Press) {
				events = append(events, Event{Kind: kind, Player: player, Button: PadA + Button(i)})
			}
		}
	}
	p.down = down
	return events
}

// buttons returns what is down in a reading, given what was down before.
func (p *pad) buttons(state PadState) (down [RightStickLeft - PadA + 1]bool) {
	copy(down[:], state.Buttons[:])
	for i, value := range state.Axes[LeftTrigger:] {
		at := int(PadLeftTrigger-PadA) + i
		down[at] = value >= pressAt || p.down[at] && value >= holdAt
	}
	for stick := range 2 {
		x, y := state.Axes[2*stick], state.Axes[2*stick+1]
		tilts, first := [...]float32{-y, x, y, -x}, int(LeftStickUp-PadA)+4*stick
		// A stick points one way at a time, and keeps it until another clearly wins.
		best := slices.Max(tilts[:])
		if held := slices.Index(p.down[first:first+4], true); held >= 0 && tilts[held] >= max(holdAt, best-holdAt) {
			down[first+held] = true
		} else if best >= pressAt {
			down[first+slices.Index(tilts[:], best)] = true
		}
	}
	return down
}

func withDeadZones(raw [Axes]float32) (axes [Axes]float32) {
	gain := func(tilt float32) float32 { return (min(tilt, 1) - deadZone) / (1 - deadZone) / tilt }
	for _, x := range [...]Axis{LeftX, RightX} {
		if tilt := float32(math.Hypot(float64(raw[x]), float64(raw[x+1]))); tilt > deadZone {
			axes[x], axes[x+1] = raw[x]*gain(tilt), raw[x+1]*gain(tilt)
		}
	}
	for _, trigger := range [...]Axis{LeftTrigger, RightTrigger} {
		if pull := raw[trigger]; pull > deadZone {
			axes[trigger] = pull * gain(pull)
		}
	}
	return axes
}
