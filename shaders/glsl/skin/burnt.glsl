// Burns that last: skin flushes, blisters, peels and chars as their depth adds up. It needs no uniforms.
// Metres in constants are for a body of the usual height. common/tissue.glsl explains the optical depths named `..._BLOOD`.
#include "common/tissue.glsl"

// The sum of the balls of heat at a point. All but `depth` are weighted by it.
struct Heat {
    float depth;
    vec3 crust;
    // How bright its embers are, and how wet its crust is.
    vec2 state;
};

Heat no_heat() { return Heat(0.0, vec3(0.0), vec2(0.0)); }

// `gore/body/burns.rs` sums them alike.
Heat with_ball(Heat heat, vec3 rest, vec4 centre_radius, vec4 crust_depth, vec2 state) {
    const vec2 FALLOFF_RAMP = vec2(1.0, 0.25); // radii
    float depth = crust_depth.w * ease(FALLOFF_RAMP, distance(rest, centre_radius.xyz) / centre_radius.w);
    return Heat(heat.depth + depth, heat.crust + crust_depth.rgb * depth, heat.state + state * depth);
}

struct Burnt {
    // What the surface is multiplied by.
    vec3 kept;
    // The share of it that is now crust or blister, and the albedo that that adds.
    float cover;
    vec3 albedo;
    // The gradient of its bumps, in rest space.
    vec3 relief;
    float roughness;
    vec3 glow;
};

// One ball to a cell of a grid, which the skin cuts into blisters of many sizes. Returns the way out from the nearest one's
// middle, in its radii. `swelling` is from 0 to 1.
vec3 from_blister(vec3 cells, float swelling) {
    const vec2 RADII = vec2(0.16, 0.5); // cells
    vec3 cell = floor(cells);
    vec4 rolls = cell_rolls(cell.xy + cell.z * vec2(37.0, 17.0), 0.0);
    float radius = mix(RADII.x, RADII.y, rolls.w);
    vec3 middle = mix(vec3(radius), vec3(1.0 - radius), rolls.xyz);
    return (cells - cell - middle) / max(radius * swelling, 1e-3);
}

// `p` is in metres. What `is_inert`, as cloth and metal are, only scorches.
Burnt burnt_at(Heat heat, vec3 p, vec3 absorption, bool is_inert, float footprint) {
    const float LEAST_DEPTH = 1e-4; // keeps the divides finite
    const float BLISTER_SIZE = 0.012; // metres
    const float CRACK_SIZE = 0.006; // metres
    vec4 tongues = noise_slope(p * vec3(13.0, 8.0, 13.0) + 3.0);
    vec4 patches = noise_slope(NOISE_TURN * p * 34.0);
    vec4 bumps = noise_slope(p * 68.0 + patches.xyz * 0.25);
    vec4 grain = noise_slope(NOISE_TURN * p * 150.0);
    float detail = resolved(BLISTER_SIZE, footprint);
    float fine = resolved(CRACK_SIZE, footprint);
    // No burn is even, so even the deepest has raw places.
    const float DEEPEST = 1.45;
    float depth = min(heat.depth, DEEPEST) * (0.3 + 0.95 * tongues.w + 0.45 * patches.w + 0.1 * (grain.w - 0.5) * fine);
    vec3 crust = heat.crust / max(heat.depth, LEAST_DEPTH);
    vec2 state = heat.state / max(heat.depth, LEAST_DEPTH);
    float flesh = float(!is_inert);

    const vec2 FLUSH_RAMP = vec2(0.02, 0.3); // depths of burn, as are the next four
    const vec2 BLISTERING_RAMP = vec2(0.24, 0.36);
    const vec2 PEELING_RAMP = vec2(0.42, 0.7);
    const vec2 BROWNING_RAMP = vec2(0.66, 0.98);
    const vec2 CHARRING_RAMP = vec2(0.92, 1.08);
    const float FLUSH_BLOOD = 2.0;
    const float RAW_BLOOD = 3.0;
    const vec3 BROWNING = vec3(1.25, 1.35, 1.5); // optical depth for each colour
    const vec3 SCORCHING = vec3(1.3, 1.6, 2.0); // the same for what is inert
    float flush = ease(FLUSH_RAMP, depth) * (0.65 + 0.7 * patches.w);
    float peeled = ease(PEELING_RAMP, depth) * mix(0.5, ease(0.5, 0.44, patches.w * 0.75 + bumps.w * 0.25), detail);
    float browned = ease(BROWNING_RAMP, depth);
    float charred = ease(CHARRING_RAMP, depth);
    const vec2 BLISTER_FREQUENCIES = vec2(27.0, 66.0); // a metre
    vec3 warped = p + patches.xyz * 0.003;
    vec3 large = from_blister(NOISE_TURN * warped * BLISTER_FREQUENCIES.x, ease(BLISTERING_RAMP + 0.08, depth));
    vec3 small = from_blister(NOISE_TURN * warped * BLISTER_FREQUENCIES.y, ease(BLISTERING_RAMP, depth) * ease(0.3, 0.55, patches.w));
    vec3 dome = dot(large, large) < max(dot(small, small), 1.0) ? large : small;
    // The largest have burst where the skin has peeled.
    float blister = ease(1.0, 0.82, length(dome)) * (1.0 - browned) * (1.0 - 0.85 * peeled) * flesh * detail;
    // A blister only lifts the skin off its blood, so hair and dark skin stay dark.
    const vec3 SERUM = vec3(0.0, 0.03, 0.3);
    vec3 cooked = mix(absorption * (FLUSH_BLOOD * flush + RAW_BLOOD * peeled), SERUM + absorption * 0.75, blister) + BROWNING * browned;
    vec3 kept = exp(-mix(SCORCHING * ease(0.05, 0.95, depth), cooked, flesh));

    // The crust splits into plates along the middle contours of two noises.
    const float CRACK_WIDTH = 0.045; // in values of the noises
    const float CRACK_ALBEDO = 0.2; // under its blood
    const float CRACK_BLOOD = 7.0;
    const float ASH_ALBEDO = 0.07;
    float from_crack = min(abs(patches.w - 0.5 + (grain.w - 0.5) * 0.05), abs(bumps.w - 0.5) * 1.8 + 0.012);
    float crack = mix(0.12, ease(CRACK_WIDTH, 0.3 * CRACK_WIDTH, from_crack), fine) * ease(0.7, 0.35, tongues.w) * flesh;
    float ash = ease(0.6, 0.85, tongues.w * 0.5 + grain.w * 0.25 + bumps.w * 0.25) * (1.0 - state.y);
    vec3 plates = crust * (0.5 + bumps.w * 0.6 + grain.w * 0.4) + ASH_ALBEDO * ash;
    plates = mix(plates, CRACK_ALBEDO * through_blood(absorption, CRACK_BLOOD), crack);

    const float BLISTER_SLOPE = 1.1; // rise over run
    const float BLISTER_SHADING = 0.3; // how much lighter its top is, since the host's own light knows nothing of it
    const float RAW_SLOPE = 0.2;
    const float CRUST_SLOPE = 0.45;
    const float WET_ROUGHNESS = 0.25;
    const float CHAR_ROUGHNESS = 0.62;
    const vec3 EMBER_COLOR = vec3(1.6, 0.42, 0.03);
    Burnt burnt;
    burnt.cover = max(charred, max(blister, peeled * flesh));
    burnt.kept = kept * (1.0 - charred) * (1.0 + BLISTER_SHADING * blister * (dome * NOISE_TURN).y);
    burnt.albedo = plates * charred;
    burnt.relief = (bumps.xyz * (RAW_SLOPE * peeled + CRUST_SLOPE * browned) - dome * NOISE_TURN * BLISTER_SLOPE * blister + grain.xyz * NOISE_TURN * 0.25 * fine * burnt.cover) * detail;
    burnt.roughness = mix(WET_ROUGHNESS, CHAR_ROUGHNESS, browned * (1.0 - state.y));
    burnt.glow = EMBER_COLOR * square(state.x) * charred * crack * ease(0.35, 0.7, bumps.w);
    return burnt;
}
