// Skins a vertex, and hands on what Gristle's fragment include needs.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "draw.glsl"
#include "gristle_vertex.glsl"

layout(set = 0, binding = 0) readonly buffer Joints { mat4 joints[]; };

layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in uvec4 in_joints;
layout(location = 3) in vec4 in_weights;
layout(location = 4) in vec3 in_rest;
layout(location = 5) in uvec3 in_tags;

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec4 place;
layout(location = 3) out vec4 skin;
layout(location = 4) out vec4 limb;

void main() {
    mat4 world_from_bind = mat4(0.0);
    for (int slot = 0; slot < 4; slot++) world_from_bind += joints[first_joint + in_joints[slot]] * in_weights[slot];
    position = (world_from_bind * vec4(in_position, 1.0)).xyz;
    normal = mat3(world_from_bind) * in_normal;
    gl_Position = clip_from_world * vec4(position, 1.0);

    GristleVertex gore = gristle_vertex(draw, in_rest, in_tags);
    place = gore.place;
    skin = gore.skin;
    limb = gore.limb;
}
