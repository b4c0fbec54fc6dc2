// One part of the level.
layout(push_constant) uniform Surface {
    mat4 world_from_local;
    vec3 color;
    uint receiver;
} surface;
