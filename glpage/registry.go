package glpage

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"
)

// catalogue is what a manager knows of its registered types besides their pages.
type catalogue struct {
	types     []reflect.Type
	names     map[string][]reflect.Type
	factories map[reflect.Type]func() (Page, error)
	building  []reflect.Type
}

// RegisterPage builds the page of a struct type, which then lives as long as
// the manager. It fails with [ErrRegistered], with [ErrNotPage], or with the
// error of InitCustomObjects. After a failure nothing is registered, and the
// materials that were added meanwhile are gone again.
func (m *PageManager) RegisterPage(t reflect.Type) (Page, error) {
	if t = key(t); t == nil || t.Kind() != reflect.Struct {
		return nil, pageError(typeName(t), fmt.Errorf("%w: it is no struct", ErrNotPage))
	}
	page, ok := reflect.TypeAssert[Page](reflect.New(t))
	if !ok {
		return nil, pageError(typeName(t), diagnose(reflect.PointerTo(t)))
	}
	if err := m.RegisterInstance(page); err != nil {
		return nil, err
	}
	return page, nil
}

// Register is [PageManager.RegisterPage] for the type T.
func Register[T any, P PagePointer[T]](m *PageManager) (P, error) {
	page, err := m.RegisterPage(reflect.TypeFor[T]())
	typed, _ := page.(P)
	return typed, err
}

// RegisterInstance is RegisterPage for a page that the caller built, with its
// game state in it.
func (m *PageManager) RegisterInstance(page Page) error {
	return m.register(key(reflect.TypeOf(page)), page)
}

func (m *PageManager) register(t reflect.Type, page Page) error {
	if err := m.checkFree(t); err != nil {
		return err
	}
	p, err := m.build(page, t)
	if err != nil {
		return err
	}
	m.registered.add(page)
	m.catalogue.add(t, p.options.Name)
	return nil
}

// RegisterFactory registers the type T to be built on each entry, and disposed
// once it has faded out. If building fails, so does the navigation call. Its
// name for [PageManager.TypeByName] is the type's.
func RegisterFactory[T any, P PagePointer[T]](m *PageManager, build func() (P, error)) error {
	t := reflect.TypeFor[T]()
	if err := m.checkFree(t); err != nil {
		return err
	}
	if build == nil {
		return pageError(typeName(t), errors.New("the factory is nil"))
	}
	if m.catalogue.factories == nil {
		m.catalogue.factories = map[reflect.Type]func() (Page, error){}
	}
	m.catalogue.factories[t] = func() (Page, error) { return build() }
	m.catalogue.add(t, typeName(t))
	return nil
}

func (m *PageManager) checkFree(t reflect.Type) error {
	switch {
	case m.closed:
		return errClosed
	case m.IsRegistered(t) || slices.Contains(m.catalogue.building, t):
		return pageError(typeName(t), ErrRegistered)
	}
	return nil
}

func (c *catalogue) add(t reflect.Type, name string) {
	if c.names == nil {
		c.names = map[string][]reflect.Type{}
	}
	c.types, c.names[name] = append(c.types, t), append(c.names[name], t)
}

// IsRegistered reports whether a type has a page or a factory.
func (m *PageManager) IsRegistered(t reflect.Type) bool {
	return m.registered.IndexOf(t) >= 0 || m.catalogue.factories[key(t)] != nil
}

// Registered lists the registered types, oldest first.
func (m *PageManager) Registered() []reflect.Type { return slices.Clone(m.catalogue.types) }

// PageByType returns the registered page of a type. A type with a factory has
// one only from its entry until it is disposed.
func (m *PageManager) PageByType(t reflect.Type) (Page, bool) { return m.registered.Get(t) }

// TypeByName returns the registered type whose page has that Name, for use in
// any navigation call. It fails with [ErrNotRegistered], or if two share the name.
func (m *PageManager) TypeByName(name string) (reflect.Type, error) {
	switch types := m.catalogue.names[name]; len(types) {
	case 0:
		return nil, pageError(name, ErrNotRegistered)
	case 1:
		return types[0], nil
	default:
		return nil, pageError(name, fmt.Errorf("both %v and %v have that name", types[0], types[1]))
	}
}

// obtain returns the registered page of a type, from its factory if need be.
func (m *PageManager) obtain(t reflect.Type) (*BasePage, error) {
	if page, ok := m.registered.Get(t); ok {
		return page.base(), nil
	}
	factory := m.catalogue.factories[key(t)]
	if factory == nil {
		return nil, pageError(typeName(t), ErrNotRegistered)
	}
	var page Page
	err := m.construct(func() (err error) { page, err = factory(); return err })
	if err != nil {
		return nil, pageError(typeName(t), err)
	}
	p, err := m.build(page, nil)
	if err != nil {
		return nil, err
	}
	p.transient = true
	m.registered.add(page)
	return p, nil
}

func typeName(t reflect.Type) string {
	if t = key(t); t != nil && t.Name() != "" {
		return t.Name()
	}
	return fmt.Sprint(t)
}

// diagnose says why a pointer type is not a Page.
func diagnose(t reflect.Type) error {
	for want := range reflect.TypeFor[Page]().Methods() {
		if got, ok := t.MethodByName(want.Name); ok {
			if has := reflect.Zero(t).Method(got.Index).Type(); has != want.Type {
				return fmt.Errorf("%w: its %s is a %v, and must be a %v", ErrNotPage, want.Name, has, want.Type)
			}
		}
	}
	return fmt.Errorf("%w: it must embed GLBasePage or BasePage once, and hide none of their methods", ErrNotPage)
}

type updater interface{ Update(dt time.Duration) }
