// The layers of an open wound. It needs no uniforms, so a host's own material can include it.
#ifndef WOUND_GLSL
#define WOUND_GLSL

#include "common/constants.glsl"
#include "common/tissue.glsl"

struct Wound {
    // Half its length and half its width, in metres.
    vec2 size;
    // From 0, a graze, through 1, a cavity, to 1.6, where it has reached bone.
    float depth;
    float seed;
    vec3 absorption;
    float dryness;
    // One of the WOUND_ constants.
    uint shape;
    Palette palette;
    // It is a tear in cloth, whose threads hang over the flesh.
    bool in_cloth;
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
// z out of the skin. `footprint` is metres across a pixel. `small` leaves out the detail that a wound only a few
// pixels wide cannot show, and should be a constant.
WoundSurface wound_at(Wound wound, vec3 p, vec3 towards_eye, float footprint, bool small) {
    vec3 shift = vec3(wound.seed * 60.0);
    vec4 tear = noise_slope(p * (1.5 / wound.size.y) + shift);
    float fray = small ? 0.5 : noise(NOISE_TURN * p * (4.5 / wound.size.y) + shift);
    // An almond: the longer it is beside its width, the sharper its ends.
    float pointed = saturate(1.0 - wound.size.y / wound.size.x);
    vec2 q = p.xy / wound.size;
    q.y /= 1.0 - 0.6 * pointed * min(square(q.x), 1.0);
    bool is_ragged = wound.shape == WOUND_RAGGED, is_crush = wound.shape == WOUND_CRUSH, is_belly = wound.shape == WOUND_BELLY;
    float rough = is_crush ? 0.7 : is_ragged ? 0.5 : wound.shape == WOUND_PUNCTURE ? 0.24 : 0.46;
    // Skin that bursts outwards splits into a star.
    float splits = is_ragged && !small ? 0.2 - 0.5 * square(2.0 * fract(atan(q.y, q.x + 1e-9) * (2.5 / PI) + tear.w * 0.9) - 1.0) : 0.0;
    // 0 in the middle and 1 at the torn edge.
    float edge = length(vec3(q, p.z / wound.size.x));
    edge += (tear.w - 0.5) * rough + (fray - 0.5) * rough * 0.36 + splits * saturate(edge);
    float soft = max(footprint / wound.size.y, 0.03), deep = min(wound.depth, 1.0);
    vec3 outward = vec3(unit(q / wound.size), 0.0);

    // The floor lies below the skin, so it shifts against the lips as the eye moves.
    float sunk = deep * wound.size.y * ease(0.95, 0.25, edge) * (is_belly ? 0.4 : 1.0);
    vec3 floor_point = p - towards_eye * sunk / max(towards_eye.z, 0.35);
    float from_middle = length(floor_point.xy / wound.size) + (tear.w - 0.5) * 0.5;
    float cavity = ease(wound.shape == WOUND_PUNCTURE ? 1.1 : 0.75, 0.1, from_middle) * (wound.shape == WOUND_PUNCTURE ? 1.0 : deep);
    Tissue tissue = Tissue(wound.palette.flesh * through_blood(dried(wound.absorption, wound.dryness), 3.2 + 3.5 * wound.dryness), vec3(0.0), 0.42, 0.84);
    if (!small) tissue = muscle(floor_point + shift, wound.palette.flesh, wound.absorption, wound.dryness, footprint);
    tissue.albedo *= through_blood(wound.absorption, 0.4 + 12.0 * cavity) * (1.0 - 0.6 * cavity);
    tissue.open *= 1.0 - 0.85 * cavity;

    vec3 film = through_blood(dried(wound.absorption, wound.dryness), 0.9 + 4.0 * fray * (is_belly ? 1.8 : 1.0) + 8.0 * ease(0.42, 0.68, tear.w) + 2.0 * wound.dryness);
    vec4 lumps = 1.0 - tear;
    if (!small) lumps = noise_slope(floor_point * ((is_belly ? 1.9 : 1.1) / wound.size.y) - shift);
    float band = (floor_point.y + 0.35 * floor_point.x) / wound.size.y * 2.6;
    float bone = ease(1.0, 1.5, wound.depth) * ease(1.0, 0.8, abs(band) + (fray - 0.5) * 0.5) * ease(0.68, 0.52, edge);
    cover_with(tissue, wound.palette.bone * sqrt(film) * (0.85 - 0.4 * square(band)), 0.45, bone);
    // Coils lie along the contours of a noise, each rounded across its width.
    float across = 2.0 * fract(lumps.w * 2.2) - 1.0, coil = is_belly ? ease(0.7, 0.6, edge) * ease(0.85, 0.65, abs(across)) : 0.0;
    cover_with(tissue, wound.palette.organ * sqrt(film) * through_blood(wound.absorption, 3.0 + 9.0 * square(across)) * 0.6, 0.22, coil);
    tissue.relief -= unit(lumps.xyz) * across * coil;

    cover_with(tissue, wound.palette.fat * film, 0.35, ease(0.66 - soft, 0.72 + soft, edge) * ease(0.46, 0.6, lumps.w) * float(!is_crush));
    cover_with(tissue, wound.palette.organ * through_blood(wound.absorption, 2.6) * film, 0.42, ease(0.84 - soft, 0.86 + soft, edge));
    // The walls fall inward, and the lip rolls over at the top of them, shading the wall beneath it.
    float wall = ease(0.15, 0.6, edge) * ease(0.98, 0.86, edge) - ease(0.92, 1.05, edge) * 0.6;
    tissue.relief += (outward * (0.4 + deep) + tear.xyz * 0.25) * wall * (1.0 - coil);
    tissue.open *= 1.0 - 0.5 * ease(0.12, 0.0, abs(edge - 0.8));

    float threads = wound.in_cloth ? 0.12 + 0.3 * square(2.0 * fract(p.x * 260.0 + fray) - 1.0) * fray * resolved(0.004, footprint) : 0.0;
    float swollen = ease(is_crush ? 1.45 : 1.35, 1.0, edge) * (is_crush ? 2.0 : 1.0);
    vec3 bruise = through_blood(wound.absorption, 2.2 * swollen) * (1.0 - 0.25 * swollen);
    return WoundSurface(tissue, ease(1.02 + soft, 1.02 - soft, edge + threads), bruise);
}

#endif
