package glpage

import (
	"container/heap"
	"slices"
	"time"
)

// shortest is the least period of a timer, and the least delay of one that is
// set by another, so that an Update always ends.
const shortest = time.Millisecond

// A Timer is a pending call or a running tween. It belongs to a page, and stops
// when that leaves the stack. One that is set off the stack, as in
// InitCustomObjects, starts at the page's next entry.
type Timer struct {
	page   *BasePage
	call   func()
	period time.Duration
	due    time.Duration // a delay, until the timer is started
	serial uint64
	index  int // in the heap, or -1

	step              func(t float32) // of a tween
	elapsed, duration time.Duration
}

// clock holds the running timers and tweens.
type clock struct {
	now     time.Duration
	timers  timerHeap
	tweens  []*Timer
	serials uint64
	firing  bool
}

// After calls a function once, after a delay in real time. The loop sleeps until then.
func (p *BasePage) After(delay time.Duration, call func()) *Timer {
	return p.schedule(&Timer{call: call, due: delay})
}

// Every calls a function once in each period, of at least a millisecond.
func (p *BasePage) Every(period time.Duration, call func()) *Timer {
	period = min(max(period, shortest), forever)
	return p.schedule(&Timer{call: call, due: period, period: period})
}

// Tween calls step in every frame for a duration, with a value that rises
// linearly and ends at exactly 1. It follows [PageManager.SetSpeed].
func (p *BasePage) Tween(duration time.Duration, step func(t float32)) *Timer {
	return p.schedule(&Timer{step: step, duration: duration})
}

func (p *BasePage) schedule(t *Timer) *Timer {
	t.index = -1
	if p.disposed || t.call == nil && t.step == nil {
		return t
	}
	// A hook that runs late must not start a timer for an entry that is over.
	if m := p.manager; m != nil && m.hook.page == p && m.hook.entry > 0 && (!p.stacked || m.hook.entry != p.entries) {
		return t
	}
	t.page, p.timers = p, append(p.timers, t)
	if p.stacked {
		t.start()
	}
	return t
}

func (t *Timer) start() {
	c := &t.page.manager.clock
	if t.step != nil {
		c.tweens = append(c.tweens, t)
		return
	}
	if c.firing {
		t.due = max(t.due, shortest)
	}
	c.serials++
	t.due, t.serial = c.now+min(max(t.due, 0), forever), c.serials
	heap.Push(&c.timers, t)
}

// Stop cancels the timer or tween. It may be called again, and on nil.
func (t *Timer) Stop() {
	if !t.Active() {
		return
	}
	if t.index >= 0 {
		heap.Remove(&t.page.manager.timers, t.index)
	}
	t.page.timers, t.page = without(t.page.timers, t), nil
}

// Active reports whether the timer has calls to come.
func (t *Timer) Active() bool { return t != nil && t.page != nil }

func (p *BasePage) startTimers() {
	for _, t := range p.timers {
		t.start()
	}
}

func (p *BasePage) stopTimers() {
	for len(p.timers) > 0 {
		p.timers[len(p.timers)-1].Stop()
	}
}

// tweening returns a running tween, or nil.
func (c *clock) tweening() *Timer {
	if i := slices.IndexFunc(c.tweens, (*Timer).Active); i >= 0 {
		return c.tweens[i]
	}
	return nil
}

// advanceTimers fires each timer at its own moment, so that one long step and
// many short ones come to the same.
func (f *family) advanceTimers(elapsed time.Duration) {
	end := f.now + min(elapsed, forever-f.now)
	f.firing = true
	for len(f.timers) > 0 && f.timers[0].due <= end && f.hookMoves < maxHookMoves {
		t := f.timers[0]
		f.now, f.current = max(f.now, t.due), t.page
		if t.period > 0 {
			// After a suspend, only the last ten thousand calls are made up for.
			t.due += t.period * max(1, (end-t.due)/t.period-10_000)
			heap.Fix(&f.timers, 0)
		} else {
			t.Stop()
		}
		t.call()
		f.runHooks()
	}
	f.now, f.firing = end, false
}

func (f *family) advanceTweens(dt time.Duration) {
	for _, t := range f.tweens { // those started meanwhile begin in the next frame
		if !t.Active() {
			continue
		}
		f.current = t.page
		if dt >= t.duration-t.elapsed {
			t.Stop()
			t.step(1)
		} else {
			t.elapsed += dt
			t.step(float32(float64(t.elapsed) / float64(t.duration)))
		}
	}
	f.tweens = slices.DeleteFunc(f.tweens, func(t *Timer) bool { return !t.Active() })
}

// timerHeap has the timer that is due first at its root.
type timerHeap []*Timer

func (h timerHeap) Len() int { return len(h) }

func (h timerHeap) Less(i, j int) bool {
	return h[i].due < h[j].due || h[i].due == h[j].due && h[i].serial < h[j].serial
}

func (h timerHeap) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].index, h[j].index = i, j
}

func (h *timerHeap) Push(x any) {
	t := x.(*Timer)
	t.index, *h = len(*h), append(*h, t)
}

func (h *timerHeap) Pop() any {
	last := len(*h) - 1
	t := (*h)[last]
	t.index, (*h)[last], *h = -1, nil, (*h)[:last]
	return t
}
