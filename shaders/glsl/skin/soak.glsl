// The blood round one wound or cut: a soaked patch, runs that thin to a bead, and spatter. It needs no uniforms.
//
// Mark space is in metres from the mark's middle: x across it, y down it and z out of the skin. Metres in constants are
// for a body of the usual height, and "radii" are the patch's. `facing` is the cosine between the skin's normal and
// the mark's.
#include "common/noise.glsl"
#include "field/strength.glsl"
#include "skin/drops.glsl"

// The kinds of mark, in the order of `SkinPlan::soaks`.
const uint ROUND_WOUND = 0u;
const uint SPRAY = 1u; // drops and nothing else
const uint ROUND_CUT = 2u;
const uint ROUND_FAR_WOUND = 3u; // so far off that its drops would be under a pixel
const uint TRICKLE = 4u; // these two are in skin/smirch.glsl
const uint TOUCH = 5u;

// Its vectors are in rest space.
struct Soak {
    uint kind;
    vec3 centre;
    float radius;
    vec3 normal;
    // The length of its longest run. Of a spray, how dense it is.
    float run;
    vec3 down;
    float seed;
    // The body's height over the usual height.
    float scale;
    // Metres across a pixel.
    float footprint;
    float wetness;
};

// How far blood has crept out through cloth, from 0 to 1.
float wicked(Soak mark, bool is_cloth) {
    const float RATE = 7.0; // for each unit of wetness that it has lost
    return is_cloth ? sqrt(saturate((1.0 - mark.wetness) * RATE)) : 0.0;
}

// `offset` is from the mark's middle, in rest space.
vec3 mark_from_rest(Soak mark, vec3 offset) {
    return vec3(dot(offset, cross(mark.down, mark.normal)), dot(offset, mark.down), dot(offset, mark.normal));
}

float clump_noise(Soak mark, vec2 p) { return noise(p * (26.0 / mark.scale) + mark.seed * 50.0); }

// The strength of a spray's drops, which thin out from its middle and gather in clumps.
float spray_strength(Soak mark, vec3 rest, float facing) {
    const float DROP_ASPECT = 0.75; // a drop's width over its height
    const vec2 REACH_RAMP = vec2(1.0, 0.25); // radii
    const vec2 CLUMP_RAMP = vec2(0.15, 0.8); // values of the clumps' noise
    const vec2 FACING_RAMP = vec2(0.0, 0.4); // cosines
    float density = mark.run;
    vec3 offset = rest - mark.centre;
    vec2 p = mark_from_rest(mark, offset).xy;
    p.y *= DROP_ASPECT;
    float clumps = clump_noise(mark, p);
    float chance = density * ease(REACH_RAMP, length(offset) / mark.radius) * ease(CLUMP_RAMP, clumps)
        * ease(FACING_RAMP, facing);

    const float WARP = 0.012; // metres by which the clumps bend the grids
    const float LARGE_SPACING = 0.021; // metres
    const float SMALL_SPACING = 0.009; // metres
    const float LARGE_CHANCE = 0.8; // a share of a small drop's
    p += (clumps - 0.5) * WARP * mark.scale;
    float large = spatter(p, chance * LARGE_CHANCE, LARGE_SPACING * mark.scale, mark.seed);
    float small = spatter(p.yx, chance, SMALL_SPACING * mark.scale, mark.seed);

    const float FALLOFF = 0.0012; // metres
    const float MIN_FALLOFF = 0.7; // pixels
    const float THICKNESS = 1.0;
    return strength_at(max(large, small), max(FALLOFF * mark.scale, mark.footprint * MIN_FALLOFF), THICKNESS);
}

// The two noises that shape a patch, each from 0 to 1.
struct PatchNoise {
    // About as large as the patch.
    float lobes;
    // About a centimetre and a half across.
    float mottle;
};

// Round a cut the noise is solid, so that it has no seam.
PatchNoise cut_noise(Soak mark, vec3 offset) {
    float lobes = noise(offset * (1.7 / mark.radius) + mark.seed * 70.0);
    float mottle = noise(NOISE_TURN * offset * vec3(70.0 / mark.scale));
    return PatchNoise(lobes, mottle);
}

// Round a wound it is flat, which costs half as much.
PatchNoise wound_noise(Soak mark, vec3 q) {
    // Depth is added to the distance across, so that the pattern does not stretch where the skin turns away.
    const float UNROLLING = 0.6; // metres across for each metre of depth, far from the middle
    vec2 unrolled = vec2(q.x * (1.0 + abs(q.z) / (abs(q.x) + mark.radius) * UNROLLING), q.y);
    float lobes = noise(unrolled * (1.7 / mark.radius) + mark.seed * 70.0);
    // Below the wound, gravity draws the mottle out into streaks.
    const float STREAK_LENGTH = 7.0; // times their width
    float drawn_out = unrolled.y > 0.0 ? unrolled.y / STREAK_LENGTH : unrolled.y;
    float mottle = noise(vec2(unrolled.x + (lobes - 0.5) * 0.012 * mark.scale, drawn_out) * (95.0 / mark.scale) + mark.seed * 31.0);
    return PatchNoise(lobes, mottle);
}

// Radii from the patch's middle to `q`, in mark space. A patch hangs below its wound, or is a band beside its cut.
float radial_distance(Soak mark, vec3 q) {
    const float AT_CUT = 0.4; // radii
    const float BELOW_WEIGHT = 0.72; // what a distance down counts for
    const float ABOVE_WEIGHT = 1.6; // a distance up
    const float ACROSS_WEIGHT = 1.35; // and one across
    if (mark.kind == ROUND_CUT) return AT_CUT + abs(q.y) / mark.radius;
    return length(vec3(q.x * ACROSS_WEIGHT, q.y * (q.y > 0.0 ? BELOW_WEIGHT : ABOVE_WEIGHT), q.z)) / mark.radius;
}

// Where runs and drops are looked up: across and down the skin, wandering a little. Round a cut, "across" goes round
// the limb.
vec2 flow_point(Soak mark, vec3 q, PatchNoise pattern) {
    const float WANDER = 0.24; // radii
    const float WOBBLE = 0.003; // metres
    const float NUDGE = 1e-9; // atan is undefined at the origin
    vec2 p = vec2(mark.kind == ROUND_CUT ? atan(q.x, q.z + NUDGE) * mark.radius : q.x, q.y);
    float wander = (pattern.lobes - 0.5) * WANDER * mark.radius + (pattern.mottle - 0.5) * WOBBLE * mark.scale;
    return p + vec2(wander, 0.0);
}

// These three return the metres by which a point is inside the patch, a run and a drop.

float inside_patch(Soak mark, float radial, float below, PatchNoise pattern) {
    const float LEAST_REACH = 0.36; // radii
    const float LOBE_REACH = 0.42; // radii
    const vec2 MOTTLE_REACH = vec2(0.3, 1.05); // radii above the wound, and below it
    float streaks = mix(MOTTLE_REACH.x, MOTTLE_REACH.y, below) * square(pattern.mottle);
    return (LEAST_REACH + LOBE_REACH * pattern.lobes + streaks - radial) * mark.radius;
}

float inside_runs(Soak mark, vec2 p) {
    const float START = 0.7; // radii below the middle
    const float HALF_WIDTH = 0.45; // radii each side of a wound from which blood runs
    const float ALL_ROUND = 1e3; // metres: a cut bleeds all round
    const float SPACING = 0.017; // metres
    float longest = mark.run;
    float half_width = mark.kind == ROUND_CUT ? ALL_ROUND : mark.radius * HALF_WIDTH;
    // They fan out from the wound, so that their heads are not in a row.
    const float FUNNEL = 1.0; // radii by which a run one radius to the side starts lower
    p.y -= FUNNEL * abs(p.x) * float(mark.kind != ROUND_CUT);
    return runs(p, mark.radius * START, longest, half_width, SPACING * mark.scale, mark.seed);
}

float inside_drops(Soak mark, vec2 p, float radial, PatchNoise pattern) {
    const vec2 REACH_RAMP = vec2(1.55, 0.9); // radii
    const vec2 CLUMP_RAMP = vec2(0.25, 0.7); // values of the mottle
    const float BEST_CHANCE = 0.6;
    const float SPACING = 0.015; // metres
    float chance = ease(REACH_RAMP, radial) * ease(CLUMP_RAMP, pattern.mottle) * BEST_CHANCE;
    return mark.kind == ROUND_FAR_WOUND ? OUTSIDE : spatter(p, chance, SPACING * mark.scale, mark.seed);
}

// Metres over which the strength falls outside the outline. Cloth wicks blood further out than skin does.
float patch_falloff(Soak mark, bool is_cloth) {
    const float ON_SKIN = 0.0022; // metres
    const float ON_CLOTH = 0.008; // metres
    const float AT_LEAST = 0.8; // pixels
    return max((is_cloth ? ON_CLOTH : ON_SKIN) * mark.scale, mark.footprint * AT_LEAST);
}

// The patch's thickness, as strength above 1.
float patch_thickness(float radial, PatchNoise pattern) {
    const float THINNEST = 0.08;
    const float MOTTLE_THICKNESS = 2.4;
    const float CORE_RADIUS = 0.8; // radii
    const float CORE_THICKENING = 6.0; // for each radius further in
    return THINNEST + MOTTLE_THICKNESS * square(pattern.mottle) + CORE_THICKENING * saturate(CORE_RADIUS - radial);
}

// A wiped film lies round it all. Staging sizes a mark's rect to hold its reach.
float wiped_strength(float radial, PatchNoise pattern) {
    const float STRONGEST = 0.85; // under 1, so that it has no outline
    const vec2 REACH_RAMP = vec2(1.6, 0.6); // radii
    const vec2 PATCHY_RAMP = vec2(0.1, 0.9); // values of the two noises' mean
    return STRONGEST * ease(REACH_RAMP, radial) * ease(PATCHY_RAMP, pattern.mottle * 0.5 + pattern.lobes * 0.5);
}

// 1 on the limb that was cut, and 0 on whatever is beside it.
float on_cut_limb(Soak mark, vec3 q) {
    const vec2 GIRTH_RAMP = vec2(2.0, 1.7); // radii from the limb's axis
    const vec2 PAST_CUT_RAMP = vec2(-0.3, -0.1); // radii along it
    return ease(GIRTH_RAMP, length(q.xz) / mark.radius) * ease(PAST_CUT_RAMP, q.y / mark.radius);
}

// 1 on the wound's own side of the body, and 0 on the other.
float on_wounded_side(Soak mark, float facing, vec3 q) {
    const vec2 FACING_RAMP = vec2(-0.35, -0.05); // cosines
    const vec2 DEPTH_RAMP = vec2(1.2, 1.0); // shares of the depth that is allowed
    const float RUN_DEPTH = 0.25; // metres more that are allowed for each metre down, as runs follow the body's curve
    float allowed = mark.radius + RUN_DEPTH * max(q.y, 0.0);
    return ease(FACING_RAMP, facing) * ease(DEPTH_RAMP, abs(q.z) / allowed);
}

// The strength of the blood round a wound or a cut.
float soak_strength(Soak mark, vec3 rest, float facing, bool is_cloth) {
    vec3 offset = rest - mark.centre;
    vec3 q = mark_from_rest(mark, offset);
    const float MESH_SLACK = 0.018; // metres by which a coarse mesh may lie under the skin that the wound was made in
    if (mark.kind != ROUND_CUT) q.z = max(q.z, min(q.z + MESH_SLACK * mark.scale, 0.0));
    PatchNoise pattern;
    if (mark.kind == ROUND_CUT) pattern = cut_noise(mark, offset);
    else pattern = wound_noise(mark, q);
    float radial = radial_distance(mark, q);
    vec2 p = flow_point(mark, q, pattern);
    float in_run = inside_runs(mark, p);
    float inside = max(inside_patch(mark, radial, saturate(q.y / mark.radius), pattern), max(in_run, inside_drops(mark, p, radial, pattern)));
    // Threads draw it out unevenly.
    const float THREAD_FREQUENCY = 190.0; // a metre
    const float THREAD_REACH = 0.012; // metres
    if (mark.kind != ROUND_FAR_WOUND) inside += (noise(p * (THREAD_FREQUENCY / mark.scale)) - 0.5) * THREAD_REACH * mark.scale * float(is_cloth);
    float falloff = patch_falloff(mark, is_cloth);
    float thickness = patch_thickness(radial, pattern) + saturate(in_run / falloff);
    float strength = strength_at(inside, falloff, thickness) + wiped_strength(radial, pattern);
    // Cloth is damp all round, less and less.
    const vec2 DAMP_RAMP = vec2(1.6, 0.55); // radii
    const vec2 DAMP_STRENGTH = vec2(0.15, 1.9); // over the values of the noises
    const float WICKING = 0.8; // what that gains in time
    strength += ease(DAMP_RAMP, radial) * (1.0 + WICKING * wicked(mark, is_cloth)) * mix(DAMP_STRENGTH.x, DAMP_STRENGTH.y, pattern.mottle * 0.4 + pattern.lobes * 0.6) * float(is_cloth);
    return strength * (mark.kind == ROUND_CUT ? on_cut_limb(mark, q) : on_wounded_side(mark, facing, q));
}
