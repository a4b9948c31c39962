package demo

import (
	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// Help explains the game, and shows the current bindings.
type Help struct{ menu.Page }

// Parts implements glpage.Page.
func (p *Help) Parts() []glpage.Hooks {
	return append(p.Page.Parts(), &card{page: &p.Page, title: "Help", icon: "info", accent: 0x82b8ff, back: "Back"})
}

// InitCustomObjects implements glpage.Page.
func (p *Help) InitCustomObjects(*matlib.Library) error {
	table := menu.NewGrid(2)
	entry := func(what menu.Text, buttons func() string) {
		table.Add(menu.NewRow(
			menu.With(menu.Styled(what, menu.Style{Small: true, Tone: menu.Muted}), menu.Layout{Grow: 1}),
			menu.With(live(menu.Style{Small: true, Bold: true}, func() menu.Text { return menu.Literal(buttons()) }),
				menu.Layout{Margin: scene.Insets{Right: 16}})))
	}
	for _, action := range []input.Action{flyUp, flyDown, flyLeft, flyRight, dash, pauseGame, input.Confirm, input.Back} {
		entry(menu.ActionName(action), func() string { return p.Kit().BindingName(action) })
	}
	entry("Statistics", input.KeyF3.String)
	entry("Fullscreen", input.KeyF11.String)
	entry("Screenshot", input.KeyF12.String)
	rules := menu.NewLabel("Catch fireflies in quick succession to build a chain. Dodge the bats, or dash through them. The mouse steers too.")
	p.SetCard(rules, menu.With(table, menu.Layout{Margin: scene.Insets{Top: 8}})).AddFooter(menu.NewButton("Back", p.Close))
	return nil
}
