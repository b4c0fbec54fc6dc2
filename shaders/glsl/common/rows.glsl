// The transforms in this view's staging memory, three rows each.
layout(set = 0, binding = 1, std430) readonly buffer Rows {
    vec4 rows[];
};

// Multiply a row vector by it: `vec4(point, 1.0) * transform`.
mat3x4 transform_at(uint row) { return mat3x4(rows[row], rows[row + 1u], rows[row + 2u]); }

mat3x4 blend_bones(uint first, uvec4 bones, vec4 weights) {
    uvec4 row = first + 3u * bones;
    return transform_at(row.x) * weights.x + transform_at(row.y) * weights.y + transform_at(row.z) * weights.z
        + transform_at(row.w) * weights.w;
}
