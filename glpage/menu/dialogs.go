package menu

import (
	"cmp"
	"strings"
	"time"

	"github.com/glpages/glpages/glpage"
)

// popup configures a dialog.
func popup(o *glpage.Options) {
	o.Anywhere, o.Dim = true, 0.55
	o.ShowTime, o.HideTime = 160*time.Millisecond, 160*time.Millisecond
	o.Transition = glpage.Eased(glpage.EaseOut, glpage.Zoom(0.94))
}

// An Answer is one button of a [MessageBox].
type Answer[T any] struct {
	Label Text
	Value T
}

// A MessageBox asks a question; show it with glpage.Ask. The first answer has
// the focus, so put the harmless one there. Without answers it has an OK button
// that returns the zero T.
type MessageBox[T any] struct {
	Page
	glpage.Result[T]
	Message Text
	Answers []Answer[T]
	label   *Label
}

// Parts implements glpage.Page.
func (b *MessageBox[T]) Parts() []glpage.Hooks {
	return b.with(&part{
		configure: func(o *glpage.Options) {
			popup(o)
			o.Name, _, _ = strings.Cut(o.Name, "[")
		},
		enter: func() {
			answers := b.Answers
			if len(answers) == 0 {
				answers = []Answer[T]{{Label: "OK"}}
			}
			var buttons []Widget
			for _, answer := range answers {
				buttons = append(buttons, NewButton(answer.Label, func() { b.Return(answer.Value) }))
			}
			b.label = NewLabel(b.Message)
			b.label.SetHidden(b.Message == "")
			b.CardLayout.Width = cmp.Or(b.CardLayout.Width, 480)
			b.SetCard(b.label).AddFooter(buttons...)
		},
	})
}

// SetMessage changes the message while the box is shown.
func (b *MessageBox[T]) SetMessage(message Text) {
	if b.Message = message; b.label != nil {
		b.label.SetText(message)
		b.label.SetHidden(message == "")
	}
}

// Confirm asks a question over the page, and calls yes if the player picks that
// button rather than Cancel, which has the focus.
func (p *Page) Confirm(question, message, button Text, yes func()) {
	box := &MessageBox[bool]{Message: message, Answers: []Answer[bool]{{"Cancel", false}, {button, true}}}
	box.Title, box.Accent = question, p.Accent
	p.Manager().Fail(glpage.Ask(p.Kit().manager, box, func(confirmed, _ bool) {
		if confirmed {
			call(yes)
		}
	}))
}

// A TextPrompt asks for a line of text; show it with glpage.Ask.
type TextPrompt struct {
	Page
	glpage.Result[string]
	Label     Text   // shown in the empty field
	Value     string // at first, selected
	MaxLength int    // in runes; 0 is DefaultMaxLength
	// Check, if set, may refuse a text by returning what is wrong with it.
	Check func(text string) Text
}

// Parts implements glpage.Page.
func (p *TextPrompt) Parts() []glpage.Hooks { return p.with(&part{configure: popup, enter: p.build}) }

func (p *TextPrompt) build() {
	field, objection := NewTextField(cmp.Or(p.Label, "Type here"), p.Value), Styled("", Style{Small: true, Tone: Warning})
	field.SetMaxLength(cmp.Or(p.MaxLength, DefaultMaxLength))
	field.SelectAll()
	objection.SetHidden(true)
	field.OnChange = func(string) { objection.SetHidden(true) }
	field.OnSubmit = func(text string) {
		if p.Check == nil || p.Check(text) == "" {
			p.Return(text)
			return
		}
		objection.SetText(p.Check(text))
		objection.SetHidden(false)
		p.Kit().Cue(CueRefuse)
	}
	p.CardLayout.Width = cmp.Or(p.CardLayout.Width, 480)
	p.SetCard(field, objection).AddFooter(NewButton("Cancel", p.Close), NewButton("OK", func() { field.OnSubmit(field.Text()) }))
}
