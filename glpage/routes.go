package glpage

import (
	"fmt"
	"reflect"
	"slices"
)

// Route declares where the page of one type may lead. Once a type has routes,
// even none, a push, replace, switch or load from it to another type fails with
// [ErrRoute]. Going back is always allowed, and so are pages with Anywhere.
func (m *PageManager) Route(from reflect.Type, to ...reflect.Type) {
	if m.routes == nil {
		m.routes = map[reflect.Type][]reflect.Type{}
	}
	targets := m.routes[key(from)]
	for _, t := range to {
		targets = append(targets, key(t))
	}
	m.routes[key(from)] = targets
}

func (m *PageManager) checkRoute(to reflect.Type, anywhere bool) error {
	from := m.top()
	if from == nil || anywhere || from.kind == to {
		return nil
	}
	if targets, declared := m.routes[from.kind]; declared && !slices.Contains(targets, to) {
		return fmt.Errorf("%w: from %s to %s", ErrRoute, from.options.Name, m.nameOf(to))
	}
	return nil
}

func (m *PageManager) nameOf(t reflect.Type) string {
	if page, ok := m.registered.Get(t); ok {
		return Name(page)
	}
	return typeName(t)
}
