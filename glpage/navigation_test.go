package glpage_test

import (
	"errors"
	"testing"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

// The model test covers every call in every state. These are its readable examples.

func TestHookOrder(t *testing.T) {
	r := newRig(t)
	r.show(typeA, typeB)
	r.must(r.m.Switch(typeC))
	r.wantHooks("")
	r.tick(0)
	r.wantHooks("B.Blur B.Leave A.Leave C.Enter C.Focus")
	r.tick(300 * ms)
	r.wantHooks("C.Shown B.Hidden A.Hidden")
	r.m.Close()
	r.wantHooks("C.Blur C.Leave C.Hidden C.Dispose B.Dispose A.Dispose")
	wantError(t, second(r.m.Push(typeA)), glpage.ErrDisposed)
	want(t, r.m.Parent().Len(), 0)
}

func TestReopenedWhileClosing(t *testing.T) {
	r := newRig(t)
	r.show(typeA, typeB)
	r.b.Close()
	r.b.Close()
	r.WantStack("A")
	r.tick(150 * ms)
	r.ok(r.b.Show())
	r.tick(0)
	want(t, state(r.b), "Showing 0.5")
	want(t, r.b.Dummy().Alpha(), 0.5)
	want(t, [2]int{r.m.Parent().Len(), r.b.Entries()}, [2]int{2, 2})
	r.Press(input.KeyEnter)
	want(t, r.b.heard(), "+Enter -Enter")
}

func TestAnUncoveredPageKeepsItsPlaceInTheScene(t *testing.T) {
	r := newRig(t, nil, covers)
	r.show(typeA, typeB, typeC)
	want(t, r.a.Dummy().Parent(), nil)
	r.must(r.m.PopPage(typeB))
	for i, page := range []*probe{r.a, r.b, r.c} {
		want[scene.Node](t, r.m.Parent().Child(i), page.Dummy())
	}
}

func TestRoutes(t *testing.T) {
	r := newRig(t, nil, nil, func(o *glpage.Options) { o.Anywhere = true })
	r.must(glpage.Register[D](r.m))
	r.m.Route(typeA, typeB)
	r.m.Route(typeB)
	r.show(typeA)
	for _, err := range []error{second(r.m.Push(typeD)), second(r.m.Replace(typeD)), second(r.m.Switch(typeD)), r.m.PushInstance(&D{})} {
		wantError(t, err, glpage.ErrRoute, "from A to D")
	}
	r.show(typeB, typeC)
	r.must(r.m.Pop())
	wantError(t, second(r.m.Push(typeD)), glpage.ErrRoute, "from B to D")
	r.must(r.m.Switch(typeA))
	r.WantStack("A")
}

func TestBack(t *testing.T) {
	r := newRig(t, nil, func(o *glpage.Options) { o.Root = true })
	r.show(typeA, typeB, typeC)
	r.c.handle = func(e input.Event) bool { return e.Is(input.Back) }
	r.Press(input.KeyEscape)
	r.WantStack("A > B > C")
	r.c.handle = nil
	r.Press(input.PadB, input.KeyEscape)
	r.WantStack("A > B")
	r.b.Close()
	r.Unused = nil
	r.Press(input.KeyEscape)
	r.WantStack("A")
	want(t, len(r.Unused), 2)
}

type question struct {
	probe
	glpage.Result[bool]
}

func TestAResultArrivesExactlyOnce(t *testing.T) {
	for name, c := range map[string]struct {
		end  func(*rig, *question)
		want [2]bool
	}{
		"answered twice": {func(_ *rig, q *question) { q.Return(true); q.Return(false); q.Close() }, [2]bool{true, true}},
		"Back":           {func(r *rig, _ *question) { r.Press(input.KeyEscape) }, [2]bool{}},
		"Clear":          {func(r *rig, q *question) { r.m.Clear(); q.Return(true) }, [2]bool{}},
		"Close":          {func(r *rig, _ *question) { r.m.Close() }, [2]bool{}},
	} {
		t.Run(name, func(t *testing.T) {
			r, q := newRig(t), &question{}
			r.show(typeA)
			var answers [][2]bool
			record := func(value, ok bool) { answers = append(answers, [2]bool{value, ok}) }
			r.ok(glpage.Ask(r.m, q, record))
			wantError(t, glpage.Ask(r.m, q, record), glpage.ErrOnStack)
			c.end(r, q)
			r.Settle()
			want(t, len(answers), 1)
			want(t, answers[0], c.want)
		})
	}
}

func TestEndlessHooksAreAnError(t *testing.T) {
	r := newRig(t)
	r.a.log, r.b.log = nil, nil
	left := 1500
	bounce := func(to *probe) func(string) {
		return func(hook string) {
			if hook == "Enter" && left > 0 {
				left--
				r.m.Clear()
				r.ok(to.Show())
			}
		}
	}
	r.a.on, r.b.on = bounce(r.b), bounce(r.a)
	r.ok(r.a.Show())
	for range 3 {
		wantError(t, r.m.Update(0), glpage.ErrHookLoop, "A", "B")
	}
	r.tick(0) // the rest stayed queued, and ends
	want(t, left, 0)
}

func TestObservers(t *testing.T) {
	r := newRig(t)
	var shown, depths []int
	stop := r.m.Observe(func(_ glpage.Page, at glpage.Milestone) {
		if at == glpage.ShowCompleted {
			shown = append(shown, len(r.m.Stack()))
		}
	})
	r.m.ObserveStack(func(stack []glpage.Page) { depths = append(depths, len(stack)) })
	r.ok(errors.Join(r.a.Show(), r.b.Show(), r.b.Show()))
	r.b.Close()
	r.Settle()
	stop()
	r.show(typeC)
	want(t, [4]int(depths), [4]int{1, 2, 1, 2})
	want(t, len(shown), 1)
}

func TestDoneWaitsForTheLastFade(t *testing.T) {
	r := newRig(t)
	r.show(typeA)
	r.m.Clear()
	r.tick(299 * ms)
	want(t, r.m.Done(), false)
	r.tick(ms)
	want(t, r.m.Done(), true)
}

func TestCloseAndUpdateFromInsideAHook(t *testing.T) {
	r := newRig(t)
	r.a.on = func(hook string) {
		if hook == "Enter" {
			wantError(t, r.m.Update(0), nil, "inside")
			r.m.Close()
		}
	}
	r.ok(r.a.Show())
	r.tick(0)
	r.wantHooks("A.Enter A.Focus A.Blur A.Leave A.Hidden C.Dispose B.Dispose A.Dispose")
}

func TestAPanicNamesItsPage(t *testing.T) {
	r := newRig(t)
	r.show(typeA)
	r.a.handle = func(e input.Event) bool {
		if !e.Cancelled {
			panic("boom")
		}
		return false
	}
	defer func() { wantError(t, recover().(*glpage.PanicError), nil, "page A", "boom") }()
	r.Press(input.KeyEnter)
}

func TestSharedValues(t *testing.T) {
	m := glpage.NewPageManager(nil, nil)
	_, ok := glpage.Shared[int](m)
	glpage.Provide(m, 7)
	value, _ := glpage.Shared[int](m.NewOverlay(nil))
	want(t, ok, false)
	want(t, value, 7)
}
