// Covers the pixels of a splat on the lens.
#version 450
#include "common/rect.glsl"

layout(location = 0) in uvec4 in_rect;
layout(location = 1) in vec4 in_centre_radius_down;
layout(location = 2) in vec4 in_absorption_seed;
layout(location = 3) in vec2 in_run_drained;

layout(location = 0) flat out vec4 centre_radius_down;
layout(location = 1) flat out vec4 absorption_seed;
layout(location = 2) flat out vec2 run_drained;

void main() {
    gl_Position = rect_corner(vec4(in_rect), MASK_FILLED);
    centre_radius_down = in_centre_radius_down;
    absorption_seed = in_absorption_seed;
    run_drained = in_run_drained;
}
