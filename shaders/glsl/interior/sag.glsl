// The organs slump back from the face of a slice, each into its own rounded mass. The face itself stays a plane: its pixel's
// ray is followed on down to them. All is in rest space, and metres in constants are for a body of the usual height.
#include "interior/look.glsl"

// From 0 at the side of something round to 1 on its crown.
float dome(float inward) { return 1.0 - square(1.0 - saturate(inward)); }

// Metres by which what is at a point of the plane has sunk.
float sag_at(vec3 rest) {
    const float DEEPEST = 0.06; // metres, in a cleft
    const float LUNG = 0.032; // metres, on its crown. It collapses.
    const float FIRM = 0.002; // and on that of any other organ
    const float WALL_ROUNDING = 0.06; // metres
    const float CLEFT_ROUNDING = 1.0; // radii
    const float WALL_EDGE = 0.003; // metres over which the wall falls away
    const float COIL_SHARE = 0.45; // of a gut's height, that is in its coils
    const float BRAIN = 0.009; // metres, beside the skull
    const float BRAIN_ROUNDING = 0.016; // metres
    const float FURROW = 0.005; // metres
    float scale = body_scale();
    vec4 depth = depth_at(rest);
    Innards innards = innards_at(rest, depth, coarse_grain(rest), gap_to_vault(rest, depth).w);
    float inward = -innards.hollow / scale;
    float height = dome(inward / WALL_ROUNDING) * dome(innards.organ.cleft / CLEFT_ROUNDING);
    height *= innards.organ.kind == ORGAN_GUT ? mix(1.0, dome(1.0 - innards.fold), COIL_SHARE) : 1.0;
    float in_trunk = mix(DEEPEST, innards.organ.kind == ORGAN_LUNG ? LUNG : FIRM, height) * ease(0.0, WALL_EDGE, inward);
    float under = innards.under_skull / scale;
    float rounded = dome(under / BRAIN_ROUNDING) * dome(from_fissure(rest) / BRAIN_ROUNDING * 2.0);
    float in_head = (BRAIN * (1.0 - rounded) + FURROW * square(innards.fold) * ease(2.0 * BRAIN_ROUNDING, BRAIN_ROUNDING, under)) * ease(0.0, WALL_EDGE * 0.5, under);
    return max(in_trunk, in_head) * scale;
}

// The point that is seen is given as the one over it in the plane. `footprint` is the metres across a pixel.
Sight look_into_section(Sight face, vec3 ray, vec3 to_sun, float footprint) {
    const int STEPS = 11;
    const float STRIDE = 0.011; // metres down, until it has gone through something
    const float LEAST_COSINE = 0.35; // limits the shift at a grazing angle
    const float LEAST_SPAN = 0.001; // metres over which the slope is measured
    const float STEEPEST = 2.5; // rise over run
    const float SHADOW_REACH = 0.5; // the share of the way back up to the plane at which a shadow is looked for
    const float SHADOW_SOFTNESS = 0.005; // metres
    const float HALF_OPEN = 0.065; // metres of sag that shut out half of the ambient light
    vec3 outward = face.flesh.normal;
    vec3 drift = (ray - outward * dot(ray, outward)) / max(-dot(ray, outward), LEAST_COSINE);
    vec3 sunward = (to_sun - outward * dot(to_sun, outward)) / max(dot(to_sun, outward), LEAST_COSINE);
    vec3 across = unit(cross(outward, vec3(0.36, 0.48, 0.8)));
    float span = max(footprint, LEAST_SPAN * body_scale());
    // One loop finds the point, and then the sags beside it and towards the sun, so that there is one copy of `sag_at`.
    float sunk = 0.0;
    // Metres down at which the ray is known to be clear, and to be in flesh.
    vec2 bracket = vec2(0.0, body_scale());
    vec4 sags = vec4(0.0);
    for (int i = -STEPS; i < 4; i++) {
        vec3 aside = i == 1 ? across * span : i == 2 ? cross(outward, across) * span : sunward * sunk * SHADOW_REACH * float(i == 3);
        float sag = sag_at(face.flesh.rest + drift * sunk + aside);
        if (i == -STEPS && sag == 0.0) return face;
        if (i < 0) {
            bracket = sag > sunk ? vec2(sunk, bracket.y) : vec2(bracket.x, sunk);
            sunk = min(bracket.x + STRIDE * body_scale(), 0.5 * (bracket.x + bracket.y));
            // Within a pixel is near enough.
            if (bracket.y - bracket.x < footprint) i = -1;
        }
        sags = mix(sags, vec4(sag), equal(ivec4(i), ivec4(0, 1, 2, 3)));
    }
    vec2 slope = clamp((sags.yz - sags.x) / span, -STEEPEST, STEEPEST);
    Sight sight = face;
    sight.flesh.rest += drift * sunk;
    sight.flesh.depth = depth_at(sight.flesh.rest);
    sight.flesh.normal = unit(outward + across * slope.x + cross(outward, across) * slope.y);
    sight.sun = ease(-SHADOW_SOFTNESS, 0.0, (sags.w - sunk * (1.0 - SHADOW_REACH)) / body_scale());
    sight.open = 1.0 / (1.0 + square(sunk / (HALF_OPEN * body_scale())));
    return sight;
}
