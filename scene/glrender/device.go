package glrender

import (
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/glpages/glpages/internal/paint"
)

// device is what all drawing shares: the programs, the samplers, and a record
// of the GL state that saves redundant calls.
type device struct {
	programs   [shadings]*program
	samplers   [paint.Samplers]uint32
	indices    uint32 // two triangles for each of batchQuads quads
	batchQuads int
	maxSide    int
	// ownCall is the area from which quads of one tint are worth a draw call to themselves.
	ownCall  float64
	software bool // the driver is llvmpipe

	surface surface
	bound   bindings
	stats   Stats
	err     error
}

type bindings struct {
	program                       *program
	texture, sampler, vertexArray uint32
	blend                         bool
}

// A surface is a framebuffer, and the pixels of a list that it shows. Layers
// keep their top row first, as window systems do.
type surface struct {
	framebuffer uint32
	box         paint.Box
	corner      image.Point
	upward      bool // the bottom row is first
	copyable    bool // a layer's pixels can be copied into it as they are
}

func newDevice() (*device, error) {
	d := &device{ownCall: math.Inf(1), batchQuads: 1 << 14}
	for i := range d.programs {
		var err error
		if d.programs[i], err = newProgram(shading(i).source()); err != nil {
			d.close()
			return nil, err
		}
	}
	// llvmpipe fills rectangles several times faster when their tint is a uniform,
	// and recognises them only in a call that it does not have to split.
	if strings.Contains(gl.GoStr(gl.GetString(gl.RENDERER)), "llvmpipe") {
		d.software, d.ownCall, d.batchQuads = true, 2048, 170
	}
	var maxSide int32
	gl.GetIntegerv(gl.MAX_TEXTURE_SIZE, &maxSide)
	d.maxSide = int(maxSide)

	for i := range paint.Sampler(paint.Samplers) {
		filter, wrap := int32(gl.LINEAR), int32(gl.CLAMP_TO_EDGE)
		if i&paint.Nearest != 0 {
			filter = gl.NEAREST
		}
		if i&paint.Repeat != 0 {
			wrap = gl.REPEAT
		}
		id := generate(gl.GenSamplers)
		gl.SamplerParameteri(id, gl.TEXTURE_MIN_FILTER, filter)
		gl.SamplerParameteri(id, gl.TEXTURE_MAG_FILTER, filter)
		gl.SamplerParameteri(id, gl.TEXTURE_WRAP_S, wrap)
		gl.SamplerParameteri(id, gl.TEXTURE_WRAP_T, wrap)
		d.samplers[i] = id
	}

	indices := make([]uint16, 0, 6*d.batchQuads)
	for i := range uint16(d.batchQuads) {
		indices = append(indices, 4*i, 4*i+1, 4*i+2, 4*i, 4*i+2, 4*i+3)
	}
	d.indices = generate(gl.GenBuffers)
	gl.BindBuffer(gl.ARRAY_BUFFER, d.indices)
	gl.BufferData(gl.ARRAY_BUFFER, 2*len(indices), gl.Ptr(indices), gl.STATIC_DRAW)
	return d, nil
}

func (d *device) close() {
	for _, p := range d.programs {
		if p != nil {
			gl.DeleteProgram(p.id)
		}
	}
	for _, id := range d.samplers {
		discard(gl.DeleteSamplers, id)
	}
	discard(gl.DeleteBuffers, d.indices)
}

func generate(gen func(int32, *uint32)) (id uint32) {
	gen(1, &id)
	return id
}

func discard(del func(int32, *uint32), id uint32) { del(1, &id) }

// claim takes GL over from the host, or from a Custom node.
func (d *device) claim() {
	resetState()
	d.bound, d.surface = bindings{}, surface{}
}

func (d *device) takeError() (err error) {
	err, d.err = d.err, nil
	return err
}

func (d *device) drawInto(s surface) {
	if d.surface = s; !s.box.Empty() {
		w, h := s.box.Size()
		gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, s.framebuffer)
		gl.Viewport(int32(s.corner.X), int32(s.corner.Y), w, h)
	}
}

// confine limits drawing in a layer to a box, or lifts the limit for an empty one.
func (d *device) confine(box paint.Box) {
	enable(gl.SCISSOR_TEST, !box.Empty())
	if w, h := box.Size(); !box.Empty() {
		gl.Scissor(box.X0-d.surface.box.X0, box.Y0-d.surface.box.Y0, w, h)
	}
}

func (d *device) bindTexture(id uint32) {
	if d.bound.texture != id {
		d.bound.texture = id
		gl.BindTexture(gl.TEXTURE_2D, id)
	}
}

func (d *device) bindVertexArray(id uint32) {
	if d.bound.vertexArray != id {
		d.bound.vertexArray = id
		gl.BindVertexArray(id)
	}
}

// needsPrecision reports whether a quad must stay off llvmpipe's 8-bit path, whose
// filtering differs by a few levels from one target or scissor box to the next.
func (d *device) needsPrecision(item *paint.Item) bool { return item.Filtered && d.software }

// A batch is a range of a mesh's quads that one state can draw.
type batch struct {
	from, to int
	texture  *paint.Texture
	sampler  paint.Sampler
	tint     color.RGBA
	shading  shading
	solid    bool
}

func (d *device) draw(vertexArray uint32, b *batch) {
	p := d.programs[b.shading]
	if d.bound.program != p {
		d.bound.program = p
		gl.UseProgram(p.id)
	}
	if id := d.samplers[b.sampler]; d.bound.sampler != id {
		d.bound.sampler = id
		gl.BindSampler(0, id)
	}
	if d.bound.blend == b.solid {
		d.bound.blend = !b.solid
		enable(gl.BLEND, !b.solid)
	}
	d.bindTexture(b.texture.ID)
	d.bindVertexArray(vertexArray)

	box := d.surface.box
	w, h := float32(box.X1-box.X0), float32(box.Y1-box.Y0)
	view := [4]float32{float32(box.X0) + w/2, float32(box.Y0) + h/2, 2 / w, 2 / h}
	if d.surface.upward {
		view[3] = -view[3]
	}
	p.view.set(view)
	p.texelSize.set([4]float32{1 / float32(b.texture.Width), 1 / float32(b.texture.Height)})
	if t := b.tint; b.shading != vertexTint {
		p.tint.set([4]float32{float32(t.R) / 255, float32(t.G) / 255, float32(t.B) / 255, float32(t.A) / 255})
	}
	for from := b.from; from < b.to; from += d.batchQuads {
		count := min(b.to-from, d.batchQuads)
		gl.DrawElementsBaseVertexWithOffset(gl.TRIANGLES, int32(6*count), gl.UNSIGNED_SHORT, 0, int32(4*from))
		d.stats.DrawCalls++
	}
	d.stats.Quads += b.to - b.from
}
