// The skin round a wound: its bruise, its swelling, and its scuffed edge. It needs no uniforms.
#include "common/tissue.glsl"
#include "wounds/carving.glsl"

struct Lip {
    // What the surface is multiplied by.
    vec3 tint;
    // The gradient of its swelling, in rest space.
    vec3 relief;
};

Lip lip_at(Carving carving, Opening opening, vec3 rest, vec3 absorption, bool is_cloth) {
    const float BLOTCH_FREQUENCY = 70.0; // a metre
    const float BLOTCHINESS = 0.7; // shares of the bruise's reach
    const vec3 BRUISE_DEPTH = vec3(1.15, 1.1, 0.5); // optical depth for each colour, on top of its blood's
    const float BRUISE_BLOOD = 1.7;
    const float OPEN_BRUISE = 0.45; // the share of that bruise which an open wound has
    const float SCUFF_WIDTH = 0.003; // metres
    const float SCUFF_BLOOD = 5.0;
    const float SCUFF_DARKENING = 0.45;
    const float SWELLING = 0.55; // rise over run
    Cavity cavity = cavity_at(opening.row, carving.scale);
    float blotch = noise(rest * (BLOTCH_FREQUENCY / carving.scale)) - 0.5;
    float inward = saturate(1.0 - opening.flesh / cavity.bruise * (1.0 + blotch * BLOTCHINESS));
    float strength = (cavity.shape == WOUND_CRUSH ? 1.0 : OPEN_BRUISE) * float(!is_cloth);
    float bruise = ease(0.0, 0.75, inward) * strength;
    float scuff = ease(SCUFF_WIDTH * carving.scale, 0.0, opening.surface);
    vec3 tint = exp(-BRUISE_DEPTH * bruise * (bruise + blotch * 0.6)) * (1.0 - SCUFF_DARKENING * scuff)
        * through_blood(absorption, BRUISE_BLOOD * bruise + SCUFF_BLOOD * scuff);
    return Lip(tint, -smooth_gap(cavity, rest).xyz * SWELLING * 4.0 * inward * (1.0 - inward) * strength);
}
