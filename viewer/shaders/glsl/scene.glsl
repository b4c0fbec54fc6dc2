// The viewer's uniforms. Positions are in the world, and light is linear.
#include "common/math.glsl"

layout(set = 0, binding = 0, std140) uniform Scene {
    mat4 clip_from_world;
    mat4 world_from_clip;
    mat4 sun_clip_from_world;
    vec4 eye_seconds;
    vec4 to_sun_far_depth;
    vec4 sun_lamp_count;
    vec4 sky; // its w is the height from which nothing casts a shadow
    vec4 ground;
    vec4 fog;
    // For each: its position and range, its colour and the cosine of its cone, and its aim and the cosine of its core.
    vec4 lamps[24];
} scene;

bool is_roof(float height) { return height > scene.sky.w; }

vec3 sky_along(vec3 direction) {
    float high = sqrt(saturate(direction.y)), towards_sun = saturate(dot(direction, scene.to_sun_far_depth.xyz));
    vec3 horizon = scene.fog.w > 0.0 ? scene.fog.rgb : scene.sky.rgb * 2.5;
    return mix(horizon, scene.sky.rgb * vec3(0.5, 0.72, 1.15), high) + scene.sun_lamp_count.rgb * 0.25 * square(square(square(towards_sun)));
}

vec3 fogged(vec3 color, vec3 position) {
    return mix(scene.fog.rgb, color, exp(-scene.fog.w * distance(position, scene.eye_seconds.xyz)));
}
