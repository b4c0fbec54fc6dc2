// Leaves a body's holes out of its shadow. Writes nothing but depth.
#version 450
#include "bodies/holes.glsl"
#include "bodies/material.glsl"

layout(location = 0) in vec3 rest;
layout(location = 1) in vec3 uv_presence;
layout(location = 2) in float opacity;
layout(location = 3) flat in uvec3 carving_segment_substance;

void main() {
    if (texture(base_color, uv_presence.xy).a * opacity < material.cutoff || has_dissolved(rest, uv_presence.z)) discard;
    if (IS_CARVED) {
        if (is_carved_away(carving_segment_substance.xy, rest, carving_segment_substance.z == SUBSTANCE_CLOTH)) discard;
    }
}
