package glpage_test

import (
	"context"
	"fmt"
	"log"
	"reflect"
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
)

type (
	Menu  struct{ glpage.GLBasePage }
	Game  struct{ glpage.GLBasePage }
	Pause struct{ glpage.GLBasePage }
)

func (*Pause) Configure(o *glpage.Options) { o.Dim = 0.5 }

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func printStack(stack []glpage.Page) {
	names := []string{}
	for _, page := range stack {
		names = append(names, glpage.Name(page))
	}
	fmt.Println(names)
}

// As in GLScene: a page shows and hides itself, its dummy is in the scene
// meanwhile, and the manager hears when a fade is complete.
func Example_glScene() {
	m := glpage.NewPageManager(nil, nil)
	menu := must(m.RegisterPage(reflect.TypeFor[Menu]()))
	m.Observe(func(page glpage.Page, at glpage.Milestone) {
		if at == glpage.ShowCompleted || at == glpage.HideCompleted {
			fmt.Println(glpage.Name(page), "is", page.State())
		}
	})

	check(menu.Show())
	for range 2 {
		check(m.Update(150 * time.Millisecond))
		fmt.Println("UnitTime", menu.UnitTime(), "nodes", m.Parent().Len())
	}
	menu.Hide()
	check(m.Update(time.Second))
	fmt.Println("nodes", m.Parent().Len())
	// Output:
	// UnitTime 0.5 nodes 1
	// Menu is Shown
	// UnitTime 1 nodes 1
	// Menu is Hidden
	// nodes 0
}

// As with Irrlicht game states: one is active, it is found by name, it knows its
// first entry, and only declared transitions are legal.
func Example_irrlicht() {
	m := glpage.NewPageManager(nil, nil)
	menu := must(glpage.Register[Menu](m))
	must(glpage.Register[Game](m))
	must(glpage.Register[Pause](m))
	m.Route(reflect.TypeFor[Menu](), reflect.TypeFor[Game]())

	for _, name := range []string{"Menu", "Pause", "Game", "Menu"} {
		if _, err := m.Switch(must(m.TypeByName(name))); err != nil {
			fmt.Println(err)
		}
	}
	fmt.Println("entries:", menu.Entries())
	// Output:
	// no such route: from Menu to Pause
	// entries: 2
}

type Splash struct{ glpage.GLBasePage }

func (s *Splash) Configure(o *glpage.Options) { o.Covers, o.Transition = true, glpage.ThroughBlack }
func (s *Splash) OnEnter()                    { s.After(2*time.Second, s.Close) }

// As with an XNA screen stack: a splash over the menu removes itself when it is
// done, and an empty stack ends the loop.
func Example_xnaScreenStack() {
	m := glpage.NewPageManager(nil, nil)
	m.ObserveStack(printStack)
	menu := &Menu{}
	check(m.PushInstance(menu))
	check(m.PushInstance(&Splash{}))
	menu.After(5*time.Second, menu.Close)

	for !m.Done() {
		check(m.Update(time.Second / 60))
	}
	// Output:
	// [Menu]
	// [Menu Splash]
	// [Menu]
	// []
}

type Loading struct{ glpage.GLBasePage }

func (*Loading) ShowLoad(progress float32, err error) {}

func (g *Game) HandleEvent(e input.Event) bool {
	if e.Kind == input.Unplug {
		fmt.Println("paused for player", must(glpage.Push[Pause](g.Manager())).Player())
	}
	return false
}

// As in XNA's Game State Management: a load waits until the others are gone, the
// game belongs to the player who started it, and losing that pad pauses it.
func Example_xnaGameStateManagement() {
	m := glpage.NewPageManager(nil, nil)
	defer m.Close()
	menu := must(glpage.Register[Menu](m))
	must(glpage.Register[Loading](m))
	must(glpage.Register[Game](m))
	must(glpage.Register[Pause](m))
	check(menu.ForcedShow())

	menu.SetPlayer(2)
	check(m.Load(glpage.Load{
		Page:    reflect.TypeFor[Loading](),
		Work:    func(context.Context, func(float32)) error { return nil },
		Targets: []reflect.Type{reflect.TypeFor[Game]()},
	}))
	for m.Loading() {
		check(m.Update(time.Millisecond))
	}
	m.HandleEvent(input.Event{Kind: input.Unplug, Player: 2})
	printStack(m.Stack())
	// Output:
	// paused for player 2
	// [Game Pause]
}

type Level struct{ glpage.GLBasePage }

func (*Level) Dispose() { fmt.Println("disposed") }

// As with a game manager and a factory: a state is built on entry and destroyed
// on leaving, and if building fails the old one stays.
func Example_factory() {
	m := glpage.NewPageManager(nil, nil)
	menu, level := reflect.TypeFor[Menu](), reflect.TypeFor[Level]()
	must(m.RegisterPage(menu))
	built := 0
	check(glpage.RegisterFactory(m, func() (*Level, error) {
		if built++; built > 1 {
			return nil, fmt.Errorf("there is no level %d", built)
		}
		fmt.Println("built")
		return &Level{}, nil
	}))

	for _, next := range []reflect.Type{level, level, menu, level} {
		if _, err := m.Switch(next); err != nil {
			fmt.Println(err)
		}
		check(m.Update(time.Second))
	}
	printStack(m.Stack())
	// Output:
	// built
	// disposed
	// page Level: there is no level 2
	// [Menu]
}
