// Draws the outline of the ellipsoid round a stain, as an octagon, and works out how far it has spread and dried.
// Reads a `StainInstance`, its `StainRecord` and its placement. Hands on the stain in eye space, with each pixel's ray.
#version 450
#include "common/fluids.glsl"
#include "common/ray_out.glsl"
#include "common/rows.glsl"
#include "field/mask.glsl"
#include "field/strength.glsl"

struct StainRecord {
    vec3 centre;
    float radius;
    vec3 normal;
    float stretch;
    vec3 along;
    float seed;
    vec3 absorption;
    float depth;
    vec3 extent;
    float spread_time;
    uint born;
    uint wetted;
    uint fading;
    uint receiver;
    vec4 walls;
};

// The kind of stain, or one more than the last for a splat that is small on the screen.
layout(constant_id = 2) const uint VARIANT = 0u;

layout(set = 0, binding = 2, std430) readonly buffer Stains {
    StainRecord stains[];
};

layout(location = 0) in uint in_slot;
layout(location = 1) in uint in_placement;

layout(location = 0) flat out vec4 centre_radius;
layout(location = 1) flat out vec4 normal_stretch;
layout(location = 2) flat out vec4 along_seed;
layout(location = 3) flat out vec4 absorption_depth;
layout(location = 4) flat out vec4 wetness_presence_footprint_grown;
layout(location = 5) flat out uint receiver;
layout(location = 6) flat out vec4 walls;

uint stain_kind() { return VARIANT % STAIN_KINDS; }

float seconds_since(uint step) { return max(float(view.step - step) - view.lag, 0.0) * view.step_seconds; }

// The share of its full size that it has reached. A steady flow makes the area grow evenly, and it slows to a stop.
float growth(StainRecord stain) {
    const float MIN_SECONDS = 1e-3; // keeps the divide finite
    const float MIN_PROGRESS = 0.002; // keeps the radius above 0
    float progress = clamp(seconds_since(stain.born) / max(stain.spread_time, MIN_SECONDS), MIN_PROGRESS, 1.0);
    float grown = sqrt(1.0 - square(1.0 - progress));
    return stain_kind() == STAIN_RUN ? square(grown) : grown;
}

float dryness_of(StainRecord stain) {
    return max(seconds_since(stain.wetted) - stain.spread_time, 0.0) / view.dry_time * drying_and_glow(stain.absorption).x;
}

// What its strength is multiplied by, as it is evicted, shrinks under a pixel, nears the camera or faces away.
float presence(StainRecord stain, vec3 centre, vec3 normal, float radius, float footprint) {
    // Radii in pixels. A speck is gone before staging culls it, at the first of each pair.
    vec2 speck_ramp = view.speck_pixels + vec2(0.0, 0.6);
    vec2 run_ramp = view.speck_pixels / 3.0 + vec2(0.0, 0.4);
    float share = stain.fading == NEVER ? 1.0 : saturate(1.0 - seconds_since(stain.fading) / view.fade_seconds);
    share *= stain_kind() == STAIN_RUN ? ease(run_ramp, radius / footprint) : ease(speck_ramp, radius / footprint);
    share *= is_perspective() ? ease(view.near_fade, length(centre) + radius) : 1.0;
    bool faces_away = dot(is_perspective() ? -centre : -view.forward, normal) <= -stain.extent.y * stain.radius;
    return faces_away ? 0.0 : share;
}

// This vertex's corner, in the order of a strip, of the polygon round the unit circle.
vec2 polygon_corner() {
    const float HALF_SIDE = 0.41422; // tan(pi / 8), rounded up
    const vec2 OCTAGON[8] = vec2[](
        vec2(-HALF_SIDE, -1.0), vec2(HALF_SIDE, -1.0), vec2(-1.0, -HALF_SIDE), vec2(1.0, -HALF_SIDE),
        vec2(-1.0, HALF_SIDE), vec2(1.0, HALF_SIDE), vec2(-HALF_SIDE, 1.0), vec2(HALF_SIDE, 1.0));
    vec2 corner = OCTAGON[gl_VertexIndex];
    // Round a small one, a square's corners cost less than an octagon's triangles.
    if (VARIANT == STAIN_KINDS) corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0 - 1.0;
    return corner;
}

// This vertex of the ellipsoid's silhouette, in clip space. Scaled so that the ellipsoid is a unit ball, its
// silhouette is a disc that faces the eye.
vec4 silhouette_corner(vec3 centre, mat3 axes, vec3 semi_axes) {
    const float ORTHOGRAPHIC_DISTANCE = 1e4; // metres: far enough for the rays to be parallel
    const float POLE_COSINE = 0.9; // nearer to y than this, the disc's right is found from x
    const float MIN_COSINE_SQUARED = 0.01; // keeps the disc finite from the ball's surface
    const float INSIDE_SQUARED = 1.2; // from within this squared distance, it fills the view
    const float FULL_VIEW = 1.5; // over the square root of 2, so that the octagon holds the view's corners
    vec3 eye = (is_perspective() ? -centre : -view.forward * ORTHOGRAPHIC_DISTANCE) * axes / semi_axes;
    vec3 facing = unit(eye);
    vec3 right = unit(cross(facing, abs(facing.y) < POLE_COSINE ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    vec2 corner = polygon_corner();
    float disc_radius = inversesqrt(max(1.0 - 1.0 / dot(eye, eye), MIN_COSINE_SQUARED));
    vec3 rim = (right * corner.x + cross(facing, right) * corner.y) * disc_radius;
    return dot(eye, eye) < INSIDE_SQUARED
        ? vec4(corner * FULL_VIEW, 0.0, 1.0)
        : view.clip_from_eye * vec4(centre + axes * (rim * semi_axes), 1.0);
}

void main() {
    uint kind = stain_kind();
    StainRecord stain = stains[in_slot];
    mat3x4 eye_from_surface = transform_at(in_placement);
    vec3 centre = vec4(stain.centre, 1.0) * eye_from_surface;
    vec3 normal = vec4(stain.normal, 0.0) * eye_from_surface;
    vec3 along = vec4(stain.along, 0.0) * eye_from_surface;
    float footprint = footprint_at(dot(centre, view.forward));
    float grown = growth(stain);
    float radius = stain.radius * (kind == STAIN_SPLAT || kind == STAIN_POOL ? grown : 1.0);
    // A pool's upper shore stays near its source, and the rest makes its way downhill.
    if (kind == STAIN_POOL) centre -= along * (stain.radius - radius) * (stain.stretch - 1.0);

    centre_radius = vec4(centre, radius);
    normal_stretch = vec4(normal, stain.stretch);
    along_seed = vec4(along, stain.seed);
    absorption_depth = vec4(stain.absorption, stain.depth);
    wetness_presence_footprint_grown =
        vec4(weighted_wetness(dryness_of(stain)), presence(stain, centre, normal, radius, footprint), footprint, grown);
    receiver = stain.receiver;
    walls = stain.walls;

    vec4 clip = silhouette_corner(centre, mat3(along, normal, cross(along, normal)), stain.extent * radius + footprint);
    // Only the mask tests this depth, so the near and far planes never cut it.
    place(vec4(clip.xy, clip.w * MASK_FILLED, clip.w));
}
