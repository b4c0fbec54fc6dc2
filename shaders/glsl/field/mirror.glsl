// Screen-space reflection. Reads depth, and a copy of the colour.
#include "common/scene.glsl"

layout(set = 0, binding = 9) uniform sampler2D picture;

// The pixel of a point of eye space, and the metres by which the point is behind what that shows.
vec3 behind_picture(vec3 point) {
    vec4 clip = view.clip_from_eye * vec4(point, 1.0);
    vec2 pixel = (clip.xy / max(clip.w, 1e-4) - view.ndc_from_pixel.zw) / view.ndc_from_pixel.xy;
    float depth = texelFetch(scene_depth, ivec2(clamp(pixel, view.viewport.xy, view.viewport.zw - 1.0)), 0).r;
    return vec3(pixel, dot(point, view.forward) - distance_of(depth));
}

// The light that comes from a direction, and how sure that is, from 0 to 1. It takes no step unless `is_wanted`.
vec4 mirrored(vec3 position, vec3 direction, bool is_wanted) {
    const int STRIDES = 9;
    const int HALVINGS = 3;
    const float FIRST_STRIDE = 0.05; // metres
    const float LENGTHENING = 1.9;
    const float THICKNESS = 0.2; // metres that things are taken to go on behind what shows of them
    const float BORDER = 0.06; // the share of the view's height over which it fades at the edge
    vec2 bracket = vec2(0.0, FIRST_STRIDE);
    vec3 met = vec3(-1.0);
    for (int i = 0; i < STRIDES && is_wanted; i++) {
        met = behind_picture(position + direction * bracket.y);
        if (met.z > 0.0 && met.z < THICKNESS + bracket.y - bracket.x) break;
        bracket = vec2(bracket.y, bracket.y * LENGTHENING);
        met.z = -1.0;
    }
    for (int i = 0; i < HALVINGS && met.z > 0.0; i++) {
        float middle = 0.5 * (bracket.x + bracket.y);
        vec3 there = behind_picture(position + direction * middle);
        bracket = there.z > 0.0 ? vec2(bracket.x, middle) : vec2(middle, bracket.y);
        met = there.z > 0.0 ? there : met;
    }
    // A ray that has met nothing near shows whatever is far off that way.
    vec2 to_edge = min(met.xy - view.viewport.xy, view.viewport.zw - met.xy);
    float sureness = saturate(min(to_edge.x, to_edge.y) / (BORDER * (view.viewport.w - view.viewport.y))) * float(is_wanted);
    vec3 stored = texelFetch(picture, ivec2(clamp(met.xy, view.viewport.xy, view.viewport.zw - 1.0)), 0).rgb;
    return vec4(view_is(VIEW_GAMMA) ? pow(max(stored, 1e-8), vec3(2.2)) : stored, sureness);
}
