// Paints a wound's lip over the skin and its blood. Where the skin has been left whole, it also paints what lies behind that.
// Reads the located image, depth, a carving, the inner anatomy and the shadow map. Blends linear light into the colour image.
#version 450
#include "common/overlay.glsl"
#include "common/ray_in.glsl"
#include "common/scene.glsl"
#include "interior/look.glsl"
#include "skin/located.glsl"
#include "wounds/lip.glsl"

layout(set = 0, binding = 8) uniform usampler2D located;

layout(location = 0) flat in uvec4 tag_carving_row;
layout(location = 1) flat in mat3 eye_from_rest;
layout(location = 4) flat in vec4 absorption_presence;
layout(location = 5) flat in uvec4 packed_palette;

// A swelling catches the light on one side. It is the factor on what the host has lit as flat.
float swelling_light(vec3 normal, vec3 relief) {
    const float GAIN = 0.6;
    vec3 light = unit(view.to_sun + vec3(0.0, 1.0, 0.0));
    return 1.0 + GAIN * dot(with_relief(normal, relief) - normal, light);
}

void main() {
    const float THROUGH_OPEN = 0.16; // of the light, where a hole that cannot be cut would show what is beyond
    Located skin = unpack_located(texelFetch(located, ivec2(gl_FragCoord.xy), 0));
    if (skin.tag != tag_carving_row.x) discard;
    bool is_cloth = skin.substance == SUBSTANCE_CLOTH;
    Carving carving = carving_at(tag_carving_row.y);
    Opening opening = opening_at(carving, skin.rest, is_cloth);
    // Each pixel is left to the wound that is nearest to it.
    if (opening.row != tag_carving_row.z) discard;
    Seen surface = seen(true);
    PAINT_ONLY(surface);
    vec3 position = along(pixel_ray(), surface.distance);
    float size = length(eye_from_rest[0]);
    float footprint = footprint_at(surface.distance) / size;
    vec3 absorption = absorption_presence.rgb;
    Lip lip = lip_at(carving, opening, skin.rest, absorption, is_cloth || skin.substance == SUBSTANCE_HARD);
    vec3 kept = lip.tint * swelling_light(skin.normal, eye_from_rest * lip.relief / size);

    float cover = ease(footprint * 0.6, -footprint * 0.6, opening.surface);
    Tissue tissue = Tissue(vec3(0.0), vec3(0.0), 1.0, 1.0);
    vec3 normal = skin.normal;
    Lit lit = Lit(vec3(1.0), vec3(0.0));
    Palette palette = unpack_palette(packed_palette);
    float gloss = view.gloss * palette.gloss;
    if (cover > 0.0) {
        vec3 ray = unit(-to_eye(position) * eye_from_rest);
        Sight sight = look_into(carving, opening, skin.rest, ray, unit(view.to_sun * eye_from_rest), footprint, true);
        Flesh flesh = sight.flesh;
        sight.open = flesh.is_found ? sight.open : THROUGH_OPEN;
        sight.sun *= float(flesh.is_found);
        Bared bared = Bared(flesh.rest, flesh.depth, carving.tissues, palette, absorption, saturate(sight.dryness), footprint, false, flesh.is_found ? proudness(flesh) : 1.0);
        tissue = in_the_depths(tissue_at(bared), sight, absorption);
        normal = unit(eye_from_rest * with_relief(flesh.normal, tissue.relief));
        lit = light_flesh(tissue, sight, position, normal, sunlit(position, skin.normal, false));
        lit.specular *= gloss * cover;
    }
    Coat coat = Coat(cover, normal, dulled(tissue.roughness, gloss), tissue.open);
    overlay(position, absorption_presence.w, kept * (1.0 - cover), tissue.albedo * cover, lit, coat);
}
