package demo

import (
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/matlib"
)

// Pause opens over the frozen game.
type Pause struct{ menu.Pause }

// InitCustomObjects implements glpage.Page.
func (p *Pause) InitCustomObjects(lib *matlib.Library) (err error) {
	s := stateOf(p)
	p.Items = []menu.Item{
		{Label: "Options", OnPress: s.open(options)},
		{Label: "Quit", OnPress: func() { p.Confirm("Quit this round?", "Its score will not be kept.", "Quit", s.toMenu) }},
	}
	p.Icon, err = lib.Material("icon-pause")
	return err
}

// HandleEvent lets the button that paused the game resume it, unless the menu needs it.
func (p *Pause) HandleEvent(e input.Event) bool {
	if e.Pressed(pauseGame) && !e.Actions[0].IsMenu() && e.Button != input.MouseLeft {
		p.Close()
	}
	return false
}
