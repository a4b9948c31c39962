package menu

import (
	"cmp"

	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// A Button calls a function on Confirm or a click.
type Button struct {
	control
	// OnPress may be changed at any time, as when a list uses a row again.
	OnPress  func()
	selected bool
	lines    int
	compact  bool // no room around the label, as on a keyboard
}

// NewButton returns a button with a text.
func NewButton(label Text, onPress func()) *Button {
	b := &Button{OnPress: onPress}
	b.init(label)
	return b
}

// OneLine ends a long label in an ellipsis instead of a second line, as a list's
// rows need. It returns the button.
func (b *Button) OneLine() *Button {
	b.lines = 1
	b.Changed()
	return b
}

// SetSelected marks the button as the chosen one of a group, in bold and in the accent.
func (b *Button) SetSelected(selected bool) {
	if b.selected != selected {
		b.selected = selected
		b.Changed()
	}
}

// Refresh implements [Widget].
func (b *Button) Refresh() {
	style := Style{Align: scene.AlignCenter, MaxLines: b.lines}
	style.Small = b.compact && len([]rune(b.Kit().Translate(b.label))) > 3
	if b.selected {
		style.Bold, style.Tone = true, Accented
	}
	b.refresh(style)
}

// Measure implements [Widget].
func (b *Button) Measure(maxWidth, _ float32) (w, h float32) {
	// The room around the label gives way before the label wraps.
	theme := b.Theme()
	w, h = measureText(b.caption, maxWidth-theme.Gap)
	if !b.compact {
		w += 3 * theme.Gap
	}
	return w + theme.Gap, max(theme.RowHeight, h+theme.Gap)
}

// Arrange implements [Widget].
func (b *Button) Arrange(w, h float32) {
	theme := b.Theme()
	theme.ControlSkin.Fit(b.ground, b.area())
	placeText(b.caption, scene.Rect{X: theme.Gap / 2, W: w - theme.Gap, H: h})
}

// HandleEvent implements [Widget].
func (b *Button) HandleEvent(e input.Event) bool { return b.press(e, b.OnPress) }

// press calls a function if an event operates the widget.
func (b *Base) press(e input.Event, onPress func()) bool {
	if !b.Activated(e) {
		return false
	}
	b.Kit().Cue(CueConfirm)
	call(onPress)
	return true
}

// Describe implements [Widget].
func (b *Button) Describe() (label, value string) {
	if b.selected {
		value = b.Kit().Translate("selected")
	}
	return b.caption.Text(), value
}

// ButtonImages are the looks of an [ImageButton]. Only Rest is required.
type ButtonImages struct{ Rest, Hover, Pressed *matlib.Material }

// An ImageButton is a button that shows images, and is as large as the first.
type ImageButton struct {
	Base
	OnPress func()
	label   Text
	images  ButtonImages
	sprite  *scene.Sprite
}

// NewImageButton returns an image button. Its label is for narration and tests.
func NewImageButton(label Text, images ButtonImages, onPress func()) *ImageButton {
	b := &ImageButton{OnPress: onPress, label: label, images: images, sprite: scene.NewSprite(images.Rest)}
	b.focusable = true
	b.Draw(b.sprite)
	return b
}

// Refresh implements [Widget].
func (b *ImageButton) Refresh() {
	switch {
	case b.Pressed():
		b.sprite.SetMaterial(cmp.Or(b.images.Pressed, b.images.Hover, b.images.Rest))
	case b.Focused():
		b.sprite.SetMaterial(cmp.Or(b.images.Hover, b.images.Rest))
	default:
		b.sprite.SetMaterial(b.images.Rest)
	}
}

// Measure implements [Widget].
func (b *ImageButton) Measure(maxWidth, _ float32) (w, h float32) {
	return measureImage(b.images.Rest, maxWidth, unbounded)
}

// Arrange implements [Widget].
func (b *ImageButton) Arrange(_, _ float32) { b.sprite.SetRect(fitImage(b.images.Rest, b.area())) }

// HandleEvent implements [Widget].
func (b *ImageButton) HandleEvent(e input.Event) bool { return b.press(e, b.OnPress) }

// Describe implements [Widget].
func (b *ImageButton) Describe() (label, value string) { return b.Kit().Translate(b.label), "" }
