// Turns a signed distance into the strength that field/write.glsl describes. It needs no uniforms.
#ifndef FIELD_STRENGTH_GLSL
#define FIELD_STRENGTH_GLSL

#include "common/math.glsl"

// The signed distance of a shape that is not there: well outside, in metres or in radii.
const float OUTSIDE = -1.0;

// `inside` is the signed distance within the outline, and `falloff` the distance over which the strength falls to 0
// outside it. `thickness` is the strength above 1 at which it levels off.
float strength_at(float inside, float falloff, float thickness) {
    const float OUTLINE_SLOPE = 2.0; // that of the parabola outside, so that the two halves meet smoothly
    const float MIN_THICKNESS = 1e-4; // keeps the divide finite
    float x = inside / falloff;
    float filled = 1.0 - exp(-OUTLINE_SLOPE * max(x, 0.0) / max(thickness, MIN_THICKNESS));
    return square(saturate(1.0 + x)) + thickness * filled;
}

// 0 when it is dry. Fresh blood counts for more than its share, so that it is wet on top of dry.
float weighted_wetness(float dryness) {
    const float FRESH_WEIGHT = 3.0; // added to the weight of the very freshest
    float wetness = saturate(1.0 - dryness);
    return wetness * (1.0 + FRESH_WEIGHT * square(square(square(wetness))));
}

#endif
