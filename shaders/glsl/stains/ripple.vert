// Draws a level square round a ring in a pool. Reads a `RippleInstance`.
#version 450
#include "common/rect.glsl"

layout(location = 0) in vec4 in_centre_share;

// The place in radii, and the share of its life that has gone.
layout(location = 0) out vec3 place_share;

void main() {
    const float FIRST_RADIUS = 0.012; // metres
    const float LAST_RADIUS = 0.075; // metres
    float share = saturate(in_centre_share.w);
    vec2 corner = strip_corner() * 2.0 - 1.0;
    place_share = vec3(corner, share);
    vec3 offset = vec3(corner.x, 0.0, corner.y) * mix(FIRST_RADIUS, LAST_RADIUS, sqrt(share));
    vec4 clip = view.clip_from_eye * vec4(in_centre_share.xyz + offset, 1.0);
    gl_Position = vec4(clip.xy, clip.w * MASK_FILLED, clip.w);
}
