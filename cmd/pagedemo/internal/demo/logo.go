package demo

import (
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// Logo is the game's first screen: three pages in a cascade, on black.
type Logo struct {
	menu.Splash
	black  *scene.Sprite
	emblem *scene.Dummy
}

// InitCustomObjects implements glpage.Page.
func (p *Logo) InitCustomObjects(lib *matlib.Library) error {
	p.Next = func() { stateOf(p).replace(intro) }
	p.black, p.emblem = scene.NewSprite(lib.Solid()), scene.NewDummy()
	p.black.SetTint(rgb(0))
	theme := p.Kit().Theme()
	name := scene.NewText(theme.Bold, 56, "glpages")
	width, _ := name.Size()
	name.SetPosition(-width/2, 32)
	nodes := []scene.Node{name}
	for i, colour := range []uint32{0xc0a0ff, 0x5fd4c4, 0xffb454} {
		page := scene.NewSprite(nil)
		theme.CardSkin.Dress(page, rgb(colour))
		theme.CardSkin.Fit(page, scene.Rect{X: float32(24*i - 80), Y: float32(24*i - 112), W: 112, H: 80})
		nodes = append(nodes, page)
	}
	if err := p.emblem.Add(nodes...); err != nil {
		return err
	}
	return p.Dummy().Add(p.black, p.emblem)
}

// Resize implements glpage.Page.
func (p *Logo) Resize(width, height float32) {
	p.black.SetSize(width, height)
	p.emblem.SetPosition(width/2, height/2)
}

// OnEnter brings the emblem out of the black. The transition takes it back.
func (p *Logo) OnEnter() {
	p.emblem.SetAlpha(0)
	p.Tween(800*time.Millisecond, func(t float32) { p.emblem.SetAlpha(glpage.EaseInOut(t)) })
}
