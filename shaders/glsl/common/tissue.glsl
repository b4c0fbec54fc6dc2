// What is under the skin: shared by wounds, caps, guts and gibs. It needs no uniforms.
#ifndef TISSUE_GLSL
#define TISSUE_GLSL

#include "common/math.glsl"
#include "common/noise.glsl"

// Blood reflects this much when seen straight on.
const float BLOOD_REFLECTANCE = 0.025;

// The linear colours of a kind of body.
struct Palette {
    vec3 flesh;
    vec3 fat;
    vec3 bone;
    vec3 organ;
    float gloss;
};

Palette unpack_palette(uvec4 bits) {
    vec4 flesh = unpackUnorm4x8(bits.x);
    vec3 fat = unpackUnorm4x8(bits.y).rgb, bone = unpackUnorm4x8(bits.z).rgb, organ = unpackUnorm4x8(bits.w).rgb;
    return Palette(flesh.rgb * flesh.rgb, fat * fat, bone * bone, organ * organ, flesh.a);
}

struct Tissue {
    vec3 albedo;
    // The slope of its fine relief, to be taken from the normal.
    vec3 relief;
    float roughness;
    // The share of ambient light that reaches it.
    float open;
};

// The light that a film of blood passes. `absorption` sums to 1, and a fresh drop is about 12 deep.
vec3 through_blood(vec3 absorption, float depth) { return exp(-absorption * depth); }

// Old blood of any colour absorbs more evenly, which turns red to brown.
vec3 dried(vec3 absorption, float dryness) {
    return mix(absorption, absorption * 0.36 + vec3(0.14, 0.135, 0.2), saturate(dryness));
}

// Muscle at `p`, in metres, whose fibres run along x: bundles with dark crevices, under a patchy wet film.
Tissue muscle(vec3 p, vec3 color, vec3 absorption, float dryness, float footprint) {
    const vec3 BUNDLES = vec3(22.0, 105.0, 105.0), FIBRES = vec3(50.0, 520.0, 520.0);
    vec4 patches = noise_slope(NOISE_TURN * p * 48.0);
    vec3 q = p + vec3(0.0, patches.xy) * 0.0028;
    vec4 bundles = noise_slope(q * BUNDLES), fibres = noise_slope(q * FIBRES + 7.0);
    float coarse = resolved(0.008, footprint), fine = resolved(0.002, footprint);
    float crevice = mix(0.25, ease(0.42, 0.12, bundles.w), coarse);
    float film = ease(0.38, 0.68, patches.w);
    vec3 flesh = color * through_blood(absorption, 2.4 * (0.5 - fibres.w) * fine);
    Tissue tissue;
    tissue.albedo = flesh * through_blood(dried(absorption, dryness), 6.0 * crevice + 4.0 * film + 3.5 * saturate(dryness));
    tissue.relief = (bundles.xyz * BUNDLES * 0.0042 * coarse + fibres.xyz * FIBRES * 0.0005 * fine * (1.0 - 0.6 * film))
        + patches.xyz * NOISE_TURN * 0.16;
    tissue.roughness = mix(mix(0.4, 0.2, film) + 0.12 * (1.0 - coarse), 0.75, saturate(dryness));
    tissue.open = 1.0 - 0.65 * crevice;
    return tissue;
}

// Lays `share` of a smooth tissue, such as fat or bone, over another.
void cover_with(inout Tissue tissue, vec3 albedo, float roughness, float share) {
    tissue.albedo = mix(tissue.albedo, albedo, share);
    tissue.relief *= 1.0 - 0.5 * share;
    tissue.roughness = mix(tissue.roughness, roughness, share);
    tissue.open = mix(tissue.open, 1.0, share * 0.7);
}

vec3 with_relief(vec3 normal, vec3 relief) { return unit(normal - (relief - normal * dot(relief, normal))); }

#endif
