// The inputs of a skinned mesh: a prepared vertex, then its figure.
#include "bodies/needs.glsl"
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
layout(location = 9) in uvec4 in_receiver_carving_segment_flesh;
layout(location = 10) in uint in_tag;
layout(location = 11) in vec2 in_swell_size;
layout(location = 12) in vec3 in_absorption;
layout(location = 13) in vec2 in_dryness_presence;
layout(location = 14) in uvec4 in_palette;
layout(location = 15) in uint in_previous_bone;

// The model's eight weights, morphs, opacities and second places in a texture, as `FineSkin` lays them out.
layout(set = 1, binding = 0, std430) readonly buffer FineSkin {
    uvec4 fine[];
};

uvec4 fine_row(int row) { return fine[4 * gl_VertexIndex + row]; }

vec2 second_uv() { return IS_FINE ? uintBitsToFloat(fine_row(3).zw) : vec2(0.0); }

float vertex_opacity() { return IS_FINE ? unpackUnorm4x8(fine_row(3).x).w : 1.0; }

// This vertex in one pose. Its position and normal are in rest space, with its morphs.
struct Posed {
    mat3x4 eye_from_rest;
    vec3 position;
    vec3 normal;
};

Posed finely_posed_by(uint first_bone) {
    uvec4 pairs = fine_row(0);
    uvec4 halves = uvec4(0u, 16u, 0u, 16u);
    mat3x4 skinning = blend_bones(first_bone, (pairs.xxyy >> halves) & 0xffffu, uintBitsToFloat(fine_row(1)))
        + blend_bones(first_bone, (pairs.zzww >> halves) & 0xffffu, uintBitsToFloat(fine_row(2)));
    Posed posed = Posed(skinning, in_position, in_normal);
    uvec2 first_count = fine_row(3).xy & 0xffffffu;
    for (uint i = 0u; i < first_count.y; i++) {
        uvec4 shift_slot = fine[first_count.x + 2u * i];
        float weight = staged_floats(first_bone + shift_slot.w / 4u)[shift_slot.w % 4u];
        posed.position += uintBitsToFloat(shift_slot.xyz) * weight;
        posed.normal += uintBitsToFloat(fine[first_count.x + 2u * i + 1u].xyz) * weight;
    }
    posed.normal = unit(posed.normal);
    return posed;
}

Posed posed_by(uint first_bone) {
    if (IS_FINE) return finely_posed_by(first_bone);
    return Posed(blend_bones(first_bone, in_bones, in_weights), in_position, in_normal);
}

vec3 in_eye_space(Posed posed) { return vec4(posed.position, 1.0) * posed.eye_from_rest; }
