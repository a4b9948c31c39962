package scene

// A Custom node shows what the game draws with its own GL calls. The picture is
// kept in a texture, so it fades, slides and dims like a sprite, and costs no
// drawing until [Custom.Invalidate].
type Custom struct {
	node
	w, h    float32
	draw    func(Viewport)
	version uint64
}

// NewCustom returns a node of the given size.
//
// The renderer calls draw in drawing order, with a framebuffer of the
// viewport's size bound and glViewport set to it. Colour is cleared to
// transparent, depth to 1 and stencil to 0; blending, tests and culling are
// off. The colours left there count as premultiplied. Besides after Invalidate,
// draw is called when the size in pixels changes, and when the node returns
// after being out of sight.
func NewCustom(w, h float32, draw func(Viewport)) *Custom {
	c := &Custom{node: newNode(), draw: draw}
	c.SetSize(w, h)
	return c
}

// Size returns the node's size in units.
func (c *Custom) Size() (w, h float32) { return c.w, c.h }

// SetSize sets the node's size in units.
func (c *Custom) SetSize(w, h float32) { c.setPair(&c.w, &c.h, max(w, 0), max(h, 0)) }

// Invalidate has the picture drawn again in the next frame.
func (c *Custom) Invalidate() {
	c.version++
	c.changed()
}

// Version counts the calls to Invalidate.
func (c *Custom) Version() uint64 { return c.version }

// Draw runs the game's callback, if there is one. It is for renderers.
func (c *Custom) Draw(view Viewport) {
	if c.draw != nil {
		c.draw(view)
	}
}
