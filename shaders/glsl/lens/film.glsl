// The blood on the lens at this pixel, from the field.
#include "common/tissue.glsl"
#include "field/read.glsl"

struct LensFilm {
    float cover;
    float depth;
    // The way that its surface leans, and how far.
    vec2 tilt;
    // What the picture is multiplied by, and the share of the picture's brightness that is added.
    vec3 passed;
    float highlight;
};

LensFilm lens_film() {
    Film film = film_here();
    float depth = max(film.strength - 1.0, 0.0);
    vec2 tilt = film.slope * (view.viewport.w - view.viewport.y) * 0.02 * (exp(-0.45 * depth) + 0.2);
    tilt *= inversesqrt(1.0 + dot(tilt, tilt));
    vec3 passed = encode(through_blood(film.absorption, 1.5 + 3.8 * depth + 5.0 * square(dot(tilt, tilt))));
    // The highlight is on the sun's side.
    vec2 to_light = unit(vec2(dot(view.to_sun, view.right), dot(view.to_sun, unit(view.ray_direction[1].xyz + view.ray_origin[1].xyz))));
    float highlight = view.gloss * 0.9 * square(ease(0.3, 0.0, distance(-tilt, to_light * 0.62)));
    // The lens is out of focus, so the outline is soft.
    return LensFilm(ease(0.15, 1.35, film.strength), depth, tilt, passed, highlight);
}
