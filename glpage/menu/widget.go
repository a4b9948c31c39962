package menu

import (
	"slices"

	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/scene"
)

// A Widget is a pointer to a struct that embeds [Base], which has a default for
// each method. They are called only while the widget is on a page.
type Widget interface {
	// Refresh brings the widget's nodes in line with its state, the theme and the
	// language. It is called whenever one of those changes.
	Refresh()
	// Measure returns the size that the widget would like, given the room. It may
	// be higher than that; what holds it then scrolls.
	Measure(maxWidth, maxHeight float32) (w, h float32)
	// Arrange places the widget's nodes and children within the size that it got.
	Arrange(w, h float32)
	// HandleEvent reports whether it used an event. An event goes to the widget
	// that is focused, pressed or under the pointer, and then up through its
	// parents. X and Y are in the widget's units.
	HandleEvent(e input.Event) bool
	// Describe returns what a narrator would say. A widget without a label is
	// listed as a control only if it takes the focus.
	Describe() (label, value string)
	// Release frees what the widget holds, when it is taken off its page or the
	// page is disposed. It may be put on a page again.
	Release()

	base() *Base
}

// Base is the state that all widgets have.
type Base struct {
	layout   Layout
	node     *scene.Dummy
	self     Widget
	parent   *Base
	children []Widget
	screen   *screen

	w, h                        float32
	hidden, disabled, focusable bool
	keepsFocus                  bool // the pointer passing by does not take it

	measures [2]measure
	arranged bool
	sealed   bool // changes inside do not concern the widgets above
}

func (b *Base) base() *Base { return b }

// Refresh does nothing.
func (b *Base) Refresh() {}

// Measure returns the size of the largest child.
func (b *Base) Measure(maxWidth, maxHeight float32) (w, h float32) {
	for _, child := range b.children {
		childW, childH := Measure(child, maxWidth, maxHeight)
		w, h = max(w, childW), max(h, childH)
	}
	return w, h
}

// Arrange places each child in the whole area, by its alignment.
func (b *Base) Arrange(w, h float32) {
	for _, child := range b.children {
		Place(child, scene.Rect{W: w, H: h}, Center, Center)
	}
}

// HandleEvent uses no event.
func (b *Base) HandleEvent(input.Event) bool { return false }

// Describe returns nothing.
func (b *Base) Describe() (label, value string) { return "", "" }

// Release does nothing.
func (b *Base) Release() {}

// Node returns the dummy that holds the widget's nodes.
func (b *Base) Node() *scene.Dummy {
	if b.node == nil {
		b.node = scene.NewDummy()
	}
	return b.node
}

// Draw adds nodes to the widget, in front of those that it has.
func (b *Base) Draw(nodes ...scene.Node) {
	if err := b.Node().Add(nodes...); err != nil {
		panic(err) // a nil node or a cycle: a mistake in the widget's code
	}
}

// Add appends children, and takes each from the parent that it had. Nil is skipped.
func (b *Base) Add(children ...Widget) {
	for _, child := range children {
		if child == nil {
			continue
		}
		c := child.base()
		if c.parent != nil {
			c.parent.Remove(child)
		}
		b.Draw(c.Node())
		c.self, c.parent, b.children = child, b, append(b.children, child)
		c.attach(b.screen)
	}
	b.invalidate()
}

// Remove takes a child out.
func (b *Base) Remove(child Widget) {
	if i := slices.Index(b.children, child); i >= 0 {
		b.children = slices.Delete(b.children, i, i+1)
		b.release(child.base())
	}
}

// Clear takes all children out.
func (b *Base) Clear() {
	children := b.children
	b.children = nil
	for _, child := range slices.Backward(children) {
		b.release(child.base())
	}
}

func (b *Base) release(child *Base) {
	b.node.Remove(child.node)
	child.parent = nil
	child.attach(nil)
	b.invalidate()
}

// Children returns the children, which the caller must not change.
func (b *Base) Children() []Widget { return b.children }

// attach puts a subtree on a page, or takes it off, and refreshes it.
func (b *Base) attach(s *screen) {
	if b.screen != nil && b.screen != s {
		b.self.Release()
	}
	b.screen, b.measures, b.arranged = s, [2]measure{}, false
	for _, child := range b.children {
		child.base().attach(s)
	}
	b.restyle()
}

func (b *Base) restyle() {
	if b.screen != nil {
		b.self.Refresh()
	}
}

// Changed refreshes the widget, and has the page laid out again before it is drawn.
func (b *Base) Changed() {
	b.restyle()
	b.invalidate()
}

func (b *Base) invalidate() {
	for above := b; above != nil; above = above.parent {
		if above.sealed {
			return
		}
		above.measures, above.arranged = [2]measure{}, false
	}
	if b.screen != nil {
		b.screen.invalidate()
	}
}

// Page returns the page that the widget is on, or nil.
func (b *Base) Page() *Page {
	if b.screen == nil {
		return nil
	}
	return b.screen.page
}

// Kit returns the kit of the widget's page.
func (b *Base) Kit() *Kit { return b.screen.kit }

// Theme returns the kit's theme with the page's accent. It must not be changed.
func (b *Base) Theme() *Theme { return &b.screen.theme }

// Size returns the size that the widget was given.
func (b *Base) Size() (w, h float32) { return b.w, b.h }

// Bounds returns what can be seen of the widget in the scene.
func (b *Base) Bounds() scene.Rect { return b.Node().Exposed(b.area()) }

// SetLayout says how the widget sits in its parent.
func (b *Base) SetLayout(layout Layout) {
	if b.layout != layout {
		b.layout = layout
		b.invalidate()
	}
}

// SetHidden takes the widget out of sight, of the layout and of reach.
func (b *Base) SetHidden(hidden bool) {
	if b.hidden != hidden {
		b.hidden = hidden
		b.Node().SetVisible(!hidden)
		b.invalidate()
	}
}

// SetDisabled dims the widget and its children, and makes them take no input.
func (b *Base) SetDisabled(disabled bool) {
	if b.disabled != disabled {
		b.disabled = disabled
		b.Node().SetAlpha(map[bool]float32{false: 1, true: 0.5}[disabled])
		b.invalidate()
	}
}

// SetFocusable lets the widget take the focus, and with it input.
func (b *Base) SetFocusable(focusable bool) { b.focusable = focusable }

// Focus moves the focus to the widget, once the page is laid out.
func (b *Base) Focus() {
	if b.screen != nil {
		b.screen.wanted = b
		b.screen.invalidate()
	}
}

// Focused reports whether the widget has its page's focus.
func (b *Base) Focused() bool { return b.screen != nil && b.screen.focused == b }

// Pressed reports whether the pointer went down on the widget, and still is.
func (b *Base) Pressed() bool { return b.screen != nil && b.screen.pressed == b }

// Activated reports whether an event operates the widget: Confirm, or a click
// that began and ended on it.
func (b *Base) Activated(e input.Event) bool {
	if e.Kind == input.Release && e.Button == input.MouseLeft {
		return !e.Cancelled && b.Pressed() && b.area().Contains(e.X, e.Y)
	}
	return e.Pressed(input.Confirm)
}

func (b *Base) area() scene.Rect { return scene.Rect{W: b.w, H: b.h} }

// usable reports whether the widget is on a page, shown and enabled.
func (b *Base) usable() bool {
	for above := b; above != nil; above = above.parent {
		if above.hidden || above.disabled {
			return false
		}
	}
	return b != nil && b.screen != nil
}

// holds reports whether a widget is b or lies inside it.
func (b *Base) holds(inner *Base) bool {
	for inner != nil && inner != b {
		inner = inner.parent
	}
	return inner != nil
}

// walk visits the widgets that are not hidden, parents first.
func (b *Base) walk(visit func(*Base)) {
	if !b.hidden {
		visit(b)
		for _, child := range b.children {
			child.base().walk(visit)
		}
	}
}

// boundsIn returns the widget's rectangle in the units of a widget that holds it.
func (b *Base) boundsIn(outer *Base) scene.Rect {
	r := b.area()
	for ; b != outer && b != nil; b = b.parent {
		x, y := b.Node().Position()
		r.X, r.Y = r.X+x, r.Y+y
	}
	return r
}
