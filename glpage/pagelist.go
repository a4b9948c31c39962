package glpage

import (
	"reflect"
	"slices"
)

// A PageList is an ordered list of pages that can be searched by type in
// constant time. T and *T are the same key; of several pages of one type, the
// last is found. The zero PageList is empty.
type PageList struct {
	pages  []Page
	byType map[reflect.Type][]int // positions, ascending
}

// key returns the struct type that a page's type, or pointer type, stands for.
func key(t reflect.Type) reflect.Type {
	if t != nil && t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

func keyOf(p Page) reflect.Type {
	if kind := p.base().kind; kind != nil {
		return kind
	}
	return key(reflect.TypeOf(p))
}

// Len returns the number of pages.
func (l *PageList) Len() int { return len(l.pages) }

// At returns the i'th page.
func (l *PageList) At(i int) Page { return l.pages[i] }

// Pages returns a copy of the list.
func (l *PageList) Pages() []Page { return slices.Clone(l.pages) }

// Add appends a page. A nil page is ignored.
func (l *PageList) Add(p Page) {
	if baseOf(p) != nil {
		l.add(p)
	}
}

func (l *PageList) add(p Page) {
	if l.byType == nil {
		l.byType = map[reflect.Type][]int{}
	}
	t := keyOf(p)
	l.byType[t] = append(l.byType[t], len(l.pages))
	l.pages = append(l.pages, p)
}

// IndexOf returns the position of the page of a type, or -1.
func (l *PageList) IndexOf(t reflect.Type) int {
	if positions := l.byType[key(t)]; len(positions) > 0 {
		return positions[len(positions)-1]
	}
	return -1
}

// Get returns the page of a type.
func (l *PageList) Get(t reflect.Type) (Page, bool) {
	if i := l.IndexOf(t); i >= 0 {
		return l.pages[i], true
	}
	return nil, false
}

// Delete removes and returns the page of a type.
func (l *PageList) Delete(t reflect.Type) (Page, bool) {
	if i := l.IndexOf(t); i >= 0 {
		return l.deleteAt(i), true
	}
	return nil, false
}

// deleteAt costs as much as there are pages after i.
func (l *PageList) deleteAt(i int) Page {
	deleted, all := l.pages[i], l.pages
	for _, p := range all[i:] {
		t := keyOf(p)
		l.byType[t] = l.byType[t][:len(l.byType[t])-1]
	}
	l.pages = all[:i]
	for _, p := range all[i+1:] {
		l.add(p)
	}
	all[len(all)-1] = nil
	return deleted
}

// position searches from the end for a page that is in the list.
func (l *PageList) position(p *BasePage) int {
	i := len(l.pages) - 1
	for l.pages[i].base() != p {
		i--
	}
	return i
}
