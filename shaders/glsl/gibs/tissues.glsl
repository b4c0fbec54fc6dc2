// What the surface of each kind of gib is made of. Reliefs are in the gib's own space.
#include "common/tissue.glsl"
#include "gibs/shapes.glsl"

// A point on a gib.
struct Spot {
    Solid solid;
    // In halves of the gib's length, and in metres with a shift by its seed.
    vec3 p;
    vec3 metres;
    // From 0 in a hollow of its lumps to 1 on top of one.
    float lumps;
    float footprint;
    vec4 rolls;
    Palette palette;
    // Its blood, as dry as it now is.
    vec3 blood;
    float dryness;
};

Tissue meat_tissue(Spot spot, vec3 absorption, float across) {
    Tissue tissue = muscle(spot.metres, spot.palette.flesh, absorption, spot.dryness, spot.footprint);
    // Some chunks are lean and dark. Others have seams of fat, and a rind of it on one side.
    float marbling = noise(spot.metres.xzy * vec3(16.0, 60.0, 60.0)), fatty = ease(0.35, 0.9, spot.rolls.w), torn = spot.solid.raw;
    float seams = ease(0.07, 0.015, abs(marbling - 0.5)) * resolved(0.003, spot.footprint) * (0.25 + 0.45 * fatty);
    float rind = ease(0.6, 0.8, across * fatty + (marbling - 0.5) * 0.7 + 0.2 * (1.0 - torn));
    vec3 fat = spot.palette.fat * through_blood(spot.blood, 0.6 + 4.0 * ease(0.7, 0.2, spot.lumps) + 2.0 * spot.dryness);
    cover_with(tissue, fat, mix(0.38, 0.7, spot.dryness), max(seams, rind));
    float hollow = ease(0.5, 0.15, spot.lumps);
    tissue.albedo *= through_blood(absorption, 4.0 * hollow + 1.5 * spot.rolls.y);
    tissue.open *= 1.0 - 0.55 * hollow;
    // The torn faces are shredded and dull.
    vec4 shreds = noise_slope(NOISE_TURN * spot.metres * 190.0);
    float shredded = mix(0.35, 1.0, torn) * resolved(0.005, spot.footprint);
    tissue.albedo *= 1.0 + (shreds.w - 0.5) * 0.7 * shredded;
    tissue.roughness += 0.12 * shredded;
    tissue.relief += shreds.xyz * NOISE_TURN * 0.45 * shredded;
    return tissue;
}

// Matte and porous, stained in streaks along its length, with marrow in its breaks.
Tissue bone_tissue(Spot spot) {
    vec4 pores = noise_slope(NOISE_TURN * spot.metres * 420.0), grain = noise_slope(spot.metres * vec3(25.0, 190.0, 190.0));
    float fine = resolved(0.0025, spot.footprint), smears = noise(spot.metres * vec3(26.0, 60.0, 60.0));
    float bloody = ease(0.45, 0.8, smears * 0.75 + grain.w * 0.25 + 0.06 * square(spot.p.x) * (1.0 - spot.solid.fat));
    vec3 ivory = spot.palette.bone * (0.72 + 0.22 * grain.w - 0.25 * ease(0.3, 0.1, pores.w) * fine);
    Tissue tissue = Tissue(ivory * through_blood(spot.blood, 0.35 + 6.0 * bloody + spot.dryness), pores.xyz * NOISE_TURN * 0.08 * fine + grain.xyz * vec3(0.0, 0.1, 0.1), 0.62 - 0.25 * bloody, 1.0);
    // Cartilage caps a joint.
    cover_with(tissue, spot.palette.bone * vec3(0.9, 0.95, 1.1) * through_blood(spot.blood, 0.4 + 3.0 * bloody), 0.35, spot.solid.fat * 0.8);
    float soft = max(spot.solid.inner, spot.solid.raw);
    cover_with(tissue, spot.palette.flesh * through_blood(spot.blood, 6.0 * mix(grain.w, pores.w * 0.4, spot.solid.inner)) * (1.0 + spot.solid.inner), 0.38, soft);
    tissue.relief += (pores.xyz * spot.solid.inner * fine + grain.xyz * vec3(0.2, 1.0, 1.0) * spot.solid.raw) * 0.4;
    tissue.open *= 1.0 - 0.45 * spot.solid.inner;
    return tissue;
}

// The white is bloodshot towards the back. The iris of some looks up, or down.
vec3 eyeball(Spot spot, float veins, float fibres) {
    vec3 outward = unit(spot.p - EYEBALL), gaze = normalize(vec3(0.8, spot.rolls.y < 0.5 ? 0.7 : -0.7, spot.rolls.z - 0.5));
    float off = distance(outward, gaze), soft = max(spot.footprint * 60.0, 0.02);
    float spokes = noise(unit(outward - gaze) * 9.0);
    vec3 iris = mix(vec3(0.16, 0.085, 0.03), vec3(0.13, 0.22, 0.27), step(0.5, spot.rolls.w)) * (0.45 + spokes) * (0.35 + 0.65 * ease(0.5, 0.38, off));
    vec3 white = vec3(0.7, 0.66, 0.6) * through_blood(spot.blood, (5.0 * veins + 1.6 * fibres) * ease(0.45, 1.3, off));
    return mix(vec3(0.004), mix(iris, white, ease(0.5 - soft, 0.5 + soft, off)), ease(0.21 - soft, 0.21 + soft, off));
}

Tissue organ_tissue(Spot spot, uint kind) {
    vec4 mottle = noise_slope(NOISE_TURN * spot.metres * 75.0), grain = noise_slope(spot.metres * 260.0);
    float fine = resolved(0.004, spot.footprint), patches = noise(spot.metres.zxy * 34.0);
    float veins = ease(0.05, 0.0, abs((kind == GIB_EYE ? grain.w : mottle.w) - 0.5)) * fine;
    Palette palette = spot.palette;
    vec3 dull = vec3(luminance(palette.flesh)), own;
    if (kind == GIB_KIDNEY) own = mix(palette.flesh, dull, 0.22) * vec3(0.62, 0.75, 0.62) * (0.8 + 0.4 * mottle.w);
    if (kind == GIB_LIVER) own = mix(palette.flesh, dull, 0.25) * vec3(0.42, 0.42, 0.46) * (0.75 + 0.25 * mottle.w + 0.3 * grain.w);
    if (kind == GIB_HEART) own = mix(palette.flesh, dull, 0.12) * (0.62 + 0.3 * mottle.w) * (1.0 - 0.55 * veins);
    if (kind == GIB_LUNG) own = palette.organ * through_blood(spot.blood, 1.6 + 2.2 * mottle.w + 1.2 * grain.w) * (0.85 - 0.4 * ease(0.06, 0.0, abs(grain.w - 0.5)) * fine - 0.25 * veins);
    if (kind == GIB_INTESTINE) own = palette.organ * mix(vec3(1.0), vec3(0.6, 0.55, 0.8), patches) * through_blood(spot.blood, 1.2 + 3.0 * veins + 2.5 * spot.solid.inner);
    if (kind == GIB_BRAIN) own = palette.organ * through_blood(spot.blood, 0.7 + 3.0 * veins + 1.5 * patches);
    if (kind == GIB_EYE) own = eyeball(spot, veins, mottle.w);
    Tissue tissue = Tissue(own, vec3(0.0), kind == GIB_EYE ? 0.2 : kind == GIB_LUNG ? 0.46 : 0.36, 1.0);
    tissue.relief = (mottle.xyz * NOISE_TURN * 0.1 + grain.xyz * 0.07 * fine) * (kind == GIB_EYE ? 0.1 : kind == GIB_LUNG ? 1.8 : 1.0);

    float fat = ease(0.3, 0.6, spot.solid.fat + (mottle.w - 0.5) * 0.5 * spot.solid.fat), vessels = kind == GIB_INTESTINE ? 0.0 : spot.solid.inner;
    cover_with(tissue, palette.fat * vec3(1.0, 0.92, 0.72) * through_blood(spot.blood, 0.7 + 3.5 * ease(0.55, 0.15, grain.w * 0.4 + mottle.w * 0.6)), 0.4, fat);
    cover_with(tissue, palette.organ * through_blood(spot.blood, 1.6 + 2.5 * mottle.w), 0.4, vessels);
    cover_with(tissue, palette.flesh * through_blood(spot.blood, 5.0 * grain.w) * 0.8, 0.5, spot.solid.raw);
    tissue.relief += mottle.xyz * NOISE_TURN * 0.5 * fat + grain.xyz * (0.2 * fat + 0.6 * spot.solid.raw) * fine;
    // The film of blood is thin and patchy, and clots in the hollows.
    float film = ease(0.52, 0.75, patches + 0.25 * (0.5 - spot.lumps)) * (kind == GIB_EYE ? 0.3 : 1.0);
    tissue.albedo *= through_blood(spot.blood, 5.0 * film + 2.2 * spot.dryness) * (1.0 - 0.3 * spot.dryness);
    tissue.roughness -= 0.14 * film;
    return tissue;
}
