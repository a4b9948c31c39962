package glpage

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"runtime/debug"
	"slices"
	"time"

	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// A family is a manager with its overlays and panels. They share one clock, one
// queue of hooks, one host and one stream of input.
type family struct {
	lib      *matlib.Library
	managers []*PageManager // oldest first
	speed    float64
	fonts    uint64
	shared   map[reflect.Type]any
	joins    uint64

	defaultCursor, shownCursor Cursor

	hookQueue
	clock
	dispatcher
	jobs jobs

	busy     bool      // user code is running under Update, HandleEvent or Close
	current  *BasePage // whose code that is
	building int       // how many pages are being built
	built    int
	misbuilt bool // one of them navigated
	updates  []*BasePage
	closing  []*PageManager
	problems []error
}

func newFamily(lib *matlib.Library) *family {
	f := &family{lib: lib, speed: 1, fonts: lib.FontRevision()}
	f.mapper, f.jobs.host = input.NewMapper(), &NoHost{}
	return f
}

func (f *family) adopt(parent *scene.Dummy, owner *BasePage, view scene.Viewport) *PageManager {
	if parent == nil {
		parent = scene.NewDummy()
	}
	m := &PageManager{family: f, parent: parent, owner: owner, view: view, sizes: 1}
	f.managers = append(f.managers, m)
	return m
}

// NewOverlay returns a manager for pages above m's, such as toasts or a debug
// display. Its pages appear under parent, which the caller adds to the scene
// after m's. It is updated, resized and closed along with m.
//
// Input goes to the newest overlay first, and on down if its top page does not
// use it. While that page is Modal, the managers below have no focus.
func (m *PageManager) NewOverlay(parent *scene.Dummy) *PageManager {
	return m.adopt(parent, nil, m.managers[0].view)
}

// NewPanel returns a manager for pages inside this one, which appear under
// parent. They have the focus while this page does, and get input before it.
// The panel is closed with the page; set its size with SetViewport. The page
// must have a manager, as it does from Configure on.
func (p *BasePage) NewPanel(parent *scene.Dummy) *PageManager {
	panel := p.manager.adopt(parent, p, p.manager.view)
	p.panels = append(p.panels, panel)
	return panel
}

// each visits the managers, including any that are made meanwhile.
func (f *family) each(visit func(*PageManager)) {
	for i := 0; i < len(f.managers); i++ {
		visit(f.managers[i])
	}
}

// Provide makes a value available to all pages of a manager, its overlays and
// its panels, under the type T. It is how pages share state without globals.
func Provide[T any](m *PageManager, value T) {
	if m.shared == nil {
		m.shared = map[reflect.Type]any{}
	}
	m.shared[reflect.TypeFor[T]()] = value
}

// Shared returns the value that was given to [Provide] under the type T.
func Shared[T any](m *PageManager) (value T, ok bool) {
	value, ok = m.shared[reflect.TypeFor[T]()].(T)
	return value, ok
}

// SetSpeed scales the speed of all fades and tweens: 1 is normal, 2 twice as
// fast, and 0 means no motion, so that everything arrives at once. Timers are
// not scaled. A negative or non-finite factor is ignored.
func (m *PageManager) SetSpeed(factor float64) {
	if factor >= 0 && !math.IsInf(factor, 1) {
		m.speed = factor
	}
}

// Speed returns the factor given to SetSpeed.
func (m *PageManager) Speed() float64 { return m.speed }

func (f *family) scaled(dt time.Duration) time.Duration {
	switch scaled := float64(dt) * f.speed; {
	case f.speed == 1:
		return dt
	case f.speed == 0 || scaled >= float64(forever):
		return math.MaxInt64
	default:
		return time.Duration(math.Round(scaled))
	}
}

// Fail has Update return an error that has no caller to go to, as in a button's
// callback. Nil is ignored.
func (m *PageManager) Fail(err error) {
	if err != nil {
		m.problems = append(m.problems, err)
	}
}

func (f *family) takeErrors() error {
	problems := errors.Join(f.problems...)
	f.problems = nil
	return errors.Join(problems, f.loopError())
}

// enter marks the start of a stretch in which user code runs.
func (f *family) enter() { f.busy, f.current = true, nil }

// exit ends it, and must be deferred: it gives a panic the page's name.
func (f *family) exit() {
	p := f.current
	f.busy, f.current, f.hook = false, nil, hook{}
	if cause := recover(); cause != nil {
		if _, named := cause.(*PanicError); named || p == nil {
			panic(cause)
		}
		panic(&PanicError{p.options.Name, fmt.Sprint(cause), debug.Stack()})
	}
	for len(f.closing) > 0 {
		m := f.closing[0]
		f.closing = slices.Delete(f.closing, 0, 1)
		m.finishClosing()
	}
}
