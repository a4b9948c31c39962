// Quickstart is a whole front end: a title menu, a grid of levels, saved options
// and controls, and a pause menu, for keyboard, mouse and pad.
package main

import (
	"embed"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/desktop"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
)

//go:embed *.toml
var translations embed.FS

// progress is the game's state, which the pages share.
type progress struct{ level, won int }

type Levels struct {
	menu.Page
	*progress
}

func (p *Levels) Configure(o *glpage.Options) { o.Covers = true }

func (p *Levels) OnFocus() { // also on return from a level, which may have been won
	grid := menu.NewGrid(4)
	for level := range 12 {
		button := menu.NewButton(menu.Literal(fmt.Sprint(level+1)), func() {
			p.level = level
			menu.Open[Play](p.Manager())()
		})
		button.SetDisabled(level > p.won)
		grid.Add(button)
	}
	p.Title = "Levels"
	p.SetCard(grid).AddFooter(menu.NewButton("Back", p.Close))
}

type Play struct {
	menu.Page
	*progress
}

func (p *Play) Configure(o *glpage.Options) { o.Covers = true }

func (p *Play) OnEnter() {
	p.Title = menu.Text("Level {{.Count}}").Count(p.level + 1)
	p.SetCard(menu.NewButton("Win", func() {
		p.won = max(p.won, p.level+1)
		p.Close()
	}), menu.NewButton("Pause", menu.Open[menu.Pause](p.Manager())))
}

func (p *Play) HandleEvent(e input.Event) bool {
	if e.Pressed(input.Back) {
		menu.Open[menu.Pause](p.Manager())()
	}
	return false
}

func setup(m *glpage.PageManager, settingsFile string) error {
	if _, err := menu.New(m, menu.Config{SettingsFile: settingsFile, Translations: translations}); err != nil {
		return err
	}
	state, backdrop, title, pause := &progress{}, &menu.Backdrop{}, &menu.Menu{}, &menu.Pause{}
	play, options := &Play{progress: state}, menu.Item{Label: "Options", OnPress: menu.Open[menu.Options](m)}
	title.Title, title.Items = menu.Literal("Quickstart"), []menu.Item{
		{Label: "Play", OnPress: menu.Open[Levels](m)}, options,
		{Label: "Exit", OnPress: func() { title.Confirm("Exit the game?", "", "Exit", m.Clear) }},
	}
	pause.Items = []menu.Item{options, {Label: "Give up", OnPress: func() { pause.Close(); play.Close() }}}
	for _, page := range []glpage.Page{backdrop, title, &Levels{progress: state}, play, pause, &menu.Options{}} {
		if err := m.RegisterInstance(page); err != nil {
			return err
		}
	}
	return errors.Join(backdrop.ForcedShow(), title.Show())
}

func main() {
	folder, _ := os.UserConfigDir() // without one, the working directory
	file := filepath.Join(folder, "glpages-quickstart", "settings.toml")
	if err := desktop.Run(desktop.Options{Title: "quickstart"}, func(m *glpage.PageManager) error { return setup(m, file) }); err != nil {
		log.Fatal(err)
	}
}
