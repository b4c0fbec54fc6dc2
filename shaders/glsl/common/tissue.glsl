// What is under the skin: shared by wounds, caps, guts and gibs. It needs no uniforms. Colours are linear.
//
// Blood is an absorbing film. Its `absorption` is the share that red, green and blue each take of its optical depth,
// and sums to 1. Every constant named `..._BLOOD` is such an optical depth: a fresh drop is about 12 deep.
// `dryness` goes from 0, fresh, to 1, dry. `footprint` is the metres across a pixel.
//
// Hosts include this file, so its tunables are declared inside their functions, where no name of a host's can clash.
#ifndef TISSUE_GLSL
#define TISSUE_GLSL

#include "common/math.glsl"
#include "common/noise.glsl"

// The share of light that blood reflects when seen straight on (F0).
const float BLOOD_REFLECTANCE = 0.025;

// The linear colours of a kind of body.
struct Palette {
    vec3 flesh;
    vec3 fat;
    vec3 bone;
    vec3 organ;
    // What its highlights are multiplied by.
    float gloss;
};

// Each colour is stored as its square root, which gives dark colours more of the eight bits.
Palette unpack_palette(uvec4 bits) {
    vec4 flesh_gloss = unpackUnorm4x8(bits.x);
    vec3 fat = unpackUnorm4x8(bits.y).rgb;
    vec3 bone = unpackUnorm4x8(bits.z).rgb;
    vec3 organ = unpackUnorm4x8(bits.w).rgb;
    return Palette(flesh_gloss.rgb * flesh_gloss.rgb, fat * fat, bone * bone, organ * organ, flesh_gloss.a);
}

// A material, ready to be lit.
struct Tissue {
    vec3 albedo;
    // The gradient of its bump map, which `with_relief` takes from the normal.
    vec3 relief;
    // Perceptual roughness, from 0 to 1.
    float roughness;
    // Ambient occlusion: the share of ambient light that reaches it.
    float open;
};

// The transmittance of a film of blood of some optical depth, by the Beer-Lambert law.
vec3 through_blood(vec3 absorption, float depth) { return exp(-absorption * depth); }

// How far each colour of light carries through flesh of some albedo, from 0 to 1. Only red flesh glows red at its terminator.
vec3 carried_in(vec3 albedo) { return albedo / max(max(albedo.r, albedo.g), max(albedo.b, 1e-4)); }

// The optical depth of a bruise or a flush in blood of any colour, given the depth that red blood has there.
vec3 flush_depth(vec3 absorption, vec3 of_red) {
    const vec2 RED_RAMP = vec2(0.26, 0.2); // shares of its absorption that are of red
    const vec2 OTHERS_RAMP = vec2(0.25, 0.35); // and of each other colour
    const float GREY_SHARE = 0.5; // of the least of those depths, which is kept for every colour
    float redness = ease(RED_RAMP, absorption.r) * ease(OTHERS_RAMP, min(absorption.g, absorption.b));
    float grey = GREY_SHARE * min(of_red.r, min(of_red.g, of_red.b));
    return mix(grey + absorption * (of_red.r + of_red.g + of_red.b - 3.0 * grey) * 1.3, of_red, redness);
}

// Old blood of any colour absorbs more evenly, which turns red to brown.
vec3 dried(vec3 absorption, float dryness) {
    const float FRESH_SHARE = 0.36; // of its fresh absorption that dry blood keeps
    const vec3 CRUST_ABSORPTION = vec3(0.14, 0.135, 0.2); // what it gains
    return mix(absorption, absorption * FRESH_SHARE + CRUST_ABSORPTION, saturate(dryness));
}

// Muscle at `p`, in metres, whose fibres run along x: bundles with dark crevices, under a patchy wet film.
Tissue muscle(vec3 p, vec3 color, vec3 absorption, float dryness, float footprint) {
    const float PATCH_FREQUENCY = 48.0; // patches of film a metre
    const vec3 BUNDLE_FREQUENCY = vec3(22.0, 105.0, 105.0); // a metre, along and across the fibres
    const vec3 FIBRE_FREQUENCY = vec3(50.0, 520.0, 520.0); // a metre
    const float FIBRE_SEED = 7.0;
    const float WAVINESS = 0.0028; // metres by which the patches push the fibres aside
    vec4 patches = noise_slope(NOISE_TURN * p * PATCH_FREQUENCY);
    vec3 warped = p + vec3(0.0, patches.xy) * WAVINESS;
    vec4 bundles = noise_slope(warped * BUNDLE_FREQUENCY);
    vec4 fibres = noise_slope(warped * FIBRE_FREQUENCY + FIBRE_SEED);

    // Detail fades to its mean as it nears the size of a pixel.
    const float BUNDLE_WIDTH = 0.008; // metres
    const float FIBRE_WIDTH = 0.002; // metres
    float bundle_detail = resolved(BUNDLE_WIDTH, footprint);
    float fibre_detail = resolved(FIBRE_WIDTH, footprint);

    const vec2 CREVICE_RAMP = vec2(0.42, 0.12); // values of the bundles' noise over which a crevice deepens
    const float MEAN_CREVICE = 0.25; // the share of the surface that is crevice
    const vec2 FILM_RAMP = vec2(0.38, 0.68); // values of the patches' noise over which the film thickens
    float crevice = mix(MEAN_CREVICE, ease(CREVICE_RAMP, bundles.w), bundle_detail);
    float film = ease(FILM_RAMP, patches.w);

    const float FIBRE_BLOOD = 2.4; // between the palest fibre and the darkest
    const float CREVICE_BLOOD = 6.0;
    const float FILM_BLOOD = 4.0;
    const float DRY_BLOOD = 3.5;
    vec3 flesh = color * through_blood(absorption, FIBRE_BLOOD * (0.5 - fibres.w) * fibre_detail);
    float blood = CREVICE_BLOOD * crevice + FILM_BLOOD * film + DRY_BLOOD * saturate(dryness);
    vec3 albedo = flesh * through_blood(dried(absorption, dryness), blood);

    const float BUNDLE_HEIGHT = 0.0042; // metres
    const float FIBRE_HEIGHT = 0.0005; // metres
    const float FILM_LEVELLING = 0.6; // the share of the fibres' height that the film fills
    const float PATCH_SLOPE = 0.16; // rise over run
    vec3 bundle_slope = bundles.xyz * BUNDLE_FREQUENCY * BUNDLE_HEIGHT * bundle_detail;
    vec3 fibre_slope = fibres.xyz * FIBRE_FREQUENCY * FIBRE_HEIGHT * fibre_detail * (1.0 - FILM_LEVELLING * film);
    vec3 relief = bundle_slope + fibre_slope + patches.xyz * NOISE_TURN * PATCH_SLOPE;

    const float BARE_ROUGHNESS = 0.4;
    const float FILM_ROUGHNESS = 0.2;
    const float DISTANT_ROUGHNESS = 0.12; // added in place of bundles that are too small to see
    const float DRY_ROUGHNESS = 0.75;
    float wet_roughness = mix(BARE_ROUGHNESS, FILM_ROUGHNESS, film) + DISTANT_ROUGHNESS * (1.0 - bundle_detail);
    float roughness = mix(wet_roughness, DRY_ROUGHNESS, saturate(dryness));

    const float CREVICE_OCCLUSION = 0.65; // the share of ambient light that a crevice loses
    return Tissue(albedo, relief, roughness, 1.0 - CREVICE_OCCLUSION * crevice);
}

// Lays `share` of a smooth tissue, such as fat or bone, over another.
void cover_with(inout Tissue tissue, vec3 albedo, float roughness, float share) {
    const float RELIEF_HIDDEN = 0.5; // the share of the relief beneath that a whole layer hides
    const float OCCLUSION_HIDDEN = 0.7; // and the share of the occlusion
    tissue.albedo = mix(tissue.albedo, albedo, share);
    tissue.relief *= 1.0 - RELIEF_HIDDEN * share;
    tissue.roughness = mix(tissue.roughness, roughness, share);
    tissue.open = mix(tissue.open, 1.0, share * OCCLUSION_HIDDEN);
}

// Bump mapping: tilts a unit normal against the part of `relief` that lies in the surface.
vec3 with_relief(vec3 normal, vec3 relief) { return unit(normal - (relief - normal * dot(relief, normal))); }

#endif
