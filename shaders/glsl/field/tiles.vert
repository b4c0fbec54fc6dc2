// Covers a run of screen tiles, at the depth that the mask tests. Reads a `TileRun`.
#version 450
#include "common/rect.glsl"

layout(location = 0) in uvec4 in_rect;

void main() {
    gl_Position = rect_corner(vec4(in_rect), MASK_FILLED);
}
