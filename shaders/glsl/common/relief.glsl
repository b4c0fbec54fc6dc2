// Normal maps on meshes that have no tangents.
#include "common/math.glsl"

// The normal that a normal map's `texel` gives a surface that faces `outward`. The tangents come from how the map's place,
// `uv`, changes across the screen, so call it before any discard.
vec3 with_relief(vec3 position, vec3 outward, vec2 uv, vec3 texel, float strength) {
    vec3 across = cross(dFdy(position), outward), down = cross(outward, dFdx(position));
    float winding = sign(dot(dFdx(position), across));
    // The steps from pixel to pixel are tiny, and their products would be lost under the floor of `unit`.
    vec2 rate_x = dFdx(uv), rate_y = dFdy(uv);
    float scale = winding / max((length(across) + length(down)) * (length(rate_x) + length(rate_y)), 1e-30);
    vec3 tangent = unit((across * rate_x.x + down * rate_y.x) * scale);
    // A map's green points up the picture, against v.
    vec3 bitangent = -unit((across * rate_x.y + down * rate_y.y) * scale);
    vec3 slope = texel * 2.0 - 1.0;
    return unit((tangent * slope.x + bitangent * slope.y) * strength + outward * max(slope.z, 0.01));
}
