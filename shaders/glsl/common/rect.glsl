// For vertex shaders that cover a rect of pixels with a strip of four vertices.
#include "common/view.glsl"
#include "field/mask.glsl"

vec2 strip_corner() { return vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1); }

vec4 rect_corner(vec4 rect, float depth) {
    return vec4(mix(rect.xy, rect.zw, strip_corner()) * view.ndc_from_pixel.xy + view.ndc_from_pixel.zw, depth, 1.0);
}
