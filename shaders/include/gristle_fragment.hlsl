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

struct gristle_inner_Carving {
    uint3 starts;
    float scale;
    uint tissues;
    int _end_pad_0;
    int _end_pad_1;
    int _end_pad_2;
};

struct gristle_inner_Cavity {
    float3 centre;
    int _pad1_0;
    row_major float3x3 rest_from_cavity;
    int _pad2_0;
    float3 radii;
    float raggedness;
    float toughness;
    float dryness;
    float seed;
    uint shape;
    uint bone;
    float bruise;
    int _end_pad_0;
    int _end_pad_1;
};

struct gristle_inner_Opening {
    uint row;
    float flesh;
    float surface;
};

struct gristle_inner_Marked {
    uint4 starts;
    float3 absorption;
    float presence;
    gristle_inner_Palette palette;
    float scale;
    int _pad5_0;
    float2 gloss;
    float glow;
    int _end_pad_0;
    int _end_pad_1;
    int _end_pad_2;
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

struct gristle_inner_Heat {
    float depth;
    int _pad1_0;
    int _pad1_1;
    int _pad1_2;
    float3 crust;
    int _pad2_0;
    float2 state;
    int _end_pad_0;
    int _end_pad_1;
};

struct gristle_inner_Burnt {
    float3 kept;
    float cover;
    float3 albedo;
    int _pad3_0;
    float3 relief;
    float roughness;
    float3 glow;
    int _end_pad_0;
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
    float wetness;
    int _end_pad_0;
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

struct gristle_inner_Lip {
    float3 tint;
    int _pad1_0;
    float3 relief;
    int _end_pad_0;
};

struct GristleSurface {
    float3 albedo;
    float roughness;
    float3 normal;
    float occlusion;
    float cover;
    int _pad5_0;
    int _pad5_1;
    int _pad5_2;
    float3 emission;
    int _end_pad_0;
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
static const float4 gristle_inner_NO_CLOTS = float4(0.0, 0.0, 0.0, 0.5);
static const uint gristle_inner_NEVER = 4294967295u;
static const uint gristle_inner_WOUND_GASH = 0u;
static const uint gristle_inner_WOUND_PUNCTURE = 1u;
static const uint gristle_inner_WOUND_RAGGED = 2u;
static const uint gristle_inner_WOUND_CRUSH = 3u;
static const uint gristle_inner_WOUND_BELLY = 4u;
static const uint gristle_inner_WOUND_CRATER = 5u;
static const uint gristle_inner_WOUND_BITE = 6u;
static const uint gristle_inner_CAVITY_ROWS = 5u;
static const uint gristle_inner_FACET_ROWS = 2u;
static const uint gristle_inner_HEADER_ROWS = 4u;
static const uint gristle_inner_MARK_ROWS = 5u;
static const float gristle_inner_OUTSIDE = -1.0;
static const uint gristle_inner_SPRAY = 1u;
static const uint gristle_inner_ROUND_CUT = 2u;
static const uint gristle_inner_ROUND_FAR_WOUND = 3u;
static const uint gristle_inner_TRICKLE = 4u;
static const uint gristle_inner_TOUCH = 5u;
static const float2 gristle_inner_NO_PIT = float2(9.0, 0.0);
static const float gristle_inner_SUBSTANCE_EDGE = 0.5;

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

float3 gristle_inner_from_segment(float3 p, float3 a, float3 b)
{
    float3 p_1 = (float3)0;
    float3 a_1 = (float3)0;
    float3 b_1 = (float3)0;
    float3 along = (float3)0;

    p_1 = p;
    a_1 = a;
    b_1 = b;
    float3 _e7 = b_1;
    float3 _e8 = a_1;
    along = (_e7 - _e8);
    float3 _e11 = p_1;
    float3 _e12 = a_1;
    float3 _e14 = along;
    float3 _e15 = p_1;
    float3 _e16 = a_1;
    float3 _e18 = along;
    float3 _e20 = along;
    float3 _e21 = along;
    const float _e26 = gristle_inner_saturate((dot((_e15 - _e16), _e18) / max(dot(_e20, _e21), 1e-12)));
    return ((_e11 - _e12) - (_e14 * _e26));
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

float gristle_inner_noise(float2 p_2)
{
    float2 p_3 = (float2)0;
    float2 cell_2 = (float2)0;
    float2 t_1 = (float2)0;
    uint2 h_3 = (uint2)0;
    float4 corners = (float4)0;
    float2 rows = (float2)0;

    p_3 = p_2;
    float2 _e5 = p_3;
    cell_2 = floor(_e5);
    float2 _e8 = p_3;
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

float4 gristle_inner_noise_slope(float3 p_4)
{
    float3 p_5 = (float3)0;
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

    p_5 = p_4;
    float3 _e5 = p_5;
    cell_3 = floor(_e5);
    float3 _e8 = p_5;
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

float gristle_inner_noise_1(float3 p_6)
{
    float3 p_7 = (float3)0;

    p_7 = p_6;
    float3 _e5 = p_7;
    const float4 _e6 = gristle_inner_noise_slope(_e5);
    return _e6.w;
}

bool gristle_inner_has_dissolved(float3 rest, float presence)
{
    float3 rest_1 = (float3)0;
    float presence_1 = (float)0;
    float WHOLE = 0.999;

    rest_1 = rest;
    presence_1 = presence;
    float _e11 = presence_1;
    float _e12 = WHOLE;
    float3 _e14 = rest_1;
    const float _e17 = gristle_inner_noise_1((_e14 * 23.0));
    float3 _e20 = rest_1;
    const float _e24 = gristle_inner_noise_1((mul(_e20, gristle_inner_NOISE_TURN) * 130.0));
    float _e30 = presence_1;
    return ((_e11 < _e12) && (((_e17 * 0.55) + (_e24 * 0.45)) > lerp(0.15, 0.85, _e30)));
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

float3 gristle_inner_flush_depth(float3 absorption_2, float3 of_red)
{
    float3 absorption_3 = (float3)0;
    float3 of_red_1 = (float3)0;
    float2 RED_RAMP = float2(0.26, 0.2);
    float2 OTHERS_RAMP = float2(0.25, 0.35);
    float GREY_SHARE = 0.5;
    float redness = (float)0;
    float grey = (float)0;

    absorption_3 = absorption_2;
    of_red_1 = of_red;
    float2 _e19 = RED_RAMP;
    float3 _e20 = absorption_3;
    const float _e22 = gristle_inner_ease_1(_e19, _e20.x);
    float2 _e23 = OTHERS_RAMP;
    float3 _e24 = absorption_3;
    float3 _e26 = absorption_3;
    const float _e29 = gristle_inner_ease_1(_e23, min(_e24.y, _e26.z));
    redness = (_e22 * _e29);
    float _e32 = GREY_SHARE;
    float3 _e33 = of_red_1;
    float3 _e35 = of_red_1;
    float3 _e37 = of_red_1;
    grey = (_e32 * min(_e33.x, min(_e35.y, _e37.z)));
    float _e43 = grey;
    float3 _e44 = absorption_3;
    float3 _e45 = of_red_1;
    float3 _e47 = of_red_1;
    float3 _e50 = of_red_1;
    float _e54 = grey;
    float3 _e62 = of_red_1;
    float _e63 = redness;
    return lerp(((_e43).xxx + ((_e44 * (((_e45.x + _e47.y) + _e50.z) - (3.0 * _e54))) * 1.3)), _e62, (_e63).xxx);
}

float3 gristle_inner_dried(float3 absorption_4, float dryness)
{
    float3 absorption_5 = (float3)0;
    float dryness_1 = (float)0;
    float FRESH_SHARE = 0.36;
    float3 CRUST_ABSORPTION = float3(0.14, 0.135, 0.2);

    absorption_5 = absorption_4;
    dryness_1 = dryness;
    float3 _e16 = absorption_5;
    float3 _e17 = absorption_5;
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

gristle_inner_Tissue gristle_inner_muscle(float3 p_8, float3 color, float3 absorption_6, float dryness_2, float footprint_2)
{
    float3 p_9 = (float3)0;
    float3 color_1 = (float3)0;
    float3 absorption_7 = (float3)0;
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

    p_9 = p_8;
    color_1 = color;
    absorption_7 = absorption_6;
    dryness_3 = dryness_2;
    footprint_3 = footprint_2;
    float3 _e31 = p_9;
    float _e33 = PATCH_FREQUENCY;
    const float4 _e35 = gristle_inner_noise_slope((mul(_e31, gristle_inner_NOISE_TURN) * _e33));
    patches = _e35;
    float3 _e37 = p_9;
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
    float3 _e105 = absorption_7;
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
    float3 _e131 = absorption_7;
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

float gristle_inner_porosity_of(bool is_cloth, float gloss_2)
{
    bool is_cloth_1 = (bool)0;
    float gloss_3 = (float)0;
    float MATTE_POROSITY = 0.7;
    float local = (float)0;

    is_cloth_1 = is_cloth;
    gloss_3 = gloss_2;
    bool _e13 = is_cloth_1;
    if (_e13) {
        local = 1.0;
    } else {
        float _e15 = MATTE_POROSITY;
        float _e17 = gloss_3;
        local = (_e15 * (1.0 - _e17));
    }
    float _e21 = local;
    return _e21;
}

gristle_inner_Film gristle_inner_soaked_into(gristle_inner_Film film_1, float porosity)
{
    gristle_inner_Film film_2 = (gristle_inner_Film)0;
    float porosity_1 = (float)0;
    float2 CLOTH_RAMP = float2(0.75, 0.95);
    float2 SOAKED_RAMP = float2(0.4, 3.6);
    float MOST_COVER = 0.55;

    film_2 = film_1;
    porosity_1 = porosity;
    gristle_inner_Film _e22 = film_2;
    float _e24 = MOST_COVER;
    float2 _e25 = SOAKED_RAMP;
    gristle_inner_Film _e26 = film_2;
    const float _e28 = gristle_inner_ease_1(_e25, _e26.strength);
    float2 _e30 = CLOTH_RAMP;
    float _e31 = porosity_1;
    const float _e32 = gristle_inner_ease_1(_e30, _e31);
    film_2.cover = lerp(_e22.cover, (_e24 * _e28), _e32);
    gristle_inner_Film _e34 = film_2;
    const gristle_inner_Film gristle_inner_film = _e34;
    return gristle_inner_film;
}

gristle_inner_Blood gristle_inner_blood_of(gristle_inner_Film film_3, bool is_on_skin, float4 clots, float footprint_4)
{
    gristle_inner_Film film_4 = (gristle_inner_Film)0;
    bool is_on_skin_1 = (bool)0;
    float4 clots_1 = (float4)0;
    float footprint_5 = (float)0;
    float RIM_DRY_BY = 0.16;
    float DRYING_DELAY = 0.16;
    float DRYING_STARTS = 0.5;
    float2 CLOT_RAMP = float2(1.0, 5.0);
    float CLOT_SIZE = 0.05;
    gristle_inner_Blood blood_1 = (gristle_inner_Blood)0;
    float dry_by = (float)0;
    float4 local_1 = (float4)0;

    film_4 = film_3;
    is_on_skin_1 = is_on_skin;
    clots_1 = clots;
    footprint_5 = footprint_4;
    bool _e30 = is_on_skin_1;
    blood_1.is_on_skin = _e30;
    gristle_inner_Film _e32 = film_4;
    blood_1.thickness = clamp((_e32.strength - 1.0), 0.0, gristle_inner_MAX_THICKNESS);
    float _e38 = RIM_DRY_BY;
    float _e39 = DRYING_DELAY;
    gristle_inner_Blood _e40 = blood_1;
    dry_by = (_e38 + (_e39 * _e40.thickness));
    float _e46 = dry_by;
    float _e47 = DRYING_STARTS;
    float _e49 = dry_by;
    gristle_inner_Film _e51 = film_4;
    const float _e54 = gristle_inner_ease((_e46 * _e47), _e49, (1.0 - _e51.wetness));
    blood_1.dryness = _e54;
    gristle_inner_Film _e56 = film_4;
    gristle_inner_Blood _e58 = blood_1;
    const float3 _e60 = gristle_inner_dried(_e56.absorption, _e58.dryness);
    blood_1.absorption = _e60;
    gristle_inner_Blood _e62 = blood_1;
    if (_e62.is_on_skin) {
        local_1 = gristle_inner_NO_CLOTS;
    } else {
        float4 _e64 = clots_1;
        local_1 = _e64;
    }
    float4 _e66 = local_1;
    blood_1.clots = _e66;
    float2 _e68 = CLOT_RAMP;
    gristle_inner_Blood _e69 = blood_1;
    const float _e71 = gristle_inner_ease_1(_e68, _e69.thickness);
    float _e72 = CLOT_SIZE;
    float _e73 = footprint_5;
    const float _e74 = gristle_inner_resolved(_e72, _e73);
    blood_1.clotted = (_e71 * _e74);
    gristle_inner_Blood _e76 = blood_1;
    const gristle_inner_Blood gristle_inner_blood = _e76;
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
    float _e24 = RIM_BLOOD;
    float2 _e25 = RIM_RAMP;
    gristle_inner_Blood _e26 = blood_3;
    const float _e28 = gristle_inner_ease_1(_e25, _e26.thickness);
    gristle_inner_Blood _e30 = blood_3;
    rim = ((_e24 * _e28) * (!(_e30.is_on_skin) ? 1.0 : 0.0));
    float _e38 = THINNEST_BLOOD;
    float _e39 = BLOOD_PER_THICKNESS;
    gristle_inner_Blood _e40 = blood_3;
    float _e44 = MOTTLE_BLOOD;
    gristle_inner_Blood _e45 = blood_3;
    float _e48 = PLAIN_CLOT;
    float _e52 = rim;
    return (((_e38 + (_e39 * _e40.thickness)) + (_e44 * (_e45.clots.w - _e48))) + _e52);
}

float gristle_inner_optical_depth(gristle_inner_Blood blood_4, float porosity_2)
{
    gristle_inner_Blood blood_5 = (gristle_inner_Blood)0;
    float porosity_3 = (float)0;
    float THINNEST_BLOOD_1 = 5.4;
    float BLOOD_PER_THICKNESS_1 = 3.2;
    float BLOOD_PER_THICKNESS_SQUARED = 0.5;
    float SOAKED_BLOOD = 4.0;
    float UNEVENNESS = 1.7;
    float thickness = (float)0;
    float wet = (float)0;

    blood_5 = blood_4;
    porosity_3 = porosity_2;
    gristle_inner_Blood _e22 = blood_5;
    float _e25 = UNEVENNESS;
    gristle_inner_Blood _e26 = blood_5;
    gristle_inner_Blood _e33 = blood_5;
    thickness = (_e22.thickness * (1.0 + ((_e25 * (_e26.clots.w - 0.5)) * (1.0 - (_e33.thickness / gristle_inner_MAX_THICKNESS)))));
    float _e41 = THINNEST_BLOOD_1;
    float _e42 = BLOOD_PER_THICKNESS_1;
    float _e43 = BLOOD_PER_THICKNESS_SQUARED;
    float _e44 = thickness;
    float _e47 = thickness;
    wet = (_e41 + ((_e42 + (_e43 * _e44)) * _e47));
    float _e51 = wet;
    gristle_inner_Blood _e52 = blood_5;
    const float _e53 = gristle_inner_crust_optical_depth(_e52);
    gristle_inner_Blood _e54 = blood_5;
    float _e57 = SOAKED_BLOOD;
    float _e58 = porosity_3;
    return (lerp(_e51, _e53, _e54.dryness) + (_e57 * _e58));
}

float3 gristle_inner_transmittance(gristle_inner_Film film_5, gristle_inner_Blood blood_6, float porosity_4)
{
    gristle_inner_Film film_6 = (gristle_inner_Film)0;
    gristle_inner_Blood blood_7 = (gristle_inner_Blood)0;
    float porosity_5 = (float)0;
    float LEVEL_HALO_BLOOD = 3.4;
    float SKIN_HALO_BLOOD = 4.5;
    float SOAKED_HALO_BLOOD = 5.0;
    float local_2 = (float)0;
    float halo_blood = (float)0;
    float3 halo = (float3)0;

    film_6 = film_5;
    blood_7 = blood_6;
    porosity_5 = porosity_4;
    gristle_inner_Blood _e20 = blood_7;
    if (_e20.is_on_skin) {
        float _e22 = SKIN_HALO_BLOOD;
        float _e23 = SOAKED_HALO_BLOOD;
        float _e24 = porosity_5;
        local_2 = (_e22 + (_e23 * _e24));
    } else {
        float _e27 = LEVEL_HALO_BLOOD;
        local_2 = _e27;
    }
    float _e29 = local_2;
    halo_blood = _e29;
    gristle_inner_Blood _e31 = blood_7;
    float _e33 = halo_blood;
    gristle_inner_Film _e34 = film_6;
    const float _e38 = gristle_inner_square(min(_e34.strength, 1.0));
    const float3 _e40 = gristle_inner_through_blood(_e31.absorption, (_e33 * _e38));
    halo = _e40;
    float3 _e42 = halo;
    gristle_inner_Blood _e43 = blood_7;
    gristle_inner_Blood _e45 = blood_7;
    float _e46 = porosity_5;
    const float _e47 = gristle_inner_optical_depth(_e45, _e46);
    const float3 _e48 = gristle_inner_through_blood(_e43.absorption, _e47);
    gristle_inner_Film _e49 = film_6;
    return lerp(_e42, _e48, (_e49.cover).xxx);
}

float3 gristle_inner_scattering_albedo(gristle_inner_Film film_7, gristle_inner_Blood blood_8)
{
    gristle_inner_Film film_8 = (gristle_inner_Film)0;
    gristle_inner_Blood blood_9 = (gristle_inner_Blood)0;
    float THINNEST_BLOOD_2 = 16.0;
    float BLOOD_PER_THICKNESS_2 = 0.55;
    float CLOT_BLOOD = 6.0;
    float DRY_BLOOD_1 = 3.5;
    float ALBEDO = 0.36;
    float SCATTERING = 0.3;
    float depth_2 = (float)0;

    film_8 = film_7;
    blood_9 = blood_8;
    float _e24 = THINNEST_BLOOD_2;
    float _e25 = BLOOD_PER_THICKNESS_2;
    gristle_inner_Blood _e26 = blood_9;
    float _e30 = CLOT_BLOOD;
    gristle_inner_Blood _e31 = blood_9;
    gristle_inner_Blood _e35 = blood_9;
    float _e39 = DRY_BLOOD_1;
    gristle_inner_Blood _e40 = blood_9;
    depth_2 = (((_e24 + (_e25 * _e26.thickness)) + ((_e30 * _e31.clots.w) * _e35.clotted)) - (_e39 * _e40.dryness));
    gristle_inner_Blood _e45 = blood_9;
    float _e47 = depth_2;
    const float3 _e48 = gristle_inner_through_blood(_e45.absorption, _e47);
    float _e49 = ALBEDO;
    float _e52 = SCATTERING;
    gristle_inner_Blood _e54 = blood_9;
    gristle_inner_Film _e60 = film_8;
    return (((_e48 * _e49) * (1.0 - exp((-(_e52) * _e54.thickness)))) * _e60.cover);
}

float3 gristle_inner_glow_of(gristle_inner_Film film_9, gristle_inner_Blood blood_10)
{
    gristle_inner_Film film_10 = (gristle_inner_Film)0;
    gristle_inner_Blood blood_11 = (gristle_inner_Blood)0;
    float GLOW_BLOOD = 11.0;
    float THINNEST_SHARE = 0.45;
    float DEEPENING = 0.4;
    float CLOT_SHARE = 0.6;
    float3 color_2 = (float3)0;
    float share_2 = (float)0;

    film_10 = film_9;
    blood_11 = blood_10;
    gristle_inner_Film _e20 = film_10;
    float _e22 = GLOW_BLOOD;
    const float3 _e23 = gristle_inner_through_blood(_e20.absorption, _e22);
    color_2 = _e23;
    float _e26 = THINNEST_SHARE;
    float _e27 = DEEPENING;
    gristle_inner_Blood _e29 = blood_11;
    float _e35 = CLOT_SHARE;
    gristle_inner_Blood _e37 = blood_11;
    gristle_inner_Blood _e42 = blood_11;
    share_2 = (lerp(1.0, _e26, exp((-(_e27) * _e29.thickness))) * (1.0 + ((_e35 * (0.5 - _e37.clots.w)) * _e42.clotted)));
    float3 _e48 = color_2;
    float3 _e49 = color_2;
    float3 _e51 = color_2;
    float3 _e53 = color_2;
    float _e59 = share_2;
    gristle_inner_Film _e61 = film_10;
    gristle_inner_Blood _e65 = blood_11;
    return ((((_e48 / (max(_e49.x, max(_e51.y, _e53.z))).xxx) * _e59) * _e61.cover) * (1.0 - _e65.dryness));
}

float gristle_inner_meniscus_rise(gristle_inner_Blood blood_12, float porosity_6)
{
    gristle_inner_Blood blood_13 = (gristle_inner_Blood)0;
    float porosity_7 = (float)0;
    float LEVEL_RISE = 0.0042;
    float SKIN_RISE = 0.0013;
    float LEVELLING = 0.8;
    float FLAT = 0.015;
    float SHRINKAGE = 0.8;
    float local_3 = (float)0;

    blood_13 = blood_12;
    porosity_7 = porosity_6;
    gristle_inner_Blood _e22 = blood_13;
    if (_e22.is_on_skin) {
        float _e24 = SKIN_RISE;
        local_3 = _e24;
    } else {
        float _e25 = LEVEL_RISE;
        local_3 = _e25;
    }
    float _e27 = local_3;
    float _e28 = LEVELLING;
    gristle_inner_Blood _e30 = blood_13;
    float _e34 = FLAT;
    float _e38 = SHRINKAGE;
    gristle_inner_Blood _e39 = blood_13;
    float _e41 = porosity_7;
    return ((_e27 * (exp((-(_e28) * _e30.thickness)) - _e34)) * (1.0 - (_e38 * max(_e39.dryness, _e41))));
}

float gristle_inner_film_roughness(gristle_inner_Film film_11, gristle_inner_Blood blood_14, float porosity_8, float footprint_6)
{
    gristle_inner_Film film_12 = (gristle_inner_Film)0;
    gristle_inner_Blood blood_15 = (gristle_inner_Blood)0;
    float porosity_9 = (float)0;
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
    float local_4 = (float)0;
    float wet_1 = (float)0;

    film_12 = film_11;
    blood_15 = blood_14;
    porosity_9 = porosity_8;
    footprint_7 = footprint_6;
    float _e30 = RIM_ROUGHNESS;
    float2 _e31 = STEEP_RAMP;
    gristle_inner_Film _e32 = film_12;
    const float _e35 = gristle_inner_ease_1(_e31, length(_e32.slope));
    float2 _e37 = RIM_RAMP_1;
    gristle_inner_Blood _e38 = blood_15;
    const float _e40 = gristle_inner_ease_1(_e37, _e38.thickness);
    rim_1 = ((_e30 * _e35) * _e40);
    float _e43 = footprint_7;
    float _e44 = DISTANCE_ROUGHNESS;
    float _e46 = MAX_DISTANCE_ROUGHNESS;
    float _e48 = rim_1;
    antialiasing = (min((_e43 * _e44), _e46) + _e48);
    gristle_inner_Blood _e57 = blood_15;
    if (_e57.is_on_skin) {
        float _e59 = SKIN_ROUGHNESS;
        local_4 = _e59;
    } else {
        float _e60 = LEVEL_ROUGHNESS;
        local_4 = _e60;
    }
    float _e62 = local_4;
    float _e63 = antialiasing;
    wet_1 = (_e62 + _e63);
    float _e66 = wet_1;
    float _e67 = DRY_ROUGHNESS_1;
    gristle_inner_Blood _e68 = blood_15;
    float _e70 = porosity_9;
    return lerp(_e66, _e67, max(_e68.dryness, _e70));
}

uint4 gristle_row(uint index);

float4 gristle_inner_float_row(uint index_2)
{
    uint index_3 = (uint)0;

    index_3 = index_2;
    uint _e18 = index_3;
    const uint4 _e19 = gristle_row(_e18);
    return asfloat(_e19);
}

gristle_inner_Carving Constructgristle_inner_Carving(uint3 arg0, float arg1, uint arg2) {
    gristle_inner_Carving ret = (gristle_inner_Carving)0;
    ret.starts = arg0;
    ret.scale = arg1;
    ret.tissues = arg2;
    return ret;
}

gristle_inner_Carving gristle_inner_carving_at(uint row)
{
    uint row_1 = (uint)0;
    uint4 header = (uint4)0;
    uint facets = (uint)0;

    row_1 = row;
    uint _e20 = row_1;
    const uint4 _e21 = gristle_row(_e20);
    header = _e21;
    uint _e23 = row_1;
    uint4 _e26 = header;
    facets = ((_e23 + 1u) + (_e26.x * gristle_inner_CAVITY_ROWS));
    uint _e31 = row_1;
    uint _e34 = facets;
    uint _e35 = facets;
    uint4 _e36 = header;
    uint4 _e41 = header;
    uint4 _e46 = header;
    const gristle_inner_Carving gristle_inner_carving = Constructgristle_inner_Carving(uint3((_e31 + 1u), _e34, (_e35 + (_e36.y * gristle_inner_FACET_ROWS))), max(asfloat(_e41.z), 1e-6), _e46.w);
    return gristle_inner_carving;
}

bool gristle_inner_is_sliced_away(gristle_inner_Carving carving, uint segment, float3 rest_2)
{
    gristle_inner_Carving carving_1 = (gristle_inner_Carving)0;
    uint segment_1 = (uint)0;
    float3 rest_3 = (float3)0;
    float ROUNDING = 0.0001;
    bool is_gone = false;
    uint row_2 = (uint)0;
    float4 plane = (float4)0;

    carving_1 = carving;
    segment_1 = segment;
    rest_3 = rest_2;
    gristle_inner_Carving _e28 = carving_1;
    row_2 = _e28.starts.y;
    uint2 loop_bound = uint2(4294967295u, 4294967295u);
    bool loop_init = true;
    while(true) {
        if (all(loop_bound == uint2(0u, 0u))) { break; }
        loop_bound -= uint2(loop_bound.y == 0u, 1u);
        if (!loop_init) {
            uint _e38 = row_2;
            row_2 = (_e38 + gristle_inner_FACET_ROWS);
        }
        loop_init = false;
        uint _e32 = row_2;
        gristle_inner_Carving _e33 = carving_1;
        if (!((_e32 < _e33.starts.z))) {
            break;
        }
        {
            uint _e40 = row_2;
            const float4 _e41 = gristle_inner_float_row(_e40);
            plane = _e41;
            bool _e43 = is_gone;
            uint _e44 = row_2;
            const uint4 _e47 = gristle_row((_e44 + 1u));
            uint _e49 = segment_1;
            float4 _e51 = plane;
            float3 _e53 = rest_3;
            float4 _e55 = plane;
            float _e58 = ROUNDING;
            gristle_inner_Carving _e59 = carving_1;
            is_gone = (_e43 || ((_e47.x == _e49) && ((dot(_e51.xyz, _e53) - _e55.w) > (_e58 * _e59.scale))));
        }
    }
    bool _e65 = is_gone;
    return _e65;
}

gristle_inner_Cavity Constructgristle_inner_Cavity(float3 arg0, float3x3 arg1, float3 arg2, float arg3, float arg4, float arg5, float arg6, uint arg7, uint arg8, float arg9) {
    gristle_inner_Cavity ret = (gristle_inner_Cavity)0;
    ret.centre = arg0;
    ret.rest_from_cavity = arg1;
    ret.radii = arg2;
    ret.raggedness = arg3;
    ret.toughness = arg4;
    ret.dryness = arg5;
    ret.seed = arg6;
    ret.shape = arg7;
    ret.bone = arg8;
    ret.bruise = arg9;
    return ret;
}

gristle_inner_Cavity gristle_inner_cavity_at(uint row_3, float scale)
{
    uint row_4 = (uint)0;
    float scale_1 = (float)0;
    float MOST_RAGGEDNESS = 0.046;
    float CLEAN_SHARE = 0.8;
    float TORN_SHARE = 1.05;
    float4 along_1 = (float4)0;
    float4 into = (float4)0;
    float4 state = (float4)0;
    uint4 labels = (uint4)0;
    bool is_clean = (bool)0;
    float local_5 = (float)0;
    float raggedness = (float)0;

    row_4 = row_3;
    scale_1 = scale;
    uint _e28 = row_4;
    const float4 _e31 = gristle_inner_float_row((_e28 + 1u));
    along_1 = _e31;
    uint _e33 = row_4;
    const float4 _e36 = gristle_inner_float_row((_e33 + 2u));
    into = _e36;
    uint _e38 = row_4;
    const float4 _e41 = gristle_inner_float_row((_e38 + 3u));
    state = _e41;
    uint _e43 = row_4;
    const uint4 _e46 = gristle_row((_e43 + 4u));
    labels = _e46;
    uint4 _e48 = labels;
    is_clean = (_e48.x == gristle_inner_WOUND_GASH);
    float4 _e52 = into;
    bool _e54 = is_clean;
    if (_e54) {
        float _e55 = CLEAN_SHARE;
        local_5 = _e55;
    } else {
        float _e56 = TORN_SHARE;
        local_5 = _e56;
    }
    float _e58 = local_5;
    float _e60 = MOST_RAGGEDNESS;
    float _e61 = scale_1;
    raggedness = min((_e52.w * _e58), (_e60 * _e61));
    uint _e65 = row_4;
    const float4 _e66 = gristle_inner_float_row(_e65);
    float4 _e68 = along_1;
    float3 _e69 = _e68.xyz;
    float4 _e70 = into;
    float4 _e72 = along_1;
    float3 _e74 = cross(_e70.xyz, _e72.xyz);
    float4 _e75 = into;
    float3 _e76 = _e75.xyz;
    float4 _e90 = along_1;
    float4 _e92 = into;
    float4 _e94 = state;
    float _e97 = raggedness;
    float4 _e98 = state;
    float4 _e100 = state;
    float4 _e102 = state;
    uint4 _e104 = labels;
    uint4 _e106 = labels;
    uint4 _e108 = labels;
    const gristle_inner_Cavity gristle_inner_cavity = Constructgristle_inner_Cavity(_e66.xyz, float3x3(float3(_e69.x, _e69.y, _e69.z), float3(_e74.x, _e74.y, _e74.z), float3(_e76.x, _e76.y, _e76.z)), float3(_e90.w, _e92.w, _e94.x), _e97, _e98.y, _e100.z, _e102.w, _e104.x, _e106.y, asfloat(_e108.z));
    return gristle_inner_cavity;
}

float4 gristle_inner_smooth_gap(gristle_inner_Cavity cavity, float3 rest_4)
{
    gristle_inner_Cavity cavity_1 = (gristle_inner_Cavity)0;
    float3 rest_5 = (float3)0;
    float DOME_SHARE = 0.7;
    float TAPER = 0.55;
    float NUDGE = 1e-6;
    float3 q = (float3)0;
    float local_6 = (float)0;
    float3 radii = (float3)0;
    float radial = (float)0;
    float3 slope_1 = (float3)0;
    float steepness = (float)0;
    float metres = (float)0;

    cavity_1 = cavity;
    rest_5 = rest_4;
    float3 _e28 = rest_5;
    gristle_inner_Cavity _e29 = cavity_1;
    gristle_inner_Cavity _e32 = cavity_1;
    q = mul(_e32.rest_from_cavity, (_e28 - _e29.centre));
    gristle_inner_Cavity _e36 = cavity_1;
    float2 _e38 = _e36.radii.xy;
    float3 _e39 = q;
    if ((_e39.z > 0.0)) {
        gristle_inner_Cavity _e43 = cavity_1;
        local_6 = _e43.radii.z;
    } else {
        gristle_inner_Cavity _e46 = cavity_1;
        float _e49 = DOME_SHARE;
        gristle_inner_Cavity _e51 = cavity_1;
        local_6 = max((_e46.radii.x * _e49), _e51.radii.y);
    }
    float _e56 = local_6;
    radii = float3(_e38.x, _e38.y, _e56);
    float3 _e62 = radii;
    float _e65 = TAPER;
    gristle_inner_Cavity _e66 = cavity_1;
    float3 _e73 = q;
    float3 _e75 = radii;
    const float _e78 = gristle_inner_square((_e73.x / _e75.x));
    radii.y = (_e62.y * (1.0 - ((_e65 * ((_e66.shape == gristle_inner_WOUND_GASH) ? 1.0 : 0.0)) * min(_e78, 1.0))));
    float3 _e84 = q;
    float3 _e85 = radii;
    radial = length((_e84 / _e85));
    float3 _e89 = q;
    float3 _e90 = radii;
    float3 _e91 = radii;
    slope_1 = (_e89 / (_e90 * _e91));
    float3 _e95 = slope_1;
    float _e97 = NUDGE;
    steepness = max(length(_e95), _e97);
    float _e100 = radial;
    float _e103 = radial;
    float _e104 = NUDGE;
    float _e107 = steepness;
    float3 _e109 = radii;
    float3 _e111 = radii;
    metres = max((((_e100 - 1.0) * max(_e103, _e104)) / _e107), -(min(_e109.y, _e111.z)));
    gristle_inner_Cavity _e117 = cavity_1;
    float3 _e119 = slope_1;
    float _e121 = steepness;
    float3 _e123 = (mul(_e119, _e117.rest_from_cavity) / (_e121).xxx);
    float _e124 = metres;
    return float4(_e123.x, _e123.y, _e123.z, _e124);
}

float4 gristle_inner_tear_at(float3 rest_6, float scale_2)
{
    float3 rest_7 = (float3)0;
    float scale_3 = (float)0;
    float COARSE = 34.0;
    float FINE = 95.0;
    float FINE_SHARE = 0.36;
    float4 coarse = (float4)0;
    float4 fine = (float4)0;
    float3 slope_2 = (float3)0;

    rest_7 = rest_6;
    scale_3 = scale_2;
    float3 _e28 = rest_7;
    float _e30 = COARSE;
    float _e31 = scale_3;
    const float4 _e34 = gristle_inner_noise_slope((mul(_e28, gristle_inner_NOISE_TURN) * (_e30 / _e31)));
    coarse = _e34;
    float3 _e36 = rest_7;
    float _e37 = FINE;
    float _e38 = scale_3;
    const float4 _e41 = gristle_inner_noise_slope((_e36 * (_e37 / _e38)));
    fine = _e41;
    float4 _e43 = coarse;
    float _e46 = COARSE;
    float _e48 = FINE_SHARE;
    float4 _e52 = fine;
    float _e54 = FINE;
    float _e55 = FINE_SHARE;
    slope_2 = ((mul(gristle_inner_NOISE_TURN, _e43.xyz) * (_e46 * (1.0 - _e48))) + (_e52.xyz * (_e54 * _e55)));
    float3 _e60 = slope_2;
    float _e61 = scale_3;
    float3 _e63 = (_e60 / (_e61).xxx);
    float4 _e64 = coarse;
    float4 _e66 = fine;
    float _e68 = FINE_SHARE;
    return float4(_e63.x, _e63.y, _e63.z, (lerp(_e64.w, _e66.w, _e68) - 0.5));
}

uint gristle_inner_next_cavity(uint row_5, uint end, float3 rest_8)
{
    uint row_6 = (uint)0;
    uint end_1 = (uint)0;
    float3 rest_9 = (float3)0;
    uint found = (uint)0;
    float4 sphere = (float4)0;

    row_6 = row_5;
    end_1 = end;
    rest_9 = rest_8;
    uint _e24 = row_6;
    found = _e24;
    uint2 loop_bound_1 = uint2(4294967295u, 4294967295u);
    bool loop_init_1 = true;
    while(true) {
        if (all(loop_bound_1 == uint2(0u, 0u))) { break; }
        loop_bound_1 -= uint2(loop_bound_1.y == 0u, 1u);
        if (!loop_init_1) {
            uint _e30 = found;
            found = (_e30 + gristle_inner_CAVITY_ROWS);
        }
        loop_init_1 = false;
        uint _e26 = found;
        uint _e27 = end_1;
        if (!((_e26 < _e27))) {
            break;
        }
        {
            uint _e32 = found;
            const float4 _e33 = gristle_inner_float_row(_e32);
            sphere = _e33;
            float3 _e35 = rest_9;
            float4 _e36 = sphere;
            float4 _e39 = sphere;
            if ((distance(_e35, _e36.xyz) < _e39.w)) {
                break;
            }
        }
    }
    uint _e42 = found;
    return _e42;
}

float gristle_inner_flaps(gristle_inner_Cavity cavity_2, float angle, float tear)
{
    gristle_inner_Cavity cavity_3 = (gristle_inner_Cavity)0;
    float angle_1 = (float)0;
    float tear_1 = (float)0;
    float POINTS = 6.0;
    float TWIST = 1.3;
    float FLAP = 0.14;
    float SPLIT = 0.55;
    float WIDEST = 0.03;
    float phase = (float)0;
    bool has_burst = (bool)0;
    float PUNCTURE_SHARE = 0.6;
    float local_7 = (float)0;
    float share_3 = (float)0;

    cavity_3 = cavity_2;
    angle_1 = angle;
    tear_1 = tear;
    float _e35 = angle_1;
    float _e36 = POINTS;
    float _e42 = tear_1;
    float _e43 = TWIST;
    gristle_inner_Cavity _e46 = cavity_3;
    phase = abs(((2.0 * frac(((((_e35 * _e36) / 6.2831855) + (_e42 * _e43)) + _e46.seed))) - 1.0));
    gristle_inner_Cavity _e55 = cavity_3;
    gristle_inner_Cavity _e58 = cavity_3;
    has_burst = ((_e55.shape == gristle_inner_WOUND_RAGGED) || (_e58.shape == gristle_inner_WOUND_CRUSH));
    bool _e65 = has_burst;
    if (_e65) {
        local_7 = 1.0;
    } else {
        float _e67 = PUNCTURE_SHARE;
        gristle_inner_Cavity _e68 = cavity_3;
        local_7 = (_e67 * ((_e68.shape == gristle_inner_WOUND_PUNCTURE) ? 1.0 : 0.0));
    }
    float _e76 = local_7;
    share_3 = _e76;
    float _e78 = FLAP;
    float _e79 = SPLIT;
    float _e80 = phase;
    float _e82 = phase;
    float _e84 = phase;
    gristle_inner_Cavity _e87 = cavity_3;
    float _e90 = WIDEST;
    float _e93 = share_3;
    return (((_e78 - (((_e79 * _e80) * _e82) * _e84)) * min(_e87.radii.y, _e90)) * _e93);
}

float gristle_inner_cloth_margin(gristle_inner_Cavity cavity_4, float3 rest_10, float fray, float scale_4)
{
    gristle_inner_Cavity cavity_5 = (gristle_inner_Cavity)0;
    float3 rest_11 = (float3)0;
    float fray_1 = (float)0;
    float scale_5 = (float)0;
    float2 MARGIN_RANGE = float2(0.003, 0.01);
    float MARGIN_SHARE = 0.35;
    float THREADS = 330.0;
    float THREAD_LENGTH = 1.7;
    float margin = (float)0;
    float2 weave = (float2)0;
    float2 threads = (float2)0;

    cavity_5 = cavity_4;
    rest_11 = rest_10;
    fray_1 = fray;
    scale_5 = scale_4;
    gristle_inner_Cavity _e36 = cavity_5;
    float _e39 = MARGIN_SHARE;
    float2 _e41 = MARGIN_RANGE;
    float _e43 = scale_5;
    float2 _e45 = MARGIN_RANGE;
    float _e47 = scale_5;
    margin = clamp((_e36.radii.y * _e39), (_e41.x * _e43), (_e45.y * _e47));
    float3 _e51 = rest_11;
    float3 _e53 = rest_11;
    float3 _e56 = rest_11;
    float _e59 = THREADS;
    float _e60 = scale_5;
    float _e63 = fray_1;
    weave = ((float2((_e51.x + _e53.z), _e56.y) * (_e59 / _e60)) + (_e63).xx);
    float2 _e67 = weave;
    const float _e72 = gristle_inner_noise((_e67 * float2(1.0, 0.07)));
    float2 _e73 = weave;
    const float _e78 = gristle_inner_noise((_e73 * float2(0.07, 1.0)));
    threads = float2(_e72, _e78);
    float _e81 = margin;
    float _e83 = THREAD_LENGTH;
    float2 _e86 = threads;
    float2 _e88 = threads;
    const float _e91 = gristle_inner_ease(0.6, 0.85, max(_e86.x, _e88.y));
    return (_e81 * (1.0 - (_e83 * _e91)));
}

gristle_inner_Opening Constructgristle_inner_Opening(uint arg0, float arg1, float arg2) {
    gristle_inner_Opening ret = (gristle_inner_Opening)0;
    ret.row = arg0;
    ret.flesh = arg1;
    ret.surface = arg2;
    return ret;
}

gristle_inner_Opening gristle_inner_opening_at(gristle_inner_Carving carving_2, float3 rest_12, bool is_cloth_2)
{
    gristle_inner_Carving carving_3 = (gristle_inner_Carving)0;
    float3 rest_13 = (float3)0;
    bool is_cloth_3 = (bool)0;
    float FRAY_FREQUENCY = 260.0;
    float FRAY_SHARE = 0.16;
    float NUDGE_1 = 1e-9;
    float scale_6 = (float)0;
    gristle_inner_Opening opening = (gristle_inner_Opening)0;
    uint row_7 = (uint)0;
    float tear_2 = (float)0;
    gristle_inner_Cavity each = (gristle_inner_Cavity)0;
    float flesh_1 = (float)0;
    uint local_8 = (uint)0;
    gristle_inner_Cavity cavity_6 = (gristle_inner_Cavity)0;
    float3 q_1 = (float3)0;
    float angle_2 = (float)0;
    float fray_2 = (float)0;
    float edge = (float)0;
    float local_9 = (float)0;

    carving_3 = carving_2;
    rest_13 = rest_12;
    is_cloth_3 = is_cloth_2;
    gristle_inner_Carving _e30 = carving_3;
    scale_6 = _e30.scale;
    float _e33 = scale_6;
    float _e34 = scale_6;
    opening = Constructgristle_inner_Opening(gristle_inner_NEVER, _e33, _e34);
    gristle_inner_Carving _e37 = carving_3;
    gristle_inner_Carving _e40 = carving_3;
    float3 _e43 = rest_13;
    const uint _e44 = gristle_inner_next_cavity(_e37.starts.x, _e40.starts.y, _e43);
    row_7 = _e44;
    uint _e46 = row_7;
    gristle_inner_Carving _e47 = carving_3;
    if ((_e46 >= _e47.starts.y)) {
        gristle_inner_Opening _e51 = opening;
        const gristle_inner_Opening gristle_inner_opening = _e51;
        return gristle_inner_opening;
    }
    float3 _e52 = rest_13;
    float _e53 = scale_6;
    const float4 _e54 = gristle_inner_tear_at(_e52, _e53);
    tear_2 = _e54.w;
    uint2 loop_bound_2 = uint2(4294967295u, 4294967295u);
    bool loop_init_2 = true;
    while(true) {
        if (all(loop_bound_2 == uint2(0u, 0u))) { break; }
        loop_bound_2 -= uint2(loop_bound_2.y == 0u, 1u);
        if (!loop_init_2) {
            uint _e63 = row_7;
            gristle_inner_Carving _e65 = carving_3;
            float3 _e68 = rest_13;
            const uint _e69 = gristle_inner_next_cavity((_e63 + gristle_inner_CAVITY_ROWS), _e65.starts.y, _e68);
            row_7 = _e69;
        }
        loop_init_2 = false;
        uint _e57 = row_7;
        gristle_inner_Carving _e58 = carving_3;
        if (!((_e57 < _e58.starts.y))) {
            break;
        }
        {
            uint _e70 = row_7;
            float _e71 = scale_6;
            const gristle_inner_Cavity _e72 = gristle_inner_cavity_at(_e70, _e71);
            each = _e72;
            gristle_inner_Cavity _e74 = each;
            float3 _e75 = rest_13;
            const float4 _e76 = gristle_inner_smooth_gap(_e74, _e75);
            float _e78 = tear_2;
            gristle_inner_Cavity _e79 = each;
            flesh_1 = (_e76.w + (_e78 * _e79.raggedness));
            float _e85 = flesh_1;
            gristle_inner_Opening _e86 = opening;
            if ((_e85 < _e86.flesh)) {
                uint _e89 = row_7;
                local_8 = _e89;
            } else {
                gristle_inner_Opening _e90 = opening;
                local_8 = _e90.row;
            }
            uint _e93 = local_8;
            opening.row = _e93;
            float _e95 = flesh_1;
            gristle_inner_Opening _e96 = opening;
            opening.flesh = min(_e95, _e96.flesh);
        }
    }
    gristle_inner_Opening _e99 = opening;
    if ((_e99.row == gristle_inner_NEVER)) {
        gristle_inner_Opening _e102 = opening;
        const gristle_inner_Opening gristle_inner_opening_1 = _e102;
        return gristle_inner_opening_1;
    }
    gristle_inner_Opening _e103 = opening;
    float _e105 = scale_6;
    const gristle_inner_Cavity _e106 = gristle_inner_cavity_at(_e103.row, _e105);
    cavity_6 = _e106;
    float3 _e108 = rest_13;
    gristle_inner_Cavity _e109 = cavity_6;
    gristle_inner_Cavity _e112 = cavity_6;
    q_1 = mul(_e112.rest_from_cavity, (_e108 - _e109.centre));
    float3 _e116 = q_1;
    gristle_inner_Cavity _e118 = cavity_6;
    float3 _e122 = q_1;
    gristle_inner_Cavity _e124 = cavity_6;
    float _e128 = NUDGE_1;
    angle_2 = atan2((_e116.y / _e118.radii.y), ((_e122.x / _e124.radii.x) + _e128));
    float3 _e132 = rest_13;
    float _e134 = FRAY_FREQUENCY;
    float _e135 = scale_6;
    const float _e138 = gristle_inner_noise_1((mul(_e132, gristle_inner_NOISE_TURN) * (_e134 / _e135)));
    fray_2 = (_e138 - 0.5);
    gristle_inner_Opening _e142 = opening;
    gristle_inner_Cavity _e144 = cavity_6;
    float _e145 = angle_2;
    float _e146 = tear_2;
    const float _e147 = gristle_inner_flaps(_e144, _e145, _e146);
    float _e149 = fray_2;
    float _e150 = FRAY_SHARE;
    gristle_inner_Cavity _e152 = cavity_6;
    edge = ((_e142.flesh + _e147) + ((_e149 * _e150) * _e152.raggedness));
    float _e158 = edge;
    bool _e159 = is_cloth_3;
    if (_e159) {
        gristle_inner_Cavity _e160 = cavity_6;
        float3 _e161 = rest_13;
        float _e162 = fray_2;
        float _e163 = scale_6;
        const float _e164 = gristle_inner_cloth_margin(_e160, _e161, _e162, _e163);
        local_9 = _e164;
    } else {
        local_9 = 0.0;
    }
    float _e167 = local_9;
    opening.surface = (_e158 - _e167);
    gristle_inner_Opening _e169 = opening;
    const gristle_inner_Opening gristle_inner_opening_2 = _e169;
    return gristle_inner_opening_2;
}

gristle_inner_Carving gristle_inner_carving_of(uint4 draw)
{
    uint4 draw_1 = (uint4)0;

    draw_1 = draw;
    uint4 _e22 = draw_1;
    const uint4 _e27 = gristle_row(((_e22.z * gristle_inner_HEADER_ROWS) + 3u));
    const gristle_inner_Carving _e29 = gristle_inner_carving_at(_e27.w);
    const gristle_inner_Carving gristle_inner_carving_1 = _e29;
    return gristle_inner_carving_1;
}

gristle_inner_Marked Constructgristle_inner_Marked(uint4 arg0, float3 arg1, float arg2, gristle_inner_Palette arg3, float arg4, float2 arg5, float arg6) {
    gristle_inner_Marked ret = (gristle_inner_Marked)0;
    ret.starts = arg0;
    ret.absorption = arg1;
    ret.presence = arg2;
    ret.palette = arg3;
    ret.scale = arg4;
    ret.gloss = arg5;
    ret.glow = arg6;
    return ret;
}

gristle_inner_Marked gristle_inner_marked_of(uint4 draw_2)
{
    uint4 draw_3 = (uint4)0;
    uint first = (uint)0;
    uint4 counts = (uint4)0;
    float4 blood_16 = (float4)0;
    float4 body = (float4)0;
    uint4 before_2 = (uint4)0;
    uint4 starts = (uint4)0;

    draw_3 = draw_2;
    uint4 _e22 = draw_3;
    first = (_e22.z * gristle_inner_HEADER_ROWS);
    uint _e26 = first;
    const uint4 _e27 = gristle_row(_e26);
    counts = _e27;
    uint _e29 = first;
    const float4 _e32 = gristle_inner_float_row((_e29 + 1u));
    blood_16 = _e32;
    uint _e34 = first;
    const float4 _e37 = gristle_inner_float_row((_e34 + 3u));
    body = _e37;
    uint4 _e40 = counts;
    uint4 _e42 = counts;
    uint4 _e44 = counts;
    uint4 _e47 = counts;
    uint4 _e49 = counts;
    uint4 _e52 = counts;
    before_2 = uint4(0u, _e40.y, (_e42.y + _e44.z), ((_e47.y + _e49.z) + _e52.w));
    uint4 _e57 = counts;
    uint4 _e60 = before_2;
    starts = ((_e57.x).xxxx + (_e60 * gristle_inner_MARK_ROWS));
    uint4 _e64 = starts;
    float4 _e65 = blood_16;
    float4 _e67 = blood_16;
    uint _e69 = first;
    const uint4 _e72 = gristle_row((_e69 + 2u));
    const gristle_inner_Palette _e73 = gristle_inner_unpack_palette(_e72);
    float4 _e74 = body;
    float4 _e76 = body;
    float4 _e78 = body;
    const gristle_inner_Marked gristle_inner_marked = Constructgristle_inner_Marked(_e64, _e65.xyz, _e67.w, _e73, _e74.x, _e76.yz, _e78.w);
    return gristle_inner_marked;
}

uint gristle_inner_next_mark(uint row_8, uint end_2, float3 rest_14, float scale_7)
{
    uint row_9 = (uint)0;
    uint end_3 = (uint)0;
    float3 rest_15 = (float3)0;
    float scale_8 = (float)0;
    uint found_1 = (uint)0;
    uint4 box = (uint4)0;

    row_9 = row_8;
    end_3 = end_2;
    rest_15 = rest_14;
    scale_8 = scale_7;
    uint _e28 = row_9;
    found_1 = _e28;
    uint2 loop_bound_3 = uint2(4294967295u, 4294967295u);
    bool loop_init_3 = true;
    while(true) {
        if (all(loop_bound_3 == uint2(0u, 0u))) { break; }
        loop_bound_3 -= uint2(loop_bound_3.y == 0u, 1u);
        if (!loop_init_3) {
            uint _e34 = found_1;
            found_1 = (_e34 + gristle_inner_MARK_ROWS);
        }
        loop_init_3 = false;
        uint _e30 = found_1;
        uint _e31 = end_3;
        if (!((_e30 < _e31))) {
            break;
        }
        {
            uint _e36 = found_1;
            const uint4 _e37 = gristle_row(_e36);
            box = _e37;
            float3 _e39 = rest_15;
            uint4 _e40 = box;
            uint4 _e45 = box;
            uint _e46 = _e45.w;
            float _e49 = scale_8;
            if (all((abs((_e39 - asfloat(_e40.xyz))) < ((float4(_e46 & 0xFF, _e46 >> 8 & 0xFF, _e46 >> 16 & 0xFF, _e46 >> 24) / 255.0).xyz * _e49)))) {
                break;
            }
        }
    }
    uint _e53 = found_1;
    return _e53;
}

gristle_inner_Mark Constructgristle_inner_Mark(float4 arg0, float4 arg1, float4 arg2, float4 arg3) {
    gristle_inner_Mark ret = (gristle_inner_Mark)0;
    ret.centre_size = arg0;
    ret.normal_size = arg1;
    ret.direction_seed = arg2;
    ret.state = arg3;
    return ret;
}

gristle_inner_Mark gristle_inner_mark_at(uint row_10)
{
    uint row_11 = (uint)0;

    row_11 = row_10;
    uint _e22 = row_11;
    const float4 _e25 = gristle_inner_float_row((_e22 + 1u));
    uint _e26 = row_11;
    const float4 _e29 = gristle_inner_float_row((_e26 + 2u));
    uint _e30 = row_11;
    const float4 _e33 = gristle_inner_float_row((_e30 + 3u));
    uint _e34 = row_11;
    const float4 _e37 = gristle_inner_float_row((_e34 + 4u));
    const gristle_inner_Mark gristle_inner_mark = Constructgristle_inner_Mark(_e25, _e29, _e33, _e37);
    return gristle_inner_mark;
}

float gristle_inner_blemish_cover(float3 p_10, float facing)
{
    float3 p_11 = (float3)0;
    float facing_1 = (float)0;
    float2 FACING_RAMP = float2(-0.45, -0.1);
    float2 BORDER_RAMP = float2(1.0, 0.92);

    p_11 = p_10;
    facing_1 = facing;
    float2 _e34 = FACING_RAMP;
    float _e35 = facing_1;
    const float _e36 = gristle_inner_ease_1(_e34, _e35);
    float2 _e37 = BORDER_RAMP;
    float3 _e38 = p_11;
    const float _e40 = gristle_inner_ease_1(_e37, length(_e38));
    return (_e36 * _e40);
}

float gristle_inner_blotch_noise(float seed_2, float3 p_12)
{
    float seed_3 = (float)0;
    float3 p_13 = (float3)0;

    seed_3 = seed_2;
    p_13 = p_12;
    float3 _e24 = p_13;
    float _e27 = seed_3;
    const float _e32 = gristle_inner_noise_1(((_e24 * 4.5) + ((_e27 * 40.0)).xxx));
    return _e32;
}

float gristle_inner_size_roll(float seed_4)
{
    float seed_5 = (float)0;

    seed_5 = seed_4;
    float _e22 = seed_5;
    const float _e27 = gristle_inner_noise(float2((_e22 * 310.0), 0.0));
    return _e27;
}

float gristle_inner_outside_eye(float3 p_14)
{
    float3 p_15 = (float3)0;
    float2 EYE_HALF_SIZE = float2(0.36, 0.15);
    float2 EDGE_RAMP = float2(0.75, 1.15);

    p_15 = p_14;
    float2 _e30 = EDGE_RAMP;
    float3 _e31 = p_15;
    float2 _e33 = EYE_HALF_SIZE;
    const float _e36 = gristle_inner_ease_1(_e30, length((_e31.xy / _e33)));
    return _e36;
}

float gristle_inner_lower_lid(float3 p_16)
{
    float3 p_17 = (float3)0;
    float DROP = 0.26;
    float CURVE = 0.35;
    float HALF_HEIGHT = 0.2;
    float2 END_RAMP = float2(0.6, 0.2);

    p_17 = p_16;
    float _e32 = HALF_HEIGHT;
    float3 _e34 = p_17;
    float _e36 = DROP;
    float _e38 = CURVE;
    float3 _e39 = p_17;
    const float _e41 = gristle_inner_square(_e39.x);
    const float _e45 = gristle_inner_ease(_e32, 0.0, abs(((_e34.y + _e36) - (_e38 * _e41))));
    float2 _e46 = END_RAMP;
    float3 _e47 = p_17;
    const float _e50 = gristle_inner_ease_1(_e46, abs(_e47.x));
    return (_e45 * _e50);
}

float gristle_inner_lid_highlight(float3 p_18, float strength_2, float outside)
{
    float3 p_19 = (float3)0;
    float strength_3 = (float)0;
    float outside_1 = (float)0;
    float GAIN = 0.5;
    float DROP_1 = 0.17;
    float CURVE_1 = 0.5;
    float HALF_HEIGHT_1 = 0.06;
    float2 END_RAMP_1 = float2(0.45, 0.2);
    float line_ = (float)0;

    p_19 = p_18;
    strength_3 = strength_2;
    outside_1 = outside;
    float _e38 = HALF_HEIGHT_1;
    float3 _e40 = p_19;
    float _e42 = DROP_1;
    float _e44 = CURVE_1;
    float3 _e45 = p_19;
    const float _e47 = gristle_inner_square(_e45.x);
    const float _e51 = gristle_inner_ease(_e38, 0.0, abs(((_e40.y + _e42) - (_e44 * _e47))));
    line_ = _e51;
    float _e53 = GAIN;
    float _e54 = strength_3;
    float _e56 = outside_1;
    float _e58 = line_;
    float2 _e60 = END_RAMP_1;
    float3 _e61 = p_19;
    const float _e64 = gristle_inner_ease_1(_e60, abs(_e61.x));
    return ((((_e53 * _e54) * _e56) * _e58) * _e64);
}

float3 gristle_inner_black_eye(float seed_6, float3 p_20, float strength_4, float3 absorption_8)
{
    float seed_7 = (float)0;
    float3 p_21 = (float3)0;
    float strength_5 = (float)0;
    float3 absorption_9 = (float3)0;
    float SAG = 0.1;
    float2 SQUASH = float2(1.1, 0.6);
    float RAGGEDNESS = 0.32;
    float LEAST_REACH = 0.5;
    float GROWTH = 0.17;
    float GROWTH_SPREAD = 0.2;
    float blotch = (float)0;
    float radial_1 = (float)0;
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
    p_21 = p_20;
    strength_5 = strength_4;
    absorption_9 = absorption_8;
    float _e42 = seed_7;
    float3 _e43 = p_21;
    const float _e44 = gristle_inner_blotch_noise(_e42, _e43);
    blotch = _e44;
    float3 _e46 = p_21;
    float3 _e48 = p_21;
    float _e50 = SAG;
    float2 _e52 = SQUASH;
    float3 _e55 = p_21;
    float2 _e57 = SQUASH;
    float _e62 = blotch;
    float _e65 = RAGGEDNESS;
    radial_1 = (length(float3(_e46.x, ((_e48.y + _e50) * _e52.x), (_e55.z * _e57.y))) + ((_e62 - 0.5) * _e65));
    float _e69 = LEAST_REACH;
    float _e70 = strength_5;
    float _e71 = GROWTH;
    float _e72 = GROWTH_SPREAD;
    float _e73 = seed_7;
    const float _e74 = gristle_inner_size_roll(_e73);
    reach = (_e69 + (_e70 * (_e71 + (_e72 * _e74))));
    float _e104 = reach;
    float2 _e105 = HALO_RAMP;
    float _e107 = radial_1;
    const float _e108 = gristle_inner_ease_1((_e104 * _e105), _e107);
    halo_1 = _e108;
    float _e110 = reach;
    float2 _e111 = CORE_RAMP;
    float _e113 = radial_1;
    const float _e114 = gristle_inner_ease_1((_e110 * _e111), _e113);
    float _e115 = EVEN_SHARE;
    float _e116 = BLOTCH_SHARE;
    float _e117 = blotch;
    float _e121 = LID_SHARE;
    float3 _e122 = p_21;
    const float _e123 = gristle_inner_lower_lid(_e122);
    core = ((_e114 * (_e115 + (_e116 * _e117))) + (_e121 * _e123));
    float3 _e127 = p_21;
    const float _e128 = gristle_inner_outside_eye(_e127);
    outside_2 = _e128;
    float3 _e130 = absorption_9;
    float3 _e131 = HALO_DEPTH;
    const float3 _e132 = gristle_inner_flush_depth(_e130, _e131);
    float _e133 = halo_1;
    float3 _e135 = absorption_9;
    float3 _e136 = CORE_DEPTH;
    const float3 _e137 = gristle_inner_flush_depth(_e135, _e136);
    float _e138 = core;
    float _e142 = strength_5;
    float _e144 = outside_2;
    gristle_inner_transmittance_1 = exp(((-(((_e132 * _e133) + (_e137 * _e138))) * _e142) * _e144));
    float3 _e148 = gristle_inner_transmittance_1;
    float3 _e150 = p_21;
    float _e151 = strength_5;
    float _e152 = outside_2;
    const float _e153 = gristle_inner_lid_highlight(_e150, _e151, _e152);
    return (_e148 * (1.0 + _e153));
}

float gristle_inner_tongue_noise(float seed_8, float3 p_22)
{
    float seed_9 = (float)0;
    float3 p_23 = (float3)0;

    seed_9 = seed_8;
    p_23 = p_22;
    float3 _e24 = p_23;
    float _e30 = seed_9;
    const float _e35 = gristle_inner_noise_1(((_e24 * float3(3.2, 2.0, 3.2)) + ((_e30 * 50.0)).xxx));
    return _e35;
}

float gristle_inner_grain_noise(float seed_10, float3 p_24)
{
    float seed_11 = (float)0;
    float3 p_25 = (float3)0;

    seed_11 = seed_10;
    p_25 = p_24;
    float3 _e24 = p_25;
    float _e28 = seed_11;
    const float _e33 = gristle_inner_noise_1(((mul(_e24, gristle_inner_NOISE_TURN) * 9.0) + ((_e28 * 50.0)).xxx));
    return _e33;
}

float4 gristle_inner_blister_noise(float seed_12, float3 p_26)
{
    float seed_13 = (float)0;
    float3 p_27 = (float3)0;

    seed_13 = seed_12;
    p_27 = p_26;
    float3 _e24 = p_27;
    float _e27 = seed_13;
    const float4 _e32 = gristle_inner_noise_slope(((_e24 * 13.0) - ((_e27 * 50.0)).xxx));
    return _e32;
}

gristle_inner_Burn gristle_inner_burn_at(float seed_14, float3 p_28, float radius, float footprint_8)
{
    float seed_15 = (float)0;
    float3 p_29 = (float3)0;
    float radius_1 = (float)0;
    float footprint_9 = (float)0;
    float TONGUE_LENGTH = 0.34;
    float GRAIN_SIZE = 0.12;
    float2 SINGED_RAMP = float2(0.85, 0.55);
    float2 COOKED_RAMP = float2(0.62, 0.46);
    float2 CRUST_RAMP = float2(0.4, 0.33);
    gristle_inner_Burn burn = (gristle_inner_Burn)0;
    float radial_2 = (float)0;
    float DETAIL_SIZE = 0.06;
    float2 BLISTER_RAMP = float2(0.74, 0.8);
    float2 BLISTERED_RAMP = float2(0.72, 0.6);
    float detail = (float)0;
    float FINE_CONTOUR = 0.45;
    float FINE_NARROWNESS = 1.4;
    float2 CRACK_RAMP = float2(0.05, 0.01);
    float from_contour = (float)0;

    seed_15 = seed_14;
    p_29 = p_28;
    radius_1 = radius;
    footprint_9 = footprint_8;
    float _e46 = seed_15;
    float3 _e47 = p_29;
    const float _e48 = gristle_inner_tongue_noise(_e46, _e47);
    burn.tongues = _e48;
    float _e50 = seed_15;
    float3 _e51 = p_29;
    const float _e52 = gristle_inner_grain_noise(_e50, _e51);
    burn.grain = _e52;
    float _e54 = seed_15;
    float3 _e55 = p_29;
    const float4 _e56 = gristle_inner_blister_noise(_e54, _e55);
    burn.bumps = _e56;
    float3 _e57 = p_29;
    gristle_inner_Burn _e59 = burn;
    float _e63 = TONGUE_LENGTH;
    gristle_inner_Burn _e66 = burn;
    float _e70 = GRAIN_SIZE;
    radial_2 = ((length(_e57) + ((_e59.tongues - 0.5) * _e63)) + ((_e66.grain - 0.5) * _e70));
    float2 _e75 = SINGED_RAMP;
    float _e76 = radial_2;
    const float _e77 = gristle_inner_ease_1(_e75, _e76);
    burn.singed = _e77;
    float2 _e79 = COOKED_RAMP;
    float _e80 = radial_2;
    const float _e81 = gristle_inner_ease_1(_e79, _e80);
    burn.cooked = _e81;
    float2 _e83 = CRUST_RAMP;
    float _e84 = radial_2;
    const float _e85 = gristle_inner_ease_1(_e83, _e84);
    burn.crust = _e85;
    float _e96 = radius_1;
    float _e97 = DETAIL_SIZE;
    float _e99 = footprint_9;
    const float _e100 = gristle_inner_resolved((_e96 * _e97), _e99);
    detail = _e100;
    float2 _e103 = BLISTER_RAMP;
    gristle_inner_Burn _e104 = burn;
    const float _e107 = gristle_inner_ease_1(_e103, _e104.bumps.w);
    float2 _e108 = BLISTERED_RAMP;
    float _e109 = radial_2;
    const float _e110 = gristle_inner_ease_1(_e108, _e109);
    gristle_inner_Burn _e113 = burn;
    float _e117 = detail;
    burn.blister = (((_e107 * _e110) * (1.0 - _e113.crust)) * _e117);
    gristle_inner_Burn _e127 = burn;
    gristle_inner_Burn _e132 = burn;
    float _e135 = FINE_CONTOUR;
    float _e138 = FINE_NARROWNESS;
    from_contour = min(abs((_e127.grain - 0.5)), (abs((_e132.bumps.w - _e135)) * _e138));
    float2 _e143 = CRACK_RAMP;
    float _e144 = from_contour;
    const float _e145 = gristle_inner_ease_1(_e143, _e144);
    gristle_inner_Burn _e146 = burn;
    float _e149 = detail;
    burn.crack = ((_e145 * _e146.crust) * _e149);
    gristle_inner_Burn _e151 = burn;
    const gristle_inner_Burn gristle_inner_burn = _e151;
    return gristle_inner_burn;
}

float3 gristle_inner_burn_transmittance(gristle_inner_Burn burn_1, float3 absorption_10)
{
    gristle_inner_Burn burn_2 = (gristle_inner_Burn)0;
    float3 absorption_11 = (float3)0;
    float3 SINGED_DEPTH = float3(0.08, 0.75, 0.75);
    float3 COOKED_DEPTH = float3(1.1, 1.0, 1.25);
    float EVEN_SHARE_1 = 0.7;
    float GRAIN_SHARE = 0.6;
    float CRUST_DEPTH = 3.0;
    float BLISTER_OPACITY = 0.8;
    float3 cooked = (float3)0;
    float3 gristle_inner_transmittance_2 = (float3)0;

    burn_2 = burn_1;
    absorption_11 = absorption_10;
    float3 _e42 = absorption_11;
    float3 _e43 = COOKED_DEPTH;
    const float3 _e44 = gristle_inner_flush_depth(_e42, _e43);
    gristle_inner_Burn _e45 = burn_2;
    float _e48 = EVEN_SHARE_1;
    float _e49 = GRAIN_SHARE;
    gristle_inner_Burn _e50 = burn_2;
    cooked = ((_e44 * _e45.cooked) * (_e48 + (_e49 * _e50.grain)));
    float3 _e56 = absorption_11;
    float3 _e57 = SINGED_DEPTH;
    const float3 _e58 = gristle_inner_flush_depth(_e56, _e57);
    gristle_inner_Burn _e60 = burn_2;
    float3 _e63 = cooked;
    float _e65 = CRUST_DEPTH;
    gristle_inner_Burn _e66 = burn_2;
    gristle_inner_transmittance_2 = exp((((-(_e58) * _e60.singed) - _e63) - ((_e65 * _e66.crust)).xxx));
    float3 _e73 = gristle_inner_transmittance_2;
    float _e75 = BLISTER_OPACITY;
    gristle_inner_Burn _e76 = burn_2;
    return (_e73 * (1.0 - (_e75 * _e76.blister)));
}

float3 gristle_inner_burn_albedo(gristle_inner_Burn burn_3, float3 absorption_12)
{
    gristle_inner_Burn burn_4 = (gristle_inner_Burn)0;
    float3 absorption_13 = (float3)0;
    float3 BLISTER_ALBEDO = float3(0.5, 0.38, 0.22);
    float BLISTER_BRIGHTNESS = 0.75;
    float BLISTER_SHADING = 0.12;
    float CRACK_ALBEDO = 0.15;
    float CRACK_BLOOD = 7.5;
    float3 ASH_ALBEDO = (0.012).xxx;

    burn_4 = burn_3;
    absorption_13 = absorption_12;
    float3 _e40 = BLISTER_ALBEDO;
    gristle_inner_Burn _e41 = burn_4;
    float _e44 = BLISTER_BRIGHTNESS;
    float _e45 = BLISTER_SHADING;
    gristle_inner_Burn _e46 = burn_4;
    float _e52 = CRACK_ALBEDO;
    float3 _e53 = absorption_13;
    float _e54 = CRACK_BLOOD;
    const float3 _e55 = gristle_inner_through_blood(_e53, _e54);
    gristle_inner_Burn _e57 = burn_4;
    float3 _e61 = ASH_ALBEDO;
    gristle_inner_Burn _e62 = burn_4;
    gristle_inner_Burn _e65 = burn_4;
    return ((((_e40 * _e41.blister) * (_e44 - (_e45 * _e46.bumps.y))) + ((_e52 * _e55) * _e57.crack)) + ((_e61 * _e62.crust) * _e65.bumps.w));
}

gristle_inner_Heat Constructgristle_inner_Heat(float arg0, float3 arg1, float2 arg2) {
    gristle_inner_Heat ret = (gristle_inner_Heat)0;
    ret.depth = arg0;
    ret.crust = arg1;
    ret.state = arg2;
    return ret;
}

gristle_inner_Heat gristle_inner_no_heat()
{
    const gristle_inner_Heat gristle_inner_heat = Constructgristle_inner_Heat(0.0, (0.0).xxx, (0.0).xx);
    return gristle_inner_heat;
}

gristle_inner_Heat gristle_inner_with_ball(gristle_inner_Heat heat, float3 rest_16, float4 centre_radius, float4 crust_depth, float2 state_1)
{
    gristle_inner_Heat heat_1 = (gristle_inner_Heat)0;
    float3 rest_17 = (float3)0;
    float4 centre_radius_1 = (float4)0;
    float4 crust_depth_1 = (float4)0;
    float2 state_2 = (float2)0;
    float2 FALLOFF_RAMP = float2(1.0, 0.25);
    float depth_3 = (float)0;

    heat_1 = heat;
    rest_17 = rest_16;
    centre_radius_1 = centre_radius;
    crust_depth_1 = crust_depth;
    state_2 = state_1;
    float4 _e34 = crust_depth_1;
    float2 _e36 = FALLOFF_RAMP;
    float3 _e37 = rest_17;
    float4 _e38 = centre_radius_1;
    float4 _e41 = centre_radius_1;
    const float _e44 = gristle_inner_ease_1(_e36, (distance(_e37, _e38.xyz) / _e41.w));
    depth_3 = (_e34.w * _e44);
    gristle_inner_Heat _e47 = heat_1;
    float _e49 = depth_3;
    gristle_inner_Heat _e51 = heat_1;
    float4 _e53 = crust_depth_1;
    float _e55 = depth_3;
    gristle_inner_Heat _e58 = heat_1;
    float2 _e60 = state_2;
    float _e61 = depth_3;
    const gristle_inner_Heat gristle_inner_heat_1 = Constructgristle_inner_Heat((_e47.depth + _e49), (_e51.crust + (_e53.xyz * _e55)), (_e58.state + (_e60 * _e61)));
    return gristle_inner_heat_1;
}

float3 gristle_inner_from_blister(float3 cells, float swelling)
{
    float3 cells_1 = (float3)0;
    float swelling_1 = (float)0;
    float2 RADII = float2(0.16, 0.5);
    float3 cell_4 = (float3)0;
    float4 rolls = (float4)0;
    float radius_2 = (float)0;
    float3 middle = (float3)0;

    cells_1 = cells;
    swelling_1 = swelling;
    float3 _e28 = cells_1;
    cell_4 = floor(_e28);
    float3 _e31 = cell_4;
    float3 _e33 = cell_4;
    const float4 _e41 = gristle_inner_cell_rolls((_e31.xy + (_e33.z * float2(37.0, 17.0))), 0.0);
    rolls = _e41;
    float2 _e43 = RADII;
    float2 _e45 = RADII;
    float4 _e47 = rolls;
    radius_2 = lerp(_e43.x, _e45.y, _e47.w);
    float _e51 = radius_2;
    float _e54 = radius_2;
    float4 _e57 = rolls;
    middle = lerp((_e51).xxx, ((1.0 - _e54)).xxx, _e57.xyz);
    float3 _e61 = cells_1;
    float3 _e62 = cell_4;
    float3 _e64 = middle;
    float _e66 = radius_2;
    float _e67 = swelling_1;
    return (((_e61 - _e62) - _e64) / (max((_e66 * _e67), 0.001)).xxx);
}

gristle_inner_Burnt gristle_inner_burnt_at(gristle_inner_Heat heat_2, float3 p_30, float3 absorption_14, bool is_inert, float footprint_10)
{
    gristle_inner_Heat heat_3 = (gristle_inner_Heat)0;
    float3 p_31 = (float3)0;
    float3 absorption_15 = (float3)0;
    bool is_inert_1 = (bool)0;
    float footprint_11 = (float)0;
    float LEAST_DEPTH = 0.0001;
    float BLISTER_SIZE = 0.012;
    float CRACK_SIZE = 0.006;
    float4 tongues = (float4)0;
    float4 patches_1 = (float4)0;
    float4 bumps = (float4)0;
    float4 grain = (float4)0;
    float detail_1 = (float)0;
    float fine_1 = (float)0;
    float DEEPEST = 1.45;
    float depth_4 = (float)0;
    float3 crust = (float3)0;
    float2 state_3 = (float2)0;
    float flesh_2 = (float)0;
    float2 FLUSH_RAMP = float2(0.02, 0.3);
    float2 BLISTERING_RAMP = float2(0.24, 0.36);
    float2 PEELING_RAMP = float2(0.42, 0.7);
    float2 BROWNING_RAMP = float2(0.66, 0.98);
    float2 CHARRING_RAMP = float2(0.92, 1.08);
    float FLUSH_BLOOD = 2.0;
    float RAW_BLOOD = 3.0;
    float3 BROWNING = float3(1.25, 1.35, 1.5);
    float3 SCORCHING = float3(1.3, 1.6, 2.0);
    float flush = (float)0;
    float peeled = (float)0;
    float browned = (float)0;
    float charred = (float)0;
    float2 BLISTER_FREQUENCIES = float2(27.0, 66.0);
    float3 warped_1 = (float3)0;
    float3 large = (float3)0;
    float3 small = (float3)0;
    float3 local_10 = (float3)0;
    float3 dome = (float3)0;
    float blister = (float)0;
    float3 SERUM = float3(0.0, 0.03, 0.3);
    float3 cooked_1 = (float3)0;
    float3 kept = (float3)0;
    float CRACK_WIDTH = 0.045;
    float CRACK_ALBEDO_1 = 0.2;
    float CRACK_BLOOD_1 = 7.0;
    float ASH_ALBEDO_1 = 0.07;
    float from_crack = (float)0;
    float crack = (float)0;
    float ash = (float)0;
    float3 plates = (float3)0;
    float BLISTER_SLOPE = 1.1;
    float BLISTER_SHADING_1 = 0.3;
    float RAW_SLOPE = 0.2;
    float CRUST_SLOPE = 0.45;
    float WET_ROUGHNESS = 0.25;
    float CHAR_ROUGHNESS = 0.62;
    float3 EMBER_COLOR = float3(1.6, 0.42, 0.03);
    gristle_inner_Burnt burnt = (gristle_inner_Burnt)0;

    heat_3 = heat_2;
    p_31 = p_30;
    absorption_15 = absorption_14;
    is_inert_1 = is_inert;
    footprint_11 = footprint_10;
    float3 _e36 = p_31;
    const float4 _e45 = gristle_inner_noise_slope(((_e36 * float3(13.0, 8.0, 13.0)) + (3.0).xxx));
    tongues = _e45;
    float3 _e47 = p_31;
    const float4 _e51 = gristle_inner_noise_slope((mul(_e47, gristle_inner_NOISE_TURN) * 34.0));
    patches_1 = _e51;
    float3 _e53 = p_31;
    float4 _e56 = patches_1;
    const float4 _e61 = gristle_inner_noise_slope(((_e53 * 68.0) + (_e56.xyz * 0.25)));
    bumps = _e61;
    float3 _e63 = p_31;
    const float4 _e67 = gristle_inner_noise_slope((mul(_e63, gristle_inner_NOISE_TURN) * 150.0));
    grain = _e67;
    float _e69 = BLISTER_SIZE;
    float _e70 = footprint_11;
    const float _e71 = gristle_inner_resolved(_e69, _e70);
    detail_1 = _e71;
    float _e73 = CRACK_SIZE;
    float _e74 = footprint_11;
    const float _e75 = gristle_inner_resolved(_e73, _e74);
    fine_1 = _e75;
    gristle_inner_Heat _e79 = heat_3;
    float _e81 = DEEPEST;
    float4 _e85 = tongues;
    float4 _e90 = patches_1;
    float4 _e95 = grain;
    float _e100 = fine_1;
    depth_4 = (min(_e79.depth, _e81) * (((0.3 + (0.95 * _e85.w)) + (0.45 * _e90.w)) + ((0.1 * (_e95.w - 0.5)) * _e100)));
    gristle_inner_Heat _e105 = heat_3;
    gristle_inner_Heat _e107 = heat_3;
    float _e109 = LEAST_DEPTH;
    crust = (_e105.crust / (max(_e107.depth, _e109)).xxx);
    gristle_inner_Heat _e114 = heat_3;
    gristle_inner_Heat _e116 = heat_3;
    float _e118 = LEAST_DEPTH;
    state_3 = (_e114.state / (max(_e116.depth, _e118)).xx);
    bool _e123 = is_inert_1;
    flesh_2 = (!(_e123) ? 1.0 : 0.0);
    float2 _e163 = FLUSH_RAMP;
    float _e164 = depth_4;
    const float _e165 = gristle_inner_ease_1(_e163, _e164);
    float4 _e168 = patches_1;
    flush = (_e165 * (0.65 + (0.7 * _e168.w)));
    float2 _e174 = PEELING_RAMP;
    float _e175 = depth_4;
    const float _e176 = gristle_inner_ease_1(_e174, _e175);
    float4 _e180 = patches_1;
    float4 _e184 = bumps;
    const float _e189 = gristle_inner_ease(0.5, 0.44, ((_e180.w * 0.75) + (_e184.w * 0.25)));
    float _e190 = detail_1;
    peeled = (_e176 * lerp(0.5, _e189, _e190));
    float2 _e194 = BROWNING_RAMP;
    float _e195 = depth_4;
    const float _e196 = gristle_inner_ease_1(_e194, _e195);
    browned = _e196;
    float2 _e198 = CHARRING_RAMP;
    float _e199 = depth_4;
    const float _e200 = gristle_inner_ease_1(_e198, _e199);
    charred = _e200;
    float3 _e206 = p_31;
    float4 _e207 = patches_1;
    warped_1 = (_e206 + (_e207.xyz * 0.003));
    float3 _e213 = warped_1;
    float2 _e215 = BLISTER_FREQUENCIES;
    float2 _e218 = BLISTERING_RAMP;
    float _e222 = depth_4;
    const float _e223 = gristle_inner_ease_1((_e218 + (0.08).xx), _e222);
    const float3 _e224 = gristle_inner_from_blister((mul(_e213, gristle_inner_NOISE_TURN) * _e215.x), _e223);
    large = _e224;
    float3 _e226 = warped_1;
    float2 _e228 = BLISTER_FREQUENCIES;
    float2 _e231 = BLISTERING_RAMP;
    float _e232 = depth_4;
    const float _e233 = gristle_inner_ease_1(_e231, _e232);
    float4 _e236 = patches_1;
    const float _e238 = gristle_inner_ease(0.3, 0.55, _e236.w);
    const float3 _e240 = gristle_inner_from_blister((mul(_e226, gristle_inner_NOISE_TURN) * _e228.y), (_e233 * _e238));
    small = _e240;
    float3 _e242 = large;
    float3 _e243 = large;
    float3 _e245 = small;
    float3 _e246 = small;
    if ((dot(_e242, _e243) < max(dot(_e245, _e246), 1.0))) {
        float3 _e251 = large;
        local_10 = _e251;
    } else {
        float3 _e252 = small;
        local_10 = _e252;
    }
    float3 _e254 = local_10;
    dome = _e254;
    float3 _e258 = dome;
    const float _e260 = gristle_inner_ease(1.0, 0.82, length(_e258));
    float _e262 = browned;
    float _e267 = peeled;
    float _e271 = flesh_2;
    float _e273 = detail_1;
    blister = ((((_e260 * (1.0 - _e262)) * (1.0 - (0.85 * _e267))) * _e271) * _e273);
    float3 _e281 = absorption_15;
    float _e282 = FLUSH_BLOOD;
    float _e283 = flush;
    float _e285 = RAW_BLOOD;
    float _e286 = peeled;
    float3 _e290 = SERUM;
    float3 _e291 = absorption_15;
    float _e295 = blister;
    float3 _e298 = BROWNING;
    float _e299 = browned;
    cooked_1 = (lerp((_e281 * ((_e282 * _e283) + (_e285 * _e286))), (_e290 + (_e291 * 0.75)), (_e295).xxx) + (_e298 * _e299));
    float3 _e303 = SCORCHING;
    float _e306 = depth_4;
    const float _e307 = gristle_inner_ease(0.05, 0.95, _e306);
    float3 _e309 = cooked_1;
    float _e310 = flesh_2;
    kept = exp(-(lerp((_e303 * _e307), _e309, (_e310).xxx)));
    float4 _e324 = patches_1;
    float4 _e328 = grain;
    float4 _e336 = bumps;
    from_crack = min(abs(((_e324.w - 0.5) + ((_e328.w - 0.5) * 0.05))), ((abs((_e336.w - 0.5)) * 1.8) + 0.012));
    float _e348 = CRACK_WIDTH;
    float _e350 = CRACK_WIDTH;
    float _e352 = from_crack;
    const float _e353 = gristle_inner_ease(_e348, (0.3 * _e350), _e352);
    float _e354 = fine_1;
    float4 _e358 = tongues;
    const float _e360 = gristle_inner_ease(0.7, 0.35, _e358.w);
    float _e362 = flesh_2;
    crack = ((lerp(0.12, _e353, _e354) * _e360) * _e362);
    float4 _e367 = tongues;
    float4 _e371 = grain;
    float4 _e376 = bumps;
    const float _e381 = gristle_inner_ease(0.6, 0.85, (((_e367.w * 0.5) + (_e371.w * 0.25)) + (_e376.w * 0.25)));
    float2 _e383 = state_3;
    ash = (_e381 * (1.0 - _e383.y));
    float3 _e388 = crust;
    float4 _e390 = bumps;
    float4 _e395 = grain;
    float _e401 = ASH_ALBEDO_1;
    float _e402 = ash;
    plates = ((_e388 * ((0.5 + (_e390.w * 0.6)) + (_e395.w * 0.4))) + ((_e401 * _e402)).xxx);
    float3 _e407 = plates;
    float _e408 = CRACK_ALBEDO_1;
    float3 _e409 = absorption_15;
    float _e410 = CRACK_BLOOD_1;
    const float3 _e411 = gristle_inner_through_blood(_e409, _e410);
    float _e413 = crack;
    plates = lerp(_e407, (_e408 * _e411), (_e413).xxx);
    float _e435 = charred;
    float _e436 = blister;
    float _e437 = peeled;
    float _e438 = flesh_2;
    burnt.cover = max(_e435, max(_e436, (_e437 * _e438)));
    float3 _e443 = kept;
    float _e445 = charred;
    float _e449 = BLISTER_SHADING_1;
    float _e450 = blister;
    float3 _e452 = dome;
    burnt.kept = ((_e443 * (1.0 - _e445)) * (1.0 + ((_e449 * _e450) * mul(gristle_inner_NOISE_TURN, _e452).y)));
    float3 _e459 = plates;
    float _e460 = charred;
    burnt.albedo = (_e459 * _e460);
    float4 _e463 = bumps;
    float _e465 = RAW_SLOPE;
    float _e466 = peeled;
    float _e468 = CRUST_SLOPE;
    float _e469 = browned;
    float3 _e473 = dome;
    float _e475 = BLISTER_SLOPE;
    float _e477 = blister;
    float4 _e480 = grain;
    float _e485 = fine_1;
    gristle_inner_Burnt _e487 = burnt;
    float _e491 = detail_1;
    burnt.relief = ((((_e463.xyz * ((_e465 * _e466) + (_e468 * _e469))) - ((mul(gristle_inner_NOISE_TURN, _e473) * _e475) * _e477)) + (((mul(gristle_inner_NOISE_TURN, _e480.xyz) * 0.25) * _e485) * _e487.cover)) * _e491);
    float _e494 = WET_ROUGHNESS;
    float _e495 = CHAR_ROUGHNESS;
    float _e496 = browned;
    float2 _e498 = state_3;
    burnt.roughness = lerp(_e494, _e495, (_e496 * (1.0 - _e498.y)));
    float3 _e504 = EMBER_COLOR;
    float2 _e505 = state_3;
    const float _e507 = gristle_inner_square(_e505.x);
    float _e509 = charred;
    float _e511 = crack;
    float4 _e515 = bumps;
    const float _e517 = gristle_inner_ease(0.35, 0.7, _e515.w);
    burnt.glow = ((((_e504 * _e507) * _e509) * _e511) * _e517);
    gristle_inner_Burnt _e519 = burnt;
    const gristle_inner_Burnt gristle_inner_burnt = _e519;
    return gristle_inner_burnt;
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
    float _e31 = inside_1;
    float _e32 = falloff_1;
    x_8 = (_e31 / _e32);
    float _e36 = OUTLINE_SLOPE;
    float _e38 = x_8;
    float _e42 = thickness_2;
    float _e43 = MIN_THICKNESS;
    filled = (1.0 - exp(((-(_e36) * max(_e38, 0.0)) / max(_e42, _e43))));
    float _e50 = x_8;
    const float _e52 = gristle_inner_saturate((1.0 + _e50));
    const float _e53 = gristle_inner_square(_e52);
    float _e54 = thickness_2;
    float _e55 = filled;
    return (_e53 + (_e54 * _e55));
}

float gristle_inner_runs_1(float2 p_32, float start, float longest, float half_width, float lane_width, float seed_16)
{
    float2 p_33 = (float2)0;
    float start_1 = (float)0;
    float longest_1 = (float)0;
    float half_width_1 = (float)0;
    float lane_width_1 = (float)0;
    float seed_17 = (float)0;
    float MIDDLE_FLOW = 1.25;
    float DRY_CHANCE = 0.3;
    float SHORTEST = 0.12;
    float lane = (float)0;
    float4 rolls_1 = (float4)0;
    float flow = (float)0;
    float end_4 = (float)0;
    float LEFTMOST = 0.4;
    float PLACE_SPREAD = 0.2;
    float NARROWEST = 0.1;
    float WIDTH_SPREAD = 0.1;
    float across = (float)0;
    float width = (float)0;
    float SOURCE_WIDTH = 1.5;
    float END_WIDTH = 0.8;
    float BEAD_WIDTH = 1.2;
    float BEAD_ASPECT = 0.7;
    float tapered = (float)0;
    float stream = (float)0;
    float bead = (float)0;
    float local_11 = (float)0;

    p_33 = p_32;
    start_1 = start;
    longest_1 = longest;
    half_width_1 = half_width;
    lane_width_1 = lane_width;
    seed_17 = seed_16;
    float2 _e39 = p_33;
    float _e41 = lane_width_1;
    lane = floor((_e39.x / _e41));
    float _e45 = lane;
    float _e48 = seed_17;
    const float4 _e49 = gristle_inner_cell_rolls(float2(_e45, 0.0), _e48);
    rolls_1 = _e49;
    float _e51 = MIDDLE_FLOW;
    float _e52 = lane;
    float _e56 = lane_width_1;
    float _e58 = half_width_1;
    const float _e61 = gristle_inner_saturate((_e51 - ((abs((_e52 + 0.5)) * _e56) / _e58)));
    float _e62 = DRY_CHANCE;
    float4 _e63 = rolls_1;
    flow = (_e61 * step(_e62, _e63.w));
    float _e68 = start_1;
    float _e69 = longest_1;
    float4 _e70 = rolls_1;
    const float _e72 = gristle_inner_square(_e70.x);
    float _e74 = SHORTEST;
    float _e77 = flow;
    end_4 = (_e68 + ((_e69 * lerp(_e72, 1.0, _e74)) * sqrt(_e77)));
    float2 _e90 = p_33;
    float _e92 = lane;
    float _e93 = LEFTMOST;
    float _e95 = PLACE_SPREAD;
    float4 _e96 = rolls_1;
    float _e100 = lane_width_1;
    across = (_e90.x - (((_e92 + _e93) + (_e95 * _e96.y)) * _e100));
    float _e104 = lane_width_1;
    float _e105 = NARROWEST;
    float _e106 = WIDTH_SPREAD;
    float4 _e107 = rolls_1;
    width = (_e104 * (_e105 + (_e106 * _e107.z)));
    float _e121 = width;
    float _e122 = SOURCE_WIDTH;
    float _e123 = END_WIDTH;
    float2 _e124 = p_33;
    float _e126 = end_4;
    const float _e128 = gristle_inner_saturate((_e124.y / _e126));
    tapered = (_e121 * lerp(_e122, _e123, sqrt(_e128)));
    float _e133 = tapered;
    float _e134 = across;
    float _e137 = end_4;
    float2 _e138 = p_33;
    float2 _e141 = p_33;
    stream = min((_e133 - abs(_e134)), min((_e137 - _e138.y), _e141.y));
    float _e146 = width;
    float _e147 = BEAD_WIDTH;
    float _e149 = across;
    float2 _e150 = p_33;
    float _e152 = end_4;
    float _e154 = BEAD_ASPECT;
    bead = ((_e146 * _e147) - length(float2(_e149, ((_e150.y - _e152) * _e154))));
    float _e160 = flow;
    float _e161 = longest_1;
    if (((_e160 * _e161) > 0.0)) {
        float _e165 = stream;
        float _e166 = bead;
        local_11 = max(_e165, _e166);
    } else {
        local_11 = gristle_inner_OUTSIDE;
    }
    float _e169 = local_11;
    return _e169;
}

float gristle_inner_spatter(float2 p_34, float chance, float cell_size, float seed_18)
{
    float2 p_35 = (float2)0;
    float chance_1 = (float)0;
    float cell_size_1 = (float)0;
    float seed_19 = (float)0;
    float ROW_SHIFT = 0.618;
    float CELL_SEED = 50.0;
    float RADIUS = 0.22;
    float MARGIN = 0.27;
    float JITTER = (float)0;
    float2 grid = (float2)0;
    float2 cell_5 = (float2)0;
    float4 rolls_2 = (float4)0;
    float radius_3 = (float)0;
    float inside_2 = (float)0;
    float local_12 = (float)0;

    p_35 = p_34;
    chance_1 = chance;
    cell_size_1 = cell_size;
    seed_19 = seed_18;
    float _e39 = MARGIN;
    JITTER = (1.0 - (2.0 * _e39));
    float2 _e43 = p_35;
    float _e45 = cell_size_1;
    grid = (mul(_e43, gristle_inner_NOISE_TURN_2D) / (_e45).xx);
    float2 _e50 = grid;
    float2 _e52 = grid;
    float _e55 = ROW_SHIFT;
    grid.x = (_e50.x + frac((floor(_e52.y) * _e55)));
    float2 _e59 = grid;
    cell_5 = floor(_e59);
    float2 _e62 = cell_5;
    float _e63 = CELL_SEED;
    float _e66 = seed_19;
    const float4 _e67 = gristle_inner_cell_rolls((_e62 + (_e63).xx), _e66);
    rolls_2 = _e67;
    float _e69 = RADIUS;
    float4 _e70 = rolls_2;
    const float _e72 = gristle_inner_square(_e70.z);
    float _e75 = chance_1;
    radius_3 = ((_e69 * _e72) * (0.5 + _e75));
    float _e79 = radius_3;
    float2 _e80 = grid;
    float2 _e81 = cell_5;
    float _e83 = MARGIN;
    float _e86 = JITTER;
    float4 _e87 = rolls_2;
    float _e93 = cell_size_1;
    inside_2 = ((_e79 - length((((_e80 - _e81) - (_e83).xx) - (_e86 * _e87.xy)))) * _e93);
    float4 _e96 = rolls_2;
    float _e98 = chance_1;
    if ((_e96.w < _e98)) {
        float _e100 = inside_2;
        local_12 = _e100;
    } else {
        local_12 = gristle_inner_OUTSIDE;
    }
    float _e102 = local_12;
    return _e102;
}

float gristle_inner_wicked(gristle_inner_Soak mark, bool is_cloth_4)
{
    gristle_inner_Soak mark_1 = (gristle_inner_Soak)0;
    bool is_cloth_5 = (bool)0;
    float RATE = 7.0;
    float local_13 = (float)0;

    mark_1 = mark;
    is_cloth_5 = is_cloth_4;
    bool _e32 = is_cloth_5;
    if (_e32) {
        gristle_inner_Soak _e34 = mark_1;
        float _e37 = RATE;
        const float _e39 = gristle_inner_saturate(((1.0 - _e34.wetness) * _e37));
        local_13 = sqrt(_e39);
    } else {
        local_13 = 0.0;
    }
    float _e43 = local_13;
    return _e43;
}

float3 gristle_inner_mark_from_rest(gristle_inner_Soak mark_2, float3 offset)
{
    gristle_inner_Soak mark_3 = (gristle_inner_Soak)0;
    float3 offset_1 = (float3)0;

    mark_3 = mark_2;
    offset_1 = offset;
    float3 _e30 = offset_1;
    gristle_inner_Soak _e31 = mark_3;
    gristle_inner_Soak _e33 = mark_3;
    float3 _e37 = offset_1;
    gristle_inner_Soak _e38 = mark_3;
    float3 _e41 = offset_1;
    gristle_inner_Soak _e42 = mark_3;
    return float3(dot(_e30, cross(_e31.down, _e33.normal)), dot(_e37, _e38.down), dot(_e41, _e42.normal));
}

float gristle_inner_clump_noise(gristle_inner_Soak mark_4, float2 p_36)
{
    gristle_inner_Soak mark_5 = (gristle_inner_Soak)0;
    float2 p_37 = (float2)0;

    mark_5 = mark_4;
    p_37 = p_36;
    float2 _e30 = p_37;
    gristle_inner_Soak _e32 = mark_5;
    gristle_inner_Soak _e36 = mark_5;
    const float _e42 = gristle_inner_noise(((_e30 * (26.0 / _e32.scale)) + ((_e36.seed * 50.0)).xx));
    return _e42;
}

float gristle_inner_spray_strength(gristle_inner_Soak mark_6, float3 rest_18, float facing_2)
{
    gristle_inner_Soak mark_7 = (gristle_inner_Soak)0;
    float3 rest_19 = (float3)0;
    float facing_3 = (float)0;
    float DROP_ASPECT = 0.75;
    float2 REACH_RAMP = float2(1.0, 0.25);
    float2 CLUMP_RAMP = float2(0.15, 0.8);
    float2 FACING_RAMP_1 = float2(0.0, 0.4);
    float density = (float)0;
    float3 offset_2 = (float3)0;
    float2 p_38 = (float2)0;
    float clumps = (float)0;
    float chance_2 = (float)0;
    float WARP = 0.012;
    float LARGE_SPACING = 0.021;
    float SMALL_SPACING = 0.009;
    float LARGE_CHANCE = 0.8;
    float large_1 = (float)0;
    float small_1 = (float)0;
    float FALLOFF = 0.0012;
    float MIN_FALLOFF = 0.7;
    float THICKNESS = 1.0;

    mark_7 = mark_6;
    rest_19 = rest_18;
    facing_3 = facing_2;
    gristle_inner_Soak _e46 = mark_7;
    density = _e46.run;
    float3 _e49 = rest_19;
    gristle_inner_Soak _e50 = mark_7;
    offset_2 = (_e49 - _e50.centre);
    gristle_inner_Soak _e54 = mark_7;
    float3 _e55 = offset_2;
    const float3 _e56 = gristle_inner_mark_from_rest(_e54, _e55);
    p_38 = _e56.xy;
    float2 _e60 = p_38;
    float _e62 = DROP_ASPECT;
    p_38.y = (_e60.y * _e62);
    gristle_inner_Soak _e64 = mark_7;
    float2 _e65 = p_38;
    const float _e66 = gristle_inner_clump_noise(_e64, _e65);
    clumps = _e66;
    float _e68 = density;
    float2 _e69 = REACH_RAMP;
    float3 _e70 = offset_2;
    gristle_inner_Soak _e72 = mark_7;
    const float _e75 = gristle_inner_ease_1(_e69, (length(_e70) / _e72.radius));
    float2 _e77 = CLUMP_RAMP;
    float _e78 = clumps;
    const float _e79 = gristle_inner_ease_1(_e77, _e78);
    float2 _e81 = FACING_RAMP_1;
    float _e82 = facing_3;
    const float _e83 = gristle_inner_ease_1(_e81, _e82);
    chance_2 = (((_e68 * _e75) * _e79) * _e83);
    float2 _e94 = p_38;
    float _e95 = clumps;
    float _e98 = WARP;
    gristle_inner_Soak _e100 = mark_7;
    p_38 = (_e94 + ((((_e95 - 0.5) * _e98) * _e100.scale)).xx);
    float2 _e105 = p_38;
    float _e106 = chance_2;
    float _e107 = LARGE_CHANCE;
    float _e109 = LARGE_SPACING;
    gristle_inner_Soak _e110 = mark_7;
    gristle_inner_Soak _e113 = mark_7;
    const float _e115 = gristle_inner_spatter(_e105, (_e106 * _e107), (_e109 * _e110.scale), _e113.seed);
    large_1 = _e115;
    float2 _e117 = p_38;
    float _e119 = chance_2;
    float _e120 = SMALL_SPACING;
    gristle_inner_Soak _e121 = mark_7;
    gristle_inner_Soak _e124 = mark_7;
    const float _e126 = gristle_inner_spatter(_e117.yx, _e119, (_e120 * _e121.scale), _e124.seed);
    small_1 = _e126;
    float _e134 = large_1;
    float _e135 = small_1;
    float _e137 = FALLOFF;
    gristle_inner_Soak _e138 = mark_7;
    gristle_inner_Soak _e141 = mark_7;
    float _e143 = MIN_FALLOFF;
    float _e146 = THICKNESS;
    const float _e147 = gristle_inner_strength_at(max(_e134, _e135), max((_e137 * _e138.scale), (_e141.footprint * _e143)), _e146);
    return _e147;
}

gristle_inner_PatchNoise Constructgristle_inner_PatchNoise(float arg0, float arg1) {
    gristle_inner_PatchNoise ret = (gristle_inner_PatchNoise)0;
    ret.lobes = arg0;
    ret.mottle = arg1;
    return ret;
}

gristle_inner_PatchNoise gristle_inner_cut_noise(gristle_inner_Soak mark_8, float3 offset_3)
{
    gristle_inner_Soak mark_9 = (gristle_inner_Soak)0;
    float3 offset_4 = (float3)0;
    float lobes = (float)0;
    float mottle = (float)0;

    mark_9 = mark_8;
    offset_4 = offset_3;
    float3 _e30 = offset_4;
    gristle_inner_Soak _e32 = mark_9;
    gristle_inner_Soak _e36 = mark_9;
    const float _e42 = gristle_inner_noise_1(((_e30 * (1.7 / _e32.radius)) + ((_e36.seed * 70.0)).xxx));
    lobes = _e42;
    float3 _e44 = offset_4;
    gristle_inner_Soak _e47 = mark_9;
    const float _e52 = gristle_inner_noise_1((mul(_e44, gristle_inner_NOISE_TURN) * ((70.0 / _e47.scale)).xxx));
    mottle = _e52;
    float _e54 = lobes;
    float _e55 = mottle;
    const gristle_inner_PatchNoise gristle_inner_patchnoise = Constructgristle_inner_PatchNoise(_e54, _e55);
    return gristle_inner_patchnoise;
}

gristle_inner_PatchNoise gristle_inner_wound_noise(gristle_inner_Soak mark_10, float3 q_2)
{
    gristle_inner_Soak mark_11 = (gristle_inner_Soak)0;
    float3 q_3 = (float3)0;
    float UNROLLING = 0.6;
    float2 unrolled = (float2)0;
    float lobes_1 = (float)0;
    float STREAK_LENGTH = 7.0;
    float local_14 = (float)0;
    float drawn_out = (float)0;
    float mottle_1 = (float)0;

    mark_11 = mark_10;
    q_3 = q_2;
    float3 _e32 = q_3;
    float3 _e35 = q_3;
    float3 _e38 = q_3;
    gristle_inner_Soak _e41 = mark_11;
    float _e45 = UNROLLING;
    float3 _e49 = q_3;
    unrolled = float2((_e32.x * (1.0 + ((abs(_e35.z) / (abs(_e38.x) + _e41.radius)) * _e45))), _e49.y);
    float2 _e53 = unrolled;
    gristle_inner_Soak _e55 = mark_11;
    gristle_inner_Soak _e59 = mark_11;
    const float _e65 = gristle_inner_noise(((_e53 * (1.7 / _e55.radius)) + ((_e59.seed * 70.0)).xx));
    lobes_1 = _e65;
    float2 _e69 = unrolled;
    if ((_e69.y > 0.0)) {
        float2 _e73 = unrolled;
        float _e75 = STREAK_LENGTH;
        local_14 = (_e73.y / _e75);
    } else {
        float2 _e77 = unrolled;
        local_14 = _e77.y;
    }
    float _e80 = local_14;
    drawn_out = _e80;
    float2 _e82 = unrolled;
    float _e84 = lobes_1;
    gristle_inner_Soak _e89 = mark_11;
    float _e93 = drawn_out;
    gristle_inner_Soak _e96 = mark_11;
    gristle_inner_Soak _e100 = mark_11;
    const float _e106 = gristle_inner_noise(((float2((_e82.x + (((_e84 - 0.5) * 0.012) * _e89.scale)), _e93) * (95.0 / _e96.scale)) + ((_e100.seed * 31.0)).xx));
    mottle_1 = _e106;
    float _e108 = lobes_1;
    float _e109 = mottle_1;
    const gristle_inner_PatchNoise gristle_inner_patchnoise_1 = Constructgristle_inner_PatchNoise(_e108, _e109);
    return gristle_inner_patchnoise_1;
}

float gristle_inner_radial_distance(gristle_inner_Soak mark_12, float3 q_4)
{
    gristle_inner_Soak mark_13 = (gristle_inner_Soak)0;
    float3 q_5 = (float3)0;
    float AT_CUT = 0.4;
    float BELOW_WEIGHT = 0.72;
    float ABOVE_WEIGHT = 1.6;
    float ACROSS_WEIGHT = 1.35;
    float local_15 = (float)0;

    mark_13 = mark_12;
    q_5 = q_4;
    gristle_inner_Soak _e38 = mark_13;
    if ((_e38.kind == gristle_inner_ROUND_CUT)) {
        float _e41 = AT_CUT;
        float3 _e42 = q_5;
        gristle_inner_Soak _e45 = mark_13;
        return (_e41 + (abs(_e42.y) / _e45.radius));
    }
    float3 _e49 = q_5;
    float _e51 = ACROSS_WEIGHT;
    float3 _e53 = q_5;
    float3 _e55 = q_5;
    if ((_e55.y > 0.0)) {
        float _e59 = BELOW_WEIGHT;
        local_15 = _e59;
    } else {
        float _e60 = ABOVE_WEIGHT;
        local_15 = _e60;
    }
    float _e62 = local_15;
    float3 _e64 = q_5;
    gristle_inner_Soak _e68 = mark_13;
    return (length(float3((_e49.x * _e51), (_e53.y * _e62), _e64.z)) / _e68.radius);
}

float2 gristle_inner_flow_point(gristle_inner_Soak mark_14, float3 q_6, gristle_inner_PatchNoise pattern)
{
    gristle_inner_Soak mark_15 = (gristle_inner_Soak)0;
    float3 q_7 = (float3)0;
    gristle_inner_PatchNoise pattern_1 = (gristle_inner_PatchNoise)0;
    float WANDER = 0.24;
    float WOBBLE = 0.003;
    float NUDGE_2 = 1e-9;
    float local_16 = (float)0;
    float2 p_39 = (float2)0;
    float wander = (float)0;

    mark_15 = mark_14;
    q_7 = q_6;
    pattern_1 = pattern;
    gristle_inner_Soak _e38 = mark_15;
    if ((_e38.kind == gristle_inner_ROUND_CUT)) {
        float3 _e41 = q_7;
        float3 _e43 = q_7;
        float _e45 = NUDGE_2;
        gristle_inner_Soak _e48 = mark_15;
        local_16 = (atan2(_e41.x, (_e43.z + _e45)) * _e48.radius);
    } else {
        float3 _e51 = q_7;
        local_16 = _e51.x;
    }
    float _e54 = local_16;
    float3 _e55 = q_7;
    p_39 = float2(_e54, _e55.y);
    gristle_inner_PatchNoise _e59 = pattern_1;
    float _e63 = WANDER;
    gristle_inner_Soak _e65 = mark_15;
    gristle_inner_PatchNoise _e68 = pattern_1;
    float _e72 = WOBBLE;
    gristle_inner_Soak _e74 = mark_15;
    wander = ((((_e59.lobes - 0.5) * _e63) * _e65.radius) + (((_e68.mottle - 0.5) * _e72) * _e74.scale));
    float2 _e79 = p_39;
    float _e80 = wander;
    return (_e79 + float2(_e80, 0.0));
}

float gristle_inner_inside_patch(gristle_inner_Soak mark_16, float radial_3, float below, gristle_inner_PatchNoise pattern_2)
{
    gristle_inner_Soak mark_17 = (gristle_inner_Soak)0;
    float radial_4 = (float)0;
    float below_1 = (float)0;
    gristle_inner_PatchNoise pattern_3 = (gristle_inner_PatchNoise)0;
    float LEAST_REACH_1 = 0.36;
    float LOBE_REACH = 0.42;
    float2 MOTTLE_REACH = float2(0.3, 1.05);
    float streaks = (float)0;

    mark_17 = mark_16;
    radial_4 = radial_3;
    below_1 = below;
    pattern_3 = pattern_2;
    float2 _e42 = MOTTLE_REACH;
    float2 _e44 = MOTTLE_REACH;
    float _e46 = below_1;
    gristle_inner_PatchNoise _e48 = pattern_3;
    const float _e50 = gristle_inner_square(_e48.mottle);
    streaks = (lerp(_e42.x, _e44.y, _e46) * _e50);
    float _e53 = LEAST_REACH_1;
    float _e54 = LOBE_REACH;
    gristle_inner_PatchNoise _e55 = pattern_3;
    float _e59 = streaks;
    float _e61 = radial_4;
    gristle_inner_Soak _e63 = mark_17;
    return ((((_e53 + (_e54 * _e55.lobes)) + _e59) - _e61) * _e63.radius);
}

float gristle_inner_inside_runs(gristle_inner_Soak mark_18, float2 p_40)
{
    gristle_inner_Soak mark_19 = (gristle_inner_Soak)0;
    float2 p_41 = (float2)0;
    float START = 0.7;
    float HALF_WIDTH = 0.45;
    float ALL_ROUND = 1000.0;
    float SPACING = 0.017;
    float longest_2 = (float)0;
    float local_17 = (float)0;
    float half_width_2 = (float)0;
    float FUNNEL = 1.0;

    mark_19 = mark_18;
    p_41 = p_40;
    gristle_inner_Soak _e38 = mark_19;
    longest_2 = _e38.run;
    gristle_inner_Soak _e41 = mark_19;
    if ((_e41.kind == gristle_inner_ROUND_CUT)) {
        float _e44 = ALL_ROUND;
        local_17 = _e44;
    } else {
        gristle_inner_Soak _e45 = mark_19;
        float _e47 = HALF_WIDTH;
        local_17 = (_e45.radius * _e47);
    }
    float _e50 = local_17;
    half_width_2 = _e50;
    float2 _e55 = p_41;
    float _e57 = FUNNEL;
    float2 _e58 = p_41;
    gristle_inner_Soak _e62 = mark_19;
    p_41.y = (_e55.y - ((_e57 * abs(_e58.x)) * ((_e62.kind != gristle_inner_ROUND_CUT) ? 1.0 : 0.0)));
    float2 _e70 = p_41;
    gristle_inner_Soak _e71 = mark_19;
    float _e73 = START;
    float _e75 = longest_2;
    float _e76 = half_width_2;
    float _e77 = SPACING;
    gristle_inner_Soak _e78 = mark_19;
    gristle_inner_Soak _e81 = mark_19;
    const float _e83 = gristle_inner_runs_1(_e70, (_e71.radius * _e73), _e75, _e76, (_e77 * _e78.scale), _e81.seed);
    return _e83;
}

float gristle_inner_inside_drops(gristle_inner_Soak mark_20, float2 p_42, float radial_5, gristle_inner_PatchNoise pattern_4)
{
    gristle_inner_Soak mark_21 = (gristle_inner_Soak)0;
    float2 p_43 = (float2)0;
    float radial_6 = (float)0;
    gristle_inner_PatchNoise pattern_5 = (gristle_inner_PatchNoise)0;
    float2 REACH_RAMP_1 = float2(1.55, 0.9);
    float2 CLUMP_RAMP_1 = float2(0.25, 0.7);
    float BEST_CHANCE = 0.6;
    float SPACING_1 = 0.015;
    float chance_3 = (float)0;
    float local_18 = (float)0;

    mark_21 = mark_20;
    p_43 = p_42;
    radial_6 = radial_5;
    pattern_5 = pattern_4;
    float2 _e46 = REACH_RAMP_1;
    float _e47 = radial_6;
    const float _e48 = gristle_inner_ease_1(_e46, _e47);
    float2 _e49 = CLUMP_RAMP_1;
    gristle_inner_PatchNoise _e50 = pattern_5;
    const float _e52 = gristle_inner_ease_1(_e49, _e50.mottle);
    float _e54 = BEST_CHANCE;
    chance_3 = ((_e48 * _e52) * _e54);
    gristle_inner_Soak _e57 = mark_21;
    if ((_e57.kind == gristle_inner_ROUND_FAR_WOUND)) {
        local_18 = gristle_inner_OUTSIDE;
    } else {
        float2 _e60 = p_43;
        float _e61 = chance_3;
        float _e62 = SPACING_1;
        gristle_inner_Soak _e63 = mark_21;
        gristle_inner_Soak _e66 = mark_21;
        const float _e68 = gristle_inner_spatter(_e60, _e61, (_e62 * _e63.scale), _e66.seed);
        local_18 = _e68;
    }
    float _e70 = local_18;
    return _e70;
}

float gristle_inner_patch_falloff(gristle_inner_Soak mark_22, bool is_cloth_6)
{
    gristle_inner_Soak mark_23 = (gristle_inner_Soak)0;
    bool is_cloth_7 = (bool)0;
    float ON_SKIN = 0.0022;
    float ON_CLOTH = 0.008;
    float AT_LEAST = 0.8;
    float local_19 = (float)0;

    mark_23 = mark_22;
    is_cloth_7 = is_cloth_6;
    bool _e36 = is_cloth_7;
    if (_e36) {
        float _e37 = ON_CLOTH;
        local_19 = _e37;
    } else {
        float _e38 = ON_SKIN;
        local_19 = _e38;
    }
    float _e40 = local_19;
    gristle_inner_Soak _e41 = mark_23;
    gristle_inner_Soak _e44 = mark_23;
    float _e46 = AT_LEAST;
    return max((_e40 * _e41.scale), (_e44.footprint * _e46));
}

float gristle_inner_patch_thickness(float radial_7, gristle_inner_PatchNoise pattern_6)
{
    float radial_8 = (float)0;
    gristle_inner_PatchNoise pattern_7 = (gristle_inner_PatchNoise)0;
    float THINNEST = 0.08;
    float MOTTLE_THICKNESS = 2.4;
    float CORE_RADIUS = 0.8;
    float CORE_THICKENING = 6.0;

    radial_8 = radial_7;
    pattern_7 = pattern_6;
    float _e38 = THINNEST;
    float _e39 = MOTTLE_THICKNESS;
    gristle_inner_PatchNoise _e40 = pattern_7;
    const float _e42 = gristle_inner_square(_e40.mottle);
    float _e45 = CORE_THICKENING;
    float _e46 = CORE_RADIUS;
    float _e47 = radial_8;
    const float _e49 = gristle_inner_saturate((_e46 - _e47));
    return ((_e38 + (_e39 * _e42)) + (_e45 * _e49));
}

float gristle_inner_wiped_strength(float radial_9, gristle_inner_PatchNoise pattern_8)
{
    float radial_10 = (float)0;
    gristle_inner_PatchNoise pattern_9 = (gristle_inner_PatchNoise)0;
    float STRONGEST = 0.85;
    float2 REACH_RAMP_2 = float2(1.6, 0.6);
    float2 PATCHY_RAMP = float2(0.1, 0.9);

    radial_10 = radial_9;
    pattern_9 = pattern_8;
    float _e40 = STRONGEST;
    float2 _e41 = REACH_RAMP_2;
    float _e42 = radial_10;
    const float _e43 = gristle_inner_ease_1(_e41, _e42);
    float2 _e45 = PATCHY_RAMP;
    gristle_inner_PatchNoise _e46 = pattern_9;
    gristle_inner_PatchNoise _e50 = pattern_9;
    const float _e55 = gristle_inner_ease_1(_e45, ((_e46.mottle * 0.5) + (_e50.lobes * 0.5)));
    return ((_e40 * _e43) * _e55);
}

float gristle_inner_on_cut_limb(gristle_inner_Soak mark_24, float3 q_8)
{
    gristle_inner_Soak mark_25 = (gristle_inner_Soak)0;
    float3 q_9 = (float3)0;
    float2 GIRTH_RAMP = float2(2.0, 1.7);
    float2 PAST_CUT_RAMP = float2(-0.3, -0.1);

    mark_25 = mark_24;
    q_9 = q_8;
    float2 _e40 = GIRTH_RAMP;
    float3 _e41 = q_9;
    gristle_inner_Soak _e44 = mark_25;
    const float _e47 = gristle_inner_ease_1(_e40, (length(_e41.xz) / _e44.radius));
    float2 _e48 = PAST_CUT_RAMP;
    float3 _e49 = q_9;
    gristle_inner_Soak _e51 = mark_25;
    const float _e54 = gristle_inner_ease_1(_e48, (_e49.y / _e51.radius));
    return (_e47 * _e54);
}

float gristle_inner_on_wounded_side(gristle_inner_Soak mark_26, float facing_4, float3 q_10)
{
    gristle_inner_Soak mark_27 = (gristle_inner_Soak)0;
    float facing_5 = (float)0;
    float3 q_11 = (float3)0;
    float2 FACING_RAMP_2 = float2(-0.35, -0.05);
    float2 DEPTH_RAMP = float2(1.2, 1.0);
    float RUN_DEPTH = 0.25;
    float allowed = (float)0;

    mark_27 = mark_26;
    facing_5 = facing_4;
    q_11 = q_10;
    gristle_inner_Soak _e44 = mark_27;
    float _e46 = RUN_DEPTH;
    float3 _e47 = q_11;
    allowed = (_e44.radius + (_e46 * max(_e47.y, 0.0)));
    float2 _e54 = FACING_RAMP_2;
    float _e55 = facing_5;
    const float _e56 = gristle_inner_ease_1(_e54, _e55);
    float2 _e57 = DEPTH_RAMP;
    float3 _e58 = q_11;
    float _e61 = allowed;
    const float _e63 = gristle_inner_ease_1(_e57, (abs(_e58.z) / _e61));
    return (_e56 * _e63);
}

float gristle_inner_soak_strength(gristle_inner_Soak mark_28, float3 rest_20, float facing_6, bool is_cloth_8)
{
    gristle_inner_Soak mark_29 = (gristle_inner_Soak)0;
    float3 rest_21 = (float3)0;
    float facing_7 = (float)0;
    bool is_cloth_9 = (bool)0;
    float3 offset_5 = (float3)0;
    float3 q_12 = (float3)0;
    float MESH_SLACK = 0.018;
    gristle_inner_PatchNoise pattern_10 = (gristle_inner_PatchNoise)0;
    float radial_11 = (float)0;
    float2 p_44 = (float2)0;
    float in_run = (float)0;
    float inside_3 = (float)0;
    float THREAD_FREQUENCY = 190.0;
    float THREAD_REACH = 0.012;
    float falloff_2 = (float)0;
    float thickness_3 = (float)0;
    float strength_6 = (float)0;
    float2 DAMP_RAMP = float2(1.6, 0.55);
    float2 DAMP_STRENGTH = float2(0.15, 1.9);
    float WICKING = 0.8;
    float local_20 = (float)0;

    mark_29 = mark_28;
    rest_21 = rest_20;
    facing_7 = facing_6;
    is_cloth_9 = is_cloth_8;
    float3 _e34 = rest_21;
    gristle_inner_Soak _e35 = mark_29;
    offset_5 = (_e34 - _e35.centre);
    gristle_inner_Soak _e39 = mark_29;
    float3 _e40 = offset_5;
    const float3 _e41 = gristle_inner_mark_from_rest(_e39, _e40);
    q_12 = _e41;
    gristle_inner_Soak _e45 = mark_29;
    if ((_e45.kind != gristle_inner_ROUND_CUT)) {
        float3 _e49 = q_12;
        float3 _e51 = q_12;
        float _e53 = MESH_SLACK;
        gristle_inner_Soak _e54 = mark_29;
        q_12.z = max(_e49.z, min((_e51.z + (_e53 * _e54.scale)), 0.0));
    }
    gristle_inner_Soak _e62 = mark_29;
    if ((_e62.kind == gristle_inner_ROUND_CUT)) {
        gristle_inner_Soak _e65 = mark_29;
        float3 _e66 = offset_5;
        const gristle_inner_PatchNoise _e67 = gristle_inner_cut_noise(_e65, _e66);
        pattern_10 = _e67;
    } else {
        gristle_inner_Soak _e68 = mark_29;
        float3 _e69 = q_12;
        const gristle_inner_PatchNoise _e70 = gristle_inner_wound_noise(_e68, _e69);
        pattern_10 = _e70;
    }
    gristle_inner_Soak _e71 = mark_29;
    float3 _e72 = q_12;
    const float _e73 = gristle_inner_radial_distance(_e71, _e72);
    radial_11 = _e73;
    gristle_inner_Soak _e75 = mark_29;
    float3 _e76 = q_12;
    gristle_inner_PatchNoise _e77 = pattern_10;
    const float2 _e78 = gristle_inner_flow_point(_e75, _e76, _e77);
    p_44 = _e78;
    gristle_inner_Soak _e80 = mark_29;
    float2 _e81 = p_44;
    const float _e82 = gristle_inner_inside_runs(_e80, _e81);
    in_run = _e82;
    gristle_inner_Soak _e84 = mark_29;
    float _e85 = radial_11;
    float3 _e86 = q_12;
    gristle_inner_Soak _e88 = mark_29;
    const float _e91 = gristle_inner_saturate((_e86.y / _e88.radius));
    gristle_inner_PatchNoise _e92 = pattern_10;
    const float _e93 = gristle_inner_inside_patch(_e84, _e85, _e91, _e92);
    float _e94 = in_run;
    gristle_inner_Soak _e95 = mark_29;
    float2 _e96 = p_44;
    float _e97 = radial_11;
    gristle_inner_PatchNoise _e98 = pattern_10;
    const float _e99 = gristle_inner_inside_drops(_e95, _e96, _e97, _e98);
    inside_3 = max(_e93, max(_e94, _e99));
    gristle_inner_Soak _e107 = mark_29;
    if ((_e107.kind != gristle_inner_ROUND_FAR_WOUND)) {
        float _e110 = inside_3;
        float2 _e111 = p_44;
        float _e112 = THREAD_FREQUENCY;
        gristle_inner_Soak _e113 = mark_29;
        const float _e117 = gristle_inner_noise((_e111 * (_e112 / _e113.scale)));
        float _e120 = THREAD_REACH;
        gristle_inner_Soak _e122 = mark_29;
        bool _e125 = is_cloth_9;
        inside_3 = (_e110 + ((((_e117 - 0.5) * _e120) * _e122.scale) * (_e125 ? 1.0 : 0.0)));
    }
    gristle_inner_Soak _e131 = mark_29;
    bool _e132 = is_cloth_9;
    const float _e133 = gristle_inner_patch_falloff(_e131, _e132);
    falloff_2 = _e133;
    float _e135 = radial_11;
    gristle_inner_PatchNoise _e136 = pattern_10;
    const float _e137 = gristle_inner_patch_thickness(_e135, _e136);
    float _e138 = in_run;
    float _e139 = falloff_2;
    const float _e141 = gristle_inner_saturate((_e138 / _e139));
    thickness_3 = (_e137 + _e141);
    float _e144 = inside_3;
    float _e145 = falloff_2;
    float _e146 = thickness_3;
    const float _e147 = gristle_inner_strength_at(_e144, _e145, _e146);
    float _e148 = radial_11;
    gristle_inner_PatchNoise _e149 = pattern_10;
    const float _e150 = gristle_inner_wiped_strength(_e148, _e149);
    strength_6 = (_e147 + _e150);
    float _e163 = strength_6;
    float2 _e164 = DAMP_RAMP;
    float _e165 = radial_11;
    const float _e166 = gristle_inner_ease_1(_e164, _e165);
    float _e168 = WICKING;
    gristle_inner_Soak _e169 = mark_29;
    bool _e170 = is_cloth_9;
    const float _e171 = gristle_inner_wicked(_e169, _e170);
    float2 _e175 = DAMP_STRENGTH;
    float2 _e177 = DAMP_STRENGTH;
    gristle_inner_PatchNoise _e179 = pattern_10;
    gristle_inner_PatchNoise _e183 = pattern_10;
    bool _e190 = is_cloth_9;
    strength_6 = (_e163 + (((_e166 * (1.0 + (_e168 * _e171))) * lerp(_e175.x, _e177.y, ((_e179.mottle * 0.4) + (_e183.lobes * 0.6)))) * (_e190 ? 1.0 : 0.0)));
    float _e196 = strength_6;
    gristle_inner_Soak _e197 = mark_29;
    if ((_e197.kind == gristle_inner_ROUND_CUT)) {
        gristle_inner_Soak _e200 = mark_29;
        float3 _e201 = q_12;
        const float _e202 = gristle_inner_on_cut_limb(_e200, _e201);
        local_20 = _e202;
    } else {
        gristle_inner_Soak _e203 = mark_29;
        float _e204 = facing_7;
        float3 _e205 = q_12;
        const float _e206 = gristle_inner_on_wounded_side(_e203, _e204, _e205);
        local_20 = _e206;
    }
    float _e208 = local_20;
    return (_e196 * _e208);
}

float gristle_inner_trickle_strength(gristle_inner_Soak mark_30, float3 rest_22, float facing_8, bool is_cloth_10)
{
    gristle_inner_Soak mark_31 = (gristle_inner_Soak)0;
    float3 rest_23 = (float3)0;
    float facing_9 = (float)0;
    bool is_cloth_11 = (bool)0;
    float FREQUENCY = 38.0;
    float WANDER_1 = 0.0035;
    float2 WIDTHS = float2(0.55, 1.35);
    float WICKING_1 = 0.007;
    float2 DEPTH_RAMP_1 = float2(0.025, 0.016);
    float2 FACING_RAMP_3 = float2(0.0, 0.3);
    float THICKNESS_1 = 1.5;
    float4 bends = (float4)0;
    float3 offset_6 = (float3)0;
    float depth_5 = (float)0;
    float width_1 = (float)0;
    float strength_7 = (float)0;

    mark_31 = mark_30;
    rest_23 = rest_22;
    facing_9 = facing_8;
    is_cloth_11 = is_cloth_10;
    float3 _e54 = rest_23;
    float _e56 = FREQUENCY;
    gristle_inner_Soak _e57 = mark_31;
    const float4 _e61 = gristle_inner_noise_slope((mul(_e54, gristle_inner_NOISE_TURN) * (_e56 / _e57.scale)));
    bends = _e61;
    float3 _e63 = rest_23;
    gristle_inner_Soak _e64 = mark_31;
    float4 _e67 = bends;
    float _e69 = WANDER_1;
    gristle_inner_Soak _e71 = mark_31;
    gristle_inner_Soak _e77 = mark_31;
    const float3 _e79 = gristle_inner_from_segment(((_e63 - _e64.centre) + ((_e67.xyz * _e69) * _e71.scale)), (0.0).xxx, _e77.normal);
    offset_6 = _e79;
    float3 _e81 = offset_6;
    gristle_inner_Soak _e82 = mark_31;
    depth_5 = dot(_e81, _e82.down);
    gristle_inner_Soak _e86 = mark_31;
    float2 _e88 = WIDTHS;
    float2 _e90 = WIDTHS;
    float4 _e92 = bends;
    float _e96 = WICKING_1;
    gristle_inner_Soak _e97 = mark_31;
    gristle_inner_Soak _e100 = mark_31;
    bool _e101 = is_cloth_11;
    const float _e102 = gristle_inner_wicked(_e100, _e101);
    float4 _e104 = bends;
    width_1 = ((_e86.radius * lerp(_e88.x, _e90.y, _e92.w)) + (((_e96 * _e97.scale) * _e102) * _e104.w));
    float _e109 = width_1;
    float3 _e110 = offset_6;
    gristle_inner_Soak _e111 = mark_31;
    float _e113 = depth_5;
    gristle_inner_Soak _e118 = mark_31;
    bool _e119 = is_cloth_11;
    const float _e120 = gristle_inner_patch_falloff(_e118, _e119);
    float _e121 = THICKNESS_1;
    const float _e122 = gristle_inner_strength_at((_e109 - length((_e110 - (_e111.down * _e113)))), _e120, _e121);
    strength_7 = _e122;
    float _e124 = strength_7;
    float2 _e125 = DEPTH_RAMP_1;
    float _e126 = depth_5;
    gristle_inner_Soak _e128 = mark_31;
    const float _e131 = gristle_inner_ease_1(_e125, (abs(_e126) / _e128.scale));
    float2 _e133 = FACING_RAMP_3;
    float _e134 = facing_9;
    const float _e135 = gristle_inner_ease_1(_e133, _e134);
    return ((_e124 * _e131) * _e135);
}

float gristle_inner_touch_strength(gristle_inner_Soak mark_32, float3 rest_24, bool is_cloth_12)
{
    gristle_inner_Soak mark_33 = (gristle_inner_Soak)0;
    float3 rest_25 = (float3)0;
    bool is_cloth_13 = (bool)0;
    float LOBE_FREQUENCY = 16.0;
    float MOTTLE_FREQUENCY = 75.0;
    float LOBE_REACH_1 = 0.05;
    float MOTTLE_REACH_1 = 0.018;
    float WICKING_2 = 0.045;
    float THINNEST_1 = 0.15;
    float MOTTLE_THICKNESS_1 = 1.6;
    float DEPTH_THICKNESS = 45.0;
    float WIPED_STRENGTH = 0.8;
    float WIPED_REACH = 0.022;
    float3 offset_7 = (float3)0;
    float lobes_2 = (float)0;
    float STREAKING = 0.82;
    float GAP_NOISE = 0.36;
    float GAP_REACH = 0.09;
    float local_21 = (float)0;
    float3 streaked = (float3)0;
    float mottle_2 = (float)0;
    float ragged = (float)0;
    float under_tide = (float)0;
    float on_limb = (float)0;
    float inside_4 = (float)0;
    float thickness_4 = (float)0;
    float wiped = (float)0;

    mark_33 = mark_32;
    rest_25 = rest_24;
    is_cloth_13 = is_cloth_12;
    float3 _e52 = rest_25;
    gristle_inner_Soak _e53 = mark_33;
    offset_7 = (_e52 - _e53.centre);
    float3 _e57 = rest_25;
    float _e58 = LOBE_FREQUENCY;
    gristle_inner_Soak _e59 = mark_33;
    gristle_inner_Soak _e63 = mark_33;
    const float _e69 = gristle_inner_noise_1(((_e57 * (_e58 / _e59.scale)) + ((_e63.seed * 40.0)).xxx));
    lobes_2 = _e69;
    float3 _e77 = rest_25;
    gristle_inner_Soak _e78 = mark_33;
    float3 _e80 = rest_25;
    gristle_inner_Soak _e81 = mark_33;
    bool _e85 = is_cloth_13;
    if (_e85) {
        local_21 = 0.0;
    } else {
        float _e87 = STREAKING;
        local_21 = _e87;
    }
    float _e89 = local_21;
    streaked = (_e77 - ((_e78.down * dot(_e80, _e81.down)) * _e89));
    float3 _e93 = streaked;
    float _e95 = MOTTLE_FREQUENCY;
    gristle_inner_Soak _e96 = mark_33;
    const float _e100 = gristle_inner_noise_1((mul(_e93, gristle_inner_NOISE_TURN) * (_e95 / _e96.scale)));
    mottle_2 = _e100;
    float _e102 = LOBE_REACH_1;
    float _e103 = lobes_2;
    float _e107 = MOTTLE_REACH_1;
    float _e108 = mottle_2;
    gristle_inner_Soak _e113 = mark_33;
    ragged = (((_e102 * (_e103 - 0.5)) + (_e107 * (_e108 - 0.5))) * _e113.scale);
    gristle_inner_Soak _e117 = mark_33;
    float3 _e119 = offset_7;
    gristle_inner_Soak _e120 = mark_33;
    float _e124 = WICKING_2;
    gristle_inner_Soak _e125 = mark_33;
    gristle_inner_Soak _e128 = mark_33;
    bool _e129 = is_cloth_13;
    const float _e130 = gristle_inner_wicked(_e128, _e129);
    float _e132 = lobes_2;
    under_tide = ((_e117.run + dot(_e119, _e120.down)) + (((_e124 * _e125.scale) * _e130) * _e132));
    gristle_inner_Soak _e136 = mark_33;
    float3 _e138 = offset_7;
    gristle_inner_Soak _e141 = mark_33;
    const float3 _e143 = gristle_inner_from_segment(_e138, (0.0).xxx, _e141.normal);
    float _e147 = LOBE_REACH_1;
    gristle_inner_Soak _e149 = mark_33;
    on_limb = ((_e136.radius - length(_e143)) - ((0.5 * _e147) * _e149.scale));
    float _e154 = under_tide;
    float _e155 = on_limb;
    float _e157 = ragged;
    inside_4 = (min(_e154, _e155) + _e157);
    bool _e160 = is_cloth_13;
    if (!(_e160)) {
        float _e162 = inside_4;
        float _e163 = GAP_REACH;
        gristle_inner_Soak _e164 = mark_33;
        float _e167 = mottle_2;
        float _e168 = lobes_2;
        float _e171 = GAP_NOISE;
        inside_4 = min(_e162, ((_e163 * _e164.scale) * (lerp(_e167, _e168, 0.3) - _e171)));
    }
    float _e175 = THINNEST_1;
    float _e176 = MOTTLE_THICKNESS_1;
    float _e177 = mottle_2;
    const float _e178 = gristle_inner_square(_e177);
    float _e181 = DEPTH_THICKNESS;
    float _e182 = inside_4;
    gristle_inner_Soak _e186 = mark_33;
    thickness_4 = ((_e175 + (_e176 * _e178)) + ((_e181 * max(_e182, 0.0)) / _e186.scale));
    float _e191 = WIPED_STRENGTH;
    float _e192 = WIPED_REACH;
    gristle_inner_Soak _e194 = mark_33;
    float _e198 = inside_4;
    const float _e199 = gristle_inner_ease((-(_e192) * _e194.scale), 0.0, _e198);
    float _e201 = mottle_2;
    wiped = ((_e191 * _e199) * _e201);
    float _e204 = inside_4;
    gristle_inner_Soak _e205 = mark_33;
    bool _e206 = is_cloth_13;
    const float _e207 = gristle_inner_patch_falloff(_e205, _e206);
    float _e208 = thickness_4;
    const float _e211 = gristle_inner_strength_at(_e204, _e207, min(_e208, 4.0));
    float _e212 = wiped;
    return (_e211 + _e212);
}

float3 gristle_inner_wound_noise_offset(gristle_inner_Wound wound)
{
    gristle_inner_Wound wound_1 = (gristle_inner_Wound)0;

    wound_1 = wound;
    gristle_inner_Wound _e28 = wound_1;
    return ((_e28.seed * 60.0)).xxx;
}

float gristle_inner_wound_raggedness(uint shape)
{
    uint shape_1 = (uint)0;
    float CRUSH = 0.7;
    float RAGGED = 0.5;
    float PUNCTURE = 0.24;
    float GASH = 0.46;
    float local_22 = (float)0;
    float local_23 = (float)0;
    float local_24 = (float)0;

    shape_1 = shape;
    uint _e36 = shape_1;
    if ((_e36 == gristle_inner_WOUND_CRUSH)) {
        float _e38 = CRUSH;
        local_24 = _e38;
    } else {
        uint _e39 = shape_1;
        if ((_e39 == gristle_inner_WOUND_RAGGED)) {
            float _e41 = RAGGED;
            local_23 = _e41;
        } else {
            uint _e42 = shape_1;
            if ((_e42 == gristle_inner_WOUND_PUNCTURE)) {
                float _e44 = PUNCTURE;
                local_22 = _e44;
            } else {
                float _e45 = GASH;
                local_22 = _e45;
            }
            float _e47 = local_22;
            local_23 = _e47;
        }
        float _e49 = local_23;
        local_24 = _e49;
    }
    float _e51 = local_24;
    return _e51;
}

float gristle_inner_wound_star(float2 q_13, float tear_3)
{
    float2 q_14 = (float2)0;
    float tear_4 = (float)0;
    float POINTS_1 = 5.0;
    float TWIST_1 = 0.9;
    float FLAP_1 = 0.2;
    float POINT_LENGTH = 0.5;
    float NUDGE_3 = 1e-9;
    float phase_1 = (float)0;

    q_14 = q_13;
    tear_4 = tear_3;
    float2 _e40 = q_14;
    float2 _e42 = q_14;
    float _e44 = NUDGE_3;
    float _e48 = POINTS_1;
    float _e52 = tear_4;
    float _e53 = TWIST_1;
    phase_1 = frac(((atan2(_e40.y, (_e42.x + _e44)) * ((0.5 * _e48) / gristle_inner_PI)) + (_e52 * _e53)));
    float _e58 = FLAP_1;
    float _e59 = POINT_LENGTH;
    float _e61 = phase_1;
    const float _e65 = gristle_inner_square(((2.0 * _e61) - 1.0));
    return (_e58 - (_e59 * _e65));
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

gristle_inner_WoundOutline gristle_inner_wound_outline(gristle_inner_Wound wound_2, float3 p_45, float footprint_12, bool small_2)
{
    gristle_inner_Wound wound_3 = (gristle_inner_Wound)0;
    float3 p_46 = (float3)0;
    float footprint_13 = (float)0;
    bool small_3 = (bool)0;
    float TEAR_FREQUENCY = 1.5;
    float FRAY_FREQUENCY_1 = 4.5;
    float FRAY_SHARE_1 = 0.36;
    float TAPER_1 = 0.6;
    float MIN_BLUR = 0.03;
    float3 offset_8 = (float3)0;
    float4 tear_5 = (float4)0;
    float local_25 = (float)0;
    float fray_3 = (float)0;
    float elongation = (float)0;
    float2 q_15 = (float2)0;
    float raggedness_1 = (float)0;
    float local_26 = (float)0;
    float star = (float)0;
    float radial_12 = (float)0;

    wound_3 = wound_2;
    p_46 = p_45;
    footprint_13 = footprint_12;
    small_3 = small_2;
    gristle_inner_Wound _e44 = wound_3;
    const float3 _e45 = gristle_inner_wound_noise_offset(_e44);
    offset_8 = _e45;
    float3 _e47 = p_46;
    float _e48 = TEAR_FREQUENCY;
    gristle_inner_Wound _e49 = wound_3;
    float3 _e54 = offset_8;
    const float4 _e56 = gristle_inner_noise_slope(((_e47 * (_e48 / _e49.size.y)) + _e54));
    tear_5 = _e56;
    bool _e58 = small_3;
    if (_e58) {
        local_25 = 0.5;
    } else {
        float3 _e60 = p_46;
        float _e62 = FRAY_FREQUENCY_1;
        gristle_inner_Wound _e63 = wound_3;
        float3 _e68 = offset_8;
        const float _e70 = gristle_inner_noise_1(((mul(_e60, gristle_inner_NOISE_TURN) * (_e62 / _e63.size.y)) + _e68));
        local_25 = _e70;
    }
    float _e72 = local_25;
    fray_3 = _e72;
    gristle_inner_Wound _e75 = wound_3;
    gristle_inner_Wound _e78 = wound_3;
    const float _e83 = gristle_inner_saturate((1.0 - (_e75.size.y / _e78.size.x)));
    elongation = _e83;
    float3 _e85 = p_46;
    gristle_inner_Wound _e87 = wound_3;
    q_15 = (_e85.xy / _e87.size);
    float2 _e92 = q_15;
    float _e95 = TAPER_1;
    float _e96 = elongation;
    float2 _e98 = q_15;
    const float _e100 = gristle_inner_square(_e98.x);
    q_15.y = (_e92.y / (1.0 - ((_e95 * _e96) * min(_e100, 1.0))));
    gristle_inner_Wound _e106 = wound_3;
    const float _e108 = gristle_inner_wound_raggedness(_e106.shape);
    raggedness_1 = _e108;
    gristle_inner_Wound _e110 = wound_3;
    bool _e113 = small_3;
    if (((_e110.shape == gristle_inner_WOUND_RAGGED) && !(_e113))) {
        float2 _e116 = q_15;
        float4 _e117 = tear_5;
        const float _e119 = gristle_inner_wound_star(_e116, _e117.w);
        local_26 = _e119;
    } else {
        local_26 = 0.0;
    }
    float _e122 = local_26;
    star = _e122;
    float2 _e124 = q_15;
    float3 _e125 = p_46;
    gristle_inner_Wound _e127 = wound_3;
    radial_12 = length(float3(_e124.x, _e124.y, (_e125.z / _e127.size.x)));
    float _e136 = radial_12;
    float4 _e137 = tear_5;
    float _e141 = raggedness_1;
    float _e143 = fray_3;
    float _e146 = raggedness_1;
    float _e148 = FRAY_SHARE_1;
    float _e151 = star;
    float _e152 = radial_12;
    const float _e153 = gristle_inner_saturate(_e152);
    radial_12 = (_e136 + ((((_e137.w - 0.5) * _e141) + (((_e143 - 0.5) * _e146) * _e148)) + (_e151 * _e153)));
    float4 _e157 = tear_5;
    float _e158 = fray_3;
    float _e159 = radial_12;
    float _e160 = footprint_13;
    gristle_inner_Wound _e161 = wound_3;
    float _e165 = MIN_BLUR;
    float2 _e167 = q_15;
    gristle_inner_Wound _e168 = wound_3;
    const float2 _e171 = gristle_inner_unit((_e167 / _e168.size));
    const gristle_inner_WoundOutline gristle_inner_woundoutline = Constructgristle_inner_WoundOutline(_e157, _e158, _e159, max((_e160 / _e161.size.y), _e165), float3(_e171.x, _e171.y, 0.0));
    return gristle_inner_woundoutline;
}

float3 gristle_inner_wound_floor_point(gristle_inner_Wound wound_4, gristle_inner_WoundOutline outline, float3 p_47, float3 towards_eye)
{
    gristle_inner_Wound wound_5 = (gristle_inner_Wound)0;
    gristle_inner_WoundOutline outline_1 = (gristle_inner_WoundOutline)0;
    float3 p_48 = (float3)0;
    float3 towards_eye_1 = (float3)0;
    float2 SINK_RAMP = float2(0.95, 0.25);
    float BELLY_SINK = 0.4;
    float MIN_COSINE = 0.35;
    float local_27 = (float)0;
    float sunk = (float)0;

    wound_5 = wound_4;
    outline_1 = outline;
    p_48 = p_47;
    towards_eye_1 = towards_eye;
    gristle_inner_Wound _e42 = wound_5;
    gristle_inner_Wound _e46 = wound_5;
    float2 _e50 = SINK_RAMP;
    gristle_inner_WoundOutline _e51 = outline_1;
    const float _e53 = gristle_inner_ease_1(_e50, _e51.radial);
    gristle_inner_Wound _e55 = wound_5;
    if ((_e55.shape == gristle_inner_WOUND_BELLY)) {
        float _e58 = BELLY_SINK;
        local_27 = _e58;
    } else {
        local_27 = 1.0;
    }
    float _e61 = local_27;
    sunk = (((min(_e42.depth, 1.0) * _e46.size.y) * _e53) * _e61);
    float3 _e64 = p_48;
    float3 _e65 = towards_eye_1;
    float _e66 = sunk;
    float3 _e68 = towards_eye_1;
    float _e70 = MIN_COSINE;
    return (_e64 - ((_e65 * _e66) / (max(_e68.z, _e70)).xxx));
}

gristle_inner_Tissue gristle_inner_wound_plain_muscle(gristle_inner_Wound wound_6)
{
    gristle_inner_Wound wound_7 = (gristle_inner_Wound)0;
    float WET_BLOOD = 3.2;
    float DRY_BLOOD_2 = 3.5;
    float ROUGHNESS = 0.42;
    float OPEN = 0.84;
    float3 film_13 = (float3)0;

    wound_7 = wound_6;
    gristle_inner_Wound _e36 = wound_7;
    gristle_inner_Wound _e38 = wound_7;
    const float3 _e40 = gristle_inner_dried(_e36.absorption, _e38.dryness);
    float _e41 = WET_BLOOD;
    float _e42 = DRY_BLOOD_2;
    gristle_inner_Wound _e43 = wound_7;
    const float3 _e47 = gristle_inner_through_blood(_e40, (_e41 + (_e42 * _e43.dryness)));
    film_13 = _e47;
    gristle_inner_Wound _e49 = wound_7;
    float3 _e52 = film_13;
    float _e56 = ROUGHNESS;
    float _e57 = OPEN;
    const gristle_inner_Tissue gristle_inner_tissue_1 = Constructgristle_inner_Tissue((_e49.palette.flesh * _e52), (0.0).xxx, _e56, _e57);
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
    float radial_13 = (float)0;
    float local_28 = (float)0;
    float local_29 = (float)0;
    float cavity_7 = (float)0;

    wound_9 = wound_8;
    outline_3 = outline_2;
    floor_point_1 = floor_point;
    gristle_inner_Wound _e49 = wound_9;
    is_puncture = (_e49.shape == gristle_inner_WOUND_PUNCTURE);
    float3 _e53 = floor_point_1;
    gristle_inner_Wound _e55 = wound_9;
    gristle_inner_WoundOutline _e59 = outline_3;
    float _e64 = RAGGEDNESS_1;
    radial_13 = (length((_e53.xy / _e55.size)) + ((_e59.tear.w - 0.5) * _e64));
    bool _e68 = is_puncture;
    if (_e68) {
        float _e69 = PUNCTURE_RADIUS;
        local_28 = _e69;
    } else {
        float _e70 = RADIUS_1;
        local_28 = _e70;
    }
    float _e72 = local_28;
    float _e73 = CORE_RADIUS_1;
    float _e74 = radial_13;
    const float _e75 = gristle_inner_ease(_e72, _e73, _e74);
    bool _e76 = is_puncture;
    if (_e76) {
        local_29 = 1.0;
    } else {
        gristle_inner_Wound _e78 = wound_9;
        local_29 = min(_e78.depth, 1.0);
    }
    float _e83 = local_29;
    cavity_7 = (_e75 * _e83);
    gristle_inner_Tissue _e87 = tissue_1;
    gristle_inner_Wound _e89 = wound_9;
    float _e91 = FLOOR_BLOOD;
    float _e92 = CAVITY_BLOOD;
    float _e93 = cavity_7;
    const float3 _e96 = gristle_inner_through_blood(_e89.absorption, (_e91 + (_e92 * _e93)));
    float _e98 = DARKENING;
    float _e99 = cavity_7;
    tissue_1.albedo = (_e87.albedo * (_e96 * (1.0 - (_e98 * _e99))));
    gristle_inner_Tissue _e105 = tissue_1;
    float _e108 = OCCLUSION;
    float _e109 = cavity_7;
    tissue_1.open = (_e105.open * (1.0 - (_e108 * _e109)));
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
    float local_30 = (float)0;
    float speckles = (float)0;
    float blood_17 = (float)0;

    wound_11 = wound_10;
    outline_5 = outline_4;
    float _e44 = SPECKLE_BLOOD;
    gristle_inner_WoundOutline _e45 = outline_5;
    gristle_inner_Wound _e48 = wound_11;
    if ((_e48.shape == gristle_inner_WOUND_BELLY)) {
        float _e51 = BELLY_SPECKLE;
        local_30 = _e51;
    } else {
        local_30 = 1.0;
    }
    float _e54 = local_30;
    speckles = ((_e44 * _e45.fray) * _e54);
    float _e57 = THINNEST_BLOOD_3;
    float _e58 = speckles;
    float _e60 = CLOT_BLOOD_1;
    float2 _e61 = CLOT_RAMP_1;
    gristle_inner_WoundOutline _e62 = outline_5;
    const float _e65 = gristle_inner_ease_1(_e61, _e62.tear.w);
    float _e68 = DRY_BLOOD_3;
    gristle_inner_Wound _e69 = wound_11;
    blood_17 = (((_e57 + _e58) + (_e60 * _e65)) + (_e68 * _e69.dryness));
    gristle_inner_Wound _e74 = wound_11;
    gristle_inner_Wound _e76 = wound_11;
    const float3 _e78 = gristle_inner_dried(_e74.absorption, _e76.dryness);
    float _e79 = blood_17;
    const float3 _e80 = gristle_inner_through_blood(_e78, _e79);
    return _e80;
}

float4 gristle_inner_wound_lump_noise(gristle_inner_Wound wound_12, float3 floor_point_2)
{
    gristle_inner_Wound wound_13 = (gristle_inner_Wound)0;
    float3 floor_point_3 = (float3)0;
    float local_31 = (float)0;
    float frequency = (float)0;

    wound_13 = wound_12;
    floor_point_3 = floor_point_2;
    gristle_inner_Wound _e30 = wound_13;
    if ((_e30.shape == gristle_inner_WOUND_BELLY)) {
        local_31 = 1.9;
    } else {
        local_31 = 1.1;
    }
    float _e36 = local_31;
    gristle_inner_Wound _e37 = wound_13;
    frequency = (_e36 / _e37.size.y);
    float3 _e42 = floor_point_3;
    float _e43 = frequency;
    gristle_inner_Wound _e45 = wound_13;
    const float3 _e46 = gristle_inner_wound_noise_offset(_e45);
    const float4 _e48 = gristle_inner_noise_slope(((_e42 * _e43) - _e46));
    return _e48;
}

void gristle_inner_wound_add_bone(inout gristle_inner_Tissue tissue_2, gristle_inner_Wound wound_14, gristle_inner_WoundOutline outline_6, float3 floor_point_4, float3 film_14)
{
    gristle_inner_Wound wound_15 = (gristle_inner_Wound)0;
    gristle_inner_WoundOutline outline_7 = (gristle_inner_WoundOutline)0;
    float3 floor_point_5 = (float3)0;
    float3 film_15 = (float3)0;
    float SLANT = 0.35;
    float NARROWNESS = 2.6;
    float2 DEPTH_RAMP_2 = float2(1.0, 1.5);
    float2 SIDE_RAMP = float2(1.0, 0.8);
    float RAGGEDNESS_2 = 0.5;
    float2 END_RAMP_2 = float2(0.68, 0.52);
    float CREST_BRIGHTNESS = 0.85;
    float SIDE_DARKENING = 0.4;
    float ROUGHNESS_1 = 0.45;
    float across_1 = (float)0;
    float share_4 = (float)0;
    float3 albedo_3 = (float3)0;

    wound_15 = wound_14;
    outline_7 = outline_6;
    floor_point_5 = floor_point_4;
    film_15 = film_14;
    float3 _e59 = floor_point_5;
    float _e61 = SLANT;
    float3 _e62 = floor_point_5;
    gristle_inner_Wound _e66 = wound_15;
    float _e70 = NARROWNESS;
    across_1 = (((_e59.y + (_e61 * _e62.x)) / _e66.size.y) * _e70);
    float2 _e73 = DEPTH_RAMP_2;
    gristle_inner_Wound _e74 = wound_15;
    const float _e76 = gristle_inner_ease_1(_e73, _e74.depth);
    float2 _e77 = SIDE_RAMP;
    float _e78 = across_1;
    gristle_inner_WoundOutline _e80 = outline_7;
    float _e84 = RAGGEDNESS_2;
    const float _e87 = gristle_inner_ease_1(_e77, (abs(_e78) + ((_e80.fray - 0.5) * _e84)));
    float2 _e89 = END_RAMP_2;
    gristle_inner_WoundOutline _e90 = outline_7;
    const float _e92 = gristle_inner_ease_1(_e89, _e90.radial);
    share_4 = ((_e76 * _e87) * _e92);
    gristle_inner_Wound _e95 = wound_15;
    float3 _e98 = film_15;
    float _e101 = CREST_BRIGHTNESS;
    float _e102 = SIDE_DARKENING;
    float _e103 = across_1;
    const float _e104 = gristle_inner_square(_e103);
    albedo_3 = ((_e95.palette.bone * sqrt(_e98)) * (_e101 - (_e102 * _e104)));
    float3 _e110 = albedo_3;
    float _e111 = ROUGHNESS_1;
    float _e112 = share_4;
    gristle_inner_cover_with(tissue_2, _e110, _e111, _e112);
    return;
}

float gristle_inner_wound_add_coils(inout gristle_inner_Tissue tissue_3, gristle_inner_Wound wound_16, gristle_inner_WoundOutline outline_8, float4 lumps, float3 film_16)
{
    gristle_inner_Wound wound_17 = (gristle_inner_Wound)0;
    gristle_inner_WoundOutline outline_9 = (gristle_inner_WoundOutline)0;
    float4 lumps_1 = (float4)0;
    float3 film_17 = (float3)0;
    float CONTOURS = 2.2;
    float2 REACH_RAMP_3 = float2(0.7, 0.6);
    float2 SIDE_RAMP_1 = float2(0.85, 0.65);
    float CREST_BLOOD = 3.0;
    float SIDE_BLOOD = 9.0;
    float BRIGHTNESS = 0.6;
    float ROUGHNESS_2 = 0.22;
    float across_2 = (float)0;
    float local_32 = (float)0;
    float share_5 = (float)0;
    float3 blood_18 = (float3)0;

    wound_17 = wound_16;
    outline_9 = outline_8;
    lumps_1 = lumps;
    film_17 = film_16;
    float4 _e54 = lumps_1;
    float _e56 = CONTOURS;
    across_2 = ((2.0 * frac((_e54.w * _e56))) - 1.0);
    gristle_inner_Wound _e63 = wound_17;
    if ((_e63.shape == gristle_inner_WOUND_BELLY)) {
        float2 _e66 = REACH_RAMP_3;
        gristle_inner_WoundOutline _e67 = outline_9;
        const float _e69 = gristle_inner_ease_1(_e66, _e67.radial);
        float2 _e70 = SIDE_RAMP_1;
        float _e71 = across_2;
        const float _e73 = gristle_inner_ease_1(_e70, abs(_e71));
        local_32 = (_e69 * _e73);
    } else {
        local_32 = 0.0;
    }
    float _e77 = local_32;
    share_5 = _e77;
    gristle_inner_Wound _e79 = wound_17;
    float _e81 = CREST_BLOOD;
    float _e82 = SIDE_BLOOD;
    float _e83 = across_2;
    const float _e84 = gristle_inner_square(_e83);
    const float3 _e87 = gristle_inner_through_blood(_e79.absorption, (_e81 + (_e82 * _e84)));
    blood_18 = _e87;
    gristle_inner_Wound _e90 = wound_17;
    float3 _e93 = film_17;
    float3 _e96 = blood_18;
    float _e98 = BRIGHTNESS;
    float _e100 = ROUGHNESS_2;
    float _e101 = share_5;
    gristle_inner_cover_with(tissue_3, (((_e90.palette.organ * sqrt(_e93)) * _e96) * _e98), _e100, _e101);
    gristle_inner_Tissue _e104 = tissue_3;
    float4 _e106 = lumps_1;
    const float3 _e108 = gristle_inner_unit_1(_e106.xyz);
    float _e109 = across_2;
    float _e111 = share_5;
    tissue_3.relief = (_e104.relief - ((_e108 * _e109) * _e111));
    float _e114 = share_5;
    return _e114;
}

void gristle_inner_wound_add_fat(inout gristle_inner_Tissue tissue_4, gristle_inner_Wound wound_18, gristle_inner_WoundOutline outline_10, float lumps_2, float3 film_18)
{
    gristle_inner_Wound wound_19 = (gristle_inner_Wound)0;
    gristle_inner_WoundOutline outline_11 = (gristle_inner_WoundOutline)0;
    float lumps_3 = (float)0;
    float3 film_19 = (float3)0;
    float2 RING_RAMP = float2(0.66, 0.72);
    float2 LOBE_RAMP = float2(0.46, 0.6);
    float ROUGHNESS_3 = 0.35;
    float ring = (float)0;
    float share_6 = (float)0;

    wound_19 = wound_18;
    outline_11 = outline_10;
    lumps_3 = lumps_2;
    film_19 = film_18;
    float2 _e45 = RING_RAMP;
    gristle_inner_WoundOutline _e47 = outline_11;
    float2 _e50 = RING_RAMP;
    gristle_inner_WoundOutline _e52 = outline_11;
    gristle_inner_WoundOutline _e55 = outline_11;
    const float _e57 = gristle_inner_ease((_e45.x - _e47.blur), (_e50.y + _e52.blur), _e55.radial);
    ring = _e57;
    float _e59 = ring;
    float2 _e60 = LOBE_RAMP;
    float _e61 = lumps_3;
    const float _e62 = gristle_inner_ease_1(_e60, _e61);
    gristle_inner_Wound _e64 = wound_19;
    share_6 = ((_e59 * _e62) * ((_e64.shape != gristle_inner_WOUND_CRUSH) ? 1.0 : 0.0));
    gristle_inner_Wound _e73 = wound_19;
    float3 _e76 = film_19;
    float _e78 = ROUGHNESS_3;
    float _e79 = share_6;
    gristle_inner_cover_with(tissue_4, (_e73.palette.fat * _e76), _e78, _e79);
    return;
}

void gristle_inner_wound_add_dermis(inout gristle_inner_Tissue tissue_5, gristle_inner_Wound wound_20, gristle_inner_WoundOutline outline_12, float3 film_20)
{
    gristle_inner_Wound wound_21 = (gristle_inner_Wound)0;
    gristle_inner_WoundOutline outline_13 = (gristle_inner_WoundOutline)0;
    float3 film_21 = (float3)0;
    float2 RING_RAMP_1 = float2(0.84, 0.86);
    float DERMIS_BLOOD = 2.6;
    float ROUGHNESS_4 = 0.42;
    float ring_1 = (float)0;

    wound_21 = wound_20;
    outline_13 = outline_12;
    film_21 = film_20;
    float2 _e41 = RING_RAMP_1;
    gristle_inner_WoundOutline _e43 = outline_13;
    float2 _e46 = RING_RAMP_1;
    gristle_inner_WoundOutline _e48 = outline_13;
    gristle_inner_WoundOutline _e51 = outline_13;
    const float _e53 = gristle_inner_ease((_e41.x - _e43.blur), (_e46.y + _e48.blur), _e51.radial);
    ring_1 = _e53;
    gristle_inner_Wound _e56 = wound_21;
    gristle_inner_Wound _e59 = wound_21;
    float _e61 = DERMIS_BLOOD;
    const float3 _e62 = gristle_inner_through_blood(_e59.absorption, _e61);
    float3 _e64 = film_21;
    float _e66 = ROUGHNESS_4;
    float _e67 = ring_1;
    gristle_inner_cover_with(tissue_5, ((_e56.palette.organ * _e62) * _e64), _e66, _e67);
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
    float radial_14 = (float)0;
    float steepness_1 = (float)0;
    float3 slope_3 = (float3)0;

    wound_23 = wound_22;
    outline_15 = outline_14;
    coils_1 = coils;
    gristle_inner_WoundOutline _e57 = outline_15;
    radial_14 = _e57.radial;
    float2 _e60 = FOOT_RAMP;
    float _e61 = radial_14;
    const float _e62 = gristle_inner_ease_1(_e60, _e61);
    float2 _e63 = TOP_RAMP;
    float _e64 = radial_14;
    const float _e65 = gristle_inner_ease_1(_e63, _e64);
    float2 _e67 = LIP_RAMP;
    float _e68 = radial_14;
    const float _e69 = gristle_inner_ease_1(_e67, _e68);
    float _e70 = LIP_STEEPNESS;
    steepness_1 = ((_e62 * _e65) - (_e69 * _e70));
    gristle_inner_WoundOutline _e74 = outline_15;
    float _e76 = GRAZE_SLOPE;
    gristle_inner_Wound _e77 = wound_23;
    gristle_inner_WoundOutline _e83 = outline_15;
    float _e86 = TEAR_SLOPE;
    slope_3 = ((_e74.outward * (_e76 + min(_e77.depth, 1.0))) + (_e83.tear.xyz * _e86));
    gristle_inner_Tissue _e91 = tissue_6;
    float3 _e93 = slope_3;
    float _e94 = steepness_1;
    float _e97 = coils_1;
    tissue_6.relief = (_e91.relief + ((_e93 * _e94) * (1.0 - _e97)));
    gristle_inner_Tissue _e102 = tissue_6;
    float _e105 = SHADOW_OCCLUSION;
    float _e106 = SHADOW_HALF_WIDTH;
    float _e108 = radial_14;
    float _e109 = SHADOW_RADIUS;
    const float _e112 = gristle_inner_ease(_e106, 0.0, abs((_e108 - _e109)));
    tissue_6.open = (_e102.open * (1.0 - (_e105 * _e112)));
    return;
}

float gristle_inner_wound_cloth_overhang(float3 p_49, float fray_4, float footprint_14)
{
    float3 p_50 = (float3)0;
    float fray_5 = (float)0;
    float footprint_15 = (float)0;
    float HEM = 0.12;
    float THREAD_LENGTH_1 = 0.3;
    float THREAD_FREQUENCY_1 = 260.0;
    float THREAD_WIDTH = 0.004;
    float thread = (float)0;

    p_50 = p_49;
    fray_5 = fray_4;
    footprint_15 = footprint_14;
    float3 _e41 = p_50;
    float _e43 = THREAD_FREQUENCY_1;
    float _e45 = fray_5;
    const float _e51 = gristle_inner_square(((2.0 * frac(((_e41.x * _e43) + _e45))) - 1.0));
    thread = _e51;
    float _e53 = HEM;
    float _e54 = THREAD_LENGTH_1;
    float _e55 = thread;
    float _e57 = fray_5;
    float _e59 = THREAD_WIDTH;
    float _e60 = footprint_15;
    const float _e61 = gristle_inner_resolved(_e59, _e60);
    return (_e53 + (((_e54 * _e55) * _e57) * _e61));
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
    float local_33 = (float)0;
    float local_34 = (float)0;
    float swelling_2 = (float)0;

    wound_25 = wound_24;
    outline_17 = outline_16;
    gristle_inner_Wound _e40 = wound_25;
    is_crush = (_e40.shape == gristle_inner_WOUND_CRUSH);
    bool _e44 = is_crush;
    if (_e44) {
        float _e45 = CRUSH_REACH;
        local_33 = _e45;
    } else {
        float _e46 = REACH;
        local_33 = _e46;
    }
    float _e48 = local_33;
    gristle_inner_WoundOutline _e50 = outline_17;
    const float _e52 = gristle_inner_ease(_e48, 1.0, _e50.radial);
    bool _e53 = is_crush;
    if (_e53) {
        float _e54 = CRUSH_SWELLING;
        local_34 = _e54;
    } else {
        local_34 = 1.0;
    }
    float _e57 = local_34;
    swelling_2 = (_e52 * _e57);
    gristle_inner_Wound _e60 = wound_25;
    float _e62 = BRUISE_BLOOD;
    float _e63 = swelling_2;
    const float3 _e65 = gristle_inner_through_blood(_e60.absorption, (_e62 * _e63));
    float _e67 = DARKENING_1;
    float _e68 = swelling_2;
    return (_e65 * (1.0 - (_e67 * _e68)));
}

gristle_inner_WoundSurface Constructgristle_inner_WoundSurface(gristle_inner_Tissue arg0, float arg1, float3 arg2) {
    gristle_inner_WoundSurface ret = (gristle_inner_WoundSurface)0;
    ret.tissue = arg0;
    ret.cover = arg1;
    ret.bruise = arg2;
    return ret;
}

gristle_inner_WoundSurface gristle_inner_wound_at(gristle_inner_Wound wound_26, float3 p_51, float3 towards_eye_2, float footprint_16, bool small_4)
{
    gristle_inner_Wound wound_27 = (gristle_inner_Wound)0;
    float3 p_52 = (float3)0;
    float3 towards_eye_3 = (float3)0;
    float footprint_17 = (float)0;
    bool small_5 = (bool)0;
    gristle_inner_WoundOutline outline_18 = (gristle_inner_WoundOutline)0;
    float3 floor_point_6 = (float3)0;
    gristle_inner_Tissue tissue_7 = (gristle_inner_Tissue)0;
    float4 lumps_4 = (float4)0;
    float3 in_muscle = (float3)0;
    float3 film_22 = (float3)0;
    float coils_2 = (float)0;
    float OPENING = 1.02;
    float local_35 = (float)0;
    float overhang = (float)0;
    float cover = (float)0;

    wound_27 = wound_26;
    p_52 = p_51;
    towards_eye_3 = towards_eye_2;
    footprint_17 = footprint_16;
    small_5 = small_4;
    gristle_inner_Wound _e36 = wound_27;
    float3 _e37 = p_52;
    float _e38 = footprint_17;
    bool _e39 = small_5;
    const gristle_inner_WoundOutline _e40 = gristle_inner_wound_outline(_e36, _e37, _e38, _e39);
    outline_18 = _e40;
    gristle_inner_Wound _e42 = wound_27;
    gristle_inner_WoundOutline _e43 = outline_18;
    float3 _e44 = p_52;
    float3 _e45 = towards_eye_3;
    const float3 _e46 = gristle_inner_wound_floor_point(_e42, _e43, _e44, _e45);
    floor_point_6 = _e46;
    gristle_inner_Wound _e48 = wound_27;
    const gristle_inner_Tissue _e49 = gristle_inner_wound_plain_muscle(_e48);
    tissue_7 = _e49;
    gristle_inner_WoundOutline _e52 = outline_18;
    lumps_4 = ((1.0).xxxx - _e52.tear);
    bool _e57 = small_5;
    if (!(_e57)) {
        {
            float3 _e59 = floor_point_6;
            gristle_inner_Wound _e60 = wound_27;
            const float3 _e61 = gristle_inner_wound_noise_offset(_e60);
            in_muscle = (_e59 + _e61);
            float3 _e64 = in_muscle;
            gristle_inner_Wound _e65 = wound_27;
            gristle_inner_Wound _e68 = wound_27;
            gristle_inner_Wound _e70 = wound_27;
            float _e72 = footprint_17;
            const gristle_inner_Tissue _e73 = gristle_inner_muscle(_e64, _e65.palette.flesh, _e68.absorption, _e70.dryness, _e72);
            tissue_7 = _e73;
            gristle_inner_Wound _e74 = wound_27;
            float3 _e75 = floor_point_6;
            const float4 _e76 = gristle_inner_wound_lump_noise(_e74, _e75);
            lumps_4 = _e76;
        }
    }
    gristle_inner_Wound _e77 = wound_27;
    gristle_inner_WoundOutline _e78 = outline_18;
    const float3 _e79 = gristle_inner_wound_film(_e77, _e78);
    film_22 = _e79;
    gristle_inner_Wound _e82 = wound_27;
    gristle_inner_WoundOutline _e83 = outline_18;
    float3 _e84 = floor_point_6;
    gristle_inner_wound_add_cavity(tissue_7, _e82, _e83, _e84);
    gristle_inner_Wound _e87 = wound_27;
    gristle_inner_WoundOutline _e88 = outline_18;
    float3 _e89 = floor_point_6;
    float3 _e90 = film_22;
    gristle_inner_wound_add_bone(tissue_7, _e87, _e88, _e89, _e90);
    gristle_inner_Wound _e93 = wound_27;
    gristle_inner_WoundOutline _e94 = outline_18;
    float4 _e95 = lumps_4;
    float3 _e96 = film_22;
    const float _e98 = gristle_inner_wound_add_coils(tissue_7, _e93, _e94, _e95, _e96);
    coils_2 = _e98;
    gristle_inner_Wound _e101 = wound_27;
    gristle_inner_WoundOutline _e102 = outline_18;
    float4 _e103 = lumps_4;
    float3 _e105 = film_22;
    gristle_inner_wound_add_fat(tissue_7, _e101, _e102, _e103.w, _e105);
    gristle_inner_Wound _e108 = wound_27;
    gristle_inner_WoundOutline _e109 = outline_18;
    float3 _e110 = film_22;
    gristle_inner_wound_add_dermis(tissue_7, _e108, _e109, _e110);
    gristle_inner_Wound _e113 = wound_27;
    gristle_inner_WoundOutline _e114 = outline_18;
    float _e115 = coils_2;
    gristle_inner_wound_add_walls(tissue_7, _e113, _e114, _e115);
    gristle_inner_Wound _e119 = wound_27;
    if (_e119.in_cloth) {
        float3 _e121 = p_52;
        gristle_inner_WoundOutline _e122 = outline_18;
        float _e124 = footprint_17;
        const float _e125 = gristle_inner_wound_cloth_overhang(_e121, _e122.fray, _e124);
        local_35 = _e125;
    } else {
        local_35 = 0.0;
    }
    float _e128 = local_35;
    overhang = _e128;
    float _e130 = OPENING;
    gristle_inner_WoundOutline _e131 = outline_18;
    float _e134 = OPENING;
    gristle_inner_WoundOutline _e135 = outline_18;
    gristle_inner_WoundOutline _e138 = outline_18;
    float _e140 = overhang;
    const float _e142 = gristle_inner_ease((_e130 + _e131.blur), (_e134 - _e135.blur), (_e138.radial + _e140));
    cover = _e142;
    gristle_inner_Tissue _e144 = tissue_7;
    float _e145 = cover;
    gristle_inner_Wound _e146 = wound_27;
    gristle_inner_WoundOutline _e147 = outline_18;
    const float3 _e148 = gristle_inner_wound_bruise(_e146, _e147);
    const gristle_inner_WoundSurface gristle_inner_woundsurface = Constructgristle_inner_WoundSurface(_e144, _e145, _e148);
    return gristle_inner_woundsurface;
}

float2 gristle_inner_pellet_pit(gristle_inner_Cavity cavity_8, float3 q_16, float scale_9)
{
    gristle_inner_Cavity cavity_9 = (gristle_inner_Cavity)0;
    float3 q_17 = (float3)0;
    float scale_10 = (float)0;
    float SPACING_2 = 0.017;
    float RADIUS_2 = 0.0024;
    float JITTER_1 = 0.36;
    float2 CHANCE_RAMP = float2(2.3, 0.6);
    float2 cell_6 = (float2)0;
    float4 rolls_3 = (float4)0;
    float2 middle_1 = (float2)0;
    bool is_struck = (bool)0;
    float2 local_36 = (float2)0;

    cavity_9 = cavity_8;
    q_17 = q_16;
    scale_10 = scale_9;
    float3 _e43 = q_17;
    float _e45 = SPACING_2;
    float _e46 = scale_10;
    cell_6 = floor((_e43.xy / ((_e45 * _e46)).xx));
    float2 _e52 = cell_6;
    gristle_inner_Cavity _e53 = cavity_9;
    const float4 _e55 = gristle_inner_cell_rolls(_e52, _e53.seed);
    rolls_3 = _e55;
    float2 _e57 = cell_6;
    float4 _e61 = rolls_3;
    float _e66 = JITTER_1;
    float _e69 = SPACING_2;
    float _e71 = scale_10;
    middle_1 = ((((_e57 + (0.5).xx) + ((_e61.xy - (0.5).xx) * _e66)) * _e69) * _e71);
    float4 _e74 = rolls_3;
    float2 _e76 = CHANCE_RAMP;
    float2 _e77 = middle_1;
    float3 _e78 = q_17;
    gristle_inner_Cavity _e84 = cavity_9;
    const float _e88 = gristle_inner_ease_1(_e76, (length(float3(_e77.x, _e77.y, _e78.z)) / _e84.radii.x));
    is_struck = (_e74.z < ((_e88 * 0.7) - 0.05));
    bool _e95 = is_struck;
    if (_e95) {
        float3 _e96 = q_17;
        float2 _e98 = middle_1;
        float _e100 = RADIUS_2;
        float _e101 = scale_10;
        float4 _e105 = rolls_3;
        local_36 = ((_e96.xy - _e98) / (((_e100 * _e101) * (0.6 + (0.6 * _e105.w)))).xx);
    } else {
        local_36 = gristle_inner_NO_PIT;
    }
    float2 _e113 = local_36;
    return _e113;
}

float2 gristle_inner_tooth_pit(gristle_inner_Cavity cavity_10, float3 q_18)
{
    gristle_inner_Cavity cavity_11 = (gristle_inner_Cavity)0;
    float3 q_19 = (float3)0;
    float TEETH = 16.0;
    float RING = 1.3;
    float CORNER = 0.88;
    float2 TOOTH = float2(0.27, 0.08);
    float NUDGE_4 = 1e-9;
    float turns = (float)0;
    float4 rolls_4 = (float4)0;
    float2 offset_9 = (float2)0;
    float2 outward = (float2)0;
    bool has_tooth = (bool)0;
    float2 local_37 = (float2)0;

    cavity_11 = cavity_10;
    q_19 = q_18;
    float3 _e43 = q_19;
    gristle_inner_Cavity _e45 = cavity_11;
    float3 _e49 = q_19;
    gristle_inner_Cavity _e51 = cavity_11;
    float _e55 = NUDGE_4;
    float _e58 = TEETH;
    turns = ((atan2((_e43.y / _e45.radii.y), ((_e49.x / _e51.radii.x) + _e55)) * _e58) / 6.2831855);
    float _e65 = turns;
    gristle_inner_Cavity _e69 = cavity_11;
    const float4 _e71 = gristle_inner_cell_rolls(float2(floor(_e65), 0.0), _e69.seed);
    rolls_4 = _e71;
    float _e73 = turns;
    float3 _e77 = q_19;
    gristle_inner_Cavity _e78 = cavity_11;
    float _e83 = RING;
    float4 _e86 = rolls_4;
    float2 _e91 = TOOTH;
    float4 _e96 = rolls_4;
    float4 _e99 = rolls_4;
    offset_9 = (float2((frac(_e73) - 0.5), ((length((_e77 / _e78.radii.xyx)) - _e83) + (0.25 * _e86.x))) / (_e91 * ((0.6).xx + ((float2(0.5, 2.2) * _e96.yz) * _e99.yz))));
    float3 _e107 = q_19;
    const float2 _e109 = gristle_inner_unit(_e107.xy);
    outward = _e109;
    float _e111 = turns;
    float _e118 = TEETH;
    float _e122 = CORNER;
    has_tooth = (abs(cos(((((floor(_e111) + 0.5) * 2.0) * gristle_inner_PI) / _e118))) < _e122);
    bool _e125 = has_tooth;
    if (_e125) {
        float2 _e126 = outward;
        float2 _e127 = offset_9;
        float2 _e130 = outward;
        float2 _e133 = outward;
        float2 _e136 = offset_9;
        local_37 = ((_e126 * _e127.y) + (float2(-(_e130.y), _e133.x) * _e136.x));
    } else {
        local_37 = gristle_inner_NO_PIT;
    }
    float2 _e141 = local_37;
    return _e141;
}

gristle_inner_Lip Constructgristle_inner_Lip(float3 arg0, float3 arg1) {
    gristle_inner_Lip ret = (gristle_inner_Lip)0;
    ret.tint = arg0;
    ret.relief = arg1;
    return ret;
}

gristle_inner_Lip gristle_inner_lip_at(gristle_inner_Carving carving_4, gristle_inner_Opening opening_1, float3 rest_26, float3 absorption_16, bool is_cloth_14)
{
    gristle_inner_Carving carving_5 = (gristle_inner_Carving)0;
    gristle_inner_Opening opening_2 = (gristle_inner_Opening)0;
    float3 rest_27 = (float3)0;
    float3 absorption_17 = (float3)0;
    bool is_cloth_15 = (bool)0;
    float BLOTCH_FREQUENCY = 70.0;
    float BLOTCHINESS = 0.7;
    float3 BRUISE_DEPTH = float3(1.15, 1.1, 0.5);
    float BRUISE_BLOOD_1 = 1.7;
    float OPEN_BRUISE = 0.45;
    float SCUFF_WIDTH = 0.002;
    float SCUFF_BLOOD = 2.5;
    float SWELLING = 0.55;
    float ROLL_WIDTH = 0.006;
    float ROLL = 1.6;
    float PIT_BLOOD = 9.0;
    float PIT_DARKENING = 0.8;
    float PIT_SLOPE = 1.5;
    float PIT_RAGGEDNESS = 0.7;
    gristle_inner_Cavity cavity_12 = (gristle_inner_Cavity)0;
    float blotch_1 = (float)0;
    float inward = (float)0;
    float3 q_20 = (float3)0;
    float2 TIP_RAMP = float2(1.15, 0.6);
    float local_38 = (float)0;
    float local_39 = (float)0;
    float strength_8 = (float)0;
    float bruise = (float)0;
    float COLLAR_WIDTH = 0.0045;
    float3 COLLAR_DEPTH = float3(0.55, 0.9, 0.9);
    float WELT = 2.6;
    float punctured = (float)0;
    float collar = (float)0;
    float local_40 = (float)0;
    float swelling_3 = (float)0;
    float scuff = (float)0;
    float2 local_41 = (float2)0;
    float2 local_42 = (float2)0;
    float2 pit = (float2)0;
    float from_pit = (float)0;
    float3 tint = (float3)0;
    float roll = (float)0;
    float3 relief_3 = (float3)0;

    carving_5 = carving_4;
    opening_2 = opening_1;
    rest_27 = rest_26;
    absorption_17 = absorption_16;
    is_cloth_15 = is_cloth_14;
    gristle_inner_Opening _e68 = opening_2;
    gristle_inner_Carving _e70 = carving_5;
    const gristle_inner_Cavity _e72 = gristle_inner_cavity_at(_e68.row, _e70.scale);
    cavity_12 = _e72;
    float3 _e74 = rest_27;
    float _e75 = BLOTCH_FREQUENCY;
    gristle_inner_Carving _e76 = carving_5;
    const float _e80 = gristle_inner_noise_1((_e74 * (_e75 / _e76.scale)));
    blotch_1 = (_e80 - 0.5);
    gristle_inner_Opening _e85 = opening_2;
    gristle_inner_Cavity _e87 = cavity_12;
    float _e91 = blotch_1;
    float _e92 = BLOTCHINESS;
    const float _e97 = gristle_inner_saturate((1.0 - ((_e85.flesh / _e87.bruise) * (1.0 + (_e91 * _e92)))));
    inward = _e97;
    float3 _e99 = rest_27;
    gristle_inner_Cavity _e100 = cavity_12;
    gristle_inner_Cavity _e103 = cavity_12;
    q_20 = mul(_e103.rest_from_cavity, (_e99 - _e100.centre));
    float _e111 = inward;
    gristle_inner_Cavity _e112 = cavity_12;
    if ((_e112.shape == gristle_inner_WOUND_GASH)) {
        float2 _e115 = TIP_RAMP;
        float3 _e116 = q_20;
        gristle_inner_Cavity _e119 = cavity_12;
        const float _e123 = gristle_inner_ease_1(_e115, (abs(_e116.x) / _e119.radii.x));
        local_38 = _e123;
    } else {
        local_38 = 1.0;
    }
    float _e126 = local_38;
    inward = (_e111 * _e126);
    gristle_inner_Cavity _e128 = cavity_12;
    if ((_e128.shape == gristle_inner_WOUND_CRUSH)) {
        local_39 = 1.0;
    } else {
        float _e132 = OPEN_BRUISE;
        local_39 = _e132;
    }
    float _e134 = local_39;
    bool _e135 = is_cloth_15;
    strength_8 = (_e134 * (!(_e135) ? 1.0 : 0.0));
    float _e144 = inward;
    const float _e145 = gristle_inner_ease(0.0, 0.75, _e144);
    float _e146 = strength_8;
    bruise = (_e145 * _e146);
    gristle_inner_Cavity _e158 = cavity_12;
    bool _e161 = is_cloth_15;
    punctured = (((_e158.shape == gristle_inner_WOUND_PUNCTURE) && !(_e161)) ? 1.0 : 0.0);
    float _e168 = COLLAR_WIDTH;
    gristle_inner_Carving _e169 = carving_5;
    float _e173 = blotch_1;
    gristle_inner_Opening _e177 = opening_2;
    const float _e179 = gristle_inner_ease(((_e168 * _e169.scale) * (1.0 + _e173)), 0.0, _e177.surface);
    float _e180 = punctured;
    collar = (_e179 * _e180);
    float _e183 = SWELLING;
    gristle_inner_Cavity _e184 = cavity_12;
    if ((_e184.shape == gristle_inner_WOUND_CRUSH)) {
        local_40 = 1.0;
    } else {
        float _e188 = WELT;
        local_40 = _e188;
    }
    float _e190 = local_40;
    swelling_3 = (_e183 * _e190);
    float _e193 = SCUFF_WIDTH;
    gristle_inner_Carving _e194 = carving_5;
    gristle_inner_Opening _e198 = opening_2;
    const float _e200 = gristle_inner_ease((_e193 * _e194.scale), 0.0, _e198.surface);
    scuff = _e200;
    gristle_inner_Cavity _e202 = cavity_12;
    if ((_e202.shape == gristle_inner_WOUND_CRATER)) {
        gristle_inner_Cavity _e205 = cavity_12;
        float3 _e206 = q_20;
        gristle_inner_Carving _e207 = carving_5;
        const float2 _e209 = gristle_inner_pellet_pit(_e205, _e206, _e207.scale);
        local_42 = _e209;
    } else {
        gristle_inner_Cavity _e210 = cavity_12;
        if ((_e210.shape == gristle_inner_WOUND_BITE)) {
            gristle_inner_Cavity _e213 = cavity_12;
            float3 _e214 = q_20;
            const float2 _e215 = gristle_inner_tooth_pit(_e213, _e214);
            local_41 = _e215;
        } else {
            local_41 = gristle_inner_NO_PIT;
        }
        float2 _e217 = local_41;
        local_42 = _e217;
    }
    float2 _e219 = local_42;
    pit = _e219;
    float2 _e221 = pit;
    float _e223 = PIT_RAGGEDNESS;
    float3 _e224 = rest_27;
    float _e226 = BLOTCH_FREQUENCY;
    gristle_inner_Carving _e228 = carving_5;
    const float _e232 = gristle_inner_noise_1((_e224 * ((6.0 * _e226) / _e228.scale)));
    from_pit = (length(_e221) + (_e223 * (_e232 - 0.5)));
    float3 _e238 = absorption_17;
    float3 _e239 = BRUISE_DEPTH;
    const float3 _e240 = gristle_inner_flush_depth(_e238, _e239);
    float _e242 = bruise;
    float _e244 = bruise;
    float _e245 = blotch_1;
    float3 _e250 = absorption_17;
    float3 _e251 = COLLAR_DEPTH;
    const float3 _e252 = gristle_inner_flush_depth(_e250, _e251);
    float _e253 = collar;
    float _e258 = PIT_DARKENING;
    float _e261 = from_pit;
    const float _e262 = gristle_inner_ease(0.85, 0.5, _e261);
    float3 _e266 = absorption_17;
    float _e267 = BRUISE_BLOOD_1;
    float _e268 = bruise;
    float _e270 = SCUFF_BLOOD;
    float _e271 = scuff;
    float _e274 = PIT_BLOOD;
    float _e277 = from_pit;
    const float _e278 = gristle_inner_ease(1.25, 1.0, _e277);
    const float3 _e281 = gristle_inner_through_blood(_e266, (((_e267 * _e268) + (_e270 * _e271)) + (_e274 * _e278)));
    tint = ((exp((((-(_e240) * _e242) * (_e244 + (_e245 * 0.6))) - (_e252 * _e253))) * (1.0 - (_e258 * _e262))) * _e281);
    float _e284 = ROLL;
    gristle_inner_Opening _e286 = opening_2;
    float _e288 = ROLL_WIDTH;
    gristle_inner_Carving _e289 = carving_5;
    const float _e294 = gristle_inner_saturate((1.0 - (_e286.surface / (_e288 * _e289.scale))));
    const float _e295 = gristle_inner_square(_e294);
    roll = (_e284 * _e295);
    gristle_inner_Cavity _e298 = cavity_12;
    float3 _e299 = rest_27;
    const float4 _e300 = gristle_inner_smooth_gap(_e298, _e299);
    float _e302 = roll;
    float _e303 = swelling_3;
    float _e306 = inward;
    float _e309 = inward;
    float _e312 = strength_8;
    relief_3 = (_e300.xyz * (_e302 - ((((_e303 * 4.0) * _e306) * (1.0 - _e309)) * _e312)));
    float3 _e317 = tint;
    float3 _e318 = relief_3;
    gristle_inner_Cavity _e319 = cavity_12;
    float2 _e321 = pit;
    float _e327 = PIT_SLOPE;
    float _e331 = from_pit;
    const float _e332 = gristle_inner_ease(1.7, 1.2, _e331);
    const gristle_inner_Lip gristle_inner_lip = Constructgristle_inner_Lip(_e317, (_e318 + ((mul(float3(_e321.x, _e321.y, 0.0), _e319.rest_from_cavity) * _e327) * _e332)));
    return gristle_inner_lip;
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
    float3 rest_x = (float3)0;
    float3 rest_y = (float3)0;
    float3 host_x = (float3)0;
    float3 host_y = (float3)0;
    float3 face_1 = (float3)0;
    float area = (float)0;
    float shrink = (float)0;
    float footprint_18 = (float)0;

    place_1 = place;
    skin_1 = skin;
    position_1 = position;
    float4 _e36 = place_1;
    float3 _e38 = ddx(_e36.xyz);
    rest_x = _e38;
    float4 _e40 = place_1;
    float3 _e42 = ddy(_e40.xyz);
    rest_y = _e42;
    float3 _e44 = position_1;
    float3 _e45 = ddx(_e44);
    host_x = _e45;
    float3 _e47 = position_1;
    float3 _e48 = ddy(_e47);
    host_y = _e48;
    float3 _e50 = rest_x;
    float3 _e51 = rest_y;
    face_1 = cross(_e50, _e51);
    float3 _e54 = face_1;
    float _e56 = MIN_AREA;
    area = max(length(_e54), _e56);
    float _e59 = area;
    float3 _e60 = host_x;
    float3 _e61 = host_y;
    float _e64 = MIN_AREA;
    shrink = sqrt((_e59 / max(length(cross(_e60, _e61)), _e64)));
    float _e69 = area;
    float3 _e70 = rest_x;
    float3 _e71 = rest_x;
    float3 _e73 = rest_y;
    float3 _e74 = rest_y;
    float _e77 = MIN_AREA;
    footprint_18 = (_e69 / sqrt(max(max(dot(_e70, _e71), dot(_e73, _e74)), _e77)));
    float4 _e82 = place_1;
    float4 _e84 = skin_1;
    const float3 _e86 = gristle_inner_unit_1(_e84.xyz);
    float4 _e87 = skin_1;
    float4 _e90 = skin_1;
    float _e95 = footprint_18;
    float3 _e96 = rest_y;
    float3 _e97 = face_1;
    float _e98 = area;
    float _e102 = area;
    float3 _e105 = face_1;
    float _e106 = area;
    float3 _e109 = rest_x;
    float _e111 = area;
    float3 _e114 = host_x;
    float _e115 = shrink;
    float3 _e117 = host_y;
    float _e118 = shrink;
    const gristle_inner_Spot gristle_inner_spot = Constructgristle_inner_Spot(_e82.xyz, _e86, (_e87.w > gristle_inner_SUBSTANCE_EDGE), (_e90.w < -0.5), _e95, (cross(_e96, (_e97 / (_e98).xxx)) / (_e102).xxx), (cross((_e105 / (_e106).xxx), _e109) / (_e111).xxx), (_e114 * _e115), (_e117 * _e118));
    return gristle_inner_spot;
}

float3 gristle_inner_on_host_skin(gristle_inner_Spot spot, float3 direction)
{
    gristle_inner_Spot spot_1 = (gristle_inner_Spot)0;
    float3 direction_1 = (float3)0;

    spot_1 = spot;
    direction_1 = direction;
    gristle_inner_Spot _e32 = spot_1;
    gristle_inner_Spot _e34 = spot_1;
    float3 _e36 = direction_1;
    gristle_inner_Spot _e39 = spot_1;
    gristle_inner_Spot _e41 = spot_1;
    float3 _e43 = direction_1;
    return ((_e32.x_step * dot(_e34.x_gradient, _e36)) + (_e39.y_step * dot(_e41.y_gradient, _e43)));
}

float3 gristle_inner_blemished(float3 albedo_4, gristle_inner_Marked marked, gristle_inner_Spot spot_2, gristle_inner_Mark mark_34)
{
    float3 albedo_5 = (float3)0;
    gristle_inner_Marked marked_1 = (gristle_inner_Marked)0;
    gristle_inner_Spot spot_3 = (gristle_inner_Spot)0;
    gristle_inner_Mark mark_35 = (gristle_inner_Mark)0;
    float radius_4 = (float)0;
    float strength_9 = (float)0;
    float seed_20 = (float)0;
    float3 p_53 = (float3)0;
    float cover_1 = (float)0;
    gristle_inner_Burn burn_5 = (gristle_inner_Burn)0;

    albedo_5 = albedo_4;
    marked_1 = marked;
    spot_3 = spot_2;
    mark_35 = mark_34;
    gristle_inner_Mark _e36 = mark_35;
    radius_4 = _e36.centre_size.w;
    gristle_inner_Mark _e40 = mark_35;
    gristle_inner_Marked _e43 = marked_1;
    strength_9 = (_e40.normal_size.w * _e43.presence);
    gristle_inner_Mark _e47 = mark_35;
    seed_20 = _e47.direction_seed.w;
    gristle_inner_Spot _e51 = spot_3;
    gristle_inner_Mark _e53 = mark_35;
    float _e57 = radius_4;
    p_53 = ((_e51.rest - _e53.centre_size.xyz) / (_e57).xxx);
    float3 _e61 = p_53;
    gristle_inner_Spot _e62 = spot_3;
    gristle_inner_Mark _e64 = mark_35;
    const float _e68 = gristle_inner_blemish_cover(_e61, dot(_e62.rest_normal, _e64.normal_size.xyz));
    gristle_inner_Spot _e69 = spot_3;
    cover_1 = (_e68 * (!(_e69.is_hard) ? 1.0 : 0.0));
    gristle_inner_Mark _e77 = mark_35;
    if ((_e77.state.x == 0.0)) {
        float3 _e82 = albedo_5;
        float _e85 = seed_20;
        float3 _e86 = p_53;
        float _e87 = strength_9;
        gristle_inner_Marked _e88 = marked_1;
        const float3 _e90 = gristle_inner_black_eye(_e85, _e86, _e87, _e88.absorption);
        float _e91 = cover_1;
        gristle_inner_Spot _e92 = spot_3;
        return (_e82 * lerp((1.0).xxx, _e90, ((_e91 * (!(_e92.is_cloth) ? 1.0 : 0.0))).xxx));
    }
    float _e102 = seed_20;
    float3 _e103 = p_53;
    float _e104 = radius_4;
    gristle_inner_Spot _e105 = spot_3;
    const gristle_inner_Burn _e107 = gristle_inner_burn_at(_e102, _e103, _e104, _e105.footprint);
    burn_5 = _e107;
    float3 _e109 = albedo_5;
    float3 _e110 = albedo_5;
    gristle_inner_Burn _e111 = burn_5;
    gristle_inner_Marked _e112 = marked_1;
    const float3 _e114 = gristle_inner_burn_transmittance(_e111, _e112.absorption);
    gristle_inner_Burn _e116 = burn_5;
    gristle_inner_Marked _e117 = marked_1;
    const float3 _e119 = gristle_inner_burn_albedo(_e116, _e117.absorption);
    float _e121 = cover_1;
    float _e122 = strength_9;
    return lerp(_e109, ((_e110 * _e114) + _e119), ((_e121 * _e122)).xxx);
}

GristleSurface ConstructGristleSurface(float3 arg0, float arg1, float3 arg2, float arg3, float arg4, float3 arg5) {
    GristleSurface ret = (GristleSurface)0;
    ret.albedo = arg0;
    ret.roughness = arg1;
    ret.normal = arg2;
    ret.occlusion = arg3;
    ret.cover = arg4;
    ret.emission = arg5;
    return ret;
}

GristleSurface gristle_inner_with_burns(GristleSurface beneath, gristle_inner_Marked marked_2, gristle_inner_Spot spot_4, gristle_inner_Heat heat_4, bool is_inert_2)
{
    GristleSurface beneath_1 = (GristleSurface)0;
    gristle_inner_Marked marked_3 = (gristle_inner_Marked)0;
    gristle_inner_Spot spot_5 = (gristle_inner_Spot)0;
    gristle_inner_Heat heat_5 = (gristle_inner_Heat)0;
    bool is_inert_3 = (bool)0;
    gristle_inner_Burnt burnt_1 = (gristle_inner_Burnt)0;
    float cover_2 = (float)0;

    beneath_1 = beneath;
    marked_3 = marked_2;
    spot_5 = spot_4;
    heat_5 = heat_4;
    is_inert_3 = is_inert_2;
    gristle_inner_Heat _e38 = heat_5;
    gristle_inner_Spot _e39 = spot_5;
    gristle_inner_Marked _e41 = marked_3;
    gristle_inner_Marked _e45 = marked_3;
    bool _e47 = is_inert_3;
    gristle_inner_Spot _e48 = spot_5;
    gristle_inner_Spot _e51 = spot_5;
    gristle_inner_Spot _e54 = spot_5;
    gristle_inner_Marked _e56 = marked_3;
    const gristle_inner_Burnt _e59 = gristle_inner_burnt_at(_e38, (_e39.rest / (_e41.scale).xxx), _e45.absorption, ((_e47 || _e48.is_cloth) || _e51.is_hard), (_e54.footprint / _e56.scale));
    burnt_1 = _e59;
    gristle_inner_Burnt _e61 = burnt_1;
    gristle_inner_Marked _e63 = marked_3;
    cover_2 = (_e61.cover * _e63.presence);
    GristleSurface _e67 = beneath_1;
    GristleSurface _e69 = beneath_1;
    gristle_inner_Burnt _e71 = burnt_1;
    gristle_inner_Burnt _e74 = burnt_1;
    gristle_inner_Marked _e77 = marked_3;
    GristleSurface _e81 = beneath_1;
    gristle_inner_Burnt _e83 = burnt_1;
    gristle_inner_Marked _e85 = marked_3;
    const float _e88 = gristle_inner_dulled(_e83.roughness, _e85.gloss.y);
    float _e89 = cover_2;
    GristleSurface _e91 = beneath_1;
    gristle_inner_Spot _e93 = spot_5;
    gristle_inner_Burnt _e94 = burnt_1;
    const float3 _e96 = gristle_inner_on_host_skin(_e93, _e94.relief);
    gristle_inner_Marked _e97 = marked_3;
    const float3 _e100 = gristle_inner_with_relief(_e91.normal, (_e96 * _e97.presence));
    float _e102 = cover_2;
    gristle_inner_Burnt _e103 = burnt_1;
    gristle_inner_Marked _e105 = marked_3;
    const GristleSurface gristlesurface = ConstructGristleSurface(lerp(_e67.albedo, ((_e69.albedo * _e71.kept) + _e74.albedo), (_e77.presence).xxx), lerp(_e81.roughness, _e88, _e89), _e100, 1.0, _e102, (_e103.glow * _e105.presence));
    return gristlesurface;
}

gristle_inner_Soak Constructgristle_inner_Soak(uint arg0, float3 arg1, float arg2, float3 arg3, float arg4, float3 arg5, float arg6, float arg7, float arg8, float arg9) {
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
    ret.wetness = arg9;
    return ret;
}

uint gristle_inner_f2u32(float value) {
    return uint(clamp(value, 0.0, 4294967000.0));
}

float4 gristle_inner_patch_at(gristle_inner_Marked marked_4, gristle_inner_Spot spot_6, gristle_inner_Mark mark_36)
{
    gristle_inner_Marked marked_5 = (gristle_inner_Marked)0;
    gristle_inner_Spot spot_7 = (gristle_inner_Spot)0;
    gristle_inner_Mark mark_37 = (gristle_inner_Mark)0;
    float2 SPRAY_RAMP = float2(0.0036, 0.0024);
    gristle_inner_Soak soak = (gristle_inner_Soak)0;
    float facing_10 = (float)0;
    float strength_10 = (float)0;

    marked_5 = marked_4;
    spot_7 = spot_6;
    mark_37 = mark_36;
    gristle_inner_Mark _e38 = mark_37;
    gristle_inner_Mark _e42 = mark_37;
    gristle_inner_Mark _e45 = mark_37;
    gristle_inner_Mark _e48 = mark_37;
    gristle_inner_Mark _e51 = mark_37;
    gristle_inner_Mark _e54 = mark_37;
    gristle_inner_Mark _e57 = mark_37;
    gristle_inner_Marked _e60 = marked_5;
    gristle_inner_Spot _e62 = spot_7;
    gristle_inner_Mark _e64 = mark_37;
    soak = Constructgristle_inner_Soak(gristle_inner_f2u32(_e38.state.x), _e42.centre_size.xyz, _e45.centre_size.w, _e48.normal_size.xyz, _e51.normal_size.w, _e54.direction_seed.xyz, _e57.direction_seed.w, _e60.scale, _e62.footprint, _e64.state.y);
    gristle_inner_Spot _e69 = spot_7;
    gristle_inner_Soak _e71 = soak;
    facing_10 = dot(_e69.rest_normal, _e71.normal);
    gristle_inner_Soak _e76 = soak;
    if ((_e76.kind == gristle_inner_SPRAY)) {
        {
            gristle_inner_Soak _e79 = soak;
            gristle_inner_Spot _e80 = spot_7;
            float _e82 = facing_10;
            const float _e83 = gristle_inner_spray_strength(_e79, _e80.rest, _e82);
            float2 _e84 = SPRAY_RAMP;
            gristle_inner_Spot _e85 = spot_7;
            gristle_inner_Marked _e87 = marked_5;
            const float _e90 = gristle_inner_ease_1(_e84, (_e85.footprint / _e87.scale));
            strength_10 = (_e83 * _e90);
        }
    } else {
        gristle_inner_Soak _e92 = soak;
        if ((_e92.kind == gristle_inner_TRICKLE)) {
            {
                gristle_inner_Soak _e95 = soak;
                gristle_inner_Spot _e96 = spot_7;
                gristle_inner_Spot _e98 = spot_7;
                gristle_inner_Soak _e100 = soak;
                gristle_inner_Spot _e103 = spot_7;
                const float _e105 = gristle_inner_trickle_strength(_e95, _e96.rest, dot(_e98.rest_normal, _e100.down), _e103.is_cloth);
                strength_10 = _e105;
            }
        } else {
            gristle_inner_Soak _e106 = soak;
            if ((_e106.kind == gristle_inner_TOUCH)) {
                {
                    gristle_inner_Soak _e109 = soak;
                    gristle_inner_Spot _e110 = spot_7;
                    gristle_inner_Spot _e112 = spot_7;
                    const float _e114 = gristle_inner_touch_strength(_e109, _e110.rest, _e112.is_cloth);
                    strength_10 = _e114;
                }
            } else {
                {
                    gristle_inner_Soak _e115 = soak;
                    gristle_inner_Spot _e116 = spot_7;
                    float _e118 = facing_10;
                    gristle_inner_Spot _e119 = spot_7;
                    const float _e121 = gristle_inner_soak_strength(_e115, _e116.rest, _e118, _e119.is_cloth);
                    strength_10 = _e121;
                }
            }
        }
    }
    gristle_inner_Mark _e123 = mark_37;
    float3 _e125 = _e123.state.yzw;
    float _e130 = strength_10;
    gristle_inner_Marked _e132 = marked_5;
    return ((float4(1.0, _e125.x, _e125.y, _e125.z) * _e130) * _e132.presence);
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

GristleSurface gristle_inner_bloodied(GristleSurface beneath_2, gristle_inner_Marked marked_6, gristle_inner_Spot spot_8, float4 sum, float2 slope_4)
{
    GristleSurface beneath_3 = (GristleSurface)0;
    gristle_inner_Marked marked_7 = (gristle_inner_Marked)0;
    gristle_inner_Spot spot_9 = (gristle_inner_Spot)0;
    float4 sum_1 = (float4)0;
    float2 slope_5 = (float2)0;
    gristle_inner_Film film_23 = (gristle_inner_Film)0;
    float porosity_10 = (float)0;
    gristle_inner_Blood blood_19 = (gristle_inner_Blood)0;
    float3 gradient = (float3)0;
    float3 relief_4 = (float3)0;
    float roughness_5 = (float)0;

    beneath_3 = beneath_2;
    marked_7 = marked_6;
    spot_9 = spot_8;
    sum_1 = sum;
    slope_5 = slope_4;
    float4 _e38 = sum_1;
    float2 _e39 = _e38.zw;
    float4 _e40 = sum_1;
    float4 _e42 = sum_1;
    float4 _e45 = sum_1;
    float4 _e51 = sum_1;
    float4 _e55 = sum_1;
    float4 _e57 = sum_1;
    float4 _e60 = sum_1;
    float2 _e62 = slope_5;
    float4 _e63 = sum_1;
    float2 _e65 = slope_5;
    float2 _e66 = slope_5;
    const float _e67 = gristle_inner_outline_coverage(_e63.x, _e65, _e66);
    film_23 = Constructgristle_inner_Film((float3(_e39.x, _e39.y, ((_e40.x - _e42.z) - _e45.w)) / (_e51.x).xxx), (_e55.y / _e57.x), _e60.x, _e62, _e67);
    gristle_inner_Spot _e70 = spot_9;
    gristle_inner_Marked _e72 = marked_7;
    const float _e75 = gristle_inner_porosity_of(_e70.is_cloth, _e72.gloss.x);
    porosity_10 = _e75;
    gristle_inner_Film _e77 = film_23;
    float _e78 = porosity_10;
    const gristle_inner_Film _e79 = gristle_inner_soaked_into(_e77, _e78);
    film_23 = _e79;
    gristle_inner_Film _e80 = film_23;
    gristle_inner_Spot _e84 = spot_9;
    const gristle_inner_Blood _e86 = gristle_inner_blood_of(_e80, true, (0.0).xxxx, _e84.footprint);
    blood_19 = _e86;
    gristle_inner_Spot _e88 = spot_9;
    gristle_inner_Spot _e89 = spot_9;
    float2 _e91 = slope_5;
    gristle_inner_Spot _e94 = spot_9;
    float2 _e96 = slope_5;
    const float3 _e100 = gristle_inner_on_host_skin(_e88, ((_e89.x_gradient * _e91.x) + (_e94.y_gradient * _e96.y)));
    gradient = _e100;
    float3 _e102 = gradient;
    gristle_inner_Blood _e103 = blood_19;
    float _e104 = porosity_10;
    const float _e105 = gristle_inner_meniscus_rise(_e103, _e104);
    relief_4 = (_e102 * _e105);
    float3 _e108 = relief_4;
    float3 _e110 = relief_4;
    float3 _e111 = relief_4;
    relief_4 = (_e108 * rsqrt((1.0 + dot(_e110, _e111))));
    gristle_inner_Film _e116 = film_23;
    gristle_inner_Blood _e117 = blood_19;
    float _e118 = porosity_10;
    gristle_inner_Spot _e119 = spot_9;
    const float _e121 = gristle_inner_film_roughness(_e116, _e117, _e118, _e119.footprint);
    gristle_inner_Marked _e122 = marked_7;
    const float _e125 = gristle_inner_dulled(_e121, _e122.gloss.y);
    roughness_5 = _e125;
    GristleSurface _e127 = beneath_3;
    gristle_inner_Film _e129 = film_23;
    gristle_inner_Blood _e130 = blood_19;
    float _e131 = porosity_10;
    const float3 _e132 = gristle_inner_transmittance(_e129, _e130, _e131);
    gristle_inner_Film _e134 = film_23;
    gristle_inner_Blood _e135 = blood_19;
    const float3 _e136 = gristle_inner_scattering_albedo(_e134, _e135);
    GristleSurface _e138 = beneath_3;
    float _e140 = roughness_5;
    gristle_inner_Film _e141 = film_23;
    GristleSurface _e144 = beneath_3;
    float3 _e146 = relief_4;
    gristle_inner_Film _e147 = film_23;
    const float3 _e150 = gristle_inner_with_relief(_e144.normal, (_e146 * _e147.cover));
    GristleSurface _e152 = beneath_3;
    gristle_inner_Film _e154 = film_23;
    GristleSurface _e157 = beneath_3;
    gristle_inner_Film _e160 = film_23;
    gristle_inner_Film _e164 = film_23;
    gristle_inner_Blood _e165 = blood_19;
    const float3 _e166 = gristle_inner_glow_of(_e164, _e165);
    gristle_inner_Marked _e167 = marked_7;
    const GristleSurface gristlesurface_1 = ConstructGristleSurface(((_e127.albedo * _e132) + _e136), lerp(_e138.roughness, _e140, _e141.cover), _e150, 1.0, max(_e152.cover, _e154.cover), ((_e157.emission * (1.0 - _e160.cover)) + (_e166 * _e167.glow)));
    return gristlesurface_1;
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

GristleSurface gristle_inner_wounded(GristleSurface beneath_4, gristle_inner_Marked marked_8, gristle_inner_Spot spot_10, gristle_inner_Mark mark_38, float3 to_eye, float3 normal_2)
{
    GristleSurface beneath_5 = (GristleSurface)0;
    gristle_inner_Marked marked_9 = (gristle_inner_Marked)0;
    gristle_inner_Spot spot_11 = (gristle_inner_Spot)0;
    gristle_inner_Mark mark_39 = (gristle_inner_Mark)0;
    float3 to_eye_1 = (float3)0;
    float3 normal_3 = (float3)0;
    float3 along_2 = (float3)0;
    float3 outward_1 = (float3)0;
    float3 across_3 = (float3)0;
    gristle_inner_Wound wound_28 = (gristle_inner_Wound)0;
    float3 offset_10 = (float3)0;
    float3 x_9 = (float3)0;
    float3 y = (float3)0;
    gristle_inner_WoundSurface opening_3 = (gristle_inner_WoundSurface)0;
    gristle_inner_Tissue tissue_8 = (gristle_inner_Tissue)0;
    float presence_2 = (float)0;
    float share_7 = (float)0;
    float3 albedo_6 = (float3)0;
    float roughness_6 = (float)0;
    float3 bumped = (float3)0;

    beneath_5 = beneath_4;
    marked_9 = marked_8;
    spot_11 = spot_10;
    mark_39 = mark_38;
    to_eye_1 = to_eye;
    normal_3 = normal_2;
    gristle_inner_Mark _e40 = mark_39;
    along_2 = _e40.direction_seed.xyz;
    gristle_inner_Mark _e44 = mark_39;
    outward_1 = _e44.normal_size.xyz;
    float3 _e48 = outward_1;
    float3 _e49 = along_2;
    across_3 = cross(_e48, _e49);
    gristle_inner_Mark _e52 = mark_39;
    gristle_inner_Mark _e55 = mark_39;
    gristle_inner_Mark _e59 = mark_39;
    gristle_inner_Mark _e62 = mark_39;
    gristle_inner_Marked _e65 = marked_9;
    gristle_inner_Mark _e67 = mark_39;
    gristle_inner_Mark _e70 = mark_39;
    gristle_inner_Marked _e74 = marked_9;
    gristle_inner_Spot _e76 = spot_11;
    wound_28 = Constructgristle_inner_Wound(float2(_e52.centre_size.w, _e55.normal_size.w), _e59.state.z, _e62.direction_seed.w, _e65.absorption, _e67.state.y, gristle_inner_f2u32(_e70.state.x), _e74.palette, _e76.is_cloth);
    gristle_inner_Spot _e80 = spot_11;
    gristle_inner_Mark _e82 = mark_39;
    offset_10 = (_e80.rest - _e82.centre_size.xyz);
    gristle_inner_Spot _e87 = spot_11;
    float3 _e88 = along_2;
    const float3 _e89 = gristle_inner_on_host_skin(_e87, _e88);
    const float3 _e90 = gristle_inner_unit_1(_e89);
    x_9 = _e90;
    gristle_inner_Spot _e92 = spot_11;
    float3 _e93 = across_3;
    const float3 _e94 = gristle_inner_on_host_skin(_e92, _e93);
    const float3 _e95 = gristle_inner_unit_1(_e94);
    y = _e95;
    gristle_inner_Wound _e97 = wound_28;
    float3 _e98 = offset_10;
    float3 _e99 = along_2;
    float3 _e101 = offset_10;
    float3 _e102 = across_3;
    float3 _e104 = offset_10;
    float3 _e105 = outward_1;
    float3 _e108 = to_eye_1;
    float3 _e109 = x_9;
    float3 _e111 = to_eye_1;
    float3 _e112 = y;
    float3 _e114 = to_eye_1;
    float3 _e115 = normal_3;
    gristle_inner_Spot _e118 = spot_11;
    const gristle_inner_WoundSurface _e121 = gristle_inner_wound_at(_e97, float3(dot(_e98, _e99), dot(_e101, _e102), dot(_e104, _e105)), float3(dot(_e108, _e109), dot(_e111, _e112), dot(_e114, _e115)), _e118.footprint, false);
    opening_3 = _e121;
    gristle_inner_WoundSurface _e123 = opening_3;
    tissue_8 = _e123.tissue;
    gristle_inner_Marked _e126 = marked_9;
    gristle_inner_Spot _e128 = spot_11;
    float3 _e130 = outward_1;
    const float _e132 = gristle_inner_ease_1(gristle_inner_WOUND_FACING_RAMP, dot(_e128.rest_normal, _e130));
    gristle_inner_Spot _e134 = spot_11;
    presence_2 = ((_e126.presence * _e132) * (!(_e134.is_hard) ? 1.0 : 0.0));
    float _e142 = presence_2;
    gristle_inner_WoundSurface _e143 = opening_3;
    share_7 = (_e142 * _e143.cover);
    GristleSurface _e147 = beneath_5;
    gristle_inner_WoundSurface _e149 = opening_3;
    gristle_inner_Tissue _e152 = tissue_8;
    gristle_inner_Tissue _e154 = tissue_8;
    const float _e156 = gristle_inner_direct_share(_e154.open);
    gristle_inner_WoundSurface _e158 = opening_3;
    albedo_6 = lerp((_e147.albedo * _e149.bruise), (_e152.albedo * _e156), (_e158.cover).xxx);
    gristle_inner_Tissue _e163 = tissue_8;
    gristle_inner_Marked _e165 = marked_9;
    gristle_inner_Marked _e168 = marked_9;
    const float _e172 = gristle_inner_dulled(_e163.roughness, (_e165.gloss.y * _e168.palette.gloss));
    roughness_6 = _e172;
    float3 _e174 = normal_3;
    float3 _e175 = x_9;
    gristle_inner_Tissue _e176 = tissue_8;
    float3 _e180 = y;
    gristle_inner_Tissue _e181 = tissue_8;
    const float3 _e186 = gristle_inner_with_relief(_e174, ((_e175 * _e176.relief.x) + (_e180 * _e181.relief.y)));
    bumped = _e186;
    GristleSurface _e188 = beneath_5;
    float3 _e190 = albedo_6;
    float _e191 = presence_2;
    GristleSurface _e194 = beneath_5;
    float _e196 = roughness_6;
    float _e197 = share_7;
    GristleSurface _e199 = beneath_5;
    float3 _e201 = bumped;
    float _e202 = share_7;
    const float3 _e205 = gristle_inner_unit_1(lerp(_e199.normal, _e201, (_e202).xxx));
    GristleSurface _e206 = beneath_5;
    gristle_inner_Tissue _e208 = tissue_8;
    float _e210 = share_7;
    GristleSurface _e212 = beneath_5;
    float _e214 = share_7;
    GristleSurface _e216 = beneath_5;
    float _e219 = share_7;
    const GristleSurface gristlesurface_2 = ConstructGristleSurface(lerp(_e188.albedo, _e190, (_e191).xxx), lerp(_e194.roughness, _e196, _e197), _e205, lerp(_e206.occlusion, _e208.open, _e210), max(_e212.cover, _e214), (_e216.emission * (1.0 - _e219)));
    return gristlesurface_2;
}

uint gristle_inner_segment_of(float4 limb)
{
    float4 limb_1 = (float4)0;
    uint segments = (uint)0;
    uint local_43 = (uint)0;
    uint local_44 = (uint)0;
    uint shift = (uint)0;
    uint local_45 = (uint)0;

    limb_1 = limb;
    float4 _e30 = limb_1;
    segments = gristle_inner_f2u32((_e30.w + 0.5));
    float4 _e36 = limb_1;
    if ((_e36.z > 0.0)) {
        local_44 = 12u;
    } else {
        float4 _e41 = limb_1;
        if ((_e41.y > 0.0)) {
            local_43 = 6u;
        } else {
            local_43 = 0u;
        }
        uint _e48 = local_43;
        local_44 = _e48;
    }
    uint _e50 = local_44;
    shift = _e50;
    float4 _e52 = limb_1;
    if ((_e52.x > 0.0)) {
        uint _e56 = segments;
        uint _e57 = shift;
        local_45 = ((_e56 >> _e57) & 63u);
    } else {
        local_45 = 0u;
    }
    uint _e63 = local_45;
    return _e63;
}

bool gristle_discards(uint4 draw_4, float4 place_2, float4 skin_2, float4 limb_2)
{
    uint4 draw_5 = (uint4)0;
    float4 place_3 = (float4)0;
    float4 skin_3 = (float4)0;
    float4 limb_3 = (float4)0;
    gristle_inner_Carving carving_6 = (gristle_inner_Carving)0;

    draw_5 = draw_4;
    place_3 = place_2;
    skin_3 = skin_2;
    limb_3 = limb_2;
    uint4 _e36 = draw_5;
    const gristle_inner_Carving _e37 = gristle_inner_carving_of(_e36);
    carving_6 = _e37;
    float4 _e39 = place_3;
    float4 _e43 = place_3;
    uint4 _e45 = draw_5;
    const bool _e48 = gristle_inner_has_dissolved(_e43.xyz, asfloat(_e45.w));
    gristle_inner_Carving _e50 = carving_6;
    float4 _e51 = limb_3;
    const uint _e52 = gristle_inner_segment_of(_e51);
    float4 _e53 = place_3;
    const bool _e55 = gristle_inner_is_sliced_away(_e50, _e52, _e53.xyz);
    gristle_inner_Carving _e57 = carving_6;
    float4 _e58 = place_3;
    float4 _e60 = skin_3;
    const gristle_inner_Opening _e63 = gristle_inner_opening_at(_e57, _e58.xyz, (_e60.w > gristle_inner_SUBSTANCE_EDGE));
    return ((((_e39.w < 0.0) || _e48) || _e55) || (_e63.surface < 0.0));
}

GristleSurface gristle_surface(uint4 draw_6, float4 place_4, float4 skin_4, float3 position_2, float3 to_eye_2, float3 normal_4, float3 albedo_7, float roughness_7)
{
    uint4 draw_7 = (uint4)0;
    float4 place_5 = (float4)0;
    float4 skin_5 = (float4)0;
    float3 position_3 = (float3)0;
    float3 to_eye_3 = (float3)0;
    float3 normal_5 = (float3)0;
    float3 albedo_8 = (float3)0;
    float roughness_8 = (float)0;
    gristle_inner_Spot spot_12 = (gristle_inner_Spot)0;
    gristle_inner_Marked marked_10 = (gristle_inner_Marked)0;
    GristleSurface surface = (GristleSurface)0;
    gristle_inner_Heat heat_6 = (gristle_inner_Heat)0;
    bool is_inert_4 = false;
    uint row_12 = (uint)0;
    float BALL_OF_HEAT = (float)0;
    gristle_inner_Mark mark_40 = (gristle_inner_Mark)0;
    float4 sum_2 = (0.0).xxxx;
    float2 is_sound = (float2)0;
    float2 slope_6 = (float2)0;
    gristle_inner_Carving carving_7 = (gristle_inner_Carving)0;
    gristle_inner_Opening opening_4 = (gristle_inner_Opening)0;
    gristle_inner_Lip lip = (gristle_inner_Lip)0;

    draw_7 = draw_6;
    place_5 = place_4;
    skin_5 = skin_4;
    position_3 = position_2;
    to_eye_3 = to_eye_2;
    normal_5 = normal_4;
    albedo_8 = albedo_7;
    roughness_8 = roughness_7;
    float4 _e44 = place_5;
    float4 _e45 = skin_5;
    float3 _e46 = position_3;
    const gristle_inner_Spot _e47 = gristle_inner_spot_of(_e44, _e45, _e46);
    spot_12 = _e47;
    uint4 _e49 = draw_7;
    const gristle_inner_Marked _e50 = gristle_inner_marked_of(_e49);
    marked_10 = _e50;
    float3 _e52 = albedo_8;
    float _e53 = roughness_8;
    float3 _e54 = normal_5;
    surface = ConstructGristleSurface(_e52, _e53, _e54, 1.0, 0.0, (0.0).xxx);
    const gristle_inner_Heat _e61 = gristle_inner_no_heat();
    heat_6 = _e61;
    gristle_inner_Marked _e65 = marked_10;
    gristle_inner_Marked _e68 = marked_10;
    gristle_inner_Spot _e71 = spot_12;
    gristle_inner_Marked _e73 = marked_10;
    const uint _e75 = gristle_inner_next_mark(_e65.starts.x, _e68.starts.y, _e71.rest, _e73.scale);
    row_12 = _e75;
    uint2 loop_bound_4 = uint2(4294967295u, 4294967295u);
    bool loop_init_4 = true;
    while(true) {
        if (all(loop_bound_4 == uint2(0u, 0u))) { break; }
        loop_bound_4 -= uint2(loop_bound_4.y == 0u, 1u);
        if (!loop_init_4) {
            uint _e83 = row_12;
            gristle_inner_Marked _e85 = marked_10;
            gristle_inner_Spot _e88 = spot_12;
            gristle_inner_Marked _e90 = marked_10;
            const uint _e92 = gristle_inner_next_mark((_e83 + gristle_inner_MARK_ROWS), _e85.starts.y, _e88.rest, _e90.scale);
            row_12 = _e92;
        }
        loop_init_4 = false;
        uint _e77 = row_12;
        gristle_inner_Marked _e78 = marked_10;
        if (!((_e77 < _e78.starts.y))) {
            break;
        }
        {
            BALL_OF_HEAT = 2.0;
            uint _e95 = row_12;
            const gristle_inner_Mark _e96 = gristle_inner_mark_at(_e95);
            mark_40 = _e96;
            gristle_inner_Mark _e98 = mark_40;
            float _e101 = BALL_OF_HEAT;
            if ((_e98.state.x == _e101)) {
                {
                    gristle_inner_Heat _e103 = heat_6;
                    gristle_inner_Spot _e104 = spot_12;
                    gristle_inner_Mark _e106 = mark_40;
                    gristle_inner_Mark _e108 = mark_40;
                    gristle_inner_Mark _e110 = mark_40;
                    const gristle_inner_Heat _e113 = gristle_inner_with_ball(_e103, _e104.rest, _e106.centre_size, _e108.normal_size, _e110.direction_seed.xy);
                    heat_6 = _e113;
                    gristle_inner_Mark _e114 = mark_40;
                    is_inert_4 = (_e114.state.y > 0.0);
                }
            } else {
                {
                    GristleSurface _e120 = surface;
                    gristle_inner_Marked _e122 = marked_10;
                    gristle_inner_Spot _e123 = spot_12;
                    gristle_inner_Mark _e124 = mark_40;
                    const float3 _e125 = gristle_inner_blemished(_e120.albedo, _e122, _e123, _e124);
                    surface.albedo = _e125;
                }
            }
        }
    }
    gristle_inner_Heat _e126 = heat_6;
    if ((_e126.depth > 0.0)) {
        GristleSurface _e130 = surface;
        gristle_inner_Marked _e131 = marked_10;
        gristle_inner_Spot _e132 = spot_12;
        gristle_inner_Heat _e133 = heat_6;
        bool _e134 = is_inert_4;
        const GristleSurface _e135 = gristle_inner_with_burns(_e130, _e131, _e132, _e133, _e134);
        surface = _e135;
    }
    gristle_inner_Marked _e139 = marked_10;
    gristle_inner_Marked _e142 = marked_10;
    gristle_inner_Spot _e145 = spot_12;
    gristle_inner_Marked _e147 = marked_10;
    const uint _e149 = gristle_inner_next_mark(_e139.starts.y, _e142.starts.z, _e145.rest, _e147.scale);
    row_12 = _e149;
    uint2 loop_bound_5 = uint2(4294967295u, 4294967295u);
    bool loop_init_5 = true;
    while(true) {
        if (all(loop_bound_5 == uint2(0u, 0u))) { break; }
        loop_bound_5 -= uint2(loop_bound_5.y == 0u, 1u);
        if (!loop_init_5) {
            uint _e156 = row_12;
            gristle_inner_Marked _e158 = marked_10;
            gristle_inner_Spot _e161 = spot_12;
            gristle_inner_Marked _e163 = marked_10;
            const uint _e165 = gristle_inner_next_mark((_e156 + gristle_inner_MARK_ROWS), _e158.starts.z, _e161.rest, _e163.scale);
            row_12 = _e165;
        }
        loop_init_5 = false;
        uint _e150 = row_12;
        gristle_inner_Marked _e151 = marked_10;
        if (!((_e150 < _e151.starts.z))) {
            break;
        }
        {
            float4 _e166 = sum_2;
            gristle_inner_Marked _e167 = marked_10;
            gristle_inner_Spot _e168 = spot_12;
            uint _e169 = row_12;
            const gristle_inner_Mark _e170 = gristle_inner_mark_at(_e169);
            const float4 _e171 = gristle_inner_patch_at(_e167, _e168, _e170);
            sum_2 = (_e166 + _e171);
        }
    }
    gristle_inner_Marked _e173 = marked_10;
    float _e175 = ddx(_e173.scale);
    gristle_inner_Marked _e176 = marked_10;
    float _e178 = ddy(_e176.scale);
    is_sound = step(abs(float2(_e175, _e178)), (0.0).xx);
    float4 _e185 = sum_2;
    float _e187 = ddx(_e185.x);
    float4 _e188 = sum_2;
    float _e190 = ddy(_e188.x);
    float2 _e192 = is_sound;
    slope_6 = (float2(_e187, _e190) * _e192);
    float4 _e195 = sum_2;
    if ((_e195.x >= gristle_inner_MIN_STRENGTH)) {
        GristleSurface _e198 = surface;
        gristle_inner_Marked _e199 = marked_10;
        gristle_inner_Spot _e200 = spot_12;
        float4 _e201 = sum_2;
        float2 _e202 = slope_6;
        const GristleSurface _e203 = gristle_inner_bloodied(_e198, _e199, _e200, _e201, _e202);
        surface = _e203;
    }
    gristle_inner_Marked _e204 = marked_10;
    gristle_inner_Marked _e207 = marked_10;
    gristle_inner_Spot _e210 = spot_12;
    gristle_inner_Marked _e212 = marked_10;
    const uint _e214 = gristle_inner_next_mark(_e204.starts.z, _e207.starts.w, _e210.rest, _e212.scale);
    row_12 = _e214;
    uint2 loop_bound_6 = uint2(4294967295u, 4294967295u);
    bool loop_init_6 = true;
    while(true) {
        if (all(loop_bound_6 == uint2(0u, 0u))) { break; }
        loop_bound_6 -= uint2(loop_bound_6.y == 0u, 1u);
        if (!loop_init_6) {
            uint _e221 = row_12;
            gristle_inner_Marked _e223 = marked_10;
            gristle_inner_Spot _e226 = spot_12;
            gristle_inner_Marked _e228 = marked_10;
            const uint _e230 = gristle_inner_next_mark((_e221 + gristle_inner_MARK_ROWS), _e223.starts.w, _e226.rest, _e228.scale);
            row_12 = _e230;
        }
        loop_init_6 = false;
        uint _e215 = row_12;
        gristle_inner_Marked _e216 = marked_10;
        if (!((_e215 < _e216.starts.w))) {
            break;
        }
        {
            GristleSurface _e231 = surface;
            gristle_inner_Marked _e232 = marked_10;
            gristle_inner_Spot _e233 = spot_12;
            uint _e234 = row_12;
            const gristle_inner_Mark _e235 = gristle_inner_mark_at(_e234);
            float3 _e236 = to_eye_3;
            float3 _e237 = normal_5;
            const GristleSurface _e238 = gristle_inner_wounded(_e231, _e232, _e233, _e235, _e236, _e237);
            surface = _e238;
        }
    }
    uint4 _e239 = draw_7;
    const gristle_inner_Carving _e240 = gristle_inner_carving_of(_e239);
    carving_7 = _e240;
    gristle_inner_Carving _e242 = carving_7;
    gristle_inner_Spot _e243 = spot_12;
    gristle_inner_Spot _e245 = spot_12;
    const gristle_inner_Opening _e247 = gristle_inner_opening_at(_e242, _e243.rest, _e245.is_cloth);
    opening_4 = _e247;
    gristle_inner_Opening _e249 = opening_4;
    if ((_e249.row != gristle_inner_NEVER)) {
        {
            gristle_inner_Carving _e252 = carving_7;
            gristle_inner_Opening _e253 = opening_4;
            gristle_inner_Spot _e254 = spot_12;
            gristle_inner_Marked _e256 = marked_10;
            gristle_inner_Spot _e258 = spot_12;
            gristle_inner_Spot _e260 = spot_12;
            const gristle_inner_Lip _e263 = gristle_inner_lip_at(_e252, _e253, _e254.rest, _e256.absorption, (_e258.is_cloth || _e260.is_hard));
            lip = _e263;
            GristleSurface _e266 = surface;
            gristle_inner_Lip _e268 = lip;
            surface.albedo = (_e266.albedo * _e268.tint);
            GristleSurface _e272 = surface;
            gristle_inner_Spot _e274 = spot_12;
            gristle_inner_Lip _e275 = lip;
            const float3 _e277 = gristle_inner_on_host_skin(_e274, _e275.relief);
            const float3 _e278 = gristle_inner_with_relief(_e272.normal, _e277);
            surface.normal = _e278;
        }
    }
    GristleSurface _e279 = surface;
    const GristleSurface gristlesurface_3 = _e279;
    return gristlesurface_3;
}
