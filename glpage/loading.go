package glpage

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"sync/atomic"
	"time"
)

const (
	loadGrace = 150 * time.Millisecond // a quicker load shows no page
	loadStay  = 500 * time.Millisecond // once shown, the page stays at least this long
)

// A LoadingPage is shown during a [Load].
type LoadingPage interface {
	Page
	// ShowLoad gives the progress from 0 to 1, and the error if the load failed.
	// After an error the page stays until it is closed, or Back is pressed.
	ShowLoad(progress float32, err error)
}

// A Load is background work between two sets of pages. All types must be registered.
type Load struct {
	// Page is the type of a [LoadingPage].
	Page reflect.Type
	// Work runs on another goroutine, and must return soon after ctx is
	// cancelled. It may add to the material library, and report progress from 0 to 1.
	Work func(ctx context.Context, progress func(float32)) error
	// Targets is the stack after success, bottom first.
	Targets []reflect.Type
	// Fallback is the stack after Back or an error. The default is the
	// registered pages that the load took away.
	Fallback []reflect.Type
}

type load struct {
	Load
	player   int
	cancel   context.CancelFunc // set once the work has started
	since    time.Duration      // when it started, or the page appeared
	page     *BasePage
	progress atomic.Uint32
	reported atomic.Bool // the loop has yet to see the progress
	finished bool
	err      error
}

// Load takes all pages away and, once they are gone, runs l.Work and then
// brings in l.Targets. The loading page appears only if the work takes over
// 150 ms or fails. Back cancels.
//
// While a load is pending, another fails with [ErrLoading]; Clear and Switch
// abandon it; and a page that is pushed holds it up until that page is closed.
func (m *PageManager) Load(l Load) error {
	if err := m.checkLoad(l); err != nil {
		return err
	}
	l.Targets, l.Fallback = slices.Clone(l.Targets), slices.Clone(l.Fallback)
	if l.Fallback == nil {
		for _, page := range m.stack.pages {
			if registered, _ := m.registered.Get(keyOf(page)); registered == page {
				l.Fallback = append(l.Fallback, keyOf(page))
			}
		}
	}
	m.load = &load{Load: l, player: m.top().Player()}
	m.leaveAllBut(nil)
	m.commit()
	return nil
}

func (m *PageManager) checkLoad(l Load) error {
	switch {
	case m.refusal() != nil:
		return m.refusal()
	case m.load != nil:
		return ErrLoading
	case l.Work == nil || len(l.Targets) == 0:
		return errors.New("a load needs Work and Targets")
	}
	for _, t := range slices.Concat([]reflect.Type{l.Page}, l.Targets, l.Fallback) {
		if !m.IsRegistered(t) {
			return pageError(typeName(t), ErrNotRegistered)
		}
	}
	if !reflect.PointerTo(key(l.Page)).Implements(reflect.TypeFor[LoadingPage]()) {
		return pageError(typeName(l.Page), errors.New("a loading page needs a method ShowLoad(float32, error)"))
	}
	if top := key(l.Targets[len(l.Targets)-1]); m.stack.IndexOf(top) < 0 {
		return m.checkRoute(top, false)
	}
	return nil
}

// Loading reports whether a load is pending.
func (m *PageManager) Loading() bool { return m.load != nil }

// CancelLoad does what Back does during a load: it stops the work and brings in
// the fallback pages. It reports whether there was a load.
func (m *PageManager) CancelLoad() bool {
	l := m.load
	if l == nil || !m.mayNavigate() {
		return false
	}
	m.abandonLoad()
	m.Fail(m.become(l.Fallback, l.player))
	return true
}

func (m *PageManager) abandonLoad() {
	if l := m.load; l != nil && l.cancel != nil {
		l.cancel()
	}
	m.load = nil
}

// become makes the stack a list of registered types, in one navigation.
func (m *PageManager) become(types []reflect.Type, player int) error {
	var pages []*BasePage
	for _, t := range types {
		p, err := m.obtain(t)
		if err != nil {
			return err
		}
		m.queueHook(p, disposing) // in case a later one fails
		pages = append(pages, p)
	}
	m.leaveAllBut(nil)
	for _, p := range pages {
		if !p.stacked {
			m.join(p, player)
		}
	}
	m.commit()
	return nil
}

// loadDue returns the time until stepLoad has something to do, short of a Post.
func (m *PageManager) loadDue() time.Duration {
	l := m.load
	switch {
	case l == nil:
	case l.page != nil && !l.page.stacked:
		return 0
	case m.top() != l.page: // a dialog holds the load up
	case l.cancel == nil && !m.loaderBusy:
		return 0
	case l.cancel == nil:
	case l.page == nil && l.finished:
		return 0
	case l.page == nil:
		return l.since + loadGrace - m.now
	case l.finished && l.err == nil:
		return l.since + loadStay - m.now
	}
	return forever
}

func (m *PageManager) stepLoad() {
	l := m.load
	if l == nil {
		return
	}
	switch {
	case m.loadDue() > 0:
	case l.page != nil && !l.page.stacked && m.stack.Len() == 0:
		m.CancelLoad()
	case l.page != nil && !l.page.stacked:
		m.abandonLoad()
	case l.cancel == nil:
		if !slices.ContainsFunc(m.moving, (*BasePage).IsVisible) {
			m.startLoad(l)
		}
	case l.finished && l.err == nil:
		if err := m.become(l.Targets, l.player); err != nil {
			m.endWork(l, err)
		} else {
			m.abandonLoad()
		}
	default:
		if err := m.become([]reflect.Type{l.Page}, l.player); err != nil {
			m.Fail(errors.Join(fmt.Errorf("show the loading page: %w", err), l.err))
			m.CancelLoad()
			return
		}
		l.page, l.since = m.top(), m.now
		m.showLoad(l)
	}
}

func (m *PageManager) startLoad(l *load) {
	ctx, cancel := context.WithCancel(m.jobs.context())
	// A cancelled loader may still be running; the next one waits for it.
	l.cancel, l.since, m.loaderBusy = cancel, m.now, true
	report := func(progress float32) {
		if progress >= 0 {
			l.progress.Store(math.Float32bits(min(progress, 1)))
		}
		if !l.reported.Swap(true) {
			m.Post(func() {
				l.reported.Store(false)
				m.showLoad(l)
			})
		}
	}
	m.jobs.start(ctx, typeName(l.Page), func(ctx context.Context) error { return l.Work(ctx, report) }, func(err error) {
		if m.loaderBusy = false; err == nil {
			l.progress.Store(math.Float32bits(1))
		}
		m.endWork(l, err)
	})
}

func (m *PageManager) endWork(l *load, err error) {
	l.finished, l.err = true, err
	m.showLoad(l)
}

func (m *PageManager) showLoad(l *load) {
	if m.load == l && l.page != nil && l.page.stacked {
		m.queueCall(l.page, func() {
			l.page.self.(LoadingPage).ShowLoad(math.Float32frombits(l.progress.Load()), l.err)
		})
	}
}
