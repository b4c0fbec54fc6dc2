// Discolours skin, under any blood: a black eye or a scorch.
// Reads the located image, depth and the shadow map. Blends linear light into the colour image.
#version 450
#include "common/overlay.glsl"
#include "common/ray_in.glsl"
#include "common/scene.glsl"
#include "skin/blemish.glsl"
#include "skin/located.glsl"

layout(constant_id = 2) const bool BURN = false;

layout(set = 0, binding = 8) uniform usampler2D located;

layout(location = 0) flat in uint tag;
layout(location = 1) flat in vec4 centre_radius;
layout(location = 2) flat in vec4 normal_strength;
layout(location = 3) flat in vec4 world_normal_age;
layout(location = 4) flat in vec2 seed_size;
layout(location = 5) flat in vec3 absorption;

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
    Located skin = unpack_located(texelFetch(located, ivec2(gl_FragCoord.xy), 0));
    vec3 p = (skin.rest - centre_radius.xyz) / centre_radius.w;
    bool is_affected = skin.substance == SUBSTANCE_SKIN || (BURN && skin.substance == SUBSTANCE_CLOTH);
    float cover = blemish_cover(p, dot(skin.normal, world_normal_age.xyz));
    if (skin.tag != tag || !is_affected || cover <= 0.0) discard;
    Seen surface = seen(true);
    PAINT_ONLY(surface);
    vec3 position = along(pixel_ray(), surface.distance);

    float strength = normal_strength.w;
    vec3 transmittance;
    vec3 albedo = vec3(0.0);
    Lit lit = Lit(vec3(1.0), vec3(0.0));
    if (BURN) {
        Burn burn = burn_at(seed_size.x, p, centre_radius.w, footprint_at(surface.distance) / seed_size.y);
        transmittance = burn_transmittance(burn, absorption);
        albedo = burn_albedo(burn, absorption);
        lit = light_burn(burn, position, skin.normal);
        cover *= strength;
    } else {
        transmittance = black_eye(seed_size.x, p, strength, absorption);
    }
    overlay(position, cover, transmittance, albedo, lit, Coat(0.0, skin.normal, 1.0, 1.0));
}
