// The field is an accumulation buffer: every stain at a pixel is added into it, and the sum is shaded once.
//
// Stains merge as metaballs do. Each adds a strength that is 1 on its outline, falls to 0 just outside, and levels off
// inside. Two that come close therefore run together, and one that lies inside another leaves no edge. The strength
// above 1 is the blood's thickness: about 2 in a splat, and over 5 in a pool.
#ifndef FIELD_WRITE_GLSL
#define FIELD_WRITE_GLSL

#include "field/strength.glsl"

// Strength times absorption, which sums to the strength; then strength times wetness.
layout(location = 0) out vec4 out_field;
#ifndef NO_SURFACE
// Strength times the surface's normal; then the strength again. What that falls short of the field's is from stains on
// level ground.
layout(location = 1) out vec4 out_surface;
#endif

void add_to_field(float strength, vec3 absorption, float wetness, vec3 normal) {
    out_field = vec4(absorption, wetness) * strength;
#ifndef NO_SURFACE
    out_surface = vec4(normal, 1.0) * strength;
#endif
}

#endif
