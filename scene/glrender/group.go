package glrender

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/glpages/glpages/internal/paint"
	"github.com/glpages/glpages/scene"
)

// A group is the layer of a translucent dummy. Its pixels count from the
// dummy's own origin, so the dummy can fade and slide without repainting it.
type group struct {
	canvas
	owner   *layers
	made    origin
	texture paint.Texture // what quads refer to; Prepare points it at target
	target  target
	painted paint.Box // the bounds that target was painted for
	damage  paint.Repair
	version uint32
	kept    uint64
}

// innerPen returns the pen for a group's content, and the region that can be seen of it.
func innerPen(c *canvas, pen *paint.Pen) (paint.Pen, paint.Box) {
	return paint.NewPen(pen.Matrix), c.list.Window(pen).Moved(-pen.X, -pen.Y)
}

// current reports whether the list shows a dummy as it would be flattened now.
func (g *group) current(now origin) bool {
	if len(g.list.Layers) > 0 && g.kept != g.owner.frame {
		return false // while it was out of sight, its inner layers may have served elsewhere
	}
	if g.list.Cuts == 0 && g.list.Bounds.Intersect(now.region) == g.list.Bounds {
		now.region = g.made.region
	}
	return g.made == now
}

// worthKeeping reports whether a dummy that is opaque again has a layer that
// is still right, and much cheaper than its content.
func (r *Renderer) worthKeeping(c *canvas, pen *paint.Pen, d *scene.Dummy) bool {
	g := r.layers.groups[d]
	if g == nil || g.target.framebuffer == 0 || pen.Planes > 0 || !g.list.Heavy() {
		return false
	}
	inner, region := innerPen(c, pen)
	return g.current(r.originOf(d, &inner, region))
}

// group appends a dummy's content as one quad.
func (r *Renderer) group(c *canvas, pen *paint.Pen, d *scene.Dummy) {
	inner, region := innerPen(c, pen)
	if region.Empty() {
		c.list.Cuts++
		return
	}
	g := r.layers.groups[d]
	if g == nil {
		g = &group{owner: r.layers, kept: r.layers.frame}
		g.texture.Layer = g
		r.layers.groups[d] = g
	}
	if now := r.originOf(d, &inner, region); !g.current(now) {
		g.made = now
		g.begin(region)
		r.nesting++
		r.content(&g.canvas, &inner, d)
		r.nesting--
		g.end()
		g.noteChanges()
	}
	c.list.Cuts += g.list.Cuts
	source := paint.Source{Texture: &g.texture, Stamp: g.version, Sampler: paint.Nearest, Opaque: g.list.Covers(0, len(g.list.Items))}
	brush := paint.Brush{Source: source, Tint: paint.Premultiplied(pen.Colour)}
	c.list.Stamp(pen, &brush, g.list.Bounds.Moved(pen.X, pen.Y), 0, 0)
	if g.list.Bounds.Empty() {
		g.kept = r.layers.frame // no quad will keep it
	}
}

func (g *group) noteChanges() {
	if len(g.list.Changes) == 0 {
		return
	}
	g.version++
	n := len(g.list.Items)
	for _, change := range g.list.Changes {
		g.damage.Boxes = append(g.damage.Boxes, change.Box)
	}
	if whole := g.list.Cost(0, n); len(g.damage.Boxes) > 32 || g.list.RepairCost(0, n, g.damage.Boxes, whole) >= whole {
		g.damage = paint.Repair{All: true, Boxes: g.damage.Boxes[:0]}
	}
}

// Keep implements paint.Layer.
func (g *group) Keep() {
	g.kept = g.owner.frame
	for _, layer := range g.list.Layers {
		layer.Keep()
	}
}

// Prepare implements paint.Layer.
func (g *group) Prepare() {
	bounds := g.list.Bounds
	if !g.owner.fit(&g.target, bounds) || g.painted != bounds {
		g.damage.All = true
	}
	g.repair(g.owner.gpu, surface{framebuffer: g.target.framebuffer, box: bounds}, 0, len(g.list.Items), &g.damage)
	g.painted, g.damage = bounds, paint.Repair{Boxes: g.damage.Boxes[:0]}
	g.texture.ID, g.texture.Width, g.texture.Height = g.target.ID, g.target.Width, g.target.Height
}

// Used implements paint.Layer. Over budget, the next group gets the texture.
func (g *group) Used() {
	if g.owner.overBudget() {
		g.owner.release(&g.target)
	}
}

func pixelPen() paint.Pen { return paint.NewPen(mgl32.Ident3()) }
