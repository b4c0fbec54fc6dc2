// What the inner anatomy looks like at a point, however that was laid bare. All is in rest space, and metres in constants
// are for a body of the usual height. common/tissue.glsl explains the optical depths named `..._BLOOD`.
#ifndef INTERIOR_TISSUES_GLSL
#define INTERIOR_TISSUES_GLSL

#include "common/tissue.glsl"
#include "interior/anatomy.glsl"

// A point that has been laid bare.
struct Bared {
    vec3 rest;
    // As `depth_at`.
    vec4 depth;
    // The TISSUE_ constants of all that the body has.
    uint tissues;
    // Packed, which takes fewer registers.
    uvec4 palette;
    vec3 absorption;
    float dryness;
    float footprint;
    // A blade made it, so it shows true sections, and less blood.
    bool is_clean;
    // From 0 to 1: how far it stands clear of the flesh, and so has drained.
    float proud;
};

// The noises that the layers share, each a gradient and then a value.
struct Grain {
    // About 3 cm, 1 cm and 4 mm across.
    vec4 coarse;
    vec4 middle;
    vec4 fine;
    // How much of the finest shows at this distance.
    float detail;
};

vec4 coarse_grain(vec3 rest) { return noise_slope(rest / body_scale() * 31.0 + 5.0); }

Palette palette_of(Bared bared) { return unpack_palette(bared.palette); }

bool has(Bared bared, uint tissue) { return (bared.tissues & tissue) != 0u; }

vec3 stained(Bared bared, vec3 color, float blood) { return color * through_blood(dried(bared.absorption, bared.dryness), blood); }

// A share that goes from 0 to 1 as `metres` falls through 0, over about a pixel.
float inside(Bared bared, float metres) {
    const float LEAST_BLUR = 0.0005; // metres
    float blur = max(bared.footprint * 0.6, LEAST_BLUR * body_scale());
    return ease(blur, -blur, metres);
}

// Lays `share` of another tissue over one.
void lay(inout Tissue tissue, Tissue over, float share) {
    tissue.albedo = mix(tissue.albedo, over.albedo, share);
    tissue.relief = mix(tissue.relief, over.relief, share);
    tissue.roughness = mix(tissue.roughness, over.roughness, share);
    tissue.open = mix(tissue.open, over.open, share);
}

// Its fibres run along the nearest bone, and across the chest. Pale sheets part one muscle from the next.
Tissue muscle_round(Bared bared, Bone bone, Grain grain) {
    const vec2 CHEST_HEIGHTS = vec2(0.55, 1.0); // in trunk space
    const float GROUP_FREQUENCY = 30.0; // muscles a metre, across their fibres
    const float GROUP_LENGTH = 7.0; // times their width
    const float SHEET_HALF_WIDTH = 0.022; // in values of the groups' noise
    const float SEAM_BLOOD = 5.0;
    const float SHEET_BLOOD = 2.6;
    vec3 trunk = in_trunk(bared.rest);
    bool is_chest = bone.kind != BONE_LONG && trunk.y > CHEST_HEIGHTS.x && trunk.y < CHEST_HEIGHTS.y && trunk.z > 0.0;
    vec3 axis = is_chest ? unit(anatomy.trunk_from_rest[0].xyz + anatomy.trunk_from_rest[1].xyz * trunk.x) : bone.axis;
    vec3 across = unit(cross(axis, vec3(0.36, 0.48, 0.8)));
    mat3 rest_from_fibre = mat3(axis, across, cross(axis, across));
    vec3 p = bared.rest * rest_from_fibre / body_scale();
    Tissue tissue = muscle(p, palette_of(bared).flesh, bared.absorption, bared.dryness, bared.footprint / body_scale());
    tissue.relief = rest_from_fibre * tissue.relief;
    float group = abs(noise(p * GROUP_FREQUENCY * vec3(1.0 / GROUP_LENGTH, 1.0, 1.0)) - 0.5 + (grain.middle.w - 0.5) * 0.06);
    tissue.albedo *= through_blood(bared.absorption, SEAM_BLOOD * ease(SHEET_HALF_WIDTH * 4.0, 0.0, group));
    float sheet = ease(SHEET_HALF_WIDTH, 0.0, group) * grain.detail * ease(0.3, 0.6, grain.coarse.w);
    cover_with(tissue, stained(bared, palette_of(bared).fat, SHEET_BLOOD), 0.3, sheet * 0.7);
    return tissue;
}

// A maze of folds, as of a brain or of coils of gut: a warped gyroid. Returns 0 on the crest of one and 1 in the cleft
// between two, and the way from the one to the other.
float fold_at(vec3 rest, float frequency, vec4 coarse, out vec3 across) {
    const float WARP = 0.9; // radians
    vec3 q = NOISE_TURN * rest * (frequency / body_scale());
    q += WARP * sin(q.zxy * 0.53 + 1.0) + coarse.xyz * 0.25;
    vec3 sines = sin(q);
    vec3 cosines = cos(q);
    float gyroid = dot(sines, cosines.yzx);
    across = -unit((cosines * cosines.yzx - sines * sines.zxy) * NOISE_TURN) * sign(gyroid);
    return saturate(1.0 - abs(gyroid) / 1.15);
}

// Metres, for a body of the usual height, from the cleft between the halves of the brain.
float from_fissure(vec3 rest) { return abs(rest.x - anatomy.skull_centre_scale.x) / body_scale(); }

Tissue brain(Bared bared, Grain grain, float fold, vec3 across, float under_skull) {
    const float BARE_BLOOD = 1.0;
    const float FURROW_BLOOD = 7.0;
    const vec2 WHITE_RAMP = vec2(0.008, 0.024); // metres under the skull
    const float FOLD_DEPTH = 0.03; // metres by which white matter reaches up into a fold
    // A section shows white matter inside the grey, and furrows only near the outside.
    float white = float(bared.is_clean) * ease(WHITE_RAMP, under_skull / body_scale() + (0.45 - fold) * FOLD_DEPTH);
    float core = float(bared.is_clean) * ease(WHITE_RAMP * 1.6, under_skull / body_scale() + (grain.coarse.w - 0.5) * FOLD_DEPTH);
    const float FISSURE = 0.003; // metres
    float furrow = max(square(ease(0.3, 1.0, fold)) * (1.0 - 0.95 * core), ease(FISSURE, 0.0, from_fissure(bared.rest)));
    vec3 color = mix(palette_of(bared).organ * 0.66, palette_of(bared).bone * 0.74, max(white, core) * 0.85) * (0.9 + 0.2 * grain.fine.w);
    float blood = BARE_BLOOD + FURROW_BLOOD * furrow + 1.2 * grain.middle.w - 0.6 * white;
    vec3 relief = -across * fold * (bared.is_clean ? 0.5 * (1.0 - core) : 1.9) + grain.middle.xyz * 0.12;
    return Tissue(stained(bared, color, blood), relief, 0.27, 1.0 - 0.7 * furrow);
}

Tissue gut(Bared bared, Grain grain, float fold, vec3 across) {
    const float CREST_BLOOD = 1.5;
    const float CLEFT_BLOOD = 12.0;
    const float ROUNDNESS = 2.6; // rise over run at a coil's side
    const vec2 LUMEN_RAMP = vec2(0.22, 0.08); // from a coil's crest to its cleft
    const vec3 WARMING = vec3(1.2, 1.0, 0.75);
    float cleft = square(ease(0.25, 1.0, fold)) * (bared.is_clean ? 0.45 : 1.0);
    float vessels = ease(0.07, 0.0, abs(grain.fine.w - 0.5)) * grain.detail;
    vec3 wall = palette_of(bared).organ * mix(WARMING, vec3(0.95, 0.8, 0.8), grain.coarse.w);
    Tissue tissue = Tissue(stained(bared, wall, CREST_BLOOD + CLEFT_BLOOD * cleft + vessels), -across * fold * ROUNDNESS, 0.24, 1.0 - 0.85 * cleft);
    // Most coils slip away from a blade.
    float lumen = float(bared.is_clean) * ease(LUMEN_RAMP, fold + (grain.middle.w - 0.5) * 0.1 + 0.3 * ease(0.2, 0.35, grain.coarse.w));
    lay(tissue, Tissue(stained(bared, palette_of(bared).fat * 0.22, 3.5), across * fold * 2.0, 0.3, 0.4), lumen);
    return tissue;
}

Tissue organ_tissue(Bared bared, Organ organ, Grain grain, float fold, vec3 across) {
    const float CLEFT_WIDTH = 0.13; // radii
    const float CLEFT_BLOOD = 10.0;
    Palette palette = palette_of(bared);
    vec3 dull = vec3(luminance(palette.flesh));
    float veins = ease(0.06, 0.0, abs(grain.middle.w - 0.5)) * grain.detail;
    float pores = ease(0.3, 0.18, grain.fine.w) * grain.detail;
    float ducts = ease(0.2, 0.13, grain.middle.w) * float(bared.is_clean);
    Tissue tissue;
    if (organ.kind == ORGAN_LUNG) {
        vec3 sponge = stained(bared, palette.organ * (1.15 - 0.5 * veins), 2.1 + 1.8 * grain.coarse.w + 4.0 * pores + 9.0 * ducts);
        tissue = Tissue(sponge, grain.fine.xyz * 0.5 * grain.detail + grain.middle.xyz * 0.3, 0.45, 1.0);
    } else if (organ.kind == ORGAN_LIVER || organ.kind == ORGAN_KIDNEY) {
        vec3 meat = mix(palette.flesh, dull, 0.3) * vec3(0.5, 0.5, 0.48) * (0.8 + 0.4 * grain.fine.w) * (1.0 - 0.7 * ducts);
        tissue = Tissue(meat, grain.middle.xyz * 0.06, 0.24, 1.0);
    } else if (organ.kind == ORGAN_HEART) {
        // Its chambers lie on each side of a wall, and are full of blood. Fat lies along the vessels outside.
        float chamber = ease(0.62, 0.5, length(organ.place) + (grain.middle.w - 0.5) * 0.2) * ease(0.08, 0.16, abs(organ.place.x + 0.4 * organ.place.z + 0.5 * organ.place.y + (grain.coarse.w - 0.5) * 0.4));
        vec3 wall = mix(mix(palette.flesh, dull, 0.1) * 0.85, stained(bared, palette.fat, 1.8), veins * ease(0.6, 0.9, length(organ.place)) * float(!bared.is_clean));
        tissue = Tissue(mix(wall, stained(bared, vec3(0.2), 18.0), chamber), grain.middle.xyz * 0.15, 0.22, 1.0 - 0.6 * chamber);
    } else {
        tissue = gut(bared, grain, fold, across);
    }
    // In a section they have slumped apart, and their own shadows part them.
    float cleft = ease(CLEFT_WIDTH, 0.0, organ.cleft) * (bared.is_clean ? 0.15 : 1.0);
    tissue.albedo *= through_blood(bared.absorption, CLEFT_BLOOD * cleft) * (1.0 - 0.5 * cleft);
    tissue.relief -= organ.outward * cleft;
    tissue.open *= 1.0 - 0.7 * cleft;
    return tissue;
}

// How a point lies to the brain, and to the organs behind the wall of the trunk.
struct Innards {
    // Metres outside the hollow of the trunk, and inside the skull.
    float hollow;
    float under_skull;
    bool is_head;
    Organ organ;
    // As `fold_at`.
    float fold;
    vec3 across;
};

Innards innards_at(vec3 rest, vec4 depth, vec4 coarse, float vault) {
    const float WALL = 0.029; // metres
    const float WAVINESS = 0.012; // metres
    const float REACH = 1.75; // radii of an organ
    const vec2 HOLLOW_HEIGHTS = vec2(0.06, 1.02); // in trunk space
    const float BACK = 0.62; // of the trunk's half depth, behind which there is only muscle
    float scale = body_scale();
    Innards innards;
    innards.under_skull = -vault - SKULL_THICKNESS * scale;
    innards.is_head = vault < 0.0;
    innards.fold = fold_at(rest, innards.is_head ? 225.0 : 85.0, coarse, innards.across);
    innards.organ = organ_near(rest + coarse.xyz * WAVINESS * 0.3 * scale);
    vec3 trunk = in_trunk(rest);
    float lumpy = (coarse.w - 0.5) * WAVINESS * scale;
    float outside = max(max(HOLLOW_HEIGHTS.x - trunk.y, trunk.y - HOLLOW_HEIGHTS.y), max(-BACK - trunk.z, length(innards.organ.place) - REACH) * 0.2);
    innards.hollow = max(WALL * scale - depth.w, outside * 0.5 * scale) + lumpy;
    return innards;
}

void add_organs(inout Tissue tissue, Bared bared, Grain grain, float vault) {
    Innards innards = innards_at(bared.rest, bared.depth, grain.coarse, vault);
    // The organs fall a little away from the wall.
    float rim = ease(0.005 * body_scale(), 0.0, abs(innards.is_head ? innards.under_skull : innards.hollow)) * (bared.is_clean ? 0.25 : 1.0);
    if (!innards.is_head) lay(tissue, organ_tissue(bared, innards.organ, grain, innards.fold, innards.across), inside(bared, innards.hollow));
    else lay(tissue, brain(bared, grain, innards.fold, innards.across, innards.under_skull), inside(bared, -innards.under_skull));
    tissue.albedo *= through_blood(bared.absorption, 8.0 * rim) * (1.0 - 0.5 * rim);
}

// Lobules of fat under a raw, pale layer of skin.
void add_fat_and_skin(inout Tissue tissue, Bared bared, Grain grain) {
    const float SKIN = 0.0016; // metres
    const vec2 FAT_RANGE = vec2(0.003, 0.012); // metres
    const float SEPTUM_BLOOD = 2.2;
    const float SOAKED_BLOOD = 8.0;
    const vec3 YELLOWING = vec3(0.8, 0.72, 0.58);
    float scale = body_scale();
    float septum = ease(0.16, 0.0, abs(grain.fine.w - 0.5)) * mix(0.5, 1.0, grain.detail);
    vec3 fat = stained(bared, palette_of(bared).fat * YELLOWING, 1.1 + SEPTUM_BLOOD * septum + SOAKED_BLOOD * ease(0.68, 0.35, grain.coarse.w * 0.6 + grain.middle.w * 0.4) * (bared.is_clean ? 0.4 : 1.0));
    float thickness = mix(FAT_RANGE.x, FAT_RANGE.y, grain.coarse.w * 0.6 + grain.middle.w * 0.4) * scale;
    lay(tissue, Tissue(fat, grain.fine.xyz * 0.4 * grain.detail + grain.middle.xyz * 0.5, 0.5, 1.0 - 0.3 * septum), inside(bared, bared.depth.w - thickness));
    vec3 skin = stained(bared, palette_of(bared).organ * 0.85, 2.6 + 9.0 * grain.coarse.w * grain.middle.w + 2.0 * grain.fine.w);
    lay(tissue, Tissue(skin, grain.fine.xyz * 0.12 * grain.detail, 0.4, 1.0), inside(bared, bared.depth.w - SKIN * scale));
}

// Hard ivory round marrow or sponge, in a dark socket where the flesh has drawn back. Returns its share.
float add_bone(inout Tissue tissue, Bared bared, Grain grain, Bone bone, float vault) {
    const float SOCKET = 0.003; // metres
    const float SOCKET_BLOOD = 4.5;
    const float CORTEX = 0.0026; // metres
    const float LONG_CORTEX = 0.42; // radii
    const float SKIN_OF_BONE = 0.0011; // metres by which it is larger than its solid, where a ray stops short
    float scale = body_scale();
    float own = gap_to(bone, bared.rest).w;
    float gap = min(own, min(gap_to_ribs(bared.rest, bared.depth).w, gap_to_skull(vec4(vec3(0.0), vault)).w));
    float socket = ease(SOCKET * scale, 0.0, gap);
    tissue.albedo *= through_blood(bared.absorption, SOCKET_BLOOD * socket);
    tissue.open *= 1.0 - 0.5 * socket;
    float streaks = ease(0.35, 0.7, grain.middle.w * 0.55 + grain.fine.w * 0.45) * (bared.is_clean ? 0.4 : 1.0);
    // Bone in a wound is bloodier where it goes in under the flesh.
    const vec2 WOUND_BLOOD = vec2(6.0, 1.3); // there, and where it stands clear
    float bloodiness = bared.is_clean ? 0.0 : mix(WOUND_BLOOD.x, WOUND_BLOOD.y, bared.proud);
    vec3 ivory = stained(bared, palette_of(bared).bone * (0.55 + 0.2 * grain.fine.w), 0.6 + 2.0 * streaks + bared.dryness + bloodiness);
    // Shreds of meat cling to what stands clear.
    float shreds = ease(0.52, 0.58, grain.coarse.w * 0.45 + grain.middle.w * 0.35 + grain.fine.w * 0.2) * float(!bared.is_clean);
    ivory = mix(ivory, tissue.albedo * 0.5 + palette_of(bared).flesh * 0.35, shreds);
    // What has bared it has cracked it too, and blood lies in the cracks.
    const float CRACK_WIDTH = 0.035; // in values of the noise
    const float CRACK_BLOOD = 10.0;
    float from_crack = grain.coarse.w - 0.5 + (grain.fine.w - 0.5) * 0.12;
    float crack = ease(CRACK_WIDTH, 0.3 * CRACK_WIDTH, abs(from_crack)) * float(!bared.is_clean);
    ivory = stained(bared, ivory, CRACK_BLOOD * crack) * (1.0 - 0.7 * crack);
    vec3 tilt = (grain.coarse.xyz * sign(from_crack) * 0.5 + grain.middle.xyz * shreds * 0.6) * float(!bared.is_clean);
    bool is_tube = gap == own && bone.kind == BONE_LONG;
    float marrow = inside(bared, gap + (is_tube ? LONG_CORTEX * bone.radius : CORTEX * scale) + (grain.fine.w - 0.5) * 0.002 * scale);
    vec3 core = is_tube ? stained(bared, palette_of(bared).fat * 0.5, 5.0 + 5.0 * grain.fine.w) : stained(bared, palette_of(bared).bone * 0.75, 1.5 + 5.0 * grain.fine.w);
    float share = inside(bared, gap - max(SKIN_OF_BONE * scale, bared.footprint) * bared.proud);
    lay(tissue, Tissue(mix(ivory, core, marrow), grain.fine.xyz * (0.1 + 0.3 * max(marrow, shreds)) * grain.detail + grain.middle.xyz * 0.12 + tilt, 0.34, 1.0 - 0.3 * marrow), share);
    return share;
}

// A patchy film lies over everything, and clots gather in the hollows.
void add_blood(inout Tissue tissue, Bared bared, Grain grain, float bone) {
    const vec2 FILM_RAMP = vec2(0.42, 0.68); // values of the noises' mean
    const vec2 CLOT_RAMP = vec2(0.63, 0.74);
    const float CLEAN_SHIFT = 0.09; // by which a blade's cut has less of both
    const float FILM_BLOOD = 3.2;
    const float CLOT_BLOOD = 17.0;
    const float CLOT_ALBEDO = 0.22;
    const float WET_ROUGHNESS = 0.15;
    const float DRY_ROUGHNESS = 0.7;
    float amount = (1.0 - grain.coarse.w) * 0.62 + grain.middle.w * 0.38 - CLEAN_SHIFT * (float(bared.is_clean) + bone);
    // On a section it runs down in streaks, across whatever is there.
    const vec3 STREAK_FREQUENCY = vec3(42.0, 7.0, 42.0); // a metre
    const vec2 STREAK_RAMP = vec2(0.45, 0.85); // values of their noise
    const float STREAK_AMOUNT = 0.3;
    amount += STREAK_AMOUNT * ease(STREAK_RAMP, noise(bared.rest / body_scale() * STREAK_FREQUENCY)) * float(bared.is_clean);
    tissue.albedo = stained(bared, tissue.albedo, FILM_BLOOD * ease(FILM_RAMP, amount));
    lay(tissue, Tissue(stained(bared, vec3(CLOT_ALBEDO), CLOT_BLOOD), tissue.relief * 0.25, WET_ROUGHNESS, tissue.open), ease(CLOT_RAMP, amount) * 0.9);
    tissue.roughness = mix(tissue.roughness, DRY_ROUGHNESS, saturate(bared.dryness));
}

Tissue tissue_at(Bared bared) {
    const float FINE_SIZE = 0.004; // metres
    const vec2 OUTSIDE_RAMP = vec2(-0.005, -0.01); // metres of depth, over which flesh gives way to what is worn
    const float WORN_ALBEDO = 0.06;
    vec3 p = bared.rest / body_scale();
    Grain grain = Grain(coarse_grain(bared.rest), noise_slope(NOISE_TURN * p * 88.0 + 9.0), noise_slope(p * 215.0), resolved(FINE_SIZE * body_scale(), bared.footprint));
    // Each layer reads the bone for itself, since a card has too few registers to hold it through the organs.
    uint bone = bone_near(bared.rest, bared.depth);
    float vault = gap_to_vault(bared.rest, bared.depth).w;
    Tissue tissue = Tissue(palette_of(bared).flesh * (0.6 + 0.4 * grain.middle.w), grain.middle.xyz * 0.2, 0.55, 1.0);
    if (has(bared, TISSUE_MUSCLE)) tissue = muscle_round(bared, bone_at(bone), grain);
    if (has(bared, TISSUE_ORGANS)) add_organs(tissue, bared, grain, vault);
    if (has(bared, TISSUE_FAT)) add_fat_and_skin(tissue, bared, grain);
    float of_bone = has(bared, TISSUE_BONES) ? add_bone(tissue, bared, grain, bone_at(bone), vault) : 0.0;
    if (has(bared, TISSUE_MUSCLE)) add_blood(tissue, bared, grain, of_bone);
    lay(tissue, Tissue(stained(bared, vec3(WORN_ALBEDO), 4.0), vec3(0.0), 0.7, 1.0), ease(OUTSIDE_RAMP, bared.depth.w / body_scale()) * (1.0 - bared.proud));
    return tissue;
}

#endif
