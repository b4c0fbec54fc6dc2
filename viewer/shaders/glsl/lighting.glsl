// The viewer's sun, sky and lamps on a point of the level.
#include "scene.glsl"

layout(set = 0, binding = 1) uniform sampler2D shadow_map;

// A tent filter over six by six texels.
float sunlit(vec3 position, vec3 outward) {
    vec2 size = vec2(textureSize(shadow_map, 0));
    float texel = 2.0 / (size.x * length(vec3(scene.sun_clip_from_world[0].x, scene.sun_clip_from_world[1].x, scene.sun_clip_from_world[2].x)));
    vec3 clip = (scene.sun_clip_from_world * vec4(position + outward * texel * 3.2, 1.0)).xyz;
    vec2 at = (clip.xy * 0.5 + 0.5) * size, corner = floor(at + 0.5);
    float lit = 0.0, total = 0.0;
    for (int i = 0; i < 9; i++) {
        vec2 middle = corner + vec2(i % 3 - 1, i / 3 - 1) * 2.0;
        vec4 weights = max(2.5 - abs(middle.x - at.x + vec4(-0.5, 0.5, 0.5, -0.5)), 0.0) * max(2.5 - abs(middle.y - at.y + vec4(0.5, 0.5, -0.5, -0.5)), 0.0);
        lit += dot(weights, step(clip.z, textureGather(shadow_map, middle / size)));
        total += dot(weights, vec4(1.0));
    }
    return mix(1.0, lit / total, ease(1.0, 0.92, max(abs(clip.x), abs(clip.y))));
}

struct Point {
    vec3 position;
    // The mesh's normal, and that of its relief.
    vec3 outward;
    vec3 normal;
    vec3 color;
    float metallic;
    // Above 1 it has no highlights at all.
    float roughness;
    // The share of the sky's light that reaches it.
    float open;
};

const float MATTE = 2.0;
const float PLAIN_REFLECTANCE = 0.04; // of all but metal, head on

// What a point sends to the eye for each unit of light from `to_light`: Lambert, and GGX with Kelemen's visibility.
vec3 reflected(Point point, vec3 to_eye, vec3 to_light) {
    const float MIN_ROUGHNESS = 0.12; // a lamp is a point, and would give a smaller glint than a pixel
    const float MIN_COSINE_SQUARED = 0.1; // keeps the visibility finite against the light
    vec3 sent = point.color * (1.0 - point.metallic);
    if (point.roughness <= 1.0) {
        vec3 halfway = unit(to_light + to_eye);
        float cosine = saturate(dot(to_light, halfway));
        float alpha_squared = square(square(max(point.roughness, MIN_ROUGHNESS)));
        float facets = alpha_squared / square(square(saturate(dot(point.normal, halfway))) * (alpha_squared - 1.0) + 1.0);
        vec3 fresnel = mix(mix(vec3(PLAIN_REFLECTANCE), point.color, point.metallic), vec3(1.0), pow(1.0 - cosine, 5.0));
        sent += fresnel * facets * 0.25 / max(square(cosine), MIN_COSINE_SQUARED);
    }
    return sent * saturate(dot(point.normal, to_light));
}

vec3 hemisphere(vec3 direction) { return mix(scene.ground.rgb, scene.sky.rgb, direction.y * 0.5 + 0.5); }

// The linear light that leaves a point for the eye.
vec3 shade(Point point) {
    const float GRAZING_REFLECTANCE = 0.4; // short of 1, as nothing here knows what hides the horizon
    const float MIN_DISTANCE_SQUARED = 0.01;
    vec3 to_eye = unit(scene.eye_seconds.xyz - point.position);
    vec3 light = point.color * (1.0 - point.metallic) * hemisphere(point.normal);
    if (point.roughness <= 1.0) {
        float grazing = GRAZING_REFLECTANCE * square(1.0 - point.roughness) * pow(1.0 - saturate(dot(point.normal, to_eye)), 5.0);
        light += hemisphere(reflect(-to_eye, point.normal)) * (mix(vec3(PLAIN_REFLECTANCE), point.color, point.metallic) + grazing);
    }
    light *= point.open;
    light += scene.sun_lamp_count.rgb * reflected(point, to_eye, scene.to_sun_far_depth.xyz) * sunlit(point.position, point.outward);
    for (int i = 0; i < int(scene.sun_lamp_count.w); i++) {
        vec4 position_range = scene.lamps[3 * i], color_outer = scene.lamps[3 * i + 1], aim_inner = scene.lamps[3 * i + 2];
        vec3 offset = position_range.xyz - point.position;
        float distance_squared = max(dot(offset, offset), MIN_DISTANCE_SQUARED);
        float window = saturate(1.0 - square(distance_squared / square(position_range.w)));
        float cone = saturate((dot(-unit(offset), aim_inner.xyz) - color_outer.w) / (aim_inner.w - color_outer.w));
        light += color_outer.rgb * reflected(point, to_eye, unit(offset)) * square(window * cone) / distance_squared;
    }
    return light;
}
