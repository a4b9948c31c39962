package menu

import (
	"math"
	"slices"
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/scene"
)

const glideTime = 120 * time.Millisecond

// stops lists the widgets in a subtree that can take the focus, in Tab order.
func (b *Base) stops(list []*Base) []*Base {
	if b.hidden || b.disabled {
		return list
	}
	if b.focusable {
		list = append(list, b)
	}
	before := len(list)
	for _, child := range b.children {
		list = child.base().stops(list)
	}
	if s := b.scroller(); s != nil && s.overflows() && len(list) == before {
		list = append(list, b)
	}
	return list
}

func (s *screen) setFocus(b *Base) {
	before := s.focused
	if s.focused = b; before == b {
		return
	}
	if s.grabbed != b {
		s.grabbed = nil
	}
	for _, changed := range [...]*Base{before, b} {
		if changed != nil {
			changed.restyle()
		}
	}
}

func (s *screen) focusWithin(b *Base) {
	if stops := b.stops(nil); len(stops) > 0 {
		s.setFocus(stops[0])
		s.followFocus(false)
	}
}

// moveFocus is a player's move.
func (s *screen) moveFocus(to *Base, reveal bool) {
	if to == s.focused {
		return
	}
	if s.setFocus(to); reveal {
		s.revealFocus()
	}
	s.followFocus(true)
	s.kit.Cue(CueMove)
}

// mendFocus makes sure that the focus is on a usable widget, if there is one.
func (s *screen) mendFocus() {
	if wanted := s.wanted; wanted != nil && wanted.screen == s && wanted.usable() {
		s.focusWithin(wanted)
	}
	s.wanted = nil
	if f := s.focused; f != nil && f.screen == s && f.usable() && (f.focusable || slices.Contains(f.stops(nil), f)) {
		return
	}
	stops := s.root.stops(nil)
	if len(stops) == 0 {
		s.setFocus(nil)
		return
	}
	// A control is preferred to a text that only scrolls.
	best := stops[max(slices.IndexFunc(stops, func(b *Base) bool { return b.focusable }), 0)]
	if f := s.focused; f != nil && f.screen == s { // it was hidden or disabled: take its neighbour
		x, y := f.boundsIn(nil).Center()
		distance := func(b *Base) float64 {
			otherX, otherY := b.boundsIn(nil).Center()
			return math.Hypot(float64(otherX-x), float64(otherY-y-1))
		}
		best = slices.MinFunc(stops, func(a, b *Base) int { return int(distance(a) - distance(b)) })
	}
	s.setFocus(best)
}

func (s *screen) revealFocus() {
	if s.focused == nil {
		return
	}
	for scroller := s.focused.scrolledBy(); scroller != nil; scroller = scroller.scrolledBy() {
		scroller.reveal(s.focused.boundsIn(&scroller.Base))
	}
}

// step moves the focus in Tab order.
func (s *screen) step(by int) {
	if stops := s.root.stops(nil); len(stops) > 0 {
		s.moveFocus(stops[(max(slices.Index(stops, s.focused), 0)+by+len(stops))%len(stops)], true)
	}
}

// travel moves the focus in a direction. It looks within what scrolls the
// focused widget first, and reads that to its end before it leaves. Up and down
// wrap around, unless the key is repeating.
func (s *screen) travel(dx, dy float32, repeating bool) {
	from := s.focused
	if from == nil {
		return
	}
	for scope := from.scrolledBy(); ; scope = scope.scrolledBy() {
		within := &s.root.Base
		if scope != nil {
			within = &scope.Base
		}
		if to := nearest(within, from, from.seenIn(within), dx, dy); to != nil {
			s.moveFocus(to, true)
			return
		}
		if scope == nil {
			break
		}
		if dy != 0 && scope.ScrollTo(scope.offset+float64(dy*scrollStep)) {
			return
		}
	}
	if dy == 0 || repeating {
		return
	}
	s.root.walk(func(b *Base) {
		if scroller := b.scroller(); scroller != nil && b != from {
			scroller.ScrollTo(float64(-dy) * math.MaxFloat64)
		}
	})
	edge := from.seenIn(&s.root.Base)
	edge.Y, edge.H = s.size.H/2-dy*s.size.H, 0
	if to := nearest(&s.root.Base, nil, edge, 0, dy); to != nil {
		s.moveFocus(to, true)
	}
	s.revealFocus()
}

// seenIn is boundsIn, with a widget that is scrolled away in something inside
// outer counted as lying at that thing's edge.
func (b *Base) seenIn(outer *Base) scene.Rect {
	r := b.boundsIn(outer)
	for s := b.scrolledBy(); s != nil && &s.Base != outer && outer.holds(&s.Base); s = s.scrolledBy() {
		window := s.boundsIn(outer)
		r.H = min(r.H, window.H)
		r.Y = min(max(r.Y, window.Y), window.Y+window.H-r.H)
	}
	return r
}

// nearest returns the stop inside within that lies closest to a rectangle in a direction.
func nearest(within, except *Base, from scene.Rect, dx, dy float32) (best *Base) {
	least := float32(math.MaxFloat32)
	fromX, fromY := from.Center()
	for _, b := range within.stops(nil) {
		r := b.seenIn(within)
		x, y := r.Center()
		gapX, gapY := abs(x-fromX)-(r.W+from.W)/2, abs(y-fromY)-(r.H+from.H)/2
		ahead, along, across, drift := (x-fromX)*dx > 0, gapX, gapY, abs(y-fromY)
		if dy != 0 {
			ahead, along, across, drift = (y-fromY)*dy > 0, gapY, gapX, abs(x-fromX)
		}
		// Sideways, a move stays in its line if it can, and never goes to a
		// control that is mostly above or below.
		if b == except || !ahead || along < -1 {
			continue
		}
		score := along + drift/100
		if dx != 0 && across >= 0 {
			score += 10_000 + across
		} else if across > 0 {
			score += min(across/20, 24)
		}
		if scrolledAway := abs(b.boundsIn(within).Y - r.Y); score+scrolledAway/1000 < least {
			best, least = b, score+scrolledAway/1000
		}
	}
	return best
}

func abs(v float32) float32 { return max(v, -v) }

// ring is the highlight that glides to the focused widget.
type ring struct {
	sprite *scene.Sprite
	at     scene.Rect
	goal   scene.Rect
	shown  bool
	glide  *glpage.Timer
}

// followFocus puts the ring around what can be seen of the focused widget.
func (s *screen) followFocus(glide bool) {
	r, goal := &s.ring, scene.Rect{}
	if f := s.focused; f != nil && f.screen == s && s.onTop {
		goal = f.boundsIn(nil)
		for scroller := f.scrolledBy(); scroller != nil; scroller = scroller.scrolledBy() {
			goal = goal.Intersect(scroller.boundsIn(nil))
		}
		if f.scroller() != nil { // a text that scrolls keeps its distance
			goal = scene.Rect{X: goal.X - 8, Y: goal.Y - 4, W: goal.W + 16, H: goal.H + 8}
		}
	}
	if r.shown && goal == r.goal {
		return
	}
	from, wasShown := r.at, r.shown
	r.goal, r.shown = goal, goal.H >= s.theme.RowHeight/2
	r.sprite.SetVisible(r.shown)
	move := func(t float32) {
		towards := func(a, b float32) float32 { return a + (b-a)*glpage.EaseOut(t) }
		r.at = scene.Rect{X: towards(from.X, goal.X), Y: towards(from.Y, goal.Y), W: towards(from.W, goal.W), H: towards(from.H, goal.H)}
		s.theme.FocusSkin.Fit(r.sprite, r.at)
	}
	if r.glide.Stop(); glide && wasShown && r.shown && s.page.Manager().Speed() > 0 {
		r.glide = s.page.Tween(glideTime, move)
	} else {
		move(1)
	}
}
