package pagetest

import (
	"slices"

	"github.com/glpages/glpages/glpage/input"
)

const (
	maxStops   = 200 // of the focus, on one screen
	maxPresses = 64  // of one button, to scroll past a text
)

// A move is a direction pressed on a control.
type move struct {
	from   target
	button input.Button
}

type hop struct {
	to      target
	presses int
}

// A walk maps where the directions take the focus on one screen.
type walk struct {
	screen *screen
	moves  []input.Button
	order  []target // as they were found
	hops   map[move]hop
	cut    bool
	goal   []target // if set, the walk ends once it has found these
}

// walk explores a screen's focus. It starts afresh only after a move that had
// an effect, or from a dead end. Given a session, it begins in that, tries no
// move that is known to have an effect, and ends once it has seen every control.
func (e *explorer) walk(sc *screen, prepare func(*session), s *session) *walk {
	w := &walk{screen: sc, moves: e.player.moves, hops: map[move]hop{}}
	more := true
	if s != nil {
		w.goal = s.look().targets
		more = w.wander(s)
	}
	for range 4 * maxStops {
		if !more {
			break
		}
		more = false // unless it gets that far
		e.play(sc.path, func(s *session) {
			prepare(s)
			known := len(w.hops)
			more = w.wander(s) && len(w.hops) > known
		})
	}
	if w.cut {
		e.stopShort("%s: more than %d controls", sc.stack, maxStops)
	}
	return w
}

func (w *walk) untried(t target) (input.Button, bool) {
	for _, button := range w.moves {
		if _, tried := w.hops[move{t, button}]; !tried {
			return button, true
		}
	}
	return 0, false
}

func (w *walk) open(t target) bool { _, ok := w.untried(t); return ok }

func (w *walk) found(now look) {
	if slices.Contains(w.order, now.focused) {
		return
	}
	w.order, w.cut = append(w.order, now.focused), len(w.order) >= maxStops
	// The same control has another label in another language, but the same place.
	if i := slices.Index(now.targets, now.focused); w.goal != nil && i >= 0 && len(now.targets) == len(w.screen.targets) {
		for _, button := range w.moves {
			if w.screen.effects[move{w.screen.targets[i], button}] {
				w.hops[move{now.focused, button}] = hop{to: now.focused}
			}
		}
	}
}

// wander tries moves for as long as it can, and reports whether any are left.
func (w *walk) wander(s *session) (more bool) {
	start := len(s.path)
	defer func() { s.path = s.path[:start] }()
	for range 20 * maxStops {
		before := s.look()
		w.found(before)
		if w.cut || w.goal != nil && !slices.ContainsFunc(w.goal, func(t target) bool { return !slices.Contains(w.order, t) }) {
			return false
		}
		button, ok := w.untried(before.focused)
		if !ok {
			route := w.route(before.focused, w.open)
			if route == nil {
				break
			}
			for _, step := range route {
				step.do(s)
			}
			continue
		}
		if !w.attempt(s, before, button, start) {
			break
		}
	}
	return slices.ContainsFunc(w.order, w.open)
}

// attempt presses a direction, again while that only scrolls, and reports
// whether it did nothing but that or move the focus.
func (w *walk) attempt(s *session, before look, button input.Button, start int) bool {
	tried, after, language := move{before.focused, button}, before, s.language()
	w.hops[tried] = hop{to: before.focused}
	s.path = append(s.path[:start], w.route(w.order[0], func(t target) bool { return t == before.focused })...)
	for presses := 1; presses <= maxPresses; presses++ {
		previous := after
		s.path = append(s.path, press(button))
		s.Press(button)
		after = s.look()
		switch {
		case after.stack != before.stack || after.focused == before.focused && after.values != before.values || s.language() != language:
			if w.goal == nil {
				w.screen.effects[tried] = true
			}
			return false
		case after.focused != before.focused:
			w.hops[tried] = hop{after.focused, presses}
			return true
		case slices.Equal(after.controls, previous.controls):
			return true
		}
	}
	return true
}

// route returns the fewest presses from a control to one that is wanted, or nil.
func (w *walk) route(from target, wanted func(target) bool) []step {
	routes, queue := map[target][]step{from: {}}, []target{from}
	for ; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if wanted(at) {
			return routes[at]
		}
		for _, button := range w.moves {
			hop, tried := w.hops[move{at, button}]
			if _, seen := routes[hop.to]; tried && !seen {
				routes[hop.to] = slices.Concat(routes[at], slices.Repeat([]step{press(button)}, hop.presses))
				queue = append(queue, hop.to)
			}
		}
	}
	return nil
}
