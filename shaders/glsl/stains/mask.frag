// Empties the field on a body, for a host with no receiver image. Reads depth.
#version 450
#define NO_SURFACE
#include "common/ray_in.glsl"
#include "common/scene.glsl"
#include "field/write.glsl"

layout(location = 0) flat in vec4 a_radius;
layout(location = 1) flat in vec4 b_strength;

vec3 position_at(ivec2 offset) {
#ifdef MULTISAMPLE
    ivec2 size = textureSize(scene_depth);
#else
    ivec2 size = textureSize(scene_depth, 0);
#endif
    float depth = texelFetch(scene_depth, clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(0), size - 1), 0).r;
    return along(ray_through(gl_FragCoord.xy + vec2(offset)), distance_of(depth));
}

// The way to the nearer neighbour along an axis. A derivative would straddle the body's outline in half of the pixels there.
vec3 slope(vec3 here, ivec2 axis) {
    vec3 on = position_at(axis) - here, back = here - position_at(-axis);
    return dot(on, on) < dot(back, back) ? on : back;
}

void main() {
    vec3 position = along(pixel_ray(), seen(false).distance);
    vec3 here = position_at(ivec2(0));
    vec3 normal = unit(cross(slope(here, ivec2(1, 0)), slope(here, ivec2(0, 1))));
    normal *= sign(dot(normal, to_eye(position)));
    vec3 offset = from_segment(position, a_radius.xyz, b_strength.xyz);
    // Skin faces away from its bone, and the level that is inside the capsule faces towards it. So does the top of
    // a foot, which is told from the ground by being above the bottom of the limb's own capsule.
    bool is_instep = normal.y > 0.5 && offset.y > -a_radius.w * b_strength.w && length(offset) < a_radius.w * 0.85;
    if (length(offset) > a_radius.w || (dot(normal, unit(offset)) < -0.05 && !is_instep)) discard;
    add_to_field(0.0, vec3(0.0), 0.0, vec3(0.0), 0.0);
}
