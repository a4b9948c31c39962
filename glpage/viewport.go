package glpage

import "github.com/glpages/glpages/scene"

// Viewport returns the area that the pages fill.
func (m *PageManager) Viewport() scene.Viewport { return m.view }

// SetViewport tells the manager, and its overlays, what area the pages fill.
// Pages on the stack or on screen get Resize with the next hooks, the others
// before they next enter. An empty viewport, as of a minimised window, is ignored.
func (m *PageManager) SetViewport(view scene.Viewport) {
	if view.Width <= 0 || view.Height <= 0 {
		return
	}
	view.Scale = view.PixelsPerUnit()
	for _, member := range m.managers {
		if follows := m == m.managers[0] && member.owner == nil; (member == m || follows) && member.view != view {
			member.view = view
			member.resize()
		}
	}
}

// followFonts lays pages out again when a new fallback font changes their texts' sizes.
func (f *family) followFonts() {
	if fonts := f.lib.FontRevision(); fonts != f.fonts {
		f.fonts = fonts
		f.each((*PageManager).resize)
	}
}

func (m *PageManager) resize() {
	m.sizes++
	for _, page := range m.stack.pages {
		m.tellSize(page.base())
	}
	for _, p := range m.moving {
		if p.IsVisible() {
			m.tellSize(p)
		}
	}
}

func (m *PageManager) tellSize(p *BasePage) {
	if p.sized != m.sizes {
		p.sized = m.sizes
		m.queueHook(p, resized)
		m.touch(p) // a transition may depend on the size
	}
}
