package menu

import (
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

const (
	// DefaultMaxLength is how many runes a text field takes at first.
	DefaultMaxLength = 256
	maxLength        = 32768

	blinkPeriod  = 500 * time.Millisecond
	blinks       = 10 // then the caret stands, and the loop can sleep
	keyboardSize = 24
)

// A TextField edits one line of text, with the usual keys for the caret, the
// selection and the clipboard. Confirm on a pad, or a click on its icon, opens
// an on-screen keyboard. Its label shows while it is empty.
type TextField struct {
	control
	// OnChange is called for the player's edits, and OnSubmit for Enter or the
	// on-screen keyboard's Done.
	OnChange, OnSubmit func(text string)

	editor      editor
	window      *scene.Dummy
	shown       *scene.Text
	selection   *scene.Dummy
	caret, icon *scene.Sprite
	scroll      float32
	blink       *glpage.Timer
	onKeyboard  bool // it is the on-screen keyboard's own field
}

// NewTextField returns a text field.
func NewTextField(label Text, text string) *TextField {
	f := &TextField{window: scene.NewDummy(), shown: scene.NewText(nil, 0, "")}
	f.selection, f.caret, f.icon = scene.NewDummy(), scene.NewSprite(nil), scene.NewSprite(nil)
	f.init(label)
	f.keepsFocus, f.editor.limit = true, DefaultMaxLength
	_ = f.window.Add(f.selection, f.shown, f.caret) // new nodes always fit
	f.Draw(f.window, f.icon)
	f.SetText(text)
	return f
}

// Text returns the text.
func (f *TextField) Text() string { return f.editor.text() }

// SetText replaces the text, and puts the caret at its end. A text longer than
// the limit raises the limit, up to 32,768 runes.
func (f *TextField) SetText(text string) {
	limit := f.editor.limit
	f.editor.limit = maxLength
	f.editor.selectAll()
	f.editor.insert(text)
	f.editor.limit = max(limit, len(f.editor.runes))
	f.Changed()
}

// SetMaxLength limits what a player can enter, to at most 32,768 runes.
func (f *TextField) SetMaxLength(runes int) { f.editor.limit = min(runes, maxLength) }

// SelectAll selects the text, so that typing replaces it.
func (f *TextField) SelectAll() {
	f.editor.selectAll()
	f.Changed()
}

// Refresh implements [Widget].
func (f *TextField) Refresh() {
	f.refresh(Style{Tone: Muted})
	theme, solid := f.Theme(), f.Page().Manager().Library().Solid()
	Style{}.apply(f.shown, theme)
	f.shown.SetText(f.Text())
	f.caption.SetVisible(len(f.editor.runes) == 0)
	f.selection.SetTint(mix(theme.Control, theme.Accent, 0.45))
	Skin{Material: solid}.Dress(f.caret, theme.Text)
	theme.KeyboardSkin.Dress(f.icon, theme.Muted)
	f.icon.SetVisible(!f.onKeyboard)

	editing := f.Page().HasFocus() && (f.Focused() || f.onKeyboard)
	f.selection.SetVisible(editing)
	f.caret.SetVisible(editing)
	if f.blink.Stop(); editing {
		count := 0
		f.blink = f.Page().Every(blinkPeriod, func() {
			if count++; count == blinks {
				f.blink.Stop()
			}
			f.caret.SetVisible(count%2 == 0)
		})
	}
}

// Release implements [Widget].
func (f *TextField) Release() { f.blink.Stop() }

// Measure implements [Widget].
func (f *TextField) Measure(maxWidth, _ float32) (w, h float32) {
	w, h = f.measureWith(keyboardSize, maxWidth)
	return max(w, 6*h), h
}

// Arrange implements [Widget].
func (f *TextField) Arrange(_, h float32) {
	part := f.arrangeWith(keyboardSize)
	f.icon.SetRect(middle(part, keyboardSize))
	room := max(part.X-f.Theme().Gap-f.inset(), 1)
	f.window.SetPosition(f.inset(), 0)
	f.window.SetClip(scene.Rect{X: -1, W: room + 2, H: h})

	width, lineHeight := f.shown.Size()
	caret, _ := f.shown.Caret(f.editor.caret)
	f.scroll = floor(max(min(max(f.scroll, caret-room+1), caret, width-room+1), 0))
	line := middle(scene.Rect{X: -f.scroll, H: h}, ceil(lineHeight))
	f.shown.SetPosition(line.X, line.Y+1)
	f.caret.SetRect(scene.Rect{X: line.X + floor(caret) - 1, Y: line.Y, W: 2, H: line.H})
	f.selection.Clear()
	for _, span := range f.shown.Spans(f.editor.selection()) {
		mark := scene.NewSprite(f.caret.Material())
		mark.SetRect(scene.Rect{X: line.X + span.X, Y: line.Y, W: span.W, H: line.H})
		_ = f.selection.Add(mark) // a new node always fits
	}
}

// HandleEvent implements [Widget].
func (f *TextField) HandleEvent(e input.Event) bool {
	onIcon := !f.onKeyboard && e.X > f.w-2*f.inset()-keyboardSize
	switch {
	case e.Kind == input.Text:
		f.edit(func() bool { return f.editor.insert(string(e.Rune)) })
	case e.Device() == input.Keyboard:
		return e.Kind == input.Press && f.handleKey(e)
	case f.Activated(e) && (e.Device() == input.Pad || onIcon):
		return f.press(e, f.openKeyboard)
	case e.Kind == input.Press && e.Button == input.MouseLeft && !onIcon, e.Kind == input.Drag:
		f.editor.moveTo(f.shown.IndexAt(e.X-f.inset()+f.scroll, 0), e.Kind == input.Drag || e.Mods&input.Shift != 0)
		f.Changed()
	default:
		return false
	}
	return true
}

// edit makes a player's change, which reports whether it could be made in full.
func (f *TextField) edit(change func() bool) {
	before := f.Text()
	if !change() {
		f.Kit().Cue(CueRefuse)
	}
	if f.Changed(); f.Text() != before {
		tell(f.OnChange, f.Text())
	}
}

func (f *TextField) handleKey(e input.Event) bool {
	ed, host := &f.editor, f.Page().Manager().Host()
	// AltGr arrives as Control with Alt, and types.
	shortcut := e.Mods&(input.Control|input.Super) != 0 && e.Mods&input.Alt == 0
	word, selecting := e.Mods&(input.Control|input.Alt) != 0, e.Mods&input.Shift != 0
	letter := e.Button
	if name := host.KeyName(e.Button); len(name) == 1 && name[0] >= 'A' && name[0] <= 'Z' {
		letter = input.Button(name[0]) // shortcuts follow a Latin layout
	}
	if e.Button == input.KeyEnter || e.Button == input.KeyNumEnter {
		if !e.Repeat {
			f.Kit().Cue(CueConfirm)
			tell(f.OnSubmit, f.Text())
		}
		return true
	}
	used := true
	f.edit(func() bool {
		switch {
		case e.Button == input.KeyLeft || e.Button == input.KeyRight:
			ed.move(map[input.Button]int{input.KeyLeft: -1, input.KeyRight: 1}[e.Button], word, selecting)
		case e.Button == input.KeyHome:
			ed.moveTo(0, selecting)
		case e.Button == input.KeyEnd:
			ed.moveTo(len(ed.runes), selecting)
		case e.Button == input.KeyBackspace:
			ed.erase(-1, word)
		case e.Button == input.KeyDelete:
			ed.erase(1, word)
		case shortcut && letter == input.KeyA:
			ed.selectAll()
		case shortcut && letter == input.KeyV, selecting && e.Button == input.KeyInsert:
			return ed.insert(host.Clipboard())
		case shortcut && (letter == input.KeyC || letter == input.KeyX) && ed.selected() != "":
			if host.SetClipboard(ed.selected()); letter == input.KeyX {
				ed.insert("")
			}
		default: // a key that types means nothing else here, whatever it is bound to
			used = e.Button < input.KeyEscape
		}
		return true
	})
	return used
}

func (f *TextField) openKeyboard() {
	keyboard := &keyboard{label: f.label, text: f.Text(), limit: f.editor.limit}
	keyboard.Accent = f.Page().Accent
	kit := f.Kit()
	kit.manager.Fail(glpage.Ask(kit.manager, keyboard, func(text string, ok bool) {
		if ok && f.screen != nil {
			f.edit(func() bool { f.SetText(text); return true })
			tell(f.OnSubmit, f.Text())
		}
	}))
}

// Describe implements [Widget].
func (f *TextField) Describe() (label, value string) { return f.caption.Text(), f.Text() }
