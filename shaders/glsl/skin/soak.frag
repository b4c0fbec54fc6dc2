// Adds the blood round one wound or cut to the field: a soaked patch, runs that thin to a bead, and spatter.
// Reads the located image. Adds to the field, which holds no colour: see field/write.glsl.
// Inputs named `world_` have the world's axes, and the other vectors are in rest space.
#version 450
#define NO_SURFACE
#include "common/constants.glsl"
#include "field/write.glsl"
#include "skin/located.glsl"
#include "skin/soak.glsl"
#include "skin/smirch.glsl"

layout(constant_id = 2) const uint KIND = ROUND_WOUND;

layout(set = 0, binding = 8) uniform usampler2D located;

layout(location = 0) flat in uint tag;
layout(location = 1) flat in vec4 centre_radius;
layout(location = 2) flat in vec4 normal_run;
layout(location = 3) flat in vec4 down_seed;
layout(location = 4) flat in vec4 absorption_wetness;
layout(location = 5) flat in vec4 world_normal_footprint;
layout(location = 6) flat in vec2 presence_scale;

void main() {
    float presence = presence_scale.x;
    Located skin = unpack_located(texelFetch(located, ivec2(gl_FragCoord.xy), 0));
    Soak mark = Soak(KIND, centre_radius.xyz, centre_radius.w, normal_run.xyz, normal_run.w, down_seed.xyz, down_seed.w,
        presence_scale.y, world_normal_footprint.w, absorption_wetness.w);
    float facing = dot(skin.normal, world_normal_footprint.xyz);
    bool is_cloth = skin.substance == SUBSTANCE_CLOTH;
    float strength;
    if (KIND == SPRAY) strength = spray_strength(mark, skin.rest, facing);
    else if (KIND == TRICKLE) strength = trickle_strength(mark, skin.rest, facing, is_cloth);
    else if (KIND == TOUCH) strength = touch_strength(mark, skin.rest, is_cloth);
    else strength = soak_strength(mark, skin.rest, facing, is_cloth);
    strength *= presence;
    if (skin.tag != tag || strength <= 0.0) discard;
    add_to_field(strength, absorption_wetness.rgb, absorption_wetness.w, skin.normal);
}
