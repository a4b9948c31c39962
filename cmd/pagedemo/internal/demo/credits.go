package demo

import (
	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/matlib"
)

// Credits names what the demo is made of.
type Credits struct{ menu.Credits }

// Parts implements glpage.Page.
func (p *Credits) Parts() []glpage.Hooks {
	return append(p.Credits.Parts(), &card{page: &p.Page, title: "Credits", icon: "star", accent: 0xff8fb8, back: "Back"})
}

// InitCustomObjects implements glpage.Page.
func (p *Credits) InitCustomObjects(*matlib.Library) error {
	names := func(names ...string) (lines []menu.Text) {
		for _, name := range names {
			lines = append(lines, menu.Literal(name))
		}
		return lines
	}
	p.Sections = []menu.Credit{
		{Heading: "Screens and menus", Lines: names("glpages")},
		{Heading: "Art", Lines: []menu.Text{"Drawn by Go code, from formulas"}},
		{Heading: "Window and graphics", Lines: names("GLFW", "go-gl/gl, go-gl/glfw", "mathgl")},
		{Heading: "Text", Lines: names("go-text/typesetting", "Go fonts, Bigelow & Holmes")},
		{Heading: "Translations", Lines: append(names("go-i18n"), "Made by a language model")},
		{Heading: "Saved files", Lines: names("go-toml", "natefinch/atomic", "gofrs/flock")},
		{Heading: "Thank you for playing"},
	}
	return nil
}
