// Looks at the picture through the blood on the lens. Reads the field and a copy of the colour; blends over it.
#version 450
#include "lens/film.glsl"

layout(set = 0, binding = 9) uniform sampler2D picture;

layout(location = 0) out vec4 out_color;

// Pixels that the picture is bent by at most. Only this much round a splat has been copied.
const float MOST_BEND = 28.0;

vec3 picture_at(vec2 pixel) {
    return texelFetch(picture, ivec2(clamp(pixel, view.viewport.xy, view.viewport.zw - 1.0)), 0).rgb;
}

void main() {
    LensFilm film = lens_film();
    if (film.cover <= 0.0) discard;

    // A drop is a lens of its own: it pulls the picture in from its far side, and blurs it.
    float bend = min((view.viewport.w - view.viewport.y) * 0.024, MOST_BEND);
    // Turning the taps from pixel to pixel, by the R2 sequence, smears lines instead of repeating them.
    float turn = (fract(dot(gl_FragCoord.xy - view.viewport.xy, vec2(0.7549, 0.5698))) - 0.5) * PI;
    vec2 at = gl_FragCoord.xy + film.tilt * bend * 0.6, blur = vec2(cos(turn), sin(turn)) * (0.08 + 0.2 * saturate(film.depth)) * bend * film.cover;
    vec2 across = vec2(-blur.y, blur.x) * 0.6;
    vec3 behind = (picture_at(at + blur) + picture_at(at - blur) + picture_at(at + across) + picture_at(at - across)) * 0.25;
    // Blood scatters too, so thick blood shows the picture's brightness more than its detail.
    float level = luminance(behind);
    behind = mix(behind, vec3(level), saturate(film.depth * 0.2));
    out_color = vec4(behind * film.passed + level * film.highlight, 1.0) * film.cover;
}
