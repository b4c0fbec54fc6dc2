// Reads the field that field/write.glsl describes.
#include "common/view.glsl"

layout(set = 0, binding = 6) uniform sampler2D field;

struct Film {
    vec3 absorption;
    float wetness;
    float strength;
    // The change in strength from one pixel to the next.
    vec2 slope;
    // The share of the pixel that is inside the outline.
    float cover;
};

float strength_near(ivec2 offset) {
    ivec2 pixel = clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(view.viewport.xy), ivec2(view.viewport.zw) - 1);
    return dot(texelFetch(field, pixel, 0).rgb, vec3(1.0));
}

Film film_here() {
    vec4 sum = texelFetch(field, ivec2(gl_FragCoord.xy), 0);
    float strength = sum.r + sum.g + sum.b;
    sum /= max(strength, 1e-4);
    vec2 before = strength - vec2(strength_near(ivec2(-1, 0)), strength_near(ivec2(0, -1)));
    vec2 after = vec2(strength_near(ivec2(1, 0)), strength_near(ivec2(0, 1))) - strength;
    // The harmonic mean follows the smaller side, so the cliff where a body hides a pool does not look like a rim.
    vec2 slope = 2.0 * max(before * after, 0.0) * sign(after) / max(abs(before + after), 1e-6);
    float steepest = clamp(length(max(abs(before), abs(after))), 1e-3, 2.0);
    return Film(sum.rgb, sum.a, strength, slope, saturate((strength - 1.0) / steepest + 0.5));
}
