// Covers the pixels round a gib.
#version 450
#include "common/ray_out.glsl"
#include "common/rect.glsl"
#include "flesh/front.glsl"

layout(location = 0) in vec2 in_middle;
layout(location = 1) in vec4 in_sides;
layout(location = 2) in vec4 in_centre_seed;
layout(location = 3) in vec4 in_rotation;
layout(location = 4) in vec3 in_half_size;
layout(location = 5) in vec4 in_absorption_dryness;
layout(location = 6) in uvec4 in_palette;
layout(location = 7) in vec3 in_moved;
layout(location = 8) in vec4 in_turn_back;

layout(location = 0) flat out vec4 centre_seed;
layout(location = 1) flat out vec4 rotation;
layout(location = 2) flat out vec3 half_size;
layout(location = 3) flat out vec4 absorption_dryness;
layout(location = 4) flat out uvec4 packed_palette;
layout(location = 5) flat out vec3 moved;
layout(location = 6) flat out vec4 turn_back;

void main() {
    const float MARGIN = 1.15; // as in march.glsl
    place(quad_corner(in_middle, in_sides, depth_in_front_of(in_centre_seed.xyz, length(in_half_size) * MARGIN)));
    centre_seed = in_centre_seed;
    rotation = in_rotation;
    half_size = in_half_size;
    absorption_dryness = in_absorption_dryness;
    packed_palette = in_palette;
    moved = in_moved;
    turn_back = in_turn_back;
}
