package glpage_test

import (
	"context"
	"errors"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
)

type Wait struct {
	probe
	progress float32
	err      error
}

func (p *Wait) ShowLoad(progress float32, err error) { p.progress, p.err = progress, err }

// A loadRig shows A and B, and has a load to C whose work ends when the test says.
type loadRig struct {
	*rig
	wait    *Wait
	load    glpage.Load
	started chan struct{}
	finish  chan func() error
}

func newLoadRig(t *testing.T) *loadRig {
	r := &loadRig{rig: newRig(t), wait: &Wait{}, started: make(chan struct{}, 9), finish: make(chan func() error, 1)}
	r.ok(r.m.RegisterInstance(r.wait))
	r.show(typeA, typeB)
	r.load = glpage.Load{Page: reflect.TypeFor[Wait](), Targets: []reflect.Type{typeC}, Work: func(ctx context.Context, progress func(float32)) error {
		progress(0.25)
		r.started <- struct{}{}
		select {
		case end := <-r.finish:
			return end()
		case <-ctx.Done():
			return ctx.Err()
		}
	}}
	r.ok(r.m.Load(r.load))
	return r
}

func (r *loadRig) showWait() {
	r.Advance(300 * ms)
	<-r.started
	r.Advance(500 * ms)
	r.WantStack("Wait")
}

func (r *loadRig) succeed() {
	r.finish <- func() error { return nil }
	r.Settle()
}

func TestALoad(t *testing.T) {
	r := newLoadRig(t)
	r.Advance(290 * ms)
	want(t, r.m.Working() || r.m.Done(), false)
	r.WantStack("")
	wantError(t, r.m.Load(r.load), glpage.ErrLoading)
	r.showWait()
	want(t, r.wait.progress, 0.25)
	r.succeed()
	r.WantStack("C")
	want(t, r.wait.progress == 1 && !r.m.Loading(), true)
}

func TestAQuickLoadShowsNoPage(t *testing.T) {
	r := newLoadRig(t)
	r.succeed()
	r.WantStack("C")
	want(t, r.wait.Entries(), 0)
}

func TestBackCancelsAtAnyMoment(t *testing.T) {
	for _, after := range []time.Duration{0, 100 * ms, 350 * ms, 2 * time.Second} {
		r := newLoadRig(t)
		r.Advance(after)
		r.Press(input.KeyEscape)
		r.WantStack("A > B")
		r.ok(r.m.Load(r.load)) // at once, while the first loader may still run
		r.m.CancelLoad()
		r.Settle()
		r.WantStack("A > B")
		want(t, r.c.Entries(), 0)
	}
}

func TestAFailedLoadIsShown(t *testing.T) {
	for says, end := range map[string]func() error{
		"no such level":  func() error { return errors.New("no such level") },
		"panicked: boom": func() error { panic("boom") },
		"exited":         func() error { runtime.Goexit(); return nil },
	} {
		r := newLoadRig(t)
		r.finish <- end
		r.Settle()
		r.Advance(time.Minute)
		r.WantStack("Wait")
		wantError(t, r.wait.err, nil, says)
		r.wait.Close()
		r.Settle()
		r.WantStack("A > B")
	}
}

func TestATargetThatCannotBeBuiltFailsTheLoad(t *testing.T) {
	r := newLoadRig(t)
	r.m.CancelLoad()
	r.ok(glpage.RegisterFactory(r.m, func() (*D, error) { return nil, errors.New("no art") }))
	r.load.Targets, r.load.Fallback = []reflect.Type{typeC, typeD}, []reflect.Type{typeB}
	r.ok(r.m.Load(r.load))
	r.succeed()
	wantError(t, r.wait.err, nil, "no art")
	r.Press(input.PadB)
	r.WantStack("B")
}

func TestNavigationDuringALoad(t *testing.T) {
	r := newLoadRig(t)
	r.showWait()
	r.ok(r.a.Show())
	r.succeed()
	r.WantStack("Wait > A")
	r.a.Close()
	r.Settle()
	r.WantStack("C")

	r.ok(r.m.Load(r.load))
	r.showWait()
	r.must(r.m.Switch(typeA))
	r.Settle()
	r.WantStack("A")
}

func TestCloseStopsTheLoader(t *testing.T) {
	r := newLoadRig(t)
	r.showWait()
	ended := ""
	r.wait.Go(func(ctx context.Context) error { <-ctx.Done(); return ctx.Err() }, func(err error) { ended = err.Error() })
	r.m.Close()
	want(t, strings.Contains(ended, "canceled") && !r.m.Working(), true)
}

func TestABadLoadChangesNothing(t *testing.T) {
	r := newLoadRig(t)
	r.m.CancelLoad()
	r.m.Route(typeB, typeA)
	for says, spoil := range map[string]func(*glpage.Load){
		"needs Work":        func(l *glpage.Load) { l.Work = nil },
		"D: not registered": func(l *glpage.Load) { l.Fallback = []reflect.Type{typeD} },
		"ShowLoad":          func(l *glpage.Load) { l.Page = typeA },
		"from B to C":       func(*glpage.Load) {},
	} {
		load := r.load
		spoil(&load)
		wantError(t, r.m.Load(load), nil, says)
		r.WantStack("A > B")
	}
}
