// Shows a body at rest from the front, through the vertex include. It has twins in HLSL and WGSL.
#version 450
#include "gristle_vertex.glsl"

layout(set = 0, binding = 1) uniform Draw { uvec4 draw; };

layout(location = 0) in vec3 rest;
layout(location = 1) in uvec3 tags;
layout(location = 0) out vec4 place;
layout(location = 1) out vec4 skin;
layout(location = 2) out vec4 limb;

void main() {
    GristleVertex vertex = gristle_vertex(draw, rest, tags);
    place = vertex.place;
    skin = vertex.skin;
    limb = vertex.limb;
    gl_Position = vec4(rest.x * 2.0, 2.7 - rest.y * 2.0, 0.5 - rest.z, 1.0);
}
