package menu

import (
	"cmp"
	"reflect"

	"github.com/glpages/glpages/glpage"
)

// An Item is one button of a [Menu].
type Item struct {
	Label   Text
	OnPress func()
}

// A Menu is a card of buttons. It shows the Items that it has at each entry.
// With only a [Backdrop] below, it refuses Back, which would leave the player nothing.
type Menu struct {
	Page
	Items []Item
}

// Parts implements glpage.Page.
func (m *Menu) Parts() []glpage.Hooks {
	return m.with(&part{
		enter: func() {
			below := m.Manager().Stack()
			m.screen.refusesBack = len(below) == 2 && isScenery(below[0])
			m.showItems(m.Items)
		},
	})
}

func (p *Page) showItems(items []Item) {
	var buttons []Widget
	for _, item := range items {
		buttons = append(buttons, NewButton(item.Label, item.OnPress))
	}
	p.CardLayout.Width = cmp.Or(p.CardLayout.Width, 360)
	p.SetCard(buttons...)
}

// Open returns a function for a button that pushes the registered page T. An
// error, such as a missing route, comes out of the manager's Update.
func Open[T any, P glpage.PagePointer[T]](m *glpage.PageManager) func() {
	return func() {
		_, err := m.Push(reflect.TypeFor[T]())
		m.Fail(err)
	}
}

// Pause is a menu over the dimmed game. Resume comes before its Items.
type Pause struct {
	Page
	Items []Item
}

// Parts implements glpage.Page.
func (p *Pause) Parts() []glpage.Hooks {
	return p.with(&part{
		configure: func(o *glpage.Options) {
			popup(o)
			o.Anywhere = false
		},
		enter: func() {
			p.Title = cmp.Or(p.Title, "Paused")
			p.showItems(append([]Item{{"Resume", p.Close}}, p.Items...))
		},
	})
}
