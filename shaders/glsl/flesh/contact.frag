// Darkens what is near a gib or a gut. Reads depth; multiplies linear light.
#version 450
#include "common/ray_in.glsl"
#include "common/scene.glsl"

layout(location = 0) flat in vec4 a_radius;
layout(location = 1) flat in vec4 b_strength;

layout(location = 0) out vec4 out_kept;

void main() {
    Seen surface = seen(false);
    PAINT_ONLY(surface);
    vec3 position = along(pixel_ray(), surface.distance);
    float gap = length(from_segment(position, a_radius.xyz, b_strength.xyz)) / a_radius.w;
    float shadow = square(ease(2.1, 0.5, gap)) * b_strength.w;
    if (shadow <= 0.0) discard;
    out_kept = vec4(encode(vec3(1.0 - shadow)), 1.0);
}
