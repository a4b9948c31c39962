package glpage

import (
	"fmt"
	"slices"
)

var errClosed = fmt.Errorf("the manager is %w", ErrDisposed)

// Close has every page leave and be disposed, closes the overlays and panels,
// and waits for background work to stop. Called from inside a page, it finishes
// before the Update or HandleEvent in progress returns. A second call does nothing.
func (m *PageManager) Close() {
	if m.mayNavigate() {
		m.close()
	}
}

func (m *PageManager) close() {
	if m.closed {
		return
	}
	if m == m.managers[0] {
		for _, member := range slices.Backward(slices.Clone(m.managers[1:])) {
			member.beginClosing()
		}
	}
	m.beginClosing()
	if !m.busy && m.building == 0 {
		m.enter()
		m.exit()
	}
}

func (m *PageManager) beginClosing() {
	if m.closed {
		return
	}
	m.abandonLoad()
	m.leaveAllBut(nil)
	m.commit()
	for _, p := range m.moving {
		before := p.state
		p.arrive()
		m.follow(p, before)
	}
	m.closed, m.closing = true, append(m.closing, m)
}

func (m *PageManager) finishClosing() {
	m.enter()
	defer m.exit()
	m.hookMoves = 0
	m.runHooks()
	m.apply()
	if m == m.managers[0] {
		m.stopJobs()
	} else {
		m.managers = without(m.managers, m)
	}
	for m.registered.Len() > 0 {
		m.registered.deleteAt(m.registered.Len() - 1).base().dispose()
	}
	m.catalogue = catalogue{}
	if m.owner != nil {
		m.owner.panels = without(m.owner.panels, m)
	}
}
