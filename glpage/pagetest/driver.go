// Package pagetest drives pages in tests, without a window and without sleeping.
//
// A [Driver] plays the part of the desktop loop and of the player. Each input
// is delivered at once and takes no time; [Driver.Advance] and [Driver.Settle]
// let time pass. Whatever goes wrong, an error from Update included, fails the
// test. [Audit] explores a whole menu on its own.
package pagetest

import (
	"slices"
	"strings"
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

const (
	// Frame is the step in which time passes.
	Frame = 10 * time.Millisecond

	settleLimit = time.Minute      // of the manager's time
	workLimit   = 10 * time.Second // of real time, for background work
)

// T is the part of testing.TB that a driver needs.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// A Driver gives a manager input and time.
type Driver struct {
	// Host is the manager's host.
	Host *Host
	// Unused collects the events that no page used.
	Unused []input.Event

	t       T
	manager *glpage.PageManager
	pads    padSet
	poller  input.PadPoller
	mods    input.Mods
	x, y    float32
	// tweenLimit, if set, is how long Settle waits for tweens alone.
	tweenLimit time.Duration
}

// New gives a manager a fake [Host] with a 1280x720 window, runs its queued
// hooks, and closes it when the test ends.
func New(t T, m *glpage.PageManager) *Driver {
	t.Helper()
	d := &Driver{t: t, manager: m, Host: newHost(m)}
	m.SetHost(d.Host)
	t.Cleanup(m.Close)
	d.Send()
	return d
}

// Manager returns the manager that is driven.
func (d *Driver) Manager() *glpage.PageManager { return d.manager }

// Send delivers raw events in one frame that takes no time.
func (d *Driver) Send(events ...input.Event) {
	d.t.Helper()
	d.frame(0, events)
}

func (d *Driver) frame(elapsed time.Duration, events []input.Event) {
	d.t.Helper()
	if err := d.manager.Frame(elapsed, events, func(e input.Event) { d.Unused = append(d.Unused, e) }); err != nil {
		d.t.Fatalf("pagetest: %v", err)
	}
}

// Advance lets time pass as a real loop would: frame by frame while something
// moves, and from timer to timer otherwise.
func (d *Driver) Advance(duration time.Duration) {
	d.t.Helper()
	for duration > 0 {
		step := duration
		if wait, due := d.manager.NextDue(); due && wait == 0 {
			step = min(step, Frame)
		} else if due {
			step = min(step, wait)
		}
		d.frame(step, nil)
		duration -= step
	}
}

// Settle runs until no fade, tween, hook, load or background work is left. It
// does not wait for timers. If that never comes, it fails and names the cause.
func (d *Driver) Settle() {
	d.t.Helper()
	var patience <-chan time.Time
	for spent := time.Duration(0); d.manager.Unsettled() != ""; {
		if d.tweenLimit > 0 && spent >= d.tweenLimit && strings.HasSuffix(d.manager.Unsettled(), "tween") {
			return
		}
		if spent > settleLimit {
			d.t.Fatalf("pagetest: not settled after %v: %s", settleLimit, d.manager.Unsettled())
			return
		}
		if !d.manager.Working() {
			d.frame(Frame, nil)
			spent += Frame
			continue
		}
		// The manager's time stands still for background work, so that tests repeat.
		if d.Send(); !d.manager.Working() {
			continue
		}
		if patience == nil {
			patience = time.After(workLimit)
		}
		select {
		case <-d.Host.woken:
		case <-patience:
			d.t.Fatalf("pagetest: not settled: background work is still running after %v", workLimit)
			return
		}
	}
}

// Resize changes the window's size in pixels, and its scale.
func (d *Driver) Resize(width, height int, scale float32) {
	d.t.Helper()
	d.Host.resize(scene.Viewport{Width: width, Height: height, Scale: scale})
	d.Send()
}

// SetFocused gives the window the focus, or takes it away.
func (d *Driver) SetFocused(focused bool) {
	d.t.Helper()
	if focused {
		d.Send(input.Event{Kind: input.WindowFocus})
	} else {
		d.Send(input.Event{Kind: input.WindowBlur})
	}
}

// Stack returns the names on the stack, bottom first, such as "Title > Options".
func (d *Driver) Stack() string {
	var names []string
	for _, page := range d.manager.Stack() {
		names = append(names, glpage.Name(page))
	}
	return strings.Join(names, " > ")
}

// WantStack fails the test unless Stack returns want.
func (d *Driver) WantStack(want string) {
	d.t.Helper()
	if got := d.Stack(); got != want {
		d.t.Fatalf("pagetest: the stack is %q, want %q", got, want)
	}
}

// Control returns the control with a label, preferring one that is enabled. If
// there is none, it fails the test and lists the labels.
func (d *Driver) Control(label string) glpage.Control {
	d.t.Helper()
	controls := d.manager.Controls()
	for _, enabled := range [...]bool{true, false} {
		if i := slices.IndexFunc(controls, func(c glpage.Control) bool { return c.Label == label && c.Enabled == enabled }); i >= 0 {
			return controls[i]
		}
	}
	labels := make([]string, len(controls))
	for i, c := range controls {
		labels[i] = c.Label
	}
	d.t.Fatalf("pagetest: no control %q on %q, only %q", label, d.Stack(), labels)
	return glpage.Control{}
}

// Focused returns the control that has the focus, or the zero Control.
func (d *Driver) Focused() glpage.Control {
	for _, c := range d.manager.Controls() {
		if c.Focused {
			return c
		}
	}
	return glpage.Control{}
}
