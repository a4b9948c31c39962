package glpage

import (
	"context"
	"slices"

	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/matlib"
)

// belongings are what a page has besides its place in the manager's lists.
type belongings struct {
	timers    []*Timer
	materials []*matlib.Material
	panels    []*PageManager
	ctx       context.Context
	cancel    context.CancelFunc
	reply     func() // to the caller of Ask

	player, inherited int
	cursor            Cursor
	gestures          input.Gestures
}

// Own has a material removed from the library when the page is disposed.
func (p *BasePage) Own(material *matlib.Material) {
	if material != nil {
		p.materials = append(p.materials, material)
	}
}

func (p *BasePage) dropBelongings() {
	m := p.manager
	p.stopTimers()
	if p.cancel != nil {
		p.cancel()
	}
	for _, panel := range slices.Clone(p.panels) {
		panel.close()
	}
	for _, material := range p.materials {
		// Its name may have gone to another material since.
		if current, _ := m.lib.Material(material.Name()); current == material {
			m.Fail(m.lib.Remove(material.Name()))
		}
	}
	p.materials = nil
}
