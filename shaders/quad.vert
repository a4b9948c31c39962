#version 330 core

layout(location = 0) in vec2 position; // pixels
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 colour;   // premultiplied

uniform vec4 view;      // xy: the pixel at the target's centre; zw: clip units per pixel
uniform vec4 texelSize; // xy: so that an atlas can grow under its quads

out vec2 uv;
out vec4 vertexTint;

void main() {
	uv = texel * texelSize.xy;
	vertexTint = colour;
	gl_Position = vec4((position - view.xy) * view.zw, 0.0, 1.0);
}
