// Lights a rigid mesh, with the blood that is on it. Reads its texture and the shadow map. Writes linear light and motion.
#version 450
#include "common/light.glsl"
#include "common/tissue.glsl"

layout(set = 1, binding = 1) uniform sampler2D base_color;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 previous;
layout(location = 2) in vec3 normal;
layout(location = 3) in vec3 on_mesh;
layout(location = 4) in vec2 uv;
layout(location = 5) in vec4 albedo_roughness;
layout(location = 6) flat in vec4 emission_metallic;
layout(location = 7) flat in vec4 absorption_dryness;
layout(location = 8) flat in vec3 drenched_smeared_seed;

layout(location = 0) out vec4 out_color;
#ifdef WRITES_MOTION
layout(location = 1) out vec4 out_motion;
#endif

// The share of this point that has blood on it.
float bloodied() {
    const float SMEAR_FREQUENCY = 45.0; // a metre
    const float TIDE = 0.04; // metres by which the edge of what is drenched wanders
    float smear = noise(NOISE_TURN * on_mesh * SMEAR_FREQUENCY + drenched_smeared_seed.z * 60.0);
    float drenched = ease(0.0, 0.01, on_mesh.z - drenched_smeared_seed.x + (smear - 0.5) * TIDE);
    return max(drenched, ease(0.0, -0.15, smear - drenched_smeared_seed.y * 1.3));
}

void main() {
    const float REFLECTANCE = 0.04; // head on, of what is not metal
    const float FILM_BLOOD = 9.0;
    const float WET_ROUGHNESS = 0.2;
    const float DRY_ROUGHNESS = 0.7;
    const float MIN_ROUGHNESS = 0.12;
    // Both sides are drawn, as of a fin or an open shell.
    vec3 outward = unit(normal) * (gl_FrontFacing ? 1.0 : -1.0);
    float blood = bloodied();
    float dryness = saturate(absorption_dryness.w);
    vec3 albedo = albedo_roughness.rgb * texture(base_color, uv).rgb * through_blood(dried(absorption_dryness.rgb, dryness), FILM_BLOOD * blood);
    float metallic = emission_metallic.w * (1.0 - blood);
    float roughness = mix(max(albedo_roughness.w, MIN_ROUGHNESS), mix(WET_ROUGHNESS, DRY_ROUGHNESS, dryness), blood);
    Surface surface = Surface(position, outward, roughness, mix(REFLECTANCE, 1.0, metallic), vec3(0.0));
    Lit lit = light(surface, sunlit(position, outward, false), ease(-1.6, 0.3, outward.y));
    vec3 color = albedo * lit.diffuse * (1.0 - metallic) + lit.specular * mix(vec3(1.0), albedo, metallic) + emission_metallic.rgb * (1.0 - blood);
    out_color = vec4(encode(fogged(color, position)), 1.0);
#ifdef WRITES_MOTION
    out_motion = vec4(motion_of(position, previous), 0.0, 0.0);
#endif
}
