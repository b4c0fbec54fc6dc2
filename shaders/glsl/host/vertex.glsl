// Gristle's include for a host's vertex shaders. It needs no bindings.
//
// Call `gristle_vertex` with `Draw::constants` and the two attributes of a `RestVertex`, and hand both of the vectors
// that it returns on to the fragment shader, interpolated as usual.
#include "common/constants.glsl"

struct GristleVertex {
    // Its rest position, then a number that is below 0 where the skin has been cut away.
    vec4 place;
    // Its rest normal, then 1 for cloth, 0 for skin and -1 for what is hard.
    vec4 skin;
};

bool has_segment(uvec4 draw, uint segment) {
    uint word = segment < 32u ? draw.x : draw.y;
    return ((word >> (segment & 31u)) & 1u) == 1u;
}

// `character/rest.rs` packs the tags.
GristleVertex gristle_vertex(uvec4 draw, vec3 rest, uvec3 tags) {
    const float NO_CUT = 1.0; // heights of the body: as far as a depth can say
    uvec4 bytes = (uvec4(tags.x) >> uvec4(0u, 8u, 16u, 24u)) & uvec4(255u);
    vec2 depths = unpackUnorm2x16(tags.y);
    bool is_kept = has_segment(draw, bytes.x);
    float to_inward_cut = has_segment(draw, bytes.y) == is_kept ? NO_CUT : depths.x;
    float to_outward_cut = has_segment(draw, bytes.z) == is_kept ? NO_CUT : depths.y;
    float kept = min(to_inward_cut, to_outward_cut) * (is_kept ? 1.0 : -1.0);
    float substance = float(bytes.w == SUBSTANCE_CLOTH) - float(bytes.w == SUBSTANCE_HARD);
    return GristleVertex(vec4(rest, kept), vec4(unpackSnorm4x8(tags.z).xyz, substance));
}
