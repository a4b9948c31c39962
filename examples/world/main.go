// World draws a 3D game through scene.Custom. It fades in like any page, and
// costs nothing while Escape has it paused.
package main

import (
	"errors"
	"log"
	"time"

	"github.com/glpages/glpages/examples/internal/cube"
	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/desktop"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

type Game struct {
	glpage.GLBasePage
	world *cube.World
	view  *scene.Custom
}

func (p *Game) Configure(o *glpage.Options) { o.ShowTime, o.StaysVisible = time.Second, true }

func (p *Game) InitCustomObjects(*matlib.Library) (err error) {
	p.world, err = cube.New()
	p.view = scene.NewCustom(0, 0, func(view scene.Viewport) {
		p.world.Bind()
		p.world.Draw(view.Width, view.Height)
	})
	return errors.Join(err, p.Dummy().Add(p.view))
}

func (p *Game) Resize(width, height float32) { p.view.SetSize(width, height) }

// Update runs only while the page is on top.
func (p *Game) Update(dt time.Duration) {
	p.world.Angle += float32(dt.Seconds())
	p.view.Invalidate()
}

func (p *Game) HandleEvent(e input.Event) bool {
	if e.Pressed(input.Back) {
		menu.Open[menu.Pause](p.Manager())()
	}
	return false
}

func main() {
	err := desktop.Run(desktop.Options{Title: "world"}, func(m *glpage.PageManager) error {
		_, err := menu.New(m, menu.Config{})
		pause := &menu.Pause{Items: []menu.Item{{Label: "Exit", OnPress: m.Clear}}}
		// It starts paused, so the world fades in under the menu.
		return errors.Join(err, m.RegisterInstance(pause), m.PushInstance(&Game{}), pause.Show())
	})
	if err != nil {
		log.Fatal(err)
	}
}
