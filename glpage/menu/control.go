package menu

import (
	"cmp"

	"github.com/glpages/glpages/scene"
)

// control is what the widgets that a player operates share: a ground that shows
// focus and press, and a label. Most have their own part to the right of it.
type control struct {
	Base
	label   Text
	ground  *scene.Sprite
	caption *scene.Text
}

func (c *control) init(label Text) {
	c.label, c.focusable = label, true
	c.ground, c.caption = scene.NewSprite(nil), scene.NewText(nil, 0, "")
	c.Draw(c.ground, c.caption)
}

// SetLabel changes the label.
func (c *control) SetLabel(label Text) {
	if c.label != label {
		c.label = label
		c.Changed()
	}
}

// lit reports whether the control is focused on the top page.
func (c *control) lit() bool { return c.Focused() && c.screen.onTop }

func (c *control) refresh(style Style) {
	theme := c.Theme()
	ground := theme.Control
	if c.Pressed() {
		ground = mix(ground, theme.Accent, 0.3)
	} else if c.lit() {
		ground = mix(ground, theme.Accent, 0.16)
	}
	theme.ControlSkin.Dress(c.ground, ground)
	style.MaxLines = cmp.Or(style.MaxLines, 2)
	style.apply(c.caption, theme)
	c.caption.SetText(c.Kit().Translate(c.label))
}

// inset is the room between the ground's edge and what is on it.
func (c *control) inset() float32 { return min(2*c.Theme().Gap, c.w/4) }

// measureWith returns the size with a part of some width beside the label.
func (c *control) measureWith(part, maxWidth float32) (w, h float32) {
	theme := c.Theme()
	around := 5*theme.Gap + min(part, maxWidth*0.6)
	w, h = measureText(c.caption, max(maxWidth-around, maxWidth/4))
	return w + around, max(theme.RowHeight, h+theme.Gap)
}

// arrangeWith places the ground and the label, and returns the room for the part.
func (c *control) arrangeWith(part float32) scene.Rect {
	c.Theme().ControlSkin.Fit(c.ground, c.area())
	inset, gap := c.inset(), c.Theme().Gap
	part = min(part, floor(c.w*0.6))
	placeText(c.caption, scene.Rect{X: inset, W: c.w - 2*inset - part - gap, H: c.h})
	return scene.Rect{X: c.w - inset - part, W: part, H: c.h}
}

// middle returns a rectangle of some height in the vertical middle of another.
func middle(r scene.Rect, h float32) scene.Rect {
	return scene.Rect{X: r.X, Y: floor(r.Y + (r.H-h)/2), W: r.W, H: h}
}
