package glrender

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/glpages/glpages/internal/paint"
	"github.com/glpages/glpages/scene"
)

// A picture is what a Custom node last drew.
type picture struct {
	owner   *layers
	target  target
	version uint64
	stamp   uint32
	kept    uint64
}

// Keep implements paint.Layer.
func (p *picture) Keep() { p.kept = p.owner.frame }

// Prepare implements paint.Layer. The node drew when the graph was flattened.
func (p *picture) Prepare() {}

// Used implements paint.Layer.
func (p *picture) Used() {}

func (r *Renderer) custom(l *paint.List, outer *paint.Pen, c *scene.Custom) {
	pen, ok := leafPen(outer, c, c.Transform())
	w, h := c.Size()
	if !ok || !c.Visible() || w == 0 || h == 0 || outOfSight(l, &pen, 0, h) {
		return
	}
	// A node far larger than the window gets a coarser picture.
	longest := float32(min(max(2*max(r.last.view.Width, r.last.view.Height), 2048), r.gpu.maxSide))
	scale := min(r.rasterScale(&pen), longest/max(w, h))
	width, height := max(paint.Edge(w*scale), 1), max(paint.Edge(h*scale), 1)

	p := r.layers.customs[c]
	if p == nil {
		p = &picture{owner: r.layers}
		r.layers.customs[c] = p
	}
	p.Keep()
	resized := p.target.Width != width || p.target.Height != height
	if resized {
		r.gpu.freeTarget(&p.target)
		p.target = r.gpu.newTarget(width, height, true)
		p.target.Layer = p
	}
	if resized || p.version != c.Version() {
		p.version = c.Version()
		p.stamp++
		r.lend(&p.target, func() { c.Draw(scene.Viewport{Width: int(width), Height: int(height), Scale: scale}) })
	}
	brush := paint.Brush{Source: paint.Source{Texture: &p.target.Texture, Stamp: p.stamp}, Tint: paint.Premultiplied(pen.Colour)}
	l.Add(&pen, &brush, paint.Rect{X1: w, Y1: h}, paint.Rect{Y0: float32(height), X1: float32(width)})
}

// lend clears a target and hands GL to the game.
func (r *Renderer) lend(t *target, draw func()) {
	resetState()
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	gl.Viewport(0, 0, t.Width, t.Height)
	gl.BindVertexArray(0)
	gl.UseProgram(0)
	gl.DepthMask(true)
	gl.DepthFunc(gl.LESS)
	gl.StencilMask(^uint32(0))
	gl.Clear(gl.COLOR_BUFFER_BIT)
	gl.ClearBufferfi(gl.DEPTH_STENCIL, 0, 1, 0)
	draw()
	r.gpu.claim()
}
