package menu

import (
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

const iconSize = 32

// A Card is a panel with a shadow and a hairline border, around a heading and a body.
type Card struct {
	Base
	shadow, fill, border *scene.Sprite
	column               *Column
}

// NewCard returns a card. The title and the icon may be empty.
func NewCard(title Text, icon *matlib.Material, body Widget) *Card {
	c := &Card{shadow: scene.NewSprite(nil), fill: scene.NewSprite(nil), border: scene.NewSprite(nil), column: NewColumn()}
	c.Draw(c.shadow, c.fill, c.border)
	if title != "" {
		heading := With(NewRow(), Layout{Margin: scene.Insets{Bottom: 8}})
		heading.SetGap(12)
		if icon != nil {
			image := With(NewImage(icon), Layout{Width: iconSize, Height: iconSize})
			image.accented = true
			heading.Add(image)
		}
		heading.Add(With(Styled(title, Style{Title: true}), Layout{Grow: 1}))
		c.column.Add(heading)
	}
	if body != nil {
		body.base().layout.Grow = 1
	}
	c.column.Add(body)
	c.Add(c.column)
	return c
}

// AddFooter adds widgets below the body, which stay in view while that scrolls.
func (c *Card) AddFooter(widgets ...Widget) {
	c.column.Add(With(NewGrid(len(widgets), widgets...), Layout{Margin: scene.Insets{Top: 8}}))
}

// Refresh implements [Widget].
func (c *Card) Refresh() {
	theme := c.Theme()
	theme.ShadowSkin.Dress(c.shadow, theme.Shadow)
	theme.CardSkin.Dress(c.fill, theme.Card)
	theme.CardBorderSkin.Dress(c.border, mix(theme.Border, theme.Accent, 0.25))
	margin := scene.Uniform(theme.Padding)
	margin.Top -= theme.Gap // the heading has room of its own
	c.column.SetLayout(Layout{X: Fill, Y: Fill, Margin: margin})
}

// Arrange implements [Widget].
func (c *Card) Arrange(w, h float32) {
	theme := c.Theme()
	theme.ShadowSkin.Fit(c.shadow, scene.Rect{Y: theme.Gap / 2, W: w, H: h})
	theme.CardSkin.Fit(c.fill, c.area())
	theme.CardBorderSkin.Fit(c.border, c.area())
	c.Base.Arrange(w, h)
}
