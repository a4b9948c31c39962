package demo

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/menu"
)

// The pages' types, which are their keys.
var (
	backdrop = reflect.TypeFor[Backdrop]()
	mainMenu = reflect.TypeFor[MainMenu]()
	options  = reflect.TypeFor[Options]()
	credits  = reflect.TypeFor[Credits]()
	help     = reflect.TypeFor[Help]()
	profile  = reflect.TypeFor[Profile]()
	logo     = reflect.TypeFor[Logo]()
	intro    = reflect.TypeFor[Intro]()
	loading  = reflect.TypeFor[Loading]()
	gameplay = reflect.TypeFor[Gameplay]()
	pause    = reflect.TypeFor[Pause]()
	results  = reflect.TypeFor[Results]()

	// cards are the five pages of the tour, in its order.
	cards = []reflect.Type{mainMenu, options, credits, help, profile}
	// screens are the pages of the game's flow.
	screens = []reflect.Type{logo, intro, loading, gameplay, pause, results}
)

func (s *state) register() error {
	m := s.manager
	for _, t := range slices.Concat([]reflect.Type{backdrop}, cards, []reflect.Type{logo, intro, loading, pause, results}) {
		if _, err := m.RegisterPage(t); err != nil {
			return err
		}
	}
	// The tour may skip the cards that are up already, so each leads to each.
	for _, from := range append([]reflect.Type{backdrop}, cards...) {
		m.Route(from, cards...)
	}
	m.Route(logo, intro)
	m.Route(intro, mainMenu)
	m.Route(mainMenu, gameplay)
	m.Route(gameplay, pause, results)
	m.Route(pause, options, backdrop)
	m.Route(results, gameplay, backdrop)
	return glpage.RegisterFactory(m, s.newGameplay)
}

func pageNames() []string {
	var names []string
	for _, t := range slices.Concat([]reflect.Type{backdrop}, cards, screens) {
		names = append(names, t.Name())
	}
	return append(names, "MessageBox")
}

// CheckStart returns an error unless the demo can open on the page of that name.
func CheckStart(name string) error {
	if !slices.Contains(pageNames(), name) {
		return fmt.Errorf("no such page; there are %s", strings.Join(pageNames(), ", "))
	}
	return nil
}

func (s *state) start(name string) error {
	m := s.manager
	if err := CheckStart(name); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	first, err := m.ForcedPush(backdrop)
	if err != nil {
		return err
	}
	if name == "MessageBox" {
		s.askToExit(&first.(*Backdrop).Page)
		return nil
	}
	t, err := m.TypeByName(name)
	s.tour = tour{opened: t == backdrop, off: slices.Contains(screens, t)}
	switch t {
	case loading:
		m.Route(backdrop, gameplay)
		s.play()
		return nil
	case gameplay:
		err = s.prepare(context.Background(), func(float32) {})
	}
	m.Route(backdrop, t)
	_, refusal := m.ForcedPush(t)
	return errors.Join(err, refusal)
}

// open returns a function that brings a page to the top, wherever it is.
func (s *state) open(t reflect.Type) func() {
	return func() {
		_, err := s.manager.Push(t)
		if errors.Is(err, glpage.ErrOnStack) {
			_, err = s.manager.PopTo(t)
		}
		s.manager.Fail(err)
	}
}

func (s *state) replace(t reflect.Type) {
	_, err := s.manager.Replace(t)
	s.manager.Fail(err)
}

func (s *state) play() {
	s.manager.Fail(s.manager.Load(glpage.Load{
		Page: loading, Work: s.prepare,
		Targets: []reflect.Type{gameplay}, Fallback: []reflect.Type{backdrop, mainMenu},
	}))
}

func (s *state) toMenu() {
	_, err := s.manager.Switch(backdrop)
	s.manager.Fail(err)
	s.open(mainMenu)()
}

func (s *state) askToExit(over *menu.Page) {
	over.Confirm("Exit the game?", "Your options and scores are saved.", "Exit", s.manager.Clear)
}
