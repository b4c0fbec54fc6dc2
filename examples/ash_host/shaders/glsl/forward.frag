// Lights a mesh. Writes linear light and its receiver.
#version 450
#include "material.glsl"
#include "light.glsl"

layout(location = 0) out vec4 out_color;
layout(location = 1) out uint out_receiver;

void main() {
    GristleSurface surface = material();
    out_color = vec4(lit(position, surface.albedo, surface.roughness, surface.normal, surface.occlusion) + surface.emission, 1.0);
    out_receiver = pushed.receiver;
}
