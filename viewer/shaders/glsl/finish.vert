// Places a mesh of a glTF level, for the camera or for the sun.
#version 450
#include "scene.glsl"

layout(constant_id = 0) const bool FOR_SUN = false;

layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec4 in_uvs;
layout(location = 3) in vec4 in_tint;

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec4 uvs;
layout(location = 3) out vec4 tint;

void main() {
    const float SINKING = 0.002; // metres, which keep a face from shadowing itself
    position = in_position;
    normal = in_normal;
    uvs = in_uvs;
    tint = in_tint;
    if (FOR_SUN) {
        gl_Position = scene.sun_clip_from_world * vec4(position - normal * SINKING, 1.0);
    } else {
        gl_Position = scene.clip_from_world * vec4(position, 1.0);
    }
}
