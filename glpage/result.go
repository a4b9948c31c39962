package glpage

// A Result lets a page that embeds it, next to its base, give its caller a value
// of type T. See [Ask].
type Result[T any] struct {
	page     *BasePage
	value    T
	returned bool
}

// An Answerer is a page that embeds a [Result].
type Answerer[T any] interface {
	Page
	result() *Result[T]
}

func (r *Result[T]) result() *Result[T] { return r } //nolint:unused // Ask calls it through Answerer
func (r *Result[T]) bind(p *BasePage)   { r.page = p }

// Return closes the page with a value. Off the stack it does nothing, so a
// second click cannot answer twice.
func (r *Result[T]) Return(value T) {
	if p := r.page; p != nil && p.stacked {
		r.value, r.returned = value, true
		p.Close()
	}
}

// Ask pushes a page, as [PageManager.PushInstance] does, and calls done exactly
// once after it has left the stack. If it was closed by anything but Return, ok
// is false. A page that is on the stack already fails with [ErrOnStack]; after
// an error, done is not called.
func Ask[T any](m *PageManager, page Answerer[T], done func(value T, ok bool)) error {
	p := baseOf(page)
	if p != nil && p.stacked {
		return pageError(p.options.Name, ErrOnStack)
	}
	if err := m.PushInstance(page); err != nil {
		return err
	}
	r := page.result()
	*r = Result[T]{page: p}
	p.reply = func() {
		if value, ok := r.value, r.returned; done != nil {
			m.queueCall(p, func() { done(value, ok) })
		}
	}
	return nil
}

// answer tells the caller of Ask, if there is one, that the page has left.
func (p *BasePage) answer() {
	if reply := p.reply; reply != nil {
		p.reply = nil
		reply()
	}
}
