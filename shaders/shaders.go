// Package shaders embeds the renderer's GLSL.
//
// Everything is drawn as quads with premultiplied alpha. [VertexTint] could
// draw them all; the other fragment shaders are its special cases, which a
// software rasteriser runs three to ten times faster.
package shaders

import _ "embed" // for the sources below

// Quad is the vertex shader. It takes positions in pixels and texture
// coordinates in texels.
//
//go:embed quad.vert
var Quad string

// VertexTint is the fragment shader for quads that each carry their tint.
//
//go:embed vertex_tint.frag
var VertexTint string

// UniformTint is the fragment shader for quads that share one tint.
//
//go:embed uniform_tint.frag
var UniformTint string

// Plain is the fragment shader for quads without a tint.
//
//go:embed plain.frag
var Plain string

// Flat is the fragment shader for quads of one colour.
//
//go:embed flat.frag
var Flat string
