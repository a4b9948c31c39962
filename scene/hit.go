package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// fromParent maps a point in the parent's units to the node's.
func (n *node) fromParent(x, y float32) (localX, localY float32, ok bool) {
	if n.Upright() {
		return x - n.x, y - n.y, true
	}
	p := mgl32.Rotate2D(-n.rotation).Mul2x1(mgl32.Vec2{x - n.x - n.pivotX, y - n.y - n.pivotY})
	x, y = p.X()/n.scaleX+n.pivotX, p.Y()/n.scaleY+n.pivotY
	return x, y, finite(x + y)
}

// toParent returns the box in the parent's units around a rectangle in the node's.
func (n *node) toParent(r Rect) Rect {
	if n.Upright() {
		return Rect{r.X + n.x, r.Y + n.y, r.W, r.H}
	}
	m := n.Transform()
	x, y := r.Center()
	center := m.Mul3x1(mgl32.Vec3{x, y, 1})
	size := m.Abs().Mul3x1(mgl32.Vec3{r.W, r.H, 0})
	return Rect{center.X() - size.X()/2, center.Y() - size.Y()/2, size.X(), size.Y()}
}

// descend maps a point of the scene to the node's units, and reports whether
// the node and its ancestors let that point be seen.
func (n *node) descend(x, y float32) (localX, localY float32, ok, seen bool) {
	ok, seen = true, true
	if p := n.parent; p != nil {
		x, y, ok, seen = p.descend(x, y)
		seen = seen && p.admits(x, y)
	}
	x, y, invertible := n.fromParent(x, y)
	return x, y, ok && invertible, seen && n.shows()
}

func (n *node) shows() bool { return !n.hidden && n.alpha > 0 }

// ToLocal maps a point of the scene to the node's units. It fails under a scale of 0.
func (n *node) ToLocal(x, y float32) (localX, localY float32, ok bool) {
	x, y, ok, _ = n.descend(x, y)
	return x, y, ok
}

// Hits reports whether a point of the scene falls on r, which is in the node's
// units. It does not where the node is hidden, at opacity 0 or clipped away.
func (n *node) Hits(r Rect, x, y float32) bool {
	x, y, ok, seen := n.descend(x, y)
	return ok && seen && r.Contains(x, y)
}

// ToScene returns the box in the scene around a rectangle in the node's units.
func (n *node) ToScene(r Rect) Rect {
	for r = n.toParent(r); n.parent != nil; n = &n.parent.node {
		r = n.parent.toParent(r)
	}
	return r
}

// Exposed returns what ancestors' clips leave of ToScene(r). It is empty for a
// node that is hidden, or inside a hidden one.
func (n *node) Exposed(r Rect) Rect {
	for ; !n.hidden && !r.Empty(); n = &n.parent.node {
		if r = n.toParent(r); n.parent == nil {
			return r
		}
		if n.parent.clipped {
			r = r.Intersect(n.parent.clip)
		}
	}
	return Rect{}
}

// HitTest returns the frontmost visible Sprite, Text or Custom below d whose
// rectangle holds a point of the scene, or nil.
func (d *Dummy) HitTest(x, y float32) Node {
	if x, y, ok, seen := d.descend(x, y); ok && seen {
		return d.pick(x, y)
	}
	return nil
}

func (d *Dummy) pick(x, y float32) Node {
	if !d.admits(x, y) {
		return nil
	}
	for _, child := range slices.Backward(d.children) {
		x, y, ok := child.base().fromParent(x, y)
		if !ok || !child.base().shows() {
			continue
		}
		switch child := child.(type) {
		case *Dummy:
			if hit := child.pick(x, y); hit != nil {
				return hit
			}
		case leaf:
			if w, h := child.Size(); (Rect{W: w, H: h}).Contains(x, y) {
				return child
			}
		}
	}
	return nil
}

type leaf interface {
	Node
	Size() (w, h float32)
}

func (d *Dummy) admits(x, y float32) bool { return !d.clipped || d.clip.Contains(x, y) }
