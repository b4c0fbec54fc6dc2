// Adds one stain to the field, which holds no colour: see field/write.glsl. Reads depth and receivers.
//
// A stain is a deferred decal: a solid shape, flattened onto its plane, that colours whatever surface passes through
// it. So it wraps round a pillar or over a step without stretching, and needs no normal from the scene.
// Its inputs are in eye space. Stain space is along it, across it and above its plane, from its middle.
#include "common/ray_in.glsl"
#include "common/scene.glsl"
#include "field/write.glsl"
#include "stains/shapes.glsl"
#include "stains/wiped.glsl"

// The kind of stain, or STAIN_KINDS for a splat that is small on the screen.
layout(constant_id = 2) const uint VARIANT = 0u;

layout(location = 0) flat in vec4 centre_radius;
layout(location = 1) flat in vec4 normal_stretch;
layout(location = 2) flat in vec4 along_seed;
layout(location = 3) flat in vec4 absorption_depth;
layout(location = 4) flat in vec4 wetness_presence_footprint_grown;
layout(location = 5) flat in uint receiver;
layout(location = 6) flat in vec4 walls;

uint stain_kind() { return VARIANT % STAIN_KINDS; }
// Metres across a pixel.
float pixel_footprint() { return wetness_presence_footprint_grown.z; }
// The share of its full size that it has spread to.
float grown() { return wetness_presence_footprint_grown.w; }

// In metres.
vec3 stain_from_eye(vec3 position) {
    vec3 offset = position - centre_radius.xyz;
    vec3 normal = normal_stretch.xyz;
    return vec3(dot(offset, along_seed.xyz), dot(offset, cross(along_seed.xyz, normal)), dot(offset, normal));
}

// Metres from a point to a wall, or a long way if there is none.
float distance_to_wall(vec2 wall, vec2 p) {
    const float NO_WALL = 1e-6; // one over the square of that long way, a kilometre
    const float CLEARANCE = 0.003; // metres short of the wall at which the outline lies
    return (1.0 - dot(wall, p)) * inversesqrt(max(dot(wall, wall), NO_WALL)) - CLEARANCE;
}

// The walls are placed from where the stain's middle will be once it has spread.
float distance_to_walls(vec2 p) {
    float to_go = stain_kind() == STAIN_POOL ? centre_radius.w * (normal_stretch.w - 1.0) * (1.0 / grown() - 1.0) : 0.0;
    vec2 from_middle = p - vec2(to_go, 0.0);
    return min(distance_to_wall(walls.xy, from_middle), distance_to_wall(walls.zw, from_middle));
}

// Metres over which the strength falls outside the outline. Stains that are this close run together.
float falloff() {
    const float USUAL = 0.16; // radii
    const float OF_POOL = 0.07; // radii
    const float OF_DRIPS = 0.04; // radii
    const float AT_MOST = 0.007; // metres
    const float AT_LEAST = 0.8; // pixels
    float radius = centre_radius.w;
    float metres = min(radius * (stain_kind() == STAIN_POOL ? OF_POOL : USUAL), AT_MOST);
    return max(stain_kind() == STAIN_DRIPS ? radius * OF_DRIPS : metres, pixel_footprint() * AT_LEAST);
}

// The stain's strength at a point of stain space, in metres.
float stain_strength(vec3 point) {
    const float FULL_THICKNESS = 7.0; // of a stain with a full load of blood
    const float HAIR_WIDTH = 0.08; // radii across the finest streaks of a smear
    uint kind = stain_kind();
    float radius = centre_radius.w;
    float stretch = normal_stretch.w;
    float seed = along_seed.w;
    float load = absorption_depth.w;
    vec3 p = point / radius;

    float thickness = FULL_THICKNESS * load;
    float inside = 0.0;
    if (kind == STAIN_SPLAT) inside = splat(p, stretch, seed, thickness);
    if (kind == STAIN_DRIPS) inside = drips(p, stretch, load, seed, thickness);
    if (kind == STAIN_RUN) inside = run(p, stretch, grown(), seed, thickness);
    if (kind == STAIN_POOL) inside = pool(p, radius, stretch, grown(), seed, thickness);
    inside *= radius;
    if (kind == STAIN_SPLAT || kind == STAIN_POOL) inside = min(inside, distance_to_walls(point.xy));

    float strength = strength_at(inside, falloff(), thickness);
    if (kind == STAIN_SMEAR) strength = smear(p, stretch, load, seed, resolved(radius * HAIR_WIDTH, pixel_footprint()));
    if (kind == STAIN_FOOTPRINT) strength = footprint(p, load, seed);
    return strength;
}

void main() {
    const float THINNEST_WALL = 0.02; // metres. A stain shows through a wall that is thinner.
    const float DEPTH_ERROR = 0.004; // metres by which the host's depth, and its mesh beside the collider, may be out
    float wetness = wetness_presence_footprint_grown.x;
    float presence = wetness_presence_footprint_grown.y;
    vec3 normal = normal_stretch.xyz;
    Seen surface = seen(false);
    Ray ray = pixel_ray();
    vec3 point = stain_from_eye(along(ray, surface.distance));
    bool is_far_side = point.z < -THINNEST_WALL && dot(ray.direction, normal) > 0.0;
    point.z = sign(point.z) * max(abs(point.z) - DEPTH_ERROR - pixel_footprint(), 0.0);

    float strength = stain_strength(point) * presence;
    if (strength <= 0.0 || surface.receiver != receiver || is_far_side) discard;
    add_to_field(strength, absorption_depth.rgb, wetness, normal);
}
