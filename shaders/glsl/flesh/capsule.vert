// Covers the pixels round a capsule.
#version 450
#include "common/ray_out.glsl"
#include "common/rect.glsl"

layout(location = 0) in vec2 in_middle;
layout(location = 1) in vec4 in_sides;
layout(location = 2) in vec3 in_a;
layout(location = 3) in vec3 in_b;
layout(location = 4) in float in_radius;
layout(location = 5) in float in_strength;

layout(location = 0) flat out vec4 a_radius;
layout(location = 1) flat out vec4 b_strength;

void main() {
    place(quad_corner(in_middle, in_sides, MASK_FILLED));
    a_radius = vec4(in_a, in_radius);
    b_strength = vec4(in_b, in_strength);
}
