// Covers the screen at the far plane.
#version 450
#include "scene.glsl"

layout(location = 0) out vec3 direction;

void main() {
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4.0 - 1.0;
    vec4 point = scene.world_from_clip * vec4(corner, abs(scene.to_sun_far_depth.w - 0.01), 1.0);
    direction = point.xyz / point.w - scene.eye_seconds.xyz;
    gl_Position = vec4(corner, scene.to_sun_far_depth.w, 1.0);
}
