// For vertex shaders whose quad stands in front of something that is marched.
#include "common/view.glsl"

// A depth that no part of a ball in eye space is nearer than. It tries the corners of a box, since an oblique near plane
// tilts depth away from the view's direction.
float depth_in_front_of(vec3 centre, float radius) {
    const float MIN_W = 1e-6; // below which a corner is beside or behind the camera
    float near_depth = 1.0 - view.far_depth;
    vec2 middle = (view.clip_from_eye * vec4(centre, 1.0)).zw;
    mat3x2 sides = radius * mat3x2(
        (view.clip_from_eye * vec4(view.right, 0.0)).zw,
        (view.clip_from_eye * vec4(view.up, 0.0)).zw,
        (view.clip_from_eye * vec4(view.forward, 0.0)).zw);
    float nearest = view.far_depth;
    for (int i = 0; i < 8; i++) {
        vec2 corner = middle + sides * (vec3(i & 1, i >> 1 & 1, i >> 2) * 2.0 - 1.0);
        float depth = corner.y > MIN_W ? corner.x / corner.y : near_depth;
        nearest = view.far_depth == 1.0 ? min(nearest, depth) : max(nearest, depth);
    }
    return saturate(nearest);
}
