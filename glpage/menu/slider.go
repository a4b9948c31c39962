package menu

import (
	"math"
	"strconv"

	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

const sliderWidth, knobSize = 224, 16

// meter is a track that is filled from the left.
type meter struct{ track, fill *scene.Sprite }

func newMeter() meter { return meter{scene.NewSprite(nil), scene.NewSprite(nil)} }

func (m meter) refresh(theme *Theme) {
	theme.PillSkin.Dress(m.track, theme.Border)
	theme.PillSkin.Dress(m.fill, theme.Accent)
}

func (m meter) arrange(theme *Theme, r scene.Rect, share float32) {
	theme.PillSkin.Fit(m.track, r)
	r.W *= share
	theme.PillSkin.Fit(m.fill, r)
}

// A Range is the values of a [Slider]. A Step of 0 is a twentieth of the way.
type Range struct{ Min, Max, Step float64 }

// A Slider picks a number, with Left and Right or by dragging.
type Slider struct {
	control
	// OnChange is called for the player's changes, and not for SetValue.
	OnChange func(value float64)
	// Format, if set, gives the text beside the track.
	Format func(value float64) string

	values  Range
	value   float64
	meter   meter
	knob    *scene.Sprite
	readout *scene.Text
	track   scene.Rect
	held    bool
}

// NewSlider returns a slider. A range that is empty or not finite is 0 to 1.
func NewSlider(label Text, values Range, value float64, onChange func(value float64)) *Slider {
	if span := values.Max - values.Min; !(span > 0) || math.IsInf(span, 0) {
		values = Range{Max: 1}
	}
	if span := values.Max - values.Min; !(values.Step > 0 && values.Step <= span) {
		values.Step = span / 20
	}
	s := &Slider{OnChange: onChange, values: values, value: values.Min, meter: newMeter(), knob: scene.NewSprite(nil), readout: scene.NewText(nil, 0, "")}
	s.init(label)
	s.Draw(s.meter.track, s.meter.fill, s.knob, s.readout)
	s.SetValue(value)
	return s
}

// Value returns the number.
func (s *Slider) Value() float64 { return s.value }

// SetValue sets the number, to the nearest step in range. NaN is ignored.
func (s *Slider) SetValue(value float64) {
	r := s.values
	if value < r.Max {
		value = r.Min + math.Round((value-r.Min)/r.Step)*r.Step
	}
	// Twelve digits keep 0.1 + 0.2 from being saved as 0.30000000000000004.
	value, _ = strconv.ParseFloat(strconv.FormatFloat(min(max(value, r.Min), r.Max), 'g', 12, 64), 64)
	if s.value != value && !math.IsNaN(value) {
		s.value = value
		s.Changed()
	}
}

// Refresh implements [Widget].
func (s *Slider) Refresh() {
	s.refresh(Style{})
	s.meter.refresh(s.Theme())
	s.Theme().PillSkin.Dress(s.knob, s.Theme().Text)
	Style{Small: true, Align: scene.AlignEnd, MaxLines: 1}.apply(s.readout, s.Theme())
	if s.Format != nil {
		s.readout.SetText(s.Format(s.value))
	} else {
		s.readout.SetText(strconv.FormatFloat(s.value, 'f', -1, 64))
	}
}

// Measure implements [Widget].
func (s *Slider) Measure(maxWidth, _ float32) (w, h float32) {
	return s.measureWith(sliderWidth, maxWidth)
}

// Arrange implements [Widget].
func (s *Slider) Arrange(_, _ float32) {
	part := s.arrangeWith(sliderWidth)
	readout := 3.5 * s.Theme().SmallSize
	placeText(s.readout, scene.Rect{X: part.X + part.W - readout, W: readout, H: part.H})
	part.X, part.W = part.X+knobSize/2, max(part.W-readout-knobSize, 1)
	s.track = middle(part, barWidth)
	share := float32((s.value - s.values.Min) / (s.values.Max - s.values.Min))
	s.meter.arrange(s.Theme(), s.track, share)
	s.Theme().PillSkin.Fit(s.knob, middle(scene.Rect{X: floor(part.X + part.W*share - knobSize/2), W: knobSize, H: part.H}, knobSize))
}

// HandleEvent implements [Widget].
func (s *Slider) HandleEvent(e input.Event) bool {
	before := s.value
	if e.Kind == input.Press && e.Button == input.MouseLeft {
		s.held = e.X >= s.track.X-knobSize
	}
	switch {
	case e.Pressed(input.Left):
		s.SetValue(s.value - s.values.Step)
	case e.Pressed(input.Right):
		s.SetValue(s.value + s.values.Step)
	case s.held && s.Pressed() && e.Device() == input.Mouse && e.Kind != input.Release && e.Kind != input.Wheel:
		s.SetValue(s.values.Min + float64((e.X-s.track.X)/s.track.W)*(s.values.Max-s.values.Min))
	default:
		return false
	}
	if s.value != before {
		s.Kit().Cue(CueMove)
		tell(s.OnChange, s.value)
	} else if e.Device() != input.Mouse && !e.Repeat {
		s.Kit().Cue(CueRefuse)
	}
	return true
}

// Describe implements [Widget].
func (s *Slider) Describe() (label, value string) { return s.caption.Text(), s.readout.Text() }

// A Progress is a bar that shows how far something has come.
type Progress struct {
	Base
	label Text
	value float32
	meter meter
}

// NewProgress returns an empty bar. Its label is for narration and tests.
func NewProgress(label Text) *Progress {
	p := &Progress{label: label, meter: newMeter()}
	p.Draw(p.meter.track, p.meter.fill)
	return p
}

// SetValue sets the share that is done, from 0 to 1.
func (p *Progress) SetValue(value float32) {
	if p.value = min(length(value), 1); p.screen != nil {
		p.Arrange(p.w, p.h)
	}
}

// Refresh implements [Widget].
func (p *Progress) Refresh() { p.meter.refresh(p.Theme()) }

// Measure implements [Widget].
func (p *Progress) Measure(_, _ float32) (w, h float32) { return sliderWidth, p.Theme().Gap }

// Arrange implements [Widget].
func (p *Progress) Arrange(_, _ float32) { p.meter.arrange(p.Theme(), p.area(), p.value) }

// Describe implements [Widget].
func (p *Progress) Describe() (label, value string) {
	return p.Kit().Translate(p.label), percent(float64(p.value))
}

func percent(share float64) string { return strconv.Itoa(int(math.Round(share*100))) + "%" }
