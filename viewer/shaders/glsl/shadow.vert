// Puts the level into the shadow map.
#version 450
#include "scene.glsl"
#include "surface.glsl"

layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;

layout(location = 0) out float height;

void main() {
    height = (surface.world_from_local * vec4(in_position, 1.0)).y;
    // Sinking each face a little keeps it from shadowing itself.
    gl_Position = scene.sun_clip_from_world * surface.world_from_local * vec4(in_position - in_normal * 0.002, 1.0);
}
