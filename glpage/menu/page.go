package menu

import (
	"cmp"
	"image/color"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// Page is a glpage.GLBasePage that holds widgets. Embed it, and call
// [Page.SetCard] or [Page.SetContent] in InitCustomObjects or any hook.
//
// It lays the widgets out for the window, and scrolls them where they do not
// fit. The focus starts on the first control at each entry, and stays where it
// was while other pages come and go. The page is Modal, unless its Configure
// says otherwise.
type Page struct {
	glpage.GLBasePage

	// How SetCard frames its widgets.
	Title      Text
	Icon       *matlib.Material // white, as it is tinted with the accent
	CardLayout Layout
	// Accent replaces the theme's on this page. Set it before the content.
	Accent color.NRGBA

	screen screen
	margin *scene.Insets
	card   *Card
}

// Parts implements glpage.Page.
func (p *Page) Parts() []glpage.Hooks {
	p.screen.page = p
	return []glpage.Hooks{&p.screen}
}

func (p *Page) menuPage() *Page { return p }

// Kit returns the manager's kit. It is set from InitCustomObjects on.
func (p *Page) Kit() *Kit { return p.screen.kit }

// SetContent replaces the page's widgets. Each is anchored in the window by its
// [Layout], in the middle by default.
func (p *Page) SetContent(widgets ...Widget) {
	p.screen.content.Clear()
	p.screen.content.Add(widgets...)
}

// SetCard sets the content to one [Card], with the page's Title, Icon and
// CardLayout, around a scrolling column of widgets. It returns the card.
func (p *Page) SetCard(widgets ...Widget) *Card {
	p.card = NewCard(p.Title, p.Icon, NewScroll(NewColumn(widgets...)))
	p.SetCardLayout(p.CardLayout)
	p.SetContent(p.card)
	return p.card
}

// SetCardLayout sets CardLayout, and moves a card that is already there.
func (p *Page) SetCardLayout(layout Layout) {
	if p.CardLayout = layout; p.card != nil {
		layout.Width = cmp.Or(layout.Width, 13*p.screen.theme.RowHeight)
		p.card.SetLayout(layout)
	}
}

// SetMargin replaces the theme's Margin on this page.
func (p *Page) SetMargin(margin scene.Insets) {
	p.margin = &margin
	p.screen.refresh()
}

// SetPrompts replaces the prompts that the page works out for itself. With none
// it has no prompt bar.
func (p *Page) SetPrompts(prompts ...Prompt) {
	p.screen.prompts, p.screen.ownPrompts = prompts, true
	p.screen.invalidate()
}

// Typing reports whether the page's keys are text or a new binding just now, so
// that a shortcut of the page's own should leave them alone.
func (p *Page) Typing() bool { return p.screen.focused != nil && p.screen.focused.keepsFocus }

// with returns the parts of a ready-made page.
func (p *Page) with(behaviour *part) []glpage.Hooks { return append(p.Parts(), behaviour) }

// A part is the behaviour of a ready-made page. Each function may be nil.
type part struct {
	glpage.NoHooks
	configure          func(*glpage.Options)
	enter, focus, blur func()
	resize             func(width, height float32)
	handle             func(input.Event) bool
}

func (p *part) OnEnter() { call(p.enter) }
func (p *part) OnFocus() { call(p.focus) }
func (p *part) OnBlur()  { call(p.blur) }

func (p *part) HandleEvent(e input.Event) bool { return p.handle != nil && p.handle(e) }

func (p *part) Configure(o *glpage.Options) {
	if p.configure != nil {
		p.configure(o)
	}
}

func (p *part) Resize(width, height float32) {
	if p.resize != nil {
		p.resize(width, height)
	}
}

func call(f func()) {
	if f != nil {
		f()
	}
}

func tell[T any](f func(T), value T) {
	if f != nil {
		f(value)
	}
}
