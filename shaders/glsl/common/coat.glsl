// Puts what Gristle knows of a surface into the terms of a host's own lighting. It needs no uniforms.
#ifndef COAT_GLSL
#define COAT_GLSL

#include "common/math.glsl"

// Cosines between the skin's normal and a wound's. This keeps a wound off the far side of its limb.
const vec2 WOUND_FACING_RAMP = vec2(-0.2, 0.1);

// A roughness that stands for highlights that are multiplied by `gloss`.
float dulled(float roughness, float gloss) {
    const float MATTE_ROUGHNESS = 0.9;
    // A highlight's peak falls much faster than its roughness rises.
    return mix(roughness, MATTE_ROUGHNESS, square(1.0 - saturate(gloss)));
}

// The share of direct light that reaches flesh which `open` of the ambient light does.
float direct_share(float open) {
    const float CAVITY_SHARE = 0.35; // where no ambient light reaches
    return mix(CAVITY_SHARE, 1.0, open);
}

#endif
