// Package cube stands in for a game's own 3D renderer: plain go-gl and mathgl.
package cube

import (
	"errors"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// The shader makes a cube's corners from the vertex number, so there is no buffer.
const vertexSource = `#version 330 core
uniform mat4 camera, model;
uniform vec3 paint;
flat out vec3 colour;
void main() {
	int face = gl_VertexID / 6, corner = int[](0, 1, 2, 2, 1, 3)[gl_VertexID % 6];
	vec3 normal = vec3(0), position;
	normal[face % 3] = face < 3 ? 1.0 : -1.0;
	position = normal + normal.yzx * (corner % 2 * 2 - 1) + normal.zxy * (corner / 2 * 2 - 1);
	colour = paint * (0.7 + 0.3 * dot(normalize(mat3(model) * normal), vec3(0.4, 0.8, 0.4)));
	gl_Position = camera * model * vec4(position, 1);
}`

const fragmentSource = `#version 330 core
flat in vec3 colour;
out vec4 pixel;
void main() { pixel = vec4(colour, 1); }`

// A World is two cubes, of which the small one circles the large one.
type World struct {
	Angle          float32
	program, array uint32
}

// New needs a current context.
func New() (*World, error) {
	w := &World{program: gl.CreateProgram()}
	for kind, source := range map[uint32]string{gl.VERTEX_SHADER: vertexSource, gl.FRAGMENT_SHADER: fragmentSource} {
		shader := gl.CreateShader(kind)
		text, free := gl.Strs(source + "\x00")
		gl.ShaderSource(shader, 1, text, nil)
		free()
		gl.CompileShader(shader)
		gl.AttachShader(w.program, shader)
	}
	gl.LinkProgram(w.program)
	var linked int32
	if gl.GetProgramiv(w.program, gl.LINK_STATUS, &linked); linked == gl.FALSE {
		return nil, errors.New("the cube's shaders do not link")
	}
	var array uint32
	gl.GenVertexArrays(1, &array)
	w.array = array
	return w, nil
}

// Bind sets the GL state that Draw relies on.
func (w *World) Bind() {
	gl.Enable(gl.DEPTH_TEST)
	gl.ClearColor(0.1, 0.2, 0.3, 1)
	gl.UseProgram(w.program)
	gl.BindVertexArray(w.array)
}

// Draw draws into a viewport of that size.
func (w *World) Draw(width, height int) {
	uniform := func(name string) int32 { return gl.GetUniformLocation(w.program, gl.Str(name+"\x00")) }
	camera := mgl32.Perspective(0.7, float32(width)/float32(max(height, 1)), 1, 30).
		Mul4(mgl32.LookAtV(mgl32.Vec3{0, 2, 8}, mgl32.Vec3{}, mgl32.Vec3{0, 1, 0}))
	gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)
	gl.UniformMatrix4fv(uniform("camera"), 1, false, &camera[0])
	draw := func(model mgl32.Mat4, r, g, b float32) {
		gl.UniformMatrix4fv(uniform("model"), 1, false, &model[0])
		gl.Uniform3f(uniform("paint"), r, g, b)
		gl.DrawArrays(gl.TRIANGLES, 0, 36)
	}
	draw(mgl32.HomogRotate3DY(w.Angle+0.5), 1, 0.7, 0.3)
	draw(mgl32.HomogRotate3DY(-w.Angle).Mul4(mgl32.Translate3D(0, 0, -2.6)).Mul4(mgl32.Scale3D(0.4, 0.4, 0.4)), 0.4, 0.9, 0.8)
}
