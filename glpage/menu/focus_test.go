package menu_test

import (
	"fmt"
	"image/color"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/scene"
)

func TestTheFocusMovesByDirectionAndTab(t *testing.T) {
	cells := buttons(9)
	cells[4].(*menu.Button).SetDisabled(true)
	r := newRig(t, menu.NewGrid(3, cells...), menu.NewButton("Below", nil))
	for _, c := range []struct {
		press []input.Button
		want  string
	}{
		{keys(input.KeyDown), "3"}, {keys(input.KeyRight), "5"}, {keys(input.KeyRight), "5"}, {keys(input.KeyLeftShift, input.KeyTab), "3"},
		{keys(input.KeyTab), "5"}, {keys(input.PadDown), "8"}, {keys(input.PadDown), "Below"}, {keys(input.PadDown), "1"}, {keys(input.PadUp), "Below"},
	} {
		r.Chord(c.press...)
		r.wantFocus(c.want)
	}
	r.Down(input.KeyUp) // a held key stops at the end
	r.Advance(3 * time.Second)
	r.wantFocus("0")
}

func TestTheFocusIsRestoredOnReturnAndLeavesWhatIsGone(t *testing.T) {
	cells := buttons(4)
	r := newRig(t, cells...)
	r.Press(input.KeyDown)
	r.push(&menu.MessageBox[int]{})
	r.Press(input.KeyEnter)
	r.wantFocus("1")
	cells[1].(*menu.Button).SetDisabled(true)
	r.Settle()
	r.wantFocus("2")
}

func TestNoClickThrough(t *testing.T) {
	button := menu.NewButton("Under", func() { t.Error("the button took a click") })
	r := newRig(t, button, menu.NewLabel("More"))
	x, y := button.Bounds().Center()
	for _, shield := range []func(on bool){button.SetDisabled, button.SetHidden} {
		shield(true)
		r.ClickAt(x, y)
		shield(false)
		r.Settle()
	}
	box := &menu.MessageBox[int]{}
	box.CardLayout.Y = menu.End
	r.push(box)
	r.ClickAt(x, y)
	r.m.Clear()
	r.ClickAt(x, y)
	want(t, r.cues[0], menu.CueRefuse)
}

func TestARestingPointerSelectsNothing(t *testing.T) {
	r := newRig(t, buttons(5)...)
	x, y := r.Control("3").Bounds.Center()
	r.MoveTo(x, y)
	r.wantFocus("3")
	r.Press(input.KeyUp)
	r.push(&menu.MessageBox[int]{})
	r.Press(input.KeyEscape)
	r.Advance(time.Second)
	r.wantFocus("2")
	r.MoveTo(x+1, y)
	r.wantFocus("3")
}

func TestWhatDoesNotFitScrollsIntoView(t *testing.T) {
	r := newRig(t, append([]menu.Widget{menu.NewLabel("Heading")}, buttons(100)...)...)
	for _, view := range []scene.Viewport{{Width: 640, Height: 360}, {Width: 1200, Height: 900, Scale: 1.5}, {Width: 3840, Height: 2160, Scale: 2}} {
		r.Resize(view.Width, view.Height, view.Scale)
		_, height := view.Size()
		for i := range 100 {
			if b := r.Focused().Bounds; b.H != 40 || b.Y < 0 || b.Y+b.H > height {
				t.Fatalf("in %v, button %d is at %v", view, i, b)
			}
			r.Press(input.PadDown)
		}
		r.wantFocus("0")
		want(t, r.Control("Heading").Bounds.Empty(), false)
	}
	r.click("99")
	r.wantFocus("99")
}

func TestALongTextScrollsByKeys(t *testing.T) {
	text := menu.NewScroll(menu.NewLabel(menu.Literal(strings.Repeat("word ", 900))))
	r := newRig(t, text, menu.NewButton("Close", nil))
	r.wantFocus("Close")
	r.Press(input.PadUp, input.PadDown, input.PadDown)
	offset, _ := text.Offset()
	want(t, offset, 96)
	r.Down(input.PadDown)
	r.Advance(20 * time.Second)
	r.wantFocus("Close")
}

func TestLayoutFollowsTheWindow(t *testing.T) {
	r := newRig(t)
	box := func(name menu.Text, layout menu.Layout) menu.Widget {
		return menu.With(menu.NewButton(name, nil), layout)
	}
	row := menu.NewRow(box("fixed", menu.Layout{Width: 100}), box("grows", menu.Layout{Grow: 1}))
	r.page.SetMargin(scene.Insets{})
	r.page.SetPrompts()
	r.page.SetContent(
		menu.With(row, menu.Layout{X: menu.Fill, Y: menu.Start, Margin: scene.Uniform(10)}),
		box("middle", menu.Layout{Width: 200, Height: 100}),
		box("corner", menu.Layout{Width: 80, X: menu.End, Y: menu.End, Margin: scene.Insets{Right: 5}}))
	r.push(&menu.Splash{Duration: time.Hour}) // covers it
	r.Resize(1500, 900, 1.5)
	r.Press(input.KeyEnter)
	r.Advance(100 * time.Millisecond)
	for label, bounds := range map[string]scene.Rect{
		"fixed": {X: 10, Y: 10, W: 100, H: 40}, "grows": {X: 118, Y: 10, W: 872, H: 40},
		"middle": {X: 400, Y: 246, W: 200, H: 100}, "corner": {X: 915, Y: 552, W: 80, H: 40},
	} {
		want(t, r.Control(label).Bounds, bounds)
	}
}

func TestOddSizes(t *testing.T) {
	nan := float32(math.NaN())
	odd := menu.Layout{Width: nan, Height: -1, Grow: float32(math.Inf(1)), Margin: scene.Uniform(nan)}
	r := newRig(t, menu.With(menu.NewRow(buttons(3)...), odd), menu.NewGrid(-1), menu.NewTabs(), menu.NewScroll(nil), nil,
		menu.NewChoice("Empty", nil, 5, nil), menu.NewSlider("Odd", menu.Range{Min: math.NaN()}, math.Inf(1), nil), numbers(-3, new(int), new(int)),
		menu.NewTextField("Field", ""), menu.NewLabel(menu.Literal(strings.Repeat("x", 1<<20))))
	for _, side := range []int{1, 0, 7680, 30, 720} {
		r.Resize(side, side, 1)
		r.Press(input.KeyDown, input.KeyRight, input.KeyEnter, input.KeyTab, input.KeyPageDown)
		r.ClickAt(0, 0)
		r.Settle()
		if all := fmt.Sprint(r.m.Controls()); strings.Contains(all, "NaN") || strings.Contains(all, "Inf") {
			t.Fatalf("at %d: %.300s", side, all)
		}
	}
}

func TestPromptsFollowTheDevice(t *testing.T) {
	r := newRig(t)
	r.push(&menu.MessageBox[int]{})
	want(t, r.shows("Enter Select, Esc Back"), true) // the pad is plugged in, and idle
	r.pad.Press(input.PadUp)
	want(t, r.shows("A Select, B Back"), true)
	r.pad.Unplug()
	want(t, r.shows("Enter Select, Esc Back"), true)
}

func TestOneThemeRestylesAll(t *testing.T) {
	button := menu.NewButton("Play", nil)
	r := newRig(t, button)
	theme := r.kit.Theme()
	theme.RowHeight, theme.Text = 64, color.NRGBA{R: 9, A: 255}
	r.kit.SetTheme(theme)
	want(t, r.Control("Play").Bounds.H, 64)
	want(t, button.Node().Child(1).Tint(), theme.Text)
}
