// Shades the field as one film of blood, on the level or on skin.
// Reads both images of the field, depth and the shadow map. Blends linear light into the colour image.
// Vectors are in eye space.
#include "common/fluids.glsl"
#include "common/overlay.glsl"
#include "common/scene.glsl"
#include "common/tissue.glsl"
#include "field/read.glsl"
#ifdef MIRRORS
#include "field/mirror.glsl"
#endif

// A pool in view is dry enough to have cracked.
layout(constant_id = 2) const bool HAS_CRACKS = false;

// What the film lies on.
struct Substrate {
    vec3 normal;
    // The share of blood that it soaks up.
    float porosity;
};

#ifdef ON_SKIN
#include "skin/located.glsl"

const bool IS_ON_SKIN = true;

layout(set = 0, binding = 8) uniform usampler2D located;

Substrate substrate_here(Film film) {
    Located skin = unpack_located(texelFetch(located, ivec2(gl_FragCoord.xy), 0));
    return Substrate(skin.normal, porosity_of(skin.substance == SUBSTANCE_CLOTH, skin.gloss));
}
#else
const bool IS_ON_SKIN = false;

layout(set = 0, binding = 7) uniform sampler2D field_surface;

Substrate substrate_here(Film film) {
    const float ROUNDING_MARGIN = 0.98; // the two sums are rounded apart, so only this share of one is trusted
    vec4 sum = texelFetch(field_surface, ivec2(gl_FragCoord.xy), 0);
    // Stains on level ground write no normal, so the strength that is missing here faces up.
    vec3 normal = sum.xyz + vec3(0.0, max(film.strength * ROUNDING_MARGIN - sum.w, 0.0), 0.0);
    // Blood that has soaked into the level writes a short normal.
    const vec2 SOAKED_RAMP = vec2(0.9, 0.5); // lengths
    return Substrate(unit(normal), ease(SOAKED_RAMP, length(normal) / film.strength));
}
#endif

vec4 clot_noise(vec3 position) { return noise_slope((position + view.eye) * NOISE_TURN * 17.0); }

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

// The gradient, for each metre of a surface, of something that changes by `change` from one pixel to the next.
vec3 surface_gradient(vec2 change, Ray ray, float distance, vec3 normal) {
    vec3 across = view.ray_origin[0].xyz + view.ray_direction[0].xyz * distance;
    vec3 down = view.ray_origin[1].xyz + view.ray_direction[1].xyz * distance;
    vec3 gradient = across * change.x / dot(across, across) + down * change.y / dot(down, down);
    // The change is the same all along a ray.
    gradient -= view.forward * dot(gradient, ray.direction);
    return gradient - normal * dot(gradient, normal);
}

// Clots ruffle the surface, and more so as it dries. Each constant is a rise over a run.
vec3 clot_slope(Blood blood) {
    const float RIPPLE_SLOPE = 0.035;
    const float CLOT_SLOPE = 0.1;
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

// A level pool that is too small to mirror much still catches light on the flanks of ripples that lean towards the eye.
// `lift` is the sine by which they raise the reflection.
float ripple_glint(Blood blood, float lift) {
    const float LIGHT = 1.7; // of a strip's
    const vec2 LIFT_RAMP = vec2(0.006, 0.04); // sines, where clots show in full
    const vec2 FLANK_RAMP = vec2(0.2, 0.02); // values of the clots' noise from its mean
    const vec2 SHOWN_RAMP = vec2(0.02, 0.12); // shares by which clots show
    const float DEEP_SHARE = 0.15; // of its light that it keeps in the calm middle of a large pool
    const vec2 DEEP_RAMP = vec2(4.2, MAX_THICKNESS); // thicknesses
    float flank = ease(LIFT_RAMP, lift / max(blood.clotted, SHOWN_RAMP.x)) * ease(FLANK_RAMP, abs(blood.clots.w - 0.5));
    return LIGHT * square(square(flank)) * ease(SHOWN_RAMP, blood.clotted) * mix(1.0, DEEP_SHARE, ease(DEEP_RAMP, blood.thickness));
}

// Nothing here knows what is overhead, but a level pool looks wet only if it mirrors something with an edge. So it is given
// strips of light in a made-up ceiling, which its ripples and its rim bend.
float overhead_glints(Surface wet, Blood blood) {
    const float CEILING = 2.6; // metres over the blood
    const float LOWEST = 0.15; // the sine below which a reflection meets no ceiling
    const vec2 FREQUENCY = vec2(1.0, 4.5); // strips a metre
    const vec2 STRIP_RAMP = vec2(0.8, 0.95); // values of the noise. An even grey would read as a hole.
    const float STRIP_LIGHT = 0.12; // any brighter would be taken for bare floor
    const float GAIN = 45.0; // times the light overhead
    const vec2 SMOOTH_RAMP = vec2(0.45, 0.2); // roughnesses
    const vec2 LEVEL_RAMP = vec2(0.97, 0.99); // cosines
    vec3 towards_eye = to_eye(wet.position);
    vec3 way = reflect(-towards_eye, wet.normal);
    // It curves down like a dome. A flat one would be squeezed into wiry lines towards the horizon.
    const float DOME = 0.9;
    vec2 place = (wet.position + view.eye + way * CEILING * (1.0 + DOME) / (max(way.y, LOWEST) + DOME)).xz;
    const vec2 HALO_RAMP = vec2(0.4, 0.9); // values of the noise, over which the ceiling round a strip is lit
    const float HALO = 0.03; // of a strip's light
    // Rows of skylights cross it too, close enough for every pool to catch one.
    const vec2 ROW_FREQUENCY = vec2(1.0, 1.7); // rows a metre
    const float ROW_WANDER = 0.3; // rows
    const vec2 ROW_RAMP = vec2(0.13, 0.0); // rows from the middle of one
    const float ROW_LIGHT = 1.6; // of a strip's
    const vec2 LAMP_RAMP = vec2(0.25, 0.7); // values of the noise, which breaks a row into lamps
    const float ROW_GLOW = 0.02; // of a strip's, that falls away on one side of a row
    // Far off, where it is taken to be rougher, thin bright lines would fall between pixels.
    const vec2 SHARP_RAMP = vec2(0.225, 0.18); // roughnesses
    const float FAR_ROW_LIGHT = 0.4; // of a strip's
    float sharpness = ease(SHARP_RAMP, wet.roughness);
    float nearness = noise(place * FREQUENCY);
    float row = dot(place, ROW_FREQUENCY) + ROW_WANDER * nearness;
    float in_row = fract(row);
    float rows = mix(FAR_ROW_LIGHT, ROW_LIGHT, sharpness) * square(ease(ROW_RAMP, abs(in_row - ROW_RAMP.x)) * ease(LAMP_RAMP, nearness)) + ROW_GLOW * square(1.0 - in_row) * ease(0.0, ROW_RAMP.x, in_row);
    // Deep blood is a large pool, which so many would marble. It shows every other one.
    const vec2 SHALLOW_RAMP = vec2(4.6, 3.2); // thicknesses
    rows *= max(ease(SHALLOW_RAMP, blood.thickness), float(fract(row / 2.0) < 0.5));
    float strips = (STRIP_LIGHT * square(ease(STRIP_RAMP, nearness)) + HALO * square(ease(HALO_RAMP, nearness)) + rows) * ease(LOWEST, 2.0 * LOWEST, way.y);
    strips += ripple_glint(blood, way.y - towards_eye.y) * ease(LEVEL_RAMP, wet.normal.y) * sharpness;
    return GAIN * strips * ease(SMOOTH_RAMP, wet.roughness) * wet.reflectance;
}

void main() {
    Film film = film_here();
    if (film.strength < MIN_STRENGTH) discard;
    Seen surface = seen(IS_ON_SKIN);
    PAINT_ONLY(surface);
    Ray ray = ray_through(gl_FragCoord.xy);
    vec3 position = along(ray, surface.distance);
    float footprint = footprint_at(surface.distance);
    Substrate substrate = substrate_here(film);
    if (IS_ON_SKIN) film = soaked_into(film, substrate.porosity);
    vec4 clots = vec4(0.0);
    if (!IS_ON_SKIN) clots = clot_noise(position);
    Blood blood = blood_of(film, IS_ON_SKIN, clots, footprint);
    float crack = 0.0;
    if (HAS_CRACKS) crack = crack_coverage(film, blood, position, footprint);

    // What hides the sun hides much of the sky too.
    const float SHADOW_REFLECTION = 0.4; // the share of its reflection that blood keeps in shadow
    vec3 normal = film_normal(film, blood, substrate, ray, surface.distance);
    float roughness = film_roughness(film, blood, substrate.porosity, footprint);
    float sun = sunlit(position, substrate.normal, false);
    Surface wet = Surface(position, normal, roughness, BLOOD_REFLECTANCE, vec3(0.0));
    Lit lit = light(wet, sun, 1.0);
    vec3 through = transmittance(film, blood, substrate.porosity);
    // Darkening the picture takes the sheen off cloth too, so as much of that is put back.
    float sheen = IS_ON_SKIN ? max(film.cover, 1.0 - through.g) : film.cover;
    float shine = view.gloss * sheen * mix(SHADOW_REFLECTION, 1.0, sun);
    // An even grey from all round would turn deep blood mauve, so most of that is kept for grazing angles.
    const float STEEP_REFLECTION = 0.35; // the share of it that is kept at any other
    const vec2 STEEP_RAMP = vec2(0.12, 0.35); // cosines
    float cosine = saturate(dot(normal, to_eye(position)));
    float veil = mix(1.0, STEEP_REFLECTION, ease(STEEP_RAMP, cosine));
    lit.specular = (lit.specular - ambient_reflection(wet) * (1.0 - veil)) * shine;
    // On a drop or a rim they would be under a pixel wide, and sparkle.
    const vec2 EVEN_RAMP = vec2(0.5, 0.2); // strength a pixel
    const vec2 POOLED_RAMP = vec2(1.0, 1.9); // thicknesses
    const vec2 SUNK_RAMP = vec2(5.0, 6.5); // strengths from which a drop has sunk into a pool, and shows no rim
    float is_even = max(ease(EVEN_RAMP, length(film.slope)), ease(SUNK_RAMP, film.strength));
    float pooled = is_even * ease(POOLED_RAMP, blood.thickness);
    // Indoors the sky is dim, and the lamps' light here says more about what is overhead.
    const float FALLING_SHARE = 0.5;
    float but_sun = luminance(lit.diffuse - view.sun * sun * max(dot(normal, view.to_sun), 0.0));
    float overhead = max(luminance(view.sky), FALLING_SHARE * but_sun) * view.gloss;
    if (!IS_ON_SKIN) lit.specular += overhead_glints(wet, blood) * pooled * overhead;
    float passed = 1.0;
#ifdef MIRRORS
    const vec2 GRAZING_RAMP = vec2(0.3, 0.14); // cosines. Staging's GRAZING is above the first.
    const vec2 SMOOTH_RAMP = vec2(0.42, 0.24); // roughnesses
    const vec2 DEEP_RAMP = vec2(2.0, 4.0); // thicknesses
    const float MOST_FRESNEL = 0.55; // a film that is not quite flat never mirrors all
    float share = ease(GRAZING_RAMP, cosine) * ease(SMOOTH_RAMP, roughness) * ease(DEEP_RAMP, blood.thickness);
    vec4 seen_in_it = mirrored(position, reflect(-to_eye(position), normal), share > 0.0);
    share *= seen_in_it.a;
    float fresnel = min(schlick_fresnel(BLOOD_REFLECTANCE, cosine), MOST_FRESNEL) * view.gloss * share;
    lit.specular += seen_in_it.rgb * fresnel - ambient_reflection(wet) * veil * shine * share;
    passed = 1.0 - fresnel;
#endif

    const float CRACK_OPACITY = 0.8; // the share of the light from beneath that a crack hides
    const float CRACK_DARKENING = 0.85; // the share of its albedo that it loses
    vec3 kept = through * (1.0 - CRACK_OPACITY * crack) * passed;
    vec3 albedo = scattering_albedo(film, blood) * (1.0 - CRACK_DARKENING * crack) * passed;
    vec3 glow = glow_of(film, blood) * drying_and_glow(film.absorption).y;
    glowing_overlay(position, 1.0, kept, albedo, glow, lit, Coat(film.cover, normal, dulled(roughness, view.gloss), 1.0));
}
