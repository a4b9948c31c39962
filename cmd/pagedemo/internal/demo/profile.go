package demo

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/glpages/glpages/cmd/pagedemo/internal/profiles"
	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// Profile creates, renames, selects and deletes profiles.
type Profile struct {
	menu.Page
	list           *menu.List
	best           *liveLabel
	rename, remove *menu.Button
}

// Parts implements glpage.Page.
func (p *Profile) Parts() []glpage.Hooks {
	return append(p.Page.Parts(), &card{page: &p.Page, title: "Profile", icon: "person", accent: 0xc0a0ff, height: 352, back: "Back"})
}

func (p *Profile) file() profiles.File { return stateOf(p).profiles.Get() }

// InitCustomObjects implements glpage.Page.
func (p *Profile) InitCustomObjects(*matlib.Library) error {
	p.list = menu.NewList(0, func() *menu.Button { return menu.NewButton("", nil).OneLine() }, func(row *menu.Button, i int) {
		name := p.file().Profiles[i].Name
		row.SetLabel(menu.Literal(cmp.Or(name, "…"))) // an edited file may lack it
		row.SetSelected(name == p.file().Current)
		row.OnPress = func() { p.edit(func(f *profiles.File) { f.Current = name }) }
	})
	p.best = live(menu.Style{Tone: menu.Muted, Align: scene.AlignCenter}, p.summary)
	p.rename, p.remove = menu.NewButton("Rename", p.askToRename), menu.NewButton("Delete", p.askToDelete)
	create := menu.NewButton("New", func() { p.askName("New profile", "", (*profiles.File).Create) })
	p.SetCard(menu.With(p.list, menu.Layout{Grow: 1}), p.best, menu.NewGrid(3, create, p.rename, p.remove)).AddFooter(menu.NewButton("Back", p.Close))
	return nil
}

func (p *Profile) summary() menu.Text {
	var scores []string
	for _, score := range p.file().Best() {
		scores = append(scores, strconv.Itoa(score))
	}
	switch {
	case len(scores) > 0:
		return menu.Text("Best scores: {{.Scores}}").With("Scores", strings.Join(scores, ", "))
	case len(p.file().Profiles) == 0:
		return "You are playing as a guest.\nA profile keeps its own best scores."
	}
	return "No scores yet."
}

// OnEnter implements glpage.Page.
func (p *Profile) OnEnter() { p.show() }

func (p *Profile) show() {
	file := p.file()
	p.list.SetCount(len(file.Profiles))
	p.list.SetHidden(len(file.Profiles) == 0)
	p.best.SetLayout(menu.Layout{Grow: float32(1 - min(len(file.Profiles), 1))})
	p.rename.SetDisabled(file.Index(file.Current) < 0)
	p.remove.SetDisabled(file.Index(file.Current) < 0)
	p.best.Changed()
}

func (p *Profile) edit(change func(*profiles.File)) {
	stateOf(p).editProfiles(change)
	p.show()
}

func (p *Profile) askName(title menu.Text, old string, use func(f *profiles.File, name string)) {
	prompt := &menu.TextPrompt{Label: "Name", Value: old, Check: func(name string) menu.Text {
		switch {
		case name == "":
			return "Type a name first."
		case name != old && p.file().Index(name) >= 0:
			return "That name is taken."
		}
		return ""
	}}
	prompt.Title, prompt.Accent = title, p.Accent
	p.Manager().Fail(glpage.Ask(p.Manager(), prompt, func(name string, ok bool) {
		if ok {
			p.edit(func(f *profiles.File) { use(f, name) })
		}
	}))
}

func (p *Profile) askToRename() {
	old := p.file().Current
	p.askName("Rename the profile", old, func(f *profiles.File, name string) { f.Rename(old, name) })
}

func (p *Profile) askToDelete() {
	name := p.file().Current
	p.Confirm("Delete the profile?", menu.Text("“{{.Name}}” and its scores will be gone.").With("Name", name), "Delete", func() {
		p.edit(func(f *profiles.File) { f.Delete(name) })
	})
}
