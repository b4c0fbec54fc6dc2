// Gristle's include for a host's vertex shaders. It needs no bindings.
//
// Call `gristle_vertex` with `Draw::constants` and the two attributes of a `RestVertex`, and hand the three vectors
// that it returns on to the fragment shader, interpolated as usual.
#include "common/constants.glsl"

struct GristleVertex {
    // Its rest position, then a number that is below 0 where the skin has been cut away.
    vec4 place;
    // Its rest normal, then 1 for cloth, 0 for skin and -1 for what is hard.
    vec4 skin;
    // How far it is past each cut of its limb, then the segments beyond those.
    vec4 limb;
};

bool has_segment(uvec4 draw, uint segment) {
    uint word = segment < 32u ? draw.x : draw.y;
    return ((word >> (segment & 31u)) & 1u) == 1u;
}

// How far a vertex is inside what is kept, by one cut. `depth` is how far it is past that cut.
float kept_by(bool has_before, bool has_beyond, float depth) {
    const float NO_CUT = 1.0; // heights of the body: as far as a depth can say
    return has_before == has_beyond ? NO_CUT : (has_beyond ? depth : -depth);
}

// `character/rest.rs` packs the tags.
GristleVertex gristle_vertex(uvec4 draw, vec3 rest, uvec3 tags) {
    const uint TORSO = 0u;
    const uint SEGMENT_MASK = 63u;
    bool has_torso = has_segment(draw, TORSO);
    bool has_first = has_segment(draw, tags.x & SEGMENT_MASK);
    bool has_second = has_segment(draw, (tags.x >> 8u) & SEGMENT_MASK);
    bool has_third = has_segment(draw, (tags.x >> 16u) & SEGMENT_MASK);
    vec3 depths = vec3(unpackSnorm2x16(tags.y), unpackSnorm2x16(tags.z).x);
    float kept = min(kept_by(has_torso, has_first, depths.x),
        min(kept_by(has_first, has_second, depths.y), kept_by(has_second, has_third, depths.z)));
    bool has_any = has_torso || has_first || has_second || has_third;

    uint segments = (tags.x & SEGMENT_MASK) | ((tags.x >> 8u) & SEGMENT_MASK) << 6u | ((tags.x >> 16u) & SEGMENT_MASK) << 12u;
    uint substance = (tags.x >> 6u) & 3u;
    vec3 normal = vec3(unpackSnorm4x8(tags.x).w, unpackSnorm4x8(tags.z).zw);
    return GristleVertex(vec4(rest, has_any ? kept : -1.0),
        vec4(normal, float(substance == SUBSTANCE_CLOTH) - float(substance == SUBSTANCE_HARD)), vec4(depths, float(segments)));
}
