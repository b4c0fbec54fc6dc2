// The layers of an open wound, as a material. It needs no uniforms, so a host's own material can include it and call
// `wound_at`. Colours are linear, and `common/tissue.glsl` explains the optical depths named `..._BLOOD`.
//
// Wound space is in metres from the wound's middle: x along it, y across it and z out of the skin. The unit "radii"
// is a share of the way from the middle to the torn edge.
//
// Hosts include this file, so its tunables are declared inside their functions, where no name of a host's can clash.
#ifndef WOUND_GLSL
#define WOUND_GLSL

#include "common/constants.glsl"
#include "common/tissue.glsl"

struct Wound {
    // Half its length and half its width, in metres.
    vec2 size;
    // From 0, a graze, through 1, a cavity, to 1.6, where it has reached bone.
    float depth;
    float seed;
    vec3 absorption;
    float dryness;
    // One of the WOUND_ constants.
    uint shape;
    Palette palette;
    // It is a tear in cloth, whose threads hang over the flesh.
    bool in_cloth;
};

struct WoundSurface {
    // Its relief is in wound space.
    Tissue tissue;
    // The share of the pixel that is open.
    float cover;
    // What the skin round it is multiplied by.
    vec3 bruise;
};

// Where a point is in a wound's outline. Every layer is placed by this.
struct WoundOutline {
    // The coarse noise that tears the outline: its gradient, then its value.
    vec4 tear;
    // The fine noise that frays it.
    float fray;
    // In radii: 0 in the middle and 1 at the torn edge.
    float radial;
    // Radii over which an edge is blurred, for antialiasing.
    float blur;
    // The unit direction away from the middle, in the plane of the skin.
    vec3 outward;
};

// What each wound adds to a noise's coordinates, so that no two are alike.
vec3 wound_noise_offset(Wound wound) { return vec3(wound.seed * 60.0); }

// Radii by which the tear's noise moves the outline, from its least to its most.
float wound_raggedness(uint shape) {
    const float CRUSH = 0.7;
    const float RAGGED = 0.5;
    const float PUNCTURE = 0.24;
    const float GASH = 0.46;
    return shape == WOUND_CRUSH ? CRUSH : shape == WOUND_RAGGED ? RAGGED : shape == WOUND_PUNCTURE ? PUNCTURE : GASH;
}

// Skin that bursts outwards splits into a star. Returns the radii by which the outline draws in towards `q`.
float wound_star(vec2 q, float tear) {
    const float POINTS = 5.0;
    const float TWIST = 0.9; // points by which the tear's noise turns the star
    const float FLAP = 0.2; // radii by which the skin between two points reaches in
    const float POINT_LENGTH = 0.5; // radii from a flap's tip to a point's
    const float NUDGE = 1e-9; // atan is undefined at the origin
    float phase = fract(atan(q.y, q.x + NUDGE) * (0.5 * POINTS / PI) + tear * TWIST);
    return FLAP - POINT_LENGTH * square(2.0 * phase - 1.0);
}

WoundOutline wound_outline(Wound wound, vec3 p, float footprint, bool small) {
    const float TEAR_FREQUENCY = 1.5; // for each half width
    const float FRAY_FREQUENCY = 4.5; // for each half width
    const float FRAY_SHARE = 0.36; // of the tear's raggedness
    const float TAPER = 0.6; // the share of its width that a very long wound has lost at its ends
    const float MIN_BLUR = 0.03; // radii
    vec3 offset = wound_noise_offset(wound);
    vec4 tear = noise_slope(p * (TEAR_FREQUENCY / wound.size.y) + offset);
    float fray = small ? 0.5 : noise(NOISE_TURN * p * (FRAY_FREQUENCY / wound.size.y) + offset);

    // An almond: the longer it is beside its width, the sharper its ends.
    float elongation = saturate(1.0 - wound.size.y / wound.size.x);
    vec2 q = p.xy / wound.size;
    q.y /= 1.0 - TAPER * elongation * min(square(q.x), 1.0);

    float raggedness = wound_raggedness(wound.shape);
    float star = wound.shape == WOUND_RAGGED && !small ? wound_star(q, tear.w) : 0.0;
    float radial = length(vec3(q, p.z / wound.size.x));
    radial += (tear.w - 0.5) * raggedness + (fray - 0.5) * raggedness * FRAY_SHARE + star * saturate(radial);
    return WoundOutline(tear, fray, radial, max(footprint / wound.size.y, MIN_BLUR), vec3(unit(q / wound.size), 0.0));
}

// Parallax mapping: the floor lies below the skin, so it shifts against the lips as the eye moves.
vec3 wound_floor_point(Wound wound, WoundOutline outline, vec3 p, vec3 towards_eye) {
    const vec2 SINK_RAMP = vec2(0.95, 0.25); // radii over which the floor sinks, by at most a half width
    const float BELLY_SINK = 0.4; // the share of that depth which the gut leaves unfilled
    const float MIN_COSINE = 0.35; // limits the shift at a grazing angle
    float sunk = min(wound.depth, 1.0) * wound.size.y * ease(SINK_RAMP, outline.radial)
        * (wound.shape == WOUND_BELLY ? BELLY_SINK : 1.0);
    return p - towards_eye * sunk / max(towards_eye.z, MIN_COSINE);
}

// What `muscle` averages to, for a wound too small to show fibres.
Tissue wound_plain_muscle(Wound wound) {
    const float WET_BLOOD = 3.2;
    const float DRY_BLOOD = 3.5; // added as it dries
    const float ROUGHNESS = 0.42;
    const float OPEN = 0.84;
    vec3 film = through_blood(dried(wound.absorption, wound.dryness), WET_BLOOD + DRY_BLOOD * wound.dryness);
    return Tissue(wound.palette.flesh * film, vec3(0.0), ROUGHNESS, OPEN);
}

// Darkens the middle, where blood gathers and little light goes. A puncture is a hole however shallow it is.
void wound_add_cavity(inout Tissue tissue, Wound wound, WoundOutline outline, vec3 floor_point) {
    const float RAGGEDNESS = 0.5; // radii
    const float RADIUS = 0.75; // radii
    const float PUNCTURE_RADIUS = 1.1; // radii
    const float CORE_RADIUS = 0.1; // radii within which it is darkest
    const float FLOOR_BLOOD = 0.4;
    const float CAVITY_BLOOD = 12.0;
    const float DARKENING = 0.6; // the share of its albedo that the core loses
    const float OCCLUSION = 0.85; // and the share of its ambient light
    bool is_puncture = wound.shape == WOUND_PUNCTURE;
    float radial = length(floor_point.xy / wound.size) + (outline.tear.w - 0.5) * RAGGEDNESS;
    float cavity = ease(is_puncture ? PUNCTURE_RADIUS : RADIUS, CORE_RADIUS, radial)
        * (is_puncture ? 1.0 : min(wound.depth, 1.0));
    tissue.albedo *= through_blood(wound.absorption, FLOOR_BLOOD + CAVITY_BLOOD * cavity) * (1.0 - DARKENING * cavity);
    tissue.open *= 1.0 - OCCLUSION * cavity;
}

// The transmittance of the patchy blood that lies over bone, gut, fat and dermis.
vec3 wound_film(Wound wound, WoundOutline outline) {
    const float THINNEST_BLOOD = 0.9;
    const float SPECKLE_BLOOD = 4.0;
    const float BELLY_SPECKLE = 1.8; // times that
    const float CLOT_BLOOD = 8.0;
    const vec2 CLOT_RAMP = vec2(0.42, 0.68); // values of the tear's noise
    const float DRY_BLOOD = 2.0;
    float speckles = SPECKLE_BLOOD * outline.fray * (wound.shape == WOUND_BELLY ? BELLY_SPECKLE : 1.0);
    float blood = THINNEST_BLOOD + speckles + CLOT_BLOOD * ease(CLOT_RAMP, outline.tear.w) + DRY_BLOOD * wound.dryness;
    return through_blood(dried(wound.absorption, wound.dryness), blood);
}

// The noise that places lobes of fat and coils of gut: its gradient, then its value.
vec4 wound_lump_noise(Wound wound, vec3 floor_point) {
    float frequency = (wound.shape == WOUND_BELLY ? 1.9 : 1.1) / wound.size.y;
    return noise_slope(floor_point * frequency - wound_noise_offset(wound));
}

// A bone crosses the floor of a deep wound at a slant.
void wound_add_bone(inout Tissue tissue, Wound wound, WoundOutline outline, vec3 floor_point, vec3 film) {
    const float SLANT = 0.35; // metres across for each metre along
    const float NARROWNESS = 2.6; // the wound's width over the bone's
    const vec2 DEPTH_RAMP = vec2(1.0, 1.5); // depths of wound over which it comes to show
    const vec2 SIDE_RAMP = vec2(1.0, 0.8); // half widths of the bone
    const float RAGGEDNESS = 0.5; // half widths of the bone
    const vec2 END_RAMP = vec2(0.68, 0.52); // radii
    const float CREST_BRIGHTNESS = 0.85;
    const float SIDE_DARKENING = 0.4; // taken from that at its sides, so that it looks round
    const float ROUGHNESS = 0.45;
    float across = (floor_point.y + SLANT * floor_point.x) / wound.size.y * NARROWNESS;
    float share = ease(DEPTH_RAMP, wound.depth) * ease(SIDE_RAMP, abs(across) + (outline.fray - 0.5) * RAGGEDNESS)
        * ease(END_RAMP, outline.radial);
    vec3 albedo = wound.palette.bone * sqrt(film) * (CREST_BRIGHTNESS - SIDE_DARKENING * square(across));
    cover_with(tissue, albedo, ROUGHNESS, share);
}

// In a belly, coils of gut lie along the contours of a noise, each rounded across its width. Returns their share.
float wound_add_coils(inout Tissue tissue, Wound wound, WoundOutline outline, vec4 lumps, vec3 film) {
    const float CONTOURS = 2.2; // over the noise's whole range
    const vec2 REACH_RAMP = vec2(0.7, 0.6); // radii
    const vec2 SIDE_RAMP = vec2(0.85, 0.65); // half widths of a coil
    const float CREST_BLOOD = 3.0;
    const float SIDE_BLOOD = 9.0; // added at its sides
    const float BRIGHTNESS = 0.6;
    const float ROUGHNESS = 0.22;
    float across = 2.0 * fract(lumps.w * CONTOURS) - 1.0;
    float share = wound.shape == WOUND_BELLY ? ease(REACH_RAMP, outline.radial) * ease(SIDE_RAMP, abs(across)) : 0.0;
    vec3 blood = through_blood(wound.absorption, CREST_BLOOD + SIDE_BLOOD * square(across));
    cover_with(tissue, wound.palette.organ * sqrt(film) * blood * BRIGHTNESS, ROUGHNESS, share);
    tissue.relief -= unit(lumps.xyz) * across * share;
    return share;
}

// Lobes of fat ring the muscle, except where a crush has pulped them.
void wound_add_fat(inout Tissue tissue, Wound wound, WoundOutline outline, float lumps, vec3 film) {
    const vec2 RING_RAMP = vec2(0.66, 0.72); // radii
    const vec2 LOBE_RAMP = vec2(0.46, 0.6); // values of the lumps' noise
    const float ROUGHNESS = 0.35;
    float ring = ease(RING_RAMP.x - outline.blur, RING_RAMP.y + outline.blur, outline.radial);
    float share = ring * ease(LOBE_RAMP, lumps) * float(wound.shape != WOUND_CRUSH);
    cover_with(tissue, wound.palette.fat * film, ROUGHNESS, share);
}

// The cut edge of the skin itself is the outermost ring.
void wound_add_dermis(inout Tissue tissue, Wound wound, WoundOutline outline, vec3 film) {
    const vec2 RING_RAMP = vec2(0.84, 0.86); // radii
    const float DERMIS_BLOOD = 2.6;
    const float ROUGHNESS = 0.42;
    float ring = ease(RING_RAMP.x - outline.blur, RING_RAMP.y + outline.blur, outline.radial);
    cover_with(tissue, wound.palette.organ * through_blood(wound.absorption, DERMIS_BLOOD) * film, ROUGHNESS, ring);
}

// The walls fall inward, and the lip rolls over at the top of them, shading the wall beneath it.
void wound_add_walls(inout Tissue tissue, Wound wound, WoundOutline outline, float coils) {
    const vec2 FOOT_RAMP = vec2(0.15, 0.6); // radii over which the floor steepens into the wall
    const vec2 TOP_RAMP = vec2(0.98, 0.86); // radii over which the wall levels off
    const vec2 LIP_RAMP = vec2(0.92, 1.05); // radii over which the lip falls away outside
    const float LIP_STEEPNESS = 0.6; // a share of the wall's
    const float GRAZE_SLOPE = 0.4; // rise over run, to which the wound's depth is added
    const float TEAR_SLOPE = 0.25; // rise over run
    const float SHADOW_RADIUS = 0.8; // radii
    const float SHADOW_HALF_WIDTH = 0.12; // radii
    const float SHADOW_OCCLUSION = 0.5; // the share of ambient light that is lost there
    float radial = outline.radial;
    float steepness = ease(FOOT_RAMP, radial) * ease(TOP_RAMP, radial) - ease(LIP_RAMP, radial) * LIP_STEEPNESS;
    vec3 slope = outline.outward * (GRAZE_SLOPE + min(wound.depth, 1.0)) + outline.tear.xyz * TEAR_SLOPE;
    tissue.relief += slope * steepness * (1.0 - coils);
    tissue.open *= 1.0 - SHADOW_OCCLUSION * ease(SHADOW_HALF_WIDTH, 0.0, abs(radial - SHADOW_RADIUS));
}

// Radii by which torn cloth and its loose threads hang over the edge.
float wound_cloth_overhang(vec3 p, float fray, float footprint) {
    const float HEM = 0.12; // radii
    const float THREAD_LENGTH = 0.3; // radii
    const float THREAD_FREQUENCY = 260.0; // threads a metre
    const float THREAD_WIDTH = 0.004; // metres
    float thread = square(2.0 * fract(p.x * THREAD_FREQUENCY + fray) - 1.0);
    return HEM + THREAD_LENGTH * thread * fray * resolved(THREAD_WIDTH, footprint);
}

// What the swollen skin round the wound is multiplied by. Staging sizes a wound's rect to hold these reaches.
vec3 wound_bruise(Wound wound, WoundOutline outline) {
    const float REACH = 1.35; // radii
    const float CRUSH_REACH = 1.45; // radii
    const float CRUSH_SWELLING = 2.0; // times that of other wounds
    const float BRUISE_BLOOD = 2.2;
    const float DARKENING = 0.25; // the share of its light that it loses besides
    bool is_crush = wound.shape == WOUND_CRUSH;
    float swelling = ease(is_crush ? CRUSH_REACH : REACH, 1.0, outline.radial) * (is_crush ? CRUSH_SWELLING : 1.0);
    return through_blood(wound.absorption, BRUISE_BLOOD * swelling) * (1.0 - DARKENING * swelling);
}

// `p` is a point and `towards_eye` a unit vector, both in wound space. `footprint` is metres across a pixel. `small`
// leaves out the detail that a wound only a few pixels wide cannot show, and should be a constant.
WoundSurface wound_at(Wound wound, vec3 p, vec3 towards_eye, float footprint, bool small) {
    WoundOutline outline = wound_outline(wound, p, footprint, small);
    vec3 floor_point = wound_floor_point(wound, outline, p, towards_eye);
    Tissue tissue = wound_plain_muscle(wound);
    vec4 lumps = 1.0 - outline.tear;
    if (!small) {
        vec3 in_muscle = floor_point + wound_noise_offset(wound);
        tissue = muscle(in_muscle, wound.palette.flesh, wound.absorption, wound.dryness, footprint);
        lumps = wound_lump_noise(wound, floor_point);
    }
    vec3 film = wound_film(wound, outline);

    // From the deepest layer to the outermost.
    wound_add_cavity(tissue, wound, outline, floor_point);
    wound_add_bone(tissue, wound, outline, floor_point, film);
    float coils = wound_add_coils(tissue, wound, outline, lumps, film);
    wound_add_fat(tissue, wound, outline, lumps.w, film);
    wound_add_dermis(tissue, wound, outline, film);
    wound_add_walls(tissue, wound, outline, coils);

    const float OPENING = 1.02; // radii
    float overhang = wound.in_cloth ? wound_cloth_overhang(p, outline.fray, footprint) : 0.0;
    float cover = ease(OPENING + outline.blur, OPENING - outline.blur, outline.radial + overhang);
    return WoundSurface(tissue, cover, wound_bruise(wound, outline));
}

#endif
