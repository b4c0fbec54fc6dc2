// Covers the pixels of a patch of blood on skin. Reads a `SoakInstance`, and hands it on.
#version 450
#include "common/rect.glsl"

layout(location = 0) in uvec4 in_rect;
layout(location = 1) in uint in_tag;
layout(location = 2) in vec4 in_centre_radius;
layout(location = 3) in vec4 in_normal_run;
layout(location = 4) in vec4 in_down_seed;
layout(location = 5) in vec4 in_absorption_wetness;
layout(location = 6) in vec4 in_world_normal_footprint;
layout(location = 7) in vec2 in_presence_scale;

layout(location = 0) flat out uint tag;
layout(location = 1) flat out vec4 centre_radius;
layout(location = 2) flat out vec4 normal_run;
layout(location = 3) flat out vec4 down_seed;
layout(location = 4) flat out vec4 absorption_wetness;
layout(location = 5) flat out vec4 world_normal_footprint;
layout(location = 6) flat out vec2 presence_scale;

void main() {
    gl_Position = rect_corner(vec4(in_rect), MASK_FILLED);
    tag = in_tag;
    centre_radius = in_centre_radius;
    normal_run = in_normal_run;
    down_seed = in_down_seed;
    absorption_wetness = in_absorption_wetness;
    world_normal_footprint = in_world_normal_footprint;
    presence_scale = in_presence_scale;
}
