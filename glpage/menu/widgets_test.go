package menu_test

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
	"github.com/glpages/glpages/textures"
)

func TestButtons(t *testing.T) {
	picture, _ := matlib.New().AddImage("a", image.NewGray(image.Rect(0, 0, 90, 30)))
	var presses [2]int
	devices(t, func() []menu.Widget {
		presses = [2]int{}
		return []menu.Widget{
			menu.NewButton("Text", func() { presses[0]++ }),
			menu.NewImageButton("Image", menu.ButtonImages{Rest: picture}, func() { presses[1]++ }),
		}
	}, keys(input.KeyEnter, input.KeyDown, input.KeySpace), keys(input.PadA, input.PadDown, input.PadA),
		func(r *rig) { r.click("Text", "Image") },
		func(r *rig) {
			want(r.t, presses, [2]int{1, 1})
			want(r.t, [3]menu.Cue(r.cues), [3]menu.Cue{menu.CueConfirm, menu.CueMove, menu.CueConfirm})
		})
}

func TestAnImageButtonSwapsItsImages(t *testing.T) {
	r := newRig(t)
	theme := r.kit.Theme()
	images := menu.ButtonImages{Rest: theme.CardSkin.Material, Hover: theme.FocusSkin.Material, Pressed: theme.PillSkin.Material}
	button := menu.NewImageButton("Image", images, func() { t.Error("a press that was dragged away fired") })
	r.page.SetCard(menu.NewButton("First", nil), button)
	shown := func() *matlib.Material { return button.Node().Child(0).(*scene.Sprite).Material() }
	r.Settle()
	want(t, shown(), images.Rest)
	r.MoveTo(r.Control("Image").Bounds.Center())
	want(t, shown(), images.Hover)
	r.Down(input.MouseLeft)
	want(t, shown(), images.Pressed)
	r.MoveTo(0, 0)
	r.Up(input.MouseLeft)

	r.MoveTo(r.Control("Image").Bounds.Center())
	r.Down(input.MouseLeft)
	r.SetFocused(false) // Alt-Tab makes a release up
	r.Up(input.MouseLeft)
	want(t, shown(), images.Hover)
}

func TestToggle(t *testing.T) {
	var heard bool
	devices(t, func() []menu.Widget {
		heard = false
		return []menu.Widget{menu.NewToggle("Music", false, func(on bool) { heard = on })}
	},
		keys(input.KeyEnter), keys(input.PadA), func(r *rig) { r.click("Music") },
		func(r *rig) { r.wantValue("Music", "On"); want(r.t, heard, true) })
}

func TestSlider(t *testing.T) {
	var heard float64
	devices(t, func() []menu.Widget {
		heard = 0
		return []menu.Widget{menu.NewSlider("Volume", menu.Range{Max: 0.3, Step: 0.1}, 0.1, func(v float64) { heard = v })}
	}, keys(input.KeyLeft, input.KeyLeft, input.KeyRight, input.KeyRight, input.KeyRight, input.KeyRight), keys(input.PadRight, input.PadRight),
		func(r *rig) {
			b := r.Control("Volume").Bounds
			r.Drag(b.X+b.W-200, b.Y+20, 5000, 0)
		},
		func(r *rig) { r.wantValue("Volume", "0.3"); want(r.t, heard, 0.3) })
}

func TestChoice(t *testing.T) {
	var heard int
	devices(t, func() []menu.Widget {
		heard = -1
		return []menu.Widget{menu.NewChoice("Level", []menu.Text{"Easy", "Fair", "Hard"}, 0, func(i int) { heard = i })}
	}, keys(input.KeyLeft), keys(input.PadRight, input.PadA), func(r *rig) { r.clickIn("Level", 24); r.clickIn("Level", 184); r.clickIn("Level", 184) },
		func(r *rig) { r.wantValue("Level", "Hard"); want(r.t, heard, 2) })
}

func TestTabs(t *testing.T) {
	devices(t, func() []menu.Widget {
		return []menu.Widget{menu.NewTabs(menu.Tab{Label: "One", Content: menu.NewButton("In one", nil)}, menu.Tab{Label: "Two", Content: menu.NewLabel("In two")})}
	}, keys(input.KeyRight, input.KeyEnter), keys(input.PadDown, input.PadRightBumper), func(r *rig) { r.click("Two") },
		func(r *rig) {
			r.wantFocus("Two")
			want(r.t, [2]bool{r.shows("In one"), r.shows("In two")}, [2]bool{false, true})
		})
}

func TestBinder(t *testing.T) {
	r := newRig(t)
	r.ok(r.m.Input().Bindings().Define("Jump", input.KeySpace))
	r.page.SetCard(menu.NewBinder("Jump"), menu.NewBinder(input.Back))
	r.Settle()
	for _, c := range []struct {
		bind func()
		want string
	}{
		{func() { r.Press(input.KeyEnter, input.KeyDown) }, "↓"},
		{func() { r.pad.Press(input.PadA, input.PadB) }, "↓  /  B"},
		{func() { r.click("Jump"); r.Press(input.MouseRight) }, "Right click  /  B"},
	} {
		c.bind()
		r.wantValue("Jump", c.want)
	}
	for _, cancel := range []func(){
		func() { r.Press(input.KeyEscape) }, func() { r.pad.Press(input.PadBack) }, func() { r.ClickAt(1, 1) },
		func() { r.Advance(5 * time.Second) }, func() { r.SetFocused(false); r.SetFocused(true) },
	} {
		r.Press(input.KeyEnter)
		r.wantValue("Jump", "Press a button…")
		cancel()
		r.wantValue("Jump", "Right click  /  B")
	}
	r.Press(input.KeyDown, input.KeyEnter, input.KeyUp)
	want(t, r.shows("↑ was taken from “Up”, which is now Esc"), true)

	again := r.restart().m.Input().Bindings()
	r.ok(again.Define("Jump"))
	want(t, fmt.Sprint(again.Buttons("Jump"), again.Buttons(input.Back)), "[MouseRight PadB] [Up PadB]")
}

func numbers(count int, built, pressed *int) *menu.List {
	return menu.NewList(count, func() *menu.Button { *built++; return menu.NewButton("", nil) }, func(row *menu.Button, i int) {
		row.SetLabel(menu.Literal(fmt.Sprint("row ", i)))
		row.OnPress = func() { *pressed = i }
	})
}

func TestList(t *testing.T) {
	var built, pressed int
	down := func(key, confirm input.Button) []input.Button { return append(slices.Repeat(keys(key), 30), confirm) }
	devices(t, func() []menu.Widget { built, pressed = 0, 0; return []menu.Widget{numbers(100_000, &built, &pressed)} },
		down(input.KeyDown, input.KeyEnter), down(input.PadDown, input.PadA),
		func(r *rig) {
			r.MoveTo(640, 360)
			r.Wheel(-26)
			r.click("row 30")
		},
		func(r *rig) { r.wantFocus("row 30"); want(r.t, [2]int{pressed, built}, [2]int{30, 11}) })
}

func TestAListScrollsFar(t *testing.T) {
	built, pressed := 0, -1
	list := numbers(100_000, &built, &pressed)
	r := newRig(t, list)
	r.Press(input.KeyEnd)
	r.wantFocus("row 99999")
	r.Press(input.KeyDown) // around
	r.wantFocus("row 0")

	b := list.Bounds()
	r.Drag(b.X+50, b.Y+300, b.X+50, b.Y+60)
	offset, limit := list.Offset()
	want(t, [2]float64{offset, float64(pressed)}, [2]float64{240, -1})
	r.Drag(b.X+b.W-3, b.Y+5, b.X+b.W-3, b.Y+b.H)
	offset, _ = list.Offset()
	want(t, offset, limit)
	want(t, r.Focused().Bounds.Empty(), false)

	list.SetCount(2)
	r.Settle()
	r.wantFocus("row 1")
	list.SetCount(0)
	r.Press(input.KeyEnter, input.KeyDown, input.KeyEnd)
	want(t, r.Focused().Label, "")
}

func TestAFlickCoasts(t *testing.T) {
	list := numbers(1000, new(int), new(int))
	r := newRig(t, list)
	r.MoveTo(640, 400)
	r.Down(input.MouseLeft)
	r.Advance(50 * time.Millisecond)
	r.MoveTo(640, 350)
	r.Up(input.MouseLeft)
	r.Settle()
	if offset, _ := list.Offset(); offset < 200 {
		t.Errorf("it stopped at %v", offset)
	}
}

func TestWhatOnlyShowsTakesNoInput(t *testing.T) {
	progress := menu.NewProgress("Done")
	devices(t, func() []menu.Widget {
		return []menu.Widget{menu.NewLabel("Words"), progress, menu.NewImage(nil), menu.NewButton("Only", nil)}
	},
		keys(input.KeyUp, input.KeyTab), keys(input.PadUp), func(r *rig) { r.click("Words", "Done") },
		func(r *rig) {
			progress.SetValue(0.25)
			r.wantFocus("Only")
			r.wantValue("Done", "25%")
		})
}

func TestAnImageLoadsInTheBackgroundAndIsFreed(t *testing.T) {
	r := newRig(t)
	lib := r.m.Library()
	serial := lib.Serial()
	star, broken, dropped := menu.LoadImage(textures.Art(), "icon-star.png"), menu.LoadImage(textures.Art(), "none.png"), menu.LoadImage(textures.Art(), "icon-info.png")
	column := menu.NewColumn(star, broken, dropped)
	r.page.SetCard(column)
	if material, _ := star.Material(); material != nil {
		t.Fatal("it was loaded at once")
	}
	column.Remove(dropped)
	r.Settle()
	material, _ := star.Material()
	_, err := broken.Material()
	want(t, material.Bounds().Dx() == 64 && err != nil && len(r.problems) == 1 && len(lib.Since(serial)) == 1, true)
	r.page.Close()
	r.Settle()
	want(t, len(lib.Since(serial)), 0)
}

// A counter is a widget of the game's own.
type counter struct {
	menu.Base
	count int
}

func (c *counter) Measure(_, _ float32) (w, h float32) { return 50, c.Theme().RowHeight }
func (c *counter) Describe() (label, value string)     { return "Count", fmt.Sprint(c.count) }

func (c *counter) HandleEvent(e input.Event) bool {
	if c.Activated(e) {
		c.count++
	}
	return c.Activated(e)
}

func TestAWidgetOfOnesOwn(t *testing.T) {
	devices(t, func() []menu.Widget {
		c := &counter{}
		c.SetFocusable(true)
		return []menu.Widget{c}
	}, keys(input.KeyEnter), keys(input.PadA), func(r *rig) { r.click("Count") },
		func(r *rig) { want(r.t, fmt.Sprint(r.spoken), "[Count 0 Count 1]") })
}
