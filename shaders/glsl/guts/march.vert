// Covers the pixels round one bend of a gut.
#version 450
#include "common/ray_out.glsl"
#include "common/rect.glsl"
#include "flesh/front.glsl"
#include "guts/bounds.glsl"

layout(location = 0) in vec2 in_middle;
layout(location = 1) in vec4 in_sides;
layout(location = 2) in vec4 in_start_from;
layout(location = 3) in vec4 in_control_radius;
layout(location = 4) in vec4 in_end_to;
layout(location = 5) in vec4 in_start_side_seed;
layout(location = 6) in vec4 in_end_side_root;
layout(location = 7) in vec4 in_absorption_dryness;
layout(location = 8) in uvec4 in_palette;
layout(location = 9) in vec3 in_start_moved;
layout(location = 10) in vec3 in_end_moved;

layout(location = 0) flat out vec4 start_from;
layout(location = 1) flat out vec4 control_radius;
layout(location = 2) flat out vec4 end_to;
layout(location = 3) flat out vec4 start_side_seed;
layout(location = 4) flat out vec4 end_side_root;
layout(location = 5) flat out vec4 absorption_dryness;
layout(location = 6) flat out uvec4 packed_palette;
layout(location = 7) flat out vec3 start_moved;
layout(location = 8) flat out vec3 end_moved;

void main() {
    vec4 ball = ball_round(in_start_from.xyz, in_control_radius, in_end_to.xyz);
    place(quad_corner(in_middle, in_sides, depth_in_front_of(ball.xyz, ball.w)));
    start_from = in_start_from;
    control_radius = in_control_radius;
    end_to = in_end_to;
    start_side_seed = in_start_side_seed;
    end_side_root = in_end_side_root;
    absorption_dryness = in_absorption_dryness;
    packed_palette = in_palette;
    start_moved = in_start_moved;
    end_moved = in_end_moved;
}
