package glrender

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/glpages/glpages/internal/paint"
)

// stillLayers keeps what stands still below and above the moving quads of a
// frame, as the planner sees fit.
type stillLayers struct {
	planner     paint.Planner
	under, over stillLayer
}

type stillLayer struct {
	target target
	quad   canvas // that shows it
}

// paint draws a frame.
func (s *stillLayers) paint(ls *layers, frame *canvas, window surface) {
	gpu, n := ls.gpu, len(frame.list.Items)
	others := gpu.stats.CacheBytes - s.under.target.bytes() - s.over.target.bytes()
	for i := range ls.spares {
		others -= ls.spares[i].bytes()
	}
	step := s.planner.Next(&frame.list, max(ls.budget-others, 0)/int(4*window.box.Area()))

	s.under.update(ls, frame, 0, step.From, &step.Under)
	s.over.update(ls, frame, step.To, n, &step.Over)
	s.reserve(ls, step.Reserve, window.box)
	gpu.drawInto(window)
	if frame.list.Covers(0, step.From) && window.copyable {
		s.under.copy(window)
		gpu.stats.DrawCalls++
		gpu.stats.Quads++
	} else {
		s.under.show(gpu)
	}
	frame.draw(gpu, step.From, step.To, paint.Box{})
	s.over.show(gpu)
	if ls.overBudget() {
		ls.dropSpares(ls.frame + 1)
	}
}

// reserve leaves spare targets for as many layers as are not there yet.
func (s *stillLayers) reserve(ls *layers, count int, box paint.Box) {
	for _, layer := range [...]*stillLayer{&s.under, &s.over} {
		if layer.target.framebuffer != 0 {
			count--
		}
	}
	var spares [2]target
	for i := range count {
		ls.fit(&spares[i], box)
	}
	for i := range spares {
		ls.release(&spares[i])
	}
}

func (s *stillLayers) drop(ls *layers) {
	s.planner.Reset()
	for _, layer := range [...]*stillLayer{&s.under, &s.over} {
		ls.gpu.freeTarget(&layer.target)
		layer.quad.mesh.free(ls.gpu)
	}
}

// update makes the layer hold a range of a frame's quads.
func (s *stillLayer) update(ls *layers, frame *canvas, from, to int, damage *paint.Repair) {
	if from == to {
		ls.release(&s.target)
		return
	}
	region := frame.list.Region
	if !ls.fit(&s.target, region) {
		damage.All = true
	}
	if !damage.All && len(damage.Boxes) == 0 {
		return
	}
	frame.repair(ls.gpu, surface{framebuffer: s.target.framebuffer, box: region}, from, to, damage)

	bounds, pen := frame.list.BoundsOf(from, to), pixelPen()
	source := paint.Source{Texture: &s.target.Texture, Sampler: paint.Nearest, Opaque: frame.list.Covers(from, to)}
	s.quad.begin(region)
	s.quad.list.Stamp(&pen, &paint.Brush{Source: source, Tint: paint.NoTint}, bounds, float32(bounds.X0), float32(bounds.Y0))
	s.quad.end()
}

// copy puts an opaque layer into the window, which beats drawing it.
func (s *stillLayer) copy(window surface) {
	w, h := window.box.Size()
	x, y := int32(window.corner.X), int32(window.corner.Y)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, s.target.framebuffer)
	gl.BlitFramebuffer(0, 0, w, h, x, y+h, x+w, y, gl.COLOR_BUFFER_BIT, gl.NEAREST)
}

func (s *stillLayer) show(gpu *device) {
	if s.target.framebuffer != 0 {
		s.quad.draw(gpu, 0, len(s.quad.list.Items), paint.Box{})
	}
}
