// Gristle's include for a host's fragment shaders. The host defines `gristle_row(index)`, which returns that row of four
// unsigned numbers from the buffer that `Frame::write_wounds` fills.
//
// `gristle_discards(draw, place, skin, limb)` says whether skin is gone, to a cut, a slice or a wound.
// Call it in every pass: colour, depth and shadow.
//
// `gristle_surface(draw, place, skin, position, to_eye, normal, albedo, roughness)` lays blood and wounds over the
// host's own material. `position` and the two unit vectors may be in any one space. `albedo` is linear, and `roughness`
// perceptual. It takes derivatives, so call it before any discard, and outside any branch that differs between pixels.
// It returns the new `albedo`, `roughness` and `normal`, an `occlusion` to multiply ambient light by, and `cover`: the
// share of the surface that is now blood or flesh, and so has none of the host's metal or emission. Its own
// `emission` is the light of embers and of glowing blood, where 1 is white on the screen.
//
// Written by compile-shaders from host/fragment.glsl.

const float gristle_inner_PI = 3.14159265;

float gristle_inner_saturate(float x) { return clamp(x, 0.0, 1.0); }

float gristle_inner_square(float x) { return x * x; }

float gristle_inner_ease(float from, float to, float x) {
    float t = gristle_inner_saturate((x - from) / (to - from));
    return t * t * (3.0 - 2.0 * t);
}

float gristle_inner_ease(vec2 ramp, float x) { return gristle_inner_ease(ramp.x, ramp.y, x); }

vec2 gristle_inner_unit(vec2 v) { return v * inversesqrt(max(dot(v, v), 1e-20)); }

vec3 gristle_inner_unit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-20)); }

vec3 gristle_inner_from_segment(vec3 p, vec3 a, vec3 b) {
    vec3 along = b - a;
    return p - a - along * gristle_inner_saturate(dot(p - a, along) / max(dot(along, along), 1e-12));
}

float gristle_inner_resolved(float size, float footprint) { return gristle_inner_saturate(size / footprint * 0.5 - 0.5); }

const vec2 gristle_inner_WOUND_FACING_RAMP = vec2(-0.2, 0.1);

float gristle_inner_dulled(float roughness, float gloss) {
    const float MATTE_ROUGHNESS = 0.9;
    return mix(roughness, MATTE_ROUGHNESS, gristle_inner_square(1.0 - gristle_inner_saturate(gloss)));
}

float gristle_inner_direct_share(float open) {
    const float CAVITY_SHARE = 0.35;
    return mix(CAVITY_SHARE, 1.0, open);
}

const uvec3 gristle_inner_NOISE_STRIDES = uvec3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);

vec4 gristle_inner_scramble(uvec4 h) {
    h = (h ^ (h >> 15)) * 0x2c1b3c6du;
    return vec4(ivec4(h >> 8)) * (1.0 / 16777216.0);
}

vec4 gristle_inner_cell_rolls(vec2 cell, float seed) {
    uvec3 h = uvec3(ivec3(cell, seed * 65536.0)) * gristle_inner_NOISE_STRIDES;
    uint mixed = h.x + h.y + h.z;
    mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6du;
    mixed = (mixed ^ (mixed >> 12)) * 0x297a2d39u;
    return vec4(ivec4((uvec4(mixed) >> uvec4(0, 8, 16, 24)) & 255u)) * (1.0 / 255.0);
}

float gristle_inner_noise(vec2 p) {
    vec2 cell = floor(p);
    vec2 t = p - cell;
    uvec2 h = uvec2(ivec2(cell)) * gristle_inner_NOISE_STRIDES.xy;
    vec4 corners = gristle_inner_scramble(h.x + h.y + uvec4(0u, gristle_inner_NOISE_STRIDES.x, gristle_inner_NOISE_STRIDES.y, gristle_inner_NOISE_STRIDES.x + gristle_inner_NOISE_STRIDES.y));
    t = t * t * (3.0 - 2.0 * t);
    vec2 rows = mix(corners.xz, corners.yw, t.x);
    return mix(rows.x, rows.y, t.y);
}

vec4 gristle_inner_noise_slope(vec3 p) {
    vec3 cell = floor(p);
    vec3 f = p - cell;
    uvec3 h = uvec3(ivec3(cell)) * gristle_inner_NOISE_STRIDES;
    uvec4 face = h.x + h.y + h.z + uvec4(0u, gristle_inner_NOISE_STRIDES.x, gristle_inner_NOISE_STRIDES.y, gristle_inner_NOISE_STRIDES.x + gristle_inner_NOISE_STRIDES.y);
    vec4 near = gristle_inner_scramble(face);
    vec4 rise = gristle_inner_scramble(face + gristle_inner_NOISE_STRIDES.z) - near;
    vec3 t = f * f * (3.0 - 2.0 * f);
    vec4 corners = near + rise * t.z;
    vec2 rows = mix(corners.xz, corners.yw, t.x);
    vec2 rises = mix(rise.xz, rise.yw, t.x);
    vec2 gristle_inner_runs = corners.yw - corners.xz;
    vec3 slope = vec3(mix(gristle_inner_runs.x, gristle_inner_runs.y, t.y), rows.y - rows.x, mix(rises.x, rises.y, t.y));
    return vec4(slope * 6.0 * f * (1.0 - f), mix(rows.x, rows.y, t.y));
}

float gristle_inner_noise(vec3 p) { return gristle_inner_noise_slope(p).w; }

const mat3 gristle_inner_NOISE_TURN = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);

const mat2 gristle_inner_NOISE_TURN_2D = mat2(0.8, 0.6, -0.6, 0.8);

bool gristle_inner_has_dissolved(vec3 rest, float presence) {
    const float WHOLE = 0.999;
    return presence < WHOLE && gristle_inner_noise(rest * 23.0) * 0.55 + gristle_inner_noise(gristle_inner_NOISE_TURN * rest * 130.0) * 0.45 > mix(0.15, 0.85, presence);
}

struct gristle_inner_Palette {
    vec3 flesh;
    vec3 fat;
    vec3 bone;
    vec3 organ;
    float gloss;
};

gristle_inner_Palette gristle_inner_unpack_palette(uvec4 bits) {
    vec4 flesh_gloss = unpackUnorm4x8(bits.x);
    vec3 fat = unpackUnorm4x8(bits.y).rgb;
    vec3 bone = unpackUnorm4x8(bits.z).rgb;
    vec3 organ = unpackUnorm4x8(bits.w).rgb;
    return gristle_inner_Palette(flesh_gloss.rgb * flesh_gloss.rgb, fat * fat, bone * bone, organ * organ, flesh_gloss.a);
}

struct gristle_inner_Tissue {
    vec3 albedo;
    vec3 relief;
    float roughness;
    float open;
};

vec3 gristle_inner_through_blood(vec3 absorption, float depth) { return exp(-absorption * depth); }

vec3 gristle_inner_flush_depth(vec3 absorption, vec3 of_red) {
    const vec2 RED_RAMP = vec2(0.26, 0.2);
    const vec2 OTHERS_RAMP = vec2(0.25, 0.35);
    const float GREY_SHARE = 0.5;
    float redness = gristle_inner_ease(RED_RAMP, absorption.r) * gristle_inner_ease(OTHERS_RAMP, min(absorption.g, absorption.b));
    float grey = GREY_SHARE * min(of_red.r, min(of_red.g, of_red.b));
    return mix(grey + absorption * (of_red.r + of_red.g + of_red.b - 3.0 * grey) * 1.3, of_red, redness);
}

vec3 gristle_inner_dried(vec3 absorption, float dryness) {
    const float FRESH_SHARE = 0.36;
    const vec3 CRUST_ABSORPTION = vec3(0.14, 0.135, 0.2);
    return mix(absorption, absorption * FRESH_SHARE + CRUST_ABSORPTION, gristle_inner_saturate(dryness));
}

gristle_inner_Tissue gristle_inner_muscle(vec3 p, vec3 color, vec3 absorption, float dryness, float footprint) {
    const float PATCH_FREQUENCY = 48.0;
    const vec3 BUNDLE_FREQUENCY = vec3(22.0, 105.0, 105.0);
    const vec3 FIBRE_FREQUENCY = vec3(50.0, 520.0, 520.0);
    const float FIBRE_SEED = 7.0;
    const float WAVINESS = 0.0028;
    vec4 patches = gristle_inner_noise_slope(gristle_inner_NOISE_TURN * p * PATCH_FREQUENCY);
    vec3 warped = p + vec3(0.0, patches.xy) * WAVINESS;
    vec4 bundles = gristle_inner_noise_slope(warped * BUNDLE_FREQUENCY);
    vec4 fibres = gristle_inner_noise_slope(warped * FIBRE_FREQUENCY + FIBRE_SEED);
    const float BUNDLE_WIDTH = 0.008;
    const float FIBRE_WIDTH = 0.002;
    float bundle_detail = gristle_inner_resolved(BUNDLE_WIDTH, footprint);
    float fibre_detail = gristle_inner_resolved(FIBRE_WIDTH, footprint);
    const vec2 CREVICE_RAMP = vec2(0.42, 0.12);
    const float MEAN_CREVICE = 0.25;
    const vec2 FILM_RAMP = vec2(0.38, 0.68);
    float crevice = mix(MEAN_CREVICE, gristle_inner_ease(CREVICE_RAMP, bundles.w), bundle_detail);
    float film = gristle_inner_ease(FILM_RAMP, patches.w);
    const float FIBRE_BLOOD = 2.4;
    const float CREVICE_BLOOD = 6.0;
    const float FILM_BLOOD = 4.0;
    const float DRY_BLOOD = 3.5;
    vec3 flesh = color * gristle_inner_through_blood(absorption, FIBRE_BLOOD * (0.5 - fibres.w) * fibre_detail);
    float blood = CREVICE_BLOOD * crevice + FILM_BLOOD * film + DRY_BLOOD * gristle_inner_saturate(dryness);
    vec3 albedo = flesh * gristle_inner_through_blood(gristle_inner_dried(absorption, dryness), blood);
    const float BUNDLE_HEIGHT = 0.0042;
    const float FIBRE_HEIGHT = 0.0005;
    const float FILM_LEVELLING = 0.6;
    const float PATCH_SLOPE = 0.16;
    vec3 bundle_slope = bundles.xyz * BUNDLE_FREQUENCY * BUNDLE_HEIGHT * bundle_detail;
    vec3 fibre_slope = fibres.xyz * FIBRE_FREQUENCY * FIBRE_HEIGHT * fibre_detail * (1.0 - FILM_LEVELLING * film);
    vec3 relief = bundle_slope + fibre_slope + patches.xyz * gristle_inner_NOISE_TURN * PATCH_SLOPE;
    const float BARE_ROUGHNESS = 0.4;
    const float FILM_ROUGHNESS = 0.2;
    const float DISTANT_ROUGHNESS = 0.12;
    const float DRY_ROUGHNESS = 0.75;
    float wet_roughness = mix(BARE_ROUGHNESS, FILM_ROUGHNESS, film) + DISTANT_ROUGHNESS * (1.0 - bundle_detail);
    float roughness = mix(wet_roughness, DRY_ROUGHNESS, gristle_inner_saturate(dryness));
    const float CREVICE_OCCLUSION = 0.65;
    return gristle_inner_Tissue(albedo, relief, roughness, 1.0 - CREVICE_OCCLUSION * crevice);
}

void gristle_inner_cover_with(inout gristle_inner_Tissue tissue, vec3 albedo, float roughness, float share) {
    const float RELIEF_HIDDEN = 0.5;
    const float OCCLUSION_HIDDEN = 0.7;
    tissue.albedo = mix(tissue.albedo, albedo, share);
    tissue.relief *= 1.0 - RELIEF_HIDDEN * share;
    tissue.roughness = mix(tissue.roughness, roughness, share);
    tissue.open = mix(tissue.open, 1.0, share * OCCLUSION_HIDDEN);
}

vec3 gristle_inner_with_relief(vec3 normal, vec3 relief) { return gristle_inner_unit(normal - (relief - normal * dot(relief, normal))); }

const float gristle_inner_MIN_STRENGTH = 0.02;

const float gristle_inner_MAX_THICKNESS = 5.2;

struct gristle_inner_Film {
    vec3 absorption;
    float wetness;
    float strength;
    vec2 slope;
    float cover;
};

float gristle_inner_outline_coverage(float strength, vec2 before, vec2 after) {
    const float MIN_SLOPE = 1e-3;
    const float MAX_SLOPE = 2.0;
    float steepest = clamp(length(max(abs(before), abs(after))), MIN_SLOPE, MAX_SLOPE);
    return gristle_inner_saturate((strength - 1.0) / steepest + 0.5);
}

float gristle_inner_porosity_of(bool is_cloth, float gloss) {
    const float MATTE_POROSITY = 0.7;
    return is_cloth ? 1.0 : MATTE_POROSITY * (1.0 - gloss);
}

gristle_inner_Film gristle_inner_soaked_into(gristle_inner_Film film, float porosity) {
    const vec2 CLOTH_RAMP = vec2(0.75, 0.95);
    const vec2 SOAKED_RAMP = vec2(0.4, 3.6);
    const float MOST_COVER = 0.55;
    film.cover = mix(film.cover, MOST_COVER * gristle_inner_ease(SOAKED_RAMP, film.strength), gristle_inner_ease(CLOTH_RAMP, porosity));
    return film;
}

struct gristle_inner_Blood {
    bool is_on_skin;
    float thickness;
    float dryness;
    vec3 absorption;
    vec4 clots;
    float clotted;
};

gristle_inner_Blood gristle_inner_blood_of(gristle_inner_Film film, bool is_on_skin, vec4 clots, float footprint) {
    const float RIM_DRY_BY = 0.16;
    const float DRYING_DELAY = 0.16;
    const float DRYING_STARTS = 0.5;
    const vec2 CLOT_RAMP = vec2(1.0, 5.0);
    const float CLOT_SIZE = 0.05;
    const vec4 NO_CLOTS = vec4(0.0, 0.0, 0.0, 0.5);
    gristle_inner_Blood blood;
    blood.is_on_skin = is_on_skin;
    blood.thickness = clamp(film.strength - 1.0, 0.0, gristle_inner_MAX_THICKNESS);
    float dry_by = RIM_DRY_BY + DRYING_DELAY * blood.thickness;
    blood.dryness = gristle_inner_ease(dry_by * DRYING_STARTS, dry_by, 1.0 - film.wetness);
    blood.absorption = gristle_inner_dried(film.absorption, blood.dryness);
    blood.clots = blood.is_on_skin ? NO_CLOTS : clots;
    blood.clotted = gristle_inner_ease(CLOT_RAMP, blood.thickness) * gristle_inner_resolved(CLOT_SIZE, footprint);
    return blood;
}

float gristle_inner_crust_optical_depth(gristle_inner_Blood blood) {
    const float THINNEST_BLOOD = 6.2;
    const float BLOOD_PER_THICKNESS = 1.8;
    const float MOTTLE_BLOOD = 6.0;
    const float PLAIN_CLOT = 0.3;
    const float RIM_BLOOD = 4.0;
    const vec2 RIM_RAMP = vec2(0.7, 0.1);
    float rim = RIM_BLOOD * gristle_inner_ease(RIM_RAMP, blood.thickness) * float(!blood.is_on_skin);
    return THINNEST_BLOOD + BLOOD_PER_THICKNESS * blood.thickness + MOTTLE_BLOOD * (blood.clots.w - PLAIN_CLOT) + rim;
}

float gristle_inner_optical_depth(gristle_inner_Blood blood, float porosity) {
    const float THINNEST_BLOOD = 5.4;
    const float BLOOD_PER_THICKNESS = 3.2;
    const float BLOOD_PER_THICKNESS_SQUARED = 0.5;
    const float SOAKED_BLOOD = 4.0;
    const float UNEVENNESS = 1.7;
    float thickness = blood.thickness * (1.0 + UNEVENNESS * (blood.clots.w - 0.5) * (1.0 - blood.thickness / gristle_inner_MAX_THICKNESS));
    float wet = THINNEST_BLOOD + (BLOOD_PER_THICKNESS + BLOOD_PER_THICKNESS_SQUARED * thickness) * thickness;
    return mix(wet, gristle_inner_crust_optical_depth(blood), blood.dryness) + SOAKED_BLOOD * porosity;
}

vec3 gristle_inner_transmittance(gristle_inner_Film film, gristle_inner_Blood blood, float porosity) {
    const float LEVEL_HALO_BLOOD = 3.4;
    const float SKIN_HALO_BLOOD = 4.5;
    const float SOAKED_HALO_BLOOD = 5.0;
    float halo_blood = blood.is_on_skin ? SKIN_HALO_BLOOD + SOAKED_HALO_BLOOD * porosity : LEVEL_HALO_BLOOD;
    vec3 halo = gristle_inner_through_blood(blood.absorption, halo_blood * gristle_inner_square(min(film.strength, 1.0)));
    return mix(halo, gristle_inner_through_blood(blood.absorption, gristle_inner_optical_depth(blood, porosity)), film.cover);
}

vec3 gristle_inner_scattering_albedo(gristle_inner_Film film, gristle_inner_Blood blood) {
    const float THINNEST_BLOOD = 16.0;
    const float BLOOD_PER_THICKNESS = 0.55;
    const float CLOT_BLOOD = 6.0;
    const float DRY_BLOOD = 3.5;
    const float ALBEDO = 0.36;
    const float SCATTERING = 0.3;
    float depth = THINNEST_BLOOD + BLOOD_PER_THICKNESS * blood.thickness + CLOT_BLOOD * blood.clots.w * blood.clotted
        - DRY_BLOOD * blood.dryness;
    return gristle_inner_through_blood(blood.absorption, depth) * ALBEDO * (1.0 - exp(-SCATTERING * blood.thickness)) * film.cover;
}

vec3 gristle_inner_glow_of(gristle_inner_Film film, gristle_inner_Blood blood) {
    const float GLOW_BLOOD = 11.0;
    const float THINNEST_SHARE = 0.45;
    const float DEEPENING = 0.4;
    const float CLOT_SHARE = 0.6;
    vec3 color = gristle_inner_through_blood(film.absorption, GLOW_BLOOD);
    float share = mix(1.0, THINNEST_SHARE, exp(-DEEPENING * blood.thickness)) * (1.0 + CLOT_SHARE * (0.5 - blood.clots.w) * blood.clotted);
    return color / max(color.r, max(color.g, color.b)) * share * film.cover * (1.0 - blood.dryness);
}

float gristle_inner_meniscus_rise(gristle_inner_Blood blood, float porosity) {
    const float LEVEL_RISE = 0.0042;
    const float SKIN_RISE = 0.0013;
    const float LEVELLING = 0.8;
    const float FLAT = 0.015;
    const float SHRINKAGE = 0.8;
    return (blood.is_on_skin ? SKIN_RISE : LEVEL_RISE) * (exp(-LEVELLING * blood.thickness) - FLAT)
        * (1.0 - SHRINKAGE * max(blood.dryness, porosity));
}

float gristle_inner_film_roughness(gristle_inner_Film film, gristle_inner_Blood blood, float porosity, float footprint) {
    const float DISTANCE_ROUGHNESS = 8.0;
    const float MAX_DISTANCE_ROUGHNESS = 0.1;
    const float RIM_ROUGHNESS = 0.2;
    const vec2 STEEP_RAMP = vec2(0.3, 1.2);
    const vec2 RIM_RAMP = vec2(gristle_inner_MAX_THICKNESS, 4.0);
    float rim = RIM_ROUGHNESS * gristle_inner_ease(STEEP_RAMP, length(film.slope)) * gristle_inner_ease(RIM_RAMP, blood.thickness);
    float antialiasing = min(footprint * DISTANCE_ROUGHNESS, MAX_DISTANCE_ROUGHNESS) + rim;
    const float LEVEL_ROUGHNESS = 0.13;
    const float SKIN_ROUGHNESS = 0.2;
    const float DRY_ROUGHNESS = 0.75;
    float wet = (blood.is_on_skin ? SKIN_ROUGHNESS : LEVEL_ROUGHNESS) + antialiasing;
    return mix(wet, DRY_ROUGHNESS, max(blood.dryness, porosity));
}

const uint gristle_inner_NEVER = 4294967295u;

const uint gristle_inner_WOUND_GASH = 0u;

const uint gristle_inner_WOUND_PUNCTURE = 1u;

const uint gristle_inner_WOUND_RAGGED = 2u;

const uint gristle_inner_WOUND_CRUSH = 3u;

const uint gristle_inner_WOUND_BELLY = 4u;

const uint gristle_inner_WOUND_CRATER = 5u;

const uint gristle_inner_WOUND_BITE = 6u;

uvec4 gristle_row(uint index);

vec4 gristle_inner_float_row(uint index) { return uintBitsToFloat(gristle_row(index)); }

const uint gristle_inner_CAVITY_ROWS = 5u;

const uint gristle_inner_FACET_ROWS = 2u;

struct gristle_inner_Carving {
    uvec3 starts;
    float scale;
    uint tissues;
};

gristle_inner_Carving gristle_inner_carving_at(uint row) {
    uvec4 header = gristle_row(row);
    uint facets = row + 1u + header.x * gristle_inner_CAVITY_ROWS;
    return gristle_inner_Carving(uvec3(row + 1u, facets, facets + header.y * gristle_inner_FACET_ROWS), max(uintBitsToFloat(header.z), 1e-6), header.w);
}

bool gristle_inner_is_sliced_away(gristle_inner_Carving carving, uint segment, vec3 rest) {
    const float ROUNDING = 0.0001;
    bool is_gone = false;
    for (uint row = carving.starts.y; row < carving.starts.z; row += gristle_inner_FACET_ROWS) {
        vec4 plane = gristle_inner_float_row(row);
        is_gone = is_gone || (gristle_row(row + 1u).x == segment && dot(plane.xyz, rest) - plane.w > ROUNDING * carving.scale);
    }
    return is_gone;
}

struct gristle_inner_Cavity {
    vec3 centre;
    mat3 rest_from_cavity;
    vec3 radii;
    float raggedness;
    float toughness;
    float dryness;
    float seed;
    uint shape;
    uint bone;
    float bruise;
};

gristle_inner_Cavity gristle_inner_cavity_at(uint row, float scale) {
    const float MOST_RAGGEDNESS = 0.046;
    const float CLEAN_SHARE = 0.8;
    const float TORN_SHARE = 1.05;
    vec4 along = gristle_inner_float_row(row + 1u);
    vec4 into = gristle_inner_float_row(row + 2u);
    vec4 state = gristle_inner_float_row(row + 3u);
    uvec4 labels = gristle_row(row + 4u);
    bool is_clean = labels.x == gristle_inner_WOUND_GASH;
    float raggedness = min(into.w * (is_clean ? CLEAN_SHARE : TORN_SHARE), MOST_RAGGEDNESS * scale);
    return gristle_inner_Cavity(gristle_inner_float_row(row).xyz, mat3(along.xyz, cross(into.xyz, along.xyz), into.xyz), vec3(along.w, into.w, state.x),
        raggedness, state.y, state.z, state.w, labels.x, labels.y, uintBitsToFloat(labels.z));
}

vec4 gristle_inner_smooth_gap(gristle_inner_Cavity cavity, vec3 rest) {
    const float DOME_SHARE = 0.7;
    const float TAPER = 0.55;
    const float NUDGE = 1e-6;
    vec3 q = (rest - cavity.centre) * cavity.rest_from_cavity;
    vec3 radii = vec3(cavity.radii.xy, q.z > 0.0 ? cavity.radii.z : max(cavity.radii.x * DOME_SHARE, cavity.radii.y));
    radii.y *= 1.0 - TAPER * float(cavity.shape == gristle_inner_WOUND_GASH) * min(gristle_inner_square(q.x / radii.x), 1.0);
    float radial = length(q / radii);
    vec3 slope = q / (radii * radii);
    float steepness = max(length(slope), NUDGE);
    float metres = max((radial - 1.0) * max(radial, NUDGE) / steepness, -min(radii.y, radii.z));
    return vec4(cavity.rest_from_cavity * slope / steepness, metres);
}

vec4 gristle_inner_tear_at(vec3 rest, float scale) {
    const float COARSE = 34.0;
    const float FINE = 95.0;
    const float FINE_SHARE = 0.36;
    vec4 coarse = gristle_inner_noise_slope(gristle_inner_NOISE_TURN * rest * (COARSE / scale));
    vec4 fine = gristle_inner_noise_slope(rest * (FINE / scale));
    vec3 slope = coarse.xyz * gristle_inner_NOISE_TURN * (COARSE * (1.0 - FINE_SHARE)) + fine.xyz * (FINE * FINE_SHARE);
    return vec4(slope / scale, mix(coarse.w, fine.w, FINE_SHARE) - 0.5);
}

uint gristle_inner_next_cavity(uint row, uint end, vec3 rest) {
    uint found = row;
    for (; found < end; found += gristle_inner_CAVITY_ROWS) {
        vec4 sphere = gristle_inner_float_row(found);
        if (distance(rest, sphere.xyz) < sphere.w) break;
    }
    return found;
}

struct gristle_inner_Opening {
    uint row;
    float flesh;
    float surface;
};

float gristle_inner_flaps(gristle_inner_Cavity cavity, float angle, float tear) {
    const float POINTS = 6.0;
    const float TWIST = 1.3;
    const float FLAP = 0.14;
    const float SPLIT = 0.55;
    const float WIDEST = 0.03;
    float phase = abs(2.0 * fract(angle * POINTS / (2.0 * gristle_inner_PI) + tear * TWIST + cavity.seed) - 1.0);
    bool has_burst = cavity.shape == gristle_inner_WOUND_RAGGED || cavity.shape == gristle_inner_WOUND_CRUSH;
    const float PUNCTURE_SHARE = 0.6;
    float share = has_burst ? 1.0 : PUNCTURE_SHARE * float(cavity.shape == gristle_inner_WOUND_PUNCTURE);
    return (FLAP - SPLIT * phase * phase * phase) * min(cavity.radii.y, WIDEST) * share;
}

float gristle_inner_cloth_margin(gristle_inner_Cavity cavity, vec3 rest, float fray, float scale) {
    const vec2 MARGIN_RANGE = vec2(0.003, 0.01);
    const float MARGIN_SHARE = 0.35;
    const float THREADS = 330.0;
    const float THREAD_LENGTH = 1.7;
    float margin = clamp(cavity.radii.y * MARGIN_SHARE, MARGIN_RANGE.x * scale, MARGIN_RANGE.y * scale);
    vec2 weave = vec2(rest.x + rest.z, rest.y) * (THREADS / scale) + fray;
    vec2 threads = vec2(gristle_inner_noise(weave * vec2(1.0, 0.07)), gristle_inner_noise(weave * vec2(0.07, 1.0)));
    return margin * (1.0 - THREAD_LENGTH * gristle_inner_ease(0.6, 0.85, max(threads.x, threads.y)));
}

gristle_inner_Opening gristle_inner_opening_at(gristle_inner_Carving carving, vec3 rest, bool is_cloth) {
    const float FRAY_FREQUENCY = 260.0;
    const float FRAY_SHARE = 0.16;
    const float NUDGE = 1e-9;
    float scale = carving.scale;
    gristle_inner_Opening opening = gristle_inner_Opening(gristle_inner_NEVER, scale, scale);
    uint row = gristle_inner_next_cavity(carving.starts.x, carving.starts.y, rest);
    if (row >= carving.starts.y) return opening;
    float tear = gristle_inner_tear_at(rest, scale).w;
    for (; row < carving.starts.y; row = gristle_inner_next_cavity(row + gristle_inner_CAVITY_ROWS, carving.starts.y, rest)) {
        gristle_inner_Cavity each = gristle_inner_cavity_at(row, scale);
        float flesh = gristle_inner_smooth_gap(each, rest).w + tear * each.raggedness;
        opening.row = flesh < opening.flesh ? row : opening.row;
        opening.flesh = min(flesh, opening.flesh);
    }
    if (opening.row == gristle_inner_NEVER) return opening;
    gristle_inner_Cavity cavity = gristle_inner_cavity_at(opening.row, scale);
    vec3 q = (rest - cavity.centre) * cavity.rest_from_cavity;
    float angle = atan(q.y / cavity.radii.y, q.x / cavity.radii.x + NUDGE);
    float fray = gristle_inner_noise(gristle_inner_NOISE_TURN * rest * (FRAY_FREQUENCY / scale)) - 0.5;
    float edge = opening.flesh + gristle_inner_flaps(cavity, angle, tear) + fray * FRAY_SHARE * cavity.raggedness;
    opening.surface = edge - (is_cloth ? gristle_inner_cloth_margin(cavity, rest, fray, scale) : 0.0);
    return opening;
}

const uint gristle_inner_HEADER_ROWS = 4u;

const uint gristle_inner_MARK_ROWS = 5u;

gristle_inner_Carving gristle_inner_carving_of(uvec4 draw) { return gristle_inner_carving_at(gristle_row(draw.z * gristle_inner_HEADER_ROWS + 3u).w); }

struct gristle_inner_Marked {
    uvec4 starts;
    vec3 absorption;
    float presence;
    gristle_inner_Palette palette;
    float scale;
    vec2 gloss;
    float glow;
};

gristle_inner_Marked gristle_inner_marked_of(uvec4 draw) {
    uint first = draw.z * gristle_inner_HEADER_ROWS;
    uvec4 counts = gristle_row(first);
    vec4 blood = gristle_inner_float_row(first + 1u);
    vec4 body = gristle_inner_float_row(first + 3u);
    uvec4 before = uvec4(0u, counts.y, counts.y + counts.z, counts.y + counts.z + counts.w);
    uvec4 starts = uvec4(counts.x) + before * gristle_inner_MARK_ROWS;
    return gristle_inner_Marked(starts, blood.rgb, blood.w, gristle_inner_unpack_palette(gristle_row(first + 2u)), body.x, body.yz, body.w);
}

uint gristle_inner_next_mark(uint row, uint end, vec3 rest, float scale) {
    uint found = row;
    for (; found < end; found += gristle_inner_MARK_ROWS) {
        uvec4 box = gristle_row(found);
        if (all(lessThan(abs(rest - uintBitsToFloat(box.xyz)), unpackUnorm4x8(box.w).xyz * scale))) break;
    }
    return found;
}

struct gristle_inner_Mark {
    vec4 centre_size;
    vec4 normal_size;
    vec4 direction_seed;
    vec4 state;
};

gristle_inner_Mark gristle_inner_mark_at(uint row) {
    return gristle_inner_Mark(gristle_inner_float_row(row + 1u), gristle_inner_float_row(row + 2u), gristle_inner_float_row(row + 3u), gristle_inner_float_row(row + 4u));
}

float gristle_inner_blemish_cover(vec3 p, float facing) {
    const vec2 FACING_RAMP = vec2(-0.45, -0.1);
    const vec2 BORDER_RAMP = vec2(1.0, 0.92);
    return gristle_inner_ease(FACING_RAMP, facing) * gristle_inner_ease(BORDER_RAMP, length(p));
}

float gristle_inner_blotch_noise(float seed, vec3 p) { return gristle_inner_noise(p * 4.5 + seed * 40.0); }

float gristle_inner_size_roll(float seed) { return gristle_inner_noise(vec2(seed * 310.0, 0.0)); }

float gristle_inner_outside_eye(vec3 p) {
    const vec2 EYE_HALF_SIZE = vec2(0.36, 0.15);
    const vec2 EDGE_RAMP = vec2(0.75, 1.15);
    return gristle_inner_ease(EDGE_RAMP, length(p.xy / EYE_HALF_SIZE));
}

float gristle_inner_lower_lid(vec3 p) {
    const float DROP = 0.26;
    const float CURVE = 0.35;
    const float HALF_HEIGHT = 0.2;
    const vec2 END_RAMP = vec2(0.6, 0.2);
    return gristle_inner_ease(HALF_HEIGHT, 0.0, abs(p.y + DROP - CURVE * gristle_inner_square(p.x))) * gristle_inner_ease(END_RAMP, abs(p.x));
}

float gristle_inner_lid_highlight(vec3 p, float strength, float outside) {
    const float GAIN = 0.5;
    const float DROP = 0.17;
    const float CURVE = 0.5;
    const float HALF_HEIGHT = 0.06;
    const vec2 END_RAMP = vec2(0.45, 0.2);
    float line = gristle_inner_ease(HALF_HEIGHT, 0.0, abs(p.y + DROP - CURVE * gristle_inner_square(p.x)));
    return GAIN * strength * outside * line * gristle_inner_ease(END_RAMP, abs(p.x));
}

vec3 gristle_inner_black_eye(float seed, vec3 p, float strength, vec3 absorption) {
    const float SAG = 0.1;
    const vec2 SQUASH = vec2(1.1, 0.6);
    const float RAGGEDNESS = 0.32;
    const float LEAST_REACH = 0.5;
    const float GROWTH = 0.17;
    const float GROWTH_SPREAD = 0.2;
    float blotch = gristle_inner_blotch_noise(seed, p);
    float radial = length(vec3(p.x, (p.y + SAG) * SQUASH.x, p.z * SQUASH.y)) + (blotch - 0.5) * RAGGEDNESS;
    float reach = LEAST_REACH + strength * (GROWTH + GROWTH_SPREAD * gristle_inner_size_roll(seed));
    const vec2 HALO_RAMP = vec2(1.08, 0.7);
    const vec2 CORE_RAMP = vec2(0.92, 0.35);
    const vec3 HALO_DEPTH = vec3(0.1, 0.42, 0.42);
    const vec3 CORE_DEPTH = vec3(1.75, 1.9, 1.15);
    const float EVEN_SHARE = 0.75;
    const float BLOTCH_SHARE = 0.35;
    const float LID_SHARE = 0.55;
    float halo = gristle_inner_ease(reach * HALO_RAMP, radial);
    float core = gristle_inner_ease(reach * CORE_RAMP, radial) * (EVEN_SHARE + BLOTCH_SHARE * blotch) + LID_SHARE * gristle_inner_lower_lid(p);
    float outside = gristle_inner_outside_eye(p);
    vec3 gristle_inner_transmittance = exp(-(gristle_inner_flush_depth(absorption, HALO_DEPTH) * halo + gristle_inner_flush_depth(absorption, CORE_DEPTH) * core) * strength * outside);
    return gristle_inner_transmittance * (1.0 + gristle_inner_lid_highlight(p, strength, outside));
}

struct gristle_inner_Burn {
    float singed;
    float cooked;
    float crust;
    float blister;
    float crack;
    float tongues;
    float grain;
    vec4 bumps;
};

float gristle_inner_tongue_noise(float seed, vec3 p) { return gristle_inner_noise(p * vec3(3.2, 2.0, 3.2) + seed * 50.0); }

float gristle_inner_grain_noise(float seed, vec3 p) { return gristle_inner_noise(gristle_inner_NOISE_TURN * p * 9.0 + seed * 50.0); }

vec4 gristle_inner_blister_noise(float seed, vec3 p) { return gristle_inner_noise_slope(p * 13.0 - seed * 50.0); }

gristle_inner_Burn gristle_inner_burn_at(float seed, vec3 p, float radius, float footprint) {
    const float TONGUE_LENGTH = 0.34;
    const float GRAIN_SIZE = 0.12;
    const vec2 SINGED_RAMP = vec2(0.85, 0.55);
    const vec2 COOKED_RAMP = vec2(0.62, 0.46);
    const vec2 CRUST_RAMP = vec2(0.4, 0.33);
    gristle_inner_Burn burn;
    burn.tongues = gristle_inner_tongue_noise(seed, p);
    burn.grain = gristle_inner_grain_noise(seed, p);
    burn.bumps = gristle_inner_blister_noise(seed, p);
    float radial = length(p) + (burn.tongues - 0.5) * TONGUE_LENGTH + (burn.grain - 0.5) * GRAIN_SIZE;
    burn.singed = gristle_inner_ease(SINGED_RAMP, radial);
    burn.cooked = gristle_inner_ease(COOKED_RAMP, radial);
    burn.crust = gristle_inner_ease(CRUST_RAMP, radial);
    const float DETAIL_SIZE = 0.06;
    const vec2 BLISTER_RAMP = vec2(0.74, 0.8);
    const vec2 BLISTERED_RAMP = vec2(0.72, 0.6);
    float detail = gristle_inner_resolved(radius * DETAIL_SIZE, footprint);
    burn.blister = gristle_inner_ease(BLISTER_RAMP, burn.bumps.w) * gristle_inner_ease(BLISTERED_RAMP, radial) * (1.0 - burn.crust) * detail;
    const float FINE_CONTOUR = 0.45;
    const float FINE_NARROWNESS = 1.4;
    const vec2 CRACK_RAMP = vec2(0.05, 0.01);
    float from_contour = min(abs(burn.grain - 0.5), abs(burn.bumps.w - FINE_CONTOUR) * FINE_NARROWNESS);
    burn.crack = gristle_inner_ease(CRACK_RAMP, from_contour) * burn.crust * detail;
    return burn;
}

vec3 gristle_inner_burn_transmittance(gristle_inner_Burn burn, vec3 absorption) {
    const vec3 SINGED_DEPTH = vec3(0.08, 0.75, 0.75);
    const vec3 COOKED_DEPTH = vec3(1.1, 1.0, 1.25);
    const float EVEN_SHARE = 0.7;
    const float GRAIN_SHARE = 0.6;
    const float CRUST_DEPTH = 3.0;
    const float BLISTER_OPACITY = 0.8;
    vec3 cooked = gristle_inner_flush_depth(absorption, COOKED_DEPTH) * burn.cooked * (EVEN_SHARE + GRAIN_SHARE * burn.grain);
    vec3 gristle_inner_transmittance = exp(-gristle_inner_flush_depth(absorption, SINGED_DEPTH) * burn.singed - cooked - CRUST_DEPTH * burn.crust);
    return gristle_inner_transmittance * (1.0 - BLISTER_OPACITY * burn.blister);
}

vec3 gristle_inner_burn_albedo(gristle_inner_Burn burn, vec3 absorption) {
    const vec3 BLISTER_ALBEDO = vec3(0.5, 0.38, 0.22);
    const float BLISTER_BRIGHTNESS = 0.75;
    const float BLISTER_SHADING = 0.12;
    const float CRACK_ALBEDO = 0.15;
    const float CRACK_BLOOD = 7.5;
    const vec3 ASH_ALBEDO = vec3(0.012);
    return BLISTER_ALBEDO * burn.blister * (BLISTER_BRIGHTNESS - BLISTER_SHADING * burn.bumps.y)
        + CRACK_ALBEDO * gristle_inner_through_blood(absorption, CRACK_BLOOD) * burn.crack + ASH_ALBEDO * burn.crust * burn.bumps.w;
}

struct gristle_inner_Heat {
    float depth;
    vec3 crust;
    vec2 state;
};

gristle_inner_Heat gristle_inner_no_heat() { return gristle_inner_Heat(0.0, vec3(0.0), vec2(0.0)); }

gristle_inner_Heat gristle_inner_with_ball(gristle_inner_Heat heat, vec3 rest, vec4 centre_radius, vec4 crust_depth, vec2 state) {
    const vec2 FALLOFF_RAMP = vec2(1.0, 0.25);
    float depth = crust_depth.w * gristle_inner_ease(FALLOFF_RAMP, distance(rest, centre_radius.xyz) / centre_radius.w);
    return gristle_inner_Heat(heat.depth + depth, heat.crust + crust_depth.rgb * depth, heat.state + state * depth);
}

struct gristle_inner_Burnt {
    vec3 kept;
    float cover;
    vec3 albedo;
    vec3 relief;
    float roughness;
    vec3 glow;
};

vec3 gristle_inner_from_blister(vec3 cells, float swelling) {
    const vec2 RADII = vec2(0.16, 0.5);
    vec3 cell = floor(cells);
    vec4 rolls = gristle_inner_cell_rolls(cell.xy + cell.z * vec2(37.0, 17.0), 0.0);
    float radius = mix(RADII.x, RADII.y, rolls.w);
    vec3 middle = mix(vec3(radius), vec3(1.0 - radius), rolls.xyz);
    return (cells - cell - middle) / max(radius * swelling, 1e-3);
}

gristle_inner_Burnt gristle_inner_burnt_at(gristle_inner_Heat heat, vec3 p, vec3 absorption, bool is_inert, float footprint) {
    const float LEAST_DEPTH = 1e-4;
    const float BLISTER_SIZE = 0.012;
    const float CRACK_SIZE = 0.006;
    vec4 tongues = gristle_inner_noise_slope(p * vec3(13.0, 8.0, 13.0) + 3.0);
    vec4 patches = gristle_inner_noise_slope(gristle_inner_NOISE_TURN * p * 34.0);
    vec4 bumps = gristle_inner_noise_slope(p * 68.0 + patches.xyz * 0.25);
    vec4 grain = gristle_inner_noise_slope(gristle_inner_NOISE_TURN * p * 150.0);
    float detail = gristle_inner_resolved(BLISTER_SIZE, footprint);
    float fine = gristle_inner_resolved(CRACK_SIZE, footprint);
    const float DEEPEST = 1.45;
    float depth = min(heat.depth, DEEPEST) * (0.3 + 0.95 * tongues.w + 0.45 * patches.w + 0.1 * (grain.w - 0.5) * fine);
    vec3 crust = heat.crust / max(heat.depth, LEAST_DEPTH);
    vec2 state = heat.state / max(heat.depth, LEAST_DEPTH);
    float flesh = float(!is_inert);
    const vec2 FLUSH_RAMP = vec2(0.02, 0.3);
    const vec2 BLISTERING_RAMP = vec2(0.24, 0.36);
    const vec2 PEELING_RAMP = vec2(0.42, 0.7);
    const vec2 BROWNING_RAMP = vec2(0.66, 0.98);
    const vec2 CHARRING_RAMP = vec2(0.92, 1.08);
    const float FLUSH_BLOOD = 2.0;
    const float RAW_BLOOD = 3.0;
    const vec3 BROWNING = vec3(1.25, 1.35, 1.5);
    const vec3 SCORCHING = vec3(1.3, 1.6, 2.0);
    float flush = gristle_inner_ease(FLUSH_RAMP, depth) * (0.65 + 0.7 * patches.w);
    float peeled = gristle_inner_ease(PEELING_RAMP, depth) * mix(0.5, gristle_inner_ease(0.5, 0.44, patches.w * 0.75 + bumps.w * 0.25), detail);
    float browned = gristle_inner_ease(BROWNING_RAMP, depth);
    float charred = gristle_inner_ease(CHARRING_RAMP, depth);
    const vec2 BLISTER_FREQUENCIES = vec2(27.0, 66.0);
    vec3 warped = p + patches.xyz * 0.003;
    vec3 large = gristle_inner_from_blister(gristle_inner_NOISE_TURN * warped * BLISTER_FREQUENCIES.x, gristle_inner_ease(BLISTERING_RAMP + 0.08, depth));
    vec3 small = gristle_inner_from_blister(gristle_inner_NOISE_TURN * warped * BLISTER_FREQUENCIES.y, gristle_inner_ease(BLISTERING_RAMP, depth) * gristle_inner_ease(0.3, 0.55, patches.w));
    vec3 dome = dot(large, large) < max(dot(small, small), 1.0) ? large : small;
    float blister = gristle_inner_ease(1.0, 0.82, length(dome)) * (1.0 - browned) * (1.0 - 0.85 * peeled) * flesh * detail;
    const vec3 SERUM = vec3(0.0, 0.03, 0.3);
    vec3 cooked = mix(absorption * (FLUSH_BLOOD * flush + RAW_BLOOD * peeled), SERUM + absorption * 0.75, blister) + BROWNING * browned;
    vec3 kept = exp(-mix(SCORCHING * gristle_inner_ease(0.05, 0.95, depth), cooked, flesh));
    const float CRACK_WIDTH = 0.045;
    const float CRACK_ALBEDO = 0.2;
    const float CRACK_BLOOD = 7.0;
    const float ASH_ALBEDO = 0.07;
    float from_crack = min(abs(patches.w - 0.5 + (grain.w - 0.5) * 0.05), abs(bumps.w - 0.5) * 1.8 + 0.012);
    float crack = mix(0.12, gristle_inner_ease(CRACK_WIDTH, 0.3 * CRACK_WIDTH, from_crack), fine) * gristle_inner_ease(0.7, 0.35, tongues.w) * flesh;
    float ash = gristle_inner_ease(0.6, 0.85, tongues.w * 0.5 + grain.w * 0.25 + bumps.w * 0.25) * (1.0 - state.y);
    vec3 plates = crust * (0.5 + bumps.w * 0.6 + grain.w * 0.4) + ASH_ALBEDO * ash;
    plates = mix(plates, CRACK_ALBEDO * gristle_inner_through_blood(absorption, CRACK_BLOOD), crack);
    const float BLISTER_SLOPE = 1.1;
    const float BLISTER_SHADING = 0.3;
    const float RAW_SLOPE = 0.2;
    const float CRUST_SLOPE = 0.45;
    const float WET_ROUGHNESS = 0.25;
    const float CHAR_ROUGHNESS = 0.62;
    const vec3 EMBER_COLOR = vec3(1.6, 0.42, 0.03);
    gristle_inner_Burnt burnt;
    burnt.cover = max(charred, max(blister, peeled * flesh));
    burnt.kept = kept * (1.0 - charred) * (1.0 + BLISTER_SHADING * blister * (dome * gristle_inner_NOISE_TURN).y);
    burnt.albedo = plates * charred;
    burnt.relief = (bumps.xyz * (RAW_SLOPE * peeled + CRUST_SLOPE * browned) - dome * gristle_inner_NOISE_TURN * BLISTER_SLOPE * blister + grain.xyz * gristle_inner_NOISE_TURN * 0.25 * fine * burnt.cover) * detail;
    burnt.roughness = mix(WET_ROUGHNESS, CHAR_ROUGHNESS, browned * (1.0 - state.y));
    burnt.glow = EMBER_COLOR * gristle_inner_square(state.x) * charred * crack * gristle_inner_ease(0.35, 0.7, bumps.w);
    return burnt;
}

const float gristle_inner_OUTSIDE = -1.0;

float gristle_inner_strength_at(float inside, float falloff, float thickness) {
    const float OUTLINE_SLOPE = 2.0;
    const float MIN_THICKNESS = 1e-4;
    float x = inside / falloff;
    float filled = 1.0 - exp(-OUTLINE_SLOPE * max(x, 0.0) / max(thickness, MIN_THICKNESS));
    return gristle_inner_square(gristle_inner_saturate(1.0 + x)) + thickness * filled;
}

float gristle_inner_runs(vec2 p, float start, float longest, float half_width, float lane_width, float seed) {
    const float MIDDLE_FLOW = 1.25;
    const float DRY_CHANCE = 0.3;
    const float SHORTEST = 0.12;
    float lane = floor(p.x / lane_width);
    vec4 rolls = gristle_inner_cell_rolls(vec2(lane, 0.0), seed);
    float flow = gristle_inner_saturate(MIDDLE_FLOW - abs(lane + 0.5) * lane_width / half_width) * step(DRY_CHANCE, rolls.w);
    float end = start + longest * mix(gristle_inner_square(rolls.x), 1.0, SHORTEST) * sqrt(flow);
    const float LEFTMOST = 0.4;
    const float PLACE_SPREAD = 0.2;
    const float NARROWEST = 0.1;
    const float WIDTH_SPREAD = 0.1;
    float across = p.x - (lane + LEFTMOST + PLACE_SPREAD * rolls.y) * lane_width;
    float width = lane_width * (NARROWEST + WIDTH_SPREAD * rolls.z);
    const float SOURCE_WIDTH = 1.5;
    const float END_WIDTH = 0.8;
    const float BEAD_WIDTH = 1.2;
    const float BEAD_ASPECT = 0.7;
    float tapered = width * mix(SOURCE_WIDTH, END_WIDTH, sqrt(gristle_inner_saturate(p.y / end)));
    float stream = min(tapered - abs(across), min(end - p.y, p.y));
    float bead = width * BEAD_WIDTH - length(vec2(across, (p.y - end) * BEAD_ASPECT));
    return flow * longest > 0.0 ? max(stream, bead) : gristle_inner_OUTSIDE;
}

float gristle_inner_spatter(vec2 p, float chance, float cell_size, float seed) {
    const float ROW_SHIFT = 0.618;
    const float CELL_SEED = 50.0;
    const float RADIUS = 0.22;
    const float MARGIN = 0.27;
    const float JITTER = 1.0 - 2.0 * MARGIN;
    vec2 grid = gristle_inner_NOISE_TURN_2D * p / cell_size;
    grid.x += fract(floor(grid.y) * ROW_SHIFT);
    vec2 cell = floor(grid);
    vec4 rolls = gristle_inner_cell_rolls(cell + CELL_SEED, seed);
    float radius = RADIUS * gristle_inner_square(rolls.z) * (0.5 + chance);
    float inside = (radius - length(grid - cell - MARGIN - JITTER * rolls.xy)) * cell_size;
    return rolls.w < chance ? inside : gristle_inner_OUTSIDE;
}

const uint gristle_inner_SPRAY = 1u;

const uint gristle_inner_ROUND_CUT = 2u;

const uint gristle_inner_ROUND_FAR_WOUND = 3u;

const uint gristle_inner_TRICKLE = 4u;

const uint gristle_inner_TOUCH = 5u;

struct gristle_inner_Soak {
    uint kind;
    vec3 centre;
    float radius;
    vec3 normal;
    float run;
    vec3 down;
    float seed;
    float scale;
    float footprint;
    float wetness;
};

float gristle_inner_wicked(gristle_inner_Soak mark, bool is_cloth) {
    const float RATE = 7.0;
    return is_cloth ? sqrt(gristle_inner_saturate((1.0 - mark.wetness) * RATE)) : 0.0;
}

vec3 gristle_inner_mark_from_rest(gristle_inner_Soak mark, vec3 offset) {
    return vec3(dot(offset, cross(mark.down, mark.normal)), dot(offset, mark.down), dot(offset, mark.normal));
}

float gristle_inner_clump_noise(gristle_inner_Soak mark, vec2 p) { return gristle_inner_noise(p * (26.0 / mark.scale) + mark.seed * 50.0); }

float gristle_inner_spray_strength(gristle_inner_Soak mark, vec3 rest, float facing) {
    const float DROP_ASPECT = 0.75;
    const vec2 REACH_RAMP = vec2(1.0, 0.25);
    const vec2 CLUMP_RAMP = vec2(0.15, 0.8);
    const vec2 FACING_RAMP = vec2(0.0, 0.4);
    float density = mark.run;
    vec3 offset = rest - mark.centre;
    vec2 p = gristle_inner_mark_from_rest(mark, offset).xy;
    p.y *= DROP_ASPECT;
    float clumps = gristle_inner_clump_noise(mark, p);
    float chance = density * gristle_inner_ease(REACH_RAMP, length(offset) / mark.radius) * gristle_inner_ease(CLUMP_RAMP, clumps)
        * gristle_inner_ease(FACING_RAMP, facing);
    const float WARP = 0.012;
    const float LARGE_SPACING = 0.021;
    const float SMALL_SPACING = 0.009;
    const float LARGE_CHANCE = 0.8;
    p += (clumps - 0.5) * WARP * mark.scale;
    float large = gristle_inner_spatter(p, chance * LARGE_CHANCE, LARGE_SPACING * mark.scale, mark.seed);
    float small = gristle_inner_spatter(p.yx, chance, SMALL_SPACING * mark.scale, mark.seed);
    const float FALLOFF = 0.0012;
    const float MIN_FALLOFF = 0.7;
    const float THICKNESS = 1.0;
    return gristle_inner_strength_at(max(large, small), max(FALLOFF * mark.scale, mark.footprint * MIN_FALLOFF), THICKNESS);
}

struct gristle_inner_PatchNoise {
    float lobes;
    float mottle;
};

gristle_inner_PatchNoise gristle_inner_cut_noise(gristle_inner_Soak mark, vec3 offset) {
    float lobes = gristle_inner_noise(offset * (1.7 / mark.radius) + mark.seed * 70.0);
    float mottle = gristle_inner_noise(gristle_inner_NOISE_TURN * offset * vec3(70.0 / mark.scale));
    return gristle_inner_PatchNoise(lobes, mottle);
}

gristle_inner_PatchNoise gristle_inner_wound_noise(gristle_inner_Soak mark, vec3 q) {
    const float UNROLLING = 0.6;
    vec2 unrolled = vec2(q.x * (1.0 + abs(q.z) / (abs(q.x) + mark.radius) * UNROLLING), q.y);
    float lobes = gristle_inner_noise(unrolled * (1.7 / mark.radius) + mark.seed * 70.0);
    const float STREAK_LENGTH = 7.0;
    float drawn_out = unrolled.y > 0.0 ? unrolled.y / STREAK_LENGTH : unrolled.y;
    float mottle = gristle_inner_noise(vec2(unrolled.x + (lobes - 0.5) * 0.012 * mark.scale, drawn_out) * (95.0 / mark.scale) + mark.seed * 31.0);
    return gristle_inner_PatchNoise(lobes, mottle);
}

float gristle_inner_radial_distance(gristle_inner_Soak mark, vec3 q) {
    const float AT_CUT = 0.4;
    const float BELOW_WEIGHT = 0.72;
    const float ABOVE_WEIGHT = 1.6;
    const float ACROSS_WEIGHT = 1.35;
    if (mark.kind == gristle_inner_ROUND_CUT) return AT_CUT + abs(q.y) / mark.radius;
    return length(vec3(q.x * ACROSS_WEIGHT, q.y * (q.y > 0.0 ? BELOW_WEIGHT : ABOVE_WEIGHT), q.z)) / mark.radius;
}

vec2 gristle_inner_flow_point(gristle_inner_Soak mark, vec3 q, gristle_inner_PatchNoise pattern) {
    const float WANDER = 0.24;
    const float WOBBLE = 0.003;
    const float NUDGE = 1e-9;
    vec2 p = vec2(mark.kind == gristle_inner_ROUND_CUT ? atan(q.x, q.z + NUDGE) * mark.radius : q.x, q.y);
    float wander = (pattern.lobes - 0.5) * WANDER * mark.radius + (pattern.mottle - 0.5) * WOBBLE * mark.scale;
    return p + vec2(wander, 0.0);
}

float gristle_inner_inside_patch(gristle_inner_Soak mark, float radial, float below, gristle_inner_PatchNoise pattern) {
    const float LEAST_REACH = 0.36;
    const float LOBE_REACH = 0.42;
    const vec2 MOTTLE_REACH = vec2(0.3, 1.05);
    float streaks = mix(MOTTLE_REACH.x, MOTTLE_REACH.y, below) * gristle_inner_square(pattern.mottle);
    return (LEAST_REACH + LOBE_REACH * pattern.lobes + streaks - radial) * mark.radius;
}

float gristle_inner_inside_runs(gristle_inner_Soak mark, vec2 p) {
    const float START = 0.7;
    const float HALF_WIDTH = 0.45;
    const float ALL_ROUND = 1e3;
    const float SPACING = 0.017;
    float longest = mark.run;
    float half_width = mark.kind == gristle_inner_ROUND_CUT ? ALL_ROUND : mark.radius * HALF_WIDTH;
    const float FUNNEL = 1.0;
    p.y -= FUNNEL * abs(p.x) * float(mark.kind != gristle_inner_ROUND_CUT);
    return gristle_inner_runs(p, mark.radius * START, longest, half_width, SPACING * mark.scale, mark.seed);
}

float gristle_inner_inside_drops(gristle_inner_Soak mark, vec2 p, float radial, gristle_inner_PatchNoise pattern) {
    const vec2 REACH_RAMP = vec2(1.55, 0.9);
    const vec2 CLUMP_RAMP = vec2(0.25, 0.7);
    const float BEST_CHANCE = 0.6;
    const float SPACING = 0.015;
    float chance = gristle_inner_ease(REACH_RAMP, radial) * gristle_inner_ease(CLUMP_RAMP, pattern.mottle) * BEST_CHANCE;
    return mark.kind == gristle_inner_ROUND_FAR_WOUND ? gristle_inner_OUTSIDE : gristle_inner_spatter(p, chance, SPACING * mark.scale, mark.seed);
}

float gristle_inner_patch_falloff(gristle_inner_Soak mark, bool is_cloth) {
    const float ON_SKIN = 0.0022;
    const float ON_CLOTH = 0.008;
    const float AT_LEAST = 0.8;
    return max((is_cloth ? ON_CLOTH : ON_SKIN) * mark.scale, mark.footprint * AT_LEAST);
}

float gristle_inner_patch_thickness(float radial, gristle_inner_PatchNoise pattern) {
    const float THINNEST = 0.08;
    const float MOTTLE_THICKNESS = 2.4;
    const float CORE_RADIUS = 0.8;
    const float CORE_THICKENING = 6.0;
    return THINNEST + MOTTLE_THICKNESS * gristle_inner_square(pattern.mottle) + CORE_THICKENING * gristle_inner_saturate(CORE_RADIUS - radial);
}

float gristle_inner_wiped_strength(float radial, gristle_inner_PatchNoise pattern) {
    const float STRONGEST = 0.85;
    const vec2 REACH_RAMP = vec2(1.6, 0.6);
    const vec2 PATCHY_RAMP = vec2(0.1, 0.9);
    return STRONGEST * gristle_inner_ease(REACH_RAMP, radial) * gristle_inner_ease(PATCHY_RAMP, pattern.mottle * 0.5 + pattern.lobes * 0.5);
}

float gristle_inner_on_cut_limb(gristle_inner_Soak mark, vec3 q) {
    const vec2 GIRTH_RAMP = vec2(2.0, 1.7);
    const vec2 PAST_CUT_RAMP = vec2(-0.3, -0.1);
    return gristle_inner_ease(GIRTH_RAMP, length(q.xz) / mark.radius) * gristle_inner_ease(PAST_CUT_RAMP, q.y / mark.radius);
}

float gristle_inner_on_wounded_side(gristle_inner_Soak mark, float facing, vec3 q) {
    const vec2 FACING_RAMP = vec2(-0.35, -0.05);
    const vec2 DEPTH_RAMP = vec2(1.2, 1.0);
    const float RUN_DEPTH = 0.25;
    float allowed = mark.radius + RUN_DEPTH * max(q.y, 0.0);
    return gristle_inner_ease(FACING_RAMP, facing) * gristle_inner_ease(DEPTH_RAMP, abs(q.z) / allowed);
}

float gristle_inner_soak_strength(gristle_inner_Soak mark, vec3 rest, float facing, bool is_cloth) {
    vec3 offset = rest - mark.centre;
    vec3 q = gristle_inner_mark_from_rest(mark, offset);
    const float MESH_SLACK = 0.018;
    if (mark.kind != gristle_inner_ROUND_CUT) q.z = max(q.z, min(q.z + MESH_SLACK * mark.scale, 0.0));
    gristle_inner_PatchNoise pattern;
    if (mark.kind == gristle_inner_ROUND_CUT) pattern = gristle_inner_cut_noise(mark, offset);
    else pattern = gristle_inner_wound_noise(mark, q);
    float radial = gristle_inner_radial_distance(mark, q);
    vec2 p = gristle_inner_flow_point(mark, q, pattern);
    float in_run = gristle_inner_inside_runs(mark, p);
    float inside = max(gristle_inner_inside_patch(mark, radial, gristle_inner_saturate(q.y / mark.radius), pattern), max(in_run, gristle_inner_inside_drops(mark, p, radial, pattern)));
    const float THREAD_FREQUENCY = 190.0;
    const float THREAD_REACH = 0.012;
    if (mark.kind != gristle_inner_ROUND_FAR_WOUND) inside += (gristle_inner_noise(p * (THREAD_FREQUENCY / mark.scale)) - 0.5) * THREAD_REACH * mark.scale * float(is_cloth);
    float falloff = gristle_inner_patch_falloff(mark, is_cloth);
    float thickness = gristle_inner_patch_thickness(radial, pattern) + gristle_inner_saturate(in_run / falloff);
    float strength = gristle_inner_strength_at(inside, falloff, thickness) + gristle_inner_wiped_strength(radial, pattern);
    const vec2 DAMP_RAMP = vec2(1.6, 0.55);
    const vec2 DAMP_STRENGTH = vec2(0.15, 1.9);
    const float WICKING = 0.8;
    strength += gristle_inner_ease(DAMP_RAMP, radial) * (1.0 + WICKING * gristle_inner_wicked(mark, is_cloth)) * mix(DAMP_STRENGTH.x, DAMP_STRENGTH.y, pattern.mottle * 0.4 + pattern.lobes * 0.6) * float(is_cloth);
    return strength * (mark.kind == gristle_inner_ROUND_CUT ? gristle_inner_on_cut_limb(mark, q) : gristle_inner_on_wounded_side(mark, facing, q));
}

float gristle_inner_trickle_strength(gristle_inner_Soak mark, vec3 rest, float facing, bool is_cloth) {
    const float FREQUENCY = 38.0;
    const float WANDER = 0.0035;
    const vec2 WIDTHS = vec2(0.55, 1.35);
    const float WICKING = 0.007;
    const vec2 DEPTH_RAMP = vec2(0.025, 0.016);
    const vec2 FACING_RAMP = vec2(0.0, 0.3);
    const float THICKNESS = 1.5;
    vec4 bends = gristle_inner_noise_slope(gristle_inner_NOISE_TURN * rest * (FREQUENCY / mark.scale));
    vec3 offset = gristle_inner_from_segment(rest - mark.centre + bends.xyz * WANDER * mark.scale, vec3(0.0), mark.normal);
    float depth = dot(offset, mark.down);
    float width = mark.radius * mix(WIDTHS.x, WIDTHS.y, bends.w) + WICKING * mark.scale * gristle_inner_wicked(mark, is_cloth) * bends.w;
    float strength = gristle_inner_strength_at(width - length(offset - mark.down * depth), gristle_inner_patch_falloff(mark, is_cloth), THICKNESS);
    return strength * gristle_inner_ease(DEPTH_RAMP, abs(depth) / mark.scale) * gristle_inner_ease(FACING_RAMP, facing);
}

float gristle_inner_touch_strength(gristle_inner_Soak mark, vec3 rest, bool is_cloth) {
    const float LOBE_FREQUENCY = 16.0;
    const float MOTTLE_FREQUENCY = 75.0;
    const float LOBE_REACH = 0.05;
    const float MOTTLE_REACH = 0.018;
    const float WICKING = 0.045;
    const float THINNEST = 0.15;
    const float MOTTLE_THICKNESS = 1.6;
    const float DEPTH_THICKNESS = 45.0;
    const float WIPED_STRENGTH = 0.8;
    const float WIPED_REACH = 0.022;
    vec3 offset = rest - mark.centre;
    float lobes = gristle_inner_noise(rest * (LOBE_FREQUENCY / mark.scale) + mark.seed * 40.0);
    const float STREAKING = 0.82;
    const float GAP_NOISE = 0.36;
    const float GAP_REACH = 0.09;
    vec3 streaked = rest - mark.down * dot(rest, mark.down) * (is_cloth ? 0.0 : STREAKING);
    float mottle = gristle_inner_noise(gristle_inner_NOISE_TURN * streaked * (MOTTLE_FREQUENCY / mark.scale));
    float ragged = (LOBE_REACH * (lobes - 0.5) + MOTTLE_REACH * (mottle - 0.5)) * mark.scale;
    float under_tide = mark.run + dot(offset, mark.down) + WICKING * mark.scale * gristle_inner_wicked(mark, is_cloth) * lobes;
    float on_limb = mark.radius - length(gristle_inner_from_segment(offset, vec3(0.0), mark.normal)) - 0.5 * LOBE_REACH * mark.scale;
    float inside = min(under_tide, on_limb) + ragged;
    if (!is_cloth) inside = min(inside, GAP_REACH * mark.scale * (mix(mottle, lobes, 0.3) - GAP_NOISE));
    float thickness = THINNEST + MOTTLE_THICKNESS * gristle_inner_square(mottle) + DEPTH_THICKNESS * max(inside, 0.0) / mark.scale;
    float wiped = WIPED_STRENGTH * gristle_inner_ease(-WIPED_REACH * mark.scale, 0.0, inside) * mottle;
    return gristle_inner_strength_at(inside, gristle_inner_patch_falloff(mark, is_cloth), min(thickness, 4.0)) + wiped;
}

struct gristle_inner_Wound {
    vec2 size;
    float depth;
    float seed;
    vec3 absorption;
    float dryness;
    uint shape;
    gristle_inner_Palette palette;
    bool in_cloth;
};

struct gristle_inner_WoundSurface {
    gristle_inner_Tissue tissue;
    float cover;
    vec3 bruise;
};

struct gristle_inner_WoundOutline {
    vec4 tear;
    float fray;
    float radial;
    float blur;
    vec3 outward;
};

vec3 gristle_inner_wound_noise_offset(gristle_inner_Wound wound) { return vec3(wound.seed * 60.0); }

float gristle_inner_wound_raggedness(uint shape) {
    const float CRUSH = 0.7;
    const float RAGGED = 0.5;
    const float PUNCTURE = 0.24;
    const float GASH = 0.46;
    return shape == gristle_inner_WOUND_CRUSH ? CRUSH : shape == gristle_inner_WOUND_RAGGED ? RAGGED : shape == gristle_inner_WOUND_PUNCTURE ? PUNCTURE : GASH;
}

float gristle_inner_wound_star(vec2 q, float tear) {
    const float POINTS = 5.0;
    const float TWIST = 0.9;
    const float FLAP = 0.2;
    const float POINT_LENGTH = 0.5;
    const float NUDGE = 1e-9;
    float phase = fract(atan(q.y, q.x + NUDGE) * (0.5 * POINTS / gristle_inner_PI) + tear * TWIST);
    return FLAP - POINT_LENGTH * gristle_inner_square(2.0 * phase - 1.0);
}

gristle_inner_WoundOutline gristle_inner_wound_outline(gristle_inner_Wound wound, vec3 p, float footprint, bool small) {
    const float TEAR_FREQUENCY = 1.5;
    const float FRAY_FREQUENCY = 4.5;
    const float FRAY_SHARE = 0.36;
    const float TAPER = 0.6;
    const float MIN_BLUR = 0.03;
    vec3 offset = gristle_inner_wound_noise_offset(wound);
    vec4 tear = gristle_inner_noise_slope(p * (TEAR_FREQUENCY / wound.size.y) + offset);
    float fray = small ? 0.5 : gristle_inner_noise(gristle_inner_NOISE_TURN * p * (FRAY_FREQUENCY / wound.size.y) + offset);
    float elongation = gristle_inner_saturate(1.0 - wound.size.y / wound.size.x);
    vec2 q = p.xy / wound.size;
    q.y /= 1.0 - TAPER * elongation * min(gristle_inner_square(q.x), 1.0);
    float raggedness = gristle_inner_wound_raggedness(wound.shape);
    float star = wound.shape == gristle_inner_WOUND_RAGGED && !small ? gristle_inner_wound_star(q, tear.w) : 0.0;
    float radial = length(vec3(q, p.z / wound.size.x));
    radial += (tear.w - 0.5) * raggedness + (fray - 0.5) * raggedness * FRAY_SHARE + star * gristle_inner_saturate(radial);
    return gristle_inner_WoundOutline(tear, fray, radial, max(footprint / wound.size.y, MIN_BLUR), vec3(gristle_inner_unit(q / wound.size), 0.0));
}

vec3 gristle_inner_wound_floor_point(gristle_inner_Wound wound, gristle_inner_WoundOutline outline, vec3 p, vec3 towards_eye) {
    const vec2 SINK_RAMP = vec2(0.95, 0.25);
    const float BELLY_SINK = 0.4;
    const float MIN_COSINE = 0.35;
    float sunk = min(wound.depth, 1.0) * wound.size.y * gristle_inner_ease(SINK_RAMP, outline.radial)
        * (wound.shape == gristle_inner_WOUND_BELLY ? BELLY_SINK : 1.0);
    return p - towards_eye * sunk / max(towards_eye.z, MIN_COSINE);
}

gristle_inner_Tissue gristle_inner_wound_plain_muscle(gristle_inner_Wound wound) {
    const float WET_BLOOD = 3.2;
    const float DRY_BLOOD = 3.5;
    const float ROUGHNESS = 0.42;
    const float OPEN = 0.84;
    vec3 film = gristle_inner_through_blood(gristle_inner_dried(wound.absorption, wound.dryness), WET_BLOOD + DRY_BLOOD * wound.dryness);
    return gristle_inner_Tissue(wound.palette.flesh * film, vec3(0.0), ROUGHNESS, OPEN);
}

void gristle_inner_wound_add_cavity(inout gristle_inner_Tissue tissue, gristle_inner_Wound wound, gristle_inner_WoundOutline outline, vec3 floor_point) {
    const float RAGGEDNESS = 0.5;
    const float RADIUS = 0.75;
    const float PUNCTURE_RADIUS = 1.1;
    const float CORE_RADIUS = 0.1;
    const float FLOOR_BLOOD = 0.4;
    const float CAVITY_BLOOD = 12.0;
    const float DARKENING = 0.6;
    const float OCCLUSION = 0.85;
    bool is_puncture = wound.shape == gristle_inner_WOUND_PUNCTURE;
    float radial = length(floor_point.xy / wound.size) + (outline.tear.w - 0.5) * RAGGEDNESS;
    float cavity = gristle_inner_ease(is_puncture ? PUNCTURE_RADIUS : RADIUS, CORE_RADIUS, radial)
        * (is_puncture ? 1.0 : min(wound.depth, 1.0));
    tissue.albedo *= gristle_inner_through_blood(wound.absorption, FLOOR_BLOOD + CAVITY_BLOOD * cavity) * (1.0 - DARKENING * cavity);
    tissue.open *= 1.0 - OCCLUSION * cavity;
}

vec3 gristle_inner_wound_film(gristle_inner_Wound wound, gristle_inner_WoundOutline outline) {
    const float THINNEST_BLOOD = 0.9;
    const float SPECKLE_BLOOD = 4.0;
    const float BELLY_SPECKLE = 1.8;
    const float CLOT_BLOOD = 8.0;
    const vec2 CLOT_RAMP = vec2(0.42, 0.68);
    const float DRY_BLOOD = 2.0;
    float speckles = SPECKLE_BLOOD * outline.fray * (wound.shape == gristle_inner_WOUND_BELLY ? BELLY_SPECKLE : 1.0);
    float blood = THINNEST_BLOOD + speckles + CLOT_BLOOD * gristle_inner_ease(CLOT_RAMP, outline.tear.w) + DRY_BLOOD * wound.dryness;
    return gristle_inner_through_blood(gristle_inner_dried(wound.absorption, wound.dryness), blood);
}

vec4 gristle_inner_wound_lump_noise(gristle_inner_Wound wound, vec3 floor_point) {
    float frequency = (wound.shape == gristle_inner_WOUND_BELLY ? 1.9 : 1.1) / wound.size.y;
    return gristle_inner_noise_slope(floor_point * frequency - gristle_inner_wound_noise_offset(wound));
}

void gristle_inner_wound_add_bone(inout gristle_inner_Tissue tissue, gristle_inner_Wound wound, gristle_inner_WoundOutline outline, vec3 floor_point, vec3 film) {
    const float SLANT = 0.35;
    const float NARROWNESS = 2.6;
    const vec2 DEPTH_RAMP = vec2(1.0, 1.5);
    const vec2 SIDE_RAMP = vec2(1.0, 0.8);
    const float RAGGEDNESS = 0.5;
    const vec2 END_RAMP = vec2(0.68, 0.52);
    const float CREST_BRIGHTNESS = 0.85;
    const float SIDE_DARKENING = 0.4;
    const float ROUGHNESS = 0.45;
    float across = (floor_point.y + SLANT * floor_point.x) / wound.size.y * NARROWNESS;
    float share = gristle_inner_ease(DEPTH_RAMP, wound.depth) * gristle_inner_ease(SIDE_RAMP, abs(across) + (outline.fray - 0.5) * RAGGEDNESS)
        * gristle_inner_ease(END_RAMP, outline.radial);
    vec3 albedo = wound.palette.bone * sqrt(film) * (CREST_BRIGHTNESS - SIDE_DARKENING * gristle_inner_square(across));
    gristle_inner_cover_with(tissue, albedo, ROUGHNESS, share);
}

float gristle_inner_wound_add_coils(inout gristle_inner_Tissue tissue, gristle_inner_Wound wound, gristle_inner_WoundOutline outline, vec4 lumps, vec3 film) {
    const float CONTOURS = 2.2;
    const vec2 REACH_RAMP = vec2(0.7, 0.6);
    const vec2 SIDE_RAMP = vec2(0.85, 0.65);
    const float CREST_BLOOD = 3.0;
    const float SIDE_BLOOD = 9.0;
    const float BRIGHTNESS = 0.6;
    const float ROUGHNESS = 0.22;
    float across = 2.0 * fract(lumps.w * CONTOURS) - 1.0;
    float share = wound.shape == gristle_inner_WOUND_BELLY ? gristle_inner_ease(REACH_RAMP, outline.radial) * gristle_inner_ease(SIDE_RAMP, abs(across)) : 0.0;
    vec3 blood = gristle_inner_through_blood(wound.absorption, CREST_BLOOD + SIDE_BLOOD * gristle_inner_square(across));
    gristle_inner_cover_with(tissue, wound.palette.organ * sqrt(film) * blood * BRIGHTNESS, ROUGHNESS, share);
    tissue.relief -= gristle_inner_unit(lumps.xyz) * across * share;
    return share;
}

void gristle_inner_wound_add_fat(inout gristle_inner_Tissue tissue, gristle_inner_Wound wound, gristle_inner_WoundOutline outline, float lumps, vec3 film) {
    const vec2 RING_RAMP = vec2(0.66, 0.72);
    const vec2 LOBE_RAMP = vec2(0.46, 0.6);
    const float ROUGHNESS = 0.35;
    float ring = gristle_inner_ease(RING_RAMP.x - outline.blur, RING_RAMP.y + outline.blur, outline.radial);
    float share = ring * gristle_inner_ease(LOBE_RAMP, lumps) * float(wound.shape != gristle_inner_WOUND_CRUSH);
    gristle_inner_cover_with(tissue, wound.palette.fat * film, ROUGHNESS, share);
}

void gristle_inner_wound_add_dermis(inout gristle_inner_Tissue tissue, gristle_inner_Wound wound, gristle_inner_WoundOutline outline, vec3 film) {
    const vec2 RING_RAMP = vec2(0.84, 0.86);
    const float DERMIS_BLOOD = 2.6;
    const float ROUGHNESS = 0.42;
    float ring = gristle_inner_ease(RING_RAMP.x - outline.blur, RING_RAMP.y + outline.blur, outline.radial);
    gristle_inner_cover_with(tissue, wound.palette.organ * gristle_inner_through_blood(wound.absorption, DERMIS_BLOOD) * film, ROUGHNESS, ring);
}

void gristle_inner_wound_add_walls(inout gristle_inner_Tissue tissue, gristle_inner_Wound wound, gristle_inner_WoundOutline outline, float coils) {
    const vec2 FOOT_RAMP = vec2(0.15, 0.6);
    const vec2 TOP_RAMP = vec2(0.98, 0.86);
    const vec2 LIP_RAMP = vec2(0.92, 1.05);
    const float LIP_STEEPNESS = 0.6;
    const float GRAZE_SLOPE = 0.4;
    const float TEAR_SLOPE = 0.25;
    const float SHADOW_RADIUS = 0.8;
    const float SHADOW_HALF_WIDTH = 0.12;
    const float SHADOW_OCCLUSION = 0.5;
    float radial = outline.radial;
    float steepness = gristle_inner_ease(FOOT_RAMP, radial) * gristle_inner_ease(TOP_RAMP, radial) - gristle_inner_ease(LIP_RAMP, radial) * LIP_STEEPNESS;
    vec3 slope = outline.outward * (GRAZE_SLOPE + min(wound.depth, 1.0)) + outline.tear.xyz * TEAR_SLOPE;
    tissue.relief += slope * steepness * (1.0 - coils);
    tissue.open *= 1.0 - SHADOW_OCCLUSION * gristle_inner_ease(SHADOW_HALF_WIDTH, 0.0, abs(radial - SHADOW_RADIUS));
}

float gristle_inner_wound_cloth_overhang(vec3 p, float fray, float footprint) {
    const float HEM = 0.12;
    const float THREAD_LENGTH = 0.3;
    const float THREAD_FREQUENCY = 260.0;
    const float THREAD_WIDTH = 0.004;
    float thread = gristle_inner_square(2.0 * fract(p.x * THREAD_FREQUENCY + fray) - 1.0);
    return HEM + THREAD_LENGTH * thread * fray * gristle_inner_resolved(THREAD_WIDTH, footprint);
}

vec3 gristle_inner_wound_bruise(gristle_inner_Wound wound, gristle_inner_WoundOutline outline) {
    const float REACH = 1.35;
    const float CRUSH_REACH = 1.45;
    const float CRUSH_SWELLING = 2.0;
    const float BRUISE_BLOOD = 2.2;
    const float DARKENING = 0.25;
    bool is_crush = wound.shape == gristle_inner_WOUND_CRUSH;
    float swelling = gristle_inner_ease(is_crush ? CRUSH_REACH : REACH, 1.0, outline.radial) * (is_crush ? CRUSH_SWELLING : 1.0);
    return gristle_inner_through_blood(wound.absorption, BRUISE_BLOOD * swelling) * (1.0 - DARKENING * swelling);
}

gristle_inner_WoundSurface gristle_inner_wound_at(gristle_inner_Wound wound, vec3 p, vec3 towards_eye, float footprint, bool small) {
    gristle_inner_WoundOutline outline = gristle_inner_wound_outline(wound, p, footprint, small);
    vec3 floor_point = gristle_inner_wound_floor_point(wound, outline, p, towards_eye);
    gristle_inner_Tissue tissue = gristle_inner_wound_plain_muscle(wound);
    vec4 lumps = 1.0 - outline.tear;
    if (!small) {
        vec3 in_muscle = floor_point + gristle_inner_wound_noise_offset(wound);
        tissue = gristle_inner_muscle(in_muscle, wound.palette.flesh, wound.absorption, wound.dryness, footprint);
        lumps = gristle_inner_wound_lump_noise(wound, floor_point);
    }
    vec3 film = gristle_inner_wound_film(wound, outline);
    gristle_inner_wound_add_cavity(tissue, wound, outline, floor_point);
    gristle_inner_wound_add_bone(tissue, wound, outline, floor_point, film);
    float coils = gristle_inner_wound_add_coils(tissue, wound, outline, lumps, film);
    gristle_inner_wound_add_fat(tissue, wound, outline, lumps.w, film);
    gristle_inner_wound_add_dermis(tissue, wound, outline, film);
    gristle_inner_wound_add_walls(tissue, wound, outline, coils);
    const float OPENING = 1.02;
    float overhang = wound.in_cloth ? gristle_inner_wound_cloth_overhang(p, outline.fray, footprint) : 0.0;
    float cover = gristle_inner_ease(OPENING + outline.blur, OPENING - outline.blur, outline.radial + overhang);
    return gristle_inner_WoundSurface(tissue, cover, gristle_inner_wound_bruise(wound, outline));
}

struct gristle_inner_Lip {
    vec3 tint;
    vec3 relief;
};

const vec2 gristle_inner_NO_PIT = vec2(9.0, 0.0);

vec2 gristle_inner_pellet_pit(gristle_inner_Cavity cavity, vec3 q, float scale) {
    const float SPACING = 0.017;
    const float RADIUS = 0.0024;
    const float JITTER = 0.36;
    const vec2 CHANCE_RAMP = vec2(2.3, 0.6);
    vec2 cell = floor(q.xy / (SPACING * scale));
    vec4 rolls = gristle_inner_cell_rolls(cell, cavity.seed);
    vec2 middle = (cell + 0.5 + (rolls.xy - 0.5) * JITTER) * SPACING * scale;
    bool is_struck = rolls.z < gristle_inner_ease(CHANCE_RAMP, length(vec3(middle, q.z)) / cavity.radii.x) * 0.7 - 0.05;
    return is_struck ? (q.xy - middle) / (RADIUS * scale * (0.6 + 0.6 * rolls.w)) : gristle_inner_NO_PIT;
}

vec2 gristle_inner_tooth_pit(gristle_inner_Cavity cavity, vec3 q) {
    const float TEETH = 16.0;
    const float RING = 1.3;
    const float CORNER = 0.88;
    const vec2 TOOTH = vec2(0.27, 0.08);
    const float NUDGE = 1e-9;
    float turns = atan(q.y / cavity.radii.y, q.x / cavity.radii.x + NUDGE) * TEETH / (2.0 * gristle_inner_PI);
    vec4 rolls = gristle_inner_cell_rolls(vec2(floor(turns), 0.0), cavity.seed);
    vec2 offset = vec2(fract(turns) - 0.5, length(q / cavity.radii.xyx) - RING + 0.25 * rolls.x) / (TOOTH * (0.6 + vec2(0.5, 2.2) * rolls.yz * rolls.yz));
    vec2 outward = gristle_inner_unit(q.xy);
    bool has_tooth = abs(cos((floor(turns) + 0.5) * 2.0 * gristle_inner_PI / TEETH)) < CORNER;
    return has_tooth ? outward * offset.y + vec2(-outward.y, outward.x) * offset.x : gristle_inner_NO_PIT;
}

gristle_inner_Lip gristle_inner_lip_at(gristle_inner_Carving carving, gristle_inner_Opening opening, vec3 rest, vec3 absorption, bool is_cloth) {
    const float BLOTCH_FREQUENCY = 70.0;
    const float BLOTCHINESS = 0.7;
    const vec3 BRUISE_DEPTH = vec3(1.15, 1.1, 0.5);
    const float BRUISE_BLOOD = 1.7;
    const float OPEN_BRUISE = 0.45;
    const float SCUFF_WIDTH = 0.002;
    const float SCUFF_BLOOD = 2.5;
    const float SWELLING = 0.55;
    const float ROLL_WIDTH = 0.006;
    const float ROLL = 1.6;
    const float PIT_BLOOD = 9.0;
    const float PIT_DARKENING = 0.8;
    const float PIT_SLOPE = 1.5;
    const float PIT_RAGGEDNESS = 0.7;
    gristle_inner_Cavity cavity = gristle_inner_cavity_at(opening.row, carving.scale);
    float blotch = gristle_inner_noise(rest * (BLOTCH_FREQUENCY / carving.scale)) - 0.5;
    float inward = gristle_inner_saturate(1.0 - opening.flesh / cavity.bruise * (1.0 + blotch * BLOTCHINESS));
    vec3 q = (rest - cavity.centre) * cavity.rest_from_cavity;
    const vec2 TIP_RAMP = vec2(1.15, 0.6);
    inward *= cavity.shape == gristle_inner_WOUND_GASH ? gristle_inner_ease(TIP_RAMP, abs(q.x) / cavity.radii.x) : 1.0;
    float strength = (cavity.shape == gristle_inner_WOUND_CRUSH ? 1.0 : OPEN_BRUISE) * float(!is_cloth);
    float bruise = gristle_inner_ease(0.0, 0.75, inward) * strength;
    const float COLLAR_WIDTH = 0.0045;
    const vec3 COLLAR_DEPTH = vec3(0.55, 0.9, 0.9);
    const float WELT = 2.6;
    float punctured = float(cavity.shape == gristle_inner_WOUND_PUNCTURE && !is_cloth);
    float collar = gristle_inner_ease(COLLAR_WIDTH * carving.scale * (1.0 + blotch), 0.0, opening.surface) * punctured;
    float swelling = SWELLING * (cavity.shape == gristle_inner_WOUND_CRUSH ? 1.0 : WELT);
    float scuff = gristle_inner_ease(SCUFF_WIDTH * carving.scale, 0.0, opening.surface);
    vec2 pit = cavity.shape == gristle_inner_WOUND_CRATER ? gristle_inner_pellet_pit(cavity, q, carving.scale) : cavity.shape == gristle_inner_WOUND_BITE ? gristle_inner_tooth_pit(cavity, q) : gristle_inner_NO_PIT;
    float from_pit = length(pit) + PIT_RAGGEDNESS * (gristle_inner_noise(rest * (6.0 * BLOTCH_FREQUENCY / carving.scale)) - 0.5);
    vec3 tint = exp(-gristle_inner_flush_depth(absorption, BRUISE_DEPTH) * bruise * (bruise + blotch * 0.6) - gristle_inner_flush_depth(absorption, COLLAR_DEPTH) * collar) * (1.0 - PIT_DARKENING * gristle_inner_ease(0.85, 0.5, from_pit))
        * gristle_inner_through_blood(absorption, BRUISE_BLOOD * bruise + SCUFF_BLOOD * scuff + PIT_BLOOD * gristle_inner_ease(1.25, 1.0, from_pit));
    float roll = ROLL * gristle_inner_square(gristle_inner_saturate(1.0 - opening.surface / (ROLL_WIDTH * carving.scale)));
    vec3 relief = gristle_inner_smooth_gap(cavity, rest).xyz * (roll - swelling * 4.0 * inward * (1.0 - inward) * strength);
    return gristle_inner_Lip(tint, relief + cavity.rest_from_cavity * vec3(pit, 0.0) * PIT_SLOPE * gristle_inner_ease(1.7, 1.2, from_pit));
}

const float gristle_inner_SUBSTANCE_EDGE = 0.5;

struct GristleSurface {
    vec3 albedo;
    float roughness;
    vec3 normal;
    float occlusion;
    float cover;
    vec3 emission;
};

struct gristle_inner_Spot {
    vec3 rest;
    vec3 rest_normal;
    bool is_cloth;
    bool is_hard;
    float footprint;
    vec3 x_gradient;
    vec3 y_gradient;
    vec3 x_step;
    vec3 y_step;
};

gristle_inner_Spot gristle_inner_spot_of(vec4 place, vec4 skin, vec3 position) {
    const float MIN_AREA = 1e-15;
    vec3 rest_x = dFdx(place.xyz);
    vec3 rest_y = dFdy(place.xyz);
    vec3 host_x = dFdx(position);
    vec3 host_y = dFdy(position);
    vec3 face = cross(rest_x, rest_y);
    float area = max(length(face), MIN_AREA);
    float shrink = sqrt(area / max(length(cross(host_x, host_y)), MIN_AREA));
    float footprint = area / sqrt(max(max(dot(rest_x, rest_x), dot(rest_y, rest_y)), MIN_AREA));
    return gristle_inner_Spot(place.xyz, gristle_inner_unit(skin.xyz), skin.w > gristle_inner_SUBSTANCE_EDGE, skin.w < -gristle_inner_SUBSTANCE_EDGE, footprint,
        cross(rest_y, face / area) / area, cross(face / area, rest_x) / area, host_x * shrink, host_y * shrink);
}

vec3 gristle_inner_on_host_skin(gristle_inner_Spot spot, vec3 direction) {
    return spot.x_step * dot(spot.x_gradient, direction) + spot.y_step * dot(spot.y_gradient, direction);
}

vec3 gristle_inner_blemished(vec3 albedo, gristle_inner_Marked marked, gristle_inner_Spot spot, gristle_inner_Mark mark) {
    float radius = mark.centre_size.w;
    float strength = mark.normal_size.w * marked.presence;
    float seed = mark.direction_seed.w;
    vec3 p = (spot.rest - mark.centre_size.xyz) / radius;
    float cover = gristle_inner_blemish_cover(p, dot(spot.rest_normal, mark.normal_size.xyz)) * float(!spot.is_hard);
    if (mark.state.x == 0.0) return albedo * mix(vec3(1.0), gristle_inner_black_eye(seed, p, strength, marked.absorption), cover * float(!spot.is_cloth));
    gristle_inner_Burn burn = gristle_inner_burn_at(seed, p, radius, spot.footprint);
    return mix(albedo, albedo * gristle_inner_burn_transmittance(burn, marked.absorption) + gristle_inner_burn_albedo(burn, marked.absorption), cover * strength);
}

GristleSurface gristle_inner_with_burns(GristleSurface beneath, gristle_inner_Marked marked, gristle_inner_Spot spot, gristle_inner_Heat heat, bool is_inert) {
    gristle_inner_Burnt burnt = gristle_inner_burnt_at(heat, spot.rest / marked.scale, marked.absorption, is_inert || spot.is_cloth || spot.is_hard, spot.footprint / marked.scale);
    float cover = burnt.cover * marked.presence;
    return GristleSurface(mix(beneath.albedo, beneath.albedo * burnt.kept + burnt.albedo, marked.presence),
        mix(beneath.roughness, gristle_inner_dulled(burnt.roughness, marked.gloss.y), cover),
        gristle_inner_with_relief(beneath.normal, gristle_inner_on_host_skin(spot, burnt.relief) * marked.presence), 1.0, cover, burnt.glow * marked.presence);
}

vec4 gristle_inner_patch_at(gristle_inner_Marked marked, gristle_inner_Spot spot, gristle_inner_Mark mark) {
    const vec2 SPRAY_RAMP = vec2(0.0036, 0.0024);
    gristle_inner_Soak soak = gristle_inner_Soak(uint(mark.state.x), mark.centre_size.xyz, mark.centre_size.w, mark.normal_size.xyz,
        mark.normal_size.w, mark.direction_seed.xyz, mark.direction_seed.w, marked.scale, spot.footprint, mark.state.y);
    float facing = dot(spot.rest_normal, soak.normal);
    float strength;
    if (soak.kind == gristle_inner_SPRAY) {
        strength = gristle_inner_spray_strength(soak, spot.rest, facing) * gristle_inner_ease(SPRAY_RAMP, spot.footprint / marked.scale);
    } else if (soak.kind == gristle_inner_TRICKLE) {
        strength = gristle_inner_trickle_strength(soak, spot.rest, dot(spot.rest_normal, soak.down), spot.is_cloth);
    } else if (soak.kind == gristle_inner_TOUCH) {
        strength = gristle_inner_touch_strength(soak, spot.rest, spot.is_cloth);
    } else {
        strength = gristle_inner_soak_strength(soak, spot.rest, facing, spot.is_cloth);
    }
    return vec4(1.0, mark.state.yzw) * strength * marked.presence;
}

GristleSurface gristle_inner_bloodied(GristleSurface beneath, gristle_inner_Marked marked, gristle_inner_Spot spot, vec4 sum, vec2 slope) {
    gristle_inner_Film film = gristle_inner_Film(vec3(sum.zw, sum.x - sum.z - sum.w) / sum.x, sum.y / sum.x, sum.x, slope, gristle_inner_outline_coverage(sum.x, slope, slope));
    float porosity = gristle_inner_porosity_of(spot.is_cloth, marked.gloss.x);
    film = gristle_inner_soaked_into(film, porosity);
    gristle_inner_Blood blood = gristle_inner_blood_of(film, true, vec4(0.0), spot.footprint);
    vec3 gradient = gristle_inner_on_host_skin(spot, spot.x_gradient * slope.x + spot.y_gradient * slope.y);
    vec3 relief = gradient * gristle_inner_meniscus_rise(blood, porosity);
    relief *= inversesqrt(1.0 + dot(relief, relief));
    float roughness = gristle_inner_dulled(gristle_inner_film_roughness(film, blood, porosity, spot.footprint), marked.gloss.y);
    return GristleSurface(beneath.albedo * gristle_inner_transmittance(film, blood, porosity) + gristle_inner_scattering_albedo(film, blood),
        mix(beneath.roughness, roughness, film.cover), gristle_inner_with_relief(beneath.normal, relief * film.cover), 1.0,
        max(beneath.cover, film.cover), beneath.emission * (1.0 - film.cover) + gristle_inner_glow_of(film, blood) * marked.glow);
}

GristleSurface gristle_inner_wounded(GristleSurface beneath, gristle_inner_Marked marked, gristle_inner_Spot spot, gristle_inner_Mark mark, vec3 to_eye, vec3 normal) {
    vec3 along = mark.direction_seed.xyz;
    vec3 outward = mark.normal_size.xyz;
    vec3 across = cross(outward, along);
    gristle_inner_Wound wound = gristle_inner_Wound(vec2(mark.centre_size.w, mark.normal_size.w), mark.state.z, mark.direction_seed.w,
        marked.absorption, mark.state.y, uint(mark.state.x), marked.palette, spot.is_cloth);
    vec3 offset = spot.rest - mark.centre_size.xyz;
    vec3 x = gristle_inner_unit(gristle_inner_on_host_skin(spot, along));
    vec3 y = gristle_inner_unit(gristle_inner_on_host_skin(spot, across));
    gristle_inner_WoundSurface opening = gristle_inner_wound_at(wound, vec3(dot(offset, along), dot(offset, across), dot(offset, outward)),
        vec3(dot(to_eye, x), dot(to_eye, y), dot(to_eye, normal)), spot.footprint, false);
    gristle_inner_Tissue tissue = opening.tissue;
    float presence = marked.presence * gristle_inner_ease(gristle_inner_WOUND_FACING_RAMP, dot(spot.rest_normal, outward)) * float(!spot.is_hard);
    float share = presence * opening.cover;
    vec3 albedo = mix(beneath.albedo * opening.bruise, tissue.albedo * gristle_inner_direct_share(tissue.open), opening.cover);
    float roughness = gristle_inner_dulled(tissue.roughness, marked.gloss.y * marked.palette.gloss);
    vec3 bumped = gristle_inner_with_relief(normal, x * tissue.relief.x + y * tissue.relief.y);
    return GristleSurface(mix(beneath.albedo, albedo, presence), mix(beneath.roughness, roughness, share),
        gristle_inner_unit(mix(beneath.normal, bumped, share)), mix(beneath.occlusion, tissue.open, share), max(beneath.cover, share),
        beneath.emission * (1.0 - share));
}

uint gristle_inner_segment_of(vec4 limb) {
    uint segments = uint(limb.w + 0.5);
    uint shift = limb.z > 0.0 ? 12u : limb.y > 0.0 ? 6u : 0u;
    return limb.x > 0.0 ? (segments >> shift) & 63u : 0u;
}

bool gristle_discards(uvec4 draw, vec4 place, vec4 skin, vec4 limb) {
    gristle_inner_Carving carving = gristle_inner_carving_of(draw);
    return place.w < 0.0 || gristle_inner_has_dissolved(place.xyz, uintBitsToFloat(draw.w))
        || gristle_inner_is_sliced_away(carving, gristle_inner_segment_of(limb), place.xyz) || gristle_inner_opening_at(carving, place.xyz, skin.w > gristle_inner_SUBSTANCE_EDGE).surface < 0.0;
}

GristleSurface gristle_surface(
    uvec4 draw, vec4 place, vec4 skin, vec3 position, vec3 to_eye, vec3 normal, vec3 albedo, float roughness) {
    gristle_inner_Spot spot = gristle_inner_spot_of(place, skin, position);
    gristle_inner_Marked marked = gristle_inner_marked_of(draw);
    GristleSurface surface = GristleSurface(albedo, roughness, normal, 1.0, 0.0, vec3(0.0));
    gristle_inner_Heat heat = gristle_inner_no_heat();
    bool is_inert = false;
    uint row = gristle_inner_next_mark(marked.starts.x, marked.starts.y, spot.rest, marked.scale);
    for (; row < marked.starts.y; row = gristle_inner_next_mark(row + gristle_inner_MARK_ROWS, marked.starts.y, spot.rest, marked.scale)) {
        const float BALL_OF_HEAT = 2.0;
        gristle_inner_Mark mark = gristle_inner_mark_at(row);
        if (mark.state.x == BALL_OF_HEAT) {
            heat = gristle_inner_with_ball(heat, spot.rest, mark.centre_size, mark.normal_size, mark.direction_seed.xy);
            is_inert = mark.state.y > 0.0;
        } else {
            surface.albedo = gristle_inner_blemished(surface.albedo, marked, spot, mark);
        }
    }
    if (heat.depth > 0.0) surface = gristle_inner_with_burns(surface, marked, spot, heat, is_inert);
    vec4 sum = vec4(0.0);
    row = gristle_inner_next_mark(marked.starts.y, marked.starts.z, spot.rest, marked.scale);
    for (; row < marked.starts.z; row = gristle_inner_next_mark(row + gristle_inner_MARK_ROWS, marked.starts.z, spot.rest, marked.scale)) {
        sum += gristle_inner_patch_at(marked, spot, gristle_inner_mark_at(row));
    }
    vec2 is_sound = step(abs(vec2(dFdx(marked.scale), dFdy(marked.scale))), vec2(0.0));
    vec2 slope = vec2(dFdx(sum.x), dFdy(sum.x)) * is_sound;
    if (sum.x >= gristle_inner_MIN_STRENGTH) surface = gristle_inner_bloodied(surface, marked, spot, sum, slope);
    row = gristle_inner_next_mark(marked.starts.z, marked.starts.w, spot.rest, marked.scale);
    for (; row < marked.starts.w; row = gristle_inner_next_mark(row + gristle_inner_MARK_ROWS, marked.starts.w, spot.rest, marked.scale)) {
        surface = gristle_inner_wounded(surface, marked, spot, gristle_inner_mark_at(row), to_eye, normal);
    }
    gristle_inner_Carving carving = gristle_inner_carving_of(draw);
    gristle_inner_Opening opening = gristle_inner_opening_at(carving, spot.rest, spot.is_cloth);
    if (opening.row != gristle_inner_NEVER) {
        gristle_inner_Lip lip = gristle_inner_lip_at(carving, opening, spot.rest, marked.absorption, spot.is_cloth || spot.is_hard);
        surface.albedo *= lip.tint;
        surface.normal = gristle_inner_with_relief(surface.normal, gristle_inner_on_host_skin(spot, lip.relief));
    }
    return surface;
}
