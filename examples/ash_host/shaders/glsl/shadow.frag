// Leaves what has been cut away out of the shadow map. Writes nothing but depth.
#version 450
#include "varyings.glsl"

void main() { discard_what_is_gone(); }
