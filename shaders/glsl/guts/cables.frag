// Marches one bend of a bundle of three twisted cables. Writes linear light and depth.
#version 450
#include "guts/bend.glsl"

const float CABLES = 3.0;

// The nearest cable to a point.
struct Strand {
    // From its axis to the point.
    vec3 offset;
    float number;
};

Strand strand_at(Place place) {
    const float TWIST = 0.3; // radians for each radius along the bundle
    const vec2 SPLAY = vec2(0.5, 0.8); // radii from the bundle's axis, where it is tight and where it is slack
    vec3 side = unit(mix(start_side_seed.xyz, end_side_root.xyz, place.share));
    vec3 other = unit(cross(place.tangent, side));
    float twist = place.run * TWIST + sin(place.run * 0.21 + start_side_seed.w * 30.0);
    float number = round((atan(dot(place.offset, other), dot(place.offset, side) + 1e-9) - twist) * CABLES / (2.0 * PI));
    float angle = number * 2.0 * PI / CABLES + twist;
    number = mod(number, CABLES);
    float splay = mix(SPLAY.x, SPLAY.y, ease(-0.3, 1.0, sin(place.run * 0.33 + number * 2.1)));
    return Strand(place.offset - (side * cos(angle) + other * sin(angle)) * splay * control_radius.w, number);
}

void main() {
    const int STEPS = 18;
    const float THICKNESS = 0.4; // a cable's radius, in those of the bundle
    const float CAUTION = 0.8; // the share of a gap that is stepped, since the twist makes it a guess
    Ray ray = pixel_ray();
    vec3 direction = normalize(ray.direction);
    float radius = control_radius.w;
    float footprint = footprint_at(dot(control_radius.xyz, view.forward));
    vec4 ball = ball_round(start_from.xyz, control_radius, end_to.xyz);
    float middle = dot(ball.xyz - ray.origin, direction);
    float chord = sqrt(max(square(ball.w) - square(distance(ray.origin + direction * middle, ball.xyz)), 0.0));
    float travelled = max(middle - chord, 0.0);
    vec2 nearest = vec2(1e9, travelled);
    for (int i = 0; i < STEPS && travelled < middle + chord && nearest.x > footprint * 0.15; i++) {
        float gap = length(strand_at(place_of(ray.origin + direction * travelled)).offset) - THICKNESS * radius;
        nearest = gap < nearest.x ? vec2(gap, travelled) : nearest;
        travelled += max(gap * CAUTION, footprint * 0.5);
    }

    const float OIL_BLOOD = 7.0;
    const vec2 OIL_RAMP = vec2(0.55, 0.8); // values of its noise
    const vec2 BURIED_RAMP = vec2(3.5, 0.6); // radii from the belly
    const float ROUGHNESS = 0.32;
    vec3 position = ray.origin + direction * (nearest.y + min(nearest.x, 0.0));
    Place place = place_of(position);
    Strand strand = strand_at(place);
    vec3 normal = unit(strand.offset);
    Palette palette = unpack_palette(packed_palette);
    vec3 sheath = strand.number < 0.5 ? palette.fat : strand.number < 1.5 ? palette.organ : palette.bone;
    float buried = ease(BURIED_RAMP, place.run - end_side_root.w / radius);
    float oil = max(ease(OIL_RAMP, noise(vec2(place.run * 0.45, strand.number * 7.0))), buried);
    float open = (1.0 - 0.7 * buried) * mix(0.45, 1.0, saturate(dot(normal, unit(place.offset))));
    Tissue tissue = Tissue(sheath * through_blood(absorption_dryness.rgb, OIL_BLOOD * oil), vec3(0.0), ROUGHNESS, open);
    write_solid(position, position - mix(start_moved, end_moved, place.share), normal, tissue, nearest.x / footprint, 0.0, 1.0);
}
