package demo

import (
	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/matlib"
)

// Options is the kit's options, with one row of the demo's own.
type Options struct{ menu.Options }

// Parts implements glpage.Page.
func (p *Options) Parts() []glpage.Hooks {
	return append(p.Options.Parts(), &card{page: &p.Page, title: "Options", icon: "sliders", accent: 0x5fd4c4, back: "Back"})
}

// InitCustomObjects implements glpage.Page.
func (p *Options) InitCustomObjects(*matlib.Library) error {
	s := stateOf(p)
	p.Rows = []menu.Widget{menu.NewToggle("Show the stack", s.preferences.Get().Demo.StackStrip, func(on bool) {
		s.kit.ReportSave(s.preferences.Update(func(saved *preferences) { saved.Demo.StackStrip = on }))
		s.strip.redraw()
	})}
	return nil
}
