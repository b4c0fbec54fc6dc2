// Follows a ray in through the mouth of a wound, to the first flesh or bone that is left. All is in rest space.
#ifndef INTERIOR_MARCH_GLSL
#define INTERIOR_MARCH_GLSL

#include "interior/anatomy.glsl"
#include "wounds/staged.glsl"

// The cavities that one ray can go through. The others are read again at each step, since to hold them takes more registers
// than a card has to spare.
struct Hollow {
    // The one that it starts in.
    Cavity first;
    // The rows of up to two more, and how many there are.
    uvec2 others;
    uint other_count;
    // Metres by which the grid is wrong where the ray starts, which is on the skin itself.
    float depth_error;
    vec3 start;
};

struct Flesh {
    // The ray met some, and did not come out on the other side.
    bool is_found;
    vec3 rest;
    vec3 normal;
    // As `depth_at`.
    vec4 depth;
    // Metres from the wall of the nearest cavity. It is below 0 on bone that stands clear of that.
    float wall;
};

// The cavity at `row`, and the two others whose spheres the ray goes deepest into.
Hollow hollow_along(Carving carving, uint row, vec3 start, vec3 ray, bool is_on_skin) {
    const float MOST_ERROR = 0.008; // metres. Beyond that it is loose cloth, or a layer that is hidden.
    uvec2 rows = uvec2(row);
    vec2 gaps = vec2(0.0);
    for (uint other = carving.starts.x; other < carving.starts.y; other += CAVITY_ROWS) {
        vec4 sphere = float_row(other);
        vec3 nearest = start + ray * max(dot(sphere.xyz - start, ray), 0.0);
        float gap = other == row ? carving.scale : distance(nearest, sphere.xyz) - sphere.w;
        rows = gap < gaps.x ? uvec2(other, rows.x) : gap < gaps.y ? uvec2(rows.x, other) : rows;
        gaps = vec2(min(gap, gaps.x), min(max(gap, gaps.x), gaps.y));
    }
    float error = is_on_skin ? clamp(depth_at(start).w, -MOST_ERROR * carving.scale, MOST_ERROR * carving.scale) : 0.0;
    return Hollow(cavity_at(row, carving.scale), rows, uint(gaps.x < 0.0) + uint(gaps.y < 0.0), error, start);
}

Cavity other_cavity(Hollow hollow, uint index) { return cavity_at(index == 0u ? hollow.others.x : hollow.others.y, body_scale()); }

// The gap to the nearest wall before it is torn.
float untorn_gap(Hollow hollow, vec3 rest) {
    float gap = smooth_gap(hollow.first, rest).w;
    for (uint i = 0u; i < hollow.other_count; i++) gap = min(gap, smooth_gap(other_cavity(hollow, i), rest).w);
    return gap;
}

// Takes a cavity into the gaps to the nearest torn wall, and to where bone is broken away.
void carve(Cavity cavity, vec3 rest, vec4 tear, inout vec4 wall, inout vec4 broken) {
    const float SPLINTERING = 0.02; // metres by which a bone's broken end is ragged
    vec4 gap = smooth_gap(cavity, rest) + tear * cavity.raggedness;
    wall = nearer(wall, gap);
    broken = nearer(broken, gap + vec4(0.0, 0.0, 0.0, cavity.toughness) - tear * min(SPLINTERING * body_scale(), cavity.toughness * 3.0));
}

// `footprint` is the metres across a pixel.
Flesh first_flesh(Carving carving, Hollow hollow, vec3 ray, float footprint, int most_steps) {
    const float ERROR_REACH = 0.03; // metres along the ray over which the grid is trusted again
    const float SWELL = 0.002; // metres by which the body is taken to be larger, so that no light leaks round a rim
    const float CAUTION = 0.85; // the share of a gap that is stepped, since tearing makes it a guess
    const float LEAST_STEP = 0.0006; // metres
    float scale = carving.scale;
    Bone bone = bone_at(hollow.first.bone);
    bool has_bones = (carving.tissues & TISSUE_BONES) != 0u;
    float close = max(footprint * 0.5, LEAST_STEP * scale);
    Flesh flesh = Flesh(true, hollow.start, -ray, vec4(0.0), 0.0);
    float travelled = 0.0;
    for (int i = 0; i < most_steps; i++) {
        flesh.rest = hollow.start + ray * travelled;
        flesh.depth = depth_at(flesh.rest);
        flesh.depth.w -= hollow.depth_error * saturate(1.0 - travelled / (ERROR_REACH * scale));
        vec4 tear = tear_at(flesh.rest, scale);
        vec4 wall = vec4(scale);
        vec4 broken = vec4(scale);
        carve(hollow.first, flesh.rest, tear, wall, broken);
        for (uint each = 0u; each < hollow.other_count; each++) carve(other_cavity(hollow, each), flesh.rest, tear, wall, broken);
        vec4 bones = nearer(nearer(gap_to(bone, flesh.rest), gap_to_ribs(flesh.rest, flesh.depth)), gap_to_skull(gap_to_vault(flesh.rest, flesh.depth)));
        vec4 solid = has_bones ? nearer(-wall, further(bones, -broken)) : -wall;
        solid = further(solid, -flesh.depth - vec4(0.0, 0.0, 0.0, SWELL * scale));
        flesh.normal = solid.xyz;
        flesh.wall = wall.w;
        flesh.is_found = wall.w < 0.0 || flesh.depth.w > -SWELL * scale - close;
        if (solid.w < close || !flesh.is_found) break;
        travelled += max(solid.w * CAUTION, close);
    }
    flesh.normal = unit(flesh.normal);
    return flesh;
}

// The share of the light from a direction that gets in through the mouth of the wound.
float light_through_mouth(Hollow hollow, Flesh flesh, vec3 to_light) {
    const float GRAZING = 0.25; // the least cosine with the skin that is allowed for
    const float SOFTNESS = 0.2; // half the width of the shadow's edge, for each metre of depth
    const float LEAST_SOFTNESS = 0.002; // metres
    const float CLEARANCE = 0.002; // metres
    float depth = max(flesh.depth.w, 0.0);
    float to_skin = depth / max(-dot(to_light, flesh.depth.xyz), GRAZING);
    float softness = SOFTNESS * depth + LEAST_SOFTNESS * body_scale();
    float gap = untorn_gap(hollow, flesh.rest + to_light * to_skin) - max(flesh.wall, 0.0) - CLEARANCE * body_scale();
    return mix(1.0, ease(softness, -softness, gap), saturate(depth / softness));
}

// The share of the ambient light that gets that deep.
float openness(Hollow hollow, Flesh flesh) {
    const float LEAST = 0.14;
    const float FALLOFF = 0.7;
    const float NARROWEST = 0.016; // metres of half width, below which its wall would be too dark to show its depth
    vec2 radii = max(hollow.first.radii.xy, NARROWEST * body_scale());
    // A slit is nearly as dark as a hole of its width.
    const float LONGEST = 1.5; // widths
    return mix(LEAST, 1.0, 1.0 / (1.0 + square(max(flesh.depth.w, 0.0) * FALLOFF) / (min(radii.x, LONGEST * radii.y) * radii.y)));
}

#endif
