// Skins a body into a shadow map.
#version 450
#include "bodies/figure.glsl"

void main() {
    gl_Position = view.clip_from_eye * vec4(vec4(in_position, 1.0) * eye_from_rest(), 1.0);
}
