// Covers the pixels of a wound. Reads a `WoundInstance`, and hands it on with each pixel's ray.
#version 450
#include "common/ray_out.glsl"
#include "common/rect.glsl"

layout(location = 0) in uvec4 in_rect;
layout(location = 1) in uint in_tag;
layout(location = 2) in vec4 in_centre_depth;
layout(location = 3) in vec4 in_along_length;
layout(location = 4) in vec4 in_normal_width;
layout(location = 5) in vec4 in_world_along_seed;
layout(location = 6) in vec4 in_world_normal_presence;
layout(location = 7) in vec4 in_absorption_dryness;
layout(location = 8) in uvec4 in_palette;
layout(location = 9) in uint in_shape;

layout(location = 0) flat out uint tag;
layout(location = 1) flat out vec4 centre_depth;
layout(location = 2) flat out vec4 along_length;
layout(location = 3) flat out vec4 normal_width;
layout(location = 4) flat out vec4 world_along_seed;
layout(location = 5) flat out vec4 world_normal_presence;
layout(location = 6) flat out vec4 absorption_dryness;
layout(location = 7) flat out uvec4 packed_palette;
layout(location = 8) flat out uint shape;

void main() {
    place(rect_corner(vec4(in_rect), MASK_FILLED));
    tag = in_tag;
    centre_depth = in_centre_depth;
    along_length = in_along_length;
    normal_width = in_normal_width;
    world_along_seed = in_world_along_seed;
    world_normal_presence = in_world_normal_presence;
    absorption_dryness = in_absorption_dryness;
    packed_palette = in_palette;
    shape = in_shape;
}
