// Adds one splat on the lens to the field: a lobed blot, the specks round it, and drips that lengthen.
#version 450
#define NO_SURFACE
#include "common/noise.glsl"
#include "field/write.glsl"

layout(location = 0) flat in vec4 centre_radius_down;
layout(location = 1) flat in vec4 absorption_seed;
layout(location = 2) flat in vec2 run_drained;

void main() {
    // In radii, with y down the view.
    vec2 p = (gl_FragCoord.xy - centre_radius_down.xy) / centre_radius_down.z * vec2(1.0, centre_radius_down.w);
    float seed = absorption_seed.w, drained = run_drained.y;
    vec2 outward = unit(p);
    float lumps = noise(p * 2.1 + seed * 77.0), fingers = square(square(noise(outward * 3.6 + seed * 41.0)));
    float blot = 0.5 + 0.46 * lumps + 0.36 * fingers * saturate(length(p) * 1.5 - 0.3) - length(p);

    const float LANE = 0.4;
    float x = p.x + (lumps - 0.5) * 0.09, lane = floor(x / LANE);
    vec4 flow = cell_rolls(vec2(lane, 9.0), seed);
    float end = 0.45 + run_drained.x * (0.15 + 0.85 * square(flow.x)), off = x - (lane + 0.4 + 0.2 * flow.y) * LANE;
    float width = 0.03 + 0.035 * flow.z;
    float drip = max(min(width * mix(2.2, 0.8, sqrt(saturate(p.y / end))) - abs(off), min(p.y, end - p.y)), width * 1.45 - length(vec2(off, (p.y - end) * 0.75)));

    const float CELL = 0.27;
    vec2 grid = mat2(0.8, 0.6, -0.6, 0.8) * p / CELL + (lumps - 0.5) * 0.5, cell = floor(grid);
    vec4 rolls = cell_rolls(cell, seed);
    float speck = (0.05 + 0.2 * square(rolls.z) - length(grid - cell - 0.33 - 0.34 * rolls.xy)) * CELL;
    bool has_speck = rolls.w < 0.42 && length(cell + 0.5) * CELL < 1.17;

    float inside = max(blot, max(abs(lane + 0.5) < 2.0 ? drip : -1.0, has_speck ? speck : -1.0));
    // The thin parts drain first, so it shrinks to its core and never fades to a ghost.
    inside -= drained * drained * (1.0 + 0.3 * lumps);
    // It sags into a film that is streaked and nearly clear, and tears open. What has drained hangs in its low rim and its drips.
    float streaks = noise(vec2(p.x * 7.0 + lumps * 1.5, p.y * 0.9 - run_drained.x * 0.6) + seed * 23.0);
    float sagged = saturate(0.35 + run_drained.x);
    float torn = (0.5 * streaks + 0.5 * lumps + 0.3 * p.y - 0.42 * sagged + 0.08) * 1.2;
    float rim = ease(0.3, 0.05, blot) * ease(-0.3, 0.7, outward.y);
    inside = min(inside, max(torn, -blot));
    float depth = 0.06 + 1.5 * square(square(streaks)) + (1.0 - sagged) * 1.5 + 2.2 * rim + 1.5 * ease(0.0, -0.1, blot);
    float strength = strength_at(inside, max(0.085, 1.0 / centre_radius_down.z), depth);
    if (strength <= 0.0) discard;
    add_to_field(strength, absorption_seed.rgb, 1.0, vec3(0.0));
}
