// Package shaders embeds the renderer's GLSL.
//
// Everything is drawn as textured quads with premultiplied alpha. There are
// two fragment shaders because software rasterisers have a much faster path
// for a tint that is constant over a draw call.
package shaders

import _ "embed" // for the sources below

// Quad is the vertex shader. It takes positions in pixels and texture
// coordinates in texels.
//
//go:embed quad.vert
var Quad string

// UniformTint is the fragment shader for quads that share one tint.
//
//go:embed uniform_tint.frag
var UniformTint string

// VertexTint is the fragment shader for quads that each carry their tint.
//
//go:embed vertex_tint.frag
var VertexTint string
