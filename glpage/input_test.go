package glpage_test

import (
	"strings"
	"testing"
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
)

func TestMashedKeysAllArriveInOrder(t *testing.T) {
	r := newRig(t)
	r.show(typeA)
	r.a.handle = func(e input.Event) bool { return e.Pressed(input.Back) && r.b.Show() == nil }
	var events []input.Event
	for range 7 {
		events = append(events, input.Event{Kind: input.Press, Button: input.KeyEscape}, input.Event{Kind: input.Release, Button: input.KeyEscape})
	}
	r.Send(events...)
	r.WantStack("A > B") // one press, one change
	want(t, r.b.Entries(), 4)
	want(t, len(r.Unused), 0)
}

func TestAPageThatNavigatesHasUsedTheEvent(t *testing.T) {
	r := newRig(t)
	r.show(typeA, typeB, typeC)
	r.c.handle = func(input.Event) bool { r.c.Close(); return false }
	r.Press(input.KeyEscape)
	r.WantStack("A > B")
}

func TestHeldButtonsDoNotCrossPages(t *testing.T) {
	r := newRig(t)
	r.ok(r.m.Input().Bindings().Define("fire", input.KeyX))
	r.show(typeA)
	r.Down(input.KeyX)
	r.Down(input.KeyDown)
	want(t, r.a.Held("fire"), true)
	r.ok(r.b.Show())
	r.Send(input.Event{Kind: input.Press, Button: input.KeyX, Repeat: true}, input.Event{Kind: input.Text, Rune: 'x'})
	r.Advance(time.Second)
	r.Up(input.KeyDown)
	want(t, r.a.heard(), "+X +Down !X !Down")
	want(t, r.b.heard(), "")

	r.b.handle = func(e input.Event) bool { r.b.Close(); return true }
	r.Down(input.KeySpace) // resumes, and types a character
	want(t, r.a.Held("fire") || r.a.Held(input.Confirm), false)
	r.Up(input.KeySpace)
	r.Up(input.KeyX)
	want(t, r.a.heard(), "")
}

func TestAnUnfocusedWindow(t *testing.T) {
	r := newRig(t)
	r.ok(r.a.Show())
	pad := r.Plug()
	r.Down(input.KeyEnter)
	r.SetFocused(false)
	r.Up(input.KeyEnter) // which the window system makes up
	pad.Down(input.PadA)
	pad.Tilt(input.LeftX, 0.4)
	want(t, r.a.Axis(input.LeftX), 0)
	r.Settle()
	r.SetFocused(true)
	pad.Up(input.PadA)
	want(t, r.a.heard(), "plug +Enter !Enter")
	r.wantHooks("A.Enter A.Focus A.Blur A.Shown A.Focus")
}

func TestNobodyClicksWhatTheyCannotSee(t *testing.T) {
	r := newRig(t)
	r.ok(r.a.Show())
	r.tick(149 * ms)
	r.Press(input.MouseLeft, input.KeyEnter)
	r.tick(ms)
	r.Press(input.MouseLeft)
	want(t, r.a.heard(), "+Enter -Enter +MouseLeft -MouseLeft")
}

func TestRepeatIsTheSameAtAnyFrameRate(t *testing.T) {
	for _, rate := range []time.Duration{10, 30, 240} {
		r := newRig(t)
		r.show(typeA)
		pad := r.Plug()
		pad.Down(input.PadA)
		for _, tilt := range []float32{0.45, 0.55, 0.48, 0.52, 0.35, 0.6} {
			pad.Tilt(input.LeftY, tilt)
		}
		r.Send(input.Event{Kind: input.Press, Button: input.KeyEscape, Repeat: true})
		for range rate {
			r.ok(r.m.Frame(time.Second/rate, nil, nil))
		}
		heard := r.a.heard()
		want(t, [3]int{strings.Count(heard, "+"), strings.Count(heard, "*LeftStickDown"), strings.Count(heard, "*")}, [3]int{2, 8, 8})
	}
}

func TestAKeyReleasedDuringAStallDoesNotRepeat(t *testing.T) {
	r := newRig(t)
	r.show(typeA)
	r.Down(input.KeyDown)
	r.ok(r.m.Frame(2*time.Second, []input.Event{{Kind: input.Release, Button: input.KeyDown}}, nil))
	want(t, r.a.heard(), "+Down -Down")
}

func TestAPageOfOnePlayer(t *testing.T) {
	r := newRig(t)
	one, two := r.Plug(), r.Plug()
	r.a.SetPlayer(2)
	r.show(typeA, typeB)
	want(t, r.b.Player(), 2)
	one.Press(input.PadB)
	r.Press(input.KeyEscape)
	one.Tilt(input.RightX, -0.4)
	two.Tilt(input.RightX, 0.3)
	want(t, r.b.Axis(input.RightX) > 0, true)
	two.Down(input.PadX)
	one.Unplug()
	two.Unplug()
	want(t, r.b.heard(), "tilt +PadX !PadX unplug")
	want(t, r.a.heard(), "unplug")
	r.Press(input.KeyEscape) // stands in for the lost pad
	r.WantStack("A")
}

func TestTheHostGetsWholePairsOfWhatIsUnused(t *testing.T) {
	r := newRig(t, nil, func(o *glpage.Options) { o.Modal = true })
	r.show(typeA)
	press := func(kind input.Kind, b input.Button) bool { return r.m.HandleEvent(input.Event{Kind: kind, Button: b}) }
	want(t, press(input.Press, input.KeyW), false)
	r.show(typeB)
	want(t, press(input.Press, input.KeyQ), true)
	want(t, press(input.Release, input.KeyW), false)
	r.b.Close()
	want(t, press(input.Release, input.KeyQ), true)
}

func TestGesturesAreForPagesThatAsk(t *testing.T) {
	r := newRig(t, nil, func(o *glpage.Options) { o.Gestures = true })
	r.show(typeA)
	r.ClickAt(5, 5)
	want(t, r.a.heard(), "+MouseLeft -MouseLeft")
	r.show(typeB)
	r.ClickAt(5, 5)
	r.Drag(0, 0, 100, 0)
	want(t, r.b.heard(), "+MouseLeft -MouseLeft tap +MouseLeft drag drag drag drag -MouseLeft")
	r.Down(input.MouseLeft)
	r.Advance(20 * ms)
	r.MoveTo(100, 80)
	r.Up(input.MouseLeft)
	flick := r.b.events[len(r.b.events)-1]
	want(t, [3]float32{float32(flick.Kind), flick.DX, flick.DY}, [3]float32{float32(input.Flick), 0, 4000})
}

func TestTheCursorIsGivenBack(t *testing.T) {
	r := newRig(t)
	usual, captured := glpage.Cursor{Image: r.m.Library().Solid()}, glpage.Cursor{Captured: true}
	r.m.SetCursor(usual)
	r.a.SetCursor(captured)
	for _, step := range []struct {
		do   func()
		want glpage.Cursor
	}{
		{func() { r.show(typeA) }, captured}, {func() { r.show(typeB) }, usual},
		{r.b.Close, captured}, {func() { r.SetFocused(false) }, usual},
	} {
		step.do()
		want(t, r.Host.Cursor, step.want)
	}
}

func TestOverlays(t *testing.T) {
	r := newRig(t)
	r.show(typeA)
	overlay := r.m.NewOverlay(nil)
	toast := &D{probe{handle: func(e input.Event) bool { return e.Button == input.KeyT }}}
	r.ok(overlay.PushInstance(toast))
	r.Resize(400, 300, 1)
	r.Press(input.KeyT, input.KeyEscape)
	want(t, r.a.heard(), "+Escape -Escape")
	want(t, toast.size, [2]float32{400, 300})

	overlay.Clear()
	r.Down(input.KeyW)
	r.ok(overlay.PushInstance(&D{probe{log: &r.log, configure: func(o *glpage.Options) { o.Modal = true }}}))
	r.Press(input.KeyEnter, input.KeyEscape)
	want(t, r.a.heard(), "+W !W")
	r.wantHooks("A.Blur D.Enter D.Focus D.Blur D.Leave A.Focus D.Hidden D.Dispose")
	wantError(t, overlay.Update(0), nil, "overlay")
}

func TestPanels(t *testing.T) {
	r, owner := newRig(t), &D{}
	r.show(typeA)
	r.ok(r.m.PushInstance(owner))
	panel, inner := owner.NewPanel(owner.Dummy()), &question{probe: probe{log: &r.log}}
	r.ok(panel.PushInstance(inner))
	r.ok(panel.PushInstance(&C{}))
	r.Press(input.KeyEscape)
	want(t, [2]int{len(panel.Stack()), len(owner.events)}, [2]int{1, 0})
	r.show(typeB)
	want(t, inner.HasFocus(), false)
	r.Press(input.KeyEscape, input.KeyEscape) // B, then the owner: the panel keeps its last page
	r.WantStack("A")
	r.Settle()
	want(t, r.log[len(r.log)-1], "question.Dispose")
}
