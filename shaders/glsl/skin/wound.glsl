// The layers of an open wound. It needs no uniforms, so a host's own material can include it.
#ifndef WOUND_GLSL
#define WOUND_GLSL

#include "common/tissue.glsl"

struct Wound {
    // Half its length and half its width, in metres.
    vec2 size;
    // From 0, a graze, to 1, a cavity.
    float depth;
    float seed;
    vec3 absorption;
    float dryness;
};

struct WoundSurface {
    // Its relief is in the wound's own space.
    Tissue tissue;
    // The share of the pixel that is open.
    float cover;
    // What the skin round it is multiplied by.
    vec3 bruise;
};

// `p` is in metres and `towards_eye` is a unit vector, both in the wound's space: x along it, y across it and
// z out of the skin. `footprint` is metres across a pixel.
WoundSurface wound_at(Wound wound, vec3 p, vec3 towards_eye, float footprint) {
    vec3 shift = vec3(wound.seed * 60.0);
    vec4 tear = noise_slope(p * (1.5 / wound.size.y) + shift);
    float fray = noise(NOISE_TURN * p * (4.5 / wound.size.y) + shift);
    // An almond: the longer it is beside its width, the sharper its ends.
    float pointed = saturate(1.0 - wound.size.y / wound.size.x);
    vec2 q = p.xy / wound.size;
    q.y /= 1.0 - 0.6 * pointed * min(square(q.x), 1.0);
    // 0 in the middle and 1 at the torn edge.
    float edge = length(vec3(q, p.z / wound.size.x)) + (tear.w - 0.5) * 0.42 + (fray - 0.5) * 0.14;
    float soft = max(footprint / wound.size.y, 0.03);
    vec3 outward = vec3(unit(q / wound.size), 0.0);

    // The floor lies below the skin, so it shifts against the lips as the eye moves.
    float sunk = wound.depth * wound.size.y * ease(0.95, 0.25, edge);
    vec3 floor_point = p - towards_eye * sunk / max(towards_eye.z, 0.35);
    float cavity = ease(0.75, 0.1, length(floor_point.xy / wound.size) + (tear.w - 0.5) * 0.5) * wound.depth;
    Tissue tissue = muscle(floor_point + shift, wound.absorption, wound.dryness, footprint);
    tissue.albedo *= through_blood(wound.absorption, 1.0 + 14.0 * cavity) * (1.0 - 0.6 * cavity);
    tissue.open *= 1.0 - 0.85 * cavity;

    vec3 film = through_blood(dried(wound.absorption, wound.dryness), 1.2 + 3.0 * fray + 9.0 * ease(0.4, 0.65, tear.w) + 2.0 * wound.dryness);
    cover_with(tissue, FAT * film, 0.35, ease(0.66 - soft, 0.72 + soft, edge) * ease(0.48, 0.62, noise(p * (1.1 / wound.size.y) - shift)));
    cover_with(tissue, vec3(0.55, 0.3, 0.28) * film, 0.3, ease(0.84 - soft, 0.86 + soft, edge));
    // The walls fall inward, and the lip rolls over at the top of them, shading the wall beneath it.
    float wall = ease(0.15, 0.6, edge) * ease(0.98, 0.86, edge) - ease(0.92, 1.05, edge) * 0.6;
    tissue.relief += (outward * (0.4 + wound.depth) + tear.xyz * 0.25) * wall;
    tissue.open *= 1.0 - 0.5 * ease(0.12, 0.0, abs(edge - 0.8));

    float swollen = ease(1.42, 1.0, edge);
    return WoundSurface(tissue, ease(1.02 + soft, 1.02 - soft, edge), through_blood(wound.absorption, 2.5 * swollen) * (1.0 - 0.25 * swollen));
}

#endif
