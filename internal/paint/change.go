package paint

import "unsafe"

// A Change is a range of quads that differ from the previous build, and the
// pixels that they cover or covered.
type Change struct {
	From, To int
	Box      Box
}

// maxChanges bounds the work of planning and repairing. Further changes merge.
const maxChanges = 16

func (l *List) same(now, before int) bool {
	type bits = [unsafe.Sizeof(Quad{})]byte // compared in one go, unlike floats
	return *(*bits)(unsafe.Pointer(&l.Quads[now])) == *(*bits)(unsafe.Pointer(&l.oldQuads[before])) &&
		l.Items[now] == l.oldItems[before]
}

func (l *List) compare() {
	n, old := len(l.Items), len(l.oldItems)
	l.Changes, l.Shift = l.Changes[:0], n-old
	if n == old {
		for i := range n {
			if !l.same(i, i) {
				l.note(i, l.Items[i].Box.Union(l.oldItems[i].Box))
			}
		}
		return
	}
	head, tail := 0, 0
	for head < min(n, old) && l.same(head, head) {
		head++
	}
	for head+tail < min(n, old) && l.same(n-1-tail, old-1-tail) {
		tail++
	}
	box := l.BoundsOf(head, n-tail)
	for i := head; i < old-tail; i++ {
		box = box.Union(l.oldItems[i].Box)
	}
	l.Changes = append(l.Changes, Change{head, n - tail, box})
}

// note records a changed quad, as part of the last change if it is near it.
func (l *List) note(i int, box Box) {
	if n := len(l.Changes); n > 0 {
		last := &l.Changes[n-1]
		both := last.Box.Union(box)
		if n == maxChanges || i-last.To < 8 && both.Area() <= last.Box.Area()+box.Area()+4*quadCost {
			last.To, last.Box = i+1, both
			return
		}
	}
	l.Changes = append(l.Changes, Change{i, i + 1, box})
}

// Stale returns the range of quads that differ from the previous build's at the same index.
func (l *List) Stale() (from, to int) {
	switch {
	case len(l.Changes) == 0:
		return 0, 0
	case l.Shift != 0:
		return l.Changes[0].From, len(l.Quads)
	}
	return l.Changes[0].From, l.Changes[len(l.Changes)-1].To
}
