package glpage_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/pagetest"
	"github.com/glpages/glpages/matlib"
)

const ms = time.Millisecond

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A probe logs what happens to it, and does what a test tells it to.
type probe struct {
	glpage.GLBasePage
	log       *[]string
	configure func(*glpage.Options)
	init      func() error
	on        func(hook string)
	handle    func(input.Event) bool
	events    []input.Event
	size      [2]float32
}

type (
	A struct{ probe }
	B struct{ probe }
	C struct{ probe }
	D struct{ probe }
)

var typeA, typeB, typeC, typeD = reflect.TypeFor[A](), reflect.TypeFor[B](), reflect.TypeFor[C](), reflect.TypeFor[D]()

func (p *probe) Configure(o *glpage.Options) {
	if p.configure != nil {
		p.configure(o)
	}
}

func (p *probe) InitCustomObjects(*matlib.Library) error {
	if p.init != nil {
		return p.init()
	}
	return nil
}

func (p *probe) note(hook string) {
	if p.log != nil {
		*p.log = append(*p.log, glpage.Name(p)+"."+hook)
	}
	if p.on != nil {
		p.on(hook)
	}
}

func (p *probe) OnEnter()            { p.note("Enter") }
func (p *probe) OnLeave()            { p.note("Leave") }
func (p *probe) OnFocus()            { p.note("Focus") }
func (p *probe) OnBlur()             { p.note("Blur") }
func (p *probe) OnShowComplete()     { p.note("Shown") }
func (p *probe) OnHideComplete()     { p.note("Hidden") }
func (p *probe) Dispose()            { p.note("Dispose") }
func (p *probe) Resize(w, h float32) { p.size = [2]float32{w, h} }

func (p *probe) HandleEvent(e input.Event) bool {
	p.events = append(p.events, e)
	return p.handle != nil && p.handle(e)
}

// heard returns and forgets the events so far: "+A" for a press, "-A" for a
// release, "!A" for a cancelled one, "*A" for a repeat, and characters in quotes.
func (p *probe) heard() string {
	var words []string
	for _, e := range p.events {
		switch {
		case e.Kind == input.Text:
			words = append(words, fmt.Sprintf("%q", e.Rune))
		case e.Cancelled:
			words = append(words, "!"+e.Button.String())
		case e.Repeat:
			words = append(words, "*"+e.Button.String())
		case e.Kind == input.Press:
			words = append(words, "+"+e.Button.String())
		case e.Kind == input.Release:
			words = append(words, "-"+e.Button.String())
		case e.Kind != input.Move:
			words = append(words, map[input.Kind]string{
				input.Plug: "plug", input.Unplug: "unplug", input.Tap: "tap", input.Drag: "drag", input.Flick: "flick", input.Tilt: "tilt",
			}[e.Kind])
		}
	}
	p.events = nil
	return strings.Join(words, " ")
}

// A rig is a manager with A, B and C registered.
type rig struct {
	*pagetest.Driver
	t       *testing.T
	m       *glpage.PageManager
	a, b, c *probe
	log     []string
}

func covers(o *glpage.Options) { o.Covers = true }

// newRig configures A, B and C with the functions in that order.
func newRig(t *testing.T, configure ...func(*glpage.Options)) *rig {
	r := &rig{t: t, m: glpage.NewPageManager(nil, nil)}
	r.Driver = pagetest.New(t, r.m)
	a, b, c := &A{}, &B{}, &C{}
	r.a, r.b, r.c = &a.probe, &b.probe, &c.probe
	for i, p := range []*probe{r.a, r.b, r.c} {
		if p.log = &r.log; i < len(configure) {
			p.configure = configure[i]
		}
	}
	r.ok(errors.Join(r.m.RegisterInstance(a), r.m.RegisterInstance(b), r.m.RegisterInstance(c)))
	return r
}

func (r *rig) ok(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) must(_ glpage.Page, err error) {
	r.t.Helper()
	r.ok(err)
}

// show pushes pages, lets them settle, and forgets their hooks.
func (r *rig) show(types ...reflect.Type) {
	r.t.Helper()
	for _, t := range types {
		r.must(r.m.Push(t))
		r.Settle()
	}
	r.log = nil
}

func (r *rig) tick(dt time.Duration) {
	r.t.Helper()
	r.ok(r.m.Update(dt))
}

func (r *rig) wantHooks(hooks string) {
	r.t.Helper()
	want(r.t, strings.Join(r.log, " "), hooks)
	r.log = nil
}

func want[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func wantError(t *testing.T, err, is error, says ...string) {
	t.Helper()
	if err == nil || is != nil && !errors.Is(err, is) {
		t.Fatalf("the error is %v, want %v", err, is)
	}
	for _, word := range says {
		if !strings.Contains(err.Error(), word) {
			t.Fatalf("the error %q does not say %q", err, word)
		}
	}
}

func second[T any](_ T, err error) error { return err }

func state(p glpage.Page) string { return fmt.Sprint(p.State(), " ", p.UnitTime()) }
