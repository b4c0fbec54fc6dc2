// Reads the wound buffer, which `staging/wound_buffer.rs` writes.
#include "common/tissue.glsl"
#include "wounds/carving.glsl"

const uint HEADER_ROWS = 4u;
const uint MARK_ROWS = 5u;

Carving carving_of(uvec4 draw) { return carving_at(gristle_row(draw.z * HEADER_ROWS + 3u).w); }

// What the marks of one draw share.
struct Marked {
    // The first rows of its blemishes, its patches of blood and its wounds, and the row after them.
    uvec4 starts;
    vec3 absorption;
    float presence;
    Palette palette;
    // The body's height over the usual height.
    float scale;
    // Its tissue's gloss, and that of the settings.
    vec2 gloss;
    // How brightly its blood shines.
    float glow;
};

Marked marked_of(uvec4 draw) {
    uint first = draw.z * HEADER_ROWS;
    uvec4 counts = gristle_row(first);
    vec4 blood = float_row(first + 1u);
    vec4 body = float_row(first + 3u);
    uvec4 before = uvec4(0u, counts.y, counts.y + counts.z, counts.y + counts.z + counts.w);
    uvec4 starts = uvec4(counts.x) + before * MARK_ROWS;
    return Marked(starts, blood.rgb, blood.w, unpack_palette(gristle_row(first + 2u)), body.x, body.yz, body.w);
}

// The first row of the first mark from `row` on whose box holds a point, or else `end`. Searching in a loop of its own
// means that a mark is shaded only where some pixel needs it, even on a device that runs both sides of every branch.
uint next_mark(uint row, uint end, vec3 rest, float scale) {
    uint found = row;
    for (; found < end; found += MARK_ROWS) {
        uvec4 box = gristle_row(found);
        if (all(lessThan(abs(rest - uintBitsToFloat(box.xyz)), unpackUnorm4x8(box.w).xyz * scale))) break;
    }
    return found;
}

// Its vectors are in rest space.
struct Mark {
    vec4 centre_size;
    vec4 normal_size;
    vec4 direction_seed;
    // Its kind, and then up to three numbers of that kind's.
    vec4 state;
};

Mark mark_at(uint row) {
    return Mark(float_row(row + 1u), float_row(row + 2u), float_row(row + 3u), float_row(row + 4u));
}
