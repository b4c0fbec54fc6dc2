// For fragment shaders that blend in place: the picture is multiplied by one output, and the other is added.
#include "common/coat.glsl"
#include "common/light.glsl"

// The surface that an overlay has of its own. Only a G-buffer takes it: in a lit picture it has been lit already.
struct Coat {
    // The share of the overlay that has it.
    float share;
    // In eye space.
    vec3 normal;
    float roughness;
    // The share of ambient light that reaches it.
    float open;
};

#ifdef G_BUFFER
#include "common/gbuffer.glsl"

// A G-buffer has no place for light that is given off, so that only makes the surface paler.
void glowing_overlay(vec3 position, float cover, vec3 kept, vec3 albedo, vec3 glow, Lit lit, Coat coat) {
    overlay(position, cover, kept, min(albedo + glow, 1.0), lit, coat);
}
#else

#ifdef ONE_SOURCE
// Without dual-source blending, one draw multiplies and the next adds.
layout(constant_id = 3) const bool MULTIPLIES = false;
layout(location = 0) out vec4 out_either;
vec4 out_added;
vec4 out_kept;
#else
layout(location = 0, index = 0) out vec4 out_added;
layout(location = 0, index = 1) out vec4 out_kept;
#endif

// Lays something over `cover` of the pixel that passes `kept` of the light from beneath, and has this albedo and
// these highlights of its own. With no shadow map its own light could glow in the dark, so it is then worked out
// as a share of the light that is already there. `glow` is light that it does give off.
void glowing_overlay(vec3 position, float cover, vec3 kept, vec3 albedo, vec3 glow, Lit lit, Coat coat) {
    const float USUAL_ALBEDO = 0.35; // what the surface beneath is taken to reflect
    const float MIN_LIGHT = 1e-4; // keeps the divide finite in the dark
    vec3 own = albedo * lit.diffuse + lit.specular;
    bool has_shadow_map = view_is(VIEW_HAS_SHADOW);
    kept += has_shadow_map ? vec3(0.0) : own / max(USUAL_ALBEDO * lit.diffuse, MIN_LIGHT);
    float through_fog = fog_transmittance(position);
    // Multiplying the picture also darkens the fog in front of it, so that much fog is put back.
    vec3 fog = view.fog.rgb * (1.0 - through_fog) * max(1.0 - kept, 0.0);
    vec3 added = ((has_shadow_map ? own : vec3(0.0)) + glow) * through_fog + fog;
    out_added = vec4(encode(added) * cover, 0.0);
    out_kept = vec4(mix(vec3(1.0), encode(kept), cover), 1.0);
#ifdef ONE_SOURCE
    out_either = MULTIPLIES ? out_kept : out_added;
#endif
}

void overlay(vec3 position, float cover, vec3 kept, vec3 albedo, Lit lit, Coat coat) {
    glowing_overlay(position, cover, kept, albedo, vec3(0.0), lit, coat);
}

#endif
