// Shades the face of a cut: skin, fat, muscles and bone.
// Reads what bodies/skin.vert hands on, and the shadow map. Writes linear light, its receiver and its motion.
//
// `cap.xy` is from the bone's centre, in radii of the bone. `cap.z` is in radii of the cap: 0 in its middle and 1 at
// its rim. common/tissue.glsl explains the optical depths named `..._BLOOD`.
#version 450
#include "bodies/surface.glsl"

// The albedo of marrow and of deep blood, before absorption.
const float BLOOD_ALBEDO = 0.3;

// What the layers of a cut share.
struct Cut {
    Palette palette;
    vec3 absorption;
    float dryness;
    // Two noises, each a gradient and then a value: the fine one that frays every edge, and that of the muscle groups.
    vec4 fray;
    vec4 groups;
};

vec4 fray_noise() { return noise_slope(NOISE_TURN * rest * 75.0); }
vec4 muscle_group_noise() { return noise_slope(rest * 34.0); }
float hollow_noise() { return noise(rest * 27.0 + 11.0); }

// Fibres run along the limb, so the cut shows their ends. Dark seams part one group of muscles from the next.
Tissue cut_muscle(Cut cut, float footprint) {
    const float BONE_RADIUS = 0.016; // metres, as the fibres' pattern takes it to be
    const float SEAM_HALF_WIDTH = 0.075; // in values of the groups' noise, about its middle contour
    const float SEAM_RAGGEDNESS = 0.1; // in the same
    const float SEAM_BLOOD = 7.0;
    const float SEAM_OCCLUSION = 0.6; // the share of ambient light that a seam loses
    vec3 in_muscle = vec3(rest.x + rest.y + rest.z, cap.xy * BONE_RADIUS);
    Tissue tissue = muscle(in_muscle, cut.palette.flesh, cut.absorption, cut.dryness, footprint);
    float seam = ease(SEAM_HALF_WIDTH, 0.0, abs(cut.groups.w - 0.5 + (cut.fray.w - 0.5) * SEAM_RAGGEDNESS));
    tissue.albedo *= through_blood(cut.absorption, SEAM_BLOOD * seam);
    tissue.open *= 1.0 - SEAM_OCCLUSION * seam;
    return tissue;
}

// The transmittance of the patchy blood that lies over fat and bone.
vec3 blood_film(Cut cut) {
    const float THINNEST_BLOOD = 0.7;
    const float PATCH_BLOOD = 7.0;
    const vec2 PATCH_RAMP = vec2(0.4, 0.75); // values of the two noises' mean
    const float DRY_BLOOD = 2.0;
    float patches = ease(PATCH_RAMP, cut.groups.w * 0.5 + cut.fray.w * 0.5);
    float blood = THINNEST_BLOOD + PATCH_BLOOD * patches + DRY_BLOOD * cut.dryness;
    return through_blood(dried(cut.absorption, cut.dryness), blood);
}

// Lobes of fat ring the muscle, and the skin's own colour rings them.
void add_fat_and_skin(inout Tissue tissue, Cut cut, vec3 film) {
    const float RAGGEDNESS = 0.13; // radii of the cap
    const vec2 FAT_RAMP = vec2(0.8, 0.86); // radii of the cap
    const vec2 LOBE_RAMP = vec2(0.35, 0.6); // values of the groups' noise
    const float FAT_ROUGHNESS = 0.35;
    const vec2 SKIN_RAMP = vec2(0.9, 0.95); // radii of the cap
    const float MAX_SKIN_ALBEDO = 0.55; // keeps white cloth from making a bright ring
    const float SKIN_BLOOD = 11.0;
    const float SKIN_ROUGHNESS = 0.4;
    float radial = cap.z + (cut.fray.w - 0.5) * RAGGEDNESS;
    cover_with(tissue, cut.palette.fat * film, FAT_ROUGHNESS, ease(FAT_RAMP, radial) * ease(LOBE_RAMP, cut.groups.w));
    vec3 skin = min(albedo_roughness.rgb, MAX_SKIN_ALBEDO) * through_blood(cut.absorption, SKIN_BLOOD);
    cover_with(tissue, skin, SKIN_ROUGHNESS, ease(SKIN_RAMP, max(radial, cap.z)));
}

// A ring of bone round its marrow, in a dark socket where the muscle has drawn back. Lengths are in radii of the bone.
void add_bone(inout Tissue tissue, Cut cut, vec3 film) {
    const float SPLINTERING = 0.55;
    const float WARPING = 0.35;
    float radial = length(cap.xy) + (cut.fray.w - 0.5) * SPLINTERING + (cut.groups.w - 0.5) * WARPING;

    const vec2 SOCKET_OCCLUSION_RAMP = vec2(1.5, 1.0);
    const float SOCKET_OCCLUSION = 0.7; // the share of ambient light that it loses
    const vec2 SOCKET_BLOOD_RAMP = vec2(1.45, 1.0);
    const float SOCKET_BLOOD = 6.0;
    tissue.open *= 1.0 - SOCKET_OCCLUSION * ease(SOCKET_OCCLUSION_RAMP, radial);
    tissue.albedo *= through_blood(cut.absorption, SOCKET_BLOOD * ease(SOCKET_BLOOD_RAMP, radial));

    const vec2 BONE_RAMP = vec2(1.04, 0.94);
    const float BONE_ROUGHNESS = 0.5;
    cover_with(tissue, cut.palette.bone * film, BONE_ROUGHNESS, ease(BONE_RAMP, radial));

    const vec2 MARROW_RAMP = vec2(0.62, 0.48);
    const float MARROW_BLOOD = 8.0; // which the fray's noise doubles at most
    const float MARROW_ROUGHNESS = 0.3;
    vec3 marrow = BLOOD_ALBEDO * through_blood(cut.absorption, MARROW_BLOOD + MARROW_BLOOD * cut.fray.w);
    cover_with(tissue, marrow, MARROW_ROUGHNESS, ease(MARROW_RAMP, radial));
}

// Fresh blood floods the hollows, over every layer.
void add_pooled_blood(inout Tissue tissue, Cut cut) {
    const vec2 HOLLOW_RAMP = vec2(0.5, 0.68); // values of the hollows' noise
    const float RAGGEDNESS = 0.3; // in the same
    const float POOLED_BLOOD = 17.0;
    const float OPACITY = 0.9;
    const float WET_ROUGHNESS = 0.16;
    const float DRY_ROUGHNESS = 0.7;
    float flooded = ease(HOLLOW_RAMP, hollow_noise() + (0.5 - cut.fray.w) * RAGGEDNESS);
    vec3 albedo = BLOOD_ALBEDO * through_blood(dried(cut.absorption, cut.dryness), POOLED_BLOOD);
    cover_with(tissue, albedo, mix(WET_ROUGHNESS, DRY_ROUGHNESS, cut.dryness), flooded * OPACITY);
}

// The relief is only turbulence, so it need not turn with the bone to look right.
vec3 bumped_normal(vec3 outward, Tissue tissue, Cut cut, float footprint) {
    const float FIBRE_SHARE = 0.6; // of the muscle's own relief
    const float FRAY_SLOPE = 0.3; // rise over run
    const float GROUP_SLOPE = 0.4; // rise over run
    const float LUMP_SIZE = 0.01; // metres
    vec3 lumps = (cut.fray.xyz * FRAY_SLOPE + cut.groups.xyz * GROUP_SLOPE) * resolved(LUMP_SIZE, footprint);
    return with_relief(outward, tissue.relief * FIBRE_SHARE + lumps);
}

void main() {
    const Tissue BLOODLESS = Tissue(vec3(0.22), vec3(0.0), 0.8, 1.0); // matte grey, for when blood is switched off
    const vec3 WRAP = vec3(0.4, 0.2, 0.2); // cosines past the terminator, for each colour
    if (has_dissolved(rest, uv_presence.z)) discard;
    float footprint = rest_footprint();
    Palette palette = unpack_palette(packed_palette);
    Cut cut = Cut(palette, absorption_dryness.rgb, saturate(absorption_dryness.w), fray_noise(), muscle_group_noise());

    Tissue tissue = cut_muscle(cut, footprint);
    vec3 film = blood_film(cut);
    add_fat_and_skin(tissue, cut, film);
    add_bone(tissue, cut, film);
    add_pooled_blood(tissue, cut);

    vec3 outward = unit(normal);
    vec3 bumped = bumped_normal(outward, tissue, cut, footprint);
    if (cut.absorption == vec3(0.0)) {
        tissue = BLOODLESS;
        bumped = outward;
    }
    Surface surface = Surface(position, bumped, tissue.roughness, BLOOD_REFLECTANCE, WRAP);
    Lit lit = light(surface, sunlit(position, outward, false), tissue.open);
    write_body(tissue.albedo * lit.diffuse + lit.specular * view.gloss * palette.gloss);
}
