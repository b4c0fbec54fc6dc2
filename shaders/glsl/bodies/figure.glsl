// The inputs of a skinned mesh: a prepared vertex, then its figure.
#include "common/rows.glsl"
#include "common/view.glsl"

layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in uvec4 in_bones;
layout(location = 3) in vec4 in_weights;
layout(location = 4) in vec4 in_color;
layout(location = 5) in vec3 in_cap;
layout(location = 6) in uint in_substance;
layout(location = 7) in vec2 in_uv;

layout(location = 8) in uint in_first_bone;
layout(location = 9) in uint in_receiver;
layout(location = 10) in uint in_tag;
layout(location = 11) in vec2 in_swell_size;
layout(location = 12) in vec3 in_absorption;
layout(location = 13) in vec2 in_dryness_presence;
layout(location = 14) in uvec4 in_palette;
layout(location = 15) in uint in_previous_bone;

mat3x4 eye_from_rest() { return blend_bones(in_first_bone, in_bones, in_weights); }
