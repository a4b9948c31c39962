package glpage

import (
	"math"
	"reflect"
	"time"
)

// BasePage holds a page's state and time. It knows no graphics.
type BasePage struct {
	NoHooks
	self    Page
	kind    reflect.Type
	manager *PageManager
	options Options
	hooks   []Hooks // the parts, then the page
	updater updater // the page, if it has an Update

	state     PageState
	unit      float64
	start     float64       // the UnitTime at the last reversal
	elapsed   time.Duration // since then
	presented float64       // the UnitTime that was last applied
	moving    bool          // it is in the manager's list of that name

	stacked   bool
	order     uint64 // when it last joined the stack
	entries   int
	transient bool // it is disposed after one showing
	disposed  bool
	pending   int    // queued hooks
	sized     uint64 // the manager's size revision that it was told

	belongings
}

func (p *BasePage) base() *BasePage       { return p }
func (p *BasePage) graphics() *GLBasePage { return nil }

// Parts returns none.
func (p *BasePage) Parts() []Hooks { return nil }

// UpdateUnitTime does nothing.
func (p *BasePage) UpdateUnitTime(float32) {}

// UnitTime is 0 when the page is gone and 1 when it is shown. It moves linearly.
func (p *BasePage) UnitTime() float32 { return float32(p.unit) }

// State returns where UnitTime is heading. It changes within a navigation call.
func (p *BasePage) State() PageState { return p.state }

// IsVisible reports whether the state is not Hidden.
func (p *BasePage) IsVisible() bool { return p.state != Hidden }

// OnStack reports whether the page is on the stack.
func (p *BasePage) OnStack() bool { return p.stacked }

// HasFocus reports whether input goes to the page.
func (p *BasePage) HasFocus() bool { return p.manager != nil && p.manager.focused == p }

// Entries counts how often the page has joined the stack.
func (p *BasePage) Entries() int { return p.entries }

// Manager returns the page's manager. It is set before Configure runs.
func (p *BasePage) Manager() *PageManager { return p.manager }

// Show pushes this very page.
func (p *BasePage) Show() error { return p.show(pushing) }

// ForcedShow pushes this very page without a fade.
func (p *BasePage) ForcedShow() error { return p.show(forcing) }

func (p *BasePage) show(how move) error {
	if p.manager == nil {
		return ErrNotRegistered
	}
	return p.manager.open(p, how)
}

// Hide is Close.
func (p *BasePage) Hide() { p.Close() }

// Close takes this very page off the stack, wherever it is. If it is not there,
// nothing happens.
func (p *BasePage) Close() {
	if m := p.manager; p.stacked && m.mayNavigate() {
		m.leave(m.stack.position(p))
		m.commit()
	}
}

func (p *BasePage) rising() bool { return p.state == Showing || p.state == Shown }

// head sets the direction, and carries on from the current UnitTime.
func (p *BasePage) head(up bool) {
	if up == p.rising() {
		return
	}
	p.start, p.elapsed = p.unit, 0
	if p.state = Hiding; up {
		p.state = Showing
	}
	if p.unit == p.goal() {
		p.arrive()
	}
}

func (p *BasePage) goal() float64 {
	if p.rising() {
		return 1
	}
	return 0
}

// advance moves UnitTime. It counts whole nanoseconds since the last reversal,
// so that steps which add up to the duration arrive exactly.
func (p *BasePage) advance(dt time.Duration) {
	duration, direction := p.options.HideTime, -1.0
	if p.rising() {
		duration, direction = p.options.ShowTime, 1.0
	}
	needed := math.Round(math.Abs(p.goal()-p.start) * float64(duration))
	if float64(p.elapsed)+float64(dt) >= needed {
		p.arrive()
		return
	}
	p.elapsed += dt
	p.unit = p.start + direction*float64(p.elapsed)/float64(duration)
}

func (p *BasePage) arrive() {
	if p.unit = p.goal(); p.rising() {
		p.state = Shown
	} else {
		p.state = Hidden
	}
}
