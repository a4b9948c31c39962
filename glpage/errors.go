package glpage

import (
	"errors"
	"fmt"
)

// The errors of registration and navigation. They come wrapped with the page's name.
var (
	ErrNotPage       = errors.New("not a page")
	ErrRegistered    = errors.New("already registered")
	ErrNotRegistered = errors.New("not registered")
	ErrOnStack       = errors.New("already on the stack")
	ErrNotOnStack    = errors.New("not on the stack")
	ErrEmpty         = errors.New("the stack is empty")
	ErrDisposed      = errors.New("disposed")
	ErrRoute         = errors.New("no such route")
	ErrBuilding      = errors.New("navigation inside Configure or InitCustomObjects")
	ErrLoading       = errors.New("a load is already pending")
	ErrHookLoop      = errors.New("hooks keep navigating")
)

// A PanicError is a panic in a page or a loader. The manager panics again with
// it, or for a loader shows it.
type PanicError struct {
	Page  string
	Cause string
	Stack []byte
}

// Error names the page and the cause.
func (e *PanicError) Error() string { return fmt.Sprintf("page %s panicked: %s", e.Page, e.Cause) }

func pageError(name string, err error) error { return fmt.Errorf("page %s: %w", name, err) }
