package menu

import (
	"time"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

const (
	captureTime = 5 * time.Second
	binderWidth = 200
)

// A Binder shows an action's key and pad button. When it is operated, the next
// button that is pressed replaces the one on its device, and is saved. Escape,
// the pad's View button, a click elsewhere, or five seconds cancel that.
type Binder struct {
	control
	action  input.Action
	shown   *scene.Text
	timeout *glpage.Timer
}

// NewBinder returns a binder for one of the manager's actions.
func NewBinder(action input.Action) *Binder {
	b := &Binder{action: action, shown: scene.NewText(nil, 0, "")}
	b.init(ActionName(action))
	b.Draw(b.shown)
	return b
}

func (b *Binder) capturing() bool { return b.screen != nil && b.screen.grabbed == &b.Base }

// Refresh implements [Widget].
func (b *Binder) Refresh() {
	if b.capturing() && !b.Page().HasFocus() {
		b.screen.grabbed = nil
	}
	b.refresh(Style{})
	style, text := Style{Align: scene.AlignEnd, Tone: Muted, MaxLines: 1}, b.Kit().BindingName(b.action)
	if b.keepsFocus = b.capturing(); b.keepsFocus {
		style.Tone, text = Accented, b.Kit().Translate("Press a button…")
	} else {
		b.timeout.Stop()
	}
	style.apply(b.shown, b.Theme())
	b.shown.SetText(text)
}

// Measure implements [Widget].
func (b *Binder) Measure(maxWidth, _ float32) (w, h float32) {
	return b.measureWith(binderWidth, maxWidth)
}

// Arrange implements [Widget].
func (b *Binder) Arrange(_, _ float32) { placeText(b.shown, b.arrangeWith(binderWidth)) }

// HandleEvent implements [Widget].
func (b *Binder) HandleEvent(e input.Event) bool {
	if !b.capturing() {
		return b.press(e, func() {
			b.screen.grabbed = &b.Base
			b.timeout = b.Page().After(captureTime, func() { b.stop(CueBack) })
			b.Changed()
		})
	}
	switch {
	case e.Kind != input.Press || e.Repeat:
	case e.Button == input.KeyEscape || e.Button == input.PadBack,
		e.Device() == input.Mouse && (b.action.IsMenu() || !b.area().Contains(e.X, e.Y)):
		b.stop(CueBack)
	default:
		b.bind(e.Button)
	}
	return true
}

func (b *Binder) bind(button input.Button) {
	kit := b.Kit()
	conflict, err := b.Page().Manager().Input().Bindings().Rebind(b.action, button)
	if err != nil {
		kit.Notify(Text("{{.Button}} is needed for the menu.").With("Button", kit.ButtonName(button)))
		b.stop(CueRefuse)
		return
	}
	if conflict != "" {
		kit.Notify(Text("{{.Button}} was taken from “{{.Action}}”, which is now {{.Now}}.").
			With("Button", kit.ButtonName(button)).With("Action", kit.Translate(ActionName(conflict))).
			With("Now", kit.BindingName(conflict)))
	}
	kit.SaveBindings()
	b.stop(CueConfirm)
}

func (b *Binder) stop(cue Cue) {
	if b.capturing() {
		b.screen.grabbed = nil
		b.Changed()
		b.Kit().Cue(cue)
	}
}

// Describe implements [Widget].
func (b *Binder) Describe() (label, value string) { return b.caption.Text(), b.shown.Text() }
