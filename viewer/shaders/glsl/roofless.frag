// Leaves the roof of a built-in level out of the shadow map.
#version 450
#include "scene.glsl"

layout(location = 0) in float height;

void main() {
    if (is_roof(height)) discard;
}
