// Skins a body into a shadow map.
#version 450
#include "bodies/figure.glsl"

layout(location = 0) out vec3 rest;
layout(location = 1) out vec3 uv_presence;
layout(location = 2) out float opacity;
layout(location = 3) flat out uvec3 carving_segment_substance;

void main() {
    rest = in_position;
    carving_segment_substance = uvec3(in_receiver_carving_segment_flesh.yz, in_substance);
    opacity = vertex_opacity();
    uv_presence = vec3(in_uv, in_dryness_presence.y);
    gl_Position = view.clip_from_eye * vec4(in_eye_space(posed_by(in_first_bone)), 1.0);
}
