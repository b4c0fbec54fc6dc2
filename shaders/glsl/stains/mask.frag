// Empties the field on a body, for a host with no receiver image.
// Reads depth. Writes zeros over the field wherever that shows skin inside a capsule, which is in eye space.
#version 450
#define NO_SURFACE
#include "common/ray_in.glsl"
#include "common/scene.glsl"
#include "field/write.glsl"

layout(location = 0) flat in vec4 a_radius;
layout(location = 1) flat in vec4 b_strength;

// The sample that is read in every pixel. At a body's outline it must be one of the surface that the stains are on.
int sample_index;

vec3 position_at(ivec2 offset) {
#ifdef MULTISAMPLE
    float distance = distance_beside(offset, sample_index);
#else
    ivec2 pixel = clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(0), textureSize(scene_depth, 0) - 1);
    float distance = distance_of(texelFetch(scene_depth, pixel, 0).r);
#endif
    return along(ray_through(gl_FragCoord.xy + vec2(offset)), distance);
}

// The way to the nearer neighbour along an axis. A derivative would straddle the body's outline in half of the
// pixels there.
vec3 tangent_along(vec3 here, ivec2 axis) {
    vec3 forward = position_at(axis) - here;
    vec3 backward = here - position_at(-axis);
    return dot(forward, forward) < dot(backward, backward) ? forward : backward;
}

// The surface's normal, rebuilt from depth, facing the eye.
vec3 normal_from_depth(vec3 position) {
    vec3 here = position_at(ivec2(0));
    vec3 normal = unit(cross(tangent_along(here, ivec2(1, 0)), tangent_along(here, ivec2(0, 1))));
    return normal * sign(dot(normal, to_eye(position)));
}

// Skin faces away from its bone, and the level that is inside the capsule faces towards it. So does the top of a foot,
// which is told from the ground by being above the bottom of the limb's own capsule.
void main() {
    const float INWARD_COSINE = -0.05; // below which a surface faces the bone
    const float INSTEP_COSINE = 0.5; // with straight up
    const float INSTEP_REACH = 0.85; // a share of the mask's radius
    float radius = a_radius.w;
    float limb_share = b_strength.w;
    Seen surface = seen(false);
    sample_index = max(findLSB(surface.samples), 0);
    vec3 position = along(pixel_ray(), surface.distance);
    vec3 normal = normal_from_depth(position);
    vec3 from_bone = from_segment(position, a_radius.xyz, b_strength.xyz);
    bool is_instep = normal.y > INSTEP_COSINE && from_bone.y > -radius * limb_share
        && length(from_bone) < radius * INSTEP_REACH;
    if (length(from_bone) > radius || (dot(normal, unit(from_bone)) < INWARD_COSINE && !is_instep)) discard;
    add_to_field(0.0, vec3(0.0), 0.0, vec3(0.0));
}
