// Marches a chunk of meat inside its box. Writes linear light and depth.
#version 450
#include "flesh/solid.glsl"

layout(location = 0) flat in vec4 centre_seed;
layout(location = 1) flat in vec4 rotation;
layout(location = 2) flat in vec3 half_size;
layout(location = 3) flat in vec4 absorption_dryness;

const int MOST_STEPS = 20;
// The lumps stay within this much of the box.
const float MARGIN = 1.15;

// The distance to a bent, tapered lump that is torn across at both ends, in metres. `torn` is 1 on a torn face.
float chunk(vec3 p, vec4 rolls, out float torn) {
    vec3 q = p / half_size;
    q.y += (square(q.x) - 0.35) * (rolls.x - 0.5) * 0.7;
    q.z *= 1.2 + q.x * (rolls.y - 0.5) * 0.7;
    vec3 q2 = q * q * vec3(0.8, 1.15, 1.0);
    float lump = (sqrt(sqrt(dot(q2, q2) + q2.y * (q2.z + q2.x) + q2.x * q2.z)) - 0.98) * half_size.y;
    float ends = max(dot(q, vec3(0.85, rolls.z - 0.5, (rolls.w - 0.5) * 1.2)), dot(q, vec3(-0.85, rolls.w - 0.5, (rolls.x - 0.5) * 1.2)));
    ends = (ends - 0.62) * half_size.z;
    torn = ease(-0.25, 0.1, (ends - lump) / half_size.y);
    return smooth_max(lump, ends, half_size.y * 0.45);
}

// Bundles of fibre: long ridges down its sides, which stand out of the torn ends.
vec3 bundle_scale() { return vec3(1.9, 3.4, 3.4) / half_size.x; }
float bundle_height(float torn) { return half_size.y * mix(0.5, 0.75, torn); }

void main() {
    Ray ray = ray_through(gl_FragCoord.xy);
    vec4 inverse = vec4(-rotation.xyz, rotation.w);
    vec3 origin = rotate(inverse, ray.origin - centre_seed.xyz), direction = rotate(inverse, normalize(ray.direction));
    float footprint = footprint_at(dot(centre_seed.xyz, view.forward));
    vec4 rolls = cell_rolls(vec2(1.0), centre_seed.w);
    vec3 shift = rolls.xyz * 40.0;

    // The small term keeps a ray that is parallel to a face from dividing by zero.
    vec3 pace = 1.0 / (direction + 1e-9), middle = -origin * pace, reach = abs(pace) * half_size * MARGIN;
    vec3 enters = middle - reach, leaves = middle + reach;
    float t = max(max(enters.x, enters.y), max(enters.z, 0.0)), last = min(min(leaves.x, leaves.y), leaves.z);
    float nearest = 1e9, nearest_at = t, torn;
    for (int i = 0; i < MOST_STEPS && t < last && nearest > footprint * 0.15; i++) {
        vec3 p = origin + direction * t;
        float gap = chunk(p, rolls, torn);
        gap += (0.55 - noise(p * bundle_scale() + shift)) * bundle_height(torn);
        if (gap < nearest) {
            nearest = gap;
            nearest_at = t;
        }
        t += max(gap * 0.85, footprint * 0.5);
    }

    vec3 p = origin + direction * (nearest_at + min(nearest, 0.0));
    vec2 nudge = vec2(half_size.y * 0.03, 0.0);
    vec3 slope = vec3(chunk(p + nudge.xyy, rolls, torn), chunk(p + nudge.yxy, rolls, torn), chunk(p + nudge.yyx, rolls, torn));
    slope = (slope - chunk(p, rolls, torn)) / nudge.x;
    vec4 bundles = noise_slope(p * bundle_scale() + shift);
    vec3 normal = unit(slope - bundles.xyz * bundle_scale() * bundle_height(torn));

    vec3 absorption = absorption_dryness.rgb;
    float dryness = saturate(absorption_dryness.w);
    Tissue tissue = muscle(p + shift, absorption, dryness, footprint);
    // Some chunks are lean and dark. Others have seams of fat, and a rind of it on one side.
    float marbling = noise(p * vec3(16.0, 60.0, 60.0) + shift.zxy), fatty = ease(0.35, 0.9, rolls.w);
    float seams = ease(0.07, 0.015, abs(marbling - 0.5)) * resolved(0.003, footprint) * (0.25 + 0.45 * fatty);
    float rind = ease(0.6, 0.8, p.z / half_size.z * fatty + (marbling - 0.5) * 0.7 + 0.2 * (1.0 - torn));
    vec3 fat = FAT * through_blood(dried(absorption, dryness), 0.6 + 4.0 * ease(0.7, 0.2, bundles.w) + 2.0 * dryness);
    cover_with(tissue, fat, mix(0.38, 0.7, dryness), max(seams, rind));
    float hollow = ease(0.5, 0.15, bundles.w);
    tissue.albedo *= through_blood(absorption, 4.0 * hollow + 1.5 * rolls.y);
    tissue.open *= 1.0 - 0.55 * hollow;
    // The torn faces are shredded and dull.
    vec4 shreds = noise_slope(NOISE_TURN * p * 190.0 + shift);
    float shredded = mix(0.35, 1.0, torn) * resolved(0.005, footprint);
    tissue.albedo *= 1.0 + (shreds.w - 0.5) * 0.7 * shredded;
    tissue.roughness += 0.12 * shredded;
    tissue.relief = rotate(rotation, tissue.relief + shreds.xyz * NOISE_TURN * 0.45 * shredded);
    write_solid(centre_seed.xyz + rotate(rotation, p), rotate(rotation, normal), tissue, nearest / footprint, 0.5);
}
