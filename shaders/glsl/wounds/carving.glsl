// What is gone from a figure: the cavities of its wounds, and the planes of its slices. `staging/carving.rs` writes the rows.
// It needs no uniforms. All is in rest space, and metres in constants are for a body of the usual height.
//
// A *gap* is a distance with its gradient: the direction in which it grows, then the metres. It is below 0 inside.
#ifndef CARVING_GLSL
#define CARVING_GLSL

#include "common/constants.glsl"
#include "common/math.glsl"
#include "common/noise.glsl"
#include "wounds/row.glsl"

const uint CAVITY_ROWS = 5u;
const uint FACET_ROWS = 2u;

struct Carving {
    // The first row of its cavities, that of its facets, and the row after them.
    uvec3 starts;
    // The body's height over the usual height.
    float scale;
    // The TISSUE_ constants of all that it has inside.
    uint tissues;
};

Carving carving_at(uint row) {
    uvec4 header = gristle_row(row);
    uint facets = row + 1u + header.x * CAVITY_ROWS;
    return Carving(uvec3(row + 1u, facets, facets + header.y * FACET_ROWS), max(uintBitsToFloat(header.z), 1e-6), header.w);
}

// Whether a slice has taken a point of a segment. The face of a slice lies on its plane, and must stay.
bool is_sliced_away(Carving carving, uint segment, vec3 rest) {
    const float ROUNDING = 0.0001; // metres
    bool is_gone = false;
    for (uint row = carving.starts.y; row < carving.starts.z; row += FACET_ROWS) {
        vec4 plane = float_row(row);
        is_gone = is_gone || (gristle_row(row + 1u).x == segment && dot(plane.xyz, rest) - plane.w > ROUNDING * carving.scale);
    }
    return is_gone;
}

// An ellipsoid about a point of the skin.
struct Cavity {
    vec3 centre;
    // Its axes: along the wound, across it, and into the body.
    mat3 rest_from_cavity;
    // Half its length, half its width, and its reach.
    vec3 radii;
    // Metres by which tearing moves its wall, from the least to the most.
    float raggedness;
    // Metres from its wall within which bone is left standing.
    float toughness;
    float dryness;
    float seed;
    // One of the WOUND_ constants.
    uint shape;
    // The bone that it may lay bare.
    uint bone;
    // Metres of bruise round it.
    float bruise;
};

Cavity cavity_at(uint row, float scale) {
    const float MOST_RAGGEDNESS = 0.046; // metres
    const float CLEAN_SHARE = 0.8; // of its half width, for a blade
    const float TORN_SHARE = 1.05; // and for all else
    vec4 along = float_row(row + 1u);
    vec4 into = float_row(row + 2u);
    vec4 state = float_row(row + 3u);
    uvec4 labels = gristle_row(row + 4u);
    bool is_clean = labels.x == WOUND_GASH;
    float raggedness = min(into.w * (is_clean ? CLEAN_SHARE : TORN_SHARE), MOST_RAGGEDNESS * scale);
    return Cavity(float_row(row).xyz, mat3(along.xyz, cross(into.xyz, along.xyz), into.xyz), vec3(along.w, into.w, state.x),
        raggedness, state.y, state.z, state.w, labels.x, labels.y, uintBitsToFloat(labels.z));
}

// The gap to a cavity's wall before it is torn. Outside the skin it is a low dome, so that it spares what is near.
vec4 smooth_gap(Cavity cavity, vec3 rest) {
    const float DOME_SHARE = 0.7; // of its half length
    const float TAPER = 0.55; // the share of its width that a gash has lost at its ends
    const float NUDGE = 1e-6; // keeps the divide finite at its centre
    vec3 q = (rest - cavity.centre) * cavity.rest_from_cavity;
    vec3 radii = vec3(cavity.radii.xy, q.z > 0.0 ? cavity.radii.z : max(cavity.radii.x * DOME_SHARE, cavity.radii.y));
    radii.y *= 1.0 - TAPER * float(cavity.shape == WOUND_GASH) * min(square(q.x / radii.x), 1.0);
    float radial = length(q / radii);
    vec3 slope = q / (radii * radii);
    float steepness = max(length(slope), NUDGE);
    float metres = max((radial - 1.0) * max(radial, NUDGE) / steepness, -min(radii.y, radii.z));
    return vec4(cavity.rest_from_cavity * slope / steepness, metres);
}

// The lumps that tear every wall, from about -0.5 to 0.5, with their gradient.
vec4 tear_at(vec3 rest, float scale) {
    const float COARSE = 34.0; // lumps a metre
    const float FINE = 95.0;
    const float FINE_SHARE = 0.36;
    vec4 coarse = noise_slope(NOISE_TURN * rest * (COARSE / scale));
    vec4 fine = noise_slope(rest * (FINE / scale));
    vec3 slope = coarse.xyz * NOISE_TURN * (COARSE * (1.0 - FINE_SHARE)) + fine.xyz * (FINE * FINE_SHARE);
    return vec4(slope / scale, mix(coarse.w, fine.w, FINE_SHARE) - 0.5);
}

// The first row, from `row` on, of a cavity whose sphere holds a point.
uint next_cavity(uint row, uint end, vec3 rest) {
    uint found = row;
    for (; found < end; found += CAVITY_ROWS) {
        vec4 sphere = float_row(found);
        if (distance(rest, sphere.xyz) < sphere.w) break;
    }
    return found;
}

// How a point of the surface lies to the nearest wound.
struct Opening {
    // The first row of that cavity, or NEVER.
    uint row;
    // Metres from its wall.
    float flesh;
    // Metres from the edge of the hole in what is outermost, skin or cloth. Both are below 0 inside.
    float surface;
};

// Metres by which the skin's edge lies inside the wall: flaps and splits where it has burst outwards.
float flaps(Cavity cavity, float angle, float tear) {
    const float POINTS = 6.0;
    const float TWIST = 1.3; // points by which the tear turns the star
    const float FLAP = 0.14; // half widths
    const float SPLIT = 0.55; // half widths
    const float WIDEST = 0.03; // metres of half width beyond which the star grows no more
    float phase = abs(2.0 * fract(angle * POINTS / (2.0 * PI) + tear * TWIST + cavity.seed) - 1.0);
    bool has_burst = cavity.shape == WOUND_RAGGED || cavity.shape == WOUND_CRUSH;
    const float PUNCTURE_SHARE = 0.6; // of that star
    float share = has_burst ? 1.0 : PUNCTURE_SHARE * float(cavity.shape == WOUND_PUNCTURE);
    return (FLAP - SPLIT * phase * phase * phase) * min(cavity.radii.y, WIDEST) * share;
}

// Metres by which cloth tears wider than the skin under it, less where its threads are left hanging.
float cloth_margin(Cavity cavity, vec3 rest, float fray, float scale) {
    const vec2 MARGIN_RANGE = vec2(0.003, 0.01); // metres
    const float MARGIN_SHARE = 0.35; // of its half width
    const float THREADS = 330.0; // a metre
    const float THREAD_LENGTH = 1.7; // margins
    float margin = clamp(cavity.radii.y * MARGIN_SHARE, MARGIN_RANGE.x * scale, MARGIN_RANGE.y * scale);
    vec2 weave = vec2(rest.x + rest.z, rest.y) * (THREADS / scale) + fray;
    vec2 threads = vec2(noise(weave * vec2(1.0, 0.07)), noise(weave * vec2(0.07, 1.0)));
    return margin * (1.0 - THREAD_LENGTH * ease(0.6, 0.85, max(threads.x, threads.y)));
}

Opening opening_at(Carving carving, vec3 rest, bool is_cloth) {
    const float FRAY_FREQUENCY = 260.0; // a metre
    const float FRAY_SHARE = 0.16; // of the raggedness
    const float NUDGE = 1e-9; // atan is undefined at the origin
    float scale = carving.scale;
    Opening opening = Opening(NEVER, scale, scale);
    uint row = next_cavity(carving.starts.x, carving.starts.y, rest);
    if (row >= carving.starts.y) return opening;

    float tear = tear_at(rest, scale).w;
    for (; row < carving.starts.y; row = next_cavity(row + CAVITY_ROWS, carving.starts.y, rest)) {
        Cavity each = cavity_at(row, scale);
        float flesh = smooth_gap(each, rest).w + tear * each.raggedness;
        opening.row = flesh < opening.flesh ? row : opening.row;
        opening.flesh = min(flesh, opening.flesh);
    }
    if (opening.row == NEVER) return opening;

    Cavity cavity = cavity_at(opening.row, scale);
    vec3 q = (rest - cavity.centre) * cavity.rest_from_cavity;
    float angle = atan(q.y / cavity.radii.y, q.x / cavity.radii.x + NUDGE);
    float fray = noise(NOISE_TURN * rest * (FRAY_FREQUENCY / scale)) - 0.5;
    float edge = opening.flesh + flaps(cavity, angle, tear) + fray * FRAY_SHARE * cavity.raggedness;
    opening.surface = edge - (is_cloth ? cloth_margin(cavity, rest, fray, scale) : 0.0);
    return opening;
}

#endif
