// Skins a mesh by the engine's own joint matrices.
#version 450
#include "engine.glsl"
#include "gristle_vertex.glsl"

layout(set = 0, binding = 1, std430) readonly buffer Joints { mat4 joints[]; };

layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_uv;
layout(location = 3) in uvec4 in_joints;
layout(location = 4) in vec4 in_weights;
// A `RestVertex`.
layout(location = 5) in vec3 in_rest;
layout(location = 6) in uvec3 in_tags;

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec2 uv;
layout(location = 3) out vec4 gore_place;
layout(location = 4) out vec4 gore_skin;
layout(location = 5) out vec4 gore_limb;

void main() {
    uvec4 at = pushed.first_joint + in_joints;
    mat4 world_from_bind = joints[at.x] * in_weights.x + joints[at.y] * in_weights.y + joints[at.z] * in_weights.z
        + joints[at.w] * in_weights.w;
    position = (world_from_bind * vec4(in_position, 1.0)).xyz;
    normal = mat3(world_from_bind) * in_normal;
    uv = in_uv;
    gl_Position = pushed.clip_from_world * vec4(position, 1.0);

    GristleVertex gore = gristle_vertex(pushed.draw, in_rest, in_tags);
    gore_place = gore.place;
    gore_skin = gore.skin;
    gore_limb = gore.limb;
}
