// The constants of one draw call: `Constants` in engine.h.
layout(push_constant) uniform Constants {
    mat4 clip_from_world;
    uvec4 draw;
    vec4 color;
    vec3 eye;
    uint first_joint;
};
