package glpage

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"
)

const defaultFade = 300 * time.Millisecond

// baseOf returns a page's base, or nil if the page or a pointer that it embeds is nil.
func baseOf(page Page) *BasePage {
	defer func() { _ = recover() }()
	return page.base()
}

// build makes a page the manager's, and runs Configure and InitCustomObjects.
func (m *PageManager) build(page Page, kind reflect.Type) (*BasePage, error) {
	if kind == nil {
		kind = key(reflect.TypeOf(page))
	}
	p, err := vet(page)
	if err != nil {
		return nil, pageError(typeName(kind), err)
	}
	p.self, p.kind, p.manager = page, kind, m
	p.updater, _ = page.(updater)
	p.options = Options{Name: typeName(kind), ShowTime: defaultFade, HideTime: defaultFade, Transition: Fade}
	if r, ok := page.(interface{ bind(*BasePage) }); ok {
		r.bind(p)
	}

	m.catalogue.building = append(m.catalogue.building, kind)
	defer func() { m.catalogue.building = without(m.catalogue.building, kind) }()
	outer := m.current
	m.current = p
	err = m.construct(p.initialise)
	m.current = outer
	if err != nil {
		p.dropBelongings()
		if g := page.graphics(); g != nil {
			g.Dummy().Clear()
		}
		*p = BasePage{}
		return nil, pageError(typeName(kind), err)
	}
	return p, nil
}

func vet(page Page) (*BasePage, error) {
	p := baseOf(page)
	switch {
	case p == nil:
		return nil, fmt.Errorf("%w: it is nil, or embeds a nil pointer", ErrNotPage)
	case p.disposed:
		return nil, ErrDisposed
	case p.manager != nil:
		return nil, fmt.Errorf("%w: the instance is in use", ErrRegistered)
	}
	if _, ok := page.(updater); !ok {
		if update := reflect.ValueOf(page).MethodByName("Update"); update.IsValid() {
			return nil, fmt.Errorf("%w: its Update is a %v, and must be a func(time.Duration)", ErrNotPage, update.Type())
		}
	}
	return p, nil
}

func (p *BasePage) initialise() error {
	p.hooks = append(slices.Clip(p.self.Parts()), p.self)
	for _, h := range p.hooks {
		h.Configure(&p.options)
	}
	if p.options.Transition == nil {
		p.options.Transition = Fade
	}
	if p.options.Name == "" {
		p.options.Name = typeName(p.kind)
	}
	for _, h := range p.hooks {
		if err := h.InitCustomObjects(p.manager.lib); err != nil {
			return err
		}
	}
	p.present() // so that a frame drawn right after a push does not show it whole
	return nil
}

// construct runs code that builds a page, during which navigation is refused.
// If it fails, the materials that were added meanwhile are removed, unless they
// may be those of a background job or of another page that it registered.
func (f *family) construct(build func() error) (err error) {
	serial, built := f.lib.Serial(), f.built
	alone := f.jobs.active == 0
	f.building++
	defer func() {
		f.building--
		if f.misbuilt {
			err, f.misbuilt = errors.Join(err, ErrBuilding), false
		}
		if err == nil {
			f.built++
		} else if alone && f.jobs.active == 0 && f.built == built {
			for _, material := range f.lib.Since(serial) {
				err = errors.Join(err, f.lib.Remove(material.Name()))
			}
		}
	}()
	return build()
}
