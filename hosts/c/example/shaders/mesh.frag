// Lights a plain colour, with Gristle's blood and wounds on it and its cuts left out. Writes linear light.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "draw.glsl"
#include "gristle_fragment.glsl"

layout(set = 0, binding = 1) readonly buffer Wounds { uvec4 wounds[]; };
uvec4 gristle_row(uint index) { return wounds[index]; }

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 place;
layout(location = 3) in vec4 skin;
layout(location = 4) in vec4 limb;

layout(location = 0) out vec4 out_color;

// The same light as main.c gives Gristle.
const vec3 TO_SUN = normalize(vec3(0.4, 0.8, 0.45));
const float SKY = 0.3, GROUND = 0.1;
const float ROUGHNESS = 0.6;

void main() {
    vec3 to_eye = normalize(eye - position);
    GristleSurface surface = gristle_surface(draw, place, skin, position, to_eye, normalize(normal), color.rgb, ROUGHNESS);
    if (gristle_discards(draw, place, skin, limb)) discard;

    float sun = max(dot(surface.normal, TO_SUN), 0.0);
    float ambient = mix(GROUND, SKY, 0.5 + 0.5 * surface.normal.y) * surface.occlusion;
    float sharpness = 2.0 / max(pow(surface.roughness, 4.0), 1e-3);
    float glint = 0.005 * sharpness * pow(max(dot(surface.normal, normalize(TO_SUN + to_eye)), 0.0), sharpness);
    out_color = vec4(surface.albedo * (sun + ambient) + glint * sun + surface.emission, 1.0);
}
