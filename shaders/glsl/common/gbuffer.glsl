// The overlay of common/overlay.glsl, for a deferred host. It writes no light, but albedo, normal and roughness.
//
// One draw multiplies every image, and the next adds to it. A channel that is not Gristle's is multiplied by 1 and has
// 0 added, so no image needs a blend or a write mask of its own.
#include "common/octahedral.glsl"

layout(constant_id = 3) const bool MULTIPLIES = false;

layout(location = 0) out vec4 out_albedo;
layout(location = 1) out vec4 out_normal;
#ifdef G_BUFFER_MATERIAL
layout(location = 2) out vec4 out_material;
#endif

// What an image is multiplied by, and what is then added.
struct Change {
    vec4 kept;
    vec4 added;
};

vec3 stored_albedo(vec3 albedo) {
    return view_is(VIEW_GAMMA_ALBEDO) ? pow(max(albedo, 1e-8), vec3(1.0 / 2.2)) : albedo;
}

Change normal_change(vec3 normal, float share) {
    vec3 turned = vec3(dot(view.stored_from_normal[0].xyz, normal), dot(view.stored_from_normal[1].xyz, normal),
        dot(view.stored_from_normal[2].xyz, normal));
    bool is_octahedral = view_is(VIEW_OCTAHEDRAL);
    vec3 encoded = is_octahedral ? vec3(octahedral_encode(turned), 0.0) : turned;
    // Octahedral normals cannot be mixed across their folds.
    vec4 shares = is_octahedral ? vec4(vec2(step(0.5, share)), 0.0, 0.0) : vec4(vec3(share), 0.0);
    float zero = view.stored_from_normal[0].w;
    return Change(1.0 - shares, vec4(encoded * (1.0 - zero) + zero, 0.0) * shares);
}

// This draw's output to one image, with roughness and metalness changed too if they are in it.
vec4 output_of(int image, Change change, float roughness, float share) {
    vec4 kept = change.kept * (1.0 - share * (view.roughness_channels[image] + view.metallic_channels[image]));
    float stored = view_is(VIEW_SMOOTHNESS) ? 1.0 - roughness : roughness;
    if (MULTIPLIES) return kept;
    return change.added + view.roughness_channels[image] * stored * share;
}

void overlay(vec3 position, float cover, vec3 kept, vec3 albedo, Lit lit, Coat coat) {
    float share = cover * coat.share;
    Change color = Change(vec4(mix(vec3(1.0), stored_albedo(kept), cover), 1.0),
        vec4(stored_albedo(albedo * direct_share(coat.open)) * cover, 0.0));
    out_albedo = output_of(0, color, coat.roughness, share);
    out_normal = output_of(1, normal_change(coat.normal, share), coat.roughness, share);
#ifdef G_BUFFER_MATERIAL
    out_material = output_of(2, Change(vec4(1.0), vec4(0.0)), coat.roughness, share);
#endif
}
