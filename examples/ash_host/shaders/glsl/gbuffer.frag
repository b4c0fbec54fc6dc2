// Writes a mesh into the G-buffer: albedo with occlusion, a normal with roughness, and its receiver.
#version 450
#include "material.glsl"

layout(location = 0) out vec4 out_albedo;
layout(location = 1) out vec4 out_normal;
layout(location = 2) out uint out_receiver;

void main() {
    GristleSurface surface = material();
    out_albedo = vec4(surface.albedo, surface.occlusion);
    out_normal = vec4(surface.normal, surface.roughness);
    out_receiver = pushed.receiver;
}
