package menu

import (
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

const switchWidth, switchHeight = 44, 24

// A Toggle is on or off. Confirm or a click flips it.
type Toggle struct {
	control
	// OnChange is called for the player's changes, and not for SetOn.
	OnChange    func(on bool)
	on          bool
	track, knob *scene.Sprite
}

// NewToggle returns a toggle.
func NewToggle(label Text, on bool, onChange func(on bool)) *Toggle {
	t := &Toggle{OnChange: onChange, on: on, track: scene.NewSprite(nil), knob: scene.NewSprite(nil)}
	t.init(label)
	t.Draw(t.track, t.knob)
	return t
}

// On returns the state.
func (t *Toggle) On() bool { return t.on }

// SetOn sets the state.
func (t *Toggle) SetOn(on bool) {
	if t.on != on {
		t.on = on
		t.Changed()
	}
}

// Refresh implements [Widget].
func (t *Toggle) Refresh() {
	t.refresh(Style{})
	theme := t.Theme()
	track, knob := theme.Border, theme.Text
	if t.on {
		track, knob = theme.Accent, theme.Card
	}
	theme.PillSkin.Dress(t.track, track)
	theme.PillSkin.Dress(t.knob, knob)
}

// Measure implements [Widget].
func (t *Toggle) Measure(maxWidth, _ float32) (w, h float32) {
	return t.measureWith(switchWidth, maxWidth)
}

// Arrange implements [Widget].
func (t *Toggle) Arrange(_, _ float32) {
	track := middle(t.arrangeWith(switchWidth), switchHeight)
	knob := scene.Rect{X: track.X + 4, Y: track.Y + 4, W: switchHeight - 8, H: switchHeight - 8}
	if t.on {
		knob.X = track.X + track.W - 4 - knob.W
	}
	t.Theme().PillSkin.Fit(t.track, track)
	t.Theme().PillSkin.Fit(t.knob, knob)
}

// HandleEvent implements [Widget].
func (t *Toggle) HandleEvent(e input.Event) bool {
	return t.press(e, func() {
		t.SetOn(!t.on)
		tell(t.OnChange, t.on)
	})
}

// Describe implements [Widget].
func (t *Toggle) Describe() (label, value string) {
	return t.caption.Text(), t.Kit().Translate(map[bool]Text{false: "Off", true: "On"}[t.on])
}
