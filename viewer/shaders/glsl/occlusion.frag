// Screen-space ambient occlusion, by horizons. Reads the depth. Writes what to multiply the scene's light by, before
// occlusion_blur.frag has smoothed it, then the distance from the eye and how far the surface faces up.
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

const int DIRECTIONS = 9;
const int STEPS = 5; // along each
const float REACH = 0.85; // metres
const float WIDEST = 0.3; // of the view's height
const float NEAREST = 2.0; // pixels
const float FLAT_SINE = 0.12; // a tap that is less far over the surface is taken to lie in it
const float STRENGTH = 3.0;
const float GROUND_SHARE = 0.35; // what an occluder counts for that hides the ground, and not the brighter sky
const float DARKEST = 0.22;
const float FARTHEST = 6e4; // metres, which a half float holds
const float GOLDEN_RATIO = 0.618034;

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
    // Each pixel of a square of sixteen has taps of its own, and the blur takes their mean.
    ivec2 cell = ivec2(gl_FragCoord.xy) % 4;
    float turn = (float(4 * cell.x + (cell.x + cell.y) % 4) + 0.5) / 16.0;
    float start = (float(4 * cell.y + (3 * cell.x + cell.y) % 4) + 0.5) / 16.0;
    float hidden = 0.0;
    for (int i = 0; i < DIRECTIONS; i++) {
        float angle = (float(i) + turn) * 2.0 * PI / float(DIRECTIONS);
        vec2 way = vec2(cos(angle), sin(angle));
        // The sine of the horizon that way. The taps crowd near the middle, so that they do not step over a foot.
        float horizon = 0.0;
        for (int j = 0; j < STEPS; j++) {
            float share = (float(j) + fract(start + float(i) * GOLDEN_RATIO)) / float(STEPS);
            vec3 offset = position_at(gl_FragCoord.xy + way * (NEAREST + pixels * share * share)) - here;
            float worth = mix(GROUND_SHARE, 1.0, ease(0.0, 0.4, unit(offset).y));
            horizon = max(horizon, (dot(unit(offset), outward) - FLAT_SINE) * worth * ease(2.0 * REACH, 0.3 * REACH, length(offset)));
        }
        hidden += horizon;
    }
    float open = mix(DARKEST, 1.0, square(saturate(1.0 - STRENGTH * hidden / float(DIRECTIONS))));
    out_color = vec4(open, min(length(to_eye), FARTHEST), outward.y, 0.0);
}
