// What a pixel sees of a figure's inside, ready to be lit. Reads the view's uniforms, a carving and the inner anatomy.
#include "common/coat.glsl"
#include "common/light.glsl"
#include "interior/march.glsl"
#include "interior/tissues.glsl"

// What is seen, in rest space.
struct Sight {
    Flesh flesh;
    // The shares of the sun and of the ambient light that the wound lets in.
    float sun;
    float open;
    float dryness;
};

// Looks into the wound that `opening` names, from a point on the skin or on the face of a cut.
Sight look_into(Carving carving, Opening opening, vec3 start, vec3 ray, vec3 to_sun, float footprint, bool is_on_skin) {
    const int MOST_STEPS = 28;
    Hollow hollow = hollow_along(carving, opening.row, start, ray, is_on_skin);
    Flesh flesh = first_flesh(carving, hollow, ray, footprint, MOST_STEPS);
    // The edge of the hole overhangs what is just inside it, and torn cloth hangs over the skin round it.
    const float OVERHANG = 0.02; // metres, at most
    const float OVERHANG_SHARE = 0.7; // of the wound's half width
    const float OVERHUNG = 0.3; // the share of the light that is left there
    float overhang = min(OVERHANG * carving.scale, OVERHANG_SHARE * hollow.first.radii.y);
    // The cut wall itself is not overhung, and its layers catch the light.
    float under = ease(0.3 * overhang, 0.9 * overhang, distance(flesh.rest, start));
    float clear = is_on_skin ? mix(1.0, mix(OVERHUNG, 1.0, ease(0.0, -overhang, opening.surface)), under) : 1.0;
    clear = opening.flesh > 0.0 ? OVERHUNG : clear;
    return Sight(flesh, light_through_mouth(hollow, flesh, to_sun) * clear, openness(hollow, flesh) * clear, hollow.first.dryness);
}

// Bone that stands this far clear of a wall has drained.
float proudness(Flesh flesh) {
    const float CLEAR = 0.005; // metres
    return ease(0.0, -CLEAR * body_scale(), flesh.wall);
}

// Blood gathers where little light goes, which also keeps a deep wound from glowing.
Tissue in_the_depths(Tissue tissue, Sight sight, vec3 absorption) {
    const float DEEP_BLOOD = 2.5;
    const float DARKENING = 0.6;
    float depths = square(1.0 - sight.open);
    tissue.albedo *= through_blood(absorption, DEEP_BLOOD * depths) * (1.0 - DARKENING * depths);
    tissue.open *= sight.open;
    return tissue;
}

// `normal` is in eye space, and `sun` the share of the sun that reaches the wound's mouth.
Lit light_flesh(Tissue tissue, Sight sight, vec3 position, vec3 normal, float sun) {
    const vec2 WRAP = vec2(0.14, 0.4); // cosines past the terminator, for the colours that carry least and most
    const float SCATTERED = 0.22; // the share of the sun, in a wide open wound, that gets round a wound's own shadow
    const float LAMP_SHARE = 0.4; // of a lamp's light that reaches the deepest flesh
    const vec2 BOUNCE_TINT = vec2(0.85, 1.35); // likewise
    vec3 carried = carried_in(tissue.albedo);
    float share = mix(LAMP_SHARE, 1.0, sight.open);
    Lit lit = light(Surface(position, normal, tissue.roughness, BLOOD_REFLECTANCE, mix(WRAP.xxx, WRAP.yyy, carried)), sun * mix(SCATTERED * sight.open, 1.0, sight.sun) * direct_share(tissue.open / max(sight.open, 1e-3)), tissue.open / share);
    // What light there is in a wound has been off its walls.
    lit.diffuse *= mix(mix(BOUNCE_TINT.xxx, BOUNCE_TINT.yyy, carried), vec3(1.0), max(sight.sun * sun, square(sight.open)));
    return Lit(lit.diffuse * share, lit.specular * share);
}
