package glpage

import (
	"fmt"
	"slices"
	"strings"
)

// maxHookMoves is how many navigations hooks may make in one Update.
const maxHookMoves = 1000

// A Milestone is a moment in a page's life that observers hear of.
type Milestone uint8

// The milestones, one for each hook of the same meaning.
const (
	Entered Milestone = iota + 1
	Left
	Focused
	Blurred
	ShowCompleted
	HideCompleted
	Disposed

	resized   // calls Resize
	disposing // does nothing, but a transient page goes once its queue is empty
	calling   // calls a function
)

var milestoneHooks = [...]func(Hooks){
	Entered: Hooks.OnEnter, Left: Hooks.OnLeave, Focused: Hooks.OnFocus, Blurred: Hooks.OnBlur,
	ShowCompleted: Hooks.OnShowComplete, HideCompleted: Hooks.OnHideComplete, Disposed: Hooks.Dispose,
}

// A hook is a queued call.
type hook struct {
	page  *BasePage
	kind  Milestone
	entry int // of the page, when the hook was queued
	call  func()
}

type hookQueue struct {
	queue     []hook
	next      int
	hook      hook // the one that is running
	hookMoves int
	movers    []string // the pages whose hooks navigated last
}

func (q *hookQueue) hooksWaiting() bool { return q.next < len(q.queue) }

func (q *hookQueue) queueHook(p *BasePage, kind Milestone) {
	p.pending++
	q.queue = append(q.queue, hook{page: p, kind: kind, entry: p.entries})
}

// queueCall queues a function. The page, which may be nil, is not disposed before it has run.
func (q *hookQueue) queueCall(p *BasePage, call func()) {
	if p != nil {
		p.pending++
	}
	q.queue = append(q.queue, hook{page: p, kind: calling, call: call})
}

// Defer queues a function as a hook: it runs before the next event is delivered,
// and before the frame is drawn. The page must have a manager.
func (p *BasePage) Defer(call func()) {
	if call != nil && !p.disposed {
		p.manager.queueCall(p, call)
	}
}

func (f *family) runHooks() {
	for f.hooksWaiting() && f.hookMoves < maxHookMoves {
		h := f.queue[f.next]
		f.next++
		f.hook, f.current = h, h.page
		if h.page != nil {
			h.page.pending--
		}
		h.run()
		if p := h.page; p != nil && p.transient && p.pending == 0 && !p.stacked && p.state == Hidden {
			p.dispose()
		}
		f.hook, f.current = hook{}, nil
	}
	f.queue, f.next = slices.Delete(f.queue, 0, f.next), 0
}

func (h hook) run() {
	switch p := h.page; h.kind {
	case calling:
		h.call()
	case disposing:
	case resized:
		for _, part := range p.hooks {
			part.Resize(p.manager.view.Size())
		}
	default:
		for _, part := range p.hooks {
			milestoneHooks[h.kind](part)
		}
		for _, o := range p.manager.observers.pages {
			if o.call != nil {
				o.call(p.self, h.kind)
			}
		}
	}
}

func (p *BasePage) dispose() {
	if p.disposed {
		return
	}
	m := p.manager
	if registered, ok := m.registered.Get(p.kind); ok && p.transient && registered == p.self {
		m.registered.Delete(p.kind)
	}
	p.disposed, m.current = true, p
	hook{page: p, kind: Disposed}.run()
	p.dropBelongings()
}

// countMove counts a navigation that a hook makes.
func (q *hookQueue) countMove() {
	if q.hook.kind == 0 {
		return
	}
	if q.hookMoves++; q.hookMoves == 1 {
		q.movers = q.movers[:0]
	}
	if p := q.hook.page; p != nil && q.hookMoves > maxHookMoves-100 && !slices.Contains(q.movers, p.options.Name) {
		q.movers = append(q.movers, p.options.Name)
	}
}

func (f *family) loopError() error {
	if f.hookMoves < maxHookMoves {
		return nil
	}
	// The pages that they keep opening are part of the loop too.
	names := slices.Clone(f.movers)
	for _, h := range f.queue[:min(len(f.queue), 100)] {
		if h.page != nil && !slices.Contains(names, h.page.options.Name) {
			names = append(names, h.page.options.Name)
		}
	}
	return fmt.Errorf("%w: %d times in one Update, among %s", ErrHookLoop, maxHookMoves, strings.Join(names, ", "))
}
