// Empties the field.
#version 450
#include "field/write.glsl"

void main() {
    add_to_field(0.0, vec3(0.0), 0.0, vec3(0.0), 0.0);
}
