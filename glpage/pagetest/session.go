package pagetest

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

// A player is a way of working a menu.
type player struct {
	name          string
	moves         []input.Button // none for the mouse
	confirm, back input.Button
}

var players = []player{
	{"keyboard", []input.Button{input.KeyDown, input.KeyUp, input.KeyRight, input.KeyLeft, input.KeyTab}, input.KeyEnter, input.KeyEscape},
	{"pad", []input.Button{input.PadDown, input.PadUp, input.PadRight, input.PadLeft}, input.PadA, input.PadB},
	{name: "mouse"},
}

// A step is one thing that a player does.
type step struct {
	name string
	do   func(*session)
}

func press(button input.Button) step {
	return step{button.String(), func(s *session) { s.Press(button) }}
}

// A session is one run of the menu, from its start.
type session struct {
	*Driver
	explorer *explorer
	path     []step
	view     scene.Viewport
}

// failure is what a session's driver panics with.
type failure string

type panicking struct{}

func (panicking) Helper()        {}
func (panicking) Cleanup(func()) {}

func (panicking) Fatalf(format string, args ...any) {
	panic(failure(strings.TrimPrefix(fmt.Sprintf(format, args...), "pagetest: ")))
}

// play runs a fresh session along a path, and then visit. A panic is a finding.
func (e *explorer) play(path []step, visit func(*session)) {
	root, pages := scene.NewDummy(), scene.NewDummy()
	_ = root.Add(pages) // a new node always fits
	m := glpage.NewPageManager(pages, nil)
	s := &session{Driver: New(panicking{}, m), explorer: e}
	s.tweenLimit = time.Second // a page may animate until it moves on, or for ever
	defer s.guard(m.Close)
	s.guard(func() {
		s.resize(e.options.Views[0])
		m.Observe(func(page glpage.Page, at glpage.Milestone) {
			if at == glpage.Entered {
				e.opened[typeKey(reflect.TypeOf(page))] = true
			}
		})
		if err := e.setup(m); err != nil {
			panic(failure(err.Error()))
		}
		if e.player.name == "pad" {
			s.Plug()
		}
		s.Settle()
		s.take(path...)
		visit(s)
		e.noteRegistered(m)
	})
}

func typeKey(t reflect.Type) string { return t.Elem().PkgPath() + "." + t.Elem().Name() }

func (a *audit) noteRegistered(m *glpage.PageManager) {
	for _, t := range m.Registered() {
		pointer := reflect.PointerTo(t)
		page := registration{typeKey(pointer), t.Name(), pointer.Implements(reflect.TypeFor[glpage.LoadingPage]())}
		if !slices.Contains(a.registered, page) {
			a.registered = append(a.registered, page)
		}
	}
}

func (s *session) guard(work func()) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *glpage.PanicError:
			s.findOn(cause.Page, Crash, "panic: "+cause.Cause)
		case failure:
			s.find(Crash, string(cause))
		default:
			s.find(Crash, fmt.Sprint("panic: ", cause))
		}
	}()
	work()
}

// take makes steps, and lets the pages settle after each.
func (s *session) take(steps ...step) {
	for _, step := range steps {
		s.path = append(s.path, step)
		step.do(s)
		s.explorer.loaded = s.explorer.loaded || s.manager.Loading()
		s.Settle()
	}
}

func (s *session) resize(view scene.Viewport) {
	s.view = view
	s.Resize(view.Width, view.Height, view.Scale)
}

func (s *session) translator() (glpage.Translator, bool) {
	return glpage.Shared[glpage.Translator](s.manager)
}

func (s *session) language() string {
	if translator, ok := s.translator(); ok {
		return translator.Language()
	}
	return ""
}

func (s *session) top() string {
	if top := s.manager.Top(); top != nil {
		return glpage.Name(top)
	}
	return "the end"
}

func (s *session) find(fault Fault, detail string) { s.findOn(s.top(), fault, detail) }

func (s *session) findOn(page string, fault Fault, detail string) {
	s.explorer.find(Finding{fault, page, detail, s.explorer.player.name, s.view, s.language(), names(s.path)})
}

func names(path []step) []string {
	names := make([]string, len(path))
	for i, step := range path {
		names[i] = step.name
	}
	return names
}

// A target names an enabled control: its label, and which of those with that label it is.
type target struct {
	label string
	nth   int
}

func (t target) String() string { return strconv.Quote(t.label) }

// A look is what a session shows.
type look struct {
	stack    string
	targets  []target
	controls []glpage.Control // of the targets
	focused  target           // nth is -1 for none
	values   string
}

func (s *session) look() look {
	l, seen := look{stack: s.Stack(), focused: target{nth: -1}}, map[string]int{}
	var values strings.Builder
	for _, control := range s.manager.Controls() {
		if !control.Enabled {
			continue
		}
		t := target{control.Label, seen[control.Label]}
		seen[control.Label]++
		l.targets, l.controls = append(l.targets, t), append(l.controls, control)
		if control.Focused {
			l.focused = t
		}
		values.WriteString(control.Value)
	}
	l.values = values.String()
	return l
}

// key tells screens apart.
func (l look) key() string { return fmt.Sprint(l.stack, l.targets) }

func (l look) control(t target) glpage.Control {
	if i := slices.Index(l.targets, t); i >= 0 {
		return l.controls[i]
	}
	return glpage.Control{}
}

// reveal scrolls until a control can be clicked, and returns where.
func (s *session) reveal(t target) (bounds scene.Rect, ok bool) {
	w, h := s.manager.Viewport().Size()
	ok = s.scrollTo(func() bool {
		bounds = s.look().control(t).Bounds.Intersect(scene.Rect{W: w, H: h})
		return !bounds.Empty()
	})
	return bounds, ok
}
