package glpage

import "reflect"

// A move is a way of bringing a page to the top.
type move uint8

const (
	pushing move = iota
	forcing
	replacing
	switching
)

// Push puts the registered page of a type on top, and returns it. For the top
// page it does nothing, and for a buried one it fails with [ErrOnStack]. A page
// that is fading out comes back from where it is.
func (m *PageManager) Push(t reflect.Type) (Page, error) { return m.openType(t, pushing) }

// ForcedPush is Push without a fade: on return the page is at UnitTime 1, and
// the pages that it covers are at 0.
func (m *PageManager) ForcedPush(t reflect.Type) (Page, error) { return m.openType(t, forcing) }

// Replace is Push in place of the top page. Without one it fails with [ErrEmpty].
func (m *PageManager) Replace(t reflect.Type) (Page, error) { return m.openType(t, replacing) }

// Switch leaves the registered page of a type as the only one on the stack. If
// it was there, it never leaves. A pending load is abandoned.
func (m *PageManager) Switch(t reflect.Type) (Page, error) { return m.openType(t, switching) }

// Push is [PageManager.Push] for the type T.
func Push[T any, P PagePointer[T]](m *PageManager) (P, error) {
	page, err := m.Push(reflect.TypeFor[T]())
	typed, _ := page.(P)
	return typed, err
}

// PushInstance pushes a page that the caller built, for one showing: it is
// disposed once it has faded out. Any number may be of one type.
func (m *PageManager) PushInstance(page Page) error {
	if err := m.refusal(); err != nil {
		return err
	}
	p := baseOf(page)
	if p != nil && p.manager == m {
		return m.open(p, pushing)
	}
	p, err := m.build(page, nil)
	if err != nil {
		return err
	}
	p.transient = true
	if err := m.open(p, pushing); err != nil {
		m.queueHook(p, disposing)
		return err
	}
	return nil
}

func (m *PageManager) openType(t reflect.Type, how move) (Page, error) {
	if err := m.refusal(); err != nil {
		return nil, err
	}
	if how == replacing && m.stack.Len() == 0 && m.IsRegistered(t) {
		return nil, ErrEmpty
	}
	p, err := m.obtain(t)
	if err != nil {
		return nil, err
	}
	if err := m.open(p, how); err != nil {
		m.queueHook(p, disposing) // if a factory made it for this call
		return nil, err
	}
	return p.self, nil
}

func (m *PageManager) open(p *BasePage, how move) error {
	top := m.top()
	if err := m.refusal(); err != nil {
		return err
	}
	switch {
	case p.disposed:
		return pageError(p.options.Name, ErrDisposed)
	case p.stacked && p != top && how != switching:
		return pageError(p.options.Name, ErrOnStack)
	case !p.stacked:
		if err := m.checkRoute(p.kind, p.options.Anywhere); err != nil {
			return err
		}
	}
	switch {
	case how == replacing && p != top:
		m.leave(m.stack.Len() - 1)
	case how == switching:
		m.abandonLoad()
		m.leaveAllBut(p)
	case how == forcing:
		m.change.forced = p
	}
	if !p.stacked {
		m.join(p, top.Player())
	}
	m.commit()
	return nil
}

// Pop removes and returns the top page, or fails with [ErrEmpty].
func (m *PageManager) Pop() (Page, error) {
	if err := m.refusal(); err != nil {
		return nil, err
	}
	if m.stack.Len() == 0 {
		return nil, ErrEmpty
	}
	defer m.commit()
	return m.leave(m.stack.Len() - 1), nil
}

// PopPage removes and returns the topmost page of a type, wherever it is, or
// fails with [ErrNotOnStack].
func (m *PageManager) PopPage(t reflect.Type) (Page, error) {
	i, err := m.stackIndex(t)
	if err != nil {
		return nil, err
	}
	defer m.commit()
	return m.leave(i), nil
}

// PopTo removes all that is above the topmost page of a type and returns that
// page, or fails with [ErrNotOnStack].
func (m *PageManager) PopTo(t reflect.Type) (Page, error) {
	i, err := m.stackIndex(t)
	if err != nil {
		return nil, err
	}
	for m.stack.Len() > i+1 {
		m.leave(m.stack.Len() - 1)
	}
	m.commit()
	return m.Top(), nil
}

// Clear empties the stack, and abandons a pending load.
func (m *PageManager) Clear() {
	if m.mayNavigate() {
		m.abandonLoad()
		m.leaveAllBut(nil)
		m.commit()
	}
}

func (m *PageManager) stackIndex(t reflect.Type) (int, error) {
	if err := m.refusal(); err != nil {
		return 0, err
	}
	if i := m.stack.IndexOf(t); i >= 0 {
		return i, nil
	}
	return 0, pageError(typeName(t), ErrNotOnStack)
}

// refusal says why the stack cannot change now.
func (m *PageManager) refusal() error {
	switch {
	case m.closed:
		return errClosed
	case m.building > 0:
		return ErrBuilding
	}
	return nil
}

// mayNavigate is refusal for calls that return no error.
func (m *PageManager) mayNavigate() bool {
	if m.building > 0 {
		m.misbuilt = true
	}
	return m.refusal() == nil
}
