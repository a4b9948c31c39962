package glpage

import "slices"

type observers struct {
	pages  []*observer[func(Page, Milestone)]
	stacks []*observer[func([]Page)]
}

type observer[F any] struct{ call F }

// subscribe adds to a list. Stopping copies it, because it may be in use.
func subscribe[F any](list *[]*observer[F], call F) (stop func()) {
	o := &observer[F]{call}
	*list = append(*list, o)
	return func() {
		*o = observer[F]{}
		*list = without(slices.Clone(*list), o)
	}
}

// Observe has call told of each milestone of each page, right after the page's
// own hook, until stop is called. An observer is a hook: it may navigate.
func (m *PageManager) Observe(call func(Page, Milestone)) (stop func()) {
	return subscribe(&m.observers.pages, call)
}

// ObserveStack has call told of the stack as each navigation call left it,
// after that call's hooks, until stop is called.
func (m *PageManager) ObserveStack(call func(stack []Page)) (stop func()) {
	return subscribe(&m.observers.stacks, call)
}

func (m *PageManager) announce() {
	for _, o := range m.observers.stacks {
		stack := m.Stack()
		m.queueCall(nil, func() {
			if o.call != nil {
				o.call(stack)
			}
		})
	}
}
