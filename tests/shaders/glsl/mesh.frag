// Writes the light of a vertex.
#version 450

layout(location = 0) in vec3 light;
layout(location = 0) out vec4 out_color;

void main() { out_color = vec4(light, 1.0); }
