// Reads the field that field/write.glsl describes.
#include "common/view.glsl"
#include "field/film.glsl"

layout(set = 0, binding = 6) uniform sampler2D field;

float strength_near(ivec2 offset) {
    ivec2 pixel = clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(view.viewport.xy), ivec2(view.viewport.zw) - 1);
    return dot(texelFetch(field, pixel, 0).rgb, vec3(1.0));
}

// Van Leer's slope limiter, the harmonic mean of the two one-sided differences. It follows the smaller, so the cliff
// where a body hides a pool does not look like a rim.
vec2 limited_slope(vec2 before, vec2 after) {
    const float MIN_SUM = 1e-6; // keeps the divide finite where the field is flat
    return 2.0 * max(before * after, 0.0) * sign(after) / max(abs(before + after), MIN_SUM);
}

Film film_here() {
    const float MIN_DIVISOR = 1e-4; // keeps an empty pixel finite
    vec4 sum = texelFetch(field, ivec2(gl_FragCoord.xy), 0);
    float strength = sum.r + sum.g + sum.b;
    vec4 mean = sum / max(strength, MIN_DIVISOR);
    vec2 before = strength - vec2(strength_near(ivec2(-1, 0)), strength_near(ivec2(0, -1)));
    vec2 after = vec2(strength_near(ivec2(1, 0)), strength_near(ivec2(0, 1))) - strength;
    return Film(view.forced_absorption.r > 0.0 ? view.forced_absorption : mean.rgb, mean.a, strength, limited_slope(before, after), outline_coverage(strength, before, after));
}
