// Adds one stain to the field. Reads depth and receivers.
//
// A stain is a solid shape, flattened onto its plane, that colours whatever surface passes through it. So it wraps
// round a pillar or over a step without stretching, and needs no normal from the scene.
#version 450
#include "common/noise.glsl"
#include "common/scene.glsl"
#include "field/write.glsl"

layout(constant_id = 2) const bool POOL = false;

layout(location = 0) flat in vec4 centre_radius;
layout(location = 1) flat in vec4 normal_stretch;
layout(location = 2) flat in vec4 along_seed;
layout(location = 3) flat in vec4 absorption_depth;
layout(location = 4) flat in vec4 wetness_presence_footprint_grown;
layout(location = 5) flat in uint receiver;

// The shapes return the distance inside their outline, in radii, at `p` (along, across, height), and scale `depth`.

float splat(vec3 p, float stretch, float seed, inout float depth) {
    float slant = saturate((stretch - 1.1) * 0.6);
    // The head is behind the middle, and the tail narrows the way that the drop flew.
    float x = p.x / stretch;
    vec2 q = vec2(x, p.y / mix(1.0, 0.16, slant * ease(-0.55, 0.95, x)));
    vec2 outward = unit(q);
    float lobes = noise(outward * 1.25 + seed * 91.0);
    float spines = square(square(noise(outward * (3.5 + 3.0 * fract(seed * 7.0)) + seed * 57.0)));
    float crown = fract(seed * 13.0) * mix(1.0, saturate(outward.x + 0.3) * 0.5, slant);
    float reach = length(vec3(q, p.z * 2.3));
    float grain = noise(p.xy * 3.3 + seed * 29.0);
    float body = (0.68 + 0.32 * lobes + 0.13 * grain + 0.55 * spines * crown - reach) * mix(1.0, 0.6, slant * saturate(x + 0.5));
    depth *= mix(1.0, 0.5 + 0.7 * lobes, ease(0.2, 1.0, reach)) * (0.88 + 0.24 * grain);

    // At most one satellite in each cell of a grid, thrown mostly ahead.
    const float CELL = 0.62;
    vec2 grid = vec2(p.x / mix(1.0, 1.8, slant), p.y) / CELL + seed * 37.0, cell = floor(grid);
    vec4 rolls = cell_rolls(cell, seed);
    float size = 0.06 + 0.17 * square(rolls.z);
    float ahead = mix(1.0, saturate(x), slant) * (0.15 + 0.5 * crown);
    float satellite = (size - length(vec3(grid - cell - 0.35 - 0.3 * rolls.xy, p.z))) * CELL;
    float within = (0.9 - length(p / vec3(1.3 * stretch + 0.55, 1.8, 0.7))) * 1.8;
    return max(body, rolls.w < ahead ? min(satellite, within) : -1.0);
}

float pool(vec3 p, float radius, float grown, float seed, inout float depth) {
    // The pattern stays on the ground while the pool grows across it, so lobes push out one after another.
    vec2 ground = p.xy * grown + seed * 83.0;
    float lobes = noise(ground * 2.3), creep = noise(mat2(0.8, 0.6, -0.6, 0.8) * ground * 4.6);
    float grit = noise(p.xy * radius * 42.0 + seed * 19.0);
    // Liquid keeps off whatever stands above it, and does not hang over what falls away.
    float height = abs(p.z) * 5.0;
    float inside = 0.57 + 0.41 * lobes + 0.14 * creep + (grit - 1.0) * min(0.012 / radius, 0.1) - length(vec3(p.xy, height));
    // It is shallow along some of its shore, where the ground shows through, and deepens towards the middle.
    depth *= mix(0.1 + 0.08 * grit + 0.5 * square(lobes), 1.0, ease(0.0, 0.05 + 0.16 * creep, inside * radius));
    return inside;
}

void main() {
    Seen surface = seen(false);
    float radius = centre_radius.w, seed = along_seed.w, depth = 7.0 * absorption_depth.w;
    vec3 normal = normal_stretch.xyz, offset = along(ray_through(gl_FragCoord.xy), surface.distance) - centre_radius.xyz;
    vec3 p = vec3(dot(offset, along_seed.xyz), dot(offset, cross(along_seed.xyz, normal)), dot(offset, normal));
    vec4 state = wetness_presence_footprint_grown;
    // The host's depth, and its mesh beside the collider, are only good to about this much.
    p.z = sign(p.z) * max(abs(p.z) - 0.004 - state.z, 0.0);
    bool is_pool = POOL;
    float inside = is_pool ? pool(p / radius, radius, state.w, seed, depth) : splat(p / radius, normal_stretch.w, seed, depth);
    float edge = max(min(radius * (is_pool ? 0.07 : 0.16), 0.007), state.z * 0.8);
    float strength = strength_at(inside * radius, edge, depth) * state.y;
    if (strength <= 0.0 || surface.receiver != receiver) discard;
    add_to_field(strength, absorption_depth.rgb, state.x, normal, 0.0);
}
