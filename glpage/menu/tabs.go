package menu

import (
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

// A Tab is one sheet of [Tabs].
type Tab struct {
	Label   Text
	Content Widget
}

// Tabs shows one of several sheets under a row of buttons. PreviousTab and
// NextTab switch from anywhere on the page.
type Tabs struct {
	Column
	// OnChange is called for the player's changes, and not for SetIndex.
	OnChange func(index int)
	buttons  []*Button
	sheets   sheets
	index    int
}

// sheets is as large as its largest child, shown or not, so that switching moves nothing.
type sheets struct{ Base }

func (s *sheets) Measure(maxWidth, maxHeight float32) (w, h float32) {
	for _, child := range s.children {
		childW, childH := child.base().measure(maxWidth, maxHeight)
		w, h = max(w, childW), max(h, childH)
	}
	return w, h
}

func (s *sheets) Arrange(w, h float32) {
	for _, child := range s.children {
		Place(child, scene.Rect{W: w, H: h}, Fill, Start)
	}
}

// NewTabs returns tabs that show the first sheet.
func NewTabs(tabs ...Tab) *Tabs {
	t, header := &Tabs{}, NewGrid(len(tabs))
	for i, tab := range tabs {
		t.buttons = append(t.buttons, NewButton(tab.Label, func() { t.choose(i) }))
		header.Add(t.buttons[i])
		t.sheets.Add(NewScroll(tab.Content))
	}
	t.Add(header, With(&t.sheets, Layout{Grow: 1}))
	t.SetIndex(0)
	return t
}

// Index returns the index of the sheet that is shown.
func (t *Tabs) Index() int { return t.index }

// SetIndex shows a sheet.
func (t *Tabs) SetIndex(index int) {
	t.index = max(min(index, len(t.buttons)-1), 0)
	for i, button := range t.buttons {
		button.SetSelected(i == t.index)
		t.sheets.children[i].base().SetHidden(i != t.index)
	}
}

func (t *Tabs) choose(index int) {
	if index != t.index {
		t.SetIndex(index)
		t.buttons[index].Focus()
		tell(t.OnChange, index)
	}
}

// HandleEvent implements [Widget].
func (t *Tabs) HandleEvent(e input.Event) bool {
	switch n := len(t.buttons); {
	case n > 1 && e.Pressed(input.PreviousTab):
		t.Kit().Cue(CueMove)
		t.choose((t.index + n - 1) % n)
	case n > 1 && e.Pressed(input.NextTab):
		t.Kit().Cue(CueMove)
		t.choose((t.index + 1) % n)
	default:
		return false
	}
	return true
}
