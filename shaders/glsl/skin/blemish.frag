// Discolours skin, under any blood: a black eye or a burn. Reads the located image and depth; blends linear light.
#version 450
#include "common/overlay.glsl"
#include "common/ray_in.glsl"
#include "common/scene.glsl"
#include "skin/located.glsl"

layout(constant_id = 2) const bool BURN = false;

layout(set = 0, binding = 8) uniform usampler2D located;

layout(location = 0) flat in uint tag;
layout(location = 1) flat in vec4 centre_radius;
layout(location = 2) flat in vec4 normal_strength;
layout(location = 3) flat in vec4 world_normal_age;
layout(location = 4) flat in float seed;

// What the skin is multiplied by at `p`, in radii from the middle of the eye, with y up.
vec3 black_eye(vec3 p, float strength) {
    float blotch = noise(p * 4.5 + seed * 40.0);
    // It sags, and leaves the eye itself clear even where that is only painted on.
    float away = length(vec3(p.x, (p.y + 0.1) * 1.1, p.z * 0.6)) + (blotch - 0.5) * 0.32, reach = 0.5 + strength * (0.17 + 0.2 * noise(vec2(seed * 310.0, 0.0)));
    float clear = ease(0.75, 1.15, length(p.xy / vec2(0.36, 0.15)));
    float lid = ease(0.2, 0.0, abs(p.y + 0.26 - 0.35 * square(p.x))) * ease(0.6, 0.2, abs(p.x));
    float core = ease(reach * 0.92, reach * 0.35, away) * (0.75 + 0.35 * blotch) + 0.55 * lid;
    vec3 kept = exp(-(vec3(0.1, 0.42, 0.42) * ease(reach * 1.08, reach * 0.7, away) + vec3(1.75, 1.9, 1.15) * core) * strength * clear);
    // The swollen lid catches the light along its top.
    return kept * (1.0 + 0.5 * strength * clear * ease(0.06, 0.0, abs(p.y + 0.17 - 0.5 * square(p.x))) * ease(0.45, 0.2, abs(p.x)));
}

// Rings, from the outside in: singed, cooked with blisters, and a cracked crust. `p` is in radii.
vec3 burn(vec3 p, float detail, out vec3 albedo, out vec3 glow) {
    vec3 shift = vec3(seed * 50.0);
    float tongues = noise(p * vec3(3.2, 2.0, 3.2) + shift), grain = noise(NOISE_TURN * p * 9.0 + shift);
    float away = length(p) + (tongues - 0.5) * 0.34 + (grain - 0.5) * 0.12;
    float singed = ease(0.85, 0.55, away), cooked = ease(0.62, 0.46, away), crust = ease(0.4, 0.33, away);
    vec4 bumps = noise_slope(p * 13.0 - shift);
    float blister = ease(0.74, 0.8, bumps.w) * ease(0.72, 0.6, away) * (1.0 - crust) * detail;
    float crack = ease(0.05, 0.01, min(abs(grain - 0.5), abs(bumps.w - 0.45) * 1.4)) * crust * detail;
    albedo = vec3(0.5, 0.38, 0.22) * blister * (0.75 - 0.12 * bumps.y) + vec3(0.07, 0.006, 0.004) * crack + vec3(0.012) * crust * bumps.w;
    float age = world_normal_age.w;
    glow = vec3(2.4, 0.42, 0.04) * crack * ease(0.5, 0.0, age) * tongues * (0.75 + 0.25 * sin(age * 47.0 + grain * 20.0));
    return exp(-vec3(0.08, 0.75, 0.75) * singed - vec3(1.1, 1.0, 1.25) * cooked * (0.7 + 0.6 * grain) - 3.0 * crust) * (1.0 - 0.8 * blister);
}

void main() {
    Located skin = unpack_located(texelFetch(located, ivec2(gl_FragCoord.xy), 0));
    vec3 p = (skin.rest - centre_radius.xyz) / centre_radius.w;
    bool takes_it = skin.substance == SUBSTANCE_SKIN || (BURN && skin.substance == SUBSTANCE_CLOTH);
    float cover = ease(-0.45, -0.1, dot(skin.normal, world_normal_age.xyz)) * ease(1.0, 0.92, length(p));
    if (skin.tag != tag || !takes_it || cover <= 0.0) discard;
    Seen surface = seen(true);
    PAINT_ONLY(surface);
    vec3 position = along(pixel_ray(), surface.distance), kept, albedo = vec3(0.0), glow = vec3(0.0);
    Lit lit = Lit(vec3(1.0), vec3(0.0));
    if (BURN) {
        kept = burn(p, resolved(centre_radius.w * 0.06, footprint_at(surface.distance)), albedo, glow);
        lit = light(Surface(position, skin.normal, 0.8, 0.0, vec3(0.2)), sunlit(position, skin.normal, false), 1.0);
        lit.specular = glow * luminance(view.sun + view.sky) * 0.4;
        cover *= normal_strength.w;
    } else {
        kept = black_eye(p, normal_strength.w);
    }
    overlay(position, cover, kept, albedo, lit);
}
