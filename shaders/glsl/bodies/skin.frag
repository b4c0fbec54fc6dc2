// Lights a body's outside. Writes linear light and its receiver.
#version 450
#include "bodies/surface.glsl"
#include "bodies/material.glsl"

const float GRAIN_FREQUENCY = 420.0; // pores or threads a metre
const float GRAIN_SIZE = 0.004; // metres, below which a pixel must be for the grain to show
const float GRAIN_ALBEDO = 0.07; // the share by which it varies the colour
const float GRAIN_ROUGHNESS = 0.12;
const float BLOTCH_FREQUENCY = 26.0; // a metre
const vec3 SKIN_BLOTCH = vec3(0.03, 0.1, 0.1); // the share by which it varies each channel
const vec3 CLOTH_BLOTCH = vec3(0.08);
const vec2 HAIR_RAMP = vec2(0.12, 0.04); // red albedos, from skin to hair
const float HAIR_ROUGHNESS = 0.25; // added
const float MIN_ROUGHNESS = 0.12;
const float REFLECTANCE = 0.03; // head on
const vec3 SKIN_SCATTER = vec3(0.3, 0.1, 0.06); // how far light wraps round, in each channel

void main() {
    vec4 texel = texture(base_color, uv_presence.xy);
    if (HAS_HOLES) {
        if (texel.a < material.cutoff || has_dissolved(rest, uv_presence.z)) discard;
    }
    bool is_skin = receiver_substance.y == SUBSTANCE_SKIN;
    float footprint = rest_footprint();
    vec3 outward = unit(gl_FrontFacing ? normal : -normal);
    // Pores and weave break the highlight up, and blotches keep the colour from being even.
    float grain = (noise(NOISE_TURN * rest * GRAIN_FREQUENCY) - 0.5) * resolved(GRAIN_SIZE, footprint);
    float blotch = noise(rest * BLOTCH_FREQUENCY) - 0.5;
    vec3 albedo = albedo_roughness.rgb * texel.rgb * (1.0 + GRAIN_ALBEDO * grain + blotch * (is_skin ? SKIN_BLOTCH : CLOTH_BLOTCH));
    // Dark skin-coloured things are hair, which does not shine as skin does.
    float roughness = clamp(albedo_roughness.a + GRAIN_ROUGHNESS * grain + HAIR_ROUGHNESS * ease(HAIR_RAMP, albedo.r), MIN_ROUGHNESS, 1.0);
    Surface surface = Surface(position, outward, roughness, REFLECTANCE, is_skin ? SKIN_SCATTER : vec3(0.0));
    Lit lit = light(surface, sunlit(position, outward, true), 1.0);
    write_body(albedo * lit.diffuse + lit.specular);
}
