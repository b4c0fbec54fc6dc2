// The outline of each kind of stain. `p` is in radii from its middle: along, across, and height.
// Those that return a distance give how far inside the outline `p` is, in radii, and scale `depth`.
#include "common/math.glsl"
#include "common/noise.glsl"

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

float pool(vec3 p, float radius, float stretch, float grown, float seed, inout float depth) {
    // The pattern stays on the ground while the pool grows across it, so lobes push out one after another.
    vec2 ground = (p.xy + vec2(stretch - 1.0, 0.0)) * grown + seed * 83.0;
    float lobes = noise(ground * 2.3), creep = noise(mat2(0.8, 0.6, -0.6, 0.8) * ground * 4.6);
    float grit = noise(p.xy * radius * 42.0 + seed * 19.0);
    // Liquid keeps off whatever stands above it, and does not hang over what falls away.
    float height = abs(p.z) * 5.0;
    float inside = 0.57 + 0.41 * lobes + 0.14 * creep + (grit - 1.0) * min(0.012 / radius, 0.1) - length(vec3(p.x / stretch, p.y, height));
    // It is shallow along some of its shore, where the ground shows through, and deepens towards the middle.
    depth *= mix(0.1 + 0.08 * grit + 0.5 * square(lobes), 1.0, ease(0.0, 0.05 + 0.16 * creep, inside * radius));
    return inside;
}

// At most one bead in each cell along the line, in clusters with bare stretches between, which are longer
// with less `load`. One in ten is a big one.
float drips(vec3 p, float stretch, float load, float seed, inout float depth) {
    const float CELL = 1.9;
    float x = p.x + stretch, cell = floor(x / CELL);
    vec4 rolls = cell_rolls(vec2(cell, 3.0), seed);
    float size = rolls.w < 0.1 ? 0.52 : 0.11 + 0.26 * square(rolls.z);
    vec2 q = vec2(x - (cell + 0.5) * CELL, p.y) - (rolls.xy - 0.5) * vec2(0.8, 1.5) * (0.9 - size);
    float crown = noise(unit(q) * 2.6 + cell * 7.0 + seed * 50.0);
    float bead = size * (0.85 + 0.4 * square(crown)) - length(vec3(q.x * 0.88, q.y, p.z * 0.6));
    float follower = (rolls.x < 0.5 ? 0.05 + 0.12 * size : -1.0) - length(vec3(q + vec2(size + 0.22, (rolls.z - 0.5) * 0.4), p.z * 0.3));
    depth *= 0.25 + 0.6 * size;
    bool has_fallen = cell >= 0.0 && (cell + 0.5) * CELL < 2.0 * stretch && noise(vec2(cell * 0.45, seed * 40.0)) > mix(0.75, 0.18, load);
    return has_fallen ? max(bead, follower) : -1.0;
}

// It wanders a little, thins as it goes, and ends in a bead.
float run(vec3 p, float stretch, float grown, float seed, inout float depth) {
    float x = p.x + stretch, end = 2.0 * stretch * grown;
    float sway = noise(vec2(x * 0.07, seed * 60.0)), swell = noise(vec2(x * 0.22, seed * 31.0));
    float off = length(vec2(p.y - (sway - 0.5) * 3.2 * saturate(x * 0.05), p.z * 0.3));
    float stream = min(mix(1.5, 0.62, sqrt(saturate(x / (2.0 * stretch)))) * (0.8 + 0.4 * swell) - off, min(x, end - x));
    float bead = 1.25 - length(vec2(off, (x - end) * (x < end ? 0.35 : 0.9)));
    depth *= bead > stream ? 0.5 : 0.14 + 0.14 * swell;
    return max(stream, bead);
}

// The two that are wiped on return a strength, which is below 1 wherever the film is too thin to have an outline.

// Ridges run the way that it was dragged, and blood piles up along its edges. Its ends taper over the 2.5 radii by
// which the next piece overlaps it, so that the two add up to one stripe.
float smear(vec3 p, float stretch, float load, float seed, float detail) {
    vec2 q = vec2(p.x + stretch, p.y) + seed * 71.0;
    float swell = noise(q * vec2(0.55, 1.1)), ridges = noise(vec2(q.x * 0.16, q.y * 5.0 + swell * 0.9));
    float hairs = mix(0.5, noise(vec2(q.x * 0.5, q.y * 19.0 + swell * 3.0)), detail);
    float inside = 0.68 + 0.3 * swell + 0.14 * (hairs - 0.5) - abs(p.y);
    float ends = saturate((stretch - abs(p.x)) / min(2.5, stretch + 1e-3) + (ridges - 0.6) * 0.3);
    float film = 0.42 + load * (3.4 * square(ridges * 0.7 + hairs * 0.4) * (0.4 + swell) + 1.9 * ease(0.3, 0.05, inside) * swell);
    // Now and then it is broken for a while.
    float unbroken = ease(0.1, 0.24, noise(vec2(q.x * 0.11, seed * 13.0)) + 0.12 * ridges * load);
    return film * ease(-0.04, 0.06, inside) * ends * unbroken * ease(0.5, 0.3, abs(p.z));
}

// The heel, the outer edge of the arch, the ball and five toes. The seed's half says which foot it is.
float footprint(vec3 p, float load, float seed) {
    vec2 q = vec2(p.x, p.y * (seed < 0.5 ? 1.0 : -1.0));
    float heel = 0.62 - length((q - vec2(-1.75, -0.05)) * vec2(0.8, 1.0)), ball = 0.84 - length((q - vec2(0.95 + 0.25 * q.y, 0.0)) * vec2(1.15, 1.0));
    float arch = 0.3 - length(from_segment(vec3(q, 0.0), vec3(-1.5, -0.25, 0.0), vec3(0.6, -0.5, 0.0)));
    float toe = clamp(round((0.62 - q.y) / 0.37), 0.0, 4.0);
    float toes = (toe == 0.0 ? 0.27 : 0.17 - 0.01 * toe) - length((q - vec2(2.25 - 0.04 * toe * toe, 0.68 - 0.385 * toe)) * vec2(0.8, 1.0));
    float grain = noise(p.xy * 4.5 + seed * 90.0);
    float inside = max(smooth_max(max(heel, ball), arch, 0.3), toes) + (grain - 0.5) * 0.16 - 0.1 * (1.0 - load);
    return ease(-0.05, 0.08, inside) * (0.42 + 0.3 * grain + load * (0.35 + 2.2 * load * grain)) * ease(0.65, 0.4, abs(p.z));
}
