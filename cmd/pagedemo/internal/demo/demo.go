// Package demo is the pages of pagedemo, one file each. It needs no window, so
// its tests run through pagetest.
package demo

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/glpages/glpages/cmd/pagedemo/internal/art"
	"github.com/glpages/glpages/cmd/pagedemo/internal/profiles"
	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/glpage/settings"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
	"github.com/glpages/glpages/textures"
)

//go:embed lang/*.toml
var translations embed.FS

// Config says how the demo runs. The zero Config is the tour, and saves nothing.
type Config struct {
	Folder    string    // for the settings, the profiles and screenshots
	Start     string    // a page's name
	Trace     io.Writer // gets a line after each change of the stack
	OnProblem func(error)
	Seed      uint64 // of the first round; 0 is a random one
	// Sketchy paints the large pictures tiny, for tests that never look at them.
	Sketchy bool

	// What only a window can do, for F3 and F12.
	Stats      func() Stats
	Screenshot func() (*image.RGBA, error)
}

// Stats is what F3 shows.
type Stats struct {
	FrameTime             time.Duration
	DrawCalls, CacheBytes int
}

// preferences is the demo's own part of settings.toml.
type preferences struct {
	Demo struct {
		StackStrip bool `toml:"stack_strip"`
	} `toml:"demo"`
}

// state is what the pages share.
type state struct {
	Config
	manager     *glpage.PageManager
	kit         *menu.Kit
	profiles    *settings.Store[profiles.File]
	preferences *settings.Store[preferences]
	tour        tour
	strip       *Strip
}

func stateOf(page glpage.Page) *state {
	s, _ := glpage.Shared[*state](page.Manager())
	return s
}

// Icons returns the window's icons.
func Icons() []image.Image { return []image.Image{art.Lantern(32), art.Lantern(64)} }

// Install registers the demo's pages, and opens the first. Root is the dummy
// that holds the manager's parent.
func Install(m *glpage.PageManager, root *scene.Dummy, config Config) error {
	s := &state{Config: config, manager: m}
	glpage.Provide(m, s)
	m.ObserveStack(s.tour.follow) // before the pages, which ask the tour
	if err := errors.Join(s.addArt(m.Library()), defineActions(m.Input().Bindings())); err != nil {
		return err
	}
	if err := s.openFiles(); err != nil {
		return err
	}
	if err := s.register(); err != nil {
		return err
	}
	overlay := scene.NewDummy()
	s.strip = &Strip{}
	if err := errors.Join(root.Add(overlay), m.NewOverlay(overlay).PushInstance(s.strip)); err != nil {
		return err
	}
	if config.Trace != nil {
		m.ObserveStack(func(stack []glpage.Page) { fmt.Fprintln(config.Trace, strings.TrimSpace("stack: "+describe(stack))) })
	}
	return s.start(cmp.Or(config.Start, "Backdrop"))
}

func describe(stack []glpage.Page) string {
	names := make([]string, len(stack))
	for i, page := range stack {
		names[i] = glpage.Name(page)
	}
	return strings.Join(names, " > ")
}

// pictures are painted once, however many demos a test runs.
var pictures = sync.OnceValue(func() map[string]image.Image {
	return map[string]image.Image{"lantern": art.Lantern(128), "glow": art.Glow(), "firefly": art.Firefly()}
})

func (s *state) addArt(lib *matlib.Library) error {
	files, err := fs.Glob(textures.Art(), "*.png")
	for _, file := range files {
		if name := strings.TrimSuffix(file, ".png"); name == "dusk" && s.Sketchy {
			_, failure := lib.AddImage(name, pictures()["glow"])
			err = errors.Join(err, failure)
		} else {
			_, failure := lib.AddFile(name, textures.Art(), file)
			err = errors.Join(err, failure)
		}
	}
	for name, img := range pictures() {
		_, failure := lib.AddImage(name, img)
		err = errors.Join(err, failure)
	}
	if err != nil {
		return err
	}
	cursor, err := lib.Material("cursor")
	if err == nil {
		cursor.SetDensity(2)
		s.manager.SetCursor(glpage.Cursor{Image: cursor, Hot: image.Pt(4, 4)})
	}
	return err
}

func (s *state) path(name string) string {
	if s.Folder == "" {
		return ""
	}
	return filepath.Join(s.Folder, name)
}

func (s *state) openFiles() (err error) {
	languages, err := fs.Sub(translations, "lang")
	if err != nil {
		return err
	}
	if s.kit, err = menu.New(s.manager, menu.Config{SettingsFile: s.path("settings.toml"), Translations: languages, OnProblem: s.OnProblem}); err != nil {
		return err
	}
	theme := s.kit.Theme()
	theme.Margin.Top = stripRoom
	s.kit.SetTheme(theme)
	var defaults preferences
	defaults.Demo.StackStrip = true
	if s.preferences, err = settings.Open(s.path("settings.toml"), defaults, settings.Format{}); err != nil {
		return err
	}
	if s.profiles, err = profiles.Open(s.path("profiles.toml")); err != nil {
		return err
	}
	s.kit.ReportLoad(s.preferences.Problems())
	s.kit.ReportLoad(s.profiles.Problems())
	return nil
}

// editProfiles changes the profiles and saves them.
func (s *state) editProfiles(change func(*profiles.File)) {
	s.kit.ReportSave(s.profiles.Update(change))
}

// player returns the current profile's name.
func (s *state) player() string {
	if file := s.profiles.Get(); file.Index(file.Current) >= 0 {
		return file.Current
	}
	return s.kit.Translate("Guest")
}
