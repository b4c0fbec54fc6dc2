// What the two draws of a near wound share. Reads the located image and a carving.
#include "common/overlay.glsl"
#include "common/ray_in.glsl"
#include "common/scene.glsl"
#include "field/mask.glsl"
#include "skin/located.glsl"
#include "wounds/staged.glsl"

layout(set = 0, binding = 8) uniform usampler2D located;

layout(location = 0) flat in uvec4 tag_carving_row;
layout(location = 1) flat in mat3 eye_from_rest;
layout(location = 4) flat in vec4 absorption_presence;
layout(location = 5) flat in uvec4 packed_palette;

struct Pixel {
    Located skin;
    Carving carving;
    Opening opening;
    Seen surface;
    vec3 position;
    // Metres of rest space across it, and the share of it that is open.
    float footprint;
    float cover;
    // Each pixel is left to the wound that is nearest to it.
    bool is_own;
};

Pixel this_pixel() {
    Pixel pixel;
    pixel.skin = unpack_located(texelFetch(located, ivec2(gl_FragCoord.xy), 0));
    pixel.carving = carving_at(tag_carving_row.y);
    pixel.opening = opening_at(pixel.carving, pixel.skin.rest, pixel.skin.substance == SUBSTANCE_CLOTH);
    pixel.surface = seen(true);
    pixel.position = along(pixel_ray(), pixel.surface.distance);
    pixel.footprint = footprint_at(pixel.surface.distance) / length(eye_from_rest[0]);
    pixel.cover = ease(pixel.footprint * 0.6, -pixel.footprint * 0.6, pixel.opening.surface);
    pixel.is_own = pixel.skin.tag == tag_carving_row.x && pixel.opening.row == tag_carving_row.z;
    return pixel;
}
