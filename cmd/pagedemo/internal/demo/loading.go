package demo

import (
	"context"
	"errors"

	"github.com/glpages/glpages/cmd/pagedemo/internal/art"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/matlib"
)

// Loading is shown while the forest is painted.
type Loading struct{ menu.Loading }

// InitCustomObjects implements glpage.Page.
func (p *Loading) InitCustomObjects(lib *matlib.Library) (err error) {
	p.Title = "Growing the forest…"
	p.Icon, err = lib.Material("lantern")
	return err
}

// prepare is the loader. It runs in the background, and only the first time is slow.
func (s *state) prepare(ctx context.Context, progress func(float32)) error {
	lib := s.manager.Library()
	if _, err := lib.Material("forest"); err == nil {
		return nil
	}
	forest, err := art.Forest(ctx, map[bool]int{false: 1080, true: 9}[s.Sketchy], progress)
	if err != nil {
		return err
	}
	_, noBat := lib.AddImage("bat", art.Bat())
	_, noForest := lib.AddImage("forest", forest)
	return errors.Join(noBat, noForest)
}
