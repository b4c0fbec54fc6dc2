// The host's light on a surface. Everything here is linear.
#ifndef LIGHT_GLSL
#define LIGHT_GLSL

#include "common/noise.glsl"
#include "common/view.glsl"

// Off in the pipelines that serve views with no lamps, which then pay nothing for them.
layout(constant_id = 1) const bool LAMPS = true;

layout(set = 0, binding = 5) uniform sampler2D shadow_map;

// The share of the four texels round `uv` that are no nearer to the sun than `depth`, filtered.
float shadow_taps(vec2 uv, float depth, vec2 size) {
    vec2 texel = uv * size - 0.5, corner = floor(texel);
    vec4 lit = step(0.0, (textureGather(shadow_map, (corner + 1.0) / size) - depth) * view.shadow_sign);
    vec2 rows = mix(lit.wx, lit.zy, texel.x - corner.x);
    return mix(rows.x, rows.y, texel.y - corner.y);
}

// How much of the sun reaches a point. `soft` takes four times the taps, for a wider penumbra.
float sunlit(vec3 position, vec3 normal, bool soft) {
    // Moving off the surface by a texel or two keeps it from shadowing itself.
    vec3 lifted = position + (normal * (soft ? 2.2 : 1.4) + view.to_sun) * view.shadow_texel;
    vec4 clip = view.shadow_from_eye * vec4(lifted, 1.0);
    vec3 map = clip.xyz / max(clip.w, 1e-6);
    vec2 size = vec2(textureSize(shadow_map, 0));
    float lit = 0.0;
    if (soft) {
        for (int i = 0; i < 4; i++) {
            lit += 0.25 * shadow_taps(map.xy + (vec2(i & 1, i >> 1) - 0.5) * 1.4 / size, map.z, size);
        }
    } else {
        lit = shadow_taps(map.xy, map.z, size);
    }
    bool mapped = view_is(VIEW_HAS_SHADOW) && all(lessThan(abs(map - 0.5), vec3(0.5)));
    return mapped ? lit : 1.0;
}

struct Surface {
    vec3 position;
    vec3 normal;
    float roughness;
    // Its reflectance when seen straight on.
    float reflectance;
    // How far light that scatters under it carries past the shadow's edge, for each colour.
    vec3 wrap;
};

// Multiply `diffuse` by the albedo, and add `specular`.
struct Lit {
    vec3 diffuse;
    vec3 specular;
};

float pow5(float x) { return square(square(x)) * x; }

// GGX, with Schlick's Fresnel term and Kelemen's visibility term.
void add_light(inout Lit lit, Surface surface, vec3 towards_eye, vec3 to_light, vec3 color) {
    float facing = dot(surface.normal, to_light);
    lit.diffuse += color * max((facing + surface.wrap) / (1.0 + surface.wrap), 0.0);
    vec3 halfway = unit(to_light + towards_eye);
    float a2 = square(square(surface.roughness)), turn = saturate(dot(to_light, halfway));
    float spread = a2 / square(square(saturate(dot(surface.normal, halfway))) * (a2 - 1.0) + 1.0);
    float fresnel = mix(surface.reflectance, 1.0, pow5(1.0 - turn));
    // The cap keeps a glint from outshining its neighbours so far that it flickers.
    lit.specular += color * min(spread * fresnel * 0.25 / max(square(turn), 0.05) * saturate(facing), 3.0);
}

vec3 ambient(float upward) { return mix(view.ground, view.sky, upward * 0.5 + 0.5); }

// The colour of a lamp's light at a point, and the direction to the lamp.
vec3 lamp_at(uint index, vec3 position, out vec3 to_light) {
    vec4 place = view.lamps[3u * index], color = view.lamps[3u * index + 1u], aim = view.lamps[3u * index + 2u];
    vec3 offset = place.xyz - position;
    float distance2 = max(dot(offset, offset), 1e-4);
    to_light = offset * inversesqrt(distance2);
    float cone = saturate(dot(-to_light, aim.xyz) * color.w + aim.w);
    return color.rgb * square(saturate(1.0 - square(distance2 * place.w)) * cone) / distance2;
}

// What a surface mirrors. The host gives only an average, and an even reflection looks like matte paint, so the
// sky's light is gathered into bright patches, as clouds or windows would gather it.
vec3 surroundings(vec3 direction, float roughness) {
    float patches = ease(0.62, 0.82 + roughness * 0.4, noise(direction.xz / (abs(direction.y) + 0.6) * 11.0 + 3.0));
    vec3 bright = mix(view.sky, vec3(luminance(view.sky)), 0.85) * 5.5;
    vec3 sky = mix(mix(view.sky * 0.3, bright, patches), view.sky, ease(0.2, 0.6, roughness));
    return mix(view.ground, sky, ease(-0.08 - roughness, 0.08 + roughness, direction.y));
}

// `sun` is the share of the sun that reaches it, and `open` the share of the ambient light.
Lit light(Surface surface, float sun, float open) {
    vec3 towards_eye = to_eye(surface.position);
    float facing = saturate(dot(surface.normal, towards_eye));
    vec3 mirrored = surroundings(reflect(-towards_eye, surface.normal), surface.roughness);
    // Well short of the full rise at a slant: nothing here knows what really blocks the sky near the horizon.
    float fresnel = surface.reflectance + square(1.0 - surface.roughness) * 0.16 * pow5(1.0 - facing);
    Lit lit = Lit(ambient(surface.normal.y) * open, mirrored * fresnel * open);
    add_light(lit, surface, towards_eye, view.to_sun, view.sun * sun);
    if (LAMPS) {
        for (uint i = 0u; i < view.lamp_count; i++) {
            vec3 to_light;
            vec3 color = lamp_at(i, surface.position, to_light);
            add_light(lit, surface, towards_eye, to_light, color);
        }
    }
    return lit;
}

// The share of a point's light that gets through the fog.
float clearness(vec3 position) { return exp(-view.fog.w * length(position)); }

vec3 fogged(vec3 color, vec3 position) { return mix(view.fog.rgb, color, clearness(position)); }

#endif
