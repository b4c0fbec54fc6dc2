// Paints a figure's lasting burns, under any blood.
// Reads the located image, its balls of heat, depth and the shadow map. Blends linear light into the colour image.
#version 450
#include "common/overlay.glsl"
#include "common/ray_in.glsl"
#include "common/scene.glsl"
#include "skin/burnt.glsl"
#include "skin/located.glsl"
#include "wounds/staged.glsl"

layout(set = 0, binding = 8) uniform usampler2D located;

layout(location = 0) flat in uvec4 tag_rows_inert;
layout(location = 1) flat in vec4 absorption_presence;
layout(location = 2) flat in vec2 scale_size;
layout(location = 3) flat in mat3 eye_from_rest;

void main() {
    const uint BALL_ROWS = 3u;
    const vec3 WRAP = vec3(0.15); // cosines past the terminator
    Located skin = unpack_located(texelFetch(located, ivec2(gl_FragCoord.xy), 0));
    if (skin.tag != tag_rows_inert.x) discard;
    Heat heat = no_heat();
    for (uint row = tag_rows_inert.y; row < tag_rows_inert.z; row += BALL_ROWS) {
        heat = with_ball(heat, skin.rest, float_row(row), float_row(row + 1u), float_row(row + 2u).xy);
    }
    if (heat.depth <= 0.0) discard;
    // A burn covers both sides of a fold, such as a collarbone's, and would leave a pale line along it.
    const float FOLD = 40.0; // pixels' widths
    Seen surface = seen_within(true, FOLD);
    PAINT_ONLY(surface);
    vec3 position = along(pixel_ray(), surface.distance);

    bool is_inert = tag_rows_inert.w != 0u || skin.substance != SUBSTANCE_SKIN;
    float footprint = footprint_at(surface.distance) / (scale_size.x * scale_size.y);
    Burnt burnt = burnt_at(heat, skin.rest / scale_size.x, absorption_presence.rgb, is_inert, footprint);
    vec3 normal = with_relief(skin.normal, eye_from_rest * burnt.relief);
    Lit lit = light(Surface(position, normal, burnt.roughness, BLOOD_REFLECTANCE, WRAP), sunlit(position, skin.normal, false), 1.0);
    lit.specular *= view.gloss * burnt.cover;
    Coat coat = Coat(burnt.cover, normal, dulled(burnt.roughness, view.gloss), 1.0);
    glowing_overlay(position, absorption_presence.w, burnt.kept, burnt.albedo, burnt.glow, lit, coat);
}
