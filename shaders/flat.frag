#version 330 core

uniform vec4 tint;

out vec4 pixel;

void main() {
	pixel = tint;
}
