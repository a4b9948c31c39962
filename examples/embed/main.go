// Embed is a game that owns its window, its loop and its GL state, with glpages
// as its HUD and pause menu. The arrow keys turn the world, and Escape pauses.
package main

import (
	"errors"
	"log"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/glpages/glpages/examples/internal/cube"
	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/desktop"
	"github.com/glpages/glpages/glpage/input"
	"github.com/glpages/glpages/glpage/menu"
)

type HUD struct{ menu.Page }

func (p *HUD) Configure(o *glpage.Options) { o.Modal = false } // the game gets what is left

func (p *HUD) OnEnter() {
	p.SetPrompts(menu.Prompt{Action: input.Right, Label: "Turn"}, menu.Prompt{Action: input.Back, Label: "Pause"})
}

func play(window *glfw.Window, world *cube.World) error {
	shell, err := desktop.Attach(window)
	if err != nil {
		return err
	}
	defer shell.Close()
	m := shell.Manager()
	_, err = menu.New(m, menu.Config{})
	pause := &menu.Pause{Items: []menu.Item{{Label: "Exit", OnPress: m.Clear}}}
	err = errors.Join(err, m.RegisterInstance(pause), m.PushInstance(&HUD{}))

	world.Bind() // once: glpages leaves the GL state as it finds it
	for err == nil && !window.ShouldClose() && !m.Done() {
		glfw.WaitEventsTimeout(1.0 / 120)
		err = shell.Update(func(e input.Event) { // the input that no page used
			switch {
			case e.Pressed(input.Back):
				m.Fail(pause.Show())
			case e.Pressed(input.Left):
				world.Angle -= 0.2
			case e.Pressed(input.Right):
				world.Angle += 0.2
			}
		})
		width, height := window.GetFramebufferSize()
		gl.Viewport(0, 0, int32(width), int32(height))
		world.Draw(width, height)
		err = errors.Join(err, shell.Draw())
		window.SwapBuffers()
	}
	return err
}

func run() error {
	if err := glfw.Init(); err != nil {
		return err
	}
	defer glfw.Terminate()
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	window, err := glfw.CreateWindow(960, 540, "embed", nil, nil)
	if err != nil {
		return err
	}
	window.MakeContextCurrent()
	if err := gl.Init(); err != nil {
		return err
	}
	world, err := cube.New()
	if err != nil {
		return err
	}
	return play(window, world)
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}
