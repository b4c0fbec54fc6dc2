// The located image is the skin pass's G-buffer. It says which point of whose skin each pixel shows, in four 32-bit
// numbers: three hold the rest position above the tag, the substance and the gloss, and the last an octahedral normal.
#include "common/math.glsl"
#include "common/octahedral.glsl"

struct Located {
    // Which figure it is, or 0 for none.
    uint tag;
    // One of the SUBSTANCE_ constants.
    uint substance;
    // Of its profile's skin, from 0 to 1.
    float gloss;
    // In rest space, in metres.
    vec3 rest;
    // In eye space, as the figure is posed.
    vec3 normal;
};

// The low bits of a number, which hold a tag, a substance or a gloss.
const int LABEL_BITS = 12;
const uint LABEL_MASK = (1u << LABEL_BITS) - 1u;
// Metres each way from the origin of rest space. The other twenty bits divide that into steps of 0.03 mm.
const float REST_RANGE = 16.0;
const float REST_STEPS = float((1 << (32 - LABEL_BITS)) - 1);

uvec4 pack_located(Located point) {
    uvec3 rest = uvec3(ivec3(clamp(point.rest / (2.0 * REST_RANGE) + 0.5, 0.0, 1.0) * REST_STEPS));
    uvec3 labels = uvec3(point.tag, point.substance, saturate(point.gloss) * float(LABEL_MASK));
    return uvec4(rest << LABEL_BITS | labels, packSnorm2x16(octahedral_encode(point.normal)));
}

Located unpack_located(uvec4 bits) {
    vec3 rest = (vec3(ivec3(bits.xyz >> LABEL_BITS)) / REST_STEPS - 0.5) * 2.0 * REST_RANGE;
    float gloss = float(int(bits.z & LABEL_MASK)) / float(LABEL_MASK);
    return Located(bits.x & LABEL_MASK, bits.y & LABEL_MASK, gloss, rest, octahedral_decode(unpackSnorm2x16(bits.w)));
}
