// Shades one open wound over the skin and its blood.
// Reads the located image, depth and the shadow map. Blends linear light into the colour image.
// Inputs named `world_` have the world's axes, as eye space has. The other vectors are in rest space.
#version 450
#include "common/overlay.glsl"
#include "common/ray_in.glsl"
#include "common/scene.glsl"
#include "skin/located.glsl"
#include "skin/wound.glsl"

// The wound is only a few pixels wide, so its fine detail is left out.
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

// The wound as its instance describes it, on the substance under this pixel.
Wound this_wound(uint substance) {
    Wound wound;
    wound.size = vec2(along_length.w, normal_width.w);
    wound.depth = centre_depth.w;
    wound.seed = world_along_seed.w;
    wound.absorption = absorption_dryness.rgb;
    wound.dryness = absorption_dryness.w;
    wound.shape = shape;
    wound.palette = unpack_palette(packed_palette);
    wound.in_cloth = substance == SUBSTANCE_CLOTH;
    return wound;
}

vec3 wound_from_rest(vec3 rest) {
    mat3 rest_from_wound = mat3(along_length.xyz, cross(normal_width.xyz, along_length.xyz), normal_width.xyz);
    return (rest - centre_depth.xyz) * rest_from_wound;
}

// The tangent frame at this pixel: along the wound, across it, and the skin's normal.
mat3 tangent_frame(vec3 normal) {
    vec3 across = unit(cross(normal, world_along_seed.xyz));
    return mat3(cross(across, normal), across, normal);
}

Lit light_flesh(Tissue tissue, vec3 position, vec3 skin_normal, vec3 normal) {
    vec3 wrap = mix(vec3(0.08), vec3(0.3), carried_in(tissue.albedo)); // cosines past the terminator, for each colour
    float sun = sunlit(position, skin_normal, false) * direct_share(tissue.open);
    return light(Surface(position, normal, tissue.roughness, BLOOD_REFLECTANCE, wrap), sun, tissue.open);
}

void main() {
    Located skin = unpack_located(texelFetch(located, ivec2(gl_FragCoord.xy), 0));
    float presence = world_normal_presence.w * ease(WOUND_FACING_RAMP, dot(skin.normal, world_normal_presence.xyz));
    if (skin.tag != tag || skin.substance == SUBSTANCE_HARD || presence <= 0.0) discard;
    Seen surface = seen(true);
    PAINT_ONLY(surface);
    vec3 position = along(pixel_ray(), surface.distance);

    Wound wound = this_wound(skin.substance);
    mat3 eye_from_wound = tangent_frame(skin.normal);
    vec3 towards_eye = to_eye(position) * eye_from_wound;
    // A metre along the wound in rest space is this long in the world.
    float footprint = footprint_at(surface.distance) / length(world_along_seed.xyz);
    WoundSurface opening = wound_at(wound, wound_from_rest(skin.rest), towards_eye, footprint, SMALL);

    Tissue tissue = opening.tissue;
    vec3 normal = with_relief(skin.normal, eye_from_wound * tissue.relief);
    float gloss = view.gloss * wound.palette.gloss;
    Lit lit = light_flesh(tissue, position, skin.normal, normal);
    lit.specular *= gloss * opening.cover;
    Coat coat = Coat(opening.cover, normal, dulled(tissue.roughness, gloss), tissue.open);
    overlay(position, presence, opening.bruise * (1.0 - opening.cover), tissue.albedo * opening.cover, lit, coat);
}
