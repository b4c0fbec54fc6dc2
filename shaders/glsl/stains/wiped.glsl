// The stains that are wiped on. Each returns a strength, which is below 1 wherever the film is too thin to have an
// outline. `p` and `stretch` are as in stains/shapes.glsl, and `load` is the share of a full load of blood.
#include "common/math.glsl"
#include "common/noise.glsl"

// The noises of a smear, each from 0 to 1 and drawn out along it.
struct SmearNoise {
    float swell;
    float ridges;
    float hairs;
    float gaps;
};

// `detail` is the share of the finest noise that a pixel can show.
SmearNoise smear_noise(vec2 from_start, float seed, float detail) {
    vec2 q = from_start + seed * 71.0;
    float swell = noise(q * vec2(0.55, 1.1));
    float ridges = noise(vec2(q.x * 0.16, q.y * 5.0 + swell * 0.9));
    float hairs = mix(0.5, noise(vec2(q.x * 0.5, q.y * 19.0 + swell * 3.0)), detail);
    return SmearNoise(swell, ridges, hairs, noise(vec2(q.x * 0.11, seed * 13.0)));
}

// Ridges run the way that it was dragged, and blood piles up along its edges.
float smear(vec3 p, float stretch, float load, float seed, float detail) {
    const float LEAST_WIDTH = 0.68; // radii
    const float SWELL_WIDTH = 0.3; // radii
    const float HAIR_WIDTH = 0.14; // radii
    SmearNoise pattern = smear_noise(vec2(p.x + stretch, p.y), seed, detail);
    float inside = LEAST_WIDTH + SWELL_WIDTH * pattern.swell + HAIR_WIDTH * (pattern.hairs - 0.5) - abs(p.y);

    // Its ends taper where the next piece overlaps it, so that the two add up to one stripe.
    const float OVERLAP = 2.5; // radii
    const float MIN_LENGTH = 1e-3; // radii: keeps the divide finite
    const float LONG_RIDGE = 0.6; // the value of the ridges' noise above which a ridge outlasts the taper
    const float END_RAGGEDNESS = 0.3; // a share of the taper
    float taper = (stretch - abs(p.x)) / min(OVERLAP, stretch + MIN_LENGTH);
    float ends = saturate(taper + (pattern.ridges - LONG_RIDGE) * END_RAGGEDNESS);

    const float FILM_STRENGTH = 0.42;
    const float STREAK_STRENGTH = 3.4;
    const float RIDGE_SHARE = 0.7; // of a streak
    const float HAIR_SHARE = 0.4; // of a streak
    const float LEAST_SWELL = 0.4; // the share of a streak that shows where it has not swollen
    const float BANK_STRENGTH = 1.9;
    const vec2 BANK_RAMP = vec2(0.3, 0.05); // radii inside its edge
    float streaks = STREAK_STRENGTH * square(pattern.ridges * RIDGE_SHARE + pattern.hairs * HAIR_SHARE)
        * (LEAST_SWELL + pattern.swell);
    float strength = FILM_STRENGTH + load * (streaks + BANK_STRENGTH * ease(BANK_RAMP, inside) * pattern.swell);

    // Now and then it is broken for a while.
    const vec2 GAP_RAMP = vec2(0.1, 0.24); // values of the gaps' noise
    const float RIDGE_BRIDGING = 0.12; // what a loaded ridge adds to that noise
    const vec2 EDGE_RAMP = vec2(-0.04, 0.06); // radii inside its edge
    const vec2 HEIGHT_RAMP = vec2(0.5, 0.3); // radii off its plane
    float unbroken = ease(GAP_RAMP, pattern.gaps + RIDGE_BRIDGING * pattern.ridges * load);
    return strength * ease(EDGE_RAMP, inside) * ends * unbroken * ease(HEIGHT_RAMP, abs(p.z));
}

// These two return the radii by which `q` is inside a part of a foot whose big toe is towards +y. Their lengths are in
// radii, and an aspect is a width over a length.

// The heel, the outer edge of the arch, and the ball.
float inside_sole(vec2 q) {
    const vec2 HEEL_CENTRE = vec2(-1.75, -0.05);
    const float HEEL_RADIUS = 0.62;
    const float HEEL_ASPECT = 0.8;
    const float BALL_AHEAD = 0.95;
    const float BALL_SKEW = 0.25; // further ahead, for each radius towards the big toe
    const float BALL_RADIUS = 0.84;
    const float BALL_ASPECT = 1.15;
    const vec3 ARCH_START = vec3(-1.5, -0.25, 0.0);
    const vec3 ARCH_END = vec3(0.6, -0.5, 0.0);
    const float ARCH_RADIUS = 0.3;
    const float FILLET = 0.3; // over which the arch blends into the others
    float heel = HEEL_RADIUS - length((q - HEEL_CENTRE) * vec2(HEEL_ASPECT, 1.0));
    float ball = BALL_RADIUS - length((q - vec2(BALL_AHEAD + BALL_SKEW * q.y, 0.0)) * vec2(BALL_ASPECT, 1.0));
    float arch = ARCH_RADIUS - length(from_segment(vec3(q, 0.0), ARCH_START, ARCH_END));
    return smooth_max(max(heel, ball), arch, FILLET);
}

// Only the nearest toe is measured. Toe 0 is the big one.
float inside_toes(vec2 q) {
    const float FIRST_LANE = 0.62; // the middle of the strip that belongs to the big toe
    const float LANE_WIDTH = 0.37;
    const float LAST_TOE = 4.0;
    const vec2 BIG_TOE_CENTRE = vec2(2.25, 0.68);
    const float SPACING = 0.385;
    const float SWEEP = 0.04; // back, times the square of the toe's number
    const float BIG_TOE_RADIUS = 0.27;
    const float TOE_RADIUS = 0.17;
    const float SHRINKING = 0.01; // from each toe to the next
    const float ASPECT = 0.8;
    float toe = clamp(round((FIRST_LANE - q.y) / LANE_WIDTH), 0.0, LAST_TOE);
    vec2 centre = BIG_TOE_CENTRE - vec2(SWEEP * toe * toe, SPACING * toe);
    return (toe == 0.0 ? BIG_TOE_RADIUS : TOE_RADIUS - SHRINKING * toe) - length((q - centre) * vec2(ASPECT, 1.0));
}

float footprint_grain_noise(vec2 p, float seed) { return noise(p * 4.5 + seed * 90.0); }

// A bare foot's print. The seed's half says which foot it is.
float footprint(vec3 p, float load, float seed) {
    const float RAGGEDNESS = 0.16; // radii
    const float EMPTY_SHRINKAGE = 0.1; // radii lost as the load runs out
    vec2 q = vec2(p.x, p.y * (seed < 0.5 ? 1.0 : -1.0));
    float grain = footprint_grain_noise(p.xy, seed);
    float inside = max(inside_sole(q), inside_toes(q)) + (grain - 0.5) * RAGGEDNESS - EMPTY_SHRINKAGE * (1.0 - load);

    const float FILM_STRENGTH = 0.42;
    const float GRAIN_STRENGTH = 0.3;
    const float LOAD_STRENGTH = 0.35;
    const float LOADED_GRAIN_STRENGTH = 2.2;
    const vec2 EDGE_RAMP = vec2(-0.05, 0.08); // radii inside its edge
    const vec2 HEIGHT_RAMP = vec2(0.65, 0.4); // radii off its plane
    float loaded = load * (LOAD_STRENGTH + LOADED_GRAIN_STRENGTH * load * grain);
    float strength = FILM_STRENGTH + GRAIN_STRENGTH * grain + loaded;
    return ease(EDGE_RAMP, inside) * strength * ease(HEIGHT_RAMP, abs(p.z));
}
