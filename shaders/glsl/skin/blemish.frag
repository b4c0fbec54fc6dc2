// Discolours skin, under any blood: a black eye or a burn.
// Reads the located image, depth and the shadow map. Blends linear light into the colour image.
// Points named `p` are in rest space, in radii from the blemish's middle, with y up.
#version 450
#include "common/overlay.glsl"
#include "common/ray_in.glsl"
#include "common/scene.glsl"
#include "skin/located.glsl"

layout(constant_id = 2) const bool BURN = false;

layout(set = 0, binding = 8) uniform usampler2D located;

layout(location = 0) flat in uint tag;
layout(location = 1) flat in vec4 centre_radius;
layout(location = 2) flat in vec4 normal_strength;
layout(location = 3) flat in vec4 world_normal_age;
layout(location = 4) flat in vec2 seed_size;

float blotch_noise(vec3 p) { return noise(p * 4.5 + seed_size.x * 40.0); }

// One number from 0 to 1 for the whole blemish.
float size_roll() { return noise(vec2(seed_size.x * 310.0, 0.0)); }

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

// What a black eye multiplies the skin by: a purple core in a red halo. `strength` is from 0 to 1.
vec3 black_eye(vec3 p, float strength) {
    const float SAG = 0.1; // radii by which it hangs below the eye
    const vec2 SQUASH = vec2(1.1, 0.6); // what distances up and out of the face count for
    const float RAGGEDNESS = 0.32; // radii
    const float LEAST_REACH = 0.5; // radii
    const float GROWTH = 0.17; // radii gained at full strength
    const float GROWTH_SPREAD = 0.2; // radii gained besides, by chance
    float blotch = blotch_noise(p);
    float radial = length(vec3(p.x, (p.y + SAG) * SQUASH.x, p.z * SQUASH.y)) + (blotch - 0.5) * RAGGEDNESS;
    float reach = LEAST_REACH + strength * (GROWTH + GROWTH_SPREAD * size_roll());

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
    vec3 transmittance = exp(-(HALO_DEPTH * halo + CORE_DEPTH * core) * strength * outside);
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

float tongue_noise(vec3 p) { return noise(p * vec3(3.2, 2.0, 3.2) + seed_size.x * 50.0); }
float grain_noise(vec3 p) { return noise(NOISE_TURN * p * 9.0 + seed_size.x * 50.0); }
vec4 blister_noise(vec3 p) { return noise_slope(p * 13.0 - seed_size.x * 50.0); }

// Rings, from the outside in: singed, cooked with blisters, and a cracked crust.
Burn burn_at(vec3 p, float footprint) {
    const float TONGUE_LENGTH = 0.34; // radii
    const float GRAIN_SIZE = 0.12; // radii
    const vec2 SINGED_RAMP = vec2(0.85, 0.55); // radii
    const vec2 COOKED_RAMP = vec2(0.62, 0.46); // radii
    const vec2 CRUST_RAMP = vec2(0.4, 0.33); // radii
    Burn burn;
    burn.tongues = tongue_noise(p);
    burn.grain = grain_noise(p);
    burn.bumps = blister_noise(p);
    float radial = length(p) + (burn.tongues - 0.5) * TONGUE_LENGTH + (burn.grain - 0.5) * GRAIN_SIZE;
    burn.singed = ease(SINGED_RAMP, radial);
    burn.cooked = ease(COOKED_RAMP, radial);
    burn.crust = ease(CRUST_RAMP, radial);

    const float DETAIL_SIZE = 0.06; // radii across a blister or a crack
    const vec2 BLISTER_RAMP = vec2(0.74, 0.8); // values of the blisters' noise
    const vec2 BLISTERED_RAMP = vec2(0.72, 0.6); // radii
    float detail = resolved(centre_radius.w * DETAIL_SIZE, footprint);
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
vec3 burn_transmittance(Burn burn) {
    const vec3 SINGED_DEPTH = vec3(0.08, 0.75, 0.75); // optical depth for each colour
    const vec3 COOKED_DEPTH = vec3(1.1, 1.0, 1.25); // optical depth for each colour
    const float EVEN_SHARE = 0.7; // of that depth, that is everywhere
    const float GRAIN_SHARE = 0.6; // and that the grain adds
    const float CRUST_DEPTH = 3.0; // optical depth
    const float BLISTER_OPACITY = 0.8;
    vec3 cooked = COOKED_DEPTH * burn.cooked * (EVEN_SHARE + GRAIN_SHARE * burn.grain);
    vec3 transmittance = exp(-SINGED_DEPTH * burn.singed - cooked - CRUST_DEPTH * burn.crust);
    return transmittance * (1.0 - BLISTER_OPACITY * burn.blister);
}

vec3 burn_albedo(Burn burn) {
    const vec3 BLISTER_ALBEDO = vec3(0.5, 0.38, 0.22);
    const float BLISTER_BRIGHTNESS = 0.75;
    const float BLISTER_SHADING = 0.12; // brightness for each unit of slope: its top is lighter than its underside
    const vec3 CRACK_ALBEDO = vec3(0.07, 0.006, 0.004);
    const vec3 ASH_ALBEDO = vec3(0.012);
    return BLISTER_ALBEDO * burn.blister * (BLISTER_BRIGHTNESS - BLISTER_SHADING * burn.bumps.y)
        + CRACK_ALBEDO * burn.crack + ASH_ALBEDO * burn.crust * burn.bumps.w;
}

// The light of the embers in a fresh burn's cracks. It follows the scene's light, since the exposure is not known.
vec3 burn_emission(Burn burn, float age) {
    const vec3 EMBER_COLOR = vec3(2.4, 0.42, 0.04);
    const float EMBER_GAIN = 0.4; // times the luminance of sun and sky
    const float EMBER_SECONDS = 0.5;
    const float FLICKER_SHARE = 0.25; // of its brightest, that it swings each way
    const float FLICKER_RATE = 47.0; // radians a second
    const float FLICKER_SPREAD = 20.0; // radians of phase over the grain's range
    float flicker = 1.0 - FLICKER_SHARE + FLICKER_SHARE * sin(age * FLICKER_RATE + burn.grain * FLICKER_SPREAD);
    vec3 glow = EMBER_COLOR * burn.crack * ease(EMBER_SECONDS, 0.0, age) * burn.tongues * flicker;
    return glow * luminance(view.sun + view.sky) * EMBER_GAIN;
}

Lit light_burn(Burn burn, vec3 position, vec3 normal) {
    const float ROUGHNESS = 0.8;
    const vec3 WRAP = vec3(0.2); // cosines past the terminator
    Lit lit = light(Surface(position, normal, ROUGHNESS, 0.0, WRAP), sunlit(position, normal, false), 1.0);
    // It has no highlight, and its glow is added as one would be.
    return Lit(lit.diffuse, burn_emission(burn, world_normal_age.w));
}

void main() {
    const vec2 FACING_RAMP = vec2(-0.45, -0.1); // cosines between the skin's normal and the blemish's
    const vec2 BORDER_RAMP = vec2(1.0, 0.92); // radii, so that nothing is cut off by the rect
    Located skin = unpack_located(texelFetch(located, ivec2(gl_FragCoord.xy), 0));
    vec3 p = (skin.rest - centre_radius.xyz) / centre_radius.w;
    bool is_affected = skin.substance == SUBSTANCE_SKIN || (BURN && skin.substance == SUBSTANCE_CLOTH);
    float cover = ease(FACING_RAMP, dot(skin.normal, world_normal_age.xyz)) * ease(BORDER_RAMP, length(p));
    if (skin.tag != tag || !is_affected || cover <= 0.0) discard;
    Seen surface = seen(true);
    PAINT_ONLY(surface);
    vec3 position = along(pixel_ray(), surface.distance);

    float strength = normal_strength.w;
    vec3 transmittance;
    vec3 albedo = vec3(0.0);
    Lit lit = Lit(vec3(1.0), vec3(0.0));
    if (BURN) {
        Burn burn = burn_at(p, footprint_at(surface.distance) / seed_size.y);
        transmittance = burn_transmittance(burn);
        albedo = burn_albedo(burn);
        lit = light_burn(burn, position, skin.normal);
        cover *= strength;
    } else {
        transmittance = black_eye(p, strength);
    }
    overlay(position, cover, transmittance, albedo, lit);
}
