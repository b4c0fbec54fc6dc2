// Covers the pixels of a black eye or a scorch. Reads a `BlemishInstance`, and hands it on with each pixel's ray.
#version 450
#include "common/ray_out.glsl"
#include "common/rect.glsl"

layout(location = 0) in uvec4 in_rect;
layout(location = 1) in uint in_tag;
layout(location = 2) in vec4 in_centre_radius;
layout(location = 3) in vec4 in_normal_strength;
layout(location = 4) in vec4 in_world_normal_age;
layout(location = 5) in vec2 in_seed_size;
layout(location = 6) in vec3 in_absorption;

layout(location = 0) flat out uint tag;
layout(location = 1) flat out vec4 centre_radius;
layout(location = 2) flat out vec4 normal_strength;
layout(location = 3) flat out vec4 world_normal_age;
layout(location = 4) flat out vec2 seed_size;
layout(location = 5) flat out vec3 absorption;

void main() {
    place(rect_corner(vec4(in_rect), MASK_FILLED));
    tag = in_tag;
    centre_radius = in_centre_radius;
    normal_strength = in_normal_strength;
    world_normal_age = in_world_normal_age;
    seed_size = in_seed_size;
    absorption = in_absorption;
}
