// Takes whatever the host's depth shows inside a body's capsule for its skin. Where two capsules hold a pixel, the
// one that it is deeper in wins the depth test. Reads depth, receivers and a copy of the colour.
#version 450
#include "common/scene.glsl"
#include "field/mask.glsl"
#include "skin/located.glsl"

layout(set = 0, binding = 9) uniform sampler2D picture;

layout(location = 0) flat in uint tag;
layout(location = 1) flat in uint receiver;
layout(location = 2) flat in vec4 rest_x;
layout(location = 3) flat in vec4 rest_y;
layout(location = 4) flat in vec4 rest_z;
layout(location = 5) flat in vec4 a_radius;
layout(location = 6) flat in vec3 b;
layout(location = 7) flat in vec3 skin;

layout(location = 0) out uvec4 out_located;

// Green and blue over red, which do not change with brightness.
vec3 tone(vec3 color) { return vec3(log(max(color.gb, 1e-4) / max(color.r, 1e-4)) * vec2(1.0, 0.5), 0.0); }

// Whether this pixel could be the skin's colour, in shade or in sun or anywhere between.
bool is_skin_colored(vec3 normal) {
    vec3 color = max(texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb, 1e-8);
    color = view_is(VIEW_GAMMA) ? pow(color, vec3(2.2)) : color;
    vec3 shade = skin * mix(view.ground, view.sky, normal.y * 0.5 + 0.5);
    // Light that scatters under skin reddens the edge of its shadow.
    vec3 reddened = tone(shade + skin * view.sun * vec3(0.2, 0.06, 0.03)), sunny = tone(shade + skin * view.sun);
    vec3 off = from_segment(tone(color), tone(shade), sunny);
    float from_edge = min(length(from_segment(tone(color), tone(shade), reddened)), length(from_segment(tone(color), reddened, sunny)));
    return (length(off) < (off.x < 0.0 ? 0.5 : 0.22) || from_edge < 0.22) && luminance(color) > 0.3 * luminance(shade);
}

void main() {
    Seen surface = seen(true);
    vec3 position = along(ray_through(gl_FragCoord.xy), surface.distance);
    mat3x4 rest_from_eye = mat3x4(rest_x, rest_y, rest_z);
    vec3 rest = vec4(position, 1.0) * rest_from_eye, offset = from_segment(rest, a_radius.xyz, b);
    // The capsule's normal is smooth, where the mesh's own would show its facets.
    vec3 normal = unit((rest_from_eye * offset).xyz), facet = unit(cross(dFdx(position), dFdy(position)));
    facet *= sign(dot(facet, to_eye(position)));
    float out_by = length(offset) / (a_radius.w * 1.6);
    // With no receivers: the ground and the walls that are inside the capsule face towards its axis.
    bool is_body = view_is(VIEW_HAS_RECEIVERS) ? surface.receiver == receiver : dot(facet, normal) > 0.0 && rest.y > 0.06 * a_radius.w;
    if (out_by >= 1.0 || !is_body || (skin != vec3(0.0) && !is_skin_colored(normal))) discard;
    gl_FragDepth = out_by * MASK_FILLED * 0.99;
    out_located = pack_located(Located(tag, SUBSTANCE_SKIN, rest, normal));
}
