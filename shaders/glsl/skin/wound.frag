// Opens one wound. Reads the located image and depth; blends linear light.
#version 450
#include "common/overlay.glsl"
#include "common/ray_in.glsl"
#include "common/scene.glsl"
#include "skin/located.glsl"
#include "skin/wound.glsl"

layout(constant_id = 2) const bool SMALL = false;

layout(set = 0, binding = 8) uniform usampler2D located;

layout(location = 0) flat in uint tag;
layout(location = 1) flat in vec4 centre_depth;
layout(location = 2) flat in vec4 along_length;
layout(location = 3) flat in vec4 normal_width;
layout(location = 4) flat in vec4 world_along_seed;
layout(location = 5) flat in vec4 world_normal_presence;
layout(location = 6) flat in vec4 absorption_dryness;
layout(location = 7) flat in uvec4 packed_palette;
layout(location = 8) flat in uint shape;

void main() {
    Located skin = unpack_located(texelFetch(located, ivec2(gl_FragCoord.xy), 0));
    float presence = world_normal_presence.w * ease(-0.2, 0.1, dot(skin.normal, world_normal_presence.xyz));
    if (skin.tag != tag || skin.substance == SUBSTANCE_HARD || presence <= 0.0) discard;
    Seen surface = seen(true);
    PAINT_ONLY(surface);
    vec3 position = along(pixel_ray(), surface.distance);

    mat3 rest_from_wound = mat3(along_length.xyz, cross(normal_width.xyz, along_length.xyz), normal_width.xyz);
    vec3 across = unit(cross(skin.normal, world_along_seed.xyz));
    mat3 world_from_wound = mat3(cross(across, skin.normal), across, skin.normal);
    Wound wound = Wound(vec2(along_length.w, normal_width.w), centre_depth.w, world_along_seed.w, absorption_dryness.rgb, absorption_dryness.w,
        shape, unpack_palette(packed_palette), skin.substance == SUBSTANCE_CLOTH);
    vec3 p = (skin.rest - centre_depth.xyz) * rest_from_wound;
    WoundSurface open = wound_at(wound, p, to_eye(position) * world_from_wound, footprint_at(surface.distance), SMALL);

    Tissue tissue = open.tissue;
    Surface flesh = Surface(position, with_relief(skin.normal, world_from_wound * tissue.relief), tissue.roughness, BLOOD_REFLECTANCE, vec3(0.3, 0.1, 0.1));
    Lit lit = light(flesh, sunlit(position, skin.normal, false) * mix(0.35, 1.0, tissue.open), tissue.open);
    lit.specular *= view.gloss * wound.palette.gloss * open.cover;
    overlay(position, presence, open.bruise * (1.0 - open.cover), tissue.albedo * open.cover, lit);
}
