// Takes whatever the host's depth shows inside a body's capsule for its skin. Where two capsules hold a pixel, the
// one that it is deeper in wins the depth test.
// Reads depth, receivers and a copy of the colour, linear or gamma-encoded. Writes the located image, and the mask's
// depth. The capsule is in rest space, and the skin's colour is a linear albedo, or zeros if every pixel counts.
#version 450
#include "common/scene.glsl"
#include "field/mask.glsl"
#include "skin/located.glsl"

layout(set = 0, binding = 12) uniform sampler2D picture;

layout(location = 0) flat in uint tag;
layout(location = 1) flat in uint receiver;
layout(location = 2) flat in vec4 rest_x;
layout(location = 3) flat in vec4 rest_y;
layout(location = 4) flat in vec4 rest_z;
layout(location = 5) flat in vec4 a_radius;
layout(location = 6) flat in vec3 b;
layout(location = 7) flat in vec4 skin_gloss;

layout(location = 0) out uvec4 out_located;

// Log chromaticity: green and blue over red, which do not change with brightness.
vec3 chromaticity(vec3 color) {
    const float MIN_LIGHT = 1e-4; // keeps the logarithm finite
    const vec2 WEIGHTS = vec2(1.0, 0.5); // blue counts for less, since the sky's light shifts it most
    return vec3(log(max(color.gb, MIN_LIGHT) / max(color.r, MIN_LIGHT)) * WEIGHTS, 0.0);
}

vec3 linear_picture_here() {
    const float MIN_LIGHT = 1e-8; // pow is undefined below 0
    const float GAMMA = 2.2;
    vec3 color = max(texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb, MIN_LIGHT);
    return view_is(VIEW_GAMMA) ? pow(color, vec3(GAMMA)) : color;
}

// Whether this pixel could be the skin's colour, in shade or in sun or anywhere between.
bool is_skin_colored(vec3 normal) {
    const vec3 SUBSURFACE = vec3(0.2, 0.06, 0.03); // the share of the sun that reddens the edge of a shadow
    const float TOLERANCE = 0.22; // a distance in log chromaticity
    const float REDDER_TOLERANCE = 0.5; // the same, for a pixel that is redder than the skin
    const float DARKEST = 0.3; // times the skin's luminance in shade
    vec3 color = linear_picture_here();
    vec3 skin = skin_gloss.rgb;
    vec3 in_shade = skin * mix(view.ground, view.sky, normal.y * 0.5 + 0.5);
    vec3 here = chromaticity(color);
    vec3 shaded = chromaticity(in_shade);
    vec3 reddened = chromaticity(in_shade + skin * view.sun * SUBSURFACE);
    vec3 sunny = chromaticity(in_shade + skin * view.sun);
    vec3 error = from_segment(here, shaded, sunny);
    float edge_error = min(length(from_segment(here, shaded, reddened)), length(from_segment(here, reddened, sunny)));
    bool has_hue = length(error) < (error.x < 0.0 ? REDDER_TOLERANCE : TOLERANCE) || edge_error < TOLERANCE;
    return has_hue && luminance(color) > DARKEST * luminance(in_shade);
}

// The normal of the triangle that the host drew here, facing the eye.
vec3 face_normal(vec3 position) {
    vec3 normal = unit(cross(dFdx(position), dFdy(position)));
    return normal * sign(dot(normal, to_eye(position)));
}

void main() {
    const float REACH = 1.6; // capsule radii from the axis, within which a pixel may be skin
    const float GROUND_CLEARANCE = 0.06; // capsule radii above the feet, below which a pixel is the ground
    Seen surface = seen(true);
    vec3 position = along(ray_through(gl_FragCoord.xy), surface.distance);
    mat3x4 rest_from_eye = mat3x4(rest_x, rest_y, rest_z);
    vec3 rest = vec4(position, 1.0) * rest_from_eye;
    vec3 from_axis = from_segment(rest, a_radius.xyz, b);
    float radius = a_radius.w;
    // The capsule's normal is smooth, where the mesh's own would show its facets.
    vec3 normal = unit((rest_from_eye * from_axis).xyz);
    vec3 facet = face_normal(position);
    float mismatch = length(from_axis) / (radius * REACH);
    // With no receivers: the ground and the walls that are inside the capsule face towards its axis.
    bool is_body = view_is(VIEW_HAS_RECEIVERS)
        ? surface.receiver == receiver
        : dot(facet, normal) > 0.0 && rest.y > GROUND_CLEARANCE * radius;
    if (mismatch >= 1.0 || !is_body || (skin_gloss.rgb != vec3(0.0) && !is_skin_colored(normal))) discard;
    gl_FragDepth = skin_mask_depth(mismatch);
    out_located = pack_located(Located(tag, SUBSTANCE_SKIN, skin_gloss.a, rest, normal));
}
