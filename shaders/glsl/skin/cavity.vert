// Covers the pixels of a wound that is near enough to look into. Reads a `CavityInstance`, and hands it on with each pixel's ray.
#version 450
#include "common/ray_out.glsl"
#include "common/rect.glsl"

layout(location = 0) in uvec4 in_rect;
layout(location = 1) in uvec4 in_tag_carving_row;
layout(location = 2) in vec3 in_world_x;
layout(location = 3) in vec3 in_world_y;
layout(location = 4) in vec3 in_world_z;
layout(location = 5) in vec4 in_absorption_presence;
layout(location = 6) in uvec4 in_palette;

layout(location = 0) flat out uvec4 tag_carving_row;
// It takes three locations.
layout(location = 1) flat out mat3 eye_from_rest;
layout(location = 4) flat out vec4 absorption_presence;
layout(location = 5) flat out uvec4 packed_palette;

void main() {
    place(rect_corner(vec4(in_rect), wound_mask_depth(in_tag_carving_row.w)));
    tag_carving_row = in_tag_carving_row;
    eye_from_rest = mat3(in_world_x, in_world_y, in_world_z);
    absorption_presence = in_absorption_presence;
    packed_palette = in_palette;
}
