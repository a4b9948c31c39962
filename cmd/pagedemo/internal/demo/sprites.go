package demo

import (
	"errors"

	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

// A spriteMaker makes sprites by material name, and collects the errors.
type spriteMaker struct {
	lib *matlib.Library
	err error
}

// add attaches a sprite that is centred on its parent's origin, and turns about its middle.
func (m *spriteMaker) add(parent *scene.Dummy, name string, w, h float32) *scene.Sprite {
	material, err := m.lib.Material(name)
	sprite := scene.NewSprite(material)
	sprite.SetSize(w, h)
	sprite.SetPivot(w/2, h/2)
	centre(sprite, 0, 0)
	m.err = errors.Join(m.err, err, parent.Add(sprite))
	return sprite
}

func centre(sprite *scene.Sprite, x, y float32) {
	w, h := sprite.Size()
	sprite.SetPosition(x-w/2, y-h/2)
}
