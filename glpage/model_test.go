package glpage_test

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/internal/seeded"
	"github.com/glpages/glpages/scene"
)

// A twin is the plain model of one page.
type twin struct {
	probe   *probe
	page    glpage.Page
	options glpage.Options
	unit    float64
	joined  int

	// What its hooks and events have said.
	entered, focused, disposed bool
	held                       map[input.Button]bool
}

// A model is a list, next to the real manager.
type model struct {
	t          *rapid.T
	m          *glpage.PageManager
	twins      []*twin
	registered map[reflect.Type]*twin
	stack      []*twin
	joins      int

	scripts         int // how many hooks are still to navigate
	inHook, inCall  bool
	blurred, closed bool
}

func (w *model) newTwin(page glpage.Page, p *probe) *twin {
	t, tw := w.t, &twin{probe: p, page: page, held: map[input.Button]bool{}}
	times := rapid.SampledFrom([]time.Duration{0, 100 * ms, 400 * ms})
	tw.options = glpage.Options{
		ShowTime: times.Draw(t, "show"), HideTime: times.Draw(t, "hide"), Covers: rapid.Bool().Draw(t, "covers"),
		StaysVisible: rapid.IntRange(0, 3).Draw(t, "stays") == 3, Root: rapid.IntRange(0, 3).Draw(t, "root") == 3,
	}
	p.configure = func(o *glpage.Options) { *o = tw.options }
	p.on = func(hook string) { w.hook(tw, hook) }
	p.handle = func(e input.Event) bool { return w.event(tw, e) }
	w.twins = append(w.twins, tw)
	return tw
}

func (w *model) hook(tw *twin, hook string) {
	if w.inHook || w.inCall || tw.disposed {
		w.t.Fatalf("%s ran in a hook (%v), in a call (%v) or after Dispose", hook, w.inHook, w.inCall)
	}
	var allowed bool
	switch hook {
	case "Enter", "Leave":
		allowed = tw.entered == (hook == "Leave") && !tw.focused
		tw.entered = !tw.entered
	case "Focus", "Blur":
		allowed = tw.entered && tw.focused == (hook == "Blur") && len(tw.held) == 0
		tw.focused = !tw.focused
	case "Dispose":
		allowed, tw.disposed = !tw.entered && !tw.page.IsVisible(), true
	default:
		allowed = true
	}
	if !allowed {
		w.t.Fatalf("%s came out of turn: %+v", hook, tw)
	}
	if w.scripts > 0 && !w.closed && rapid.Bool().Draw(w.t, "navigate in "+hook) {
		w.scripts--
		w.inHook = true
		w.navigate()
		w.inHook = false
	}
}

func (w *model) event(tw *twin, e input.Event) bool {
	fresh := e.Kind == input.Press && !e.Repeat
	if !tw.focused || !e.Cancelled && (w.blurred || tw != w.top()) || fresh == tw.held[e.Button] {
		w.t.Fatalf("%+v went to the wrong page: %+v", e, tw)
	}
	if tw.held[e.Button] = true; e.Kind == input.Release {
		delete(tw.held, e.Button)
	}
	if e.Pressed(input.Back) && !tw.options.Root && len(w.stack) > 1 {
		w.stack = w.stack[:len(w.stack)-1]
	}
	return false
}

func (w *model) top() *twin {
	if len(w.stack) == 0 {
		return nil
	}
	return w.stack[len(w.stack)-1]
}

func (w *model) goal(tw *twin) float64 {
	i := slices.Index(w.stack, tw)
	if i < 0 || !tw.options.StaysVisible && slices.ContainsFunc(w.stack[i+1:], func(above *twin) bool { return above.options.Covers }) {
		return 0
	}
	return 1
}

func (w *model) push(tw *twin) error {
	switch {
	case tw == nil:
		return glpage.ErrNotRegistered
	case tw.disposed:
		return glpage.ErrDisposed
	case tw == w.top():
	case slices.Contains(w.stack, tw):
		return glpage.ErrOnStack
	default:
		w.joins++
		w.stack, tw.joined = append(w.stack, tw), w.joins
	}
	return nil
}

func (w *model) force(tw *twin) error {
	err := w.push(tw)
	for _, other := range w.stack {
		if err == nil && (other == tw || tw.options.Covers && w.goal(other) == 0) {
			other.unit = w.goal(other)
		}
	}
	return err
}

// navigate makes one call on both, and compares them at once.
func (w *model) navigate() {
	t, m := w.t, w.m
	kind := rapid.SampledFrom([]reflect.Type{typeA, typeB, typeC, typeD}).Draw(t, "type")
	some := w.twins[rapid.IntRange(0, len(w.twins)-1).Draw(t, "page")]
	tw, at := w.registered[kind], -1
	for i, other := range w.stack {
		if reflect.TypeOf(other.page).Elem() == kind {
			at = i
		}
	}
	var got, want error

	w.inCall = true
	switch call := rapid.SampledFrom([]string{
		"Push", "Push", "ForcedPush", "Replace", "Switch", "Pop", "PopPage", "PopTo", "Clear", "Close", "Show", "ForcedShow", "PushInstance",
	}).Draw(t, "call"); call {
	case "Push":
		got, want = second(m.Push(kind)), w.push(tw)
	case "ForcedPush":
		got, want = second(m.ForcedPush(kind)), w.force(tw)
	case "Replace":
		n := len(w.stack)
		if got = second(m.Replace(kind)); n == 0 && tw != nil {
			want = glpage.ErrEmpty
		} else if want = w.push(tw); len(w.stack) > n {
			w.stack = slices.Delete(w.stack, n-1, n)
		}
	case "Switch":
		if got, want = second(m.Switch(kind)), w.push(tw); tw != nil {
			w.stack, want = []*twin{tw}, nil
		}
	case "Pop":
		if got, want = second(m.Pop()), glpage.ErrEmpty; len(w.stack) > 0 {
			w.stack, want = w.stack[:len(w.stack)-1], nil
		}
	case "PopPage":
		if got, want = second(m.PopPage(kind)), glpage.ErrNotOnStack; at >= 0 {
			w.stack, want = slices.Delete(w.stack, at, at+1), nil
		}
	case "PopTo":
		if got, want = second(m.PopTo(kind)), glpage.ErrNotOnStack; at >= 0 {
			w.stack, want = w.stack[:at+1], nil
		}
	case "Clear":
		m.Clear()
		w.stack = nil
	case "Close":
		some.page.Close()
		w.stack = slices.DeleteFunc(w.stack, func(other *twin) bool { return other == some })
	case "Show":
		got, want = some.page.Show(), w.push(some)
	case "ForcedShow":
		got, want = some.page.ForcedShow(), w.force(some)
	case "PushInstance":
		page := &D{}
		fresh := w.newTwin(page, &page.probe)
		got, want = m.PushInstance(page), w.push(fresh)
	}
	if w.inCall = false; !errors.Is(got, want) {
		t.Fatalf("the call returned %v, want %v", got, want)
	}
	w.compare()
}

func (w *model) compare() {
	if got := w.m.Stack(); !slices.EqualFunc(got, w.stack, func(p glpage.Page, tw *twin) bool { return p == tw.page }) {
		w.t.Fatalf("the stack has %d pages, and differs from the model's %d", len(got), len(w.stack))
	}
	var drawn []*twin
	for _, tw := range w.twins {
		want := [2][2]glpage.PageState{{glpage.Hiding, glpage.Hidden}, {glpage.Showing, glpage.Shown}}[int(w.goal(tw))][map[bool]int{true: 1}[tw.unit == w.goal(tw)]]
		if tw.page.State() != want || math.Abs(float64(tw.page.UnitTime())-tw.unit) > 1e-6 {
			w.t.Fatalf("%s is %s, want %v %v", glpage.Name(tw.page), state(tw.page), want, tw.unit)
		}
		if want != glpage.Hidden {
			drawn = append(drawn, tw)
		}
	}
	slices.SortFunc(drawn, func(a, b *twin) int { return a.joined - b.joined })
	if !slices.EqualFunc(w.m.Parent().Children(), drawn, func(n scene.Node, tw *twin) bool { return n == scene.Node(tw.probe.Dummy()) }) {
		w.t.Fatalf("the scene has %d pages, and differs from the model's %d", w.m.Parent().Len(), len(drawn))
	}
}

func (w *model) update(t *rapid.T) {
	// A release that nobody holds runs the queued hooks, as Update would first.
	w.m.HandleEvent(input.Event{Kind: input.Release, Button: input.KeyF1})
	dt := 25 * ms * time.Duration(rapid.IntRange(-1, 8).Draw(t, "dt"))
	for _, tw := range w.twins {
		duration, goal := tw.options.HideTime, w.goal(tw)
		if goal == 1 {
			duration = tw.options.ShowTime
		}
		if step := float64(max(dt, 0)) / float64(duration); duration == 0 || step >= math.Abs(goal-tw.unit) {
			tw.unit = goal
		} else {
			tw.unit += math.Copysign(step, goal-tw.unit)
		}
	}
	if err := w.m.Update(dt); err != nil {
		t.Fatal(err)
	}
	width, height := w.m.Viewport().Size()
	for _, tw := range w.twins {
		stacked := slices.Contains(w.stack, tw)
		if tw.entered != stacked || tw.focused != (tw == w.top() && !w.blurred) || stacked && tw.probe.size != [2]float32{width, height} ||
			tw.page.IsVisible() && tw.probe.Dummy().Alpha() != tw.page.UnitTime() ||
			tw.disposed != (w.registered[reflect.TypeOf(tw.page).Elem()] != tw && !stacked && !tw.page.IsVisible()) {
			t.Fatalf("after Update, %s does not match its hooks: %+v", state(tw.page), tw)
		}
	}
}

func (w *model) sendInput(t *rapid.T) {
	e := input.Event{
		Kind:   rapid.SampledFrom([]input.Kind{input.Press, input.Press, input.Release, input.WindowBlur, input.WindowFocus, input.WindowFocus}).Draw(t, "kind"),
		Button: rapid.SampledFrom([]input.Button{input.KeyEscape, input.KeyDown, input.PadB, input.MouseLeft}).Draw(t, "button"),
	}
	if e.Kind == input.WindowBlur || e.Kind == input.WindowFocus {
		w.blurred = e.Kind == input.WindowBlur
	}
	w.m.HandleEvent(e)
}

// TestAgainstAPlainModel logs its number of steps; -rapid.checks raises it.
func TestAgainstAPlainModel(t *testing.T) {
	steps := 0
	seeded.Check(t, 1000, func(t *rapid.T) {
		w := &model{t: t, m: glpage.NewPageManager(nil, nil)}
		a, b, c := &A{}, &B{}, &C{}
		w.registered = map[reflect.Type]*twin{typeA: w.newTwin(a, &a.probe), typeB: w.newTwin(b, &b.probe), typeC: w.newTwin(c, &c.probe)}
		if err := errors.Join(w.m.RegisterInstance(a), w.m.RegisterInstance(b), w.m.RegisterInstance(c)); err != nil {
			t.Fatal(err)
		}
		t.Repeat(map[string]func(*rapid.T){
			"":         func(*rapid.T) { steps++; w.compare() },
			"navigate": func(*rapid.T) { w.navigate() },
			"again":    func(*rapid.T) { w.navigate() },
			"script":   func(*rapid.T) { w.scripts += 3 },
			"update":   w.update,
			"input":    w.sendInput,
			"resize": func(t *rapid.T) {
				w.m.SetViewport(scene.Viewport{Width: rapid.IntRange(0, 3).Draw(t, "width"), Height: 9, Scale: 1.5})
			},
		})
		w.closed = true
		w.m.Close()
		for _, tw := range w.twins {
			if !tw.disposed || w.m.Parent().Len() > 0 {
				t.Fatalf("Close left %s %s", glpage.Name(tw.page), state(tw.page))
			}
		}
	})
	t.Logf("%d steps", steps)
}
