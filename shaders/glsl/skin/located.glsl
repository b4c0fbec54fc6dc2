// The image that says which point of whose skin each pixel shows, packed into four 32-bit numbers.
#include "common/math.glsl"

struct Located {
    // 0 for none.
    uint tag;
    uint substance;
    vec3 rest;
    vec3 normal;
};

// Twenty bits over 32 m are steps of 0.03 mm.
const float REST_RANGE = 16.0;
const float REST_STEPS = 1048575.0;

// Folds the lower half of an octahedron over the upper, or back.
vec2 fold(vec2 v) { return (1.0 - abs(v.yx)) * (step(0.0, v) * 2.0 - 1.0); }

uvec4 pack_located(Located point) {
    uvec3 rest = uvec3(ivec3(clamp(point.rest / (2.0 * REST_RANGE) + 0.5, 0.0, 1.0) * REST_STEPS));
    vec3 n = point.normal / max(dot(abs(point.normal), vec3(1.0)), 1e-9);
    return uvec4(rest << 12 | uvec3(point.tag, point.substance, 0u), packSnorm2x16(n.z < 0.0 ? fold(n.xy) : n.xy));
}

Located unpack_located(uvec4 bits) {
    vec2 flat_normal = unpackSnorm2x16(bits.w);
    float z = 1.0 - abs(flat_normal.x) - abs(flat_normal.y);
    vec3 rest = (vec3(ivec3(bits.xyz >> 12)) / REST_STEPS - 0.5) * 2.0 * REST_RANGE;
    return Located(bits.x & 4095u, bits.y & 4095u, rest, normalize(vec3(z < 0.0 ? fold(flat_normal) : flat_normal, z)));
}
