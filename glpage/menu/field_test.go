package menu_test

import (
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
)

func TestANameCanBeEnteredWithEachDevice(t *testing.T) {
	for name, enter := range map[string]func(*rig){
		"keyboard": func(r *rig) { r.Type("B a"); r.Press(input.KeyEnter) },
		"mouse": func(r *rig) {
			r.clickIn("Name", 24)
			r.Settle()
			r.click("Aa", "B", "Aa", "c", "Erase", "Space", "a", "Done")
		},
		"pad": func(r *rig) {
			const up, down, left, right, a = input.PadUp, input.PadDown, input.PadLeft, input.PadRight, input.PadA
			r.pad.Press(a, up, a, down, right, a, a, input.PadX, up, a, right, right, a, left, left, down, a, input.PadStart)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r, prompt, got := newRig(t), &menu.TextPrompt{Label: "Name"}, ""
			r.ok(glpage.Ask(r.m, prompt, func(text string, _ bool) { got = text }))
			r.Settle()
			enter(r)
			r.WantStack("sheet")
			want(t, got, "B a")
		})
	}
}

func TestEditing(t *testing.T) {
	const shift, control = input.KeyLeftShift, input.KeyLeftControl
	field := menu.NewTextField("Name", "one two e\u0301👩‍👩‍👧🇩🇪")
	r := newRig(t, field, menu.NewButton("Other", nil))
	for _, c := range []struct {
		edit func()
		want string
	}{
		{func() { r.Press(input.KeyBackspace, input.KeyLeft, input.KeyBackspace, input.KeyDelete) }, "one two "},
		{func() { r.Chord(control, input.KeyBackspace) }, "one "},
		{func() { r.Chord(shift, input.KeyHome); r.Chord(control, input.KeyX); r.Type("é") }, "é"},
		{func() { r.Press(input.KeyHome); r.Chord(control, input.KeyV); r.Chord(control, input.KeyV) }, "one one é"},
		{func() { r.Chord(control, shift, input.KeyLeft); r.Type("{{.X}}") }, "one {{.X}}é"},
		{func() {
			r.Host.SetClipboard("a\r\nb\tc\x00\xff")
			r.Chord(control, input.KeyA)
			r.Chord(control, input.KeyV)
		}, "a b c\ufffd"},
		{func() {
			b := field.Bounds()
			r.MoveTo(r.Control("Other").Bounds.Center()) // passing by takes no focus
			r.Drag(b.X+26, b.Y+20, b.X+300, b.Y+20)
			r.Press(input.KeyDelete)
		}, "a"},
		{func() {
			field.SetMaxLength(4)
			r.Host.SetClipboard("e\u0301e\u0301" + strings.Repeat("x", 1<<24))
			r.Chord(control, input.KeyV)
		}, "ae\u0301"},
	} {
		c.edit()
		want(t, field.Text(), c.want)
	}
	want(t, r.cues[len(r.cues)-1], menu.CueRefuse)
}

func TestTheCaretLetsTheLoopSleep(t *testing.T) {
	r := newRig(t, menu.NewTextField("Name", ""))
	r.Type("a")
	r.Advance(4900 * time.Millisecond)
	_, blinking := r.m.NextDue()
	r.Advance(100 * time.Millisecond)
	_, still := r.m.NextDue()
	want(t, [2]bool{blinking, still}, [2]bool{true, false})
}

func FuzzEditing(f *testing.F) {
	f.Add("e\u0301 👩‍👩‍👧 אב\r\n", []byte{0, 1, 18, 35, 4, 53, 6, 39, 40, 41, 9, 10, 3})
	f.Add("", []byte{4, 5, 0, 1, 39, 11})
	f.Fuzz(func(t *testing.T, text string, edits []byte) {
		field := menu.NewTextField("Name", text)
		r := openRig(t, menu.Config{})
		r.page.SetCard(field)
		r.Host.SetClipboard(text)
		keys := keys(input.KeyLeft, input.KeyRight, input.KeyHome, input.KeyEnd, input.KeyBackspace, input.KeyDelete, input.KeyA, input.KeyV, input.KeyX, input.KeyC)
		limit := max(utf8.RuneCountInString(text), menu.DefaultMaxLength)
		for _, edit := range edits {
			if i := int(edit % 16); i < len(keys) {
				r.Send(input.Event{Kind: input.Press, Button: keys[i], Mods: input.Mods(edit >> 4)})
			} else {
				r.Send(input.Event{Kind: input.Text, Rune: []rune("\u0301\u200d🇩\n \x00")[i-len(keys)]})
			}
			if got := field.Text(); !utf8.ValidString(got) || strings.ContainsFunc(got, unicode.IsControl) || utf8.RuneCountInString(got) > limit {
				t.Fatalf("the field holds %q", got)
			}
		}
	})
}
