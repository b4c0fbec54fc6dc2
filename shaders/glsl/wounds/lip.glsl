// The skin round a wound: its bruise, its swelling, its scuffed edge, and the pits of pellets and teeth. It needs no uniforms.
#include "common/tissue.glsl"
#include "wounds/carving.glsl"

struct Lip {
    // What the surface is multiplied by.
    vec3 tint;
    // The gradient of its swelling, in rest space.
    vec3 relief;
};

// A pit is too small to go into, so it is only shaded. These two return the way from the middle of the nearest, in its radii,
// given a point in its cavity's axes.
const vec2 NO_PIT = vec2(9.0, 0.0);

// Stray pellets leave them round a crater.
vec2 pellet_pit(Cavity cavity, vec3 q, float scale) {
    const float SPACING = 0.017; // metres
    const float RADIUS = 0.0024; // metres
    const float JITTER = 0.36; // of the spacing
    const vec2 CHANCE_RAMP = vec2(2.3, 0.6); // half lengths
    vec2 cell = floor(q.xy / (SPACING * scale));
    vec4 rolls = cell_rolls(cell, cavity.seed);
    vec2 middle = (cell + 0.5 + (rolls.xy - 0.5) * JITTER) * SPACING * scale;
    bool is_struck = rolls.z < ease(CHANCE_RAMP, length(vec3(middle, q.z)) / cavity.radii.x) * 0.7 - 0.05;
    return is_struck ? (q.xy - middle) / (RADIUS * scale * (0.6 + 0.6 * rolls.w)) : NO_PIT;
}

// Two rows of teeth leave them round a bite.
vec2 tooth_pit(Cavity cavity, vec3 q) {
    const float TEETH = 16.0; // all round, were there no corners to the mouth
    const float RING = 1.3; // radii
    const float CORNER = 0.88; // the cosine from which there is no tooth
    const vec2 TOOTH = vec2(0.27, 0.08); // half its width in spacings, and half its thickness in radii
    const float NUDGE = 1e-9; // atan is undefined at the origin
    float turns = atan(q.y / cavity.radii.y, q.x / cavity.radii.x + NUDGE) * TEETH / (2.0 * PI);
    // No two are alike, and some have dragged in towards the hole.
    vec4 rolls = cell_rolls(vec2(floor(turns), 0.0), cavity.seed);
    vec2 offset = vec2(fract(turns) - 0.5, length(q / cavity.radii.xyx) - RING + 0.25 * rolls.x) / (TOOTH * (0.6 + vec2(0.5, 2.2) * rolls.yz * rolls.yz));
    vec2 outward = unit(q.xy);
    bool has_tooth = abs(cos((floor(turns) + 0.5) * 2.0 * PI / TEETH)) < CORNER;
    return has_tooth ? outward * offset.y + vec2(-outward.y, outward.x) * offset.x : NO_PIT;
}

Lip lip_at(Carving carving, Opening opening, vec3 rest, vec3 absorption, bool is_cloth) {
    const float BLOTCH_FREQUENCY = 70.0; // a metre
    const float BLOTCHINESS = 0.7; // shares of the bruise's reach
    const vec3 BRUISE_DEPTH = vec3(1.15, 1.1, 0.5); // optical depth for each colour, on top of its blood's
    const float BRUISE_BLOOD = 1.7;
    const float OPEN_BRUISE = 0.45; // the share of that bruise which an open wound has
    const float SCUFF_WIDTH = 0.002; // metres
    const float SCUFF_BLOOD = 2.5;
    const float SWELLING = 0.55; // rise over run
    const float ROLL_WIDTH = 0.006; // metres over which the skin rolls down into the hole
    const float ROLL = 1.6; // rise over run at the edge
    const float PIT_BLOOD = 9.0;
    const float PIT_DARKENING = 0.8;
    const float PIT_SLOPE = 1.5; // rise over run
    const float PIT_RAGGEDNESS = 0.7; // radii
    Cavity cavity = cavity_at(opening.row, carving.scale);
    float blotch = noise(rest * (BLOTCH_FREQUENCY / carving.scale)) - 0.5;
    float inward = saturate(1.0 - opening.flesh / cavity.bruise * (1.0 + blotch * BLOTCHINESS));
    vec3 q = (rest - cavity.centre) * cavity.rest_from_cavity;
    // A gash's lips end at its tips.
    const vec2 TIP_RAMP = vec2(1.15, 0.6); // half lengths
    inward *= cavity.shape == WOUND_GASH ? ease(TIP_RAMP, abs(q.x) / cavity.radii.x) : 1.0;
    float strength = (cavity.shape == WOUND_CRUSH ? 1.0 : OPEN_BRUISE) * float(!is_cloth);
    float bruise = ease(0.0, 0.75, inward) * strength;
    // A round scrapes a dark collar as it goes in, and the skin swells up round that.
    const float COLLAR_WIDTH = 0.0045; // metres
    const vec3 COLLAR_DEPTH = vec3(0.55, 0.9, 0.9); // optical depth for each colour
    const float WELT = 2.6; // times the swelling of a bruise, round any open wound
    float punctured = float(cavity.shape == WOUND_PUNCTURE && !is_cloth);
    float collar = ease(COLLAR_WIDTH * carving.scale * (1.0 + blotch), 0.0, opening.surface) * punctured;
    float swelling = SWELLING * (cavity.shape == WOUND_CRUSH ? 1.0 : WELT);
    float scuff = ease(SCUFF_WIDTH * carving.scale, 0.0, opening.surface);
    vec2 pit = cavity.shape == WOUND_CRATER ? pellet_pit(cavity, q, carving.scale) : cavity.shape == WOUND_BITE ? tooth_pit(cavity, q) : NO_PIT;
    float from_pit = length(pit) + PIT_RAGGEDNESS * (noise(rest * (6.0 * BLOTCH_FREQUENCY / carving.scale)) - 0.5);
    vec3 tint = exp(-flush_depth(absorption, BRUISE_DEPTH) * bruise * (bruise + blotch * 0.6) - flush_depth(absorption, COLLAR_DEPTH) * collar) * (1.0 - PIT_DARKENING * ease(0.85, 0.5, from_pit))
        * through_blood(absorption, BRUISE_BLOOD * bruise + SCUFF_BLOOD * scuff + PIT_BLOOD * ease(1.25, 1.0, from_pit));
    float roll = ROLL * square(saturate(1.0 - opening.surface / (ROLL_WIDTH * carving.scale)));
    vec3 relief = smooth_gap(cavity, rest).xyz * (roll - swelling * 4.0 * inward * (1.0 - inward) * strength);
    return Lip(tint, relief + cavity.rest_from_cavity * vec3(pit, 0.0) * PIT_SLOPE * ease(1.7, 1.2, from_pit));
}
