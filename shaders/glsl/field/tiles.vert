// Covers a run of tiles.
#version 450
#include "common/rect.glsl"

// Pixels by which the run grows. Clearing reaches one further than shading, which reads its neighbours.
layout(constant_id = 3) const int MARGIN = 0;

layout(location = 0) in uvec4 in_rect;

void main() {
    gl_Position = rect_corner(vec4(in_rect) + vec4(-1.0, -1.0, 1.0, 1.0) * float(MARGIN), 1.0);
}
