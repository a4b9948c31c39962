package glpage

import "slices"

// A change collects what one navigation call does to the stack.
type change struct {
	left, joined []*BasePage
	forced       *BasePage
	cover        uint64 // the order of the topmost covering page before the call
}

func (m *PageManager) join(p *BasePage, player int) {
	m.joins++
	p.stacked, p.order, p.inherited = true, m.joins, player
	p.entries++
	m.stack.add(p.self)
	if p.options.Covers {
		m.covers = append(m.covers, p)
	}
	if p.options.RunsUnfocused && p.updater != nil {
		m.running = append(m.running, p)
	}
	m.change.joined = append(m.change.joined, p)
}

func (m *PageManager) leave(i int) Page {
	p := m.stack.deleteAt(i).base()
	p.stacked = false
	if p.options.Covers {
		m.covers = without(m.covers, p)
	}
	if p.options.RunsUnfocused {
		m.running = without(m.running, p)
	}
	m.change.left = append(m.change.left, p)
	return p.self
}

func (m *PageManager) leaveAllBut(keep *BasePage) {
	for i := m.stack.Len() - 1; i >= 0; i-- {
		if m.stack.At(i).base() != keep {
			m.leave(i)
		}
	}
}

// commit ends a navigation call: it queues the hooks and turns the fades around.
func (m *PageManager) commit() {
	c := &m.change
	if len(c.left)+len(c.joined) > 0 {
		m.countMove()
		m.blur()
		for _, p := range c.left {
			p.stopTimers()
			m.queueHook(p, Left)
		}
		for _, p := range c.joined {
			p.startTimers()
			m.tellSize(p)
			m.queueHook(p, Entered)
		}
		m.focus()
		m.announce()
	}
	for _, p := range c.left {
		m.steer(p)
		p.answer()
	}
	// Besides those that joined, only the pages between the old cover and the new one turn.
	lowest := m.joins + 1 - uint64(len(c.joined))
	if cover := m.cover(); cover != c.cover {
		lowest = min(lowest, cover, c.cover)
	}
	for i := m.stack.Len() - 1; i >= 0 && m.stack.At(i).base().order >= lowest; i-- {
		m.steer(m.stack.At(i).base())
	}
	if c.forced != nil {
		m.force(c.forced)
	}
	clear(c.left)
	clear(c.joined)
	*c = change{left: c.left[:0], joined: c.joined[:0], cover: m.cover()}
}

func (m *PageManager) cover() uint64 {
	if n := len(m.covers); n > 0 {
		return m.covers[n-1].order
	}
	return 0
}

// steer points a page at 1 if it is on the stack and not covered, and else at 0.
func (m *PageManager) steer(p *BasePage) {
	before := p.state
	p.head(p.stacked && (p.order >= m.cover() || p.options.StaysVisible))
	m.follow(p, before)
}

// force finishes the fades of the top page and of the pages that it covers.
func (m *PageManager) force(top *BasePage) {
	for _, p := range m.moving {
		if before := p.state; p == top || top.options.Covers && p.stacked && before == Hiding {
			p.arrive()
			m.follow(p, before)
			if g := p.self.graphics(); g != nil && g.hasTransition {
				g.UpdateUnitTime(p.UnitTime())
				g.dim()
			}
		}
	}
}

// without removes an element, searching from the end.
func without[T comparable](list []T, unwanted T) []T {
	for i, element := range slices.Backward(list) {
		if element == unwanted {
			return slices.Delete(list, i, i+1)
		}
	}
	return list
}
