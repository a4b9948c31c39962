package glrender

import (
	"maps"
	"slices"

	"github.com/glpages/glpages/internal/paint"
	"github.com/glpages/glpages/scene"
)

// lingering is for how many frames an unused layer is kept, in case it returns.
const lingering = 8

// layers owns the textures that the renderer paints, and their budget.
type layers struct {
	gpu     *device
	budget  int
	frame   uint64
	groups  map[*scene.Dummy]*group
	customs map[*scene.Custom]*picture
	spares  []spare
}

// A spare target waits for the next layer of about its size.
type spare struct {
	target
	since uint64
}

func newLayers(gpu *device) *layers {
	return &layers{
		gpu: gpu, budget: DefaultCacheBudget,
		groups: map[*scene.Dummy]*group{}, customs: map[*scene.Custom]*picture{},
	}
}

// age starts a frame that shows a list, and frees the layers that have been out of sight.
func (ls *layers) age(frame *paint.List) {
	ls.frame++
	for _, layer := range frame.Layers {
		layer.Keep()
	}
	oldest := ls.frame - min(ls.frame, lingering)
	if ls.overBudget() {
		oldest = ls.frame
	}
	ls.evict(oldest)
}

func (ls *layers) evict(oldest uint64) {
	maps.DeleteFunc(ls.groups, func(_ *scene.Dummy, g *group) bool {
		if g.kept < oldest {
			g.mesh.free(ls.gpu)
		}
		if g.kept < oldest || ls.overBudget() {
			ls.gpu.freeTarget(&g.target)
		}
		return g.kept < oldest
	})
	maps.DeleteFunc(ls.customs, func(_ *scene.Custom, p *picture) bool {
		if p.kept < oldest {
			ls.gpu.freeTarget(&p.target)
		}
		return p.kept < oldest
	})
	ls.dropSpares(oldest)
}

func (ls *layers) dropSpares(oldest uint64) {
	ls.spares = slices.DeleteFunc(ls.spares, func(s spare) bool {
		if s.since < oldest {
			ls.gpu.freeTarget(&s.target)
		}
		return s.since < oldest
	})
}

func (ls *layers) overBudget() bool { return ls.gpu.stats.CacheBytes > ls.budget }

// fit makes a target large enough for a box, and reports whether it kept its pixels.
func (ls *layers) fit(t *target, box paint.Box) (kept bool) {
	w, h := box.Size()
	suits := func(t *target) bool {
		return t.Width >= w && t.Height >= h && int64(t.Width)*int64(t.Height) <= 2*int64(w+64)*int64(h+64)
	}
	if suits(t) {
		return true
	}
	growing := t.framebuffer != 0
	ls.release(t)
	if i := slices.IndexFunc(ls.spares, func(s spare) bool { return suits(&s.target) }); i >= 0 {
		*t = ls.spares[i].target
		ls.spares = slices.Delete(ls.spares, i, i+1)
		return false
	}
	if growing { // and likely to grow on, as in a zoom
		w, h = min(w+w/8+16, int32(ls.gpu.maxSide)), min(h+h/8+16, int32(ls.gpu.maxSide))
	}
	if ls.gpu.stats.CacheBytes+4*int(w)*int(h) > ls.budget {
		ls.dropSpares(ls.frame + 1)
	}
	*t = ls.gpu.newTarget(w, h, false)
	return false
}

func (ls *layers) release(t *target) {
	if t.framebuffer != 0 {
		ls.spares = append(ls.spares, spare{*t, ls.frame})
		*t = target{}
	}
}

func (ls *layers) close() { ls.evict(ls.frame + 2) }
