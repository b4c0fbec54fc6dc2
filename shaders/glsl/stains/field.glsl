// Adds one stain to the field. Reads depth and receivers.
//
// A stain is a solid shape, flattened onto its plane, that colours whatever surface passes through it. So it wraps
// round a pillar or over a step without stretching, and needs no normal from the scene.
#include "common/ray_in.glsl"
#include "common/scene.glsl"
#include "field/write.glsl"
#include "stains/shapes.glsl"

layout(constant_id = 2) const uint VARIANT = 0u;

layout(location = 0) flat in vec4 centre_radius;
layout(location = 1) flat in vec4 normal_stretch;
layout(location = 2) flat in vec4 along_seed;
layout(location = 3) flat in vec4 absorption_depth;
layout(location = 4) flat in vec4 wetness_presence_footprint_grown;
layout(location = 5) flat in uint receiver;
layout(location = 6) flat in vec4 walls;

// Metres from a point to a wall, or a long way if there is none.
float short_of(vec2 wall, vec2 p) { return (1.0 - dot(wall, p)) * inversesqrt(max(dot(wall, wall), 1e-6)) - 0.003; }

void main() {
    uint kind = VARIANT % STAIN_KINDS;
    Seen surface = seen(false);
    Ray ray = pixel_ray();
    float radius = centre_radius.w, stretch = normal_stretch.w, seed = along_seed.w, depth = 7.0 * absorption_depth.w;
    vec3 normal = normal_stretch.xyz, offset = along(ray, surface.distance) - centre_radius.xyz;
    vec3 p = vec3(dot(offset, along_seed.xyz), dot(offset, cross(along_seed.xyz, normal)), dot(offset, normal));
    vec4 state = wetness_presence_footprint_grown;
    // What is behind it, and is seen from behind, is the far side of its wall.
    bool is_through = p.z < -0.02 && dot(ray.direction, normal) > 0.0;
    // The host's depth, and its mesh beside the collider, are only good to about this much.
    p.z = sign(p.z) * max(abs(p.z) - 0.004 - state.z, 0.0);

    float strength, inside = 0.0, edge = min(radius * 0.16, 0.007);
    if (kind == STAIN_SPLAT) inside = splat(p / radius, stretch, seed, depth);
    if (kind == STAIN_DRIPS) inside = drips(p / radius, stretch, absorption_depth.w, seed, depth);
    if (kind == STAIN_RUN) inside = run(p / radius, stretch, state.w, seed, depth);
    if (kind == STAIN_POOL) inside = pool(p / radius, radius, stretch, state.w, seed, depth);
    if (kind == STAIN_POOL) edge = min(radius * 0.07, 0.007);
    if (kind == STAIN_DRIPS) edge = radius * 0.04;
    inside *= radius;
    if (kind == STAIN_SPLAT || kind == STAIN_POOL) {
        // The walls are placed from where its middle will be once it has spread.
        vec2 spread = p.xy - vec2(kind == STAIN_POOL ? radius * (stretch - 1.0) * (1.0 / state.w - 1.0) : 0.0, 0.0);
        inside = min(inside, min(short_of(walls.xy, spread), short_of(walls.zw, spread)));
    }
    strength = strength_at(inside, max(edge, state.z * 0.8), depth);
    if (kind == STAIN_SMEAR) strength = smear(p / radius, stretch, absorption_depth.w, seed, resolved(radius * 0.08, state.z));
    if (kind == STAIN_FOOTPRINT) strength = footprint(p / radius, absorption_depth.w, seed);
    strength *= state.y;
    if (strength <= 0.0 || surface.receiver != receiver || is_through) discard;
    add_to_field(strength, absorption_depth.rgb, state.x, normal, 1.0);
}
