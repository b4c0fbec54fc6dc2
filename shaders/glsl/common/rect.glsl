// For vertex shaders that cover a rect of pixels with a strip of four vertices.
#include "common/invariant.glsl"
#include "common/view.glsl"
#include "field/mask.glsl"

vec2 strip_corner() { return vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1); }

vec4 clip_of(vec2 pixel, float depth) { return vec4(pixel * view.ndc_from_pixel.xy + view.ndc_from_pixel.zw, depth, 1.0); }

vec4 rect_corner(vec4 rect, float depth) { return clip_of(mix(rect.xy, rect.zw, strip_corner()), depth); }

// A rect that is turned. `sides` holds the ways from its middle to two of its sides.
vec4 quad_corner(vec2 middle, vec4 sides, float depth) {
    return clip_of(middle + mat2(sides.xy, sides.zw) * (strip_corner() * 2.0 - 1.0), depth);
}
