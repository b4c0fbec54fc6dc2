// The bloods that dry or glow in a way of their own, each known by its absorption.
#ifndef FLUIDS_GLSL
#define FLUIDS_GLSL

#include "common/view.glsl"

// How fast blood of some absorption dries beside other blood, and how brightly it glows.
vec2 drying_and_glow(vec3 absorption) {
    const float NEAR = 0.02; // distances between absorptions. `gore/fluids.rs` has the middle.
    const float FAR = 0.04;
    vec2 own = vec2(1.0, 0.0);
    // A loop of fixed length is unrolled. On a software device, any other slows the whole of a short shader by a third.
    for (uint i = 0u; i < MAX_FLUIDS; i++) {
        vec2 offset = absorption.xy - view.fluids[i].xy;
        float likeness = saturate((FAR * FAR - dot(offset, offset)) * (1.0 / (FAR * FAR - NEAR * NEAR)));
        own = mix(own, view.fluids[i].zw, i < view.fluid_count ? likeness : 0.0);
    }
    return own;
}

#endif
