// Command glpages draws a scene of the benchmark through the library's public API.
package main

import (
	"image/color"
	"strconv"
	"time"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/glpages/glpages/bench/spec"
	"github.com/glpages/glpages/glpage"
	"github.com/glpages/glpages/glpage/desktop"
	"github.com/glpages/glpages/matlib"
	"github.com/glpages/glpages/scene"
)

const tick = 16 * time.Millisecond

type page struct{ glpage.GLBasePage }

func (*page) Configure(o *glpage.Options) {
	o.ShowTime, o.HideTime = spec.FadeSteps*tick, spec.FadeSteps*tick
}

func main() {
	run := spec.Start()
	size := run.Images[0].Rect.Size()
	window, err := desktop.Open(desktop.Options{Video: &glpage.Video{Width: size.X, Height: size.Y, VSync: run.Name == "idle"}})
	spec.Check(err)
	defer window.Close()
	m, context := window.Manager(), glfw.GetCurrentContext()
	top, sprites := build(run, m)
	_, err = window.Step()
	spec.Check(err)
	run.Shown(0)
	if run.Name == "idle" {
		idle(run, window, top)
		return
	}

	change, draw := changes(run, m, top, sprites), window.Draw
	if run.Name == "floor" {
		draw = copier(run)
	}
	for frame, more := 1, true; more; frame++ {
		glfw.PollEvents()
		change(frame)
		spec.Check(m.Update(tick))
		spec.Check(draw())
		if run.WantsShot(frame) {
			img, err := window.Screenshot()
			spec.Check(err)
			run.Save(img.Pix)
		}
		context.SwapBuffers()
		more = run.Shown(frame)
	}
	run.Report()
}

func build(run *spec.Run, m *glpage.PageManager) (top *page, sprites []*scene.Sprite) {
	var materials []*matlib.Material
	for i, img := range run.Images {
		material, err := m.Library().AddImage(strconv.Itoa(i), img)
		spec.Check(err)
		materials = append(materials, material)
	}
	for i, s := range run.Sprites {
		if i == 0 || s.Page != run.Sprites[i-1].Page {
			if top = (&page{}); s.Page == run.Sprites[len(run.Sprites)-1].Page {
				spec.Check(m.RegisterInstance(top))
			} else {
				spec.Check(m.PushInstance(top))
			}
			spec.Check(top.ForcedShow())
		}
		sprite := scene.NewSprite(materials[s.Image])
		sprite.SetPosition(float32(s.X), float32(s.Y))
		spec.Check(top.Dummy().Add(sprite))
		sprites = append(sprites, sprite)
	}
	return top, sprites
}

func changes(run *spec.Run, m *glpage.PageManager, top *page, sprites []*scene.Sprite) func(frame int) {
	switch run.Name {
	case "fade", "grid":
		return func(int) {
			if top.State() == glpage.Shown {
				top.Hide()
			} else if top.State() == glpage.Hidden {
				spec.Check(top.Show())
			}
		}
	case "hover":
		return func(frame int) {
			sprites[run.Hovered(frame-1)].SetTint(color.NRGBA{255, 255, 255, 255})
			sprites[run.Hovered(frame)].SetTint(spec.Tint(frame))
		}
	case "live":
		return func(frame int) { sprites[0].SetTint(spec.Tint(frame)) }
	case "movers":
		return func(frame int) {
			for i, s := range run.Sprites[1:] {
				sprites[i+1].SetPosition(float32(s.X+spec.Sway(frame, i+1)), float32(s.Y))
			}
		}
	case "text": // every label is a node, and the renderer finds those in view
		list := scene.NewDummy()
		spec.Check(top.Dummy().Add(list))
		for row := range run.Rows {
			label := scene.NewText(m.Library().Regular(), spec.FontSize, spec.Label(row))
			label.SetPosition(100, float32(row*spec.RowHeight))
			spec.Check(list.Add(label))
		}
		return func(frame int) { list.SetPosition(0, -float32(spec.Scroll(frame, run.Rows))) }
	}
	return func(int) {}
}

// idle runs the library's own loop.
func idle(run *spec.Run, window *desktop.Window, top *page) {
	top.After(spec.IdleRest, func() {
		frames := window.Stats().Frames
		run.Begin()
		top.After(spec.IdleTime, func() {
			run.Drew(window.Stats().Frames - frames)
			run.Report()
			window.Manager().Close()
		})
	})
	spec.Check(window.Run())
}

// copier returns the least that any frame must do: copy one full-window texture.
func copier(run *spec.Run) func() error {
	img := run.Images[0]
	w, h := int32(img.Rect.Dx()), int32(img.Rect.Dy())
	var texture, framebuffer uint32
	gl.GenTextures(1, &texture)
	gl.BindTexture(gl.TEXTURE_2D, texture)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, w, h, 0, gl.BGRA, gl.UNSIGNED_BYTE, gl.Ptr(img.Pix))
	gl.GenFramebuffers(1, &framebuffer)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer)
	gl.FramebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
	return func() error {
		gl.BlitFramebuffer(0, 0, w, h, 0, h, w, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST)
		return nil
	}
}
