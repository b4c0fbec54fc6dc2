// The carvings in this view's staging memory.
#ifndef STAGED_GLSL
#define STAGED_GLSL

#include "common/rows.glsl"
#include "wounds/carving.glsl"

uvec4 gristle_row(uint index) { return staged_row(index); }

// Whether a point of a figure's outside is gone. `carved` is the first row of its carving, and its segment.
bool is_carved_away(uvec2 carved, vec3 rest, bool is_cloth) {
    Carving carving = carving_at(carved.x);
    return is_sliced_away(carving, carved.y, rest) || opening_at(carving, rest, is_cloth).surface < 0.0;
}

#endif
