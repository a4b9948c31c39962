package input_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/glpages/glpages/glpage/input"
)

func TestButtonNames(t *testing.T) {
	for b := range input.Button(500) {
		if parsed, err := input.ParseButton(" " + strings.ToUpper(b.String())); b.Valid() != (err == nil) || b.Valid() && parsed != b {
			t.Errorf("%v parses as %v: %v", b, parsed, err)
		}
	}
	for b, want := range map[input.Button]string{
		input.Key9: "9", input.KeyRightBracket: "RightBracket", input.KeyEnd: "End", input.KeyF12: "F12", input.KeyNumEnter: "NumEnter",
		input.KeyRightSuper: "RightSuper", input.PadRightTrigger: "PadRT", input.RightStickLeft: "RightStickLeft",
	} {
		if b.String() != want {
			t.Errorf("%v, want %s", b, want)
		}
	}
}

func TestRebinding(t *testing.T) {
	b := input.NewBindings()
	if err := b.Define("jump", input.KeySpace); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		action, conflict input.Action
		button           input.Button
		err              error
	}{
		{input.Confirm, input.Back, input.PadB, nil}, // a swap
		{"jump", "", input.KeyEnter, nil},            // shared with the menu
		{input.Next, input.Back, input.PadA, input.ErrLockOut},
		{input.Back, "", input.MouseLeft, input.ErrLockOut},
	} {
		if conflict, err := b.Rebind(c.action, c.button); conflict != c.conflict || !errors.Is(err, c.err) {
			t.Errorf("%s to %v: conflict %q, %v", c.action, c.button, conflict, err)
		}
	}
	want := map[string][]string{"confirm": {"Enter", "NumEnter", "Space", "PadB"}, "back": {"Escape", "PadA"}, "jump": {"Enter"}}
	if diff := cmp.Diff(want, b.Export()); diff != "" {
		t.Fatal(diff)
	}

	later := input.NewBindings()
	err := later.Import(b.Export())
	if diff := cmp.Diff(want, later.Export()); diff != "" || err != nil {
		t.Errorf("%v, before the game's action is defined: %s", err, diff)
	}
	if err := later.Define("jump", input.KeyJ); err != nil || !slices.Equal(later.For(input.KeyEnter), []input.Action{input.Confirm, "jump"}) {
		t.Errorf("%v: Enter is %v", err, later.For(input.KeyEnter))
	}
}

func TestABadBindingFallsBackAlone(t *testing.T) {
	b := input.NewBindings()
	err := b.Import(map[string][]string{"UP": {"w", "padup"}, "down": {"Nope"}, "back": {}})
	if err == nil || !strings.Contains(err.Error(), "Nope") || !errors.Is(err, input.ErrLockOut) {
		t.Errorf("the error is %v", err)
	}
	if diff := cmp.Diff(map[string][]string{"up": {"W", "PadUp"}}, b.Export()); diff != "" {
		t.Error(diff)
	}
}

func FuzzBindingsNeverLockOut(f *testing.F) {
	f.Add("confirm", "Escape,PadB", []byte{4, 0, 5, 165, 6, 164})
	f.Add("Back", "", []byte{0, 1, 1, 1})
	f.Fuzz(func(t *testing.T, action, buttons string, rebinds []byte) {
		b := input.NewBindings()
		_ = b.Import(map[string][]string{action: strings.Split(buttons, ",")}) // most are refused
		actions := b.Actions()
		for pair := range slices.Chunk(rebinds, 2) {
			_, _ = b.Rebind(actions[int(pair[0])%len(actions)], input.KeyEscape+input.Button(pair[len(pair)-1]))
		}
		for _, action := range actions[:6] {
			for _, device := range []input.Device{input.Keyboard, input.Pad} {
				if button := b.Primary(action, device); button.Device() != device || len(b.For(button)) != 1 {
					t.Fatalf("%s is left with %v", action, b.Buttons(action))
				}
			}
		}
		again := input.NewBindings()
		if err := again.Import(b.Export()); err != nil || !cmp.Equal(b.Export(), again.Export()) {
			t.Fatalf("%v does not read back: %v", b.Export(), err)
		}
	})
}

type pads map[int]input.PadState

func (p pads) State(id int) input.PadState { return p[id] }

func (p pads) Connected() (ids []int) {
	for id := range 16 {
		if _, ok := p[id]; ok {
			ids = append(ids, id)
		}
	}
	return ids
}

func TestPadsComeAndGo(t *testing.T) {
	var poller input.PadPoller
	held := input.PadState{}
	held.Buttons[0] = true
	source := pads{3: held, 5: {}, 6: {}, 7: {}, 9: {}}
	poll := func(want ...input.Event) {
		t.Helper()
		if diff := cmp.Diff(want, poller.Poll(source, nil)); diff != "" {
			t.Fatal(diff)
		}
	}
	plug := func(player int) input.Event { return input.Event{Kind: input.Plug, Player: player} }
	poll(plug(1), plug(2), plug(3), plug(4))
	source[5] = input.PadState{Axes: [input.Axes]float32{input.LeftX: 0.1, input.LeftY: -0.12}} // drift
	poll()
	source[5] = input.PadState{Axes: [input.Axes]float32{input.RightTrigger: 1}}
	poll(input.Event{Kind: input.Tilt, Player: 2, Axis: input.RightTrigger, Value: 1}, input.Event{Kind: input.Press, Player: 2, Button: input.PadRightTrigger})
	delete(source, 6)
	poll(input.Event{Kind: input.Unplug, Player: 3}, plug(3))
}

func TestAnIdlePadIsNotTheDeviceInUse(t *testing.T) {
	m := input.NewMapper()
	for _, c := range []struct {
		event input.Event
		want  input.Device
	}{
		{input.Event{Kind: input.Plug}, input.Keyboard}, {input.Event{Kind: input.Tilt, Value: 0.1}, input.Keyboard},
		{input.Event{Kind: input.Move}, input.Mouse}, {input.Event{Kind: input.Press, Button: input.PadA}, input.Pad},
		{input.Event{Kind: input.Press, Button: input.KeyA, Player: 9}, input.Pad}, {input.Event{Kind: input.Unplug}, input.Keyboard},
	} {
		if m.Map(c.event); m.Device() != c.want {
			t.Errorf("after %+v the device is %v", c.event, m.Device())
		}
	}
}
