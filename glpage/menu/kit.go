// Package menu is a kit of widgets and ready-made pages that work with
// keyboard, mouse and pad.
//
// [New] gives a manager a [Kit]: the theme, the translations and the saved
// settings that its pages share. A page embeds [Page] and gives it a tree of
// widgets; the page lays them out, moves the focus and shows the prompts. The
// ready-made pages, such as [Menu], [Options] and [MessageBox], are such pages.
// Use them as they are, or embed them in a type of your own.
//
// The package uses only the public API of glpage and scene, and a [Widget] of
// your own can do all that the built-in ones do.
package menu

import (
	"errors"
	"fmt"
	"io/fs"
	"log"
	"runtime"
	"slices"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/settings"
)

// A Cue is a moment at which a game may play a sound.
type Cue uint8

// The cues.
const (
	CueMove    Cue = iota // the focus or a value moved
	CueConfirm            // a control was operated
	CueBack               // a page or an edit was backed out of
	CueRefuse             // that cannot be done
)

// Config sets a kit up. The zero Config works, and saves nothing.
type Config struct {
	// SettingsFile is where options and bindings are kept. A game can keep its own
	// keys there too, with a second settings.Store of the same Format.
	SettingsFile string
	Format       settings.Format
	// Translations holds go-i18n message files, such as "de.toml", at its top. The
	// player is offered English and these languages; without any, the kit's own.
	Translations fs.FS
	// OnCue plays the game's sounds.
	OnCue func(Cue)
	// OnNarrate is given the focused control whenever it or its value changes.
	OnNarrate func(label, value string)
	// OnProblem hears of trouble with the settings file. The default logs it.
	// The player is told in any case.
	OnProblem func(error)
}

// A Kit is what the menu pages of one manager, its overlays and its panels share.
type Kit struct {
	manager *glpage.PageManager
	config  Config
	theme   Theme
	store   *settings.Store[Settings]
	translator

	pages    []*screen
	reported []string
	notice   Text
	images   int           // loaded so far
	decoders chan struct{} // one slot for each image that may decode at once
}

// New makes the kit for a manager. It reads the settings file and applies it:
// the video mode, the bindings, the motion speed and the language. Call it after
// the manager has its host, and before registering menu pages.
func New(m *glpage.PageManager, config Config) (*Kit, error) {
	if m == nil {
		return nil, errors.New("menu: the manager is nil")
	}
	if config.OnProblem == nil {
		config.OnProblem = func(err error) { log.Print(err) }
	}
	k := &Kit{manager: m, config: config, decoders: make(chan struct{}, runtime.GOMAXPROCS(0))}
	if err := k.loadTranslations(config.Translations); err != nil {
		return nil, fmt.Errorf("menu: %w", err)
	}
	var err error
	if k.theme, err = defaultTheme(m.Library()); err != nil {
		return nil, fmt.Errorf("menu: %w", err)
	}
	if err := k.loadSettings(); err != nil {
		return nil, fmt.Errorf("menu: %w", err)
	}
	glpage.Provide(m, k)
	glpage.Provide[glpage.Translator](m, k)
	return k, nil
}

// Theme returns the theme.
func (k *Kit) Theme() Theme { return k.theme }

// SetTheme restyles every page at once. Start from what Theme returns.
func (k *Kit) SetTheme(theme Theme) {
	k.theme = theme
	k.refresh()
}

// Cue passes a cue to the game.
func (k *Kit) Cue(cue Cue) {
	if k.config.OnCue != nil {
		k.config.OnCue(cue)
	}
}

// Notify shows a line at the foot of the top menu page for some seconds. It
// blocks nothing.
func (k *Kit) Notify(notice Text) {
	k.notice = notice
	for _, s := range k.pages {
		s.showNotice()
	}
}

// ReportLoad tells the game and the player of a store's problems, as the kit
// does for its own.
func (k *Kit) ReportLoad(problems []error) {
	for _, problem := range problems {
		if slices.Contains(k.reported, problem.Error()) { // by another store on the same file
			continue
		}
		k.reported = append(k.reported, problem.Error())
		k.config.OnProblem(problem)
		k.Notify("Some saved data could not be read. Defaults stand in for it.")
	}
}

// ReportSave tells them of the error, if any, from a store's Update.
func (k *Kit) ReportSave(err error) {
	if err != nil {
		k.config.OnProblem(err)
		k.Notify("Could not save. The change lasts until you quit.")
	}
}

func (k *Kit) refresh() {
	for _, s := range slices.Clone(k.pages) {
		s.refresh()
	}
}
