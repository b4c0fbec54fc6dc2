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
    flesh: vec3<f32>,
    fat: vec3<f32>,
    bone: vec3<f32>,
    organ: vec3<f32>,
    gloss: f32,
}

struct gristle_inner_Tissue {
    albedo: vec3<f32>,
    relief: vec3<f32>,
    roughness: f32,
    open: f32,
}

struct gristle_inner_Film {
    absorption: vec3<f32>,
    wetness: f32,
    strength: f32,
    slope: vec2<f32>,
    cover: f32,
}

struct gristle_inner_Blood {
    is_on_skin: bool,
    thickness: f32,
    dryness: f32,
    absorption: vec3<f32>,
    clots: vec4<f32>,
    clotted: f32,
}

struct gristle_inner_Carving {
    starts: vec3<u32>,
    scale: f32,
    tissues: u32,
}

struct gristle_inner_Cavity {
    centre: vec3<f32>,
    rest_from_cavity: mat3x3<f32>,
    radii: vec3<f32>,
    raggedness: f32,
    toughness: f32,
    dryness: f32,
    seed: f32,
    shape: u32,
    bone: u32,
    bruise: f32,
}

struct gristle_inner_Opening {
    row: u32,
    flesh: f32,
    surface: f32,
}

struct gristle_inner_Marked {
    starts: vec4<u32>,
    absorption: vec3<f32>,
    presence: f32,
    palette: gristle_inner_Palette,
    scale: f32,
    gloss: vec2<f32>,
    glow: f32,
}

struct gristle_inner_Mark {
    centre_size: vec4<f32>,
    normal_size: vec4<f32>,
    direction_seed: vec4<f32>,
    state: vec4<f32>,
}

struct gristle_inner_Burn {
    singed: f32,
    cooked: f32,
    crust: f32,
    blister: f32,
    crack: f32,
    tongues: f32,
    grain: f32,
    bumps: vec4<f32>,
}

struct gristle_inner_Heat {
    depth: f32,
    crust: vec3<f32>,
    state: vec2<f32>,
}

struct gristle_inner_Burnt {
    kept: vec3<f32>,
    cover: f32,
    albedo: vec3<f32>,
    relief: vec3<f32>,
    roughness: f32,
    glow: vec3<f32>,
}

struct gristle_inner_Soak {
    kind: u32,
    centre: vec3<f32>,
    radius: f32,
    normal: vec3<f32>,
    run: f32,
    down: vec3<f32>,
    seed: f32,
    scale: f32,
    footprint: f32,
    wetness: f32,
}

struct gristle_inner_PatchNoise {
    lobes: f32,
    mottle: f32,
}

struct gristle_inner_Wound {
    size: vec2<f32>,
    depth: f32,
    seed: f32,
    absorption: vec3<f32>,
    dryness: f32,
    shape: u32,
    palette: gristle_inner_Palette,
    in_cloth: bool,
}

struct gristle_inner_WoundSurface {
    tissue: gristle_inner_Tissue,
    cover: f32,
    bruise: vec3<f32>,
}

struct gristle_inner_WoundOutline {
    tear: vec4<f32>,
    fray: f32,
    radial: f32,
    blur: f32,
    outward: vec3<f32>,
}

struct gristle_inner_Lip {
    tint: vec3<f32>,
    relief: vec3<f32>,
}

struct GristleSurface {
    albedo: vec3<f32>,
    roughness: f32,
    normal: vec3<f32>,
    occlusion: f32,
    cover: f32,
    emission: vec3<f32>,
}

struct gristle_inner_Spot {
    rest: vec3<f32>,
    rest_normal: vec3<f32>,
    is_cloth: bool,
    is_hard: bool,
    footprint: f32,
    x_gradient: vec3<f32>,
    y_gradient: vec3<f32>,
    x_step: vec3<f32>,
    y_step: vec3<f32>,
}

const gristle_inner_PI: f32 = 3.1415927f;
const gristle_inner_WOUND_FACING_RAMP: vec2<f32> = vec2<f32>(-0.2f, 0.1f);
const gristle_inner_NOISE_STRIDES: vec3<u32> = vec3<u32>(2654435761u, 2246822519u, 3266489917u);
const gristle_inner_NOISE_TURN: mat3x3<f32> = mat3x3<f32>(vec3<f32>(0.36f, 0.48f, -0.8f), vec3<f32>(-0.8f, 0.6f, 0f), vec3<f32>(0.48f, 0.64f, 0.6f));
const gristle_inner_NOISE_TURN_2D: mat2x2<f32> = mat2x2<f32>(vec2<f32>(0.8f, 0.6f), vec2<f32>(-0.6f, 0.8f));
const gristle_inner_MIN_STRENGTH: f32 = 0.02f;
const gristle_inner_MAX_THICKNESS: f32 = 5.2f;
const gristle_inner_NO_CLOTS: vec4<f32> = vec4<f32>(0f, 0f, 0f, 0.5f);
const gristle_inner_NEVER: u32 = 4294967295u;
const gristle_inner_WOUND_GASH: u32 = 0u;
const gristle_inner_WOUND_PUNCTURE: u32 = 1u;
const gristle_inner_WOUND_RAGGED: u32 = 2u;
const gristle_inner_WOUND_CRUSH: u32 = 3u;
const gristle_inner_WOUND_BELLY: u32 = 4u;
const gristle_inner_WOUND_CRATER: u32 = 5u;
const gristle_inner_WOUND_BITE: u32 = 6u;
const gristle_inner_CAVITY_ROWS: u32 = 5u;
const gristle_inner_FACET_ROWS: u32 = 2u;
const gristle_inner_HEADER_ROWS: u32 = 4u;
const gristle_inner_MARK_ROWS: u32 = 5u;
const gristle_inner_OUTSIDE: f32 = -1f;
const gristle_inner_SPRAY: u32 = 1u;
const gristle_inner_ROUND_CUT: u32 = 2u;
const gristle_inner_ROUND_FAR_WOUND: u32 = 3u;
const gristle_inner_TRICKLE: u32 = 4u;
const gristle_inner_TOUCH: u32 = 5u;
const gristle_inner_NO_PIT: vec2<f32> = vec2<f32>(9f, 0f);
const gristle_inner_SUBSTANCE_EDGE: f32 = 0.5f;

fn gristle_inner_saturate(x: f32) -> f32 {
    var x_1: f32;

    x_1 = x;
    let _e3 = x_1;
    return clamp(_e3, 0f, 1f);
}

fn gristle_inner_square(x_2: f32) -> f32 {
    var x_3: f32;

    x_3 = x_2;
    let _e3 = x_3;
    let _e4 = x_3;
    return (_e3 * _e4);
}

fn gristle_inner_ease(from_: f32, to: f32, x_4: f32) -> f32 {
    var from_1: f32;
    var to_1: f32;
    var x_5: f32;
    var t: f32;

    from_1 = from_;
    to_1 = to;
    x_5 = x_4;
    let _e7 = x_5;
    let _e8 = from_1;
    let _e10 = to_1;
    let _e11 = from_1;
    let _e14 = gristle_inner_saturate(((_e7 - _e8) / (_e10 - _e11)));
    t = _e14;
    let _e16 = t;
    let _e17 = t;
    let _e21 = t;
    return ((_e16 * _e17) * (3f - (2f * _e21)));
}

fn gristle_inner_ease_1(ramp: vec2<f32>, x_6: f32) -> f32 {
    var ramp_1: vec2<f32>;
    var x_7: f32;

    ramp_1 = ramp;
    x_7 = x_6;
    let _e5 = ramp_1;
    let _e7 = ramp_1;
    let _e9 = x_7;
    let _e10 = gristle_inner_ease(_e5.x, _e7.y, _e9);
    return _e10;
}

fn gristle_inner_unit(v: vec2<f32>) -> vec2<f32> {
    var v_1: vec2<f32>;

    v_1 = v;
    let _e3 = v_1;
    let _e4 = v_1;
    let _e5 = v_1;
    return (_e3 * inverseSqrt(max(dot(_e4, _e5), 0.00000000000000000001f)));
}

fn gristle_inner_unit_1(v_2: vec3<f32>) -> vec3<f32> {
    var v_3: vec3<f32>;

    v_3 = v_2;
    let _e3 = v_3;
    let _e4 = v_3;
    let _e5 = v_3;
    return (_e3 * inverseSqrt(max(dot(_e4, _e5), 0.00000000000000000001f)));
}

fn gristle_inner_from_segment(p: vec3<f32>, a: vec3<f32>, b: vec3<f32>) -> vec3<f32> {
    var p_1: vec3<f32>;
    var a_1: vec3<f32>;
    var b_1: vec3<f32>;
    var along: vec3<f32>;

    p_1 = p;
    a_1 = a;
    b_1 = b;
    let _e7 = b_1;
    let _e8 = a_1;
    along = (_e7 - _e8);
    let _e11 = p_1;
    let _e12 = a_1;
    let _e14 = along;
    let _e15 = p_1;
    let _e16 = a_1;
    let _e18 = along;
    let _e20 = along;
    let _e21 = along;
    let _e26 = gristle_inner_saturate((dot((_e15 - _e16), _e18) / max(dot(_e20, _e21), 0.000000000001f)));
    return ((_e11 - _e12) - (_e14 * _e26));
}

fn gristle_inner_resolved(size: f32, footprint: f32) -> f32 {
    var size_1: f32;
    var footprint_1: f32;

    size_1 = size;
    footprint_1 = footprint;
    let _e5 = size_1;
    let _e6 = footprint_1;
    let _e12 = gristle_inner_saturate((((_e5 / _e6) * 0.5f) - 0.5f));
    return _e12;
}

fn gristle_inner_dulled(roughness: f32, gloss: f32) -> f32 {
    var roughness_1: f32;
    var gloss_1: f32;
    var MATTE_ROUGHNESS: f32 = 0.9f;

    roughness_1 = roughness;
    gloss_1 = gloss;
    let _e8 = roughness_1;
    let _e9 = MATTE_ROUGHNESS;
    let _e11 = gloss_1;
    let _e12 = gristle_inner_saturate(_e11);
    let _e14 = gristle_inner_square((1f - _e12));
    return mix(_e8, _e9, _e14);
}

fn gristle_inner_direct_share(open: f32) -> f32 {
    var open_1: f32;
    var CAVITY_SHARE: f32 = 0.35f;

    open_1 = open;
    let _e6 = CAVITY_SHARE;
    let _e8 = open_1;
    return mix(_e6, 1f, _e8);
}

fn gristle_inner_scramble(h: vec4<u32>) -> vec4<f32> {
    var h_1: vec4<u32>;

    h_1 = h;
    let _e5 = h_1;
    let _e6 = h_1;
    h_1 = ((_e5 ^ (_e6 >> vec4(15u))) * 739982445u);
    let _e14 = h_1;
    return (vec4<f32>(vec4<i32>((_e14 >> vec4(8u)))) * 0.000000059604645f);
}

fn gristle_inner_cell_rolls(cell: vec2<f32>, seed: f32) -> vec4<f32> {
    var cell_1: vec2<f32>;
    var seed_1: f32;
    var h_2: vec3<u32>;
    var mixed: u32;

    cell_1 = cell;
    seed_1 = seed;
    let _e7 = cell_1;
    let _e8 = seed_1;
    let _e11 = vec2<i32>(_e7);
    h_2 = (vec3<u32>(vec3<i32>(_e11.x, _e11.y, i32((_e8 * 65536f)))) * gristle_inner_NOISE_STRIDES);
    let _e19 = h_2;
    let _e21 = h_2;
    let _e24 = h_2;
    mixed = ((_e19.x + _e21.y) + _e24.z);
    let _e28 = mixed;
    let _e29 = mixed;
    mixed = ((_e28 ^ (_e29 >> 15u)) * 739982445u);
    let _e36 = mixed;
    let _e37 = mixed;
    mixed = ((_e36 ^ (_e37 >> 12u)) * 695872825u);
    let _e44 = mixed;
    return (vec4<f32>(vec4<i32>(((vec4(_e44) >> vec4<u32>(0u, 8u, 16u, 24u)) & vec4(255u)))) * 0.003921569f);
}

fn gristle_inner_noise(p_2: vec2<f32>) -> f32 {
    var p_3: vec2<f32>;
    var cell_2: vec2<f32>;
    var t_1: vec2<f32>;
    var h_3: vec2<u32>;
    var corners: vec4<f32>;
    var rows: vec2<f32>;

    p_3 = p_2;
    let _e5 = p_3;
    cell_2 = floor(_e5);
    let _e8 = p_3;
    let _e9 = cell_2;
    t_1 = (_e8 - _e9);
    let _e12 = cell_2;
    h_3 = (vec2<u32>(vec2<i32>(_e12)) * vec2<u32>(2654435761u, 2246822519u));
    let _e22 = h_3;
    let _e24 = h_3;
    let _e48 = gristle_inner_scramble((vec4((_e22.x + _e24.y)) + vec4<u32>(0u, 2654435761u, 2246822519u, 606290984u)));
    corners = _e48;
    let _e50 = t_1;
    let _e51 = t_1;
    let _e55 = t_1;
    t_1 = ((_e50 * _e51) * (vec2(3f) - (2f * _e55)));
    let _e60 = corners;
    let _e62 = corners;
    let _e64 = t_1;
    rows = mix(_e60.xz, _e62.yw, vec2(_e64.x));
    let _e69 = rows;
    let _e71 = rows;
    let _e73 = t_1;
    return mix(_e69.x, _e71.y, _e73.y);
}

fn gristle_inner_noise_slope(p_4: vec3<f32>) -> vec4<f32> {
    var p_5: vec3<f32>;
    var cell_3: vec3<f32>;
    var f: vec3<f32>;
    var h_4: vec3<u32>;
    var face: vec4<u32>;
    var near: vec4<f32>;
    var rise: vec4<f32>;
    var t_2: vec3<f32>;
    var corners_1: vec4<f32>;
    var rows_1: vec2<f32>;
    var rises: vec2<f32>;
    var gristle_inner_runs: vec2<f32>;
    var slope: vec3<f32>;

    p_5 = p_4;
    let _e5 = p_5;
    cell_3 = floor(_e5);
    let _e8 = p_5;
    let _e9 = cell_3;
    f = (_e8 - _e9);
    let _e12 = cell_3;
    h_4 = (vec3<u32>(vec3<i32>(_e12)) * gristle_inner_NOISE_STRIDES);
    let _e17 = h_4;
    let _e19 = h_4;
    let _e22 = h_4;
    face = (vec4(((_e17.x + _e19.y) + _e22.z)) + vec4<u32>(0u, 2654435761u, 2246822519u, 606290984u));
    let _e47 = face;
    let _e48 = gristle_inner_scramble(_e47);
    near = _e48;
    let _e50 = face;
    let _e57 = gristle_inner_scramble((_e50 + vec4(3266489917u)));
    let _e58 = near;
    rise = (_e57 - _e58);
    let _e61 = f;
    let _e62 = f;
    let _e66 = f;
    t_2 = ((_e61 * _e62) * (vec3(3f) - (2f * _e66)));
    let _e72 = near;
    let _e73 = rise;
    let _e74 = t_2;
    corners_1 = (_e72 + (_e73 * _e74.z));
    let _e79 = corners_1;
    let _e81 = corners_1;
    let _e83 = t_2;
    rows_1 = mix(_e79.xz, _e81.yw, vec2(_e83.x));
    let _e88 = rise;
    let _e90 = rise;
    let _e92 = t_2;
    rises = mix(_e88.xz, _e90.yw, vec2(_e92.x));
    let _e97 = corners_1;
    let _e99 = corners_1;
    gristle_inner_runs = (_e97.yw - _e99.xz);
    let _e103 = gristle_inner_runs;
    let _e105 = gristle_inner_runs;
    let _e107 = t_2;
    let _e110 = rows_1;
    let _e112 = rows_1;
    let _e115 = rises;
    let _e117 = rises;
    let _e119 = t_2;
    slope = vec3<f32>(mix(_e103.x, _e105.y, _e107.y), (_e110.y - _e112.x), mix(_e115.x, _e117.y, _e119.y));
    let _e124 = slope;
    let _e127 = f;
    let _e130 = f;
    let _e133 = (((_e124 * 6f) * _e127) * (vec3(1f) - _e130));
    let _e134 = rows_1;
    let _e136 = rows_1;
    let _e138 = t_2;
    return vec4<f32>(_e133.x, _e133.y, _e133.z, mix(_e134.x, _e136.y, _e138.y));
}

fn gristle_inner_noise_1(p_6: vec3<f32>) -> f32 {
    var p_7: vec3<f32>;

    p_7 = p_6;
    let _e5 = p_7;
    let _e6 = gristle_inner_noise_slope(_e5);
    return _e6.w;
}

fn gristle_inner_has_dissolved(rest: vec3<f32>, presence: f32) -> bool {
    var rest_1: vec3<f32>;
    var presence_1: f32;
    var WHOLE: f32 = 0.999f;

    rest_1 = rest;
    presence_1 = presence;
    let _e11 = presence_1;
    let _e12 = WHOLE;
    let _e14 = rest_1;
    let _e17 = gristle_inner_noise_1((_e14 * 23f));
    let _e20 = rest_1;
    let _e24 = gristle_inner_noise_1(((gristle_inner_NOISE_TURN * _e20) * 130f));
    let _e30 = presence_1;
    return ((_e11 < _e12) && (((_e17 * 0.55f) + (_e24 * 0.45f)) > mix(0.15f, 0.85f, _e30)));
}

fn gristle_inner_unpack_palette(bits: vec4<u32>) -> gristle_inner_Palette {
    var bits_1: vec4<u32>;
    var flesh_gloss: vec4<f32>;
    var fat: vec3<f32>;
    var bone: vec3<f32>;
    var organ: vec3<f32>;

    bits_1 = bits;
    let _e7 = bits_1;
    flesh_gloss = unpack4x8unorm(_e7.x);
    let _e11 = bits_1;
    fat = unpack4x8unorm(_e11.y).xyz;
    let _e16 = bits_1;
    bone = unpack4x8unorm(_e16.z).xyz;
    let _e21 = bits_1;
    organ = unpack4x8unorm(_e21.w).xyz;
    let _e26 = flesh_gloss;
    let _e28 = flesh_gloss;
    let _e31 = fat;
    let _e32 = fat;
    let _e34 = bone;
    let _e35 = bone;
    let _e37 = organ;
    let _e38 = organ;
    let _e40 = flesh_gloss;
    return gristle_inner_Palette((_e26.xyz * _e28.xyz), (_e31 * _e32), (_e34 * _e35), (_e37 * _e38), _e40.w);
}

fn gristle_inner_through_blood(absorption: vec3<f32>, depth: f32) -> vec3<f32> {
    var absorption_1: vec3<f32>;
    var depth_1: f32;

    absorption_1 = absorption;
    depth_1 = depth;
    let _e9 = absorption_1;
    let _e11 = depth_1;
    return exp((-(_e9) * _e11));
}

fn gristle_inner_flush_depth(absorption_2: vec3<f32>, of_red: vec3<f32>) -> vec3<f32> {
    var absorption_3: vec3<f32>;
    var of_red_1: vec3<f32>;
    var RED_RAMP: vec2<f32> = vec2<f32>(0.26f, 0.2f);
    var OTHERS_RAMP: vec2<f32> = vec2<f32>(0.25f, 0.35f);
    var GREY_SHARE: f32 = 0.5f;
    var redness: f32;
    var grey: f32;

    absorption_3 = absorption_2;
    of_red_1 = of_red;
    let _e19 = RED_RAMP;
    let _e20 = absorption_3;
    let _e22 = gristle_inner_ease_1(_e19, _e20.x);
    let _e23 = OTHERS_RAMP;
    let _e24 = absorption_3;
    let _e26 = absorption_3;
    let _e29 = gristle_inner_ease_1(_e23, min(_e24.y, _e26.z));
    redness = (_e22 * _e29);
    let _e32 = GREY_SHARE;
    let _e33 = of_red_1;
    let _e35 = of_red_1;
    let _e37 = of_red_1;
    grey = (_e32 * min(_e33.x, min(_e35.y, _e37.z)));
    let _e43 = grey;
    let _e44 = absorption_3;
    let _e45 = of_red_1;
    let _e47 = of_red_1;
    let _e50 = of_red_1;
    let _e54 = grey;
    let _e62 = of_red_1;
    let _e63 = redness;
    return mix((vec3(_e43) + ((_e44 * (((_e45.x + _e47.y) + _e50.z) - (3f * _e54))) * 1.3f)), _e62, vec3(_e63));
}

fn gristle_inner_dried(absorption_4: vec3<f32>, dryness: f32) -> vec3<f32> {
    var absorption_5: vec3<f32>;
    var dryness_1: f32;
    var FRESH_SHARE: f32 = 0.36f;
    var CRUST_ABSORPTION: vec3<f32> = vec3<f32>(0.14f, 0.135f, 0.2f);

    absorption_5 = absorption_4;
    dryness_1 = dryness;
    let _e16 = absorption_5;
    let _e17 = absorption_5;
    let _e18 = FRESH_SHARE;
    let _e20 = CRUST_ABSORPTION;
    let _e22 = dryness_1;
    let _e23 = gristle_inner_saturate(_e22);
    return mix(_e16, ((_e17 * _e18) + _e20), vec3(_e23));
}

fn gristle_inner_muscle(p_8: vec3<f32>, color: vec3<f32>, absorption_6: vec3<f32>, dryness_2: f32, footprint_2: f32) -> gristle_inner_Tissue {
    var p_9: vec3<f32>;
    var color_1: vec3<f32>;
    var absorption_7: vec3<f32>;
    var dryness_3: f32;
    var footprint_3: f32;
    var PATCH_FREQUENCY: f32 = 48f;
    var BUNDLE_FREQUENCY: vec3<f32> = vec3<f32>(22f, 105f, 105f);
    var FIBRE_FREQUENCY: vec3<f32> = vec3<f32>(50f, 520f, 520f);
    var FIBRE_SEED: f32 = 7f;
    var WAVINESS: f32 = 0.0028f;
    var patches: vec4<f32>;
    var warped: vec3<f32>;
    var bundles: vec4<f32>;
    var fibres: vec4<f32>;
    var BUNDLE_WIDTH: f32 = 0.008f;
    var FIBRE_WIDTH: f32 = 0.002f;
    var bundle_detail: f32;
    var fibre_detail: f32;
    var CREVICE_RAMP: vec2<f32> = vec2<f32>(0.42f, 0.12f);
    var MEAN_CREVICE: f32 = 0.25f;
    var FILM_RAMP: vec2<f32> = vec2<f32>(0.38f, 0.68f);
    var crevice: f32;
    var film: f32;
    var FIBRE_BLOOD: f32 = 2.4f;
    var CREVICE_BLOOD: f32 = 6f;
    var FILM_BLOOD: f32 = 4f;
    var DRY_BLOOD: f32 = 3.5f;
    var flesh: vec3<f32>;
    var blood: f32;
    var albedo: vec3<f32>;
    var BUNDLE_HEIGHT: f32 = 0.0042f;
    var FIBRE_HEIGHT: f32 = 0.0005f;
    var FILM_LEVELLING: f32 = 0.6f;
    var PATCH_SLOPE: f32 = 0.16f;
    var bundle_slope: vec3<f32>;
    var fibre_slope: vec3<f32>;
    var relief: vec3<f32>;
    var BARE_ROUGHNESS: f32 = 0.4f;
    var FILM_ROUGHNESS: f32 = 0.2f;
    var DISTANT_ROUGHNESS: f32 = 0.12f;
    var DRY_ROUGHNESS: f32 = 0.75f;
    var wet_roughness: f32;
    var roughness_2: f32;
    var CREVICE_OCCLUSION: f32 = 0.65f;

    p_9 = p_8;
    color_1 = color;
    absorption_7 = absorption_6;
    dryness_3 = dryness_2;
    footprint_3 = footprint_2;
    let _e31 = p_9;
    let _e33 = PATCH_FREQUENCY;
    let _e35 = gristle_inner_noise_slope(((gristle_inner_NOISE_TURN * _e31) * _e33));
    patches = _e35;
    let _e37 = p_9;
    let _e39 = patches;
    let _e40 = _e39.xy;
    let _e44 = WAVINESS;
    warped = (_e37 + (vec3<f32>(0f, _e40.x, _e40.y) * _e44));
    let _e48 = warped;
    let _e49 = BUNDLE_FREQUENCY;
    let _e51 = gristle_inner_noise_slope((_e48 * _e49));
    bundles = _e51;
    let _e53 = warped;
    let _e54 = FIBRE_FREQUENCY;
    let _e56 = FIBRE_SEED;
    let _e59 = gristle_inner_noise_slope(((_e53 * _e54) + vec3(_e56)));
    fibres = _e59;
    let _e65 = BUNDLE_WIDTH;
    let _e66 = footprint_3;
    let _e67 = gristle_inner_resolved(_e65, _e66);
    bundle_detail = _e67;
    let _e69 = FIBRE_WIDTH;
    let _e70 = footprint_3;
    let _e71 = gristle_inner_resolved(_e69, _e70);
    fibre_detail = _e71;
    let _e83 = MEAN_CREVICE;
    let _e84 = CREVICE_RAMP;
    let _e85 = bundles;
    let _e87 = gristle_inner_ease_1(_e84, _e85.w);
    let _e88 = bundle_detail;
    crevice = mix(_e83, _e87, _e88);
    let _e91 = FILM_RAMP;
    let _e92 = patches;
    let _e94 = gristle_inner_ease_1(_e91, _e92.w);
    film = _e94;
    let _e104 = color_1;
    let _e105 = absorption_7;
    let _e106 = FIBRE_BLOOD;
    let _e108 = fibres;
    let _e112 = fibre_detail;
    let _e114 = gristle_inner_through_blood(_e105, ((_e106 * (0.5f - _e108.w)) * _e112));
    flesh = (_e104 * _e114);
    let _e117 = CREVICE_BLOOD;
    let _e118 = crevice;
    let _e120 = FILM_BLOOD;
    let _e121 = film;
    let _e124 = DRY_BLOOD;
    let _e125 = dryness_3;
    let _e126 = gristle_inner_saturate(_e125);
    blood = (((_e117 * _e118) + (_e120 * _e121)) + (_e124 * _e126));
    let _e130 = flesh;
    let _e131 = absorption_7;
    let _e132 = dryness_3;
    let _e133 = gristle_inner_dried(_e131, _e132);
    let _e134 = blood;
    let _e135 = gristle_inner_through_blood(_e133, _e134);
    albedo = (_e130 * _e135);
    let _e146 = bundles;
    let _e148 = BUNDLE_FREQUENCY;
    let _e150 = BUNDLE_HEIGHT;
    let _e152 = bundle_detail;
    bundle_slope = (((_e146.xyz * _e148) * _e150) * _e152);
    let _e155 = fibres;
    let _e157 = FIBRE_FREQUENCY;
    let _e159 = FIBRE_HEIGHT;
    let _e161 = fibre_detail;
    let _e164 = FILM_LEVELLING;
    let _e165 = film;
    fibre_slope = ((((_e155.xyz * _e157) * _e159) * _e161) * (1f - (_e164 * _e165)));
    let _e170 = bundle_slope;
    let _e171 = fibre_slope;
    let _e173 = patches;
    let _e176 = PATCH_SLOPE;
    relief = ((_e170 + _e171) + ((_e173.xyz * gristle_inner_NOISE_TURN) * _e176));
    let _e188 = BARE_ROUGHNESS;
    let _e189 = FILM_ROUGHNESS;
    let _e190 = film;
    let _e192 = DISTANT_ROUGHNESS;
    let _e194 = bundle_detail;
    wet_roughness = (mix(_e188, _e189, _e190) + (_e192 * (1f - _e194)));
    let _e199 = wet_roughness;
    let _e200 = DRY_ROUGHNESS;
    let _e201 = dryness_3;
    let _e202 = gristle_inner_saturate(_e201);
    roughness_2 = mix(_e199, _e200, _e202);
    let _e207 = albedo;
    let _e208 = relief;
    let _e209 = roughness_2;
    let _e211 = CREVICE_OCCLUSION;
    let _e212 = crevice;
    return gristle_inner_Tissue(_e207, _e208, _e209, (1f - (_e211 * _e212)));
}

fn gristle_inner_cover_with(tissue: ptr<function, gristle_inner_Tissue>, albedo_1: vec3<f32>, roughness_3: f32, share: f32) {
    var albedo_2: vec3<f32>;
    var roughness_4: f32;
    var share_1: f32;
    var RELIEF_HIDDEN: f32 = 0.5f;
    var OCCLUSION_HIDDEN: f32 = 0.7f;

    albedo_2 = albedo_1;
    roughness_4 = roughness_3;
    share_1 = share;
    let _e17 = (*tissue);
    let _e19 = albedo_2;
    let _e20 = share_1;
    (*tissue).albedo = mix(_e17.albedo, _e19, vec3(_e20));
    let _e24 = (*tissue);
    let _e27 = RELIEF_HIDDEN;
    let _e28 = share_1;
    (*tissue).relief = (_e24.relief * (1f - (_e27 * _e28)));
    let _e33 = (*tissue);
    let _e35 = roughness_4;
    let _e36 = share_1;
    (*tissue).roughness = mix(_e33.roughness, _e35, _e36);
    let _e39 = (*tissue);
    let _e42 = share_1;
    let _e43 = OCCLUSION_HIDDEN;
    (*tissue).open = mix(_e39.open, 1f, (_e42 * _e43));
    return;
}

fn gristle_inner_with_relief(normal: vec3<f32>, relief_1: vec3<f32>) -> vec3<f32> {
    var normal_1: vec3<f32>;
    var relief_2: vec3<f32>;

    normal_1 = normal;
    relief_2 = relief_1;
    let _e9 = normal_1;
    let _e10 = relief_2;
    let _e11 = normal_1;
    let _e12 = relief_2;
    let _e13 = normal_1;
    let _e18 = gristle_inner_unit_1((_e9 - (_e10 - (_e11 * dot(_e12, _e13)))));
    return _e18;
}

fn gristle_inner_outline_coverage(strength: f32, before: vec2<f32>, after: vec2<f32>) -> f32 {
    var strength_1: f32;
    var before_1: vec2<f32>;
    var after_1: vec2<f32>;
    var MIN_SLOPE: f32 = 0.001f;
    var MAX_SLOPE: f32 = 2f;
    var steepest: f32;

    strength_1 = strength;
    before_1 = before;
    after_1 = after;
    let _e17 = before_1;
    let _e19 = after_1;
    let _e23 = MIN_SLOPE;
    let _e24 = MAX_SLOPE;
    steepest = clamp(length(max(abs(_e17), abs(_e19))), _e23, _e24);
    let _e27 = strength_1;
    let _e30 = steepest;
    let _e34 = gristle_inner_saturate((((_e27 - 1f) / _e30) + 0.5f));
    return _e34;
}

fn gristle_inner_porosity_of(is_cloth: bool, gloss_2: f32) -> f32 {
    var is_cloth_1: bool;
    var gloss_3: f32;
    var MATTE_POROSITY: f32 = 0.7f;
    var local: f32;

    is_cloth_1 = is_cloth;
    gloss_3 = gloss_2;
    let _e13 = is_cloth_1;
    if _e13 {
        local = 1f;
    } else {
        let _e15 = MATTE_POROSITY;
        let _e17 = gloss_3;
        local = (_e15 * (1f - _e17));
    }
    let _e21 = local;
    return _e21;
}

fn gristle_inner_soaked_into(film_1: gristle_inner_Film, porosity: f32) -> gristle_inner_Film {
    var film_2: gristle_inner_Film;
    var porosity_1: f32;
    var CLOTH_RAMP: vec2<f32> = vec2<f32>(0.75f, 0.95f);
    var SOAKED_RAMP: vec2<f32> = vec2<f32>(0.4f, 3.6f);
    var MOST_COVER: f32 = 0.55f;

    film_2 = film_1;
    porosity_1 = porosity;
    let _e22 = film_2;
    let _e24 = MOST_COVER;
    let _e25 = SOAKED_RAMP;
    let _e26 = film_2;
    let _e28 = gristle_inner_ease_1(_e25, _e26.strength);
    let _e30 = CLOTH_RAMP;
    let _e31 = porosity_1;
    let _e32 = gristle_inner_ease_1(_e30, _e31);
    film_2.cover = mix(_e22.cover, (_e24 * _e28), _e32);
    let _e34 = film_2;
    return _e34;
}

fn gristle_inner_blood_of(film_3: gristle_inner_Film, is_on_skin: bool, clots: vec4<f32>, footprint_4: f32) -> gristle_inner_Blood {
    var film_4: gristle_inner_Film;
    var is_on_skin_1: bool;
    var clots_1: vec4<f32>;
    var footprint_5: f32;
    var RIM_DRY_BY: f32 = 0.16f;
    var DRYING_DELAY: f32 = 0.16f;
    var DRYING_STARTS: f32 = 0.5f;
    var CLOT_RAMP: vec2<f32> = vec2<f32>(1f, 5f);
    var CLOT_SIZE: f32 = 0.05f;
    var blood_1: gristle_inner_Blood;
    var dry_by: f32;
    var local_1: vec4<f32>;

    film_4 = film_3;
    is_on_skin_1 = is_on_skin;
    clots_1 = clots;
    footprint_5 = footprint_4;
    let _e30 = is_on_skin_1;
    blood_1.is_on_skin = _e30;
    let _e32 = film_4;
    blood_1.thickness = clamp((_e32.strength - 1f), 0f, gristle_inner_MAX_THICKNESS);
    let _e38 = RIM_DRY_BY;
    let _e39 = DRYING_DELAY;
    let _e40 = blood_1;
    dry_by = (_e38 + (_e39 * _e40.thickness));
    let _e46 = dry_by;
    let _e47 = DRYING_STARTS;
    let _e49 = dry_by;
    let _e51 = film_4;
    let _e54 = gristle_inner_ease((_e46 * _e47), _e49, (1f - _e51.wetness));
    blood_1.dryness = _e54;
    let _e56 = film_4;
    let _e58 = blood_1;
    let _e60 = gristle_inner_dried(_e56.absorption, _e58.dryness);
    blood_1.absorption = _e60;
    let _e62 = blood_1;
    if _e62.is_on_skin {
        local_1 = gristle_inner_NO_CLOTS;
    } else {
        let _e64 = clots_1;
        local_1 = _e64;
    }
    let _e66 = local_1;
    blood_1.clots = _e66;
    let _e68 = CLOT_RAMP;
    let _e69 = blood_1;
    let _e71 = gristle_inner_ease_1(_e68, _e69.thickness);
    let _e72 = CLOT_SIZE;
    let _e73 = footprint_5;
    let _e74 = gristle_inner_resolved(_e72, _e73);
    blood_1.clotted = (_e71 * _e74);
    let _e76 = blood_1;
    return _e76;
}

fn gristle_inner_crust_optical_depth(blood_2: gristle_inner_Blood) -> f32 {
    var blood_3: gristle_inner_Blood;
    var THINNEST_BLOOD: f32 = 6.2f;
    var BLOOD_PER_THICKNESS: f32 = 1.8f;
    var MOTTLE_BLOOD: f32 = 6f;
    var PLAIN_CLOT: f32 = 0.3f;
    var RIM_BLOOD: f32 = 4f;
    var RIM_RAMP: vec2<f32> = vec2<f32>(0.7f, 0.1f);
    var rim: f32;

    blood_3 = blood_2;
    let _e24 = RIM_BLOOD;
    let _e25 = RIM_RAMP;
    let _e26 = blood_3;
    let _e28 = gristle_inner_ease_1(_e25, _e26.thickness);
    let _e30 = blood_3;
    rim = ((_e24 * _e28) * select(0f, 1f, !(_e30.is_on_skin)));
    let _e38 = THINNEST_BLOOD;
    let _e39 = BLOOD_PER_THICKNESS;
    let _e40 = blood_3;
    let _e44 = MOTTLE_BLOOD;
    let _e45 = blood_3;
    let _e48 = PLAIN_CLOT;
    let _e52 = rim;
    return (((_e38 + (_e39 * _e40.thickness)) + (_e44 * (_e45.clots.w - _e48))) + _e52);
}

fn gristle_inner_optical_depth(blood_4: gristle_inner_Blood, porosity_2: f32) -> f32 {
    var blood_5: gristle_inner_Blood;
    var porosity_3: f32;
    var THINNEST_BLOOD_1: f32 = 5.4f;
    var BLOOD_PER_THICKNESS_1: f32 = 3.2f;
    var BLOOD_PER_THICKNESS_SQUARED: f32 = 0.5f;
    var SOAKED_BLOOD: f32 = 4f;
    var UNEVENNESS: f32 = 1.7f;
    var thickness: f32;
    var wet: f32;

    blood_5 = blood_4;
    porosity_3 = porosity_2;
    let _e22 = blood_5;
    let _e25 = UNEVENNESS;
    let _e26 = blood_5;
    let _e33 = blood_5;
    thickness = (_e22.thickness * (1f + ((_e25 * (_e26.clots.w - 0.5f)) * (1f - (_e33.thickness / gristle_inner_MAX_THICKNESS)))));
    let _e41 = THINNEST_BLOOD_1;
    let _e42 = BLOOD_PER_THICKNESS_1;
    let _e43 = BLOOD_PER_THICKNESS_SQUARED;
    let _e44 = thickness;
    let _e47 = thickness;
    wet = (_e41 + ((_e42 + (_e43 * _e44)) * _e47));
    let _e51 = wet;
    let _e52 = blood_5;
    let _e53 = gristle_inner_crust_optical_depth(_e52);
    let _e54 = blood_5;
    let _e57 = SOAKED_BLOOD;
    let _e58 = porosity_3;
    return (mix(_e51, _e53, _e54.dryness) + (_e57 * _e58));
}

fn gristle_inner_transmittance(film_5: gristle_inner_Film, blood_6: gristle_inner_Blood, porosity_4: f32) -> vec3<f32> {
    var film_6: gristle_inner_Film;
    var blood_7: gristle_inner_Blood;
    var porosity_5: f32;
    var LEVEL_HALO_BLOOD: f32 = 3.4f;
    var SKIN_HALO_BLOOD: f32 = 4.5f;
    var SOAKED_HALO_BLOOD: f32 = 5f;
    var local_2: f32;
    var halo_blood: f32;
    var halo: vec3<f32>;

    film_6 = film_5;
    blood_7 = blood_6;
    porosity_5 = porosity_4;
    let _e20 = blood_7;
    if _e20.is_on_skin {
        let _e22 = SKIN_HALO_BLOOD;
        let _e23 = SOAKED_HALO_BLOOD;
        let _e24 = porosity_5;
        local_2 = (_e22 + (_e23 * _e24));
    } else {
        let _e27 = LEVEL_HALO_BLOOD;
        local_2 = _e27;
    }
    let _e29 = local_2;
    halo_blood = _e29;
    let _e31 = blood_7;
    let _e33 = halo_blood;
    let _e34 = film_6;
    let _e38 = gristle_inner_square(min(_e34.strength, 1f));
    let _e40 = gristle_inner_through_blood(_e31.absorption, (_e33 * _e38));
    halo = _e40;
    let _e42 = halo;
    let _e43 = blood_7;
    let _e45 = blood_7;
    let _e46 = porosity_5;
    let _e47 = gristle_inner_optical_depth(_e45, _e46);
    let _e48 = gristle_inner_through_blood(_e43.absorption, _e47);
    let _e49 = film_6;
    return mix(_e42, _e48, vec3(_e49.cover));
}

fn gristle_inner_scattering_albedo(film_7: gristle_inner_Film, blood_8: gristle_inner_Blood) -> vec3<f32> {
    var film_8: gristle_inner_Film;
    var blood_9: gristle_inner_Blood;
    var THINNEST_BLOOD_2: f32 = 16f;
    var BLOOD_PER_THICKNESS_2: f32 = 0.55f;
    var CLOT_BLOOD: f32 = 6f;
    var DRY_BLOOD_1: f32 = 3.5f;
    var ALBEDO: f32 = 0.36f;
    var SCATTERING: f32 = 0.3f;
    var depth_2: f32;

    film_8 = film_7;
    blood_9 = blood_8;
    let _e24 = THINNEST_BLOOD_2;
    let _e25 = BLOOD_PER_THICKNESS_2;
    let _e26 = blood_9;
    let _e30 = CLOT_BLOOD;
    let _e31 = blood_9;
    let _e35 = blood_9;
    let _e39 = DRY_BLOOD_1;
    let _e40 = blood_9;
    depth_2 = (((_e24 + (_e25 * _e26.thickness)) + ((_e30 * _e31.clots.w) * _e35.clotted)) - (_e39 * _e40.dryness));
    let _e45 = blood_9;
    let _e47 = depth_2;
    let _e48 = gristle_inner_through_blood(_e45.absorption, _e47);
    let _e49 = ALBEDO;
    let _e52 = SCATTERING;
    let _e54 = blood_9;
    let _e60 = film_8;
    return (((_e48 * _e49) * (1f - exp((-(_e52) * _e54.thickness)))) * _e60.cover);
}

fn gristle_inner_glow_of(film_9: gristle_inner_Film, blood_10: gristle_inner_Blood) -> vec3<f32> {
    var film_10: gristle_inner_Film;
    var blood_11: gristle_inner_Blood;
    var GLOW_BLOOD: f32 = 11f;
    var THINNEST_SHARE: f32 = 0.45f;
    var DEEPENING: f32 = 0.4f;
    var CLOT_SHARE: f32 = 0.6f;
    var color_2: vec3<f32>;
    var share_2: f32;

    film_10 = film_9;
    blood_11 = blood_10;
    let _e20 = film_10;
    let _e22 = GLOW_BLOOD;
    let _e23 = gristle_inner_through_blood(_e20.absorption, _e22);
    color_2 = _e23;
    let _e26 = THINNEST_SHARE;
    let _e27 = DEEPENING;
    let _e29 = blood_11;
    let _e35 = CLOT_SHARE;
    let _e37 = blood_11;
    let _e42 = blood_11;
    share_2 = (mix(1f, _e26, exp((-(_e27) * _e29.thickness))) * (1f + ((_e35 * (0.5f - _e37.clots.w)) * _e42.clotted)));
    let _e48 = color_2;
    let _e49 = color_2;
    let _e51 = color_2;
    let _e53 = color_2;
    let _e59 = share_2;
    let _e61 = film_10;
    let _e65 = blood_11;
    return ((((_e48 / vec3(max(_e49.x, max(_e51.y, _e53.z)))) * _e59) * _e61.cover) * (1f - _e65.dryness));
}

fn gristle_inner_meniscus_rise(blood_12: gristle_inner_Blood, porosity_6: f32) -> f32 {
    var blood_13: gristle_inner_Blood;
    var porosity_7: f32;
    var LEVEL_RISE: f32 = 0.0042f;
    var SKIN_RISE: f32 = 0.0013f;
    var LEVELLING: f32 = 0.8f;
    var FLAT: f32 = 0.015f;
    var SHRINKAGE: f32 = 0.8f;
    var local_3: f32;

    blood_13 = blood_12;
    porosity_7 = porosity_6;
    let _e22 = blood_13;
    if _e22.is_on_skin {
        let _e24 = SKIN_RISE;
        local_3 = _e24;
    } else {
        let _e25 = LEVEL_RISE;
        local_3 = _e25;
    }
    let _e27 = local_3;
    let _e28 = LEVELLING;
    let _e30 = blood_13;
    let _e34 = FLAT;
    let _e38 = SHRINKAGE;
    let _e39 = blood_13;
    let _e41 = porosity_7;
    return ((_e27 * (exp((-(_e28) * _e30.thickness)) - _e34)) * (1f - (_e38 * max(_e39.dryness, _e41))));
}

fn gristle_inner_film_roughness(film_11: gristle_inner_Film, blood_14: gristle_inner_Blood, porosity_8: f32, footprint_6: f32) -> f32 {
    var film_12: gristle_inner_Film;
    var blood_15: gristle_inner_Blood;
    var porosity_9: f32;
    var footprint_7: f32;
    var DISTANCE_ROUGHNESS: f32 = 8f;
    var MAX_DISTANCE_ROUGHNESS: f32 = 0.1f;
    var RIM_ROUGHNESS: f32 = 0.2f;
    var STEEP_RAMP: vec2<f32> = vec2<f32>(0.3f, 1.2f);
    var RIM_RAMP_1: vec2<f32> = vec2<f32>(5.2f, 4f);
    var rim_1: f32;
    var antialiasing: f32;
    var LEVEL_ROUGHNESS: f32 = 0.13f;
    var SKIN_ROUGHNESS: f32 = 0.2f;
    var DRY_ROUGHNESS_1: f32 = 0.75f;
    var local_4: f32;
    var wet_1: f32;

    film_12 = film_11;
    blood_15 = blood_14;
    porosity_9 = porosity_8;
    footprint_7 = footprint_6;
    let _e30 = RIM_ROUGHNESS;
    let _e31 = STEEP_RAMP;
    let _e32 = film_12;
    let _e35 = gristle_inner_ease_1(_e31, length(_e32.slope));
    let _e37 = RIM_RAMP_1;
    let _e38 = blood_15;
    let _e40 = gristle_inner_ease_1(_e37, _e38.thickness);
    rim_1 = ((_e30 * _e35) * _e40);
    let _e43 = footprint_7;
    let _e44 = DISTANCE_ROUGHNESS;
    let _e46 = MAX_DISTANCE_ROUGHNESS;
    let _e48 = rim_1;
    antialiasing = (min((_e43 * _e44), _e46) + _e48);
    let _e57 = blood_15;
    if _e57.is_on_skin {
        let _e59 = SKIN_ROUGHNESS;
        local_4 = _e59;
    } else {
        let _e60 = LEVEL_ROUGHNESS;
        local_4 = _e60;
    }
    let _e62 = local_4;
    let _e63 = antialiasing;
    wet_1 = (_e62 + _e63);
    let _e66 = wet_1;
    let _e67 = DRY_ROUGHNESS_1;
    let _e68 = blood_15;
    let _e70 = porosity_9;
    return mix(_e66, _e67, max(_e68.dryness, _e70));
}


fn gristle_inner_float_row(index_2: u32) -> vec4<f32> {
    var index_3: u32;

    index_3 = index_2;
    let _e18 = index_3;
    let _e19 = gristle_row(_e18);
    return bitcast<vec4<f32>>(_e19);
}

fn gristle_inner_carving_at(row: u32) -> gristle_inner_Carving {
    var row_1: u32;
    var header: vec4<u32>;
    var facets: u32;

    row_1 = row;
    let _e20 = row_1;
    let _e21 = gristle_row(_e20);
    header = _e21;
    let _e23 = row_1;
    let _e26 = header;
    facets = ((_e23 + 1u) + (_e26.x * gristle_inner_CAVITY_ROWS));
    let _e31 = row_1;
    let _e34 = facets;
    let _e35 = facets;
    let _e36 = header;
    let _e41 = header;
    let _e46 = header;
    return gristle_inner_Carving(vec3<u32>((_e31 + 1u), _e34, (_e35 + (_e36.y * gristle_inner_FACET_ROWS))), max(bitcast<f32>(_e41.z), 0.000001f), _e46.w);
}

fn gristle_inner_is_sliced_away(carving: gristle_inner_Carving, segment: u32, rest_2: vec3<f32>) -> bool {
    var carving_1: gristle_inner_Carving;
    var segment_1: u32;
    var rest_3: vec3<f32>;
    var ROUNDING: f32 = 0.0001f;
    var is_gone: bool = false;
    var row_2: u32;
    var plane: vec4<f32>;

    carving_1 = carving;
    segment_1 = segment;
    rest_3 = rest_2;
    let _e28 = carving_1;
    row_2 = _e28.starts.y;
    loop {
        let _e32 = row_2;
        let _e33 = carving_1;
        if !((_e32 < _e33.starts.z)) {
            break;
        }
        {
            let _e40 = row_2;
            let _e41 = gristle_inner_float_row(_e40);
            plane = _e41;
            let _e43 = is_gone;
            let _e44 = row_2;
            let _e47 = gristle_row((_e44 + 1u));
            let _e49 = segment_1;
            let _e51 = plane;
            let _e53 = rest_3;
            let _e55 = plane;
            let _e58 = ROUNDING;
            let _e59 = carving_1;
            is_gone = (_e43 || ((_e47.x == _e49) && ((dot(_e51.xyz, _e53) - _e55.w) > (_e58 * _e59.scale))));
        }
        continuing {
            let _e38 = row_2;
            row_2 = (_e38 + gristle_inner_FACET_ROWS);
        }
    }
    let _e65 = is_gone;
    return _e65;
}

fn gristle_inner_cavity_at(row_3: u32, scale: f32) -> gristle_inner_Cavity {
    var row_4: u32;
    var scale_1: f32;
    var MOST_RAGGEDNESS: f32 = 0.046f;
    var CLEAN_SHARE: f32 = 0.8f;
    var TORN_SHARE: f32 = 1.05f;
    var along_1: vec4<f32>;
    var into: vec4<f32>;
    var state: vec4<f32>;
    var labels: vec4<u32>;
    var is_clean: bool;
    var local_5: f32;
    var raggedness: f32;

    row_4 = row_3;
    scale_1 = scale;
    let _e28 = row_4;
    let _e31 = gristle_inner_float_row((_e28 + 1u));
    along_1 = _e31;
    let _e33 = row_4;
    let _e36 = gristle_inner_float_row((_e33 + 2u));
    into = _e36;
    let _e38 = row_4;
    let _e41 = gristle_inner_float_row((_e38 + 3u));
    state = _e41;
    let _e43 = row_4;
    let _e46 = gristle_row((_e43 + 4u));
    labels = _e46;
    let _e48 = labels;
    is_clean = (_e48.x == gristle_inner_WOUND_GASH);
    let _e52 = into;
    let _e54 = is_clean;
    if _e54 {
        let _e55 = CLEAN_SHARE;
        local_5 = _e55;
    } else {
        let _e56 = TORN_SHARE;
        local_5 = _e56;
    }
    let _e58 = local_5;
    let _e60 = MOST_RAGGEDNESS;
    let _e61 = scale_1;
    raggedness = min((_e52.w * _e58), (_e60 * _e61));
    let _e65 = row_4;
    let _e66 = gristle_inner_float_row(_e65);
    let _e68 = along_1;
    let _e69 = _e68.xyz;
    let _e70 = into;
    let _e72 = along_1;
    let _e74 = cross(_e70.xyz, _e72.xyz);
    let _e75 = into;
    let _e76 = _e75.xyz;
    let _e90 = along_1;
    let _e92 = into;
    let _e94 = state;
    let _e97 = raggedness;
    let _e98 = state;
    let _e100 = state;
    let _e102 = state;
    let _e104 = labels;
    let _e106 = labels;
    let _e108 = labels;
    return gristle_inner_Cavity(_e66.xyz, mat3x3<f32>(vec3<f32>(_e69.x, _e69.y, _e69.z), vec3<f32>(_e74.x, _e74.y, _e74.z), vec3<f32>(_e76.x, _e76.y, _e76.z)), vec3<f32>(_e90.w, _e92.w, _e94.x), _e97, _e98.y, _e100.z, _e102.w, _e104.x, _e106.y, bitcast<f32>(_e108.z));
}

fn gristle_inner_smooth_gap(cavity: gristle_inner_Cavity, rest_4: vec3<f32>) -> vec4<f32> {
    var cavity_1: gristle_inner_Cavity;
    var rest_5: vec3<f32>;
    var DOME_SHARE: f32 = 0.7f;
    var TAPER: f32 = 0.55f;
    var NUDGE: f32 = 0.000001f;
    var q: vec3<f32>;
    var local_6: f32;
    var radii: vec3<f32>;
    var radial: f32;
    var slope_1: vec3<f32>;
    var steepness: f32;
    var metres: f32;

    cavity_1 = cavity;
    rest_5 = rest_4;
    let _e28 = rest_5;
    let _e29 = cavity_1;
    let _e32 = cavity_1;
    q = ((_e28 - _e29.centre) * _e32.rest_from_cavity);
    let _e36 = cavity_1;
    let _e38 = _e36.radii.xy;
    let _e39 = q;
    if (_e39.z > 0f) {
        let _e43 = cavity_1;
        local_6 = _e43.radii.z;
    } else {
        let _e46 = cavity_1;
        let _e49 = DOME_SHARE;
        let _e51 = cavity_1;
        local_6 = max((_e46.radii.x * _e49), _e51.radii.y);
    }
    let _e56 = local_6;
    radii = vec3<f32>(_e38.x, _e38.y, _e56);
    let _e62 = radii;
    let _e65 = TAPER;
    let _e66 = cavity_1;
    let _e73 = q;
    let _e75 = radii;
    let _e78 = gristle_inner_square((_e73.x / _e75.x));
    radii.y = (_e62.y * (1f - ((_e65 * select(0f, 1f, (_e66.shape == gristle_inner_WOUND_GASH))) * min(_e78, 1f))));
    let _e84 = q;
    let _e85 = radii;
    radial = length((_e84 / _e85));
    let _e89 = q;
    let _e90 = radii;
    let _e91 = radii;
    slope_1 = (_e89 / (_e90 * _e91));
    let _e95 = slope_1;
    let _e97 = NUDGE;
    steepness = max(length(_e95), _e97);
    let _e100 = radial;
    let _e103 = radial;
    let _e104 = NUDGE;
    let _e107 = steepness;
    let _e109 = radii;
    let _e111 = radii;
    metres = max((((_e100 - 1f) * max(_e103, _e104)) / _e107), -(min(_e109.y, _e111.z)));
    let _e117 = cavity_1;
    let _e119 = slope_1;
    let _e121 = steepness;
    let _e123 = ((_e117.rest_from_cavity * _e119) / vec3(_e121));
    let _e124 = metres;
    return vec4<f32>(_e123.x, _e123.y, _e123.z, _e124);
}

fn gristle_inner_tear_at(rest_6: vec3<f32>, scale_2: f32) -> vec4<f32> {
    var rest_7: vec3<f32>;
    var scale_3: f32;
    var COARSE: f32 = 34f;
    var FINE: f32 = 95f;
    var FINE_SHARE: f32 = 0.36f;
    var coarse: vec4<f32>;
    var fine: vec4<f32>;
    var slope_2: vec3<f32>;

    rest_7 = rest_6;
    scale_3 = scale_2;
    let _e28 = rest_7;
    let _e30 = COARSE;
    let _e31 = scale_3;
    let _e34 = gristle_inner_noise_slope(((gristle_inner_NOISE_TURN * _e28) * (_e30 / _e31)));
    coarse = _e34;
    let _e36 = rest_7;
    let _e37 = FINE;
    let _e38 = scale_3;
    let _e41 = gristle_inner_noise_slope((_e36 * (_e37 / _e38)));
    fine = _e41;
    let _e43 = coarse;
    let _e46 = COARSE;
    let _e48 = FINE_SHARE;
    let _e52 = fine;
    let _e54 = FINE;
    let _e55 = FINE_SHARE;
    slope_2 = (((_e43.xyz * gristle_inner_NOISE_TURN) * (_e46 * (1f - _e48))) + (_e52.xyz * (_e54 * _e55)));
    let _e60 = slope_2;
    let _e61 = scale_3;
    let _e63 = (_e60 / vec3(_e61));
    let _e64 = coarse;
    let _e66 = fine;
    let _e68 = FINE_SHARE;
    return vec4<f32>(_e63.x, _e63.y, _e63.z, (mix(_e64.w, _e66.w, _e68) - 0.5f));
}

fn gristle_inner_next_cavity(row_5: u32, end: u32, rest_8: vec3<f32>) -> u32 {
    var row_6: u32;
    var end_1: u32;
    var rest_9: vec3<f32>;
    var found: u32;
    var sphere: vec4<f32>;

    row_6 = row_5;
    end_1 = end;
    rest_9 = rest_8;
    let _e24 = row_6;
    found = _e24;
    loop {
        let _e26 = found;
        let _e27 = end_1;
        if !((_e26 < _e27)) {
            break;
        }
        {
            let _e32 = found;
            let _e33 = gristle_inner_float_row(_e32);
            sphere = _e33;
            let _e35 = rest_9;
            let _e36 = sphere;
            let _e39 = sphere;
            if (distance(_e35, _e36.xyz) < _e39.w) {
                break;
            }
        }
        continuing {
            let _e30 = found;
            found = (_e30 + gristle_inner_CAVITY_ROWS);
        }
    }
    let _e42 = found;
    return _e42;
}

fn gristle_inner_flaps(cavity_2: gristle_inner_Cavity, angle: f32, tear: f32) -> f32 {
    var cavity_3: gristle_inner_Cavity;
    var angle_1: f32;
    var tear_1: f32;
    var POINTS: f32 = 6f;
    var TWIST: f32 = 1.3f;
    var FLAP: f32 = 0.14f;
    var SPLIT: f32 = 0.55f;
    var WIDEST: f32 = 0.03f;
    var phase: f32;
    var has_burst: bool;
    var PUNCTURE_SHARE: f32 = 0.6f;
    var local_7: f32;
    var share_3: f32;

    cavity_3 = cavity_2;
    angle_1 = angle;
    tear_1 = tear;
    let _e35 = angle_1;
    let _e36 = POINTS;
    let _e42 = tear_1;
    let _e43 = TWIST;
    let _e46 = cavity_3;
    phase = abs(((2f * fract(((((_e35 * _e36) / 6.2831855f) + (_e42 * _e43)) + _e46.seed))) - 1f));
    let _e55 = cavity_3;
    let _e58 = cavity_3;
    has_burst = ((_e55.shape == gristle_inner_WOUND_RAGGED) || (_e58.shape == gristle_inner_WOUND_CRUSH));
    let _e65 = has_burst;
    if _e65 {
        local_7 = 1f;
    } else {
        let _e67 = PUNCTURE_SHARE;
        let _e68 = cavity_3;
        local_7 = (_e67 * select(0f, 1f, (_e68.shape == gristle_inner_WOUND_PUNCTURE)));
    }
    let _e76 = local_7;
    share_3 = _e76;
    let _e78 = FLAP;
    let _e79 = SPLIT;
    let _e80 = phase;
    let _e82 = phase;
    let _e84 = phase;
    let _e87 = cavity_3;
    let _e90 = WIDEST;
    let _e93 = share_3;
    return (((_e78 - (((_e79 * _e80) * _e82) * _e84)) * min(_e87.radii.y, _e90)) * _e93);
}

fn gristle_inner_cloth_margin(cavity_4: gristle_inner_Cavity, rest_10: vec3<f32>, fray: f32, scale_4: f32) -> f32 {
    var cavity_5: gristle_inner_Cavity;
    var rest_11: vec3<f32>;
    var fray_1: f32;
    var scale_5: f32;
    var MARGIN_RANGE: vec2<f32> = vec2<f32>(0.003f, 0.01f);
    var MARGIN_SHARE: f32 = 0.35f;
    var THREADS: f32 = 330f;
    var THREAD_LENGTH: f32 = 1.7f;
    var margin: f32;
    var weave: vec2<f32>;
    var threads: vec2<f32>;

    cavity_5 = cavity_4;
    rest_11 = rest_10;
    fray_1 = fray;
    scale_5 = scale_4;
    let _e36 = cavity_5;
    let _e39 = MARGIN_SHARE;
    let _e41 = MARGIN_RANGE;
    let _e43 = scale_5;
    let _e45 = MARGIN_RANGE;
    let _e47 = scale_5;
    margin = clamp((_e36.radii.y * _e39), (_e41.x * _e43), (_e45.y * _e47));
    let _e51 = rest_11;
    let _e53 = rest_11;
    let _e56 = rest_11;
    let _e59 = THREADS;
    let _e60 = scale_5;
    let _e63 = fray_1;
    weave = ((vec2<f32>((_e51.x + _e53.z), _e56.y) * (_e59 / _e60)) + vec2(_e63));
    let _e67 = weave;
    let _e72 = gristle_inner_noise((_e67 * vec2<f32>(1f, 0.07f)));
    let _e73 = weave;
    let _e78 = gristle_inner_noise((_e73 * vec2<f32>(0.07f, 1f)));
    threads = vec2<f32>(_e72, _e78);
    let _e81 = margin;
    let _e83 = THREAD_LENGTH;
    let _e86 = threads;
    let _e88 = threads;
    let _e91 = gristle_inner_ease(0.6f, 0.85f, max(_e86.x, _e88.y));
    return (_e81 * (1f - (_e83 * _e91)));
}

fn gristle_inner_opening_at(carving_2: gristle_inner_Carving, rest_12: vec3<f32>, is_cloth_2: bool) -> gristle_inner_Opening {
    var carving_3: gristle_inner_Carving;
    var rest_13: vec3<f32>;
    var is_cloth_3: bool;
    var FRAY_FREQUENCY: f32 = 260f;
    var FRAY_SHARE: f32 = 0.16f;
    var NUDGE_1: f32 = 0.000000001f;
    var scale_6: f32;
    var opening: gristle_inner_Opening;
    var row_7: u32;
    var tear_2: f32;
    var each: gristle_inner_Cavity;
    var flesh_1: f32;
    var local_8: u32;
    var cavity_6: gristle_inner_Cavity;
    var q_1: vec3<f32>;
    var angle_2: f32;
    var fray_2: f32;
    var edge: f32;
    var local_9: f32;

    carving_3 = carving_2;
    rest_13 = rest_12;
    is_cloth_3 = is_cloth_2;
    let _e30 = carving_3;
    scale_6 = _e30.scale;
    let _e33 = scale_6;
    let _e34 = scale_6;
    opening = gristle_inner_Opening(gristle_inner_NEVER, _e33, _e34);
    let _e37 = carving_3;
    let _e40 = carving_3;
    let _e43 = rest_13;
    let _e44 = gristle_inner_next_cavity(_e37.starts.x, _e40.starts.y, _e43);
    row_7 = _e44;
    let _e46 = row_7;
    let _e47 = carving_3;
    if (_e46 >= _e47.starts.y) {
        let _e51 = opening;
        return _e51;
    }
    let _e52 = rest_13;
    let _e53 = scale_6;
    let _e54 = gristle_inner_tear_at(_e52, _e53);
    tear_2 = _e54.w;
    loop {
        let _e57 = row_7;
        let _e58 = carving_3;
        if !((_e57 < _e58.starts.y)) {
            break;
        }
        {
            let _e70 = row_7;
            let _e71 = scale_6;
            let _e72 = gristle_inner_cavity_at(_e70, _e71);
            each = _e72;
            let _e74 = each;
            let _e75 = rest_13;
            let _e76 = gristle_inner_smooth_gap(_e74, _e75);
            let _e78 = tear_2;
            let _e79 = each;
            flesh_1 = (_e76.w + (_e78 * _e79.raggedness));
            let _e85 = flesh_1;
            let _e86 = opening;
            if (_e85 < _e86.flesh) {
                let _e89 = row_7;
                local_8 = _e89;
            } else {
                let _e90 = opening;
                local_8 = _e90.row;
            }
            let _e93 = local_8;
            opening.row = _e93;
            let _e95 = flesh_1;
            let _e96 = opening;
            opening.flesh = min(_e95, _e96.flesh);
        }
        continuing {
            let _e63 = row_7;
            let _e65 = carving_3;
            let _e68 = rest_13;
            let _e69 = gristle_inner_next_cavity((_e63 + gristle_inner_CAVITY_ROWS), _e65.starts.y, _e68);
            row_7 = _e69;
        }
    }
    let _e99 = opening;
    if (_e99.row == gristle_inner_NEVER) {
        let _e102 = opening;
        return _e102;
    }
    let _e103 = opening;
    let _e105 = scale_6;
    let _e106 = gristle_inner_cavity_at(_e103.row, _e105);
    cavity_6 = _e106;
    let _e108 = rest_13;
    let _e109 = cavity_6;
    let _e112 = cavity_6;
    q_1 = ((_e108 - _e109.centre) * _e112.rest_from_cavity);
    let _e116 = q_1;
    let _e118 = cavity_6;
    let _e122 = q_1;
    let _e124 = cavity_6;
    let _e128 = NUDGE_1;
    angle_2 = atan2((_e116.y / _e118.radii.y), ((_e122.x / _e124.radii.x) + _e128));
    let _e132 = rest_13;
    let _e134 = FRAY_FREQUENCY;
    let _e135 = scale_6;
    let _e138 = gristle_inner_noise_1(((gristle_inner_NOISE_TURN * _e132) * (_e134 / _e135)));
    fray_2 = (_e138 - 0.5f);
    let _e142 = opening;
    let _e144 = cavity_6;
    let _e145 = angle_2;
    let _e146 = tear_2;
    let _e147 = gristle_inner_flaps(_e144, _e145, _e146);
    let _e149 = fray_2;
    let _e150 = FRAY_SHARE;
    let _e152 = cavity_6;
    edge = ((_e142.flesh + _e147) + ((_e149 * _e150) * _e152.raggedness));
    let _e158 = edge;
    let _e159 = is_cloth_3;
    if _e159 {
        let _e160 = cavity_6;
        let _e161 = rest_13;
        let _e162 = fray_2;
        let _e163 = scale_6;
        let _e164 = gristle_inner_cloth_margin(_e160, _e161, _e162, _e163);
        local_9 = _e164;
    } else {
        local_9 = 0f;
    }
    let _e167 = local_9;
    opening.surface = (_e158 - _e167);
    let _e169 = opening;
    return _e169;
}

fn gristle_inner_carving_of(draw: vec4<u32>) -> gristle_inner_Carving {
    var draw_1: vec4<u32>;

    draw_1 = draw;
    let _e22 = draw_1;
    let _e27 = gristle_row(((_e22.z * gristle_inner_HEADER_ROWS) + 3u));
    let _e29 = gristle_inner_carving_at(_e27.w);
    return _e29;
}

fn gristle_inner_marked_of(draw_2: vec4<u32>) -> gristle_inner_Marked {
    var draw_3: vec4<u32>;
    var first: u32;
    var counts: vec4<u32>;
    var blood_16: vec4<f32>;
    var body: vec4<f32>;
    var before_2: vec4<u32>;
    var starts: vec4<u32>;

    draw_3 = draw_2;
    let _e22 = draw_3;
    first = (_e22.z * gristle_inner_HEADER_ROWS);
    let _e26 = first;
    let _e27 = gristle_row(_e26);
    counts = _e27;
    let _e29 = first;
    let _e32 = gristle_inner_float_row((_e29 + 1u));
    blood_16 = _e32;
    let _e34 = first;
    let _e37 = gristle_inner_float_row((_e34 + 3u));
    body = _e37;
    let _e40 = counts;
    let _e42 = counts;
    let _e44 = counts;
    let _e47 = counts;
    let _e49 = counts;
    let _e52 = counts;
    before_2 = vec4<u32>(0u, _e40.y, (_e42.y + _e44.z), ((_e47.y + _e49.z) + _e52.w));
    let _e57 = counts;
    let _e60 = before_2;
    starts = (vec4(_e57.x) + (_e60 * gristle_inner_MARK_ROWS));
    let _e64 = starts;
    let _e65 = blood_16;
    let _e67 = blood_16;
    let _e69 = first;
    let _e72 = gristle_row((_e69 + 2u));
    let _e73 = gristle_inner_unpack_palette(_e72);
    let _e74 = body;
    let _e76 = body;
    let _e78 = body;
    return gristle_inner_Marked(_e64, _e65.xyz, _e67.w, _e73, _e74.x, _e76.yz, _e78.w);
}

fn gristle_inner_next_mark(row_8: u32, end_2: u32, rest_14: vec3<f32>, scale_7: f32) -> u32 {
    var row_9: u32;
    var end_3: u32;
    var rest_15: vec3<f32>;
    var scale_8: f32;
    var found_1: u32;
    var box: vec4<u32>;

    row_9 = row_8;
    end_3 = end_2;
    rest_15 = rest_14;
    scale_8 = scale_7;
    let _e28 = row_9;
    found_1 = _e28;
    loop {
        let _e30 = found_1;
        let _e31 = end_3;
        if !((_e30 < _e31)) {
            break;
        }
        {
            let _e36 = found_1;
            let _e37 = gristle_row(_e36);
            box = _e37;
            let _e39 = rest_15;
            let _e40 = box;
            let _e45 = box;
            let _e49 = scale_8;
            if all((abs((_e39 - bitcast<vec3<f32>>(_e40.xyz))) < (unpack4x8unorm(_e45.w).xyz * _e49))) {
                break;
            }
        }
        continuing {
            let _e34 = found_1;
            found_1 = (_e34 + gristle_inner_MARK_ROWS);
        }
    }
    let _e53 = found_1;
    return _e53;
}

fn gristle_inner_mark_at(row_10: u32) -> gristle_inner_Mark {
    var row_11: u32;

    row_11 = row_10;
    let _e22 = row_11;
    let _e25 = gristle_inner_float_row((_e22 + 1u));
    let _e26 = row_11;
    let _e29 = gristle_inner_float_row((_e26 + 2u));
    let _e30 = row_11;
    let _e33 = gristle_inner_float_row((_e30 + 3u));
    let _e34 = row_11;
    let _e37 = gristle_inner_float_row((_e34 + 4u));
    return gristle_inner_Mark(_e25, _e29, _e33, _e37);
}

fn gristle_inner_blemish_cover(p_10: vec3<f32>, facing: f32) -> f32 {
    var p_11: vec3<f32>;
    var facing_1: f32;
    var FACING_RAMP: vec2<f32> = vec2<f32>(-0.45f, -0.1f);
    var BORDER_RAMP: vec2<f32> = vec2<f32>(1f, 0.92f);

    p_11 = p_10;
    facing_1 = facing;
    let _e34 = FACING_RAMP;
    let _e35 = facing_1;
    let _e36 = gristle_inner_ease_1(_e34, _e35);
    let _e37 = BORDER_RAMP;
    let _e38 = p_11;
    let _e40 = gristle_inner_ease_1(_e37, length(_e38));
    return (_e36 * _e40);
}

fn gristle_inner_blotch_noise(seed_2: f32, p_12: vec3<f32>) -> f32 {
    var seed_3: f32;
    var p_13: vec3<f32>;

    seed_3 = seed_2;
    p_13 = p_12;
    let _e24 = p_13;
    let _e27 = seed_3;
    let _e32 = gristle_inner_noise_1(((_e24 * 4.5f) + vec3((_e27 * 40f))));
    return _e32;
}

fn gristle_inner_size_roll(seed_4: f32) -> f32 {
    var seed_5: f32;

    seed_5 = seed_4;
    let _e22 = seed_5;
    let _e27 = gristle_inner_noise(vec2<f32>((_e22 * 310f), 0f));
    return _e27;
}

fn gristle_inner_outside_eye(p_14: vec3<f32>) -> f32 {
    var p_15: vec3<f32>;
    var EYE_HALF_SIZE: vec2<f32> = vec2<f32>(0.36f, 0.15f);
    var EDGE_RAMP: vec2<f32> = vec2<f32>(0.75f, 1.15f);

    p_15 = p_14;
    let _e30 = EDGE_RAMP;
    let _e31 = p_15;
    let _e33 = EYE_HALF_SIZE;
    let _e36 = gristle_inner_ease_1(_e30, length((_e31.xy / _e33)));
    return _e36;
}

fn gristle_inner_lower_lid(p_16: vec3<f32>) -> f32 {
    var p_17: vec3<f32>;
    var DROP: f32 = 0.26f;
    var CURVE: f32 = 0.35f;
    var HALF_HEIGHT: f32 = 0.2f;
    var END_RAMP: vec2<f32> = vec2<f32>(0.6f, 0.2f);

    p_17 = p_16;
    let _e32 = HALF_HEIGHT;
    let _e34 = p_17;
    let _e36 = DROP;
    let _e38 = CURVE;
    let _e39 = p_17;
    let _e41 = gristle_inner_square(_e39.x);
    let _e45 = gristle_inner_ease(_e32, 0f, abs(((_e34.y + _e36) - (_e38 * _e41))));
    let _e46 = END_RAMP;
    let _e47 = p_17;
    let _e50 = gristle_inner_ease_1(_e46, abs(_e47.x));
    return (_e45 * _e50);
}

fn gristle_inner_lid_highlight(p_18: vec3<f32>, strength_2: f32, outside: f32) -> f32 {
    var p_19: vec3<f32>;
    var strength_3: f32;
    var outside_1: f32;
    var GAIN: f32 = 0.5f;
    var DROP_1: f32 = 0.17f;
    var CURVE_1: f32 = 0.5f;
    var HALF_HEIGHT_1: f32 = 0.06f;
    var END_RAMP_1: vec2<f32> = vec2<f32>(0.45f, 0.2f);
    var line: f32;

    p_19 = p_18;
    strength_3 = strength_2;
    outside_1 = outside;
    let _e38 = HALF_HEIGHT_1;
    let _e40 = p_19;
    let _e42 = DROP_1;
    let _e44 = CURVE_1;
    let _e45 = p_19;
    let _e47 = gristle_inner_square(_e45.x);
    let _e51 = gristle_inner_ease(_e38, 0f, abs(((_e40.y + _e42) - (_e44 * _e47))));
    line = _e51;
    let _e53 = GAIN;
    let _e54 = strength_3;
    let _e56 = outside_1;
    let _e58 = line;
    let _e60 = END_RAMP_1;
    let _e61 = p_19;
    let _e64 = gristle_inner_ease_1(_e60, abs(_e61.x));
    return ((((_e53 * _e54) * _e56) * _e58) * _e64);
}

fn gristle_inner_black_eye(seed_6: f32, p_20: vec3<f32>, strength_4: f32, absorption_8: vec3<f32>) -> vec3<f32> {
    var seed_7: f32;
    var p_21: vec3<f32>;
    var strength_5: f32;
    var absorption_9: vec3<f32>;
    var SAG: f32 = 0.1f;
    var SQUASH: vec2<f32> = vec2<f32>(1.1f, 0.6f);
    var RAGGEDNESS: f32 = 0.32f;
    var LEAST_REACH: f32 = 0.5f;
    var GROWTH: f32 = 0.17f;
    var GROWTH_SPREAD: f32 = 0.2f;
    var blotch: f32;
    var radial_1: f32;
    var reach: f32;
    var HALO_RAMP: vec2<f32> = vec2<f32>(1.08f, 0.7f);
    var CORE_RAMP: vec2<f32> = vec2<f32>(0.92f, 0.35f);
    var HALO_DEPTH: vec3<f32> = vec3<f32>(0.1f, 0.42f, 0.42f);
    var CORE_DEPTH: vec3<f32> = vec3<f32>(1.75f, 1.9f, 1.15f);
    var EVEN_SHARE: f32 = 0.75f;
    var BLOTCH_SHARE: f32 = 0.35f;
    var LID_SHARE: f32 = 0.55f;
    var halo_1: f32;
    var core: f32;
    var outside_2: f32;
    var gristle_inner_transmittance_1: vec3<f32>;

    seed_7 = seed_6;
    p_21 = p_20;
    strength_5 = strength_4;
    absorption_9 = absorption_8;
    let _e42 = seed_7;
    let _e43 = p_21;
    let _e44 = gristle_inner_blotch_noise(_e42, _e43);
    blotch = _e44;
    let _e46 = p_21;
    let _e48 = p_21;
    let _e50 = SAG;
    let _e52 = SQUASH;
    let _e55 = p_21;
    let _e57 = SQUASH;
    let _e62 = blotch;
    let _e65 = RAGGEDNESS;
    radial_1 = (length(vec3<f32>(_e46.x, ((_e48.y + _e50) * _e52.x), (_e55.z * _e57.y))) + ((_e62 - 0.5f) * _e65));
    let _e69 = LEAST_REACH;
    let _e70 = strength_5;
    let _e71 = GROWTH;
    let _e72 = GROWTH_SPREAD;
    let _e73 = seed_7;
    let _e74 = gristle_inner_size_roll(_e73);
    reach = (_e69 + (_e70 * (_e71 + (_e72 * _e74))));
    let _e104 = reach;
    let _e105 = HALO_RAMP;
    let _e107 = radial_1;
    let _e108 = gristle_inner_ease_1((_e104 * _e105), _e107);
    halo_1 = _e108;
    let _e110 = reach;
    let _e111 = CORE_RAMP;
    let _e113 = radial_1;
    let _e114 = gristle_inner_ease_1((_e110 * _e111), _e113);
    let _e115 = EVEN_SHARE;
    let _e116 = BLOTCH_SHARE;
    let _e117 = blotch;
    let _e121 = LID_SHARE;
    let _e122 = p_21;
    let _e123 = gristle_inner_lower_lid(_e122);
    core = ((_e114 * (_e115 + (_e116 * _e117))) + (_e121 * _e123));
    let _e127 = p_21;
    let _e128 = gristle_inner_outside_eye(_e127);
    outside_2 = _e128;
    let _e130 = absorption_9;
    let _e131 = HALO_DEPTH;
    let _e132 = gristle_inner_flush_depth(_e130, _e131);
    let _e133 = halo_1;
    let _e135 = absorption_9;
    let _e136 = CORE_DEPTH;
    let _e137 = gristle_inner_flush_depth(_e135, _e136);
    let _e138 = core;
    let _e142 = strength_5;
    let _e144 = outside_2;
    gristle_inner_transmittance_1 = exp(((-(((_e132 * _e133) + (_e137 * _e138))) * _e142) * _e144));
    let _e148 = gristle_inner_transmittance_1;
    let _e150 = p_21;
    let _e151 = strength_5;
    let _e152 = outside_2;
    let _e153 = gristle_inner_lid_highlight(_e150, _e151, _e152);
    return (_e148 * (1f + _e153));
}

fn gristle_inner_tongue_noise(seed_8: f32, p_22: vec3<f32>) -> f32 {
    var seed_9: f32;
    var p_23: vec3<f32>;

    seed_9 = seed_8;
    p_23 = p_22;
    let _e24 = p_23;
    let _e30 = seed_9;
    let _e35 = gristle_inner_noise_1(((_e24 * vec3<f32>(3.2f, 2f, 3.2f)) + vec3((_e30 * 50f))));
    return _e35;
}

fn gristle_inner_grain_noise(seed_10: f32, p_24: vec3<f32>) -> f32 {
    var seed_11: f32;
    var p_25: vec3<f32>;

    seed_11 = seed_10;
    p_25 = p_24;
    let _e24 = p_25;
    let _e28 = seed_11;
    let _e33 = gristle_inner_noise_1((((gristle_inner_NOISE_TURN * _e24) * 9f) + vec3((_e28 * 50f))));
    return _e33;
}

fn gristle_inner_blister_noise(seed_12: f32, p_26: vec3<f32>) -> vec4<f32> {
    var seed_13: f32;
    var p_27: vec3<f32>;

    seed_13 = seed_12;
    p_27 = p_26;
    let _e24 = p_27;
    let _e27 = seed_13;
    let _e32 = gristle_inner_noise_slope(((_e24 * 13f) - vec3((_e27 * 50f))));
    return _e32;
}

fn gristle_inner_burn_at(seed_14: f32, p_28: vec3<f32>, radius: f32, footprint_8: f32) -> gristle_inner_Burn {
    var seed_15: f32;
    var p_29: vec3<f32>;
    var radius_1: f32;
    var footprint_9: f32;
    var TONGUE_LENGTH: f32 = 0.34f;
    var GRAIN_SIZE: f32 = 0.12f;
    var SINGED_RAMP: vec2<f32> = vec2<f32>(0.85f, 0.55f);
    var COOKED_RAMP: vec2<f32> = vec2<f32>(0.62f, 0.46f);
    var CRUST_RAMP: vec2<f32> = vec2<f32>(0.4f, 0.33f);
    var burn: gristle_inner_Burn;
    var radial_2: f32;
    var DETAIL_SIZE: f32 = 0.06f;
    var BLISTER_RAMP: vec2<f32> = vec2<f32>(0.74f, 0.8f);
    var BLISTERED_RAMP: vec2<f32> = vec2<f32>(0.72f, 0.6f);
    var detail: f32;
    var FINE_CONTOUR: f32 = 0.45f;
    var FINE_NARROWNESS: f32 = 1.4f;
    var CRACK_RAMP: vec2<f32> = vec2<f32>(0.05f, 0.01f);
    var from_contour: f32;

    seed_15 = seed_14;
    p_29 = p_28;
    radius_1 = radius;
    footprint_9 = footprint_8;
    let _e46 = seed_15;
    let _e47 = p_29;
    let _e48 = gristle_inner_tongue_noise(_e46, _e47);
    burn.tongues = _e48;
    let _e50 = seed_15;
    let _e51 = p_29;
    let _e52 = gristle_inner_grain_noise(_e50, _e51);
    burn.grain = _e52;
    let _e54 = seed_15;
    let _e55 = p_29;
    let _e56 = gristle_inner_blister_noise(_e54, _e55);
    burn.bumps = _e56;
    let _e57 = p_29;
    let _e59 = burn;
    let _e63 = TONGUE_LENGTH;
    let _e66 = burn;
    let _e70 = GRAIN_SIZE;
    radial_2 = ((length(_e57) + ((_e59.tongues - 0.5f) * _e63)) + ((_e66.grain - 0.5f) * _e70));
    let _e75 = SINGED_RAMP;
    let _e76 = radial_2;
    let _e77 = gristle_inner_ease_1(_e75, _e76);
    burn.singed = _e77;
    let _e79 = COOKED_RAMP;
    let _e80 = radial_2;
    let _e81 = gristle_inner_ease_1(_e79, _e80);
    burn.cooked = _e81;
    let _e83 = CRUST_RAMP;
    let _e84 = radial_2;
    let _e85 = gristle_inner_ease_1(_e83, _e84);
    burn.crust = _e85;
    let _e96 = radius_1;
    let _e97 = DETAIL_SIZE;
    let _e99 = footprint_9;
    let _e100 = gristle_inner_resolved((_e96 * _e97), _e99);
    detail = _e100;
    let _e103 = BLISTER_RAMP;
    let _e104 = burn;
    let _e107 = gristle_inner_ease_1(_e103, _e104.bumps.w);
    let _e108 = BLISTERED_RAMP;
    let _e109 = radial_2;
    let _e110 = gristle_inner_ease_1(_e108, _e109);
    let _e113 = burn;
    let _e117 = detail;
    burn.blister = (((_e107 * _e110) * (1f - _e113.crust)) * _e117);
    let _e127 = burn;
    let _e132 = burn;
    let _e135 = FINE_CONTOUR;
    let _e138 = FINE_NARROWNESS;
    from_contour = min(abs((_e127.grain - 0.5f)), (abs((_e132.bumps.w - _e135)) * _e138));
    let _e143 = CRACK_RAMP;
    let _e144 = from_contour;
    let _e145 = gristle_inner_ease_1(_e143, _e144);
    let _e146 = burn;
    let _e149 = detail;
    burn.crack = ((_e145 * _e146.crust) * _e149);
    let _e151 = burn;
    return _e151;
}

fn gristle_inner_burn_transmittance(burn_1: gristle_inner_Burn, absorption_10: vec3<f32>) -> vec3<f32> {
    var burn_2: gristle_inner_Burn;
    var absorption_11: vec3<f32>;
    var SINGED_DEPTH: vec3<f32> = vec3<f32>(0.08f, 0.75f, 0.75f);
    var COOKED_DEPTH: vec3<f32> = vec3<f32>(1.1f, 1f, 1.25f);
    var EVEN_SHARE_1: f32 = 0.7f;
    var GRAIN_SHARE: f32 = 0.6f;
    var CRUST_DEPTH: f32 = 3f;
    var BLISTER_OPACITY: f32 = 0.8f;
    var cooked: vec3<f32>;
    var gristle_inner_transmittance_2: vec3<f32>;

    burn_2 = burn_1;
    absorption_11 = absorption_10;
    let _e42 = absorption_11;
    let _e43 = COOKED_DEPTH;
    let _e44 = gristle_inner_flush_depth(_e42, _e43);
    let _e45 = burn_2;
    let _e48 = EVEN_SHARE_1;
    let _e49 = GRAIN_SHARE;
    let _e50 = burn_2;
    cooked = ((_e44 * _e45.cooked) * (_e48 + (_e49 * _e50.grain)));
    let _e56 = absorption_11;
    let _e57 = SINGED_DEPTH;
    let _e58 = gristle_inner_flush_depth(_e56, _e57);
    let _e60 = burn_2;
    let _e63 = cooked;
    let _e65 = CRUST_DEPTH;
    let _e66 = burn_2;
    gristle_inner_transmittance_2 = exp((((-(_e58) * _e60.singed) - _e63) - vec3((_e65 * _e66.crust))));
    let _e73 = gristle_inner_transmittance_2;
    let _e75 = BLISTER_OPACITY;
    let _e76 = burn_2;
    return (_e73 * (1f - (_e75 * _e76.blister)));
}

fn gristle_inner_burn_albedo(burn_3: gristle_inner_Burn, absorption_12: vec3<f32>) -> vec3<f32> {
    var burn_4: gristle_inner_Burn;
    var absorption_13: vec3<f32>;
    var BLISTER_ALBEDO: vec3<f32> = vec3<f32>(0.5f, 0.38f, 0.22f);
    var BLISTER_BRIGHTNESS: f32 = 0.75f;
    var BLISTER_SHADING: f32 = 0.12f;
    var CRACK_ALBEDO: f32 = 0.15f;
    var CRACK_BLOOD: f32 = 7.5f;
    var ASH_ALBEDO: vec3<f32> = vec3(0.012f);

    burn_4 = burn_3;
    absorption_13 = absorption_12;
    let _e40 = BLISTER_ALBEDO;
    let _e41 = burn_4;
    let _e44 = BLISTER_BRIGHTNESS;
    let _e45 = BLISTER_SHADING;
    let _e46 = burn_4;
    let _e52 = CRACK_ALBEDO;
    let _e53 = absorption_13;
    let _e54 = CRACK_BLOOD;
    let _e55 = gristle_inner_through_blood(_e53, _e54);
    let _e57 = burn_4;
    let _e61 = ASH_ALBEDO;
    let _e62 = burn_4;
    let _e65 = burn_4;
    return ((((_e40 * _e41.blister) * (_e44 - (_e45 * _e46.bumps.y))) + ((_e52 * _e55) * _e57.crack)) + ((_e61 * _e62.crust) * _e65.bumps.w));
}

fn gristle_inner_no_heat() -> gristle_inner_Heat {
    return gristle_inner_Heat(0f, vec3(0f), vec2(0f));
}

fn gristle_inner_with_ball(heat: gristle_inner_Heat, rest_16: vec3<f32>, centre_radius: vec4<f32>, crust_depth: vec4<f32>, state_1: vec2<f32>) -> gristle_inner_Heat {
    var heat_1: gristle_inner_Heat;
    var rest_17: vec3<f32>;
    var centre_radius_1: vec4<f32>;
    var crust_depth_1: vec4<f32>;
    var state_2: vec2<f32>;
    var FALLOFF_RAMP: vec2<f32> = vec2<f32>(1f, 0.25f);
    var depth_3: f32;

    heat_1 = heat;
    rest_17 = rest_16;
    centre_radius_1 = centre_radius;
    crust_depth_1 = crust_depth;
    state_2 = state_1;
    let _e34 = crust_depth_1;
    let _e36 = FALLOFF_RAMP;
    let _e37 = rest_17;
    let _e38 = centre_radius_1;
    let _e41 = centre_radius_1;
    let _e44 = gristle_inner_ease_1(_e36, (distance(_e37, _e38.xyz) / _e41.w));
    depth_3 = (_e34.w * _e44);
    let _e47 = heat_1;
    let _e49 = depth_3;
    let _e51 = heat_1;
    let _e53 = crust_depth_1;
    let _e55 = depth_3;
    let _e58 = heat_1;
    let _e60 = state_2;
    let _e61 = depth_3;
    return gristle_inner_Heat((_e47.depth + _e49), (_e51.crust + (_e53.xyz * _e55)), (_e58.state + (_e60 * _e61)));
}

fn gristle_inner_from_blister(cells: vec3<f32>, swelling: f32) -> vec3<f32> {
    var cells_1: vec3<f32>;
    var swelling_1: f32;
    var RADII: vec2<f32> = vec2<f32>(0.16f, 0.5f);
    var cell_4: vec3<f32>;
    var rolls: vec4<f32>;
    var radius_2: f32;
    var middle: vec3<f32>;

    cells_1 = cells;
    swelling_1 = swelling;
    let _e28 = cells_1;
    cell_4 = floor(_e28);
    let _e31 = cell_4;
    let _e33 = cell_4;
    let _e41 = gristle_inner_cell_rolls((_e31.xy + (_e33.z * vec2<f32>(37f, 17f))), 0f);
    rolls = _e41;
    let _e43 = RADII;
    let _e45 = RADII;
    let _e47 = rolls;
    radius_2 = mix(_e43.x, _e45.y, _e47.w);
    let _e51 = radius_2;
    let _e54 = radius_2;
    let _e57 = rolls;
    middle = mix(vec3(_e51), vec3((1f - _e54)), _e57.xyz);
    let _e61 = cells_1;
    let _e62 = cell_4;
    let _e64 = middle;
    let _e66 = radius_2;
    let _e67 = swelling_1;
    return (((_e61 - _e62) - _e64) / vec3(max((_e66 * _e67), 0.001f)));
}

fn gristle_inner_burnt_at(heat_2: gristle_inner_Heat, p_30: vec3<f32>, absorption_14: vec3<f32>, is_inert: bool, footprint_10: f32) -> gristle_inner_Burnt {
    var heat_3: gristle_inner_Heat;
    var p_31: vec3<f32>;
    var absorption_15: vec3<f32>;
    var is_inert_1: bool;
    var footprint_11: f32;
    var LEAST_DEPTH: f32 = 0.0001f;
    var BLISTER_SIZE: f32 = 0.012f;
    var CRACK_SIZE: f32 = 0.006f;
    var tongues: vec4<f32>;
    var patches_1: vec4<f32>;
    var bumps: vec4<f32>;
    var grain: vec4<f32>;
    var detail_1: f32;
    var fine_1: f32;
    var DEEPEST: f32 = 1.45f;
    var depth_4: f32;
    var crust: vec3<f32>;
    var state_3: vec2<f32>;
    var flesh_2: f32;
    var FLUSH_RAMP: vec2<f32> = vec2<f32>(0.02f, 0.3f);
    var BLISTERING_RAMP: vec2<f32> = vec2<f32>(0.24f, 0.36f);
    var PEELING_RAMP: vec2<f32> = vec2<f32>(0.42f, 0.7f);
    var BROWNING_RAMP: vec2<f32> = vec2<f32>(0.66f, 0.98f);
    var CHARRING_RAMP: vec2<f32> = vec2<f32>(0.92f, 1.08f);
    var FLUSH_BLOOD: f32 = 2f;
    var RAW_BLOOD: f32 = 3f;
    var BROWNING: vec3<f32> = vec3<f32>(1.25f, 1.35f, 1.5f);
    var SCORCHING: vec3<f32> = vec3<f32>(1.3f, 1.6f, 2f);
    var flush: f32;
    var peeled: f32;
    var browned: f32;
    var charred: f32;
    var BLISTER_FREQUENCIES: vec2<f32> = vec2<f32>(27f, 66f);
    var warped_1: vec3<f32>;
    var large: vec3<f32>;
    var small: vec3<f32>;
    var local_10: vec3<f32>;
    var dome: vec3<f32>;
    var blister: f32;
    var SERUM: vec3<f32> = vec3<f32>(0f, 0.03f, 0.3f);
    var cooked_1: vec3<f32>;
    var kept: vec3<f32>;
    var CRACK_WIDTH: f32 = 0.045f;
    var CRACK_ALBEDO_1: f32 = 0.2f;
    var CRACK_BLOOD_1: f32 = 7f;
    var ASH_ALBEDO_1: f32 = 0.07f;
    var from_crack: f32;
    var crack: f32;
    var ash: f32;
    var plates: vec3<f32>;
    var BLISTER_SLOPE: f32 = 1.1f;
    var BLISTER_SHADING_1: f32 = 0.3f;
    var RAW_SLOPE: f32 = 0.2f;
    var CRUST_SLOPE: f32 = 0.45f;
    var WET_ROUGHNESS: f32 = 0.25f;
    var CHAR_ROUGHNESS: f32 = 0.62f;
    var EMBER_COLOR: vec3<f32> = vec3<f32>(1.6f, 0.42f, 0.03f);
    var burnt: gristle_inner_Burnt;

    heat_3 = heat_2;
    p_31 = p_30;
    absorption_15 = absorption_14;
    is_inert_1 = is_inert;
    footprint_11 = footprint_10;
    let _e36 = p_31;
    let _e45 = gristle_inner_noise_slope(((_e36 * vec3<f32>(13f, 8f, 13f)) + vec3(3f)));
    tongues = _e45;
    let _e47 = p_31;
    let _e51 = gristle_inner_noise_slope(((gristle_inner_NOISE_TURN * _e47) * 34f));
    patches_1 = _e51;
    let _e53 = p_31;
    let _e56 = patches_1;
    let _e61 = gristle_inner_noise_slope(((_e53 * 68f) + (_e56.xyz * 0.25f)));
    bumps = _e61;
    let _e63 = p_31;
    let _e67 = gristle_inner_noise_slope(((gristle_inner_NOISE_TURN * _e63) * 150f));
    grain = _e67;
    let _e69 = BLISTER_SIZE;
    let _e70 = footprint_11;
    let _e71 = gristle_inner_resolved(_e69, _e70);
    detail_1 = _e71;
    let _e73 = CRACK_SIZE;
    let _e74 = footprint_11;
    let _e75 = gristle_inner_resolved(_e73, _e74);
    fine_1 = _e75;
    let _e79 = heat_3;
    let _e81 = DEEPEST;
    let _e85 = tongues;
    let _e90 = patches_1;
    let _e95 = grain;
    let _e100 = fine_1;
    depth_4 = (min(_e79.depth, _e81) * (((0.3f + (0.95f * _e85.w)) + (0.45f * _e90.w)) + ((0.1f * (_e95.w - 0.5f)) * _e100)));
    let _e105 = heat_3;
    let _e107 = heat_3;
    let _e109 = LEAST_DEPTH;
    crust = (_e105.crust / vec3(max(_e107.depth, _e109)));
    let _e114 = heat_3;
    let _e116 = heat_3;
    let _e118 = LEAST_DEPTH;
    state_3 = (_e114.state / vec2(max(_e116.depth, _e118)));
    let _e123 = is_inert_1;
    flesh_2 = select(0f, 1f, !(_e123));
    let _e163 = FLUSH_RAMP;
    let _e164 = depth_4;
    let _e165 = gristle_inner_ease_1(_e163, _e164);
    let _e168 = patches_1;
    flush = (_e165 * (0.65f + (0.7f * _e168.w)));
    let _e174 = PEELING_RAMP;
    let _e175 = depth_4;
    let _e176 = gristle_inner_ease_1(_e174, _e175);
    let _e180 = patches_1;
    let _e184 = bumps;
    let _e189 = gristle_inner_ease(0.5f, 0.44f, ((_e180.w * 0.75f) + (_e184.w * 0.25f)));
    let _e190 = detail_1;
    peeled = (_e176 * mix(0.5f, _e189, _e190));
    let _e194 = BROWNING_RAMP;
    let _e195 = depth_4;
    let _e196 = gristle_inner_ease_1(_e194, _e195);
    browned = _e196;
    let _e198 = CHARRING_RAMP;
    let _e199 = depth_4;
    let _e200 = gristle_inner_ease_1(_e198, _e199);
    charred = _e200;
    let _e206 = p_31;
    let _e207 = patches_1;
    warped_1 = (_e206 + (_e207.xyz * 0.003f));
    let _e213 = warped_1;
    let _e215 = BLISTER_FREQUENCIES;
    let _e218 = BLISTERING_RAMP;
    let _e222 = depth_4;
    let _e223 = gristle_inner_ease_1((_e218 + vec2(0.08f)), _e222);
    let _e224 = gristle_inner_from_blister(((gristle_inner_NOISE_TURN * _e213) * _e215.x), _e223);
    large = _e224;
    let _e226 = warped_1;
    let _e228 = BLISTER_FREQUENCIES;
    let _e231 = BLISTERING_RAMP;
    let _e232 = depth_4;
    let _e233 = gristle_inner_ease_1(_e231, _e232);
    let _e236 = patches_1;
    let _e238 = gristle_inner_ease(0.3f, 0.55f, _e236.w);
    let _e240 = gristle_inner_from_blister(((gristle_inner_NOISE_TURN * _e226) * _e228.y), (_e233 * _e238));
    small = _e240;
    let _e242 = large;
    let _e243 = large;
    let _e245 = small;
    let _e246 = small;
    if (dot(_e242, _e243) < max(dot(_e245, _e246), 1f)) {
        let _e251 = large;
        local_10 = _e251;
    } else {
        let _e252 = small;
        local_10 = _e252;
    }
    let _e254 = local_10;
    dome = _e254;
    let _e258 = dome;
    let _e260 = gristle_inner_ease(1f, 0.82f, length(_e258));
    let _e262 = browned;
    let _e267 = peeled;
    let _e271 = flesh_2;
    let _e273 = detail_1;
    blister = ((((_e260 * (1f - _e262)) * (1f - (0.85f * _e267))) * _e271) * _e273);
    let _e281 = absorption_15;
    let _e282 = FLUSH_BLOOD;
    let _e283 = flush;
    let _e285 = RAW_BLOOD;
    let _e286 = peeled;
    let _e290 = SERUM;
    let _e291 = absorption_15;
    let _e295 = blister;
    let _e298 = BROWNING;
    let _e299 = browned;
    cooked_1 = (mix((_e281 * ((_e282 * _e283) + (_e285 * _e286))), (_e290 + (_e291 * 0.75f)), vec3(_e295)) + (_e298 * _e299));
    let _e303 = SCORCHING;
    let _e306 = depth_4;
    let _e307 = gristle_inner_ease(0.05f, 0.95f, _e306);
    let _e309 = cooked_1;
    let _e310 = flesh_2;
    kept = exp(-(mix((_e303 * _e307), _e309, vec3(_e310))));
    let _e324 = patches_1;
    let _e328 = grain;
    let _e336 = bumps;
    from_crack = min(abs(((_e324.w - 0.5f) + ((_e328.w - 0.5f) * 0.05f))), ((abs((_e336.w - 0.5f)) * 1.8f) + 0.012f));
    let _e348 = CRACK_WIDTH;
    let _e350 = CRACK_WIDTH;
    let _e352 = from_crack;
    let _e353 = gristle_inner_ease(_e348, (0.3f * _e350), _e352);
    let _e354 = fine_1;
    let _e358 = tongues;
    let _e360 = gristle_inner_ease(0.7f, 0.35f, _e358.w);
    let _e362 = flesh_2;
    crack = ((mix(0.12f, _e353, _e354) * _e360) * _e362);
    let _e367 = tongues;
    let _e371 = grain;
    let _e376 = bumps;
    let _e381 = gristle_inner_ease(0.6f, 0.85f, (((_e367.w * 0.5f) + (_e371.w * 0.25f)) + (_e376.w * 0.25f)));
    let _e383 = state_3;
    ash = (_e381 * (1f - _e383.y));
    let _e388 = crust;
    let _e390 = bumps;
    let _e395 = grain;
    let _e401 = ASH_ALBEDO_1;
    let _e402 = ash;
    plates = ((_e388 * ((0.5f + (_e390.w * 0.6f)) + (_e395.w * 0.4f))) + vec3((_e401 * _e402)));
    let _e407 = plates;
    let _e408 = CRACK_ALBEDO_1;
    let _e409 = absorption_15;
    let _e410 = CRACK_BLOOD_1;
    let _e411 = gristle_inner_through_blood(_e409, _e410);
    let _e413 = crack;
    plates = mix(_e407, (_e408 * _e411), vec3(_e413));
    let _e435 = charred;
    let _e436 = blister;
    let _e437 = peeled;
    let _e438 = flesh_2;
    burnt.cover = max(_e435, max(_e436, (_e437 * _e438)));
    let _e443 = kept;
    let _e445 = charred;
    let _e449 = BLISTER_SHADING_1;
    let _e450 = blister;
    let _e452 = dome;
    burnt.kept = ((_e443 * (1f - _e445)) * (1f + ((_e449 * _e450) * (_e452 * gristle_inner_NOISE_TURN).y)));
    let _e459 = plates;
    let _e460 = charred;
    burnt.albedo = (_e459 * _e460);
    let _e463 = bumps;
    let _e465 = RAW_SLOPE;
    let _e466 = peeled;
    let _e468 = CRUST_SLOPE;
    let _e469 = browned;
    let _e473 = dome;
    let _e475 = BLISTER_SLOPE;
    let _e477 = blister;
    let _e480 = grain;
    let _e485 = fine_1;
    let _e487 = burnt;
    let _e491 = detail_1;
    burnt.relief = ((((_e463.xyz * ((_e465 * _e466) + (_e468 * _e469))) - (((_e473 * gristle_inner_NOISE_TURN) * _e475) * _e477)) + ((((_e480.xyz * gristle_inner_NOISE_TURN) * 0.25f) * _e485) * _e487.cover)) * _e491);
    let _e494 = WET_ROUGHNESS;
    let _e495 = CHAR_ROUGHNESS;
    let _e496 = browned;
    let _e498 = state_3;
    burnt.roughness = mix(_e494, _e495, (_e496 * (1f - _e498.y)));
    let _e504 = EMBER_COLOR;
    let _e505 = state_3;
    let _e507 = gristle_inner_square(_e505.x);
    let _e509 = charred;
    let _e511 = crack;
    let _e515 = bumps;
    let _e517 = gristle_inner_ease(0.35f, 0.7f, _e515.w);
    burnt.glow = ((((_e504 * _e507) * _e509) * _e511) * _e517);
    let _e519 = burnt;
    return _e519;
}

fn gristle_inner_strength_at(inside: f32, falloff: f32, thickness_1: f32) -> f32 {
    var inside_1: f32;
    var falloff_1: f32;
    var thickness_2: f32;
    var OUTLINE_SLOPE: f32 = 2f;
    var MIN_THICKNESS: f32 = 0.0001f;
    var x_8: f32;
    var filled: f32;

    inside_1 = inside;
    falloff_1 = falloff;
    thickness_2 = thickness_1;
    let _e31 = inside_1;
    let _e32 = falloff_1;
    x_8 = (_e31 / _e32);
    let _e36 = OUTLINE_SLOPE;
    let _e38 = x_8;
    let _e42 = thickness_2;
    let _e43 = MIN_THICKNESS;
    filled = (1f - exp(((-(_e36) * max(_e38, 0f)) / max(_e42, _e43))));
    let _e50 = x_8;
    let _e52 = gristle_inner_saturate((1f + _e50));
    let _e53 = gristle_inner_square(_e52);
    let _e54 = thickness_2;
    let _e55 = filled;
    return (_e53 + (_e54 * _e55));
}

fn gristle_inner_runs_1(p_32: vec2<f32>, start: f32, longest: f32, half_width: f32, lane_width: f32, seed_16: f32) -> f32 {
    var p_33: vec2<f32>;
    var start_1: f32;
    var longest_1: f32;
    var half_width_1: f32;
    var lane_width_1: f32;
    var seed_17: f32;
    var MIDDLE_FLOW: f32 = 1.25f;
    var DRY_CHANCE: f32 = 0.3f;
    var SHORTEST: f32 = 0.12f;
    var lane: f32;
    var rolls_1: vec4<f32>;
    var flow: f32;
    var end_4: f32;
    var LEFTMOST: f32 = 0.4f;
    var PLACE_SPREAD: f32 = 0.2f;
    var NARROWEST: f32 = 0.1f;
    var WIDTH_SPREAD: f32 = 0.1f;
    var across: f32;
    var width: f32;
    var SOURCE_WIDTH: f32 = 1.5f;
    var END_WIDTH: f32 = 0.8f;
    var BEAD_WIDTH: f32 = 1.2f;
    var BEAD_ASPECT: f32 = 0.7f;
    var tapered: f32;
    var stream: f32;
    var bead: f32;
    var local_11: f32;

    p_33 = p_32;
    start_1 = start;
    longest_1 = longest;
    half_width_1 = half_width;
    lane_width_1 = lane_width;
    seed_17 = seed_16;
    let _e39 = p_33;
    let _e41 = lane_width_1;
    lane = floor((_e39.x / _e41));
    let _e45 = lane;
    let _e48 = seed_17;
    let _e49 = gristle_inner_cell_rolls(vec2<f32>(_e45, 0f), _e48);
    rolls_1 = _e49;
    let _e51 = MIDDLE_FLOW;
    let _e52 = lane;
    let _e56 = lane_width_1;
    let _e58 = half_width_1;
    let _e61 = gristle_inner_saturate((_e51 - ((abs((_e52 + 0.5f)) * _e56) / _e58)));
    let _e62 = DRY_CHANCE;
    let _e63 = rolls_1;
    flow = (_e61 * step(_e62, _e63.w));
    let _e68 = start_1;
    let _e69 = longest_1;
    let _e70 = rolls_1;
    let _e72 = gristle_inner_square(_e70.x);
    let _e74 = SHORTEST;
    let _e77 = flow;
    end_4 = (_e68 + ((_e69 * mix(_e72, 1f, _e74)) * sqrt(_e77)));
    let _e90 = p_33;
    let _e92 = lane;
    let _e93 = LEFTMOST;
    let _e95 = PLACE_SPREAD;
    let _e96 = rolls_1;
    let _e100 = lane_width_1;
    across = (_e90.x - (((_e92 + _e93) + (_e95 * _e96.y)) * _e100));
    let _e104 = lane_width_1;
    let _e105 = NARROWEST;
    let _e106 = WIDTH_SPREAD;
    let _e107 = rolls_1;
    width = (_e104 * (_e105 + (_e106 * _e107.z)));
    let _e121 = width;
    let _e122 = SOURCE_WIDTH;
    let _e123 = END_WIDTH;
    let _e124 = p_33;
    let _e126 = end_4;
    let _e128 = gristle_inner_saturate((_e124.y / _e126));
    tapered = (_e121 * mix(_e122, _e123, sqrt(_e128)));
    let _e133 = tapered;
    let _e134 = across;
    let _e137 = end_4;
    let _e138 = p_33;
    let _e141 = p_33;
    stream = min((_e133 - abs(_e134)), min((_e137 - _e138.y), _e141.y));
    let _e146 = width;
    let _e147 = BEAD_WIDTH;
    let _e149 = across;
    let _e150 = p_33;
    let _e152 = end_4;
    let _e154 = BEAD_ASPECT;
    bead = ((_e146 * _e147) - length(vec2<f32>(_e149, ((_e150.y - _e152) * _e154))));
    let _e160 = flow;
    let _e161 = longest_1;
    if ((_e160 * _e161) > 0f) {
        let _e165 = stream;
        let _e166 = bead;
        local_11 = max(_e165, _e166);
    } else {
        local_11 = gristle_inner_OUTSIDE;
    }
    let _e169 = local_11;
    return _e169;
}

fn gristle_inner_spatter(p_34: vec2<f32>, chance: f32, cell_size: f32, seed_18: f32) -> f32 {
    var p_35: vec2<f32>;
    var chance_1: f32;
    var cell_size_1: f32;
    var seed_19: f32;
    var ROW_SHIFT: f32 = 0.618f;
    var CELL_SEED: f32 = 50f;
    var RADIUS: f32 = 0.22f;
    var MARGIN: f32 = 0.27f;
    var JITTER: f32;
    var grid: vec2<f32>;
    var cell_5: vec2<f32>;
    var rolls_2: vec4<f32>;
    var radius_3: f32;
    var inside_2: f32;
    var local_12: f32;

    p_35 = p_34;
    chance_1 = chance;
    cell_size_1 = cell_size;
    seed_19 = seed_18;
    let _e39 = MARGIN;
    JITTER = (1f - (2f * _e39));
    let _e43 = p_35;
    let _e45 = cell_size_1;
    grid = ((gristle_inner_NOISE_TURN_2D * _e43) / vec2(_e45));
    let _e50 = grid;
    let _e52 = grid;
    let _e55 = ROW_SHIFT;
    grid.x = (_e50.x + fract((floor(_e52.y) * _e55)));
    let _e59 = grid;
    cell_5 = floor(_e59);
    let _e62 = cell_5;
    let _e63 = CELL_SEED;
    let _e66 = seed_19;
    let _e67 = gristle_inner_cell_rolls((_e62 + vec2(_e63)), _e66);
    rolls_2 = _e67;
    let _e69 = RADIUS;
    let _e70 = rolls_2;
    let _e72 = gristle_inner_square(_e70.z);
    let _e75 = chance_1;
    radius_3 = ((_e69 * _e72) * (0.5f + _e75));
    let _e79 = radius_3;
    let _e80 = grid;
    let _e81 = cell_5;
    let _e83 = MARGIN;
    let _e86 = JITTER;
    let _e87 = rolls_2;
    let _e93 = cell_size_1;
    inside_2 = ((_e79 - length((((_e80 - _e81) - vec2(_e83)) - (_e86 * _e87.xy)))) * _e93);
    let _e96 = rolls_2;
    let _e98 = chance_1;
    if (_e96.w < _e98) {
        let _e100 = inside_2;
        local_12 = _e100;
    } else {
        local_12 = gristle_inner_OUTSIDE;
    }
    let _e102 = local_12;
    return _e102;
}

fn gristle_inner_wicked(mark: gristle_inner_Soak, is_cloth_4: bool) -> f32 {
    var mark_1: gristle_inner_Soak;
    var is_cloth_5: bool;
    var RATE: f32 = 7f;
    var local_13: f32;

    mark_1 = mark;
    is_cloth_5 = is_cloth_4;
    let _e32 = is_cloth_5;
    if _e32 {
        let _e34 = mark_1;
        let _e37 = RATE;
        let _e39 = gristle_inner_saturate(((1f - _e34.wetness) * _e37));
        local_13 = sqrt(_e39);
    } else {
        local_13 = 0f;
    }
    let _e43 = local_13;
    return _e43;
}

fn gristle_inner_mark_from_rest(mark_2: gristle_inner_Soak, offset: vec3<f32>) -> vec3<f32> {
    var mark_3: gristle_inner_Soak;
    var offset_1: vec3<f32>;

    mark_3 = mark_2;
    offset_1 = offset;
    let _e30 = offset_1;
    let _e31 = mark_3;
    let _e33 = mark_3;
    let _e37 = offset_1;
    let _e38 = mark_3;
    let _e41 = offset_1;
    let _e42 = mark_3;
    return vec3<f32>(dot(_e30, cross(_e31.down, _e33.normal)), dot(_e37, _e38.down), dot(_e41, _e42.normal));
}

fn gristle_inner_clump_noise(mark_4: gristle_inner_Soak, p_36: vec2<f32>) -> f32 {
    var mark_5: gristle_inner_Soak;
    var p_37: vec2<f32>;

    mark_5 = mark_4;
    p_37 = p_36;
    let _e30 = p_37;
    let _e32 = mark_5;
    let _e36 = mark_5;
    let _e42 = gristle_inner_noise(((_e30 * (26f / _e32.scale)) + vec2((_e36.seed * 50f))));
    return _e42;
}

fn gristle_inner_spray_strength(mark_6: gristle_inner_Soak, rest_18: vec3<f32>, facing_2: f32) -> f32 {
    var mark_7: gristle_inner_Soak;
    var rest_19: vec3<f32>;
    var facing_3: f32;
    var DROP_ASPECT: f32 = 0.75f;
    var REACH_RAMP: vec2<f32> = vec2<f32>(1f, 0.25f);
    var CLUMP_RAMP: vec2<f32> = vec2<f32>(0.15f, 0.8f);
    var FACING_RAMP_1: vec2<f32> = vec2<f32>(0f, 0.4f);
    var density: f32;
    var offset_2: vec3<f32>;
    var p_38: vec2<f32>;
    var clumps: f32;
    var chance_2: f32;
    var WARP: f32 = 0.012f;
    var LARGE_SPACING: f32 = 0.021f;
    var SMALL_SPACING: f32 = 0.009f;
    var LARGE_CHANCE: f32 = 0.8f;
    var large_1: f32;
    var small_1: f32;
    var FALLOFF: f32 = 0.0012f;
    var MIN_FALLOFF: f32 = 0.7f;
    var THICKNESS: f32 = 1f;

    mark_7 = mark_6;
    rest_19 = rest_18;
    facing_3 = facing_2;
    let _e46 = mark_7;
    density = _e46.run;
    let _e49 = rest_19;
    let _e50 = mark_7;
    offset_2 = (_e49 - _e50.centre);
    let _e54 = mark_7;
    let _e55 = offset_2;
    let _e56 = gristle_inner_mark_from_rest(_e54, _e55);
    p_38 = _e56.xy;
    let _e60 = p_38;
    let _e62 = DROP_ASPECT;
    p_38.y = (_e60.y * _e62);
    let _e64 = mark_7;
    let _e65 = p_38;
    let _e66 = gristle_inner_clump_noise(_e64, _e65);
    clumps = _e66;
    let _e68 = density;
    let _e69 = REACH_RAMP;
    let _e70 = offset_2;
    let _e72 = mark_7;
    let _e75 = gristle_inner_ease_1(_e69, (length(_e70) / _e72.radius));
    let _e77 = CLUMP_RAMP;
    let _e78 = clumps;
    let _e79 = gristle_inner_ease_1(_e77, _e78);
    let _e81 = FACING_RAMP_1;
    let _e82 = facing_3;
    let _e83 = gristle_inner_ease_1(_e81, _e82);
    chance_2 = (((_e68 * _e75) * _e79) * _e83);
    let _e94 = p_38;
    let _e95 = clumps;
    let _e98 = WARP;
    let _e100 = mark_7;
    p_38 = (_e94 + vec2((((_e95 - 0.5f) * _e98) * _e100.scale)));
    let _e105 = p_38;
    let _e106 = chance_2;
    let _e107 = LARGE_CHANCE;
    let _e109 = LARGE_SPACING;
    let _e110 = mark_7;
    let _e113 = mark_7;
    let _e115 = gristle_inner_spatter(_e105, (_e106 * _e107), (_e109 * _e110.scale), _e113.seed);
    large_1 = _e115;
    let _e117 = p_38;
    let _e119 = chance_2;
    let _e120 = SMALL_SPACING;
    let _e121 = mark_7;
    let _e124 = mark_7;
    let _e126 = gristle_inner_spatter(_e117.yx, _e119, (_e120 * _e121.scale), _e124.seed);
    small_1 = _e126;
    let _e134 = large_1;
    let _e135 = small_1;
    let _e137 = FALLOFF;
    let _e138 = mark_7;
    let _e141 = mark_7;
    let _e143 = MIN_FALLOFF;
    let _e146 = THICKNESS;
    let _e147 = gristle_inner_strength_at(max(_e134, _e135), max((_e137 * _e138.scale), (_e141.footprint * _e143)), _e146);
    return _e147;
}

fn gristle_inner_cut_noise(mark_8: gristle_inner_Soak, offset_3: vec3<f32>) -> gristle_inner_PatchNoise {
    var mark_9: gristle_inner_Soak;
    var offset_4: vec3<f32>;
    var lobes: f32;
    var mottle: f32;

    mark_9 = mark_8;
    offset_4 = offset_3;
    let _e30 = offset_4;
    let _e32 = mark_9;
    let _e36 = mark_9;
    let _e42 = gristle_inner_noise_1(((_e30 * (1.7f / _e32.radius)) + vec3((_e36.seed * 70f))));
    lobes = _e42;
    let _e44 = offset_4;
    let _e47 = mark_9;
    let _e52 = gristle_inner_noise_1(((gristle_inner_NOISE_TURN * _e44) * vec3((70f / _e47.scale))));
    mottle = _e52;
    let _e54 = lobes;
    let _e55 = mottle;
    return gristle_inner_PatchNoise(_e54, _e55);
}

fn gristle_inner_wound_noise(mark_10: gristle_inner_Soak, q_2: vec3<f32>) -> gristle_inner_PatchNoise {
    var mark_11: gristle_inner_Soak;
    var q_3: vec3<f32>;
    var UNROLLING: f32 = 0.6f;
    var unrolled: vec2<f32>;
    var lobes_1: f32;
    var STREAK_LENGTH: f32 = 7f;
    var local_14: f32;
    var drawn_out: f32;
    var mottle_1: f32;

    mark_11 = mark_10;
    q_3 = q_2;
    let _e32 = q_3;
    let _e35 = q_3;
    let _e38 = q_3;
    let _e41 = mark_11;
    let _e45 = UNROLLING;
    let _e49 = q_3;
    unrolled = vec2<f32>((_e32.x * (1f + ((abs(_e35.z) / (abs(_e38.x) + _e41.radius)) * _e45))), _e49.y);
    let _e53 = unrolled;
    let _e55 = mark_11;
    let _e59 = mark_11;
    let _e65 = gristle_inner_noise(((_e53 * (1.7f / _e55.radius)) + vec2((_e59.seed * 70f))));
    lobes_1 = _e65;
    let _e69 = unrolled;
    if (_e69.y > 0f) {
        let _e73 = unrolled;
        let _e75 = STREAK_LENGTH;
        local_14 = (_e73.y / _e75);
    } else {
        let _e77 = unrolled;
        local_14 = _e77.y;
    }
    let _e80 = local_14;
    drawn_out = _e80;
    let _e82 = unrolled;
    let _e84 = lobes_1;
    let _e89 = mark_11;
    let _e93 = drawn_out;
    let _e96 = mark_11;
    let _e100 = mark_11;
    let _e106 = gristle_inner_noise(((vec2<f32>((_e82.x + (((_e84 - 0.5f) * 0.012f) * _e89.scale)), _e93) * (95f / _e96.scale)) + vec2((_e100.seed * 31f))));
    mottle_1 = _e106;
    let _e108 = lobes_1;
    let _e109 = mottle_1;
    return gristle_inner_PatchNoise(_e108, _e109);
}

fn gristle_inner_radial_distance(mark_12: gristle_inner_Soak, q_4: vec3<f32>) -> f32 {
    var mark_13: gristle_inner_Soak;
    var q_5: vec3<f32>;
    var AT_CUT: f32 = 0.4f;
    var BELOW_WEIGHT: f32 = 0.72f;
    var ABOVE_WEIGHT: f32 = 1.6f;
    var ACROSS_WEIGHT: f32 = 1.35f;
    var local_15: f32;

    mark_13 = mark_12;
    q_5 = q_4;
    let _e38 = mark_13;
    if (_e38.kind == gristle_inner_ROUND_CUT) {
        let _e41 = AT_CUT;
        let _e42 = q_5;
        let _e45 = mark_13;
        return (_e41 + (abs(_e42.y) / _e45.radius));
    }
    let _e49 = q_5;
    let _e51 = ACROSS_WEIGHT;
    let _e53 = q_5;
    let _e55 = q_5;
    if (_e55.y > 0f) {
        let _e59 = BELOW_WEIGHT;
        local_15 = _e59;
    } else {
        let _e60 = ABOVE_WEIGHT;
        local_15 = _e60;
    }
    let _e62 = local_15;
    let _e64 = q_5;
    let _e68 = mark_13;
    return (length(vec3<f32>((_e49.x * _e51), (_e53.y * _e62), _e64.z)) / _e68.radius);
}

fn gristle_inner_flow_point(mark_14: gristle_inner_Soak, q_6: vec3<f32>, pattern: gristle_inner_PatchNoise) -> vec2<f32> {
    var mark_15: gristle_inner_Soak;
    var q_7: vec3<f32>;
    var pattern_1: gristle_inner_PatchNoise;
    var WANDER: f32 = 0.24f;
    var WOBBLE: f32 = 0.003f;
    var NUDGE_2: f32 = 0.000000001f;
    var local_16: f32;
    var p_39: vec2<f32>;
    var wander: f32;

    mark_15 = mark_14;
    q_7 = q_6;
    pattern_1 = pattern;
    let _e38 = mark_15;
    if (_e38.kind == gristle_inner_ROUND_CUT) {
        let _e41 = q_7;
        let _e43 = q_7;
        let _e45 = NUDGE_2;
        let _e48 = mark_15;
        local_16 = (atan2(_e41.x, (_e43.z + _e45)) * _e48.radius);
    } else {
        let _e51 = q_7;
        local_16 = _e51.x;
    }
    let _e54 = local_16;
    let _e55 = q_7;
    p_39 = vec2<f32>(_e54, _e55.y);
    let _e59 = pattern_1;
    let _e63 = WANDER;
    let _e65 = mark_15;
    let _e68 = pattern_1;
    let _e72 = WOBBLE;
    let _e74 = mark_15;
    wander = ((((_e59.lobes - 0.5f) * _e63) * _e65.radius) + (((_e68.mottle - 0.5f) * _e72) * _e74.scale));
    let _e79 = p_39;
    let _e80 = wander;
    return (_e79 + vec2<f32>(_e80, 0f));
}

fn gristle_inner_inside_patch(mark_16: gristle_inner_Soak, radial_3: f32, below: f32, pattern_2: gristle_inner_PatchNoise) -> f32 {
    var mark_17: gristle_inner_Soak;
    var radial_4: f32;
    var below_1: f32;
    var pattern_3: gristle_inner_PatchNoise;
    var LEAST_REACH_1: f32 = 0.36f;
    var LOBE_REACH: f32 = 0.42f;
    var MOTTLE_REACH: vec2<f32> = vec2<f32>(0.3f, 1.05f);
    var streaks: f32;

    mark_17 = mark_16;
    radial_4 = radial_3;
    below_1 = below;
    pattern_3 = pattern_2;
    let _e42 = MOTTLE_REACH;
    let _e44 = MOTTLE_REACH;
    let _e46 = below_1;
    let _e48 = pattern_3;
    let _e50 = gristle_inner_square(_e48.mottle);
    streaks = (mix(_e42.x, _e44.y, _e46) * _e50);
    let _e53 = LEAST_REACH_1;
    let _e54 = LOBE_REACH;
    let _e55 = pattern_3;
    let _e59 = streaks;
    let _e61 = radial_4;
    let _e63 = mark_17;
    return ((((_e53 + (_e54 * _e55.lobes)) + _e59) - _e61) * _e63.radius);
}

fn gristle_inner_inside_runs(mark_18: gristle_inner_Soak, p_40: vec2<f32>) -> f32 {
    var mark_19: gristle_inner_Soak;
    var p_41: vec2<f32>;
    var START: f32 = 0.7f;
    var HALF_WIDTH: f32 = 0.45f;
    var ALL_ROUND: f32 = 1000f;
    var SPACING: f32 = 0.017f;
    var longest_2: f32;
    var local_17: f32;
    var half_width_2: f32;
    var FUNNEL: f32 = 1f;

    mark_19 = mark_18;
    p_41 = p_40;
    let _e38 = mark_19;
    longest_2 = _e38.run;
    let _e41 = mark_19;
    if (_e41.kind == gristle_inner_ROUND_CUT) {
        let _e44 = ALL_ROUND;
        local_17 = _e44;
    } else {
        let _e45 = mark_19;
        let _e47 = HALF_WIDTH;
        local_17 = (_e45.radius * _e47);
    }
    let _e50 = local_17;
    half_width_2 = _e50;
    let _e55 = p_41;
    let _e57 = FUNNEL;
    let _e58 = p_41;
    let _e62 = mark_19;
    p_41.y = (_e55.y - ((_e57 * abs(_e58.x)) * select(0f, 1f, (_e62.kind != gristle_inner_ROUND_CUT))));
    let _e70 = p_41;
    let _e71 = mark_19;
    let _e73 = START;
    let _e75 = longest_2;
    let _e76 = half_width_2;
    let _e77 = SPACING;
    let _e78 = mark_19;
    let _e81 = mark_19;
    let _e83 = gristle_inner_runs_1(_e70, (_e71.radius * _e73), _e75, _e76, (_e77 * _e78.scale), _e81.seed);
    return _e83;
}

fn gristle_inner_inside_drops(mark_20: gristle_inner_Soak, p_42: vec2<f32>, radial_5: f32, pattern_4: gristle_inner_PatchNoise) -> f32 {
    var mark_21: gristle_inner_Soak;
    var p_43: vec2<f32>;
    var radial_6: f32;
    var pattern_5: gristle_inner_PatchNoise;
    var REACH_RAMP_1: vec2<f32> = vec2<f32>(1.55f, 0.9f);
    var CLUMP_RAMP_1: vec2<f32> = vec2<f32>(0.25f, 0.7f);
    var BEST_CHANCE: f32 = 0.6f;
    var SPACING_1: f32 = 0.015f;
    var chance_3: f32;
    var local_18: f32;

    mark_21 = mark_20;
    p_43 = p_42;
    radial_6 = radial_5;
    pattern_5 = pattern_4;
    let _e46 = REACH_RAMP_1;
    let _e47 = radial_6;
    let _e48 = gristle_inner_ease_1(_e46, _e47);
    let _e49 = CLUMP_RAMP_1;
    let _e50 = pattern_5;
    let _e52 = gristle_inner_ease_1(_e49, _e50.mottle);
    let _e54 = BEST_CHANCE;
    chance_3 = ((_e48 * _e52) * _e54);
    let _e57 = mark_21;
    if (_e57.kind == gristle_inner_ROUND_FAR_WOUND) {
        local_18 = gristle_inner_OUTSIDE;
    } else {
        let _e60 = p_43;
        let _e61 = chance_3;
        let _e62 = SPACING_1;
        let _e63 = mark_21;
        let _e66 = mark_21;
        let _e68 = gristle_inner_spatter(_e60, _e61, (_e62 * _e63.scale), _e66.seed);
        local_18 = _e68;
    }
    let _e70 = local_18;
    return _e70;
}

fn gristle_inner_patch_falloff(mark_22: gristle_inner_Soak, is_cloth_6: bool) -> f32 {
    var mark_23: gristle_inner_Soak;
    var is_cloth_7: bool;
    var ON_SKIN: f32 = 0.0022f;
    var ON_CLOTH: f32 = 0.008f;
    var AT_LEAST: f32 = 0.8f;
    var local_19: f32;

    mark_23 = mark_22;
    is_cloth_7 = is_cloth_6;
    let _e36 = is_cloth_7;
    if _e36 {
        let _e37 = ON_CLOTH;
        local_19 = _e37;
    } else {
        let _e38 = ON_SKIN;
        local_19 = _e38;
    }
    let _e40 = local_19;
    let _e41 = mark_23;
    let _e44 = mark_23;
    let _e46 = AT_LEAST;
    return max((_e40 * _e41.scale), (_e44.footprint * _e46));
}

fn gristle_inner_patch_thickness(radial_7: f32, pattern_6: gristle_inner_PatchNoise) -> f32 {
    var radial_8: f32;
    var pattern_7: gristle_inner_PatchNoise;
    var THINNEST: f32 = 0.08f;
    var MOTTLE_THICKNESS: f32 = 2.4f;
    var CORE_RADIUS: f32 = 0.8f;
    var CORE_THICKENING: f32 = 6f;

    radial_8 = radial_7;
    pattern_7 = pattern_6;
    let _e38 = THINNEST;
    let _e39 = MOTTLE_THICKNESS;
    let _e40 = pattern_7;
    let _e42 = gristle_inner_square(_e40.mottle);
    let _e45 = CORE_THICKENING;
    let _e46 = CORE_RADIUS;
    let _e47 = radial_8;
    let _e49 = gristle_inner_saturate((_e46 - _e47));
    return ((_e38 + (_e39 * _e42)) + (_e45 * _e49));
}

fn gristle_inner_wiped_strength(radial_9: f32, pattern_8: gristle_inner_PatchNoise) -> f32 {
    var radial_10: f32;
    var pattern_9: gristle_inner_PatchNoise;
    var STRONGEST: f32 = 0.85f;
    var REACH_RAMP_2: vec2<f32> = vec2<f32>(1.6f, 0.6f);
    var PATCHY_RAMP: vec2<f32> = vec2<f32>(0.1f, 0.9f);

    radial_10 = radial_9;
    pattern_9 = pattern_8;
    let _e40 = STRONGEST;
    let _e41 = REACH_RAMP_2;
    let _e42 = radial_10;
    let _e43 = gristle_inner_ease_1(_e41, _e42);
    let _e45 = PATCHY_RAMP;
    let _e46 = pattern_9;
    let _e50 = pattern_9;
    let _e55 = gristle_inner_ease_1(_e45, ((_e46.mottle * 0.5f) + (_e50.lobes * 0.5f)));
    return ((_e40 * _e43) * _e55);
}

fn gristle_inner_on_cut_limb(mark_24: gristle_inner_Soak, q_8: vec3<f32>) -> f32 {
    var mark_25: gristle_inner_Soak;
    var q_9: vec3<f32>;
    var GIRTH_RAMP: vec2<f32> = vec2<f32>(2f, 1.7f);
    var PAST_CUT_RAMP: vec2<f32> = vec2<f32>(-0.3f, -0.1f);

    mark_25 = mark_24;
    q_9 = q_8;
    let _e40 = GIRTH_RAMP;
    let _e41 = q_9;
    let _e44 = mark_25;
    let _e47 = gristle_inner_ease_1(_e40, (length(_e41.xz) / _e44.radius));
    let _e48 = PAST_CUT_RAMP;
    let _e49 = q_9;
    let _e51 = mark_25;
    let _e54 = gristle_inner_ease_1(_e48, (_e49.y / _e51.radius));
    return (_e47 * _e54);
}

fn gristle_inner_on_wounded_side(mark_26: gristle_inner_Soak, facing_4: f32, q_10: vec3<f32>) -> f32 {
    var mark_27: gristle_inner_Soak;
    var facing_5: f32;
    var q_11: vec3<f32>;
    var FACING_RAMP_2: vec2<f32> = vec2<f32>(-0.35f, -0.05f);
    var DEPTH_RAMP: vec2<f32> = vec2<f32>(1.2f, 1f);
    var RUN_DEPTH: f32 = 0.25f;
    var allowed: f32;

    mark_27 = mark_26;
    facing_5 = facing_4;
    q_11 = q_10;
    let _e44 = mark_27;
    let _e46 = RUN_DEPTH;
    let _e47 = q_11;
    allowed = (_e44.radius + (_e46 * max(_e47.y, 0f)));
    let _e54 = FACING_RAMP_2;
    let _e55 = facing_5;
    let _e56 = gristle_inner_ease_1(_e54, _e55);
    let _e57 = DEPTH_RAMP;
    let _e58 = q_11;
    let _e61 = allowed;
    let _e63 = gristle_inner_ease_1(_e57, (abs(_e58.z) / _e61));
    return (_e56 * _e63);
}

fn gristle_inner_soak_strength(mark_28: gristle_inner_Soak, rest_20: vec3<f32>, facing_6: f32, is_cloth_8: bool) -> f32 {
    var mark_29: gristle_inner_Soak;
    var rest_21: vec3<f32>;
    var facing_7: f32;
    var is_cloth_9: bool;
    var offset_5: vec3<f32>;
    var q_12: vec3<f32>;
    var MESH_SLACK: f32 = 0.018f;
    var pattern_10: gristle_inner_PatchNoise;
    var radial_11: f32;
    var p_44: vec2<f32>;
    var in_run: f32;
    var inside_3: f32;
    var THREAD_FREQUENCY: f32 = 190f;
    var THREAD_REACH: f32 = 0.012f;
    var falloff_2: f32;
    var thickness_3: f32;
    var strength_6: f32;
    var DAMP_RAMP: vec2<f32> = vec2<f32>(1.6f, 0.55f);
    var DAMP_STRENGTH: vec2<f32> = vec2<f32>(0.15f, 1.9f);
    var WICKING: f32 = 0.8f;
    var local_20: f32;

    mark_29 = mark_28;
    rest_21 = rest_20;
    facing_7 = facing_6;
    is_cloth_9 = is_cloth_8;
    let _e34 = rest_21;
    let _e35 = mark_29;
    offset_5 = (_e34 - _e35.centre);
    let _e39 = mark_29;
    let _e40 = offset_5;
    let _e41 = gristle_inner_mark_from_rest(_e39, _e40);
    q_12 = _e41;
    let _e45 = mark_29;
    if (_e45.kind != gristle_inner_ROUND_CUT) {
        let _e49 = q_12;
        let _e51 = q_12;
        let _e53 = MESH_SLACK;
        let _e54 = mark_29;
        q_12.z = max(_e49.z, min((_e51.z + (_e53 * _e54.scale)), 0f));
    }
    let _e62 = mark_29;
    if (_e62.kind == gristle_inner_ROUND_CUT) {
        let _e65 = mark_29;
        let _e66 = offset_5;
        let _e67 = gristle_inner_cut_noise(_e65, _e66);
        pattern_10 = _e67;
    } else {
        let _e68 = mark_29;
        let _e69 = q_12;
        let _e70 = gristle_inner_wound_noise(_e68, _e69);
        pattern_10 = _e70;
    }
    let _e71 = mark_29;
    let _e72 = q_12;
    let _e73 = gristle_inner_radial_distance(_e71, _e72);
    radial_11 = _e73;
    let _e75 = mark_29;
    let _e76 = q_12;
    let _e77 = pattern_10;
    let _e78 = gristle_inner_flow_point(_e75, _e76, _e77);
    p_44 = _e78;
    let _e80 = mark_29;
    let _e81 = p_44;
    let _e82 = gristle_inner_inside_runs(_e80, _e81);
    in_run = _e82;
    let _e84 = mark_29;
    let _e85 = radial_11;
    let _e86 = q_12;
    let _e88 = mark_29;
    let _e91 = gristle_inner_saturate((_e86.y / _e88.radius));
    let _e92 = pattern_10;
    let _e93 = gristle_inner_inside_patch(_e84, _e85, _e91, _e92);
    let _e94 = in_run;
    let _e95 = mark_29;
    let _e96 = p_44;
    let _e97 = radial_11;
    let _e98 = pattern_10;
    let _e99 = gristle_inner_inside_drops(_e95, _e96, _e97, _e98);
    inside_3 = max(_e93, max(_e94, _e99));
    let _e107 = mark_29;
    if (_e107.kind != gristle_inner_ROUND_FAR_WOUND) {
        let _e110 = inside_3;
        let _e111 = p_44;
        let _e112 = THREAD_FREQUENCY;
        let _e113 = mark_29;
        let _e117 = gristle_inner_noise((_e111 * (_e112 / _e113.scale)));
        let _e120 = THREAD_REACH;
        let _e122 = mark_29;
        let _e125 = is_cloth_9;
        inside_3 = (_e110 + ((((_e117 - 0.5f) * _e120) * _e122.scale) * select(0f, 1f, _e125)));
    }
    let _e131 = mark_29;
    let _e132 = is_cloth_9;
    let _e133 = gristle_inner_patch_falloff(_e131, _e132);
    falloff_2 = _e133;
    let _e135 = radial_11;
    let _e136 = pattern_10;
    let _e137 = gristle_inner_patch_thickness(_e135, _e136);
    let _e138 = in_run;
    let _e139 = falloff_2;
    let _e141 = gristle_inner_saturate((_e138 / _e139));
    thickness_3 = (_e137 + _e141);
    let _e144 = inside_3;
    let _e145 = falloff_2;
    let _e146 = thickness_3;
    let _e147 = gristle_inner_strength_at(_e144, _e145, _e146);
    let _e148 = radial_11;
    let _e149 = pattern_10;
    let _e150 = gristle_inner_wiped_strength(_e148, _e149);
    strength_6 = (_e147 + _e150);
    let _e163 = strength_6;
    let _e164 = DAMP_RAMP;
    let _e165 = radial_11;
    let _e166 = gristle_inner_ease_1(_e164, _e165);
    let _e168 = WICKING;
    let _e169 = mark_29;
    let _e170 = is_cloth_9;
    let _e171 = gristle_inner_wicked(_e169, _e170);
    let _e175 = DAMP_STRENGTH;
    let _e177 = DAMP_STRENGTH;
    let _e179 = pattern_10;
    let _e183 = pattern_10;
    let _e190 = is_cloth_9;
    strength_6 = (_e163 + (((_e166 * (1f + (_e168 * _e171))) * mix(_e175.x, _e177.y, ((_e179.mottle * 0.4f) + (_e183.lobes * 0.6f)))) * select(0f, 1f, _e190)));
    let _e196 = strength_6;
    let _e197 = mark_29;
    if (_e197.kind == gristle_inner_ROUND_CUT) {
        let _e200 = mark_29;
        let _e201 = q_12;
        let _e202 = gristle_inner_on_cut_limb(_e200, _e201);
        local_20 = _e202;
    } else {
        let _e203 = mark_29;
        let _e204 = facing_7;
        let _e205 = q_12;
        let _e206 = gristle_inner_on_wounded_side(_e203, _e204, _e205);
        local_20 = _e206;
    }
    let _e208 = local_20;
    return (_e196 * _e208);
}

fn gristle_inner_trickle_strength(mark_30: gristle_inner_Soak, rest_22: vec3<f32>, facing_8: f32, is_cloth_10: bool) -> f32 {
    var mark_31: gristle_inner_Soak;
    var rest_23: vec3<f32>;
    var facing_9: f32;
    var is_cloth_11: bool;
    var FREQUENCY: f32 = 38f;
    var WANDER_1: f32 = 0.0035f;
    var WIDTHS: vec2<f32> = vec2<f32>(0.55f, 1.35f);
    var WICKING_1: f32 = 0.007f;
    var DEPTH_RAMP_1: vec2<f32> = vec2<f32>(0.025f, 0.016f);
    var FACING_RAMP_3: vec2<f32> = vec2<f32>(0f, 0.3f);
    var THICKNESS_1: f32 = 1.5f;
    var bends: vec4<f32>;
    var offset_6: vec3<f32>;
    var depth_5: f32;
    var width_1: f32;
    var strength_7: f32;

    mark_31 = mark_30;
    rest_23 = rest_22;
    facing_9 = facing_8;
    is_cloth_11 = is_cloth_10;
    let _e54 = rest_23;
    let _e56 = FREQUENCY;
    let _e57 = mark_31;
    let _e61 = gristle_inner_noise_slope(((gristle_inner_NOISE_TURN * _e54) * (_e56 / _e57.scale)));
    bends = _e61;
    let _e63 = rest_23;
    let _e64 = mark_31;
    let _e67 = bends;
    let _e69 = WANDER_1;
    let _e71 = mark_31;
    let _e77 = mark_31;
    let _e79 = gristle_inner_from_segment(((_e63 - _e64.centre) + ((_e67.xyz * _e69) * _e71.scale)), vec3(0f), _e77.normal);
    offset_6 = _e79;
    let _e81 = offset_6;
    let _e82 = mark_31;
    depth_5 = dot(_e81, _e82.down);
    let _e86 = mark_31;
    let _e88 = WIDTHS;
    let _e90 = WIDTHS;
    let _e92 = bends;
    let _e96 = WICKING_1;
    let _e97 = mark_31;
    let _e100 = mark_31;
    let _e101 = is_cloth_11;
    let _e102 = gristle_inner_wicked(_e100, _e101);
    let _e104 = bends;
    width_1 = ((_e86.radius * mix(_e88.x, _e90.y, _e92.w)) + (((_e96 * _e97.scale) * _e102) * _e104.w));
    let _e109 = width_1;
    let _e110 = offset_6;
    let _e111 = mark_31;
    let _e113 = depth_5;
    let _e118 = mark_31;
    let _e119 = is_cloth_11;
    let _e120 = gristle_inner_patch_falloff(_e118, _e119);
    let _e121 = THICKNESS_1;
    let _e122 = gristle_inner_strength_at((_e109 - length((_e110 - (_e111.down * _e113)))), _e120, _e121);
    strength_7 = _e122;
    let _e124 = strength_7;
    let _e125 = DEPTH_RAMP_1;
    let _e126 = depth_5;
    let _e128 = mark_31;
    let _e131 = gristle_inner_ease_1(_e125, (abs(_e126) / _e128.scale));
    let _e133 = FACING_RAMP_3;
    let _e134 = facing_9;
    let _e135 = gristle_inner_ease_1(_e133, _e134);
    return ((_e124 * _e131) * _e135);
}

fn gristle_inner_touch_strength(mark_32: gristle_inner_Soak, rest_24: vec3<f32>, is_cloth_12: bool) -> f32 {
    var mark_33: gristle_inner_Soak;
    var rest_25: vec3<f32>;
    var is_cloth_13: bool;
    var LOBE_FREQUENCY: f32 = 16f;
    var MOTTLE_FREQUENCY: f32 = 75f;
    var LOBE_REACH_1: f32 = 0.05f;
    var MOTTLE_REACH_1: f32 = 0.018f;
    var WICKING_2: f32 = 0.045f;
    var THINNEST_1: f32 = 0.15f;
    var MOTTLE_THICKNESS_1: f32 = 1.6f;
    var DEPTH_THICKNESS: f32 = 45f;
    var WIPED_STRENGTH: f32 = 0.8f;
    var WIPED_REACH: f32 = 0.022f;
    var offset_7: vec3<f32>;
    var lobes_2: f32;
    var STREAKING: f32 = 0.82f;
    var GAP_NOISE: f32 = 0.36f;
    var GAP_REACH: f32 = 0.09f;
    var local_21: f32;
    var streaked: vec3<f32>;
    var mottle_2: f32;
    var ragged: f32;
    var under_tide: f32;
    var on_limb: f32;
    var inside_4: f32;
    var thickness_4: f32;
    var wiped: f32;

    mark_33 = mark_32;
    rest_25 = rest_24;
    is_cloth_13 = is_cloth_12;
    let _e52 = rest_25;
    let _e53 = mark_33;
    offset_7 = (_e52 - _e53.centre);
    let _e57 = rest_25;
    let _e58 = LOBE_FREQUENCY;
    let _e59 = mark_33;
    let _e63 = mark_33;
    let _e69 = gristle_inner_noise_1(((_e57 * (_e58 / _e59.scale)) + vec3((_e63.seed * 40f))));
    lobes_2 = _e69;
    let _e77 = rest_25;
    let _e78 = mark_33;
    let _e80 = rest_25;
    let _e81 = mark_33;
    let _e85 = is_cloth_13;
    if _e85 {
        local_21 = 0f;
    } else {
        let _e87 = STREAKING;
        local_21 = _e87;
    }
    let _e89 = local_21;
    streaked = (_e77 - ((_e78.down * dot(_e80, _e81.down)) * _e89));
    let _e93 = streaked;
    let _e95 = MOTTLE_FREQUENCY;
    let _e96 = mark_33;
    let _e100 = gristle_inner_noise_1(((gristle_inner_NOISE_TURN * _e93) * (_e95 / _e96.scale)));
    mottle_2 = _e100;
    let _e102 = LOBE_REACH_1;
    let _e103 = lobes_2;
    let _e107 = MOTTLE_REACH_1;
    let _e108 = mottle_2;
    let _e113 = mark_33;
    ragged = (((_e102 * (_e103 - 0.5f)) + (_e107 * (_e108 - 0.5f))) * _e113.scale);
    let _e117 = mark_33;
    let _e119 = offset_7;
    let _e120 = mark_33;
    let _e124 = WICKING_2;
    let _e125 = mark_33;
    let _e128 = mark_33;
    let _e129 = is_cloth_13;
    let _e130 = gristle_inner_wicked(_e128, _e129);
    let _e132 = lobes_2;
    under_tide = ((_e117.run + dot(_e119, _e120.down)) + (((_e124 * _e125.scale) * _e130) * _e132));
    let _e136 = mark_33;
    let _e138 = offset_7;
    let _e141 = mark_33;
    let _e143 = gristle_inner_from_segment(_e138, vec3(0f), _e141.normal);
    let _e147 = LOBE_REACH_1;
    let _e149 = mark_33;
    on_limb = ((_e136.radius - length(_e143)) - ((0.5f * _e147) * _e149.scale));
    let _e154 = under_tide;
    let _e155 = on_limb;
    let _e157 = ragged;
    inside_4 = (min(_e154, _e155) + _e157);
    let _e160 = is_cloth_13;
    if !(_e160) {
        let _e162 = inside_4;
        let _e163 = GAP_REACH;
        let _e164 = mark_33;
        let _e167 = mottle_2;
        let _e168 = lobes_2;
        let _e171 = GAP_NOISE;
        inside_4 = min(_e162, ((_e163 * _e164.scale) * (mix(_e167, _e168, 0.3f) - _e171)));
    }
    let _e175 = THINNEST_1;
    let _e176 = MOTTLE_THICKNESS_1;
    let _e177 = mottle_2;
    let _e178 = gristle_inner_square(_e177);
    let _e181 = DEPTH_THICKNESS;
    let _e182 = inside_4;
    let _e186 = mark_33;
    thickness_4 = ((_e175 + (_e176 * _e178)) + ((_e181 * max(_e182, 0f)) / _e186.scale));
    let _e191 = WIPED_STRENGTH;
    let _e192 = WIPED_REACH;
    let _e194 = mark_33;
    let _e198 = inside_4;
    let _e199 = gristle_inner_ease((-(_e192) * _e194.scale), 0f, _e198);
    let _e201 = mottle_2;
    wiped = ((_e191 * _e199) * _e201);
    let _e204 = inside_4;
    let _e205 = mark_33;
    let _e206 = is_cloth_13;
    let _e207 = gristle_inner_patch_falloff(_e205, _e206);
    let _e208 = thickness_4;
    let _e211 = gristle_inner_strength_at(_e204, _e207, min(_e208, 4f));
    let _e212 = wiped;
    return (_e211 + _e212);
}

fn gristle_inner_wound_noise_offset(wound: gristle_inner_Wound) -> vec3<f32> {
    var wound_1: gristle_inner_Wound;

    wound_1 = wound;
    let _e28 = wound_1;
    return vec3((_e28.seed * 60f));
}

fn gristle_inner_wound_raggedness(shape: u32) -> f32 {
    var shape_1: u32;
    var CRUSH: f32 = 0.7f;
    var RAGGED: f32 = 0.5f;
    var PUNCTURE: f32 = 0.24f;
    var GASH: f32 = 0.46f;
    var local_22: f32;
    var local_23: f32;
    var local_24: f32;

    shape_1 = shape;
    let _e36 = shape_1;
    if (_e36 == gristle_inner_WOUND_CRUSH) {
        let _e38 = CRUSH;
        local_24 = _e38;
    } else {
        let _e39 = shape_1;
        if (_e39 == gristle_inner_WOUND_RAGGED) {
            let _e41 = RAGGED;
            local_23 = _e41;
        } else {
            let _e42 = shape_1;
            if (_e42 == gristle_inner_WOUND_PUNCTURE) {
                let _e44 = PUNCTURE;
                local_22 = _e44;
            } else {
                let _e45 = GASH;
                local_22 = _e45;
            }
            let _e47 = local_22;
            local_23 = _e47;
        }
        let _e49 = local_23;
        local_24 = _e49;
    }
    let _e51 = local_24;
    return _e51;
}

fn gristle_inner_wound_star(q_13: vec2<f32>, tear_3: f32) -> f32 {
    var q_14: vec2<f32>;
    var tear_4: f32;
    var POINTS_1: f32 = 5f;
    var TWIST_1: f32 = 0.9f;
    var FLAP_1: f32 = 0.2f;
    var POINT_LENGTH: f32 = 0.5f;
    var NUDGE_3: f32 = 0.000000001f;
    var phase_1: f32;

    q_14 = q_13;
    tear_4 = tear_3;
    let _e40 = q_14;
    let _e42 = q_14;
    let _e44 = NUDGE_3;
    let _e48 = POINTS_1;
    let _e52 = tear_4;
    let _e53 = TWIST_1;
    phase_1 = fract(((atan2(_e40.y, (_e42.x + _e44)) * ((0.5f * _e48) / gristle_inner_PI)) + (_e52 * _e53)));
    let _e58 = FLAP_1;
    let _e59 = POINT_LENGTH;
    let _e61 = phase_1;
    let _e65 = gristle_inner_square(((2f * _e61) - 1f));
    return (_e58 - (_e59 * _e65));
}

fn gristle_inner_wound_outline(wound_2: gristle_inner_Wound, p_45: vec3<f32>, footprint_12: f32, small_2: bool) -> gristle_inner_WoundOutline {
    var wound_3: gristle_inner_Wound;
    var p_46: vec3<f32>;
    var footprint_13: f32;
    var small_3: bool;
    var TEAR_FREQUENCY: f32 = 1.5f;
    var FRAY_FREQUENCY_1: f32 = 4.5f;
    var FRAY_SHARE_1: f32 = 0.36f;
    var TAPER_1: f32 = 0.6f;
    var MIN_BLUR: f32 = 0.03f;
    var offset_8: vec3<f32>;
    var tear_5: vec4<f32>;
    var local_25: f32;
    var fray_3: f32;
    var elongation: f32;
    var q_15: vec2<f32>;
    var raggedness_1: f32;
    var local_26: f32;
    var star: f32;
    var radial_12: f32;

    wound_3 = wound_2;
    p_46 = p_45;
    footprint_13 = footprint_12;
    small_3 = small_2;
    let _e44 = wound_3;
    let _e45 = gristle_inner_wound_noise_offset(_e44);
    offset_8 = _e45;
    let _e47 = p_46;
    let _e48 = TEAR_FREQUENCY;
    let _e49 = wound_3;
    let _e54 = offset_8;
    let _e56 = gristle_inner_noise_slope(((_e47 * (_e48 / _e49.size.y)) + _e54));
    tear_5 = _e56;
    let _e58 = small_3;
    if _e58 {
        local_25 = 0.5f;
    } else {
        let _e60 = p_46;
        let _e62 = FRAY_FREQUENCY_1;
        let _e63 = wound_3;
        let _e68 = offset_8;
        let _e70 = gristle_inner_noise_1((((gristle_inner_NOISE_TURN * _e60) * (_e62 / _e63.size.y)) + _e68));
        local_25 = _e70;
    }
    let _e72 = local_25;
    fray_3 = _e72;
    let _e75 = wound_3;
    let _e78 = wound_3;
    let _e83 = gristle_inner_saturate((1f - (_e75.size.y / _e78.size.x)));
    elongation = _e83;
    let _e85 = p_46;
    let _e87 = wound_3;
    q_15 = (_e85.xy / _e87.size);
    let _e92 = q_15;
    let _e95 = TAPER_1;
    let _e96 = elongation;
    let _e98 = q_15;
    let _e100 = gristle_inner_square(_e98.x);
    q_15.y = (_e92.y / (1f - ((_e95 * _e96) * min(_e100, 1f))));
    let _e106 = wound_3;
    let _e108 = gristle_inner_wound_raggedness(_e106.shape);
    raggedness_1 = _e108;
    let _e110 = wound_3;
    let _e113 = small_3;
    if ((_e110.shape == gristle_inner_WOUND_RAGGED) && !(_e113)) {
        let _e116 = q_15;
        let _e117 = tear_5;
        let _e119 = gristle_inner_wound_star(_e116, _e117.w);
        local_26 = _e119;
    } else {
        local_26 = 0f;
    }
    let _e122 = local_26;
    star = _e122;
    let _e124 = q_15;
    let _e125 = p_46;
    let _e127 = wound_3;
    radial_12 = length(vec3<f32>(_e124.x, _e124.y, (_e125.z / _e127.size.x)));
    let _e136 = radial_12;
    let _e137 = tear_5;
    let _e141 = raggedness_1;
    let _e143 = fray_3;
    let _e146 = raggedness_1;
    let _e148 = FRAY_SHARE_1;
    let _e151 = star;
    let _e152 = radial_12;
    let _e153 = gristle_inner_saturate(_e152);
    radial_12 = (_e136 + ((((_e137.w - 0.5f) * _e141) + (((_e143 - 0.5f) * _e146) * _e148)) + (_e151 * _e153)));
    let _e157 = tear_5;
    let _e158 = fray_3;
    let _e159 = radial_12;
    let _e160 = footprint_13;
    let _e161 = wound_3;
    let _e165 = MIN_BLUR;
    let _e167 = q_15;
    let _e168 = wound_3;
    let _e171 = gristle_inner_unit((_e167 / _e168.size));
    return gristle_inner_WoundOutline(_e157, _e158, _e159, max((_e160 / _e161.size.y), _e165), vec3<f32>(_e171.x, _e171.y, 0f));
}

fn gristle_inner_wound_floor_point(wound_4: gristle_inner_Wound, outline: gristle_inner_WoundOutline, p_47: vec3<f32>, towards_eye: vec3<f32>) -> vec3<f32> {
    var wound_5: gristle_inner_Wound;
    var outline_1: gristle_inner_WoundOutline;
    var p_48: vec3<f32>;
    var towards_eye_1: vec3<f32>;
    var SINK_RAMP: vec2<f32> = vec2<f32>(0.95f, 0.25f);
    var BELLY_SINK: f32 = 0.4f;
    var MIN_COSINE: f32 = 0.35f;
    var local_27: f32;
    var sunk: f32;

    wound_5 = wound_4;
    outline_1 = outline;
    p_48 = p_47;
    towards_eye_1 = towards_eye;
    let _e42 = wound_5;
    let _e46 = wound_5;
    let _e50 = SINK_RAMP;
    let _e51 = outline_1;
    let _e53 = gristle_inner_ease_1(_e50, _e51.radial);
    let _e55 = wound_5;
    if (_e55.shape == gristle_inner_WOUND_BELLY) {
        let _e58 = BELLY_SINK;
        local_27 = _e58;
    } else {
        local_27 = 1f;
    }
    let _e61 = local_27;
    sunk = (((min(_e42.depth, 1f) * _e46.size.y) * _e53) * _e61);
    let _e64 = p_48;
    let _e65 = towards_eye_1;
    let _e66 = sunk;
    let _e68 = towards_eye_1;
    let _e70 = MIN_COSINE;
    return (_e64 - ((_e65 * _e66) / vec3(max(_e68.z, _e70))));
}

fn gristle_inner_wound_plain_muscle(wound_6: gristle_inner_Wound) -> gristle_inner_Tissue {
    var wound_7: gristle_inner_Wound;
    var WET_BLOOD: f32 = 3.2f;
    var DRY_BLOOD_2: f32 = 3.5f;
    var ROUGHNESS: f32 = 0.42f;
    var OPEN: f32 = 0.84f;
    var film_13: vec3<f32>;

    wound_7 = wound_6;
    let _e36 = wound_7;
    let _e38 = wound_7;
    let _e40 = gristle_inner_dried(_e36.absorption, _e38.dryness);
    let _e41 = WET_BLOOD;
    let _e42 = DRY_BLOOD_2;
    let _e43 = wound_7;
    let _e47 = gristle_inner_through_blood(_e40, (_e41 + (_e42 * _e43.dryness)));
    film_13 = _e47;
    let _e49 = wound_7;
    let _e52 = film_13;
    let _e56 = ROUGHNESS;
    let _e57 = OPEN;
    return gristle_inner_Tissue((_e49.palette.flesh * _e52), vec3(0f), _e56, _e57);
}

fn gristle_inner_wound_add_cavity(tissue_1: ptr<function, gristle_inner_Tissue>, wound_8: gristle_inner_Wound, outline_2: gristle_inner_WoundOutline, floor_point: vec3<f32>) {
    var wound_9: gristle_inner_Wound;
    var outline_3: gristle_inner_WoundOutline;
    var floor_point_1: vec3<f32>;
    var RAGGEDNESS_1: f32 = 0.5f;
    var RADIUS_1: f32 = 0.75f;
    var PUNCTURE_RADIUS: f32 = 1.1f;
    var CORE_RADIUS_1: f32 = 0.1f;
    var FLOOR_BLOOD: f32 = 0.4f;
    var CAVITY_BLOOD: f32 = 12f;
    var DARKENING: f32 = 0.6f;
    var OCCLUSION: f32 = 0.85f;
    var is_puncture: bool;
    var radial_13: f32;
    var local_28: f32;
    var local_29: f32;
    var cavity_7: f32;

    wound_9 = wound_8;
    outline_3 = outline_2;
    floor_point_1 = floor_point;
    let _e49 = wound_9;
    is_puncture = (_e49.shape == gristle_inner_WOUND_PUNCTURE);
    let _e53 = floor_point_1;
    let _e55 = wound_9;
    let _e59 = outline_3;
    let _e64 = RAGGEDNESS_1;
    radial_13 = (length((_e53.xy / _e55.size)) + ((_e59.tear.w - 0.5f) * _e64));
    let _e68 = is_puncture;
    if _e68 {
        let _e69 = PUNCTURE_RADIUS;
        local_28 = _e69;
    } else {
        let _e70 = RADIUS_1;
        local_28 = _e70;
    }
    let _e72 = local_28;
    let _e73 = CORE_RADIUS_1;
    let _e74 = radial_13;
    let _e75 = gristle_inner_ease(_e72, _e73, _e74);
    let _e76 = is_puncture;
    if _e76 {
        local_29 = 1f;
    } else {
        let _e78 = wound_9;
        local_29 = min(_e78.depth, 1f);
    }
    let _e83 = local_29;
    cavity_7 = (_e75 * _e83);
    let _e87 = (*tissue_1);
    let _e89 = wound_9;
    let _e91 = FLOOR_BLOOD;
    let _e92 = CAVITY_BLOOD;
    let _e93 = cavity_7;
    let _e96 = gristle_inner_through_blood(_e89.absorption, (_e91 + (_e92 * _e93)));
    let _e98 = DARKENING;
    let _e99 = cavity_7;
    (*tissue_1).albedo = (_e87.albedo * (_e96 * (1f - (_e98 * _e99))));
    let _e105 = (*tissue_1);
    let _e108 = OCCLUSION;
    let _e109 = cavity_7;
    (*tissue_1).open = (_e105.open * (1f - (_e108 * _e109)));
    return;
}

fn gristle_inner_wound_film(wound_10: gristle_inner_Wound, outline_4: gristle_inner_WoundOutline) -> vec3<f32> {
    var wound_11: gristle_inner_Wound;
    var outline_5: gristle_inner_WoundOutline;
    var THINNEST_BLOOD_3: f32 = 0.9f;
    var SPECKLE_BLOOD: f32 = 4f;
    var BELLY_SPECKLE: f32 = 1.8f;
    var CLOT_BLOOD_1: f32 = 8f;
    var CLOT_RAMP_1: vec2<f32> = vec2<f32>(0.42f, 0.68f);
    var DRY_BLOOD_3: f32 = 2f;
    var local_30: f32;
    var speckles: f32;
    var blood_17: f32;

    wound_11 = wound_10;
    outline_5 = outline_4;
    let _e44 = SPECKLE_BLOOD;
    let _e45 = outline_5;
    let _e48 = wound_11;
    if (_e48.shape == gristle_inner_WOUND_BELLY) {
        let _e51 = BELLY_SPECKLE;
        local_30 = _e51;
    } else {
        local_30 = 1f;
    }
    let _e54 = local_30;
    speckles = ((_e44 * _e45.fray) * _e54);
    let _e57 = THINNEST_BLOOD_3;
    let _e58 = speckles;
    let _e60 = CLOT_BLOOD_1;
    let _e61 = CLOT_RAMP_1;
    let _e62 = outline_5;
    let _e65 = gristle_inner_ease_1(_e61, _e62.tear.w);
    let _e68 = DRY_BLOOD_3;
    let _e69 = wound_11;
    blood_17 = (((_e57 + _e58) + (_e60 * _e65)) + (_e68 * _e69.dryness));
    let _e74 = wound_11;
    let _e76 = wound_11;
    let _e78 = gristle_inner_dried(_e74.absorption, _e76.dryness);
    let _e79 = blood_17;
    let _e80 = gristle_inner_through_blood(_e78, _e79);
    return _e80;
}

fn gristle_inner_wound_lump_noise(wound_12: gristle_inner_Wound, floor_point_2: vec3<f32>) -> vec4<f32> {
    var wound_13: gristle_inner_Wound;
    var floor_point_3: vec3<f32>;
    var local_31: f32;
    var frequency: f32;

    wound_13 = wound_12;
    floor_point_3 = floor_point_2;
    let _e30 = wound_13;
    if (_e30.shape == gristle_inner_WOUND_BELLY) {
        local_31 = 1.9f;
    } else {
        local_31 = 1.1f;
    }
    let _e36 = local_31;
    let _e37 = wound_13;
    frequency = (_e36 / _e37.size.y);
    let _e42 = floor_point_3;
    let _e43 = frequency;
    let _e45 = wound_13;
    let _e46 = gristle_inner_wound_noise_offset(_e45);
    let _e48 = gristle_inner_noise_slope(((_e42 * _e43) - _e46));
    return _e48;
}

fn gristle_inner_wound_add_bone(tissue_2: ptr<function, gristle_inner_Tissue>, wound_14: gristle_inner_Wound, outline_6: gristle_inner_WoundOutline, floor_point_4: vec3<f32>, film_14: vec3<f32>) {
    var wound_15: gristle_inner_Wound;
    var outline_7: gristle_inner_WoundOutline;
    var floor_point_5: vec3<f32>;
    var film_15: vec3<f32>;
    var SLANT: f32 = 0.35f;
    var NARROWNESS: f32 = 2.6f;
    var DEPTH_RAMP_2: vec2<f32> = vec2<f32>(1f, 1.5f);
    var SIDE_RAMP: vec2<f32> = vec2<f32>(1f, 0.8f);
    var RAGGEDNESS_2: f32 = 0.5f;
    var END_RAMP_2: vec2<f32> = vec2<f32>(0.68f, 0.52f);
    var CREST_BRIGHTNESS: f32 = 0.85f;
    var SIDE_DARKENING: f32 = 0.4f;
    var ROUGHNESS_1: f32 = 0.45f;
    var across_1: f32;
    var share_4: f32;
    var albedo_3: vec3<f32>;

    wound_15 = wound_14;
    outline_7 = outline_6;
    floor_point_5 = floor_point_4;
    film_15 = film_14;
    let _e59 = floor_point_5;
    let _e61 = SLANT;
    let _e62 = floor_point_5;
    let _e66 = wound_15;
    let _e70 = NARROWNESS;
    across_1 = (((_e59.y + (_e61 * _e62.x)) / _e66.size.y) * _e70);
    let _e73 = DEPTH_RAMP_2;
    let _e74 = wound_15;
    let _e76 = gristle_inner_ease_1(_e73, _e74.depth);
    let _e77 = SIDE_RAMP;
    let _e78 = across_1;
    let _e80 = outline_7;
    let _e84 = RAGGEDNESS_2;
    let _e87 = gristle_inner_ease_1(_e77, (abs(_e78) + ((_e80.fray - 0.5f) * _e84)));
    let _e89 = END_RAMP_2;
    let _e90 = outline_7;
    let _e92 = gristle_inner_ease_1(_e89, _e90.radial);
    share_4 = ((_e76 * _e87) * _e92);
    let _e95 = wound_15;
    let _e98 = film_15;
    let _e101 = CREST_BRIGHTNESS;
    let _e102 = SIDE_DARKENING;
    let _e103 = across_1;
    let _e104 = gristle_inner_square(_e103);
    albedo_3 = ((_e95.palette.bone * sqrt(_e98)) * (_e101 - (_e102 * _e104)));
    let _e110 = albedo_3;
    let _e111 = ROUGHNESS_1;
    let _e112 = share_4;
    gristle_inner_cover_with(tissue_2, _e110, _e111, _e112);
    return;
}

fn gristle_inner_wound_add_coils(tissue_3: ptr<function, gristle_inner_Tissue>, wound_16: gristle_inner_Wound, outline_8: gristle_inner_WoundOutline, lumps: vec4<f32>, film_16: vec3<f32>) -> f32 {
    var wound_17: gristle_inner_Wound;
    var outline_9: gristle_inner_WoundOutline;
    var lumps_1: vec4<f32>;
    var film_17: vec3<f32>;
    var CONTOURS: f32 = 2.2f;
    var REACH_RAMP_3: vec2<f32> = vec2<f32>(0.7f, 0.6f);
    var SIDE_RAMP_1: vec2<f32> = vec2<f32>(0.85f, 0.65f);
    var CREST_BLOOD: f32 = 3f;
    var SIDE_BLOOD: f32 = 9f;
    var BRIGHTNESS: f32 = 0.6f;
    var ROUGHNESS_2: f32 = 0.22f;
    var across_2: f32;
    var local_32: f32;
    var share_5: f32;
    var blood_18: vec3<f32>;

    wound_17 = wound_16;
    outline_9 = outline_8;
    lumps_1 = lumps;
    film_17 = film_16;
    let _e54 = lumps_1;
    let _e56 = CONTOURS;
    across_2 = ((2f * fract((_e54.w * _e56))) - 1f);
    let _e63 = wound_17;
    if (_e63.shape == gristle_inner_WOUND_BELLY) {
        let _e66 = REACH_RAMP_3;
        let _e67 = outline_9;
        let _e69 = gristle_inner_ease_1(_e66, _e67.radial);
        let _e70 = SIDE_RAMP_1;
        let _e71 = across_2;
        let _e73 = gristle_inner_ease_1(_e70, abs(_e71));
        local_32 = (_e69 * _e73);
    } else {
        local_32 = 0f;
    }
    let _e77 = local_32;
    share_5 = _e77;
    let _e79 = wound_17;
    let _e81 = CREST_BLOOD;
    let _e82 = SIDE_BLOOD;
    let _e83 = across_2;
    let _e84 = gristle_inner_square(_e83);
    let _e87 = gristle_inner_through_blood(_e79.absorption, (_e81 + (_e82 * _e84)));
    blood_18 = _e87;
    let _e90 = wound_17;
    let _e93 = film_17;
    let _e96 = blood_18;
    let _e98 = BRIGHTNESS;
    let _e100 = ROUGHNESS_2;
    let _e101 = share_5;
    gristle_inner_cover_with(tissue_3, (((_e90.palette.organ * sqrt(_e93)) * _e96) * _e98), _e100, _e101);
    let _e104 = (*tissue_3);
    let _e106 = lumps_1;
    let _e108 = gristle_inner_unit_1(_e106.xyz);
    let _e109 = across_2;
    let _e111 = share_5;
    (*tissue_3).relief = (_e104.relief - ((_e108 * _e109) * _e111));
    let _e114 = share_5;
    return _e114;
}

fn gristle_inner_wound_add_fat(tissue_4: ptr<function, gristle_inner_Tissue>, wound_18: gristle_inner_Wound, outline_10: gristle_inner_WoundOutline, lumps_2: f32, film_18: vec3<f32>) {
    var wound_19: gristle_inner_Wound;
    var outline_11: gristle_inner_WoundOutline;
    var lumps_3: f32;
    var film_19: vec3<f32>;
    var RING_RAMP: vec2<f32> = vec2<f32>(0.66f, 0.72f);
    var LOBE_RAMP: vec2<f32> = vec2<f32>(0.46f, 0.6f);
    var ROUGHNESS_3: f32 = 0.35f;
    var ring: f32;
    var share_6: f32;

    wound_19 = wound_18;
    outline_11 = outline_10;
    lumps_3 = lumps_2;
    film_19 = film_18;
    let _e45 = RING_RAMP;
    let _e47 = outline_11;
    let _e50 = RING_RAMP;
    let _e52 = outline_11;
    let _e55 = outline_11;
    let _e57 = gristle_inner_ease((_e45.x - _e47.blur), (_e50.y + _e52.blur), _e55.radial);
    ring = _e57;
    let _e59 = ring;
    let _e60 = LOBE_RAMP;
    let _e61 = lumps_3;
    let _e62 = gristle_inner_ease_1(_e60, _e61);
    let _e64 = wound_19;
    share_6 = ((_e59 * _e62) * select(0f, 1f, (_e64.shape != gristle_inner_WOUND_CRUSH)));
    let _e73 = wound_19;
    let _e76 = film_19;
    let _e78 = ROUGHNESS_3;
    let _e79 = share_6;
    gristle_inner_cover_with(tissue_4, (_e73.palette.fat * _e76), _e78, _e79);
    return;
}

fn gristle_inner_wound_add_dermis(tissue_5: ptr<function, gristle_inner_Tissue>, wound_20: gristle_inner_Wound, outline_12: gristle_inner_WoundOutline, film_20: vec3<f32>) {
    var wound_21: gristle_inner_Wound;
    var outline_13: gristle_inner_WoundOutline;
    var film_21: vec3<f32>;
    var RING_RAMP_1: vec2<f32> = vec2<f32>(0.84f, 0.86f);
    var DERMIS_BLOOD: f32 = 2.6f;
    var ROUGHNESS_4: f32 = 0.42f;
    var ring_1: f32;

    wound_21 = wound_20;
    outline_13 = outline_12;
    film_21 = film_20;
    let _e41 = RING_RAMP_1;
    let _e43 = outline_13;
    let _e46 = RING_RAMP_1;
    let _e48 = outline_13;
    let _e51 = outline_13;
    let _e53 = gristle_inner_ease((_e41.x - _e43.blur), (_e46.y + _e48.blur), _e51.radial);
    ring_1 = _e53;
    let _e56 = wound_21;
    let _e59 = wound_21;
    let _e61 = DERMIS_BLOOD;
    let _e62 = gristle_inner_through_blood(_e59.absorption, _e61);
    let _e64 = film_21;
    let _e66 = ROUGHNESS_4;
    let _e67 = ring_1;
    gristle_inner_cover_with(tissue_5, ((_e56.palette.organ * _e62) * _e64), _e66, _e67);
    return;
}

fn gristle_inner_wound_add_walls(tissue_6: ptr<function, gristle_inner_Tissue>, wound_22: gristle_inner_Wound, outline_14: gristle_inner_WoundOutline, coils: f32) {
    var wound_23: gristle_inner_Wound;
    var outline_15: gristle_inner_WoundOutline;
    var coils_1: f32;
    var FOOT_RAMP: vec2<f32> = vec2<f32>(0.15f, 0.6f);
    var TOP_RAMP: vec2<f32> = vec2<f32>(0.98f, 0.86f);
    var LIP_RAMP: vec2<f32> = vec2<f32>(0.92f, 1.05f);
    var LIP_STEEPNESS: f32 = 0.6f;
    var GRAZE_SLOPE: f32 = 0.4f;
    var TEAR_SLOPE: f32 = 0.25f;
    var SHADOW_RADIUS: f32 = 0.8f;
    var SHADOW_HALF_WIDTH: f32 = 0.12f;
    var SHADOW_OCCLUSION: f32 = 0.5f;
    var radial_14: f32;
    var steepness_1: f32;
    var slope_3: vec3<f32>;

    wound_23 = wound_22;
    outline_15 = outline_14;
    coils_1 = coils;
    let _e57 = outline_15;
    radial_14 = _e57.radial;
    let _e60 = FOOT_RAMP;
    let _e61 = radial_14;
    let _e62 = gristle_inner_ease_1(_e60, _e61);
    let _e63 = TOP_RAMP;
    let _e64 = radial_14;
    let _e65 = gristle_inner_ease_1(_e63, _e64);
    let _e67 = LIP_RAMP;
    let _e68 = radial_14;
    let _e69 = gristle_inner_ease_1(_e67, _e68);
    let _e70 = LIP_STEEPNESS;
    steepness_1 = ((_e62 * _e65) - (_e69 * _e70));
    let _e74 = outline_15;
    let _e76 = GRAZE_SLOPE;
    let _e77 = wound_23;
    let _e83 = outline_15;
    let _e86 = TEAR_SLOPE;
    slope_3 = ((_e74.outward * (_e76 + min(_e77.depth, 1f))) + (_e83.tear.xyz * _e86));
    let _e91 = (*tissue_6);
    let _e93 = slope_3;
    let _e94 = steepness_1;
    let _e97 = coils_1;
    (*tissue_6).relief = (_e91.relief + ((_e93 * _e94) * (1f - _e97)));
    let _e102 = (*tissue_6);
    let _e105 = SHADOW_OCCLUSION;
    let _e106 = SHADOW_HALF_WIDTH;
    let _e108 = radial_14;
    let _e109 = SHADOW_RADIUS;
    let _e112 = gristle_inner_ease(_e106, 0f, abs((_e108 - _e109)));
    (*tissue_6).open = (_e102.open * (1f - (_e105 * _e112)));
    return;
}

fn gristle_inner_wound_cloth_overhang(p_49: vec3<f32>, fray_4: f32, footprint_14: f32) -> f32 {
    var p_50: vec3<f32>;
    var fray_5: f32;
    var footprint_15: f32;
    var HEM: f32 = 0.12f;
    var THREAD_LENGTH_1: f32 = 0.3f;
    var THREAD_FREQUENCY_1: f32 = 260f;
    var THREAD_WIDTH: f32 = 0.004f;
    var thread: f32;

    p_50 = p_49;
    fray_5 = fray_4;
    footprint_15 = footprint_14;
    let _e41 = p_50;
    let _e43 = THREAD_FREQUENCY_1;
    let _e45 = fray_5;
    let _e51 = gristle_inner_square(((2f * fract(((_e41.x * _e43) + _e45))) - 1f));
    thread = _e51;
    let _e53 = HEM;
    let _e54 = THREAD_LENGTH_1;
    let _e55 = thread;
    let _e57 = fray_5;
    let _e59 = THREAD_WIDTH;
    let _e60 = footprint_15;
    let _e61 = gristle_inner_resolved(_e59, _e60);
    return (_e53 + (((_e54 * _e55) * _e57) * _e61));
}

fn gristle_inner_wound_bruise(wound_24: gristle_inner_Wound, outline_16: gristle_inner_WoundOutline) -> vec3<f32> {
    var wound_25: gristle_inner_Wound;
    var outline_17: gristle_inner_WoundOutline;
    var REACH: f32 = 1.35f;
    var CRUSH_REACH: f32 = 1.45f;
    var CRUSH_SWELLING: f32 = 2f;
    var BRUISE_BLOOD: f32 = 2.2f;
    var DARKENING_1: f32 = 0.25f;
    var is_crush: bool;
    var local_33: f32;
    var local_34: f32;
    var swelling_2: f32;

    wound_25 = wound_24;
    outline_17 = outline_16;
    let _e40 = wound_25;
    is_crush = (_e40.shape == gristle_inner_WOUND_CRUSH);
    let _e44 = is_crush;
    if _e44 {
        let _e45 = CRUSH_REACH;
        local_33 = _e45;
    } else {
        let _e46 = REACH;
        local_33 = _e46;
    }
    let _e48 = local_33;
    let _e50 = outline_17;
    let _e52 = gristle_inner_ease(_e48, 1f, _e50.radial);
    let _e53 = is_crush;
    if _e53 {
        let _e54 = CRUSH_SWELLING;
        local_34 = _e54;
    } else {
        local_34 = 1f;
    }
    let _e57 = local_34;
    swelling_2 = (_e52 * _e57);
    let _e60 = wound_25;
    let _e62 = BRUISE_BLOOD;
    let _e63 = swelling_2;
    let _e65 = gristle_inner_through_blood(_e60.absorption, (_e62 * _e63));
    let _e67 = DARKENING_1;
    let _e68 = swelling_2;
    return (_e65 * (1f - (_e67 * _e68)));
}

fn gristle_inner_wound_at(wound_26: gristle_inner_Wound, p_51: vec3<f32>, towards_eye_2: vec3<f32>, footprint_16: f32, small_4: bool) -> gristle_inner_WoundSurface {
    var wound_27: gristle_inner_Wound;
    var p_52: vec3<f32>;
    var towards_eye_3: vec3<f32>;
    var footprint_17: f32;
    var small_5: bool;
    var outline_18: gristle_inner_WoundOutline;
    var floor_point_6: vec3<f32>;
    var tissue_7: gristle_inner_Tissue;
    var lumps_4: vec4<f32>;
    var in_muscle: vec3<f32>;
    var film_22: vec3<f32>;
    var coils_2: f32;
    var OPENING: f32 = 1.02f;
    var local_35: f32;
    var overhang: f32;
    var cover: f32;

    wound_27 = wound_26;
    p_52 = p_51;
    towards_eye_3 = towards_eye_2;
    footprint_17 = footprint_16;
    small_5 = small_4;
    let _e36 = wound_27;
    let _e37 = p_52;
    let _e38 = footprint_17;
    let _e39 = small_5;
    let _e40 = gristle_inner_wound_outline(_e36, _e37, _e38, _e39);
    outline_18 = _e40;
    let _e42 = wound_27;
    let _e43 = outline_18;
    let _e44 = p_52;
    let _e45 = towards_eye_3;
    let _e46 = gristle_inner_wound_floor_point(_e42, _e43, _e44, _e45);
    floor_point_6 = _e46;
    let _e48 = wound_27;
    let _e49 = gristle_inner_wound_plain_muscle(_e48);
    tissue_7 = _e49;
    let _e52 = outline_18;
    lumps_4 = (vec4(1f) - _e52.tear);
    let _e57 = small_5;
    if !(_e57) {
        {
            let _e59 = floor_point_6;
            let _e60 = wound_27;
            let _e61 = gristle_inner_wound_noise_offset(_e60);
            in_muscle = (_e59 + _e61);
            let _e64 = in_muscle;
            let _e65 = wound_27;
            let _e68 = wound_27;
            let _e70 = wound_27;
            let _e72 = footprint_17;
            let _e73 = gristle_inner_muscle(_e64, _e65.palette.flesh, _e68.absorption, _e70.dryness, _e72);
            tissue_7 = _e73;
            let _e74 = wound_27;
            let _e75 = floor_point_6;
            let _e76 = gristle_inner_wound_lump_noise(_e74, _e75);
            lumps_4 = _e76;
        }
    }
    let _e77 = wound_27;
    let _e78 = outline_18;
    let _e79 = gristle_inner_wound_film(_e77, _e78);
    film_22 = _e79;
    let _e82 = wound_27;
    let _e83 = outline_18;
    let _e84 = floor_point_6;
    gristle_inner_wound_add_cavity((&tissue_7), _e82, _e83, _e84);
    let _e87 = wound_27;
    let _e88 = outline_18;
    let _e89 = floor_point_6;
    let _e90 = film_22;
    gristle_inner_wound_add_bone((&tissue_7), _e87, _e88, _e89, _e90);
    let _e93 = wound_27;
    let _e94 = outline_18;
    let _e95 = lumps_4;
    let _e96 = film_22;
    let _e98 = gristle_inner_wound_add_coils((&tissue_7), _e93, _e94, _e95, _e96);
    coils_2 = _e98;
    let _e101 = wound_27;
    let _e102 = outline_18;
    let _e103 = lumps_4;
    let _e105 = film_22;
    gristle_inner_wound_add_fat((&tissue_7), _e101, _e102, _e103.w, _e105);
    let _e108 = wound_27;
    let _e109 = outline_18;
    let _e110 = film_22;
    gristle_inner_wound_add_dermis((&tissue_7), _e108, _e109, _e110);
    let _e113 = wound_27;
    let _e114 = outline_18;
    let _e115 = coils_2;
    gristle_inner_wound_add_walls((&tissue_7), _e113, _e114, _e115);
    let _e119 = wound_27;
    if _e119.in_cloth {
        let _e121 = p_52;
        let _e122 = outline_18;
        let _e124 = footprint_17;
        let _e125 = gristle_inner_wound_cloth_overhang(_e121, _e122.fray, _e124);
        local_35 = _e125;
    } else {
        local_35 = 0f;
    }
    let _e128 = local_35;
    overhang = _e128;
    let _e130 = OPENING;
    let _e131 = outline_18;
    let _e134 = OPENING;
    let _e135 = outline_18;
    let _e138 = outline_18;
    let _e140 = overhang;
    let _e142 = gristle_inner_ease((_e130 + _e131.blur), (_e134 - _e135.blur), (_e138.radial + _e140));
    cover = _e142;
    let _e144 = tissue_7;
    let _e145 = cover;
    let _e146 = wound_27;
    let _e147 = outline_18;
    let _e148 = gristle_inner_wound_bruise(_e146, _e147);
    return gristle_inner_WoundSurface(_e144, _e145, _e148);
}

fn gristle_inner_pellet_pit(cavity_8: gristle_inner_Cavity, q_16: vec3<f32>, scale_9: f32) -> vec2<f32> {
    var cavity_9: gristle_inner_Cavity;
    var q_17: vec3<f32>;
    var scale_10: f32;
    var SPACING_2: f32 = 0.017f;
    var RADIUS_2: f32 = 0.0024f;
    var JITTER_1: f32 = 0.36f;
    var CHANCE_RAMP: vec2<f32> = vec2<f32>(2.3f, 0.6f);
    var cell_6: vec2<f32>;
    var rolls_3: vec4<f32>;
    var middle_1: vec2<f32>;
    var is_struck: bool;
    var local_36: vec2<f32>;

    cavity_9 = cavity_8;
    q_17 = q_16;
    scale_10 = scale_9;
    let _e43 = q_17;
    let _e45 = SPACING_2;
    let _e46 = scale_10;
    cell_6 = floor((_e43.xy / vec2((_e45 * _e46))));
    let _e52 = cell_6;
    let _e53 = cavity_9;
    let _e55 = gristle_inner_cell_rolls(_e52, _e53.seed);
    rolls_3 = _e55;
    let _e57 = cell_6;
    let _e61 = rolls_3;
    let _e66 = JITTER_1;
    let _e69 = SPACING_2;
    let _e71 = scale_10;
    middle_1 = ((((_e57 + vec2(0.5f)) + ((_e61.xy - vec2(0.5f)) * _e66)) * _e69) * _e71);
    let _e74 = rolls_3;
    let _e76 = CHANCE_RAMP;
    let _e77 = middle_1;
    let _e78 = q_17;
    let _e84 = cavity_9;
    let _e88 = gristle_inner_ease_1(_e76, (length(vec3<f32>(_e77.x, _e77.y, _e78.z)) / _e84.radii.x));
    is_struck = (_e74.z < ((_e88 * 0.7f) - 0.05f));
    let _e95 = is_struck;
    if _e95 {
        let _e96 = q_17;
        let _e98 = middle_1;
        let _e100 = RADIUS_2;
        let _e101 = scale_10;
        let _e105 = rolls_3;
        local_36 = ((_e96.xy - _e98) / vec2(((_e100 * _e101) * (0.6f + (0.6f * _e105.w)))));
    } else {
        local_36 = gristle_inner_NO_PIT;
    }
    let _e113 = local_36;
    return _e113;
}

fn gristle_inner_tooth_pit(cavity_10: gristle_inner_Cavity, q_18: vec3<f32>) -> vec2<f32> {
    var cavity_11: gristle_inner_Cavity;
    var q_19: vec3<f32>;
    var TEETH: f32 = 16f;
    var RING: f32 = 1.3f;
    var CORNER: f32 = 0.88f;
    var TOOTH: vec2<f32> = vec2<f32>(0.27f, 0.08f);
    var NUDGE_4: f32 = 0.000000001f;
    var turns: f32;
    var rolls_4: vec4<f32>;
    var offset_9: vec2<f32>;
    var outward: vec2<f32>;
    var has_tooth: bool;
    var local_37: vec2<f32>;

    cavity_11 = cavity_10;
    q_19 = q_18;
    let _e43 = q_19;
    let _e45 = cavity_11;
    let _e49 = q_19;
    let _e51 = cavity_11;
    let _e55 = NUDGE_4;
    let _e58 = TEETH;
    turns = ((atan2((_e43.y / _e45.radii.y), ((_e49.x / _e51.radii.x) + _e55)) * _e58) / 6.2831855f);
    let _e65 = turns;
    let _e69 = cavity_11;
    let _e71 = gristle_inner_cell_rolls(vec2<f32>(floor(_e65), 0f), _e69.seed);
    rolls_4 = _e71;
    let _e73 = turns;
    let _e77 = q_19;
    let _e78 = cavity_11;
    let _e83 = RING;
    let _e86 = rolls_4;
    let _e91 = TOOTH;
    let _e96 = rolls_4;
    let _e99 = rolls_4;
    offset_9 = (vec2<f32>((fract(_e73) - 0.5f), ((length((_e77 / _e78.radii.xyx)) - _e83) + (0.25f * _e86.x))) / (_e91 * (vec2(0.6f) + ((vec2<f32>(0.5f, 2.2f) * _e96.yz) * _e99.yz))));
    let _e107 = q_19;
    let _e109 = gristle_inner_unit(_e107.xy);
    outward = _e109;
    let _e111 = turns;
    let _e118 = TEETH;
    let _e122 = CORNER;
    has_tooth = (abs(cos(((((floor(_e111) + 0.5f) * 2f) * gristle_inner_PI) / _e118))) < _e122);
    let _e125 = has_tooth;
    if _e125 {
        let _e126 = outward;
        let _e127 = offset_9;
        let _e130 = outward;
        let _e133 = outward;
        let _e136 = offset_9;
        local_37 = ((_e126 * _e127.y) + (vec2<f32>(-(_e130.y), _e133.x) * _e136.x));
    } else {
        local_37 = gristle_inner_NO_PIT;
    }
    let _e141 = local_37;
    return _e141;
}

fn gristle_inner_lip_at(carving_4: gristle_inner_Carving, opening_1: gristle_inner_Opening, rest_26: vec3<f32>, absorption_16: vec3<f32>, is_cloth_14: bool) -> gristle_inner_Lip {
    var carving_5: gristle_inner_Carving;
    var opening_2: gristle_inner_Opening;
    var rest_27: vec3<f32>;
    var absorption_17: vec3<f32>;
    var is_cloth_15: bool;
    var BLOTCH_FREQUENCY: f32 = 70f;
    var BLOTCHINESS: f32 = 0.7f;
    var BRUISE_DEPTH: vec3<f32> = vec3<f32>(1.15f, 1.1f, 0.5f);
    var BRUISE_BLOOD_1: f32 = 1.7f;
    var OPEN_BRUISE: f32 = 0.45f;
    var SCUFF_WIDTH: f32 = 0.002f;
    var SCUFF_BLOOD: f32 = 2.5f;
    var SWELLING: f32 = 0.55f;
    var ROLL_WIDTH: f32 = 0.006f;
    var ROLL: f32 = 1.6f;
    var PIT_BLOOD: f32 = 9f;
    var PIT_DARKENING: f32 = 0.8f;
    var PIT_SLOPE: f32 = 1.5f;
    var PIT_RAGGEDNESS: f32 = 0.7f;
    var cavity_12: gristle_inner_Cavity;
    var blotch_1: f32;
    var inward: f32;
    var q_20: vec3<f32>;
    var TIP_RAMP: vec2<f32> = vec2<f32>(1.15f, 0.6f);
    var local_38: f32;
    var local_39: f32;
    var strength_8: f32;
    var bruise: f32;
    var COLLAR_WIDTH: f32 = 0.0045f;
    var COLLAR_DEPTH: vec3<f32> = vec3<f32>(0.55f, 0.9f, 0.9f);
    var WELT: f32 = 2.6f;
    var punctured: f32;
    var collar: f32;
    var local_40: f32;
    var swelling_3: f32;
    var scuff: f32;
    var local_41: vec2<f32>;
    var local_42: vec2<f32>;
    var pit: vec2<f32>;
    var from_pit: f32;
    var tint: vec3<f32>;
    var roll: f32;
    var relief_3: vec3<f32>;

    carving_5 = carving_4;
    opening_2 = opening_1;
    rest_27 = rest_26;
    absorption_17 = absorption_16;
    is_cloth_15 = is_cloth_14;
    let _e68 = opening_2;
    let _e70 = carving_5;
    let _e72 = gristle_inner_cavity_at(_e68.row, _e70.scale);
    cavity_12 = _e72;
    let _e74 = rest_27;
    let _e75 = BLOTCH_FREQUENCY;
    let _e76 = carving_5;
    let _e80 = gristle_inner_noise_1((_e74 * (_e75 / _e76.scale)));
    blotch_1 = (_e80 - 0.5f);
    let _e85 = opening_2;
    let _e87 = cavity_12;
    let _e91 = blotch_1;
    let _e92 = BLOTCHINESS;
    let _e97 = gristle_inner_saturate((1f - ((_e85.flesh / _e87.bruise) * (1f + (_e91 * _e92)))));
    inward = _e97;
    let _e99 = rest_27;
    let _e100 = cavity_12;
    let _e103 = cavity_12;
    q_20 = ((_e99 - _e100.centre) * _e103.rest_from_cavity);
    let _e111 = inward;
    let _e112 = cavity_12;
    if (_e112.shape == gristle_inner_WOUND_GASH) {
        let _e115 = TIP_RAMP;
        let _e116 = q_20;
        let _e119 = cavity_12;
        let _e123 = gristle_inner_ease_1(_e115, (abs(_e116.x) / _e119.radii.x));
        local_38 = _e123;
    } else {
        local_38 = 1f;
    }
    let _e126 = local_38;
    inward = (_e111 * _e126);
    let _e128 = cavity_12;
    if (_e128.shape == gristle_inner_WOUND_CRUSH) {
        local_39 = 1f;
    } else {
        let _e132 = OPEN_BRUISE;
        local_39 = _e132;
    }
    let _e134 = local_39;
    let _e135 = is_cloth_15;
    strength_8 = (_e134 * select(0f, 1f, !(_e135)));
    let _e144 = inward;
    let _e145 = gristle_inner_ease(0f, 0.75f, _e144);
    let _e146 = strength_8;
    bruise = (_e145 * _e146);
    let _e158 = cavity_12;
    let _e161 = is_cloth_15;
    punctured = select(0f, 1f, ((_e158.shape == gristle_inner_WOUND_PUNCTURE) && !(_e161)));
    let _e168 = COLLAR_WIDTH;
    let _e169 = carving_5;
    let _e173 = blotch_1;
    let _e177 = opening_2;
    let _e179 = gristle_inner_ease(((_e168 * _e169.scale) * (1f + _e173)), 0f, _e177.surface);
    let _e180 = punctured;
    collar = (_e179 * _e180);
    let _e183 = SWELLING;
    let _e184 = cavity_12;
    if (_e184.shape == gristle_inner_WOUND_CRUSH) {
        local_40 = 1f;
    } else {
        let _e188 = WELT;
        local_40 = _e188;
    }
    let _e190 = local_40;
    swelling_3 = (_e183 * _e190);
    let _e193 = SCUFF_WIDTH;
    let _e194 = carving_5;
    let _e198 = opening_2;
    let _e200 = gristle_inner_ease((_e193 * _e194.scale), 0f, _e198.surface);
    scuff = _e200;
    let _e202 = cavity_12;
    if (_e202.shape == gristle_inner_WOUND_CRATER) {
        let _e205 = cavity_12;
        let _e206 = q_20;
        let _e207 = carving_5;
        let _e209 = gristle_inner_pellet_pit(_e205, _e206, _e207.scale);
        local_42 = _e209;
    } else {
        let _e210 = cavity_12;
        if (_e210.shape == gristle_inner_WOUND_BITE) {
            let _e213 = cavity_12;
            let _e214 = q_20;
            let _e215 = gristle_inner_tooth_pit(_e213, _e214);
            local_41 = _e215;
        } else {
            local_41 = gristle_inner_NO_PIT;
        }
        let _e217 = local_41;
        local_42 = _e217;
    }
    let _e219 = local_42;
    pit = _e219;
    let _e221 = pit;
    let _e223 = PIT_RAGGEDNESS;
    let _e224 = rest_27;
    let _e226 = BLOTCH_FREQUENCY;
    let _e228 = carving_5;
    let _e232 = gristle_inner_noise_1((_e224 * ((6f * _e226) / _e228.scale)));
    from_pit = (length(_e221) + (_e223 * (_e232 - 0.5f)));
    let _e238 = absorption_17;
    let _e239 = BRUISE_DEPTH;
    let _e240 = gristle_inner_flush_depth(_e238, _e239);
    let _e242 = bruise;
    let _e244 = bruise;
    let _e245 = blotch_1;
    let _e250 = absorption_17;
    let _e251 = COLLAR_DEPTH;
    let _e252 = gristle_inner_flush_depth(_e250, _e251);
    let _e253 = collar;
    let _e258 = PIT_DARKENING;
    let _e261 = from_pit;
    let _e262 = gristle_inner_ease(0.85f, 0.5f, _e261);
    let _e266 = absorption_17;
    let _e267 = BRUISE_BLOOD_1;
    let _e268 = bruise;
    let _e270 = SCUFF_BLOOD;
    let _e271 = scuff;
    let _e274 = PIT_BLOOD;
    let _e277 = from_pit;
    let _e278 = gristle_inner_ease(1.25f, 1f, _e277);
    let _e281 = gristle_inner_through_blood(_e266, (((_e267 * _e268) + (_e270 * _e271)) + (_e274 * _e278)));
    tint = ((exp((((-(_e240) * _e242) * (_e244 + (_e245 * 0.6f))) - (_e252 * _e253))) * (1f - (_e258 * _e262))) * _e281);
    let _e284 = ROLL;
    let _e286 = opening_2;
    let _e288 = ROLL_WIDTH;
    let _e289 = carving_5;
    let _e294 = gristle_inner_saturate((1f - (_e286.surface / (_e288 * _e289.scale))));
    let _e295 = gristle_inner_square(_e294);
    roll = (_e284 * _e295);
    let _e298 = cavity_12;
    let _e299 = rest_27;
    let _e300 = gristle_inner_smooth_gap(_e298, _e299);
    let _e302 = roll;
    let _e303 = swelling_3;
    let _e306 = inward;
    let _e309 = inward;
    let _e312 = strength_8;
    relief_3 = (_e300.xyz * (_e302 - ((((_e303 * 4f) * _e306) * (1f - _e309)) * _e312)));
    let _e317 = tint;
    let _e318 = relief_3;
    let _e319 = cavity_12;
    let _e321 = pit;
    let _e327 = PIT_SLOPE;
    let _e331 = from_pit;
    let _e332 = gristle_inner_ease(1.7f, 1.2f, _e331);
    return gristle_inner_Lip(_e317, (_e318 + (((_e319.rest_from_cavity * vec3<f32>(_e321.x, _e321.y, 0f)) * _e327) * _e332)));
}

fn gristle_inner_spot_of(place: vec4<f32>, skin: vec4<f32>, position: vec3<f32>) -> gristle_inner_Spot {
    var place_1: vec4<f32>;
    var skin_1: vec4<f32>;
    var position_1: vec3<f32>;
    var MIN_AREA: f32 = 0.000000000000001f;
    var rest_x: vec3<f32>;
    var rest_y: vec3<f32>;
    var host_x: vec3<f32>;
    var host_y: vec3<f32>;
    var face_1: vec3<f32>;
    var area: f32;
    var shrink: f32;
    var footprint_18: f32;

    place_1 = place;
    skin_1 = skin;
    position_1 = position;
    let _e36 = place_1;
    let _e38 = dpdx(_e36.xyz);
    rest_x = _e38;
    let _e40 = place_1;
    let _e42 = dpdy(_e40.xyz);
    rest_y = _e42;
    let _e44 = position_1;
    let _e45 = dpdx(_e44);
    host_x = _e45;
    let _e47 = position_1;
    let _e48 = dpdy(_e47);
    host_y = _e48;
    let _e50 = rest_x;
    let _e51 = rest_y;
    face_1 = cross(_e50, _e51);
    let _e54 = face_1;
    let _e56 = MIN_AREA;
    area = max(length(_e54), _e56);
    let _e59 = area;
    let _e60 = host_x;
    let _e61 = host_y;
    let _e64 = MIN_AREA;
    shrink = sqrt((_e59 / max(length(cross(_e60, _e61)), _e64)));
    let _e69 = area;
    let _e70 = rest_x;
    let _e71 = rest_x;
    let _e73 = rest_y;
    let _e74 = rest_y;
    let _e77 = MIN_AREA;
    footprint_18 = (_e69 / sqrt(max(max(dot(_e70, _e71), dot(_e73, _e74)), _e77)));
    let _e82 = place_1;
    let _e84 = skin_1;
    let _e86 = gristle_inner_unit_1(_e84.xyz);
    let _e87 = skin_1;
    let _e90 = skin_1;
    let _e95 = footprint_18;
    let _e96 = rest_y;
    let _e97 = face_1;
    let _e98 = area;
    let _e102 = area;
    let _e105 = face_1;
    let _e106 = area;
    let _e109 = rest_x;
    let _e111 = area;
    let _e114 = host_x;
    let _e115 = shrink;
    let _e117 = host_y;
    let _e118 = shrink;
    return gristle_inner_Spot(_e82.xyz, _e86, (_e87.w > gristle_inner_SUBSTANCE_EDGE), (_e90.w < -0.5f), _e95, (cross(_e96, (_e97 / vec3(_e98))) / vec3(_e102)), (cross((_e105 / vec3(_e106)), _e109) / vec3(_e111)), (_e114 * _e115), (_e117 * _e118));
}

fn gristle_inner_on_host_skin(spot: gristle_inner_Spot, direction: vec3<f32>) -> vec3<f32> {
    var spot_1: gristle_inner_Spot;
    var direction_1: vec3<f32>;

    spot_1 = spot;
    direction_1 = direction;
    let _e32 = spot_1;
    let _e34 = spot_1;
    let _e36 = direction_1;
    let _e39 = spot_1;
    let _e41 = spot_1;
    let _e43 = direction_1;
    return ((_e32.x_step * dot(_e34.x_gradient, _e36)) + (_e39.y_step * dot(_e41.y_gradient, _e43)));
}

fn gristle_inner_blemished(albedo_4: vec3<f32>, marked: gristle_inner_Marked, spot_2: gristle_inner_Spot, mark_34: gristle_inner_Mark) -> vec3<f32> {
    var albedo_5: vec3<f32>;
    var marked_1: gristle_inner_Marked;
    var spot_3: gristle_inner_Spot;
    var mark_35: gristle_inner_Mark;
    var radius_4: f32;
    var strength_9: f32;
    var seed_20: f32;
    var p_53: vec3<f32>;
    var cover_1: f32;
    var burn_5: gristle_inner_Burn;

    albedo_5 = albedo_4;
    marked_1 = marked;
    spot_3 = spot_2;
    mark_35 = mark_34;
    let _e36 = mark_35;
    radius_4 = _e36.centre_size.w;
    let _e40 = mark_35;
    let _e43 = marked_1;
    strength_9 = (_e40.normal_size.w * _e43.presence);
    let _e47 = mark_35;
    seed_20 = _e47.direction_seed.w;
    let _e51 = spot_3;
    let _e53 = mark_35;
    let _e57 = radius_4;
    p_53 = ((_e51.rest - _e53.centre_size.xyz) / vec3(_e57));
    let _e61 = p_53;
    let _e62 = spot_3;
    let _e64 = mark_35;
    let _e68 = gristle_inner_blemish_cover(_e61, dot(_e62.rest_normal, _e64.normal_size.xyz));
    let _e69 = spot_3;
    cover_1 = (_e68 * select(0f, 1f, !(_e69.is_hard)));
    let _e77 = mark_35;
    if (_e77.state.x == 0f) {
        let _e82 = albedo_5;
        let _e85 = seed_20;
        let _e86 = p_53;
        let _e87 = strength_9;
        let _e88 = marked_1;
        let _e90 = gristle_inner_black_eye(_e85, _e86, _e87, _e88.absorption);
        let _e91 = cover_1;
        let _e92 = spot_3;
        return (_e82 * mix(vec3(1f), _e90, vec3((_e91 * select(0f, 1f, !(_e92.is_cloth))))));
    }
    let _e102 = seed_20;
    let _e103 = p_53;
    let _e104 = radius_4;
    let _e105 = spot_3;
    let _e107 = gristle_inner_burn_at(_e102, _e103, _e104, _e105.footprint);
    burn_5 = _e107;
    let _e109 = albedo_5;
    let _e110 = albedo_5;
    let _e111 = burn_5;
    let _e112 = marked_1;
    let _e114 = gristle_inner_burn_transmittance(_e111, _e112.absorption);
    let _e116 = burn_5;
    let _e117 = marked_1;
    let _e119 = gristle_inner_burn_albedo(_e116, _e117.absorption);
    let _e121 = cover_1;
    let _e122 = strength_9;
    return mix(_e109, ((_e110 * _e114) + _e119), vec3((_e121 * _e122)));
}

fn gristle_inner_with_burns(beneath: GristleSurface, marked_2: gristle_inner_Marked, spot_4: gristle_inner_Spot, heat_4: gristle_inner_Heat, is_inert_2: bool) -> GristleSurface {
    var beneath_1: GristleSurface;
    var marked_3: gristle_inner_Marked;
    var spot_5: gristle_inner_Spot;
    var heat_5: gristle_inner_Heat;
    var is_inert_3: bool;
    var burnt_1: gristle_inner_Burnt;
    var cover_2: f32;

    beneath_1 = beneath;
    marked_3 = marked_2;
    spot_5 = spot_4;
    heat_5 = heat_4;
    is_inert_3 = is_inert_2;
    let _e38 = heat_5;
    let _e39 = spot_5;
    let _e41 = marked_3;
    let _e45 = marked_3;
    let _e47 = is_inert_3;
    let _e48 = spot_5;
    let _e51 = spot_5;
    let _e54 = spot_5;
    let _e56 = marked_3;
    let _e59 = gristle_inner_burnt_at(_e38, (_e39.rest / vec3(_e41.scale)), _e45.absorption, ((_e47 || _e48.is_cloth) || _e51.is_hard), (_e54.footprint / _e56.scale));
    burnt_1 = _e59;
    let _e61 = burnt_1;
    let _e63 = marked_3;
    cover_2 = (_e61.cover * _e63.presence);
    let _e67 = beneath_1;
    let _e69 = beneath_1;
    let _e71 = burnt_1;
    let _e74 = burnt_1;
    let _e77 = marked_3;
    let _e81 = beneath_1;
    let _e83 = burnt_1;
    let _e85 = marked_3;
    let _e88 = gristle_inner_dulled(_e83.roughness, _e85.gloss.y);
    let _e89 = cover_2;
    let _e91 = beneath_1;
    let _e93 = spot_5;
    let _e94 = burnt_1;
    let _e96 = gristle_inner_on_host_skin(_e93, _e94.relief);
    let _e97 = marked_3;
    let _e100 = gristle_inner_with_relief(_e91.normal, (_e96 * _e97.presence));
    let _e102 = cover_2;
    let _e103 = burnt_1;
    let _e105 = marked_3;
    return GristleSurface(mix(_e67.albedo, ((_e69.albedo * _e71.kept) + _e74.albedo), vec3(_e77.presence)), mix(_e81.roughness, _e88, _e89), _e100, 1f, _e102, (_e103.glow * _e105.presence));
}

fn gristle_inner_patch_at(marked_4: gristle_inner_Marked, spot_6: gristle_inner_Spot, mark_36: gristle_inner_Mark) -> vec4<f32> {
    var marked_5: gristle_inner_Marked;
    var spot_7: gristle_inner_Spot;
    var mark_37: gristle_inner_Mark;
    var SPRAY_RAMP: vec2<f32> = vec2<f32>(0.0036f, 0.0024f);
    var soak: gristle_inner_Soak;
    var facing_10: f32;
    var strength_10: f32;

    marked_5 = marked_4;
    spot_7 = spot_6;
    mark_37 = mark_36;
    let _e38 = mark_37;
    let _e42 = mark_37;
    let _e45 = mark_37;
    let _e48 = mark_37;
    let _e51 = mark_37;
    let _e54 = mark_37;
    let _e57 = mark_37;
    let _e60 = marked_5;
    let _e62 = spot_7;
    let _e64 = mark_37;
    soak = gristle_inner_Soak(u32(_e38.state.x), _e42.centre_size.xyz, _e45.centre_size.w, _e48.normal_size.xyz, _e51.normal_size.w, _e54.direction_seed.xyz, _e57.direction_seed.w, _e60.scale, _e62.footprint, _e64.state.y);
    let _e69 = spot_7;
    let _e71 = soak;
    facing_10 = dot(_e69.rest_normal, _e71.normal);
    let _e76 = soak;
    if (_e76.kind == gristle_inner_SPRAY) {
        {
            let _e79 = soak;
            let _e80 = spot_7;
            let _e82 = facing_10;
            let _e83 = gristle_inner_spray_strength(_e79, _e80.rest, _e82);
            let _e84 = SPRAY_RAMP;
            let _e85 = spot_7;
            let _e87 = marked_5;
            let _e90 = gristle_inner_ease_1(_e84, (_e85.footprint / _e87.scale));
            strength_10 = (_e83 * _e90);
        }
    } else {
        let _e92 = soak;
        if (_e92.kind == gristle_inner_TRICKLE) {
            {
                let _e95 = soak;
                let _e96 = spot_7;
                let _e98 = spot_7;
                let _e100 = soak;
                let _e103 = spot_7;
                let _e105 = gristle_inner_trickle_strength(_e95, _e96.rest, dot(_e98.rest_normal, _e100.down), _e103.is_cloth);
                strength_10 = _e105;
            }
        } else {
            let _e106 = soak;
            if (_e106.kind == gristle_inner_TOUCH) {
                {
                    let _e109 = soak;
                    let _e110 = spot_7;
                    let _e112 = spot_7;
                    let _e114 = gristle_inner_touch_strength(_e109, _e110.rest, _e112.is_cloth);
                    strength_10 = _e114;
                }
            } else {
                {
                    let _e115 = soak;
                    let _e116 = spot_7;
                    let _e118 = facing_10;
                    let _e119 = spot_7;
                    let _e121 = gristle_inner_soak_strength(_e115, _e116.rest, _e118, _e119.is_cloth);
                    strength_10 = _e121;
                }
            }
        }
    }
    let _e123 = mark_37;
    let _e125 = _e123.state.yzw;
    let _e130 = strength_10;
    let _e132 = marked_5;
    return ((vec4<f32>(1f, _e125.x, _e125.y, _e125.z) * _e130) * _e132.presence);
}

fn gristle_inner_bloodied(beneath_2: GristleSurface, marked_6: gristle_inner_Marked, spot_8: gristle_inner_Spot, sum: vec4<f32>, slope_4: vec2<f32>) -> GristleSurface {
    var beneath_3: GristleSurface;
    var marked_7: gristle_inner_Marked;
    var spot_9: gristle_inner_Spot;
    var sum_1: vec4<f32>;
    var slope_5: vec2<f32>;
    var film_23: gristle_inner_Film;
    var porosity_10: f32;
    var blood_19: gristle_inner_Blood;
    var gradient: vec3<f32>;
    var relief_4: vec3<f32>;
    var roughness_5: f32;

    beneath_3 = beneath_2;
    marked_7 = marked_6;
    spot_9 = spot_8;
    sum_1 = sum;
    slope_5 = slope_4;
    let _e38 = sum_1;
    let _e39 = _e38.zw;
    let _e40 = sum_1;
    let _e42 = sum_1;
    let _e45 = sum_1;
    let _e51 = sum_1;
    let _e55 = sum_1;
    let _e57 = sum_1;
    let _e60 = sum_1;
    let _e62 = slope_5;
    let _e63 = sum_1;
    let _e65 = slope_5;
    let _e66 = slope_5;
    let _e67 = gristle_inner_outline_coverage(_e63.x, _e65, _e66);
    film_23 = gristle_inner_Film((vec3<f32>(_e39.x, _e39.y, ((_e40.x - _e42.z) - _e45.w)) / vec3(_e51.x)), (_e55.y / _e57.x), _e60.x, _e62, _e67);
    let _e70 = spot_9;
    let _e72 = marked_7;
    let _e75 = gristle_inner_porosity_of(_e70.is_cloth, _e72.gloss.x);
    porosity_10 = _e75;
    let _e77 = film_23;
    let _e78 = porosity_10;
    let _e79 = gristle_inner_soaked_into(_e77, _e78);
    film_23 = _e79;
    let _e80 = film_23;
    let _e84 = spot_9;
    let _e86 = gristle_inner_blood_of(_e80, true, vec4(0f), _e84.footprint);
    blood_19 = _e86;
    let _e88 = spot_9;
    let _e89 = spot_9;
    let _e91 = slope_5;
    let _e94 = spot_9;
    let _e96 = slope_5;
    let _e100 = gristle_inner_on_host_skin(_e88, ((_e89.x_gradient * _e91.x) + (_e94.y_gradient * _e96.y)));
    gradient = _e100;
    let _e102 = gradient;
    let _e103 = blood_19;
    let _e104 = porosity_10;
    let _e105 = gristle_inner_meniscus_rise(_e103, _e104);
    relief_4 = (_e102 * _e105);
    let _e108 = relief_4;
    let _e110 = relief_4;
    let _e111 = relief_4;
    relief_4 = (_e108 * inverseSqrt((1f + dot(_e110, _e111))));
    let _e116 = film_23;
    let _e117 = blood_19;
    let _e118 = porosity_10;
    let _e119 = spot_9;
    let _e121 = gristle_inner_film_roughness(_e116, _e117, _e118, _e119.footprint);
    let _e122 = marked_7;
    let _e125 = gristle_inner_dulled(_e121, _e122.gloss.y);
    roughness_5 = _e125;
    let _e127 = beneath_3;
    let _e129 = film_23;
    let _e130 = blood_19;
    let _e131 = porosity_10;
    let _e132 = gristle_inner_transmittance(_e129, _e130, _e131);
    let _e134 = film_23;
    let _e135 = blood_19;
    let _e136 = gristle_inner_scattering_albedo(_e134, _e135);
    let _e138 = beneath_3;
    let _e140 = roughness_5;
    let _e141 = film_23;
    let _e144 = beneath_3;
    let _e146 = relief_4;
    let _e147 = film_23;
    let _e150 = gristle_inner_with_relief(_e144.normal, (_e146 * _e147.cover));
    let _e152 = beneath_3;
    let _e154 = film_23;
    let _e157 = beneath_3;
    let _e160 = film_23;
    let _e164 = film_23;
    let _e165 = blood_19;
    let _e166 = gristle_inner_glow_of(_e164, _e165);
    let _e167 = marked_7;
    return GristleSurface(((_e127.albedo * _e132) + _e136), mix(_e138.roughness, _e140, _e141.cover), _e150, 1f, max(_e152.cover, _e154.cover), ((_e157.emission * (1f - _e160.cover)) + (_e166 * _e167.glow)));
}

fn gristle_inner_wounded(beneath_4: GristleSurface, marked_8: gristle_inner_Marked, spot_10: gristle_inner_Spot, mark_38: gristle_inner_Mark, to_eye: vec3<f32>, normal_2: vec3<f32>) -> GristleSurface {
    var beneath_5: GristleSurface;
    var marked_9: gristle_inner_Marked;
    var spot_11: gristle_inner_Spot;
    var mark_39: gristle_inner_Mark;
    var to_eye_1: vec3<f32>;
    var normal_3: vec3<f32>;
    var along_2: vec3<f32>;
    var outward_1: vec3<f32>;
    var across_3: vec3<f32>;
    var wound_28: gristle_inner_Wound;
    var offset_10: vec3<f32>;
    var x_9: vec3<f32>;
    var y: vec3<f32>;
    var opening_3: gristle_inner_WoundSurface;
    var tissue_8: gristle_inner_Tissue;
    var presence_2: f32;
    var share_7: f32;
    var albedo_6: vec3<f32>;
    var roughness_6: f32;
    var bumped: vec3<f32>;

    beneath_5 = beneath_4;
    marked_9 = marked_8;
    spot_11 = spot_10;
    mark_39 = mark_38;
    to_eye_1 = to_eye;
    normal_3 = normal_2;
    let _e40 = mark_39;
    along_2 = _e40.direction_seed.xyz;
    let _e44 = mark_39;
    outward_1 = _e44.normal_size.xyz;
    let _e48 = outward_1;
    let _e49 = along_2;
    across_3 = cross(_e48, _e49);
    let _e52 = mark_39;
    let _e55 = mark_39;
    let _e59 = mark_39;
    let _e62 = mark_39;
    let _e65 = marked_9;
    let _e67 = mark_39;
    let _e70 = mark_39;
    let _e74 = marked_9;
    let _e76 = spot_11;
    wound_28 = gristle_inner_Wound(vec2<f32>(_e52.centre_size.w, _e55.normal_size.w), _e59.state.z, _e62.direction_seed.w, _e65.absorption, _e67.state.y, u32(_e70.state.x), _e74.palette, _e76.is_cloth);
    let _e80 = spot_11;
    let _e82 = mark_39;
    offset_10 = (_e80.rest - _e82.centre_size.xyz);
    let _e87 = spot_11;
    let _e88 = along_2;
    let _e89 = gristle_inner_on_host_skin(_e87, _e88);
    let _e90 = gristle_inner_unit_1(_e89);
    x_9 = _e90;
    let _e92 = spot_11;
    let _e93 = across_3;
    let _e94 = gristle_inner_on_host_skin(_e92, _e93);
    let _e95 = gristle_inner_unit_1(_e94);
    y = _e95;
    let _e97 = wound_28;
    let _e98 = offset_10;
    let _e99 = along_2;
    let _e101 = offset_10;
    let _e102 = across_3;
    let _e104 = offset_10;
    let _e105 = outward_1;
    let _e108 = to_eye_1;
    let _e109 = x_9;
    let _e111 = to_eye_1;
    let _e112 = y;
    let _e114 = to_eye_1;
    let _e115 = normal_3;
    let _e118 = spot_11;
    let _e121 = gristle_inner_wound_at(_e97, vec3<f32>(dot(_e98, _e99), dot(_e101, _e102), dot(_e104, _e105)), vec3<f32>(dot(_e108, _e109), dot(_e111, _e112), dot(_e114, _e115)), _e118.footprint, false);
    opening_3 = _e121;
    let _e123 = opening_3;
    tissue_8 = _e123.tissue;
    let _e126 = marked_9;
    let _e128 = spot_11;
    let _e130 = outward_1;
    let _e132 = gristle_inner_ease_1(gristle_inner_WOUND_FACING_RAMP, dot(_e128.rest_normal, _e130));
    let _e134 = spot_11;
    presence_2 = ((_e126.presence * _e132) * select(0f, 1f, !(_e134.is_hard)));
    let _e142 = presence_2;
    let _e143 = opening_3;
    share_7 = (_e142 * _e143.cover);
    let _e147 = beneath_5;
    let _e149 = opening_3;
    let _e152 = tissue_8;
    let _e154 = tissue_8;
    let _e156 = gristle_inner_direct_share(_e154.open);
    let _e158 = opening_3;
    albedo_6 = mix((_e147.albedo * _e149.bruise), (_e152.albedo * _e156), vec3(_e158.cover));
    let _e163 = tissue_8;
    let _e165 = marked_9;
    let _e168 = marked_9;
    let _e172 = gristle_inner_dulled(_e163.roughness, (_e165.gloss.y * _e168.palette.gloss));
    roughness_6 = _e172;
    let _e174 = normal_3;
    let _e175 = x_9;
    let _e176 = tissue_8;
    let _e180 = y;
    let _e181 = tissue_8;
    let _e186 = gristle_inner_with_relief(_e174, ((_e175 * _e176.relief.x) + (_e180 * _e181.relief.y)));
    bumped = _e186;
    let _e188 = beneath_5;
    let _e190 = albedo_6;
    let _e191 = presence_2;
    let _e194 = beneath_5;
    let _e196 = roughness_6;
    let _e197 = share_7;
    let _e199 = beneath_5;
    let _e201 = bumped;
    let _e202 = share_7;
    let _e205 = gristle_inner_unit_1(mix(_e199.normal, _e201, vec3(_e202)));
    let _e206 = beneath_5;
    let _e208 = tissue_8;
    let _e210 = share_7;
    let _e212 = beneath_5;
    let _e214 = share_7;
    let _e216 = beneath_5;
    let _e219 = share_7;
    return GristleSurface(mix(_e188.albedo, _e190, vec3(_e191)), mix(_e194.roughness, _e196, _e197), _e205, mix(_e206.occlusion, _e208.open, _e210), max(_e212.cover, _e214), (_e216.emission * (1f - _e219)));
}

fn gristle_inner_segment_of(limb: vec4<f32>) -> u32 {
    var limb_1: vec4<f32>;
    var segments: u32;
    var local_43: u32;
    var local_44: u32;
    var shift: u32;
    var local_45: u32;

    limb_1 = limb;
    let _e30 = limb_1;
    segments = u32((_e30.w + 0.5f));
    let _e36 = limb_1;
    if (_e36.z > 0f) {
        local_44 = 12u;
    } else {
        let _e41 = limb_1;
        if (_e41.y > 0f) {
            local_43 = 6u;
        } else {
            local_43 = 0u;
        }
        let _e48 = local_43;
        local_44 = _e48;
    }
    let _e50 = local_44;
    shift = _e50;
    let _e52 = limb_1;
    if (_e52.x > 0f) {
        let _e56 = segments;
        let _e57 = shift;
        local_45 = ((_e56 >> _e57) & 63u);
    } else {
        local_45 = 0u;
    }
    let _e63 = local_45;
    return _e63;
}

fn gristle_discards(draw_4: vec4<u32>, place_2: vec4<f32>, skin_2: vec4<f32>, limb_2: vec4<f32>) -> bool {
    var draw_5: vec4<u32>;
    var place_3: vec4<f32>;
    var skin_3: vec4<f32>;
    var limb_3: vec4<f32>;
    var carving_6: gristle_inner_Carving;

    draw_5 = draw_4;
    place_3 = place_2;
    skin_3 = skin_2;
    limb_3 = limb_2;
    let _e36 = draw_5;
    let _e37 = gristle_inner_carving_of(_e36);
    carving_6 = _e37;
    let _e39 = place_3;
    let _e43 = place_3;
    let _e45 = draw_5;
    let _e48 = gristle_inner_has_dissolved(_e43.xyz, bitcast<f32>(_e45.w));
    let _e50 = carving_6;
    let _e51 = limb_3;
    let _e52 = gristle_inner_segment_of(_e51);
    let _e53 = place_3;
    let _e55 = gristle_inner_is_sliced_away(_e50, _e52, _e53.xyz);
    let _e57 = carving_6;
    let _e58 = place_3;
    let _e60 = skin_3;
    let _e63 = gristle_inner_opening_at(_e57, _e58.xyz, (_e60.w > gristle_inner_SUBSTANCE_EDGE));
    return ((((_e39.w < 0f) || _e48) || _e55) || (_e63.surface < 0f));
}

fn gristle_surface(draw_6: vec4<u32>, place_4: vec4<f32>, skin_4: vec4<f32>, position_2: vec3<f32>, to_eye_2: vec3<f32>, normal_4: vec3<f32>, albedo_7: vec3<f32>, roughness_7: f32) -> GristleSurface {
    var draw_7: vec4<u32>;
    var place_5: vec4<f32>;
    var skin_5: vec4<f32>;
    var position_3: vec3<f32>;
    var to_eye_3: vec3<f32>;
    var normal_5: vec3<f32>;
    var albedo_8: vec3<f32>;
    var roughness_8: f32;
    var spot_12: gristle_inner_Spot;
    var marked_10: gristle_inner_Marked;
    var surface: GristleSurface;
    var heat_6: gristle_inner_Heat;
    var is_inert_4: bool = false;
    var row_12: u32;
    var BALL_OF_HEAT: f32;
    var mark_40: gristle_inner_Mark;
    var sum_2: vec4<f32> = vec4(0f);
    var is_sound: vec2<f32>;
    var slope_6: vec2<f32>;
    var carving_7: gristle_inner_Carving;
    var opening_4: gristle_inner_Opening;
    var lip: gristle_inner_Lip;

    draw_7 = draw_6;
    place_5 = place_4;
    skin_5 = skin_4;
    position_3 = position_2;
    to_eye_3 = to_eye_2;
    normal_5 = normal_4;
    albedo_8 = albedo_7;
    roughness_8 = roughness_7;
    let _e44 = place_5;
    let _e45 = skin_5;
    let _e46 = position_3;
    let _e47 = gristle_inner_spot_of(_e44, _e45, _e46);
    spot_12 = _e47;
    let _e49 = draw_7;
    let _e50 = gristle_inner_marked_of(_e49);
    marked_10 = _e50;
    let _e52 = albedo_8;
    let _e53 = roughness_8;
    let _e54 = normal_5;
    surface = GristleSurface(_e52, _e53, _e54, 1f, 0f, vec3(0f));
    let _e61 = gristle_inner_no_heat();
    heat_6 = _e61;
    let _e65 = marked_10;
    let _e68 = marked_10;
    let _e71 = spot_12;
    let _e73 = marked_10;
    let _e75 = gristle_inner_next_mark(_e65.starts.x, _e68.starts.y, _e71.rest, _e73.scale);
    row_12 = _e75;
    loop {
        let _e77 = row_12;
        let _e78 = marked_10;
        if !((_e77 < _e78.starts.y)) {
            break;
        }
        {
            BALL_OF_HEAT = 2f;
            let _e95 = row_12;
            let _e96 = gristle_inner_mark_at(_e95);
            mark_40 = _e96;
            let _e98 = mark_40;
            let _e101 = BALL_OF_HEAT;
            if (_e98.state.x == _e101) {
                {
                    let _e103 = heat_6;
                    let _e104 = spot_12;
                    let _e106 = mark_40;
                    let _e108 = mark_40;
                    let _e110 = mark_40;
                    let _e113 = gristle_inner_with_ball(_e103, _e104.rest, _e106.centre_size, _e108.normal_size, _e110.direction_seed.xy);
                    heat_6 = _e113;
                    let _e114 = mark_40;
                    is_inert_4 = (_e114.state.y > 0f);
                }
            } else {
                {
                    let _e120 = surface;
                    let _e122 = marked_10;
                    let _e123 = spot_12;
                    let _e124 = mark_40;
                    let _e125 = gristle_inner_blemished(_e120.albedo, _e122, _e123, _e124);
                    surface.albedo = _e125;
                }
            }
        }
        continuing {
            let _e83 = row_12;
            let _e85 = marked_10;
            let _e88 = spot_12;
            let _e90 = marked_10;
            let _e92 = gristle_inner_next_mark((_e83 + gristle_inner_MARK_ROWS), _e85.starts.y, _e88.rest, _e90.scale);
            row_12 = _e92;
        }
    }
    let _e126 = heat_6;
    if (_e126.depth > 0f) {
        let _e130 = surface;
        let _e131 = marked_10;
        let _e132 = spot_12;
        let _e133 = heat_6;
        let _e134 = is_inert_4;
        let _e135 = gristle_inner_with_burns(_e130, _e131, _e132, _e133, _e134);
        surface = _e135;
    }
    let _e139 = marked_10;
    let _e142 = marked_10;
    let _e145 = spot_12;
    let _e147 = marked_10;
    let _e149 = gristle_inner_next_mark(_e139.starts.y, _e142.starts.z, _e145.rest, _e147.scale);
    row_12 = _e149;
    loop {
        let _e150 = row_12;
        let _e151 = marked_10;
        if !((_e150 < _e151.starts.z)) {
            break;
        }
        {
            let _e166 = sum_2;
            let _e167 = marked_10;
            let _e168 = spot_12;
            let _e169 = row_12;
            let _e170 = gristle_inner_mark_at(_e169);
            let _e171 = gristle_inner_patch_at(_e167, _e168, _e170);
            sum_2 = (_e166 + _e171);
        }
        continuing {
            let _e156 = row_12;
            let _e158 = marked_10;
            let _e161 = spot_12;
            let _e163 = marked_10;
            let _e165 = gristle_inner_next_mark((_e156 + gristle_inner_MARK_ROWS), _e158.starts.z, _e161.rest, _e163.scale);
            row_12 = _e165;
        }
    }
    let _e173 = marked_10;
    let _e175 = dpdx(_e173.scale);
    let _e176 = marked_10;
    let _e178 = dpdy(_e176.scale);
    is_sound = step(abs(vec2<f32>(_e175, _e178)), vec2(0f));
    let _e185 = sum_2;
    let _e187 = dpdx(_e185.x);
    let _e188 = sum_2;
    let _e190 = dpdy(_e188.x);
    let _e192 = is_sound;
    slope_6 = (vec2<f32>(_e187, _e190) * _e192);
    let _e195 = sum_2;
    if (_e195.x >= gristle_inner_MIN_STRENGTH) {
        let _e198 = surface;
        let _e199 = marked_10;
        let _e200 = spot_12;
        let _e201 = sum_2;
        let _e202 = slope_6;
        let _e203 = gristle_inner_bloodied(_e198, _e199, _e200, _e201, _e202);
        surface = _e203;
    }
    let _e204 = marked_10;
    let _e207 = marked_10;
    let _e210 = spot_12;
    let _e212 = marked_10;
    let _e214 = gristle_inner_next_mark(_e204.starts.z, _e207.starts.w, _e210.rest, _e212.scale);
    row_12 = _e214;
    loop {
        let _e215 = row_12;
        let _e216 = marked_10;
        if !((_e215 < _e216.starts.w)) {
            break;
        }
        {
            let _e231 = surface;
            let _e232 = marked_10;
            let _e233 = spot_12;
            let _e234 = row_12;
            let _e235 = gristle_inner_mark_at(_e234);
            let _e236 = to_eye_3;
            let _e237 = normal_5;
            let _e238 = gristle_inner_wounded(_e231, _e232, _e233, _e235, _e236, _e237);
            surface = _e238;
        }
        continuing {
            let _e221 = row_12;
            let _e223 = marked_10;
            let _e226 = spot_12;
            let _e228 = marked_10;
            let _e230 = gristle_inner_next_mark((_e221 + gristle_inner_MARK_ROWS), _e223.starts.w, _e226.rest, _e228.scale);
            row_12 = _e230;
        }
    }
    let _e239 = draw_7;
    let _e240 = gristle_inner_carving_of(_e239);
    carving_7 = _e240;
    let _e242 = carving_7;
    let _e243 = spot_12;
    let _e245 = spot_12;
    let _e247 = gristle_inner_opening_at(_e242, _e243.rest, _e245.is_cloth);
    opening_4 = _e247;
    let _e249 = opening_4;
    if (_e249.row != gristle_inner_NEVER) {
        {
            let _e252 = carving_7;
            let _e253 = opening_4;
            let _e254 = spot_12;
            let _e256 = marked_10;
            let _e258 = spot_12;
            let _e260 = spot_12;
            let _e263 = gristle_inner_lip_at(_e252, _e253, _e254.rest, _e256.absorption, (_e258.is_cloth || _e260.is_hard));
            lip = _e263;
            let _e266 = surface;
            let _e268 = lip;
            surface.albedo = (_e266.albedo * _e268.tint);
            let _e272 = surface;
            let _e274 = spot_12;
            let _e275 = lip;
            let _e277 = gristle_inner_on_host_skin(_e274, _e275.relief);
            let _e278 = gristle_inner_with_relief(_e272.normal, _e277);
            surface.normal = _e278;
        }
    }
    let _e279 = surface;
    return _e279;
}
