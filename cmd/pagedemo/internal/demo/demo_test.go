package demo_test

import (
	"flag"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/glpages/glpages/cmd/pagedemo/internal/demo"
	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/pagetest"
	"github.com/glpages/glpages/scene"
)

var events = flag.Int("events", 30_000, "how many events the monkey sends")

const menu = "Backdrop > MainMenu"

func open(t testing.TB, start string) *pagetest.Driver {
	t.Helper()
	root, pages := scene.NewDummy(), scene.NewDummy()
	d := pagetest.New(t, glpage.NewPageManager(pages, nil))
	config := demo.Config{Start: start, Sketchy: true, Seed: 1, Stats: func() demo.Stats { return demo.Stats{} }}
	if err := demo.Install(d.Manager(), root, config); err != nil || root.AddBehind(pages, root.Child(0)) != nil {
		t.Fatal(err)
	}
	d.Send()
	return d
}

func TestItOpensOnEveryPage(t *testing.T) {
	for name := range strings.FieldsSeq("MainMenu Options Credits Help Profile Logo Intro Gameplay Pause Results MessageBox") {
		open(t, name).WantStack("Backdrop > " + name)
	}
	d := open(t, "Loading")
	d.Settle()
	d.WantStack("Gameplay")
}

func TestOnlyTheEndsTurnTheTour(t *testing.T) {
	const space, escape = input.KeySpace, input.KeyEscape
	d := open(t, "")
	d.Press(space, space, escape, space)
	d.WantStack(menu + " > Options")
	d.Press(escape)
	d.Settle()
	d.Click("Profile")
	d.Press(space, space)
	d.WantStack(menu + " > Profile > Options > Credits")
	d.Press(space, escape, space) // all five were up
	d.WantStack(menu + " > Profile > Options")
	d.Press(escape, escape, escape, space)
	d.WantStack(menu)

	d.Press(input.KeyDown, input.KeyDown, input.KeyEnter, input.KeyEnter)
	if d.Type("a b"); d.Focused().Value != "a b" {
		t.Errorf("the field holds %q", d.Focused().Value)
	}
}

func TestTheFlow(t *testing.T) {
	d := open(t, "Logo")
	pad := d.Plug()
	d.Advance(3 * time.Second)
	d.WantStack("Backdrop > Intro")
	d.Advance(2500 * time.Millisecond)
	d.WantStack("Backdrop > Intro")
	d.Press(input.KeySpace, input.KeySpace) // skips, and then activates nothing
	pad.Press(input.PadB)
	d.WantStack(menu + " > MessageBox")
	pad.Press(input.PadA, input.PadA)
	for _, interrupt := range []func(){func() { d.Press(input.KeyEscape) }, func() { d.SetFocused(false); d.SetFocused(true) }, func() { d.Click("Pause") }, pad.Unplug} {
		d.Settle()
		d.WantStack("Gameplay")
		interrupt()
		d.Advance(time.Minute)
		d.WantStack("Gameplay > Pause")
		if _, due := d.Manager().NextDue(); due {
			t.Error("the paused game keeps the loop awake")
		}
		d.Press(input.KeyEnter)
	}
	d.Advance(time.Minute)
	d.WantStack("Gameplay > Results")
	for _, label := range []string{"Play again", "Pause", "Quit", "Quit", "Exit", "Exit"} {
		d.Click(label)
		d.Settle()
	}
	if !d.Manager().Done() {
		t.Errorf("it ends on %q", d.Stack())
	}
}

func TestAMonkey(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var buttons []input.Button
	for name := range strings.FieldsSeq("Enter Enter Space Escape Up Down Down Left Right Tab PageDown Backspace F3 F11 LeftShift V MouseLeft MouseLeft MouseRight PadA PadB PadX PadDown PadStart") {
		button, _ := input.ParseButton(name)
		buttons = append(buttons, button)
	}
	seen := map[string]bool{}
	for sent := 0; sent < *events; {
		d := open(t, []string{"", "Logo"}[random.IntN(2)])
		m := d.Manager()
		m.Observe(func(page glpage.Page, _ glpage.Milestone) { seen[glpage.Name(page)] = true })
		for end := min(sent+5000, *events); sent < end && !m.Done(); sent++ {
			w, h := m.Viewport().Size()
			switch button, dice := buttons[random.IntN(len(buttons))], random.IntN(100); {
			case dice < 55:
				d.Press(button)
			case dice < 60:
				d.Down(button)
			case dice < 72:
				d.MoveTo(random.Float32()*w, random.Float32()*h)
			case dice < 76:
				d.Wheel(random.Float32()*6 - 3)
			case dice < 80:
				d.Send(input.Event{Kind: input.Text, Rune: random.Int32N(0x700)})
			case dice < 81:
				d.Resize(random.IntN(2000), random.IntN(1200), float32(random.IntN(5))/2)
			case dice < 83:
				d.Send(input.Event{Kind: []input.Kind{input.WindowBlur, input.Unplug, input.Plug}[random.IntN(3)]})
				d.SetFocused(true)
			case dice < 84:
				d.Up(input.KeyTab) // which, held, goes round for ever
				d.Settle()
				if _, playing := m.Top().(*demo.Gameplay); playing {
					d.Advance(20 * time.Second)
				}
			default:
				d.Advance(time.Duration(random.IntN(200)) * time.Millisecond)
			}
		}
		// Whatever was rebound, one of these still leads somewhere.
		d.Up(input.KeyTab)
		d.Advance(6 * time.Second)
		d.Settle()
		stack, bindings := d.Stack(), m.Input().Bindings()
		for _, action := range []input.Action{input.Back, input.Confirm, "Pause"} {
			if d.Stack() == stack {
				d.Press(bindings.Primary(action, input.Pad))
			}
		}
		if d.Stack() == stack && stack != "" {
			t.Fatalf("after %d events, it is stuck on %s", sent, stack)
		}
		m.Close()
	}
	if len(seen) < 14 {
		t.Errorf("the monkey saw only %v", seen)
	}
}

func TestRoundsLeaveNothingBehind(t *testing.T) {
	d := open(t, "MainMenu")
	var marks [2][3]int
	for i := range marks {
		for range 100 {
			d.Press(input.KeyEnter)
			d.Settle()
			d.Press(input.KeyEscape, input.KeyUp, input.KeyEnter, input.KeyRight, input.KeyEnter)
			d.Settle()
			d.WantStack(menu)
		}
		var memory runtime.MemStats
		d.Unused = nil
		runtime.GC()
		runtime.ReadMemStats(&memory)
		marks[i] = [3]int{int(memory.HeapObjects), len(d.Manager().Library().Since(0)), d.Manager().Parent().Len()}
	}
	if marks[1][0] > marks[0][0]+90 || marks[1][1] != marks[0][1] || marks[1][2] != 2 {
		t.Errorf("objects, materials and nodes went from %v to %v", marks[0], marks[1])
	}
}
