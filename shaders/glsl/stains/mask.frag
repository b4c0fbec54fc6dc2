// Empties the field on a body, for a host with no receiver image. Reads depth.
#version 450
#include "common/scene.glsl"
#include "field/write.glsl"

layout(location = 0) flat in vec4 a_radius;
layout(location = 1) flat in vec4 b_strength;

void main() {
    vec3 position = along(ray_through(gl_FragCoord.xy), seen(false).distance);
    vec3 normal = unit(cross(dFdx(position), dFdy(position)));
    normal *= sign(dot(normal, to_eye(position)));
    vec3 offset = from_segment(position, a_radius.xyz, b_strength.xyz);
    // Skin faces away from its bone, and the level that is inside the capsule faces towards it. So does the top of
    // a foot, which is told from the ground by being above the bottom of the limb's own capsule.
    bool is_instep = normal.y > 0.5 && offset.y > -a_radius.w * b_strength.w && length(offset) < a_radius.w * 0.85;
    if (length(offset) > a_radius.w || (dot(normal, unit(offset)) < -0.05 && !is_instep)) discard;
    add_to_field(0.0, vec3(0.0), 0.0, vec3(0.0), 0.0);
}
