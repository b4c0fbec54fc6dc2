// The field is an accumulation buffer: every stain at a pixel is added into it, and the sum is shaded once.
//
// Stains merge as metaballs do. Each adds a strength that is 1 on its outline, falls to 0 just outside, and levels off
// inside. Two that come close therefore run together, and one that lies inside another leaves no edge. The strength
// above 1 is the blood's thickness: about 2 in a splat, and over 5 in a pool.
#ifndef FIELD_WRITE_GLSL
#define FIELD_WRITE_GLSL

#include "common/math.glsl"

// Strength times absorption, which sums to the strength; then strength times wetness.
layout(location = 0) out vec4 out_field;
#ifndef NO_SURFACE
// Strength times the surface's normal; then strength times its porosity, the share of blood that it soaks up. A stain
// writes its whole strength there, so what that falls short of the field's is from stains on level ground.
layout(location = 1) out vec4 out_surface;
#endif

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

void add_to_field(float strength, vec3 absorption, float wetness, vec3 normal, float porosity) {
    out_field = vec4(absorption, wetness) * strength;
#ifndef NO_SURFACE
    out_surface = vec4(normal, porosity) * strength;
#endif
}

#endif
