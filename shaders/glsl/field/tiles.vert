// Covers a run of tiles.
#version 450
#include "common/rect.glsl"

const int SHADE = 0, OPEN_MASK = 1, CLOSE_MASK = 2;
layout(constant_id = 3) const int JOB = 0;

layout(location = 0) in uvec4 in_rect;

void main() {
    // Clearing reaches one pixel further than shading, which reads its neighbours.
    vec4 rect = vec4(in_rect) + (JOB == SHADE ? vec4(0.0) : vec4(-1.0, -1.0, 1.0, 1.0));
    gl_Position = rect_corner(rect, JOB == SHADE ? MASK_FILLED : JOB == OPEN_MASK ? MASK_OPEN : MASK_CLOSED);
}
