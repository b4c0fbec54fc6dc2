// The sky, with thin cloud and the sun. Writes linear light.
#version 450
#include "common/noise.glsl"
#include "scene.glsl"

layout(location = 0) in vec3 direction;

layout(location = 0) out vec4 out_color;
layout(location = 1) out uint out_receiver;

void main() {
    vec3 ray = normalize(direction);
    vec2 overhead = ray.xz / (abs(ray.y) + 0.18) * vec2(1.1, 2.3);
    float cloud = ease(0.5, 0.95, noise(overhead) * 0.6 + noise(overhead * 2.7 + 5.0) * 0.28 + noise(overhead * 7.0) * 0.12);
    vec3 color = mix(sky_along(ray), scene.sun_lamp_count.rgb * 0.45 + scene.sky.rgb * 0.6, cloud * ease(0.0, 0.25, ray.y) * 0.8);
    out_color = vec4(color + scene.sun_lamp_count.rgb * 30.0 * ease(0.9997, 0.9999, dot(ray, scene.to_sun_far_depth.xyz)), 1.0);
    out_receiver = 0u;
}
