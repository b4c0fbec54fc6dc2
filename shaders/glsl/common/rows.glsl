// This view's staging memory, as rows of four numbers.
#ifndef ROWS_GLSL
#define ROWS_GLSL

// Lavapipe reads a texel buffer several times as fast as a storage buffer. These two are the same memory.
layout(constant_id = 4) const bool READS_TEXELS = false;

layout(set = 0, binding = 1, std430) readonly buffer Staged {
    uvec4 staged[];
};
layout(set = 0, binding = 13) uniform usamplerBuffer staged_texels;

uvec4 staged_row(uint index) {
    if (READS_TEXELS) return texelFetch(staged_texels, int(index));
    return staged[index];
}

vec4 staged_floats(uint index) { return uintBitsToFloat(staged_row(index)); }

// A transform takes three rows. Multiply a row vector by it: `vec4(point, 1.0) * transform`.
mat3x4 transform_at(uint row) { return mat3x4(staged_floats(row), staged_floats(row + 1u), staged_floats(row + 2u)); }

mat3x4 blend_bones(uint first, uvec4 bones, vec4 weights) {
    uvec4 row = first + 3u * bones;
    return transform_at(row.x) * weights.x + transform_at(row.y) * weights.y + transform_at(row.z) * weights.z
        + transform_at(row.w) * weights.w;
}

#endif
