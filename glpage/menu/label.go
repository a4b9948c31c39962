package menu

import (
	"image/color"

	"github.com/glpages/glpages/scene"
)

// A Tone is one of the theme's text colours.
type Tone uint8

// The tones.
const (
	Normal Tone = iota
	Muted
	Accented
	Warning
)

// A Style says how a label looks. The zero Style is body text that wraps.
type Style struct {
	Small, Title bool // the theme's other two sizes; a title is bold
	Bold         bool
	Tone         Tone
	Align        scene.Align
	MaxLines     int  // an ellipsis follows; 0 is no limit
	Plate        bool // on a dark ground, to be read over any backdrop
}

func (s Style) apply(text *scene.Text, theme *Theme) {
	font, size := theme.Font, theme.BodySize
	if s.Bold || s.Title {
		font = theme.Bold
	}
	if s.Title {
		size = theme.TitleSize
	} else if s.Small {
		size = theme.SmallSize
	}
	text.SetFont(font, size)
	text.SetTint([...]color.NRGBA{theme.Text, theme.Muted, theme.Accent, theme.Warning}[s.Tone%4])
	text.SetAlign(s.Align)
	text.SetMaxLines(s.MaxLines)
}

// measureText returns the size of a text's lines within a width.
func measureText(text *scene.Text, maxWidth float32) (w, h float32) {
	return text.Measure(max(maxWidth, 1))
}

// placeText centres a text's lines vertically in a rectangle.
func placeText(text *scene.Text, r scene.Rect) {
	text.SetWidth(max(r.W, 1))
	_, h := text.Size()
	text.SetPosition(r.X, floor(r.Y+(r.H-h)/2+0.5))
}

// A Label shows a text.
type Label struct {
	Base
	text  Text
	style Style
	plate *scene.Sprite
	node  *scene.Text
}

// NewLabel returns a label.
func NewLabel(text Text) *Label {
	l := &Label{text: text, plate: scene.NewSprite(nil), node: scene.NewText(nil, 0, "")}
	l.Draw(l.plate, l.node)
	return l
}

// Styled returns a label in a style.
func Styled(text Text, style Style) *Label {
	l := NewLabel(text)
	l.style = style
	return l
}

// SetText changes the text.
func (l *Label) SetText(text Text) {
	if l.text != text {
		l.text = text
		l.Changed()
	}
}

// SetStyle changes the style.
func (l *Label) SetStyle(style Style) {
	if l.style != style {
		l.style = style
		l.Changed()
	}
}

func (l *Label) padding() (x, y float32) {
	if l.style.Plate {
		return 1.5 * l.Theme().Gap, l.Theme().Gap / 2
	}
	return 0, 0
}

// Refresh implements [Widget].
func (l *Label) Refresh() {
	l.style.apply(l.node, l.Theme())
	l.node.SetText(l.Kit().Translate(l.text))
	l.Theme().ControlSkin.Dress(l.plate, l.Theme().Card)
	l.plate.SetVisible(l.style.Plate)
}

// Measure implements [Widget].
func (l *Label) Measure(maxWidth, _ float32) (w, h float32) {
	x, y := l.padding()
	w, h = measureText(l.node, maxWidth-2*x)
	return w + 2*x, h + 2*y
}

// Arrange implements [Widget].
func (l *Label) Arrange(w, h float32) {
	x, _ := l.padding()
	placeText(l.node, scene.Rect{X: x, W: w - 2*x, H: h})
	l.Theme().ControlSkin.Fit(l.plate, l.area())
}

// Describe implements [Widget].
func (l *Label) Describe() (label, value string) { return l.node.Text(), "" }
