// Marches one bend of a gut. Writes linear light and depth.
#version 450
#include "guts/bend.glsl"

// It is too thin on the screen for its wrinkles and vessels to show.
layout(constant_id = 2) const bool SMALL = false;

// From 0 in the crease between two pouches to 1 on top of one. The pouches are of uneven lengths.
float pouch(float run) {
    float phase = run * 0.36 + 0.36 * sin(run * 0.71 + start_side_seed.w * 40.0);
    return sqrt(1.0 - 0.97 * square(2.0 * fract(phase) - 1.0));
}

float girth(float run) {
    // Some lengths of it are full, and some are empty and slack.
    const vec2 FULLNESS = vec2(0.56, 1.08); // radii
    float fullness = ease(-1.2, 0.7, sin(run * 0.37 + start_side_seed.w * 17.0) + 0.6 * sin(run * 0.83 + 2.0));
    return control_radius.w * mix(FULLNESS.x, FULLNESS.y, fullness) * (0.91 + 0.16 * pouch(run));
}

// The torn, fatty membrane by which it hung stands out along one side, in tags. Returns the metres that it adds to a girth.
float fringe(Place place, float girth) {
    const float REACH = 1.28; // radii, which its bounds hold
    const vec2 SIDE_RAMP = vec2(0.45, 0.95); // cosines
    float side = dot(unit(place.offset), unit(mix(start_side_seed.xyz, end_side_root.xyz, place.share)));
    float tags = 0.65 + 0.35 * sin(place.run * 2.9 + 1.5 * sin(place.run * 1.3));
    return max(REACH * control_radius.w - girth, 0.0) * ease(SIDE_RAMP, side) * tags;
}

void main() {
    bool small = SMALL;
    Ray ray = pixel_ray();
    vec3 direction = normalize(ray.direction);
    float radius = control_radius.w, footprint = footprint_at(dot(control_radius.xyz, view.forward));
    vec4 ball = ball_round(start_from.xyz, control_radius, end_to.xyz);
    vec3 centre = ball.xyz;
    float reach = ball.w;
    float middle = dot(centre - ray.origin, direction);
    float chord = sqrt(max(square(reach) - square(distance(ray.origin + direction * middle, centre)), 0.0));
    float t = max(middle - chord, 0.0), nearest = 1e9, nearest_at = t;
    for (int i = 0; i < (small ? 6 : 14) && t < middle + chord && nearest > footprint * 0.15; i++) {
        Place place = place_of(ray.origin + direction * t);
        float own = girth(place.run);
        float gap = length(place.offset) - own - (small ? 0.0 : fringe(place, own));
        if (gap < nearest) {
            nearest = gap;
            nearest_at = t;
        }
        t += max(gap * (small ? 1.0 : 0.9), footprint * 0.5);
    }

    vec3 position = ray.origin + direction * (nearest_at + min(nearest, 0.0));
    Place place = place_of(position);
    vec3 tangent = unit(place.tangent), outward = unit(place.offset);
    float coarse = resolved(radius * 0.6, footprint), fine = resolved(radius * 0.12, footprint);
    vec3 normal = unit(outward - tangent * (girth(place.run + 0.06) - girth(place.run - 0.06)) / (0.12 * radius) * coarse);

    vec3 side = unit(mix(start_side_seed.xyz, end_side_root.xyz, place.share)), other = cross(tangent, side);
    vec3 wall = vec3(place.run + start_side_seed.w * 90.0, dot(outward, side), dot(outward, other));
    vec4 blotches = noise_slope(wall * vec3(0.45, 0.9, 0.9)), wrinkles = vec4(0.0, 0.0, 0.0, 0.5);
    if (!small) wrinkles = noise_slope(wall * vec3(4.5, 1.5, 1.5));
    float crease = ease(0.85, 0.25, pouch(place.run)) * mix(0.5, 1.0, coarse);
    // Vessels climb round the wall from the seam of fat by which it hung.
    float seam = ease(0.5, 0.8, wall.y + (wrinkles.w - 0.5) * 0.35);
    float veins = small ? 0.0 : ease(0.07, 0.0, abs(noise(wall * vec3(1.7, 1.1, 1.1) + wrinkles.w * 0.35) - 0.5)) * fine * ease(-1.2, 0.6, wall.y);
    float film = ease(0.3, 0.7, noise(wall * vec3(0.7, 1.3, 1.3) + 31.0) + crease * 0.2);
    float dryness = saturate(absorption_dryness.w);
    vec3 absorption = dried(absorption_dryness.rgb, dryness);

    Palette palette = unpack_palette(packed_palette);
    Tissue tissue;
    vec3 pale = palette.organ * through_blood(absorption, 1.1), livid = palette.organ * vec3(0.58, 0.57, 0.84) * through_blood(absorption, 3.0);
    tissue.albedo = mix(pale, livid, ease(0.3, 0.75, blotches.w));
    tissue.albedo = mix(tissue.albedo, palette.fat * through_blood(absorption, 1.0 + 3.0 * wrinkles.w), seam * 0.75);
    // It comes out of the dark of the wound, drenched.
    float buried = ease(4.5, 0.6, place.run - end_side_root.w / radius + blotches.w);
    tissue.albedo *= (1.0 - 0.6 * buried) * through_blood(absorption, 9.0 * buried + 3.5 * veins + 5.5 * film + 0.8 * crease + 2.5 * dryness);
    tissue.relief = mat3(tangent, side, other) * (wrinkles.xyz * vec3(0.45, 0.2, 0.2) * (1.0 + 2.0 * seam) * fine + blotches.xyz * 0.25);
    tissue.roughness = mix(mix(0.45, 0.24, film), 0.7, dryness);
    tissue.open = (1.0 - 0.6 * crease) * (1.0 - 0.7 * buried);
    write_solid(position, position - mix(start_moved, end_moved, place.share), normal, tissue, nearest / footprint, 1.0, palette.gloss);
}
