// Writes all that the fragment include gives. It has twins in HLSL and WGSL.
#version 450

// A host's own names must not clash with the include's.
const float PI = 3.0;
float noise(vec3 p) { return p.x; }
float saturate(float x) { return x; }

#include "gristle_fragment.glsl"

layout(set = 0, binding = 0) readonly buffer Wounds { uvec4 rows[]; };
layout(set = 0, binding = 1) uniform Draw { uvec4 draw; };

uvec4 gristle_row(uint index) { return rows[index]; }

layout(location = 0) in vec4 place;
layout(location = 1) in vec4 skin;
layout(location = 2) in vec4 limb;
layout(location = 0) out vec4 out_albedo;
layout(location = 1) out vec4 out_normal;
layout(location = 2) out vec4 out_shares;

void main() {
    GristleSurface surface =
        gristle_surface(draw, place, skin, place.xyz, vec3(0.0, 0.0, 1.0), normalize(skin.xyz), vec3(0.6), 0.7);
    if (gristle_discards(draw, place, skin, limb)) discard;
    out_albedo = vec4(surface.albedo, 1.0);
    out_normal = vec4(surface.normal * 0.5 + 0.5, 1.0);
    out_shares = vec4(surface.roughness, surface.occlusion, surface.cover, 1.0);
}
