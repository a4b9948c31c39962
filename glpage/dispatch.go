package glpage

import (
	"slices"
	"time"

	"github.com/glpages/glpages/glpage/input"
)

// visibleEnough is the UnitTime from which a page takes pointer presses.
const visibleEnough = 0.5

// dispatcher knows which page has seen which press, so that each gets whole
// pairs of press and release, and nothing of a button that was already down.
type dispatcher struct {
	mapper        *input.Mapper
	holds         []hold
	taken         []input.Event // presses that were used, and are still down
	windowBlurred bool
}

type hold struct {
	page  *BasePage
	press input.Event
}

// Input returns the bindings, the pads and the device last used.
func (m *PageManager) Input() *input.Mapper { return m.mapper }

// HandleEvent gives a raw event its actions and delivers it, with the queued
// hooks before and after. It reports whether the event was used; a game takes
// the others. A release or a repeat counts as used if its press was, so the game
// too sees whole pairs. From inside a page it does nothing.
//
// Back that the page does not use closes it, unless it is Root or the last page.
func (m *PageManager) HandleEvent(e input.Event) bool {
	if m.busy || m.building > 0 {
		return false
	}
	m.enter()
	defer m.exit()
	return m.handle(e, nil)
}

func (f *family) handle(e input.Event, unused func(input.Event)) bool {
	e, ok := f.mapper.Map(e)
	if !ok {
		return e.Repeat && f.isTaken(e)
	}
	return f.deliver(e, unused)
}

// repeat delivers the repeats of a held direction.
func (f *family) repeat(elapsed time.Duration, unused func(input.Event)) {
	e, times := f.mapper.Advance(elapsed)
	for range times {
		f.deliver(e, unused)
	}
}

func (f *family) deliver(e input.Event, unused func(input.Event)) bool {
	f.runHooks()
	used := f.route(e)
	f.runHooks()
	if !used && unused != nil {
		f.current = nil
		unused(e)
	}
	return used
}

func (f *family) route(e input.Event) (used bool) {
	switch {
	case e.Kind == input.WindowFocus || e.Kind == input.WindowBlur:
		f.windowBlurred = e.Kind == input.WindowBlur
		f.blur()
		f.focus()
		return false
	case e.Kind == input.Plug || e.Kind == input.Unplug:
		f.tellOfPad(e)
		return false
	case e.Kind == input.Release:
		return f.release(e)
	case f.windowBlurred && e.Device() == input.Pad:
		return true
	case e.Kind == input.Press && !e.Repeat:
		// A second press means that the release was lost.
		f.cancelHolds(func(h hold) bool { return h.press.SameButton(e) })
		f.runHooks()
		f.taken = slices.DeleteFunc(f.taken, e.SameButton)
		if used = f.offerAll(e); used {
			f.taken = append(f.taken, e)
		}
		return used
	case e.Kind == input.Press:
		f.offerAll(e)
		return f.isTaken(e)
	}
	return f.offerAll(e) || e.Kind == input.Text && f.isTaken(e)
}

func (f *family) isTaken(e input.Event) bool { return slices.ContainsFunc(f.taken, e.SameButton) }

func (f *family) offerAll(e input.Event) bool {
	for _, m := range slices.Backward(f.managers) {
		if m.owner == nil && m.offer(e) {
			return true
		}
	}
	return false
}

// offer gives an event to the manager's focused page.
func (m *PageManager) offer(e input.Event) bool {
	p := m.focused
	if p == nil {
		return m.load != nil && m.stack.Len() == 0 && !m.windowBlurred && e.Pressed(input.Back) && m.CancelLoad()
	}
	modal := p.options.Modal && m.owner == nil
	pointing := e.Kind == input.Press && e.Device() == input.Mouse
	if !p.listensTo(e) || pointing && p.unit < visibleEnough {
		return modal
	}
	for _, panel := range slices.Backward(p.panels) {
		if panel.offer(e) {
			return true
		}
	}
	if e.Kind == input.Press && !e.Repeat {
		m.holds = append(m.holds, hold{p, e})
	} else if e.Button != 0 && !slices.ContainsFunc(m.holds, func(h hold) bool { return h.page == p && h.press.SameButton(e) }) {
		return modal
	}
	// A page that navigates has used the event, whatever it says.
	if entry := p.entries; p.receive(e) || m.focused != p || p.entries != entry {
		return true
	}
	return e.Pressed(input.Back) && m.goBack(p) || modal
}

func (m *PageManager) goBack(p *BasePage) bool {
	if m.load != nil && m.load.page == p {
		return m.CancelLoad()
	}
	// A dialog that is alone in an overlay is not the game's last page.
	alone := m.stack.Len() == 1 && (m == m.managers[0] || m.owner != nil || !p.options.Modal)
	if p.options.Root || alone {
		return false
	}
	p.Close()
	return true
}

// receive hands an event to the page, then to its parts, then the same for the gesture that it completes.
func (p *BasePage) receive(e input.Event) (used bool) {
	m := p.manager
	m.current = p
	focused, entry := p.HasFocus(), p.entries
	for _, h := range slices.Backward(p.hooks) {
		if used = h.HandleEvent(e) || focused && (!p.HasFocus() || p.entries != entry); used {
			break
		}
	}
	if p.options.Gestures {
		if gesture, ok := p.gestures.Feed(e, m.now); ok && p.HasFocus() {
			used = p.receive(gesture) || used
		}
	}
	return used
}

func (f *family) release(e input.Event) (used bool) {
	used = f.isTaken(e)
	f.taken = slices.DeleteFunc(f.taken, e.SameButton)
	for {
		i := slices.IndexFunc(f.holds, func(h hold) bool { return h.press.SameButton(e) })
		if i < 0 {
			return used
		}
		h := f.holds[i]
		f.holds = slices.Delete(f.holds, i, i+1)
		e.Actions = h.press.Actions // which may have been rebound since
		h.page.receive(e)
	}
}

// cancelHolds queues a cancelled release for some of what is held.
func (f *family) cancelHolds(match func(hold) bool) {
	f.holds = slices.DeleteFunc(f.holds, func(h hold) bool {
		if !match(h) {
			return false
		}
		release, page := h.press, h.page
		release.Kind, release.Cancelled = input.Release, true
		f.queueCall(page, func() { page.receive(release) })
		return true
	})
}

// tellOfPad sends a Plug or Unplug to the top pages, with or without the focus,
// and to every stacked page of that player.
func (f *family) tellOfPad(e input.Event) {
	onPad := func(press input.Event) bool { return press.Player == e.Player && press.Device() == input.Pad }
	f.cancelHolds(func(h hold) bool { return onPad(h.press) })
	f.taken = slices.DeleteFunc(f.taken, onPad)
	for _, m := range f.managers {
		for _, page := range slices.Backward(m.stack.pages) {
			if p := page.base(); p.Player() == e.Player || p == m.top() && p.Player() == 0 {
				f.queueCall(p, func() { p.receive(e) })
			}
		}
	}
}
