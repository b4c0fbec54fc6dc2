// Shades the field as one film of blood, on the level or on skin. Reads the field and depth; blends linear light.
#version 450
#include "common/overlay.glsl"
#include "common/scene.glsl"
#include "common/tissue.glsl"
#include "field/read.glsl"

// 0 on the level, 1 on skin, and 2 on the level where a pool may have cracked.
layout(constant_id = 2) const uint PLACE = 0u;

layout(set = 0, binding = 7) uniform sampler2D field_surface;

// The slope, for each metre of a surface, of something that changes by `change` from one pixel to the next.
vec3 surface_slope(vec2 change, Ray ray, float distance, vec3 normal) {
    vec3 across = view.ray_origin[0].xyz + view.ray_direction[0].xyz * distance;
    vec3 down = view.ray_origin[1].xyz + view.ray_direction[1].xyz * distance;
    vec3 slope = across * change.x / dot(across, across) + down * change.y / dot(down, down);
    // The change is the same all along a ray.
    slope -= view.forward * dot(slope, ray.direction);
    return slope - normal * dot(slope, normal);
}

// How far a point is from the edge of its flake of crust, in flakes.
float from_crack(vec2 p) {
    vec2 cell = floor(p), nearest = vec2(9.0);
    for (int i = 0; i < 9; i++) {
        vec2 other = cell + vec2(i % 3, i / 3) - 1.0;
        float gap = distance(p, other + cell_rolls(other, 0.5).xy);
        nearest = vec2(min(nearest.x, gap), clamp(gap, nearest.x, nearest.y));
    }
    return nearest.y - nearest.x;
}

void main() {
    bool on_skin = PLACE == 1u;
    Film film = film_here();
    if (film.strength < 0.02) discard;
    Seen surface = seen(on_skin);
    PAINT_ONLY(surface);
    Ray ray = ray_through(gl_FragCoord.xy);
    vec3 position = along(ray, surface.distance);
    vec4 ground = texelFetch(field_surface, ivec2(gl_FragCoord.xy), 0);
    // The margin is for the rounding of the two sums.
    vec3 normal = unit(ground.xyz + vec3(0.0, on_skin ? 0.0 : max(film.strength * 0.98 - ground.w, 0.0), 0.0));
    float porosity = on_skin ? ground.w / film.strength : 0.0;

    // About 2 in a splat. Every pool reaches the limit, so that where two overlap is no darker. Thin blood dries
    // first, so a stain dries from its rim inward.
    float depth = clamp(film.strength - 1.0, 0.0, 5.2);
    float dry_by = 0.16 + 0.16 * depth;
    float dryness = ease(dry_by * 0.5, dry_by, 1.0 - film.wetness);
    vec3 absorption = dried(film.absorption, dryness);
    // On the ground, clots lie in the deep parts and ruffle the surface. As it dries they become a mottled crust,
    // with a dark line at the rim.
    float footprint = footprint_at(surface.distance), clotted = ease(1.0, 5.0, depth) * resolved(0.05, footprint);
    vec4 clots = on_skin ? vec4(0.0, 0.0, 0.0, 0.5) : noise_slope((position + view.eye) * NOISE_TURN * 17.0);
    float crust = 6.2 + 1.8 * depth + 6.0 * (clots.w - 0.3) + 4.0 * ease(0.7, 0.1, depth) * float(!on_skin);
    float crack = 0.0;
    if (PLACE == 2u) {
        float opened = 0.075 * ease(0.6, 1.0, 1.0 - film.wetness) * ease(3.6, 5.0, depth) * (0.25 + clots.w), soft = footprint * 20.0;
        crack = ease(opened + soft, opened - soft, from_crack((position + view.eye).xz * 24.0 + clots.xy * 0.1)) * saturate(opened / soft);
    }
    float optical = mix(4.6 + (3.2 + 0.5 * depth) * depth, crust, dryness) + 4.0 * porosity;

    // Its height levels off as its depth grows, which leaves a rounded shoulder at the rim and a flat middle.
    float rise = (on_skin ? 0.0013 : 0.0042) * (exp(-0.8 * depth) - 0.015) * (1.0 - 0.8 * max(dryness, porosity));
    vec3 slope = surface_slope(film.slope, ray, surface.distance, normal) * rise;
    slope += (NOISE_TURN * clots.xyz) * (0.016 + 0.05 * square(square(clots.w)) + 0.12 * dryness) * clotted;
    slope *= inversesqrt(1.0 + dot(slope, slope));
    // A rim that is only a pixel or two wide would glint at random, so it is taken to be rougher.
    float blur = min(footprint * 8.0, 0.1) + 0.2 * ease(0.3, 1.2, length(film.slope)) * ease(5.2, 4.0, depth);
    float roughness = mix((on_skin ? 0.2 : 0.13) + blur, 0.75, max(dryness, porosity));
    float sun = sunlit(position, normal, false);
    Lit lit = light(Surface(position, unit(normal - slope), roughness, BLOOD_REFLECTANCE, vec3(0.0)), sun, 1.0);
    // What hides the sun hides much of the sky too.
    lit.specular *= view.gloss * film.cover * mix(0.4, 1.0, sun);

    // Outside the outline, what is left of the field is blood that has been wiped or has soaked in.
    vec3 halo = through_blood(absorption, (on_skin ? 4.5 + 5.0 * porosity : 3.4) * square(min(film.strength, 1.0)));
    vec3 kept = mix(halo, through_blood(absorption, optical), film.cover);
    // Deep blood hides the ground, and shows the little light that it scatters back itself.
    vec3 scattered = through_blood(absorption, 16.0 + 1.15 * depth + 4.0 * clots.w * clotted - 3.5 * dryness) * 0.36 * (1.0 - exp(-0.3 * depth)) * film.cover;
    overlay(position, 1.0, kept * (1.0 - 0.8 * crack), scattered * (1.0 - 0.85 * crack), lit);
}
