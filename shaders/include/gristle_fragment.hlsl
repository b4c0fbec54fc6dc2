// Gristle's include for a host's fragment shaders. The host defines `gristle_row(index)`, which returns that row of four
// unsigned numbers from the buffer that `Frame::write_wounds` fills.
//
// `gristle_discards(draw, place)` says whether skin is gone. Call it in every pass: colour, depth and shadow.
//
// `gristle_surface(draw, place, skin, position, to_eye, normal, albedo, roughness)` lays blood and wounds over the
// host's own material. `position` and the two unit vectors may be in any one space. `albedo` is linear, and `roughness`
// perceptual. It takes derivatives, so call it before any discard, and outside any branch that differs between pixels.
// It returns the new `albedo`, `roughness` and `normal`, an `occlusion` to multiply ambient light by, and `cover`: the
// share of the surface that is now blood or flesh, and so neither metal nor aglow.
//
// Written by compile-shaders from host/fragment.glsl.

struct gristle_inner_Palette {
    float3 flesh;
    int _pad1_0;
    float3 fat;
    int _pad2_0;
    float3 bone;
    int _pad3_0;
    float3 organ;
    float gloss;
};

struct gristle_inner_Tissue {
    float3 albedo;
    int _pad1_0;
    float3 relief;
    float roughness;
    float open;
    int _end_pad_0;
    int _end_pad_1;
    int _end_pad_2;
};

struct gristle_inner_Film {
    float3 absorption;
    float wetness;
    float strength;
    int _pad3_0;
    float2 slope;
    float cover;
    int _end_pad_0;
    int _end_pad_1;
    int _end_pad_2;
};

struct gristle_inner_Blood {
    bool is_on_skin;
    float thickness;
    float dryness;
    int _pad3_0;
    float3 absorption;
    int _pad4_0;
    float4 clots;
    float clotted;
    int _end_pad_0;
    int _end_pad_1;
    int _end_pad_2;
};

struct gristle_inner_Marked {
    uint4 starts;
    float3 absorption;
    float presence;
    gristle_inner_Palette palette;
    float scale;
    int _pad5_0;
    float2 gloss;
};

struct gristle_inner_Mark {
    float4 centre_size;
    float4 normal_size;
    float4 direction_seed;
    float4 state;
};

struct gristle_inner_Burn {
    float singed;
    float cooked;
    float crust;
    float blister;
    float crack;
    float tongues;
    float grain;
    int _pad7_0;
    float4 bumps;
};

struct gristle_inner_Soak {
    uint kind;
    int _pad1_0;
    int _pad1_1;
    int _pad1_2;
    float3 centre;
    float radius;
    float3 normal;
    float run;
    float3 down;
    float seed;
    float scale;
    float footprint;
    int _end_pad_0;
    int _end_pad_1;
};

struct gristle_inner_PatchNoise {
    float lobes;
    float mottle;
};

struct gristle_inner_Wound {
    float2 size;
    float depth;
    float seed;
    float3 absorption;
    float dryness;
    uint shape;
    int _pad6_0;
    int _pad6_1;
    int _pad6_2;
    gristle_inner_Palette palette;
    bool in_cloth;
    int _end_pad_0;
    int _end_pad_1;
    int _end_pad_2;
};

struct gristle_inner_WoundSurface {
    gristle_inner_Tissue tissue;
    float cover;
    int _pad2_0;
    int _pad2_1;
    int _pad2_2;
    float3 bruise;
    int _end_pad_0;
};

struct gristle_inner_WoundOutline {
    float4 tear;
    float fray;
    float radial;
    float blur;
    int _pad4_0;
    float3 outward;
    int _end_pad_0;
};

struct GristleSurface {
    float3 albedo;
    float roughness;
    float3 normal;
    float occlusion;
    float cover;
    int _end_pad_0;
    int _end_pad_1;
    int _end_pad_2;
};

struct gristle_inner_Spot {
    float3 rest;
    int _pad1_0;
    float3 rest_normal;
    bool is_cloth;
    bool is_hard;
    float footprint;
    int _pad5_0;
    int _pad5_1;
    int _pad5_2;
    float3 x_gradient;
    int _pad6_0;
    float3 y_gradient;
    int _pad7_0;
    float3 x_step;
    int _pad8_0;
    float3 y_step;
    int _end_pad_0;
};

static const float gristle_inner_PI = 3.1415927;
static const float2 gristle_inner_WOUND_FACING_RAMP = float2(-0.2, 0.1);
static const uint3 gristle_inner_NOISE_STRIDES = uint3(2654435761u, 2246822519u, 3266489917u);
static const float3x3 gristle_inner_NOISE_TURN = float3x3(float3(0.36, 0.48, -0.8), float3(-0.8, 0.6, 0.0), float3(0.48, 0.64, 0.6));
static const float2x2 gristle_inner_NOISE_TURN_2D = float2x2(float2(0.8, 0.6), float2(-0.6, 0.8));
static const float gristle_inner_MIN_STRENGTH = 0.02;
static const float gristle_inner_MAX_THICKNESS = 5.2;
static const uint gristle_inner_HEADER_ROWS = 4u;
static const uint gristle_inner_MARK_ROWS = 5u;
static const float gristle_inner_OUTSIDE = -1.0;
static const uint gristle_inner_SPRAY = 1u;
static const uint gristle_inner_ROUND_CUT = 2u;
static const uint gristle_inner_ROUND_FAR_WOUND = 3u;
static const uint gristle_inner_WOUND_PUNCTURE = 1u;
static const uint gristle_inner_WOUND_RAGGED = 2u;
static const uint gristle_inner_WOUND_CRUSH = 3u;
static const uint gristle_inner_WOUND_BELLY = 4u;

float gristle_inner_saturate(float x)
{
    float x_1 = (float)0;

    x_1 = x;
    float _e3 = x_1;
    return clamp(_e3, 0.0, 1.0);
}

float gristle_inner_square(float x_2)
{
    float x_3 = (float)0;

    x_3 = x_2;
    float _e3 = x_3;
    float _e4 = x_3;
    return (_e3 * _e4);
}

float gristle_inner_ease(float from, float to, float x_4)
{
    float from_1 = (float)0;
    float to_1 = (float)0;
    float x_5 = (float)0;
    float t = (float)0;

    from_1 = from;
    to_1 = to;
    x_5 = x_4;
    float _e7 = x_5;
    float _e8 = from_1;
    float _e10 = to_1;
    float _e11 = from_1;
    const float _e14 = gristle_inner_saturate(((_e7 - _e8) / (_e10 - _e11)));
    t = _e14;
    float _e16 = t;
    float _e17 = t;
    float _e21 = t;
    return ((_e16 * _e17) * (3.0 - (2.0 * _e21)));
}

float gristle_inner_ease_1(float2 ramp, float x_6)
{
    float2 ramp_1 = (float2)0;
    float x_7 = (float)0;

    ramp_1 = ramp;
    x_7 = x_6;
    float2 _e5 = ramp_1;
    float2 _e7 = ramp_1;
    float _e9 = x_7;
    const float _e10 = gristle_inner_ease(_e5.x, _e7.y, _e9);
    return _e10;
}

float2 gristle_inner_unit(float2 v)
{
    float2 v_1 = (float2)0;

    v_1 = v;
    float2 _e3 = v_1;
    float2 _e4 = v_1;
    float2 _e5 = v_1;
    return (_e3 * rsqrt(max(dot(_e4, _e5), 1e-20)));
}

float3 gristle_inner_unit_1(float3 v_2)
{
    float3 v_3 = (float3)0;

    v_3 = v_2;
    float3 _e3 = v_3;
    float3 _e4 = v_3;
    float3 _e5 = v_3;
    return (_e3 * rsqrt(max(dot(_e4, _e5), 1e-20)));
}

float gristle_inner_resolved(float size, float footprint)
{
    float size_1 = (float)0;
    float footprint_1 = (float)0;

    size_1 = size;
    footprint_1 = footprint;
    float _e5 = size_1;
    float _e6 = footprint_1;
    const float _e12 = gristle_inner_saturate((((_e5 / _e6) * 0.5) - 0.5));
    return _e12;
}

float gristle_inner_dulled(float roughness, float gloss)
{
    float roughness_1 = (float)0;
    float gloss_1 = (float)0;
    float MATTE_ROUGHNESS = 0.9;

    roughness_1 = roughness;
    gloss_1 = gloss;
    float _e8 = roughness_1;
    float _e9 = MATTE_ROUGHNESS;
    float _e11 = gloss_1;
    const float _e12 = gristle_inner_saturate(_e11);
    const float _e14 = gristle_inner_square((1.0 - _e12));
    return lerp(_e8, _e9, _e14);
}

float gristle_inner_direct_share(float open)
{
    float open_1 = (float)0;
    float CAVITY_SHARE = 0.35;

    open_1 = open;
    float _e6 = CAVITY_SHARE;
    float _e8 = open_1;
    return lerp(_e6, 1.0, _e8);
}

float4 gristle_inner_scramble(uint4 h)
{
    uint4 h_1 = (uint4)0;

    h_1 = h;
    uint4 _e5 = h_1;
    uint4 _e6 = h_1;
    h_1 = ((_e5 ^ (_e6 >> (15u).xxxx)) * 739982445u);
    uint4 _e14 = h_1;
    return (float4(int4((_e14 >> (8u).xxxx))) * 5.9604645e-8);
}

int2 gristle_inner_f2i32(float2 value) {
    return int2(clamp(value, -2147483600.0, 2147483500.0));
}

int gristle_inner_f2i32(float value) {
    return int(clamp(value, -2147483600.0, 2147483500.0));
}

float4 gristle_inner_cell_rolls(float2 cell, float seed)
{
    float2 cell_1 = (float2)0;
    float seed_1 = (float)0;
    uint3 h_2 = (uint3)0;
    uint mixed = (uint)0;

    cell_1 = cell;
    seed_1 = seed;
    float2 _e7 = cell_1;
    float _e8 = seed_1;
    int2 _e11 = gristle_inner_f2i32(_e7);
    h_2 = (uint3(int3(_e11.x, _e11.y, gristle_inner_f2i32((_e8 * 65536.0)))) * gristle_inner_NOISE_STRIDES);
    uint3 _e19 = h_2;
    uint3 _e21 = h_2;
    uint3 _e24 = h_2;
    mixed = ((_e19.x + _e21.y) + _e24.z);
    uint _e28 = mixed;
    uint _e29 = mixed;
    mixed = ((_e28 ^ (_e29 >> 15u)) * 739982445u);
    uint _e36 = mixed;
    uint _e37 = mixed;
    mixed = ((_e36 ^ (_e37 >> 12u)) * 695872825u);
    uint _e44 = mixed;
    return (float4(int4((((_e44).xxxx >> uint4(0u, 8u, 16u, 24u)) & (255u).xxxx))) * 0.003921569);
}

float gristle_inner_noise(float2 p)
{
    float2 p_1 = (float2)0;
    float2 cell_2 = (float2)0;
    float2 t_1 = (float2)0;
    uint2 h_3 = (uint2)0;
    float4 corners = (float4)0;
    float2 rows = (float2)0;

    p_1 = p;
    float2 _e5 = p_1;
    cell_2 = floor(_e5);
    float2 _e8 = p_1;
    float2 _e9 = cell_2;
    t_1 = (_e8 - _e9);
    float2 _e12 = cell_2;
    h_3 = (uint2(gristle_inner_f2i32(_e12)) * uint2(2654435761u, 2246822519u));
    uint2 _e22 = h_3;
    uint2 _e24 = h_3;
    const float4 _e48 = gristle_inner_scramble((((_e22.x + _e24.y)).xxxx + uint4(0u, 2654435761u, 2246822519u, 606290984u)));
    corners = _e48;
    float2 _e50 = t_1;
    float2 _e51 = t_1;
    float2 _e55 = t_1;
    t_1 = ((_e50 * _e51) * ((3.0).xx - (2.0 * _e55)));
    float4 _e60 = corners;
    float4 _e62 = corners;
    float2 _e64 = t_1;
    rows = lerp(_e60.xz, _e62.yw, (_e64.x).xx);
    float2 _e69 = rows;
    float2 _e71 = rows;
    float2 _e73 = t_1;
    return lerp(_e69.x, _e71.y, _e73.y);
}

int3 gristle_inner_f2i32(float3 value) {
    return int3(clamp(value, -2147483600.0, 2147483500.0));
}

float4 gristle_inner_noise_slope(float3 p_2)
{
    float3 p_3 = (float3)0;
    float3 cell_3 = (float3)0;
    float3 f = (float3)0;
    uint3 h_4 = (uint3)0;
    uint4 face = (uint4)0;
    float4 near = (float4)0;
    float4 rise = (float4)0;
    float3 t_2 = (float3)0;
    float4 corners_1 = (float4)0;
    float2 rows_1 = (float2)0;
    float2 rises = (float2)0;
    float2 gristle_inner_runs = (float2)0;
    float3 slope = (float3)0;

    p_3 = p_2;
    float3 _e5 = p_3;
    cell_3 = floor(_e5);
    float3 _e8 = p_3;
    float3 _e9 = cell_3;
    f = (_e8 - _e9);
    float3 _e12 = cell_3;
    h_4 = (uint3(gristle_inner_f2i32(_e12)) * gristle_inner_NOISE_STRIDES);
    uint3 _e17 = h_4;
    uint3 _e19 = h_4;
    uint3 _e22 = h_4;
    face = ((((_e17.x + _e19.y) + _e22.z)).xxxx + uint4(0u, 2654435761u, 2246822519u, 606290984u));
    uint4 _e47 = face;
    const float4 _e48 = gristle_inner_scramble(_e47);
    near = _e48;
    uint4 _e50 = face;
    const float4 _e57 = gristle_inner_scramble((_e50 + (3266489917u).xxxx));
    float4 _e58 = near;
    rise = (_e57 - _e58);
    float3 _e61 = f;
    float3 _e62 = f;
    float3 _e66 = f;
    t_2 = ((_e61 * _e62) * ((3.0).xxx - (2.0 * _e66)));
    float4 _e72 = near;
    float4 _e73 = rise;
    float3 _e74 = t_2;
    corners_1 = (_e72 + (_e73 * _e74.z));
    float4 _e79 = corners_1;
    float4 _e81 = corners_1;
    float3 _e83 = t_2;
    rows_1 = lerp(_e79.xz, _e81.yw, (_e83.x).xx);
    float4 _e88 = rise;
    float4 _e90 = rise;
    float3 _e92 = t_2;
    rises = lerp(_e88.xz, _e90.yw, (_e92.x).xx);
    float4 _e97 = corners_1;
    float4 _e99 = corners_1;
    gristle_inner_runs = (_e97.yw - _e99.xz);
    float2 _e103 = gristle_inner_runs;
    float2 _e105 = gristle_inner_runs;
    float3 _e107 = t_2;
    float2 _e110 = rows_1;
    float2 _e112 = rows_1;
    float2 _e115 = rises;
    float2 _e117 = rises;
    float3 _e119 = t_2;
    slope = float3(lerp(_e103.x, _e105.y, _e107.y), (_e110.y - _e112.x), lerp(_e115.x, _e117.y, _e119.y));
    float3 _e124 = slope;
    float3 _e127 = f;
    float3 _e130 = f;
    float3 _e133 = (((_e124 * 6.0) * _e127) * ((1.0).xxx - _e130));
    float2 _e134 = rows_1;
    float2 _e136 = rows_1;
    float3 _e138 = t_2;
    return float4(_e133.x, _e133.y, _e133.z, lerp(_e134.x, _e136.y, _e138.y));
}

float gristle_inner_noise_1(float3 p_4)
{
    float3 p_5 = (float3)0;

    p_5 = p_4;
    float3 _e5 = p_5;
    const float4 _e6 = gristle_inner_noise_slope(_e5);
    return _e6.w;
}

bool gristle_inner_has_dissolved(float3 rest, float presence)
{
    float3 rest_1 = (float3)0;
    float presence_1 = (float)0;

    rest_1 = rest;
    presence_1 = presence;
    float _e9 = presence_1;
    float3 _e12 = rest_1;
    const float _e15 = gristle_inner_noise_1((_e12 * 23.0));
    float3 _e18 = rest_1;
    const float _e22 = gristle_inner_noise_1((mul(_e18, gristle_inner_NOISE_TURN) * 130.0));
    float _e28 = presence_1;
    return ((_e9 < 1.0) && (((_e15 * 0.55) + (_e22 * 0.45)) > lerp(0.15, 0.85, _e28)));
}

gristle_inner_Palette Constructgristle_inner_Palette(float3 arg0, float3 arg1, float3 arg2, float3 arg3, float arg4) {
    gristle_inner_Palette ret = (gristle_inner_Palette)0;
    ret.flesh = arg0;
    ret.fat = arg1;
    ret.bone = arg2;
    ret.organ = arg3;
    ret.gloss = arg4;
    return ret;
}

gristle_inner_Palette gristle_inner_unpack_palette(uint4 bits)
{
    uint4 bits_1 = (uint4)0;
    float4 flesh_gloss = (float4)0;
    float3 fat = (float3)0;
    float3 bone = (float3)0;
    float3 organ = (float3)0;

    bits_1 = bits;
    uint4 _e7 = bits_1;
    uint _e8 = _e7.x;
    flesh_gloss = (float4(_e8 & 0xFF, _e8 >> 8 & 0xFF, _e8 >> 16 & 0xFF, _e8 >> 24) / 255.0);
    uint4 _e11 = bits_1;
    uint _e12 = _e11.y;
    fat = (float4(_e12 & 0xFF, _e12 >> 8 & 0xFF, _e12 >> 16 & 0xFF, _e12 >> 24) / 255.0).xyz;
    uint4 _e16 = bits_1;
    uint _e17 = _e16.z;
    bone = (float4(_e17 & 0xFF, _e17 >> 8 & 0xFF, _e17 >> 16 & 0xFF, _e17 >> 24) / 255.0).xyz;
    uint4 _e21 = bits_1;
    uint _e22 = _e21.w;
    organ = (float4(_e22 & 0xFF, _e22 >> 8 & 0xFF, _e22 >> 16 & 0xFF, _e22 >> 24) / 255.0).xyz;
    float4 _e26 = flesh_gloss;
    float4 _e28 = flesh_gloss;
    float3 _e31 = fat;
    float3 _e32 = fat;
    float3 _e34 = bone;
    float3 _e35 = bone;
    float3 _e37 = organ;
    float3 _e38 = organ;
    float4 _e40 = flesh_gloss;
    const gristle_inner_Palette gristle_inner_palette = Constructgristle_inner_Palette((_e26.xyz * _e28.xyz), (_e31 * _e32), (_e34 * _e35), (_e37 * _e38), _e40.w);
    return gristle_inner_palette;
}

float3 gristle_inner_through_blood(float3 absorption, float depth)
{
    float3 absorption_1 = (float3)0;
    float depth_1 = (float)0;

    absorption_1 = absorption;
    depth_1 = depth;
    float3 _e9 = absorption_1;
    float _e11 = depth_1;
    return exp((-(_e9) * _e11));
}

float3 gristle_inner_dried(float3 absorption_2, float dryness)
{
    float3 absorption_3 = (float3)0;
    float dryness_1 = (float)0;
    float FRESH_SHARE = 0.36;
    float3 CRUST_ABSORPTION = float3(0.14, 0.135, 0.2);

    absorption_3 = absorption_2;
    dryness_1 = dryness;
    float3 _e16 = absorption_3;
    float3 _e17 = absorption_3;
    float _e18 = FRESH_SHARE;
    float3 _e20 = CRUST_ABSORPTION;
    float _e22 = dryness_1;
    const float _e23 = gristle_inner_saturate(_e22);
    return lerp(_e16, ((_e17 * _e18) + _e20), (_e23).xxx);
}

gristle_inner_Tissue Constructgristle_inner_Tissue(float3 arg0, float3 arg1, float arg2, float arg3) {
    gristle_inner_Tissue ret = (gristle_inner_Tissue)0;
    ret.albedo = arg0;
    ret.relief = arg1;
    ret.roughness = arg2;
    ret.open = arg3;
    return ret;
}

gristle_inner_Tissue gristle_inner_muscle(float3 p_6, float3 color, float3 absorption_4, float dryness_2, float footprint_2)
{
    float3 p_7 = (float3)0;
    float3 color_1 = (float3)0;
    float3 absorption_5 = (float3)0;
    float dryness_3 = (float)0;
    float footprint_3 = (float)0;
    float PATCH_FREQUENCY = 48.0;
    float3 BUNDLE_FREQUENCY = float3(22.0, 105.0, 105.0);
    float3 FIBRE_FREQUENCY = float3(50.0, 520.0, 520.0);
    float FIBRE_SEED = 7.0;
    float WAVINESS = 0.0028;
    float4 patches = (float4)0;
    float3 warped = (float3)0;
    float4 bundles = (float4)0;
    float4 fibres = (float4)0;
    float BUNDLE_WIDTH = 0.008;
    float FIBRE_WIDTH = 0.002;
    float bundle_detail = (float)0;
    float fibre_detail = (float)0;
    float2 CREVICE_RAMP = float2(0.42, 0.12);
    float MEAN_CREVICE = 0.25;
    float2 FILM_RAMP = float2(0.38, 0.68);
    float crevice = (float)0;
    float film = (float)0;
    float FIBRE_BLOOD = 2.4;
    float CREVICE_BLOOD = 6.0;
    float FILM_BLOOD = 4.0;
    float DRY_BLOOD = 3.5;
    float3 flesh = (float3)0;
    float blood = (float)0;
    float3 albedo = (float3)0;
    float BUNDLE_HEIGHT = 0.0042;
    float FIBRE_HEIGHT = 0.0005;
    float FILM_LEVELLING = 0.6;
    float PATCH_SLOPE = 0.16;
    float3 bundle_slope = (float3)0;
    float3 fibre_slope = (float3)0;
    float3 relief = (float3)0;
    float BARE_ROUGHNESS = 0.4;
    float FILM_ROUGHNESS = 0.2;
    float DISTANT_ROUGHNESS = 0.12;
    float DRY_ROUGHNESS = 0.75;
    float wet_roughness = (float)0;
    float roughness_2 = (float)0;
    float CREVICE_OCCLUSION = 0.65;

    p_7 = p_6;
    color_1 = color;
    absorption_5 = absorption_4;
    dryness_3 = dryness_2;
    footprint_3 = footprint_2;
    float3 _e31 = p_7;
    float _e33 = PATCH_FREQUENCY;
    const float4 _e35 = gristle_inner_noise_slope((mul(_e31, gristle_inner_NOISE_TURN) * _e33));
    patches = _e35;
    float3 _e37 = p_7;
    float4 _e39 = patches;
    float2 _e40 = _e39.xy;
    float _e44 = WAVINESS;
    warped = (_e37 + (float3(0.0, _e40.x, _e40.y) * _e44));
    float3 _e48 = warped;
    float3 _e49 = BUNDLE_FREQUENCY;
    const float4 _e51 = gristle_inner_noise_slope((_e48 * _e49));
    bundles = _e51;
    float3 _e53 = warped;
    float3 _e54 = FIBRE_FREQUENCY;
    float _e56 = FIBRE_SEED;
    const float4 _e59 = gristle_inner_noise_slope(((_e53 * _e54) + (_e56).xxx));
    fibres = _e59;
    float _e65 = BUNDLE_WIDTH;
    float _e66 = footprint_3;
    const float _e67 = gristle_inner_resolved(_e65, _e66);
    bundle_detail = _e67;
    float _e69 = FIBRE_WIDTH;
    float _e70 = footprint_3;
    const float _e71 = gristle_inner_resolved(_e69, _e70);
    fibre_detail = _e71;
    float _e83 = MEAN_CREVICE;
    float2 _e84 = CREVICE_RAMP;
    float4 _e85 = bundles;
    const float _e87 = gristle_inner_ease_1(_e84, _e85.w);
    float _e88 = bundle_detail;
    crevice = lerp(_e83, _e87, _e88);
    float2 _e91 = FILM_RAMP;
    float4 _e92 = patches;
    const float _e94 = gristle_inner_ease_1(_e91, _e92.w);
    film = _e94;
    float3 _e104 = color_1;
    float3 _e105 = absorption_5;
    float _e106 = FIBRE_BLOOD;
    float4 _e108 = fibres;
    float _e112 = fibre_detail;
    const float3 _e114 = gristle_inner_through_blood(_e105, ((_e106 * (0.5 - _e108.w)) * _e112));
    flesh = (_e104 * _e114);
    float _e117 = CREVICE_BLOOD;
    float _e118 = crevice;
    float _e120 = FILM_BLOOD;
    float _e121 = film;
    float _e124 = DRY_BLOOD;
    float _e125 = dryness_3;
    const float _e126 = gristle_inner_saturate(_e125);
    blood = (((_e117 * _e118) + (_e120 * _e121)) + (_e124 * _e126));
    float3 _e130 = flesh;
    float3 _e131 = absorption_5;
    float _e132 = dryness_3;
    const float3 _e133 = gristle_inner_dried(_e131, _e132);
    float _e134 = blood;
    const float3 _e135 = gristle_inner_through_blood(_e133, _e134);
    albedo = (_e130 * _e135);
    float4 _e146 = bundles;
    float3 _e148 = BUNDLE_FREQUENCY;
    float _e150 = BUNDLE_HEIGHT;
    float _e152 = bundle_detail;
    bundle_slope = (((_e146.xyz * _e148) * _e150) * _e152);
    float4 _e155 = fibres;
    float3 _e157 = FIBRE_FREQUENCY;
    float _e159 = FIBRE_HEIGHT;
    float _e161 = fibre_detail;
    float _e164 = FILM_LEVELLING;
    float _e165 = film;
    fibre_slope = ((((_e155.xyz * _e157) * _e159) * _e161) * (1.0 - (_e164 * _e165)));
    float3 _e170 = bundle_slope;
    float3 _e171 = fibre_slope;
    float4 _e173 = patches;
    float _e176 = PATCH_SLOPE;
    relief = ((_e170 + _e171) + (mul(gristle_inner_NOISE_TURN, _e173.xyz) * _e176));
    float _e188 = BARE_ROUGHNESS;
    float _e189 = FILM_ROUGHNESS;
    float _e190 = film;
    float _e192 = DISTANT_ROUGHNESS;
    float _e194 = bundle_detail;
    wet_roughness = (lerp(_e188, _e189, _e190) + (_e192 * (1.0 - _e194)));
    float _e199 = wet_roughness;
    float _e200 = DRY_ROUGHNESS;
    float _e201 = dryness_3;
    const float _e202 = gristle_inner_saturate(_e201);
    roughness_2 = lerp(_e199, _e200, _e202);
    float3 _e207 = albedo;
    float3 _e208 = relief;
    float _e209 = roughness_2;
    float _e211 = CREVICE_OCCLUSION;
    float _e212 = crevice;
    const gristle_inner_Tissue gristle_inner_tissue = Constructgristle_inner_Tissue(_e207, _e208, _e209, (1.0 - (_e211 * _e212)));
    return gristle_inner_tissue;
}

void gristle_inner_cover_with(inout gristle_inner_Tissue tissue, float3 albedo_1, float roughness_3, float share)
{
    float3 albedo_2 = (float3)0;
    float roughness_4 = (float)0;
    float share_1 = (float)0;
    float RELIEF_HIDDEN = 0.5;
    float OCCLUSION_HIDDEN = 0.7;

    albedo_2 = albedo_1;
    roughness_4 = roughness_3;
    share_1 = share;
    gristle_inner_Tissue _e17 = tissue;
    float3 _e19 = albedo_2;
    float _e20 = share_1;
    tissue.albedo = lerp(_e17.albedo, _e19, (_e20).xxx);
    gristle_inner_Tissue _e24 = tissue;
    float _e27 = RELIEF_HIDDEN;
    float _e28 = share_1;
    tissue.relief = (_e24.relief * (1.0 - (_e27 * _e28)));
    gristle_inner_Tissue _e33 = tissue;
    float _e35 = roughness_4;
    float _e36 = share_1;
    tissue.roughness = lerp(_e33.roughness, _e35, _e36);
    gristle_inner_Tissue _e39 = tissue;
    float _e42 = share_1;
    float _e43 = OCCLUSION_HIDDEN;
    tissue.open = lerp(_e39.open, 1.0, (_e42 * _e43));
    return;
}

float3 gristle_inner_with_relief(float3 normal, float3 relief_1)
{
    float3 normal_1 = (float3)0;
    float3 relief_2 = (float3)0;

    normal_1 = normal;
    relief_2 = relief_1;
    float3 _e9 = normal_1;
    float3 _e10 = relief_2;
    float3 _e11 = normal_1;
    float3 _e12 = relief_2;
    float3 _e13 = normal_1;
    const float3 _e18 = gristle_inner_unit_1((_e9 - (_e10 - (_e11 * dot(_e12, _e13)))));
    return _e18;
}

float gristle_inner_outline_coverage(float strength, float2 before, float2 after)
{
    float strength_1 = (float)0;
    float2 before_1 = (float2)0;
    float2 after_1 = (float2)0;
    float MIN_SLOPE = 0.001;
    float MAX_SLOPE = 2.0;
    float steepest = (float)0;

    strength_1 = strength;
    before_1 = before;
    after_1 = after;
    float2 _e17 = before_1;
    float2 _e19 = after_1;
    float _e23 = MIN_SLOPE;
    float _e24 = MAX_SLOPE;
    steepest = clamp(length(max(abs(_e17), abs(_e19))), _e23, _e24);
    float _e27 = strength_1;
    float _e30 = steepest;
    const float _e34 = gristle_inner_saturate((((_e27 - 1.0) / _e30) + 0.5));
    return _e34;
}

gristle_inner_Blood gristle_inner_blood_of(gristle_inner_Film film_1, bool is_on_skin, float4 clots, float footprint_4)
{
    gristle_inner_Film film_2 = (gristle_inner_Film)0;
    bool is_on_skin_1 = (bool)0;
    float4 clots_1 = (float4)0;
    float footprint_5 = (float)0;
    float RIM_DRY_BY = 0.16;
    float DRYING_DELAY = 0.16;
    float DRYING_STARTS = 0.5;
    float2 CLOT_RAMP = float2(1.0, 5.0);
    float CLOT_SIZE = 0.05;
    float4 NO_CLOTS = float4(0.0, 0.0, 0.0, 0.5);
    gristle_inner_Blood blood_1 = (gristle_inner_Blood)0;
    float dry_by = (float)0;
    float4 local = (float4)0;

    film_2 = film_1;
    is_on_skin_1 = is_on_skin;
    clots_1 = clots;
    footprint_5 = footprint_4;
    bool _e35 = is_on_skin_1;
    blood_1.is_on_skin = _e35;
    gristle_inner_Film _e37 = film_2;
    blood_1.thickness = clamp((_e37.strength - 1.0), 0.0, gristle_inner_MAX_THICKNESS);
    float _e43 = RIM_DRY_BY;
    float _e44 = DRYING_DELAY;
    gristle_inner_Blood _e45 = blood_1;
    dry_by = (_e43 + (_e44 * _e45.thickness));
    float _e51 = dry_by;
    float _e52 = DRYING_STARTS;
    float _e54 = dry_by;
    gristle_inner_Film _e56 = film_2;
    const float _e59 = gristle_inner_ease((_e51 * _e52), _e54, (1.0 - _e56.wetness));
    blood_1.dryness = _e59;
    gristle_inner_Film _e61 = film_2;
    gristle_inner_Blood _e63 = blood_1;
    const float3 _e65 = gristle_inner_dried(_e61.absorption, _e63.dryness);
    blood_1.absorption = _e65;
    gristle_inner_Blood _e67 = blood_1;
    if (_e67.is_on_skin) {
        float4 _e69 = NO_CLOTS;
        local = _e69;
    } else {
        float4 _e70 = clots_1;
        local = _e70;
    }
    float4 _e72 = local;
    blood_1.clots = _e72;
    float2 _e74 = CLOT_RAMP;
    gristle_inner_Blood _e75 = blood_1;
    const float _e77 = gristle_inner_ease_1(_e74, _e75.thickness);
    float _e78 = CLOT_SIZE;
    float _e79 = footprint_5;
    const float _e80 = gristle_inner_resolved(_e78, _e79);
    blood_1.clotted = (_e77 * _e80);
    gristle_inner_Blood _e82 = blood_1;
    const gristle_inner_Blood gristle_inner_blood = _e82;
    return gristle_inner_blood;
}

float gristle_inner_crust_optical_depth(gristle_inner_Blood blood_2)
{
    gristle_inner_Blood blood_3 = (gristle_inner_Blood)0;
    float THINNEST_BLOOD = 6.2;
    float BLOOD_PER_THICKNESS = 1.8;
    float MOTTLE_BLOOD = 6.0;
    float PLAIN_CLOT = 0.3;
    float RIM_BLOOD = 4.0;
    float2 RIM_RAMP = float2(0.7, 0.1);
    float rim = (float)0;

    blood_3 = blood_2;
    float _e23 = RIM_BLOOD;
    float2 _e24 = RIM_RAMP;
    gristle_inner_Blood _e25 = blood_3;
    const float _e27 = gristle_inner_ease_1(_e24, _e25.thickness);
    gristle_inner_Blood _e29 = blood_3;
    rim = ((_e23 * _e27) * (!(_e29.is_on_skin) ? 1.0 : 0.0));
    float _e37 = THINNEST_BLOOD;
    float _e38 = BLOOD_PER_THICKNESS;
    gristle_inner_Blood _e39 = blood_3;
    float _e43 = MOTTLE_BLOOD;
    gristle_inner_Blood _e44 = blood_3;
    float _e47 = PLAIN_CLOT;
    float _e51 = rim;
    return (((_e37 + (_e38 * _e39.thickness)) + (_e43 * (_e44.clots.w - _e47))) + _e51);
}

float gristle_inner_optical_depth(gristle_inner_Blood blood_4, float porosity)
{
    gristle_inner_Blood blood_5 = (gristle_inner_Blood)0;
    float porosity_1 = (float)0;
    float THINNEST_BLOOD_1 = 4.6;
    float BLOOD_PER_THICKNESS_1 = 3.2;
    float BLOOD_PER_THICKNESS_SQUARED = 0.5;
    float SOAKED_BLOOD = 4.0;
    float thickness = (float)0;
    float wet = (float)0;

    blood_5 = blood_4;
    porosity_1 = porosity;
    gristle_inner_Blood _e19 = blood_5;
    thickness = _e19.thickness;
    float _e22 = THINNEST_BLOOD_1;
    float _e23 = BLOOD_PER_THICKNESS_1;
    float _e24 = BLOOD_PER_THICKNESS_SQUARED;
    float _e25 = thickness;
    float _e28 = thickness;
    wet = (_e22 + ((_e23 + (_e24 * _e25)) * _e28));
    float _e32 = wet;
    gristle_inner_Blood _e33 = blood_5;
    const float _e34 = gristle_inner_crust_optical_depth(_e33);
    gristle_inner_Blood _e35 = blood_5;
    float _e38 = SOAKED_BLOOD;
    float _e39 = porosity_1;
    return (lerp(_e32, _e34, _e35.dryness) + (_e38 * _e39));
}

float3 gristle_inner_transmittance(gristle_inner_Film film_3, gristle_inner_Blood blood_6, float porosity_2)
{
    gristle_inner_Film film_4 = (gristle_inner_Film)0;
    gristle_inner_Blood blood_7 = (gristle_inner_Blood)0;
    float porosity_3 = (float)0;
    float LEVEL_HALO_BLOOD = 3.4;
    float SKIN_HALO_BLOOD = 4.5;
    float SOAKED_HALO_BLOOD = 5.0;
    float local_1 = (float)0;
    float halo_blood = (float)0;
    float3 halo = (float3)0;

    film_4 = film_3;
    blood_7 = blood_6;
    porosity_3 = porosity_2;
    gristle_inner_Blood _e19 = blood_7;
    if (_e19.is_on_skin) {
        float _e21 = SKIN_HALO_BLOOD;
        float _e22 = SOAKED_HALO_BLOOD;
        float _e23 = porosity_3;
        local_1 = (_e21 + (_e22 * _e23));
    } else {
        float _e26 = LEVEL_HALO_BLOOD;
        local_1 = _e26;
    }
    float _e28 = local_1;
    halo_blood = _e28;
    gristle_inner_Blood _e30 = blood_7;
    float _e32 = halo_blood;
    gristle_inner_Film _e33 = film_4;
    const float _e37 = gristle_inner_square(min(_e33.strength, 1.0));
    const float3 _e39 = gristle_inner_through_blood(_e30.absorption, (_e32 * _e37));
    halo = _e39;
    float3 _e41 = halo;
    gristle_inner_Blood _e42 = blood_7;
    gristle_inner_Blood _e44 = blood_7;
    float _e45 = porosity_3;
    const float _e46 = gristle_inner_optical_depth(_e44, _e45);
    const float3 _e47 = gristle_inner_through_blood(_e42.absorption, _e46);
    gristle_inner_Film _e48 = film_4;
    return lerp(_e41, _e47, (_e48.cover).xxx);
}

float3 gristle_inner_scattering_albedo(gristle_inner_Film film_5, gristle_inner_Blood blood_8)
{
    gristle_inner_Film film_6 = (gristle_inner_Film)0;
    gristle_inner_Blood blood_9 = (gristle_inner_Blood)0;
    float THINNEST_BLOOD_2 = 16.0;
    float BLOOD_PER_THICKNESS_2 = 1.15;
    float CLOT_BLOOD = 4.0;
    float DRY_BLOOD_1 = 3.5;
    float ALBEDO = 0.36;
    float SCATTERING = 0.3;
    float depth_2 = (float)0;

    film_6 = film_5;
    blood_9 = blood_8;
    float _e23 = THINNEST_BLOOD_2;
    float _e24 = BLOOD_PER_THICKNESS_2;
    gristle_inner_Blood _e25 = blood_9;
    float _e29 = CLOT_BLOOD;
    gristle_inner_Blood _e30 = blood_9;
    gristle_inner_Blood _e34 = blood_9;
    float _e38 = DRY_BLOOD_1;
    gristle_inner_Blood _e39 = blood_9;
    depth_2 = (((_e23 + (_e24 * _e25.thickness)) + ((_e29 * _e30.clots.w) * _e34.clotted)) - (_e38 * _e39.dryness));
    gristle_inner_Blood _e44 = blood_9;
    float _e46 = depth_2;
    const float3 _e47 = gristle_inner_through_blood(_e44.absorption, _e46);
    float _e48 = ALBEDO;
    float _e51 = SCATTERING;
    gristle_inner_Blood _e53 = blood_9;
    gristle_inner_Film _e59 = film_6;
    return (((_e47 * _e48) * (1.0 - exp((-(_e51) * _e53.thickness)))) * _e59.cover);
}

float gristle_inner_meniscus_rise(gristle_inner_Blood blood_10, float porosity_4)
{
    gristle_inner_Blood blood_11 = (gristle_inner_Blood)0;
    float porosity_5 = (float)0;
    float LEVEL_RISE = 0.0042;
    float SKIN_RISE = 0.0013;
    float LEVELLING = 0.8;
    float FLAT = 0.015;
    float SHRINKAGE = 0.8;
    float local_2 = (float)0;

    blood_11 = blood_10;
    porosity_5 = porosity_4;
    gristle_inner_Blood _e21 = blood_11;
    if (_e21.is_on_skin) {
        float _e23 = SKIN_RISE;
        local_2 = _e23;
    } else {
        float _e24 = LEVEL_RISE;
        local_2 = _e24;
    }
    float _e26 = local_2;
    float _e27 = LEVELLING;
    gristle_inner_Blood _e29 = blood_11;
    float _e33 = FLAT;
    float _e37 = SHRINKAGE;
    gristle_inner_Blood _e38 = blood_11;
    float _e40 = porosity_5;
    return ((_e26 * (exp((-(_e27) * _e29.thickness)) - _e33)) * (1.0 - (_e37 * max(_e38.dryness, _e40))));
}

float gristle_inner_film_roughness(gristle_inner_Film film_7, gristle_inner_Blood blood_12, float porosity_6, float footprint_6)
{
    gristle_inner_Film film_8 = (gristle_inner_Film)0;
    gristle_inner_Blood blood_13 = (gristle_inner_Blood)0;
    float porosity_7 = (float)0;
    float footprint_7 = (float)0;
    float DISTANCE_ROUGHNESS = 8.0;
    float MAX_DISTANCE_ROUGHNESS = 0.1;
    float RIM_ROUGHNESS = 0.2;
    float2 STEEP_RAMP = float2(0.3, 1.2);
    float2 RIM_RAMP_1 = float2(5.2, 4.0);
    float rim_1 = (float)0;
    float antialiasing = (float)0;
    float LEVEL_ROUGHNESS = 0.13;
    float SKIN_ROUGHNESS = 0.2;
    float DRY_ROUGHNESS_1 = 0.75;
    float local_3 = (float)0;
    float wet_1 = (float)0;

    film_8 = film_7;
    blood_13 = blood_12;
    porosity_7 = porosity_6;
    footprint_7 = footprint_6;
    float _e29 = RIM_ROUGHNESS;
    float2 _e30 = STEEP_RAMP;
    gristle_inner_Film _e31 = film_8;
    const float _e34 = gristle_inner_ease_1(_e30, length(_e31.slope));
    float2 _e36 = RIM_RAMP_1;
    gristle_inner_Blood _e37 = blood_13;
    const float _e39 = gristle_inner_ease_1(_e36, _e37.thickness);
    rim_1 = ((_e29 * _e34) * _e39);
    float _e42 = footprint_7;
    float _e43 = DISTANCE_ROUGHNESS;
    float _e45 = MAX_DISTANCE_ROUGHNESS;
    float _e47 = rim_1;
    antialiasing = (min((_e42 * _e43), _e45) + _e47);
    gristle_inner_Blood _e56 = blood_13;
    if (_e56.is_on_skin) {
        float _e58 = SKIN_ROUGHNESS;
        local_3 = _e58;
    } else {
        float _e59 = LEVEL_ROUGHNESS;
        local_3 = _e59;
    }
    float _e61 = local_3;
    float _e62 = antialiasing;
    wet_1 = (_e61 + _e62);
    float _e65 = wet_1;
    float _e66 = DRY_ROUGHNESS_1;
    gristle_inner_Blood _e67 = blood_13;
    float _e69 = porosity_7;
    return lerp(_e65, _e66, max(_e67.dryness, _e69));
}

uint4 gristle_row(uint index);

float4 gristle_inner_float_row(uint index_2)
{
    uint index_3 = (uint)0;

    index_3 = index_2;
    uint _e11 = index_3;
    const uint4 _e12 = gristle_row(_e11);
    return asfloat(_e12);
}

gristle_inner_Marked Constructgristle_inner_Marked(uint4 arg0, float3 arg1, float arg2, gristle_inner_Palette arg3, float arg4, float2 arg5) {
    gristle_inner_Marked ret = (gristle_inner_Marked)0;
    ret.starts = arg0;
    ret.absorption = arg1;
    ret.presence = arg2;
    ret.palette = arg3;
    ret.scale = arg4;
    ret.gloss = arg5;
    return ret;
}

gristle_inner_Marked gristle_inner_marked_of(uint4 draw)
{
    uint4 draw_1 = (uint4)0;
    uint first = (uint)0;
    uint4 counts = (uint4)0;
    float4 blood_14 = (float4)0;
    float4 body = (float4)0;
    uint4 before_2 = (uint4)0;
    uint4 starts = (uint4)0;

    draw_1 = draw;
    uint4 _e11 = draw_1;
    first = (_e11.z * gristle_inner_HEADER_ROWS);
    uint _e15 = first;
    const uint4 _e16 = gristle_row(_e15);
    counts = _e16;
    uint _e18 = first;
    const float4 _e21 = gristle_inner_float_row((_e18 + 1u));
    blood_14 = _e21;
    uint _e23 = first;
    const float4 _e26 = gristle_inner_float_row((_e23 + 3u));
    body = _e26;
    uint4 _e29 = counts;
    uint4 _e31 = counts;
    uint4 _e33 = counts;
    uint4 _e36 = counts;
    uint4 _e38 = counts;
    uint4 _e41 = counts;
    before_2 = uint4(0u, _e29.y, (_e31.y + _e33.z), ((_e36.y + _e38.z) + _e41.w));
    uint4 _e46 = counts;
    uint4 _e49 = before_2;
    starts = ((_e46.x).xxxx + (_e49 * gristle_inner_MARK_ROWS));
    uint4 _e53 = starts;
    float4 _e54 = blood_14;
    float4 _e56 = blood_14;
    uint _e58 = first;
    const uint4 _e61 = gristle_row((_e58 + 2u));
    const gristle_inner_Palette _e62 = gristle_inner_unpack_palette(_e61);
    float4 _e63 = body;
    float4 _e65 = body;
    const gristle_inner_Marked gristle_inner_marked = Constructgristle_inner_Marked(_e53, _e54.xyz, _e56.w, _e62, _e63.x, _e65.yz);
    return gristle_inner_marked;
}

uint gristle_inner_next_mark(uint row, uint end, float3 rest_2, float scale)
{
    uint row_1 = (uint)0;
    uint end_1 = (uint)0;
    float3 rest_3 = (float3)0;
    float scale_1 = (float)0;
    uint found = (uint)0;
    uint4 box = (uint4)0;

    row_1 = row;
    end_1 = end;
    rest_3 = rest_2;
    scale_1 = scale;
    uint _e17 = row_1;
    found = _e17;
    uint2 loop_bound = uint2(4294967295u, 4294967295u);
    bool loop_init = true;
    while(true) {
        if (all(loop_bound == uint2(0u, 0u))) { break; }
        loop_bound -= uint2(loop_bound.y == 0u, 1u);
        if (!loop_init) {
            uint _e23 = found;
            found = (_e23 + gristle_inner_MARK_ROWS);
        }
        loop_init = false;
        uint _e19 = found;
        uint _e20 = end_1;
        if (!((_e19 < _e20))) {
            break;
        }
        {
            uint _e25 = found;
            const uint4 _e26 = gristle_row(_e25);
            box = _e26;
            float3 _e28 = rest_3;
            uint4 _e29 = box;
            uint4 _e34 = box;
            uint _e35 = _e34.w;
            float _e38 = scale_1;
            if (all((abs((_e28 - asfloat(_e29.xyz))) < ((float4(_e35 & 0xFF, _e35 >> 8 & 0xFF, _e35 >> 16 & 0xFF, _e35 >> 24) / 255.0).xyz * _e38)))) {
                break;
            }
        }
    }
    uint _e42 = found;
    return _e42;
}

gristle_inner_Mark Constructgristle_inner_Mark(float4 arg0, float4 arg1, float4 arg2, float4 arg3) {
    gristle_inner_Mark ret = (gristle_inner_Mark)0;
    ret.centre_size = arg0;
    ret.normal_size = arg1;
    ret.direction_seed = arg2;
    ret.state = arg3;
    return ret;
}

gristle_inner_Mark gristle_inner_mark_at(uint row_2)
{
    uint row_3 = (uint)0;

    row_3 = row_2;
    uint _e11 = row_3;
    const float4 _e14 = gristle_inner_float_row((_e11 + 1u));
    uint _e15 = row_3;
    const float4 _e18 = gristle_inner_float_row((_e15 + 2u));
    uint _e19 = row_3;
    const float4 _e22 = gristle_inner_float_row((_e19 + 3u));
    uint _e23 = row_3;
    const float4 _e26 = gristle_inner_float_row((_e23 + 4u));
    const gristle_inner_Mark gristle_inner_mark = Constructgristle_inner_Mark(_e14, _e18, _e22, _e26);
    return gristle_inner_mark;
}

float gristle_inner_blemish_cover(float3 p_8, float facing)
{
    float3 p_9 = (float3)0;
    float facing_1 = (float)0;
    float2 FACING_RAMP = float2(-0.45, -0.1);
    float2 BORDER_RAMP = float2(1.0, 0.92);

    p_9 = p_8;
    facing_1 = facing;
    float2 _e23 = FACING_RAMP;
    float _e24 = facing_1;
    const float _e25 = gristle_inner_ease_1(_e23, _e24);
    float2 _e26 = BORDER_RAMP;
    float3 _e27 = p_9;
    const float _e29 = gristle_inner_ease_1(_e26, length(_e27));
    return (_e25 * _e29);
}

float gristle_inner_blotch_noise(float seed_2, float3 p_10)
{
    float seed_3 = (float)0;
    float3 p_11 = (float3)0;

    seed_3 = seed_2;
    p_11 = p_10;
    float3 _e13 = p_11;
    float _e16 = seed_3;
    const float _e21 = gristle_inner_noise_1(((_e13 * 4.5) + ((_e16 * 40.0)).xxx));
    return _e21;
}

float gristle_inner_size_roll(float seed_4)
{
    float seed_5 = (float)0;

    seed_5 = seed_4;
    float _e11 = seed_5;
    const float _e16 = gristle_inner_noise(float2((_e11 * 310.0), 0.0));
    return _e16;
}

float gristle_inner_outside_eye(float3 p_12)
{
    float3 p_13 = (float3)0;
    float2 EYE_HALF_SIZE = float2(0.36, 0.15);
    float2 EDGE_RAMP = float2(0.75, 1.15);

    p_13 = p_12;
    float2 _e19 = EDGE_RAMP;
    float3 _e20 = p_13;
    float2 _e22 = EYE_HALF_SIZE;
    const float _e25 = gristle_inner_ease_1(_e19, length((_e20.xy / _e22)));
    return _e25;
}

float gristle_inner_lower_lid(float3 p_14)
{
    float3 p_15 = (float3)0;
    float DROP = 0.26;
    float CURVE = 0.35;
    float HALF_HEIGHT = 0.2;
    float2 END_RAMP = float2(0.6, 0.2);

    p_15 = p_14;
    float _e21 = HALF_HEIGHT;
    float3 _e23 = p_15;
    float _e25 = DROP;
    float _e27 = CURVE;
    float3 _e28 = p_15;
    const float _e30 = gristle_inner_square(_e28.x);
    const float _e34 = gristle_inner_ease(_e21, 0.0, abs(((_e23.y + _e25) - (_e27 * _e30))));
    float2 _e35 = END_RAMP;
    float3 _e36 = p_15;
    const float _e39 = gristle_inner_ease_1(_e35, abs(_e36.x));
    return (_e34 * _e39);
}

float gristle_inner_lid_highlight(float3 p_16, float strength_2, float outside)
{
    float3 p_17 = (float3)0;
    float strength_3 = (float)0;
    float outside_1 = (float)0;
    float GAIN = 0.5;
    float DROP_1 = 0.17;
    float CURVE_1 = 0.5;
    float HALF_HEIGHT_1 = 0.06;
    float2 END_RAMP_1 = float2(0.45, 0.2);
    float line_ = (float)0;

    p_17 = p_16;
    strength_3 = strength_2;
    outside_1 = outside;
    float _e27 = HALF_HEIGHT_1;
    float3 _e29 = p_17;
    float _e31 = DROP_1;
    float _e33 = CURVE_1;
    float3 _e34 = p_17;
    const float _e36 = gristle_inner_square(_e34.x);
    const float _e40 = gristle_inner_ease(_e27, 0.0, abs(((_e29.y + _e31) - (_e33 * _e36))));
    line_ = _e40;
    float _e42 = GAIN;
    float _e43 = strength_3;
    float _e45 = outside_1;
    float _e47 = line_;
    float2 _e49 = END_RAMP_1;
    float3 _e50 = p_17;
    const float _e53 = gristle_inner_ease_1(_e49, abs(_e50.x));
    return ((((_e42 * _e43) * _e45) * _e47) * _e53);
}

float3 gristle_inner_black_eye(float seed_6, float3 p_18, float strength_4)
{
    float seed_7 = (float)0;
    float3 p_19 = (float3)0;
    float strength_5 = (float)0;
    float SAG = 0.1;
    float2 SQUASH = float2(1.1, 0.6);
    float RAGGEDNESS = 0.32;
    float LEAST_REACH = 0.5;
    float GROWTH = 0.17;
    float GROWTH_SPREAD = 0.2;
    float blotch = (float)0;
    float radial = (float)0;
    float reach = (float)0;
    float2 HALO_RAMP = float2(1.08, 0.7);
    float2 CORE_RAMP = float2(0.92, 0.35);
    float3 HALO_DEPTH = float3(0.1, 0.42, 0.42);
    float3 CORE_DEPTH = float3(1.75, 1.9, 1.15);
    float EVEN_SHARE = 0.75;
    float BLOTCH_SHARE = 0.35;
    float LID_SHARE = 0.55;
    float halo_1 = (float)0;
    float core = (float)0;
    float outside_2 = (float)0;
    float3 gristle_inner_transmittance_1 = (float3)0;

    seed_7 = seed_6;
    p_19 = p_18;
    strength_5 = strength_4;
    float _e29 = seed_7;
    float3 _e30 = p_19;
    const float _e31 = gristle_inner_blotch_noise(_e29, _e30);
    blotch = _e31;
    float3 _e33 = p_19;
    float3 _e35 = p_19;
    float _e37 = SAG;
    float2 _e39 = SQUASH;
    float3 _e42 = p_19;
    float2 _e44 = SQUASH;
    float _e49 = blotch;
    float _e52 = RAGGEDNESS;
    radial = (length(float3(_e33.x, ((_e35.y + _e37) * _e39.x), (_e42.z * _e44.y))) + ((_e49 - 0.5) * _e52));
    float _e56 = LEAST_REACH;
    float _e57 = strength_5;
    float _e58 = GROWTH;
    float _e59 = GROWTH_SPREAD;
    float _e60 = seed_7;
    const float _e61 = gristle_inner_size_roll(_e60);
    reach = (_e56 + (_e57 * (_e58 + (_e59 * _e61))));
    float _e91 = reach;
    float2 _e92 = HALO_RAMP;
    float _e94 = radial;
    const float _e95 = gristle_inner_ease_1((_e91 * _e92), _e94);
    halo_1 = _e95;
    float _e97 = reach;
    float2 _e98 = CORE_RAMP;
    float _e100 = radial;
    const float _e101 = gristle_inner_ease_1((_e97 * _e98), _e100);
    float _e102 = EVEN_SHARE;
    float _e103 = BLOTCH_SHARE;
    float _e104 = blotch;
    float _e108 = LID_SHARE;
    float3 _e109 = p_19;
    const float _e110 = gristle_inner_lower_lid(_e109);
    core = ((_e101 * (_e102 + (_e103 * _e104))) + (_e108 * _e110));
    float3 _e114 = p_19;
    const float _e115 = gristle_inner_outside_eye(_e114);
    outside_2 = _e115;
    float3 _e117 = HALO_DEPTH;
    float _e118 = halo_1;
    float3 _e120 = CORE_DEPTH;
    float _e121 = core;
    float _e125 = strength_5;
    float _e127 = outside_2;
    gristle_inner_transmittance_1 = exp(((-(((_e117 * _e118) + (_e120 * _e121))) * _e125) * _e127));
    float3 _e131 = gristle_inner_transmittance_1;
    float3 _e133 = p_19;
    float _e134 = strength_5;
    float _e135 = outside_2;
    const float _e136 = gristle_inner_lid_highlight(_e133, _e134, _e135);
    return (_e131 * (1.0 + _e136));
}

float gristle_inner_tongue_noise(float seed_8, float3 p_20)
{
    float seed_9 = (float)0;
    float3 p_21 = (float3)0;

    seed_9 = seed_8;
    p_21 = p_20;
    float3 _e13 = p_21;
    float _e19 = seed_9;
    const float _e24 = gristle_inner_noise_1(((_e13 * float3(3.2, 2.0, 3.2)) + ((_e19 * 50.0)).xxx));
    return _e24;
}

float gristle_inner_grain_noise(float seed_10, float3 p_22)
{
    float seed_11 = (float)0;
    float3 p_23 = (float3)0;

    seed_11 = seed_10;
    p_23 = p_22;
    float3 _e13 = p_23;
    float _e17 = seed_11;
    const float _e22 = gristle_inner_noise_1(((mul(_e13, gristle_inner_NOISE_TURN) * 9.0) + ((_e17 * 50.0)).xxx));
    return _e22;
}

float4 gristle_inner_blister_noise(float seed_12, float3 p_24)
{
    float seed_13 = (float)0;
    float3 p_25 = (float3)0;

    seed_13 = seed_12;
    p_25 = p_24;
    float3 _e13 = p_25;
    float _e16 = seed_13;
    const float4 _e21 = gristle_inner_noise_slope(((_e13 * 13.0) - ((_e16 * 50.0)).xxx));
    return _e21;
}

gristle_inner_Burn gristle_inner_burn_at(float seed_14, float3 p_26, float radius, float footprint_8)
{
    float seed_15 = (float)0;
    float3 p_27 = (float3)0;
    float radius_1 = (float)0;
    float footprint_9 = (float)0;
    float TONGUE_LENGTH = 0.34;
    float GRAIN_SIZE = 0.12;
    float2 SINGED_RAMP = float2(0.85, 0.55);
    float2 COOKED_RAMP = float2(0.62, 0.46);
    float2 CRUST_RAMP = float2(0.4, 0.33);
    gristle_inner_Burn burn = (gristle_inner_Burn)0;
    float radial_1 = (float)0;
    float DETAIL_SIZE = 0.06;
    float2 BLISTER_RAMP = float2(0.74, 0.8);
    float2 BLISTERED_RAMP = float2(0.72, 0.6);
    float detail = (float)0;
    float FINE_CONTOUR = 0.45;
    float FINE_NARROWNESS = 1.4;
    float2 CRACK_RAMP = float2(0.05, 0.01);
    float from_contour = (float)0;

    seed_15 = seed_14;
    p_27 = p_26;
    radius_1 = radius;
    footprint_9 = footprint_8;
    float _e35 = seed_15;
    float3 _e36 = p_27;
    const float _e37 = gristle_inner_tongue_noise(_e35, _e36);
    burn.tongues = _e37;
    float _e39 = seed_15;
    float3 _e40 = p_27;
    const float _e41 = gristle_inner_grain_noise(_e39, _e40);
    burn.grain = _e41;
    float _e43 = seed_15;
    float3 _e44 = p_27;
    const float4 _e45 = gristle_inner_blister_noise(_e43, _e44);
    burn.bumps = _e45;
    float3 _e46 = p_27;
    gristle_inner_Burn _e48 = burn;
    float _e52 = TONGUE_LENGTH;
    gristle_inner_Burn _e55 = burn;
    float _e59 = GRAIN_SIZE;
    radial_1 = ((length(_e46) + ((_e48.tongues - 0.5) * _e52)) + ((_e55.grain - 0.5) * _e59));
    float2 _e64 = SINGED_RAMP;
    float _e65 = radial_1;
    const float _e66 = gristle_inner_ease_1(_e64, _e65);
    burn.singed = _e66;
    float2 _e68 = COOKED_RAMP;
    float _e69 = radial_1;
    const float _e70 = gristle_inner_ease_1(_e68, _e69);
    burn.cooked = _e70;
    float2 _e72 = CRUST_RAMP;
    float _e73 = radial_1;
    const float _e74 = gristle_inner_ease_1(_e72, _e73);
    burn.crust = _e74;
    float _e85 = radius_1;
    float _e86 = DETAIL_SIZE;
    float _e88 = footprint_9;
    const float _e89 = gristle_inner_resolved((_e85 * _e86), _e88);
    detail = _e89;
    float2 _e92 = BLISTER_RAMP;
    gristle_inner_Burn _e93 = burn;
    const float _e96 = gristle_inner_ease_1(_e92, _e93.bumps.w);
    float2 _e97 = BLISTERED_RAMP;
    float _e98 = radial_1;
    const float _e99 = gristle_inner_ease_1(_e97, _e98);
    gristle_inner_Burn _e102 = burn;
    float _e106 = detail;
    burn.blister = (((_e96 * _e99) * (1.0 - _e102.crust)) * _e106);
    gristle_inner_Burn _e116 = burn;
    gristle_inner_Burn _e121 = burn;
    float _e124 = FINE_CONTOUR;
    float _e127 = FINE_NARROWNESS;
    from_contour = min(abs((_e116.grain - 0.5)), (abs((_e121.bumps.w - _e124)) * _e127));
    float2 _e132 = CRACK_RAMP;
    float _e133 = from_contour;
    const float _e134 = gristle_inner_ease_1(_e132, _e133);
    gristle_inner_Burn _e135 = burn;
    float _e138 = detail;
    burn.crack = ((_e134 * _e135.crust) * _e138);
    gristle_inner_Burn _e140 = burn;
    const gristle_inner_Burn gristle_inner_burn = _e140;
    return gristle_inner_burn;
}

float3 gristle_inner_burn_transmittance(gristle_inner_Burn burn_1)
{
    gristle_inner_Burn burn_2 = (gristle_inner_Burn)0;
    float3 SINGED_DEPTH = float3(0.08, 0.75, 0.75);
    float3 COOKED_DEPTH = float3(1.1, 1.0, 1.25);
    float EVEN_SHARE_1 = 0.7;
    float GRAIN_SHARE = 0.6;
    float CRUST_DEPTH = 3.0;
    float BLISTER_OPACITY = 0.8;
    float3 cooked = (float3)0;
    float3 gristle_inner_transmittance_2 = (float3)0;

    burn_2 = burn_1;
    float3 _e29 = COOKED_DEPTH;
    gristle_inner_Burn _e30 = burn_2;
    float _e33 = EVEN_SHARE_1;
    float _e34 = GRAIN_SHARE;
    gristle_inner_Burn _e35 = burn_2;
    cooked = ((_e29 * _e30.cooked) * (_e33 + (_e34 * _e35.grain)));
    float3 _e41 = SINGED_DEPTH;
    gristle_inner_Burn _e43 = burn_2;
    float3 _e46 = cooked;
    float _e48 = CRUST_DEPTH;
    gristle_inner_Burn _e49 = burn_2;
    gristle_inner_transmittance_2 = exp((((-(_e41) * _e43.singed) - _e46) - ((_e48 * _e49.crust)).xxx));
    float3 _e56 = gristle_inner_transmittance_2;
    float _e58 = BLISTER_OPACITY;
    gristle_inner_Burn _e59 = burn_2;
    return (_e56 * (1.0 - (_e58 * _e59.blister)));
}

float3 gristle_inner_burn_albedo(gristle_inner_Burn burn_3)
{
    gristle_inner_Burn burn_4 = (gristle_inner_Burn)0;
    float3 BLISTER_ALBEDO = float3(0.5, 0.38, 0.22);
    float BLISTER_BRIGHTNESS = 0.75;
    float BLISTER_SHADING = 0.12;
    float3 CRACK_ALBEDO = float3(0.07, 0.006, 0.004);
    float3 ASH_ALBEDO = (0.012).xxx;

    burn_4 = burn_3;
    float3 _e28 = BLISTER_ALBEDO;
    gristle_inner_Burn _e29 = burn_4;
    float _e32 = BLISTER_BRIGHTNESS;
    float _e33 = BLISTER_SHADING;
    gristle_inner_Burn _e34 = burn_4;
    float3 _e40 = CRACK_ALBEDO;
    gristle_inner_Burn _e41 = burn_4;
    float3 _e45 = ASH_ALBEDO;
    gristle_inner_Burn _e46 = burn_4;
    gristle_inner_Burn _e49 = burn_4;
    return ((((_e28 * _e29.blister) * (_e32 - (_e33 * _e34.bumps.y))) + (_e40 * _e41.crack)) + ((_e45 * _e46.crust) * _e49.bumps.w));
}

float gristle_inner_strength_at(float inside, float falloff, float thickness_1)
{
    float inside_1 = (float)0;
    float falloff_1 = (float)0;
    float thickness_2 = (float)0;
    float OUTLINE_SLOPE = 2.0;
    float MIN_THICKNESS = 0.0001;
    float x_8 = (float)0;
    float filled = (float)0;

    inside_1 = inside;
    falloff_1 = falloff;
    thickness_2 = thickness_1;
    float _e20 = inside_1;
    float _e21 = falloff_1;
    x_8 = (_e20 / _e21);
    float _e25 = OUTLINE_SLOPE;
    float _e27 = x_8;
    float _e31 = thickness_2;
    float _e32 = MIN_THICKNESS;
    filled = (1.0 - exp(((-(_e25) * max(_e27, 0.0)) / max(_e31, _e32))));
    float _e39 = x_8;
    const float _e41 = gristle_inner_saturate((1.0 + _e39));
    const float _e42 = gristle_inner_square(_e41);
    float _e43 = thickness_2;
    float _e44 = filled;
    return (_e42 + (_e43 * _e44));
}

float gristle_inner_runs_1(float2 p_28, float start, float longest, float half_width, float lane_width, float seed_16)
{
    float2 p_29 = (float2)0;
    float start_1 = (float)0;
    float longest_1 = (float)0;
    float half_width_1 = (float)0;
    float lane_width_1 = (float)0;
    float seed_17 = (float)0;
    float MIDDLE_FLOW = 1.25;
    float DRY_CHANCE = 0.3;
    float SHORTEST = 0.12;
    float lane = (float)0;
    float4 rolls = (float4)0;
    float flow = (float)0;
    float end_2 = (float)0;
    float LEFTMOST = 0.4;
    float PLACE_SPREAD = 0.2;
    float NARROWEST = 0.1;
    float WIDTH_SPREAD = 0.1;
    float across = (float)0;
    float width = (float)0;
    float SOURCE_WIDTH = 1.9;
    float END_WIDTH = 0.65;
    float BEAD_WIDTH = 1.2;
    float BEAD_ASPECT = 0.7;
    float tapered = (float)0;
    float stream = (float)0;
    float bead = (float)0;
    float local_4 = (float)0;

    p_29 = p_28;
    start_1 = start;
    longest_1 = longest;
    half_width_1 = half_width;
    lane_width_1 = lane_width;
    seed_17 = seed_16;
    float2 _e28 = p_29;
    float _e30 = lane_width_1;
    lane = floor((_e28.x / _e30));
    float _e34 = lane;
    float _e37 = seed_17;
    const float4 _e38 = gristle_inner_cell_rolls(float2(_e34, 0.0), _e37);
    rolls = _e38;
    float _e40 = MIDDLE_FLOW;
    float _e41 = lane;
    float _e45 = lane_width_1;
    float _e47 = half_width_1;
    const float _e50 = gristle_inner_saturate((_e40 - ((abs((_e41 + 0.5)) * _e45) / _e47)));
    float _e51 = DRY_CHANCE;
    float4 _e52 = rolls;
    flow = (_e50 * step(_e51, _e52.w));
    float _e57 = start_1;
    float _e58 = longest_1;
    float4 _e59 = rolls;
    const float _e61 = gristle_inner_square(_e59.x);
    float _e63 = SHORTEST;
    float _e66 = flow;
    end_2 = (_e57 + ((_e58 * lerp(_e61, 1.0, _e63)) * sqrt(_e66)));
    float2 _e79 = p_29;
    float _e81 = lane;
    float _e82 = LEFTMOST;
    float _e84 = PLACE_SPREAD;
    float4 _e85 = rolls;
    float _e89 = lane_width_1;
    across = (_e79.x - (((_e81 + _e82) + (_e84 * _e85.y)) * _e89));
    float _e93 = lane_width_1;
    float _e94 = NARROWEST;
    float _e95 = WIDTH_SPREAD;
    float4 _e96 = rolls;
    width = (_e93 * (_e94 + (_e95 * _e96.z)));
    float _e110 = width;
    float _e111 = SOURCE_WIDTH;
    float _e112 = END_WIDTH;
    float2 _e113 = p_29;
    float _e115 = end_2;
    const float _e117 = gristle_inner_saturate((_e113.y / _e115));
    tapered = (_e110 * lerp(_e111, _e112, sqrt(_e117)));
    float _e122 = tapered;
    float _e123 = across;
    float _e126 = end_2;
    float2 _e127 = p_29;
    float2 _e130 = p_29;
    stream = min((_e122 - abs(_e123)), min((_e126 - _e127.y), _e130.y));
    float _e135 = width;
    float _e136 = BEAD_WIDTH;
    float _e138 = across;
    float2 _e139 = p_29;
    float _e141 = end_2;
    float _e143 = BEAD_ASPECT;
    bead = ((_e135 * _e136) - length(float2(_e138, ((_e139.y - _e141) * _e143))));
    float _e149 = flow;
    float _e150 = longest_1;
    if (((_e149 * _e150) > 0.0)) {
        float _e154 = stream;
        float _e155 = bead;
        local_4 = max(_e154, _e155);
    } else {
        local_4 = gristle_inner_OUTSIDE;
    }
    float _e158 = local_4;
    return _e158;
}

float gristle_inner_spatter(float2 p_30, float chance, float cell_size, float seed_18)
{
    float2 p_31 = (float2)0;
    float chance_1 = (float)0;
    float cell_size_1 = (float)0;
    float seed_19 = (float)0;
    float ROW_SHIFT = 0.618;
    float CELL_SEED = 50.0;
    float RADIUS = 0.22;
    float MARGIN = 0.27;
    float JITTER = (float)0;
    float2 grid = (float2)0;
    float2 cell_4 = (float2)0;
    float4 rolls_1 = (float4)0;
    float radius_2 = (float)0;
    float inside_2 = (float)0;
    float local_5 = (float)0;

    p_31 = p_30;
    chance_1 = chance;
    cell_size_1 = cell_size;
    seed_19 = seed_18;
    float _e28 = MARGIN;
    JITTER = (1.0 - (2.0 * _e28));
    float2 _e32 = p_31;
    float _e34 = cell_size_1;
    grid = (mul(_e32, gristle_inner_NOISE_TURN_2D) / (_e34).xx);
    float2 _e39 = grid;
    float2 _e41 = grid;
    float _e44 = ROW_SHIFT;
    grid.x = (_e39.x + frac((floor(_e41.y) * _e44)));
    float2 _e48 = grid;
    cell_4 = floor(_e48);
    float2 _e51 = cell_4;
    float _e52 = CELL_SEED;
    float _e55 = seed_19;
    const float4 _e56 = gristle_inner_cell_rolls((_e51 + (_e52).xx), _e55);
    rolls_1 = _e56;
    float _e58 = RADIUS;
    float4 _e59 = rolls_1;
    const float _e61 = gristle_inner_square(_e59.z);
    float _e64 = chance_1;
    radius_2 = ((_e58 * _e61) * (0.5 + _e64));
    float _e68 = radius_2;
    float2 _e69 = grid;
    float2 _e70 = cell_4;
    float _e72 = MARGIN;
    float _e75 = JITTER;
    float4 _e76 = rolls_1;
    float _e82 = cell_size_1;
    inside_2 = ((_e68 - length((((_e69 - _e70) - (_e72).xx) - (_e75 * _e76.xy)))) * _e82);
    float4 _e85 = rolls_1;
    float _e87 = chance_1;
    if ((_e85.w < _e87)) {
        float _e89 = inside_2;
        local_5 = _e89;
    } else {
        local_5 = gristle_inner_OUTSIDE;
    }
    float _e91 = local_5;
    return _e91;
}

float gristle_inner_porosity_of(bool is_cloth, float gloss_2)
{
    bool is_cloth_1 = (bool)0;
    float gloss_3 = (float)0;
    float MATTE_POROSITY = 0.7;
    float local_6 = (float)0;

    is_cloth_1 = is_cloth;
    gloss_3 = gloss_2;
    bool _e19 = is_cloth_1;
    if (_e19) {
        local_6 = 1.0;
    } else {
        float _e21 = MATTE_POROSITY;
        float _e23 = gloss_3;
        local_6 = (_e21 * (1.0 - _e23));
    }
    float _e27 = local_6;
    return _e27;
}

float3 gristle_inner_mark_from_rest(gristle_inner_Soak mark, float3 offset)
{
    gristle_inner_Soak mark_1 = (gristle_inner_Soak)0;
    float3 offset_1 = (float3)0;

    mark_1 = mark;
    offset_1 = offset;
    float3 _e17 = offset_1;
    gristle_inner_Soak _e18 = mark_1;
    gristle_inner_Soak _e20 = mark_1;
    float3 _e24 = offset_1;
    gristle_inner_Soak _e25 = mark_1;
    float3 _e28 = offset_1;
    gristle_inner_Soak _e29 = mark_1;
    return float3(dot(_e17, cross(_e18.down, _e20.normal)), dot(_e24, _e25.down), dot(_e28, _e29.normal));
}

float gristle_inner_clump_noise(gristle_inner_Soak mark_2, float2 p_32)
{
    gristle_inner_Soak mark_3 = (gristle_inner_Soak)0;
    float2 p_33 = (float2)0;

    mark_3 = mark_2;
    p_33 = p_32;
    float2 _e17 = p_33;
    gristle_inner_Soak _e19 = mark_3;
    gristle_inner_Soak _e23 = mark_3;
    const float _e29 = gristle_inner_noise(((_e17 * (26.0 / _e19.scale)) + ((_e23.seed * 50.0)).xx));
    return _e29;
}

float gristle_inner_spray_strength(gristle_inner_Soak mark_4, float3 rest_4, float facing_2)
{
    gristle_inner_Soak mark_5 = (gristle_inner_Soak)0;
    float3 rest_5 = (float3)0;
    float facing_3 = (float)0;
    float DROP_ASPECT = 0.75;
    float2 REACH_RAMP = float2(1.0, 0.25);
    float2 CLUMP_RAMP = float2(0.15, 0.8);
    float2 FACING_RAMP_1 = float2(0.0, 0.4);
    float density = (float)0;
    float3 offset_2 = (float3)0;
    float2 p_34 = (float2)0;
    float clumps = (float)0;
    float chance_2 = (float)0;
    float WARP = 0.012;
    float LARGE_SPACING = 0.021;
    float SMALL_SPACING = 0.009;
    float LARGE_CHANCE = 0.8;
    float large = (float)0;
    float small = (float)0;
    float FALLOFF = 0.0012;
    float MIN_FALLOFF = 0.7;
    float THICKNESS = 1.0;

    mark_5 = mark_4;
    rest_5 = rest_4;
    facing_3 = facing_2;
    gristle_inner_Soak _e33 = mark_5;
    density = _e33.run;
    float3 _e36 = rest_5;
    gristle_inner_Soak _e37 = mark_5;
    offset_2 = (_e36 - _e37.centre);
    gristle_inner_Soak _e41 = mark_5;
    float3 _e42 = offset_2;
    const float3 _e43 = gristle_inner_mark_from_rest(_e41, _e42);
    p_34 = _e43.xy;
    float2 _e47 = p_34;
    float _e49 = DROP_ASPECT;
    p_34.y = (_e47.y * _e49);
    gristle_inner_Soak _e51 = mark_5;
    float2 _e52 = p_34;
    const float _e53 = gristle_inner_clump_noise(_e51, _e52);
    clumps = _e53;
    float _e55 = density;
    float2 _e56 = REACH_RAMP;
    float3 _e57 = offset_2;
    gristle_inner_Soak _e59 = mark_5;
    const float _e62 = gristle_inner_ease_1(_e56, (length(_e57) / _e59.radius));
    float2 _e64 = CLUMP_RAMP;
    float _e65 = clumps;
    const float _e66 = gristle_inner_ease_1(_e64, _e65);
    float2 _e68 = FACING_RAMP_1;
    float _e69 = facing_3;
    const float _e70 = gristle_inner_ease_1(_e68, _e69);
    chance_2 = (((_e55 * _e62) * _e66) * _e70);
    float2 _e81 = p_34;
    float _e82 = clumps;
    float _e85 = WARP;
    gristle_inner_Soak _e87 = mark_5;
    p_34 = (_e81 + ((((_e82 - 0.5) * _e85) * _e87.scale)).xx);
    float2 _e92 = p_34;
    float _e93 = chance_2;
    float _e94 = LARGE_CHANCE;
    float _e96 = LARGE_SPACING;
    gristle_inner_Soak _e97 = mark_5;
    gristle_inner_Soak _e100 = mark_5;
    const float _e102 = gristle_inner_spatter(_e92, (_e93 * _e94), (_e96 * _e97.scale), _e100.seed);
    large = _e102;
    float2 _e104 = p_34;
    float _e106 = chance_2;
    float _e107 = SMALL_SPACING;
    gristle_inner_Soak _e108 = mark_5;
    gristle_inner_Soak _e111 = mark_5;
    const float _e113 = gristle_inner_spatter(_e104.yx, _e106, (_e107 * _e108.scale), _e111.seed);
    small = _e113;
    float _e121 = large;
    float _e122 = small;
    float _e124 = FALLOFF;
    gristle_inner_Soak _e125 = mark_5;
    gristle_inner_Soak _e128 = mark_5;
    float _e130 = MIN_FALLOFF;
    float _e133 = THICKNESS;
    const float _e134 = gristle_inner_strength_at(max(_e121, _e122), max((_e124 * _e125.scale), (_e128.footprint * _e130)), _e133);
    return _e134;
}

gristle_inner_PatchNoise Constructgristle_inner_PatchNoise(float arg0, float arg1) {
    gristle_inner_PatchNoise ret = (gristle_inner_PatchNoise)0;
    ret.lobes = arg0;
    ret.mottle = arg1;
    return ret;
}

gristle_inner_PatchNoise gristle_inner_cut_noise(gristle_inner_Soak mark_6, float3 offset_3)
{
    gristle_inner_Soak mark_7 = (gristle_inner_Soak)0;
    float3 offset_4 = (float3)0;
    float lobes = (float)0;
    float mottle = (float)0;

    mark_7 = mark_6;
    offset_4 = offset_3;
    float3 _e17 = offset_4;
    gristle_inner_Soak _e19 = mark_7;
    gristle_inner_Soak _e23 = mark_7;
    const float _e29 = gristle_inner_noise_1(((_e17 * (1.7 / _e19.radius)) + ((_e23.seed * 70.0)).xxx));
    lobes = _e29;
    float3 _e31 = offset_4;
    gristle_inner_Soak _e34 = mark_7;
    const float _e39 = gristle_inner_noise_1((mul(_e31, gristle_inner_NOISE_TURN) * ((70.0 / _e34.scale)).xxx));
    mottle = _e39;
    float _e41 = lobes;
    float _e42 = mottle;
    const gristle_inner_PatchNoise gristle_inner_patchnoise = Constructgristle_inner_PatchNoise(_e41, _e42);
    return gristle_inner_patchnoise;
}

gristle_inner_PatchNoise gristle_inner_wound_noise(gristle_inner_Soak mark_8, float3 q)
{
    gristle_inner_Soak mark_9 = (gristle_inner_Soak)0;
    float3 q_1 = (float3)0;
    float UNROLLING = 0.6;
    float2 unrolled = (float2)0;
    float lobes_1 = (float)0;
    float mottle_1 = (float)0;

    mark_9 = mark_8;
    q_1 = q;
    float3 _e19 = q_1;
    float3 _e22 = q_1;
    float3 _e25 = q_1;
    gristle_inner_Soak _e28 = mark_9;
    float _e32 = UNROLLING;
    float3 _e36 = q_1;
    unrolled = float2((_e19.x * (1.0 + ((abs(_e22.z) / (abs(_e25.x) + _e28.radius)) * _e32))), _e36.y);
    float2 _e40 = unrolled;
    gristle_inner_Soak _e42 = mark_9;
    gristle_inner_Soak _e46 = mark_9;
    const float _e52 = gristle_inner_noise(((_e40 * (1.7 / _e42.radius)) + ((_e46.seed * 70.0)).xx));
    lobes_1 = _e52;
    float2 _e54 = unrolled;
    gristle_inner_Soak _e57 = mark_9;
    gristle_inner_Soak _e61 = mark_9;
    const float _e67 = gristle_inner_noise(((mul(_e54, gristle_inner_NOISE_TURN_2D) * (70.0 / _e57.scale)) + ((_e61.seed * 31.0)).xx));
    mottle_1 = _e67;
    float _e69 = lobes_1;
    float _e70 = mottle_1;
    const gristle_inner_PatchNoise gristle_inner_patchnoise_1 = Constructgristle_inner_PatchNoise(_e69, _e70);
    return gristle_inner_patchnoise_1;
}

float gristle_inner_radial_distance(gristle_inner_Soak mark_10, float3 q_2)
{
    gristle_inner_Soak mark_11 = (gristle_inner_Soak)0;
    float3 q_3 = (float3)0;
    float AT_CUT = 0.45;
    float BELOW_WEIGHT = 0.72;
    float ABOVE_WEIGHT = 1.35;
    float local_7 = (float)0;

    mark_11 = mark_10;
    q_3 = q_2;
    gristle_inner_Soak _e23 = mark_11;
    if ((_e23.kind == gristle_inner_ROUND_CUT)) {
        float _e26 = AT_CUT;
        float3 _e27 = q_3;
        gristle_inner_Soak _e30 = mark_11;
        return (_e26 + (abs(_e27.y) / _e30.radius));
    }
    float3 _e34 = q_3;
    float3 _e36 = q_3;
    float3 _e38 = q_3;
    if ((_e38.y > 0.0)) {
        float _e42 = BELOW_WEIGHT;
        local_7 = _e42;
    } else {
        float _e43 = ABOVE_WEIGHT;
        local_7 = _e43;
    }
    float _e45 = local_7;
    float3 _e47 = q_3;
    gristle_inner_Soak _e51 = mark_11;
    return (length(float3(_e34.x, (_e36.y * _e45), _e47.z)) / _e51.radius);
}

float2 gristle_inner_flow_point(gristle_inner_Soak mark_12, float3 q_4, gristle_inner_PatchNoise pattern)
{
    gristle_inner_Soak mark_13 = (gristle_inner_Soak)0;
    float3 q_5 = (float3)0;
    gristle_inner_PatchNoise pattern_1 = (gristle_inner_PatchNoise)0;
    float WANDER = 0.24;
    float WOBBLE = 0.003;
    float NUDGE = 1e-9;
    float local_8 = (float)0;
    float2 p_35 = (float2)0;
    float wander = (float)0;

    mark_13 = mark_12;
    q_5 = q_4;
    pattern_1 = pattern;
    gristle_inner_Soak _e25 = mark_13;
    if ((_e25.kind == gristle_inner_ROUND_CUT)) {
        float3 _e28 = q_5;
        float3 _e30 = q_5;
        float _e32 = NUDGE;
        gristle_inner_Soak _e35 = mark_13;
        local_8 = (atan2(_e28.x, (_e30.z + _e32)) * _e35.radius);
    } else {
        float3 _e38 = q_5;
        local_8 = _e38.x;
    }
    float _e41 = local_8;
    float3 _e42 = q_5;
    p_35 = float2(_e41, _e42.y);
    gristle_inner_PatchNoise _e46 = pattern_1;
    float _e50 = WANDER;
    gristle_inner_Soak _e52 = mark_13;
    gristle_inner_PatchNoise _e55 = pattern_1;
    float _e59 = WOBBLE;
    gristle_inner_Soak _e61 = mark_13;
    wander = ((((_e46.lobes - 0.5) * _e50) * _e52.radius) + (((_e55.mottle - 0.5) * _e59) * _e61.scale));
    float2 _e66 = p_35;
    float _e67 = wander;
    return (_e66 + float2(_e67, 0.0));
}

float gristle_inner_inside_patch(gristle_inner_Soak mark_14, float radial_2, gristle_inner_PatchNoise pattern_2)
{
    gristle_inner_Soak mark_15 = (gristle_inner_Soak)0;
    float radial_3 = (float)0;
    gristle_inner_PatchNoise pattern_3 = (gristle_inner_PatchNoise)0;
    float LEAST_REACH_1 = 0.42;
    float LOBE_REACH = 0.62;
    float MOTTLE_REACH = 0.26;

    mark_15 = mark_14;
    radial_3 = radial_2;
    pattern_3 = pattern_2;
    float _e25 = LEAST_REACH_1;
    float _e26 = LOBE_REACH;
    gristle_inner_PatchNoise _e27 = pattern_3;
    float _e31 = MOTTLE_REACH;
    gristle_inner_PatchNoise _e32 = pattern_3;
    float _e36 = radial_3;
    gristle_inner_Soak _e38 = mark_15;
    return ((((_e25 + (_e26 * _e27.lobes)) + (_e31 * _e32.mottle)) - _e36) * _e38.radius);
}

float gristle_inner_inside_runs(gristle_inner_Soak mark_16, float2 p_36)
{
    gristle_inner_Soak mark_17 = (gristle_inner_Soak)0;
    float2 p_37 = (float2)0;
    float START = 0.7;
    float HALF_WIDTH = 0.5;
    float ALL_ROUND = 1000.0;
    float SPACING = 0.017;
    float longest_2 = (float)0;
    float local_9 = (float)0;
    float half_width_2 = (float)0;

    mark_17 = mark_16;
    p_37 = p_36;
    gristle_inner_Soak _e25 = mark_17;
    longest_2 = _e25.run;
    gristle_inner_Soak _e28 = mark_17;
    if ((_e28.kind == gristle_inner_ROUND_CUT)) {
        float _e31 = ALL_ROUND;
        local_9 = _e31;
    } else {
        gristle_inner_Soak _e32 = mark_17;
        float _e34 = HALF_WIDTH;
        local_9 = (_e32.radius * _e34);
    }
    float _e37 = local_9;
    half_width_2 = _e37;
    float2 _e39 = p_37;
    gristle_inner_Soak _e40 = mark_17;
    float _e42 = START;
    float _e44 = longest_2;
    float _e45 = half_width_2;
    float _e46 = SPACING;
    gristle_inner_Soak _e47 = mark_17;
    gristle_inner_Soak _e50 = mark_17;
    const float _e52 = gristle_inner_runs_1(_e39, (_e40.radius * _e42), _e44, _e45, (_e46 * _e47.scale), _e50.seed);
    return _e52;
}

float gristle_inner_inside_drops(gristle_inner_Soak mark_18, float2 p_38, float radial_4, gristle_inner_PatchNoise pattern_4)
{
    gristle_inner_Soak mark_19 = (gristle_inner_Soak)0;
    float2 p_39 = (float2)0;
    float radial_5 = (float)0;
    gristle_inner_PatchNoise pattern_5 = (gristle_inner_PatchNoise)0;
    float2 REACH_RAMP_1 = float2(1.55, 0.9);
    float2 CLUMP_RAMP_1 = float2(0.25, 0.7);
    float BEST_CHANCE = 0.6;
    float SPACING_1 = 0.015;
    float chance_3 = (float)0;
    float local_10 = (float)0;

    mark_19 = mark_18;
    p_39 = p_38;
    radial_5 = radial_4;
    pattern_5 = pattern_4;
    float2 _e33 = REACH_RAMP_1;
    float _e34 = radial_5;
    const float _e35 = gristle_inner_ease_1(_e33, _e34);
    float2 _e36 = CLUMP_RAMP_1;
    gristle_inner_PatchNoise _e37 = pattern_5;
    const float _e39 = gristle_inner_ease_1(_e36, _e37.mottle);
    float _e41 = BEST_CHANCE;
    chance_3 = ((_e35 * _e39) * _e41);
    gristle_inner_Soak _e44 = mark_19;
    if ((_e44.kind == gristle_inner_ROUND_FAR_WOUND)) {
        local_10 = gristle_inner_OUTSIDE;
    } else {
        float2 _e47 = p_39;
        float _e48 = chance_3;
        float _e49 = SPACING_1;
        gristle_inner_Soak _e50 = mark_19;
        gristle_inner_Soak _e53 = mark_19;
        const float _e55 = gristle_inner_spatter(_e47, _e48, (_e49 * _e50.scale), _e53.seed);
        local_10 = _e55;
    }
    float _e57 = local_10;
    return _e57;
}

float gristle_inner_patch_falloff(gristle_inner_Soak mark_20, bool is_cloth_2)
{
    gristle_inner_Soak mark_21 = (gristle_inner_Soak)0;
    bool is_cloth_3 = (bool)0;
    float ON_SKIN = 0.0022;
    float ON_CLOTH = 0.008;
    float AT_LEAST = 0.8;
    float local_11 = (float)0;

    mark_21 = mark_20;
    is_cloth_3 = is_cloth_2;
    bool _e23 = is_cloth_3;
    if (_e23) {
        float _e24 = ON_CLOTH;
        local_11 = _e24;
    } else {
        float _e25 = ON_SKIN;
        local_11 = _e25;
    }
    float _e27 = local_11;
    gristle_inner_Soak _e28 = mark_21;
    gristle_inner_Soak _e31 = mark_21;
    float _e33 = AT_LEAST;
    return max((_e27 * _e28.scale), (_e31.footprint * _e33));
}

float gristle_inner_patch_thickness(float radial_6, gristle_inner_PatchNoise pattern_6)
{
    float radial_7 = (float)0;
    gristle_inner_PatchNoise pattern_7 = (gristle_inner_PatchNoise)0;
    float THINNEST = 0.3;
    float MOTTLE_THICKNESS = 1.5;
    float CORE_RADIUS = 0.9;
    float CORE_THICKENING = 3.2;

    radial_7 = radial_6;
    pattern_7 = pattern_6;
    float _e25 = THINNEST;
    float _e26 = MOTTLE_THICKNESS;
    gristle_inner_PatchNoise _e27 = pattern_7;
    const float _e29 = gristle_inner_square(_e27.mottle);
    float _e32 = CORE_THICKENING;
    float _e33 = CORE_RADIUS;
    float _e34 = radial_7;
    const float _e36 = gristle_inner_saturate((_e33 - _e34));
    return ((_e25 + (_e26 * _e29)) + (_e32 * _e36));
}

float gristle_inner_wiped_strength(float radial_8, gristle_inner_PatchNoise pattern_8)
{
    float radial_9 = (float)0;
    gristle_inner_PatchNoise pattern_9 = (gristle_inner_PatchNoise)0;
    float STRONGEST = 0.85;
    float2 REACH_RAMP_2 = float2(1.6, 0.6);
    float2 PATCHY_RAMP = float2(0.1, 0.9);

    radial_9 = radial_8;
    pattern_9 = pattern_8;
    float _e27 = STRONGEST;
    float2 _e28 = REACH_RAMP_2;
    float _e29 = radial_9;
    const float _e30 = gristle_inner_ease_1(_e28, _e29);
    float2 _e32 = PATCHY_RAMP;
    gristle_inner_PatchNoise _e33 = pattern_9;
    gristle_inner_PatchNoise _e37 = pattern_9;
    const float _e42 = gristle_inner_ease_1(_e32, ((_e33.mottle * 0.5) + (_e37.lobes * 0.5)));
    return ((_e27 * _e30) * _e42);
}

float gristle_inner_on_cut_limb(gristle_inner_Soak mark_22, float3 q_6)
{
    gristle_inner_Soak mark_23 = (gristle_inner_Soak)0;
    float3 q_7 = (float3)0;
    float2 GIRTH_RAMP = float2(2.0, 1.7);
    float2 PAST_CUT_RAMP = float2(-0.3, -0.1);

    mark_23 = mark_22;
    q_7 = q_6;
    float2 _e27 = GIRTH_RAMP;
    float3 _e28 = q_7;
    gristle_inner_Soak _e31 = mark_23;
    const float _e34 = gristle_inner_ease_1(_e27, (length(_e28.xz) / _e31.radius));
    float2 _e35 = PAST_CUT_RAMP;
    float3 _e36 = q_7;
    gristle_inner_Soak _e38 = mark_23;
    const float _e41 = gristle_inner_ease_1(_e35, (_e36.y / _e38.radius));
    return (_e34 * _e41);
}

float gristle_inner_on_wounded_side(gristle_inner_Soak mark_24, float facing_4, float3 q_8)
{
    gristle_inner_Soak mark_25 = (gristle_inner_Soak)0;
    float facing_5 = (float)0;
    float3 q_9 = (float3)0;
    float2 FACING_RAMP_2 = float2(-0.35, -0.05);
    float2 DEPTH_RAMP = float2(1.2, 1.0);
    float RUN_DEPTH = 0.25;
    float allowed = (float)0;

    mark_25 = mark_24;
    facing_5 = facing_4;
    q_9 = q_8;
    gristle_inner_Soak _e31 = mark_25;
    float _e33 = RUN_DEPTH;
    float3 _e34 = q_9;
    allowed = (_e31.radius + (_e33 * max(_e34.y, 0.0)));
    float2 _e41 = FACING_RAMP_2;
    float _e42 = facing_5;
    const float _e43 = gristle_inner_ease_1(_e41, _e42);
    float2 _e44 = DEPTH_RAMP;
    float3 _e45 = q_9;
    float _e48 = allowed;
    const float _e50 = gristle_inner_ease_1(_e44, (abs(_e45.z) / _e48));
    return (_e43 * _e50);
}

float gristle_inner_soak_strength(gristle_inner_Soak mark_26, float3 rest_6, float facing_6, bool is_cloth_4)
{
    gristle_inner_Soak mark_27 = (gristle_inner_Soak)0;
    float3 rest_7 = (float3)0;
    float facing_7 = (float)0;
    bool is_cloth_5 = (bool)0;
    float3 offset_5 = (float3)0;
    float3 q_10 = (float3)0;
    gristle_inner_PatchNoise pattern_10 = (gristle_inner_PatchNoise)0;
    float radial_10 = (float)0;
    float2 p_40 = (float2)0;
    float in_run = (float)0;
    float inside_3 = (float)0;
    float falloff_2 = (float)0;
    float thickness_3 = (float)0;
    float strength_6 = (float)0;
    float local_12 = (float)0;

    mark_27 = mark_26;
    rest_7 = rest_6;
    facing_7 = facing_6;
    is_cloth_5 = is_cloth_4;
    float3 _e21 = rest_7;
    gristle_inner_Soak _e22 = mark_27;
    offset_5 = (_e21 - _e22.centre);
    gristle_inner_Soak _e26 = mark_27;
    float3 _e27 = offset_5;
    const float3 _e28 = gristle_inner_mark_from_rest(_e26, _e27);
    q_10 = _e28;
    gristle_inner_Soak _e31 = mark_27;
    if ((_e31.kind == gristle_inner_ROUND_CUT)) {
        gristle_inner_Soak _e34 = mark_27;
        float3 _e35 = offset_5;
        const gristle_inner_PatchNoise _e36 = gristle_inner_cut_noise(_e34, _e35);
        pattern_10 = _e36;
    } else {
        gristle_inner_Soak _e37 = mark_27;
        float3 _e38 = q_10;
        const gristle_inner_PatchNoise _e39 = gristle_inner_wound_noise(_e37, _e38);
        pattern_10 = _e39;
    }
    gristle_inner_Soak _e40 = mark_27;
    float3 _e41 = q_10;
    const float _e42 = gristle_inner_radial_distance(_e40, _e41);
    radial_10 = _e42;
    gristle_inner_Soak _e44 = mark_27;
    float3 _e45 = q_10;
    gristle_inner_PatchNoise _e46 = pattern_10;
    const float2 _e47 = gristle_inner_flow_point(_e44, _e45, _e46);
    p_40 = _e47;
    gristle_inner_Soak _e49 = mark_27;
    float2 _e50 = p_40;
    const float _e51 = gristle_inner_inside_runs(_e49, _e50);
    in_run = _e51;
    gristle_inner_Soak _e53 = mark_27;
    float _e54 = radial_10;
    gristle_inner_PatchNoise _e55 = pattern_10;
    const float _e56 = gristle_inner_inside_patch(_e53, _e54, _e55);
    float _e57 = in_run;
    gristle_inner_Soak _e58 = mark_27;
    float2 _e59 = p_40;
    float _e60 = radial_10;
    gristle_inner_PatchNoise _e61 = pattern_10;
    const float _e62 = gristle_inner_inside_drops(_e58, _e59, _e60, _e61);
    inside_3 = max(_e56, max(_e57, _e62));
    gristle_inner_Soak _e66 = mark_27;
    bool _e67 = is_cloth_5;
    const float _e68 = gristle_inner_patch_falloff(_e66, _e67);
    falloff_2 = _e68;
    float _e70 = radial_10;
    gristle_inner_PatchNoise _e71 = pattern_10;
    const float _e72 = gristle_inner_patch_thickness(_e70, _e71);
    float _e73 = in_run;
    float _e74 = falloff_2;
    const float _e76 = gristle_inner_saturate((_e73 / _e74));
    thickness_3 = (_e72 + _e76);
    float _e79 = inside_3;
    float _e80 = falloff_2;
    float _e81 = thickness_3;
    const float _e82 = gristle_inner_strength_at(_e79, _e80, _e81);
    float _e83 = radial_10;
    gristle_inner_PatchNoise _e84 = pattern_10;
    const float _e85 = gristle_inner_wiped_strength(_e83, _e84);
    strength_6 = (_e82 + _e85);
    float _e88 = strength_6;
    gristle_inner_Soak _e89 = mark_27;
    if ((_e89.kind == gristle_inner_ROUND_CUT)) {
        gristle_inner_Soak _e92 = mark_27;
        float3 _e93 = q_10;
        const float _e94 = gristle_inner_on_cut_limb(_e92, _e93);
        local_12 = _e94;
    } else {
        gristle_inner_Soak _e95 = mark_27;
        float _e96 = facing_7;
        float3 _e97 = q_10;
        const float _e98 = gristle_inner_on_wounded_side(_e95, _e96, _e97);
        local_12 = _e98;
    }
    float _e100 = local_12;
    return (_e88 * _e100);
}

float3 gristle_inner_wound_noise_offset(gristle_inner_Wound wound)
{
    gristle_inner_Wound wound_1 = (gristle_inner_Wound)0;

    wound_1 = wound;
    gristle_inner_Wound _e19 = wound_1;
    return ((_e19.seed * 60.0)).xxx;
}

float gristle_inner_wound_raggedness(uint shape)
{
    uint shape_1 = (uint)0;
    float CRUSH = 0.7;
    float RAGGED = 0.5;
    float PUNCTURE = 0.24;
    float GASH = 0.46;
    float local_13 = (float)0;
    float local_14 = (float)0;
    float local_15 = (float)0;

    shape_1 = shape;
    uint _e27 = shape_1;
    if ((_e27 == gristle_inner_WOUND_CRUSH)) {
        float _e29 = CRUSH;
        local_15 = _e29;
    } else {
        uint _e30 = shape_1;
        if ((_e30 == gristle_inner_WOUND_RAGGED)) {
            float _e32 = RAGGED;
            local_14 = _e32;
        } else {
            uint _e33 = shape_1;
            if ((_e33 == gristle_inner_WOUND_PUNCTURE)) {
                float _e35 = PUNCTURE;
                local_13 = _e35;
            } else {
                float _e36 = GASH;
                local_13 = _e36;
            }
            float _e38 = local_13;
            local_14 = _e38;
        }
        float _e40 = local_14;
        local_15 = _e40;
    }
    float _e42 = local_15;
    return _e42;
}

float gristle_inner_wound_star(float2 q_11, float tear)
{
    float2 q_12 = (float2)0;
    float tear_1 = (float)0;
    float POINTS = 5.0;
    float TWIST = 0.9;
    float FLAP = 0.2;
    float POINT_LENGTH = 0.5;
    float NUDGE_1 = 1e-9;
    float phase = (float)0;

    q_12 = q_11;
    tear_1 = tear;
    float2 _e31 = q_12;
    float2 _e33 = q_12;
    float _e35 = NUDGE_1;
    float _e39 = POINTS;
    float _e43 = tear_1;
    float _e44 = TWIST;
    phase = frac(((atan2(_e31.y, (_e33.x + _e35)) * ((0.5 * _e39) / gristle_inner_PI)) + (_e43 * _e44)));
    float _e49 = FLAP;
    float _e50 = POINT_LENGTH;
    float _e52 = phase;
    const float _e56 = gristle_inner_square(((2.0 * _e52) - 1.0));
    return (_e49 - (_e50 * _e56));
}

gristle_inner_WoundOutline Constructgristle_inner_WoundOutline(float4 arg0, float arg1, float arg2, float arg3, float3 arg4) {
    gristle_inner_WoundOutline ret = (gristle_inner_WoundOutline)0;
    ret.tear = arg0;
    ret.fray = arg1;
    ret.radial = arg2;
    ret.blur = arg3;
    ret.outward = arg4;
    return ret;
}

gristle_inner_WoundOutline gristle_inner_wound_outline(gristle_inner_Wound wound_2, float3 p_41, float footprint_10, bool small_1)
{
    gristle_inner_Wound wound_3 = (gristle_inner_Wound)0;
    float3 p_42 = (float3)0;
    float footprint_11 = (float)0;
    bool small_2 = (bool)0;
    float TEAR_FREQUENCY = 1.5;
    float FRAY_FREQUENCY = 4.5;
    float FRAY_SHARE = 0.36;
    float TAPER = 0.6;
    float MIN_BLUR = 0.03;
    float3 offset_6 = (float3)0;
    float4 tear_2 = (float4)0;
    float local_16 = (float)0;
    float fray = (float)0;
    float elongation = (float)0;
    float2 q_13 = (float2)0;
    float raggedness = (float)0;
    float local_17 = (float)0;
    float star = (float)0;
    float radial_11 = (float)0;

    wound_3 = wound_2;
    p_42 = p_41;
    footprint_11 = footprint_10;
    small_2 = small_1;
    gristle_inner_Wound _e35 = wound_3;
    const float3 _e36 = gristle_inner_wound_noise_offset(_e35);
    offset_6 = _e36;
    float3 _e38 = p_42;
    float _e39 = TEAR_FREQUENCY;
    gristle_inner_Wound _e40 = wound_3;
    float3 _e45 = offset_6;
    const float4 _e47 = gristle_inner_noise_slope(((_e38 * (_e39 / _e40.size.y)) + _e45));
    tear_2 = _e47;
    bool _e49 = small_2;
    if (_e49) {
        local_16 = 0.5;
    } else {
        float3 _e51 = p_42;
        float _e53 = FRAY_FREQUENCY;
        gristle_inner_Wound _e54 = wound_3;
        float3 _e59 = offset_6;
        const float _e61 = gristle_inner_noise_1(((mul(_e51, gristle_inner_NOISE_TURN) * (_e53 / _e54.size.y)) + _e59));
        local_16 = _e61;
    }
    float _e63 = local_16;
    fray = _e63;
    gristle_inner_Wound _e66 = wound_3;
    gristle_inner_Wound _e69 = wound_3;
    const float _e74 = gristle_inner_saturate((1.0 - (_e66.size.y / _e69.size.x)));
    elongation = _e74;
    float3 _e76 = p_42;
    gristle_inner_Wound _e78 = wound_3;
    q_13 = (_e76.xy / _e78.size);
    float2 _e83 = q_13;
    float _e86 = TAPER;
    float _e87 = elongation;
    float2 _e89 = q_13;
    const float _e91 = gristle_inner_square(_e89.x);
    q_13.y = (_e83.y / (1.0 - ((_e86 * _e87) * min(_e91, 1.0))));
    gristle_inner_Wound _e97 = wound_3;
    const float _e99 = gristle_inner_wound_raggedness(_e97.shape);
    raggedness = _e99;
    gristle_inner_Wound _e101 = wound_3;
    bool _e104 = small_2;
    if (((_e101.shape == gristle_inner_WOUND_RAGGED) && !(_e104))) {
        float2 _e107 = q_13;
        float4 _e108 = tear_2;
        const float _e110 = gristle_inner_wound_star(_e107, _e108.w);
        local_17 = _e110;
    } else {
        local_17 = 0.0;
    }
    float _e113 = local_17;
    star = _e113;
    float2 _e115 = q_13;
    float3 _e116 = p_42;
    gristle_inner_Wound _e118 = wound_3;
    radial_11 = length(float3(_e115.x, _e115.y, (_e116.z / _e118.size.x)));
    float _e127 = radial_11;
    float4 _e128 = tear_2;
    float _e132 = raggedness;
    float _e134 = fray;
    float _e137 = raggedness;
    float _e139 = FRAY_SHARE;
    float _e142 = star;
    float _e143 = radial_11;
    const float _e144 = gristle_inner_saturate(_e143);
    radial_11 = (_e127 + ((((_e128.w - 0.5) * _e132) + (((_e134 - 0.5) * _e137) * _e139)) + (_e142 * _e144)));
    float4 _e148 = tear_2;
    float _e149 = fray;
    float _e150 = radial_11;
    float _e151 = footprint_11;
    gristle_inner_Wound _e152 = wound_3;
    float _e156 = MIN_BLUR;
    float2 _e158 = q_13;
    gristle_inner_Wound _e159 = wound_3;
    const float2 _e162 = gristle_inner_unit((_e158 / _e159.size));
    const gristle_inner_WoundOutline gristle_inner_woundoutline = Constructgristle_inner_WoundOutline(_e148, _e149, _e150, max((_e151 / _e152.size.y), _e156), float3(_e162.x, _e162.y, 0.0));
    return gristle_inner_woundoutline;
}

float3 gristle_inner_wound_floor_point(gristle_inner_Wound wound_4, gristle_inner_WoundOutline outline, float3 p_43, float3 towards_eye)
{
    gristle_inner_Wound wound_5 = (gristle_inner_Wound)0;
    gristle_inner_WoundOutline outline_1 = (gristle_inner_WoundOutline)0;
    float3 p_44 = (float3)0;
    float3 towards_eye_1 = (float3)0;
    float2 SINK_RAMP = float2(0.95, 0.25);
    float BELLY_SINK = 0.4;
    float MIN_COSINE = 0.35;
    float local_18 = (float)0;
    float sunk = (float)0;

    wound_5 = wound_4;
    outline_1 = outline;
    p_44 = p_43;
    towards_eye_1 = towards_eye;
    gristle_inner_Wound _e33 = wound_5;
    gristle_inner_Wound _e37 = wound_5;
    float2 _e41 = SINK_RAMP;
    gristle_inner_WoundOutline _e42 = outline_1;
    const float _e44 = gristle_inner_ease_1(_e41, _e42.radial);
    gristle_inner_Wound _e46 = wound_5;
    if ((_e46.shape == gristle_inner_WOUND_BELLY)) {
        float _e49 = BELLY_SINK;
        local_18 = _e49;
    } else {
        local_18 = 1.0;
    }
    float _e52 = local_18;
    sunk = (((min(_e33.depth, 1.0) * _e37.size.y) * _e44) * _e52);
    float3 _e55 = p_44;
    float3 _e56 = towards_eye_1;
    float _e57 = sunk;
    float3 _e59 = towards_eye_1;
    float _e61 = MIN_COSINE;
    return (_e55 - ((_e56 * _e57) / (max(_e59.z, _e61)).xxx));
}

gristle_inner_Tissue gristle_inner_wound_plain_muscle(gristle_inner_Wound wound_6)
{
    gristle_inner_Wound wound_7 = (gristle_inner_Wound)0;
    float WET_BLOOD = 3.2;
    float DRY_BLOOD_2 = 3.5;
    float ROUGHNESS = 0.42;
    float OPEN = 0.84;
    float3 film_9 = (float3)0;

    wound_7 = wound_6;
    gristle_inner_Wound _e27 = wound_7;
    gristle_inner_Wound _e29 = wound_7;
    const float3 _e31 = gristle_inner_dried(_e27.absorption, _e29.dryness);
    float _e32 = WET_BLOOD;
    float _e33 = DRY_BLOOD_2;
    gristle_inner_Wound _e34 = wound_7;
    const float3 _e38 = gristle_inner_through_blood(_e31, (_e32 + (_e33 * _e34.dryness)));
    film_9 = _e38;
    gristle_inner_Wound _e40 = wound_7;
    float3 _e43 = film_9;
    float _e47 = ROUGHNESS;
    float _e48 = OPEN;
    const gristle_inner_Tissue gristle_inner_tissue_1 = Constructgristle_inner_Tissue((_e40.palette.flesh * _e43), (0.0).xxx, _e47, _e48);
    return gristle_inner_tissue_1;
}

void gristle_inner_wound_add_cavity(inout gristle_inner_Tissue tissue_1, gristle_inner_Wound wound_8, gristle_inner_WoundOutline outline_2, float3 floor_point)
{
    gristle_inner_Wound wound_9 = (gristle_inner_Wound)0;
    gristle_inner_WoundOutline outline_3 = (gristle_inner_WoundOutline)0;
    float3 floor_point_1 = (float3)0;
    float RAGGEDNESS_1 = 0.5;
    float RADIUS_1 = 0.75;
    float PUNCTURE_RADIUS = 1.1;
    float CORE_RADIUS_1 = 0.1;
    float FLOOR_BLOOD = 0.4;
    float CAVITY_BLOOD = 12.0;
    float DARKENING = 0.6;
    float OCCLUSION = 0.85;
    bool is_puncture = (bool)0;
    float radial_12 = (float)0;
    float local_19 = (float)0;
    float local_20 = (float)0;
    float cavity = (float)0;

    wound_9 = wound_8;
    outline_3 = outline_2;
    floor_point_1 = floor_point;
    gristle_inner_Wound _e40 = wound_9;
    is_puncture = (_e40.shape == gristle_inner_WOUND_PUNCTURE);
    float3 _e44 = floor_point_1;
    gristle_inner_Wound _e46 = wound_9;
    gristle_inner_WoundOutline _e50 = outline_3;
    float _e55 = RAGGEDNESS_1;
    radial_12 = (length((_e44.xy / _e46.size)) + ((_e50.tear.w - 0.5) * _e55));
    bool _e59 = is_puncture;
    if (_e59) {
        float _e60 = PUNCTURE_RADIUS;
        local_19 = _e60;
    } else {
        float _e61 = RADIUS_1;
        local_19 = _e61;
    }
    float _e63 = local_19;
    float _e64 = CORE_RADIUS_1;
    float _e65 = radial_12;
    const float _e66 = gristle_inner_ease(_e63, _e64, _e65);
    bool _e67 = is_puncture;
    if (_e67) {
        local_20 = 1.0;
    } else {
        gristle_inner_Wound _e69 = wound_9;
        local_20 = min(_e69.depth, 1.0);
    }
    float _e74 = local_20;
    cavity = (_e66 * _e74);
    gristle_inner_Tissue _e78 = tissue_1;
    gristle_inner_Wound _e80 = wound_9;
    float _e82 = FLOOR_BLOOD;
    float _e83 = CAVITY_BLOOD;
    float _e84 = cavity;
    const float3 _e87 = gristle_inner_through_blood(_e80.absorption, (_e82 + (_e83 * _e84)));
    float _e89 = DARKENING;
    float _e90 = cavity;
    tissue_1.albedo = (_e78.albedo * (_e87 * (1.0 - (_e89 * _e90))));
    gristle_inner_Tissue _e96 = tissue_1;
    float _e99 = OCCLUSION;
    float _e100 = cavity;
    tissue_1.open = (_e96.open * (1.0 - (_e99 * _e100)));
    return;
}

float3 gristle_inner_wound_film(gristle_inner_Wound wound_10, gristle_inner_WoundOutline outline_4)
{
    gristle_inner_Wound wound_11 = (gristle_inner_Wound)0;
    gristle_inner_WoundOutline outline_5 = (gristle_inner_WoundOutline)0;
    float THINNEST_BLOOD_3 = 0.9;
    float SPECKLE_BLOOD = 4.0;
    float BELLY_SPECKLE = 1.8;
    float CLOT_BLOOD_1 = 8.0;
    float2 CLOT_RAMP_1 = float2(0.42, 0.68);
    float DRY_BLOOD_3 = 2.0;
    float local_21 = (float)0;
    float speckles = (float)0;
    float blood_15 = (float)0;

    wound_11 = wound_10;
    outline_5 = outline_4;
    float _e35 = SPECKLE_BLOOD;
    gristle_inner_WoundOutline _e36 = outline_5;
    gristle_inner_Wound _e39 = wound_11;
    if ((_e39.shape == gristle_inner_WOUND_BELLY)) {
        float _e42 = BELLY_SPECKLE;
        local_21 = _e42;
    } else {
        local_21 = 1.0;
    }
    float _e45 = local_21;
    speckles = ((_e35 * _e36.fray) * _e45);
    float _e48 = THINNEST_BLOOD_3;
    float _e49 = speckles;
    float _e51 = CLOT_BLOOD_1;
    float2 _e52 = CLOT_RAMP_1;
    gristle_inner_WoundOutline _e53 = outline_5;
    const float _e56 = gristle_inner_ease_1(_e52, _e53.tear.w);
    float _e59 = DRY_BLOOD_3;
    gristle_inner_Wound _e60 = wound_11;
    blood_15 = (((_e48 + _e49) + (_e51 * _e56)) + (_e59 * _e60.dryness));
    gristle_inner_Wound _e65 = wound_11;
    gristle_inner_Wound _e67 = wound_11;
    const float3 _e69 = gristle_inner_dried(_e65.absorption, _e67.dryness);
    float _e70 = blood_15;
    const float3 _e71 = gristle_inner_through_blood(_e69, _e70);
    return _e71;
}

float4 gristle_inner_wound_lump_noise(gristle_inner_Wound wound_12, float3 floor_point_2)
{
    gristle_inner_Wound wound_13 = (gristle_inner_Wound)0;
    float3 floor_point_3 = (float3)0;
    float local_22 = (float)0;
    float frequency = (float)0;

    wound_13 = wound_12;
    floor_point_3 = floor_point_2;
    gristle_inner_Wound _e21 = wound_13;
    if ((_e21.shape == gristle_inner_WOUND_BELLY)) {
        local_22 = 1.9;
    } else {
        local_22 = 1.1;
    }
    float _e27 = local_22;
    gristle_inner_Wound _e28 = wound_13;
    frequency = (_e27 / _e28.size.y);
    float3 _e33 = floor_point_3;
    float _e34 = frequency;
    gristle_inner_Wound _e36 = wound_13;
    const float3 _e37 = gristle_inner_wound_noise_offset(_e36);
    const float4 _e39 = gristle_inner_noise_slope(((_e33 * _e34) - _e37));
    return _e39;
}

void gristle_inner_wound_add_bone(inout gristle_inner_Tissue tissue_2, gristle_inner_Wound wound_14, gristle_inner_WoundOutline outline_6, float3 floor_point_4, float3 film_10)
{
    gristle_inner_Wound wound_15 = (gristle_inner_Wound)0;
    gristle_inner_WoundOutline outline_7 = (gristle_inner_WoundOutline)0;
    float3 floor_point_5 = (float3)0;
    float3 film_11 = (float3)0;
    float SLANT = 0.35;
    float NARROWNESS = 2.6;
    float2 DEPTH_RAMP_1 = float2(1.0, 1.5);
    float2 SIDE_RAMP = float2(1.0, 0.8);
    float RAGGEDNESS_2 = 0.5;
    float2 END_RAMP_2 = float2(0.68, 0.52);
    float CREST_BRIGHTNESS = 0.85;
    float SIDE_DARKENING = 0.4;
    float ROUGHNESS_1 = 0.45;
    float across_1 = (float)0;
    float share_2 = (float)0;
    float3 albedo_3 = (float3)0;

    wound_15 = wound_14;
    outline_7 = outline_6;
    floor_point_5 = floor_point_4;
    film_11 = film_10;
    float3 _e50 = floor_point_5;
    float _e52 = SLANT;
    float3 _e53 = floor_point_5;
    gristle_inner_Wound _e57 = wound_15;
    float _e61 = NARROWNESS;
    across_1 = (((_e50.y + (_e52 * _e53.x)) / _e57.size.y) * _e61);
    float2 _e64 = DEPTH_RAMP_1;
    gristle_inner_Wound _e65 = wound_15;
    const float _e67 = gristle_inner_ease_1(_e64, _e65.depth);
    float2 _e68 = SIDE_RAMP;
    float _e69 = across_1;
    gristle_inner_WoundOutline _e71 = outline_7;
    float _e75 = RAGGEDNESS_2;
    const float _e78 = gristle_inner_ease_1(_e68, (abs(_e69) + ((_e71.fray - 0.5) * _e75)));
    float2 _e80 = END_RAMP_2;
    gristle_inner_WoundOutline _e81 = outline_7;
    const float _e83 = gristle_inner_ease_1(_e80, _e81.radial);
    share_2 = ((_e67 * _e78) * _e83);
    gristle_inner_Wound _e86 = wound_15;
    float3 _e89 = film_11;
    float _e92 = CREST_BRIGHTNESS;
    float _e93 = SIDE_DARKENING;
    float _e94 = across_1;
    const float _e95 = gristle_inner_square(_e94);
    albedo_3 = ((_e86.palette.bone * sqrt(_e89)) * (_e92 - (_e93 * _e95)));
    float3 _e101 = albedo_3;
    float _e102 = ROUGHNESS_1;
    float _e103 = share_2;
    gristle_inner_cover_with(tissue_2, _e101, _e102, _e103);
    return;
}

float gristle_inner_wound_add_coils(inout gristle_inner_Tissue tissue_3, gristle_inner_Wound wound_16, gristle_inner_WoundOutline outline_8, float4 lumps, float3 film_12)
{
    gristle_inner_Wound wound_17 = (gristle_inner_Wound)0;
    gristle_inner_WoundOutline outline_9 = (gristle_inner_WoundOutline)0;
    float4 lumps_1 = (float4)0;
    float3 film_13 = (float3)0;
    float CONTOURS = 2.2;
    float2 REACH_RAMP_3 = float2(0.7, 0.6);
    float2 SIDE_RAMP_1 = float2(0.85, 0.65);
    float CREST_BLOOD = 3.0;
    float SIDE_BLOOD = 9.0;
    float BRIGHTNESS = 0.6;
    float ROUGHNESS_2 = 0.22;
    float across_2 = (float)0;
    float local_23 = (float)0;
    float share_3 = (float)0;
    float3 blood_16 = (float3)0;

    wound_17 = wound_16;
    outline_9 = outline_8;
    lumps_1 = lumps;
    film_13 = film_12;
    float4 _e45 = lumps_1;
    float _e47 = CONTOURS;
    across_2 = ((2.0 * frac((_e45.w * _e47))) - 1.0);
    gristle_inner_Wound _e54 = wound_17;
    if ((_e54.shape == gristle_inner_WOUND_BELLY)) {
        float2 _e57 = REACH_RAMP_3;
        gristle_inner_WoundOutline _e58 = outline_9;
        const float _e60 = gristle_inner_ease_1(_e57, _e58.radial);
        float2 _e61 = SIDE_RAMP_1;
        float _e62 = across_2;
        const float _e64 = gristle_inner_ease_1(_e61, abs(_e62));
        local_23 = (_e60 * _e64);
    } else {
        local_23 = 0.0;
    }
    float _e68 = local_23;
    share_3 = _e68;
    gristle_inner_Wound _e70 = wound_17;
    float _e72 = CREST_BLOOD;
    float _e73 = SIDE_BLOOD;
    float _e74 = across_2;
    const float _e75 = gristle_inner_square(_e74);
    const float3 _e78 = gristle_inner_through_blood(_e70.absorption, (_e72 + (_e73 * _e75)));
    blood_16 = _e78;
    gristle_inner_Wound _e81 = wound_17;
    float3 _e84 = film_13;
    float3 _e87 = blood_16;
    float _e89 = BRIGHTNESS;
    float _e91 = ROUGHNESS_2;
    float _e92 = share_3;
    gristle_inner_cover_with(tissue_3, (((_e81.palette.organ * sqrt(_e84)) * _e87) * _e89), _e91, _e92);
    gristle_inner_Tissue _e95 = tissue_3;
    float4 _e97 = lumps_1;
    const float3 _e99 = gristle_inner_unit_1(_e97.xyz);
    float _e100 = across_2;
    float _e102 = share_3;
    tissue_3.relief = (_e95.relief - ((_e99 * _e100) * _e102));
    float _e105 = share_3;
    return _e105;
}

void gristle_inner_wound_add_fat(inout gristle_inner_Tissue tissue_4, gristle_inner_Wound wound_18, gristle_inner_WoundOutline outline_10, float lumps_2, float3 film_14)
{
    gristle_inner_Wound wound_19 = (gristle_inner_Wound)0;
    gristle_inner_WoundOutline outline_11 = (gristle_inner_WoundOutline)0;
    float lumps_3 = (float)0;
    float3 film_15 = (float3)0;
    float2 RING_RAMP = float2(0.66, 0.72);
    float2 LOBE_RAMP = float2(0.46, 0.6);
    float ROUGHNESS_3 = 0.35;
    float ring = (float)0;
    float share_4 = (float)0;

    wound_19 = wound_18;
    outline_11 = outline_10;
    lumps_3 = lumps_2;
    film_15 = film_14;
    float2 _e36 = RING_RAMP;
    gristle_inner_WoundOutline _e38 = outline_11;
    float2 _e41 = RING_RAMP;
    gristle_inner_WoundOutline _e43 = outline_11;
    gristle_inner_WoundOutline _e46 = outline_11;
    const float _e48 = gristle_inner_ease((_e36.x - _e38.blur), (_e41.y + _e43.blur), _e46.radial);
    ring = _e48;
    float _e50 = ring;
    float2 _e51 = LOBE_RAMP;
    float _e52 = lumps_3;
    const float _e53 = gristle_inner_ease_1(_e51, _e52);
    gristle_inner_Wound _e55 = wound_19;
    share_4 = ((_e50 * _e53) * ((_e55.shape != gristle_inner_WOUND_CRUSH) ? 1.0 : 0.0));
    gristle_inner_Wound _e64 = wound_19;
    float3 _e67 = film_15;
    float _e69 = ROUGHNESS_3;
    float _e70 = share_4;
    gristle_inner_cover_with(tissue_4, (_e64.palette.fat * _e67), _e69, _e70);
    return;
}

void gristle_inner_wound_add_dermis(inout gristle_inner_Tissue tissue_5, gristle_inner_Wound wound_20, gristle_inner_WoundOutline outline_12, float3 film_16)
{
    gristle_inner_Wound wound_21 = (gristle_inner_Wound)0;
    gristle_inner_WoundOutline outline_13 = (gristle_inner_WoundOutline)0;
    float3 film_17 = (float3)0;
    float2 RING_RAMP_1 = float2(0.84, 0.86);
    float DERMIS_BLOOD = 2.6;
    float ROUGHNESS_4 = 0.42;
    float ring_1 = (float)0;

    wound_21 = wound_20;
    outline_13 = outline_12;
    film_17 = film_16;
    float2 _e32 = RING_RAMP_1;
    gristle_inner_WoundOutline _e34 = outline_13;
    float2 _e37 = RING_RAMP_1;
    gristle_inner_WoundOutline _e39 = outline_13;
    gristle_inner_WoundOutline _e42 = outline_13;
    const float _e44 = gristle_inner_ease((_e32.x - _e34.blur), (_e37.y + _e39.blur), _e42.radial);
    ring_1 = _e44;
    gristle_inner_Wound _e47 = wound_21;
    gristle_inner_Wound _e50 = wound_21;
    float _e52 = DERMIS_BLOOD;
    const float3 _e53 = gristle_inner_through_blood(_e50.absorption, _e52);
    float3 _e55 = film_17;
    float _e57 = ROUGHNESS_4;
    float _e58 = ring_1;
    gristle_inner_cover_with(tissue_5, ((_e47.palette.organ * _e53) * _e55), _e57, _e58);
    return;
}

void gristle_inner_wound_add_walls(inout gristle_inner_Tissue tissue_6, gristle_inner_Wound wound_22, gristle_inner_WoundOutline outline_14, float coils)
{
    gristle_inner_Wound wound_23 = (gristle_inner_Wound)0;
    gristle_inner_WoundOutline outline_15 = (gristle_inner_WoundOutline)0;
    float coils_1 = (float)0;
    float2 FOOT_RAMP = float2(0.15, 0.6);
    float2 TOP_RAMP = float2(0.98, 0.86);
    float2 LIP_RAMP = float2(0.92, 1.05);
    float LIP_STEEPNESS = 0.6;
    float GRAZE_SLOPE = 0.4;
    float TEAR_SLOPE = 0.25;
    float SHADOW_RADIUS = 0.8;
    float SHADOW_HALF_WIDTH = 0.12;
    float SHADOW_OCCLUSION = 0.5;
    float radial_13 = (float)0;
    float steepness = (float)0;
    float3 slope_1 = (float3)0;

    wound_23 = wound_22;
    outline_15 = outline_14;
    coils_1 = coils;
    gristle_inner_WoundOutline _e48 = outline_15;
    radial_13 = _e48.radial;
    float2 _e51 = FOOT_RAMP;
    float _e52 = radial_13;
    const float _e53 = gristle_inner_ease_1(_e51, _e52);
    float2 _e54 = TOP_RAMP;
    float _e55 = radial_13;
    const float _e56 = gristle_inner_ease_1(_e54, _e55);
    float2 _e58 = LIP_RAMP;
    float _e59 = radial_13;
    const float _e60 = gristle_inner_ease_1(_e58, _e59);
    float _e61 = LIP_STEEPNESS;
    steepness = ((_e53 * _e56) - (_e60 * _e61));
    gristle_inner_WoundOutline _e65 = outline_15;
    float _e67 = GRAZE_SLOPE;
    gristle_inner_Wound _e68 = wound_23;
    gristle_inner_WoundOutline _e74 = outline_15;
    float _e77 = TEAR_SLOPE;
    slope_1 = ((_e65.outward * (_e67 + min(_e68.depth, 1.0))) + (_e74.tear.xyz * _e77));
    gristle_inner_Tissue _e82 = tissue_6;
    float3 _e84 = slope_1;
    float _e85 = steepness;
    float _e88 = coils_1;
    tissue_6.relief = (_e82.relief + ((_e84 * _e85) * (1.0 - _e88)));
    gristle_inner_Tissue _e93 = tissue_6;
    float _e96 = SHADOW_OCCLUSION;
    float _e97 = SHADOW_HALF_WIDTH;
    float _e99 = radial_13;
    float _e100 = SHADOW_RADIUS;
    const float _e103 = gristle_inner_ease(_e97, 0.0, abs((_e99 - _e100)));
    tissue_6.open = (_e93.open * (1.0 - (_e96 * _e103)));
    return;
}

float gristle_inner_wound_cloth_overhang(float3 p_45, float fray_1, float footprint_12)
{
    float3 p_46 = (float3)0;
    float fray_2 = (float)0;
    float footprint_13 = (float)0;
    float HEM = 0.12;
    float THREAD_LENGTH = 0.3;
    float THREAD_FREQUENCY = 260.0;
    float THREAD_WIDTH = 0.004;
    float thread = (float)0;

    p_46 = p_45;
    fray_2 = fray_1;
    footprint_13 = footprint_12;
    float3 _e32 = p_46;
    float _e34 = THREAD_FREQUENCY;
    float _e36 = fray_2;
    const float _e42 = gristle_inner_square(((2.0 * frac(((_e32.x * _e34) + _e36))) - 1.0));
    thread = _e42;
    float _e44 = HEM;
    float _e45 = THREAD_LENGTH;
    float _e46 = thread;
    float _e48 = fray_2;
    float _e50 = THREAD_WIDTH;
    float _e51 = footprint_13;
    const float _e52 = gristle_inner_resolved(_e50, _e51);
    return (_e44 + (((_e45 * _e46) * _e48) * _e52));
}

float3 gristle_inner_wound_bruise(gristle_inner_Wound wound_24, gristle_inner_WoundOutline outline_16)
{
    gristle_inner_Wound wound_25 = (gristle_inner_Wound)0;
    gristle_inner_WoundOutline outline_17 = (gristle_inner_WoundOutline)0;
    float REACH = 1.35;
    float CRUSH_REACH = 1.45;
    float CRUSH_SWELLING = 2.0;
    float BRUISE_BLOOD = 2.2;
    float DARKENING_1 = 0.25;
    bool is_crush = (bool)0;
    float local_24 = (float)0;
    float local_25 = (float)0;
    float swelling = (float)0;

    wound_25 = wound_24;
    outline_17 = outline_16;
    gristle_inner_Wound _e31 = wound_25;
    is_crush = (_e31.shape == gristle_inner_WOUND_CRUSH);
    bool _e35 = is_crush;
    if (_e35) {
        float _e36 = CRUSH_REACH;
        local_24 = _e36;
    } else {
        float _e37 = REACH;
        local_24 = _e37;
    }
    float _e39 = local_24;
    gristle_inner_WoundOutline _e41 = outline_17;
    const float _e43 = gristle_inner_ease(_e39, 1.0, _e41.radial);
    bool _e44 = is_crush;
    if (_e44) {
        float _e45 = CRUSH_SWELLING;
        local_25 = _e45;
    } else {
        local_25 = 1.0;
    }
    float _e48 = local_25;
    swelling = (_e43 * _e48);
    gristle_inner_Wound _e51 = wound_25;
    float _e53 = BRUISE_BLOOD;
    float _e54 = swelling;
    const float3 _e56 = gristle_inner_through_blood(_e51.absorption, (_e53 * _e54));
    float _e58 = DARKENING_1;
    float _e59 = swelling;
    return (_e56 * (1.0 - (_e58 * _e59)));
}

gristle_inner_WoundSurface Constructgristle_inner_WoundSurface(gristle_inner_Tissue arg0, float arg1, float3 arg2) {
    gristle_inner_WoundSurface ret = (gristle_inner_WoundSurface)0;
    ret.tissue = arg0;
    ret.cover = arg1;
    ret.bruise = arg2;
    return ret;
}

gristle_inner_WoundSurface gristle_inner_wound_at(gristle_inner_Wound wound_26, float3 p_47, float3 towards_eye_2, float footprint_14, bool small_3)
{
    gristle_inner_Wound wound_27 = (gristle_inner_Wound)0;
    float3 p_48 = (float3)0;
    float3 towards_eye_3 = (float3)0;
    float footprint_15 = (float)0;
    bool small_4 = (bool)0;
    gristle_inner_WoundOutline outline_18 = (gristle_inner_WoundOutline)0;
    float3 floor_point_6 = (float3)0;
    gristle_inner_Tissue tissue_7 = (gristle_inner_Tissue)0;
    float4 lumps_4 = (float4)0;
    float3 in_muscle = (float3)0;
    float3 film_18 = (float3)0;
    float coils_2 = (float)0;
    float OPENING = 1.02;
    float local_26 = (float)0;
    float overhang = (float)0;
    float cover = (float)0;

    wound_27 = wound_26;
    p_48 = p_47;
    towards_eye_3 = towards_eye_2;
    footprint_15 = footprint_14;
    small_4 = small_3;
    gristle_inner_Wound _e27 = wound_27;
    float3 _e28 = p_48;
    float _e29 = footprint_15;
    bool _e30 = small_4;
    const gristle_inner_WoundOutline _e31 = gristle_inner_wound_outline(_e27, _e28, _e29, _e30);
    outline_18 = _e31;
    gristle_inner_Wound _e33 = wound_27;
    gristle_inner_WoundOutline _e34 = outline_18;
    float3 _e35 = p_48;
    float3 _e36 = towards_eye_3;
    const float3 _e37 = gristle_inner_wound_floor_point(_e33, _e34, _e35, _e36);
    floor_point_6 = _e37;
    gristle_inner_Wound _e39 = wound_27;
    const gristle_inner_Tissue _e40 = gristle_inner_wound_plain_muscle(_e39);
    tissue_7 = _e40;
    gristle_inner_WoundOutline _e43 = outline_18;
    lumps_4 = ((1.0).xxxx - _e43.tear);
    bool _e48 = small_4;
    if (!(_e48)) {
        {
            float3 _e50 = floor_point_6;
            gristle_inner_Wound _e51 = wound_27;
            const float3 _e52 = gristle_inner_wound_noise_offset(_e51);
            in_muscle = (_e50 + _e52);
            float3 _e55 = in_muscle;
            gristle_inner_Wound _e56 = wound_27;
            gristle_inner_Wound _e59 = wound_27;
            gristle_inner_Wound _e61 = wound_27;
            float _e63 = footprint_15;
            const gristle_inner_Tissue _e64 = gristle_inner_muscle(_e55, _e56.palette.flesh, _e59.absorption, _e61.dryness, _e63);
            tissue_7 = _e64;
            gristle_inner_Wound _e65 = wound_27;
            float3 _e66 = floor_point_6;
            const float4 _e67 = gristle_inner_wound_lump_noise(_e65, _e66);
            lumps_4 = _e67;
        }
    }
    gristle_inner_Wound _e68 = wound_27;
    gristle_inner_WoundOutline _e69 = outline_18;
    const float3 _e70 = gristle_inner_wound_film(_e68, _e69);
    film_18 = _e70;
    gristle_inner_Wound _e73 = wound_27;
    gristle_inner_WoundOutline _e74 = outline_18;
    float3 _e75 = floor_point_6;
    gristle_inner_wound_add_cavity(tissue_7, _e73, _e74, _e75);
    gristle_inner_Wound _e78 = wound_27;
    gristle_inner_WoundOutline _e79 = outline_18;
    float3 _e80 = floor_point_6;
    float3 _e81 = film_18;
    gristle_inner_wound_add_bone(tissue_7, _e78, _e79, _e80, _e81);
    gristle_inner_Wound _e84 = wound_27;
    gristle_inner_WoundOutline _e85 = outline_18;
    float4 _e86 = lumps_4;
    float3 _e87 = film_18;
    const float _e89 = gristle_inner_wound_add_coils(tissue_7, _e84, _e85, _e86, _e87);
    coils_2 = _e89;
    gristle_inner_Wound _e92 = wound_27;
    gristle_inner_WoundOutline _e93 = outline_18;
    float4 _e94 = lumps_4;
    float3 _e96 = film_18;
    gristle_inner_wound_add_fat(tissue_7, _e92, _e93, _e94.w, _e96);
    gristle_inner_Wound _e99 = wound_27;
    gristle_inner_WoundOutline _e100 = outline_18;
    float3 _e101 = film_18;
    gristle_inner_wound_add_dermis(tissue_7, _e99, _e100, _e101);
    gristle_inner_Wound _e104 = wound_27;
    gristle_inner_WoundOutline _e105 = outline_18;
    float _e106 = coils_2;
    gristle_inner_wound_add_walls(tissue_7, _e104, _e105, _e106);
    gristle_inner_Wound _e110 = wound_27;
    if (_e110.in_cloth) {
        float3 _e112 = p_48;
        gristle_inner_WoundOutline _e113 = outline_18;
        float _e115 = footprint_15;
        const float _e116 = gristle_inner_wound_cloth_overhang(_e112, _e113.fray, _e115);
        local_26 = _e116;
    } else {
        local_26 = 0.0;
    }
    float _e119 = local_26;
    overhang = _e119;
    float _e121 = OPENING;
    gristle_inner_WoundOutline _e122 = outline_18;
    float _e125 = OPENING;
    gristle_inner_WoundOutline _e126 = outline_18;
    gristle_inner_WoundOutline _e129 = outline_18;
    float _e131 = overhang;
    const float _e133 = gristle_inner_ease((_e121 + _e122.blur), (_e125 - _e126.blur), (_e129.radial + _e131));
    cover = _e133;
    gristle_inner_Tissue _e135 = tissue_7;
    float _e136 = cover;
    gristle_inner_Wound _e137 = wound_27;
    gristle_inner_WoundOutline _e138 = outline_18;
    const float3 _e139 = gristle_inner_wound_bruise(_e137, _e138);
    const gristle_inner_WoundSurface gristle_inner_woundsurface = Constructgristle_inner_WoundSurface(_e135, _e136, _e139);
    return gristle_inner_woundsurface;
}

gristle_inner_Spot Constructgristle_inner_Spot(float3 arg0, float3 arg1, bool arg2, bool arg3, float arg4, float3 arg5, float3 arg6, float3 arg7, float3 arg8) {
    gristle_inner_Spot ret = (gristle_inner_Spot)0;
    ret.rest = arg0;
    ret.rest_normal = arg1;
    ret.is_cloth = arg2;
    ret.is_hard = arg3;
    ret.footprint = arg4;
    ret.x_gradient = arg5;
    ret.y_gradient = arg6;
    ret.x_step = arg7;
    ret.y_step = arg8;
    return ret;
}

gristle_inner_Spot gristle_inner_spot_of(float4 place, float4 skin, float3 position)
{
    float4 place_1 = (float4)0;
    float4 skin_1 = (float4)0;
    float3 position_1 = (float3)0;
    float MIN_AREA = 1e-15;
    float SUBSTANCE_EDGE = 0.5;
    float3 rest_x = (float3)0;
    float3 rest_y = (float3)0;
    float3 host_x = (float3)0;
    float3 host_y = (float3)0;
    float3 face_1 = (float3)0;
    float area = (float)0;
    float shrink = (float)0;
    float footprint_16 = (float)0;

    place_1 = place;
    skin_1 = skin;
    position_1 = position;
    float4 _e27 = place_1;
    float3 _e29 = ddx(_e27.xyz);
    rest_x = _e29;
    float4 _e31 = place_1;
    float3 _e33 = ddy(_e31.xyz);
    rest_y = _e33;
    float3 _e35 = position_1;
    float3 _e36 = ddx(_e35);
    host_x = _e36;
    float3 _e38 = position_1;
    float3 _e39 = ddy(_e38);
    host_y = _e39;
    float3 _e41 = rest_x;
    float3 _e42 = rest_y;
    face_1 = cross(_e41, _e42);
    float3 _e45 = face_1;
    float _e47 = MIN_AREA;
    area = max(length(_e45), _e47);
    float _e50 = area;
    float3 _e51 = host_x;
    float3 _e52 = host_y;
    float _e55 = MIN_AREA;
    shrink = sqrt((_e50 / max(length(cross(_e51, _e52)), _e55)));
    float _e60 = area;
    float3 _e61 = rest_x;
    float3 _e62 = rest_x;
    float3 _e64 = rest_y;
    float3 _e65 = rest_y;
    float _e68 = MIN_AREA;
    footprint_16 = (_e60 / sqrt(max(max(dot(_e61, _e62), dot(_e64, _e65)), _e68)));
    float4 _e73 = place_1;
    float4 _e75 = skin_1;
    const float3 _e77 = gristle_inner_unit_1(_e75.xyz);
    float4 _e78 = skin_1;
    float _e80 = SUBSTANCE_EDGE;
    float4 _e82 = skin_1;
    float _e84 = SUBSTANCE_EDGE;
    float _e87 = footprint_16;
    float3 _e88 = rest_y;
    float3 _e89 = face_1;
    float _e90 = area;
    float _e94 = area;
    float3 _e97 = face_1;
    float _e98 = area;
    float3 _e101 = rest_x;
    float _e103 = area;
    float3 _e106 = host_x;
    float _e107 = shrink;
    float3 _e109 = host_y;
    float _e110 = shrink;
    const gristle_inner_Spot gristle_inner_spot = Constructgristle_inner_Spot(_e73.xyz, _e77, (_e78.w > _e80), (_e82.w < -(_e84)), _e87, (cross(_e88, (_e89 / (_e90).xxx)) / (_e94).xxx), (cross((_e97 / (_e98).xxx), _e101) / (_e103).xxx), (_e106 * _e107), (_e109 * _e110));
    return gristle_inner_spot;
}

float3 gristle_inner_on_host_skin(gristle_inner_Spot spot, float3 direction)
{
    gristle_inner_Spot spot_1 = (gristle_inner_Spot)0;
    float3 direction_1 = (float3)0;

    spot_1 = spot;
    direction_1 = direction;
    gristle_inner_Spot _e21 = spot_1;
    gristle_inner_Spot _e23 = spot_1;
    float3 _e25 = direction_1;
    gristle_inner_Spot _e28 = spot_1;
    gristle_inner_Spot _e30 = spot_1;
    float3 _e32 = direction_1;
    return ((_e21.x_step * dot(_e23.x_gradient, _e25)) + (_e28.y_step * dot(_e30.y_gradient, _e32)));
}

float3 gristle_inner_blemished(float3 albedo_4, gristle_inner_Marked marked, gristle_inner_Spot spot_2, gristle_inner_Mark mark_28)
{
    float3 albedo_5 = (float3)0;
    gristle_inner_Marked marked_1 = (gristle_inner_Marked)0;
    gristle_inner_Spot spot_3 = (gristle_inner_Spot)0;
    gristle_inner_Mark mark_29 = (gristle_inner_Mark)0;
    float radius_3 = (float)0;
    float strength_7 = (float)0;
    float seed_20 = (float)0;
    float3 p_49 = (float3)0;
    float cover_1 = (float)0;
    gristle_inner_Burn burn_5 = (gristle_inner_Burn)0;

    albedo_5 = albedo_4;
    marked_1 = marked;
    spot_3 = spot_2;
    mark_29 = mark_28;
    gristle_inner_Mark _e25 = mark_29;
    radius_3 = _e25.centre_size.w;
    gristle_inner_Mark _e29 = mark_29;
    gristle_inner_Marked _e32 = marked_1;
    strength_7 = (_e29.normal_size.w * _e32.presence);
    gristle_inner_Mark _e36 = mark_29;
    seed_20 = _e36.direction_seed.w;
    gristle_inner_Spot _e40 = spot_3;
    gristle_inner_Mark _e42 = mark_29;
    float _e46 = radius_3;
    p_49 = ((_e40.rest - _e42.centre_size.xyz) / (_e46).xxx);
    float3 _e50 = p_49;
    gristle_inner_Spot _e51 = spot_3;
    gristle_inner_Mark _e53 = mark_29;
    const float _e57 = gristle_inner_blemish_cover(_e50, dot(_e51.rest_normal, _e53.normal_size.xyz));
    gristle_inner_Spot _e58 = spot_3;
    cover_1 = (_e57 * (!(_e58.is_hard) ? 1.0 : 0.0));
    gristle_inner_Mark _e66 = mark_29;
    if ((_e66.state.x == 0.0)) {
        float3 _e71 = albedo_5;
        float _e74 = seed_20;
        float3 _e75 = p_49;
        float _e76 = strength_7;
        const float3 _e77 = gristle_inner_black_eye(_e74, _e75, _e76);
        float _e78 = cover_1;
        gristle_inner_Spot _e79 = spot_3;
        return (_e71 * lerp((1.0).xxx, _e77, ((_e78 * (!(_e79.is_cloth) ? 1.0 : 0.0))).xxx));
    }
    float _e89 = seed_20;
    float3 _e90 = p_49;
    float _e91 = radius_3;
    gristle_inner_Spot _e92 = spot_3;
    const gristle_inner_Burn _e94 = gristle_inner_burn_at(_e89, _e90, _e91, _e92.footprint);
    burn_5 = _e94;
    float3 _e96 = albedo_5;
    float3 _e97 = albedo_5;
    gristle_inner_Burn _e98 = burn_5;
    const float3 _e99 = gristle_inner_burn_transmittance(_e98);
    gristle_inner_Burn _e101 = burn_5;
    const float3 _e102 = gristle_inner_burn_albedo(_e101);
    float _e104 = cover_1;
    float _e105 = strength_7;
    return lerp(_e96, ((_e97 * _e99) + _e102), ((_e104 * _e105)).xxx);
}

gristle_inner_Soak Constructgristle_inner_Soak(uint arg0, float3 arg1, float arg2, float3 arg3, float arg4, float3 arg5, float arg6, float arg7, float arg8) {
    gristle_inner_Soak ret = (gristle_inner_Soak)0;
    ret.kind = arg0;
    ret.centre = arg1;
    ret.radius = arg2;
    ret.normal = arg3;
    ret.run = arg4;
    ret.down = arg5;
    ret.seed = arg6;
    ret.scale = arg7;
    ret.footprint = arg8;
    return ret;
}

uint gristle_inner_f2u32(float value) {
    return uint(clamp(value, 0.0, 4294967000.0));
}

float2 gristle_inner_patch_at(gristle_inner_Marked marked_2, gristle_inner_Spot spot_4, gristle_inner_Mark mark_30)
{
    gristle_inner_Marked marked_3 = (gristle_inner_Marked)0;
    gristle_inner_Spot spot_5 = (gristle_inner_Spot)0;
    gristle_inner_Mark mark_31 = (gristle_inner_Mark)0;
    float2 SPRAY_RAMP = float2(0.0036, 0.0024);
    gristle_inner_Soak soak = (gristle_inner_Soak)0;
    float facing_8 = (float)0;
    float strength_8 = (float)0;

    marked_3 = marked_2;
    spot_5 = spot_4;
    mark_31 = mark_30;
    gristle_inner_Mark _e27 = mark_31;
    gristle_inner_Mark _e31 = mark_31;
    gristle_inner_Mark _e34 = mark_31;
    gristle_inner_Mark _e37 = mark_31;
    gristle_inner_Mark _e40 = mark_31;
    gristle_inner_Mark _e43 = mark_31;
    gristle_inner_Mark _e46 = mark_31;
    gristle_inner_Marked _e49 = marked_3;
    gristle_inner_Spot _e51 = spot_5;
    soak = Constructgristle_inner_Soak(gristle_inner_f2u32(_e27.state.x), _e31.centre_size.xyz, _e34.centre_size.w, _e37.normal_size.xyz, _e40.normal_size.w, _e43.direction_seed.xyz, _e46.direction_seed.w, _e49.scale, _e51.footprint);
    gristle_inner_Spot _e55 = spot_5;
    gristle_inner_Soak _e57 = soak;
    facing_8 = dot(_e55.rest_normal, _e57.normal);
    gristle_inner_Soak _e62 = soak;
    if ((_e62.kind == gristle_inner_SPRAY)) {
        {
            gristle_inner_Soak _e65 = soak;
            gristle_inner_Spot _e66 = spot_5;
            float _e68 = facing_8;
            const float _e69 = gristle_inner_spray_strength(_e65, _e66.rest, _e68);
            float2 _e70 = SPRAY_RAMP;
            gristle_inner_Spot _e71 = spot_5;
            gristle_inner_Marked _e73 = marked_3;
            const float _e76 = gristle_inner_ease_1(_e70, (_e71.footprint / _e73.scale));
            strength_8 = (_e69 * _e76);
        }
    } else {
        {
            gristle_inner_Soak _e78 = soak;
            gristle_inner_Spot _e79 = spot_5;
            float _e81 = facing_8;
            gristle_inner_Spot _e82 = spot_5;
            const float _e84 = gristle_inner_soak_strength(_e78, _e79.rest, _e81, _e82.is_cloth);
            strength_8 = _e84;
        }
    }
    gristle_inner_Mark _e86 = mark_31;
    float _e90 = strength_8;
    gristle_inner_Marked _e92 = marked_3;
    return ((float2(1.0, _e86.state.y) * _e90) * _e92.presence);
}

gristle_inner_Film Constructgristle_inner_Film(float3 arg0, float arg1, float arg2, float2 arg3, float arg4) {
    gristle_inner_Film ret = (gristle_inner_Film)0;
    ret.absorption = arg0;
    ret.wetness = arg1;
    ret.strength = arg2;
    ret.slope = arg3;
    ret.cover = arg4;
    return ret;
}

GristleSurface ConstructGristleSurface(float3 arg0, float arg1, float3 arg2, float arg3, float arg4) {
    GristleSurface ret = (GristleSurface)0;
    ret.albedo = arg0;
    ret.roughness = arg1;
    ret.normal = arg2;
    ret.occlusion = arg3;
    ret.cover = arg4;
    return ret;
}

GristleSurface gristle_inner_bloodied(GristleSurface beneath, gristle_inner_Marked marked_4, gristle_inner_Spot spot_6, float2 sum, float2 slope_2)
{
    GristleSurface beneath_1 = (GristleSurface)0;
    gristle_inner_Marked marked_5 = (gristle_inner_Marked)0;
    gristle_inner_Spot spot_7 = (gristle_inner_Spot)0;
    float2 sum_1 = (float2)0;
    float2 slope_3 = (float2)0;
    gristle_inner_Film film_19 = (gristle_inner_Film)0;
    gristle_inner_Blood blood_17 = (gristle_inner_Blood)0;
    float porosity_8 = (float)0;
    float3 gradient = (float3)0;
    float3 relief_3 = (float3)0;
    float roughness_5 = (float)0;

    beneath_1 = beneath;
    marked_5 = marked_4;
    spot_7 = spot_6;
    sum_1 = sum;
    slope_3 = slope_2;
    gristle_inner_Marked _e27 = marked_5;
    float2 _e29 = sum_1;
    float2 _e31 = sum_1;
    float2 _e34 = sum_1;
    float2 _e36 = slope_3;
    float2 _e37 = sum_1;
    float2 _e39 = slope_3;
    float2 _e40 = slope_3;
    const float _e41 = gristle_inner_outline_coverage(_e37.x, _e39, _e40);
    film_19 = Constructgristle_inner_Film(_e27.absorption, (_e29.y / _e31.x), _e34.x, _e36, _e41);
    gristle_inner_Film _e44 = film_19;
    gristle_inner_Spot _e48 = spot_7;
    const gristle_inner_Blood _e50 = gristle_inner_blood_of(_e44, true, (0.0).xxxx, _e48.footprint);
    blood_17 = _e50;
    gristle_inner_Spot _e52 = spot_7;
    gristle_inner_Marked _e54 = marked_5;
    const float _e57 = gristle_inner_porosity_of(_e52.is_cloth, _e54.gloss.x);
    porosity_8 = _e57;
    gristle_inner_Spot _e59 = spot_7;
    gristle_inner_Spot _e60 = spot_7;
    float2 _e62 = slope_3;
    gristle_inner_Spot _e65 = spot_7;
    float2 _e67 = slope_3;
    const float3 _e71 = gristle_inner_on_host_skin(_e59, ((_e60.x_gradient * _e62.x) + (_e65.y_gradient * _e67.y)));
    gradient = _e71;
    float3 _e73 = gradient;
    gristle_inner_Blood _e74 = blood_17;
    float _e75 = porosity_8;
    const float _e76 = gristle_inner_meniscus_rise(_e74, _e75);
    relief_3 = (_e73 * _e76);
    float3 _e79 = relief_3;
    float3 _e81 = relief_3;
    float3 _e82 = relief_3;
    relief_3 = (_e79 * rsqrt((1.0 + dot(_e81, _e82))));
    gristle_inner_Film _e87 = film_19;
    gristle_inner_Blood _e88 = blood_17;
    float _e89 = porosity_8;
    gristle_inner_Spot _e90 = spot_7;
    const float _e92 = gristle_inner_film_roughness(_e87, _e88, _e89, _e90.footprint);
    gristle_inner_Marked _e93 = marked_5;
    const float _e96 = gristle_inner_dulled(_e92, _e93.gloss.y);
    roughness_5 = _e96;
    GristleSurface _e98 = beneath_1;
    gristle_inner_Film _e100 = film_19;
    gristle_inner_Blood _e101 = blood_17;
    float _e102 = porosity_8;
    const float3 _e103 = gristle_inner_transmittance(_e100, _e101, _e102);
    gristle_inner_Film _e105 = film_19;
    gristle_inner_Blood _e106 = blood_17;
    const float3 _e107 = gristle_inner_scattering_albedo(_e105, _e106);
    GristleSurface _e109 = beneath_1;
    float _e111 = roughness_5;
    gristle_inner_Film _e112 = film_19;
    GristleSurface _e115 = beneath_1;
    float3 _e117 = relief_3;
    gristle_inner_Film _e118 = film_19;
    const float3 _e121 = gristle_inner_with_relief(_e115.normal, (_e117 * _e118.cover));
    gristle_inner_Film _e123 = film_19;
    const GristleSurface gristlesurface = ConstructGristleSurface(((_e98.albedo * _e103) + _e107), lerp(_e109.roughness, _e111, _e112.cover), _e121, 1.0, _e123.cover);
    return gristlesurface;
}

gristle_inner_Wound Constructgristle_inner_Wound(float2 arg0, float arg1, float arg2, float3 arg3, float arg4, uint arg5, gristle_inner_Palette arg6, bool arg7) {
    gristle_inner_Wound ret = (gristle_inner_Wound)0;
    ret.size = arg0;
    ret.depth = arg1;
    ret.seed = arg2;
    ret.absorption = arg3;
    ret.dryness = arg4;
    ret.shape = arg5;
    ret.palette = arg6;
    ret.in_cloth = arg7;
    return ret;
}

GristleSurface gristle_inner_wounded(GristleSurface beneath_2, gristle_inner_Marked marked_6, gristle_inner_Spot spot_8, gristle_inner_Mark mark_32, float3 to_eye, float3 normal_2)
{
    GristleSurface beneath_3 = (GristleSurface)0;
    gristle_inner_Marked marked_7 = (gristle_inner_Marked)0;
    gristle_inner_Spot spot_9 = (gristle_inner_Spot)0;
    gristle_inner_Mark mark_33 = (gristle_inner_Mark)0;
    float3 to_eye_1 = (float3)0;
    float3 normal_3 = (float3)0;
    float3 along = (float3)0;
    float3 outward = (float3)0;
    float3 across_3 = (float3)0;
    gristle_inner_Wound wound_28 = (gristle_inner_Wound)0;
    float3 offset_7 = (float3)0;
    float3 x_9 = (float3)0;
    float3 y = (float3)0;
    gristle_inner_WoundSurface opening = (gristle_inner_WoundSurface)0;
    gristle_inner_Tissue tissue_8 = (gristle_inner_Tissue)0;
    float presence_2 = (float)0;
    float share_5 = (float)0;
    float3 albedo_6 = (float3)0;
    float roughness_6 = (float)0;
    float3 bumped = (float3)0;

    beneath_3 = beneath_2;
    marked_7 = marked_6;
    spot_9 = spot_8;
    mark_33 = mark_32;
    to_eye_1 = to_eye;
    normal_3 = normal_2;
    gristle_inner_Mark _e29 = mark_33;
    along = _e29.direction_seed.xyz;
    gristle_inner_Mark _e33 = mark_33;
    outward = _e33.normal_size.xyz;
    float3 _e37 = outward;
    float3 _e38 = along;
    across_3 = cross(_e37, _e38);
    gristle_inner_Mark _e41 = mark_33;
    gristle_inner_Mark _e44 = mark_33;
    gristle_inner_Mark _e48 = mark_33;
    gristle_inner_Mark _e51 = mark_33;
    gristle_inner_Marked _e54 = marked_7;
    gristle_inner_Mark _e56 = mark_33;
    gristle_inner_Mark _e59 = mark_33;
    gristle_inner_Marked _e63 = marked_7;
    gristle_inner_Spot _e65 = spot_9;
    wound_28 = Constructgristle_inner_Wound(float2(_e41.centre_size.w, _e44.normal_size.w), _e48.state.z, _e51.direction_seed.w, _e54.absorption, _e56.state.y, gristle_inner_f2u32(_e59.state.x), _e63.palette, _e65.is_cloth);
    gristle_inner_Spot _e69 = spot_9;
    gristle_inner_Mark _e71 = mark_33;
    offset_7 = (_e69.rest - _e71.centre_size.xyz);
    gristle_inner_Spot _e76 = spot_9;
    float3 _e77 = along;
    const float3 _e78 = gristle_inner_on_host_skin(_e76, _e77);
    const float3 _e79 = gristle_inner_unit_1(_e78);
    x_9 = _e79;
    gristle_inner_Spot _e81 = spot_9;
    float3 _e82 = across_3;
    const float3 _e83 = gristle_inner_on_host_skin(_e81, _e82);
    const float3 _e84 = gristle_inner_unit_1(_e83);
    y = _e84;
    gristle_inner_Wound _e86 = wound_28;
    float3 _e87 = offset_7;
    float3 _e88 = along;
    float3 _e90 = offset_7;
    float3 _e91 = across_3;
    float3 _e93 = offset_7;
    float3 _e94 = outward;
    float3 _e97 = to_eye_1;
    float3 _e98 = x_9;
    float3 _e100 = to_eye_1;
    float3 _e101 = y;
    float3 _e103 = to_eye_1;
    float3 _e104 = normal_3;
    gristle_inner_Spot _e107 = spot_9;
    const gristle_inner_WoundSurface _e110 = gristle_inner_wound_at(_e86, float3(dot(_e87, _e88), dot(_e90, _e91), dot(_e93, _e94)), float3(dot(_e97, _e98), dot(_e100, _e101), dot(_e103, _e104)), _e107.footprint, false);
    opening = _e110;
    gristle_inner_WoundSurface _e112 = opening;
    tissue_8 = _e112.tissue;
    gristle_inner_Marked _e115 = marked_7;
    gristle_inner_Spot _e117 = spot_9;
    float3 _e119 = outward;
    const float _e121 = gristle_inner_ease_1(gristle_inner_WOUND_FACING_RAMP, dot(_e117.rest_normal, _e119));
    gristle_inner_Spot _e123 = spot_9;
    presence_2 = ((_e115.presence * _e121) * (!(_e123.is_hard) ? 1.0 : 0.0));
    float _e131 = presence_2;
    gristle_inner_WoundSurface _e132 = opening;
    share_5 = (_e131 * _e132.cover);
    GristleSurface _e136 = beneath_3;
    gristle_inner_WoundSurface _e138 = opening;
    gristle_inner_Tissue _e141 = tissue_8;
    gristle_inner_Tissue _e143 = tissue_8;
    const float _e145 = gristle_inner_direct_share(_e143.open);
    gristle_inner_WoundSurface _e147 = opening;
    albedo_6 = lerp((_e136.albedo * _e138.bruise), (_e141.albedo * _e145), (_e147.cover).xxx);
    gristle_inner_Tissue _e152 = tissue_8;
    gristle_inner_Marked _e154 = marked_7;
    gristle_inner_Marked _e157 = marked_7;
    const float _e161 = gristle_inner_dulled(_e152.roughness, (_e154.gloss.y * _e157.palette.gloss));
    roughness_6 = _e161;
    float3 _e163 = normal_3;
    float3 _e164 = x_9;
    gristle_inner_Tissue _e165 = tissue_8;
    float3 _e169 = y;
    gristle_inner_Tissue _e170 = tissue_8;
    const float3 _e175 = gristle_inner_with_relief(_e163, ((_e164 * _e165.relief.x) + (_e169 * _e170.relief.y)));
    bumped = _e175;
    GristleSurface _e177 = beneath_3;
    float3 _e179 = albedo_6;
    float _e180 = presence_2;
    GristleSurface _e183 = beneath_3;
    float _e185 = roughness_6;
    float _e186 = share_5;
    GristleSurface _e188 = beneath_3;
    float3 _e190 = bumped;
    float _e191 = share_5;
    const float3 _e194 = gristle_inner_unit_1(lerp(_e188.normal, _e190, (_e191).xxx));
    GristleSurface _e195 = beneath_3;
    gristle_inner_Tissue _e197 = tissue_8;
    float _e199 = share_5;
    GristleSurface _e201 = beneath_3;
    float _e203 = share_5;
    const GristleSurface gristlesurface_1 = ConstructGristleSurface(lerp(_e177.albedo, _e179, (_e180).xxx), lerp(_e183.roughness, _e185, _e186), _e194, lerp(_e195.occlusion, _e197.open, _e199), max(_e201.cover, _e203));
    return gristlesurface_1;
}

bool gristle_discards(uint4 draw_2, float4 place_2)
{
    uint4 draw_3 = (uint4)0;
    float4 place_3 = (float4)0;

    draw_3 = draw_2;
    place_3 = place_2;
    float4 _e21 = place_3;
    float4 _e25 = place_3;
    uint4 _e27 = draw_3;
    const bool _e30 = gristle_inner_has_dissolved(_e25.xyz, asfloat(_e27.w));
    return ((_e21.w < 0.0) || _e30);
}

GristleSurface gristle_surface(uint4 draw_4, float4 place_4, float4 skin_2, float3 position_2, float3 to_eye_2, float3 normal_4, float3 albedo_7, float roughness_7)
{
    uint4 draw_5 = (uint4)0;
    float4 place_5 = (float4)0;
    float4 skin_3 = (float4)0;
    float3 position_3 = (float3)0;
    float3 to_eye_3 = (float3)0;
    float3 normal_5 = (float3)0;
    float3 albedo_8 = (float3)0;
    float roughness_8 = (float)0;
    gristle_inner_Spot spot_10 = (gristle_inner_Spot)0;
    gristle_inner_Marked marked_8 = (gristle_inner_Marked)0;
    GristleSurface surface = (GristleSurface)0;
    uint row_4 = (uint)0;
    float2 sum_2 = (0.0).xx;
    float2 is_sound = (float2)0;
    float2 slope_4 = (float2)0;

    draw_5 = draw_4;
    place_5 = place_4;
    skin_3 = skin_2;
    position_3 = position_2;
    to_eye_3 = to_eye_2;
    normal_5 = normal_4;
    albedo_8 = albedo_7;
    roughness_8 = roughness_7;
    float4 _e33 = place_5;
    float4 _e34 = skin_3;
    float3 _e35 = position_3;
    const gristle_inner_Spot _e36 = gristle_inner_spot_of(_e33, _e34, _e35);
    spot_10 = _e36;
    uint4 _e38 = draw_5;
    const gristle_inner_Marked _e39 = gristle_inner_marked_of(_e38);
    marked_8 = _e39;
    float3 _e41 = albedo_8;
    float _e42 = roughness_8;
    float3 _e43 = normal_5;
    surface = ConstructGristleSurface(_e41, _e42, _e43, 1.0, 0.0);
    gristle_inner_Marked _e48 = marked_8;
    gristle_inner_Marked _e51 = marked_8;
    gristle_inner_Spot _e54 = spot_10;
    gristle_inner_Marked _e56 = marked_8;
    const uint _e58 = gristle_inner_next_mark(_e48.starts.x, _e51.starts.y, _e54.rest, _e56.scale);
    row_4 = _e58;
    uint2 loop_bound_1 = uint2(4294967295u, 4294967295u);
    bool loop_init_1 = true;
    while(true) {
        if (all(loop_bound_1 == uint2(0u, 0u))) { break; }
        loop_bound_1 -= uint2(loop_bound_1.y == 0u, 1u);
        if (!loop_init_1) {
            uint _e66 = row_4;
            gristle_inner_Marked _e68 = marked_8;
            gristle_inner_Spot _e71 = spot_10;
            gristle_inner_Marked _e73 = marked_8;
            const uint _e75 = gristle_inner_next_mark((_e66 + gristle_inner_MARK_ROWS), _e68.starts.y, _e71.rest, _e73.scale);
            row_4 = _e75;
        }
        loop_init_1 = false;
        uint _e60 = row_4;
        gristle_inner_Marked _e61 = marked_8;
        if (!((_e60 < _e61.starts.y))) {
            break;
        }
        {
            GristleSurface _e77 = surface;
            gristle_inner_Marked _e79 = marked_8;
            gristle_inner_Spot _e80 = spot_10;
            uint _e81 = row_4;
            const gristle_inner_Mark _e82 = gristle_inner_mark_at(_e81);
            const float3 _e83 = gristle_inner_blemished(_e77.albedo, _e79, _e80, _e82);
            surface.albedo = _e83;
        }
    }
    gristle_inner_Marked _e87 = marked_8;
    gristle_inner_Marked _e90 = marked_8;
    gristle_inner_Spot _e93 = spot_10;
    gristle_inner_Marked _e95 = marked_8;
    const uint _e97 = gristle_inner_next_mark(_e87.starts.y, _e90.starts.z, _e93.rest, _e95.scale);
    row_4 = _e97;
    uint2 loop_bound_2 = uint2(4294967295u, 4294967295u);
    bool loop_init_2 = true;
    while(true) {
        if (all(loop_bound_2 == uint2(0u, 0u))) { break; }
        loop_bound_2 -= uint2(loop_bound_2.y == 0u, 1u);
        if (!loop_init_2) {
            uint _e104 = row_4;
            gristle_inner_Marked _e106 = marked_8;
            gristle_inner_Spot _e109 = spot_10;
            gristle_inner_Marked _e111 = marked_8;
            const uint _e113 = gristle_inner_next_mark((_e104 + gristle_inner_MARK_ROWS), _e106.starts.z, _e109.rest, _e111.scale);
            row_4 = _e113;
        }
        loop_init_2 = false;
        uint _e98 = row_4;
        gristle_inner_Marked _e99 = marked_8;
        if (!((_e98 < _e99.starts.z))) {
            break;
        }
        {
            float2 _e114 = sum_2;
            gristle_inner_Marked _e115 = marked_8;
            gristle_inner_Spot _e116 = spot_10;
            uint _e117 = row_4;
            const gristle_inner_Mark _e118 = gristle_inner_mark_at(_e117);
            const float2 _e119 = gristle_inner_patch_at(_e115, _e116, _e118);
            sum_2 = (_e114 + _e119);
        }
    }
    gristle_inner_Marked _e121 = marked_8;
    float _e123 = ddx(_e121.scale);
    gristle_inner_Marked _e124 = marked_8;
    float _e126 = ddy(_e124.scale);
    is_sound = step(abs(float2(_e123, _e126)), (0.0).xx);
    float2 _e133 = sum_2;
    float _e135 = ddx(_e133.x);
    float2 _e136 = sum_2;
    float _e138 = ddy(_e136.x);
    float2 _e140 = is_sound;
    slope_4 = (float2(_e135, _e138) * _e140);
    float2 _e143 = sum_2;
    if ((_e143.x >= gristle_inner_MIN_STRENGTH)) {
        GristleSurface _e146 = surface;
        gristle_inner_Marked _e147 = marked_8;
        gristle_inner_Spot _e148 = spot_10;
        float2 _e149 = sum_2;
        float2 _e150 = slope_4;
        const GristleSurface _e151 = gristle_inner_bloodied(_e146, _e147, _e148, _e149, _e150);
        surface = _e151;
    }
    gristle_inner_Marked _e152 = marked_8;
    gristle_inner_Marked _e155 = marked_8;
    gristle_inner_Spot _e158 = spot_10;
    gristle_inner_Marked _e160 = marked_8;
    const uint _e162 = gristle_inner_next_mark(_e152.starts.z, _e155.starts.w, _e158.rest, _e160.scale);
    row_4 = _e162;
    uint2 loop_bound_3 = uint2(4294967295u, 4294967295u);
    bool loop_init_3 = true;
    while(true) {
        if (all(loop_bound_3 == uint2(0u, 0u))) { break; }
        loop_bound_3 -= uint2(loop_bound_3.y == 0u, 1u);
        if (!loop_init_3) {
            uint _e169 = row_4;
            gristle_inner_Marked _e171 = marked_8;
            gristle_inner_Spot _e174 = spot_10;
            gristle_inner_Marked _e176 = marked_8;
            const uint _e178 = gristle_inner_next_mark((_e169 + gristle_inner_MARK_ROWS), _e171.starts.w, _e174.rest, _e176.scale);
            row_4 = _e178;
        }
        loop_init_3 = false;
        uint _e163 = row_4;
        gristle_inner_Marked _e164 = marked_8;
        if (!((_e163 < _e164.starts.w))) {
            break;
        }
        {
            GristleSurface _e179 = surface;
            gristle_inner_Marked _e180 = marked_8;
            gristle_inner_Spot _e181 = spot_10;
            uint _e182 = row_4;
            const gristle_inner_Mark _e183 = gristle_inner_mark_at(_e182);
            float3 _e184 = to_eye_3;
            float3 _e185 = normal_5;
            const GristleSurface _e186 = gristle_inner_wounded(_e179, _e180, _e181, _e183, _e184, _e185);
            surface = _e186;
        }
    }
    GristleSurface _e187 = surface;
    const GristleSurface gristlesurface_2 = _e187;
    return gristlesurface_2;
}
