package glpage

import (
	"slices"

	"github.com/glpages/glpages/glpage/input"
)

// deserving returns the page that should have the manager's focus, or nil.
func (m *PageManager) deserving() *BasePage {
	if m.owner != nil {
		if m.owner.manager == nil || m.owner.manager.deserving() != m.owner {
			return nil
		}
		return m.top()
	}
	for _, above := range slices.Backward(m.managers) {
		if above == m {
			break
		}
		if top := above.top(); above.owner == nil && top != nil && top.options.Modal {
			return nil
		}
	}
	if m.windowBlurred {
		return nil
	}
	return m.top()
}

// blur takes the focus from the pages that should not have it.
func (f *family) blur() {
	for _, m := range slices.Backward(f.managers) {
		// A page that left and came back within one call starts afresh too.
		if p := m.focused; p != nil && (p != m.deserving() || slices.Contains(m.change.left, p)) {
			m.focused = nil
			f.cancelHolds(func(h hold) bool { return h.page == p })
			f.queueHook(p, Blurred)
		}
	}
}

// focus gives it to those that should.
func (f *family) focus() {
	for _, m := range f.managers {
		if p := m.deserving(); p != nil && m.focused == nil {
			m.focused = p
			f.queueHook(p, Focused)
		}
	}
	f.showCursor()
}

// Player returns the player that the page belongs to, or 0 for anyone.
func (p *BasePage) Player() int {
	switch {
	case p == nil:
		return 0
	case p.player != 0:
		return p.player
	}
	return p.inherited
}

// SetPlayer gives the page to one player, from 1 to 4. Others' input does not
// reach it, pages that it opens inherit the player, and it gets an Unplug event
// for that player even when it is buried. While that player has no pad, the
// keyboard and the mouse stand in. With 0 the page inherits again.
func (p *BasePage) SetPlayer(player int) { p.player = min(max(player, 0), input.MaxPlayers) }

func (p *BasePage) listensTo(e input.Event) bool {
	player := p.Player()
	return player == 0 || player == e.Player || e.Device() != input.Pad && !p.manager.mapper.Plugged(player)
}

// Held reports whether a button of an action went down while the page had the
// focus, and still is.
func (p *BasePage) Held(action input.Action) bool {
	return p.manager != nil && slices.ContainsFunc(p.manager.holds, func(h hold) bool { return h.page == p && h.press.Is(action) })
}

// Axis returns the tilt of the page's player's pad, or the largest of all pads
// if it has no player. It is 0 without the focus.
func (p *BasePage) Axis(axis input.Axis) float32 {
	if !p.HasFocus() {
		return 0
	}
	return p.manager.mapper.Axis(p.Player(), axis)
}

// Controls lists the controls that input can reach: those of the top page and
// its panels, and for the first manager those of its overlays.
func (m *PageManager) Controls() []Control {
	var controls []Control
	for _, member := range slices.Backward(m.managers) {
		top := member.top()
		if top == nil || member != m && (m != m.managers[0] || member.owner != nil) {
			continue
		}
		for _, h := range top.hooks {
			controls = append(controls, h.Controls()...)
		}
		for _, panel := range top.panels {
			controls = append(controls, panel.Controls()...)
		}
		if top.options.Modal {
			break
		}
	}
	return controls
}
