// Smooths what occlusion.frag wrote over each square of sixteen pixels, but not across the edges of things. Writes what to
// multiply the scene's light by.
#version 450
#include "common/math.glsl"

layout(set = 0, binding = 2) uniform sampler2D rough;

layout(push_constant) uniform Viewport {
    vec2 corner;
    vec2 size;
} viewport;

layout(location = 0) out vec4 out_color;

// Shares of a pixel's distance, over which a neighbour goes from being on its surface to being on another.
const vec2 EDGE_RAMP = vec2(0.05, 0.02);
// The same for the difference in how far they face up, which parts a foot from the floor.
const vec2 CREASE_RAMP = vec2(0.3, 0.1);

void main() {
    vec3 here = texelFetch(rough, ivec2(gl_FragCoord.xy), 0).xyz;
    vec2 sum_weight = vec2(0.0);
    for (int i = 0; i < 16; i++) {
        vec2 pixel = clamp(gl_FragCoord.xy + vec2(i % 4, i / 4) - 2.0, viewport.corner, viewport.corner + viewport.size - 1.0);
        vec3 there = texelFetch(rough, ivec2(pixel), 0).xyz;
        sum_weight += vec2(there.x, 1.0) * ease(EDGE_RAMP, abs(there.y / here.y - 1.0)) * ease(CREASE_RAMP, abs(there.z - here.z));
    }
    out_color = vec4(vec3(sum_weight.y > 0.0 ? sum_weight.x / sum_weight.y : 1.0), 1.0);
}
