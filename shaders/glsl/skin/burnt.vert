// Covers the pixels of a figure's lasting burns. Reads a `BurntInstance`, and hands it on with each pixel's ray.
#version 450
#include "common/ray_out.glsl"
#include "common/rect.glsl"

layout(location = 0) in uvec4 in_rect;
layout(location = 1) in uvec4 in_tag_rows_inert;
layout(location = 2) in vec4 in_absorption_presence;
layout(location = 3) in vec2 in_scale_size;
layout(location = 4) in vec3 in_world_x;
layout(location = 5) in vec3 in_world_y;

layout(location = 0) flat out uvec4 tag_rows_inert;
layout(location = 1) flat out vec4 absorption_presence;
layout(location = 2) flat out vec2 scale_size;
layout(location = 3) flat out mat3 eye_from_rest;

void main() {
    place(rect_corner(vec4(in_rect), MASK_FILLED));
    tag_rows_inert = in_tag_rows_inert;
    absorption_presence = in_absorption_presence;
    scale_size = in_scale_size;
    eye_from_rest = mat3(unit(in_world_x), unit(in_world_y), unit(cross(in_world_x, in_world_y)));
}
