package menu

import (
	"slices"

	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

const arrowSize = 16

// A Choice picks one of several items. Left and Right step through them, and so
// do a click on an arrow, and Confirm.
type Choice struct {
	control
	// OnChange is called for the player's changes, and not for SetItems.
	OnChange    func(index int)
	items       []Text
	index       int
	shown       *scene.Text
	left, right *scene.Sprite
	width       float32 // of the part
	part        scene.Rect
}

// NewChoice returns a choice.
func NewChoice(label Text, items []Text, index int, onChange func(index int)) *Choice {
	c := &Choice{OnChange: onChange, shown: scene.NewText(nil, 0, ""), left: scene.NewSprite(nil), right: scene.NewSprite(nil)}
	c.init(label)
	c.left.SetLook(scene.Look{MirrorX: true})
	c.Draw(c.shown, c.left, c.right)
	c.SetItems(items, index)
	return c
}

// Index returns the chosen item's index.
func (c *Choice) Index() int { return c.index }

// SetItems sets the items and the chosen one.
func (c *Choice) SetItems(items []Text, index int) {
	if index = max(min(index, len(items)-1), 0); index != c.index || !slices.Equal(items, c.items) {
		c.items, c.index = slices.Clone(items), index
		c.Changed()
	}
}

// Refresh implements [Widget].
func (c *Choice) Refresh() {
	c.refresh(Style{})
	theme := c.Theme()
	Style{Align: scene.AlignCenter, MaxLines: 1}.apply(c.shown, theme)
	if c.shown.SetText(""); len(c.items) > 0 {
		c.shown.SetText(c.Kit().Translate(c.items[c.index]))
	}
	tint := theme.Muted
	if c.lit() {
		tint = theme.Accent
	}
	theme.ArrowSkin.Dress(c.left, tint)
	theme.ArrowSkin.Dress(c.right, tint)
}

// Measure implements [Widget].
func (c *Choice) Measure(maxWidth, _ float32) (w, h float32) {
	w, _ = c.shown.Measure(0)
	c.width = max(ceil(w)+3*arrowSize, 176)
	return c.measureWith(c.width, maxWidth)
}

// Arrange implements [Widget].
func (c *Choice) Arrange(w, h float32) {
	c.Measure(w, h)
	c.part = c.arrangeWith(c.width)
	arrow := middle(scene.Rect{X: c.part.X, W: arrowSize, H: h}, arrowSize)
	c.left.SetRect(arrow)
	arrow.X += c.part.W - arrowSize
	c.right.SetRect(arrow)
	placeText(c.shown, scene.Rect{X: c.part.X + arrowSize, W: c.part.W - 2*arrowSize, H: h})
}

// HandleEvent implements [Widget].
func (c *Choice) HandleEvent(e input.Event) bool {
	onLeftArrow := e.Device() == input.Mouse && abs(e.X-c.part.X-arrowSize/2) < 1.5*arrowSize
	step := 1
	switch {
	case e.Pressed(input.Left) || c.Activated(e) && onLeftArrow:
		step = -1
	case !e.Pressed(input.Right) && !c.Activated(e):
		return false
	}
	if len(c.items) < 2 {
		c.Kit().Cue(CueRefuse)
		return true
	}
	c.Kit().Cue(CueMove)
	c.SetItems(c.items, (c.index+step+len(c.items))%len(c.items))
	tell(c.OnChange, c.index)
	return true
}

// Describe implements [Widget].
func (c *Choice) Describe() (label, value string) { return c.caption.Text(), c.shown.Text() }
