package glrender

import (
	"fmt"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/glpages/glpages/shaders"
)

// A shading is one of the fragment shaders.
type shading uint8

const (
	vertexTint shading = iota
	uniformTint
	plain
	flat
	shadings
)

func (s shading) source() string {
	return [...]string{shaders.VertexTint, shaders.UniformTint, shaders.Plain, shaders.Flat}[s]
}

// A program remembers its uniforms, so that they are sent only on a change.
type program struct {
	id                    uint32
	view, texelSize, tint uniform
}

type uniform struct {
	location int32
	value    [4]float32
}

func (u *uniform) set(value [4]float32) {
	if u.value != value {
		u.value = value
		gl.Uniform4f(u.location, value[0], value[1], value[2], value[3])
	}
}

func newProgram(fragment string) (*program, error) {
	id := gl.CreateProgram()
	for kind, source := range map[uint32]string{gl.VERTEX_SHADER: shaders.Quad, gl.FRAGMENT_SHADER: fragment} {
		shader := gl.CreateShader(kind)
		text, free := gl.Strs(source + "\x00")
		gl.ShaderSource(shader, 1, text, nil)
		free()
		gl.CompileShader(shader)
		gl.AttachShader(id, shader)
		gl.DeleteShader(shader)
	}
	gl.LinkProgram(id)
	var linked int32
	if gl.GetProgramiv(id, gl.LINK_STATUS, &linked); linked == gl.FALSE {
		log := make([]uint8, 1024)
		gl.GetProgramInfoLog(id, int32(len(log)), nil, &log[0])
		gl.DeleteProgram(id)
		return nil, fmt.Errorf("the driver rejects OpenGL 3.3 shaders: %s", strings.Join(strings.Fields(gl.GoStr(&log[0])), " "))
	}
	find := func(name string) uniform { return uniform{location: gl.GetUniformLocation(id, gl.Str(name+"\x00"))} }
	return &program{id, find("view"), find("texelSize"), find("tint")}, nil
}
