// Places a part of the level.
#version 450
#include "scene.glsl"
#include "surface.glsl"

layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 local;

void main() {
    position = (surface.world_from_local * vec4(in_position, 1.0)).xyz;
    normal = mat3(surface.world_from_local) * in_normal;
    local = in_position;
    gl_Position = scene.clip_from_world * vec4(position, 1.0);
}
