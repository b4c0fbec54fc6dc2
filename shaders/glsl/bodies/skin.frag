// Lights a body's outside. Writes linear light and its receiver.
#version 450
#include "bodies/surface.glsl"
#include "bodies/material.glsl"
#include "common/relief.glsl"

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
const float CLOTH_ROUGHNESS = 0.85; // the least, unless a map says otherwise. An outfit often shares one number with the skin.
const float REFLECTANCE = 0.03; // head on
const vec3 SKIN_SCATTER = vec3(0.3, 0.1, 0.06); // how far light wraps round, in each channel

// What a material has beyond its colour.
struct Finish {
    vec3 normal;
    float metallic;
    // What multiplies its roughness.
    float roughness;
    // The share of the ambient light that reaches it.
    float open;
    vec3 emission;
};

Finish finish_of(vec3 outward) {
    vec4 uvs = vec4(uv_presence.xy, second_uv_opacity.xy);
    Finish finish = Finish(outward, 0.0, 1.0, 1.0, vec3(0.0));
    if (HAS_RELIEF) {
        // A material with no normal map has a white one, at no strength.
        vec2 place = place_in(NORMAL, uvs);
        finish.normal = with_relief(position, outward, place, texture(normal_map, place).rgb, material.relief);
    }
    if (IS_RICH) {
        vec3 metal_roughness = texel_of(metal_roughness_map, METAL_ROUGHNESS, uvs);
        finish.metallic = material.metallic * metal_roughness.b;
        finish.roughness = metal_roughness.g;
        finish.open = mix(1.0, texel_of(occlusion_map, OCCLUSION, uvs).r, material.occlusion);
        finish.emission = material.emission * texel_of(emission_map, EMISSION, uvs);
    }
    return finish;
}

void main() {
    vec4 texel = texture(base_color, uv_presence.xy);
    vec3 outward = unit(gl_FrontFacing ? normal : -normal);
    Finish finish = finish_of(outward);
    if (HAS_HOLES) {
        if (texel.a * second_uv_opacity.z < material.cutoff || has_dissolved(rest, uv_presence.z)) discard;
    }
    if (IS_CARVED) {
        if (is_carved_away(carving_segment, rest, receiver_substance.y == SUBSTANCE_CLOTH)) discard;
    }
    bool is_skin = receiver_substance.y == SUBSTANCE_SKIN;
    float footprint = rest_footprint();
    // Pores and weave break the highlight up, and blotches keep the colour from being even.
    float grain = (noise(NOISE_TURN * rest * GRAIN_FREQUENCY) - 0.5) * resolved(GRAIN_SIZE, footprint);
    float blotch = noise(rest * BLOTCH_FREQUENCY) - 0.5;
    vec3 albedo = albedo_roughness.rgb * texel.rgb * (1.0 + GRAIN_ALBEDO * grain + blotch * (is_skin ? SKIN_BLOTCH : CLOTH_BLOTCH));
    // Dark skin-coloured things are hair, which does not shine as skin does.
    float roughness = clamp(albedo_roughness.a * finish.roughness + GRAIN_ROUGHNESS * grain + HAIR_ROUGHNESS * ease(HAIR_RAMP, albedo.r), MIN_ROUGHNESS, 1.0);
    if (receiver_substance.y == SUBSTANCE_CLOTH && !(IS_RICH && has_map(METAL_ROUGHNESS))) roughness = max(roughness, CLOTH_ROUGHNESS);
    Surface surface = Surface(position, finish.normal, roughness, mix(REFLECTANCE, 1.0, finish.metallic), is_skin ? SKIN_SCATTER : vec3(0.0));
    Lit lit = light(surface, sunlit(position, outward, true), finish.open);
    // Metal has no colour but that of its reflections.
    vec3 color = albedo * lit.diffuse * (1.0 - finish.metallic) + lit.specular * mix(vec3(1.0), albedo, finish.metallic) + finish.emission;
    write_body(IS_RICH && material_is(MATERIAL_UNLIT) ? albedo_roughness.rgb * texel.rgb : color, position, vec3(0.0), receiver_substance.x);
}
