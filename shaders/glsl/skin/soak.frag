// Adds the blood round one wound or cut to the field: a soaked patch, runs that thin to a bead, and spatter.
// Reads the located image. Adds to both images of the field, which hold no colour: see field/write.glsl.
//
// Inputs named `world_` have the world's axes, and the other vectors are in rest space. Mark space is in metres from
// the mark's middle: x across it, y down it and z out of the skin. Metres in constants are for a body of the usual
// height, and "radii" are the patch's.
#version 450
#include "common/constants.glsl"
#include "common/noise.glsl"
#include "field/write.glsl"
#include "skin/drops.glsl"
#include "skin/located.glsl"

// The kinds of mark, in the order of `SkinPlan::soaks`.
const uint ROUND_WOUND = 0u;
const uint SPRAY = 1u; // drops and nothing else
const uint ROUND_CUT = 2u;
const uint ROUND_FAR_WOUND = 3u; // so far off that its drops would be under a pixel
layout(constant_id = 2) const uint KIND = ROUND_WOUND;

layout(set = 0, binding = 8) uniform usampler2D located;

layout(location = 0) flat in uint tag;
layout(location = 1) flat in vec4 centre_radius;
layout(location = 2) flat in vec4 normal_run;
layout(location = 3) flat in vec4 down_seed;
layout(location = 4) flat in vec4 absorption_wetness;
layout(location = 5) flat in vec4 world_normal_footprint;
layout(location = 6) flat in vec3 presence_scale_gloss;

float mark_radius() { return centre_radius.w; }
float mark_seed() { return down_seed.w; }
// The body's height over the usual height.
float body_scale() { return presence_scale_gloss.y; }
// Metres across a pixel.
float footprint() { return world_normal_footprint.w; }

// `offset` is from the mark's middle, in rest space.
vec3 mark_from_rest(vec3 offset) {
    vec3 down = down_seed.xyz;
    vec3 normal = normal_run.xyz;
    return vec3(dot(offset, cross(down, normal)), dot(offset, down), dot(offset, normal));
}

// The cosine between the skin's normal and the mark's.
float facing(Located skin) { return dot(skin.normal, world_normal_footprint.xyz); }

float clump_noise(vec2 p) { return noise(p * (26.0 / body_scale()) + mark_seed() * 50.0); }

// The strength of a spray's drops, which thin out from its middle and gather in clumps.
float spray_strength(Located skin) {
    const float DROP_ASPECT = 0.75; // a drop's width over its height
    const vec2 REACH_RAMP = vec2(1.0, 0.25); // radii
    const vec2 CLUMP_RAMP = vec2(0.15, 0.8); // values of the clumps' noise
    const vec2 FACING_RAMP = vec2(0.0, 0.4); // cosines
    float density = normal_run.w;
    vec3 offset = skin.rest - centre_radius.xyz;
    vec2 p = mark_from_rest(offset).xy;
    p.y *= DROP_ASPECT;
    float clumps = clump_noise(p);
    float chance = density * ease(REACH_RAMP, length(offset) / mark_radius()) * ease(CLUMP_RAMP, clumps)
        * ease(FACING_RAMP, facing(skin));

    const float WARP = 0.012; // metres by which the clumps bend the grids
    const float LARGE_SPACING = 0.021; // metres
    const float SMALL_SPACING = 0.009; // metres
    const float LARGE_CHANCE = 0.8; // a share of a small drop's
    p += (clumps - 0.5) * WARP * body_scale();
    float large = spatter(p, chance * LARGE_CHANCE, LARGE_SPACING * body_scale(), mark_seed());
    float small = spatter(p.yx, chance, SMALL_SPACING * body_scale(), mark_seed());

    const float FALLOFF = 0.0012; // metres
    const float MIN_FALLOFF = 0.7; // pixels
    const float THICKNESS = 1.0;
    return strength_at(max(large, small), max(FALLOFF * body_scale(), footprint() * MIN_FALLOFF), THICKNESS);
}

// The two noises that shape a patch, each from 0 to 1.
struct PatchNoise {
    // About as large as the patch.
    float lobes;
    // About a centimetre and a half across.
    float mottle;
};

// Round a cut the noise is solid, so that it has no seam.
PatchNoise cut_noise(vec3 offset) {
    float lobes = noise(offset * (1.7 / mark_radius()) + mark_seed() * 70.0);
    float mottle = noise(NOISE_TURN * offset * vec3(70.0 / body_scale()));
    return PatchNoise(lobes, mottle);
}

// Round a wound it is flat, which costs half as much.
PatchNoise wound_noise(vec3 q) {
    // Depth is added to the distance across, so that the pattern does not stretch where the skin turns away.
    const float UNROLLING = 0.6; // metres across for each metre of depth, far from the middle
    vec2 unrolled = vec2(q.x * (1.0 + abs(q.z) / (abs(q.x) + mark_radius()) * UNROLLING), q.y);
    float lobes = noise(unrolled * (1.7 / mark_radius()) + mark_seed() * 70.0);
    float mottle = noise(NOISE_TURN_2D * unrolled * (70.0 / body_scale()) + mark_seed() * 31.0);
    return PatchNoise(lobes, mottle);
}

// Radii from the patch's middle to `q`, in mark space. A patch hangs below its wound, or is a band beside its cut.
float radial_distance(vec3 q) {
    const float AT_CUT = 0.45; // radii
    const float BELOW_WEIGHT = 0.72; // what a distance down counts for
    const float ABOVE_WEIGHT = 1.35; // and a distance up
    if (KIND == ROUND_CUT) return AT_CUT + abs(q.y) / mark_radius();
    return length(vec3(q.x, q.y * (q.y > 0.0 ? BELOW_WEIGHT : ABOVE_WEIGHT), q.z)) / mark_radius();
}

// Where runs and drops are looked up: across and down the skin, wandering a little. Round a cut, "across" goes round
// the limb.
vec2 flow_point(vec3 q, PatchNoise pattern) {
    const float WANDER = 0.24; // radii
    const float WOBBLE = 0.003; // metres
    const float NUDGE = 1e-9; // atan is undefined at the origin
    vec2 p = vec2(KIND == ROUND_CUT ? atan(q.x, q.z + NUDGE) * mark_radius() : q.x, q.y);
    float wander = (pattern.lobes - 0.5) * WANDER * mark_radius() + (pattern.mottle - 0.5) * WOBBLE * body_scale();
    return p + vec2(wander, 0.0);
}

// These three return the metres by which a point is inside the patch, a run and a drop.

float inside_patch(float radial, PatchNoise pattern) {
    const float LEAST_REACH = 0.42; // radii
    const float LOBE_REACH = 0.62; // radii
    const float MOTTLE_REACH = 0.26; // radii
    return (LEAST_REACH + LOBE_REACH * pattern.lobes + MOTTLE_REACH * pattern.mottle - radial) * mark_radius();
}

float inside_runs(vec2 p) {
    const float START = 0.7; // radii below the middle
    const float HALF_WIDTH = 0.5; // radii each side of a wound from which blood runs
    const float ALL_ROUND = 1e3; // metres: a cut bleeds all round
    const float SPACING = 0.017; // metres
    float longest = normal_run.w;
    float half_width = KIND == ROUND_CUT ? ALL_ROUND : mark_radius() * HALF_WIDTH;
    return runs(p, mark_radius() * START, longest, half_width, SPACING * body_scale(), mark_seed());
}

float inside_drops(vec2 p, float radial, PatchNoise pattern) {
    const vec2 REACH_RAMP = vec2(1.55, 0.9); // radii
    const vec2 CLUMP_RAMP = vec2(0.25, 0.7); // values of the mottle
    const float BEST_CHANCE = 0.6;
    const float SPACING = 0.015; // metres
    float chance = ease(REACH_RAMP, radial) * ease(CLUMP_RAMP, pattern.mottle) * BEST_CHANCE;
    return KIND == ROUND_FAR_WOUND ? OUTSIDE : spatter(p, chance, SPACING * body_scale(), mark_seed());
}

// Metres over which the strength falls outside the outline. Cloth wicks blood further out than skin does.
float patch_falloff(uint substance) {
    const float ON_SKIN = 0.0022; // metres
    const float ON_CLOTH = 0.008; // metres
    const float AT_LEAST = 0.8; // pixels
    return max((substance == SUBSTANCE_CLOTH ? ON_CLOTH : ON_SKIN) * body_scale(), footprint() * AT_LEAST);
}

// The patch's thickness, as strength above 1.
float patch_thickness(float radial, PatchNoise pattern) {
    const float THINNEST = 0.3;
    const float MOTTLE_THICKNESS = 1.5;
    const float CORE_RADIUS = 0.9; // radii
    const float CORE_THICKENING = 3.2; // for each radius further in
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
float on_cut_limb(vec3 q) {
    const vec2 GIRTH_RAMP = vec2(2.0, 1.7); // radii from the limb's axis
    const vec2 PAST_CUT_RAMP = vec2(-0.3, -0.1); // radii along it
    return ease(GIRTH_RAMP, length(q.xz) / mark_radius()) * ease(PAST_CUT_RAMP, q.y / mark_radius());
}

// 1 on the wound's own side of the body, and 0 on the other.
float on_wounded_side(Located skin, vec3 q) {
    const vec2 FACING_RAMP = vec2(-0.35, -0.05); // cosines
    const vec2 DEPTH_RAMP = vec2(1.2, 1.0); // shares of the depth that is allowed
    const float RUN_DEPTH = 0.25; // metres more that are allowed for each metre down, as runs follow the body's curve
    float allowed = mark_radius() + RUN_DEPTH * max(q.y, 0.0);
    return ease(FACING_RAMP, facing(skin)) * ease(DEPTH_RAMP, abs(q.z) / allowed);
}

// The strength of the blood round a wound or a cut.
float soak_strength(Located skin) {
    vec3 offset = skin.rest - centre_radius.xyz;
    vec3 q = mark_from_rest(offset);
    PatchNoise pattern;
    if (KIND == ROUND_CUT) pattern = cut_noise(offset);
    else pattern = wound_noise(q);
    float radial = radial_distance(q);
    vec2 p = flow_point(q, pattern);
    float in_run = inside_runs(p);
    float inside = max(inside_patch(radial, pattern), max(in_run, inside_drops(p, radial, pattern)));
    float falloff = patch_falloff(skin.substance);
    float thickness = patch_thickness(radial, pattern) + saturate(in_run / falloff);
    float strength = strength_at(inside, falloff, thickness) + wiped_strength(radial, pattern);
    return strength * (KIND == ROUND_CUT ? on_cut_limb(q) : on_wounded_side(skin, q));
}

void main() {
    const float MATTE_POROSITY = 0.7; // of skin that has no gloss. Cloth's is 1.
    float presence = presence_scale_gloss.x;
    float gloss = presence_scale_gloss.z;
    Located skin = unpack_located(texelFetch(located, ivec2(gl_FragCoord.xy), 0));
    float strength;
    if (KIND == SPRAY) strength = spray_strength(skin);
    else strength = soak_strength(skin);
    strength *= presence;
    if (skin.tag != tag || strength <= 0.0) discard;
    float porosity = skin.substance == SUBSTANCE_CLOTH ? 1.0 : MATTE_POROSITY * (1.0 - gloss);
    add_to_field(strength, absorption_wetness.rgb, absorption_wetness.w, skin.normal, porosity);
}
