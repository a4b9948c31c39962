package glpage

import (
	"slices"
	"time"
)

// forever is longer than any game runs, and safe to add to.
const forever = time.Duration(1 << 61)

// active reports whether the manager's top page is due an Update.
func (m *PageManager) active() bool {
	return m.owner == nil || m.owner.runs()
}

func (p *BasePage) runs() bool {
	return p.stacked && (p.options.RunsUnfocused || p.manager.top() == p) && p.manager.active()
}

// listUpdates notes the pages that have been running while dt passed.
func (m *PageManager) listUpdates() {
	if !m.active() {
		return
	}
	m.updates = append(m.updates, m.running...)
	if top := m.top(); top != nil && top.updater != nil && !top.options.RunsUnfocused {
		m.updates = append(m.updates, top)
	}
}

// runUpdates calls Update on those of them that still run.
func (f *family) runUpdates(dt time.Duration) {
	for _, p := range f.updates {
		if p.runs() {
			f.current = p
			p.updater.Update(dt)
		}
	}
	clear(f.updates)
	f.updates = f.updates[:0]
}

// NextDue returns how long the loop may sleep: 0 while something moves, or the
// time until the next timer. If ok is false, only an event or a Post can change
// anything.
func (m *PageManager) NextDue() (wait time.Duration, ok bool) {
	if m.Moving() || m.jobs.ready() || m.fonts != m.lib.FontRevision() || slices.ContainsFunc(m.managers, (*PageManager).updating) {
		return 0, true
	}
	wait = forever
	if len(m.timers) > 0 {
		wait = m.timers[0].due - m.now
	}
	if repeat, held := m.mapper.NextRepeat(); held {
		wait = min(wait, repeat)
	}
	for _, member := range m.managers {
		wait = min(wait, member.loadDue())
	}
	return max(wait, 0), wait != forever
}

func (m *PageManager) updating() bool {
	top := m.top()
	return m.active() && (len(m.running) > 0 || top != nil && top.updater != nil)
}

// Moving reports whether a fade or a tween is running, or a hook is queued.
func (m *PageManager) Moving() bool {
	return m.hooksWaiting() || m.tweening() != nil ||
		slices.ContainsFunc(m.managers, func(m *PageManager) bool { return len(m.moving) > 0 })
}

// Unsettled says what is still under way, such as "Options is Showing", or
// returns "". It names a tween last. Timers and pages with an Update do not count.
func (m *PageManager) Unsettled() string {
	switch {
	case m.hooksWaiting():
		return "hooks are queued"
	case m.Working():
		return "background work is running"
	case m.jobs.ready():
		return "posted functions are waiting"
	}
	for _, member := range m.managers {
		if len(member.moving) > 0 {
			return member.moving[0].options.Name + " is " + member.moving[0].state.String()
		}
		if member.loadDue() != forever {
			return "a load is pending"
		}
	}
	if tween := m.tweening(); tween != nil {
		return tween.page.options.Name + " runs a tween"
	}
	return ""
}
