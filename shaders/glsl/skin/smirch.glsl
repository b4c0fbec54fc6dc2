// Blood that has run down skin, or come to it by touch. It needs no uniforms.
//
// Each lies round a line, which starts at its `Soak`'s centre and goes along its `normal`. Of a trickle, `down` is the
// skin's normal. Of a touch, `run` is the height of the tide mark. Staging's `smirch_patch` allows for these reaches.
#include "common/math.glsl"
#include "common/noise.glsl"
#include "field/strength.glsl"

// The noise goes by rest space, so one stretch runs on into the next.
float trickle_strength(Soak mark, vec3 rest, float facing, bool is_cloth) {
    const float FREQUENCY = 38.0; // bends a metre
    const float WANDER = 0.0035; // metres
    const vec2 WIDTHS = vec2(0.55, 1.35); // shares of its radius
    const float WICKING = 0.007; // metres
    const vec2 DEPTH_RAMP = vec2(0.025, 0.016); // metres off its plane
    const vec2 FACING_RAMP = vec2(0.0, 0.3); // cosines
    const float THICKNESS = 1.5;
    vec4 bends = noise_slope(NOISE_TURN * rest * (FREQUENCY / mark.scale));
    vec3 offset = from_segment(rest - mark.centre + bends.xyz * WANDER * mark.scale, vec3(0.0), mark.normal);
    float depth = dot(offset, mark.down);
    float width = mark.radius * mix(WIDTHS.x, WIDTHS.y, bends.w) + WICKING * mark.scale * wicked(mark, is_cloth) * bends.w;
    float strength = strength_at(width - length(offset - mark.down * depth), patch_falloff(mark, is_cloth), THICKNESS);
    return strength * ease(DEPTH_RAMP, abs(depth) / mark.scale) * ease(FACING_RAMP, facing);
}

float touch_strength(Soak mark, vec3 rest, bool is_cloth) {
    const float LOBE_FREQUENCY = 16.0; // a metre
    const float MOTTLE_FREQUENCY = 75.0;
    const float LOBE_REACH = 0.05; // metres
    const float MOTTLE_REACH = 0.018;
    const float WICKING = 0.045;
    const float THINNEST = 0.15;
    const float MOTTLE_THICKNESS = 1.6;
    const float DEPTH_THICKNESS = 45.0; // for each metre inside
    const float WIPED_STRENGTH = 0.8;
    const float WIPED_REACH = 0.022; // metres
    vec3 offset = rest - mark.centre;
    float lobes = noise(rest * (LOBE_FREQUENCY / mark.scale) + mark.seed * 40.0);
    // On bare skin it is drawn out into streaks, between which the skin shows.
    const float STREAKING = 0.82; // the share of its frequency that the mottle loses on the way down
    const float GAP_NOISE = 0.36; // the value of the noise under which there is a gap
    const float GAP_REACH = 0.09; // metres inside, for each unit of noise over that
    vec3 streaked = rest - mark.down * dot(rest, mark.down) * (is_cloth ? 0.0 : STREAKING);
    float mottle = noise(NOISE_TURN * streaked * (MOTTLE_FREQUENCY / mark.scale));
    float ragged = (LOBE_REACH * (lobes - 0.5) + MOTTLE_REACH * (mottle - 0.5)) * mark.scale;
    float under_tide = mark.run + dot(offset, mark.down) + WICKING * mark.scale * wicked(mark, is_cloth) * lobes;
    float on_limb = mark.radius - length(from_segment(offset, vec3(0.0), mark.normal)) - 0.5 * LOBE_REACH * mark.scale;
    float inside = min(under_tide, on_limb) + ragged;
    if (!is_cloth) inside = min(inside, GAP_REACH * mark.scale * (mix(mottle, lobes, 0.3) - GAP_NOISE));
    float thickness = THINNEST + MOTTLE_THICKNESS * square(mottle) + DEPTH_THICKNESS * max(inside, 0.0) / mark.scale;
    float wiped = WIPED_STRENGTH * ease(-WIPED_REACH * mark.scale, 0.0, inside) * mottle;
    return strength_at(inside, patch_falloff(mark, is_cloth), min(thickness, 4.0)) + wiped;
}
