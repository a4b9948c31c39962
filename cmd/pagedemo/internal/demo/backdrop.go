package demo

import (
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// Backdrop is the dusk behind all menus. While it is alone, it shows a hint.
type Backdrop struct {
	menu.Backdrop
	hint    *menu.Card
	fading  *glpage.Timer
	showing bool
}

// InitCustomObjects implements glpage.Page.
func (b *Backdrop) InitCustomObjects(lib *matlib.Library) (err error) {
	s := stateOf(b)
	if b.Picture, err = lib.Material("dusk"); err != nil {
		return err
	}
	b.Title, b.CardLayout.Width = menu.Literal("glpages"), 416
	b.hint = b.SetCard(
		live(menu.Style{Tone: menu.Muted}, func() menu.Text {
			if s.tour.off {
				return "Catch the fireflies before the night is over."
			}
			return "Press Space to push five pages onto the stack, and again to pop them."
		}),
		menu.With(menu.NewButton("Main menu", s.open(mainMenu)), menu.Layout{Margin: scene.Insets{Top: 8}}))
	b.OnLeave()
	b.Manager().ObserveStack(func([]glpage.Page) { b.showHint(b.Manager().Top() == b) })
	return nil
}

func (b *Backdrop) showHint(show bool) {
	if b.SetPrompts(stateOf(b).prompts("")...); show == b.showing {
		return
	}
	b.showing = show
	node, to := b.hint.Node(), map[bool]float32{true: 1}[show]
	from := node.Alpha()
	b.hint.SetHidden(false)
	b.fading.Stop()
	b.fading = b.Tween(200*time.Millisecond, func(t float32) {
		node.SetAlpha(from + (to-from)*t)
		b.hint.SetHidden(node.Alpha() == 0 && !show)
	})
}

// HandleEvent implements glpage.Page.
func (b *Backdrop) HandleEvent(e input.Event) bool { return stateOf(b).handleSpace(e) }

// OnLeave implements glpage.Page.
func (b *Backdrop) OnLeave() {
	b.showing = false
	b.hint.SetHidden(true)
	b.hint.Node().SetAlpha(0)
}
