package pagetest

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/glpages/glpages/glpage/input"
)

const (
	maxVariants = 3  // screens with one stack, such as tabs, or a list that grows
	maxWait     = 30 // seconds in which a page may move on by itself
)

// A screen is a stack with a set of enabled controls.
type screen struct {
	look
	top, language string
	path          []step
	unasked       bool // it comes without any input
	explored      bool
	partial       bool // some of what it leads to was left out
	next          []*screen
	effects       map[move]bool // the moves that do more than move the focus
}

// An explorer finds one player's screens, nearest first.
type explorer struct {
	*audit
	player  player
	screens map[string]*screen
	order   []*screen
}

func (e *explorer) explore() {
	e.play(nil, func(s *session) { e.arrive(nil, s, "").unasked = true })
	for {
		var nearest *screen
		for _, sc := range e.order {
			if !sc.explored && (nearest == nil || len(sc.path) < len(nearest.path)) {
				nearest = sc
			}
		}
		if nearest == nil {
			break
		}
		if nearest.explored = true; nearest.stack != "" {
			e.operate(nearest)
			e.inspect(nearest)
		}
	}
	e.report.Screens += len(e.order)
	for _, sc := range e.order {
		if sc.stack != "" && !sc.unasked && !sc.leavable(sc, map[*screen]bool{}) {
			e.find(Finding{NoWayOut, sc.top, "a " + e.player.name + " player cannot leave it", e.player.name, e.options.Views[0], sc.language, names(sc.path)})
		}
	}
}

// leavable reports whether some screen from here on lacks the top page of another.
func (sc *screen) leavable(start *screen, seen map[*screen]bool) bool {
	if seen[sc] {
		return false
	}
	seen[sc] = true
	return sc.partial || !sc.within(start.stack) || slices.ContainsFunc(sc.next, func(next *screen) bool { return next.leavable(start, seen) })
}

func (l look) within(stack string) bool { return strings.HasPrefix(l.stack+" > ", stack+" > ") }

// arrive notes the screen that a session shows, and how it got there.
func (e *explorer) arrive(from *screen, s *session, by string) *screen {
	now := s.look()
	if from != nil && s.language() != from.language {
		return from // languages are tried one by one
	}
	if lead := [2]string{1: s.top()}; from != nil && (now.stack == "" || !from.within(now.stack)) {
		if lead[0] = from.top; e.report.leads[lead] == "" {
			e.report.leads[lead] = by
		}
	}
	sc := e.screens[now.key()]
	if sc == nil {
		variants := 0
		for _, other := range e.order {
			if other.stack == now.stack {
				variants++
			}
		}
		switch {
		case len(e.order) >= e.options.MaxScreens:
			e.cut, from.partial = true, true
			e.stopShort("%s: beyond the limit of %d screens", now.stack, e.options.MaxScreens)
			return from
		case variants >= maxVariants:
			from.partial = true
			e.stopShort("%s: more than %d different sets of controls", now.stack, maxVariants)
			return from
		}
		sc = &screen{look: now, top: s.top(), language: s.language(), path: slices.Clone(s.path), effects: map[move]bool{}}
		e.screens[now.key()], e.order = sc, append(e.order, sc)
	} else if !sc.explored && len(s.path) < len(sc.path) {
		sc.look, sc.path = now, slices.Clone(s.path)
	}
	if from != nil {
		from.next = append(from.next, sc)
	}
	return sc
}

func (e *explorer) try(from *screen, by string, steps ...step) {
	e.play(slices.Concat(from.path, steps), func(s *session) { e.arrive(from, s, by) })
}

// operate does all that the player can do on a screen.
func (e *explorer) operate(sc *screen) {
	e.play(sc.path, func(s *session) { e.wait(sc, s) })
	if e.player.moves == nil {
		e.try(sc, "click", step{"click the top left corner", func(s *session) { s.ClickAt(1, 1) }})
		for _, t := range sc.targets {
			e.try(sc, t.label, step{"click " + t.String(), func(s *session) {
				if bounds, ok := s.reveal(t); ok {
					s.ClickAt(bounds.Center())
				}
			}})
		}
		return
	}
	e.try(sc, "Back", press(e.player.back))
	if sc.focused.nth < 0 {
		e.try(sc, "Confirm", press(e.player.confirm))
		return
	}
	w := e.walk(sc, func(*session) {}, nil)
	for _, t := range w.order {
		route := w.route(w.order[0], func(to target) bool { return to == t })
		e.try(sc, t.label, append(slices.Clip(route), press(e.player.confirm))...)
		for _, button := range e.player.moves {
			if sc.effects[move{t, button}] {
				e.try(sc, t.label, append(slices.Clip(route), press(button))...)
			}
		}
	}
	if e.player.confirm == input.KeyEnter {
		e.play(sc.path, func(s *session) {
			if s.take(step{`type "Q"`, func(s *session) { s.Type("Q") }}); s.look().values != sc.values {
				s.take(press(input.KeyEnter))
				e.arrive(sc, s, sc.focused.label)
			}
		})
	}
}

// wait lets a page move on by itself.
func (e *explorer) wait(sc *screen, s *session) {
	for seconds := 1; seconds <= maxWait; seconds++ {
		if _, due := s.manager.NextDue(); !due {
			return
		}
		waited := step{fmt.Sprintf("wait %d s", seconds), func(s *session) { s.Advance(time.Duration(seconds) * time.Second) }}
		s.path = append(slices.Clip(sc.path), waited)
		if s.Advance(time.Second); s.Stack() != sc.stack {
			s.Settle()
			next := e.arrive(sc, s, "time")
			next.unasked = next.unasked || sc.unasked
			return
		}
	}
}

// inspect checks a screen at each view and in each language.
func (e *explorer) inspect(sc *screen) {
	length, read := e.read[sc.key()]
	if read = read && length <= len(sc.path); !read {
		e.read[sc.key()] = len(sc.path)
	}
	prepare := func(s *session) {
		if e.options.Fonts != nil && !read {
			if err := e.options.Fonts(s.manager.Library()); err != nil {
				panic(failure(err.Error()))
			}
		}
	}
	e.play(sc.path, func(s *session) {
		prepare(s)
		languages := []string{""}
		if translator, ok := s.translator(); ok {
			languages = translator.Languages()
		}
		for _, language := range languages {
			for _, view := range e.options.Views {
				adapt := func(s *session) {
					if translator, ok := s.translator(); ok {
						translator.SetLanguage(language)
					}
					s.resize(view)
				}
				if adapt(s); !read {
					s.checkTexts()
				}
				s.checkReach(sc, func(s *session) { prepare(s); adapt(s) })
			}
		}
	})
}

// checkReach finds the enabled controls that the player cannot get to.
func (s *session) checkReach(sc *screen, prepare func(*session)) {
	e, now := s.explorer, s.look()
	missed := map[target]bool{}
	for _, t := range now.targets {
		missed[t] = true
	}
	switch {
	case e.player.moves == nil:
		for _, t := range now.targets {
			_, ok := s.reveal(t)
			missed[t] = !ok
		}
	case now.focused.nth >= 0:
		w := e.walk(sc, prepare, s)
		maps.DeleteFunc(missed, func(t target, _ bool) bool { return w.cut || slices.Contains(w.order, t) })
	case slices.ContainsFunc(sc.next, func(next *screen) bool { return next != sc }):
		return // a page without a focus has buttons of its own, as a game does
	}
	for i, t := range now.targets {
		if missed[t] {
			if len(sc.targets) == len(now.targets) {
				t = sc.targets[i] // in the first language
			}
			s.find(Unreachable, fmt.Sprintf("a %s player cannot get to %v", e.player.name, t))
		}
	}
}
