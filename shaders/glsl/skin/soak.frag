// Adds the blood round one wound or cut to the field: a soaked patch, runs that thin to a bead, and spatter.
// Reads the located image.
#version 450
#include "common/constants.glsl"
#include "common/noise.glsl"
#include "field/write.glsl"
#include "skin/located.glsl"

// 0 round a wound, 1 for drops from a spray and nothing else, 2 round a cut, and 3 round a wound so far off
// that its drops would be under a pixel.
layout(constant_id = 2) const uint KIND = 0u;

layout(set = 0, binding = 8) uniform usampler2D located;

layout(location = 0) flat in uint tag;
layout(location = 1) flat in vec4 centre_radius;
layout(location = 2) flat in vec4 normal_run;
layout(location = 3) flat in vec4 down_seed;
layout(location = 4) flat in vec4 absorption_wetness;
layout(location = 5) flat in vec4 world_normal_footprint;
layout(location = 6) flat in vec3 presence_scale_gloss;

// The shapes return the distance inside their outline, in metres, at `p`: across the mark, then down it.

// One run in each lane, most of them short. Only those within `half_width` of the middle flow.
float runs(vec2 p, float start, float longest, float half_width, float lane_width, float seed) {
    float lane = floor(p.x / lane_width);
    vec4 rolls = cell_rolls(vec2(lane, 0.0), seed);
    float flow = saturate(1.25 - abs(lane + 0.5) * lane_width / half_width) * step(0.3, rolls.w);
    float end = start + longest * mix(square(rolls.x), 1.0, 0.12) * sqrt(flow);
    float off = p.x - (lane + 0.4 + 0.2 * rolls.y) * lane_width;
    float width = lane_width * (0.1 + 0.1 * rolls.z);
    float stream = min(width * mix(1.9, 0.65, sqrt(saturate(p.y / end))) - abs(off), min(end - p.y, p.y));
    float bead = width * 1.2 - length(vec2(off, (p.y - end) * 0.7));
    return flow * longest > 0.0 ? max(stream, bead) : -1.0;
}

float spatter(vec2 p, float chance, float cell_size, float seed) {
    vec2 grid = mat2(0.8, 0.6, -0.6, 0.8) * p / cell_size;
    // Shifting each row by its own amount leaves no columns to see.
    grid.x += fract(floor(grid.y) * 0.618);
    vec2 cell = floor(grid);
    vec4 rolls = cell_rolls(cell + 50.0, seed);
    return rolls.w < chance ? (0.22 * square(rolls.z) * (0.5 + chance) - length(grid - cell - 0.27 - 0.46 * rolls.xy)) * cell_size : -1.0;
}

// The strength of a spray's drops, which thin out from its middle and gather in clumps.
float sprayed(Located skin) {
    float radius = centre_radius.w, scale = presence_scale_gloss.y;
    vec3 offset = skin.rest - centre_radius.xyz;
    vec2 p = vec2(dot(offset, cross(down_seed.xyz, normal_run.xyz)), dot(offset, down_seed.xyz) * 0.75);
    float clumps = noise(p * (26.0 / scale) + down_seed.w * 50.0);
    float chance = normal_run.w * ease(1.0, 0.25, length(offset) / radius) * ease(0.15, 0.8, clumps) * ease(0.0, 0.4, dot(skin.normal, world_normal_footprint.xyz));
    p += (clumps - 0.5) * 0.012 * scale;
    float inside = max(spatter(p, chance * 0.8, 0.021 * scale, down_seed.w), spatter(p.yx, chance, 0.009 * scale, down_seed.w));
    return strength_at(inside, max(0.0012 * scale, world_normal_footprint.w * 0.7), 1.0);
}

float soaked(Located skin) {
    float radius = centre_radius.w, seed = down_seed.w, footprint = world_normal_footprint.w, scale = presence_scale_gloss.y;
    vec3 offset = skin.rest - centre_radius.xyz;
    vec3 q = vec3(dot(offset, cross(down_seed.xyz, normal_run.xyz)), dot(offset, down_seed.xyz), dot(offset, normal_run.xyz));
    bool rings_cut = KIND == 2u;
    float ragged, mottle;
    if (rings_cut) {
        ragged = noise(offset * (1.7 / radius) + seed * 70.0);
        mottle = noise(NOISE_TURN * offset * vec3(70.0 / scale));
    } else {
        // Depth is added to the distance across, so that the pattern does not stretch where the skin turns away.
        vec2 unrolled = vec2(q.x * (1.0 + abs(q.z) / (abs(q.x) + radius) * 0.6), q.y);
        ragged = noise(unrolled * (1.7 / radius) + seed * 70.0);
        mottle = noise(mat2(0.8, 0.6, -0.6, 0.8) * unrolled * (70.0 / scale) + seed * 31.0);
    }

    // Round a cut, "across" goes round the limb.
    vec2 p = vec2(rings_cut ? atan(q.x, q.z + 1e-9) * radius : q.x, q.y);
    // In radii. A patch hangs below its wound.
    float away = rings_cut ? 0.45 + abs(q.y) / radius : length(vec3(q.x, q.y * (q.y > 0.0 ? 0.72 : 1.35), q.z)) / radius;
    float patch_inside = (0.42 + 0.62 * ragged + 0.26 * mottle - away) * radius;
    vec2 wander = vec2((ragged - 0.5) * 0.24 * radius + (mottle - 0.5) * 0.003 * scale, 0.0);
    float run_inside = runs(p + wander, radius * 0.7, normal_run.w, rings_cut ? 1e3 : radius * 0.5, 0.017 * scale, seed);
    float spatter_inside = KIND == 3u ? -1.0 : spatter(p + wander, ease(1.55, 0.9, away) * ease(0.25, 0.7, mottle) * 0.6, 0.015 * scale, seed);
    // Cloth wicks blood out past its outline.
    float edge = max((skin.substance == SUBSTANCE_CLOTH ? 0.008 : 0.0022) * scale, footprint * 0.8);
    float strength = strength_at(max(patch_inside, max(run_inside, spatter_inside)), edge, 0.3 + 1.5 * square(mottle) + 3.2 * saturate(0.9 - away) + saturate(run_inside / edge));
    // A wiped film lies round it all, and stays too weak to have an outline.
    strength += 0.85 * ease(1.6, 0.6, away) * ease(0.1, 0.9, mottle * 0.5 + ragged * 0.5);

    // It keeps to its own limb and its own side of the body.
    float own = rings_cut
        ? ease(2.0, 1.7, length(q.xz) / radius) * ease(-0.3, -0.1, q.y / radius)
        : ease(-0.35, -0.05, dot(skin.normal, world_normal_footprint.xyz)) * ease(1.2, 1.0, abs(q.z) / (radius + 0.25 * max(q.y, 0.0)));
    return strength * own;
}

void main() {
    Located skin = unpack_located(texelFetch(located, ivec2(gl_FragCoord.xy), 0));
    float strength;
    if (KIND == 1u) strength = sprayed(skin);
    else strength = soaked(skin);
    strength *= presence_scale_gloss.x;
    if (skin.tag != tag || strength <= 0.0) discard;
    float porosity = skin.substance == SUBSTANCE_CLOTH ? 1.0 : 0.7 * (1.0 - presence_scale_gloss.z);
    add_to_field(strength, absorption_wetness.rgb, absorption_wetness.w, skin.normal, porosity);
}
