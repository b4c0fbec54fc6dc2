// Lets the sun through the holes of a mesh of a glTF level, and through its roof.
#version 450
#include "finish.glsl"
#include "scene.glsl"

void main() {
    if (base_color().a < material.metal_roughness_cutoff.z || is_roof(position.y)) discard;
}
