package demo

import (
	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/matlib"
)

// MainMenu leads to the game and to the other cards.
type MainMenu struct {
	menu.Menu
	card card
}

// Parts implements glpage.Page.
func (p *MainMenu) Parts() []glpage.Hooks {
	p.card = card{page: &p.Page, title: "Lantern", icon: "play", accent: 0xffb454}
	return append(p.Menu.Parts(), &p.card)
}

// InitCustomObjects implements glpage.Page.
func (p *MainMenu) InitCustomObjects(*matlib.Library) error {
	s := stateOf(p)
	p.Items = []menu.Item{
		{Label: "Play", OnPress: s.play},
		{Label: "Options", OnPress: s.open(options)},
		{Label: "Profile", OnPress: s.open(profile)},
		{Label: "Help", OnPress: s.open(help)},
		{Label: "Credits", OnPress: s.open(credits)},
		{Label: "Exit", OnPress: func() { s.askToExit(&p.Page) }},
	}
	return nil
}

// OnEnter implements glpage.Page.
func (p *MainMenu) OnEnter() {
	p.card.back = map[bool]menu.Text{true: "Back", false: "Exit"}[stateOf(p).tour.opened]
}

// HandleEvent makes Back close the page in the tour, and ask whether to exit outside it.
func (p *MainMenu) HandleEvent(e input.Event) bool {
	switch s := stateOf(p); {
	case !e.Pressed(input.Back):
		return false
	case s.tour.opened:
		p.Close()
	default:
		s.askToExit(&p.Page)
	}
	return true
}
