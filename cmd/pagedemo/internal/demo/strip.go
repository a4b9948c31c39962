package demo

import (
	"slices"
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// Strip shows the stack along the top of the backdrop, with a bar for each
// page's UnitTime. It lives in an overlay, where it also gets the function keys.
type Strip struct {
	glpage.GLBasePage
	node  *scene.Dummy
	cells [10]cell
	pages []glpage.Page // those on the stack, then those that are leaving
	width float32
	again *glpage.Timer
}

type cell struct {
	node              *scene.Dummy
	plate, track, bar *scene.Sprite
	name              *scene.Text
}

// Parts implements glpage.Page.
func (p *Strip) Parts() []glpage.Hooks { return []glpage.Hooks{&hotkeys{page: &p.GLBasePage}} }

// Configure implements glpage.Page.
func (p *Strip) Configure(o *glpage.Options) { o.Root, o.ShowTime = true, 0 }

// InitCustomObjects implements glpage.Page.
func (p *Strip) InitCustomObjects(lib *matlib.Library) error {
	s := stateOf(p)
	theme := s.kit.Theme()
	p.node = scene.NewDummy()
	for i := range p.cells {
		c := cell{scene.NewDummy(), scene.NewSprite(nil), scene.NewSprite(nil), scene.NewSprite(nil), scene.NewText(theme.Font, theme.SmallSize, "")}
		theme.ControlSkin.Dress(c.plate, theme.Card)
		menu.Skin{Material: lib.Solid()}.Dress(c.track, theme.Border)
		menu.Skin{Material: lib.Solid()}.Dress(c.bar, theme.Accent)
		c.name.SetAlign(scene.AlignCenter)
		c.name.SetMaxLines(1)
		c.name.SetPosition(4, 3)
		p.Manager().Fail(c.node.Add(c.plate, c.track, c.bar, c.name))
		p.Manager().Fail(p.node.Add(c.node))
		p.cells[i] = c
	}
	s.manager.ObserveStack(func(stack []glpage.Page) {
		leaving := slices.DeleteFunc(p.pages, func(page glpage.Page) bool { return slices.Contains(stack, page) })
		p.pages = append(slices.Clone(stack), leaving...)
		p.redraw()
	})
	return p.Dummy().Add(p.node)
}

// Resize implements glpage.Page.
func (p *Strip) Resize(width, _ float32) {
	p.width = width
	p.redraw()
}

// redraw comes round again for as long as a page fades.
func (p *Strip) redraw() {
	s := stateOf(p)
	stack := s.manager.Stack()
	p.pages = slices.DeleteFunc(p.pages, func(page glpage.Page) bool { return !page.IsVisible() && !slices.Contains(stack, page) })
	width := min(float32(int((p.width-24)/float32(max(len(p.pages), 6))))-8, 104)
	opacity, fading := float32(0), false
	for i, c := range p.cells {
		if c.node.SetVisible(i < len(p.pages)); i >= len(p.pages) {
			continue
		}
		page := p.pages[i]
		switch t := page.UnitTime(); page.(type) {
		case *Backdrop:
			opacity = t
		case *Logo, *Intro, *Gameplay: // these fill the screen
			opacity = min(opacity, 1-t)
			if page.State() == glpage.Showing {
				opacity = 0
			}
		}
		fading = fading || page.State() == glpage.Showing || page.State() == glpage.Hiding
		c.node.SetPosition(16+float32(i)*(width+8), 8)
		s.kit.Theme().ControlSkin.Fit(c.plate, scene.Rect{W: width, H: 30})
		c.track.SetRect(scene.Rect{X: 8, Y: 23, W: width - 16, H: 2})
		c.bar.SetRect(scene.Rect{X: 8, Y: 23, W: (width - 16) * page.UnitTime(), H: 2})
		c.name.SetText(glpage.Name(page))
		c.name.SetWidth(max(width-8, 1))
	}
	p.node.SetAlpha(opacity)
	p.node.SetVisible(s.preferences.Get().Demo.StackStrip)
	if p.again.Stop(); fading {
		p.again = p.After(8*time.Millisecond, p.redraw)
	}
}
