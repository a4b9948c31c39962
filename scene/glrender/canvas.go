package glrender

import (
	"maps"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/glpages/glpages/internal/paint"
	"github.com/glpages/glpages/scene"
)

// A canvas is a list of quads that can be drawn: the whole frame's, or a
// translucent group's.
type canvas struct {
	list  paint.List
	mesh  mesh
	memos map[*scene.Dummy]memo
}

func (c *canvas) begin(region paint.Box) { c.list.Begin(region) }

func (c *canvas) end() {
	c.list.End()
	c.mesh.outdate(c.list.Stale())
	maps.DeleteFunc(c.memos, func(_ *scene.Dummy, m memo) bool { return m.build != c.list.Builds })
}

// repair brings a layer that holds a range of the quads up to date.
func (c *canvas) repair(d *device, into surface, from, to int, damage *paint.Repair) {
	whole := [...]paint.Box{{}}
	boxes := damage.Boxes
	if damage.All {
		boxes = whole[:]
	}
	if len(boxes) == 0 {
		return
	}
	outer := d.surface
	d.drawInto(into)
	for _, box := range boxes {
		if box = box.Intersect(into.box); box.Empty() && !damage.All {
			continue
		}
		d.confine(box)
		if !c.list.Covers(from, to) {
			gl.Clear(gl.COLOR_BUFFER_BIT)
		}
		c.draw(d, from, to, box)
	}
	d.confine(paint.Box{})
	d.drawInto(outer)
}

// draw draws a range of the quads. Given a box, it may leave out those outside it.
func (c *canvas) draw(d *device, from, to int, box paint.Box) {
	l := &c.list
	if l.Covers(from, to) {
		from = l.Floor
	}
	c.mesh.sync(d, l.Quads)
	var open batch // small runs that have gathered so far
	flush := func() {
		if open.to > open.from {
			d.draw(c.mesh.vertexArray, &open)
		}
		open = batch{}
	}
	for from < to {
		if !box.Empty() && !l.Items[from].Box.Overlaps(box) {
			from++
			continue
		}
		run, area := c.run(d, from, to, box)
		from = run.to
		layer := run.texture.Layer
		if layer == nil && area < d.ownCall && open.absorb(&run) {
			continue
		}
		flush()
		open = run
		if layer != nil {
			layer.Prepare()
			d.confine(box)
			flush()
			layer.Used()
		} else if area >= d.ownCall {
			flush()
		}
	}
	flush()
}

// run returns the quads from an index on that share their whole state, and their area.
func (c *canvas) run(d *device, from, to int, box paint.Box) (run batch, area float64) {
	items, quads := c.list.Items, c.list.Quads
	first := &items[from]
	run = batch{from: from, texture: first.Texture, sampler: first.Sampler, tint: quads[from][0].Tint, solid: true}
	white, precise, i := true, d.needsPrecision(first), from
	for ; i < to; i++ {
		item := &items[i]
		if item.Texture != run.texture || item.Sampler != run.sampler || quads[i][0].Tint != run.tint || d.needsPrecision(item) != precise ||
			!box.Empty() && !item.Box.Overlaps(box) {
			break
		}
		if i > from && item.Solid != items[i-1].Solid && max(area, item.Box.Area()) > 1<<14 {
			break // too large to blend for the sake of its neighbours
		}
		run.solid, white = run.solid && item.Solid, white && item.White
		area += item.Box.Area()
	}
	switch run.to, run.shading = i, uniformTint; {
	case precise:
		run.shading = vertexTint
	case white:
		run.shading = flat
	case run.tint == paint.NoTint:
		run.shading = plain
	}
	return run, area
}

// absorb extends a batch by the run that follows it, if one call can draw both.
func (b *batch) absorb(run *batch) bool {
	if b.to != run.from || b.texture != run.texture || b.sampler != run.sampler {
		return false
	}
	if b.to, b.solid = run.to, b.solid && run.solid; b.tint != run.tint || b.shading != run.shading {
		b.shading = vertexTint
	}
	return true
}
