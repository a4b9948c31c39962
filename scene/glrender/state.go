package glrender

import "github.com/go-gl/gl/v3.3-core/gl"

// switches are the capabilities that could change what the renderer draws.
var switches = [...]uint32{
	gl.BLEND, gl.SCISSOR_TEST, gl.DEPTH_TEST, gl.STENCIL_TEST, gl.CULL_FACE, gl.DITHER,
	gl.FRAMEBUFFER_SRGB, gl.RASTERIZER_DISCARD, gl.COLOR_LOGIC_OP, gl.PRIMITIVE_RESTART, gl.POLYGON_SMOOTH,
	gl.SAMPLE_ALPHA_TO_COVERAGE, gl.SAMPLE_ALPHA_TO_ONE, gl.SAMPLE_COVERAGE, gl.SAMPLE_MASK,
	gl.CLIP_DISTANCE0, gl.CLIP_DISTANCE1, gl.CLIP_DISTANCE2, gl.CLIP_DISTANCE3,
	gl.CLIP_DISTANCE4, gl.CLIP_DISTANCE5, gl.CLIP_DISTANCE6, gl.CLIP_DISTANCE7,
}

// pixelStore lists the transfer settings, with the values that the renderer needs.
var pixelStore = [...]struct {
	name  uint32
	value int32
}{
	{gl.UNPACK_ALIGNMENT, 4}, {gl.UNPACK_ROW_LENGTH, 0}, {gl.UNPACK_SKIP_ROWS, 0}, {gl.UNPACK_SKIP_PIXELS, 0},
	{gl.PACK_ALIGNMENT, 4}, {gl.PACK_ROW_LENGTH, 0}, {gl.PACK_SKIP_ROWS, 0}, {gl.PACK_SKIP_PIXELS, 0},
}

// hostState is the GL state that the renderer changes, and what a Custom node
// usually does. It holds no Go pointer, so that GL can write straight into it.
type hostState struct {
	drawFramebuffer, readFramebuffer, renderbuffer int32
	program, vertexArray, arrayBuffer              int32
	unpackBuffer, packBuffer                       int32
	activeTexture, texture, sampler                int32
	depthFunc, stencilMask, cullFace, frontFace    int32

	sampleBuffers int32

	blend             [6]int32
	viewport, scissor [4]int32
	polygonMode       [2]int32
	pixelStore        [len(pixelStore)]int32
	clearColour       [4]float32
	colourMask        [4]bool
	depthMask         bool
	enabled           [len(switches)]bool
}

func (s *hostState) save() {
	gl.GetIntegerv(gl.ACTIVE_TEXTURE, &s.activeTexture)
	gl.ActiveTexture(gl.TEXTURE0)
	gl.GetIntegerv(gl.TEXTURE_BINDING_2D, &s.texture)
	gl.GetIntegerv(gl.SAMPLER_BINDING, &s.sampler)
	gl.GetIntegerv(gl.DRAW_FRAMEBUFFER_BINDING, &s.drawFramebuffer)
	gl.GetIntegerv(gl.READ_FRAMEBUFFER_BINDING, &s.readFramebuffer)
	gl.GetIntegerv(gl.RENDERBUFFER_BINDING, &s.renderbuffer)
	gl.GetIntegerv(gl.CURRENT_PROGRAM, &s.program)
	gl.GetIntegerv(gl.VERTEX_ARRAY_BINDING, &s.vertexArray)
	gl.GetIntegerv(gl.ARRAY_BUFFER_BINDING, &s.arrayBuffer)
	gl.GetIntegerv(gl.PIXEL_UNPACK_BUFFER_BINDING, &s.unpackBuffer)
	gl.GetIntegerv(gl.PIXEL_PACK_BUFFER_BINDING, &s.packBuffer)
	gl.GetIntegerv(gl.DEPTH_FUNC, &s.depthFunc)
	gl.GetIntegerv(gl.STENCIL_WRITEMASK, &s.stencilMask)
	gl.GetIntegerv(gl.CULL_FACE_MODE, &s.cullFace)
	gl.GetIntegerv(gl.FRONT_FACE, &s.frontFace)
	gl.GetIntegerv(gl.SAMPLE_BUFFERS, &s.sampleBuffers)
	gl.GetIntegerv(gl.VIEWPORT, &s.viewport[0])
	gl.GetIntegerv(gl.SCISSOR_BOX, &s.scissor[0])
	gl.GetIntegerv(gl.POLYGON_MODE, &s.polygonMode[0])
	gl.GetFloatv(gl.COLOR_CLEAR_VALUE, &s.clearColour[0])
	gl.GetBooleanv(gl.COLOR_WRITEMASK, &s.colourMask[0])
	gl.GetBooleanv(gl.DEPTH_WRITEMASK, &s.depthMask)
	for i, name := range [...]uint32{
		gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA, gl.BLEND_DST_ALPHA,
		gl.BLEND_EQUATION_RGB, gl.BLEND_EQUATION_ALPHA,
	} {
		gl.GetIntegerv(name, &s.blend[i])
	}
	for i, setting := range pixelStore {
		gl.GetIntegerv(setting.name, &s.pixelStore[i])
	}
	for i, name := range switches {
		s.enabled[i] = gl.IsEnabled(name)
	}
}

func (s *hostState) restore() {
	gl.ActiveTexture(gl.TEXTURE0)
	gl.BindTexture(gl.TEXTURE_2D, uint32(s.texture))
	gl.BindSampler(0, uint32(s.sampler))
	gl.ActiveTexture(uint32(s.activeTexture))
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, uint32(s.drawFramebuffer))
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, uint32(s.readFramebuffer))
	gl.BindRenderbuffer(gl.RENDERBUFFER, uint32(s.renderbuffer))
	gl.UseProgram(uint32(s.program))
	gl.BindVertexArray(uint32(s.vertexArray))
	gl.BindBuffer(gl.ARRAY_BUFFER, uint32(s.arrayBuffer))
	gl.BindBuffer(gl.PIXEL_UNPACK_BUFFER, uint32(s.unpackBuffer))
	gl.BindBuffer(gl.PIXEL_PACK_BUFFER, uint32(s.packBuffer))
	gl.DepthFunc(uint32(s.depthFunc))
	gl.StencilMask(uint32(s.stencilMask))
	gl.CullFace(uint32(s.cullFace))
	gl.FrontFace(uint32(s.frontFace))
	gl.Viewport(s.viewport[0], s.viewport[1], s.viewport[2], s.viewport[3])
	gl.Scissor(s.scissor[0], s.scissor[1], s.scissor[2], s.scissor[3])
	gl.PolygonMode(gl.FRONT_AND_BACK, uint32(s.polygonMode[0]))
	gl.ClearColor(s.clearColour[0], s.clearColour[1], s.clearColour[2], s.clearColour[3])
	gl.ColorMask(s.colourMask[0], s.colourMask[1], s.colourMask[2], s.colourMask[3])
	gl.DepthMask(s.depthMask)
	gl.BlendFuncSeparate(uint32(s.blend[0]), uint32(s.blend[1]), uint32(s.blend[2]), uint32(s.blend[3]))
	gl.BlendEquationSeparate(uint32(s.blend[4]), uint32(s.blend[5]))
	for i, setting := range pixelStore {
		gl.PixelStorei(setting.name, s.pixelStore[i])
	}
	for i, name := range switches {
		enable(name, s.enabled[i])
	}
}

// resetState puts GL into the plain state that the renderer and a Custom node start from.
func resetState() {
	for _, name := range switches {
		gl.Disable(name)
	}
	resetPixelStore()
	gl.ActiveTexture(gl.TEXTURE0)
	gl.BindSampler(0, 0)
	gl.PolygonMode(gl.FRONT_AND_BACK, gl.FILL)
	gl.ColorMask(true, true, true, true)
	gl.ClearColor(0, 0, 0, 0)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	gl.BlendEquation(gl.FUNC_ADD)
}

func resetPixelStore() {
	gl.BindBuffer(gl.PIXEL_UNPACK_BUFFER, 0)
	gl.BindBuffer(gl.PIXEL_PACK_BUFFER, 0)
	for _, setting := range pixelStore {
		gl.PixelStorei(setting.name, setting.value)
	}
}

func enable(capability uint32, on bool) {
	if on {
		gl.Enable(capability)
	} else {
		gl.Disable(capability)
	}
}
