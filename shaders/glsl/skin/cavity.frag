// Paints what lies behind skin that has been left whole over a wound, where skin/lip.frag has marked that.
// Reads the inner anatomy and the shadow map too. Blends linear light into the colour image.
#version 450
#include "skin/cavity.glsl"
#include "interior/look.glsl"

void main() {
    const float THROUGH_OPEN = 0.16; // of the light, where a hole that cannot be cut would show what is beyond
    Pixel pixel = this_pixel();
    if (!pixel.is_own || pixel.cover <= 0.0) discard;
    PAINT_ONLY(pixel.surface);
    vec3 absorption = absorption_presence.rgb;
    float gloss = view.gloss * unpack_palette(packed_palette).gloss;
    vec3 ray = unit(-to_eye(pixel.position) * eye_from_rest);
    Sight sight = look_into(pixel.carving, pixel.opening, pixel.skin.rest, ray, unit(view.to_sun * eye_from_rest), pixel.footprint, true);
    Flesh flesh = sight.flesh;
    sight.open = flesh.is_found ? sight.open : THROUGH_OPEN;
    sight.sun *= float(flesh.is_found);
    float proud = flesh.is_found ? proudness(flesh) : 1.0;
    Bared bared = Bared(flesh.rest, flesh.depth, pixel.carving.tissues, packed_palette, absorption, saturate(sight.dryness), pixel.footprint, false, proud);
    Tissue tissue = in_the_depths(tissue_at(bared), sight, absorption);
    vec3 normal = unit(eye_from_rest * with_relief(flesh.normal, tissue.relief));
    Lit lit = light_flesh(tissue, sight, pixel.position, normal, sunlit(pixel.position, pixel.skin.normal, false));
    lit.specular *= gloss * pixel.cover;
    Coat coat = Coat(pixel.cover, normal, dulled(tissue.roughness, gloss), tissue.open);
    overlay(pixel.position, absorption_presence.w, vec3(1.0 - pixel.cover), tissue.albedo * pixel.cover, lit, coat);
}
