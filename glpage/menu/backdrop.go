package menu

import (
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// A Backdrop fills the window with a picture, behind all menus. It is never
// covered, and Back never closes it.
type Backdrop struct {
	Page
	// Picture is cropped to fill the window. Without one the backdrop is a plain
	// colour of the theme.
	Picture *matlib.Material
	sprite  *scene.Sprite
}

// Parts implements glpage.Page.
func (b *Backdrop) Parts() []glpage.Hooks {
	return b.with(&part{
		configure: func(o *glpage.Options) { o.StaysVisible, o.Root, o.Modal = true, true, false },
		resize:    b.cover,
		enter:     func() { b.cover(b.Manager().Viewport().Size()) },
	})
}

func (b *Backdrop) backdrop() {}

// isScenery reports whether a page is a backdrop, and not a game that embeds one.
func isScenery(page glpage.Page) bool {
	_, backdrop := page.(interface{ backdrop() })
	_, game := page.(interface{ Update(time.Duration) })
	return backdrop && !game
}

func (b *Backdrop) cover(width, height float32) {
	if b.sprite == nil {
		b.sprite = scene.NewSprite(nil)
		b.Manager().Fail(b.Dummy().AddBehind(b.sprite, b.Dummy().Child(0)))
	}
	if b.Picture == nil {
		theme := b.Kit().Theme()
		Skin{Material: b.Manager().Library().Solid()}.Dress(b.sprite, mix(theme.Card, rgb(0), 0.4))
		b.sprite.SetRect(scene.Rect{W: width, H: height})
		return
	}
	Skin{Material: b.Picture}.Dress(b.sprite, rgb(0xffffff))
	size := b.Picture.Bounds().Size()
	scale := max(width/float32(size.X), height/float32(size.Y))
	w, h := float32(size.X)*scale, float32(size.Y)*scale
	b.sprite.SetRect(scene.Rect{X: (width - w) / 2, Y: (height - h) / 2, W: w, H: h})
}
