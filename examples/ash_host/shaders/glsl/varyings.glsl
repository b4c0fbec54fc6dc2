// What mesh.vert hands on, and Gristle's include with the buffer that it reads.
#include "engine.glsl"
#include "gristle_fragment.glsl"

layout(set = 0, binding = 2, std430) readonly buffer Wounds { uvec4 wounds[]; };

uvec4 gristle_row(uint index) { return wounds[index]; }

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 gore_place;
layout(location = 4) in vec4 gore_skin;
layout(location = 5) in vec4 gore_limb;

void discard_what_is_gone() {
    if (CUTS) {
        if (gristle_discards(pushed.draw, gore_place, gore_skin, gore_limb)) discard;
    }
}
