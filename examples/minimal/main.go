// Minimal has two pages. Space pushes and pops the second.
package main

import (
	"errors"
	"image/color"
	"log"

	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/desktop"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

type Title struct{ glpage.GLBasePage }

func (p *Title) InitCustomObjects(lib *matlib.Library) error {
	text := scene.NewText(lib.Bold(), 40, "Press Space")
	text.SetPosition(64, 64)
	return p.Dummy().Add(text)
}

func (p *Title) HandleEvent(e input.Event) bool {
	if e.Pressed(input.Confirm) { // Space, Enter, or A on a pad
		_, err := glpage.Push[Panel](p.Manager())
		p.Manager().Fail(err)
	}
	return false
}

type Panel struct{ glpage.GLBasePage }

func (p *Panel) InitCustomObjects(lib *matlib.Library) error {
	quad := scene.NewSprite(lib.Solid())
	quad.SetRect(scene.Rect{X: 64, Y: 144, W: 400, H: 240})
	quad.SetTint(color.NRGBA{255, 180, 84, 255})
	return p.Dummy().Add(quad)
}

func (p *Panel) HandleEvent(e input.Event) bool {
	if e.Pressed(input.Confirm) {
		p.Close()
	}
	return false
}

func main() {
	err := desktop.Run(desktop.Options{Title: "minimal"}, func(m *glpage.PageManager) error {
		title := &Title{}
		return errors.Join(m.RegisterInstance(title), m.RegisterInstance(&Panel{}), title.Show())
	})
	if err != nil {
		log.Fatal(err)
	}
}
