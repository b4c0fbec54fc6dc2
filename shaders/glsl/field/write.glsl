// The field: every stain at a pixel is added into it, and the sum is shaded once.
//
// Each adds a strength that is 1 on its outline, falls to 0 just outside, and levels off inside. Two that come
// close therefore run together, and one that lies inside another leaves no edge.
#include "common/math.glsl"

// Strength times absorption, which sums to the strength; then strength times wetness.
layout(location = 0) out vec4 out_field;
#ifndef NO_SURFACE
// Strength times the surface's normal; then strength times how much skin or cloth soaks up. A stain writes its whole
// strength there, so what that falls short of the field's is from stains on level ground.
layout(location = 1) out vec4 out_surface;
#endif

// `inside` is the distance within the outline, and `edge` the distance over which the strength falls outside it.
// `depth` is the strength above 1 at which it levels off.
float strength_at(float inside, float edge, float depth) {
    float x = inside / edge;
    return square(saturate(1.0 + x)) + depth * (1.0 - exp(-2.0 * max(x, 0.0) / max(depth, 1e-4)));
}

void add_to_field(float strength, vec3 absorption, float wetness, vec3 normal, float porosity) {
    out_field = vec4(absorption, wetness) * strength;
#ifndef NO_SURFACE
    out_surface = vec4(normal, porosity) * strength;
#endif
}
