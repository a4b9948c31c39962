package menu

import (
	"slices"
	"strings"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

const (
	keyColumns = 12
	latinKeys  = "abcdefghijklmnopqrstuvwxyz0123456789"
	symbolKeys = `.,-_'!?@#&+*/:;()[]<>="%äöüßéèñçåøãí`
)

// keyboard is the on-screen keyboard. It returns the text.
type keyboard struct {
	Page
	glpage.Result[string]
	label Text
	text  string
	limit int

	field   *TextField
	keys    []*Button
	layouts [][]rune
	layout  int
	upper   bool
}

func (k *keyboard) Configure(o *glpage.Options) {
	popup(o)
	o.Name = "Keyboard"
}

func (k *keyboard) OnEnter() {
	// A language translates the Latin keys into its own, if it has any.
	for _, keys := range slices.Compact([]string{k.Kit().Translate(latinKeys), latinKeys, symbolKeys}) {
		k.layouts = append(k.layouts, []rune(keys))
	}
	k.field = NewTextField(k.label, k.text)
	k.field.onKeyboard, k.field.focusable, k.field.OnSubmit = true, false, k.Return
	k.field.SetMaxLength(k.limit)
	grid := NewGrid(keyColumns)
	grid.SetGap(4)
	for i := range len(latinKeys) {
		k.keys = append(k.keys, k.key("", func() { k.insert(k.character(i)) }))
		grid.Add(k.keys[i])
	}
	commands := NewGrid(6,
		k.key(Literal("Aa"), func() { k.upper = !k.upper; k.relabel() }),
		k.key(Literal("#?!"), func() { k.layout = (k.layout + 1) % len(k.layouts); k.relabel() }),
		k.key("Space", func() { k.insert(" ") }),
		k.key("Erase", k.erase),
		k.key("Cancel", k.Close),
		k.key("Done", func() { k.Return(k.field.Text()) }))
	commands.SetGap(4)
	k.relabel()
	k.CardLayout.Width = 608
	k.SetCard(With(k.field, Layout{Margin: scene.Insets{Top: 8}}), grid, commands)
	k.SetPrompts(Prompt{Action: input.Confirm, Label: "Select"}, Prompt{Button: input.PadX, Label: "Erase"},
		Prompt{Button: input.PadStart, Label: "Done"}, Prompt{Action: input.Back, Label: "Cancel"})
}

func (k *keyboard) key(label Text, press func()) *Button {
	key := NewButton(label, press)
	key.compact = true
	return key
}

func (k *keyboard) character(i int) string {
	layout := k.layouts[k.layout]
	switch {
	case i >= len(layout):
		return ""
	case k.upper:
		return strings.ToUpper(string(layout[i]))
	}
	return string(layout[i])
}

func (k *keyboard) relabel() {
	for i, key := range k.keys {
		key.SetLabel(Literal(k.character(i)))
		key.SetDisabled(k.character(i) == "")
	}
}

func (k *keyboard) insert(text string) {
	k.field.edit(func() bool { return k.field.editor.insert(text) })
}

func (k *keyboard) erase() {
	k.field.edit(func() bool { k.field.editor.erase(-1, false); return true })
}

// HandleEvent lets a real keyboard type here too.
func (k *keyboard) HandleEvent(e input.Event) bool {
	switch {
	case e.Kind == input.Text && e.Button != input.KeySpace:
		k.insert(string(e.Rune))
	case e.Kind != input.Press || len(e.Actions) > 0 && e.Actions[0].IsMenu():
		return false
	case e.Button == input.PadX || e.Button == input.KeyBackspace:
		k.erase()
	case e.Button == input.PadStart:
		k.Return(k.field.Text())
	default:
		return false
	}
	return true
}
