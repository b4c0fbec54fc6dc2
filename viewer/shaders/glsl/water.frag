// A rippled surface that mirrors the sky and tints what is under it. Blends linear light.
#version 450
#include "common/noise.glsl"
#include "scene.glsl"
#include "surface.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 local;

layout(location = 0) out vec4 out_color;

void main() {
    float seconds = scene.eye_seconds.w;
    vec3 ripples = noise_slope(vec3(local.xz * 4.0, seconds * 0.9)).xyz + 0.6 * noise_slope(vec3(local.zx * 11.0, seconds * 1.7)).yxz;
    vec3 up = unit(normal - vec3(ripples.x, 0.0, ripples.y) * 0.045), ray = unit(position - scene.eye_seconds.xyz);
    float fresnel = 0.02 + 0.98 * square(square(1.0 - saturate(-dot(ray, up))));
    vec3 murk = surface.color * (scene.sky.rgb + scene.sun_lamp_count.rgb * 0.6);
    const float MURKINESS = 0.62;
    out_color = vec4(mix(murk * MURKINESS, sky_along(reflect(ray, up)), fresnel), mix(MURKINESS, 1.0, fresnel));
}
