package demo

import (
	"reflect"
	"slices"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
)

// A tour is what Space does: it pushes the five cards, and then pops them.
type tour struct {
	opened  bool // the demo opened on it
	off     bool // the demo opened on the game's flow
	popping bool
	stack   []reflect.Type
}

// follow turns the tour around at its two ends.
func (t *tour) follow(stack []glpage.Page) {
	t.stack = t.stack[:0]
	for _, page := range stack {
		t.stack = append(t.stack, reflect.TypeOf(page).Elem())
	}
	if t.next() == nil {
		t.popping = true
	} else if len(stack) <= 1 {
		t.popping = false
	}
}

// next returns the first card that is not on the stack, or nil.
func (t *tour) next() reflect.Type {
	if i := slices.IndexFunc(cards, func(card reflect.Type) bool { return !slices.Contains(t.stack, card) }); i >= 0 {
		return cards[i]
	}
	return nil
}

func (t *tour) running() bool {
	return !t.off && slices.Contains(t.stack, backdrop) && !slices.Contains(t.stack, pause)
}

// handleSpace keeps Space from the buttons of the backdrop and the cards.
func (s *state) handleSpace(e input.Event) bool {
	switch {
	case e.Button != input.KeySpace:
		return false
	case e.Kind != input.Press || e.Repeat || !s.tour.running():
	case s.tour.popping:
		_, err := s.manager.Pop()
		s.manager.Fail(err)
	default:
		s.open(s.tour.next())()
	}
	return true
}

// prompts returns those of the backdrop or a card.
func (s *state) prompts(back menu.Text) []menu.Prompt {
	var prompts []menu.Prompt
	if s.tour.running() {
		label := map[bool]menu.Text{false: "Push a page", true: "Pop a page"}[s.tour.popping]
		prompts = append(prompts, menu.Prompt{Button: input.KeySpace, Label: label})
	}
	prompts = append(prompts, menu.Prompt{Action: input.Confirm, Label: "Select"})
	if back != "" {
		prompts = append(prompts, menu.Prompt{Action: input.Back, Label: back})
	}
	return prompts
}
