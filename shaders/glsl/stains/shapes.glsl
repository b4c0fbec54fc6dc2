// The outlines of the stains that are poured, as signed distance fields. stains/wiped.glsl has the other two kinds.
//
// `p` is in stain space, in radii from the stain's middle: along it, across it, and above its plane. `stretch` is its
// length over its width. Each shape returns the radii by which `p` is inside its outline, and scales `thickness`.
// A `..._HEIGHT_WEIGHT` is what a distance above the plane counts for, beside one in it.
#include "common/math.glsl"
#include "common/noise.glsl"
#include "field/write.glsl"

float splat_lobe_noise(vec2 outward, float seed) { return noise(outward * 1.25 + seed * 91.0); }
float splat_grain_noise(vec2 p, float seed) { return noise(p * 3.3 + seed * 29.0); }
float splat_crown_roll(float seed) { return fract(seed * 13.0); }
float satellite_grid_offset(float seed) { return seed * 37.0; }

float splat_spine_noise(vec2 outward, float seed) {
    return noise(outward * (3.5 + 3.0 * fract(seed * 7.0)) + seed * 57.0);
}

// The drops that a splat throws off: at most one in each cell of a grid, and mostly ahead if it came in at a slant.
float satellites(vec3 p, float stretch, float slant, float crown, float seed) {
    const float CELL = 0.62; // radii
    const float SLANT_STRETCH = 1.8; // a cell's length over its width, at a full slant
    const float SMALLEST = 0.06; // a drop's radius, in cells
    const float SIZE_SPREAD = 0.17; // cells added by chance
    const float MARGIN = 0.35; // cells between a drop's middle and its cell's side, at least
    const float JITTER = 1.0 - 2.0 * MARGIN;
    vec2 grid = vec2(p.x / mix(1.0, SLANT_STRETCH, slant), p.y) / CELL + satellite_grid_offset(seed);
    vec2 cell = floor(grid);
    vec4 rolls = cell_rolls(cell, seed);
    float size = SMALLEST + SIZE_SPREAD * square(rolls.z);
    float drop = (size - length(vec3(grid - cell - MARGIN - JITTER * rolls.xy, p.z))) * CELL;

    const float LEAST_CHANCE = 0.15;
    const float CROWN_CHANCE = 0.5; // added by a full crown
    float chance = mix(1.0, saturate(p.x / stretch), slant) * (LEAST_CHANCE + CROWN_CHANCE * crown);

    // They keep inside the ellipsoid that `Stain::extent` gives, outside which nothing is drawn.
    const vec2 BOUND_LENGTH = vec2(1.3, 0.55); // radii for each unit of stretch, and radii besides
    const float BOUND_WIDTH = 1.8; // radii
    const float BOUND_HEIGHT = 0.7; // radii
    const float BOUND_USED = 0.9; // the share of it that they may fill
    vec3 bound = vec3(BOUND_LENGTH.x * stretch + BOUND_LENGTH.y, BOUND_WIDTH, BOUND_HEIGHT);
    float in_bound = (BOUND_USED - length(p / bound)) * BOUND_WIDTH;
    return rolls.w < chance ? min(drop, in_bound) : OUTSIDE;
}

// A lobed body with a crown of spines. Its head is behind the middle, and its tail narrows the way that the drop flew.
float splat(vec3 p, float stretch, float seed, inout float thickness) {
    const float ROUND_STRETCH = 1.1; // up to which it counts as having fallen straight
    const float SLANT_PER_STRETCH = 0.6;
    const float TAIL_WIDTH = 0.16; // a share of the head's, at a full slant
    const vec2 TAIL_RAMP = vec2(-0.55, 0.95); // half lengths from the middle
    const float HEIGHT_WEIGHT = 2.3;
    float slant = saturate((stretch - ROUND_STRETCH) * SLANT_PER_STRETCH);
    float x = p.x / stretch;
    vec2 q = vec2(x, p.y / mix(1.0, TAIL_WIDTH, slant * ease(TAIL_RAMP, x)));
    vec2 outward = unit(q);
    float radial = length(vec3(q, p.z * HEIGHT_WEIGHT));
    float lobes = splat_lobe_noise(outward, seed);
    float spines = square(square(splat_spine_noise(outward, seed)));
    float grain = splat_grain_noise(p.xy, seed);

    const float CROWN_BEHIND = 0.3; // the cosine behind the beam that a slanting splat's spines reach back to
    const float SLANT_CROWN = 0.5; // the share of its spines' length that it keeps
    float crown = splat_crown_roll(seed) * mix(1.0, saturate(outward.x + CROWN_BEHIND) * SLANT_CROWN, slant);

    const float LEAST_REACH = 0.68; // radii
    const float LOBE_REACH = 0.32; // radii
    const float GRAIN_REACH = 0.13; // radii
    const float SPINE_REACH = 0.55; // radii
    const float TAIL_SCALE = 0.6; // undoes some of the steepening that narrowing the tail gives its distances
    const float TAIL_START = 0.5; // half lengths behind the middle
    float reach = LEAST_REACH + LOBE_REACH * lobes + GRAIN_REACH * grain + SPINE_REACH * spines * crown;
    float body = (reach - radial) * mix(1.0, TAIL_SCALE, slant * saturate(x + TAIL_START));

    const vec2 RIM_RAMP = vec2(0.2, 1.0); // radii
    const float RIM_THICKNESS = 0.5; // a share of the middle's
    const float LOBE_THICKNESS = 0.7; // the share that a lobe adds
    const float GRAIN_THICKNESS = 0.24; // the share by which the grain varies it, about its mean
    float rim = mix(1.0, RIM_THICKNESS + LOBE_THICKNESS * lobes, ease(RIM_RAMP, radial));
    thickness *= rim * (1.0 - 0.5 * GRAIN_THICKNESS + GRAIN_THICKNESS * grain);
    return max(body, satellites(p, stretch, slant, crown, seed));
}

// A pool's lobes, then the finer creep of its shore. The pattern stays on the ground while the pool grows across it,
// so lobes push out one after another.
vec2 pool_shore_noise(vec2 p, float stretch, float grown, float seed) {
    vec2 ground = (p + vec2(stretch - 1.0, 0.0)) * grown + seed * 83.0;
    return vec2(noise(ground * 2.3), noise(NOISE_TURN_2D * ground * 4.6));
}

float ground_grit_noise(vec2 metres, float seed) { return noise(metres * 42.0 + seed * 19.0); }

// `radius` is in metres, and `grown` is the share of its full radius that that is.
float pool(vec3 p, float radius, float stretch, float grown, float seed, inout float thickness) {
    const float LEAST_REACH = 0.57; // radii
    const float LOBE_REACH = 0.41; // radii
    const float CREEP_REACH = 0.14; // radii
    const float GRIT_SIZE = 0.012; // metres that grit bites out of the shore
    const float MAX_GRIT = 0.1; // radii
    const float HEIGHT_WEIGHT = 5.0; // liquid keeps off what stands above it, and does not hang over what falls away
    vec2 shore = pool_shore_noise(p.xy, stretch, grown, seed);
    float lobes = shore.x;
    float creep = shore.y;
    float grit = ground_grit_noise(p.xy * radius, seed);
    float bite = (grit - 1.0) * min(GRIT_SIZE / radius, MAX_GRIT);
    float reach = LEAST_REACH + LOBE_REACH * lobes + CREEP_REACH * creep + bite;
    float inside = reach - length(vec3(p.x / stretch, p.y, abs(p.z) * HEIGHT_WEIGHT));

    // It is shallow along some of its shore, where the ground shows through, and deepens towards the middle.
    const float SHORE_THICKNESS = 0.1; // a share of the middle's
    const float GRIT_THICKNESS = 0.08; // the share that grit adds
    const float LOBE_THICKNESS = 0.5; // the share that a lobe adds
    const float SHELF_WIDTH = 0.05; // metres
    const float CREEP_SHELF_WIDTH = 0.16; // metres added where the shore creeps out
    float at_shore = SHORE_THICKNESS + GRIT_THICKNESS * grit + LOBE_THICKNESS * square(lobes);
    thickness *= mix(at_shore, 1.0, ease(0.0, SHELF_WIDTH + CREEP_SHELF_WIDTH * creep, inside * radius));
    return inside;
}

vec4 drip_rolls(float cell, float seed) { return cell_rolls(vec2(cell, 3.0), seed); }
float drip_crown_noise(vec2 outward, float cell, float seed) { return noise(outward * 2.6 + cell * 7.0 + seed * 50.0); }
float drip_cluster_noise(float cell, float seed) { return noise(vec2(cell * 0.45, seed * 40.0)); }

// The speck that lands just behind some beads. `q` is from the bead's middle.
float drip_follower(vec3 q, float bead_size, vec4 rolls) {
    const float CHANCE = 0.5;
    const float SMALLEST = 0.05; // radii
    const float SIZE_SHARE = 0.12; // of the bead's radius, which is added to that
    const float GAP = 0.22; // radii behind the bead's edge
    const float SCATTER = 0.4; // radii across
    const float HEIGHT_WEIGHT = 0.3;
    float size = rolls.x < CHANCE ? SMALLEST + SIZE_SHARE * bead_size : OUTSIDE;
    return size - length(vec3(q.xy + vec2(bead_size + GAP, (rolls.z - 0.5) * SCATTER), q.z * HEIGHT_WEIGHT));
}

// At most one bead in each cell along the line, in clusters with bare stretches between, which are longer with less
// `load`, the share of a full load of blood.
float drips(vec3 p, float stretch, float load, float seed, inout float thickness) {
    const float CELL = 1.9; // radii
    const float BIG_CHANCE = 0.1;
    const float BIG_SIZE = 0.52; // a bead's radius, in the stain's radii
    const float SMALLEST = 0.11; // radii
    const float SIZE_SPREAD = 0.26; // radii added by chance
    const float ROOM = 0.9; // radii round a cell's middle, less a bead's size, by which it is scattered
    const vec2 SCATTER = vec2(0.8, 1.5); // times that, along and across
    float from_start = p.x + stretch;
    float cell = floor(from_start / CELL);
    vec4 rolls = drip_rolls(cell, seed);
    float size = rolls.w < BIG_CHANCE ? BIG_SIZE : SMALLEST + SIZE_SPREAD * square(rolls.z);
    vec2 q = vec2(from_start - (cell + 0.5) * CELL, p.y) - (rolls.xy - 0.5) * SCATTER * (ROOM - size);

    const float LEAST_REACH = 0.85; // a share of its size
    const float CROWN_REACH = 0.4; // the share that its crown adds
    const float ASPECT = 0.88; // its width over its length
    const float HEIGHT_WEIGHT = 0.6;
    float reach = size * (LEAST_REACH + CROWN_REACH * square(drip_crown_noise(unit(q), cell, seed)));
    float bead = reach - length(vec3(q.x * ASPECT, q.y, p.z * HEIGHT_WEIGHT));

    const float THINNEST = 0.25; // a share of the stain's thickness
    const float THICKNESS_PER_SIZE = 0.6;
    thickness *= THINNEST + THICKNESS_PER_SIZE * size;

    const float EMPTY_THRESHOLD = 0.75; // the value of the clusters' noise above which beads fall, with no load
    const float FULL_THRESHOLD = 0.18; // and with a full one
    float inside = max(bead, drip_follower(vec3(q, p.z), size, rolls));
    bool has_fallen = cell >= 0.0 && (cell + 0.5) * CELL < 2.0 * stretch
        && drip_cluster_noise(cell, seed) > mix(EMPTY_THRESHOLD, FULL_THRESHOLD, load);
    return has_fallen ? inside : OUTSIDE;
}

float run_sway_noise(float from_start, float seed) { return noise(vec2(from_start * 0.07, seed * 60.0)); }
float run_swell_noise(float from_start, float seed) { return noise(vec2(from_start * 0.22, seed * 31.0)); }

// It wanders a little, thins as it goes, and ends in a bead. `grown` is the share of its length that it has run.
float run(vec3 p, float stretch, float grown, float seed, inout float thickness) {
    const float SWAY = 3.2; // radii from side to side
    const float SWAY_ONSET = 0.05; // the share of that which it gains in each radius from its source
    const float HEIGHT_WEIGHT = 0.3;
    float from_start = p.x + stretch;
    float end = 2.0 * stretch * grown;
    float sway = (run_sway_noise(from_start, seed) - 0.5) * SWAY * saturate(from_start * SWAY_ONSET);
    float from_axis = length(vec2(p.y - sway, p.z * HEIGHT_WEIGHT));

    const float SOURCE_WIDTH = 1.5; // radii
    const float END_WIDTH = 0.62; // radii
    const float SWELLING = 0.4; // the share by which its width varies, about its mean
    float swell = run_swell_noise(from_start, seed);
    float width = mix(SOURCE_WIDTH, END_WIDTH, sqrt(saturate(from_start / (2.0 * stretch))))
        * (1.0 - 0.5 * SWELLING + SWELLING * swell);
    float stream = min(width - from_axis, min(from_start, end - from_start));

    const float BEAD_WIDTH = 1.25; // radii
    const float NECK_ASPECT = 0.35; // the bead's width over its length, behind its middle
    const float TIP_ASPECT = 0.9; // and ahead of it
    float aspect = from_start < end ? NECK_ASPECT : TIP_ASPECT;
    float bead = BEAD_WIDTH - length(vec2(from_axis, (from_start - end) * aspect));

    const float BEAD_THICKNESS = 0.5; // a share of the stain's
    const float STREAM_THICKNESS = 0.14; // a share of the stain's, which a swell doubles
    thickness *= bead > stream ? BEAD_THICKNESS : STREAM_THICKNESS + STREAM_THICKNESS * swell;
    return max(stream, bead);
}
