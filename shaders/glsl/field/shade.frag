// Shades the field as one film of blood, on the level or on skin.
// Reads both images of the field, depth and the shadow map. Blends linear light into the colour image.
// Vectors are in eye space. field/write.glsl explains strength and thickness, and common/tissue.glsl the optical
// depths named `..._BLOOD`.
#version 450
#include "common/overlay.glsl"
#include "common/scene.glsl"
#include "common/tissue.glsl"
#include "field/read.glsl"

const uint ON_LEVEL = 0u;
const uint ON_SKIN = 1u;
const uint ON_LEVEL_WITH_CRACKS = 2u; // a pool in view is dry enough to have cracked
layout(constant_id = 2) const uint PLACE = ON_LEVEL;

// A choice between two constant floats is kept out of the specialization constants, where reflection cannot follow it.
float by_place(float on_level, float on_skin) { return PLACE == ON_SKIN ? on_skin : on_level; }

layout(set = 0, binding = 7) uniform sampler2D field_surface;

// What the film lies on.
struct Substrate {
    vec3 normal;
    // The share of blood that it soaks up.
    float porosity;
};

// The state of the blood at this pixel.
struct Blood {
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

Substrate substrate_here(Film film) {
    const float ROUNDING_MARGIN = 0.98; // the two sums are rounded apart, so only this share of one is trusted
    vec4 sum = texelFetch(field_surface, ivec2(gl_FragCoord.xy), 0);
    // Stains on level ground write no normal, so the strength that is missing here faces up.
    float level_strength = PLACE == ON_SKIN ? 0.0 : max(film.strength * ROUNDING_MARGIN - sum.w, 0.0);
    return Substrate(unit(sum.xyz + vec3(0.0, level_strength, 0.0)), PLACE == ON_SKIN ? sum.w / film.strength : 0.0);
}

vec4 clot_noise(vec3 position) { return noise_slope((position + view.eye) * NOISE_TURN * 17.0); }

Blood blood_here(Film film, vec3 position, float footprint) {
    const float RIM_DRY_BY = 0.16; // the share of the drying time by which the thinnest blood is dry
    const float DRYING_DELAY = 0.16; // the share added for each unit of thickness
    const float DRYING_STARTS = 0.5; // the share of its own time for which it stays wholly wet
    const vec2 CLOT_RAMP = vec2(1.0, 5.0); // thicknesses
    const float CLOT_SIZE = 0.05; // metres
    const vec4 NO_CLOTS = vec4(0.0, 0.0, 0.0, 0.5);
    Blood blood;
    blood.thickness = clamp(film.strength - 1.0, 0.0, MAX_THICKNESS);
    float dry_by = RIM_DRY_BY + DRYING_DELAY * blood.thickness;
    blood.dryness = ease(dry_by * DRYING_STARTS, dry_by, 1.0 - film.wetness);
    blood.absorption = dried(film.absorption, blood.dryness);
    blood.clots = PLACE == ON_SKIN ? NO_CLOTS : clot_noise(position);
    blood.clotted = ease(CLOT_RAMP, blood.thickness) * resolved(CLOT_SIZE, footprint);
    return blood;
}

// Worley noise, F2 - F1: how far a point is from the edge of its cell, in cells.
float voronoi_edge_distance(vec2 p) {
    const float FAR = 9.0; // further than any of the nine cells' points
    const float SEED = 0.5;
    vec2 cell = floor(p);
    vec2 two_nearest = vec2(FAR);
    for (int i = 0; i < 9; i++) {
        vec2 neighbour = cell + vec2(i % 3, i / 3) - 1.0;
        float gap = distance(p, neighbour + cell_rolls(neighbour, SEED).xy);
        two_nearest = vec2(min(two_nearest.x, gap), clamp(gap, two_nearest.x, two_nearest.y));
    }
    return two_nearest.y - two_nearest.x;
}

// The share of the pixel that is a crack between the flakes of a dry pool.
float crack_coverage(Film film, Blood blood, vec3 position, float footprint) {
    const float FLAKE_FREQUENCY = 24.0; // flakes a metre
    const float WARP = 0.1; // flakes by which the clots bend the cracks
    const float WIDTH = 0.075; // flakes
    const float LEAST_WIDTH = 0.25; // a share of that, to which the clots' noise is added
    const vec2 AGE_RAMP = vec2(0.6, 1.0); // shares of the drying time. Staging's CRACKS_FROM is the first.
    const vec2 THICKNESS_RAMP = vec2(3.6, 5.0);
    const float BLUR = 20.0; // flakes for each metre across a pixel
    float width = WIDTH * ease(AGE_RAMP, 1.0 - film.wetness) * ease(THICKNESS_RAMP, blood.thickness)
        * (LEAST_WIDTH + blood.clots.w);
    float blur = footprint * BLUR;
    float from_edge = voronoi_edge_distance((position + view.eye).xz * FLAKE_FREQUENCY + blood.clots.xy * WARP);
    return ease(width + blur, width - blur, from_edge) * saturate(width / blur);
}

// The optical depth of dry blood: a mottled crust, with a dark line at its rim on the level.
float crust_optical_depth(Blood blood) {
    const float THINNEST_BLOOD = 6.2;
    const float BLOOD_PER_THICKNESS = 1.8;
    const float MOTTLE_BLOOD = 6.0;
    const float PLAIN_CLOT = 0.3; // the value of the clots' noise that adds nothing
    const float RIM_BLOOD = 4.0;
    const vec2 RIM_RAMP = vec2(0.7, 0.1); // thicknesses
    float rim = RIM_BLOOD * ease(RIM_RAMP, blood.thickness) * float(PLACE != ON_SKIN);
    return THINNEST_BLOOD + BLOOD_PER_THICKNESS * blood.thickness + MOTTLE_BLOOD * (blood.clots.w - PLAIN_CLOT) + rim;
}

float optical_depth(Blood blood, float porosity) {
    const float THINNEST_BLOOD = 4.6;
    const float BLOOD_PER_THICKNESS = 3.2;
    const float BLOOD_PER_THICKNESS_SQUARED = 0.5;
    const float SOAKED_BLOOD = 4.0; // added where all of it soaks in
    float thickness = blood.thickness;
    float wet = THINNEST_BLOOD + (BLOOD_PER_THICKNESS + BLOOD_PER_THICKNESS_SQUARED * thickness) * thickness;
    return mix(wet, crust_optical_depth(blood), blood.dryness) + SOAKED_BLOOD * porosity;
}

// The share of the light from beneath that comes through. Outside the outline, what is left of the field is a halo of
// blood that has been wiped or has soaked in.
vec3 transmittance(Film film, Blood blood, float porosity) {
    const float LEVEL_HALO_BLOOD = 3.4;
    const float SKIN_HALO_BLOOD = 4.5;
    const float SOAKED_HALO_BLOOD = 5.0; // added where all of it soaks in
    float halo_blood = PLACE == ON_SKIN ? SKIN_HALO_BLOOD + SOAKED_HALO_BLOOD * porosity : LEVEL_HALO_BLOOD;
    vec3 halo = through_blood(blood.absorption, halo_blood * square(min(film.strength, 1.0)));
    return mix(halo, through_blood(blood.absorption, optical_depth(blood, porosity)), film.cover);
}

// Deep blood hides the ground, and shows the little light that it scatters back itself.
vec3 scattering_albedo(Film film, Blood blood) {
    const float THINNEST_BLOOD = 16.0;
    const float BLOOD_PER_THICKNESS = 1.15;
    const float CLOT_BLOOD = 4.0;
    const float DRY_BLOOD = 3.5; // taken away as it dries, which leaves a crust paler
    const float ALBEDO = 0.36; // before absorption
    const float SCATTERING = 0.3; // extinction for each unit of thickness
    float depth = THINNEST_BLOOD + BLOOD_PER_THICKNESS * blood.thickness + CLOT_BLOOD * blood.clots.w * blood.clotted
        - DRY_BLOOD * blood.dryness;
    return through_blood(blood.absorption, depth) * ALBEDO * (1.0 - exp(-SCATTERING * blood.thickness)) * film.cover;
}

// The gradient, for each metre of a surface, of something that changes by `change` from one pixel to the next.
vec3 surface_gradient(vec2 change, Ray ray, float distance, vec3 normal) {
    vec3 across = view.ray_origin[0].xyz + view.ray_direction[0].xyz * distance;
    vec3 down = view.ray_origin[1].xyz + view.ray_direction[1].xyz * distance;
    vec3 gradient = across * change.x / dot(across, across) + down * change.y / dot(down, down);
    // The change is the same all along a ray.
    gradient -= view.forward * dot(gradient, ray.direction);
    return gradient - normal * dot(gradient, normal);
}

// Metres that the film rises for each unit of strength. Its height levels off as it thickens, which leaves a rounded
// meniscus at the rim and a flat middle.
float meniscus_rise(Blood blood, float porosity) {
    const float LEVEL_RISE = 0.0042; // metres, at the outline
    const float SKIN_RISE = 0.0013; // metres, at the outline
    const float LEVELLING = 0.8; // the rate at which the rise falls with thickness
    const float FLAT = 0.015; // what is left of it at MAX_THICKNESS, which is taken away
    const float SHRINKAGE = 0.8; // the share of its height that it loses as it dries or soaks in
    return by_place(LEVEL_RISE, SKIN_RISE) * (exp(-LEVELLING * blood.thickness) - FLAT)
        * (1.0 - SHRINKAGE * max(blood.dryness, porosity));
}

// Clots ruffle the surface, and more so as it dries. Each constant is a rise over a run.
vec3 clot_slope(Blood blood) {
    const float RIPPLE_SLOPE = 0.016;
    const float CLOT_SLOPE = 0.05;
    const float CRUST_SLOPE = 0.12;
    float steepness = RIPPLE_SLOPE + CLOT_SLOPE * square(square(blood.clots.w)) + CRUST_SLOPE * blood.dryness;
    return (NOISE_TURN * blood.clots.xyz) * steepness * blood.clotted;
}

vec3 film_normal(Film film, Blood blood, Substrate substrate, Ray ray, float distance) {
    vec3 gradient = surface_gradient(film.slope, ray, distance, substrate.normal);
    vec3 slope = gradient * meniscus_rise(blood, substrate.porosity) + clot_slope(blood);
    // This keeps it under 45 degrees.
    slope *= inversesqrt(1.0 + dot(slope, slope));
    return unit(substrate.normal - slope);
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
    float wet = by_place(LEVEL_ROUGHNESS, SKIN_ROUGHNESS) + antialiasing;
    return mix(wet, DRY_ROUGHNESS, max(blood.dryness, porosity));
}

void main() {
    Film film = film_here();
    if (film.strength < MIN_STRENGTH) discard;
    Seen surface = seen(PLACE == ON_SKIN);
    PAINT_ONLY(surface);
    Ray ray = ray_through(gl_FragCoord.xy);
    vec3 position = along(ray, surface.distance);
    float footprint = footprint_at(surface.distance);
    Substrate substrate = substrate_here(film);
    Blood blood = blood_here(film, position, footprint);
    float crack = 0.0;
    if (PLACE == ON_LEVEL_WITH_CRACKS) crack = crack_coverage(film, blood, position, footprint);

    // What hides the sun hides much of the sky too.
    const float SHADOW_REFLECTION = 0.4; // the share of its reflection that blood keeps in shadow
    vec3 normal = film_normal(film, blood, substrate, ray, surface.distance);
    float roughness = film_roughness(film, blood, substrate.porosity, footprint);
    float sun = sunlit(position, substrate.normal, false);
    Lit lit = light(Surface(position, normal, roughness, BLOOD_REFLECTANCE, vec3(0.0)), sun, 1.0);
    lit.specular *= view.gloss * film.cover * mix(SHADOW_REFLECTION, 1.0, sun);

    const float CRACK_OPACITY = 0.8; // the share of the light from beneath that a crack hides
    const float CRACK_DARKENING = 0.85; // the share of its albedo that it loses
    vec3 kept = transmittance(film, blood, substrate.porosity) * (1.0 - CRACK_OPACITY * crack);
    vec3 albedo = scattering_albedo(film, blood) * (1.0 - CRACK_DARKENING * crack);
    overlay(position, 1.0, kept, albedo, lit);
}
