// Looks at the picture through the blood on the lens. Reads the field and a copy of the colour; blends over it.
#version 450
#include "common/tissue.glsl"
#include "field/read.glsl"

layout(set = 0, binding = 9) uniform sampler2D picture;

layout(location = 0) out vec4 out_color;

// Pixels that the picture is bent by at most. Only this much round a splat has been copied.
const float MOST_BEND = 28.0;

vec3 picture_at(vec2 pixel) {
    return texelFetch(picture, ivec2(clamp(pixel, view.viewport.xy, view.viewport.zw - 1.0)), 0).rgb;
}

void main() {
    Film film = film_here();
    // The lens is out of focus, so the outline is soft.
    float cover = ease(0.15, 1.35, film.strength);
    if (cover <= 0.0) discard;
    float depth = max(film.strength - 1.0, 0.0), height = view.viewport.w - view.viewport.y;
    vec2 tilt = film.slope * height * 0.012 * (exp(-0.45 * depth) + 0.2);
    tilt *= inversesqrt(1.0 + dot(tilt, tilt));

    // A drop is a lens of its own: it pulls the picture in from its far side, and blurs it.
    float bend = min(height * 0.024, MOST_BEND);
    // Turning the three taps from pixel to pixel, by the golden angle, smears lines instead of tripling them.
    float turn = dot(gl_FragCoord.xy - view.viewport.xy, vec2(2.4, 3.88));
    vec2 at = gl_FragCoord.xy + tilt * bend * 0.6, blur = vec2(cos(turn), sin(turn)) * 0.4 * bend * cover;
    vec3 behind = (picture_at(at + blur) + picture_at(at - blur * 0.6) + picture_at(at + vec2(-blur.y, blur.x) * 0.8)) / 3.0;
    // Blood scatters too, so thick blood shows the picture's brightness more than its detail.
    float level = luminance(behind);
    behind = mix(behind, vec3(level), saturate(depth * 0.2));
    float steep = dot(tilt, tilt);
    vec3 color = behind * encode(through_blood(film.absorption, 3.2 + 3.6 * depth + 5.0 * square(steep)));

    // The highlight is on the sun's side, and is only as bright as the picture.
    vec2 to_light = unit(vec2(dot(view.to_sun, view.right), dot(view.to_sun, unit(view.ray_direction[1].xyz + view.ray_origin[1].xyz))));
    color += level * view.gloss * 0.9 * square(ease(0.3, 0.0, distance(-tilt, to_light * 0.62)));
    out_color = vec4(color, 1.0) * cover;
}
