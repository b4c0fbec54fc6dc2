// Covers the marked pixels of a body whose skin is found from depth alone. Reads a `VolumeInstance`, and hands it on.
#version 450
#include "common/rect.glsl"

layout(location = 0) in uvec4 in_rect;
layout(location = 1) in uint in_tag;
layout(location = 2) in uint in_receiver;
layout(location = 3) in vec4 in_rest_x;
layout(location = 4) in vec4 in_rest_y;
layout(location = 5) in vec4 in_rest_z;
layout(location = 6) in vec4 in_a_radius;
layout(location = 7) in vec3 in_b;
layout(location = 8) in vec4 in_skin_gloss;

layout(location = 0) flat out uint tag;
layout(location = 1) flat out uint receiver;
layout(location = 2) flat out vec4 rest_x;
layout(location = 3) flat out vec4 rest_y;
layout(location = 4) flat out vec4 rest_z;
layout(location = 5) flat out vec4 a_radius;
layout(location = 6) flat out vec3 b;
layout(location = 7) flat out vec4 skin_gloss;

void main() {
    gl_Position = rect_corner(vec4(in_rect), MASK_FILLED);
    tag = in_tag;
    receiver = in_receiver;
    rest_x = in_rest_x;
    rest_y = in_rest_y;
    rest_z = in_rest_z;
    a_radius = in_a_radius;
    b = in_b;
    skin_gloss = in_skin_gloss;
}
