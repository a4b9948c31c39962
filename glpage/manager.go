package glpage

import (
	"errors"
	"reflect"
	"slices"
	"time"

	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// MaxStep is the most that [PageManager.Frame] lets anything move at once, so
// that a stall swallows no fade.
const MaxStep = 100 * time.Millisecond

// A PageManager keeps the registered pages and the stack. Make one with
// [NewPageManager], and Close it when done.
type PageManager struct {
	*family // what it shares with its overlays and panels

	parent     *scene.Dummy
	registered PageList
	stack      PageList

	focused *BasePage
	moving  []*BasePage   // whose UnitTime has to move, or to be applied
	drawn   []*GLBasePage // whose dummy is in the scene, back to front
	covers  []*BasePage   // on the stack with Covers, bottom first
	running []*BasePage   // on the stack with RunsUnfocused and an Update

	change     change // of the navigation call in progress
	catalogue  catalogue
	routes     map[reflect.Type][]reflect.Type
	observers  observers
	load       *load
	loaderBusy bool
	owner      *BasePage // of a panel
	view       scene.Viewport
	sizes      uint64 // the revision of view
	closed     bool
}

// NewPageManager returns a manager whose pages appear under parent and share
// lib. For a nil argument it makes a new one. The viewport starts at 1280x720.
func NewPageManager(parent *scene.Dummy, lib *matlib.Library) *PageManager {
	if lib == nil {
		lib = matlib.New()
	}
	return newFamily(lib).adopt(parent, nil, scene.Viewport{Width: 1280, Height: 720})
}

// Parent returns the dummy under which the pages appear.
func (m *PageManager) Parent() *scene.Dummy { return m.parent }

// Library returns the material library that the pages share.
func (m *PageManager) Library() *matlib.Library { return m.lib }

// Stack returns a copy of the stack, bottom first.
func (m *PageManager) Stack() []Page { return m.stack.Pages() }

// Top returns the top page, or nil.
func (m *PageManager) Top() Page {
	if n := m.stack.Len(); n > 0 {
		return m.stack.At(n - 1)
	}
	return nil
}

func (m *PageManager) top() *BasePage {
	if top := m.Top(); top != nil {
		return top.base()
	}
	return nil
}

// Update lets dt pass; a negative dt is 0. It runs the queued hooks, advances
// fades and timers, updates pages, runs hooks again and applies each UnitTime.
// It does so for the manager's overlays and panels too.
//
// It fails with [ErrHookLoop] after 1,000 navigations from hooks, leaving the
// rest queued, and with any error that had no caller to go to.
func (m *PageManager) Update(dt time.Duration) error { return m.step(max(dt, 0), max(dt, 0), nil, nil) }

// Frame is Update for a real loop. Timers get all of the time that elapsed,
// sleep included, and whatever moves gets at most [MaxStep]. The events are
// handled after that, so a fade that one starts begins at its beginning. Those
// that no page uses go to unused, which may be nil.
func (m *PageManager) Frame(elapsed time.Duration, events []input.Event, unused func(input.Event)) error {
	elapsed = max(elapsed, 0)
	return m.step(elapsed, min(elapsed, MaxStep), events, unused)
}

func (m *PageManager) step(elapsed, dt time.Duration, events []input.Event, unused func(input.Event)) error {
	if m.busy || m.building > 0 {
		return errors.New("glpage: Update was called from inside a page")
	}
	if m != m.managers[0] {
		return errors.New("glpage: an overlay or a panel is updated by the manager that made it")
	}
	m.enter()
	defer m.exit()
	m.hookMoves = 0
	m.followFonts()
	m.runHooks()

	motion := m.scaled(dt)
	m.each(func(m *PageManager) { m.advance(motion) })
	m.advanceTweens(motion)
	m.each((*PageManager).listUpdates)
	m.advanceTimers(elapsed)
	m.runPosted()
	// A key that went up during a stall was probably not held through it.
	if elapsed == dt || !slices.ContainsFunc(events, func(e input.Event) bool { return e.Kind == input.Release }) {
		m.repeat(elapsed, unused)
	}
	for _, e := range events {
		m.handle(e, unused)
	}
	m.runUpdates(dt)
	m.runHooks()
	m.each((*PageManager).stepLoad)
	m.runHooks()
	m.each((*PageManager).apply)
	return m.takeErrors()
}

// advance moves every UnitTime.
func (m *PageManager) advance(dt time.Duration) {
	for _, p := range m.moving {
		if before := p.state; before == Showing || before == Hiding {
			p.advance(dt)
			m.follow(p, before)
		}
	}
}

// follow keeps the scene and the hooks in step with a page's state.
func (m *PageManager) follow(p *BasePage, before PageState) {
	if g := p.self.graphics(); g != nil {
		g.place()
	}
	switch p.state {
	case before:
		return
	case Shown:
		m.queueHook(p, ShowCompleted)
	case Hidden:
		m.queueHook(p, HideCompleted)
	}
	m.touch(p)
}

// touch has a page's UnitTime applied at the end of the next Update.
func (m *PageManager) touch(p *BasePage) {
	if !p.moving {
		p.moving, m.moving = true, append(m.moving, p)
	}
}

// apply shows each moving page at its UnitTime.
func (m *PageManager) apply() {
	for i := 0; i < len(m.moving); i++ { // a page may navigate even here
		m.moving[i].present()
	}
	m.moving = slices.DeleteFunc(m.moving, func(p *BasePage) bool {
		p.moving = p.state == Showing || p.state == Hiding || p.presented != p.unit
		return !p.moving
	})
}

func (p *BasePage) present() {
	if p.presented = p.unit; p.disposed {
		return
	}
	p.manager.current = p
	p.self.UpdateUnitTime(p.UnitTime())
	if g := p.self.graphics(); g != nil {
		g.dim()
	}
}

// Done reports that the stack is empty, the last page has faded and no load is
// pending: the loop's cue to end.
func (m *PageManager) Done() bool {
	return m.stack.Len() == 0 && len(m.moving) == 0 && m.load == nil && !m.hooksWaiting()
}
