// Lights a mesh of a glTF level by its material. Writes linear light and the receiver.
#version 450
#include "common/relief.glsl"
#include "finish.glsl"
#include "lighting.glsl"
#include "surface.glsl"

layout(location = 0) out vec4 out_color;
layout(location = 1) out uint out_receiver;

void main() {
    vec4 base = base_color();
    vec3 outward = unit(gl_FrontFacing ? normal : -normal);
    vec3 bumpy = has(NORMAL) ? with_relief(position, outward, uv_of(NORMAL), texture(normal_map, uv_of(NORMAL)).xyz, strength_of(NORMAL)) : outward;
    vec2 metal_roughness = material.metal_roughness_cutoff.xy * texel_of(metal_roughness_map, METAL_ROUGHNESS).bg;
    float open = mix(1.0, texel_of(occlusion_map, OCCLUSION).r, strength_of(OCCLUSION));
    vec3 emission = material.emission_unlit.rgb * texel_of(emission_map, EMISSION).rgb;
    if (base.a < material.metal_roughness_cutoff.z) discard;
    vec3 color = base.rgb;
    if (material.emission_unlit.w == 0.0) {
        color = shade(Point(position, outward, bumpy, base.rgb, metal_roughness.x, metal_roughness.y, open)) + emission;
    }
    out_color = vec4(fogged(color, position), 1.0);
    out_receiver = surface.receiver;
}
