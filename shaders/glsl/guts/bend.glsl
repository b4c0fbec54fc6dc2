// What guts/march.vert hands on of one bend, and where a point is beside that.
#include "common/ray_in.glsl"
#include "flesh/solid.glsl"
#include "guts/bounds.glsl"

layout(location = 0) flat in vec4 start_from;
layout(location = 1) flat in vec4 control_radius;
layout(location = 2) flat in vec4 end_to;
layout(location = 3) flat in vec4 start_side_seed;
layout(location = 4) flat in vec4 end_side_root;
layout(location = 5) flat in vec4 absorption_dryness;
layout(location = 6) flat in uvec4 packed_palette;
layout(location = 7) flat in vec3 start_moved;
layout(location = 8) flat in vec3 end_moved;

// A point's place beside the bend.
struct Place {
    vec3 offset;
    vec3 tangent;
    // From 0 at the bend's start to 1 at its end.
    float share;
    // Radii along the whole gut. It runs on past the bend's ends, so that neighbours agree where they overlap.
    float run;
};

// Projects onto the chord, then takes two Gauss-Newton steps along the curve.
Place place_of(vec3 p) {
    vec3 a = start_from.xyz, b = 2.0 * (control_radius.xyz - a), c = end_to.xyz - a - b;
    p -= a;
    float t = saturate(dot(p, b + c) / max(dot(b + c, b + c), 1e-10)), free = t;
    vec3 tangent;
    for (int i = 0; i < 2; i++) {
        tangent = b + 2.0 * c * t;
        free = t + dot(p - (b + c * t) * t, tangent) / max(dot(tangent, tangent), 1e-5);
        t = saturate(free);
    }
    return Place(p - (b + c * t) * t, tangent, t, mix(start_from.w, end_to.w, clamp(free, -1.0, 2.0)) / control_radius.w);
}
