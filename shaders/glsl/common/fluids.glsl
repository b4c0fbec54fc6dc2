// The bloods that dry or glow in a way of their own, each known by its absorption.
#ifndef FLUIDS_GLSL
#define FLUIDS_GLSL

#include "common/view.glsl"

// How fast blood of some absorption dries beside other blood, and how brightly it glows.
vec2 drying_and_glow(vec3 absorption) {
    const vec2 TOLERANCE_RAMP = vec2(0.04, 0.02); // distances between absorptions. `gore/fluids.rs` has the middle.
    vec2 own = vec2(1.0, 0.0);
    for (uint i = 0u; i < view.fluid_count; i++) {
        own = mix(own, view.fluids[i].zw, ease(TOLERANCE_RAMP, distance(absorption.xy, view.fluids[i].xy)));
    }
    return own;
}

#endif
