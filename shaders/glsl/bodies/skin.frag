// Lights a body's outside. Writes linear light and its receiver.
#version 450
#include "bodies/surface.glsl"
#include "bodies/material.glsl"

void main() {
    vec4 texel = texture(base_color, uv_presence.xy);
    if (HAS_HOLES) {
        if (texel.a < material.cutoff || has_dissolved(rest, uv_presence.z)) discard;
    }
    bool is_skin = receiver_substance.y == SUBSTANCE_SKIN;
    float footprint = rest_footprint();
    vec3 outward = unit(gl_FrontFacing ? normal : -normal);
    // Pores and weave break the highlight up, and blotches keep the colour from being even.
    float grain = (noise(NOISE_TURN * rest * 420.0) - 0.5) * resolved(0.004, footprint);
    float blotch = noise(rest * 26.0) - 0.5;
    vec3 albedo = albedo_roughness.rgb * texel.rgb * (1.0 + 0.07 * grain + blotch * (is_skin ? vec3(0.03, 0.1, 0.1) : vec3(0.08)));
    // Dark skin-coloured things are hair, which does not shine as skin does.
    float roughness = clamp(albedo_roughness.a + 0.12 * grain + 0.25 * ease(0.12, 0.04, albedo.r), 0.12, 1.0);
    Surface surface = Surface(position, outward, roughness, 0.03, is_skin ? vec3(0.3, 0.1, 0.06) : vec3(0.0));
    Lit lit = light(surface, sunlit(position, outward, true), 1.0);
    write_body(albedo * lit.diffuse + lit.specular);
}
