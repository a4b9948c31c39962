package glpage

import (
	"cmp"
	"slices"

	"github.com/glpages/glpages/scene"
)

// GLBasePage is a [BasePage] with a dummy node, to which the page attaches its
// sprites. The dummy is a child of the manager's parent exactly while the page
// is not Hidden.
type GLBasePage struct {
	BasePage
	dummy         *scene.Dummy
	placed        uint64 // the page's order while its dummy is in the scene, else 0
	hasTransition bool   // the page's UpdateUnitTime is, or calls, the default
}

func (p *GLBasePage) graphics() *GLBasePage { return p }

// Dummy returns the page's node.
func (p *GLBasePage) Dummy() *scene.Dummy {
	if p.dummy == nil {
		p.dummy = scene.NewDummy()
	}
	return p.dummy
}

// UpdateUnitTime applies the page's Transition to its dummy.
func (p *GLBasePage) UpdateUnitTime(t float32) {
	if p.manager != nil {
		p.hasTransition = true
		p.options.Transition(p.Dummy(), t, p.manager.view)
	}
}

// dim darkens what is below the page, as far as the page has come in.
func (p *GLBasePage) dim() {
	if p.options.Dim > 0 {
		_, front := p.Dummy().Veils()
		p.dummy.SetVeils(black(p.options.Dim*p.UnitTime()), front)
	}
}

// place adds the dummy to the scene or removes it. Pages are drawn in the order
// in which they joined the stack.
func (p *GLBasePage) place() {
	m := p.manager
	find := func(order uint64) int {
		i, _ := slices.BinarySearchFunc(m.drawn, order, func(q *GLBasePage, order uint64) int { return cmp.Compare(q.placed, order) })
		return i
	}
	if p.placed != 0 && (p.placed != p.order || !p.IsVisible()) {
		i := find(p.placed)
		m.drawn, p.placed = slices.Delete(m.drawn, i, i+1), 0
		m.parent.Remove(p.dummy)
	}
	if p.placed == 0 && p.IsVisible() {
		i := find(p.order)
		var above scene.Node
		if i < len(m.drawn) {
			above = m.drawn[i].dummy
		}
		m.Fail(m.parent.AddBehind(p.Dummy(), above))
		m.drawn, p.placed = slices.Insert(m.drawn, i, p), p.order
	}
}
