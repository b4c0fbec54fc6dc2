// The engine's material: a texture and a normal map, with Gristle's blood and wounds over them.
#include "varyings.glsl"

layout(set = 0, binding = 7) uniform sampler2D albedo_map;
layout(set = 0, binding = 8) uniform sampler2D normal_map;

// The tangents come from the way that the texture's coordinates change across the screen.
vec3 mapped_normal() {
    vec3 outward = normalize(gl_FrontFacing ? normal : -normal);
    vec3 across_y = cross(dFdy(position), outward);
    vec3 across_x = cross(outward, dFdx(position));
    float handedness = sign(dot(dFdx(position), across_y));
    vec3 u = (across_y * dFdx(uv.x) + across_x * dFdy(uv.x)) * handedness;
    vec3 v = (across_y * dFdx(uv.y) + across_x * dFdy(uv.y)) * handedness;
    vec3 texel = texture(normal_map, uv).xyz * 2.0 - 1.0;
    return normalize((u * texel.x - v * texel.y) * inversesqrt(max(max(dot(u, u), dot(v, v)), 1e-30)) + outward * texel.z);
}

GristleSurface material() {
    vec3 albedo = pushed.material.rgb * texture(albedo_map, uv).rgb;
    GristleSurface surface = GristleSurface(albedo, pushed.material.a, mapped_normal(), 1.0, 0.0, vec3(0.0));
    if (WOUNDS) {
        vec3 to_eye = normalize(pushed.eye.xyz - position);
        surface = gristle_surface(
            pushed.draw, gore_place, gore_skin, position, to_eye, surface.normal, surface.albedo, surface.roughness);
    }
    discard_what_is_gone();
    return surface;
}
