// Shades bare flesh: a cut's face, or whatever is seen through the mouth of a wound.
// Reads a carving, the inner anatomy and the shadow map. Writes linear light, depth, its receiver and its motion.
#version 450
#include "bodies/needs.glsl"
#include "bodies/outputs.glsl"
#include "interior/inputs.glsl"
#include "interior/sag.glsl"

// A torn stump is lumpy, whatever it is made of. Flesh that is cut cleanly draws back a little, and bulges.
vec3 torn_relief(float scale, float footprint) {
    const float LUMP_HEIGHT = 0.016; // metres
    const float LUMP_SIZE = 0.01; // metres
    bool is_torn = flesh_kind() == FLESH_STUMP || flesh_kind() == FLESH_TATTERS;
    const float SECTION_SHARE = 0.5; // of that height
    float share = is_torn ? 1.0 : SECTION_SHARE * float(flesh_kind() == FLESH_SECTION);
    return tear_at(rest, scale).xyz * LUMP_HEIGHT * scale * share * resolved(LUMP_SIZE * scale, footprint);
}

const Tissue BLOODLESS = Tissue(vec3(0.22), vec3(0.0), 0.8, 1.0); // matte grey, for when blood is switched off

float sun_on(vec3 outward) { return sunlit(position, unit(eye_from_rest * outward), false); }

void write_flesh(Tissue tissue, Sight sight, vec3 point, float sun, float gloss) {
    if (absorption_dryness.rgb == vec3(0.0)) tissue = BLOODLESS;
    vec3 normal = unit(eye_from_rest * with_relief(sight.flesh.normal, tissue.relief));
    Lit lit = light_flesh(tissue, sight, point, normal, sun);
    write_depth(depth_of(point));
    write_body(tissue.albedo * lit.diffuse + lit.specular * view.gloss * gloss, point, point - position, receiver_carving_segment_flesh.x);
}

void shade_near(Carving carving) {
    const float SECTION_RELIEF = 0.85; // the share of a tissue's relief that a blade leaves
    Opening opening = own_opening(carving);
    if (shows_nothing(carving, opening)) discard;
    float footprint = rest_footprint();
    vec3 ray = in_rest_space(-to_eye(position));
    vec3 outward = unit(flesh_kind() == FLESH_TATTERS && dot(rest_normal, ray) > 0.0 ? -rest_normal : rest_normal);
    // This comes early, since the tissue needs nearly all of a card's registers.
    float sun = sun_on(outward);
    Sight sight = Sight(Flesh(true, rest, outward, depth_at(rest), 0.0), 1.0, 1.0, absorption_dryness.w);
    if (is_open(opening)) sight = look_into(carving, opening, rest, ray, in_rest_space(view.to_sun), footprint, is_mouth());
    if (!sight.flesh.is_found || is_sliced_away(carving, own_segment(), sight.flesh.rest)) discard;
    vec3 point = reached(carving, sight.flesh.rest);

    bool is_clean = flesh_kind() == FLESH_SECTION && !is_open(opening);
    if (is_clean && (carving.tissues & TISSUE_ORGANS) != 0u) sight = look_into_section(sight, ray, in_rest_space(view.to_sun), footprint);
    Flesh flesh = sight.flesh;
    float proud = flesh_kind() == FLESH_TATTERS ? 1.0 : proudness(flesh);
    Bared bared = Bared(flesh.rest, flesh.depth, carving.tissues, packed_palette, absorption_dryness.rgb, saturate(sight.dryness), footprint, is_clean, proud);
    Tissue tissue = in_the_depths(tissue_at(bared), sight, bared.absorption);
    tissue.relief = tissue.relief * (is_clean ? SECTION_RELIEF : 1.0) + torn_relief(carving.scale, footprint);
    write_flesh(tissue, sight, point, sun, palette_of(bared).gloss);
}

// A few pixels show no layers and no depth. The whole of a mouth is drawn, since it is behind the skin that is left.
void shade_far(Carving carving) {
    const float CUT_BLOOD = 3.5;
    const float WOUND_BLOOD = 6.0;
    const float WOUND_OPEN = 0.6;
    const float ROUGHNESS = 0.42;
    if (is_gone(carving)) discard;
    Palette palette = unpack_palette(packed_palette);
    vec3 film = through_blood(dried(absorption_dryness.rgb, absorption_dryness.w), is_mouth() ? WOUND_BLOOD : CUT_BLOOD);
    Sight sight = Sight(Flesh(true, rest, unit(rest_normal), vec4(0.0), 0.0), 1.0, 1.0, 0.0);
    Tissue tissue = Tissue(palette.flesh * film, vec3(0.0), ROUGHNESS, is_mouth() ? WOUND_OPEN : 1.0);
    write_flesh(tissue, sight, far_point(), sun_on(rest_normal), palette.gloss);
}

void main() {
    Carving carving = carving_at(receiver_carving_segment_flesh.y);
    if (IS_RICH) shade_near(carving);
    else shade_far(carving);
}
