// Draws a quad in the plane of a tile of blood. Reads a `BloodTileInstance`, and hands on each pixel's ray and the way into
// tile space, which goes from 0 to 1 along each side, and then in metres out of the plane.
#version 450
#include "common/ray_out.glsl"
#include "common/rect.glsl"

layout(location = 0) in vec3 in_corner;
layout(location = 1) in vec3 in_across;
layout(location = 2) in vec3 in_along;
layout(location = 3) in vec3 in_out;
layout(location = 4) in vec4 in_bounds;
layout(location = 5) in vec4 in_page;
layout(location = 6) in vec4 in_pattern_relief_dryness;
layout(location = 7) in uint in_receiver;

// It takes three locations.
layout(location = 0) flat out mat3x4 tile_from_eye;
layout(location = 3) flat out vec4 page;
layout(location = 4) flat out vec4 pattern_relief_dryness;
layout(location = 5) flat out vec3 normal;
layout(location = 6) flat out uint receiver;

void main() {
    mat3 turn = inverse(mat3(in_across, in_along, in_out));
    tile_from_eye = transpose(mat4x3(turn[0], turn[1], turn[2], -(turn * in_corner)));
    page = in_page;
    pattern_relief_dryness = in_pattern_relief_dryness;
    normal = unit(cross(in_across, in_along));
    receiver = in_receiver;

    vec2 corner = mix(in_bounds.xy, in_bounds.zw, strip_corner());
    vec4 clip = view.clip_from_eye * vec4(in_corner + in_across * corner.x + in_along * corner.y, 1.0);
    // Only the mask tests this depth, so the near and far planes never cut it.
    place(vec4(clip.xy, clip.w * MASK_FILLED, clip.w));
}
