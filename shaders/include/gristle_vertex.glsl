// Gristle's include for a host's vertex shaders. It needs no bindings.
//
// Call `gristle_vertex` with `Draw::constants` and the two attributes of a `RestVertex`, and hand the three vectors
// that it returns on to the fragment shader, interpolated as usual.
//
// Written by compile-shaders from host/vertex.glsl.

const uint gristle_inner_SUBSTANCE_CLOTH = 1u;

const uint gristle_inner_SUBSTANCE_HARD = 2u;

struct GristleVertex {
    vec4 place;
    vec4 skin;
    vec4 limb;
};

bool gristle_inner_has_segment(uvec4 draw, uint segment) {
    uint word = segment < 32u ? draw.x : draw.y;
    return ((word >> (segment & 31u)) & 1u) == 1u;
}

float gristle_inner_kept_by(bool has_before, bool has_beyond, float depth) {
    const float NO_CUT = 1.0;
    return has_before == has_beyond ? NO_CUT : (has_beyond ? depth : -depth);
}

GristleVertex gristle_vertex(uvec4 draw, vec3 rest, uvec3 tags) {
    const uint TORSO = 0u;
    const uint SEGMENT_MASK = 63u;
    bool has_torso = gristle_inner_has_segment(draw, TORSO);
    bool has_first = gristle_inner_has_segment(draw, tags.x & SEGMENT_MASK);
    bool has_second = gristle_inner_has_segment(draw, (tags.x >> 8u) & SEGMENT_MASK);
    bool has_third = gristle_inner_has_segment(draw, (tags.x >> 16u) & SEGMENT_MASK);
    vec3 depths = vec3(unpackSnorm2x16(tags.y), unpackSnorm2x16(tags.z).x);
    float kept = min(gristle_inner_kept_by(has_torso, has_first, depths.x),
        min(gristle_inner_kept_by(has_first, has_second, depths.y), gristle_inner_kept_by(has_second, has_third, depths.z)));
    bool has_any = has_torso || has_first || has_second || has_third;
    uint segments = (tags.x & SEGMENT_MASK) | ((tags.x >> 8u) & SEGMENT_MASK) << 6u | ((tags.x >> 16u) & SEGMENT_MASK) << 12u;
    uint substance = (tags.x >> 6u) & 3u;
    vec3 normal = vec3(unpackSnorm4x8(tags.x).w, unpackSnorm4x8(tags.z).zw);
    return GristleVertex(vec4(rest, has_any ? kept : -1.0),
        vec4(normal, float(substance == gristle_inner_SUBSTANCE_CLOTH) - float(substance == gristle_inner_SUBSTANCE_HARD)), vec4(depths, float(segments)));
}
