// Blood on the lens of a host whose colour cannot be read: it tints, and does not bend. Reads the field; multiplies.
#version 450
#include "lens/film.glsl"

layout(location = 0) out vec4 out_kept;

void main() {
    LensFilm film = lens_film();
    if (film.cover <= 0.0) discard;
    out_kept = vec4(mix(vec3(1.0), film.passed + film.highlight, film.cover), 1.0);
}
