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
    float4 NO_CLOTS = float4(0.0, 0.0, 0.0, 0.5);
    gristle_inner_Blood blood_1 = (gristle_inner_Blood)0;
    float dry_by = (float)0;
    float4 local_1 = (float4)0;

    film_4 = film_3;
    is_on_skin_1 = is_on_skin;
    clots_1 = clots;
    footprint_5 = footprint_4;
    bool _e35 = is_on_skin_1;
    blood_1.is_on_skin = _e35;
    gristle_inner_Film _e37 = film_4;
    blood_1.thickness = clamp((_e37.strength - 1.0), 0.0, gristle_inner_MAX_THICKNESS);
    float _e43 = RIM_DRY_BY;
    float _e44 = DRYING_DELAY;
    gristle_inner_Blood _e45 = blood_1;
    dry_by = (_e43 + (_e44 * _e45.thickness));
    float _e51 = dry_by;
    float _e52 = DRYING_STARTS;
    float _e54 = dry_by;
    gristle_inner_Film _e56 = film_4;
    const float _e59 = gristle_inner_ease((_e51 * _e52), _e54, (1.0 - _e56.wetness));
    blood_1.dryness = _e59;
    gristle_inner_Film _e61 = film_4;
    gristle_inner_Blood _e63 = blood_1;
    const float3 _e65 = gristle_inner_dried(_e61.absorption, _e63.dryness);
    blood_1.absorption = _e65;
    gristle_inner_Blood _e67 = blood_1;
    if (_e67.is_on_skin) {
        float4 _e69 = NO_CLOTS;
        local_1 = _e69;
    } else {
        float4 _e70 = clots_1;
        local_1 = _e70;
    }
    float4 _e72 = local_1;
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
    gristle_inner_Blood _e21 = blood_5;
    float _e24 = UNEVENNESS;
    gristle_inner_Blood _e25 = blood_5;
    gristle_inner_Blood _e32 = blood_5;
    thickness = (_e21.thickness * (1.0 + ((_e24 * (_e25.clots.w - 0.5)) * (1.0 - (_e32.thickness / gristle_inner_MAX_THICKNESS)))));
    float _e40 = THINNEST_BLOOD_1;
    float _e41 = BLOOD_PER_THICKNESS_1;
    float _e42 = BLOOD_PER_THICKNESS_SQUARED;
    float _e43 = thickness;
    float _e46 = thickness;
    wet = (_e40 + ((_e41 + (_e42 * _e43)) * _e46));
    float _e50 = wet;
    gristle_inner_Blood _e51 = blood_5;
    const float _e52 = gristle_inner_crust_optical_depth(_e51);
    gristle_inner_Blood _e53 = blood_5;
    float _e56 = SOAKED_BLOOD;
    float _e57 = porosity_3;
    return (lerp(_e50, _e52, _e53.dryness) + (_e56 * _e57));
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
    gristle_inner_Blood _e19 = blood_7;
    if (_e19.is_on_skin) {
        float _e21 = SKIN_HALO_BLOOD;
        float _e22 = SOAKED_HALO_BLOOD;
        float _e23 = porosity_5;
        local_2 = (_e21 + (_e22 * _e23));
    } else {
        float _e26 = LEVEL_HALO_BLOOD;
        local_2 = _e26;
    }
    float _e28 = local_2;
    halo_blood = _e28;
    gristle_inner_Blood _e30 = blood_7;
    float _e32 = halo_blood;
    gristle_inner_Film _e33 = film_6;
    const float _e37 = gristle_inner_square(min(_e33.strength, 1.0));
    const float3 _e39 = gristle_inner_through_blood(_e30.absorption, (_e32 * _e37));
    halo = _e39;
    float3 _e41 = halo;
    gristle_inner_Blood _e42 = blood_7;
    gristle_inner_Blood _e44 = blood_7;
    float _e45 = porosity_5;
    const float _e46 = gristle_inner_optical_depth(_e44, _e45);
    const float3 _e47 = gristle_inner_through_blood(_e42.absorption, _e46);
    gristle_inner_Film _e48 = film_6;
    return lerp(_e41, _e47, (_e48.cover).xxx);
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
    gristle_inner_Film _e59 = film_8;
    return (((_e47 * _e48) * (1.0 - exp((-(_e51) * _e53.thickness)))) * _e59.cover);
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
    gristle_inner_Film _e19 = film_10;
    float _e21 = GLOW_BLOOD;
    const float3 _e22 = gristle_inner_through_blood(_e19.absorption, _e21);
    color_2 = _e22;
    float _e25 = THINNEST_SHARE;
    float _e26 = DEEPENING;
    gristle_inner_Blood _e28 = blood_11;
    float _e34 = CLOT_SHARE;
    gristle_inner_Blood _e36 = blood_11;
    gristle_inner_Blood _e41 = blood_11;
    share_2 = (lerp(1.0, _e25, exp((-(_e26) * _e28.thickness))) * (1.0 + ((_e34 * (0.5 - _e36.clots.w)) * _e41.clotted)));
    float3 _e47 = color_2;
    float3 _e48 = color_2;
    float3 _e50 = color_2;
    float3 _e52 = color_2;
    float _e58 = share_2;
    gristle_inner_Film _e60 = film_10;
    gristle_inner_Blood _e64 = blood_11;
    return ((((_e47 / (max(_e48.x, max(_e50.y, _e52.z))).xxx) * _e58) * _e60.cover) * (1.0 - _e64.dryness));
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
    gristle_inner_Blood _e21 = blood_13;
    if (_e21.is_on_skin) {
        float _e23 = SKIN_RISE;
        local_3 = _e23;
    } else {
        float _e24 = LEVEL_RISE;
        local_3 = _e24;
    }
    float _e26 = local_3;
    float _e27 = LEVELLING;
    gristle_inner_Blood _e29 = blood_13;
    float _e33 = FLAT;
    float _e37 = SHRINKAGE;
    gristle_inner_Blood _e38 = blood_13;
    float _e40 = porosity_7;
    return ((_e26 * (exp((-(_e27) * _e29.thickness)) - _e33)) * (1.0 - (_e37 * max(_e38.dryness, _e40))));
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
    float _e29 = RIM_ROUGHNESS;
    float2 _e30 = STEEP_RAMP;
    gristle_inner_Film _e31 = film_12;
    const float _e34 = gristle_inner_ease_1(_e30, length(_e31.slope));
    float2 _e36 = RIM_RAMP_1;
    gristle_inner_Blood _e37 = blood_15;
    const float _e39 = gristle_inner_ease_1(_e36, _e37.thickness);
    rim_1 = ((_e29 * _e34) * _e39);
    float _e42 = footprint_7;
    float _e43 = DISTANCE_ROUGHNESS;
    float _e45 = MAX_DISTANCE_ROUGHNESS;
    float _e47 = rim_1;
    antialiasing = (min((_e42 * _e43), _e45) + _e47);
    gristle_inner_Blood _e56 = blood_15;
    if (_e56.is_on_skin) {
        float _e58 = SKIN_ROUGHNESS;
        local_4 = _e58;
    } else {
        float _e59 = LEVEL_ROUGHNESS;
        local_4 = _e59;
    }
    float _e61 = local_4;
    float _e62 = antialiasing;
    wet_1 = (_e61 + _e62);
    float _e65 = wet_1;
    float _e66 = DRY_ROUGHNESS_1;
    gristle_inner_Blood _e67 = blood_15;
    float _e69 = porosity_9;
    return lerp(_e65, _e66, max(_e67.dryness, _e69));
}

uint4 gristle_row(uint index);

float4 gristle_inner_float_row(uint index_2)
{
    uint index_3 = (uint)0;

    index_3 = index_2;
    uint _e17 = index_3;
    const uint4 _e18 = gristle_row(_e17);
    return asfloat(_e18);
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
    uint _e19 = row_1;
    const uint4 _e20 = gristle_row(_e19);
    header = _e20;
    uint _e22 = row_1;
    uint4 _e25 = header;
    facets = ((_e22 + 1u) + (_e25.x * gristle_inner_CAVITY_ROWS));
    uint _e30 = row_1;
    uint _e33 = facets;
    uint _e34 = facets;
    uint4 _e35 = header;
    uint4 _e40 = header;
    uint4 _e45 = header;
    const gristle_inner_Carving gristle_inner_carving = Constructgristle_inner_Carving(uint3((_e30 + 1u), _e33, (_e34 + (_e35.y * gristle_inner_FACET_ROWS))), max(asfloat(_e40.z), 1e-6), _e45.w);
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
    gristle_inner_Carving _e27 = carving_1;
    row_2 = _e27.starts.y;
    uint2 loop_bound = uint2(4294967295u, 4294967295u);
    bool loop_init = true;
    while(true) {
        if (all(loop_bound == uint2(0u, 0u))) { break; }
        loop_bound -= uint2(loop_bound.y == 0u, 1u);
        if (!loop_init) {
            uint _e37 = row_2;
            row_2 = (_e37 + gristle_inner_FACET_ROWS);
        }
        loop_init = false;
        uint _e31 = row_2;
        gristle_inner_Carving _e32 = carving_1;
        if (!((_e31 < _e32.starts.z))) {
            break;
        }
        {
            uint _e39 = row_2;
            const float4 _e40 = gristle_inner_float_row(_e39);
            plane = _e40;
            bool _e42 = is_gone;
            uint _e43 = row_2;
            const uint4 _e46 = gristle_row((_e43 + 1u));
            uint _e48 = segment_1;
            float4 _e50 = plane;
            float3 _e52 = rest_3;
            float4 _e54 = plane;
            float _e57 = ROUNDING;
            gristle_inner_Carving _e58 = carving_1;
            is_gone = (_e42 || ((_e46.x == _e48) && ((dot(_e50.xyz, _e52) - _e54.w) > (_e57 * _e58.scale))));
        }
    }
    bool _e64 = is_gone;
    return _e64;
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
    uint _e27 = row_4;
    const float4 _e30 = gristle_inner_float_row((_e27 + 1u));
    along_1 = _e30;
    uint _e32 = row_4;
    const float4 _e35 = gristle_inner_float_row((_e32 + 2u));
    into = _e35;
    uint _e37 = row_4;
    const float4 _e40 = gristle_inner_float_row((_e37 + 3u));
    state = _e40;
    uint _e42 = row_4;
    const uint4 _e45 = gristle_row((_e42 + 4u));
    labels = _e45;
    uint4 _e47 = labels;
    is_clean = (_e47.x == gristle_inner_WOUND_GASH);
    float4 _e51 = into;
    bool _e53 = is_clean;
    if (_e53) {
        float _e54 = CLEAN_SHARE;
        local_5 = _e54;
    } else {
        float _e55 = TORN_SHARE;
        local_5 = _e55;
    }
    float _e57 = local_5;
    float _e59 = MOST_RAGGEDNESS;
    float _e60 = scale_1;
    raggedness = min((_e51.w * _e57), (_e59 * _e60));
    uint _e64 = row_4;
    const float4 _e65 = gristle_inner_float_row(_e64);
    float4 _e67 = along_1;
    float3 _e68 = _e67.xyz;
    float4 _e69 = into;
    float4 _e71 = along_1;
    float3 _e73 = cross(_e69.xyz, _e71.xyz);
    float4 _e74 = into;
    float3 _e75 = _e74.xyz;
    float4 _e89 = along_1;
    float4 _e91 = into;
    float4 _e93 = state;
    float _e96 = raggedness;
    float4 _e97 = state;
    float4 _e99 = state;
    float4 _e101 = state;
    uint4 _e103 = labels;
    uint4 _e105 = labels;
    uint4 _e107 = labels;
    const gristle_inner_Cavity gristle_inner_cavity = Constructgristle_inner_Cavity(_e65.xyz, float3x3(float3(_e68.x, _e68.y, _e68.z), float3(_e73.x, _e73.y, _e73.z), float3(_e75.x, _e75.y, _e75.z)), float3(_e89.w, _e91.w, _e93.x), _e96, _e97.y, _e99.z, _e101.w, _e103.x, _e105.y, asfloat(_e107.z));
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
    float3 _e27 = rest_5;
    gristle_inner_Cavity _e28 = cavity_1;
    gristle_inner_Cavity _e31 = cavity_1;
    q = mul(_e31.rest_from_cavity, (_e27 - _e28.centre));
    gristle_inner_Cavity _e35 = cavity_1;
    float2 _e37 = _e35.radii.xy;
    float3 _e38 = q;
    if ((_e38.z > 0.0)) {
        gristle_inner_Cavity _e42 = cavity_1;
        local_6 = _e42.radii.z;
    } else {
        gristle_inner_Cavity _e45 = cavity_1;
        float _e48 = DOME_SHARE;
        gristle_inner_Cavity _e50 = cavity_1;
        local_6 = max((_e45.radii.x * _e48), _e50.radii.y);
    }
    float _e55 = local_6;
    radii = float3(_e37.x, _e37.y, _e55);
    float3 _e61 = radii;
    float _e64 = TAPER;
    gristle_inner_Cavity _e65 = cavity_1;
    float3 _e72 = q;
    float3 _e74 = radii;
    const float _e77 = gristle_inner_square((_e72.x / _e74.x));
    radii.y = (_e61.y * (1.0 - ((_e64 * ((_e65.shape == gristle_inner_WOUND_GASH) ? 1.0 : 0.0)) * min(_e77, 1.0))));
    float3 _e83 = q;
    float3 _e84 = radii;
    radial = length((_e83 / _e84));
    float3 _e88 = q;
    float3 _e89 = radii;
    float3 _e90 = radii;
    slope_1 = (_e88 / (_e89 * _e90));
    float3 _e94 = slope_1;
    float _e96 = NUDGE;
    steepness = max(length(_e94), _e96);
    float _e99 = radial;
    float _e102 = radial;
    float _e103 = NUDGE;
    float _e106 = steepness;
    float3 _e108 = radii;
    float3 _e110 = radii;
    metres = max((((_e99 - 1.0) * max(_e102, _e103)) / _e106), -(min(_e108.y, _e110.z)));
    gristle_inner_Cavity _e116 = cavity_1;
    float3 _e118 = slope_1;
    float _e120 = steepness;
    float3 _e122 = (mul(_e118, _e116.rest_from_cavity) / (_e120).xxx);
    float _e123 = metres;
    return float4(_e122.x, _e122.y, _e122.z, _e123);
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
    float3 _e27 = rest_7;
    float _e29 = COARSE;
    float _e30 = scale_3;
    const float4 _e33 = gristle_inner_noise_slope((mul(_e27, gristle_inner_NOISE_TURN) * (_e29 / _e30)));
    coarse = _e33;
    float3 _e35 = rest_7;
    float _e36 = FINE;
    float _e37 = scale_3;
    const float4 _e40 = gristle_inner_noise_slope((_e35 * (_e36 / _e37)));
    fine = _e40;
    float4 _e42 = coarse;
    float _e45 = COARSE;
    float _e47 = FINE_SHARE;
    float4 _e51 = fine;
    float _e53 = FINE;
    float _e54 = FINE_SHARE;
    slope_2 = ((mul(gristle_inner_NOISE_TURN, _e42.xyz) * (_e45 * (1.0 - _e47))) + (_e51.xyz * (_e53 * _e54)));
    float3 _e59 = slope_2;
    float _e60 = scale_3;
    float3 _e62 = (_e59 / (_e60).xxx);
    float4 _e63 = coarse;
    float4 _e65 = fine;
    float _e67 = FINE_SHARE;
    return float4(_e62.x, _e62.y, _e62.z, (lerp(_e63.w, _e65.w, _e67) - 0.5));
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
    uint _e23 = row_6;
    found = _e23;
    uint2 loop_bound_1 = uint2(4294967295u, 4294967295u);
    bool loop_init_1 = true;
    while(true) {
        if (all(loop_bound_1 == uint2(0u, 0u))) { break; }
        loop_bound_1 -= uint2(loop_bound_1.y == 0u, 1u);
        if (!loop_init_1) {
            uint _e29 = found;
            found = (_e29 + gristle_inner_CAVITY_ROWS);
        }
        loop_init_1 = false;
        uint _e25 = found;
        uint _e26 = end_1;
        if (!((_e25 < _e26))) {
            break;
        }
        {
            uint _e31 = found;
            const float4 _e32 = gristle_inner_float_row(_e31);
            sphere = _e32;
            float3 _e34 = rest_9;
            float4 _e35 = sphere;
            float4 _e38 = sphere;
            if ((distance(_e34, _e35.xyz) < _e38.w)) {
                break;
            }
        }
    }
    uint _e41 = found;
    return _e41;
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
    float _e34 = angle_1;
    float _e35 = POINTS;
    float _e41 = tear_1;
    float _e42 = TWIST;
    gristle_inner_Cavity _e45 = cavity_3;
    phase = abs(((2.0 * frac(((((_e34 * _e35) / 6.2831855) + (_e41 * _e42)) + _e45.seed))) - 1.0));
    gristle_inner_Cavity _e54 = cavity_3;
    gristle_inner_Cavity _e57 = cavity_3;
    has_burst = ((_e54.shape == gristle_inner_WOUND_RAGGED) || (_e57.shape == gristle_inner_WOUND_CRUSH));
    bool _e64 = has_burst;
    if (_e64) {
        local_7 = 1.0;
    } else {
        float _e66 = PUNCTURE_SHARE;
        gristle_inner_Cavity _e67 = cavity_3;
        local_7 = (_e66 * ((_e67.shape == gristle_inner_WOUND_PUNCTURE) ? 1.0 : 0.0));
    }
    float _e75 = local_7;
    share_3 = _e75;
    float _e77 = FLAP;
    float _e78 = SPLIT;
    float _e79 = phase;
    float _e81 = phase;
    float _e83 = phase;
    gristle_inner_Cavity _e86 = cavity_3;
    float _e89 = WIDEST;
    float _e92 = share_3;
    return (((_e77 - (((_e78 * _e79) * _e81) * _e83)) * min(_e86.radii.y, _e89)) * _e92);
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
    gristle_inner_Cavity _e35 = cavity_5;
    float _e38 = MARGIN_SHARE;
    float2 _e40 = MARGIN_RANGE;
    float _e42 = scale_5;
    float2 _e44 = MARGIN_RANGE;
    float _e46 = scale_5;
    margin = clamp((_e35.radii.y * _e38), (_e40.x * _e42), (_e44.y * _e46));
    float3 _e50 = rest_11;
    float3 _e52 = rest_11;
    float3 _e55 = rest_11;
    float _e58 = THREADS;
    float _e59 = scale_5;
    float _e62 = fray_1;
    weave = ((float2((_e50.x + _e52.z), _e55.y) * (_e58 / _e59)) + (_e62).xx);
    float2 _e66 = weave;
    const float _e71 = gristle_inner_noise((_e66 * float2(1.0, 0.07)));
    float2 _e72 = weave;
    const float _e77 = gristle_inner_noise((_e72 * float2(0.07, 1.0)));
    threads = float2(_e71, _e77);
    float _e80 = margin;
    float _e82 = THREAD_LENGTH;
    float2 _e85 = threads;
    float2 _e87 = threads;
    const float _e90 = gristle_inner_ease(0.6, 0.85, max(_e85.x, _e87.y));
    return (_e80 * (1.0 - (_e82 * _e90)));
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
    gristle_inner_Carving _e29 = carving_3;
    scale_6 = _e29.scale;
    float _e32 = scale_6;
    float _e33 = scale_6;
    opening = Constructgristle_inner_Opening(gristle_inner_NEVER, _e32, _e33);
    gristle_inner_Carving _e36 = carving_3;
    gristle_inner_Carving _e39 = carving_3;
    float3 _e42 = rest_13;
    const uint _e43 = gristle_inner_next_cavity(_e36.starts.x, _e39.starts.y, _e42);
    row_7 = _e43;
    uint _e45 = row_7;
    gristle_inner_Carving _e46 = carving_3;
    if ((_e45 >= _e46.starts.y)) {
        gristle_inner_Opening _e50 = opening;
        const gristle_inner_Opening gristle_inner_opening = _e50;
        return gristle_inner_opening;
    }
    float3 _e51 = rest_13;
    float _e52 = scale_6;
    const float4 _e53 = gristle_inner_tear_at(_e51, _e52);
    tear_2 = _e53.w;
    uint2 loop_bound_2 = uint2(4294967295u, 4294967295u);
    bool loop_init_2 = true;
    while(true) {
        if (all(loop_bound_2 == uint2(0u, 0u))) { break; }
        loop_bound_2 -= uint2(loop_bound_2.y == 0u, 1u);
        if (!loop_init_2) {
            uint _e62 = row_7;
            gristle_inner_Carving _e64 = carving_3;
            float3 _e67 = rest_13;
            const uint _e68 = gristle_inner_next_cavity((_e62 + gristle_inner_CAVITY_ROWS), _e64.starts.y, _e67);
            row_7 = _e68;
        }
        loop_init_2 = false;
        uint _e56 = row_7;
        gristle_inner_Carving _e57 = carving_3;
        if (!((_e56 < _e57.starts.y))) {
            break;
        }
        {
            uint _e69 = row_7;
            float _e70 = scale_6;
            const gristle_inner_Cavity _e71 = gristle_inner_cavity_at(_e69, _e70);
            each = _e71;
            gristle_inner_Cavity _e73 = each;
            float3 _e74 = rest_13;
            const float4 _e75 = gristle_inner_smooth_gap(_e73, _e74);
            float _e77 = tear_2;
            gristle_inner_Cavity _e78 = each;
            flesh_1 = (_e75.w + (_e77 * _e78.raggedness));
            float _e84 = flesh_1;
            gristle_inner_Opening _e85 = opening;
            if ((_e84 < _e85.flesh)) {
                uint _e88 = row_7;
                local_8 = _e88;
            } else {
                gristle_inner_Opening _e89 = opening;
                local_8 = _e89.row;
            }
            uint _e92 = local_8;
            opening.row = _e92;
            float _e94 = flesh_1;
            gristle_inner_Opening _e95 = opening;
            opening.flesh = min(_e94, _e95.flesh);
        }
    }
    gristle_inner_Opening _e98 = opening;
    if ((_e98.row == gristle_inner_NEVER)) {
        gristle_inner_Opening _e101 = opening;
        const gristle_inner_Opening gristle_inner_opening_1 = _e101;
        return gristle_inner_opening_1;
    }
    gristle_inner_Opening _e102 = opening;
    float _e104 = scale_6;
    const gristle_inner_Cavity _e105 = gristle_inner_cavity_at(_e102.row, _e104);
    cavity_6 = _e105;
    float3 _e107 = rest_13;
    gristle_inner_Cavity _e108 = cavity_6;
    gristle_inner_Cavity _e111 = cavity_6;
    q_1 = mul(_e111.rest_from_cavity, (_e107 - _e108.centre));
    float3 _e115 = q_1;
    gristle_inner_Cavity _e117 = cavity_6;
    float3 _e121 = q_1;
    gristle_inner_Cavity _e123 = cavity_6;
    float _e127 = NUDGE_1;
    angle_2 = atan2((_e115.y / _e117.radii.y), ((_e121.x / _e123.radii.x) + _e127));
    float3 _e131 = rest_13;
    float _e133 = FRAY_FREQUENCY;
    float _e134 = scale_6;
    const float _e137 = gristle_inner_noise_1((mul(_e131, gristle_inner_NOISE_TURN) * (_e133 / _e134)));
    fray_2 = (_e137 - 0.5);
    gristle_inner_Opening _e141 = opening;
    gristle_inner_Cavity _e143 = cavity_6;
    float _e144 = angle_2;
    float _e145 = tear_2;
    const float _e146 = gristle_inner_flaps(_e143, _e144, _e145);
    float _e148 = fray_2;
    float _e149 = FRAY_SHARE;
    gristle_inner_Cavity _e151 = cavity_6;
    edge = ((_e141.flesh + _e146) + ((_e148 * _e149) * _e151.raggedness));
    float _e157 = edge;
    bool _e158 = is_cloth_3;
    if (_e158) {
        gristle_inner_Cavity _e159 = cavity_6;
        float3 _e160 = rest_13;
        float _e161 = fray_2;
        float _e162 = scale_6;
        const float _e163 = gristle_inner_cloth_margin(_e159, _e160, _e161, _e162);
        local_9 = _e163;
    } else {
        local_9 = 0.0;
    }
    float _e166 = local_9;
    opening.surface = (_e157 - _e166);
    gristle_inner_Opening _e168 = opening;
    const gristle_inner_Opening gristle_inner_opening_2 = _e168;
    return gristle_inner_opening_2;
}

gristle_inner_Carving gristle_inner_carving_of(uint4 draw)
{
    uint4 draw_1 = (uint4)0;

    draw_1 = draw;
    uint4 _e21 = draw_1;
    const uint4 _e26 = gristle_row(((_e21.z * gristle_inner_HEADER_ROWS) + 3u));
    const gristle_inner_Carving _e28 = gristle_inner_carving_at(_e26.w);
    const gristle_inner_Carving gristle_inner_carving_1 = _e28;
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
    uint4 _e21 = draw_3;
    first = (_e21.z * gristle_inner_HEADER_ROWS);
    uint _e25 = first;
    const uint4 _e26 = gristle_row(_e25);
    counts = _e26;
    uint _e28 = first;
    const float4 _e31 = gristle_inner_float_row((_e28 + 1u));
    blood_16 = _e31;
    uint _e33 = first;
    const float4 _e36 = gristle_inner_float_row((_e33 + 3u));
    body = _e36;
    uint4 _e39 = counts;
    uint4 _e41 = counts;
    uint4 _e43 = counts;
    uint4 _e46 = counts;
    uint4 _e48 = counts;
    uint4 _e51 = counts;
    before_2 = uint4(0u, _e39.y, (_e41.y + _e43.z), ((_e46.y + _e48.z) + _e51.w));
    uint4 _e56 = counts;
    uint4 _e59 = before_2;
    starts = ((_e56.x).xxxx + (_e59 * gristle_inner_MARK_ROWS));
    uint4 _e63 = starts;
    float4 _e64 = blood_16;
    float4 _e66 = blood_16;
    uint _e68 = first;
    const uint4 _e71 = gristle_row((_e68 + 2u));
    const gristle_inner_Palette _e72 = gristle_inner_unpack_palette(_e71);
    float4 _e73 = body;
    float4 _e75 = body;
    float4 _e77 = body;
    const gristle_inner_Marked gristle_inner_marked = Constructgristle_inner_Marked(_e63, _e64.xyz, _e66.w, _e72, _e73.x, _e75.yz, _e77.w);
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
    uint _e27 = row_9;
    found_1 = _e27;
    uint2 loop_bound_3 = uint2(4294967295u, 4294967295u);
    bool loop_init_3 = true;
    while(true) {
        if (all(loop_bound_3 == uint2(0u, 0u))) { break; }
        loop_bound_3 -= uint2(loop_bound_3.y == 0u, 1u);
        if (!loop_init_3) {
            uint _e33 = found_1;
            found_1 = (_e33 + gristle_inner_MARK_ROWS);
        }
        loop_init_3 = false;
        uint _e29 = found_1;
        uint _e30 = end_3;
        if (!((_e29 < _e30))) {
            break;
        }
        {
            uint _e35 = found_1;
            const uint4 _e36 = gristle_row(_e35);
            box = _e36;
            float3 _e38 = rest_15;
            uint4 _e39 = box;
            uint4 _e44 = box;
            uint _e45 = _e44.w;
            float _e48 = scale_8;
            if (all((abs((_e38 - asfloat(_e39.xyz))) < ((float4(_e45 & 0xFF, _e45 >> 8 & 0xFF, _e45 >> 16 & 0xFF, _e45 >> 24) / 255.0).xyz * _e48)))) {
                break;
            }
        }
    }
    uint _e52 = found_1;
    return _e52;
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
    uint _e21 = row_11;
    const float4 _e24 = gristle_inner_float_row((_e21 + 1u));
    uint _e25 = row_11;
    const float4 _e28 = gristle_inner_float_row((_e25 + 2u));
    uint _e29 = row_11;
    const float4 _e32 = gristle_inner_float_row((_e29 + 3u));
    uint _e33 = row_11;
    const float4 _e36 = gristle_inner_float_row((_e33 + 4u));
    const gristle_inner_Mark gristle_inner_mark = Constructgristle_inner_Mark(_e24, _e28, _e32, _e36);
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
    float2 _e33 = FACING_RAMP;
    float _e34 = facing_1;
    const float _e35 = gristle_inner_ease_1(_e33, _e34);
    float2 _e36 = BORDER_RAMP;
    float3 _e37 = p_11;
    const float _e39 = gristle_inner_ease_1(_e36, length(_e37));
    return (_e35 * _e39);
}

float gristle_inner_blotch_noise(float seed_2, float3 p_12)
{
    float seed_3 = (float)0;
    float3 p_13 = (float3)0;

    seed_3 = seed_2;
    p_13 = p_12;
    float3 _e23 = p_13;
    float _e26 = seed_3;
    const float _e31 = gristle_inner_noise_1(((_e23 * 4.5) + ((_e26 * 40.0)).xxx));
    return _e31;
}

float gristle_inner_size_roll(float seed_4)
{
    float seed_5 = (float)0;

    seed_5 = seed_4;
    float _e21 = seed_5;
    const float _e26 = gristle_inner_noise(float2((_e21 * 310.0), 0.0));
    return _e26;
}

float gristle_inner_outside_eye(float3 p_14)
{
    float3 p_15 = (float3)0;
    float2 EYE_HALF_SIZE = float2(0.36, 0.15);
    float2 EDGE_RAMP = float2(0.75, 1.15);

    p_15 = p_14;
    float2 _e29 = EDGE_RAMP;
    float3 _e30 = p_15;
    float2 _e32 = EYE_HALF_SIZE;
    const float _e35 = gristle_inner_ease_1(_e29, length((_e30.xy / _e32)));
    return _e35;
}

float gristle_inner_lower_lid(float3 p_16)
{
    float3 p_17 = (float3)0;
    float DROP = 0.26;
    float CURVE = 0.35;
    float HALF_HEIGHT = 0.2;
    float2 END_RAMP = float2(0.6, 0.2);

    p_17 = p_16;
    float _e31 = HALF_HEIGHT;
    float3 _e33 = p_17;
    float _e35 = DROP;
    float _e37 = CURVE;
    float3 _e38 = p_17;
    const float _e40 = gristle_inner_square(_e38.x);
    const float _e44 = gristle_inner_ease(_e31, 0.0, abs(((_e33.y + _e35) - (_e37 * _e40))));
    float2 _e45 = END_RAMP;
    float3 _e46 = p_17;
    const float _e49 = gristle_inner_ease_1(_e45, abs(_e46.x));
    return (_e44 * _e49);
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
    float _e37 = HALF_HEIGHT_1;
    float3 _e39 = p_19;
    float _e41 = DROP_1;
    float _e43 = CURVE_1;
    float3 _e44 = p_19;
    const float _e46 = gristle_inner_square(_e44.x);
    const float _e50 = gristle_inner_ease(_e37, 0.0, abs(((_e39.y + _e41) - (_e43 * _e46))));
    line_ = _e50;
    float _e52 = GAIN;
    float _e53 = strength_3;
    float _e55 = outside_1;
    float _e57 = line_;
    float2 _e59 = END_RAMP_1;
    float3 _e60 = p_19;
    const float _e63 = gristle_inner_ease_1(_e59, abs(_e60.x));
    return ((((_e52 * _e53) * _e55) * _e57) * _e63);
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
    float _e41 = seed_7;
    float3 _e42 = p_21;
    const float _e43 = gristle_inner_blotch_noise(_e41, _e42);
    blotch = _e43;
    float3 _e45 = p_21;
    float3 _e47 = p_21;
    float _e49 = SAG;
    float2 _e51 = SQUASH;
    float3 _e54 = p_21;
    float2 _e56 = SQUASH;
    float _e61 = blotch;
    float _e64 = RAGGEDNESS;
    radial_1 = (length(float3(_e45.x, ((_e47.y + _e49) * _e51.x), (_e54.z * _e56.y))) + ((_e61 - 0.5) * _e64));
    float _e68 = LEAST_REACH;
    float _e69 = strength_5;
    float _e70 = GROWTH;
    float _e71 = GROWTH_SPREAD;
    float _e72 = seed_7;
    const float _e73 = gristle_inner_size_roll(_e72);
    reach = (_e68 + (_e69 * (_e70 + (_e71 * _e73))));
    float _e103 = reach;
    float2 _e104 = HALO_RAMP;
    float _e106 = radial_1;
    const float _e107 = gristle_inner_ease_1((_e103 * _e104), _e106);
    halo_1 = _e107;
    float _e109 = reach;
    float2 _e110 = CORE_RAMP;
    float _e112 = radial_1;
    const float _e113 = gristle_inner_ease_1((_e109 * _e110), _e112);
    float _e114 = EVEN_SHARE;
    float _e115 = BLOTCH_SHARE;
    float _e116 = blotch;
    float _e120 = LID_SHARE;
    float3 _e121 = p_21;
    const float _e122 = gristle_inner_lower_lid(_e121);
    core = ((_e113 * (_e114 + (_e115 * _e116))) + (_e120 * _e122));
    float3 _e126 = p_21;
    const float _e127 = gristle_inner_outside_eye(_e126);
    outside_2 = _e127;
    float3 _e129 = absorption_9;
    float3 _e130 = HALO_DEPTH;
    const float3 _e131 = gristle_inner_flush_depth(_e129, _e130);
    float _e132 = halo_1;
    float3 _e134 = absorption_9;
    float3 _e135 = CORE_DEPTH;
    const float3 _e136 = gristle_inner_flush_depth(_e134, _e135);
    float _e137 = core;
    float _e141 = strength_5;
    float _e143 = outside_2;
    gristle_inner_transmittance_1 = exp(((-(((_e131 * _e132) + (_e136 * _e137))) * _e141) * _e143));
    float3 _e147 = gristle_inner_transmittance_1;
    float3 _e149 = p_21;
    float _e150 = strength_5;
    float _e151 = outside_2;
    const float _e152 = gristle_inner_lid_highlight(_e149, _e150, _e151);
    return (_e147 * (1.0 + _e152));
}

float gristle_inner_tongue_noise(float seed_8, float3 p_22)
{
    float seed_9 = (float)0;
    float3 p_23 = (float3)0;

    seed_9 = seed_8;
    p_23 = p_22;
    float3 _e23 = p_23;
    float _e29 = seed_9;
    const float _e34 = gristle_inner_noise_1(((_e23 * float3(3.2, 2.0, 3.2)) + ((_e29 * 50.0)).xxx));
    return _e34;
}

float gristle_inner_grain_noise(float seed_10, float3 p_24)
{
    float seed_11 = (float)0;
    float3 p_25 = (float3)0;

    seed_11 = seed_10;
    p_25 = p_24;
    float3 _e23 = p_25;
    float _e27 = seed_11;
    const float _e32 = gristle_inner_noise_1(((mul(_e23, gristle_inner_NOISE_TURN) * 9.0) + ((_e27 * 50.0)).xxx));
    return _e32;
}

float4 gristle_inner_blister_noise(float seed_12, float3 p_26)
{
    float seed_13 = (float)0;
    float3 p_27 = (float3)0;

    seed_13 = seed_12;
    p_27 = p_26;
    float3 _e23 = p_27;
    float _e26 = seed_13;
    const float4 _e31 = gristle_inner_noise_slope(((_e23 * 13.0) - ((_e26 * 50.0)).xxx));
    return _e31;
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
    float _e45 = seed_15;
    float3 _e46 = p_29;
    const float _e47 = gristle_inner_tongue_noise(_e45, _e46);
    burn.tongues = _e47;
    float _e49 = seed_15;
    float3 _e50 = p_29;
    const float _e51 = gristle_inner_grain_noise(_e49, _e50);
    burn.grain = _e51;
    float _e53 = seed_15;
    float3 _e54 = p_29;
    const float4 _e55 = gristle_inner_blister_noise(_e53, _e54);
    burn.bumps = _e55;
    float3 _e56 = p_29;
    gristle_inner_Burn _e58 = burn;
    float _e62 = TONGUE_LENGTH;
    gristle_inner_Burn _e65 = burn;
    float _e69 = GRAIN_SIZE;
    radial_2 = ((length(_e56) + ((_e58.tongues - 0.5) * _e62)) + ((_e65.grain - 0.5) * _e69));
    float2 _e74 = SINGED_RAMP;
    float _e75 = radial_2;
    const float _e76 = gristle_inner_ease_1(_e74, _e75);
    burn.singed = _e76;
    float2 _e78 = COOKED_RAMP;
    float _e79 = radial_2;
    const float _e80 = gristle_inner_ease_1(_e78, _e79);
    burn.cooked = _e80;
    float2 _e82 = CRUST_RAMP;
    float _e83 = radial_2;
    const float _e84 = gristle_inner_ease_1(_e82, _e83);
    burn.crust = _e84;
    float _e95 = radius_1;
    float _e96 = DETAIL_SIZE;
    float _e98 = footprint_9;
    const float _e99 = gristle_inner_resolved((_e95 * _e96), _e98);
    detail = _e99;
    float2 _e102 = BLISTER_RAMP;
    gristle_inner_Burn _e103 = burn;
    const float _e106 = gristle_inner_ease_1(_e102, _e103.bumps.w);
    float2 _e107 = BLISTERED_RAMP;
    float _e108 = radial_2;
    const float _e109 = gristle_inner_ease_1(_e107, _e108);
    gristle_inner_Burn _e112 = burn;
    float _e116 = detail;
    burn.blister = (((_e106 * _e109) * (1.0 - _e112.crust)) * _e116);
    gristle_inner_Burn _e126 = burn;
    gristle_inner_Burn _e131 = burn;
    float _e134 = FINE_CONTOUR;
    float _e137 = FINE_NARROWNESS;
    from_contour = min(abs((_e126.grain - 0.5)), (abs((_e131.bumps.w - _e134)) * _e137));
    float2 _e142 = CRACK_RAMP;
    float _e143 = from_contour;
    const float _e144 = gristle_inner_ease_1(_e142, _e143);
    gristle_inner_Burn _e145 = burn;
    float _e148 = detail;
    burn.crack = ((_e144 * _e145.crust) * _e148);
    gristle_inner_Burn _e150 = burn;
    const gristle_inner_Burn gristle_inner_burn = _e150;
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
    float3 _e41 = absorption_11;
    float3 _e42 = COOKED_DEPTH;
    const float3 _e43 = gristle_inner_flush_depth(_e41, _e42);
    gristle_inner_Burn _e44 = burn_2;
    float _e47 = EVEN_SHARE_1;
    float _e48 = GRAIN_SHARE;
    gristle_inner_Burn _e49 = burn_2;
    cooked = ((_e43 * _e44.cooked) * (_e47 + (_e48 * _e49.grain)));
    float3 _e55 = absorption_11;
    float3 _e56 = SINGED_DEPTH;
    const float3 _e57 = gristle_inner_flush_depth(_e55, _e56);
    gristle_inner_Burn _e59 = burn_2;
    float3 _e62 = cooked;
    float _e64 = CRUST_DEPTH;
    gristle_inner_Burn _e65 = burn_2;
    gristle_inner_transmittance_2 = exp((((-(_e57) * _e59.singed) - _e62) - ((_e64 * _e65.crust)).xxx));
    float3 _e72 = gristle_inner_transmittance_2;
    float _e74 = BLISTER_OPACITY;
    gristle_inner_Burn _e75 = burn_2;
    return (_e72 * (1.0 - (_e74 * _e75.blister)));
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
    float3 _e39 = BLISTER_ALBEDO;
    gristle_inner_Burn _e40 = burn_4;
    float _e43 = BLISTER_BRIGHTNESS;
    float _e44 = BLISTER_SHADING;
    gristle_inner_Burn _e45 = burn_4;
    float _e51 = CRACK_ALBEDO;
    float3 _e52 = absorption_13;
    float _e53 = CRACK_BLOOD;
    const float3 _e54 = gristle_inner_through_blood(_e52, _e53);
    gristle_inner_Burn _e56 = burn_4;
    float3 _e60 = ASH_ALBEDO;
    gristle_inner_Burn _e61 = burn_4;
    gristle_inner_Burn _e64 = burn_4;
    return ((((_e39 * _e40.blister) * (_e43 - (_e44 * _e45.bumps.y))) + ((_e51 * _e54) * _e56.crack)) + ((_e60 * _e61.crust) * _e64.bumps.w));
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
    float4 _e33 = crust_depth_1;
    float2 _e35 = FALLOFF_RAMP;
    float3 _e36 = rest_17;
    float4 _e37 = centre_radius_1;
    float4 _e40 = centre_radius_1;
    const float _e43 = gristle_inner_ease_1(_e35, (distance(_e36, _e37.xyz) / _e40.w));
    depth_3 = (_e33.w * _e43);
    gristle_inner_Heat _e46 = heat_1;
    float _e48 = depth_3;
    gristle_inner_Heat _e50 = heat_1;
    float4 _e52 = crust_depth_1;
    float _e54 = depth_3;
    gristle_inner_Heat _e57 = heat_1;
    float2 _e59 = state_2;
    float _e60 = depth_3;
    const gristle_inner_Heat gristle_inner_heat_1 = Constructgristle_inner_Heat((_e46.depth + _e48), (_e50.crust + (_e52.xyz * _e54)), (_e57.state + (_e59 * _e60)));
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
    float3 _e27 = cells_1;
    cell_4 = floor(_e27);
    float3 _e30 = cell_4;
    float3 _e32 = cell_4;
    const float4 _e40 = gristle_inner_cell_rolls((_e30.xy + (_e32.z * float2(37.0, 17.0))), 0.0);
    rolls = _e40;
    float2 _e42 = RADII;
    float2 _e44 = RADII;
    float4 _e46 = rolls;
    radius_2 = lerp(_e42.x, _e44.y, _e46.w);
    float _e50 = radius_2;
    float _e53 = radius_2;
    float4 _e56 = rolls;
    middle = lerp((_e50).xxx, ((1.0 - _e53)).xxx, _e56.xyz);
    float3 _e60 = cells_1;
    float3 _e61 = cell_4;
    float3 _e63 = middle;
    float _e65 = radius_2;
    float _e66 = swelling_1;
    return (((_e60 - _e61) - _e63) / (max((_e65 * _e66), 0.001)).xxx);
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
    float3 _e35 = p_31;
    const float4 _e44 = gristle_inner_noise_slope(((_e35 * float3(13.0, 8.0, 13.0)) + (3.0).xxx));
    tongues = _e44;
    float3 _e46 = p_31;
    const float4 _e50 = gristle_inner_noise_slope((mul(_e46, gristle_inner_NOISE_TURN) * 34.0));
    patches_1 = _e50;
    float3 _e52 = p_31;
    float4 _e55 = patches_1;
    const float4 _e60 = gristle_inner_noise_slope(((_e52 * 68.0) + (_e55.xyz * 0.25)));
    bumps = _e60;
    float3 _e62 = p_31;
    const float4 _e66 = gristle_inner_noise_slope((mul(_e62, gristle_inner_NOISE_TURN) * 150.0));
    grain = _e66;
    float _e68 = BLISTER_SIZE;
    float _e69 = footprint_11;
    const float _e70 = gristle_inner_resolved(_e68, _e69);
    detail_1 = _e70;
    float _e72 = CRACK_SIZE;
    float _e73 = footprint_11;
    const float _e74 = gristle_inner_resolved(_e72, _e73);
    fine_1 = _e74;
    gristle_inner_Heat _e78 = heat_3;
    float _e80 = DEEPEST;
    float4 _e84 = tongues;
    float4 _e89 = patches_1;
    float4 _e94 = grain;
    float _e99 = fine_1;
    depth_4 = (min(_e78.depth, _e80) * (((0.3 + (0.95 * _e84.w)) + (0.45 * _e89.w)) + ((0.1 * (_e94.w - 0.5)) * _e99)));
    gristle_inner_Heat _e104 = heat_3;
    gristle_inner_Heat _e106 = heat_3;
    float _e108 = LEAST_DEPTH;
    crust = (_e104.crust / (max(_e106.depth, _e108)).xxx);
    gristle_inner_Heat _e113 = heat_3;
    gristle_inner_Heat _e115 = heat_3;
    float _e117 = LEAST_DEPTH;
    state_3 = (_e113.state / (max(_e115.depth, _e117)).xx);
    bool _e122 = is_inert_1;
    flesh_2 = (!(_e122) ? 1.0 : 0.0);
    float2 _e162 = FLUSH_RAMP;
    float _e163 = depth_4;
    const float _e164 = gristle_inner_ease_1(_e162, _e163);
    float4 _e167 = patches_1;
    flush = (_e164 * (0.65 + (0.7 * _e167.w)));
    float2 _e173 = PEELING_RAMP;
    float _e174 = depth_4;
    const float _e175 = gristle_inner_ease_1(_e173, _e174);
    float4 _e179 = patches_1;
    float4 _e183 = bumps;
    const float _e188 = gristle_inner_ease(0.5, 0.44, ((_e179.w * 0.75) + (_e183.w * 0.25)));
    float _e189 = detail_1;
    peeled = (_e175 * lerp(0.5, _e188, _e189));
    float2 _e193 = BROWNING_RAMP;
    float _e194 = depth_4;
    const float _e195 = gristle_inner_ease_1(_e193, _e194);
    browned = _e195;
    float2 _e197 = CHARRING_RAMP;
    float _e198 = depth_4;
    const float _e199 = gristle_inner_ease_1(_e197, _e198);
    charred = _e199;
    float3 _e205 = p_31;
    float4 _e206 = patches_1;
    warped_1 = (_e205 + (_e206.xyz * 0.003));
    float3 _e212 = warped_1;
    float2 _e214 = BLISTER_FREQUENCIES;
    float2 _e217 = BLISTERING_RAMP;
    float _e221 = depth_4;
    const float _e222 = gristle_inner_ease_1((_e217 + (0.08).xx), _e221);
    const float3 _e223 = gristle_inner_from_blister((mul(_e212, gristle_inner_NOISE_TURN) * _e214.x), _e222);
    large = _e223;
    float3 _e225 = warped_1;
    float2 _e227 = BLISTER_FREQUENCIES;
    float2 _e230 = BLISTERING_RAMP;
    float _e231 = depth_4;
    const float _e232 = gristle_inner_ease_1(_e230, _e231);
    float4 _e235 = patches_1;
    const float _e237 = gristle_inner_ease(0.3, 0.55, _e235.w);
    const float3 _e239 = gristle_inner_from_blister((mul(_e225, gristle_inner_NOISE_TURN) * _e227.y), (_e232 * _e237));
    small = _e239;
    float3 _e241 = large;
    float3 _e242 = large;
    float3 _e244 = small;
    float3 _e245 = small;
    if ((dot(_e241, _e242) < max(dot(_e244, _e245), 1.0))) {
        float3 _e250 = large;
        local_10 = _e250;
    } else {
        float3 _e251 = small;
        local_10 = _e251;
    }
    float3 _e253 = local_10;
    dome = _e253;
    float3 _e257 = dome;
    const float _e259 = gristle_inner_ease(1.0, 0.82, length(_e257));
    float _e261 = browned;
    float _e266 = peeled;
    float _e270 = flesh_2;
    float _e272 = detail_1;
    blister = ((((_e259 * (1.0 - _e261)) * (1.0 - (0.85 * _e266))) * _e270) * _e272);
    float3 _e280 = absorption_15;
    float _e281 = FLUSH_BLOOD;
    float _e282 = flush;
    float _e284 = RAW_BLOOD;
    float _e285 = peeled;
    float3 _e289 = SERUM;
    float3 _e290 = absorption_15;
    float _e294 = blister;
    float3 _e297 = BROWNING;
    float _e298 = browned;
    cooked_1 = (lerp((_e280 * ((_e281 * _e282) + (_e284 * _e285))), (_e289 + (_e290 * 0.75)), (_e294).xxx) + (_e297 * _e298));
    float3 _e302 = SCORCHING;
    float _e305 = depth_4;
    const float _e306 = gristle_inner_ease(0.05, 0.95, _e305);
    float3 _e308 = cooked_1;
    float _e309 = flesh_2;
    kept = exp(-(lerp((_e302 * _e306), _e308, (_e309).xxx)));
    float4 _e323 = patches_1;
    float4 _e327 = grain;
    float4 _e335 = bumps;
    from_crack = min(abs(((_e323.w - 0.5) + ((_e327.w - 0.5) * 0.05))), ((abs((_e335.w - 0.5)) * 1.8) + 0.012));
    float _e347 = CRACK_WIDTH;
    float _e349 = CRACK_WIDTH;
    float _e351 = from_crack;
    const float _e352 = gristle_inner_ease(_e347, (0.3 * _e349), _e351);
    float _e353 = fine_1;
    float4 _e357 = tongues;
    const float _e359 = gristle_inner_ease(0.7, 0.35, _e357.w);
    float _e361 = flesh_2;
    crack = ((lerp(0.12, _e352, _e353) * _e359) * _e361);
    float4 _e366 = tongues;
    float4 _e370 = grain;
    float4 _e375 = bumps;
    const float _e380 = gristle_inner_ease(0.6, 0.85, (((_e366.w * 0.5) + (_e370.w * 0.25)) + (_e375.w * 0.25)));
    float2 _e382 = state_3;
    ash = (_e380 * (1.0 - _e382.y));
    float3 _e387 = crust;
    float4 _e389 = bumps;
    float4 _e394 = grain;
    float _e400 = ASH_ALBEDO_1;
    float _e401 = ash;
    plates = ((_e387 * ((0.5 + (_e389.w * 0.6)) + (_e394.w * 0.4))) + ((_e400 * _e401)).xxx);
    float3 _e406 = plates;
    float _e407 = CRACK_ALBEDO_1;
    float3 _e408 = absorption_15;
    float _e409 = CRACK_BLOOD_1;
    const float3 _e410 = gristle_inner_through_blood(_e408, _e409);
    float _e412 = crack;
    plates = lerp(_e406, (_e407 * _e410), (_e412).xxx);
    float _e434 = charred;
    float _e435 = blister;
    float _e436 = peeled;
    float _e437 = flesh_2;
    burnt.cover = max(_e434, max(_e435, (_e436 * _e437)));
    float3 _e442 = kept;
    float _e444 = charred;
    float _e448 = BLISTER_SHADING_1;
    float _e449 = blister;
    float3 _e451 = dome;
    burnt.kept = ((_e442 * (1.0 - _e444)) * (1.0 + ((_e448 * _e449) * mul(gristle_inner_NOISE_TURN, _e451).y)));
    float3 _e458 = plates;
    float _e459 = charred;
    burnt.albedo = (_e458 * _e459);
    float4 _e462 = bumps;
    float _e464 = RAW_SLOPE;
    float _e465 = peeled;
    float _e467 = CRUST_SLOPE;
    float _e468 = browned;
    float3 _e472 = dome;
    float _e474 = BLISTER_SLOPE;
    float _e476 = blister;
    float4 _e479 = grain;
    float _e484 = fine_1;
    gristle_inner_Burnt _e486 = burnt;
    float _e490 = detail_1;
    burnt.relief = ((((_e462.xyz * ((_e464 * _e465) + (_e467 * _e468))) - ((mul(gristle_inner_NOISE_TURN, _e472) * _e474) * _e476)) + (((mul(gristle_inner_NOISE_TURN, _e479.xyz) * 0.25) * _e484) * _e486.cover)) * _e490);
    float _e493 = WET_ROUGHNESS;
    float _e494 = CHAR_ROUGHNESS;
    float _e495 = browned;
    float2 _e497 = state_3;
    burnt.roughness = lerp(_e493, _e494, (_e495 * (1.0 - _e497.y)));
    float3 _e503 = EMBER_COLOR;
    float2 _e504 = state_3;
    const float _e506 = gristle_inner_square(_e504.x);
    float _e508 = charred;
    float _e510 = crack;
    float4 _e514 = bumps;
    const float _e516 = gristle_inner_ease(0.35, 0.7, _e514.w);
    burnt.glow = ((((_e503 * _e506) * _e508) * _e510) * _e516);
    gristle_inner_Burnt _e518 = burnt;
    const gristle_inner_Burnt gristle_inner_burnt = _e518;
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
    float _e30 = inside_1;
    float _e31 = falloff_1;
    x_8 = (_e30 / _e31);
    float _e35 = OUTLINE_SLOPE;
    float _e37 = x_8;
    float _e41 = thickness_2;
    float _e42 = MIN_THICKNESS;
    filled = (1.0 - exp(((-(_e35) * max(_e37, 0.0)) / max(_e41, _e42))));
    float _e49 = x_8;
    const float _e51 = gristle_inner_saturate((1.0 + _e49));
    const float _e52 = gristle_inner_square(_e51);
    float _e53 = thickness_2;
    float _e54 = filled;
    return (_e52 + (_e53 * _e54));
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
    float2 _e38 = p_33;
    float _e40 = lane_width_1;
    lane = floor((_e38.x / _e40));
    float _e44 = lane;
    float _e47 = seed_17;
    const float4 _e48 = gristle_inner_cell_rolls(float2(_e44, 0.0), _e47);
    rolls_1 = _e48;
    float _e50 = MIDDLE_FLOW;
    float _e51 = lane;
    float _e55 = lane_width_1;
    float _e57 = half_width_1;
    const float _e60 = gristle_inner_saturate((_e50 - ((abs((_e51 + 0.5)) * _e55) / _e57)));
    float _e61 = DRY_CHANCE;
    float4 _e62 = rolls_1;
    flow = (_e60 * step(_e61, _e62.w));
    float _e67 = start_1;
    float _e68 = longest_1;
    float4 _e69 = rolls_1;
    const float _e71 = gristle_inner_square(_e69.x);
    float _e73 = SHORTEST;
    float _e76 = flow;
    end_4 = (_e67 + ((_e68 * lerp(_e71, 1.0, _e73)) * sqrt(_e76)));
    float2 _e89 = p_33;
    float _e91 = lane;
    float _e92 = LEFTMOST;
    float _e94 = PLACE_SPREAD;
    float4 _e95 = rolls_1;
    float _e99 = lane_width_1;
    across = (_e89.x - (((_e91 + _e92) + (_e94 * _e95.y)) * _e99));
    float _e103 = lane_width_1;
    float _e104 = NARROWEST;
    float _e105 = WIDTH_SPREAD;
    float4 _e106 = rolls_1;
    width = (_e103 * (_e104 + (_e105 * _e106.z)));
    float _e120 = width;
    float _e121 = SOURCE_WIDTH;
    float _e122 = END_WIDTH;
    float2 _e123 = p_33;
    float _e125 = end_4;
    const float _e127 = gristle_inner_saturate((_e123.y / _e125));
    tapered = (_e120 * lerp(_e121, _e122, sqrt(_e127)));
    float _e132 = tapered;
    float _e133 = across;
    float _e136 = end_4;
    float2 _e137 = p_33;
    float2 _e140 = p_33;
    stream = min((_e132 - abs(_e133)), min((_e136 - _e137.y), _e140.y));
    float _e145 = width;
    float _e146 = BEAD_WIDTH;
    float _e148 = across;
    float2 _e149 = p_33;
    float _e151 = end_4;
    float _e153 = BEAD_ASPECT;
    bead = ((_e145 * _e146) - length(float2(_e148, ((_e149.y - _e151) * _e153))));
    float _e159 = flow;
    float _e160 = longest_1;
    if (((_e159 * _e160) > 0.0)) {
        float _e164 = stream;
        float _e165 = bead;
        local_11 = max(_e164, _e165);
    } else {
        local_11 = gristle_inner_OUTSIDE;
    }
    float _e168 = local_11;
    return _e168;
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
    float _e38 = MARGIN;
    JITTER = (1.0 - (2.0 * _e38));
    float2 _e42 = p_35;
    float _e44 = cell_size_1;
    grid = (mul(_e42, gristle_inner_NOISE_TURN_2D) / (_e44).xx);
    float2 _e49 = grid;
    float2 _e51 = grid;
    float _e54 = ROW_SHIFT;
    grid.x = (_e49.x + frac((floor(_e51.y) * _e54)));
    float2 _e58 = grid;
    cell_5 = floor(_e58);
    float2 _e61 = cell_5;
    float _e62 = CELL_SEED;
    float _e65 = seed_19;
    const float4 _e66 = gristle_inner_cell_rolls((_e61 + (_e62).xx), _e65);
    rolls_2 = _e66;
    float _e68 = RADIUS;
    float4 _e69 = rolls_2;
    const float _e71 = gristle_inner_square(_e69.z);
    float _e74 = chance_1;
    radius_3 = ((_e68 * _e71) * (0.5 + _e74));
    float _e78 = radius_3;
    float2 _e79 = grid;
    float2 _e80 = cell_5;
    float _e82 = MARGIN;
    float _e85 = JITTER;
    float4 _e86 = rolls_2;
    float _e92 = cell_size_1;
    inside_2 = ((_e78 - length((((_e79 - _e80) - (_e82).xx) - (_e85 * _e86.xy)))) * _e92);
    float4 _e95 = rolls_2;
    float _e97 = chance_1;
    if ((_e95.w < _e97)) {
        float _e99 = inside_2;
        local_12 = _e99;
    } else {
        local_12 = gristle_inner_OUTSIDE;
    }
    float _e101 = local_12;
    return _e101;
}

float gristle_inner_wicked(gristle_inner_Soak mark, bool is_cloth_4)
{
    gristle_inner_Soak mark_1 = (gristle_inner_Soak)0;
    bool is_cloth_5 = (bool)0;
    float RATE = 7.0;
    float local_13 = (float)0;

    mark_1 = mark;
    is_cloth_5 = is_cloth_4;
    bool _e31 = is_cloth_5;
    if (_e31) {
        gristle_inner_Soak _e33 = mark_1;
        float _e36 = RATE;
        const float _e38 = gristle_inner_saturate(((1.0 - _e33.wetness) * _e36));
        local_13 = sqrt(_e38);
    } else {
        local_13 = 0.0;
    }
    float _e42 = local_13;
    return _e42;
}

float3 gristle_inner_mark_from_rest(gristle_inner_Soak mark_2, float3 offset)
{
    gristle_inner_Soak mark_3 = (gristle_inner_Soak)0;
    float3 offset_1 = (float3)0;

    mark_3 = mark_2;
    offset_1 = offset;
    float3 _e29 = offset_1;
    gristle_inner_Soak _e30 = mark_3;
    gristle_inner_Soak _e32 = mark_3;
    float3 _e36 = offset_1;
    gristle_inner_Soak _e37 = mark_3;
    float3 _e40 = offset_1;
    gristle_inner_Soak _e41 = mark_3;
    return float3(dot(_e29, cross(_e30.down, _e32.normal)), dot(_e36, _e37.down), dot(_e40, _e41.normal));
}

float gristle_inner_clump_noise(gristle_inner_Soak mark_4, float2 p_36)
{
    gristle_inner_Soak mark_5 = (gristle_inner_Soak)0;
    float2 p_37 = (float2)0;

    mark_5 = mark_4;
    p_37 = p_36;
    float2 _e29 = p_37;
    gristle_inner_Soak _e31 = mark_5;
    gristle_inner_Soak _e35 = mark_5;
    const float _e41 = gristle_inner_noise(((_e29 * (26.0 / _e31.scale)) + ((_e35.seed * 50.0)).xx));
    return _e41;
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
    gristle_inner_Soak _e45 = mark_7;
    density = _e45.run;
    float3 _e48 = rest_19;
    gristle_inner_Soak _e49 = mark_7;
    offset_2 = (_e48 - _e49.centre);
    gristle_inner_Soak _e53 = mark_7;
    float3 _e54 = offset_2;
    const float3 _e55 = gristle_inner_mark_from_rest(_e53, _e54);
    p_38 = _e55.xy;
    float2 _e59 = p_38;
    float _e61 = DROP_ASPECT;
    p_38.y = (_e59.y * _e61);
    gristle_inner_Soak _e63 = mark_7;
    float2 _e64 = p_38;
    const float _e65 = gristle_inner_clump_noise(_e63, _e64);
    clumps = _e65;
    float _e67 = density;
    float2 _e68 = REACH_RAMP;
    float3 _e69 = offset_2;
    gristle_inner_Soak _e71 = mark_7;
    const float _e74 = gristle_inner_ease_1(_e68, (length(_e69) / _e71.radius));
    float2 _e76 = CLUMP_RAMP;
    float _e77 = clumps;
    const float _e78 = gristle_inner_ease_1(_e76, _e77);
    float2 _e80 = FACING_RAMP_1;
    float _e81 = facing_3;
    const float _e82 = gristle_inner_ease_1(_e80, _e81);
    chance_2 = (((_e67 * _e74) * _e78) * _e82);
    float2 _e93 = p_38;
    float _e94 = clumps;
    float _e97 = WARP;
    gristle_inner_Soak _e99 = mark_7;
    p_38 = (_e93 + ((((_e94 - 0.5) * _e97) * _e99.scale)).xx);
    float2 _e104 = p_38;
    float _e105 = chance_2;
    float _e106 = LARGE_CHANCE;
    float _e108 = LARGE_SPACING;
    gristle_inner_Soak _e109 = mark_7;
    gristle_inner_Soak _e112 = mark_7;
    const float _e114 = gristle_inner_spatter(_e104, (_e105 * _e106), (_e108 * _e109.scale), _e112.seed);
    large_1 = _e114;
    float2 _e116 = p_38;
    float _e118 = chance_2;
    float _e119 = SMALL_SPACING;
    gristle_inner_Soak _e120 = mark_7;
    gristle_inner_Soak _e123 = mark_7;
    const float _e125 = gristle_inner_spatter(_e116.yx, _e118, (_e119 * _e120.scale), _e123.seed);
    small_1 = _e125;
    float _e133 = large_1;
    float _e134 = small_1;
    float _e136 = FALLOFF;
    gristle_inner_Soak _e137 = mark_7;
    gristle_inner_Soak _e140 = mark_7;
    float _e142 = MIN_FALLOFF;
    float _e145 = THICKNESS;
    const float _e146 = gristle_inner_strength_at(max(_e133, _e134), max((_e136 * _e137.scale), (_e140.footprint * _e142)), _e145);
    return _e146;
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
    float3 _e29 = offset_4;
    gristle_inner_Soak _e31 = mark_9;
    gristle_inner_Soak _e35 = mark_9;
    const float _e41 = gristle_inner_noise_1(((_e29 * (1.7 / _e31.radius)) + ((_e35.seed * 70.0)).xxx));
    lobes = _e41;
    float3 _e43 = offset_4;
    gristle_inner_Soak _e46 = mark_9;
    const float _e51 = gristle_inner_noise_1((mul(_e43, gristle_inner_NOISE_TURN) * ((70.0 / _e46.scale)).xxx));
    mottle = _e51;
    float _e53 = lobes;
    float _e54 = mottle;
    const gristle_inner_PatchNoise gristle_inner_patchnoise = Constructgristle_inner_PatchNoise(_e53, _e54);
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
    float3 _e31 = q_3;
    float3 _e34 = q_3;
    float3 _e37 = q_3;
    gristle_inner_Soak _e40 = mark_11;
    float _e44 = UNROLLING;
    float3 _e48 = q_3;
    unrolled = float2((_e31.x * (1.0 + ((abs(_e34.z) / (abs(_e37.x) + _e40.radius)) * _e44))), _e48.y);
    float2 _e52 = unrolled;
    gristle_inner_Soak _e54 = mark_11;
    gristle_inner_Soak _e58 = mark_11;
    const float _e64 = gristle_inner_noise(((_e52 * (1.7 / _e54.radius)) + ((_e58.seed * 70.0)).xx));
    lobes_1 = _e64;
    float2 _e68 = unrolled;
    if ((_e68.y > 0.0)) {
        float2 _e72 = unrolled;
        float _e74 = STREAK_LENGTH;
        local_14 = (_e72.y / _e74);
    } else {
        float2 _e76 = unrolled;
        local_14 = _e76.y;
    }
    float _e79 = local_14;
    drawn_out = _e79;
    float2 _e81 = unrolled;
    float _e83 = lobes_1;
    gristle_inner_Soak _e88 = mark_11;
    float _e92 = drawn_out;
    gristle_inner_Soak _e95 = mark_11;
    gristle_inner_Soak _e99 = mark_11;
    const float _e105 = gristle_inner_noise(((float2((_e81.x + (((_e83 - 0.5) * 0.012) * _e88.scale)), _e92) * (95.0 / _e95.scale)) + ((_e99.seed * 31.0)).xx));
    mottle_1 = _e105;
    float _e107 = lobes_1;
    float _e108 = mottle_1;
    const gristle_inner_PatchNoise gristle_inner_patchnoise_1 = Constructgristle_inner_PatchNoise(_e107, _e108);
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
    gristle_inner_Soak _e37 = mark_13;
    if ((_e37.kind == gristle_inner_ROUND_CUT)) {
        float _e40 = AT_CUT;
        float3 _e41 = q_5;
        gristle_inner_Soak _e44 = mark_13;
        return (_e40 + (abs(_e41.y) / _e44.radius));
    }
    float3 _e48 = q_5;
    float _e50 = ACROSS_WEIGHT;
    float3 _e52 = q_5;
    float3 _e54 = q_5;
    if ((_e54.y > 0.0)) {
        float _e58 = BELOW_WEIGHT;
        local_15 = _e58;
    } else {
        float _e59 = ABOVE_WEIGHT;
        local_15 = _e59;
    }
    float _e61 = local_15;
    float3 _e63 = q_5;
    gristle_inner_Soak _e67 = mark_13;
    return (length(float3((_e48.x * _e50), (_e52.y * _e61), _e63.z)) / _e67.radius);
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
    gristle_inner_Soak _e37 = mark_15;
    if ((_e37.kind == gristle_inner_ROUND_CUT)) {
        float3 _e40 = q_7;
        float3 _e42 = q_7;
        float _e44 = NUDGE_2;
        gristle_inner_Soak _e47 = mark_15;
        local_16 = (atan2(_e40.x, (_e42.z + _e44)) * _e47.radius);
    } else {
        float3 _e50 = q_7;
        local_16 = _e50.x;
    }
    float _e53 = local_16;
    float3 _e54 = q_7;
    p_39 = float2(_e53, _e54.y);
    gristle_inner_PatchNoise _e58 = pattern_1;
    float _e62 = WANDER;
    gristle_inner_Soak _e64 = mark_15;
    gristle_inner_PatchNoise _e67 = pattern_1;
    float _e71 = WOBBLE;
    gristle_inner_Soak _e73 = mark_15;
    wander = ((((_e58.lobes - 0.5) * _e62) * _e64.radius) + (((_e67.mottle - 0.5) * _e71) * _e73.scale));
    float2 _e78 = p_39;
    float _e79 = wander;
    return (_e78 + float2(_e79, 0.0));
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
    float2 _e41 = MOTTLE_REACH;
    float2 _e43 = MOTTLE_REACH;
    float _e45 = below_1;
    gristle_inner_PatchNoise _e47 = pattern_3;
    const float _e49 = gristle_inner_square(_e47.mottle);
    streaks = (lerp(_e41.x, _e43.y, _e45) * _e49);
    float _e52 = LEAST_REACH_1;
    float _e53 = LOBE_REACH;
    gristle_inner_PatchNoise _e54 = pattern_3;
    float _e58 = streaks;
    float _e60 = radial_4;
    gristle_inner_Soak _e62 = mark_17;
    return ((((_e52 + (_e53 * _e54.lobes)) + _e58) - _e60) * _e62.radius);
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
    gristle_inner_Soak _e37 = mark_19;
    longest_2 = _e37.run;
    gristle_inner_Soak _e40 = mark_19;
    if ((_e40.kind == gristle_inner_ROUND_CUT)) {
        float _e43 = ALL_ROUND;
        local_17 = _e43;
    } else {
        gristle_inner_Soak _e44 = mark_19;
        float _e46 = HALF_WIDTH;
        local_17 = (_e44.radius * _e46);
    }
    float _e49 = local_17;
    half_width_2 = _e49;
    float2 _e54 = p_41;
    float _e56 = FUNNEL;
    float2 _e57 = p_41;
    gristle_inner_Soak _e61 = mark_19;
    p_41.y = (_e54.y - ((_e56 * abs(_e57.x)) * ((_e61.kind != gristle_inner_ROUND_CUT) ? 1.0 : 0.0)));
    float2 _e69 = p_41;
    gristle_inner_Soak _e70 = mark_19;
    float _e72 = START;
    float _e74 = longest_2;
    float _e75 = half_width_2;
    float _e76 = SPACING;
    gristle_inner_Soak _e77 = mark_19;
    gristle_inner_Soak _e80 = mark_19;
    const float _e82 = gristle_inner_runs_1(_e69, (_e70.radius * _e72), _e74, _e75, (_e76 * _e77.scale), _e80.seed);
    return _e82;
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
    float2 _e45 = REACH_RAMP_1;
    float _e46 = radial_6;
    const float _e47 = gristle_inner_ease_1(_e45, _e46);
    float2 _e48 = CLUMP_RAMP_1;
    gristle_inner_PatchNoise _e49 = pattern_5;
    const float _e51 = gristle_inner_ease_1(_e48, _e49.mottle);
    float _e53 = BEST_CHANCE;
    chance_3 = ((_e47 * _e51) * _e53);
    gristle_inner_Soak _e56 = mark_21;
    if ((_e56.kind == gristle_inner_ROUND_FAR_WOUND)) {
        local_18 = gristle_inner_OUTSIDE;
    } else {
        float2 _e59 = p_43;
        float _e60 = chance_3;
        float _e61 = SPACING_1;
        gristle_inner_Soak _e62 = mark_21;
        gristle_inner_Soak _e65 = mark_21;
        const float _e67 = gristle_inner_spatter(_e59, _e60, (_e61 * _e62.scale), _e65.seed);
        local_18 = _e67;
    }
    float _e69 = local_18;
    return _e69;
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
    bool _e35 = is_cloth_7;
    if (_e35) {
        float _e36 = ON_CLOTH;
        local_19 = _e36;
    } else {
        float _e37 = ON_SKIN;
        local_19 = _e37;
    }
    float _e39 = local_19;
    gristle_inner_Soak _e40 = mark_23;
    gristle_inner_Soak _e43 = mark_23;
    float _e45 = AT_LEAST;
    return max((_e39 * _e40.scale), (_e43.footprint * _e45));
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
    float _e37 = THINNEST;
    float _e38 = MOTTLE_THICKNESS;
    gristle_inner_PatchNoise _e39 = pattern_7;
    const float _e41 = gristle_inner_square(_e39.mottle);
    float _e44 = CORE_THICKENING;
    float _e45 = CORE_RADIUS;
    float _e46 = radial_8;
    const float _e48 = gristle_inner_saturate((_e45 - _e46));
    return ((_e37 + (_e38 * _e41)) + (_e44 * _e48));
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
    float _e39 = STRONGEST;
    float2 _e40 = REACH_RAMP_2;
    float _e41 = radial_10;
    const float _e42 = gristle_inner_ease_1(_e40, _e41);
    float2 _e44 = PATCHY_RAMP;
    gristle_inner_PatchNoise _e45 = pattern_9;
    gristle_inner_PatchNoise _e49 = pattern_9;
    const float _e54 = gristle_inner_ease_1(_e44, ((_e45.mottle * 0.5) + (_e49.lobes * 0.5)));
    return ((_e39 * _e42) * _e54);
}

float gristle_inner_on_cut_limb(gristle_inner_Soak mark_24, float3 q_8)
{
    gristle_inner_Soak mark_25 = (gristle_inner_Soak)0;
    float3 q_9 = (float3)0;
    float2 GIRTH_RAMP = float2(2.0, 1.7);
    float2 PAST_CUT_RAMP = float2(-0.3, -0.1);

    mark_25 = mark_24;
    q_9 = q_8;
    float2 _e39 = GIRTH_RAMP;
    float3 _e40 = q_9;
    gristle_inner_Soak _e43 = mark_25;
    const float _e46 = gristle_inner_ease_1(_e39, (length(_e40.xz) / _e43.radius));
    float2 _e47 = PAST_CUT_RAMP;
    float3 _e48 = q_9;
    gristle_inner_Soak _e50 = mark_25;
    const float _e53 = gristle_inner_ease_1(_e47, (_e48.y / _e50.radius));
    return (_e46 * _e53);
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
    gristle_inner_Soak _e43 = mark_27;
    float _e45 = RUN_DEPTH;
    float3 _e46 = q_11;
    allowed = (_e43.radius + (_e45 * max(_e46.y, 0.0)));
    float2 _e53 = FACING_RAMP_2;
    float _e54 = facing_5;
    const float _e55 = gristle_inner_ease_1(_e53, _e54);
    float2 _e56 = DEPTH_RAMP;
    float3 _e57 = q_11;
    float _e60 = allowed;
    const float _e62 = gristle_inner_ease_1(_e56, (abs(_e57.z) / _e60));
    return (_e55 * _e62);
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
    float3 _e33 = rest_21;
    gristle_inner_Soak _e34 = mark_29;
    offset_5 = (_e33 - _e34.centre);
    gristle_inner_Soak _e38 = mark_29;
    float3 _e39 = offset_5;
    const float3 _e40 = gristle_inner_mark_from_rest(_e38, _e39);
    q_12 = _e40;
    gristle_inner_Soak _e44 = mark_29;
    if ((_e44.kind != gristle_inner_ROUND_CUT)) {
        float3 _e48 = q_12;
        float3 _e50 = q_12;
        float _e52 = MESH_SLACK;
        gristle_inner_Soak _e53 = mark_29;
        q_12.z = max(_e48.z, min((_e50.z + (_e52 * _e53.scale)), 0.0));
    }
    gristle_inner_Soak _e61 = mark_29;
    if ((_e61.kind == gristle_inner_ROUND_CUT)) {
        gristle_inner_Soak _e64 = mark_29;
        float3 _e65 = offset_5;
        const gristle_inner_PatchNoise _e66 = gristle_inner_cut_noise(_e64, _e65);
        pattern_10 = _e66;
    } else {
        gristle_inner_Soak _e67 = mark_29;
        float3 _e68 = q_12;
        const gristle_inner_PatchNoise _e69 = gristle_inner_wound_noise(_e67, _e68);
        pattern_10 = _e69;
    }
    gristle_inner_Soak _e70 = mark_29;
    float3 _e71 = q_12;
    const float _e72 = gristle_inner_radial_distance(_e70, _e71);
    radial_11 = _e72;
    gristle_inner_Soak _e74 = mark_29;
    float3 _e75 = q_12;
    gristle_inner_PatchNoise _e76 = pattern_10;
    const float2 _e77 = gristle_inner_flow_point(_e74, _e75, _e76);
    p_44 = _e77;
    gristle_inner_Soak _e79 = mark_29;
    float2 _e80 = p_44;
    const float _e81 = gristle_inner_inside_runs(_e79, _e80);
    in_run = _e81;
    gristle_inner_Soak _e83 = mark_29;
    float _e84 = radial_11;
    float3 _e85 = q_12;
    gristle_inner_Soak _e87 = mark_29;
    const float _e90 = gristle_inner_saturate((_e85.y / _e87.radius));
    gristle_inner_PatchNoise _e91 = pattern_10;
    const float _e92 = gristle_inner_inside_patch(_e83, _e84, _e90, _e91);
    float _e93 = in_run;
    gristle_inner_Soak _e94 = mark_29;
    float2 _e95 = p_44;
    float _e96 = radial_11;
    gristle_inner_PatchNoise _e97 = pattern_10;
    const float _e98 = gristle_inner_inside_drops(_e94, _e95, _e96, _e97);
    inside_3 = max(_e92, max(_e93, _e98));
    gristle_inner_Soak _e106 = mark_29;
    if ((_e106.kind != gristle_inner_ROUND_FAR_WOUND)) {
        float _e109 = inside_3;
        float2 _e110 = p_44;
        float _e111 = THREAD_FREQUENCY;
        gristle_inner_Soak _e112 = mark_29;
        const float _e116 = gristle_inner_noise((_e110 * (_e111 / _e112.scale)));
        float _e119 = THREAD_REACH;
        gristle_inner_Soak _e121 = mark_29;
        bool _e124 = is_cloth_9;
        inside_3 = (_e109 + ((((_e116 - 0.5) * _e119) * _e121.scale) * (_e124 ? 1.0 : 0.0)));
    }
    gristle_inner_Soak _e130 = mark_29;
    bool _e131 = is_cloth_9;
    const float _e132 = gristle_inner_patch_falloff(_e130, _e131);
    falloff_2 = _e132;
    float _e134 = radial_11;
    gristle_inner_PatchNoise _e135 = pattern_10;
    const float _e136 = gristle_inner_patch_thickness(_e134, _e135);
    float _e137 = in_run;
    float _e138 = falloff_2;
    const float _e140 = gristle_inner_saturate((_e137 / _e138));
    thickness_3 = (_e136 + _e140);
    float _e143 = inside_3;
    float _e144 = falloff_2;
    float _e145 = thickness_3;
    const float _e146 = gristle_inner_strength_at(_e143, _e144, _e145);
    float _e147 = radial_11;
    gristle_inner_PatchNoise _e148 = pattern_10;
    const float _e149 = gristle_inner_wiped_strength(_e147, _e148);
    strength_6 = (_e146 + _e149);
    float _e162 = strength_6;
    float2 _e163 = DAMP_RAMP;
    float _e164 = radial_11;
    const float _e165 = gristle_inner_ease_1(_e163, _e164);
    float _e167 = WICKING;
    gristle_inner_Soak _e168 = mark_29;
    bool _e169 = is_cloth_9;
    const float _e170 = gristle_inner_wicked(_e168, _e169);
    float2 _e174 = DAMP_STRENGTH;
    float2 _e176 = DAMP_STRENGTH;
    gristle_inner_PatchNoise _e178 = pattern_10;
    gristle_inner_PatchNoise _e182 = pattern_10;
    bool _e189 = is_cloth_9;
    strength_6 = (_e162 + (((_e165 * (1.0 + (_e167 * _e170))) * lerp(_e174.x, _e176.y, ((_e178.mottle * 0.4) + (_e182.lobes * 0.6)))) * (_e189 ? 1.0 : 0.0)));
    float _e195 = strength_6;
    gristle_inner_Soak _e196 = mark_29;
    if ((_e196.kind == gristle_inner_ROUND_CUT)) {
        gristle_inner_Soak _e199 = mark_29;
        float3 _e200 = q_12;
        const float _e201 = gristle_inner_on_cut_limb(_e199, _e200);
        local_20 = _e201;
    } else {
        gristle_inner_Soak _e202 = mark_29;
        float _e203 = facing_7;
        float3 _e204 = q_12;
        const float _e205 = gristle_inner_on_wounded_side(_e202, _e203, _e204);
        local_20 = _e205;
    }
    float _e207 = local_20;
    return (_e195 * _e207);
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
    float3 _e53 = rest_23;
    float _e55 = FREQUENCY;
    gristle_inner_Soak _e56 = mark_31;
    const float4 _e60 = gristle_inner_noise_slope((mul(_e53, gristle_inner_NOISE_TURN) * (_e55 / _e56.scale)));
    bends = _e60;
    float3 _e62 = rest_23;
    gristle_inner_Soak _e63 = mark_31;
    float4 _e66 = bends;
    float _e68 = WANDER_1;
    gristle_inner_Soak _e70 = mark_31;
    gristle_inner_Soak _e76 = mark_31;
    const float3 _e78 = gristle_inner_from_segment(((_e62 - _e63.centre) + ((_e66.xyz * _e68) * _e70.scale)), (0.0).xxx, _e76.normal);
    offset_6 = _e78;
    float3 _e80 = offset_6;
    gristle_inner_Soak _e81 = mark_31;
    depth_5 = dot(_e80, _e81.down);
    gristle_inner_Soak _e85 = mark_31;
    float2 _e87 = WIDTHS;
    float2 _e89 = WIDTHS;
    float4 _e91 = bends;
    float _e95 = WICKING_1;
    gristle_inner_Soak _e96 = mark_31;
    gristle_inner_Soak _e99 = mark_31;
    bool _e100 = is_cloth_11;
    const float _e101 = gristle_inner_wicked(_e99, _e100);
    float4 _e103 = bends;
    width_1 = ((_e85.radius * lerp(_e87.x, _e89.y, _e91.w)) + (((_e95 * _e96.scale) * _e101) * _e103.w));
    float _e108 = width_1;
    float3 _e109 = offset_6;
    gristle_inner_Soak _e110 = mark_31;
    float _e112 = depth_5;
    gristle_inner_Soak _e117 = mark_31;
    bool _e118 = is_cloth_11;
    const float _e119 = gristle_inner_patch_falloff(_e117, _e118);
    float _e120 = THICKNESS_1;
    const float _e121 = gristle_inner_strength_at((_e108 - length((_e109 - (_e110.down * _e112)))), _e119, _e120);
    strength_7 = _e121;
    float _e123 = strength_7;
    float2 _e124 = DEPTH_RAMP_1;
    float _e125 = depth_5;
    gristle_inner_Soak _e127 = mark_31;
    const float _e130 = gristle_inner_ease_1(_e124, (abs(_e125) / _e127.scale));
    float2 _e132 = FACING_RAMP_3;
    float _e133 = facing_9;
    const float _e134 = gristle_inner_ease_1(_e132, _e133);
    return ((_e123 * _e130) * _e134);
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
    float3 _e51 = rest_25;
    gristle_inner_Soak _e52 = mark_33;
    offset_7 = (_e51 - _e52.centre);
    float3 _e56 = rest_25;
    float _e57 = LOBE_FREQUENCY;
    gristle_inner_Soak _e58 = mark_33;
    gristle_inner_Soak _e62 = mark_33;
    const float _e68 = gristle_inner_noise_1(((_e56 * (_e57 / _e58.scale)) + ((_e62.seed * 40.0)).xxx));
    lobes_2 = _e68;
    float3 _e76 = rest_25;
    gristle_inner_Soak _e77 = mark_33;
    float3 _e79 = rest_25;
    gristle_inner_Soak _e80 = mark_33;
    bool _e84 = is_cloth_13;
    if (_e84) {
        local_21 = 0.0;
    } else {
        float _e86 = STREAKING;
        local_21 = _e86;
    }
    float _e88 = local_21;
    streaked = (_e76 - ((_e77.down * dot(_e79, _e80.down)) * _e88));
    float3 _e92 = streaked;
    float _e94 = MOTTLE_FREQUENCY;
    gristle_inner_Soak _e95 = mark_33;
    const float _e99 = gristle_inner_noise_1((mul(_e92, gristle_inner_NOISE_TURN) * (_e94 / _e95.scale)));
    mottle_2 = _e99;
    float _e101 = LOBE_REACH_1;
    float _e102 = lobes_2;
    float _e106 = MOTTLE_REACH_1;
    float _e107 = mottle_2;
    gristle_inner_Soak _e112 = mark_33;
    ragged = (((_e101 * (_e102 - 0.5)) + (_e106 * (_e107 - 0.5))) * _e112.scale);
    gristle_inner_Soak _e116 = mark_33;
    float3 _e118 = offset_7;
    gristle_inner_Soak _e119 = mark_33;
    float _e123 = WICKING_2;
    gristle_inner_Soak _e124 = mark_33;
    gristle_inner_Soak _e127 = mark_33;
    bool _e128 = is_cloth_13;
    const float _e129 = gristle_inner_wicked(_e127, _e128);
    float _e131 = lobes_2;
    under_tide = ((_e116.run + dot(_e118, _e119.down)) + (((_e123 * _e124.scale) * _e129) * _e131));
    gristle_inner_Soak _e135 = mark_33;
    float3 _e137 = offset_7;
    gristle_inner_Soak _e140 = mark_33;
    const float3 _e142 = gristle_inner_from_segment(_e137, (0.0).xxx, _e140.normal);
    float _e146 = LOBE_REACH_1;
    gristle_inner_Soak _e148 = mark_33;
    on_limb = ((_e135.radius - length(_e142)) - ((0.5 * _e146) * _e148.scale));
    float _e153 = under_tide;
    float _e154 = on_limb;
    float _e156 = ragged;
    inside_4 = (min(_e153, _e154) + _e156);
    bool _e159 = is_cloth_13;
    if (!(_e159)) {
        float _e161 = inside_4;
        float _e162 = GAP_REACH;
        gristle_inner_Soak _e163 = mark_33;
        float _e166 = mottle_2;
        float _e167 = lobes_2;
        float _e170 = GAP_NOISE;
        inside_4 = min(_e161, ((_e162 * _e163.scale) * (lerp(_e166, _e167, 0.3) - _e170)));
    }
    float _e174 = THINNEST_1;
    float _e175 = MOTTLE_THICKNESS_1;
    float _e176 = mottle_2;
    const float _e177 = gristle_inner_square(_e176);
    float _e180 = DEPTH_THICKNESS;
    float _e181 = inside_4;
    gristle_inner_Soak _e185 = mark_33;
    thickness_4 = ((_e174 + (_e175 * _e177)) + ((_e180 * max(_e181, 0.0)) / _e185.scale));
    float _e190 = WIPED_STRENGTH;
    float _e191 = WIPED_REACH;
    gristle_inner_Soak _e193 = mark_33;
    float _e197 = inside_4;
    const float _e198 = gristle_inner_ease((-(_e191) * _e193.scale), 0.0, _e197);
    float _e200 = mottle_2;
    wiped = ((_e190 * _e198) * _e200);
    float _e203 = inside_4;
    gristle_inner_Soak _e204 = mark_33;
    bool _e205 = is_cloth_13;
    const float _e206 = gristle_inner_patch_falloff(_e204, _e205);
    float _e207 = thickness_4;
    const float _e210 = gristle_inner_strength_at(_e203, _e206, min(_e207, 4.0));
    float _e211 = wiped;
    return (_e210 + _e211);
}

float3 gristle_inner_wound_noise_offset(gristle_inner_Wound wound)
{
    gristle_inner_Wound wound_1 = (gristle_inner_Wound)0;

    wound_1 = wound;
    gristle_inner_Wound _e27 = wound_1;
    return ((_e27.seed * 60.0)).xxx;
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
    uint _e35 = shape_1;
    if ((_e35 == gristle_inner_WOUND_CRUSH)) {
        float _e37 = CRUSH;
        local_24 = _e37;
    } else {
        uint _e38 = shape_1;
        if ((_e38 == gristle_inner_WOUND_RAGGED)) {
            float _e40 = RAGGED;
            local_23 = _e40;
        } else {
            uint _e41 = shape_1;
            if ((_e41 == gristle_inner_WOUND_PUNCTURE)) {
                float _e43 = PUNCTURE;
                local_22 = _e43;
            } else {
                float _e44 = GASH;
                local_22 = _e44;
            }
            float _e46 = local_22;
            local_23 = _e46;
        }
        float _e48 = local_23;
        local_24 = _e48;
    }
    float _e50 = local_24;
    return _e50;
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
    float2 _e39 = q_14;
    float2 _e41 = q_14;
    float _e43 = NUDGE_3;
    float _e47 = POINTS_1;
    float _e51 = tear_4;
    float _e52 = TWIST_1;
    phase_1 = frac(((atan2(_e39.y, (_e41.x + _e43)) * ((0.5 * _e47) / gristle_inner_PI)) + (_e51 * _e52)));
    float _e57 = FLAP_1;
    float _e58 = POINT_LENGTH;
    float _e60 = phase_1;
    const float _e64 = gristle_inner_square(((2.0 * _e60) - 1.0));
    return (_e57 - (_e58 * _e64));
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
    gristle_inner_Wound _e43 = wound_3;
    const float3 _e44 = gristle_inner_wound_noise_offset(_e43);
    offset_8 = _e44;
    float3 _e46 = p_46;
    float _e47 = TEAR_FREQUENCY;
    gristle_inner_Wound _e48 = wound_3;
    float3 _e53 = offset_8;
    const float4 _e55 = gristle_inner_noise_slope(((_e46 * (_e47 / _e48.size.y)) + _e53));
    tear_5 = _e55;
    bool _e57 = small_3;
    if (_e57) {
        local_25 = 0.5;
    } else {
        float3 _e59 = p_46;
        float _e61 = FRAY_FREQUENCY_1;
        gristle_inner_Wound _e62 = wound_3;
        float3 _e67 = offset_8;
        const float _e69 = gristle_inner_noise_1(((mul(_e59, gristle_inner_NOISE_TURN) * (_e61 / _e62.size.y)) + _e67));
        local_25 = _e69;
    }
    float _e71 = local_25;
    fray_3 = _e71;
    gristle_inner_Wound _e74 = wound_3;
    gristle_inner_Wound _e77 = wound_3;
    const float _e82 = gristle_inner_saturate((1.0 - (_e74.size.y / _e77.size.x)));
    elongation = _e82;
    float3 _e84 = p_46;
    gristle_inner_Wound _e86 = wound_3;
    q_15 = (_e84.xy / _e86.size);
    float2 _e91 = q_15;
    float _e94 = TAPER_1;
    float _e95 = elongation;
    float2 _e97 = q_15;
    const float _e99 = gristle_inner_square(_e97.x);
    q_15.y = (_e91.y / (1.0 - ((_e94 * _e95) * min(_e99, 1.0))));
    gristle_inner_Wound _e105 = wound_3;
    const float _e107 = gristle_inner_wound_raggedness(_e105.shape);
    raggedness_1 = _e107;
    gristle_inner_Wound _e109 = wound_3;
    bool _e112 = small_3;
    if (((_e109.shape == gristle_inner_WOUND_RAGGED) && !(_e112))) {
        float2 _e115 = q_15;
        float4 _e116 = tear_5;
        const float _e118 = gristle_inner_wound_star(_e115, _e116.w);
        local_26 = _e118;
    } else {
        local_26 = 0.0;
    }
    float _e121 = local_26;
    star = _e121;
    float2 _e123 = q_15;
    float3 _e124 = p_46;
    gristle_inner_Wound _e126 = wound_3;
    radial_12 = length(float3(_e123.x, _e123.y, (_e124.z / _e126.size.x)));
    float _e135 = radial_12;
    float4 _e136 = tear_5;
    float _e140 = raggedness_1;
    float _e142 = fray_3;
    float _e145 = raggedness_1;
    float _e147 = FRAY_SHARE_1;
    float _e150 = star;
    float _e151 = radial_12;
    const float _e152 = gristle_inner_saturate(_e151);
    radial_12 = (_e135 + ((((_e136.w - 0.5) * _e140) + (((_e142 - 0.5) * _e145) * _e147)) + (_e150 * _e152)));
    float4 _e156 = tear_5;
    float _e157 = fray_3;
    float _e158 = radial_12;
    float _e159 = footprint_13;
    gristle_inner_Wound _e160 = wound_3;
    float _e164 = MIN_BLUR;
    float2 _e166 = q_15;
    gristle_inner_Wound _e167 = wound_3;
    const float2 _e170 = gristle_inner_unit((_e166 / _e167.size));
    const gristle_inner_WoundOutline gristle_inner_woundoutline = Constructgristle_inner_WoundOutline(_e156, _e157, _e158, max((_e159 / _e160.size.y), _e164), float3(_e170.x, _e170.y, 0.0));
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
    gristle_inner_Wound _e41 = wound_5;
    gristle_inner_Wound _e45 = wound_5;
    float2 _e49 = SINK_RAMP;
    gristle_inner_WoundOutline _e50 = outline_1;
    const float _e52 = gristle_inner_ease_1(_e49, _e50.radial);
    gristle_inner_Wound _e54 = wound_5;
    if ((_e54.shape == gristle_inner_WOUND_BELLY)) {
        float _e57 = BELLY_SINK;
        local_27 = _e57;
    } else {
        local_27 = 1.0;
    }
    float _e60 = local_27;
    sunk = (((min(_e41.depth, 1.0) * _e45.size.y) * _e52) * _e60);
    float3 _e63 = p_48;
    float3 _e64 = towards_eye_1;
    float _e65 = sunk;
    float3 _e67 = towards_eye_1;
    float _e69 = MIN_COSINE;
    return (_e63 - ((_e64 * _e65) / (max(_e67.z, _e69)).xxx));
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
    gristle_inner_Wound _e35 = wound_7;
    gristle_inner_Wound _e37 = wound_7;
    const float3 _e39 = gristle_inner_dried(_e35.absorption, _e37.dryness);
    float _e40 = WET_BLOOD;
    float _e41 = DRY_BLOOD_2;
    gristle_inner_Wound _e42 = wound_7;
    const float3 _e46 = gristle_inner_through_blood(_e39, (_e40 + (_e41 * _e42.dryness)));
    film_13 = _e46;
    gristle_inner_Wound _e48 = wound_7;
    float3 _e51 = film_13;
    float _e55 = ROUGHNESS;
    float _e56 = OPEN;
    const gristle_inner_Tissue gristle_inner_tissue_1 = Constructgristle_inner_Tissue((_e48.palette.flesh * _e51), (0.0).xxx, _e55, _e56);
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
    gristle_inner_Wound _e48 = wound_9;
    is_puncture = (_e48.shape == gristle_inner_WOUND_PUNCTURE);
    float3 _e52 = floor_point_1;
    gristle_inner_Wound _e54 = wound_9;
    gristle_inner_WoundOutline _e58 = outline_3;
    float _e63 = RAGGEDNESS_1;
    radial_13 = (length((_e52.xy / _e54.size)) + ((_e58.tear.w - 0.5) * _e63));
    bool _e67 = is_puncture;
    if (_e67) {
        float _e68 = PUNCTURE_RADIUS;
        local_28 = _e68;
    } else {
        float _e69 = RADIUS_1;
        local_28 = _e69;
    }
    float _e71 = local_28;
    float _e72 = CORE_RADIUS_1;
    float _e73 = radial_13;
    const float _e74 = gristle_inner_ease(_e71, _e72, _e73);
    bool _e75 = is_puncture;
    if (_e75) {
        local_29 = 1.0;
    } else {
        gristle_inner_Wound _e77 = wound_9;
        local_29 = min(_e77.depth, 1.0);
    }
    float _e82 = local_29;
    cavity_7 = (_e74 * _e82);
    gristle_inner_Tissue _e86 = tissue_1;
    gristle_inner_Wound _e88 = wound_9;
    float _e90 = FLOOR_BLOOD;
    float _e91 = CAVITY_BLOOD;
    float _e92 = cavity_7;
    const float3 _e95 = gristle_inner_through_blood(_e88.absorption, (_e90 + (_e91 * _e92)));
    float _e97 = DARKENING;
    float _e98 = cavity_7;
    tissue_1.albedo = (_e86.albedo * (_e95 * (1.0 - (_e97 * _e98))));
    gristle_inner_Tissue _e104 = tissue_1;
    float _e107 = OCCLUSION;
    float _e108 = cavity_7;
    tissue_1.open = (_e104.open * (1.0 - (_e107 * _e108)));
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
    float _e43 = SPECKLE_BLOOD;
    gristle_inner_WoundOutline _e44 = outline_5;
    gristle_inner_Wound _e47 = wound_11;
    if ((_e47.shape == gristle_inner_WOUND_BELLY)) {
        float _e50 = BELLY_SPECKLE;
        local_30 = _e50;
    } else {
        local_30 = 1.0;
    }
    float _e53 = local_30;
    speckles = ((_e43 * _e44.fray) * _e53);
    float _e56 = THINNEST_BLOOD_3;
    float _e57 = speckles;
    float _e59 = CLOT_BLOOD_1;
    float2 _e60 = CLOT_RAMP_1;
    gristle_inner_WoundOutline _e61 = outline_5;
    const float _e64 = gristle_inner_ease_1(_e60, _e61.tear.w);
    float _e67 = DRY_BLOOD_3;
    gristle_inner_Wound _e68 = wound_11;
    blood_17 = (((_e56 + _e57) + (_e59 * _e64)) + (_e67 * _e68.dryness));
    gristle_inner_Wound _e73 = wound_11;
    gristle_inner_Wound _e75 = wound_11;
    const float3 _e77 = gristle_inner_dried(_e73.absorption, _e75.dryness);
    float _e78 = blood_17;
    const float3 _e79 = gristle_inner_through_blood(_e77, _e78);
    return _e79;
}

float4 gristle_inner_wound_lump_noise(gristle_inner_Wound wound_12, float3 floor_point_2)
{
    gristle_inner_Wound wound_13 = (gristle_inner_Wound)0;
    float3 floor_point_3 = (float3)0;
    float local_31 = (float)0;
    float frequency = (float)0;

    wound_13 = wound_12;
    floor_point_3 = floor_point_2;
    gristle_inner_Wound _e29 = wound_13;
    if ((_e29.shape == gristle_inner_WOUND_BELLY)) {
        local_31 = 1.9;
    } else {
        local_31 = 1.1;
    }
    float _e35 = local_31;
    gristle_inner_Wound _e36 = wound_13;
    frequency = (_e35 / _e36.size.y);
    float3 _e41 = floor_point_3;
    float _e42 = frequency;
    gristle_inner_Wound _e44 = wound_13;
    const float3 _e45 = gristle_inner_wound_noise_offset(_e44);
    const float4 _e47 = gristle_inner_noise_slope(((_e41 * _e42) - _e45));
    return _e47;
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
    float3 _e58 = floor_point_5;
    float _e60 = SLANT;
    float3 _e61 = floor_point_5;
    gristle_inner_Wound _e65 = wound_15;
    float _e69 = NARROWNESS;
    across_1 = (((_e58.y + (_e60 * _e61.x)) / _e65.size.y) * _e69);
    float2 _e72 = DEPTH_RAMP_2;
    gristle_inner_Wound _e73 = wound_15;
    const float _e75 = gristle_inner_ease_1(_e72, _e73.depth);
    float2 _e76 = SIDE_RAMP;
    float _e77 = across_1;
    gristle_inner_WoundOutline _e79 = outline_7;
    float _e83 = RAGGEDNESS_2;
    const float _e86 = gristle_inner_ease_1(_e76, (abs(_e77) + ((_e79.fray - 0.5) * _e83)));
    float2 _e88 = END_RAMP_2;
    gristle_inner_WoundOutline _e89 = outline_7;
    const float _e91 = gristle_inner_ease_1(_e88, _e89.radial);
    share_4 = ((_e75 * _e86) * _e91);
    gristle_inner_Wound _e94 = wound_15;
    float3 _e97 = film_15;
    float _e100 = CREST_BRIGHTNESS;
    float _e101 = SIDE_DARKENING;
    float _e102 = across_1;
    const float _e103 = gristle_inner_square(_e102);
    albedo_3 = ((_e94.palette.bone * sqrt(_e97)) * (_e100 - (_e101 * _e103)));
    float3 _e109 = albedo_3;
    float _e110 = ROUGHNESS_1;
    float _e111 = share_4;
    gristle_inner_cover_with(tissue_2, _e109, _e110, _e111);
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
    float4 _e53 = lumps_1;
    float _e55 = CONTOURS;
    across_2 = ((2.0 * frac((_e53.w * _e55))) - 1.0);
    gristle_inner_Wound _e62 = wound_17;
    if ((_e62.shape == gristle_inner_WOUND_BELLY)) {
        float2 _e65 = REACH_RAMP_3;
        gristle_inner_WoundOutline _e66 = outline_9;
        const float _e68 = gristle_inner_ease_1(_e65, _e66.radial);
        float2 _e69 = SIDE_RAMP_1;
        float _e70 = across_2;
        const float _e72 = gristle_inner_ease_1(_e69, abs(_e70));
        local_32 = (_e68 * _e72);
    } else {
        local_32 = 0.0;
    }
    float _e76 = local_32;
    share_5 = _e76;
    gristle_inner_Wound _e78 = wound_17;
    float _e80 = CREST_BLOOD;
    float _e81 = SIDE_BLOOD;
    float _e82 = across_2;
    const float _e83 = gristle_inner_square(_e82);
    const float3 _e86 = gristle_inner_through_blood(_e78.absorption, (_e80 + (_e81 * _e83)));
    blood_18 = _e86;
    gristle_inner_Wound _e89 = wound_17;
    float3 _e92 = film_17;
    float3 _e95 = blood_18;
    float _e97 = BRIGHTNESS;
    float _e99 = ROUGHNESS_2;
    float _e100 = share_5;
    gristle_inner_cover_with(tissue_3, (((_e89.palette.organ * sqrt(_e92)) * _e95) * _e97), _e99, _e100);
    gristle_inner_Tissue _e103 = tissue_3;
    float4 _e105 = lumps_1;
    const float3 _e107 = gristle_inner_unit_1(_e105.xyz);
    float _e108 = across_2;
    float _e110 = share_5;
    tissue_3.relief = (_e103.relief - ((_e107 * _e108) * _e110));
    float _e113 = share_5;
    return _e113;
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
    float2 _e44 = RING_RAMP;
    gristle_inner_WoundOutline _e46 = outline_11;
    float2 _e49 = RING_RAMP;
    gristle_inner_WoundOutline _e51 = outline_11;
    gristle_inner_WoundOutline _e54 = outline_11;
    const float _e56 = gristle_inner_ease((_e44.x - _e46.blur), (_e49.y + _e51.blur), _e54.radial);
    ring = _e56;
    float _e58 = ring;
    float2 _e59 = LOBE_RAMP;
    float _e60 = lumps_3;
    const float _e61 = gristle_inner_ease_1(_e59, _e60);
    gristle_inner_Wound _e63 = wound_19;
    share_6 = ((_e58 * _e61) * ((_e63.shape != gristle_inner_WOUND_CRUSH) ? 1.0 : 0.0));
    gristle_inner_Wound _e72 = wound_19;
    float3 _e75 = film_19;
    float _e77 = ROUGHNESS_3;
    float _e78 = share_6;
    gristle_inner_cover_with(tissue_4, (_e72.palette.fat * _e75), _e77, _e78);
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
    float2 _e40 = RING_RAMP_1;
    gristle_inner_WoundOutline _e42 = outline_13;
    float2 _e45 = RING_RAMP_1;
    gristle_inner_WoundOutline _e47 = outline_13;
    gristle_inner_WoundOutline _e50 = outline_13;
    const float _e52 = gristle_inner_ease((_e40.x - _e42.blur), (_e45.y + _e47.blur), _e50.radial);
    ring_1 = _e52;
    gristle_inner_Wound _e55 = wound_21;
    gristle_inner_Wound _e58 = wound_21;
    float _e60 = DERMIS_BLOOD;
    const float3 _e61 = gristle_inner_through_blood(_e58.absorption, _e60);
    float3 _e63 = film_21;
    float _e65 = ROUGHNESS_4;
    float _e66 = ring_1;
    gristle_inner_cover_with(tissue_5, ((_e55.palette.organ * _e61) * _e63), _e65, _e66);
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
    gristle_inner_WoundOutline _e56 = outline_15;
    radial_14 = _e56.radial;
    float2 _e59 = FOOT_RAMP;
    float _e60 = radial_14;
    const float _e61 = gristle_inner_ease_1(_e59, _e60);
    float2 _e62 = TOP_RAMP;
    float _e63 = radial_14;
    const float _e64 = gristle_inner_ease_1(_e62, _e63);
    float2 _e66 = LIP_RAMP;
    float _e67 = radial_14;
    const float _e68 = gristle_inner_ease_1(_e66, _e67);
    float _e69 = LIP_STEEPNESS;
    steepness_1 = ((_e61 * _e64) - (_e68 * _e69));
    gristle_inner_WoundOutline _e73 = outline_15;
    float _e75 = GRAZE_SLOPE;
    gristle_inner_Wound _e76 = wound_23;
    gristle_inner_WoundOutline _e82 = outline_15;
    float _e85 = TEAR_SLOPE;
    slope_3 = ((_e73.outward * (_e75 + min(_e76.depth, 1.0))) + (_e82.tear.xyz * _e85));
    gristle_inner_Tissue _e90 = tissue_6;
    float3 _e92 = slope_3;
    float _e93 = steepness_1;
    float _e96 = coils_1;
    tissue_6.relief = (_e90.relief + ((_e92 * _e93) * (1.0 - _e96)));
    gristle_inner_Tissue _e101 = tissue_6;
    float _e104 = SHADOW_OCCLUSION;
    float _e105 = SHADOW_HALF_WIDTH;
    float _e107 = radial_14;
    float _e108 = SHADOW_RADIUS;
    const float _e111 = gristle_inner_ease(_e105, 0.0, abs((_e107 - _e108)));
    tissue_6.open = (_e101.open * (1.0 - (_e104 * _e111)));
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
    float3 _e40 = p_50;
    float _e42 = THREAD_FREQUENCY_1;
    float _e44 = fray_5;
    const float _e50 = gristle_inner_square(((2.0 * frac(((_e40.x * _e42) + _e44))) - 1.0));
    thread = _e50;
    float _e52 = HEM;
    float _e53 = THREAD_LENGTH_1;
    float _e54 = thread;
    float _e56 = fray_5;
    float _e58 = THREAD_WIDTH;
    float _e59 = footprint_15;
    const float _e60 = gristle_inner_resolved(_e58, _e59);
    return (_e52 + (((_e53 * _e54) * _e56) * _e60));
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
    gristle_inner_Wound _e39 = wound_25;
    is_crush = (_e39.shape == gristle_inner_WOUND_CRUSH);
    bool _e43 = is_crush;
    if (_e43) {
        float _e44 = CRUSH_REACH;
        local_33 = _e44;
    } else {
        float _e45 = REACH;
        local_33 = _e45;
    }
    float _e47 = local_33;
    gristle_inner_WoundOutline _e49 = outline_17;
    const float _e51 = gristle_inner_ease(_e47, 1.0, _e49.radial);
    bool _e52 = is_crush;
    if (_e52) {
        float _e53 = CRUSH_SWELLING;
        local_34 = _e53;
    } else {
        local_34 = 1.0;
    }
    float _e56 = local_34;
    swelling_2 = (_e51 * _e56);
    gristle_inner_Wound _e59 = wound_25;
    float _e61 = BRUISE_BLOOD;
    float _e62 = swelling_2;
    const float3 _e64 = gristle_inner_through_blood(_e59.absorption, (_e61 * _e62));
    float _e66 = DARKENING_1;
    float _e67 = swelling_2;
    return (_e64 * (1.0 - (_e66 * _e67)));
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
    gristle_inner_Wound _e35 = wound_27;
    float3 _e36 = p_52;
    float _e37 = footprint_17;
    bool _e38 = small_5;
    const gristle_inner_WoundOutline _e39 = gristle_inner_wound_outline(_e35, _e36, _e37, _e38);
    outline_18 = _e39;
    gristle_inner_Wound _e41 = wound_27;
    gristle_inner_WoundOutline _e42 = outline_18;
    float3 _e43 = p_52;
    float3 _e44 = towards_eye_3;
    const float3 _e45 = gristle_inner_wound_floor_point(_e41, _e42, _e43, _e44);
    floor_point_6 = _e45;
    gristle_inner_Wound _e47 = wound_27;
    const gristle_inner_Tissue _e48 = gristle_inner_wound_plain_muscle(_e47);
    tissue_7 = _e48;
    gristle_inner_WoundOutline _e51 = outline_18;
    lumps_4 = ((1.0).xxxx - _e51.tear);
    bool _e56 = small_5;
    if (!(_e56)) {
        {
            float3 _e58 = floor_point_6;
            gristle_inner_Wound _e59 = wound_27;
            const float3 _e60 = gristle_inner_wound_noise_offset(_e59);
            in_muscle = (_e58 + _e60);
            float3 _e63 = in_muscle;
            gristle_inner_Wound _e64 = wound_27;
            gristle_inner_Wound _e67 = wound_27;
            gristle_inner_Wound _e69 = wound_27;
            float _e71 = footprint_17;
            const gristle_inner_Tissue _e72 = gristle_inner_muscle(_e63, _e64.palette.flesh, _e67.absorption, _e69.dryness, _e71);
            tissue_7 = _e72;
            gristle_inner_Wound _e73 = wound_27;
            float3 _e74 = floor_point_6;
            const float4 _e75 = gristle_inner_wound_lump_noise(_e73, _e74);
            lumps_4 = _e75;
        }
    }
    gristle_inner_Wound _e76 = wound_27;
    gristle_inner_WoundOutline _e77 = outline_18;
    const float3 _e78 = gristle_inner_wound_film(_e76, _e77);
    film_22 = _e78;
    gristle_inner_Wound _e81 = wound_27;
    gristle_inner_WoundOutline _e82 = outline_18;
    float3 _e83 = floor_point_6;
    gristle_inner_wound_add_cavity(tissue_7, _e81, _e82, _e83);
    gristle_inner_Wound _e86 = wound_27;
    gristle_inner_WoundOutline _e87 = outline_18;
    float3 _e88 = floor_point_6;
    float3 _e89 = film_22;
    gristle_inner_wound_add_bone(tissue_7, _e86, _e87, _e88, _e89);
    gristle_inner_Wound _e92 = wound_27;
    gristle_inner_WoundOutline _e93 = outline_18;
    float4 _e94 = lumps_4;
    float3 _e95 = film_22;
    const float _e97 = gristle_inner_wound_add_coils(tissue_7, _e92, _e93, _e94, _e95);
    coils_2 = _e97;
    gristle_inner_Wound _e100 = wound_27;
    gristle_inner_WoundOutline _e101 = outline_18;
    float4 _e102 = lumps_4;
    float3 _e104 = film_22;
    gristle_inner_wound_add_fat(tissue_7, _e100, _e101, _e102.w, _e104);
    gristle_inner_Wound _e107 = wound_27;
    gristle_inner_WoundOutline _e108 = outline_18;
    float3 _e109 = film_22;
    gristle_inner_wound_add_dermis(tissue_7, _e107, _e108, _e109);
    gristle_inner_Wound _e112 = wound_27;
    gristle_inner_WoundOutline _e113 = outline_18;
    float _e114 = coils_2;
    gristle_inner_wound_add_walls(tissue_7, _e112, _e113, _e114);
    gristle_inner_Wound _e118 = wound_27;
    if (_e118.in_cloth) {
        float3 _e120 = p_52;
        gristle_inner_WoundOutline _e121 = outline_18;
        float _e123 = footprint_17;
        const float _e124 = gristle_inner_wound_cloth_overhang(_e120, _e121.fray, _e123);
        local_35 = _e124;
    } else {
        local_35 = 0.0;
    }
    float _e127 = local_35;
    overhang = _e127;
    float _e129 = OPENING;
    gristle_inner_WoundOutline _e130 = outline_18;
    float _e133 = OPENING;
    gristle_inner_WoundOutline _e134 = outline_18;
    gristle_inner_WoundOutline _e137 = outline_18;
    float _e139 = overhang;
    const float _e141 = gristle_inner_ease((_e129 + _e130.blur), (_e133 - _e134.blur), (_e137.radial + _e139));
    cover = _e141;
    gristle_inner_Tissue _e143 = tissue_7;
    float _e144 = cover;
    gristle_inner_Wound _e145 = wound_27;
    gristle_inner_WoundOutline _e146 = outline_18;
    const float3 _e147 = gristle_inner_wound_bruise(_e145, _e146);
    const gristle_inner_WoundSurface gristle_inner_woundsurface = Constructgristle_inner_WoundSurface(_e143, _e144, _e147);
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
    float3 _e42 = q_17;
    float _e44 = SPACING_2;
    float _e45 = scale_10;
    cell_6 = floor((_e42.xy / ((_e44 * _e45)).xx));
    float2 _e51 = cell_6;
    gristle_inner_Cavity _e52 = cavity_9;
    const float4 _e54 = gristle_inner_cell_rolls(_e51, _e52.seed);
    rolls_3 = _e54;
    float2 _e56 = cell_6;
    float4 _e60 = rolls_3;
    float _e65 = JITTER_1;
    float _e68 = SPACING_2;
    float _e70 = scale_10;
    middle_1 = ((((_e56 + (0.5).xx) + ((_e60.xy - (0.5).xx) * _e65)) * _e68) * _e70);
    float4 _e73 = rolls_3;
    float2 _e75 = CHANCE_RAMP;
    float2 _e76 = middle_1;
    float3 _e77 = q_17;
    gristle_inner_Cavity _e83 = cavity_9;
    const float _e87 = gristle_inner_ease_1(_e75, (length(float3(_e76.x, _e76.y, _e77.z)) / _e83.radii.x));
    is_struck = (_e73.z < ((_e87 * 0.7) - 0.05));
    bool _e94 = is_struck;
    if (_e94) {
        float3 _e95 = q_17;
        float2 _e97 = middle_1;
        float _e99 = RADIUS_2;
        float _e100 = scale_10;
        float4 _e104 = rolls_3;
        local_36 = ((_e95.xy - _e97) / (((_e99 * _e100) * (0.6 + (0.6 * _e104.w)))).xx);
    } else {
        local_36 = gristle_inner_NO_PIT;
    }
    float2 _e112 = local_36;
    return _e112;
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
    float3 _e42 = q_19;
    gristle_inner_Cavity _e44 = cavity_11;
    float3 _e48 = q_19;
    gristle_inner_Cavity _e50 = cavity_11;
    float _e54 = NUDGE_4;
    float _e57 = TEETH;
    turns = ((atan2((_e42.y / _e44.radii.y), ((_e48.x / _e50.radii.x) + _e54)) * _e57) / 6.2831855);
    float _e64 = turns;
    gristle_inner_Cavity _e68 = cavity_11;
    const float4 _e70 = gristle_inner_cell_rolls(float2(floor(_e64), 0.0), _e68.seed);
    rolls_4 = _e70;
    float _e72 = turns;
    float3 _e76 = q_19;
    gristle_inner_Cavity _e77 = cavity_11;
    float _e82 = RING;
    float4 _e85 = rolls_4;
    float2 _e90 = TOOTH;
    float4 _e95 = rolls_4;
    float4 _e98 = rolls_4;
    offset_9 = (float2((frac(_e72) - 0.5), ((length((_e76 / _e77.radii.xyx)) - _e82) + (0.25 * _e85.x))) / (_e90 * ((0.6).xx + ((float2(0.5, 2.2) * _e95.yz) * _e98.yz))));
    float3 _e106 = q_19;
    const float2 _e108 = gristle_inner_unit(_e106.xy);
    outward = _e108;
    float _e110 = turns;
    float _e117 = TEETH;
    float _e121 = CORNER;
    has_tooth = (abs(cos(((((floor(_e110) + 0.5) * 2.0) * gristle_inner_PI) / _e117))) < _e121);
    bool _e124 = has_tooth;
    if (_e124) {
        float2 _e125 = outward;
        float2 _e126 = offset_9;
        float2 _e129 = outward;
        float2 _e132 = outward;
        float2 _e135 = offset_9;
        local_37 = ((_e125 * _e126.y) + (float2(-(_e129.y), _e132.x) * _e135.x));
    } else {
        local_37 = gristle_inner_NO_PIT;
    }
    float2 _e140 = local_37;
    return _e140;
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
    gristle_inner_Opening _e67 = opening_2;
    gristle_inner_Carving _e69 = carving_5;
    const gristle_inner_Cavity _e71 = gristle_inner_cavity_at(_e67.row, _e69.scale);
    cavity_12 = _e71;
    float3 _e73 = rest_27;
    float _e74 = BLOTCH_FREQUENCY;
    gristle_inner_Carving _e75 = carving_5;
    const float _e79 = gristle_inner_noise_1((_e73 * (_e74 / _e75.scale)));
    blotch_1 = (_e79 - 0.5);
    gristle_inner_Opening _e84 = opening_2;
    gristle_inner_Cavity _e86 = cavity_12;
    float _e90 = blotch_1;
    float _e91 = BLOTCHINESS;
    const float _e96 = gristle_inner_saturate((1.0 - ((_e84.flesh / _e86.bruise) * (1.0 + (_e90 * _e91)))));
    inward = _e96;
    float3 _e98 = rest_27;
    gristle_inner_Cavity _e99 = cavity_12;
    gristle_inner_Cavity _e102 = cavity_12;
    q_20 = mul(_e102.rest_from_cavity, (_e98 - _e99.centre));
    float _e110 = inward;
    gristle_inner_Cavity _e111 = cavity_12;
    if ((_e111.shape == gristle_inner_WOUND_GASH)) {
        float2 _e114 = TIP_RAMP;
        float3 _e115 = q_20;
        gristle_inner_Cavity _e118 = cavity_12;
        const float _e122 = gristle_inner_ease_1(_e114, (abs(_e115.x) / _e118.radii.x));
        local_38 = _e122;
    } else {
        local_38 = 1.0;
    }
    float _e125 = local_38;
    inward = (_e110 * _e125);
    gristle_inner_Cavity _e127 = cavity_12;
    if ((_e127.shape == gristle_inner_WOUND_CRUSH)) {
        local_39 = 1.0;
    } else {
        float _e131 = OPEN_BRUISE;
        local_39 = _e131;
    }
    float _e133 = local_39;
    bool _e134 = is_cloth_15;
    strength_8 = (_e133 * (!(_e134) ? 1.0 : 0.0));
    float _e143 = inward;
    const float _e144 = gristle_inner_ease(0.0, 0.75, _e143);
    float _e145 = strength_8;
    bruise = (_e144 * _e145);
    gristle_inner_Cavity _e157 = cavity_12;
    bool _e160 = is_cloth_15;
    punctured = (((_e157.shape == gristle_inner_WOUND_PUNCTURE) && !(_e160)) ? 1.0 : 0.0);
    float _e167 = COLLAR_WIDTH;
    gristle_inner_Carving _e168 = carving_5;
    float _e172 = blotch_1;
    gristle_inner_Opening _e176 = opening_2;
    const float _e178 = gristle_inner_ease(((_e167 * _e168.scale) * (1.0 + _e172)), 0.0, _e176.surface);
    float _e179 = punctured;
    collar = (_e178 * _e179);
    float _e182 = SWELLING;
    gristle_inner_Cavity _e183 = cavity_12;
    if ((_e183.shape == gristle_inner_WOUND_CRUSH)) {
        local_40 = 1.0;
    } else {
        float _e187 = WELT;
        local_40 = _e187;
    }
    float _e189 = local_40;
    swelling_3 = (_e182 * _e189);
    float _e192 = SCUFF_WIDTH;
    gristle_inner_Carving _e193 = carving_5;
    gristle_inner_Opening _e197 = opening_2;
    const float _e199 = gristle_inner_ease((_e192 * _e193.scale), 0.0, _e197.surface);
    scuff = _e199;
    gristle_inner_Cavity _e201 = cavity_12;
    if ((_e201.shape == gristle_inner_WOUND_CRATER)) {
        gristle_inner_Cavity _e204 = cavity_12;
        float3 _e205 = q_20;
        gristle_inner_Carving _e206 = carving_5;
        const float2 _e208 = gristle_inner_pellet_pit(_e204, _e205, _e206.scale);
        local_42 = _e208;
    } else {
        gristle_inner_Cavity _e209 = cavity_12;
        if ((_e209.shape == gristle_inner_WOUND_BITE)) {
            gristle_inner_Cavity _e212 = cavity_12;
            float3 _e213 = q_20;
            const float2 _e214 = gristle_inner_tooth_pit(_e212, _e213);
            local_41 = _e214;
        } else {
            local_41 = gristle_inner_NO_PIT;
        }
        float2 _e216 = local_41;
        local_42 = _e216;
    }
    float2 _e218 = local_42;
    pit = _e218;
    float2 _e220 = pit;
    float _e222 = PIT_RAGGEDNESS;
    float3 _e223 = rest_27;
    float _e225 = BLOTCH_FREQUENCY;
    gristle_inner_Carving _e227 = carving_5;
    const float _e231 = gristle_inner_noise_1((_e223 * ((6.0 * _e225) / _e227.scale)));
    from_pit = (length(_e220) + (_e222 * (_e231 - 0.5)));
    float3 _e237 = absorption_17;
    float3 _e238 = BRUISE_DEPTH;
    const float3 _e239 = gristle_inner_flush_depth(_e237, _e238);
    float _e241 = bruise;
    float _e243 = bruise;
    float _e244 = blotch_1;
    float3 _e249 = absorption_17;
    float3 _e250 = COLLAR_DEPTH;
    const float3 _e251 = gristle_inner_flush_depth(_e249, _e250);
    float _e252 = collar;
    float _e257 = PIT_DARKENING;
    float _e260 = from_pit;
    const float _e261 = gristle_inner_ease(0.85, 0.5, _e260);
    float3 _e265 = absorption_17;
    float _e266 = BRUISE_BLOOD_1;
    float _e267 = bruise;
    float _e269 = SCUFF_BLOOD;
    float _e270 = scuff;
    float _e273 = PIT_BLOOD;
    float _e276 = from_pit;
    const float _e277 = gristle_inner_ease(1.25, 1.0, _e276);
    const float3 _e280 = gristle_inner_through_blood(_e265, (((_e266 * _e267) + (_e269 * _e270)) + (_e273 * _e277)));
    tint = ((exp((((-(_e239) * _e241) * (_e243 + (_e244 * 0.6))) - (_e251 * _e252))) * (1.0 - (_e257 * _e261))) * _e280);
    float _e283 = ROLL;
    gristle_inner_Opening _e285 = opening_2;
    float _e287 = ROLL_WIDTH;
    gristle_inner_Carving _e288 = carving_5;
    const float _e293 = gristle_inner_saturate((1.0 - (_e285.surface / (_e287 * _e288.scale))));
    const float _e294 = gristle_inner_square(_e293);
    roll = (_e283 * _e294);
    gristle_inner_Cavity _e297 = cavity_12;
    float3 _e298 = rest_27;
    const float4 _e299 = gristle_inner_smooth_gap(_e297, _e298);
    float _e301 = roll;
    float _e302 = swelling_3;
    float _e305 = inward;
    float _e308 = inward;
    float _e311 = strength_8;
    relief_3 = (_e299.xyz * (_e301 - ((((_e302 * 4.0) * _e305) * (1.0 - _e308)) * _e311)));
    float3 _e316 = tint;
    float3 _e317 = relief_3;
    gristle_inner_Cavity _e318 = cavity_12;
    float2 _e320 = pit;
    float _e326 = PIT_SLOPE;
    float _e330 = from_pit;
    const float _e331 = gristle_inner_ease(1.7, 1.2, _e330);
    const gristle_inner_Lip gristle_inner_lip = Constructgristle_inner_Lip(_e316, (_e317 + ((mul(float3(_e320.x, _e320.y, 0.0), _e318.rest_from_cavity) * _e326) * _e331)));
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
    float4 _e35 = place_1;
    float3 _e37 = ddx(_e35.xyz);
    rest_x = _e37;
    float4 _e39 = place_1;
    float3 _e41 = ddy(_e39.xyz);
    rest_y = _e41;
    float3 _e43 = position_1;
    float3 _e44 = ddx(_e43);
    host_x = _e44;
    float3 _e46 = position_1;
    float3 _e47 = ddy(_e46);
    host_y = _e47;
    float3 _e49 = rest_x;
    float3 _e50 = rest_y;
    face_1 = cross(_e49, _e50);
    float3 _e53 = face_1;
    float _e55 = MIN_AREA;
    area = max(length(_e53), _e55);
    float _e58 = area;
    float3 _e59 = host_x;
    float3 _e60 = host_y;
    float _e63 = MIN_AREA;
    shrink = sqrt((_e58 / max(length(cross(_e59, _e60)), _e63)));
    float _e68 = area;
    float3 _e69 = rest_x;
    float3 _e70 = rest_x;
    float3 _e72 = rest_y;
    float3 _e73 = rest_y;
    float _e76 = MIN_AREA;
    footprint_18 = (_e68 / sqrt(max(max(dot(_e69, _e70), dot(_e72, _e73)), _e76)));
    float4 _e81 = place_1;
    float4 _e83 = skin_1;
    const float3 _e85 = gristle_inner_unit_1(_e83.xyz);
    float4 _e86 = skin_1;
    float4 _e89 = skin_1;
    float _e94 = footprint_18;
    float3 _e95 = rest_y;
    float3 _e96 = face_1;
    float _e97 = area;
    float _e101 = area;
    float3 _e104 = face_1;
    float _e105 = area;
    float3 _e108 = rest_x;
    float _e110 = area;
    float3 _e113 = host_x;
    float _e114 = shrink;
    float3 _e116 = host_y;
    float _e117 = shrink;
    const gristle_inner_Spot gristle_inner_spot = Constructgristle_inner_Spot(_e81.xyz, _e85, (_e86.w > gristle_inner_SUBSTANCE_EDGE), (_e89.w < -0.5), _e94, (cross(_e95, (_e96 / (_e97).xxx)) / (_e101).xxx), (cross((_e104 / (_e105).xxx), _e108) / (_e110).xxx), (_e113 * _e114), (_e116 * _e117));
    return gristle_inner_spot;
}

float3 gristle_inner_on_host_skin(gristle_inner_Spot spot, float3 direction)
{
    gristle_inner_Spot spot_1 = (gristle_inner_Spot)0;
    float3 direction_1 = (float3)0;

    spot_1 = spot;
    direction_1 = direction;
    gristle_inner_Spot _e31 = spot_1;
    gristle_inner_Spot _e33 = spot_1;
    float3 _e35 = direction_1;
    gristle_inner_Spot _e38 = spot_1;
    gristle_inner_Spot _e40 = spot_1;
    float3 _e42 = direction_1;
    return ((_e31.x_step * dot(_e33.x_gradient, _e35)) + (_e38.y_step * dot(_e40.y_gradient, _e42)));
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
    gristle_inner_Mark _e35 = mark_35;
    radius_4 = _e35.centre_size.w;
    gristle_inner_Mark _e39 = mark_35;
    gristle_inner_Marked _e42 = marked_1;
    strength_9 = (_e39.normal_size.w * _e42.presence);
    gristle_inner_Mark _e46 = mark_35;
    seed_20 = _e46.direction_seed.w;
    gristle_inner_Spot _e50 = spot_3;
    gristle_inner_Mark _e52 = mark_35;
    float _e56 = radius_4;
    p_53 = ((_e50.rest - _e52.centre_size.xyz) / (_e56).xxx);
    float3 _e60 = p_53;
    gristle_inner_Spot _e61 = spot_3;
    gristle_inner_Mark _e63 = mark_35;
    const float _e67 = gristle_inner_blemish_cover(_e60, dot(_e61.rest_normal, _e63.normal_size.xyz));
    gristle_inner_Spot _e68 = spot_3;
    cover_1 = (_e67 * (!(_e68.is_hard) ? 1.0 : 0.0));
    gristle_inner_Mark _e76 = mark_35;
    if ((_e76.state.x == 0.0)) {
        float3 _e81 = albedo_5;
        float _e84 = seed_20;
        float3 _e85 = p_53;
        float _e86 = strength_9;
        gristle_inner_Marked _e87 = marked_1;
        const float3 _e89 = gristle_inner_black_eye(_e84, _e85, _e86, _e87.absorption);
        float _e90 = cover_1;
        gristle_inner_Spot _e91 = spot_3;
        return (_e81 * lerp((1.0).xxx, _e89, ((_e90 * (!(_e91.is_cloth) ? 1.0 : 0.0))).xxx));
    }
    float _e101 = seed_20;
    float3 _e102 = p_53;
    float _e103 = radius_4;
    gristle_inner_Spot _e104 = spot_3;
    const gristle_inner_Burn _e106 = gristle_inner_burn_at(_e101, _e102, _e103, _e104.footprint);
    burn_5 = _e106;
    float3 _e108 = albedo_5;
    float3 _e109 = albedo_5;
    gristle_inner_Burn _e110 = burn_5;
    gristle_inner_Marked _e111 = marked_1;
    const float3 _e113 = gristle_inner_burn_transmittance(_e110, _e111.absorption);
    gristle_inner_Burn _e115 = burn_5;
    gristle_inner_Marked _e116 = marked_1;
    const float3 _e118 = gristle_inner_burn_albedo(_e115, _e116.absorption);
    float _e120 = cover_1;
    float _e121 = strength_9;
    return lerp(_e108, ((_e109 * _e113) + _e118), ((_e120 * _e121)).xxx);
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
    gristle_inner_Heat _e37 = heat_5;
    gristle_inner_Spot _e38 = spot_5;
    gristle_inner_Marked _e40 = marked_3;
    gristle_inner_Marked _e44 = marked_3;
    bool _e46 = is_inert_3;
    gristle_inner_Spot _e47 = spot_5;
    gristle_inner_Spot _e50 = spot_5;
    gristle_inner_Spot _e53 = spot_5;
    gristle_inner_Marked _e55 = marked_3;
    const gristle_inner_Burnt _e58 = gristle_inner_burnt_at(_e37, (_e38.rest / (_e40.scale).xxx), _e44.absorption, ((_e46 || _e47.is_cloth) || _e50.is_hard), (_e53.footprint / _e55.scale));
    burnt_1 = _e58;
    gristle_inner_Burnt _e60 = burnt_1;
    gristle_inner_Marked _e62 = marked_3;
    cover_2 = (_e60.cover * _e62.presence);
    GristleSurface _e66 = beneath_1;
    GristleSurface _e68 = beneath_1;
    gristle_inner_Burnt _e70 = burnt_1;
    gristle_inner_Burnt _e73 = burnt_1;
    gristle_inner_Marked _e76 = marked_3;
    GristleSurface _e80 = beneath_1;
    gristle_inner_Burnt _e82 = burnt_1;
    gristle_inner_Marked _e84 = marked_3;
    const float _e87 = gristle_inner_dulled(_e82.roughness, _e84.gloss.y);
    float _e88 = cover_2;
    GristleSurface _e90 = beneath_1;
    gristle_inner_Spot _e92 = spot_5;
    gristle_inner_Burnt _e93 = burnt_1;
    const float3 _e95 = gristle_inner_on_host_skin(_e92, _e93.relief);
    gristle_inner_Marked _e96 = marked_3;
    const float3 _e99 = gristle_inner_with_relief(_e90.normal, (_e95 * _e96.presence));
    float _e101 = cover_2;
    gristle_inner_Burnt _e102 = burnt_1;
    gristle_inner_Marked _e104 = marked_3;
    const GristleSurface gristlesurface = ConstructGristleSurface(lerp(_e66.albedo, ((_e68.albedo * _e70.kept) + _e73.albedo), (_e76.presence).xxx), lerp(_e80.roughness, _e87, _e88), _e99, 1.0, _e101, (_e102.glow * _e104.presence));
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
    gristle_inner_Mark _e37 = mark_37;
    gristle_inner_Mark _e41 = mark_37;
    gristle_inner_Mark _e44 = mark_37;
    gristle_inner_Mark _e47 = mark_37;
    gristle_inner_Mark _e50 = mark_37;
    gristle_inner_Mark _e53 = mark_37;
    gristle_inner_Mark _e56 = mark_37;
    gristle_inner_Marked _e59 = marked_5;
    gristle_inner_Spot _e61 = spot_7;
    gristle_inner_Mark _e63 = mark_37;
    soak = Constructgristle_inner_Soak(gristle_inner_f2u32(_e37.state.x), _e41.centre_size.xyz, _e44.centre_size.w, _e47.normal_size.xyz, _e50.normal_size.w, _e53.direction_seed.xyz, _e56.direction_seed.w, _e59.scale, _e61.footprint, _e63.state.y);
    gristle_inner_Spot _e68 = spot_7;
    gristle_inner_Soak _e70 = soak;
    facing_10 = dot(_e68.rest_normal, _e70.normal);
    gristle_inner_Soak _e75 = soak;
    if ((_e75.kind == gristle_inner_SPRAY)) {
        {
            gristle_inner_Soak _e78 = soak;
            gristle_inner_Spot _e79 = spot_7;
            float _e81 = facing_10;
            const float _e82 = gristle_inner_spray_strength(_e78, _e79.rest, _e81);
            float2 _e83 = SPRAY_RAMP;
            gristle_inner_Spot _e84 = spot_7;
            gristle_inner_Marked _e86 = marked_5;
            const float _e89 = gristle_inner_ease_1(_e83, (_e84.footprint / _e86.scale));
            strength_10 = (_e82 * _e89);
        }
    } else {
        gristle_inner_Soak _e91 = soak;
        if ((_e91.kind == gristle_inner_TRICKLE)) {
            {
                gristle_inner_Soak _e94 = soak;
                gristle_inner_Spot _e95 = spot_7;
                gristle_inner_Spot _e97 = spot_7;
                gristle_inner_Soak _e99 = soak;
                gristle_inner_Spot _e102 = spot_7;
                const float _e104 = gristle_inner_trickle_strength(_e94, _e95.rest, dot(_e97.rest_normal, _e99.down), _e102.is_cloth);
                strength_10 = _e104;
            }
        } else {
            gristle_inner_Soak _e105 = soak;
            if ((_e105.kind == gristle_inner_TOUCH)) {
                {
                    gristle_inner_Soak _e108 = soak;
                    gristle_inner_Spot _e109 = spot_7;
                    gristle_inner_Spot _e111 = spot_7;
                    const float _e113 = gristle_inner_touch_strength(_e108, _e109.rest, _e111.is_cloth);
                    strength_10 = _e113;
                }
            } else {
                {
                    gristle_inner_Soak _e114 = soak;
                    gristle_inner_Spot _e115 = spot_7;
                    float _e117 = facing_10;
                    gristle_inner_Spot _e118 = spot_7;
                    const float _e120 = gristle_inner_soak_strength(_e114, _e115.rest, _e117, _e118.is_cloth);
                    strength_10 = _e120;
                }
            }
        }
    }
    gristle_inner_Mark _e122 = mark_37;
    float3 _e124 = _e122.state.yzw;
    float _e129 = strength_10;
    gristle_inner_Marked _e131 = marked_5;
    return ((float4(1.0, _e124.x, _e124.y, _e124.z) * _e129) * _e131.presence);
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
    float4 _e37 = sum_1;
    float2 _e38 = _e37.zw;
    float4 _e39 = sum_1;
    float4 _e41 = sum_1;
    float4 _e44 = sum_1;
    float4 _e50 = sum_1;
    float4 _e54 = sum_1;
    float4 _e56 = sum_1;
    float4 _e59 = sum_1;
    float2 _e61 = slope_5;
    float4 _e62 = sum_1;
    float2 _e64 = slope_5;
    float2 _e65 = slope_5;
    const float _e66 = gristle_inner_outline_coverage(_e62.x, _e64, _e65);
    film_23 = Constructgristle_inner_Film((float3(_e38.x, _e38.y, ((_e39.x - _e41.z) - _e44.w)) / (_e50.x).xxx), (_e54.y / _e56.x), _e59.x, _e61, _e66);
    gristle_inner_Spot _e69 = spot_9;
    gristle_inner_Marked _e71 = marked_7;
    const float _e74 = gristle_inner_porosity_of(_e69.is_cloth, _e71.gloss.x);
    porosity_10 = _e74;
    gristle_inner_Film _e76 = film_23;
    float _e77 = porosity_10;
    const gristle_inner_Film _e78 = gristle_inner_soaked_into(_e76, _e77);
    film_23 = _e78;
    gristle_inner_Film _e79 = film_23;
    gristle_inner_Spot _e83 = spot_9;
    const gristle_inner_Blood _e85 = gristle_inner_blood_of(_e79, true, (0.0).xxxx, _e83.footprint);
    blood_19 = _e85;
    gristle_inner_Spot _e87 = spot_9;
    gristle_inner_Spot _e88 = spot_9;
    float2 _e90 = slope_5;
    gristle_inner_Spot _e93 = spot_9;
    float2 _e95 = slope_5;
    const float3 _e99 = gristle_inner_on_host_skin(_e87, ((_e88.x_gradient * _e90.x) + (_e93.y_gradient * _e95.y)));
    gradient = _e99;
    float3 _e101 = gradient;
    gristle_inner_Blood _e102 = blood_19;
    float _e103 = porosity_10;
    const float _e104 = gristle_inner_meniscus_rise(_e102, _e103);
    relief_4 = (_e101 * _e104);
    float3 _e107 = relief_4;
    float3 _e109 = relief_4;
    float3 _e110 = relief_4;
    relief_4 = (_e107 * rsqrt((1.0 + dot(_e109, _e110))));
    gristle_inner_Film _e115 = film_23;
    gristle_inner_Blood _e116 = blood_19;
    float _e117 = porosity_10;
    gristle_inner_Spot _e118 = spot_9;
    const float _e120 = gristle_inner_film_roughness(_e115, _e116, _e117, _e118.footprint);
    gristle_inner_Marked _e121 = marked_7;
    const float _e124 = gristle_inner_dulled(_e120, _e121.gloss.y);
    roughness_5 = _e124;
    GristleSurface _e126 = beneath_3;
    gristle_inner_Film _e128 = film_23;
    gristle_inner_Blood _e129 = blood_19;
    float _e130 = porosity_10;
    const float3 _e131 = gristle_inner_transmittance(_e128, _e129, _e130);
    gristle_inner_Film _e133 = film_23;
    gristle_inner_Blood _e134 = blood_19;
    const float3 _e135 = gristle_inner_scattering_albedo(_e133, _e134);
    GristleSurface _e137 = beneath_3;
    float _e139 = roughness_5;
    gristle_inner_Film _e140 = film_23;
    GristleSurface _e143 = beneath_3;
    float3 _e145 = relief_4;
    gristle_inner_Film _e146 = film_23;
    const float3 _e149 = gristle_inner_with_relief(_e143.normal, (_e145 * _e146.cover));
    GristleSurface _e151 = beneath_3;
    gristle_inner_Film _e153 = film_23;
    GristleSurface _e156 = beneath_3;
    gristle_inner_Film _e159 = film_23;
    gristle_inner_Film _e163 = film_23;
    gristle_inner_Blood _e164 = blood_19;
    const float3 _e165 = gristle_inner_glow_of(_e163, _e164);
    gristle_inner_Marked _e166 = marked_7;
    const GristleSurface gristlesurface_1 = ConstructGristleSurface(((_e126.albedo * _e131) + _e135), lerp(_e137.roughness, _e139, _e140.cover), _e149, 1.0, max(_e151.cover, _e153.cover), ((_e156.emission * (1.0 - _e159.cover)) + (_e165 * _e166.glow)));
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
    gristle_inner_Mark _e39 = mark_39;
    along_2 = _e39.direction_seed.xyz;
    gristle_inner_Mark _e43 = mark_39;
    outward_1 = _e43.normal_size.xyz;
    float3 _e47 = outward_1;
    float3 _e48 = along_2;
    across_3 = cross(_e47, _e48);
    gristle_inner_Mark _e51 = mark_39;
    gristle_inner_Mark _e54 = mark_39;
    gristle_inner_Mark _e58 = mark_39;
    gristle_inner_Mark _e61 = mark_39;
    gristle_inner_Marked _e64 = marked_9;
    gristle_inner_Mark _e66 = mark_39;
    gristle_inner_Mark _e69 = mark_39;
    gristle_inner_Marked _e73 = marked_9;
    gristle_inner_Spot _e75 = spot_11;
    wound_28 = Constructgristle_inner_Wound(float2(_e51.centre_size.w, _e54.normal_size.w), _e58.state.z, _e61.direction_seed.w, _e64.absorption, _e66.state.y, gristle_inner_f2u32(_e69.state.x), _e73.palette, _e75.is_cloth);
    gristle_inner_Spot _e79 = spot_11;
    gristle_inner_Mark _e81 = mark_39;
    offset_10 = (_e79.rest - _e81.centre_size.xyz);
    gristle_inner_Spot _e86 = spot_11;
    float3 _e87 = along_2;
    const float3 _e88 = gristle_inner_on_host_skin(_e86, _e87);
    const float3 _e89 = gristle_inner_unit_1(_e88);
    x_9 = _e89;
    gristle_inner_Spot _e91 = spot_11;
    float3 _e92 = across_3;
    const float3 _e93 = gristle_inner_on_host_skin(_e91, _e92);
    const float3 _e94 = gristle_inner_unit_1(_e93);
    y = _e94;
    gristle_inner_Wound _e96 = wound_28;
    float3 _e97 = offset_10;
    float3 _e98 = along_2;
    float3 _e100 = offset_10;
    float3 _e101 = across_3;
    float3 _e103 = offset_10;
    float3 _e104 = outward_1;
    float3 _e107 = to_eye_1;
    float3 _e108 = x_9;
    float3 _e110 = to_eye_1;
    float3 _e111 = y;
    float3 _e113 = to_eye_1;
    float3 _e114 = normal_3;
    gristle_inner_Spot _e117 = spot_11;
    const gristle_inner_WoundSurface _e120 = gristle_inner_wound_at(_e96, float3(dot(_e97, _e98), dot(_e100, _e101), dot(_e103, _e104)), float3(dot(_e107, _e108), dot(_e110, _e111), dot(_e113, _e114)), _e117.footprint, false);
    opening_3 = _e120;
    gristle_inner_WoundSurface _e122 = opening_3;
    tissue_8 = _e122.tissue;
    gristle_inner_Marked _e125 = marked_9;
    gristle_inner_Spot _e127 = spot_11;
    float3 _e129 = outward_1;
    const float _e131 = gristle_inner_ease_1(gristle_inner_WOUND_FACING_RAMP, dot(_e127.rest_normal, _e129));
    gristle_inner_Spot _e133 = spot_11;
    presence_2 = ((_e125.presence * _e131) * (!(_e133.is_hard) ? 1.0 : 0.0));
    float _e141 = presence_2;
    gristle_inner_WoundSurface _e142 = opening_3;
    share_7 = (_e141 * _e142.cover);
    GristleSurface _e146 = beneath_5;
    gristle_inner_WoundSurface _e148 = opening_3;
    gristle_inner_Tissue _e151 = tissue_8;
    gristle_inner_Tissue _e153 = tissue_8;
    const float _e155 = gristle_inner_direct_share(_e153.open);
    gristle_inner_WoundSurface _e157 = opening_3;
    albedo_6 = lerp((_e146.albedo * _e148.bruise), (_e151.albedo * _e155), (_e157.cover).xxx);
    gristle_inner_Tissue _e162 = tissue_8;
    gristle_inner_Marked _e164 = marked_9;
    gristle_inner_Marked _e167 = marked_9;
    const float _e171 = gristle_inner_dulled(_e162.roughness, (_e164.gloss.y * _e167.palette.gloss));
    roughness_6 = _e171;
    float3 _e173 = normal_3;
    float3 _e174 = x_9;
    gristle_inner_Tissue _e175 = tissue_8;
    float3 _e179 = y;
    gristle_inner_Tissue _e180 = tissue_8;
    const float3 _e185 = gristle_inner_with_relief(_e173, ((_e174 * _e175.relief.x) + (_e179 * _e180.relief.y)));
    bumped = _e185;
    GristleSurface _e187 = beneath_5;
    float3 _e189 = albedo_6;
    float _e190 = presence_2;
    GristleSurface _e193 = beneath_5;
    float _e195 = roughness_6;
    float _e196 = share_7;
    GristleSurface _e198 = beneath_5;
    float3 _e200 = bumped;
    float _e201 = share_7;
    const float3 _e204 = gristle_inner_unit_1(lerp(_e198.normal, _e200, (_e201).xxx));
    GristleSurface _e205 = beneath_5;
    gristle_inner_Tissue _e207 = tissue_8;
    float _e209 = share_7;
    GristleSurface _e211 = beneath_5;
    float _e213 = share_7;
    GristleSurface _e215 = beneath_5;
    float _e218 = share_7;
    const GristleSurface gristlesurface_2 = ConstructGristleSurface(lerp(_e187.albedo, _e189, (_e190).xxx), lerp(_e193.roughness, _e195, _e196), _e204, lerp(_e205.occlusion, _e207.open, _e209), max(_e211.cover, _e213), (_e215.emission * (1.0 - _e218)));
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
    float4 _e29 = limb_1;
    segments = gristle_inner_f2u32((_e29.w + 0.5));
    float4 _e35 = limb_1;
    if ((_e35.z > 0.0)) {
        local_44 = 12u;
    } else {
        float4 _e40 = limb_1;
        if ((_e40.y > 0.0)) {
            local_43 = 6u;
        } else {
            local_43 = 0u;
        }
        uint _e47 = local_43;
        local_44 = _e47;
    }
    uint _e49 = local_44;
    shift = _e49;
    float4 _e51 = limb_1;
    if ((_e51.x > 0.0)) {
        uint _e55 = segments;
        uint _e56 = shift;
        local_45 = ((_e55 >> _e56) & 63u);
    } else {
        local_45 = 0u;
    }
    uint _e62 = local_45;
    return _e62;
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
    uint4 _e35 = draw_5;
    const gristle_inner_Carving _e36 = gristle_inner_carving_of(_e35);
    carving_6 = _e36;
    float4 _e38 = place_3;
    float4 _e42 = place_3;
    uint4 _e44 = draw_5;
    const bool _e47 = gristle_inner_has_dissolved(_e42.xyz, asfloat(_e44.w));
    gristle_inner_Carving _e49 = carving_6;
    float4 _e50 = limb_3;
    const uint _e51 = gristle_inner_segment_of(_e50);
    float4 _e52 = place_3;
    const bool _e54 = gristle_inner_is_sliced_away(_e49, _e51, _e52.xyz);
    gristle_inner_Carving _e56 = carving_6;
    float4 _e57 = place_3;
    float4 _e59 = skin_3;
    const gristle_inner_Opening _e62 = gristle_inner_opening_at(_e56, _e57.xyz, (_e59.w > gristle_inner_SUBSTANCE_EDGE));
    return ((((_e38.w < 0.0) || _e47) || _e54) || (_e62.surface < 0.0));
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
    float4 _e43 = place_5;
    float4 _e44 = skin_5;
    float3 _e45 = position_3;
    const gristle_inner_Spot _e46 = gristle_inner_spot_of(_e43, _e44, _e45);
    spot_12 = _e46;
    uint4 _e48 = draw_7;
    const gristle_inner_Marked _e49 = gristle_inner_marked_of(_e48);
    marked_10 = _e49;
    float3 _e51 = albedo_8;
    float _e52 = roughness_8;
    float3 _e53 = normal_5;
    surface = ConstructGristleSurface(_e51, _e52, _e53, 1.0, 0.0, (0.0).xxx);
    const gristle_inner_Heat _e60 = gristle_inner_no_heat();
    heat_6 = _e60;
    gristle_inner_Marked _e64 = marked_10;
    gristle_inner_Marked _e67 = marked_10;
    gristle_inner_Spot _e70 = spot_12;
    gristle_inner_Marked _e72 = marked_10;
    const uint _e74 = gristle_inner_next_mark(_e64.starts.x, _e67.starts.y, _e70.rest, _e72.scale);
    row_12 = _e74;
    uint2 loop_bound_4 = uint2(4294967295u, 4294967295u);
    bool loop_init_4 = true;
    while(true) {
        if (all(loop_bound_4 == uint2(0u, 0u))) { break; }
        loop_bound_4 -= uint2(loop_bound_4.y == 0u, 1u);
        if (!loop_init_4) {
            uint _e82 = row_12;
            gristle_inner_Marked _e84 = marked_10;
            gristle_inner_Spot _e87 = spot_12;
            gristle_inner_Marked _e89 = marked_10;
            const uint _e91 = gristle_inner_next_mark((_e82 + gristle_inner_MARK_ROWS), _e84.starts.y, _e87.rest, _e89.scale);
            row_12 = _e91;
        }
        loop_init_4 = false;
        uint _e76 = row_12;
        gristle_inner_Marked _e77 = marked_10;
        if (!((_e76 < _e77.starts.y))) {
            break;
        }
        {
            BALL_OF_HEAT = 2.0;
            uint _e94 = row_12;
            const gristle_inner_Mark _e95 = gristle_inner_mark_at(_e94);
            mark_40 = _e95;
            gristle_inner_Mark _e97 = mark_40;
            float _e100 = BALL_OF_HEAT;
            if ((_e97.state.x == _e100)) {
                {
                    gristle_inner_Heat _e102 = heat_6;
                    gristle_inner_Spot _e103 = spot_12;
                    gristle_inner_Mark _e105 = mark_40;
                    gristle_inner_Mark _e107 = mark_40;
                    gristle_inner_Mark _e109 = mark_40;
                    const gristle_inner_Heat _e112 = gristle_inner_with_ball(_e102, _e103.rest, _e105.centre_size, _e107.normal_size, _e109.direction_seed.xy);
                    heat_6 = _e112;
                    gristle_inner_Mark _e113 = mark_40;
                    is_inert_4 = (_e113.state.y > 0.0);
                }
            } else {
                {
                    GristleSurface _e119 = surface;
                    gristle_inner_Marked _e121 = marked_10;
                    gristle_inner_Spot _e122 = spot_12;
                    gristle_inner_Mark _e123 = mark_40;
                    const float3 _e124 = gristle_inner_blemished(_e119.albedo, _e121, _e122, _e123);
                    surface.albedo = _e124;
                }
            }
        }
    }
    gristle_inner_Heat _e125 = heat_6;
    if ((_e125.depth > 0.0)) {
        GristleSurface _e129 = surface;
        gristle_inner_Marked _e130 = marked_10;
        gristle_inner_Spot _e131 = spot_12;
        gristle_inner_Heat _e132 = heat_6;
        bool _e133 = is_inert_4;
        const GristleSurface _e134 = gristle_inner_with_burns(_e129, _e130, _e131, _e132, _e133);
        surface = _e134;
    }
    gristle_inner_Marked _e138 = marked_10;
    gristle_inner_Marked _e141 = marked_10;
    gristle_inner_Spot _e144 = spot_12;
    gristle_inner_Marked _e146 = marked_10;
    const uint _e148 = gristle_inner_next_mark(_e138.starts.y, _e141.starts.z, _e144.rest, _e146.scale);
    row_12 = _e148;
    uint2 loop_bound_5 = uint2(4294967295u, 4294967295u);
    bool loop_init_5 = true;
    while(true) {
        if (all(loop_bound_5 == uint2(0u, 0u))) { break; }
        loop_bound_5 -= uint2(loop_bound_5.y == 0u, 1u);
        if (!loop_init_5) {
            uint _e155 = row_12;
            gristle_inner_Marked _e157 = marked_10;
            gristle_inner_Spot _e160 = spot_12;
            gristle_inner_Marked _e162 = marked_10;
            const uint _e164 = gristle_inner_next_mark((_e155 + gristle_inner_MARK_ROWS), _e157.starts.z, _e160.rest, _e162.scale);
            row_12 = _e164;
        }
        loop_init_5 = false;
        uint _e149 = row_12;
        gristle_inner_Marked _e150 = marked_10;
        if (!((_e149 < _e150.starts.z))) {
            break;
        }
        {
            float4 _e165 = sum_2;
            gristle_inner_Marked _e166 = marked_10;
            gristle_inner_Spot _e167 = spot_12;
            uint _e168 = row_12;
            const gristle_inner_Mark _e169 = gristle_inner_mark_at(_e168);
            const float4 _e170 = gristle_inner_patch_at(_e166, _e167, _e169);
            sum_2 = (_e165 + _e170);
        }
    }
    gristle_inner_Marked _e172 = marked_10;
    float _e174 = ddx(_e172.scale);
    gristle_inner_Marked _e175 = marked_10;
    float _e177 = ddy(_e175.scale);
    is_sound = step(abs(float2(_e174, _e177)), (0.0).xx);
    float4 _e184 = sum_2;
    float _e186 = ddx(_e184.x);
    float4 _e187 = sum_2;
    float _e189 = ddy(_e187.x);
    float2 _e191 = is_sound;
    slope_6 = (float2(_e186, _e189) * _e191);
    float4 _e194 = sum_2;
    if ((_e194.x >= gristle_inner_MIN_STRENGTH)) {
        GristleSurface _e197 = surface;
        gristle_inner_Marked _e198 = marked_10;
        gristle_inner_Spot _e199 = spot_12;
        float4 _e200 = sum_2;
        float2 _e201 = slope_6;
        const GristleSurface _e202 = gristle_inner_bloodied(_e197, _e198, _e199, _e200, _e201);
        surface = _e202;
    }
    gristle_inner_Marked _e203 = marked_10;
    gristle_inner_Marked _e206 = marked_10;
    gristle_inner_Spot _e209 = spot_12;
    gristle_inner_Marked _e211 = marked_10;
    const uint _e213 = gristle_inner_next_mark(_e203.starts.z, _e206.starts.w, _e209.rest, _e211.scale);
    row_12 = _e213;
    uint2 loop_bound_6 = uint2(4294967295u, 4294967295u);
    bool loop_init_6 = true;
    while(true) {
        if (all(loop_bound_6 == uint2(0u, 0u))) { break; }
        loop_bound_6 -= uint2(loop_bound_6.y == 0u, 1u);
        if (!loop_init_6) {
            uint _e220 = row_12;
            gristle_inner_Marked _e222 = marked_10;
            gristle_inner_Spot _e225 = spot_12;
            gristle_inner_Marked _e227 = marked_10;
            const uint _e229 = gristle_inner_next_mark((_e220 + gristle_inner_MARK_ROWS), _e222.starts.w, _e225.rest, _e227.scale);
            row_12 = _e229;
        }
        loop_init_6 = false;
        uint _e214 = row_12;
        gristle_inner_Marked _e215 = marked_10;
        if (!((_e214 < _e215.starts.w))) {
            break;
        }
        {
            GristleSurface _e230 = surface;
            gristle_inner_Marked _e231 = marked_10;
            gristle_inner_Spot _e232 = spot_12;
            uint _e233 = row_12;
            const gristle_inner_Mark _e234 = gristle_inner_mark_at(_e233);
            float3 _e235 = to_eye_3;
            float3 _e236 = normal_5;
            const GristleSurface _e237 = gristle_inner_wounded(_e230, _e231, _e232, _e234, _e235, _e236);
            surface = _e237;
        }
    }
    uint4 _e238 = draw_7;
    const gristle_inner_Carving _e239 = gristle_inner_carving_of(_e238);
    carving_7 = _e239;
    gristle_inner_Carving _e241 = carving_7;
    gristle_inner_Spot _e242 = spot_12;
    gristle_inner_Spot _e244 = spot_12;
    const gristle_inner_Opening _e246 = gristle_inner_opening_at(_e241, _e242.rest, _e244.is_cloth);
    opening_4 = _e246;
    gristle_inner_Opening _e248 = opening_4;
    if ((_e248.row != gristle_inner_NEVER)) {
        {
            gristle_inner_Carving _e251 = carving_7;
            gristle_inner_Opening _e252 = opening_4;
            gristle_inner_Spot _e253 = spot_12;
            gristle_inner_Marked _e255 = marked_10;
            gristle_inner_Spot _e257 = spot_12;
            gristle_inner_Spot _e259 = spot_12;
            const gristle_inner_Lip _e262 = gristle_inner_lip_at(_e251, _e252, _e253.rest, _e255.absorption, (_e257.is_cloth || _e259.is_hard));
            lip = _e262;
            GristleSurface _e265 = surface;
            gristle_inner_Lip _e267 = lip;
            surface.albedo = (_e265.albedo * _e267.tint);
            GristleSurface _e271 = surface;
            gristle_inner_Spot _e273 = spot_12;
            gristle_inner_Lip _e274 = lip;
            const float3 _e276 = gristle_inner_on_host_skin(_e273, _e274.relief);
            const float3 _e277 = gristle_inner_with_relief(_e271.normal, _e276);
            surface.normal = _e277;
        }
    }
    GristleSurface _e278 = surface;
    const GristleSurface gristlesurface_3 = _e278;
    return gristlesurface_3;
}
