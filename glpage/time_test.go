package glpage_test

import (
	"fmt"
	"math"
	"sync"
	"testing"
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

func TestReferenceTrace(t *testing.T) {
	slow := func(o *glpage.Options) { o.Covers, o.ShowTime, o.HideTime = true, 500*ms, 500*ms }
	r := newRig(t, slow, slow)
	r.show(typeA)
	for _, row := range [][3]string{
		{"push", "Hiding 0.75", "Showing 0.25"}, {"", "Hiding 0.5", "Showing 0.5"},
		{"pop", "Showing 0.75", "Hiding 0.25"}, {"push", "Hiding 0.5", "Showing 0.5"},
		{"", "Hiding 0.25", "Showing 0.75"}, {"", "Hidden 0", "Shown 1"},
	} {
		switch row[0] {
		case "push":
			r.must(r.m.Push(typeB))
		case "pop":
			r.must(r.m.Pop())
		}
		r.tick(125 * ms)
		want(t, [3]string{row[0], state(r.a), state(r.b)}, row)
	}
}

func TestStepsThatAddUpArriveExactly(t *testing.T) {
	for _, steps := range []int{1, 3, 30, 1000} {
		r := newRig(t)
		r.ok(r.a.Show())
		r.tick(-time.Hour)
		for range steps {
			want(t, r.a.State(), glpage.Showing)
			r.tick(300 * ms / time.Duration(steps))
		}
		want(t, state(r.a), "Shown 1")
	}
}

func TestZeroAndEndlessDurations(t *testing.T) {
	r := newRig(t, func(o *glpage.Options) { o.ShowTime, o.HideTime = 0, -ms })
	r.ok(r.a.Show())
	want(t, state(r.a), "Showing 0")
	want(t, r.a.Dummy().Alpha(), 0)
	r.tick(0)
	want(t, state(r.a), "Shown 1")
	r.a.Hide()
	r.ok(r.b.Show())
	r.tick(math.MaxInt64)
	want(t, state(r.a)+", "+state(r.b), "Hidden 0, Shown 1")
}

func TestForcedPushCanBeDrawnAtOnce(t *testing.T) {
	r := newRig(t, nil, covers)
	r.show(typeA)
	r.ok(r.b.ForcedShow())
	want(t, state(r.a)+", "+state(r.b), "Hidden 0, Shown 1")
	want(t, r.b.Dummy().Alpha(), 1)
}

type ticking struct {
	probe
	total time.Duration
}

func (p *ticking) Update(dt time.Duration) { p.total += dt }

func TestWhoGetsUpdate(t *testing.T) {
	r := newRig(t)
	runs, buried, top := &ticking{probe: probe{configure: func(o *glpage.Options) { o.RunsUnfocused = true }}}, &ticking{}, &ticking{}
	for _, page := range []*ticking{runs, buried, top} {
		r.ok(r.m.PushInstance(page))
	}
	r.tick(time.Second)
	r.ok(r.m.Frame(time.Second, nil, nil))
	want(t, [3]time.Duration{runs.total, buried.total, top.total}, [3]time.Duration{1100 * ms, 0, 1100 * ms})
	wait, due := r.m.NextDue()
	want(t, wait == 0 && due, true)
}

func TestAStallSwallowsNoFade(t *testing.T) {
	r := newRig(t)
	r.show(typeA)
	r.a.handle = func(input.Event) bool { return r.b.Show() == nil }
	r.ok(r.m.Frame(2*time.Second, []input.Event{{Kind: input.Press, Button: input.KeyEnter}}, nil))
	want(t, state(r.b), "Showing 0")
	r.ok(r.m.Frame(2*time.Second, nil, nil))
	want(t, r.b.UnitTime(), 1.0/3)
}

func TestTimersCountSleepAndLetTheLoopSleep(t *testing.T) {
	r := newRig(t)
	r.show(typeA)
	_, due := r.m.NextDue()
	want(t, due, false)
	r.a.After(5*time.Second, func() { r.ok(r.b.Show()) })
	wait, _ := r.m.NextDue()
	want(t, wait, 5*time.Second)
	r.ok(r.m.Frame(wait+ms, nil, nil))
	want(t, state(r.b), "Showing 0")
}

func TestTimersAndTweensStopWithTheirPage(t *testing.T) {
	r := newRig(t)
	ticks, progress := 0, float32(0)
	r.a.Every(100*ms, func() { ticks++ }) // waits for the entry
	r.tick(time.Second)
	r.ok(r.a.Show())
	r.a.Tween(2*time.Second, func(t float32) { progress = t })
	r.a.After(ms, func() { t.Error("a stopped timer fired") }).Stop()
	r.tick(time.Second)
	r.a.Close()
	r.tick(time.Second)
	want(t, fmt.Sprint(ticks, progress), "10 0.5")

	// OnEnter runs after the page has left again, and its timer belongs to that entry.
	r.b.on = func(string) { r.b.After(ms, func() { t.Error("a stale timer fired") }) }
	r.ok(r.b.Show())
	r.b.Close()
	r.tick(0)
	r.b.on = nil
	r.show(typeB)
}

func TestSpeed(t *testing.T) {
	r := newRig(t)
	r.m.SetSpeed(2)
	r.m.SetSpeed(math.NaN())
	r.ok(r.a.Show())
	r.tick(75 * ms)
	want(t, r.a.UnitTime(), 0.5)

	var last float32
	r.m.SetSpeed(0)
	r.a.Tween(time.Hour, func(t float32) { last = t })
	r.a.After(time.Second, func() { t.Error("speed 0 fired a timer") })
	r.tick(0)
	want(t, [2]float32{r.a.UnitTime(), last}, [2]float32{1, 1})
}

func TestTransitions(t *testing.T) {
	for name, c := range map[string]struct {
		transition glpage.Transition
		quarter    string // opacity, x, scale, veil
	}{
		"fade":          {glpage.Fade, "0.25 0 1 0"},
		"cut":           {glpage.Cut, "1 0 1 0"},
		"through black": {glpage.ThroughBlack, "0 0 1 128"},
		"slide":         {glpage.Slide(-1, 0), "1 -960 1 0"},
		"zoom":          {glpage.Zoom(0), "0.25 480 0.25 0"},
		"eased":         {glpage.Together(glpage.Eased(glpage.EaseInOut, glpage.Fade), glpage.Eased(glpage.EaseOut, glpage.Slide(1, 0))), "0.15625 540 1 0"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, func(o *glpage.Options) { o.Transition, o.Dim = c.transition, 0.8 })
			pose := func(d *scene.Dummy) string {
				_, front := d.Veils()
				return fmt.Sprint(d.Alpha(), int(d.Transform()[6]), d.Transform()[0], front.A)
			}
			r.ok(r.a.Show())
			r.tick(75 * ms)
			want(t, pose(r.a.Dummy()), c.quarter)
			dim, _ := r.a.Dummy().Veils()
			want(t, dim.A, 51)
			r.Settle()
			want(t, pose(r.a.Dummy()), "1 0 1 0")
		})
	}
}

func TestAPageIsToldItsSizeInTime(t *testing.T) {
	r := newRig(t, nil, covers)
	r.Resize(800, 600, 2)
	r.a.on = func(string) { want(t, r.a.size, [2]float32{400, 300}) } // before its first hook
	r.show(typeA, typeB)
	r.a.on = nil
	r.show(typeC)
	r.c.Close()
	r.tick(100 * ms)
	r.Resize(900, 600, 1.5)
	r.Resize(0, 0, 1)
	for _, page := range []*probe{r.a, r.b, r.c} { // covered, shown and fading out
		want(t, page.size, [2]float32{600, 400})
	}
}

func TestPostFromManyGoroutines(t *testing.T) {
	r, calls := newRig(t), 0
	var posters sync.WaitGroup
	for range 100 {
		posters.Go(func() { r.m.Post(func() { calls++ }) })
		r.tick(0)
	}
	posters.Wait()
	r.Settle()
	want(t, calls, 100)
}
