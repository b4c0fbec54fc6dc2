// Places a vertex that the CPU has already skinned and lit.
#version 450

layout(push_constant) uniform Camera { mat4 clip_from_world; };

layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_light;
layout(location = 0) out vec3 light;

void main() {
    light = in_light;
    gl_Position = clip_from_world * vec4(in_position, 1.0);
}
