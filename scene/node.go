package scene

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
)

// A Node is a [Dummy], [Sprite], [Text] or [Custom]. Each has these methods.
type Node interface {
	// Parent returns the dummy that holds the node, or nil.
	Parent() *Dummy
	// Position returns the place of the node's top left corner in its parent.
	Position() (x, y float32)
	// SetPosition places the node's top left corner, before scale and rotation.
	SetPosition(x, y float32)
	// SetScale scales the node about its pivot.
	SetScale(x, y float32)
	// SetRotation turns the node clockwise about its pivot.
	SetRotation(radians float32)
	// SetPivot sets the point, in the node's own units, that scaling and
	// rotation leave in place. It starts at the top left corner.
	SetPivot(x, y float32)
	// Alpha returns the node's own opacity.
	Alpha() float32
	// SetAlpha sets the opacity, from 0 to 1.
	SetAlpha(alpha float32)
	// Tint returns the node's own tint.
	Tint() color.NRGBA
	// SetTint multiplies the node's colours. It starts as white.
	SetTint(tint color.NRGBA)
	// Visible returns the node's own visibility.
	Visible() bool
	// SetVisible shows or hides the node.
	SetVisible(visible bool)
	// Transform maps the node's units to its parent's.
	Transform() mgl32.Mat3
	// ToLocal maps a point of the scene to the node's units.
	ToLocal(x, y float32) (localX, localY float32, ok bool)
	// ToScene returns the box in the scene around a rectangle in the node's units.
	ToScene(r Rect) Rect
	// Exposed returns what ancestors' clips leave of ToScene(r).
	Exposed(r Rect) Rect
	// Hits reports whether a point of the scene falls on a visible part of r.
	Hits(r Rect, x, y float32) bool

	base() *node
}

// node is what all kinds of node share.
type node struct {
	parent         *Dummy
	x, y           float32
	alpha          float32
	tint           color.NRGBA
	hidden         bool
	scaleX, scaleY float32
	rotation       float32
	pivotX, pivotY float32
	edits          uint32
}

func newNode() node {
	return node{alpha: 1, scaleX: 1, scaleY: 1, tint: color.NRGBA{255, 255, 255, 255}}
}

func (n *node) base() *node { return n }

// changed moves the revisions of the ancestors that can see the node.
func (n *node) changed() {
	n.edits++
	for ; !n.hidden && n.parent != nil; n = &n.parent.node {
		n.parent.content++
	}
}

// set assigns a field of a node, and counts a real change.
func set[T comparable](n *node, field *T, value T) {
	if *field != value {
		*field = value
		n.changed()
	}
}

func (n *node) setPair(a, b *float32, x, y float32) {
	if (*a != x || *b != y) && finite(x) && finite(y) {
		*a, *b = x, y
		n.changed()
	}
}

// Parent returns the dummy that holds the node, or nil.
func (n *node) Parent() *Dummy { return n.parent }

// Position returns the place of the node's top left corner in its parent.
func (n *node) Position() (x, y float32) { return n.x, n.y }

// SetPosition places the node's top left corner, before scale and rotation.
func (n *node) SetPosition(x, y float32) { n.setPair(&n.x, &n.y, x, y) }

// SetScale scales the node about its pivot.
func (n *node) SetScale(x, y float32) { n.setPair(&n.scaleX, &n.scaleY, x, y) }

// SetPivot sets the point, in the node's own units, that scaling and rotation leave in place.
func (n *node) SetPivot(x, y float32) { n.setPair(&n.pivotX, &n.pivotY, x, y) }

// SetRotation turns the node clockwise about its pivot.
func (n *node) SetRotation(radians float32) {
	if finite(radians) {
		set(n, &n.rotation, radians)
	}
}

// Alpha returns the node's own opacity.
func (n *node) Alpha() float32 { return n.alpha }

// SetAlpha sets the opacity, from 0 to 1.
func (n *node) SetAlpha(alpha float32) {
	if finite(alpha) {
		set(n, &n.alpha, min(max(alpha, 0), 1))
	}
}

// Tint returns the node's own tint.
func (n *node) Tint() color.NRGBA { return n.tint }

// SetTint multiplies the node's colours. It starts as white.
func (n *node) SetTint(tint color.NRGBA) { set(n, &n.tint, tint) }

// Visible returns the node's own visibility.
func (n *node) Visible() bool { return !n.hidden }

// SetVisible shows or hides the node. Changes to a hidden node cause no redraw.
func (n *node) SetVisible(visible bool) {
	if n.hidden == visible {
		n.hidden = false
		n.changed()
		n.hidden = !visible
	}
}

// Upright reports that the node is neither scaled nor rotated, so that its
// Transform only moves it to its Position.
func (n *node) Upright() bool { return n.scaleX == 1 && n.scaleY == 1 && n.rotation == 0 }

// Transform maps the node's units to its parent's.
func (n *node) Transform() mgl32.Mat3 {
	if n.Upright() {
		return mgl32.Translate2D(n.x, n.y)
	}
	return mgl32.Translate2D(n.x+n.pivotX, n.y+n.pivotY).
		Mul3(mgl32.HomogRotate2D(n.rotation)).
		Mul3(mgl32.Scale2D(n.scaleX, n.scaleY)).
		Mul3(mgl32.Translate2D(-n.pivotX, -n.pivotY))
}
