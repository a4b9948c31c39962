#version 330 core

uniform sampler2D image;

in vec2 uv;
in vec4 vertexTint;
out vec4 pixel;

void main() {
	// The min changes nothing. It keeps this shader off llvmpipe's 8-bit path,
	// which in Mesa 22.3 multiplies by the wrong input.
	pixel = min(texture(image, uv) * vertexTint, 1.0);
}
