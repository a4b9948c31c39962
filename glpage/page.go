package glpage

import (
	"time"

	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// A Page is a pointer to a struct that embeds [GLBasePage], or [BasePage] if it
// draws nothing. The base supplies every method; a page defines the hooks that
// it needs.
//
// A page may also have a method Update(dt time.Duration). It is called in every
// frame while the page is on top or has RunsUnfocused, and keeps the loop awake.
type Page interface {
	Hooks

	// UpdateUnitTime shows the page at a UnitTime. The default applies the
	// page's Transition to its dummy.
	UpdateUnitTime(t float32)
	// Parts returns what works for the page beside its own hooks. It is called
	// once, and is for ready-made pages: a type that embeds one cannot switch it
	// off by defining a hook.
	Parts() []Hooks

	// These are described on [BasePage].
	UnitTime() float32
	State() PageState
	IsVisible() bool
	Manager() *PageManager
	Show() error
	ForcedShow() error
	Hide()
	Close()

	base() *BasePage
	graphics() *GLBasePage
}

// PagePointer is *T where that is a [Page]. It lets the compiler check the
// argument of [Register] and [Push].
type PagePointer[T any] interface {
	*T
	Page
}

// Hooks are what the manager calls on a page, and before that on each of its
// parts. Only HandleEvent goes to the page first.
type Hooks interface {
	// Configure changes the page's options, which hold the defaults. It runs once.
	Configure(o *Options)
	// InitCustomObjects builds the page's nodes. It runs once, after Configure,
	// and like it must not navigate.
	InitCustomObjects(lib *matlib.Library) error
	// Resize gives the size in units, before the first show and after each change.
	Resize(width, height float32)
	// HandleEvent reports whether it used an event.
	HandleEvent(e input.Event) bool
	// Controls lists what a player can read and operate, for tests and narration.
	Controls() []Control

	// OnEnter and OnLeave alternate, as the page joins and leaves the stack.
	OnEnter()
	OnLeave()
	// OnFocus and OnBlur alternate between those two.
	OnFocus()
	OnBlur()
	// OnShowComplete and OnHideComplete mark arrival at UnitTime 1 and 0.
	OnShowComplete()
	OnHideComplete()
	// Dispose comes once, last.
	Dispose()
}

// Options say how a page behaves.
type Options struct {
	Name               string        // default: the type's name
	ShowTime, HideTime time.Duration // default 300 ms; 0 is instant
	Covers             bool          // pages below fade out while this one is on the stack
	StaysVisible       bool          // never covered: a backdrop, the game itself
	RunsUnfocused      bool          // gets Update under other pages too
	Root               bool          // Back never closes it

	Transition Transition // default Fade
	Dim        float32    // how much it darkens what is below, from 0 to 1
	Modal      bool       // uses all input, so none reaches a lower manager or the host
	Anywhere   bool       // needs no route: a message box, a prompt
	Gestures   bool       // also gets Tap, Drag and Flick events
}

// A PageState says where a page's UnitTime is heading.
type PageState uint8

// The states.
const (
	Hidden  PageState = iota // at 0
	Showing                  // heading for 1
	Shown                    // at 1
	Hiding                   // heading for 0
)

// String returns the state's name.
func (s PageState) String() string { return [...]string{"Hidden", "Showing", "Shown", "Hiding"}[s%4] }

// A Control describes one thing on a page.
type Control struct {
	Label, Value string
	Bounds       scene.Rect // what can be seen of it in the scene; empty when scrolled away
	Focused      bool
	Enabled      bool // it can be operated; false for plain text too
}

// A Translator is the source of the pages' texts. One that is given to [Provide]
// under this type lets an audit try each language.
type Translator interface {
	// Languages lists the languages that a player can choose, as BCP 47 tags.
	Languages() []string
	// Language returns the one in use.
	Language() string
	// SetLanguage switches to one of them.
	SetLanguage(tag string)
	// Untranslated lists the texts that were shown since, and that it lacks.
	Untranslated() []string
}

// Name returns the Name in a page's options.
func Name(p Page) string { return p.base().options.Name }

// NoHooks implements [Hooks] by doing nothing. Parts embed it.
type NoHooks struct{}

// Configure keeps the defaults.
func (NoHooks) Configure(*Options) {}

// InitCustomObjects builds nothing.
func (NoHooks) InitCustomObjects(*matlib.Library) error { return nil }

// Resize does nothing.
func (NoHooks) Resize(width, height float32) {}

// HandleEvent uses no event.
func (NoHooks) HandleEvent(input.Event) bool { return false }

// Controls lists none.
func (NoHooks) Controls() []Control { return nil }

// OnEnter does nothing.
func (NoHooks) OnEnter() {}

// OnLeave does nothing.
func (NoHooks) OnLeave() {}

// OnFocus does nothing.
func (NoHooks) OnFocus() {}

// OnBlur does nothing.
func (NoHooks) OnBlur() {}

// OnShowComplete does nothing.
func (NoHooks) OnShowComplete() {}

// OnHideComplete does nothing.
func (NoHooks) OnHideComplete() {}

// Dispose does nothing.
func (NoHooks) Dispose() {}
