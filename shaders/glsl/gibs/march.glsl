// Marches a gib inside its box. Writes linear light and depth.
//
// Each kind is a shader of its own, which defines KIND, SHAPE and TISSUE. With a specialization constant instead, a
// driver would inline all eleven into every pipeline before dropping ten, which takes it seconds.
#include "common/ray_in.glsl"
#include "flesh/solid.glsl"
#include "gibs/tissues.glsl"

layout(location = 0) flat in vec4 centre_seed;
layout(location = 1) flat in vec4 rotation;
layout(location = 2) flat in vec3 half_size;
layout(location = 3) flat in vec4 absorption_dryness;
layout(location = 4) flat in uvec4 packed_palette;
layout(location = 5) flat in vec3 moved;
layout(location = 6) flat in vec4 turn_back;

// The lumps stay within this much of the box.
const float MARGIN = 1.15;

bool is_bone() { return KIND >= GIB_LONG_BONE && KIND <= GIB_SHARD; }

Solid solid_at(vec3 p, vec4 rolls) { return SHAPE; }

// The lumps on top of the shape. On meat they are bundles of fibre, which stand out of the torn ends.
vec3 lump_scale() { return vec3(1.9, 3.4, 3.4) * (KIND == GIB_MEAT ? 1.0 : is_bone() ? 4.0 : 2.2); }

float lump_height(Solid solid) {
    if (KIND == GIB_MEAT) return half_size.y / half_size.x * mix(0.5, 0.75, solid.raw);
    if (is_bone()) return 0.008 + 0.06 * solid.raw;
    return (KIND == GIB_EYE ? 0.0 : 0.022) + 0.1 * max(solid.raw, solid.fat);
}

void main() {
    Ray ray = pixel_ray();
    vec4 inverse = vec4(-rotation.xyz, rotation.w);
    vec3 origin = rotate(inverse, ray.origin - centre_seed.xyz) / half_size.x, direction = rotate(inverse, normalize(ray.direction));
    float footprint = footprint_at(dot(centre_seed.xyz, view.forward)), pixel = footprint / half_size.x;
    vec4 rolls = cell_rolls(vec2(1.0), centre_seed.w);
    vec3 shift = rolls.xyz * 40.0;

    // The small term keeps a ray that is parallel to a face from dividing by zero.
    vec3 pace = 1.0 / (direction + 1e-9), middle = -origin * pace, reach = abs(pace) * half_size / half_size.x * MARGIN;
    vec3 enters = middle - reach, leaves = middle + reach;
    float t = max(max(enters.x, enters.y), max(enters.z, 0.0)), last = min(min(leaves.x, leaves.y), leaves.z);
    float nearest = 1e9, nearest_at = t, close = max(pixel * 0.2, 0.001);
    // One that is a few pixels across needs few steps.
    int steps = int(clamp(5.0 + 0.35 / pixel, 6.0, 40.0));
    for (int i = 0; i < steps && t < last && nearest > close; i++) {
        vec3 p = origin + direction * t;
        Solid solid = solid_at(p, rolls);
        float gap = solid.gap + (0.55 - noise(p * lump_scale() + shift)) * lump_height(solid);
        if (gap < nearest) {
            nearest = gap;
            nearest_at = t;
        }
        t += max(gap * 0.9, pixel * 0.6);
    }

    vec3 p = origin + direction * (nearest_at + min(nearest, 0.0));
    Solid solid = solid_at(p, rolls);
    vec2 nudge = vec2(max(pixel * 0.3, 0.006), 0.0);
    vec3 slope = (vec3(solid_at(p + nudge.xyy, rolls).gap, solid_at(p + nudge.yxy, rolls).gap, solid_at(p + nudge.yyx, rolls).gap) - solid.gap) / nudge.x;
    vec4 lumps = noise_slope(p * lump_scale() + shift);
    vec3 normal = unit(slope - lumps.xyz * lump_scale() * lump_height(solid));

    float dryness = saturate(absorption_dryness.w);
    Palette palette = unpack_palette(packed_palette);
    Spot spot = Spot(solid, p, p * half_size.x + shift * 0.1, lumps.w, footprint, rolls, palette, dried(absorption_dryness.rgb, dryness), dryness);
    Tissue tissue = TISSUE;
    if (KIND != GIB_MEAT) {
        // Clefts, and the insides of vessels and shafts, are dark.
        float open = saturate((solid_at(p + unit(slope) * 0.1, rolls).gap - solid.gap) / (0.1 * length(slope) + 1e-6));
        tissue.open *= open;
        tissue.albedo *= through_blood(spot.blood, (is_bone() ? 3.5 : 9.0) * square(1.0 - open)) * (0.55 + 0.45 * open);
        tissue.roughness = mix(tissue.roughness, 0.75, dryness);
    }
    tissue.relief = rotate(rotation, tissue.relief);
    float gap = nearest <= close ? 0.0 : nearest / pixel;
    vec3 offset = rotate(rotation, p) * half_size.x;
    write_solid(centre_seed.xyz + offset, centre_seed.xyz - moved + rotate(turn_back, offset), rotate(rotation, normal), tissue, gap, is_bone() ? 0.0 : 0.5, palette.gloss);
}
