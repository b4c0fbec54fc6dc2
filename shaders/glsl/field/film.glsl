// A film of blood as a material, on the level or on skin. It needs no uniforms.
// field/write.glsl explains strength and thickness, and common/tissue.glsl the optical depths named `..._BLOOD`.
#include "common/tissue.glsl"

// The strength below which a pixel is left as it is.
const float MIN_STRENGTH = 0.02;
// The thickness above which blood looks the same. Every pool reaches it, so that where two overlap is no darker.
const float MAX_THICKNESS = 5.2;

// All of the blood at a pixel. Its absorption and wetness are means, weighted by strength.
struct Film {
    vec3 absorption;
    float wetness;
    float strength;
    // The change in strength from one pixel to the next.
    vec2 slope;
    // The share of the pixel that is inside the outline.
    float cover;
};

// Antialiases the outline, where the strength crosses 1.
float outline_coverage(float strength, vec2 before, vec2 after) {
    const float MIN_SLOPE = 1e-3; // strength a pixel: keeps the divide finite
    const float MAX_SLOPE = 2.0; // strength a pixel: no cliff gives an empty pixel any cover
    float steepest = clamp(length(max(abs(before), abs(after))), MIN_SLOPE, MAX_SLOPE);
    return saturate((strength - 1.0) / steepest + 0.5);
}

// The share of blood that a body's outside soaks up.
float porosity_of(bool is_cloth, float gloss) {
    const float MATTE_POROSITY = 0.7; // of skin that has no gloss
    return is_cloth ? 1.0 : MATTE_POROSITY * (1.0 - gloss);
}

// Cloth has no film with an outline. Blood fades out through its threads, from soaked to only tinged.
Film soaked_into(Film film, float porosity) {
    const vec2 CLOTH_RAMP = vec2(0.75, 0.95); // porosities
    const vec2 SOAKED_RAMP = vec2(0.4, 3.6); // strengths
    const float MOST_COVER = 0.55; // so that the weave shows
    film.cover = mix(film.cover, MOST_COVER * ease(SOAKED_RAMP, film.strength), ease(CLOTH_RAMP, porosity));
    return film;
}

// The state of the blood at this pixel.
struct Blood {
    bool is_on_skin;
    float thickness;
    // From 0 to 1. Thin blood dries first, so a stain dries from its rim inward.
    float dryness;
    // With the browning that its dryness gives.
    vec3 absorption;
    // The noise of the clots that lie in deep blood on the level: its gradient, then its value.
    vec4 clots;
    // How much they show, from 0 to 1.
    float clotted;
};

// `clots` is unused on skin.
Blood blood_of(Film film, bool is_on_skin, vec4 clots, float footprint) {
    const float RIM_DRY_BY = 0.16; // the share of the drying time by which the thinnest blood is dry
    const float DRYING_DELAY = 0.16; // the share added for each unit of thickness
    const float DRYING_STARTS = 0.5; // the share of its own time for which it stays wholly wet
    const vec2 CLOT_RAMP = vec2(1.0, 5.0); // thicknesses
    const float CLOT_SIZE = 0.05; // metres
    const vec4 NO_CLOTS = vec4(0.0, 0.0, 0.0, 0.5);
    Blood blood;
    blood.is_on_skin = is_on_skin;
    blood.thickness = clamp(film.strength - 1.0, 0.0, MAX_THICKNESS);
    float dry_by = RIM_DRY_BY + DRYING_DELAY * blood.thickness;
    blood.dryness = ease(dry_by * DRYING_STARTS, dry_by, 1.0 - film.wetness);
    blood.absorption = dried(film.absorption, blood.dryness);
    blood.clots = blood.is_on_skin ? NO_CLOTS : clots;
    blood.clotted = ease(CLOT_RAMP, blood.thickness) * resolved(CLOT_SIZE, footprint);
    return blood;
}

// The optical depth of dry blood: a mottled crust, with a dark line at its rim on the level.
float crust_optical_depth(Blood blood) {
    const float THINNEST_BLOOD = 6.2;
    const float BLOOD_PER_THICKNESS = 1.8;
    const float MOTTLE_BLOOD = 6.0;
    const float PLAIN_CLOT = 0.3; // the value of the clots' noise that adds nothing
    const float RIM_BLOOD = 4.0;
    const vec2 RIM_RAMP = vec2(0.7, 0.1); // thicknesses
    float rim = RIM_BLOOD * ease(RIM_RAMP, blood.thickness) * float(!blood.is_on_skin);
    return THINNEST_BLOOD + BLOOD_PER_THICKNESS * blood.thickness + MOTTLE_BLOOD * (blood.clots.w - PLAIN_CLOT) + rim;
}

float optical_depth(Blood blood, float porosity) {
    const float THINNEST_BLOOD = 5.4;
    const float BLOOD_PER_THICKNESS = 3.2;
    const float BLOOD_PER_THICKNESS_SQUARED = 0.5;
    const float SOAKED_BLOOD = 4.0; // added where all of it soaks in
    const float UNEVENNESS = 1.7; // the share by which the ground's dips vary the depth of the shallowest blood
    float thickness = blood.thickness * (1.0 + UNEVENNESS * (blood.clots.w - 0.5) * (1.0 - blood.thickness / MAX_THICKNESS));
    float wet = THINNEST_BLOOD + (BLOOD_PER_THICKNESS + BLOOD_PER_THICKNESS_SQUARED * thickness) * thickness;
    return mix(wet, crust_optical_depth(blood), blood.dryness) + SOAKED_BLOOD * porosity;
}

// The share of the light from beneath that comes through. Outside the outline, what is left of the field is a halo of
// blood that has been wiped or has soaked in.
vec3 transmittance(Film film, Blood blood, float porosity) {
    const float LEVEL_HALO_BLOOD = 3.4;
    const float SKIN_HALO_BLOOD = 4.5;
    const float SOAKED_HALO_BLOOD = 5.0; // added where all of it soaks in
    float halo_blood = blood.is_on_skin ? SKIN_HALO_BLOOD + SOAKED_HALO_BLOOD * porosity : LEVEL_HALO_BLOOD;
    vec3 halo = through_blood(blood.absorption, halo_blood * square(min(film.strength, 1.0)));
    return mix(halo, through_blood(blood.absorption, optical_depth(blood, porosity)), film.cover);
}

// Deep blood hides the ground, and shows the little light that it scatters back itself.
vec3 scattering_albedo(Film film, Blood blood) {
    const float THINNEST_BLOOD = 16.0;
    const float BLOOD_PER_THICKNESS = 0.55;
    const float CLOT_BLOOD = 6.0;
    const float DRY_BLOOD = 3.5; // taken away as it dries, which leaves a crust paler
    const float ALBEDO = 0.36; // before absorption
    const float SCATTERING = 0.3; // extinction for each unit of thickness
    float depth = THINNEST_BLOOD + BLOOD_PER_THICKNESS * blood.thickness + CLOT_BLOOD * blood.clots.w * blood.clotted
        - DRY_BLOOD * blood.dryness;
    return through_blood(blood.absorption, depth) * ALBEDO * (1.0 - exp(-SCATTERING * blood.thickness)) * film.cover;
}

// The light that wet blood gives off, for a glow of 1. It is of the colour that it lets through.
vec3 glow_of(Film film, Blood blood) {
    const float GLOW_BLOOD = 11.0;
    const float THINNEST_SHARE = 0.45; // of its brightness, at its outline
    const float DEEPENING = 0.4; // the rate at which the rest comes with thickness
    const float CLOT_SHARE = 0.6; // by which clots vary it
    vec3 color = through_blood(film.absorption, GLOW_BLOOD);
    float share = mix(1.0, THINNEST_SHARE, exp(-DEEPENING * blood.thickness)) * (1.0 + CLOT_SHARE * (0.5 - blood.clots.w) * blood.clotted);
    return color / max(color.r, max(color.g, color.b)) * share * film.cover * (1.0 - blood.dryness);
}

// Metres that the film rises for each unit of strength. Its height levels off as it thickens, which leaves a rounded
// meniscus at the rim and a flat middle.
float meniscus_rise(Blood blood, float porosity) {
    const float LEVEL_RISE = 0.0042; // metres, at the outline
    const float SKIN_RISE = 0.0013; // metres, at the outline
    const float LEVELLING = 0.8; // the rate at which the rise falls with thickness
    const float FLAT = 0.015; // what is left of it at MAX_THICKNESS, which is taken away
    const float SHRINKAGE = 0.8; // the share of its height that it loses as it dries or soaks in
    return (blood.is_on_skin ? SKIN_RISE : LEVEL_RISE) * (exp(-LEVELLING * blood.thickness) - FLAT)
        * (1.0 - SHRINKAGE * max(blood.dryness, porosity));
}

float film_roughness(Film film, Blood blood, float porosity, float footprint) {
    // Specular antialiasing: a rim only a pixel or two wide would glint at random, so it is taken to be rougher.
    const float DISTANCE_ROUGHNESS = 8.0; // for each metre across a pixel
    const float MAX_DISTANCE_ROUGHNESS = 0.1;
    const float RIM_ROUGHNESS = 0.2;
    const vec2 STEEP_RAMP = vec2(0.3, 1.2); // strength a pixel
    const vec2 RIM_RAMP = vec2(MAX_THICKNESS, 4.0); // thicknesses
    float rim = RIM_ROUGHNESS * ease(STEEP_RAMP, length(film.slope)) * ease(RIM_RAMP, blood.thickness);
    float antialiasing = min(footprint * DISTANCE_ROUGHNESS, MAX_DISTANCE_ROUGHNESS) + rim;

    const float LEVEL_ROUGHNESS = 0.13;
    const float SKIN_ROUGHNESS = 0.2;
    const float DRY_ROUGHNESS = 0.75;
    float wet = (blood.is_on_skin ? SKIN_ROUGHNESS : LEVEL_ROUGHNESS) + antialiasing;
    return mix(wet, DRY_ROUGHNESS, max(blood.dryness, porosity));
}
