// A model's inner anatomy, as `staging/anatomy.rs` writes it: how deep a point is, and where the bones and organs are.
// All is in rest space, and metres in constants are for a body of the usual height. wounds/carving.glsl says what a gap is.
#ifndef ANATOMY_GLSL
#define ANATOMY_GLSL

#include "common/constants.glsl"
#include "common/math.glsl"

struct AnatomyHeader {
    vec4 origin_cell;
    uvec4 size_count;
    vec4 trunk_from_rest[3];
    vec4 skull_centre_scale;
    vec4 skull_radii;
    vec4 organs[2u * ORGAN_COUNT];
    vec4 bones[3u * MOST_BONES];
};

layout(set = 1, binding = 6, std430) readonly buffer Anatomy {
    AnatomyHeader anatomy;
    uint grid[];
};

float body_scale() { return anatomy.skull_centre_scale.w; }

vec4 nearer(vec4 a, vec4 b) { return a.w < b.w ? a : b; }
vec4 further(vec4 a, vec4 b) { return a.w > b.w ? a : b; }

vec3 grid_point(vec3 rest) {
    return clamp((rest - anatomy.origin_cell.xyz) / anatomy.origin_cell.w, vec3(0.0), vec3(anatomy.size_count.xyz) - 1.001);
}

uint grid_index(uvec3 point) { return point.x + anatomy.size_count.x * (point.y + anatomy.size_count.y * point.z); }

// The direction inwards, then the metres under the skin.
vec4 depth_at(vec3 rest) {
    const float BYTE = 255.0;
    vec3 point = grid_point(rest);
    vec3 t = fract(point);
    uint index = grid_index(uvec3(point));
    vec4 near = unpackUnorm4x8(grid[index]);
    vec4 rise = unpackUnorm4x8(grid[index + anatomy.size_count.x * anatomy.size_count.y]) - near;
    vec4 corners = near + rise * t.z;
    vec2 rows = mix(corners.xz, corners.yw, t.x);
    vec2 rises = mix(rise.xz, rise.yw, t.x);
    vec2 runs = corners.yw - corners.xz;
    vec3 inward = unit(vec3(mix(runs.x, runs.y, t.y), rows.y - rows.x, mix(rises.x, rises.y, t.y)));
    float levels = mix(rows.x, rows.y, t.y) * BYTE - float(DEPTH_SKIN_LEVEL);
    return vec4(inward, levels * anatomy.origin_cell.w / float(DEPTH_LEVELS_PER_CELL));
}

struct Bone {
    vec3 start;
    vec3 axis;
    float span;
    float radius;
    // There are two of it, this far each way.
    vec3 spread;
    // One of the BONE_ constants.
    uint kind;
};

Bone bone_at(uint index) {
    vec4 start = anatomy.bones[3u * index];
    vec4 end = anatomy.bones[3u * index + 1u];
    return Bone(start.xyz, unit(end.xyz - start.xyz), distance(start.xyz, end.xyz), start.w, anatomy.bones[3u * index + 2u].xyz, uint(end.w));
}

// The index of the bone that the muscle at a point runs along. Only the inside of the grid knows, so the point is pressed into that.
uint bone_near(vec3 rest, vec4 depth) {
    vec3 inside = rest + depth.xyz * max(anatomy.origin_cell.w - depth.w, 0.0);
    uint index = grid_index(uvec3(grid_point(inside) + 0.5));
    return (grid[anatomy.size_count.w + index / 4u] >> (8u * (index % 4u))) & 255u;
}

// A long bone flares at its joints, and a spine is waisted between its discs.
vec4 gap_to(Bone bone, vec3 rest) {
    const float FLARE = 0.55; // radii
    const float FLARE_LENGTH = 3.5; // radii
    const float VERTEBRA = 0.031; // metres
    const float WAIST = 0.2; // radii
    vec3 offset = rest - bone.start;
    offset -= bone.spread * sign(dot(offset, bone.spread));
    float along = clamp(dot(offset, bone.axis), 0.0, bone.span);
    offset -= bone.axis * along;
    float flare = FLARE * ease(FLARE_LENGTH * bone.radius, 0.0, min(along, bone.span - along));
    float waist = WAIST * abs(2.0 * fract(along / (VERTEBRA * body_scale())) - 1.0);
    float radius = bone.radius * (1.0 + (bone.kind == BONE_LONG ? flare : bone.kind == BONE_SPINE ? -waist : 0.0));
    return vec4(unit(offset), length(offset) - radius);
}

// Trunk space is as `anatomy/inner/organs.rs` has it.
vec3 in_trunk(vec3 rest) {
    return vec4(rest, 1.0) * mat3x4(anatomy.trunk_from_rest[0], anatomy.trunk_from_rest[1], anatomy.trunk_from_rest[2]);
}

// The ribs lie this far under the skin.
const float RIB_DEPTH = 0.021; // metres

// Hoops that slope down to the front, where they arch up to the breastbone. They follow the skin, and so fit any chest.
vec4 gap_to_ribs(vec3 rest, vec4 depth) {
    const float RIBS = 17.0; // in the length of the trunk
    const float SLOPE = 0.06; // of that length, from the middle to the front
    const float RISE = 0.07; // of it, by which they climb again to the breastbone
    const vec2 SECTION = vec2(0.0075, 0.0046); // metres: half a rib's height, and half its thickness
    const float BREASTBONE = 0.1; // of the chest's half width
    const float TOP = 1.06;
    const float BOTTOM = 0.4; // at the flanks
    const float ARCH = 0.24; // added to that at the breastbone
    const float WIDEST = 1.2; // half widths of the chest
    vec3 p = in_trunk(rest);
    float trunk_length = inversesqrt(dot(anatomy.trunk_from_rest[1].xyz, anatomy.trunk_from_rest[1].xyz));
    float front = saturate(p.z * 2.0) * square(saturate(1.0 - abs(p.x) * 1.3));
    float between = (fract((p.y + SLOPE * p.z - RISE * front) * RIBS) - 0.5) / RIBS * trunk_length;
    between *= p.z > 0.0 ? ease(BREASTBONE * 0.7, BREASTBONE * 1.5, abs(p.x)) : 1.0;
    vec2 section = SECTION * body_scale();
    vec2 q = vec2(between, depth.w - RIB_DEPTH * body_scale()) / section;
    vec3 up = anatomy.trunk_from_rest[1].xyz * trunk_length;
    float outside = max(max(p.y - TOP, BOTTOM + ARCH * front - p.y), (max(abs(p.x), abs(p.z) * 0.7) - WIDEST) * 0.3) * trunk_length;
    return vec4(unit(up * q.x / section.x + depth.xyz * q.y / section.y), max((length(q) - 1.0) * section.y, outside));
}

// The gap to the outside of the skull, which the scalp always covers.
vec4 gap_to_vault(vec3 rest, vec4 depth) {
    const float SCALP = 0.0055; // metres
    vec3 q = (rest - anatomy.skull_centre_scale.xyz) / anatomy.skull_radii.xyz;
    vec4 vault = vec4(unit(q / anatomy.skull_radii.xyz), (length(q) - 1.0) * anatomy.skull_radii.x);
    return further(vault, vec4(-depth.xyz, SCALP * body_scale() - depth.w));
}

const float SKULL_THICKNESS = 0.0075; // metres

vec4 gap_to_skull(vec4 vault) { return further(vault, vec4(-vault.xyz, -vault.w - SKULL_THICKNESS * body_scale())); }

struct Organ {
    // One of the ORGAN_ constants.
    uint kind;
    // In its own radii, from its centre.
    vec3 place;
    // The direction away from that, in rest space.
    vec3 outward;
    // Radii by which the next nearest is further off. It is 0 in the cleft between them.
    float cleft;
};

// The organs press against each other, so each point of the trunk's hollow is in the nearest.
Organ organ_near(vec3 rest) {
    Organ organ = Organ(ORGAN_GUT, vec3(0.0), vec3(0.0), 0.0);
    vec2 radials = vec2(1e9);
    for (uint i = 0u; i < ORGAN_COUNT; i++) {
        vec4 centre_kind = anatomy.organs[2u * i];
        vec3 place = (rest - centre_kind.xyz) * anatomy.organs[2u * i + 1u].xyz;
        float radial = length(place);
        organ.kind = radial < radials.x ? uint(centre_kind.w) : organ.kind;
        organ.place = radial < radials.x ? place : organ.place;
        radials = vec2(min(radial, radials.x), min(max(radial, radials.x), radials.y));
    }
    organ.outward = unit(organ.place);
    organ.cleft = radials.y - radials.x;
    return organ;
}

#endif
