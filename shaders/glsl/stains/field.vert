// Draws the outline of the ellipsoid round a stain, as an octagon, and works out how far it has spread and dried.
#version 450
#include "common/ray_out.glsl"
#include "common/rows.glsl"
#include "field/mask.glsl"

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

float seconds_since(uint step) { return max(float(view.step - step) - view.lag, 0.0) * view.step_seconds; }

void main() {
    uint kind = VARIANT % STAIN_KINDS;
    StainRecord stain = stains[in_slot];
    mat3x4 placement = transform_at(in_placement);
    vec3 centre = vec4(stain.centre, 1.0) * placement;
    vec3 normal = vec4(stain.normal, 0.0) * placement, along = vec4(stain.along, 0.0) * placement;
    float age = seconds_since(stain.born), footprint = footprint_at(dot(centre, view.forward));
    // A steady flow makes the area grow evenly, and it slows to a stop.
    float grown = sqrt(1.0 - square(1.0 - clamp(age / max(stain.spread_time, 1e-3), 0.002, 1.0)));
    if (kind == STAIN_RUN) grown = square(grown);
    float radius = stain.radius * (kind == STAIN_SPLAT || kind == STAIN_POOL ? grown : 1.0);
    // A pool's upper shore stays near its source, and the rest makes its way downhill.
    if (kind == STAIN_POOL) centre -= along * (stain.radius - radius) * (stain.stretch - 1.0);
    float dryness = max(seconds_since(stain.wetted) - stain.spread_time, 0.0) / view.dry_time;
    float presence = stain.fading == NEVER ? 1.0 : saturate(1.0 - seconds_since(stain.fading) / view.fade_seconds);
    // A speck smaller than a pixel gives up its strength gradually, and is gone before it is culled.
    presence *= kind == STAIN_RUN ? ease(0.1, 0.5, radius / footprint) : ease(0.3, 0.9, radius / footprint);
    presence *= view.pixel_angle > 1e-9 ? ease(view.near_fade.x, view.near_fade.y, length(centre) + radius) : 1.0;
    if (dot(view.pixel_angle > 1e-9 ? -centre : -view.forward, normal) <= -stain.extent.y * stain.radius) presence = 0.0;
    // Fresh blood counts for more than its share, so that it is wet on top of dry.
    float wetness = saturate(1.0 - dryness);
    wetness *= 1.0 + 3.0 * square(square(square(wetness)));

    centre_radius = vec4(centre, radius);
    normal_stretch = vec4(normal, stain.stretch);
    along_seed = vec4(along, stain.seed);
    absorption_depth = vec4(stain.absorption, stain.depth);
    wetness_presence_footprint_grown = vec4(wetness, presence, footprint, grown);
    receiver = stain.receiver;
    walls = stain.walls;

    // Scaled so that the ellipsoid is a unit ball, its outline is a disc that faces the eye.
    mat3 axes = mat3(along, normal, cross(along, normal));
    vec3 extent = stain.extent * radius + footprint;
    bool perspective = view.pixel_angle > 1e-9;
    vec3 eye = (perspective ? -centre : -view.forward * 1e4) * axes / extent, facing = unit(eye);
    vec3 right = unit(cross(facing, abs(facing.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    // The corners, in the order of a strip, of the octagon round the unit circle.
    const float SHORT = 0.41422;
    const vec2 CORNERS[8] = vec2[](vec2(-SHORT, -1.0), vec2(SHORT, -1.0), vec2(-1.0, -SHORT), vec2(1.0, -SHORT),
        vec2(-1.0, SHORT), vec2(1.0, SHORT), vec2(-SHORT, 1.0), vec2(SHORT, 1.0));
    vec2 corner = CORNERS[gl_VertexIndex];
    // Round a small one, a square's corners cost less than an octagon's triangles.
    if (VARIANT == STAIN_KINDS) corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0 - 1.0;
    vec3 rim = (right * corner.x + cross(facing, right) * corner.y) * inversesqrt(max(1.0 - 1.0 / dot(eye, eye), 0.01));
    // From inside it, or nearly, it fills the view.
    vec4 clip = dot(eye, eye) < 1.2 ? vec4(corner * 1.5, 0.0, 1.0) : view.clip_from_eye * vec4(centre + axes * (rim * extent), 1.0);
    // Only the mask tests this depth, so the near and far planes never cut it.
    place(vec4(clip.xy, clip.w * MASK_FILLED, clip.w));
}
