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
    var NO_CLOTS: vec4<f32> = vec4<f32>(0f, 0f, 0f, 0.5f);
    var blood_1: gristle_inner_Blood;
    var dry_by: f32;
    var local_1: vec4<f32>;

    film_4 = film_3;
    is_on_skin_1 = is_on_skin;
    clots_1 = clots;
    footprint_5 = footprint_4;
    let _e35 = is_on_skin_1;
    blood_1.is_on_skin = _e35;
    let _e37 = film_4;
    blood_1.thickness = clamp((_e37.strength - 1f), 0f, gristle_inner_MAX_THICKNESS);
    let _e43 = RIM_DRY_BY;
    let _e44 = DRYING_DELAY;
    let _e45 = blood_1;
    dry_by = (_e43 + (_e44 * _e45.thickness));
    let _e51 = dry_by;
    let _e52 = DRYING_STARTS;
    let _e54 = dry_by;
    let _e56 = film_4;
    let _e59 = gristle_inner_ease((_e51 * _e52), _e54, (1f - _e56.wetness));
    blood_1.dryness = _e59;
    let _e61 = film_4;
    let _e63 = blood_1;
    let _e65 = gristle_inner_dried(_e61.absorption, _e63.dryness);
    blood_1.absorption = _e65;
    let _e67 = blood_1;
    if _e67.is_on_skin {
        let _e69 = NO_CLOTS;
        local_1 = _e69;
    } else {
        let _e70 = clots_1;
        local_1 = _e70;
    }
    let _e72 = local_1;
    blood_1.clots = _e72;
    let _e74 = CLOT_RAMP;
    let _e75 = blood_1;
    let _e77 = gristle_inner_ease_1(_e74, _e75.thickness);
    let _e78 = CLOT_SIZE;
    let _e79 = footprint_5;
    let _e80 = gristle_inner_resolved(_e78, _e79);
    blood_1.clotted = (_e77 * _e80);
    let _e82 = blood_1;
    return _e82;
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
    let _e23 = RIM_BLOOD;
    let _e24 = RIM_RAMP;
    let _e25 = blood_3;
    let _e27 = gristle_inner_ease_1(_e24, _e25.thickness);
    let _e29 = blood_3;
    rim = ((_e23 * _e27) * select(0f, 1f, !(_e29.is_on_skin)));
    let _e37 = THINNEST_BLOOD;
    let _e38 = BLOOD_PER_THICKNESS;
    let _e39 = blood_3;
    let _e43 = MOTTLE_BLOOD;
    let _e44 = blood_3;
    let _e47 = PLAIN_CLOT;
    let _e51 = rim;
    return (((_e37 + (_e38 * _e39.thickness)) + (_e43 * (_e44.clots.w - _e47))) + _e51);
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
    let _e21 = blood_5;
    let _e24 = UNEVENNESS;
    let _e25 = blood_5;
    let _e32 = blood_5;
    thickness = (_e21.thickness * (1f + ((_e24 * (_e25.clots.w - 0.5f)) * (1f - (_e32.thickness / gristle_inner_MAX_THICKNESS)))));
    let _e40 = THINNEST_BLOOD_1;
    let _e41 = BLOOD_PER_THICKNESS_1;
    let _e42 = BLOOD_PER_THICKNESS_SQUARED;
    let _e43 = thickness;
    let _e46 = thickness;
    wet = (_e40 + ((_e41 + (_e42 * _e43)) * _e46));
    let _e50 = wet;
    let _e51 = blood_5;
    let _e52 = gristle_inner_crust_optical_depth(_e51);
    let _e53 = blood_5;
    let _e56 = SOAKED_BLOOD;
    let _e57 = porosity_3;
    return (mix(_e50, _e52, _e53.dryness) + (_e56 * _e57));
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
    let _e19 = blood_7;
    if _e19.is_on_skin {
        let _e21 = SKIN_HALO_BLOOD;
        let _e22 = SOAKED_HALO_BLOOD;
        let _e23 = porosity_5;
        local_2 = (_e21 + (_e22 * _e23));
    } else {
        let _e26 = LEVEL_HALO_BLOOD;
        local_2 = _e26;
    }
    let _e28 = local_2;
    halo_blood = _e28;
    let _e30 = blood_7;
    let _e32 = halo_blood;
    let _e33 = film_6;
    let _e37 = gristle_inner_square(min(_e33.strength, 1f));
    let _e39 = gristle_inner_through_blood(_e30.absorption, (_e32 * _e37));
    halo = _e39;
    let _e41 = halo;
    let _e42 = blood_7;
    let _e44 = blood_7;
    let _e45 = porosity_5;
    let _e46 = gristle_inner_optical_depth(_e44, _e45);
    let _e47 = gristle_inner_through_blood(_e42.absorption, _e46);
    let _e48 = film_6;
    return mix(_e41, _e47, vec3(_e48.cover));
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
    let _e23 = THINNEST_BLOOD_2;
    let _e24 = BLOOD_PER_THICKNESS_2;
    let _e25 = blood_9;
    let _e29 = CLOT_BLOOD;
    let _e30 = blood_9;
    let _e34 = blood_9;
    let _e38 = DRY_BLOOD_1;
    let _e39 = blood_9;
    depth_2 = (((_e23 + (_e24 * _e25.thickness)) + ((_e29 * _e30.clots.w) * _e34.clotted)) - (_e38 * _e39.dryness));
    let _e44 = blood_9;
    let _e46 = depth_2;
    let _e47 = gristle_inner_through_blood(_e44.absorption, _e46);
    let _e48 = ALBEDO;
    let _e51 = SCATTERING;
    let _e53 = blood_9;
    let _e59 = film_8;
    return (((_e47 * _e48) * (1f - exp((-(_e51) * _e53.thickness)))) * _e59.cover);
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
    let _e19 = film_10;
    let _e21 = GLOW_BLOOD;
    let _e22 = gristle_inner_through_blood(_e19.absorption, _e21);
    color_2 = _e22;
    let _e25 = THINNEST_SHARE;
    let _e26 = DEEPENING;
    let _e28 = blood_11;
    let _e34 = CLOT_SHARE;
    let _e36 = blood_11;
    let _e41 = blood_11;
    share_2 = (mix(1f, _e25, exp((-(_e26) * _e28.thickness))) * (1f + ((_e34 * (0.5f - _e36.clots.w)) * _e41.clotted)));
    let _e47 = color_2;
    let _e48 = color_2;
    let _e50 = color_2;
    let _e52 = color_2;
    let _e58 = share_2;
    let _e60 = film_10;
    let _e64 = blood_11;
    return ((((_e47 / vec3(max(_e48.x, max(_e50.y, _e52.z)))) * _e58) * _e60.cover) * (1f - _e64.dryness));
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
    let _e21 = blood_13;
    if _e21.is_on_skin {
        let _e23 = SKIN_RISE;
        local_3 = _e23;
    } else {
        let _e24 = LEVEL_RISE;
        local_3 = _e24;
    }
    let _e26 = local_3;
    let _e27 = LEVELLING;
    let _e29 = blood_13;
    let _e33 = FLAT;
    let _e37 = SHRINKAGE;
    let _e38 = blood_13;
    let _e40 = porosity_7;
    return ((_e26 * (exp((-(_e27) * _e29.thickness)) - _e33)) * (1f - (_e37 * max(_e38.dryness, _e40))));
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
    let _e29 = RIM_ROUGHNESS;
    let _e30 = STEEP_RAMP;
    let _e31 = film_12;
    let _e34 = gristle_inner_ease_1(_e30, length(_e31.slope));
    let _e36 = RIM_RAMP_1;
    let _e37 = blood_15;
    let _e39 = gristle_inner_ease_1(_e36, _e37.thickness);
    rim_1 = ((_e29 * _e34) * _e39);
    let _e42 = footprint_7;
    let _e43 = DISTANCE_ROUGHNESS;
    let _e45 = MAX_DISTANCE_ROUGHNESS;
    let _e47 = rim_1;
    antialiasing = (min((_e42 * _e43), _e45) + _e47);
    let _e56 = blood_15;
    if _e56.is_on_skin {
        let _e58 = SKIN_ROUGHNESS;
        local_4 = _e58;
    } else {
        let _e59 = LEVEL_ROUGHNESS;
        local_4 = _e59;
    }
    let _e61 = local_4;
    let _e62 = antialiasing;
    wet_1 = (_e61 + _e62);
    let _e65 = wet_1;
    let _e66 = DRY_ROUGHNESS_1;
    let _e67 = blood_15;
    let _e69 = porosity_9;
    return mix(_e65, _e66, max(_e67.dryness, _e69));
}


fn gristle_inner_float_row(index_2: u32) -> vec4<f32> {
    var index_3: u32;

    index_3 = index_2;
    let _e17 = index_3;
    let _e18 = gristle_row(_e17);
    return bitcast<vec4<f32>>(_e18);
}

fn gristle_inner_carving_at(row: u32) -> gristle_inner_Carving {
    var row_1: u32;
    var header: vec4<u32>;
    var facets: u32;

    row_1 = row;
    let _e19 = row_1;
    let _e20 = gristle_row(_e19);
    header = _e20;
    let _e22 = row_1;
    let _e25 = header;
    facets = ((_e22 + 1u) + (_e25.x * gristle_inner_CAVITY_ROWS));
    let _e30 = row_1;
    let _e33 = facets;
    let _e34 = facets;
    let _e35 = header;
    let _e40 = header;
    let _e45 = header;
    return gristle_inner_Carving(vec3<u32>((_e30 + 1u), _e33, (_e34 + (_e35.y * gristle_inner_FACET_ROWS))), max(bitcast<f32>(_e40.z), 0.000001f), _e45.w);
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
    let _e27 = carving_1;
    row_2 = _e27.starts.y;
    loop {
        let _e31 = row_2;
        let _e32 = carving_1;
        if !((_e31 < _e32.starts.z)) {
            break;
        }
        {
            let _e39 = row_2;
            let _e40 = gristle_inner_float_row(_e39);
            plane = _e40;
            let _e42 = is_gone;
            let _e43 = row_2;
            let _e46 = gristle_row((_e43 + 1u));
            let _e48 = segment_1;
            let _e50 = plane;
            let _e52 = rest_3;
            let _e54 = plane;
            let _e57 = ROUNDING;
            let _e58 = carving_1;
            is_gone = (_e42 || ((_e46.x == _e48) && ((dot(_e50.xyz, _e52) - _e54.w) > (_e57 * _e58.scale))));
        }
        continuing {
            let _e37 = row_2;
            row_2 = (_e37 + gristle_inner_FACET_ROWS);
        }
    }
    let _e64 = is_gone;
    return _e64;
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
    let _e27 = row_4;
    let _e30 = gristle_inner_float_row((_e27 + 1u));
    along_1 = _e30;
    let _e32 = row_4;
    let _e35 = gristle_inner_float_row((_e32 + 2u));
    into = _e35;
    let _e37 = row_4;
    let _e40 = gristle_inner_float_row((_e37 + 3u));
    state = _e40;
    let _e42 = row_4;
    let _e45 = gristle_row((_e42 + 4u));
    labels = _e45;
    let _e47 = labels;
    is_clean = (_e47.x == gristle_inner_WOUND_GASH);
    let _e51 = into;
    let _e53 = is_clean;
    if _e53 {
        let _e54 = CLEAN_SHARE;
        local_5 = _e54;
    } else {
        let _e55 = TORN_SHARE;
        local_5 = _e55;
    }
    let _e57 = local_5;
    let _e59 = MOST_RAGGEDNESS;
    let _e60 = scale_1;
    raggedness = min((_e51.w * _e57), (_e59 * _e60));
    let _e64 = row_4;
    let _e65 = gristle_inner_float_row(_e64);
    let _e67 = along_1;
    let _e68 = _e67.xyz;
    let _e69 = into;
    let _e71 = along_1;
    let _e73 = cross(_e69.xyz, _e71.xyz);
    let _e74 = into;
    let _e75 = _e74.xyz;
    let _e89 = along_1;
    let _e91 = into;
    let _e93 = state;
    let _e96 = raggedness;
    let _e97 = state;
    let _e99 = state;
    let _e101 = state;
    let _e103 = labels;
    let _e105 = labels;
    let _e107 = labels;
    return gristle_inner_Cavity(_e65.xyz, mat3x3<f32>(vec3<f32>(_e68.x, _e68.y, _e68.z), vec3<f32>(_e73.x, _e73.y, _e73.z), vec3<f32>(_e75.x, _e75.y, _e75.z)), vec3<f32>(_e89.w, _e91.w, _e93.x), _e96, _e97.y, _e99.z, _e101.w, _e103.x, _e105.y, bitcast<f32>(_e107.z));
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
    let _e27 = rest_5;
    let _e28 = cavity_1;
    let _e31 = cavity_1;
    q = ((_e27 - _e28.centre) * _e31.rest_from_cavity);
    let _e35 = cavity_1;
    let _e37 = _e35.radii.xy;
    let _e38 = q;
    if (_e38.z > 0f) {
        let _e42 = cavity_1;
        local_6 = _e42.radii.z;
    } else {
        let _e45 = cavity_1;
        let _e48 = DOME_SHARE;
        let _e50 = cavity_1;
        local_6 = max((_e45.radii.x * _e48), _e50.radii.y);
    }
    let _e55 = local_6;
    radii = vec3<f32>(_e37.x, _e37.y, _e55);
    let _e61 = radii;
    let _e64 = TAPER;
    let _e65 = cavity_1;
    let _e72 = q;
    let _e74 = radii;
    let _e77 = gristle_inner_square((_e72.x / _e74.x));
    radii.y = (_e61.y * (1f - ((_e64 * select(0f, 1f, (_e65.shape == gristle_inner_WOUND_GASH))) * min(_e77, 1f))));
    let _e83 = q;
    let _e84 = radii;
    radial = length((_e83 / _e84));
    let _e88 = q;
    let _e89 = radii;
    let _e90 = radii;
    slope_1 = (_e88 / (_e89 * _e90));
    let _e94 = slope_1;
    let _e96 = NUDGE;
    steepness = max(length(_e94), _e96);
    let _e99 = radial;
    let _e102 = radial;
    let _e103 = NUDGE;
    let _e106 = steepness;
    let _e108 = radii;
    let _e110 = radii;
    metres = max((((_e99 - 1f) * max(_e102, _e103)) / _e106), -(min(_e108.y, _e110.z)));
    let _e116 = cavity_1;
    let _e118 = slope_1;
    let _e120 = steepness;
    let _e122 = ((_e116.rest_from_cavity * _e118) / vec3(_e120));
    let _e123 = metres;
    return vec4<f32>(_e122.x, _e122.y, _e122.z, _e123);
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
    let _e27 = rest_7;
    let _e29 = COARSE;
    let _e30 = scale_3;
    let _e33 = gristle_inner_noise_slope(((gristle_inner_NOISE_TURN * _e27) * (_e29 / _e30)));
    coarse = _e33;
    let _e35 = rest_7;
    let _e36 = FINE;
    let _e37 = scale_3;
    let _e40 = gristle_inner_noise_slope((_e35 * (_e36 / _e37)));
    fine = _e40;
    let _e42 = coarse;
    let _e45 = COARSE;
    let _e47 = FINE_SHARE;
    let _e51 = fine;
    let _e53 = FINE;
    let _e54 = FINE_SHARE;
    slope_2 = (((_e42.xyz * gristle_inner_NOISE_TURN) * (_e45 * (1f - _e47))) + (_e51.xyz * (_e53 * _e54)));
    let _e59 = slope_2;
    let _e60 = scale_3;
    let _e62 = (_e59 / vec3(_e60));
    let _e63 = coarse;
    let _e65 = fine;
    let _e67 = FINE_SHARE;
    return vec4<f32>(_e62.x, _e62.y, _e62.z, (mix(_e63.w, _e65.w, _e67) - 0.5f));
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
    let _e23 = row_6;
    found = _e23;
    loop {
        let _e25 = found;
        let _e26 = end_1;
        if !((_e25 < _e26)) {
            break;
        }
        {
            let _e31 = found;
            let _e32 = gristle_inner_float_row(_e31);
            sphere = _e32;
            let _e34 = rest_9;
            let _e35 = sphere;
            let _e38 = sphere;
            if (distance(_e34, _e35.xyz) < _e38.w) {
                break;
            }
        }
        continuing {
            let _e29 = found;
            found = (_e29 + gristle_inner_CAVITY_ROWS);
        }
    }
    let _e41 = found;
    return _e41;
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
    let _e34 = angle_1;
    let _e35 = POINTS;
    let _e41 = tear_1;
    let _e42 = TWIST;
    let _e45 = cavity_3;
    phase = abs(((2f * fract(((((_e34 * _e35) / 6.2831855f) + (_e41 * _e42)) + _e45.seed))) - 1f));
    let _e54 = cavity_3;
    let _e57 = cavity_3;
    has_burst = ((_e54.shape == gristle_inner_WOUND_RAGGED) || (_e57.shape == gristle_inner_WOUND_CRUSH));
    let _e64 = has_burst;
    if _e64 {
        local_7 = 1f;
    } else {
        let _e66 = PUNCTURE_SHARE;
        let _e67 = cavity_3;
        local_7 = (_e66 * select(0f, 1f, (_e67.shape == gristle_inner_WOUND_PUNCTURE)));
    }
    let _e75 = local_7;
    share_3 = _e75;
    let _e77 = FLAP;
    let _e78 = SPLIT;
    let _e79 = phase;
    let _e81 = phase;
    let _e83 = phase;
    let _e86 = cavity_3;
    let _e89 = WIDEST;
    let _e92 = share_3;
    return (((_e77 - (((_e78 * _e79) * _e81) * _e83)) * min(_e86.radii.y, _e89)) * _e92);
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
    let _e35 = cavity_5;
    let _e38 = MARGIN_SHARE;
    let _e40 = MARGIN_RANGE;
    let _e42 = scale_5;
    let _e44 = MARGIN_RANGE;
    let _e46 = scale_5;
    margin = clamp((_e35.radii.y * _e38), (_e40.x * _e42), (_e44.y * _e46));
    let _e50 = rest_11;
    let _e52 = rest_11;
    let _e55 = rest_11;
    let _e58 = THREADS;
    let _e59 = scale_5;
    let _e62 = fray_1;
    weave = ((vec2<f32>((_e50.x + _e52.z), _e55.y) * (_e58 / _e59)) + vec2(_e62));
    let _e66 = weave;
    let _e71 = gristle_inner_noise((_e66 * vec2<f32>(1f, 0.07f)));
    let _e72 = weave;
    let _e77 = gristle_inner_noise((_e72 * vec2<f32>(0.07f, 1f)));
    threads = vec2<f32>(_e71, _e77);
    let _e80 = margin;
    let _e82 = THREAD_LENGTH;
    let _e85 = threads;
    let _e87 = threads;
    let _e90 = gristle_inner_ease(0.6f, 0.85f, max(_e85.x, _e87.y));
    return (_e80 * (1f - (_e82 * _e90)));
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
    let _e29 = carving_3;
    scale_6 = _e29.scale;
    let _e32 = scale_6;
    let _e33 = scale_6;
    opening = gristle_inner_Opening(gristle_inner_NEVER, _e32, _e33);
    let _e36 = carving_3;
    let _e39 = carving_3;
    let _e42 = rest_13;
    let _e43 = gristle_inner_next_cavity(_e36.starts.x, _e39.starts.y, _e42);
    row_7 = _e43;
    let _e45 = row_7;
    let _e46 = carving_3;
    if (_e45 >= _e46.starts.y) {
        let _e50 = opening;
        return _e50;
    }
    let _e51 = rest_13;
    let _e52 = scale_6;
    let _e53 = gristle_inner_tear_at(_e51, _e52);
    tear_2 = _e53.w;
    loop {
        let _e56 = row_7;
        let _e57 = carving_3;
        if !((_e56 < _e57.starts.y)) {
            break;
        }
        {
            let _e69 = row_7;
            let _e70 = scale_6;
            let _e71 = gristle_inner_cavity_at(_e69, _e70);
            each = _e71;
            let _e73 = each;
            let _e74 = rest_13;
            let _e75 = gristle_inner_smooth_gap(_e73, _e74);
            let _e77 = tear_2;
            let _e78 = each;
            flesh_1 = (_e75.w + (_e77 * _e78.raggedness));
            let _e84 = flesh_1;
            let _e85 = opening;
            if (_e84 < _e85.flesh) {
                let _e88 = row_7;
                local_8 = _e88;
            } else {
                let _e89 = opening;
                local_8 = _e89.row;
            }
            let _e92 = local_8;
            opening.row = _e92;
            let _e94 = flesh_1;
            let _e95 = opening;
            opening.flesh = min(_e94, _e95.flesh);
        }
        continuing {
            let _e62 = row_7;
            let _e64 = carving_3;
            let _e67 = rest_13;
            let _e68 = gristle_inner_next_cavity((_e62 + gristle_inner_CAVITY_ROWS), _e64.starts.y, _e67);
            row_7 = _e68;
        }
    }
    let _e98 = opening;
    if (_e98.row == gristle_inner_NEVER) {
        let _e101 = opening;
        return _e101;
    }
    let _e102 = opening;
    let _e104 = scale_6;
    let _e105 = gristle_inner_cavity_at(_e102.row, _e104);
    cavity_6 = _e105;
    let _e107 = rest_13;
    let _e108 = cavity_6;
    let _e111 = cavity_6;
    q_1 = ((_e107 - _e108.centre) * _e111.rest_from_cavity);
    let _e115 = q_1;
    let _e117 = cavity_6;
    let _e121 = q_1;
    let _e123 = cavity_6;
    let _e127 = NUDGE_1;
    angle_2 = atan2((_e115.y / _e117.radii.y), ((_e121.x / _e123.radii.x) + _e127));
    let _e131 = rest_13;
    let _e133 = FRAY_FREQUENCY;
    let _e134 = scale_6;
    let _e137 = gristle_inner_noise_1(((gristle_inner_NOISE_TURN * _e131) * (_e133 / _e134)));
    fray_2 = (_e137 - 0.5f);
    let _e141 = opening;
    let _e143 = cavity_6;
    let _e144 = angle_2;
    let _e145 = tear_2;
    let _e146 = gristle_inner_flaps(_e143, _e144, _e145);
    let _e148 = fray_2;
    let _e149 = FRAY_SHARE;
    let _e151 = cavity_6;
    edge = ((_e141.flesh + _e146) + ((_e148 * _e149) * _e151.raggedness));
    let _e157 = edge;
    let _e158 = is_cloth_3;
    if _e158 {
        let _e159 = cavity_6;
        let _e160 = rest_13;
        let _e161 = fray_2;
        let _e162 = scale_6;
        let _e163 = gristle_inner_cloth_margin(_e159, _e160, _e161, _e162);
        local_9 = _e163;
    } else {
        local_9 = 0f;
    }
    let _e166 = local_9;
    opening.surface = (_e157 - _e166);
    let _e168 = opening;
    return _e168;
}

fn gristle_inner_carving_of(draw: vec4<u32>) -> gristle_inner_Carving {
    var draw_1: vec4<u32>;

    draw_1 = draw;
    let _e21 = draw_1;
    let _e26 = gristle_row(((_e21.z * gristle_inner_HEADER_ROWS) + 3u));
    let _e28 = gristle_inner_carving_at(_e26.w);
    return _e28;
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
    let _e21 = draw_3;
    first = (_e21.z * gristle_inner_HEADER_ROWS);
    let _e25 = first;
    let _e26 = gristle_row(_e25);
    counts = _e26;
    let _e28 = first;
    let _e31 = gristle_inner_float_row((_e28 + 1u));
    blood_16 = _e31;
    let _e33 = first;
    let _e36 = gristle_inner_float_row((_e33 + 3u));
    body = _e36;
    let _e39 = counts;
    let _e41 = counts;
    let _e43 = counts;
    let _e46 = counts;
    let _e48 = counts;
    let _e51 = counts;
    before_2 = vec4<u32>(0u, _e39.y, (_e41.y + _e43.z), ((_e46.y + _e48.z) + _e51.w));
    let _e56 = counts;
    let _e59 = before_2;
    starts = (vec4(_e56.x) + (_e59 * gristle_inner_MARK_ROWS));
    let _e63 = starts;
    let _e64 = blood_16;
    let _e66 = blood_16;
    let _e68 = first;
    let _e71 = gristle_row((_e68 + 2u));
    let _e72 = gristle_inner_unpack_palette(_e71);
    let _e73 = body;
    let _e75 = body;
    let _e77 = body;
    return gristle_inner_Marked(_e63, _e64.xyz, _e66.w, _e72, _e73.x, _e75.yz, _e77.w);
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
    let _e27 = row_9;
    found_1 = _e27;
    loop {
        let _e29 = found_1;
        let _e30 = end_3;
        if !((_e29 < _e30)) {
            break;
        }
        {
            let _e35 = found_1;
            let _e36 = gristle_row(_e35);
            box = _e36;
            let _e38 = rest_15;
            let _e39 = box;
            let _e44 = box;
            let _e48 = scale_8;
            if all((abs((_e38 - bitcast<vec3<f32>>(_e39.xyz))) < (unpack4x8unorm(_e44.w).xyz * _e48))) {
                break;
            }
        }
        continuing {
            let _e33 = found_1;
            found_1 = (_e33 + gristle_inner_MARK_ROWS);
        }
    }
    let _e52 = found_1;
    return _e52;
}

fn gristle_inner_mark_at(row_10: u32) -> gristle_inner_Mark {
    var row_11: u32;

    row_11 = row_10;
    let _e21 = row_11;
    let _e24 = gristle_inner_float_row((_e21 + 1u));
    let _e25 = row_11;
    let _e28 = gristle_inner_float_row((_e25 + 2u));
    let _e29 = row_11;
    let _e32 = gristle_inner_float_row((_e29 + 3u));
    let _e33 = row_11;
    let _e36 = gristle_inner_float_row((_e33 + 4u));
    return gristle_inner_Mark(_e24, _e28, _e32, _e36);
}

fn gristle_inner_blemish_cover(p_10: vec3<f32>, facing: f32) -> f32 {
    var p_11: vec3<f32>;
    var facing_1: f32;
    var FACING_RAMP: vec2<f32> = vec2<f32>(-0.45f, -0.1f);
    var BORDER_RAMP: vec2<f32> = vec2<f32>(1f, 0.92f);

    p_11 = p_10;
    facing_1 = facing;
    let _e33 = FACING_RAMP;
    let _e34 = facing_1;
    let _e35 = gristle_inner_ease_1(_e33, _e34);
    let _e36 = BORDER_RAMP;
    let _e37 = p_11;
    let _e39 = gristle_inner_ease_1(_e36, length(_e37));
    return (_e35 * _e39);
}

fn gristle_inner_blotch_noise(seed_2: f32, p_12: vec3<f32>) -> f32 {
    var seed_3: f32;
    var p_13: vec3<f32>;

    seed_3 = seed_2;
    p_13 = p_12;
    let _e23 = p_13;
    let _e26 = seed_3;
    let _e31 = gristle_inner_noise_1(((_e23 * 4.5f) + vec3((_e26 * 40f))));
    return _e31;
}

fn gristle_inner_size_roll(seed_4: f32) -> f32 {
    var seed_5: f32;

    seed_5 = seed_4;
    let _e21 = seed_5;
    let _e26 = gristle_inner_noise(vec2<f32>((_e21 * 310f), 0f));
    return _e26;
}

fn gristle_inner_outside_eye(p_14: vec3<f32>) -> f32 {
    var p_15: vec3<f32>;
    var EYE_HALF_SIZE: vec2<f32> = vec2<f32>(0.36f, 0.15f);
    var EDGE_RAMP: vec2<f32> = vec2<f32>(0.75f, 1.15f);

    p_15 = p_14;
    let _e29 = EDGE_RAMP;
    let _e30 = p_15;
    let _e32 = EYE_HALF_SIZE;
    let _e35 = gristle_inner_ease_1(_e29, length((_e30.xy / _e32)));
    return _e35;
}

fn gristle_inner_lower_lid(p_16: vec3<f32>) -> f32 {
    var p_17: vec3<f32>;
    var DROP: f32 = 0.26f;
    var CURVE: f32 = 0.35f;
    var HALF_HEIGHT: f32 = 0.2f;
    var END_RAMP: vec2<f32> = vec2<f32>(0.6f, 0.2f);

    p_17 = p_16;
    let _e31 = HALF_HEIGHT;
    let _e33 = p_17;
    let _e35 = DROP;
    let _e37 = CURVE;
    let _e38 = p_17;
    let _e40 = gristle_inner_square(_e38.x);
    let _e44 = gristle_inner_ease(_e31, 0f, abs(((_e33.y + _e35) - (_e37 * _e40))));
    let _e45 = END_RAMP;
    let _e46 = p_17;
    let _e49 = gristle_inner_ease_1(_e45, abs(_e46.x));
    return (_e44 * _e49);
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
    let _e37 = HALF_HEIGHT_1;
    let _e39 = p_19;
    let _e41 = DROP_1;
    let _e43 = CURVE_1;
    let _e44 = p_19;
    let _e46 = gristle_inner_square(_e44.x);
    let _e50 = gristle_inner_ease(_e37, 0f, abs(((_e39.y + _e41) - (_e43 * _e46))));
    line = _e50;
    let _e52 = GAIN;
    let _e53 = strength_3;
    let _e55 = outside_1;
    let _e57 = line;
    let _e59 = END_RAMP_1;
    let _e60 = p_19;
    let _e63 = gristle_inner_ease_1(_e59, abs(_e60.x));
    return ((((_e52 * _e53) * _e55) * _e57) * _e63);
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
    let _e41 = seed_7;
    let _e42 = p_21;
    let _e43 = gristle_inner_blotch_noise(_e41, _e42);
    blotch = _e43;
    let _e45 = p_21;
    let _e47 = p_21;
    let _e49 = SAG;
    let _e51 = SQUASH;
    let _e54 = p_21;
    let _e56 = SQUASH;
    let _e61 = blotch;
    let _e64 = RAGGEDNESS;
    radial_1 = (length(vec3<f32>(_e45.x, ((_e47.y + _e49) * _e51.x), (_e54.z * _e56.y))) + ((_e61 - 0.5f) * _e64));
    let _e68 = LEAST_REACH;
    let _e69 = strength_5;
    let _e70 = GROWTH;
    let _e71 = GROWTH_SPREAD;
    let _e72 = seed_7;
    let _e73 = gristle_inner_size_roll(_e72);
    reach = (_e68 + (_e69 * (_e70 + (_e71 * _e73))));
    let _e103 = reach;
    let _e104 = HALO_RAMP;
    let _e106 = radial_1;
    let _e107 = gristle_inner_ease_1((_e103 * _e104), _e106);
    halo_1 = _e107;
    let _e109 = reach;
    let _e110 = CORE_RAMP;
    let _e112 = radial_1;
    let _e113 = gristle_inner_ease_1((_e109 * _e110), _e112);
    let _e114 = EVEN_SHARE;
    let _e115 = BLOTCH_SHARE;
    let _e116 = blotch;
    let _e120 = LID_SHARE;
    let _e121 = p_21;
    let _e122 = gristle_inner_lower_lid(_e121);
    core = ((_e113 * (_e114 + (_e115 * _e116))) + (_e120 * _e122));
    let _e126 = p_21;
    let _e127 = gristle_inner_outside_eye(_e126);
    outside_2 = _e127;
    let _e129 = absorption_9;
    let _e130 = HALO_DEPTH;
    let _e131 = gristle_inner_flush_depth(_e129, _e130);
    let _e132 = halo_1;
    let _e134 = absorption_9;
    let _e135 = CORE_DEPTH;
    let _e136 = gristle_inner_flush_depth(_e134, _e135);
    let _e137 = core;
    let _e141 = strength_5;
    let _e143 = outside_2;
    gristle_inner_transmittance_1 = exp(((-(((_e131 * _e132) + (_e136 * _e137))) * _e141) * _e143));
    let _e147 = gristle_inner_transmittance_1;
    let _e149 = p_21;
    let _e150 = strength_5;
    let _e151 = outside_2;
    let _e152 = gristle_inner_lid_highlight(_e149, _e150, _e151);
    return (_e147 * (1f + _e152));
}

fn gristle_inner_tongue_noise(seed_8: f32, p_22: vec3<f32>) -> f32 {
    var seed_9: f32;
    var p_23: vec3<f32>;

    seed_9 = seed_8;
    p_23 = p_22;
    let _e23 = p_23;
    let _e29 = seed_9;
    let _e34 = gristle_inner_noise_1(((_e23 * vec3<f32>(3.2f, 2f, 3.2f)) + vec3((_e29 * 50f))));
    return _e34;
}

fn gristle_inner_grain_noise(seed_10: f32, p_24: vec3<f32>) -> f32 {
    var seed_11: f32;
    var p_25: vec3<f32>;

    seed_11 = seed_10;
    p_25 = p_24;
    let _e23 = p_25;
    let _e27 = seed_11;
    let _e32 = gristle_inner_noise_1((((gristle_inner_NOISE_TURN * _e23) * 9f) + vec3((_e27 * 50f))));
    return _e32;
}

fn gristle_inner_blister_noise(seed_12: f32, p_26: vec3<f32>) -> vec4<f32> {
    var seed_13: f32;
    var p_27: vec3<f32>;

    seed_13 = seed_12;
    p_27 = p_26;
    let _e23 = p_27;
    let _e26 = seed_13;
    let _e31 = gristle_inner_noise_slope(((_e23 * 13f) - vec3((_e26 * 50f))));
    return _e31;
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
    let _e45 = seed_15;
    let _e46 = p_29;
    let _e47 = gristle_inner_tongue_noise(_e45, _e46);
    burn.tongues = _e47;
    let _e49 = seed_15;
    let _e50 = p_29;
    let _e51 = gristle_inner_grain_noise(_e49, _e50);
    burn.grain = _e51;
    let _e53 = seed_15;
    let _e54 = p_29;
    let _e55 = gristle_inner_blister_noise(_e53, _e54);
    burn.bumps = _e55;
    let _e56 = p_29;
    let _e58 = burn;
    let _e62 = TONGUE_LENGTH;
    let _e65 = burn;
    let _e69 = GRAIN_SIZE;
    radial_2 = ((length(_e56) + ((_e58.tongues - 0.5f) * _e62)) + ((_e65.grain - 0.5f) * _e69));
    let _e74 = SINGED_RAMP;
    let _e75 = radial_2;
    let _e76 = gristle_inner_ease_1(_e74, _e75);
    burn.singed = _e76;
    let _e78 = COOKED_RAMP;
    let _e79 = radial_2;
    let _e80 = gristle_inner_ease_1(_e78, _e79);
    burn.cooked = _e80;
    let _e82 = CRUST_RAMP;
    let _e83 = radial_2;
    let _e84 = gristle_inner_ease_1(_e82, _e83);
    burn.crust = _e84;
    let _e95 = radius_1;
    let _e96 = DETAIL_SIZE;
    let _e98 = footprint_9;
    let _e99 = gristle_inner_resolved((_e95 * _e96), _e98);
    detail = _e99;
    let _e102 = BLISTER_RAMP;
    let _e103 = burn;
    let _e106 = gristle_inner_ease_1(_e102, _e103.bumps.w);
    let _e107 = BLISTERED_RAMP;
    let _e108 = radial_2;
    let _e109 = gristle_inner_ease_1(_e107, _e108);
    let _e112 = burn;
    let _e116 = detail;
    burn.blister = (((_e106 * _e109) * (1f - _e112.crust)) * _e116);
    let _e126 = burn;
    let _e131 = burn;
    let _e134 = FINE_CONTOUR;
    let _e137 = FINE_NARROWNESS;
    from_contour = min(abs((_e126.grain - 0.5f)), (abs((_e131.bumps.w - _e134)) * _e137));
    let _e142 = CRACK_RAMP;
    let _e143 = from_contour;
    let _e144 = gristle_inner_ease_1(_e142, _e143);
    let _e145 = burn;
    let _e148 = detail;
    burn.crack = ((_e144 * _e145.crust) * _e148);
    let _e150 = burn;
    return _e150;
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
    let _e41 = absorption_11;
    let _e42 = COOKED_DEPTH;
    let _e43 = gristle_inner_flush_depth(_e41, _e42);
    let _e44 = burn_2;
    let _e47 = EVEN_SHARE_1;
    let _e48 = GRAIN_SHARE;
    let _e49 = burn_2;
    cooked = ((_e43 * _e44.cooked) * (_e47 + (_e48 * _e49.grain)));
    let _e55 = absorption_11;
    let _e56 = SINGED_DEPTH;
    let _e57 = gristle_inner_flush_depth(_e55, _e56);
    let _e59 = burn_2;
    let _e62 = cooked;
    let _e64 = CRUST_DEPTH;
    let _e65 = burn_2;
    gristle_inner_transmittance_2 = exp((((-(_e57) * _e59.singed) - _e62) - vec3((_e64 * _e65.crust))));
    let _e72 = gristle_inner_transmittance_2;
    let _e74 = BLISTER_OPACITY;
    let _e75 = burn_2;
    return (_e72 * (1f - (_e74 * _e75.blister)));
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
    let _e39 = BLISTER_ALBEDO;
    let _e40 = burn_4;
    let _e43 = BLISTER_BRIGHTNESS;
    let _e44 = BLISTER_SHADING;
    let _e45 = burn_4;
    let _e51 = CRACK_ALBEDO;
    let _e52 = absorption_13;
    let _e53 = CRACK_BLOOD;
    let _e54 = gristle_inner_through_blood(_e52, _e53);
    let _e56 = burn_4;
    let _e60 = ASH_ALBEDO;
    let _e61 = burn_4;
    let _e64 = burn_4;
    return ((((_e39 * _e40.blister) * (_e43 - (_e44 * _e45.bumps.y))) + ((_e51 * _e54) * _e56.crack)) + ((_e60 * _e61.crust) * _e64.bumps.w));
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
    let _e33 = crust_depth_1;
    let _e35 = FALLOFF_RAMP;
    let _e36 = rest_17;
    let _e37 = centre_radius_1;
    let _e40 = centre_radius_1;
    let _e43 = gristle_inner_ease_1(_e35, (distance(_e36, _e37.xyz) / _e40.w));
    depth_3 = (_e33.w * _e43);
    let _e46 = heat_1;
    let _e48 = depth_3;
    let _e50 = heat_1;
    let _e52 = crust_depth_1;
    let _e54 = depth_3;
    let _e57 = heat_1;
    let _e59 = state_2;
    let _e60 = depth_3;
    return gristle_inner_Heat((_e46.depth + _e48), (_e50.crust + (_e52.xyz * _e54)), (_e57.state + (_e59 * _e60)));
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
    let _e27 = cells_1;
    cell_4 = floor(_e27);
    let _e30 = cell_4;
    let _e32 = cell_4;
    let _e40 = gristle_inner_cell_rolls((_e30.xy + (_e32.z * vec2<f32>(37f, 17f))), 0f);
    rolls = _e40;
    let _e42 = RADII;
    let _e44 = RADII;
    let _e46 = rolls;
    radius_2 = mix(_e42.x, _e44.y, _e46.w);
    let _e50 = radius_2;
    let _e53 = radius_2;
    let _e56 = rolls;
    middle = mix(vec3(_e50), vec3((1f - _e53)), _e56.xyz);
    let _e60 = cells_1;
    let _e61 = cell_4;
    let _e63 = middle;
    let _e65 = radius_2;
    let _e66 = swelling_1;
    return (((_e60 - _e61) - _e63) / vec3(max((_e65 * _e66), 0.001f)));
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
    let _e35 = p_31;
    let _e44 = gristle_inner_noise_slope(((_e35 * vec3<f32>(13f, 8f, 13f)) + vec3(3f)));
    tongues = _e44;
    let _e46 = p_31;
    let _e50 = gristle_inner_noise_slope(((gristle_inner_NOISE_TURN * _e46) * 34f));
    patches_1 = _e50;
    let _e52 = p_31;
    let _e55 = patches_1;
    let _e60 = gristle_inner_noise_slope(((_e52 * 68f) + (_e55.xyz * 0.25f)));
    bumps = _e60;
    let _e62 = p_31;
    let _e66 = gristle_inner_noise_slope(((gristle_inner_NOISE_TURN * _e62) * 150f));
    grain = _e66;
    let _e68 = BLISTER_SIZE;
    let _e69 = footprint_11;
    let _e70 = gristle_inner_resolved(_e68, _e69);
    detail_1 = _e70;
    let _e72 = CRACK_SIZE;
    let _e73 = footprint_11;
    let _e74 = gristle_inner_resolved(_e72, _e73);
    fine_1 = _e74;
    let _e78 = heat_3;
    let _e80 = DEEPEST;
    let _e84 = tongues;
    let _e89 = patches_1;
    let _e94 = grain;
    let _e99 = fine_1;
    depth_4 = (min(_e78.depth, _e80) * (((0.3f + (0.95f * _e84.w)) + (0.45f * _e89.w)) + ((0.1f * (_e94.w - 0.5f)) * _e99)));
    let _e104 = heat_3;
    let _e106 = heat_3;
    let _e108 = LEAST_DEPTH;
    crust = (_e104.crust / vec3(max(_e106.depth, _e108)));
    let _e113 = heat_3;
    let _e115 = heat_3;
    let _e117 = LEAST_DEPTH;
    state_3 = (_e113.state / vec2(max(_e115.depth, _e117)));
    let _e122 = is_inert_1;
    flesh_2 = select(0f, 1f, !(_e122));
    let _e162 = FLUSH_RAMP;
    let _e163 = depth_4;
    let _e164 = gristle_inner_ease_1(_e162, _e163);
    let _e167 = patches_1;
    flush = (_e164 * (0.65f + (0.7f * _e167.w)));
    let _e173 = PEELING_RAMP;
    let _e174 = depth_4;
    let _e175 = gristle_inner_ease_1(_e173, _e174);
    let _e179 = patches_1;
    let _e183 = bumps;
    let _e188 = gristle_inner_ease(0.5f, 0.44f, ((_e179.w * 0.75f) + (_e183.w * 0.25f)));
    let _e189 = detail_1;
    peeled = (_e175 * mix(0.5f, _e188, _e189));
    let _e193 = BROWNING_RAMP;
    let _e194 = depth_4;
    let _e195 = gristle_inner_ease_1(_e193, _e194);
    browned = _e195;
    let _e197 = CHARRING_RAMP;
    let _e198 = depth_4;
    let _e199 = gristle_inner_ease_1(_e197, _e198);
    charred = _e199;
    let _e205 = p_31;
    let _e206 = patches_1;
    warped_1 = (_e205 + (_e206.xyz * 0.003f));
    let _e212 = warped_1;
    let _e214 = BLISTER_FREQUENCIES;
    let _e217 = BLISTERING_RAMP;
    let _e221 = depth_4;
    let _e222 = gristle_inner_ease_1((_e217 + vec2(0.08f)), _e221);
    let _e223 = gristle_inner_from_blister(((gristle_inner_NOISE_TURN * _e212) * _e214.x), _e222);
    large = _e223;
    let _e225 = warped_1;
    let _e227 = BLISTER_FREQUENCIES;
    let _e230 = BLISTERING_RAMP;
    let _e231 = depth_4;
    let _e232 = gristle_inner_ease_1(_e230, _e231);
    let _e235 = patches_1;
    let _e237 = gristle_inner_ease(0.3f, 0.55f, _e235.w);
    let _e239 = gristle_inner_from_blister(((gristle_inner_NOISE_TURN * _e225) * _e227.y), (_e232 * _e237));
    small = _e239;
    let _e241 = large;
    let _e242 = large;
    let _e244 = small;
    let _e245 = small;
    if (dot(_e241, _e242) < max(dot(_e244, _e245), 1f)) {
        let _e250 = large;
        local_10 = _e250;
    } else {
        let _e251 = small;
        local_10 = _e251;
    }
    let _e253 = local_10;
    dome = _e253;
    let _e257 = dome;
    let _e259 = gristle_inner_ease(1f, 0.82f, length(_e257));
    let _e261 = browned;
    let _e266 = peeled;
    let _e270 = flesh_2;
    let _e272 = detail_1;
    blister = ((((_e259 * (1f - _e261)) * (1f - (0.85f * _e266))) * _e270) * _e272);
    let _e280 = absorption_15;
    let _e281 = FLUSH_BLOOD;
    let _e282 = flush;
    let _e284 = RAW_BLOOD;
    let _e285 = peeled;
    let _e289 = SERUM;
    let _e290 = absorption_15;
    let _e294 = blister;
    let _e297 = BROWNING;
    let _e298 = browned;
    cooked_1 = (mix((_e280 * ((_e281 * _e282) + (_e284 * _e285))), (_e289 + (_e290 * 0.75f)), vec3(_e294)) + (_e297 * _e298));
    let _e302 = SCORCHING;
    let _e305 = depth_4;
    let _e306 = gristle_inner_ease(0.05f, 0.95f, _e305);
    let _e308 = cooked_1;
    let _e309 = flesh_2;
    kept = exp(-(mix((_e302 * _e306), _e308, vec3(_e309))));
    let _e323 = patches_1;
    let _e327 = grain;
    let _e335 = bumps;
    from_crack = min(abs(((_e323.w - 0.5f) + ((_e327.w - 0.5f) * 0.05f))), ((abs((_e335.w - 0.5f)) * 1.8f) + 0.012f));
    let _e347 = CRACK_WIDTH;
    let _e349 = CRACK_WIDTH;
    let _e351 = from_crack;
    let _e352 = gristle_inner_ease(_e347, (0.3f * _e349), _e351);
    let _e353 = fine_1;
    let _e357 = tongues;
    let _e359 = gristle_inner_ease(0.7f, 0.35f, _e357.w);
    let _e361 = flesh_2;
    crack = ((mix(0.12f, _e352, _e353) * _e359) * _e361);
    let _e366 = tongues;
    let _e370 = grain;
    let _e375 = bumps;
    let _e380 = gristle_inner_ease(0.6f, 0.85f, (((_e366.w * 0.5f) + (_e370.w * 0.25f)) + (_e375.w * 0.25f)));
    let _e382 = state_3;
    ash = (_e380 * (1f - _e382.y));
    let _e387 = crust;
    let _e389 = bumps;
    let _e394 = grain;
    let _e400 = ASH_ALBEDO_1;
    let _e401 = ash;
    plates = ((_e387 * ((0.5f + (_e389.w * 0.6f)) + (_e394.w * 0.4f))) + vec3((_e400 * _e401)));
    let _e406 = plates;
    let _e407 = CRACK_ALBEDO_1;
    let _e408 = absorption_15;
    let _e409 = CRACK_BLOOD_1;
    let _e410 = gristle_inner_through_blood(_e408, _e409);
    let _e412 = crack;
    plates = mix(_e406, (_e407 * _e410), vec3(_e412));
    let _e434 = charred;
    let _e435 = blister;
    let _e436 = peeled;
    let _e437 = flesh_2;
    burnt.cover = max(_e434, max(_e435, (_e436 * _e437)));
    let _e442 = kept;
    let _e444 = charred;
    let _e448 = BLISTER_SHADING_1;
    let _e449 = blister;
    let _e451 = dome;
    burnt.kept = ((_e442 * (1f - _e444)) * (1f + ((_e448 * _e449) * (_e451 * gristle_inner_NOISE_TURN).y)));
    let _e458 = plates;
    let _e459 = charred;
    burnt.albedo = (_e458 * _e459);
    let _e462 = bumps;
    let _e464 = RAW_SLOPE;
    let _e465 = peeled;
    let _e467 = CRUST_SLOPE;
    let _e468 = browned;
    let _e472 = dome;
    let _e474 = BLISTER_SLOPE;
    let _e476 = blister;
    let _e479 = grain;
    let _e484 = fine_1;
    let _e486 = burnt;
    let _e490 = detail_1;
    burnt.relief = ((((_e462.xyz * ((_e464 * _e465) + (_e467 * _e468))) - (((_e472 * gristle_inner_NOISE_TURN) * _e474) * _e476)) + ((((_e479.xyz * gristle_inner_NOISE_TURN) * 0.25f) * _e484) * _e486.cover)) * _e490);
    let _e493 = WET_ROUGHNESS;
    let _e494 = CHAR_ROUGHNESS;
    let _e495 = browned;
    let _e497 = state_3;
    burnt.roughness = mix(_e493, _e494, (_e495 * (1f - _e497.y)));
    let _e503 = EMBER_COLOR;
    let _e504 = state_3;
    let _e506 = gristle_inner_square(_e504.x);
    let _e508 = charred;
    let _e510 = crack;
    let _e514 = bumps;
    let _e516 = gristle_inner_ease(0.35f, 0.7f, _e514.w);
    burnt.glow = ((((_e503 * _e506) * _e508) * _e510) * _e516);
    let _e518 = burnt;
    return _e518;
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
    let _e30 = inside_1;
    let _e31 = falloff_1;
    x_8 = (_e30 / _e31);
    let _e35 = OUTLINE_SLOPE;
    let _e37 = x_8;
    let _e41 = thickness_2;
    let _e42 = MIN_THICKNESS;
    filled = (1f - exp(((-(_e35) * max(_e37, 0f)) / max(_e41, _e42))));
    let _e49 = x_8;
    let _e51 = gristle_inner_saturate((1f + _e49));
    let _e52 = gristle_inner_square(_e51);
    let _e53 = thickness_2;
    let _e54 = filled;
    return (_e52 + (_e53 * _e54));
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
    let _e38 = p_33;
    let _e40 = lane_width_1;
    lane = floor((_e38.x / _e40));
    let _e44 = lane;
    let _e47 = seed_17;
    let _e48 = gristle_inner_cell_rolls(vec2<f32>(_e44, 0f), _e47);
    rolls_1 = _e48;
    let _e50 = MIDDLE_FLOW;
    let _e51 = lane;
    let _e55 = lane_width_1;
    let _e57 = half_width_1;
    let _e60 = gristle_inner_saturate((_e50 - ((abs((_e51 + 0.5f)) * _e55) / _e57)));
    let _e61 = DRY_CHANCE;
    let _e62 = rolls_1;
    flow = (_e60 * step(_e61, _e62.w));
    let _e67 = start_1;
    let _e68 = longest_1;
    let _e69 = rolls_1;
    let _e71 = gristle_inner_square(_e69.x);
    let _e73 = SHORTEST;
    let _e76 = flow;
    end_4 = (_e67 + ((_e68 * mix(_e71, 1f, _e73)) * sqrt(_e76)));
    let _e89 = p_33;
    let _e91 = lane;
    let _e92 = LEFTMOST;
    let _e94 = PLACE_SPREAD;
    let _e95 = rolls_1;
    let _e99 = lane_width_1;
    across = (_e89.x - (((_e91 + _e92) + (_e94 * _e95.y)) * _e99));
    let _e103 = lane_width_1;
    let _e104 = NARROWEST;
    let _e105 = WIDTH_SPREAD;
    let _e106 = rolls_1;
    width = (_e103 * (_e104 + (_e105 * _e106.z)));
    let _e120 = width;
    let _e121 = SOURCE_WIDTH;
    let _e122 = END_WIDTH;
    let _e123 = p_33;
    let _e125 = end_4;
    let _e127 = gristle_inner_saturate((_e123.y / _e125));
    tapered = (_e120 * mix(_e121, _e122, sqrt(_e127)));
    let _e132 = tapered;
    let _e133 = across;
    let _e136 = end_4;
    let _e137 = p_33;
    let _e140 = p_33;
    stream = min((_e132 - abs(_e133)), min((_e136 - _e137.y), _e140.y));
    let _e145 = width;
    let _e146 = BEAD_WIDTH;
    let _e148 = across;
    let _e149 = p_33;
    let _e151 = end_4;
    let _e153 = BEAD_ASPECT;
    bead = ((_e145 * _e146) - length(vec2<f32>(_e148, ((_e149.y - _e151) * _e153))));
    let _e159 = flow;
    let _e160 = longest_1;
    if ((_e159 * _e160) > 0f) {
        let _e164 = stream;
        let _e165 = bead;
        local_11 = max(_e164, _e165);
    } else {
        local_11 = gristle_inner_OUTSIDE;
    }
    let _e168 = local_11;
    return _e168;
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
    let _e38 = MARGIN;
    JITTER = (1f - (2f * _e38));
    let _e42 = p_35;
    let _e44 = cell_size_1;
    grid = ((gristle_inner_NOISE_TURN_2D * _e42) / vec2(_e44));
    let _e49 = grid;
    let _e51 = grid;
    let _e54 = ROW_SHIFT;
    grid.x = (_e49.x + fract((floor(_e51.y) * _e54)));
    let _e58 = grid;
    cell_5 = floor(_e58);
    let _e61 = cell_5;
    let _e62 = CELL_SEED;
    let _e65 = seed_19;
    let _e66 = gristle_inner_cell_rolls((_e61 + vec2(_e62)), _e65);
    rolls_2 = _e66;
    let _e68 = RADIUS;
    let _e69 = rolls_2;
    let _e71 = gristle_inner_square(_e69.z);
    let _e74 = chance_1;
    radius_3 = ((_e68 * _e71) * (0.5f + _e74));
    let _e78 = radius_3;
    let _e79 = grid;
    let _e80 = cell_5;
    let _e82 = MARGIN;
    let _e85 = JITTER;
    let _e86 = rolls_2;
    let _e92 = cell_size_1;
    inside_2 = ((_e78 - length((((_e79 - _e80) - vec2(_e82)) - (_e85 * _e86.xy)))) * _e92);
    let _e95 = rolls_2;
    let _e97 = chance_1;
    if (_e95.w < _e97) {
        let _e99 = inside_2;
        local_12 = _e99;
    } else {
        local_12 = gristle_inner_OUTSIDE;
    }
    let _e101 = local_12;
    return _e101;
}

fn gristle_inner_wicked(mark: gristle_inner_Soak, is_cloth_4: bool) -> f32 {
    var mark_1: gristle_inner_Soak;
    var is_cloth_5: bool;
    var RATE: f32 = 7f;
    var local_13: f32;

    mark_1 = mark;
    is_cloth_5 = is_cloth_4;
    let _e31 = is_cloth_5;
    if _e31 {
        let _e33 = mark_1;
        let _e36 = RATE;
        let _e38 = gristle_inner_saturate(((1f - _e33.wetness) * _e36));
        local_13 = sqrt(_e38);
    } else {
        local_13 = 0f;
    }
    let _e42 = local_13;
    return _e42;
}

fn gristle_inner_mark_from_rest(mark_2: gristle_inner_Soak, offset: vec3<f32>) -> vec3<f32> {
    var mark_3: gristle_inner_Soak;
    var offset_1: vec3<f32>;

    mark_3 = mark_2;
    offset_1 = offset;
    let _e29 = offset_1;
    let _e30 = mark_3;
    let _e32 = mark_3;
    let _e36 = offset_1;
    let _e37 = mark_3;
    let _e40 = offset_1;
    let _e41 = mark_3;
    return vec3<f32>(dot(_e29, cross(_e30.down, _e32.normal)), dot(_e36, _e37.down), dot(_e40, _e41.normal));
}

fn gristle_inner_clump_noise(mark_4: gristle_inner_Soak, p_36: vec2<f32>) -> f32 {
    var mark_5: gristle_inner_Soak;
    var p_37: vec2<f32>;

    mark_5 = mark_4;
    p_37 = p_36;
    let _e29 = p_37;
    let _e31 = mark_5;
    let _e35 = mark_5;
    let _e41 = gristle_inner_noise(((_e29 * (26f / _e31.scale)) + vec2((_e35.seed * 50f))));
    return _e41;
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
    let _e45 = mark_7;
    density = _e45.run;
    let _e48 = rest_19;
    let _e49 = mark_7;
    offset_2 = (_e48 - _e49.centre);
    let _e53 = mark_7;
    let _e54 = offset_2;
    let _e55 = gristle_inner_mark_from_rest(_e53, _e54);
    p_38 = _e55.xy;
    let _e59 = p_38;
    let _e61 = DROP_ASPECT;
    p_38.y = (_e59.y * _e61);
    let _e63 = mark_7;
    let _e64 = p_38;
    let _e65 = gristle_inner_clump_noise(_e63, _e64);
    clumps = _e65;
    let _e67 = density;
    let _e68 = REACH_RAMP;
    let _e69 = offset_2;
    let _e71 = mark_7;
    let _e74 = gristle_inner_ease_1(_e68, (length(_e69) / _e71.radius));
    let _e76 = CLUMP_RAMP;
    let _e77 = clumps;
    let _e78 = gristle_inner_ease_1(_e76, _e77);
    let _e80 = FACING_RAMP_1;
    let _e81 = facing_3;
    let _e82 = gristle_inner_ease_1(_e80, _e81);
    chance_2 = (((_e67 * _e74) * _e78) * _e82);
    let _e93 = p_38;
    let _e94 = clumps;
    let _e97 = WARP;
    let _e99 = mark_7;
    p_38 = (_e93 + vec2((((_e94 - 0.5f) * _e97) * _e99.scale)));
    let _e104 = p_38;
    let _e105 = chance_2;
    let _e106 = LARGE_CHANCE;
    let _e108 = LARGE_SPACING;
    let _e109 = mark_7;
    let _e112 = mark_7;
    let _e114 = gristle_inner_spatter(_e104, (_e105 * _e106), (_e108 * _e109.scale), _e112.seed);
    large_1 = _e114;
    let _e116 = p_38;
    let _e118 = chance_2;
    let _e119 = SMALL_SPACING;
    let _e120 = mark_7;
    let _e123 = mark_7;
    let _e125 = gristle_inner_spatter(_e116.yx, _e118, (_e119 * _e120.scale), _e123.seed);
    small_1 = _e125;
    let _e133 = large_1;
    let _e134 = small_1;
    let _e136 = FALLOFF;
    let _e137 = mark_7;
    let _e140 = mark_7;
    let _e142 = MIN_FALLOFF;
    let _e145 = THICKNESS;
    let _e146 = gristle_inner_strength_at(max(_e133, _e134), max((_e136 * _e137.scale), (_e140.footprint * _e142)), _e145);
    return _e146;
}

fn gristle_inner_cut_noise(mark_8: gristle_inner_Soak, offset_3: vec3<f32>) -> gristle_inner_PatchNoise {
    var mark_9: gristle_inner_Soak;
    var offset_4: vec3<f32>;
    var lobes: f32;
    var mottle: f32;

    mark_9 = mark_8;
    offset_4 = offset_3;
    let _e29 = offset_4;
    let _e31 = mark_9;
    let _e35 = mark_9;
    let _e41 = gristle_inner_noise_1(((_e29 * (1.7f / _e31.radius)) + vec3((_e35.seed * 70f))));
    lobes = _e41;
    let _e43 = offset_4;
    let _e46 = mark_9;
    let _e51 = gristle_inner_noise_1(((gristle_inner_NOISE_TURN * _e43) * vec3((70f / _e46.scale))));
    mottle = _e51;
    let _e53 = lobes;
    let _e54 = mottle;
    return gristle_inner_PatchNoise(_e53, _e54);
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
    let _e31 = q_3;
    let _e34 = q_3;
    let _e37 = q_3;
    let _e40 = mark_11;
    let _e44 = UNROLLING;
    let _e48 = q_3;
    unrolled = vec2<f32>((_e31.x * (1f + ((abs(_e34.z) / (abs(_e37.x) + _e40.radius)) * _e44))), _e48.y);
    let _e52 = unrolled;
    let _e54 = mark_11;
    let _e58 = mark_11;
    let _e64 = gristle_inner_noise(((_e52 * (1.7f / _e54.radius)) + vec2((_e58.seed * 70f))));
    lobes_1 = _e64;
    let _e68 = unrolled;
    if (_e68.y > 0f) {
        let _e72 = unrolled;
        let _e74 = STREAK_LENGTH;
        local_14 = (_e72.y / _e74);
    } else {
        let _e76 = unrolled;
        local_14 = _e76.y;
    }
    let _e79 = local_14;
    drawn_out = _e79;
    let _e81 = unrolled;
    let _e83 = lobes_1;
    let _e88 = mark_11;
    let _e92 = drawn_out;
    let _e95 = mark_11;
    let _e99 = mark_11;
    let _e105 = gristle_inner_noise(((vec2<f32>((_e81.x + (((_e83 - 0.5f) * 0.012f) * _e88.scale)), _e92) * (95f / _e95.scale)) + vec2((_e99.seed * 31f))));
    mottle_1 = _e105;
    let _e107 = lobes_1;
    let _e108 = mottle_1;
    return gristle_inner_PatchNoise(_e107, _e108);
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
    let _e37 = mark_13;
    if (_e37.kind == gristle_inner_ROUND_CUT) {
        let _e40 = AT_CUT;
        let _e41 = q_5;
        let _e44 = mark_13;
        return (_e40 + (abs(_e41.y) / _e44.radius));
    }
    let _e48 = q_5;
    let _e50 = ACROSS_WEIGHT;
    let _e52 = q_5;
    let _e54 = q_5;
    if (_e54.y > 0f) {
        let _e58 = BELOW_WEIGHT;
        local_15 = _e58;
    } else {
        let _e59 = ABOVE_WEIGHT;
        local_15 = _e59;
    }
    let _e61 = local_15;
    let _e63 = q_5;
    let _e67 = mark_13;
    return (length(vec3<f32>((_e48.x * _e50), (_e52.y * _e61), _e63.z)) / _e67.radius);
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
    let _e37 = mark_15;
    if (_e37.kind == gristle_inner_ROUND_CUT) {
        let _e40 = q_7;
        let _e42 = q_7;
        let _e44 = NUDGE_2;
        let _e47 = mark_15;
        local_16 = (atan2(_e40.x, (_e42.z + _e44)) * _e47.radius);
    } else {
        let _e50 = q_7;
        local_16 = _e50.x;
    }
    let _e53 = local_16;
    let _e54 = q_7;
    p_39 = vec2<f32>(_e53, _e54.y);
    let _e58 = pattern_1;
    let _e62 = WANDER;
    let _e64 = mark_15;
    let _e67 = pattern_1;
    let _e71 = WOBBLE;
    let _e73 = mark_15;
    wander = ((((_e58.lobes - 0.5f) * _e62) * _e64.radius) + (((_e67.mottle - 0.5f) * _e71) * _e73.scale));
    let _e78 = p_39;
    let _e79 = wander;
    return (_e78 + vec2<f32>(_e79, 0f));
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
    let _e41 = MOTTLE_REACH;
    let _e43 = MOTTLE_REACH;
    let _e45 = below_1;
    let _e47 = pattern_3;
    let _e49 = gristle_inner_square(_e47.mottle);
    streaks = (mix(_e41.x, _e43.y, _e45) * _e49);
    let _e52 = LEAST_REACH_1;
    let _e53 = LOBE_REACH;
    let _e54 = pattern_3;
    let _e58 = streaks;
    let _e60 = radial_4;
    let _e62 = mark_17;
    return ((((_e52 + (_e53 * _e54.lobes)) + _e58) - _e60) * _e62.radius);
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
    let _e37 = mark_19;
    longest_2 = _e37.run;
    let _e40 = mark_19;
    if (_e40.kind == gristle_inner_ROUND_CUT) {
        let _e43 = ALL_ROUND;
        local_17 = _e43;
    } else {
        let _e44 = mark_19;
        let _e46 = HALF_WIDTH;
        local_17 = (_e44.radius * _e46);
    }
    let _e49 = local_17;
    half_width_2 = _e49;
    let _e54 = p_41;
    let _e56 = FUNNEL;
    let _e57 = p_41;
    let _e61 = mark_19;
    p_41.y = (_e54.y - ((_e56 * abs(_e57.x)) * select(0f, 1f, (_e61.kind != gristle_inner_ROUND_CUT))));
    let _e69 = p_41;
    let _e70 = mark_19;
    let _e72 = START;
    let _e74 = longest_2;
    let _e75 = half_width_2;
    let _e76 = SPACING;
    let _e77 = mark_19;
    let _e80 = mark_19;
    let _e82 = gristle_inner_runs_1(_e69, (_e70.radius * _e72), _e74, _e75, (_e76 * _e77.scale), _e80.seed);
    return _e82;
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
    let _e45 = REACH_RAMP_1;
    let _e46 = radial_6;
    let _e47 = gristle_inner_ease_1(_e45, _e46);
    let _e48 = CLUMP_RAMP_1;
    let _e49 = pattern_5;
    let _e51 = gristle_inner_ease_1(_e48, _e49.mottle);
    let _e53 = BEST_CHANCE;
    chance_3 = ((_e47 * _e51) * _e53);
    let _e56 = mark_21;
    if (_e56.kind == gristle_inner_ROUND_FAR_WOUND) {
        local_18 = gristle_inner_OUTSIDE;
    } else {
        let _e59 = p_43;
        let _e60 = chance_3;
        let _e61 = SPACING_1;
        let _e62 = mark_21;
        let _e65 = mark_21;
        let _e67 = gristle_inner_spatter(_e59, _e60, (_e61 * _e62.scale), _e65.seed);
        local_18 = _e67;
    }
    let _e69 = local_18;
    return _e69;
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
    let _e35 = is_cloth_7;
    if _e35 {
        let _e36 = ON_CLOTH;
        local_19 = _e36;
    } else {
        let _e37 = ON_SKIN;
        local_19 = _e37;
    }
    let _e39 = local_19;
    let _e40 = mark_23;
    let _e43 = mark_23;
    let _e45 = AT_LEAST;
    return max((_e39 * _e40.scale), (_e43.footprint * _e45));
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
    let _e37 = THINNEST;
    let _e38 = MOTTLE_THICKNESS;
    let _e39 = pattern_7;
    let _e41 = gristle_inner_square(_e39.mottle);
    let _e44 = CORE_THICKENING;
    let _e45 = CORE_RADIUS;
    let _e46 = radial_8;
    let _e48 = gristle_inner_saturate((_e45 - _e46));
    return ((_e37 + (_e38 * _e41)) + (_e44 * _e48));
}

fn gristle_inner_wiped_strength(radial_9: f32, pattern_8: gristle_inner_PatchNoise) -> f32 {
    var radial_10: f32;
    var pattern_9: gristle_inner_PatchNoise;
    var STRONGEST: f32 = 0.85f;
    var REACH_RAMP_2: vec2<f32> = vec2<f32>(1.6f, 0.6f);
    var PATCHY_RAMP: vec2<f32> = vec2<f32>(0.1f, 0.9f);

    radial_10 = radial_9;
    pattern_9 = pattern_8;
    let _e39 = STRONGEST;
    let _e40 = REACH_RAMP_2;
    let _e41 = radial_10;
    let _e42 = gristle_inner_ease_1(_e40, _e41);
    let _e44 = PATCHY_RAMP;
    let _e45 = pattern_9;
    let _e49 = pattern_9;
    let _e54 = gristle_inner_ease_1(_e44, ((_e45.mottle * 0.5f) + (_e49.lobes * 0.5f)));
    return ((_e39 * _e42) * _e54);
}

fn gristle_inner_on_cut_limb(mark_24: gristle_inner_Soak, q_8: vec3<f32>) -> f32 {
    var mark_25: gristle_inner_Soak;
    var q_9: vec3<f32>;
    var GIRTH_RAMP: vec2<f32> = vec2<f32>(2f, 1.7f);
    var PAST_CUT_RAMP: vec2<f32> = vec2<f32>(-0.3f, -0.1f);

    mark_25 = mark_24;
    q_9 = q_8;
    let _e39 = GIRTH_RAMP;
    let _e40 = q_9;
    let _e43 = mark_25;
    let _e46 = gristle_inner_ease_1(_e39, (length(_e40.xz) / _e43.radius));
    let _e47 = PAST_CUT_RAMP;
    let _e48 = q_9;
    let _e50 = mark_25;
    let _e53 = gristle_inner_ease_1(_e47, (_e48.y / _e50.radius));
    return (_e46 * _e53);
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
    let _e43 = mark_27;
    let _e45 = RUN_DEPTH;
    let _e46 = q_11;
    allowed = (_e43.radius + (_e45 * max(_e46.y, 0f)));
    let _e53 = FACING_RAMP_2;
    let _e54 = facing_5;
    let _e55 = gristle_inner_ease_1(_e53, _e54);
    let _e56 = DEPTH_RAMP;
    let _e57 = q_11;
    let _e60 = allowed;
    let _e62 = gristle_inner_ease_1(_e56, (abs(_e57.z) / _e60));
    return (_e55 * _e62);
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
    let _e33 = rest_21;
    let _e34 = mark_29;
    offset_5 = (_e33 - _e34.centre);
    let _e38 = mark_29;
    let _e39 = offset_5;
    let _e40 = gristle_inner_mark_from_rest(_e38, _e39);
    q_12 = _e40;
    let _e44 = mark_29;
    if (_e44.kind != gristle_inner_ROUND_CUT) {
        let _e48 = q_12;
        let _e50 = q_12;
        let _e52 = MESH_SLACK;
        let _e53 = mark_29;
        q_12.z = max(_e48.z, min((_e50.z + (_e52 * _e53.scale)), 0f));
    }
    let _e61 = mark_29;
    if (_e61.kind == gristle_inner_ROUND_CUT) {
        let _e64 = mark_29;
        let _e65 = offset_5;
        let _e66 = gristle_inner_cut_noise(_e64, _e65);
        pattern_10 = _e66;
    } else {
        let _e67 = mark_29;
        let _e68 = q_12;
        let _e69 = gristle_inner_wound_noise(_e67, _e68);
        pattern_10 = _e69;
    }
    let _e70 = mark_29;
    let _e71 = q_12;
    let _e72 = gristle_inner_radial_distance(_e70, _e71);
    radial_11 = _e72;
    let _e74 = mark_29;
    let _e75 = q_12;
    let _e76 = pattern_10;
    let _e77 = gristle_inner_flow_point(_e74, _e75, _e76);
    p_44 = _e77;
    let _e79 = mark_29;
    let _e80 = p_44;
    let _e81 = gristle_inner_inside_runs(_e79, _e80);
    in_run = _e81;
    let _e83 = mark_29;
    let _e84 = radial_11;
    let _e85 = q_12;
    let _e87 = mark_29;
    let _e90 = gristle_inner_saturate((_e85.y / _e87.radius));
    let _e91 = pattern_10;
    let _e92 = gristle_inner_inside_patch(_e83, _e84, _e90, _e91);
    let _e93 = in_run;
    let _e94 = mark_29;
    let _e95 = p_44;
    let _e96 = radial_11;
    let _e97 = pattern_10;
    let _e98 = gristle_inner_inside_drops(_e94, _e95, _e96, _e97);
    inside_3 = max(_e92, max(_e93, _e98));
    let _e106 = mark_29;
    if (_e106.kind != gristle_inner_ROUND_FAR_WOUND) {
        let _e109 = inside_3;
        let _e110 = p_44;
        let _e111 = THREAD_FREQUENCY;
        let _e112 = mark_29;
        let _e116 = gristle_inner_noise((_e110 * (_e111 / _e112.scale)));
        let _e119 = THREAD_REACH;
        let _e121 = mark_29;
        let _e124 = is_cloth_9;
        inside_3 = (_e109 + ((((_e116 - 0.5f) * _e119) * _e121.scale) * select(0f, 1f, _e124)));
    }
    let _e130 = mark_29;
    let _e131 = is_cloth_9;
    let _e132 = gristle_inner_patch_falloff(_e130, _e131);
    falloff_2 = _e132;
    let _e134 = radial_11;
    let _e135 = pattern_10;
    let _e136 = gristle_inner_patch_thickness(_e134, _e135);
    let _e137 = in_run;
    let _e138 = falloff_2;
    let _e140 = gristle_inner_saturate((_e137 / _e138));
    thickness_3 = (_e136 + _e140);
    let _e143 = inside_3;
    let _e144 = falloff_2;
    let _e145 = thickness_3;
    let _e146 = gristle_inner_strength_at(_e143, _e144, _e145);
    let _e147 = radial_11;
    let _e148 = pattern_10;
    let _e149 = gristle_inner_wiped_strength(_e147, _e148);
    strength_6 = (_e146 + _e149);
    let _e162 = strength_6;
    let _e163 = DAMP_RAMP;
    let _e164 = radial_11;
    let _e165 = gristle_inner_ease_1(_e163, _e164);
    let _e167 = WICKING;
    let _e168 = mark_29;
    let _e169 = is_cloth_9;
    let _e170 = gristle_inner_wicked(_e168, _e169);
    let _e174 = DAMP_STRENGTH;
    let _e176 = DAMP_STRENGTH;
    let _e178 = pattern_10;
    let _e182 = pattern_10;
    let _e189 = is_cloth_9;
    strength_6 = (_e162 + (((_e165 * (1f + (_e167 * _e170))) * mix(_e174.x, _e176.y, ((_e178.mottle * 0.4f) + (_e182.lobes * 0.6f)))) * select(0f, 1f, _e189)));
    let _e195 = strength_6;
    let _e196 = mark_29;
    if (_e196.kind == gristle_inner_ROUND_CUT) {
        let _e199 = mark_29;
        let _e200 = q_12;
        let _e201 = gristle_inner_on_cut_limb(_e199, _e200);
        local_20 = _e201;
    } else {
        let _e202 = mark_29;
        let _e203 = facing_7;
        let _e204 = q_12;
        let _e205 = gristle_inner_on_wounded_side(_e202, _e203, _e204);
        local_20 = _e205;
    }
    let _e207 = local_20;
    return (_e195 * _e207);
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
    let _e53 = rest_23;
    let _e55 = FREQUENCY;
    let _e56 = mark_31;
    let _e60 = gristle_inner_noise_slope(((gristle_inner_NOISE_TURN * _e53) * (_e55 / _e56.scale)));
    bends = _e60;
    let _e62 = rest_23;
    let _e63 = mark_31;
    let _e66 = bends;
    let _e68 = WANDER_1;
    let _e70 = mark_31;
    let _e76 = mark_31;
    let _e78 = gristle_inner_from_segment(((_e62 - _e63.centre) + ((_e66.xyz * _e68) * _e70.scale)), vec3(0f), _e76.normal);
    offset_6 = _e78;
    let _e80 = offset_6;
    let _e81 = mark_31;
    depth_5 = dot(_e80, _e81.down);
    let _e85 = mark_31;
    let _e87 = WIDTHS;
    let _e89 = WIDTHS;
    let _e91 = bends;
    let _e95 = WICKING_1;
    let _e96 = mark_31;
    let _e99 = mark_31;
    let _e100 = is_cloth_11;
    let _e101 = gristle_inner_wicked(_e99, _e100);
    let _e103 = bends;
    width_1 = ((_e85.radius * mix(_e87.x, _e89.y, _e91.w)) + (((_e95 * _e96.scale) * _e101) * _e103.w));
    let _e108 = width_1;
    let _e109 = offset_6;
    let _e110 = mark_31;
    let _e112 = depth_5;
    let _e117 = mark_31;
    let _e118 = is_cloth_11;
    let _e119 = gristle_inner_patch_falloff(_e117, _e118);
    let _e120 = THICKNESS_1;
    let _e121 = gristle_inner_strength_at((_e108 - length((_e109 - (_e110.down * _e112)))), _e119, _e120);
    strength_7 = _e121;
    let _e123 = strength_7;
    let _e124 = DEPTH_RAMP_1;
    let _e125 = depth_5;
    let _e127 = mark_31;
    let _e130 = gristle_inner_ease_1(_e124, (abs(_e125) / _e127.scale));
    let _e132 = FACING_RAMP_3;
    let _e133 = facing_9;
    let _e134 = gristle_inner_ease_1(_e132, _e133);
    return ((_e123 * _e130) * _e134);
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
    let _e51 = rest_25;
    let _e52 = mark_33;
    offset_7 = (_e51 - _e52.centre);
    let _e56 = rest_25;
    let _e57 = LOBE_FREQUENCY;
    let _e58 = mark_33;
    let _e62 = mark_33;
    let _e68 = gristle_inner_noise_1(((_e56 * (_e57 / _e58.scale)) + vec3((_e62.seed * 40f))));
    lobes_2 = _e68;
    let _e76 = rest_25;
    let _e77 = mark_33;
    let _e79 = rest_25;
    let _e80 = mark_33;
    let _e84 = is_cloth_13;
    if _e84 {
        local_21 = 0f;
    } else {
        let _e86 = STREAKING;
        local_21 = _e86;
    }
    let _e88 = local_21;
    streaked = (_e76 - ((_e77.down * dot(_e79, _e80.down)) * _e88));
    let _e92 = streaked;
    let _e94 = MOTTLE_FREQUENCY;
    let _e95 = mark_33;
    let _e99 = gristle_inner_noise_1(((gristle_inner_NOISE_TURN * _e92) * (_e94 / _e95.scale)));
    mottle_2 = _e99;
    let _e101 = LOBE_REACH_1;
    let _e102 = lobes_2;
    let _e106 = MOTTLE_REACH_1;
    let _e107 = mottle_2;
    let _e112 = mark_33;
    ragged = (((_e101 * (_e102 - 0.5f)) + (_e106 * (_e107 - 0.5f))) * _e112.scale);
    let _e116 = mark_33;
    let _e118 = offset_7;
    let _e119 = mark_33;
    let _e123 = WICKING_2;
    let _e124 = mark_33;
    let _e127 = mark_33;
    let _e128 = is_cloth_13;
    let _e129 = gristle_inner_wicked(_e127, _e128);
    let _e131 = lobes_2;
    under_tide = ((_e116.run + dot(_e118, _e119.down)) + (((_e123 * _e124.scale) * _e129) * _e131));
    let _e135 = mark_33;
    let _e137 = offset_7;
    let _e140 = mark_33;
    let _e142 = gristle_inner_from_segment(_e137, vec3(0f), _e140.normal);
    let _e146 = LOBE_REACH_1;
    let _e148 = mark_33;
    on_limb = ((_e135.radius - length(_e142)) - ((0.5f * _e146) * _e148.scale));
    let _e153 = under_tide;
    let _e154 = on_limb;
    let _e156 = ragged;
    inside_4 = (min(_e153, _e154) + _e156);
    let _e159 = is_cloth_13;
    if !(_e159) {
        let _e161 = inside_4;
        let _e162 = GAP_REACH;
        let _e163 = mark_33;
        let _e166 = mottle_2;
        let _e167 = lobes_2;
        let _e170 = GAP_NOISE;
        inside_4 = min(_e161, ((_e162 * _e163.scale) * (mix(_e166, _e167, 0.3f) - _e170)));
    }
    let _e174 = THINNEST_1;
    let _e175 = MOTTLE_THICKNESS_1;
    let _e176 = mottle_2;
    let _e177 = gristle_inner_square(_e176);
    let _e180 = DEPTH_THICKNESS;
    let _e181 = inside_4;
    let _e185 = mark_33;
    thickness_4 = ((_e174 + (_e175 * _e177)) + ((_e180 * max(_e181, 0f)) / _e185.scale));
    let _e190 = WIPED_STRENGTH;
    let _e191 = WIPED_REACH;
    let _e193 = mark_33;
    let _e197 = inside_4;
    let _e198 = gristle_inner_ease((-(_e191) * _e193.scale), 0f, _e197);
    let _e200 = mottle_2;
    wiped = ((_e190 * _e198) * _e200);
    let _e203 = inside_4;
    let _e204 = mark_33;
    let _e205 = is_cloth_13;
    let _e206 = gristle_inner_patch_falloff(_e204, _e205);
    let _e207 = thickness_4;
    let _e210 = gristle_inner_strength_at(_e203, _e206, min(_e207, 4f));
    let _e211 = wiped;
    return (_e210 + _e211);
}

fn gristle_inner_wound_noise_offset(wound: gristle_inner_Wound) -> vec3<f32> {
    var wound_1: gristle_inner_Wound;

    wound_1 = wound;
    let _e27 = wound_1;
    return vec3((_e27.seed * 60f));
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
    let _e35 = shape_1;
    if (_e35 == gristle_inner_WOUND_CRUSH) {
        let _e37 = CRUSH;
        local_24 = _e37;
    } else {
        let _e38 = shape_1;
        if (_e38 == gristle_inner_WOUND_RAGGED) {
            let _e40 = RAGGED;
            local_23 = _e40;
        } else {
            let _e41 = shape_1;
            if (_e41 == gristle_inner_WOUND_PUNCTURE) {
                let _e43 = PUNCTURE;
                local_22 = _e43;
            } else {
                let _e44 = GASH;
                local_22 = _e44;
            }
            let _e46 = local_22;
            local_23 = _e46;
        }
        let _e48 = local_23;
        local_24 = _e48;
    }
    let _e50 = local_24;
    return _e50;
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
    let _e39 = q_14;
    let _e41 = q_14;
    let _e43 = NUDGE_3;
    let _e47 = POINTS_1;
    let _e51 = tear_4;
    let _e52 = TWIST_1;
    phase_1 = fract(((atan2(_e39.y, (_e41.x + _e43)) * ((0.5f * _e47) / gristle_inner_PI)) + (_e51 * _e52)));
    let _e57 = FLAP_1;
    let _e58 = POINT_LENGTH;
    let _e60 = phase_1;
    let _e64 = gristle_inner_square(((2f * _e60) - 1f));
    return (_e57 - (_e58 * _e64));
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
    let _e43 = wound_3;
    let _e44 = gristle_inner_wound_noise_offset(_e43);
    offset_8 = _e44;
    let _e46 = p_46;
    let _e47 = TEAR_FREQUENCY;
    let _e48 = wound_3;
    let _e53 = offset_8;
    let _e55 = gristle_inner_noise_slope(((_e46 * (_e47 / _e48.size.y)) + _e53));
    tear_5 = _e55;
    let _e57 = small_3;
    if _e57 {
        local_25 = 0.5f;
    } else {
        let _e59 = p_46;
        let _e61 = FRAY_FREQUENCY_1;
        let _e62 = wound_3;
        let _e67 = offset_8;
        let _e69 = gristle_inner_noise_1((((gristle_inner_NOISE_TURN * _e59) * (_e61 / _e62.size.y)) + _e67));
        local_25 = _e69;
    }
    let _e71 = local_25;
    fray_3 = _e71;
    let _e74 = wound_3;
    let _e77 = wound_3;
    let _e82 = gristle_inner_saturate((1f - (_e74.size.y / _e77.size.x)));
    elongation = _e82;
    let _e84 = p_46;
    let _e86 = wound_3;
    q_15 = (_e84.xy / _e86.size);
    let _e91 = q_15;
    let _e94 = TAPER_1;
    let _e95 = elongation;
    let _e97 = q_15;
    let _e99 = gristle_inner_square(_e97.x);
    q_15.y = (_e91.y / (1f - ((_e94 * _e95) * min(_e99, 1f))));
    let _e105 = wound_3;
    let _e107 = gristle_inner_wound_raggedness(_e105.shape);
    raggedness_1 = _e107;
    let _e109 = wound_3;
    let _e112 = small_3;
    if ((_e109.shape == gristle_inner_WOUND_RAGGED) && !(_e112)) {
        let _e115 = q_15;
        let _e116 = tear_5;
        let _e118 = gristle_inner_wound_star(_e115, _e116.w);
        local_26 = _e118;
    } else {
        local_26 = 0f;
    }
    let _e121 = local_26;
    star = _e121;
    let _e123 = q_15;
    let _e124 = p_46;
    let _e126 = wound_3;
    radial_12 = length(vec3<f32>(_e123.x, _e123.y, (_e124.z / _e126.size.x)));
    let _e135 = radial_12;
    let _e136 = tear_5;
    let _e140 = raggedness_1;
    let _e142 = fray_3;
    let _e145 = raggedness_1;
    let _e147 = FRAY_SHARE_1;
    let _e150 = star;
    let _e151 = radial_12;
    let _e152 = gristle_inner_saturate(_e151);
    radial_12 = (_e135 + ((((_e136.w - 0.5f) * _e140) + (((_e142 - 0.5f) * _e145) * _e147)) + (_e150 * _e152)));
    let _e156 = tear_5;
    let _e157 = fray_3;
    let _e158 = radial_12;
    let _e159 = footprint_13;
    let _e160 = wound_3;
    let _e164 = MIN_BLUR;
    let _e166 = q_15;
    let _e167 = wound_3;
    let _e170 = gristle_inner_unit((_e166 / _e167.size));
    return gristle_inner_WoundOutline(_e156, _e157, _e158, max((_e159 / _e160.size.y), _e164), vec3<f32>(_e170.x, _e170.y, 0f));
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
    let _e41 = wound_5;
    let _e45 = wound_5;
    let _e49 = SINK_RAMP;
    let _e50 = outline_1;
    let _e52 = gristle_inner_ease_1(_e49, _e50.radial);
    let _e54 = wound_5;
    if (_e54.shape == gristle_inner_WOUND_BELLY) {
        let _e57 = BELLY_SINK;
        local_27 = _e57;
    } else {
        local_27 = 1f;
    }
    let _e60 = local_27;
    sunk = (((min(_e41.depth, 1f) * _e45.size.y) * _e52) * _e60);
    let _e63 = p_48;
    let _e64 = towards_eye_1;
    let _e65 = sunk;
    let _e67 = towards_eye_1;
    let _e69 = MIN_COSINE;
    return (_e63 - ((_e64 * _e65) / vec3(max(_e67.z, _e69))));
}

fn gristle_inner_wound_plain_muscle(wound_6: gristle_inner_Wound) -> gristle_inner_Tissue {
    var wound_7: gristle_inner_Wound;
    var WET_BLOOD: f32 = 3.2f;
    var DRY_BLOOD_2: f32 = 3.5f;
    var ROUGHNESS: f32 = 0.42f;
    var OPEN: f32 = 0.84f;
    var film_13: vec3<f32>;

    wound_7 = wound_6;
    let _e35 = wound_7;
    let _e37 = wound_7;
    let _e39 = gristle_inner_dried(_e35.absorption, _e37.dryness);
    let _e40 = WET_BLOOD;
    let _e41 = DRY_BLOOD_2;
    let _e42 = wound_7;
    let _e46 = gristle_inner_through_blood(_e39, (_e40 + (_e41 * _e42.dryness)));
    film_13 = _e46;
    let _e48 = wound_7;
    let _e51 = film_13;
    let _e55 = ROUGHNESS;
    let _e56 = OPEN;
    return gristle_inner_Tissue((_e48.palette.flesh * _e51), vec3(0f), _e55, _e56);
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
    let _e48 = wound_9;
    is_puncture = (_e48.shape == gristle_inner_WOUND_PUNCTURE);
    let _e52 = floor_point_1;
    let _e54 = wound_9;
    let _e58 = outline_3;
    let _e63 = RAGGEDNESS_1;
    radial_13 = (length((_e52.xy / _e54.size)) + ((_e58.tear.w - 0.5f) * _e63));
    let _e67 = is_puncture;
    if _e67 {
        let _e68 = PUNCTURE_RADIUS;
        local_28 = _e68;
    } else {
        let _e69 = RADIUS_1;
        local_28 = _e69;
    }
    let _e71 = local_28;
    let _e72 = CORE_RADIUS_1;
    let _e73 = radial_13;
    let _e74 = gristle_inner_ease(_e71, _e72, _e73);
    let _e75 = is_puncture;
    if _e75 {
        local_29 = 1f;
    } else {
        let _e77 = wound_9;
        local_29 = min(_e77.depth, 1f);
    }
    let _e82 = local_29;
    cavity_7 = (_e74 * _e82);
    let _e86 = (*tissue_1);
    let _e88 = wound_9;
    let _e90 = FLOOR_BLOOD;
    let _e91 = CAVITY_BLOOD;
    let _e92 = cavity_7;
    let _e95 = gristle_inner_through_blood(_e88.absorption, (_e90 + (_e91 * _e92)));
    let _e97 = DARKENING;
    let _e98 = cavity_7;
    (*tissue_1).albedo = (_e86.albedo * (_e95 * (1f - (_e97 * _e98))));
    let _e104 = (*tissue_1);
    let _e107 = OCCLUSION;
    let _e108 = cavity_7;
    (*tissue_1).open = (_e104.open * (1f - (_e107 * _e108)));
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
    let _e43 = SPECKLE_BLOOD;
    let _e44 = outline_5;
    let _e47 = wound_11;
    if (_e47.shape == gristle_inner_WOUND_BELLY) {
        let _e50 = BELLY_SPECKLE;
        local_30 = _e50;
    } else {
        local_30 = 1f;
    }
    let _e53 = local_30;
    speckles = ((_e43 * _e44.fray) * _e53);
    let _e56 = THINNEST_BLOOD_3;
    let _e57 = speckles;
    let _e59 = CLOT_BLOOD_1;
    let _e60 = CLOT_RAMP_1;
    let _e61 = outline_5;
    let _e64 = gristle_inner_ease_1(_e60, _e61.tear.w);
    let _e67 = DRY_BLOOD_3;
    let _e68 = wound_11;
    blood_17 = (((_e56 + _e57) + (_e59 * _e64)) + (_e67 * _e68.dryness));
    let _e73 = wound_11;
    let _e75 = wound_11;
    let _e77 = gristle_inner_dried(_e73.absorption, _e75.dryness);
    let _e78 = blood_17;
    let _e79 = gristle_inner_through_blood(_e77, _e78);
    return _e79;
}

fn gristle_inner_wound_lump_noise(wound_12: gristle_inner_Wound, floor_point_2: vec3<f32>) -> vec4<f32> {
    var wound_13: gristle_inner_Wound;
    var floor_point_3: vec3<f32>;
    var local_31: f32;
    var frequency: f32;

    wound_13 = wound_12;
    floor_point_3 = floor_point_2;
    let _e29 = wound_13;
    if (_e29.shape == gristle_inner_WOUND_BELLY) {
        local_31 = 1.9f;
    } else {
        local_31 = 1.1f;
    }
    let _e35 = local_31;
    let _e36 = wound_13;
    frequency = (_e35 / _e36.size.y);
    let _e41 = floor_point_3;
    let _e42 = frequency;
    let _e44 = wound_13;
    let _e45 = gristle_inner_wound_noise_offset(_e44);
    let _e47 = gristle_inner_noise_slope(((_e41 * _e42) - _e45));
    return _e47;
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
    let _e58 = floor_point_5;
    let _e60 = SLANT;
    let _e61 = floor_point_5;
    let _e65 = wound_15;
    let _e69 = NARROWNESS;
    across_1 = (((_e58.y + (_e60 * _e61.x)) / _e65.size.y) * _e69);
    let _e72 = DEPTH_RAMP_2;
    let _e73 = wound_15;
    let _e75 = gristle_inner_ease_1(_e72, _e73.depth);
    let _e76 = SIDE_RAMP;
    let _e77 = across_1;
    let _e79 = outline_7;
    let _e83 = RAGGEDNESS_2;
    let _e86 = gristle_inner_ease_1(_e76, (abs(_e77) + ((_e79.fray - 0.5f) * _e83)));
    let _e88 = END_RAMP_2;
    let _e89 = outline_7;
    let _e91 = gristle_inner_ease_1(_e88, _e89.radial);
    share_4 = ((_e75 * _e86) * _e91);
    let _e94 = wound_15;
    let _e97 = film_15;
    let _e100 = CREST_BRIGHTNESS;
    let _e101 = SIDE_DARKENING;
    let _e102 = across_1;
    let _e103 = gristle_inner_square(_e102);
    albedo_3 = ((_e94.palette.bone * sqrt(_e97)) * (_e100 - (_e101 * _e103)));
    let _e109 = albedo_3;
    let _e110 = ROUGHNESS_1;
    let _e111 = share_4;
    gristle_inner_cover_with(tissue_2, _e109, _e110, _e111);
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
    let _e53 = lumps_1;
    let _e55 = CONTOURS;
    across_2 = ((2f * fract((_e53.w * _e55))) - 1f);
    let _e62 = wound_17;
    if (_e62.shape == gristle_inner_WOUND_BELLY) {
        let _e65 = REACH_RAMP_3;
        let _e66 = outline_9;
        let _e68 = gristle_inner_ease_1(_e65, _e66.radial);
        let _e69 = SIDE_RAMP_1;
        let _e70 = across_2;
        let _e72 = gristle_inner_ease_1(_e69, abs(_e70));
        local_32 = (_e68 * _e72);
    } else {
        local_32 = 0f;
    }
    let _e76 = local_32;
    share_5 = _e76;
    let _e78 = wound_17;
    let _e80 = CREST_BLOOD;
    let _e81 = SIDE_BLOOD;
    let _e82 = across_2;
    let _e83 = gristle_inner_square(_e82);
    let _e86 = gristle_inner_through_blood(_e78.absorption, (_e80 + (_e81 * _e83)));
    blood_18 = _e86;
    let _e89 = wound_17;
    let _e92 = film_17;
    let _e95 = blood_18;
    let _e97 = BRIGHTNESS;
    let _e99 = ROUGHNESS_2;
    let _e100 = share_5;
    gristle_inner_cover_with(tissue_3, (((_e89.palette.organ * sqrt(_e92)) * _e95) * _e97), _e99, _e100);
    let _e103 = (*tissue_3);
    let _e105 = lumps_1;
    let _e107 = gristle_inner_unit_1(_e105.xyz);
    let _e108 = across_2;
    let _e110 = share_5;
    (*tissue_3).relief = (_e103.relief - ((_e107 * _e108) * _e110));
    let _e113 = share_5;
    return _e113;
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
    let _e44 = RING_RAMP;
    let _e46 = outline_11;
    let _e49 = RING_RAMP;
    let _e51 = outline_11;
    let _e54 = outline_11;
    let _e56 = gristle_inner_ease((_e44.x - _e46.blur), (_e49.y + _e51.blur), _e54.radial);
    ring = _e56;
    let _e58 = ring;
    let _e59 = LOBE_RAMP;
    let _e60 = lumps_3;
    let _e61 = gristle_inner_ease_1(_e59, _e60);
    let _e63 = wound_19;
    share_6 = ((_e58 * _e61) * select(0f, 1f, (_e63.shape != gristle_inner_WOUND_CRUSH)));
    let _e72 = wound_19;
    let _e75 = film_19;
    let _e77 = ROUGHNESS_3;
    let _e78 = share_6;
    gristle_inner_cover_with(tissue_4, (_e72.palette.fat * _e75), _e77, _e78);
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
    let _e40 = RING_RAMP_1;
    let _e42 = outline_13;
    let _e45 = RING_RAMP_1;
    let _e47 = outline_13;
    let _e50 = outline_13;
    let _e52 = gristle_inner_ease((_e40.x - _e42.blur), (_e45.y + _e47.blur), _e50.radial);
    ring_1 = _e52;
    let _e55 = wound_21;
    let _e58 = wound_21;
    let _e60 = DERMIS_BLOOD;
    let _e61 = gristle_inner_through_blood(_e58.absorption, _e60);
    let _e63 = film_21;
    let _e65 = ROUGHNESS_4;
    let _e66 = ring_1;
    gristle_inner_cover_with(tissue_5, ((_e55.palette.organ * _e61) * _e63), _e65, _e66);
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
    let _e56 = outline_15;
    radial_14 = _e56.radial;
    let _e59 = FOOT_RAMP;
    let _e60 = radial_14;
    let _e61 = gristle_inner_ease_1(_e59, _e60);
    let _e62 = TOP_RAMP;
    let _e63 = radial_14;
    let _e64 = gristle_inner_ease_1(_e62, _e63);
    let _e66 = LIP_RAMP;
    let _e67 = radial_14;
    let _e68 = gristle_inner_ease_1(_e66, _e67);
    let _e69 = LIP_STEEPNESS;
    steepness_1 = ((_e61 * _e64) - (_e68 * _e69));
    let _e73 = outline_15;
    let _e75 = GRAZE_SLOPE;
    let _e76 = wound_23;
    let _e82 = outline_15;
    let _e85 = TEAR_SLOPE;
    slope_3 = ((_e73.outward * (_e75 + min(_e76.depth, 1f))) + (_e82.tear.xyz * _e85));
    let _e90 = (*tissue_6);
    let _e92 = slope_3;
    let _e93 = steepness_1;
    let _e96 = coils_1;
    (*tissue_6).relief = (_e90.relief + ((_e92 * _e93) * (1f - _e96)));
    let _e101 = (*tissue_6);
    let _e104 = SHADOW_OCCLUSION;
    let _e105 = SHADOW_HALF_WIDTH;
    let _e107 = radial_14;
    let _e108 = SHADOW_RADIUS;
    let _e111 = gristle_inner_ease(_e105, 0f, abs((_e107 - _e108)));
    (*tissue_6).open = (_e101.open * (1f - (_e104 * _e111)));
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
    let _e40 = p_50;
    let _e42 = THREAD_FREQUENCY_1;
    let _e44 = fray_5;
    let _e50 = gristle_inner_square(((2f * fract(((_e40.x * _e42) + _e44))) - 1f));
    thread = _e50;
    let _e52 = HEM;
    let _e53 = THREAD_LENGTH_1;
    let _e54 = thread;
    let _e56 = fray_5;
    let _e58 = THREAD_WIDTH;
    let _e59 = footprint_15;
    let _e60 = gristle_inner_resolved(_e58, _e59);
    return (_e52 + (((_e53 * _e54) * _e56) * _e60));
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
    let _e39 = wound_25;
    is_crush = (_e39.shape == gristle_inner_WOUND_CRUSH);
    let _e43 = is_crush;
    if _e43 {
        let _e44 = CRUSH_REACH;
        local_33 = _e44;
    } else {
        let _e45 = REACH;
        local_33 = _e45;
    }
    let _e47 = local_33;
    let _e49 = outline_17;
    let _e51 = gristle_inner_ease(_e47, 1f, _e49.radial);
    let _e52 = is_crush;
    if _e52 {
        let _e53 = CRUSH_SWELLING;
        local_34 = _e53;
    } else {
        local_34 = 1f;
    }
    let _e56 = local_34;
    swelling_2 = (_e51 * _e56);
    let _e59 = wound_25;
    let _e61 = BRUISE_BLOOD;
    let _e62 = swelling_2;
    let _e64 = gristle_inner_through_blood(_e59.absorption, (_e61 * _e62));
    let _e66 = DARKENING_1;
    let _e67 = swelling_2;
    return (_e64 * (1f - (_e66 * _e67)));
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
    let _e35 = wound_27;
    let _e36 = p_52;
    let _e37 = footprint_17;
    let _e38 = small_5;
    let _e39 = gristle_inner_wound_outline(_e35, _e36, _e37, _e38);
    outline_18 = _e39;
    let _e41 = wound_27;
    let _e42 = outline_18;
    let _e43 = p_52;
    let _e44 = towards_eye_3;
    let _e45 = gristle_inner_wound_floor_point(_e41, _e42, _e43, _e44);
    floor_point_6 = _e45;
    let _e47 = wound_27;
    let _e48 = gristle_inner_wound_plain_muscle(_e47);
    tissue_7 = _e48;
    let _e51 = outline_18;
    lumps_4 = (vec4(1f) - _e51.tear);
    let _e56 = small_5;
    if !(_e56) {
        {
            let _e58 = floor_point_6;
            let _e59 = wound_27;
            let _e60 = gristle_inner_wound_noise_offset(_e59);
            in_muscle = (_e58 + _e60);
            let _e63 = in_muscle;
            let _e64 = wound_27;
            let _e67 = wound_27;
            let _e69 = wound_27;
            let _e71 = footprint_17;
            let _e72 = gristle_inner_muscle(_e63, _e64.palette.flesh, _e67.absorption, _e69.dryness, _e71);
            tissue_7 = _e72;
            let _e73 = wound_27;
            let _e74 = floor_point_6;
            let _e75 = gristle_inner_wound_lump_noise(_e73, _e74);
            lumps_4 = _e75;
        }
    }
    let _e76 = wound_27;
    let _e77 = outline_18;
    let _e78 = gristle_inner_wound_film(_e76, _e77);
    film_22 = _e78;
    let _e81 = wound_27;
    let _e82 = outline_18;
    let _e83 = floor_point_6;
    gristle_inner_wound_add_cavity((&tissue_7), _e81, _e82, _e83);
    let _e86 = wound_27;
    let _e87 = outline_18;
    let _e88 = floor_point_6;
    let _e89 = film_22;
    gristle_inner_wound_add_bone((&tissue_7), _e86, _e87, _e88, _e89);
    let _e92 = wound_27;
    let _e93 = outline_18;
    let _e94 = lumps_4;
    let _e95 = film_22;
    let _e97 = gristle_inner_wound_add_coils((&tissue_7), _e92, _e93, _e94, _e95);
    coils_2 = _e97;
    let _e100 = wound_27;
    let _e101 = outline_18;
    let _e102 = lumps_4;
    let _e104 = film_22;
    gristle_inner_wound_add_fat((&tissue_7), _e100, _e101, _e102.w, _e104);
    let _e107 = wound_27;
    let _e108 = outline_18;
    let _e109 = film_22;
    gristle_inner_wound_add_dermis((&tissue_7), _e107, _e108, _e109);
    let _e112 = wound_27;
    let _e113 = outline_18;
    let _e114 = coils_2;
    gristle_inner_wound_add_walls((&tissue_7), _e112, _e113, _e114);
    let _e118 = wound_27;
    if _e118.in_cloth {
        let _e120 = p_52;
        let _e121 = outline_18;
        let _e123 = footprint_17;
        let _e124 = gristle_inner_wound_cloth_overhang(_e120, _e121.fray, _e123);
        local_35 = _e124;
    } else {
        local_35 = 0f;
    }
    let _e127 = local_35;
    overhang = _e127;
    let _e129 = OPENING;
    let _e130 = outline_18;
    let _e133 = OPENING;
    let _e134 = outline_18;
    let _e137 = outline_18;
    let _e139 = overhang;
    let _e141 = gristle_inner_ease((_e129 + _e130.blur), (_e133 - _e134.blur), (_e137.radial + _e139));
    cover = _e141;
    let _e143 = tissue_7;
    let _e144 = cover;
    let _e145 = wound_27;
    let _e146 = outline_18;
    let _e147 = gristle_inner_wound_bruise(_e145, _e146);
    return gristle_inner_WoundSurface(_e143, _e144, _e147);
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
    let _e42 = q_17;
    let _e44 = SPACING_2;
    let _e45 = scale_10;
    cell_6 = floor((_e42.xy / vec2((_e44 * _e45))));
    let _e51 = cell_6;
    let _e52 = cavity_9;
    let _e54 = gristle_inner_cell_rolls(_e51, _e52.seed);
    rolls_3 = _e54;
    let _e56 = cell_6;
    let _e60 = rolls_3;
    let _e65 = JITTER_1;
    let _e68 = SPACING_2;
    let _e70 = scale_10;
    middle_1 = ((((_e56 + vec2(0.5f)) + ((_e60.xy - vec2(0.5f)) * _e65)) * _e68) * _e70);
    let _e73 = rolls_3;
    let _e75 = CHANCE_RAMP;
    let _e76 = middle_1;
    let _e77 = q_17;
    let _e83 = cavity_9;
    let _e87 = gristle_inner_ease_1(_e75, (length(vec3<f32>(_e76.x, _e76.y, _e77.z)) / _e83.radii.x));
    is_struck = (_e73.z < ((_e87 * 0.7f) - 0.05f));
    let _e94 = is_struck;
    if _e94 {
        let _e95 = q_17;
        let _e97 = middle_1;
        let _e99 = RADIUS_2;
        let _e100 = scale_10;
        let _e104 = rolls_3;
        local_36 = ((_e95.xy - _e97) / vec2(((_e99 * _e100) * (0.6f + (0.6f * _e104.w)))));
    } else {
        local_36 = gristle_inner_NO_PIT;
    }
    let _e112 = local_36;
    return _e112;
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
    let _e42 = q_19;
    let _e44 = cavity_11;
    let _e48 = q_19;
    let _e50 = cavity_11;
    let _e54 = NUDGE_4;
    let _e57 = TEETH;
    turns = ((atan2((_e42.y / _e44.radii.y), ((_e48.x / _e50.radii.x) + _e54)) * _e57) / 6.2831855f);
    let _e64 = turns;
    let _e68 = cavity_11;
    let _e70 = gristle_inner_cell_rolls(vec2<f32>(floor(_e64), 0f), _e68.seed);
    rolls_4 = _e70;
    let _e72 = turns;
    let _e76 = q_19;
    let _e77 = cavity_11;
    let _e82 = RING;
    let _e85 = rolls_4;
    let _e90 = TOOTH;
    let _e95 = rolls_4;
    let _e98 = rolls_4;
    offset_9 = (vec2<f32>((fract(_e72) - 0.5f), ((length((_e76 / _e77.radii.xyx)) - _e82) + (0.25f * _e85.x))) / (_e90 * (vec2(0.6f) + ((vec2<f32>(0.5f, 2.2f) * _e95.yz) * _e98.yz))));
    let _e106 = q_19;
    let _e108 = gristle_inner_unit(_e106.xy);
    outward = _e108;
    let _e110 = turns;
    let _e117 = TEETH;
    let _e121 = CORNER;
    has_tooth = (abs(cos(((((floor(_e110) + 0.5f) * 2f) * gristle_inner_PI) / _e117))) < _e121);
    let _e124 = has_tooth;
    if _e124 {
        let _e125 = outward;
        let _e126 = offset_9;
        let _e129 = outward;
        let _e132 = outward;
        let _e135 = offset_9;
        local_37 = ((_e125 * _e126.y) + (vec2<f32>(-(_e129.y), _e132.x) * _e135.x));
    } else {
        local_37 = gristle_inner_NO_PIT;
    }
    let _e140 = local_37;
    return _e140;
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
    let _e67 = opening_2;
    let _e69 = carving_5;
    let _e71 = gristle_inner_cavity_at(_e67.row, _e69.scale);
    cavity_12 = _e71;
    let _e73 = rest_27;
    let _e74 = BLOTCH_FREQUENCY;
    let _e75 = carving_5;
    let _e79 = gristle_inner_noise_1((_e73 * (_e74 / _e75.scale)));
    blotch_1 = (_e79 - 0.5f);
    let _e84 = opening_2;
    let _e86 = cavity_12;
    let _e90 = blotch_1;
    let _e91 = BLOTCHINESS;
    let _e96 = gristle_inner_saturate((1f - ((_e84.flesh / _e86.bruise) * (1f + (_e90 * _e91)))));
    inward = _e96;
    let _e98 = rest_27;
    let _e99 = cavity_12;
    let _e102 = cavity_12;
    q_20 = ((_e98 - _e99.centre) * _e102.rest_from_cavity);
    let _e110 = inward;
    let _e111 = cavity_12;
    if (_e111.shape == gristle_inner_WOUND_GASH) {
        let _e114 = TIP_RAMP;
        let _e115 = q_20;
        let _e118 = cavity_12;
        let _e122 = gristle_inner_ease_1(_e114, (abs(_e115.x) / _e118.radii.x));
        local_38 = _e122;
    } else {
        local_38 = 1f;
    }
    let _e125 = local_38;
    inward = (_e110 * _e125);
    let _e127 = cavity_12;
    if (_e127.shape == gristle_inner_WOUND_CRUSH) {
        local_39 = 1f;
    } else {
        let _e131 = OPEN_BRUISE;
        local_39 = _e131;
    }
    let _e133 = local_39;
    let _e134 = is_cloth_15;
    strength_8 = (_e133 * select(0f, 1f, !(_e134)));
    let _e143 = inward;
    let _e144 = gristle_inner_ease(0f, 0.75f, _e143);
    let _e145 = strength_8;
    bruise = (_e144 * _e145);
    let _e157 = cavity_12;
    let _e160 = is_cloth_15;
    punctured = select(0f, 1f, ((_e157.shape == gristle_inner_WOUND_PUNCTURE) && !(_e160)));
    let _e167 = COLLAR_WIDTH;
    let _e168 = carving_5;
    let _e172 = blotch_1;
    let _e176 = opening_2;
    let _e178 = gristle_inner_ease(((_e167 * _e168.scale) * (1f + _e172)), 0f, _e176.surface);
    let _e179 = punctured;
    collar = (_e178 * _e179);
    let _e182 = SWELLING;
    let _e183 = cavity_12;
    if (_e183.shape == gristle_inner_WOUND_CRUSH) {
        local_40 = 1f;
    } else {
        let _e187 = WELT;
        local_40 = _e187;
    }
    let _e189 = local_40;
    swelling_3 = (_e182 * _e189);
    let _e192 = SCUFF_WIDTH;
    let _e193 = carving_5;
    let _e197 = opening_2;
    let _e199 = gristle_inner_ease((_e192 * _e193.scale), 0f, _e197.surface);
    scuff = _e199;
    let _e201 = cavity_12;
    if (_e201.shape == gristle_inner_WOUND_CRATER) {
        let _e204 = cavity_12;
        let _e205 = q_20;
        let _e206 = carving_5;
        let _e208 = gristle_inner_pellet_pit(_e204, _e205, _e206.scale);
        local_42 = _e208;
    } else {
        let _e209 = cavity_12;
        if (_e209.shape == gristle_inner_WOUND_BITE) {
            let _e212 = cavity_12;
            let _e213 = q_20;
            let _e214 = gristle_inner_tooth_pit(_e212, _e213);
            local_41 = _e214;
        } else {
            local_41 = gristle_inner_NO_PIT;
        }
        let _e216 = local_41;
        local_42 = _e216;
    }
    let _e218 = local_42;
    pit = _e218;
    let _e220 = pit;
    let _e222 = PIT_RAGGEDNESS;
    let _e223 = rest_27;
    let _e225 = BLOTCH_FREQUENCY;
    let _e227 = carving_5;
    let _e231 = gristle_inner_noise_1((_e223 * ((6f * _e225) / _e227.scale)));
    from_pit = (length(_e220) + (_e222 * (_e231 - 0.5f)));
    let _e237 = absorption_17;
    let _e238 = BRUISE_DEPTH;
    let _e239 = gristle_inner_flush_depth(_e237, _e238);
    let _e241 = bruise;
    let _e243 = bruise;
    let _e244 = blotch_1;
    let _e249 = absorption_17;
    let _e250 = COLLAR_DEPTH;
    let _e251 = gristle_inner_flush_depth(_e249, _e250);
    let _e252 = collar;
    let _e257 = PIT_DARKENING;
    let _e260 = from_pit;
    let _e261 = gristle_inner_ease(0.85f, 0.5f, _e260);
    let _e265 = absorption_17;
    let _e266 = BRUISE_BLOOD_1;
    let _e267 = bruise;
    let _e269 = SCUFF_BLOOD;
    let _e270 = scuff;
    let _e273 = PIT_BLOOD;
    let _e276 = from_pit;
    let _e277 = gristle_inner_ease(1.25f, 1f, _e276);
    let _e280 = gristle_inner_through_blood(_e265, (((_e266 * _e267) + (_e269 * _e270)) + (_e273 * _e277)));
    tint = ((exp((((-(_e239) * _e241) * (_e243 + (_e244 * 0.6f))) - (_e251 * _e252))) * (1f - (_e257 * _e261))) * _e280);
    let _e283 = ROLL;
    let _e285 = opening_2;
    let _e287 = ROLL_WIDTH;
    let _e288 = carving_5;
    let _e293 = gristle_inner_saturate((1f - (_e285.surface / (_e287 * _e288.scale))));
    let _e294 = gristle_inner_square(_e293);
    roll = (_e283 * _e294);
    let _e297 = cavity_12;
    let _e298 = rest_27;
    let _e299 = gristle_inner_smooth_gap(_e297, _e298);
    let _e301 = roll;
    let _e302 = swelling_3;
    let _e305 = inward;
    let _e308 = inward;
    let _e311 = strength_8;
    relief_3 = (_e299.xyz * (_e301 - ((((_e302 * 4f) * _e305) * (1f - _e308)) * _e311)));
    let _e316 = tint;
    let _e317 = relief_3;
    let _e318 = cavity_12;
    let _e320 = pit;
    let _e326 = PIT_SLOPE;
    let _e330 = from_pit;
    let _e331 = gristle_inner_ease(1.7f, 1.2f, _e330);
    return gristle_inner_Lip(_e316, (_e317 + (((_e318.rest_from_cavity * vec3<f32>(_e320.x, _e320.y, 0f)) * _e326) * _e331)));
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
    let _e35 = place_1;
    let _e37 = dpdx(_e35.xyz);
    rest_x = _e37;
    let _e39 = place_1;
    let _e41 = dpdy(_e39.xyz);
    rest_y = _e41;
    let _e43 = position_1;
    let _e44 = dpdx(_e43);
    host_x = _e44;
    let _e46 = position_1;
    let _e47 = dpdy(_e46);
    host_y = _e47;
    let _e49 = rest_x;
    let _e50 = rest_y;
    face_1 = cross(_e49, _e50);
    let _e53 = face_1;
    let _e55 = MIN_AREA;
    area = max(length(_e53), _e55);
    let _e58 = area;
    let _e59 = host_x;
    let _e60 = host_y;
    let _e63 = MIN_AREA;
    shrink = sqrt((_e58 / max(length(cross(_e59, _e60)), _e63)));
    let _e68 = area;
    let _e69 = rest_x;
    let _e70 = rest_x;
    let _e72 = rest_y;
    let _e73 = rest_y;
    let _e76 = MIN_AREA;
    footprint_18 = (_e68 / sqrt(max(max(dot(_e69, _e70), dot(_e72, _e73)), _e76)));
    let _e81 = place_1;
    let _e83 = skin_1;
    let _e85 = gristle_inner_unit_1(_e83.xyz);
    let _e86 = skin_1;
    let _e89 = skin_1;
    let _e94 = footprint_18;
    let _e95 = rest_y;
    let _e96 = face_1;
    let _e97 = area;
    let _e101 = area;
    let _e104 = face_1;
    let _e105 = area;
    let _e108 = rest_x;
    let _e110 = area;
    let _e113 = host_x;
    let _e114 = shrink;
    let _e116 = host_y;
    let _e117 = shrink;
    return gristle_inner_Spot(_e81.xyz, _e85, (_e86.w > gristle_inner_SUBSTANCE_EDGE), (_e89.w < -0.5f), _e94, (cross(_e95, (_e96 / vec3(_e97))) / vec3(_e101)), (cross((_e104 / vec3(_e105)), _e108) / vec3(_e110)), (_e113 * _e114), (_e116 * _e117));
}

fn gristle_inner_on_host_skin(spot: gristle_inner_Spot, direction: vec3<f32>) -> vec3<f32> {
    var spot_1: gristle_inner_Spot;
    var direction_1: vec3<f32>;

    spot_1 = spot;
    direction_1 = direction;
    let _e31 = spot_1;
    let _e33 = spot_1;
    let _e35 = direction_1;
    let _e38 = spot_1;
    let _e40 = spot_1;
    let _e42 = direction_1;
    return ((_e31.x_step * dot(_e33.x_gradient, _e35)) + (_e38.y_step * dot(_e40.y_gradient, _e42)));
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
    let _e35 = mark_35;
    radius_4 = _e35.centre_size.w;
    let _e39 = mark_35;
    let _e42 = marked_1;
    strength_9 = (_e39.normal_size.w * _e42.presence);
    let _e46 = mark_35;
    seed_20 = _e46.direction_seed.w;
    let _e50 = spot_3;
    let _e52 = mark_35;
    let _e56 = radius_4;
    p_53 = ((_e50.rest - _e52.centre_size.xyz) / vec3(_e56));
    let _e60 = p_53;
    let _e61 = spot_3;
    let _e63 = mark_35;
    let _e67 = gristle_inner_blemish_cover(_e60, dot(_e61.rest_normal, _e63.normal_size.xyz));
    let _e68 = spot_3;
    cover_1 = (_e67 * select(0f, 1f, !(_e68.is_hard)));
    let _e76 = mark_35;
    if (_e76.state.x == 0f) {
        let _e81 = albedo_5;
        let _e84 = seed_20;
        let _e85 = p_53;
        let _e86 = strength_9;
        let _e87 = marked_1;
        let _e89 = gristle_inner_black_eye(_e84, _e85, _e86, _e87.absorption);
        let _e90 = cover_1;
        let _e91 = spot_3;
        return (_e81 * mix(vec3(1f), _e89, vec3((_e90 * select(0f, 1f, !(_e91.is_cloth))))));
    }
    let _e101 = seed_20;
    let _e102 = p_53;
    let _e103 = radius_4;
    let _e104 = spot_3;
    let _e106 = gristle_inner_burn_at(_e101, _e102, _e103, _e104.footprint);
    burn_5 = _e106;
    let _e108 = albedo_5;
    let _e109 = albedo_5;
    let _e110 = burn_5;
    let _e111 = marked_1;
    let _e113 = gristle_inner_burn_transmittance(_e110, _e111.absorption);
    let _e115 = burn_5;
    let _e116 = marked_1;
    let _e118 = gristle_inner_burn_albedo(_e115, _e116.absorption);
    let _e120 = cover_1;
    let _e121 = strength_9;
    return mix(_e108, ((_e109 * _e113) + _e118), vec3((_e120 * _e121)));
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
    let _e37 = heat_5;
    let _e38 = spot_5;
    let _e40 = marked_3;
    let _e44 = marked_3;
    let _e46 = is_inert_3;
    let _e47 = spot_5;
    let _e50 = spot_5;
    let _e53 = spot_5;
    let _e55 = marked_3;
    let _e58 = gristle_inner_burnt_at(_e37, (_e38.rest / vec3(_e40.scale)), _e44.absorption, ((_e46 || _e47.is_cloth) || _e50.is_hard), (_e53.footprint / _e55.scale));
    burnt_1 = _e58;
    let _e60 = burnt_1;
    let _e62 = marked_3;
    cover_2 = (_e60.cover * _e62.presence);
    let _e66 = beneath_1;
    let _e68 = beneath_1;
    let _e70 = burnt_1;
    let _e73 = burnt_1;
    let _e76 = marked_3;
    let _e80 = beneath_1;
    let _e82 = burnt_1;
    let _e84 = marked_3;
    let _e87 = gristle_inner_dulled(_e82.roughness, _e84.gloss.y);
    let _e88 = cover_2;
    let _e90 = beneath_1;
    let _e92 = spot_5;
    let _e93 = burnt_1;
    let _e95 = gristle_inner_on_host_skin(_e92, _e93.relief);
    let _e96 = marked_3;
    let _e99 = gristle_inner_with_relief(_e90.normal, (_e95 * _e96.presence));
    let _e101 = cover_2;
    let _e102 = burnt_1;
    let _e104 = marked_3;
    return GristleSurface(mix(_e66.albedo, ((_e68.albedo * _e70.kept) + _e73.albedo), vec3(_e76.presence)), mix(_e80.roughness, _e87, _e88), _e99, 1f, _e101, (_e102.glow * _e104.presence));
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
    let _e37 = mark_37;
    let _e41 = mark_37;
    let _e44 = mark_37;
    let _e47 = mark_37;
    let _e50 = mark_37;
    let _e53 = mark_37;
    let _e56 = mark_37;
    let _e59 = marked_5;
    let _e61 = spot_7;
    let _e63 = mark_37;
    soak = gristle_inner_Soak(u32(_e37.state.x), _e41.centre_size.xyz, _e44.centre_size.w, _e47.normal_size.xyz, _e50.normal_size.w, _e53.direction_seed.xyz, _e56.direction_seed.w, _e59.scale, _e61.footprint, _e63.state.y);
    let _e68 = spot_7;
    let _e70 = soak;
    facing_10 = dot(_e68.rest_normal, _e70.normal);
    let _e75 = soak;
    if (_e75.kind == gristle_inner_SPRAY) {
        {
            let _e78 = soak;
            let _e79 = spot_7;
            let _e81 = facing_10;
            let _e82 = gristle_inner_spray_strength(_e78, _e79.rest, _e81);
            let _e83 = SPRAY_RAMP;
            let _e84 = spot_7;
            let _e86 = marked_5;
            let _e89 = gristle_inner_ease_1(_e83, (_e84.footprint / _e86.scale));
            strength_10 = (_e82 * _e89);
        }
    } else {
        let _e91 = soak;
        if (_e91.kind == gristle_inner_TRICKLE) {
            {
                let _e94 = soak;
                let _e95 = spot_7;
                let _e97 = spot_7;
                let _e99 = soak;
                let _e102 = spot_7;
                let _e104 = gristle_inner_trickle_strength(_e94, _e95.rest, dot(_e97.rest_normal, _e99.down), _e102.is_cloth);
                strength_10 = _e104;
            }
        } else {
            let _e105 = soak;
            if (_e105.kind == gristle_inner_TOUCH) {
                {
                    let _e108 = soak;
                    let _e109 = spot_7;
                    let _e111 = spot_7;
                    let _e113 = gristle_inner_touch_strength(_e108, _e109.rest, _e111.is_cloth);
                    strength_10 = _e113;
                }
            } else {
                {
                    let _e114 = soak;
                    let _e115 = spot_7;
                    let _e117 = facing_10;
                    let _e118 = spot_7;
                    let _e120 = gristle_inner_soak_strength(_e114, _e115.rest, _e117, _e118.is_cloth);
                    strength_10 = _e120;
                }
            }
        }
    }
    let _e122 = mark_37;
    let _e124 = _e122.state.yzw;
    let _e129 = strength_10;
    let _e131 = marked_5;
    return ((vec4<f32>(1f, _e124.x, _e124.y, _e124.z) * _e129) * _e131.presence);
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
    let _e37 = sum_1;
    let _e38 = _e37.zw;
    let _e39 = sum_1;
    let _e41 = sum_1;
    let _e44 = sum_1;
    let _e50 = sum_1;
    let _e54 = sum_1;
    let _e56 = sum_1;
    let _e59 = sum_1;
    let _e61 = slope_5;
    let _e62 = sum_1;
    let _e64 = slope_5;
    let _e65 = slope_5;
    let _e66 = gristle_inner_outline_coverage(_e62.x, _e64, _e65);
    film_23 = gristle_inner_Film((vec3<f32>(_e38.x, _e38.y, ((_e39.x - _e41.z) - _e44.w)) / vec3(_e50.x)), (_e54.y / _e56.x), _e59.x, _e61, _e66);
    let _e69 = spot_9;
    let _e71 = marked_7;
    let _e74 = gristle_inner_porosity_of(_e69.is_cloth, _e71.gloss.x);
    porosity_10 = _e74;
    let _e76 = film_23;
    let _e77 = porosity_10;
    let _e78 = gristle_inner_soaked_into(_e76, _e77);
    film_23 = _e78;
    let _e79 = film_23;
    let _e83 = spot_9;
    let _e85 = gristle_inner_blood_of(_e79, true, vec4(0f), _e83.footprint);
    blood_19 = _e85;
    let _e87 = spot_9;
    let _e88 = spot_9;
    let _e90 = slope_5;
    let _e93 = spot_9;
    let _e95 = slope_5;
    let _e99 = gristle_inner_on_host_skin(_e87, ((_e88.x_gradient * _e90.x) + (_e93.y_gradient * _e95.y)));
    gradient = _e99;
    let _e101 = gradient;
    let _e102 = blood_19;
    let _e103 = porosity_10;
    let _e104 = gristle_inner_meniscus_rise(_e102, _e103);
    relief_4 = (_e101 * _e104);
    let _e107 = relief_4;
    let _e109 = relief_4;
    let _e110 = relief_4;
    relief_4 = (_e107 * inverseSqrt((1f + dot(_e109, _e110))));
    let _e115 = film_23;
    let _e116 = blood_19;
    let _e117 = porosity_10;
    let _e118 = spot_9;
    let _e120 = gristle_inner_film_roughness(_e115, _e116, _e117, _e118.footprint);
    let _e121 = marked_7;
    let _e124 = gristle_inner_dulled(_e120, _e121.gloss.y);
    roughness_5 = _e124;
    let _e126 = beneath_3;
    let _e128 = film_23;
    let _e129 = blood_19;
    let _e130 = porosity_10;
    let _e131 = gristle_inner_transmittance(_e128, _e129, _e130);
    let _e133 = film_23;
    let _e134 = blood_19;
    let _e135 = gristle_inner_scattering_albedo(_e133, _e134);
    let _e137 = beneath_3;
    let _e139 = roughness_5;
    let _e140 = film_23;
    let _e143 = beneath_3;
    let _e145 = relief_4;
    let _e146 = film_23;
    let _e149 = gristle_inner_with_relief(_e143.normal, (_e145 * _e146.cover));
    let _e151 = beneath_3;
    let _e153 = film_23;
    let _e156 = beneath_3;
    let _e159 = film_23;
    let _e163 = film_23;
    let _e164 = blood_19;
    let _e165 = gristle_inner_glow_of(_e163, _e164);
    let _e166 = marked_7;
    return GristleSurface(((_e126.albedo * _e131) + _e135), mix(_e137.roughness, _e139, _e140.cover), _e149, 1f, max(_e151.cover, _e153.cover), ((_e156.emission * (1f - _e159.cover)) + (_e165 * _e166.glow)));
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
    let _e39 = mark_39;
    along_2 = _e39.direction_seed.xyz;
    let _e43 = mark_39;
    outward_1 = _e43.normal_size.xyz;
    let _e47 = outward_1;
    let _e48 = along_2;
    across_3 = cross(_e47, _e48);
    let _e51 = mark_39;
    let _e54 = mark_39;
    let _e58 = mark_39;
    let _e61 = mark_39;
    let _e64 = marked_9;
    let _e66 = mark_39;
    let _e69 = mark_39;
    let _e73 = marked_9;
    let _e75 = spot_11;
    wound_28 = gristle_inner_Wound(vec2<f32>(_e51.centre_size.w, _e54.normal_size.w), _e58.state.z, _e61.direction_seed.w, _e64.absorption, _e66.state.y, u32(_e69.state.x), _e73.palette, _e75.is_cloth);
    let _e79 = spot_11;
    let _e81 = mark_39;
    offset_10 = (_e79.rest - _e81.centre_size.xyz);
    let _e86 = spot_11;
    let _e87 = along_2;
    let _e88 = gristle_inner_on_host_skin(_e86, _e87);
    let _e89 = gristle_inner_unit_1(_e88);
    x_9 = _e89;
    let _e91 = spot_11;
    let _e92 = across_3;
    let _e93 = gristle_inner_on_host_skin(_e91, _e92);
    let _e94 = gristle_inner_unit_1(_e93);
    y = _e94;
    let _e96 = wound_28;
    let _e97 = offset_10;
    let _e98 = along_2;
    let _e100 = offset_10;
    let _e101 = across_3;
    let _e103 = offset_10;
    let _e104 = outward_1;
    let _e107 = to_eye_1;
    let _e108 = x_9;
    let _e110 = to_eye_1;
    let _e111 = y;
    let _e113 = to_eye_1;
    let _e114 = normal_3;
    let _e117 = spot_11;
    let _e120 = gristle_inner_wound_at(_e96, vec3<f32>(dot(_e97, _e98), dot(_e100, _e101), dot(_e103, _e104)), vec3<f32>(dot(_e107, _e108), dot(_e110, _e111), dot(_e113, _e114)), _e117.footprint, false);
    opening_3 = _e120;
    let _e122 = opening_3;
    tissue_8 = _e122.tissue;
    let _e125 = marked_9;
    let _e127 = spot_11;
    let _e129 = outward_1;
    let _e131 = gristle_inner_ease_1(gristle_inner_WOUND_FACING_RAMP, dot(_e127.rest_normal, _e129));
    let _e133 = spot_11;
    presence_2 = ((_e125.presence * _e131) * select(0f, 1f, !(_e133.is_hard)));
    let _e141 = presence_2;
    let _e142 = opening_3;
    share_7 = (_e141 * _e142.cover);
    let _e146 = beneath_5;
    let _e148 = opening_3;
    let _e151 = tissue_8;
    let _e153 = tissue_8;
    let _e155 = gristle_inner_direct_share(_e153.open);
    let _e157 = opening_3;
    albedo_6 = mix((_e146.albedo * _e148.bruise), (_e151.albedo * _e155), vec3(_e157.cover));
    let _e162 = tissue_8;
    let _e164 = marked_9;
    let _e167 = marked_9;
    let _e171 = gristle_inner_dulled(_e162.roughness, (_e164.gloss.y * _e167.palette.gloss));
    roughness_6 = _e171;
    let _e173 = normal_3;
    let _e174 = x_9;
    let _e175 = tissue_8;
    let _e179 = y;
    let _e180 = tissue_8;
    let _e185 = gristle_inner_with_relief(_e173, ((_e174 * _e175.relief.x) + (_e179 * _e180.relief.y)));
    bumped = _e185;
    let _e187 = beneath_5;
    let _e189 = albedo_6;
    let _e190 = presence_2;
    let _e193 = beneath_5;
    let _e195 = roughness_6;
    let _e196 = share_7;
    let _e198 = beneath_5;
    let _e200 = bumped;
    let _e201 = share_7;
    let _e204 = gristle_inner_unit_1(mix(_e198.normal, _e200, vec3(_e201)));
    let _e205 = beneath_5;
    let _e207 = tissue_8;
    let _e209 = share_7;
    let _e211 = beneath_5;
    let _e213 = share_7;
    let _e215 = beneath_5;
    let _e218 = share_7;
    return GristleSurface(mix(_e187.albedo, _e189, vec3(_e190)), mix(_e193.roughness, _e195, _e196), _e204, mix(_e205.occlusion, _e207.open, _e209), max(_e211.cover, _e213), (_e215.emission * (1f - _e218)));
}

fn gristle_inner_segment_of(limb: vec4<f32>) -> u32 {
    var limb_1: vec4<f32>;
    var segments: u32;
    var local_43: u32;
    var local_44: u32;
    var shift: u32;
    var local_45: u32;

    limb_1 = limb;
    let _e29 = limb_1;
    segments = u32((_e29.w + 0.5f));
    let _e35 = limb_1;
    if (_e35.z > 0f) {
        local_44 = 12u;
    } else {
        let _e40 = limb_1;
        if (_e40.y > 0f) {
            local_43 = 6u;
        } else {
            local_43 = 0u;
        }
        let _e47 = local_43;
        local_44 = _e47;
    }
    let _e49 = local_44;
    shift = _e49;
    let _e51 = limb_1;
    if (_e51.x > 0f) {
        let _e55 = segments;
        let _e56 = shift;
        local_45 = ((_e55 >> _e56) & 63u);
    } else {
        local_45 = 0u;
    }
    let _e62 = local_45;
    return _e62;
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
    let _e35 = draw_5;
    let _e36 = gristle_inner_carving_of(_e35);
    carving_6 = _e36;
    let _e38 = place_3;
    let _e42 = place_3;
    let _e44 = draw_5;
    let _e47 = gristle_inner_has_dissolved(_e42.xyz, bitcast<f32>(_e44.w));
    let _e49 = carving_6;
    let _e50 = limb_3;
    let _e51 = gristle_inner_segment_of(_e50);
    let _e52 = place_3;
    let _e54 = gristle_inner_is_sliced_away(_e49, _e51, _e52.xyz);
    let _e56 = carving_6;
    let _e57 = place_3;
    let _e59 = skin_3;
    let _e62 = gristle_inner_opening_at(_e56, _e57.xyz, (_e59.w > gristle_inner_SUBSTANCE_EDGE));
    return ((((_e38.w < 0f) || _e47) || _e54) || (_e62.surface < 0f));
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
    let _e43 = place_5;
    let _e44 = skin_5;
    let _e45 = position_3;
    let _e46 = gristle_inner_spot_of(_e43, _e44, _e45);
    spot_12 = _e46;
    let _e48 = draw_7;
    let _e49 = gristle_inner_marked_of(_e48);
    marked_10 = _e49;
    let _e51 = albedo_8;
    let _e52 = roughness_8;
    let _e53 = normal_5;
    surface = GristleSurface(_e51, _e52, _e53, 1f, 0f, vec3(0f));
    let _e60 = gristle_inner_no_heat();
    heat_6 = _e60;
    let _e64 = marked_10;
    let _e67 = marked_10;
    let _e70 = spot_12;
    let _e72 = marked_10;
    let _e74 = gristle_inner_next_mark(_e64.starts.x, _e67.starts.y, _e70.rest, _e72.scale);
    row_12 = _e74;
    loop {
        let _e76 = row_12;
        let _e77 = marked_10;
        if !((_e76 < _e77.starts.y)) {
            break;
        }
        {
            BALL_OF_HEAT = 2f;
            let _e94 = row_12;
            let _e95 = gristle_inner_mark_at(_e94);
            mark_40 = _e95;
            let _e97 = mark_40;
            let _e100 = BALL_OF_HEAT;
            if (_e97.state.x == _e100) {
                {
                    let _e102 = heat_6;
                    let _e103 = spot_12;
                    let _e105 = mark_40;
                    let _e107 = mark_40;
                    let _e109 = mark_40;
                    let _e112 = gristle_inner_with_ball(_e102, _e103.rest, _e105.centre_size, _e107.normal_size, _e109.direction_seed.xy);
                    heat_6 = _e112;
                    let _e113 = mark_40;
                    is_inert_4 = (_e113.state.y > 0f);
                }
            } else {
                {
                    let _e119 = surface;
                    let _e121 = marked_10;
                    let _e122 = spot_12;
                    let _e123 = mark_40;
                    let _e124 = gristle_inner_blemished(_e119.albedo, _e121, _e122, _e123);
                    surface.albedo = _e124;
                }
            }
        }
        continuing {
            let _e82 = row_12;
            let _e84 = marked_10;
            let _e87 = spot_12;
            let _e89 = marked_10;
            let _e91 = gristle_inner_next_mark((_e82 + gristle_inner_MARK_ROWS), _e84.starts.y, _e87.rest, _e89.scale);
            row_12 = _e91;
        }
    }
    let _e125 = heat_6;
    if (_e125.depth > 0f) {
        let _e129 = surface;
        let _e130 = marked_10;
        let _e131 = spot_12;
        let _e132 = heat_6;
        let _e133 = is_inert_4;
        let _e134 = gristle_inner_with_burns(_e129, _e130, _e131, _e132, _e133);
        surface = _e134;
    }
    let _e138 = marked_10;
    let _e141 = marked_10;
    let _e144 = spot_12;
    let _e146 = marked_10;
    let _e148 = gristle_inner_next_mark(_e138.starts.y, _e141.starts.z, _e144.rest, _e146.scale);
    row_12 = _e148;
    loop {
        let _e149 = row_12;
        let _e150 = marked_10;
        if !((_e149 < _e150.starts.z)) {
            break;
        }
        {
            let _e165 = sum_2;
            let _e166 = marked_10;
            let _e167 = spot_12;
            let _e168 = row_12;
            let _e169 = gristle_inner_mark_at(_e168);
            let _e170 = gristle_inner_patch_at(_e166, _e167, _e169);
            sum_2 = (_e165 + _e170);
        }
        continuing {
            let _e155 = row_12;
            let _e157 = marked_10;
            let _e160 = spot_12;
            let _e162 = marked_10;
            let _e164 = gristle_inner_next_mark((_e155 + gristle_inner_MARK_ROWS), _e157.starts.z, _e160.rest, _e162.scale);
            row_12 = _e164;
        }
    }
    let _e172 = marked_10;
    let _e174 = dpdx(_e172.scale);
    let _e175 = marked_10;
    let _e177 = dpdy(_e175.scale);
    is_sound = step(abs(vec2<f32>(_e174, _e177)), vec2(0f));
    let _e184 = sum_2;
    let _e186 = dpdx(_e184.x);
    let _e187 = sum_2;
    let _e189 = dpdy(_e187.x);
    let _e191 = is_sound;
    slope_6 = (vec2<f32>(_e186, _e189) * _e191);
    let _e194 = sum_2;
    if (_e194.x >= gristle_inner_MIN_STRENGTH) {
        let _e197 = surface;
        let _e198 = marked_10;
        let _e199 = spot_12;
        let _e200 = sum_2;
        let _e201 = slope_6;
        let _e202 = gristle_inner_bloodied(_e197, _e198, _e199, _e200, _e201);
        surface = _e202;
    }
    let _e203 = marked_10;
    let _e206 = marked_10;
    let _e209 = spot_12;
    let _e211 = marked_10;
    let _e213 = gristle_inner_next_mark(_e203.starts.z, _e206.starts.w, _e209.rest, _e211.scale);
    row_12 = _e213;
    loop {
        let _e214 = row_12;
        let _e215 = marked_10;
        if !((_e214 < _e215.starts.w)) {
            break;
        }
        {
            let _e230 = surface;
            let _e231 = marked_10;
            let _e232 = spot_12;
            let _e233 = row_12;
            let _e234 = gristle_inner_mark_at(_e233);
            let _e235 = to_eye_3;
            let _e236 = normal_5;
            let _e237 = gristle_inner_wounded(_e230, _e231, _e232, _e234, _e235, _e236);
            surface = _e237;
        }
        continuing {
            let _e220 = row_12;
            let _e222 = marked_10;
            let _e225 = spot_12;
            let _e227 = marked_10;
            let _e229 = gristle_inner_next_mark((_e220 + gristle_inner_MARK_ROWS), _e222.starts.w, _e225.rest, _e227.scale);
            row_12 = _e229;
        }
    }
    let _e238 = draw_7;
    let _e239 = gristle_inner_carving_of(_e238);
    carving_7 = _e239;
    let _e241 = carving_7;
    let _e242 = spot_12;
    let _e244 = spot_12;
    let _e246 = gristle_inner_opening_at(_e241, _e242.rest, _e244.is_cloth);
    opening_4 = _e246;
    let _e248 = opening_4;
    if (_e248.row != gristle_inner_NEVER) {
        {
            let _e251 = carving_7;
            let _e252 = opening_4;
            let _e253 = spot_12;
            let _e255 = marked_10;
            let _e257 = spot_12;
            let _e259 = spot_12;
            let _e262 = gristle_inner_lip_at(_e251, _e252, _e253.rest, _e255.absorption, (_e257.is_cloth || _e259.is_hard));
            lip = _e262;
            let _e265 = surface;
            let _e267 = lip;
            surface.albedo = (_e265.albedo * _e267.tint);
            let _e271 = surface;
            let _e273 = spot_12;
            let _e274 = lip;
            let _e276 = gristle_inner_on_host_skin(_e273, _e274.relief);
            let _e277 = gristle_inner_with_relief(_e271.normal, _e276);
            surface.normal = _e277;
        }
    }
    let _e278 = surface;
    return _e278;
}
