package scene

import (
	"errors"
	"fmt"
	"image/color"
	"reflect"
	"slices"
)

// Errors from adding a node.
var (
	ErrCycle   = errors.New("scene: a dummy cannot hold itself or its ancestor")
	ErrNotNode = errors.New("scene: only a non-nil *Dummy, *Sprite, *Text or *Custom can be added")
)

// A Dummy draws nothing itself: it moves, fades and clips its children as one.
type Dummy struct {
	node
	children      []Node
	content       uint64
	clip          Rect
	clipped       bool
	behind, front color.NRGBA
}

// NewDummy returns an empty dummy.
func NewDummy() *Dummy { return &Dummy{node: newNode()} }

// Add puts nodes in front of the other children, taking each from the parent
// that it had. With [ErrCycle] or [ErrNotNode] it adds none of them.
func (d *Dummy) Add(nodes ...Node) error {
	for _, n := range nodes {
		if err := d.check(n); err != nil {
			return err
		}
	}
	for _, n := range nodes {
		d.insert(len(d.children), n)
	}
	return nil
}

// AddBehind puts a node right behind one of d's children, or in front of all if
// sibling is none of them. It fails as Add does.
func (d *Dummy) AddBehind(n, sibling Node) error {
	if err := d.check(n); err != nil || n == sibling {
		return err
	}
	d.Remove(n)
	at := d.index(sibling)
	if at < 0 {
		at = len(d.children)
	}
	d.insert(at, n)
	return nil
}

func isNode(n Node) bool {
	switch n.(type) {
	case *Dummy, *Sprite, *Text, *Custom:
		return !reflect.ValueOf(n).IsNil()
	}
	return false
}

func (d *Dummy) check(n Node) error {
	if !isNode(n) {
		return fmt.Errorf("%w, not %v", ErrNotNode, reflect.TypeOf(n))
	}
	for above := d; above != nil; above = above.parent {
		if Node(above) == n {
			return ErrCycle
		}
	}
	return nil
}

func (d *Dummy) insert(at int, n Node) {
	if old := n.Parent(); old != nil {
		old.Remove(n)
	}
	d.children = slices.Insert(d.children, min(at, len(d.children)), n)
	n.base().parent = d
	d.contentChanged()
}

// Remove takes a child out. Any other node is ignored.
func (d *Dummy) Remove(n Node) {
	if i := d.index(n); i >= 0 {
		d.children = slices.Delete(d.children, i, i+1)
		n.base().parent = nil
		d.contentChanged()
	}
}

// index searches from the front, where pages come and go.
func (d *Dummy) index(n Node) int {
	if !isNode(n) || n.Parent() != d {
		return -1
	}
	for i, child := range slices.Backward(d.children) {
		if child == n {
			return i
		}
	}
	return -1
}

// Clear takes all children out.
func (d *Dummy) Clear() {
	for len(d.children) > 0 {
		d.Remove(d.children[len(d.children)-1])
	}
}

// Children returns a copy of the children, back to front.
func (d *Dummy) Children() []Node { return slices.Clone(d.children) }

// Len returns the number of children.
func (d *Dummy) Len() int { return len(d.children) }

// Child returns the i'th child from the back.
func (d *Dummy) Child(i int) Node { return d.children[i] }

// SetClip hides what the children draw outside a rectangle in d's units.
func (d *Dummy) SetClip(r Rect) {
	r.W, r.H = max(r.W, 0), max(r.H, 0)
	if finite(r.X+r.Y+r.W+r.H) && (!d.clipped || d.clip != r) {
		d.clip, d.clipped = r, true
		d.contentChanged()
	}
}

// ClearClip undoes SetClip.
func (d *Dummy) ClearClip() {
	if d.clipped {
		d.clipped = false
		d.contentChanged()
	}
}

// Clip returns the clipping rectangle, if there is one.
func (d *Dummy) Clip() (r Rect, ok bool) { return d.clip, d.clipped }

// SetVeils fills all of the parent's area with one colour behind d's children
// and another in front of them. The veils ignore d's own transform, tint,
// opacity and clip: a popup dims with the first, a fade through black is the second.
func (d *Dummy) SetVeils(behind, front color.NRGBA) {
	set(&d.node, &d.behind, behind)
	set(&d.node, &d.front, front)
}

// Veils returns the colours given to SetVeils.
func (d *Dummy) Veils() (behind, front color.NRGBA) { return d.behind, d.front }

// Revision moves whenever d or something visible below it changes.
func (d *Dummy) Revision() uint64 { return d.content + uint64(d.edits) }

// ContentRevision moves like Revision, but not when d only moves or fades as a whole.
func (d *Dummy) ContentRevision() uint64 { return d.content }

func (d *Dummy) contentChanged() {
	d.content++
	d.changed()
}
