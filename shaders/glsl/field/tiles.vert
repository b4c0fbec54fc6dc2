// Covers a run of tiles.
#version 450
#include "common/rect.glsl"

layout(location = 0) in uvec4 in_rect;

void main() {
    gl_Position = rect_corner(vec4(in_rect), MASK_FILLED);
}
