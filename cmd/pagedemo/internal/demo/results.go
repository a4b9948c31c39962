package demo

import (
	"slices"
	"strconv"

	"github.com/glpages/glpages/cmd/pagedemo/internal/lantern"
	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// Results shows a round's score among the player's best.
type Results struct {
	menu.Page
	round *lantern.Game // nil if the demo opened on this page
}

// Configure implements glpage.Page.
func (p *Results) Configure(o *glpage.Options) { o.Dim, o.Root = 0.55, true }

// InitCustomObjects implements glpage.Page.
func (p *Results) InitCustomObjects(lib *matlib.Library) (err error) {
	p.SetPrompts(menu.Prompt{Action: input.Confirm, Label: "Select"}, menu.Prompt{Action: input.Back, Label: "Main menu"})
	p.Title, p.CardLayout.Width = "Results", 448
	p.Icon, err = lib.Material("icon-star")
	return err
}

// OnEnter implements glpage.Page.
func (p *Results) OnEnter() {
	s := stateOf(p)
	best, mine := s.profiles.Get().Best(), -1
	var rows []menu.Widget
	if p.round != nil {
		mine = slices.Index(best, p.round.Score)
		rows = append(rows, menu.Styled(menu.Text("Your score: {{.Score}}").With("Score", strconv.Itoa(p.round.Score)), menu.Style{Bold: true}))
	}
	rows = append(rows, live(menu.Style{Small: true, Tone: menu.Muted, MaxLines: 2}, func() menu.Text {
		return menu.Text("Best scores of {{.Name}}").With("Name", s.player())
	}))
	for i, score := range best {
		style := menu.Style{}
		if i == mine {
			style = menu.Style{Bold: true, Tone: menu.Accented}
		}
		rank := menu.With(menu.Styled(menu.Literal(strconv.Itoa(i+1)+"."), style), menu.Layout{Grow: 1})
		style.Align = scene.AlignEnd
		rows = append(rows, menu.NewRow(rank, menu.Styled(menu.Literal(strconv.Itoa(score)), style)))
	}
	if len(best) == 0 {
		rows = append(rows, menu.NewLabel("No scores yet."))
	}
	p.SetCard(rows...).AddFooter(menu.NewButton("Main menu", s.toMenu), menu.NewButton("Play again", s.play))
}

// HandleEvent makes Back lead to the menu. Until the page can be read, it takes
// no Confirm: the player may still be dashing.
func (p *Results) HandleEvent(e input.Event) bool {
	if e.Pressed(input.Back) {
		stateOf(p).toMenu()
	}
	return e.Pressed(input.Confirm) && e.Is(dash) && p.State() == glpage.Showing
}
