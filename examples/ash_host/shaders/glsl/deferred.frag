// Lights the G-buffer, blood and all. Writes linear light.
#version 450
#include "engine.glsl"
#include "light.glsl"

layout(set = 0, binding = 4) uniform sampler2D albedo_image;
layout(set = 0, binding = 5) uniform sampler2D normal_image;
layout(set = 0, binding = 6) uniform sampler2D depth_image;

layout(location = 0) in vec2 ndc;
layout(location = 0) out vec4 out_color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(depth_image, pixel, 0).r;
    if (depth == 1.0) discard;
    vec4 position = pushed.clip_from_world * vec4(ndc, depth, 1.0);
    vec4 albedo = texelFetch(albedo_image, pixel, 0);
    vec4 normal = texelFetch(normal_image, pixel, 0);
    out_color = vec4(lit(position.xyz / position.w, albedo.rgb, normal.a, normalize(normal.xyz), albedo.a), 1.0);
}
