// Screen-space ambient occlusion. Reads the depth, and writes what to multiply the scene's light by.
#version 450
#include "scene.glsl"

#ifdef MULTISAMPLE
layout(set = 0, binding = 1) uniform sampler2DMS scene_depth;
#else
layout(set = 0, binding = 1) uniform sampler2D scene_depth;
#endif

layout(push_constant) uniform Viewport {
    vec2 corner;
    vec2 size;
} viewport;

layout(location = 0) out vec4 out_color;

const int TAPS = 32;
const float REACH = 0.55; // metres
const float WIDEST = 0.22; // of the view's height
const float FLAT_SINE = 0.12; // a tap that is less far over the surface is taken to lie in it
const float STRENGTH = 2.0;
const float DARKEST = 0.5;
const float GOLDEN_ANGLE = 2.399963;

vec3 position_at(vec2 pixel) {
    pixel = floor(clamp(pixel, viewport.corner, viewport.corner + viewport.size - 1.0));
    vec2 clip = (pixel + 0.5 - viewport.corner) / viewport.size * 2.0 - 1.0;
    vec4 world = scene.world_from_clip * vec4(clip, texelFetch(scene_depth, ivec2(pixel), 0).r, 1.0);
    return world.xyz / world.w;
}

// The step to whichever neighbour is on the same surface.
vec3 slope_along(vec2 way, vec3 here) {
    vec3 ahead = position_at(gl_FragCoord.xy + way) - here, behind = here - position_at(gl_FragCoord.xy - way);
    return dot(ahead, ahead) < dot(behind, behind) ? ahead : behind;
}

void main() {
    vec3 here = position_at(gl_FragCoord.xy), to_eye = scene.eye_seconds.xyz - here;
    vec3 across = slope_along(vec2(1.0, 0.0), here), down = slope_along(vec2(0.0, 1.0), here);
    vec3 outward = unit(cross(across, down));
    outward *= sign(dot(outward, to_eye));
    float metres_a_pixel = length(across - unit(to_eye) * dot(across, unit(to_eye)));
    float pixels = min(REACH / max(metres_a_pixel, 1e-6), WIDEST * viewport.size.y);
    // Interleaved gradient noise turns the spiral from pixel to pixel, which trades its bands for a fine grain.
    float turn = 2.0 * PI * fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    float hidden = 0.0;
    for (int i = 0; i < TAPS; i++) {
        float angle = float(i) * GOLDEN_ANGLE + turn;
        vec3 offset = position_at(gl_FragCoord.xy + vec2(cos(angle), sin(angle)) * pixels * (float(i) + 1.0) / float(TAPS)) - here;
        hidden += saturate(dot(unit(offset), outward) - FLAT_SINE) * ease(2.0 * REACH, 0.3 * REACH, length(offset));
    }
    out_color = vec4(vec3(max(1.0 - STRENGTH * hidden / float(TAPS), DARKEST)), 1.0);
}
