// The view's uniforms, and the one place where a pixel becomes a ray and a position.
// Eye space has the world's axes, in metres, with the camera at the origin.
#ifndef VIEW_GLSL
#define VIEW_GLSL

#include "common/constants.glsl"
#include "common/math.glsl"

layout(set = 0, binding = 0, std140) uniform ViewUniforms {
    mat4 clip_from_eye;
    mat4 shadow_from_eye;
    mat4 unjittered_from_eye;
    mat4 previous_from_eye;
    vec4 ray_origin[3];
    vec4 ray_direction[3];
    vec4 distance_from_depth;
    vec4 ndc_from_pixel;
    vec4 viewport;
    vec4 fog;
    vec3 eye;
    float far_depth;
    vec3 forward;
    float pixel_angle;
    vec3 right;
    float pixel_size;
    vec3 up;
    float gloss;
    vec3 to_sun;
    float shadow_sign;
    vec3 sun;
    float shadow_texel;
    vec3 sky;
    float dry_time;
    vec3 ground;
    float step_seconds;
    vec2 near_fade;
    float lag;
    uint step;
    float alpha_test;
    float fade_seconds;
    uint flags;
    uint lamp_count;
    vec4 lamps[3u * MAX_LAMPS];
    vec4 stored_from_normal[3];
    vec4 roughness_channels[3];
    vec4 metallic_channels[3];
    vec4 fluids[MAX_FLUIDS];
    vec3 forced_absorption;
    uint fluid_count;
    float speck_pixels;
} view;

bool view_is(uint flag) { return (view.flags & flag) != 0u; }

// `direction` goes one metre along `view.forward`, so it is not of unit length.
struct Ray {
    vec3 origin;
    vec3 direction;
};

Ray ray_through(vec2 pixel) {
    return Ray(
        view.ray_origin[0].xyz * pixel.x + view.ray_origin[1].xyz * pixel.y + view.ray_origin[2].xyz,
        view.ray_direction[0].xyz * pixel.x + view.ray_direction[1].xyz * pixel.y + view.ray_direction[2].xyz);
}

vec3 along(Ray ray, float distance) { return ray.origin + ray.direction * distance; }

// Metres along `view.forward`. The sky is a million away, which keeps an infinite projection finite.
float distance_of(float depth) {
    vec4 k = view.distance_from_depth;
    return depth == view.far_depth ? 1e6 : (k.x * depth + k.y) / (k.z * depth + k.w);
}

float depth_of(vec3 position) {
    vec4 clip = view.clip_from_eye * vec4(position, 1.0);
    return clip.z / clip.w;
}

// From where a point is in the viewport to where it was in the last frame, in shares of the viewport's size.
vec2 motion_of(vec3 position, vec3 previous) {
    vec4 now = view.unjittered_from_eye * vec4(position, 1.0), then = view.previous_from_eye * vec4(previous, 1.0);
    // The limit keeps a point that was behind the camera finite in half floats.
    return clamp(then.xy / max(then.w, 1e-6) - now.xy / max(now.w, 1e-6), -4.0, 4.0);
}

// Metres across a pixel.
float footprint_at(float distance) { return view.pixel_size + view.pixel_angle * max(distance, 1e-3); }

// An orthographic view's pixels do not widen with distance.
bool is_perspective() { return view.pixel_angle > 1e-9; }

// The unit direction to the camera.
vec3 to_eye(vec3 position) { return is_perspective() ? unit(-position) : -view.forward; }

// Linear light, or a factor on it, as the colour image stores it.
vec3 encode(vec3 light) {
    return view_is(VIEW_GAMMA) ? pow(max(light, 1e-8), vec3(1.0 / 2.2)) : light;
}

#endif
