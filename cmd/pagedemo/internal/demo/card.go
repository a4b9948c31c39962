package demo

import (
	"image/color"
	"reflect"
	"slices"
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/matlib"
)

const (
	cardWidth   = 544
	headingRoom = 64 // of a card, that the next one leaves free
	stripRoom   = 48
	footerRoom  = 56
	leastHeight = 280 // that the cascade leaves for its last card
)

// A card is the part that the five pages of the tour share: their place in the
// cascade, their dimming under each other, and Space.
type card struct {
	glpage.NoHooks
	page   *menu.Page
	title  menu.Text
	icon   string
	accent uint32
	height float32   // 0 fits the content
	back   menu.Text // the prompt for Back

	level   int // how many cards are below it; -1 outside the cascade
	light   float32
	dimming *glpage.Timer
}

func (c *card) Configure(o *glpage.Options) {
	o.Transition = glpage.Together(glpage.Fade, glpage.Eased(glpage.EaseOut, glpage.Slide(0, 0.025)))
}

func (c *card) InitCustomObjects(lib *matlib.Library) (err error) {
	c.page.Title, c.page.Accent = c.title, rgb(c.accent)
	c.page.Icon, err = lib.Material("icon-" + c.icon)
	c.page.Manager().ObserveStack(c.follow)
	return err
}

func (c *card) HandleEvent(e input.Event) bool { return stateOf(c.page).handleSpace(e) }

func (c *card) OnEnter() {
	c.level = c.count(c.page.Manager().Stack(), -1)
	if slices.Contains(stateOf(c.page).tour.stack, pause) {
		c.level = -1
	}
	c.Resize(c.page.Manager().Viewport().Size())
	c.setLight(1)
}

// count returns the number of cards below the page, or with 1 above it.
func (c *card) count(stack []glpage.Page, direction int) (n int) {
	at := slices.IndexFunc(stack, func(p glpage.Page) bool { return glpage.Name(p) == glpage.Name(c.page) })
	for i := at + direction; at >= 0 && i >= 0 && i < len(stack); i += direction {
		if slices.Contains(cards, reflect.TypeOf(stack[i]).Elem()) {
			n++
		}
	}
	return n
}

// Resize places the card. In a low window the cascade gives way to the content.
func (c *card) Resize(width, height float32) {
	layout := menu.Layout{Width: cardWidth, Height: c.height}
	if c.level >= 0 {
		stepX, stepY := min(max(width-32-cardWidth, 0)/4, 128), min(max(height-stripRoom-footerRoom-leastHeight, 0)/4, headingRoom)
		layout.X, layout.Y = menu.Start, menu.Start
		layout.Margin.Left = max(width-32-cardWidth-4*stepX, 0)/2 + float32(c.level)*stepX
		layout.Margin.Top = float32(c.level) * stepY
	}
	c.page.SetCardLayout(layout)
}

// follow dims the card by the number of those above it.
func (c *card) follow(stack []glpage.Page) {
	if !c.page.OnStack() {
		return
	}
	c.page.SetPrompts(stateOf(c.page).prompts(c.back)...)
	from, to := c.light, []float32{1, 0.72, 0.66, 0.62, 0.58}[c.count(stack, 1)]
	if c.dimming.Stop(); from != to {
		c.dimming = c.page.Tween(300*time.Millisecond, func(t float32) { c.setLight(from + (to-from)*t) })
	}
}

func (c *card) setLight(light float32) {
	level := uint8(255 * light)
	c.light = light
	c.page.Dummy().SetTint(color.NRGBA{level, level, level, 255})
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

// A liveLabel works its text out again whenever the language or the bindings change.
type liveLabel struct {
	*menu.Label
	text func() menu.Text
}

func live(style menu.Style, text func() menu.Text) *liveLabel {
	return &liveLabel{menu.Styled("", style), text}
}

func (l *liveLabel) Refresh() {
	l.SetText(l.text())
	l.Label.Refresh()
}
