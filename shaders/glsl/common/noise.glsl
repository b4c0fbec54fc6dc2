// Value noise from integer hashes, which every device computes alike.
#ifndef NOISE_GLSL
#define NOISE_GLSL

const uvec3 NOISE_STRIDES = uvec3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);

// Four numbers from 0 to 1.
vec4 scramble(uvec4 h) {
    h = (h ^ (h >> 15)) * 0x2c1b3c6du;
    return vec4(ivec4(h >> 8)) * (1.0 / 16777216.0);
}

// Four numbers from 0 to 1 for one cell of a grid.
vec4 cell_rolls(vec2 cell, float seed) {
    uvec3 h = uvec3(ivec3(cell, seed * 65536.0)) * NOISE_STRIDES;
    uint mixed = h.x + h.y + h.z;
    mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6du;
    mixed = (mixed ^ (mixed >> 12)) * 0x297a2d39u;
    return vec4(ivec4((uvec4(mixed) >> uvec4(0, 8, 16, 24)) & 255u)) * (1.0 / 255.0);
}

// From 0 to 1.
float noise(vec2 p) {
    vec2 cell = floor(p);
    vec2 t = p - cell;
    uvec2 h = uvec2(ivec2(cell)) * NOISE_STRIDES.xy;
    vec4 corners = scramble(h.x + h.y + uvec4(0u, NOISE_STRIDES.x, NOISE_STRIDES.y, NOISE_STRIDES.x + NOISE_STRIDES.y));
    t = t * t * (3.0 - 2.0 * t);
    vec2 rows = mix(corners.xz, corners.yw, t.x);
    return mix(rows.x, rows.y, t.y);
}

// The gradient, then the value from 0 to 1.
vec4 noise_slope(vec3 p) {
    vec3 cell = floor(p);
    vec3 f = p - cell;
    uvec3 h = uvec3(ivec3(cell)) * NOISE_STRIDES;
    uvec4 face = h.x + h.y + h.z + uvec4(0u, NOISE_STRIDES.x, NOISE_STRIDES.y, NOISE_STRIDES.x + NOISE_STRIDES.y);
    vec4 near = scramble(face);
    vec4 rise = scramble(face + NOISE_STRIDES.z) - near;
    vec3 t = f * f * (3.0 - 2.0 * f);
    vec4 corners = near + rise * t.z;
    vec2 rows = mix(corners.xz, corners.yw, t.x);
    vec2 rises = mix(rise.xz, rise.yw, t.x);
    vec2 runs = corners.yw - corners.xz;
    vec3 slope = vec3(mix(runs.x, runs.y, t.y), rows.y - rows.x, mix(rises.x, rises.y, t.y));
    return vec4(slope * 6.0 * f * (1.0 - f), mix(rows.x, rows.y, t.y));
}

float noise(vec3 p) { return noise_slope(p).w; }

// Turns a lattice off the axes, so that two octaves do not line up.
const mat3 NOISE_TURN = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);
const mat2 NOISE_TURN_2D = mat2(0.8, 0.6, -0.6, 0.8);

#endif
