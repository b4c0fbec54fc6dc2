// What this pipeline does beyond the least. A mesh that needs none of it pays for none.
// Never negate one of these: the reflection in the layout tests cannot follow that.
#ifndef NEEDS_GLSL
#define NEEDS_GLSL

#include "common/constants.glsl"

layout(constant_id = 2) const uint NEEDS = 0u;
const bool HAS_HOLES = (NEEDS & MESH_HOLES) != 0u;
const bool HAS_RELIEF = (NEEDS & MESH_RELIEF) != 0u;
const bool IS_RICH = (NEEDS & MESH_RICH) != 0u;
const bool IS_CARVED = (NEEDS & MESH_CARVED) != 0u;
const bool IS_FINE = (NEEDS & MESH_FINE) != 0u;

#endif
