// What discolours skin under any blood: a black eye or a scorch. It needs no uniforms.
// Points named `p` are in rest space, in radii from the blemish's middle, with y up.
#include "common/tissue.glsl"

// How much a blemish shows at a point. `facing` is the cosine between the skin's normal and its own.
float blemish_cover(vec3 p, float facing) {
    const vec2 FACING_RAMP = vec2(-0.45, -0.1); // cosines
    const vec2 BORDER_RAMP = vec2(1.0, 0.92); // radii, so that nothing is cut off by its bounds
    return ease(FACING_RAMP, facing) * ease(BORDER_RAMP, length(p));
}

float blotch_noise(float seed, vec3 p) { return noise(p * 4.5 + seed * 40.0); }

// One number from 0 to 1 for the whole blemish.
float size_roll(float seed) { return noise(vec2(seed * 310.0, 0.0)); }

// 0 on the eye itself, which stays clear even where it is only painted on, and 1 round it.
float outside_eye(vec3 p) {
    const vec2 EYE_HALF_SIZE = vec2(0.36, 0.15); // radii
    const vec2 EDGE_RAMP = vec2(0.75, 1.15); // shares of that size
    return ease(EDGE_RAMP, length(p.xy / EYE_HALF_SIZE));
}

// The dark crescent of the lower lid, from 0 to 1.
float lower_lid(vec3 p) {
    const float DROP = 0.26; // radii below the eye's middle
    const float CURVE = 0.35; // radii that it has risen one radius to the side
    const float HALF_HEIGHT = 0.2; // radii
    const vec2 END_RAMP = vec2(0.6, 0.2); // radii to the side
    return ease(HALF_HEIGHT, 0.0, abs(p.y + DROP - CURVE * square(p.x))) * ease(END_RAMP, abs(p.x));
}

// The swollen lid catches the light along its top. Returns the share by which that brightens the skin.
float lid_highlight(vec3 p, float strength, float outside) {
    const float GAIN = 0.5;
    const float DROP = 0.17; // radii below the eye's middle
    const float CURVE = 0.5; // radii that it has risen one radius to the side
    const float HALF_HEIGHT = 0.06; // radii
    const vec2 END_RAMP = vec2(0.45, 0.2); // radii to the side
    float line = ease(HALF_HEIGHT, 0.0, abs(p.y + DROP - CURVE * square(p.x)));
    return GAIN * strength * outside * line * ease(END_RAMP, abs(p.x));
}

// What a black eye multiplies the skin by: in red blood, a purple core in a red halo. `strength` is from 0 to 1.
vec3 black_eye(float seed, vec3 p, float strength, vec3 absorption) {
    const float SAG = 0.1; // radii by which it hangs below the eye
    const vec2 SQUASH = vec2(1.1, 0.6); // what distances up and out of the face count for
    const float RAGGEDNESS = 0.32; // radii
    const float LEAST_REACH = 0.5; // radii
    const float GROWTH = 0.17; // radii gained at full strength
    const float GROWTH_SPREAD = 0.2; // radii gained besides, by chance
    float blotch = blotch_noise(seed, p);
    float radial = length(vec3(p.x, (p.y + SAG) * SQUASH.x, p.z * SQUASH.y)) + (blotch - 0.5) * RAGGEDNESS;
    float reach = LEAST_REACH + strength * (GROWTH + GROWTH_SPREAD * size_roll(seed));

    const vec2 HALO_RAMP = vec2(1.08, 0.7); // shares of the reach
    const vec2 CORE_RAMP = vec2(0.92, 0.35); // shares of the reach
    const vec3 HALO_DEPTH = vec3(0.1, 0.42, 0.42); // optical depth for each colour
    const vec3 CORE_DEPTH = vec3(1.75, 1.9, 1.15); // optical depth for each colour
    const float EVEN_SHARE = 0.75; // of the core's depth, that is everywhere in it
    const float BLOTCH_SHARE = 0.35; // that a blotch adds
    const float LID_SHARE = 0.55; // and that the lid adds
    float halo = ease(reach * HALO_RAMP, radial);
    float core = ease(reach * CORE_RAMP, radial) * (EVEN_SHARE + BLOTCH_SHARE * blotch) + LID_SHARE * lower_lid(p);
    float outside = outside_eye(p);
    vec3 transmittance = exp(-(flush_depth(absorption, HALO_DEPTH) * halo + flush_depth(absorption, CORE_DEPTH) * core) * strength * outside);
    return transmittance * (1.0 + lid_highlight(p, strength, outside));
}

// How much of each part of a burn is at a point, each from 0 to 1, with the noises that placed them.
struct Burn {
    float singed;
    float cooked;
    float crust;
    float blister;
    float crack;
    float tongues;
    float grain;
    vec4 bumps;
};

float tongue_noise(float seed, vec3 p) { return noise(p * vec3(3.2, 2.0, 3.2) + seed * 50.0); }
float grain_noise(float seed, vec3 p) { return noise(NOISE_TURN * p * 9.0 + seed * 50.0); }
vec4 blister_noise(float seed, vec3 p) { return noise_slope(p * 13.0 - seed * 50.0); }

// Rings, from the outside in: singed, cooked with blisters, and a cracked crust.
Burn burn_at(float seed, vec3 p, float radius, float footprint) {
    const float TONGUE_LENGTH = 0.34; // radii
    const float GRAIN_SIZE = 0.12; // radii
    const vec2 SINGED_RAMP = vec2(0.85, 0.55); // radii
    const vec2 COOKED_RAMP = vec2(0.62, 0.46); // radii
    const vec2 CRUST_RAMP = vec2(0.4, 0.33); // radii
    Burn burn;
    burn.tongues = tongue_noise(seed, p);
    burn.grain = grain_noise(seed, p);
    burn.bumps = blister_noise(seed, p);
    float radial = length(p) + (burn.tongues - 0.5) * TONGUE_LENGTH + (burn.grain - 0.5) * GRAIN_SIZE;
    burn.singed = ease(SINGED_RAMP, radial);
    burn.cooked = ease(COOKED_RAMP, radial);
    burn.crust = ease(CRUST_RAMP, radial);

    const float DETAIL_SIZE = 0.06; // radii across a blister or a crack
    const vec2 BLISTER_RAMP = vec2(0.74, 0.8); // values of the blisters' noise
    const vec2 BLISTERED_RAMP = vec2(0.72, 0.6); // radii
    float detail = resolved(radius * DETAIL_SIZE, footprint);
    burn.blister = ease(BLISTER_RAMP, burn.bumps.w) * ease(BLISTERED_RAMP, radial) * (1.0 - burn.crust) * detail;

    // Wide cracks follow the middle contour of the grain, and fine ones a contour of the blisters' noise.
    const float FINE_CONTOUR = 0.45; // a value of that noise
    const float FINE_NARROWNESS = 1.4; // a wide crack's width over a fine one's
    const vec2 CRACK_RAMP = vec2(0.05, 0.01); // differences from the contour's value
    float from_contour = min(abs(burn.grain - 0.5), abs(burn.bumps.w - FINE_CONTOUR) * FINE_NARROWNESS);
    burn.crack = ease(CRACK_RAMP, from_contour) * burn.crust * detail;
    return burn;
}

// What a burn multiplies the skin by.
vec3 burn_transmittance(Burn burn, vec3 absorption) {
    const vec3 SINGED_DEPTH = vec3(0.08, 0.75, 0.75); // optical depth for each colour
    const vec3 COOKED_DEPTH = vec3(1.1, 1.0, 1.25); // optical depth for each colour
    const float EVEN_SHARE = 0.7; // of that depth, that is everywhere
    const float GRAIN_SHARE = 0.6; // and that the grain adds
    const float CRUST_DEPTH = 3.0; // optical depth
    const float BLISTER_OPACITY = 0.8;
    vec3 cooked = flush_depth(absorption, COOKED_DEPTH) * burn.cooked * (EVEN_SHARE + GRAIN_SHARE * burn.grain);
    vec3 transmittance = exp(-flush_depth(absorption, SINGED_DEPTH) * burn.singed - cooked - CRUST_DEPTH * burn.crust);
    return transmittance * (1.0 - BLISTER_OPACITY * burn.blister);
}

vec3 burn_albedo(Burn burn, vec3 absorption) {
    const vec3 BLISTER_ALBEDO = vec3(0.5, 0.38, 0.22);
    const float BLISTER_BRIGHTNESS = 0.75;
    const float BLISTER_SHADING = 0.12; // brightness for each unit of slope: its top is lighter than its underside
    const float CRACK_ALBEDO = 0.15; // under its blood
    const float CRACK_BLOOD = 7.5;
    const vec3 ASH_ALBEDO = vec3(0.012);
    return BLISTER_ALBEDO * burn.blister * (BLISTER_BRIGHTNESS - BLISTER_SHADING * burn.bumps.y)
        + CRACK_ALBEDO * through_blood(absorption, CRACK_BLOOD) * burn.crack + ASH_ALBEDO * burn.crust * burn.bumps.w;
}
