package glrender

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/glpages/glpages/internal/paint"
)

const (
	quadBytes   = int(unsafe.Sizeof(paint.Quad{}))
	vertexBytes = int32(unsafe.Sizeof(paint.Vertex{}))
)

// A mesh mirrors a list's quads in video memory.
type mesh struct {
	vertexArray, buffer uint32
	capacity            int // quads
	from, to            int // the quads that are out of date
}

func (m *mesh) outdate(from, to int) {
	if m.from < m.to && from < to {
		from, to = min(from, m.from), max(to, m.to)
	}
	if from < to {
		m.from, m.to = from, to
	}
}

// sync uploads the quads that are out of date.
func (m *mesh) sync(d *device, quads []paint.Quad) {
	from, to := m.from, min(m.to, len(quads))
	if from >= to && len(quads) <= m.capacity {
		return
	}
	if m.buffer == 0 {
		m.create(d)
	}
	gl.BindBuffer(gl.ARRAY_BUFFER, m.buffer)
	// Fresh storage spares the wait for a frame that still reads the old.
	if len(quads) > m.capacity || to-from > len(quads)/2 {
		if len(quads) > m.capacity {
			m.capacity = len(quads) + len(quads)/4
		}
		gl.BufferData(gl.ARRAY_BUFFER, m.capacity*quadBytes, nil, gl.DYNAMIC_DRAW)
		from, to = 0, len(quads)
	}
	gl.BufferSubData(gl.ARRAY_BUFFER, from*quadBytes, (to-from)*quadBytes, unsafe.Pointer(&quads[from]))
	d.stats.UploadedBytes += (to - from) * quadBytes
	m.from, m.to = 0, 0
}

func (m *mesh) create(d *device) {
	m.vertexArray, m.buffer = generate(gl.GenVertexArrays), generate(gl.GenBuffers)
	d.bindVertexArray(m.vertexArray)
	gl.BindBuffer(gl.ARRAY_BUFFER, m.buffer)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, d.indices)
	var v paint.Vertex
	gl.VertexAttribPointerWithOffset(0, 2, gl.FLOAT, false, vertexBytes, unsafe.Offsetof(v.X))
	gl.VertexAttribPointerWithOffset(1, 2, gl.FLOAT, false, vertexBytes, unsafe.Offsetof(v.U))
	gl.VertexAttribPointerWithOffset(2, 4, gl.UNSIGNED_BYTE, true, vertexBytes, unsafe.Offsetof(v.Tint))
	for attribute := range uint32(3) {
		gl.EnableVertexAttribArray(attribute)
	}
	d.stats.Objects++
}

func (m *mesh) free(d *device) {
	if m.buffer != 0 {
		discard(gl.DeleteVertexArrays, m.vertexArray)
		discard(gl.DeleteBuffers, m.buffer)
		d.bound.vertexArray = 0
		d.stats.Objects--
	}
	*m = mesh{}
}
