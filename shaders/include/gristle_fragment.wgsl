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

struct gristle_inner_Marked {
    starts: vec4<u32>,
    absorption: vec3<f32>,
    presence: f32,
    palette: gristle_inner_Palette,
    scale: f32,
    gloss: vec2<f32>,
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

struct GristleSurface {
    albedo: vec3<f32>,
    roughness: f32,
    normal: vec3<f32>,
    occlusion: f32,
    cover: f32,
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
const gristle_inner_HEADER_ROWS: u32 = 4u;
const gristle_inner_MARK_ROWS: u32 = 5u;
const gristle_inner_OUTSIDE: f32 = -1f;
const gristle_inner_SPRAY: u32 = 1u;
const gristle_inner_ROUND_CUT: u32 = 2u;
const gristle_inner_ROUND_FAR_WOUND: u32 = 3u;
const gristle_inner_WOUND_PUNCTURE: u32 = 1u;
const gristle_inner_WOUND_RAGGED: u32 = 2u;
const gristle_inner_WOUND_CRUSH: u32 = 3u;
const gristle_inner_WOUND_BELLY: u32 = 4u;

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

fn gristle_inner_noise(p: vec2<f32>) -> f32 {
    var p_1: vec2<f32>;
    var cell_2: vec2<f32>;
    var t_1: vec2<f32>;
    var h_3: vec2<u32>;
    var corners: vec4<f32>;
    var rows: vec2<f32>;

    p_1 = p;
    let _e5 = p_1;
    cell_2 = floor(_e5);
    let _e8 = p_1;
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

fn gristle_inner_noise_slope(p_2: vec3<f32>) -> vec4<f32> {
    var p_3: vec3<f32>;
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

    p_3 = p_2;
    let _e5 = p_3;
    cell_3 = floor(_e5);
    let _e8 = p_3;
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

fn gristle_inner_noise_1(p_4: vec3<f32>) -> f32 {
    var p_5: vec3<f32>;

    p_5 = p_4;
    let _e5 = p_5;
    let _e6 = gristle_inner_noise_slope(_e5);
    return _e6.w;
}

fn gristle_inner_has_dissolved(rest: vec3<f32>, presence: f32) -> bool {
    var rest_1: vec3<f32>;
    var presence_1: f32;

    rest_1 = rest;
    presence_1 = presence;
    let _e9 = presence_1;
    let _e12 = rest_1;
    let _e15 = gristle_inner_noise_1((_e12 * 23f));
    let _e18 = rest_1;
    let _e22 = gristle_inner_noise_1(((gristle_inner_NOISE_TURN * _e18) * 130f));
    let _e28 = presence_1;
    return ((_e9 < 1f) && (((_e15 * 0.55f) + (_e22 * 0.45f)) > mix(0.15f, 0.85f, _e28)));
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

fn gristle_inner_dried(absorption_2: vec3<f32>, dryness: f32) -> vec3<f32> {
    var absorption_3: vec3<f32>;
    var dryness_1: f32;
    var FRESH_SHARE: f32 = 0.36f;
    var CRUST_ABSORPTION: vec3<f32> = vec3<f32>(0.14f, 0.135f, 0.2f);

    absorption_3 = absorption_2;
    dryness_1 = dryness;
    let _e16 = absorption_3;
    let _e17 = absorption_3;
    let _e18 = FRESH_SHARE;
    let _e20 = CRUST_ABSORPTION;
    let _e22 = dryness_1;
    let _e23 = gristle_inner_saturate(_e22);
    return mix(_e16, ((_e17 * _e18) + _e20), vec3(_e23));
}

fn gristle_inner_muscle(p_6: vec3<f32>, color: vec3<f32>, absorption_4: vec3<f32>, dryness_2: f32, footprint_2: f32) -> gristle_inner_Tissue {
    var p_7: vec3<f32>;
    var color_1: vec3<f32>;
    var absorption_5: vec3<f32>;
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

    p_7 = p_6;
    color_1 = color;
    absorption_5 = absorption_4;
    dryness_3 = dryness_2;
    footprint_3 = footprint_2;
    let _e31 = p_7;
    let _e33 = PATCH_FREQUENCY;
    let _e35 = gristle_inner_noise_slope(((gristle_inner_NOISE_TURN * _e31) * _e33));
    patches = _e35;
    let _e37 = p_7;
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
    let _e105 = absorption_5;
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
    let _e131 = absorption_5;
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

fn gristle_inner_blood_of(film_1: gristle_inner_Film, is_on_skin: bool, clots: vec4<f32>, footprint_4: f32) -> gristle_inner_Blood {
    var film_2: gristle_inner_Film;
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
    var local: vec4<f32>;

    film_2 = film_1;
    is_on_skin_1 = is_on_skin;
    clots_1 = clots;
    footprint_5 = footprint_4;
    let _e35 = is_on_skin_1;
    blood_1.is_on_skin = _e35;
    let _e37 = film_2;
    blood_1.thickness = clamp((_e37.strength - 1f), 0f, gristle_inner_MAX_THICKNESS);
    let _e43 = RIM_DRY_BY;
    let _e44 = DRYING_DELAY;
    let _e45 = blood_1;
    dry_by = (_e43 + (_e44 * _e45.thickness));
    let _e51 = dry_by;
    let _e52 = DRYING_STARTS;
    let _e54 = dry_by;
    let _e56 = film_2;
    let _e59 = gristle_inner_ease((_e51 * _e52), _e54, (1f - _e56.wetness));
    blood_1.dryness = _e59;
    let _e61 = film_2;
    let _e63 = blood_1;
    let _e65 = gristle_inner_dried(_e61.absorption, _e63.dryness);
    blood_1.absorption = _e65;
    let _e67 = blood_1;
    if _e67.is_on_skin {
        let _e69 = NO_CLOTS;
        local = _e69;
    } else {
        let _e70 = clots_1;
        local = _e70;
    }
    let _e72 = local;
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

fn gristle_inner_optical_depth(blood_4: gristle_inner_Blood, porosity: f32) -> f32 {
    var blood_5: gristle_inner_Blood;
    var porosity_1: f32;
    var THINNEST_BLOOD_1: f32 = 4.6f;
    var BLOOD_PER_THICKNESS_1: f32 = 3.2f;
    var BLOOD_PER_THICKNESS_SQUARED: f32 = 0.5f;
    var SOAKED_BLOOD: f32 = 4f;
    var thickness: f32;
    var wet: f32;

    blood_5 = blood_4;
    porosity_1 = porosity;
    let _e19 = blood_5;
    thickness = _e19.thickness;
    let _e22 = THINNEST_BLOOD_1;
    let _e23 = BLOOD_PER_THICKNESS_1;
    let _e24 = BLOOD_PER_THICKNESS_SQUARED;
    let _e25 = thickness;
    let _e28 = thickness;
    wet = (_e22 + ((_e23 + (_e24 * _e25)) * _e28));
    let _e32 = wet;
    let _e33 = blood_5;
    let _e34 = gristle_inner_crust_optical_depth(_e33);
    let _e35 = blood_5;
    let _e38 = SOAKED_BLOOD;
    let _e39 = porosity_1;
    return (mix(_e32, _e34, _e35.dryness) + (_e38 * _e39));
}

fn gristle_inner_transmittance(film_3: gristle_inner_Film, blood_6: gristle_inner_Blood, porosity_2: f32) -> vec3<f32> {
    var film_4: gristle_inner_Film;
    var blood_7: gristle_inner_Blood;
    var porosity_3: f32;
    var LEVEL_HALO_BLOOD: f32 = 3.4f;
    var SKIN_HALO_BLOOD: f32 = 4.5f;
    var SOAKED_HALO_BLOOD: f32 = 5f;
    var local_1: f32;
    var halo_blood: f32;
    var halo: vec3<f32>;

    film_4 = film_3;
    blood_7 = blood_6;
    porosity_3 = porosity_2;
    let _e19 = blood_7;
    if _e19.is_on_skin {
        let _e21 = SKIN_HALO_BLOOD;
        let _e22 = SOAKED_HALO_BLOOD;
        let _e23 = porosity_3;
        local_1 = (_e21 + (_e22 * _e23));
    } else {
        let _e26 = LEVEL_HALO_BLOOD;
        local_1 = _e26;
    }
    let _e28 = local_1;
    halo_blood = _e28;
    let _e30 = blood_7;
    let _e32 = halo_blood;
    let _e33 = film_4;
    let _e37 = gristle_inner_square(min(_e33.strength, 1f));
    let _e39 = gristle_inner_through_blood(_e30.absorption, (_e32 * _e37));
    halo = _e39;
    let _e41 = halo;
    let _e42 = blood_7;
    let _e44 = blood_7;
    let _e45 = porosity_3;
    let _e46 = gristle_inner_optical_depth(_e44, _e45);
    let _e47 = gristle_inner_through_blood(_e42.absorption, _e46);
    let _e48 = film_4;
    return mix(_e41, _e47, vec3(_e48.cover));
}

fn gristle_inner_scattering_albedo(film_5: gristle_inner_Film, blood_8: gristle_inner_Blood) -> vec3<f32> {
    var film_6: gristle_inner_Film;
    var blood_9: gristle_inner_Blood;
    var THINNEST_BLOOD_2: f32 = 16f;
    var BLOOD_PER_THICKNESS_2: f32 = 1.15f;
    var CLOT_BLOOD: f32 = 4f;
    var DRY_BLOOD_1: f32 = 3.5f;
    var ALBEDO: f32 = 0.36f;
    var SCATTERING: f32 = 0.3f;
    var depth_2: f32;

    film_6 = film_5;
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
    let _e59 = film_6;
    return (((_e47 * _e48) * (1f - exp((-(_e51) * _e53.thickness)))) * _e59.cover);
}

fn gristle_inner_meniscus_rise(blood_10: gristle_inner_Blood, porosity_4: f32) -> f32 {
    var blood_11: gristle_inner_Blood;
    var porosity_5: f32;
    var LEVEL_RISE: f32 = 0.0042f;
    var SKIN_RISE: f32 = 0.0013f;
    var LEVELLING: f32 = 0.8f;
    var FLAT: f32 = 0.015f;
    var SHRINKAGE: f32 = 0.8f;
    var local_2: f32;

    blood_11 = blood_10;
    porosity_5 = porosity_4;
    let _e21 = blood_11;
    if _e21.is_on_skin {
        let _e23 = SKIN_RISE;
        local_2 = _e23;
    } else {
        let _e24 = LEVEL_RISE;
        local_2 = _e24;
    }
    let _e26 = local_2;
    let _e27 = LEVELLING;
    let _e29 = blood_11;
    let _e33 = FLAT;
    let _e37 = SHRINKAGE;
    let _e38 = blood_11;
    let _e40 = porosity_5;
    return ((_e26 * (exp((-(_e27) * _e29.thickness)) - _e33)) * (1f - (_e37 * max(_e38.dryness, _e40))));
}

fn gristle_inner_film_roughness(film_7: gristle_inner_Film, blood_12: gristle_inner_Blood, porosity_6: f32, footprint_6: f32) -> f32 {
    var film_8: gristle_inner_Film;
    var blood_13: gristle_inner_Blood;
    var porosity_7: f32;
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
    var local_3: f32;
    var wet_1: f32;

    film_8 = film_7;
    blood_13 = blood_12;
    porosity_7 = porosity_6;
    footprint_7 = footprint_6;
    let _e29 = RIM_ROUGHNESS;
    let _e30 = STEEP_RAMP;
    let _e31 = film_8;
    let _e34 = gristle_inner_ease_1(_e30, length(_e31.slope));
    let _e36 = RIM_RAMP_1;
    let _e37 = blood_13;
    let _e39 = gristle_inner_ease_1(_e36, _e37.thickness);
    rim_1 = ((_e29 * _e34) * _e39);
    let _e42 = footprint_7;
    let _e43 = DISTANCE_ROUGHNESS;
    let _e45 = MAX_DISTANCE_ROUGHNESS;
    let _e47 = rim_1;
    antialiasing = (min((_e42 * _e43), _e45) + _e47);
    let _e56 = blood_13;
    if _e56.is_on_skin {
        let _e58 = SKIN_ROUGHNESS;
        local_3 = _e58;
    } else {
        let _e59 = LEVEL_ROUGHNESS;
        local_3 = _e59;
    }
    let _e61 = local_3;
    let _e62 = antialiasing;
    wet_1 = (_e61 + _e62);
    let _e65 = wet_1;
    let _e66 = DRY_ROUGHNESS_1;
    let _e67 = blood_13;
    let _e69 = porosity_7;
    return mix(_e65, _e66, max(_e67.dryness, _e69));
}


fn gristle_inner_float_row(index_2: u32) -> vec4<f32> {
    var index_3: u32;

    index_3 = index_2;
    let _e11 = index_3;
    let _e12 = gristle_row(_e11);
    return bitcast<vec4<f32>>(_e12);
}

fn gristle_inner_marked_of(draw: vec4<u32>) -> gristle_inner_Marked {
    var draw_1: vec4<u32>;
    var first: u32;
    var counts: vec4<u32>;
    var blood_14: vec4<f32>;
    var body: vec4<f32>;
    var before_2: vec4<u32>;
    var starts: vec4<u32>;

    draw_1 = draw;
    let _e11 = draw_1;
    first = (_e11.z * gristle_inner_HEADER_ROWS);
    let _e15 = first;
    let _e16 = gristle_row(_e15);
    counts = _e16;
    let _e18 = first;
    let _e21 = gristle_inner_float_row((_e18 + 1u));
    blood_14 = _e21;
    let _e23 = first;
    let _e26 = gristle_inner_float_row((_e23 + 3u));
    body = _e26;
    let _e29 = counts;
    let _e31 = counts;
    let _e33 = counts;
    let _e36 = counts;
    let _e38 = counts;
    let _e41 = counts;
    before_2 = vec4<u32>(0u, _e29.y, (_e31.y + _e33.z), ((_e36.y + _e38.z) + _e41.w));
    let _e46 = counts;
    let _e49 = before_2;
    starts = (vec4(_e46.x) + (_e49 * gristle_inner_MARK_ROWS));
    let _e53 = starts;
    let _e54 = blood_14;
    let _e56 = blood_14;
    let _e58 = first;
    let _e61 = gristle_row((_e58 + 2u));
    let _e62 = gristle_inner_unpack_palette(_e61);
    let _e63 = body;
    let _e65 = body;
    return gristle_inner_Marked(_e53, _e54.xyz, _e56.w, _e62, _e63.x, _e65.yz);
}

fn gristle_inner_next_mark(row: u32, end: u32, rest_2: vec3<f32>, scale: f32) -> u32 {
    var row_1: u32;
    var end_1: u32;
    var rest_3: vec3<f32>;
    var scale_1: f32;
    var found: u32;
    var box: vec4<u32>;

    row_1 = row;
    end_1 = end;
    rest_3 = rest_2;
    scale_1 = scale;
    let _e17 = row_1;
    found = _e17;
    loop {
        let _e19 = found;
        let _e20 = end_1;
        if !((_e19 < _e20)) {
            break;
        }
        {
            let _e25 = found;
            let _e26 = gristle_row(_e25);
            box = _e26;
            let _e28 = rest_3;
            let _e29 = box;
            let _e34 = box;
            let _e38 = scale_1;
            if all((abs((_e28 - bitcast<vec3<f32>>(_e29.xyz))) < (unpack4x8unorm(_e34.w).xyz * _e38))) {
                break;
            }
        }
        continuing {
            let _e23 = found;
            found = (_e23 + gristle_inner_MARK_ROWS);
        }
    }
    let _e42 = found;
    return _e42;
}

fn gristle_inner_mark_at(row_2: u32) -> gristle_inner_Mark {
    var row_3: u32;

    row_3 = row_2;
    let _e11 = row_3;
    let _e14 = gristle_inner_float_row((_e11 + 1u));
    let _e15 = row_3;
    let _e18 = gristle_inner_float_row((_e15 + 2u));
    let _e19 = row_3;
    let _e22 = gristle_inner_float_row((_e19 + 3u));
    let _e23 = row_3;
    let _e26 = gristle_inner_float_row((_e23 + 4u));
    return gristle_inner_Mark(_e14, _e18, _e22, _e26);
}

fn gristle_inner_blemish_cover(p_8: vec3<f32>, facing: f32) -> f32 {
    var p_9: vec3<f32>;
    var facing_1: f32;
    var FACING_RAMP: vec2<f32> = vec2<f32>(-0.45f, -0.1f);
    var BORDER_RAMP: vec2<f32> = vec2<f32>(1f, 0.92f);

    p_9 = p_8;
    facing_1 = facing;
    let _e23 = FACING_RAMP;
    let _e24 = facing_1;
    let _e25 = gristle_inner_ease_1(_e23, _e24);
    let _e26 = BORDER_RAMP;
    let _e27 = p_9;
    let _e29 = gristle_inner_ease_1(_e26, length(_e27));
    return (_e25 * _e29);
}

fn gristle_inner_blotch_noise(seed_2: f32, p_10: vec3<f32>) -> f32 {
    var seed_3: f32;
    var p_11: vec3<f32>;

    seed_3 = seed_2;
    p_11 = p_10;
    let _e13 = p_11;
    let _e16 = seed_3;
    let _e21 = gristle_inner_noise_1(((_e13 * 4.5f) + vec3((_e16 * 40f))));
    return _e21;
}

fn gristle_inner_size_roll(seed_4: f32) -> f32 {
    var seed_5: f32;

    seed_5 = seed_4;
    let _e11 = seed_5;
    let _e16 = gristle_inner_noise(vec2<f32>((_e11 * 310f), 0f));
    return _e16;
}

fn gristle_inner_outside_eye(p_12: vec3<f32>) -> f32 {
    var p_13: vec3<f32>;
    var EYE_HALF_SIZE: vec2<f32> = vec2<f32>(0.36f, 0.15f);
    var EDGE_RAMP: vec2<f32> = vec2<f32>(0.75f, 1.15f);

    p_13 = p_12;
    let _e19 = EDGE_RAMP;
    let _e20 = p_13;
    let _e22 = EYE_HALF_SIZE;
    let _e25 = gristle_inner_ease_1(_e19, length((_e20.xy / _e22)));
    return _e25;
}

fn gristle_inner_lower_lid(p_14: vec3<f32>) -> f32 {
    var p_15: vec3<f32>;
    var DROP: f32 = 0.26f;
    var CURVE: f32 = 0.35f;
    var HALF_HEIGHT: f32 = 0.2f;
    var END_RAMP: vec2<f32> = vec2<f32>(0.6f, 0.2f);

    p_15 = p_14;
    let _e21 = HALF_HEIGHT;
    let _e23 = p_15;
    let _e25 = DROP;
    let _e27 = CURVE;
    let _e28 = p_15;
    let _e30 = gristle_inner_square(_e28.x);
    let _e34 = gristle_inner_ease(_e21, 0f, abs(((_e23.y + _e25) - (_e27 * _e30))));
    let _e35 = END_RAMP;
    let _e36 = p_15;
    let _e39 = gristle_inner_ease_1(_e35, abs(_e36.x));
    return (_e34 * _e39);
}

fn gristle_inner_lid_highlight(p_16: vec3<f32>, strength_2: f32, outside: f32) -> f32 {
    var p_17: vec3<f32>;
    var strength_3: f32;
    var outside_1: f32;
    var GAIN: f32 = 0.5f;
    var DROP_1: f32 = 0.17f;
    var CURVE_1: f32 = 0.5f;
    var HALF_HEIGHT_1: f32 = 0.06f;
    var END_RAMP_1: vec2<f32> = vec2<f32>(0.45f, 0.2f);
    var line: f32;

    p_17 = p_16;
    strength_3 = strength_2;
    outside_1 = outside;
    let _e27 = HALF_HEIGHT_1;
    let _e29 = p_17;
    let _e31 = DROP_1;
    let _e33 = CURVE_1;
    let _e34 = p_17;
    let _e36 = gristle_inner_square(_e34.x);
    let _e40 = gristle_inner_ease(_e27, 0f, abs(((_e29.y + _e31) - (_e33 * _e36))));
    line = _e40;
    let _e42 = GAIN;
    let _e43 = strength_3;
    let _e45 = outside_1;
    let _e47 = line;
    let _e49 = END_RAMP_1;
    let _e50 = p_17;
    let _e53 = gristle_inner_ease_1(_e49, abs(_e50.x));
    return ((((_e42 * _e43) * _e45) * _e47) * _e53);
}

fn gristle_inner_black_eye(seed_6: f32, p_18: vec3<f32>, strength_4: f32) -> vec3<f32> {
    var seed_7: f32;
    var p_19: vec3<f32>;
    var strength_5: f32;
    var SAG: f32 = 0.1f;
    var SQUASH: vec2<f32> = vec2<f32>(1.1f, 0.6f);
    var RAGGEDNESS: f32 = 0.32f;
    var LEAST_REACH: f32 = 0.5f;
    var GROWTH: f32 = 0.17f;
    var GROWTH_SPREAD: f32 = 0.2f;
    var blotch: f32;
    var radial: f32;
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
    p_19 = p_18;
    strength_5 = strength_4;
    let _e29 = seed_7;
    let _e30 = p_19;
    let _e31 = gristle_inner_blotch_noise(_e29, _e30);
    blotch = _e31;
    let _e33 = p_19;
    let _e35 = p_19;
    let _e37 = SAG;
    let _e39 = SQUASH;
    let _e42 = p_19;
    let _e44 = SQUASH;
    let _e49 = blotch;
    let _e52 = RAGGEDNESS;
    radial = (length(vec3<f32>(_e33.x, ((_e35.y + _e37) * _e39.x), (_e42.z * _e44.y))) + ((_e49 - 0.5f) * _e52));
    let _e56 = LEAST_REACH;
    let _e57 = strength_5;
    let _e58 = GROWTH;
    let _e59 = GROWTH_SPREAD;
    let _e60 = seed_7;
    let _e61 = gristle_inner_size_roll(_e60);
    reach = (_e56 + (_e57 * (_e58 + (_e59 * _e61))));
    let _e91 = reach;
    let _e92 = HALO_RAMP;
    let _e94 = radial;
    let _e95 = gristle_inner_ease_1((_e91 * _e92), _e94);
    halo_1 = _e95;
    let _e97 = reach;
    let _e98 = CORE_RAMP;
    let _e100 = radial;
    let _e101 = gristle_inner_ease_1((_e97 * _e98), _e100);
    let _e102 = EVEN_SHARE;
    let _e103 = BLOTCH_SHARE;
    let _e104 = blotch;
    let _e108 = LID_SHARE;
    let _e109 = p_19;
    let _e110 = gristle_inner_lower_lid(_e109);
    core = ((_e101 * (_e102 + (_e103 * _e104))) + (_e108 * _e110));
    let _e114 = p_19;
    let _e115 = gristle_inner_outside_eye(_e114);
    outside_2 = _e115;
    let _e117 = HALO_DEPTH;
    let _e118 = halo_1;
    let _e120 = CORE_DEPTH;
    let _e121 = core;
    let _e125 = strength_5;
    let _e127 = outside_2;
    gristle_inner_transmittance_1 = exp(((-(((_e117 * _e118) + (_e120 * _e121))) * _e125) * _e127));
    let _e131 = gristle_inner_transmittance_1;
    let _e133 = p_19;
    let _e134 = strength_5;
    let _e135 = outside_2;
    let _e136 = gristle_inner_lid_highlight(_e133, _e134, _e135);
    return (_e131 * (1f + _e136));
}

fn gristle_inner_tongue_noise(seed_8: f32, p_20: vec3<f32>) -> f32 {
    var seed_9: f32;
    var p_21: vec3<f32>;

    seed_9 = seed_8;
    p_21 = p_20;
    let _e13 = p_21;
    let _e19 = seed_9;
    let _e24 = gristle_inner_noise_1(((_e13 * vec3<f32>(3.2f, 2f, 3.2f)) + vec3((_e19 * 50f))));
    return _e24;
}

fn gristle_inner_grain_noise(seed_10: f32, p_22: vec3<f32>) -> f32 {
    var seed_11: f32;
    var p_23: vec3<f32>;

    seed_11 = seed_10;
    p_23 = p_22;
    let _e13 = p_23;
    let _e17 = seed_11;
    let _e22 = gristle_inner_noise_1((((gristle_inner_NOISE_TURN * _e13) * 9f) + vec3((_e17 * 50f))));
    return _e22;
}

fn gristle_inner_blister_noise(seed_12: f32, p_24: vec3<f32>) -> vec4<f32> {
    var seed_13: f32;
    var p_25: vec3<f32>;

    seed_13 = seed_12;
    p_25 = p_24;
    let _e13 = p_25;
    let _e16 = seed_13;
    let _e21 = gristle_inner_noise_slope(((_e13 * 13f) - vec3((_e16 * 50f))));
    return _e21;
}

fn gristle_inner_burn_at(seed_14: f32, p_26: vec3<f32>, radius: f32, footprint_8: f32) -> gristle_inner_Burn {
    var seed_15: f32;
    var p_27: vec3<f32>;
    var radius_1: f32;
    var footprint_9: f32;
    var TONGUE_LENGTH: f32 = 0.34f;
    var GRAIN_SIZE: f32 = 0.12f;
    var SINGED_RAMP: vec2<f32> = vec2<f32>(0.85f, 0.55f);
    var COOKED_RAMP: vec2<f32> = vec2<f32>(0.62f, 0.46f);
    var CRUST_RAMP: vec2<f32> = vec2<f32>(0.4f, 0.33f);
    var burn: gristle_inner_Burn;
    var radial_1: f32;
    var DETAIL_SIZE: f32 = 0.06f;
    var BLISTER_RAMP: vec2<f32> = vec2<f32>(0.74f, 0.8f);
    var BLISTERED_RAMP: vec2<f32> = vec2<f32>(0.72f, 0.6f);
    var detail: f32;
    var FINE_CONTOUR: f32 = 0.45f;
    var FINE_NARROWNESS: f32 = 1.4f;
    var CRACK_RAMP: vec2<f32> = vec2<f32>(0.05f, 0.01f);
    var from_contour: f32;

    seed_15 = seed_14;
    p_27 = p_26;
    radius_1 = radius;
    footprint_9 = footprint_8;
    let _e35 = seed_15;
    let _e36 = p_27;
    let _e37 = gristle_inner_tongue_noise(_e35, _e36);
    burn.tongues = _e37;
    let _e39 = seed_15;
    let _e40 = p_27;
    let _e41 = gristle_inner_grain_noise(_e39, _e40);
    burn.grain = _e41;
    let _e43 = seed_15;
    let _e44 = p_27;
    let _e45 = gristle_inner_blister_noise(_e43, _e44);
    burn.bumps = _e45;
    let _e46 = p_27;
    let _e48 = burn;
    let _e52 = TONGUE_LENGTH;
    let _e55 = burn;
    let _e59 = GRAIN_SIZE;
    radial_1 = ((length(_e46) + ((_e48.tongues - 0.5f) * _e52)) + ((_e55.grain - 0.5f) * _e59));
    let _e64 = SINGED_RAMP;
    let _e65 = radial_1;
    let _e66 = gristle_inner_ease_1(_e64, _e65);
    burn.singed = _e66;
    let _e68 = COOKED_RAMP;
    let _e69 = radial_1;
    let _e70 = gristle_inner_ease_1(_e68, _e69);
    burn.cooked = _e70;
    let _e72 = CRUST_RAMP;
    let _e73 = radial_1;
    let _e74 = gristle_inner_ease_1(_e72, _e73);
    burn.crust = _e74;
    let _e85 = radius_1;
    let _e86 = DETAIL_SIZE;
    let _e88 = footprint_9;
    let _e89 = gristle_inner_resolved((_e85 * _e86), _e88);
    detail = _e89;
    let _e92 = BLISTER_RAMP;
    let _e93 = burn;
    let _e96 = gristle_inner_ease_1(_e92, _e93.bumps.w);
    let _e97 = BLISTERED_RAMP;
    let _e98 = radial_1;
    let _e99 = gristle_inner_ease_1(_e97, _e98);
    let _e102 = burn;
    let _e106 = detail;
    burn.blister = (((_e96 * _e99) * (1f - _e102.crust)) * _e106);
    let _e116 = burn;
    let _e121 = burn;
    let _e124 = FINE_CONTOUR;
    let _e127 = FINE_NARROWNESS;
    from_contour = min(abs((_e116.grain - 0.5f)), (abs((_e121.bumps.w - _e124)) * _e127));
    let _e132 = CRACK_RAMP;
    let _e133 = from_contour;
    let _e134 = gristle_inner_ease_1(_e132, _e133);
    let _e135 = burn;
    let _e138 = detail;
    burn.crack = ((_e134 * _e135.crust) * _e138);
    let _e140 = burn;
    return _e140;
}

fn gristle_inner_burn_transmittance(burn_1: gristle_inner_Burn) -> vec3<f32> {
    var burn_2: gristle_inner_Burn;
    var SINGED_DEPTH: vec3<f32> = vec3<f32>(0.08f, 0.75f, 0.75f);
    var COOKED_DEPTH: vec3<f32> = vec3<f32>(1.1f, 1f, 1.25f);
    var EVEN_SHARE_1: f32 = 0.7f;
    var GRAIN_SHARE: f32 = 0.6f;
    var CRUST_DEPTH: f32 = 3f;
    var BLISTER_OPACITY: f32 = 0.8f;
    var cooked: vec3<f32>;
    var gristle_inner_transmittance_2: vec3<f32>;

    burn_2 = burn_1;
    let _e29 = COOKED_DEPTH;
    let _e30 = burn_2;
    let _e33 = EVEN_SHARE_1;
    let _e34 = GRAIN_SHARE;
    let _e35 = burn_2;
    cooked = ((_e29 * _e30.cooked) * (_e33 + (_e34 * _e35.grain)));
    let _e41 = SINGED_DEPTH;
    let _e43 = burn_2;
    let _e46 = cooked;
    let _e48 = CRUST_DEPTH;
    let _e49 = burn_2;
    gristle_inner_transmittance_2 = exp((((-(_e41) * _e43.singed) - _e46) - vec3((_e48 * _e49.crust))));
    let _e56 = gristle_inner_transmittance_2;
    let _e58 = BLISTER_OPACITY;
    let _e59 = burn_2;
    return (_e56 * (1f - (_e58 * _e59.blister)));
}

fn gristle_inner_burn_albedo(burn_3: gristle_inner_Burn) -> vec3<f32> {
    var burn_4: gristle_inner_Burn;
    var BLISTER_ALBEDO: vec3<f32> = vec3<f32>(0.5f, 0.38f, 0.22f);
    var BLISTER_BRIGHTNESS: f32 = 0.75f;
    var BLISTER_SHADING: f32 = 0.12f;
    var CRACK_ALBEDO: vec3<f32> = vec3<f32>(0.07f, 0.006f, 0.004f);
    var ASH_ALBEDO: vec3<f32> = vec3(0.012f);

    burn_4 = burn_3;
    let _e28 = BLISTER_ALBEDO;
    let _e29 = burn_4;
    let _e32 = BLISTER_BRIGHTNESS;
    let _e33 = BLISTER_SHADING;
    let _e34 = burn_4;
    let _e40 = CRACK_ALBEDO;
    let _e41 = burn_4;
    let _e45 = ASH_ALBEDO;
    let _e46 = burn_4;
    let _e49 = burn_4;
    return ((((_e28 * _e29.blister) * (_e32 - (_e33 * _e34.bumps.y))) + (_e40 * _e41.crack)) + ((_e45 * _e46.crust) * _e49.bumps.w));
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
    let _e20 = inside_1;
    let _e21 = falloff_1;
    x_8 = (_e20 / _e21);
    let _e25 = OUTLINE_SLOPE;
    let _e27 = x_8;
    let _e31 = thickness_2;
    let _e32 = MIN_THICKNESS;
    filled = (1f - exp(((-(_e25) * max(_e27, 0f)) / max(_e31, _e32))));
    let _e39 = x_8;
    let _e41 = gristle_inner_saturate((1f + _e39));
    let _e42 = gristle_inner_square(_e41);
    let _e43 = thickness_2;
    let _e44 = filled;
    return (_e42 + (_e43 * _e44));
}

fn gristle_inner_runs_1(p_28: vec2<f32>, start: f32, longest: f32, half_width: f32, lane_width: f32, seed_16: f32) -> f32 {
    var p_29: vec2<f32>;
    var start_1: f32;
    var longest_1: f32;
    var half_width_1: f32;
    var lane_width_1: f32;
    var seed_17: f32;
    var MIDDLE_FLOW: f32 = 1.25f;
    var DRY_CHANCE: f32 = 0.3f;
    var SHORTEST: f32 = 0.12f;
    var lane: f32;
    var rolls: vec4<f32>;
    var flow: f32;
    var end_2: f32;
    var LEFTMOST: f32 = 0.4f;
    var PLACE_SPREAD: f32 = 0.2f;
    var NARROWEST: f32 = 0.1f;
    var WIDTH_SPREAD: f32 = 0.1f;
    var across: f32;
    var width: f32;
    var SOURCE_WIDTH: f32 = 1.9f;
    var END_WIDTH: f32 = 0.65f;
    var BEAD_WIDTH: f32 = 1.2f;
    var BEAD_ASPECT: f32 = 0.7f;
    var tapered: f32;
    var stream: f32;
    var bead: f32;
    var local_4: f32;

    p_29 = p_28;
    start_1 = start;
    longest_1 = longest;
    half_width_1 = half_width;
    lane_width_1 = lane_width;
    seed_17 = seed_16;
    let _e28 = p_29;
    let _e30 = lane_width_1;
    lane = floor((_e28.x / _e30));
    let _e34 = lane;
    let _e37 = seed_17;
    let _e38 = gristle_inner_cell_rolls(vec2<f32>(_e34, 0f), _e37);
    rolls = _e38;
    let _e40 = MIDDLE_FLOW;
    let _e41 = lane;
    let _e45 = lane_width_1;
    let _e47 = half_width_1;
    let _e50 = gristle_inner_saturate((_e40 - ((abs((_e41 + 0.5f)) * _e45) / _e47)));
    let _e51 = DRY_CHANCE;
    let _e52 = rolls;
    flow = (_e50 * step(_e51, _e52.w));
    let _e57 = start_1;
    let _e58 = longest_1;
    let _e59 = rolls;
    let _e61 = gristle_inner_square(_e59.x);
    let _e63 = SHORTEST;
    let _e66 = flow;
    end_2 = (_e57 + ((_e58 * mix(_e61, 1f, _e63)) * sqrt(_e66)));
    let _e79 = p_29;
    let _e81 = lane;
    let _e82 = LEFTMOST;
    let _e84 = PLACE_SPREAD;
    let _e85 = rolls;
    let _e89 = lane_width_1;
    across = (_e79.x - (((_e81 + _e82) + (_e84 * _e85.y)) * _e89));
    let _e93 = lane_width_1;
    let _e94 = NARROWEST;
    let _e95 = WIDTH_SPREAD;
    let _e96 = rolls;
    width = (_e93 * (_e94 + (_e95 * _e96.z)));
    let _e110 = width;
    let _e111 = SOURCE_WIDTH;
    let _e112 = END_WIDTH;
    let _e113 = p_29;
    let _e115 = end_2;
    let _e117 = gristle_inner_saturate((_e113.y / _e115));
    tapered = (_e110 * mix(_e111, _e112, sqrt(_e117)));
    let _e122 = tapered;
    let _e123 = across;
    let _e126 = end_2;
    let _e127 = p_29;
    let _e130 = p_29;
    stream = min((_e122 - abs(_e123)), min((_e126 - _e127.y), _e130.y));
    let _e135 = width;
    let _e136 = BEAD_WIDTH;
    let _e138 = across;
    let _e139 = p_29;
    let _e141 = end_2;
    let _e143 = BEAD_ASPECT;
    bead = ((_e135 * _e136) - length(vec2<f32>(_e138, ((_e139.y - _e141) * _e143))));
    let _e149 = flow;
    let _e150 = longest_1;
    if ((_e149 * _e150) > 0f) {
        let _e154 = stream;
        let _e155 = bead;
        local_4 = max(_e154, _e155);
    } else {
        local_4 = gristle_inner_OUTSIDE;
    }
    let _e158 = local_4;
    return _e158;
}

fn gristle_inner_spatter(p_30: vec2<f32>, chance: f32, cell_size: f32, seed_18: f32) -> f32 {
    var p_31: vec2<f32>;
    var chance_1: f32;
    var cell_size_1: f32;
    var seed_19: f32;
    var ROW_SHIFT: f32 = 0.618f;
    var CELL_SEED: f32 = 50f;
    var RADIUS: f32 = 0.22f;
    var MARGIN: f32 = 0.27f;
    var JITTER: f32;
    var grid: vec2<f32>;
    var cell_4: vec2<f32>;
    var rolls_1: vec4<f32>;
    var radius_2: f32;
    var inside_2: f32;
    var local_5: f32;

    p_31 = p_30;
    chance_1 = chance;
    cell_size_1 = cell_size;
    seed_19 = seed_18;
    let _e28 = MARGIN;
    JITTER = (1f - (2f * _e28));
    let _e32 = p_31;
    let _e34 = cell_size_1;
    grid = ((gristle_inner_NOISE_TURN_2D * _e32) / vec2(_e34));
    let _e39 = grid;
    let _e41 = grid;
    let _e44 = ROW_SHIFT;
    grid.x = (_e39.x + fract((floor(_e41.y) * _e44)));
    let _e48 = grid;
    cell_4 = floor(_e48);
    let _e51 = cell_4;
    let _e52 = CELL_SEED;
    let _e55 = seed_19;
    let _e56 = gristle_inner_cell_rolls((_e51 + vec2(_e52)), _e55);
    rolls_1 = _e56;
    let _e58 = RADIUS;
    let _e59 = rolls_1;
    let _e61 = gristle_inner_square(_e59.z);
    let _e64 = chance_1;
    radius_2 = ((_e58 * _e61) * (0.5f + _e64));
    let _e68 = radius_2;
    let _e69 = grid;
    let _e70 = cell_4;
    let _e72 = MARGIN;
    let _e75 = JITTER;
    let _e76 = rolls_1;
    let _e82 = cell_size_1;
    inside_2 = ((_e68 - length((((_e69 - _e70) - vec2(_e72)) - (_e75 * _e76.xy)))) * _e82);
    let _e85 = rolls_1;
    let _e87 = chance_1;
    if (_e85.w < _e87) {
        let _e89 = inside_2;
        local_5 = _e89;
    } else {
        local_5 = gristle_inner_OUTSIDE;
    }
    let _e91 = local_5;
    return _e91;
}

fn gristle_inner_porosity_of(is_cloth: bool, gloss_2: f32) -> f32 {
    var is_cloth_1: bool;
    var gloss_3: f32;
    var MATTE_POROSITY: f32 = 0.7f;
    var local_6: f32;

    is_cloth_1 = is_cloth;
    gloss_3 = gloss_2;
    let _e19 = is_cloth_1;
    if _e19 {
        local_6 = 1f;
    } else {
        let _e21 = MATTE_POROSITY;
        let _e23 = gloss_3;
        local_6 = (_e21 * (1f - _e23));
    }
    let _e27 = local_6;
    return _e27;
}

fn gristle_inner_mark_from_rest(mark: gristle_inner_Soak, offset: vec3<f32>) -> vec3<f32> {
    var mark_1: gristle_inner_Soak;
    var offset_1: vec3<f32>;

    mark_1 = mark;
    offset_1 = offset;
    let _e17 = offset_1;
    let _e18 = mark_1;
    let _e20 = mark_1;
    let _e24 = offset_1;
    let _e25 = mark_1;
    let _e28 = offset_1;
    let _e29 = mark_1;
    return vec3<f32>(dot(_e17, cross(_e18.down, _e20.normal)), dot(_e24, _e25.down), dot(_e28, _e29.normal));
}

fn gristle_inner_clump_noise(mark_2: gristle_inner_Soak, p_32: vec2<f32>) -> f32 {
    var mark_3: gristle_inner_Soak;
    var p_33: vec2<f32>;

    mark_3 = mark_2;
    p_33 = p_32;
    let _e17 = p_33;
    let _e19 = mark_3;
    let _e23 = mark_3;
    let _e29 = gristle_inner_noise(((_e17 * (26f / _e19.scale)) + vec2((_e23.seed * 50f))));
    return _e29;
}

fn gristle_inner_spray_strength(mark_4: gristle_inner_Soak, rest_4: vec3<f32>, facing_2: f32) -> f32 {
    var mark_5: gristle_inner_Soak;
    var rest_5: vec3<f32>;
    var facing_3: f32;
    var DROP_ASPECT: f32 = 0.75f;
    var REACH_RAMP: vec2<f32> = vec2<f32>(1f, 0.25f);
    var CLUMP_RAMP: vec2<f32> = vec2<f32>(0.15f, 0.8f);
    var FACING_RAMP_1: vec2<f32> = vec2<f32>(0f, 0.4f);
    var density: f32;
    var offset_2: vec3<f32>;
    var p_34: vec2<f32>;
    var clumps: f32;
    var chance_2: f32;
    var WARP: f32 = 0.012f;
    var LARGE_SPACING: f32 = 0.021f;
    var SMALL_SPACING: f32 = 0.009f;
    var LARGE_CHANCE: f32 = 0.8f;
    var large: f32;
    var small: f32;
    var FALLOFF: f32 = 0.0012f;
    var MIN_FALLOFF: f32 = 0.7f;
    var THICKNESS: f32 = 1f;

    mark_5 = mark_4;
    rest_5 = rest_4;
    facing_3 = facing_2;
    let _e33 = mark_5;
    density = _e33.run;
    let _e36 = rest_5;
    let _e37 = mark_5;
    offset_2 = (_e36 - _e37.centre);
    let _e41 = mark_5;
    let _e42 = offset_2;
    let _e43 = gristle_inner_mark_from_rest(_e41, _e42);
    p_34 = _e43.xy;
    let _e47 = p_34;
    let _e49 = DROP_ASPECT;
    p_34.y = (_e47.y * _e49);
    let _e51 = mark_5;
    let _e52 = p_34;
    let _e53 = gristle_inner_clump_noise(_e51, _e52);
    clumps = _e53;
    let _e55 = density;
    let _e56 = REACH_RAMP;
    let _e57 = offset_2;
    let _e59 = mark_5;
    let _e62 = gristle_inner_ease_1(_e56, (length(_e57) / _e59.radius));
    let _e64 = CLUMP_RAMP;
    let _e65 = clumps;
    let _e66 = gristle_inner_ease_1(_e64, _e65);
    let _e68 = FACING_RAMP_1;
    let _e69 = facing_3;
    let _e70 = gristle_inner_ease_1(_e68, _e69);
    chance_2 = (((_e55 * _e62) * _e66) * _e70);
    let _e81 = p_34;
    let _e82 = clumps;
    let _e85 = WARP;
    let _e87 = mark_5;
    p_34 = (_e81 + vec2((((_e82 - 0.5f) * _e85) * _e87.scale)));
    let _e92 = p_34;
    let _e93 = chance_2;
    let _e94 = LARGE_CHANCE;
    let _e96 = LARGE_SPACING;
    let _e97 = mark_5;
    let _e100 = mark_5;
    let _e102 = gristle_inner_spatter(_e92, (_e93 * _e94), (_e96 * _e97.scale), _e100.seed);
    large = _e102;
    let _e104 = p_34;
    let _e106 = chance_2;
    let _e107 = SMALL_SPACING;
    let _e108 = mark_5;
    let _e111 = mark_5;
    let _e113 = gristle_inner_spatter(_e104.yx, _e106, (_e107 * _e108.scale), _e111.seed);
    small = _e113;
    let _e121 = large;
    let _e122 = small;
    let _e124 = FALLOFF;
    let _e125 = mark_5;
    let _e128 = mark_5;
    let _e130 = MIN_FALLOFF;
    let _e133 = THICKNESS;
    let _e134 = gristle_inner_strength_at(max(_e121, _e122), max((_e124 * _e125.scale), (_e128.footprint * _e130)), _e133);
    return _e134;
}

fn gristle_inner_cut_noise(mark_6: gristle_inner_Soak, offset_3: vec3<f32>) -> gristle_inner_PatchNoise {
    var mark_7: gristle_inner_Soak;
    var offset_4: vec3<f32>;
    var lobes: f32;
    var mottle: f32;

    mark_7 = mark_6;
    offset_4 = offset_3;
    let _e17 = offset_4;
    let _e19 = mark_7;
    let _e23 = mark_7;
    let _e29 = gristle_inner_noise_1(((_e17 * (1.7f / _e19.radius)) + vec3((_e23.seed * 70f))));
    lobes = _e29;
    let _e31 = offset_4;
    let _e34 = mark_7;
    let _e39 = gristle_inner_noise_1(((gristle_inner_NOISE_TURN * _e31) * vec3((70f / _e34.scale))));
    mottle = _e39;
    let _e41 = lobes;
    let _e42 = mottle;
    return gristle_inner_PatchNoise(_e41, _e42);
}

fn gristle_inner_wound_noise(mark_8: gristle_inner_Soak, q: vec3<f32>) -> gristle_inner_PatchNoise {
    var mark_9: gristle_inner_Soak;
    var q_1: vec3<f32>;
    var UNROLLING: f32 = 0.6f;
    var unrolled: vec2<f32>;
    var lobes_1: f32;
    var mottle_1: f32;

    mark_9 = mark_8;
    q_1 = q;
    let _e19 = q_1;
    let _e22 = q_1;
    let _e25 = q_1;
    let _e28 = mark_9;
    let _e32 = UNROLLING;
    let _e36 = q_1;
    unrolled = vec2<f32>((_e19.x * (1f + ((abs(_e22.z) / (abs(_e25.x) + _e28.radius)) * _e32))), _e36.y);
    let _e40 = unrolled;
    let _e42 = mark_9;
    let _e46 = mark_9;
    let _e52 = gristle_inner_noise(((_e40 * (1.7f / _e42.radius)) + vec2((_e46.seed * 70f))));
    lobes_1 = _e52;
    let _e54 = unrolled;
    let _e57 = mark_9;
    let _e61 = mark_9;
    let _e67 = gristle_inner_noise((((gristle_inner_NOISE_TURN_2D * _e54) * (70f / _e57.scale)) + vec2((_e61.seed * 31f))));
    mottle_1 = _e67;
    let _e69 = lobes_1;
    let _e70 = mottle_1;
    return gristle_inner_PatchNoise(_e69, _e70);
}

fn gristle_inner_radial_distance(mark_10: gristle_inner_Soak, q_2: vec3<f32>) -> f32 {
    var mark_11: gristle_inner_Soak;
    var q_3: vec3<f32>;
    var AT_CUT: f32 = 0.45f;
    var BELOW_WEIGHT: f32 = 0.72f;
    var ABOVE_WEIGHT: f32 = 1.35f;
    var local_7: f32;

    mark_11 = mark_10;
    q_3 = q_2;
    let _e23 = mark_11;
    if (_e23.kind == gristle_inner_ROUND_CUT) {
        let _e26 = AT_CUT;
        let _e27 = q_3;
        let _e30 = mark_11;
        return (_e26 + (abs(_e27.y) / _e30.radius));
    }
    let _e34 = q_3;
    let _e36 = q_3;
    let _e38 = q_3;
    if (_e38.y > 0f) {
        let _e42 = BELOW_WEIGHT;
        local_7 = _e42;
    } else {
        let _e43 = ABOVE_WEIGHT;
        local_7 = _e43;
    }
    let _e45 = local_7;
    let _e47 = q_3;
    let _e51 = mark_11;
    return (length(vec3<f32>(_e34.x, (_e36.y * _e45), _e47.z)) / _e51.radius);
}

fn gristle_inner_flow_point(mark_12: gristle_inner_Soak, q_4: vec3<f32>, pattern: gristle_inner_PatchNoise) -> vec2<f32> {
    var mark_13: gristle_inner_Soak;
    var q_5: vec3<f32>;
    var pattern_1: gristle_inner_PatchNoise;
    var WANDER: f32 = 0.24f;
    var WOBBLE: f32 = 0.003f;
    var NUDGE: f32 = 0.000000001f;
    var local_8: f32;
    var p_35: vec2<f32>;
    var wander: f32;

    mark_13 = mark_12;
    q_5 = q_4;
    pattern_1 = pattern;
    let _e25 = mark_13;
    if (_e25.kind == gristle_inner_ROUND_CUT) {
        let _e28 = q_5;
        let _e30 = q_5;
        let _e32 = NUDGE;
        let _e35 = mark_13;
        local_8 = (atan2(_e28.x, (_e30.z + _e32)) * _e35.radius);
    } else {
        let _e38 = q_5;
        local_8 = _e38.x;
    }
    let _e41 = local_8;
    let _e42 = q_5;
    p_35 = vec2<f32>(_e41, _e42.y);
    let _e46 = pattern_1;
    let _e50 = WANDER;
    let _e52 = mark_13;
    let _e55 = pattern_1;
    let _e59 = WOBBLE;
    let _e61 = mark_13;
    wander = ((((_e46.lobes - 0.5f) * _e50) * _e52.radius) + (((_e55.mottle - 0.5f) * _e59) * _e61.scale));
    let _e66 = p_35;
    let _e67 = wander;
    return (_e66 + vec2<f32>(_e67, 0f));
}

fn gristle_inner_inside_patch(mark_14: gristle_inner_Soak, radial_2: f32, pattern_2: gristle_inner_PatchNoise) -> f32 {
    var mark_15: gristle_inner_Soak;
    var radial_3: f32;
    var pattern_3: gristle_inner_PatchNoise;
    var LEAST_REACH_1: f32 = 0.42f;
    var LOBE_REACH: f32 = 0.62f;
    var MOTTLE_REACH: f32 = 0.26f;

    mark_15 = mark_14;
    radial_3 = radial_2;
    pattern_3 = pattern_2;
    let _e25 = LEAST_REACH_1;
    let _e26 = LOBE_REACH;
    let _e27 = pattern_3;
    let _e31 = MOTTLE_REACH;
    let _e32 = pattern_3;
    let _e36 = radial_3;
    let _e38 = mark_15;
    return ((((_e25 + (_e26 * _e27.lobes)) + (_e31 * _e32.mottle)) - _e36) * _e38.radius);
}

fn gristle_inner_inside_runs(mark_16: gristle_inner_Soak, p_36: vec2<f32>) -> f32 {
    var mark_17: gristle_inner_Soak;
    var p_37: vec2<f32>;
    var START: f32 = 0.7f;
    var HALF_WIDTH: f32 = 0.5f;
    var ALL_ROUND: f32 = 1000f;
    var SPACING: f32 = 0.017f;
    var longest_2: f32;
    var local_9: f32;
    var half_width_2: f32;

    mark_17 = mark_16;
    p_37 = p_36;
    let _e25 = mark_17;
    longest_2 = _e25.run;
    let _e28 = mark_17;
    if (_e28.kind == gristle_inner_ROUND_CUT) {
        let _e31 = ALL_ROUND;
        local_9 = _e31;
    } else {
        let _e32 = mark_17;
        let _e34 = HALF_WIDTH;
        local_9 = (_e32.radius * _e34);
    }
    let _e37 = local_9;
    half_width_2 = _e37;
    let _e39 = p_37;
    let _e40 = mark_17;
    let _e42 = START;
    let _e44 = longest_2;
    let _e45 = half_width_2;
    let _e46 = SPACING;
    let _e47 = mark_17;
    let _e50 = mark_17;
    let _e52 = gristle_inner_runs_1(_e39, (_e40.radius * _e42), _e44, _e45, (_e46 * _e47.scale), _e50.seed);
    return _e52;
}

fn gristle_inner_inside_drops(mark_18: gristle_inner_Soak, p_38: vec2<f32>, radial_4: f32, pattern_4: gristle_inner_PatchNoise) -> f32 {
    var mark_19: gristle_inner_Soak;
    var p_39: vec2<f32>;
    var radial_5: f32;
    var pattern_5: gristle_inner_PatchNoise;
    var REACH_RAMP_1: vec2<f32> = vec2<f32>(1.55f, 0.9f);
    var CLUMP_RAMP_1: vec2<f32> = vec2<f32>(0.25f, 0.7f);
    var BEST_CHANCE: f32 = 0.6f;
    var SPACING_1: f32 = 0.015f;
    var chance_3: f32;
    var local_10: f32;

    mark_19 = mark_18;
    p_39 = p_38;
    radial_5 = radial_4;
    pattern_5 = pattern_4;
    let _e33 = REACH_RAMP_1;
    let _e34 = radial_5;
    let _e35 = gristle_inner_ease_1(_e33, _e34);
    let _e36 = CLUMP_RAMP_1;
    let _e37 = pattern_5;
    let _e39 = gristle_inner_ease_1(_e36, _e37.mottle);
    let _e41 = BEST_CHANCE;
    chance_3 = ((_e35 * _e39) * _e41);
    let _e44 = mark_19;
    if (_e44.kind == gristle_inner_ROUND_FAR_WOUND) {
        local_10 = gristle_inner_OUTSIDE;
    } else {
        let _e47 = p_39;
        let _e48 = chance_3;
        let _e49 = SPACING_1;
        let _e50 = mark_19;
        let _e53 = mark_19;
        let _e55 = gristle_inner_spatter(_e47, _e48, (_e49 * _e50.scale), _e53.seed);
        local_10 = _e55;
    }
    let _e57 = local_10;
    return _e57;
}

fn gristle_inner_patch_falloff(mark_20: gristle_inner_Soak, is_cloth_2: bool) -> f32 {
    var mark_21: gristle_inner_Soak;
    var is_cloth_3: bool;
    var ON_SKIN: f32 = 0.0022f;
    var ON_CLOTH: f32 = 0.008f;
    var AT_LEAST: f32 = 0.8f;
    var local_11: f32;

    mark_21 = mark_20;
    is_cloth_3 = is_cloth_2;
    let _e23 = is_cloth_3;
    if _e23 {
        let _e24 = ON_CLOTH;
        local_11 = _e24;
    } else {
        let _e25 = ON_SKIN;
        local_11 = _e25;
    }
    let _e27 = local_11;
    let _e28 = mark_21;
    let _e31 = mark_21;
    let _e33 = AT_LEAST;
    return max((_e27 * _e28.scale), (_e31.footprint * _e33));
}

fn gristle_inner_patch_thickness(radial_6: f32, pattern_6: gristle_inner_PatchNoise) -> f32 {
    var radial_7: f32;
    var pattern_7: gristle_inner_PatchNoise;
    var THINNEST: f32 = 0.3f;
    var MOTTLE_THICKNESS: f32 = 1.5f;
    var CORE_RADIUS: f32 = 0.9f;
    var CORE_THICKENING: f32 = 3.2f;

    radial_7 = radial_6;
    pattern_7 = pattern_6;
    let _e25 = THINNEST;
    let _e26 = MOTTLE_THICKNESS;
    let _e27 = pattern_7;
    let _e29 = gristle_inner_square(_e27.mottle);
    let _e32 = CORE_THICKENING;
    let _e33 = CORE_RADIUS;
    let _e34 = radial_7;
    let _e36 = gristle_inner_saturate((_e33 - _e34));
    return ((_e25 + (_e26 * _e29)) + (_e32 * _e36));
}

fn gristle_inner_wiped_strength(radial_8: f32, pattern_8: gristle_inner_PatchNoise) -> f32 {
    var radial_9: f32;
    var pattern_9: gristle_inner_PatchNoise;
    var STRONGEST: f32 = 0.85f;
    var REACH_RAMP_2: vec2<f32> = vec2<f32>(1.6f, 0.6f);
    var PATCHY_RAMP: vec2<f32> = vec2<f32>(0.1f, 0.9f);

    radial_9 = radial_8;
    pattern_9 = pattern_8;
    let _e27 = STRONGEST;
    let _e28 = REACH_RAMP_2;
    let _e29 = radial_9;
    let _e30 = gristle_inner_ease_1(_e28, _e29);
    let _e32 = PATCHY_RAMP;
    let _e33 = pattern_9;
    let _e37 = pattern_9;
    let _e42 = gristle_inner_ease_1(_e32, ((_e33.mottle * 0.5f) + (_e37.lobes * 0.5f)));
    return ((_e27 * _e30) * _e42);
}

fn gristle_inner_on_cut_limb(mark_22: gristle_inner_Soak, q_6: vec3<f32>) -> f32 {
    var mark_23: gristle_inner_Soak;
    var q_7: vec3<f32>;
    var GIRTH_RAMP: vec2<f32> = vec2<f32>(2f, 1.7f);
    var PAST_CUT_RAMP: vec2<f32> = vec2<f32>(-0.3f, -0.1f);

    mark_23 = mark_22;
    q_7 = q_6;
    let _e27 = GIRTH_RAMP;
    let _e28 = q_7;
    let _e31 = mark_23;
    let _e34 = gristle_inner_ease_1(_e27, (length(_e28.xz) / _e31.radius));
    let _e35 = PAST_CUT_RAMP;
    let _e36 = q_7;
    let _e38 = mark_23;
    let _e41 = gristle_inner_ease_1(_e35, (_e36.y / _e38.radius));
    return (_e34 * _e41);
}

fn gristle_inner_on_wounded_side(mark_24: gristle_inner_Soak, facing_4: f32, q_8: vec3<f32>) -> f32 {
    var mark_25: gristle_inner_Soak;
    var facing_5: f32;
    var q_9: vec3<f32>;
    var FACING_RAMP_2: vec2<f32> = vec2<f32>(-0.35f, -0.05f);
    var DEPTH_RAMP: vec2<f32> = vec2<f32>(1.2f, 1f);
    var RUN_DEPTH: f32 = 0.25f;
    var allowed: f32;

    mark_25 = mark_24;
    facing_5 = facing_4;
    q_9 = q_8;
    let _e31 = mark_25;
    let _e33 = RUN_DEPTH;
    let _e34 = q_9;
    allowed = (_e31.radius + (_e33 * max(_e34.y, 0f)));
    let _e41 = FACING_RAMP_2;
    let _e42 = facing_5;
    let _e43 = gristle_inner_ease_1(_e41, _e42);
    let _e44 = DEPTH_RAMP;
    let _e45 = q_9;
    let _e48 = allowed;
    let _e50 = gristle_inner_ease_1(_e44, (abs(_e45.z) / _e48));
    return (_e43 * _e50);
}

fn gristle_inner_soak_strength(mark_26: gristle_inner_Soak, rest_6: vec3<f32>, facing_6: f32, is_cloth_4: bool) -> f32 {
    var mark_27: gristle_inner_Soak;
    var rest_7: vec3<f32>;
    var facing_7: f32;
    var is_cloth_5: bool;
    var offset_5: vec3<f32>;
    var q_10: vec3<f32>;
    var pattern_10: gristle_inner_PatchNoise;
    var radial_10: f32;
    var p_40: vec2<f32>;
    var in_run: f32;
    var inside_3: f32;
    var falloff_2: f32;
    var thickness_3: f32;
    var strength_6: f32;
    var local_12: f32;

    mark_27 = mark_26;
    rest_7 = rest_6;
    facing_7 = facing_6;
    is_cloth_5 = is_cloth_4;
    let _e21 = rest_7;
    let _e22 = mark_27;
    offset_5 = (_e21 - _e22.centre);
    let _e26 = mark_27;
    let _e27 = offset_5;
    let _e28 = gristle_inner_mark_from_rest(_e26, _e27);
    q_10 = _e28;
    let _e31 = mark_27;
    if (_e31.kind == gristle_inner_ROUND_CUT) {
        let _e34 = mark_27;
        let _e35 = offset_5;
        let _e36 = gristle_inner_cut_noise(_e34, _e35);
        pattern_10 = _e36;
    } else {
        let _e37 = mark_27;
        let _e38 = q_10;
        let _e39 = gristle_inner_wound_noise(_e37, _e38);
        pattern_10 = _e39;
    }
    let _e40 = mark_27;
    let _e41 = q_10;
    let _e42 = gristle_inner_radial_distance(_e40, _e41);
    radial_10 = _e42;
    let _e44 = mark_27;
    let _e45 = q_10;
    let _e46 = pattern_10;
    let _e47 = gristle_inner_flow_point(_e44, _e45, _e46);
    p_40 = _e47;
    let _e49 = mark_27;
    let _e50 = p_40;
    let _e51 = gristle_inner_inside_runs(_e49, _e50);
    in_run = _e51;
    let _e53 = mark_27;
    let _e54 = radial_10;
    let _e55 = pattern_10;
    let _e56 = gristle_inner_inside_patch(_e53, _e54, _e55);
    let _e57 = in_run;
    let _e58 = mark_27;
    let _e59 = p_40;
    let _e60 = radial_10;
    let _e61 = pattern_10;
    let _e62 = gristle_inner_inside_drops(_e58, _e59, _e60, _e61);
    inside_3 = max(_e56, max(_e57, _e62));
    let _e66 = mark_27;
    let _e67 = is_cloth_5;
    let _e68 = gristle_inner_patch_falloff(_e66, _e67);
    falloff_2 = _e68;
    let _e70 = radial_10;
    let _e71 = pattern_10;
    let _e72 = gristle_inner_patch_thickness(_e70, _e71);
    let _e73 = in_run;
    let _e74 = falloff_2;
    let _e76 = gristle_inner_saturate((_e73 / _e74));
    thickness_3 = (_e72 + _e76);
    let _e79 = inside_3;
    let _e80 = falloff_2;
    let _e81 = thickness_3;
    let _e82 = gristle_inner_strength_at(_e79, _e80, _e81);
    let _e83 = radial_10;
    let _e84 = pattern_10;
    let _e85 = gristle_inner_wiped_strength(_e83, _e84);
    strength_6 = (_e82 + _e85);
    let _e88 = strength_6;
    let _e89 = mark_27;
    if (_e89.kind == gristle_inner_ROUND_CUT) {
        let _e92 = mark_27;
        let _e93 = q_10;
        let _e94 = gristle_inner_on_cut_limb(_e92, _e93);
        local_12 = _e94;
    } else {
        let _e95 = mark_27;
        let _e96 = facing_7;
        let _e97 = q_10;
        let _e98 = gristle_inner_on_wounded_side(_e95, _e96, _e97);
        local_12 = _e98;
    }
    let _e100 = local_12;
    return (_e88 * _e100);
}

fn gristle_inner_wound_noise_offset(wound: gristle_inner_Wound) -> vec3<f32> {
    var wound_1: gristle_inner_Wound;

    wound_1 = wound;
    let _e19 = wound_1;
    return vec3((_e19.seed * 60f));
}

fn gristle_inner_wound_raggedness(shape: u32) -> f32 {
    var shape_1: u32;
    var CRUSH: f32 = 0.7f;
    var RAGGED: f32 = 0.5f;
    var PUNCTURE: f32 = 0.24f;
    var GASH: f32 = 0.46f;
    var local_13: f32;
    var local_14: f32;
    var local_15: f32;

    shape_1 = shape;
    let _e27 = shape_1;
    if (_e27 == gristle_inner_WOUND_CRUSH) {
        let _e29 = CRUSH;
        local_15 = _e29;
    } else {
        let _e30 = shape_1;
        if (_e30 == gristle_inner_WOUND_RAGGED) {
            let _e32 = RAGGED;
            local_14 = _e32;
        } else {
            let _e33 = shape_1;
            if (_e33 == gristle_inner_WOUND_PUNCTURE) {
                let _e35 = PUNCTURE;
                local_13 = _e35;
            } else {
                let _e36 = GASH;
                local_13 = _e36;
            }
            let _e38 = local_13;
            local_14 = _e38;
        }
        let _e40 = local_14;
        local_15 = _e40;
    }
    let _e42 = local_15;
    return _e42;
}

fn gristle_inner_wound_star(q_11: vec2<f32>, tear: f32) -> f32 {
    var q_12: vec2<f32>;
    var tear_1: f32;
    var POINTS: f32 = 5f;
    var TWIST: f32 = 0.9f;
    var FLAP: f32 = 0.2f;
    var POINT_LENGTH: f32 = 0.5f;
    var NUDGE_1: f32 = 0.000000001f;
    var phase: f32;

    q_12 = q_11;
    tear_1 = tear;
    let _e31 = q_12;
    let _e33 = q_12;
    let _e35 = NUDGE_1;
    let _e39 = POINTS;
    let _e43 = tear_1;
    let _e44 = TWIST;
    phase = fract(((atan2(_e31.y, (_e33.x + _e35)) * ((0.5f * _e39) / gristle_inner_PI)) + (_e43 * _e44)));
    let _e49 = FLAP;
    let _e50 = POINT_LENGTH;
    let _e52 = phase;
    let _e56 = gristle_inner_square(((2f * _e52) - 1f));
    return (_e49 - (_e50 * _e56));
}

fn gristle_inner_wound_outline(wound_2: gristle_inner_Wound, p_41: vec3<f32>, footprint_10: f32, small_1: bool) -> gristle_inner_WoundOutline {
    var wound_3: gristle_inner_Wound;
    var p_42: vec3<f32>;
    var footprint_11: f32;
    var small_2: bool;
    var TEAR_FREQUENCY: f32 = 1.5f;
    var FRAY_FREQUENCY: f32 = 4.5f;
    var FRAY_SHARE: f32 = 0.36f;
    var TAPER: f32 = 0.6f;
    var MIN_BLUR: f32 = 0.03f;
    var offset_6: vec3<f32>;
    var tear_2: vec4<f32>;
    var local_16: f32;
    var fray: f32;
    var elongation: f32;
    var q_13: vec2<f32>;
    var raggedness: f32;
    var local_17: f32;
    var star: f32;
    var radial_11: f32;

    wound_3 = wound_2;
    p_42 = p_41;
    footprint_11 = footprint_10;
    small_2 = small_1;
    let _e35 = wound_3;
    let _e36 = gristle_inner_wound_noise_offset(_e35);
    offset_6 = _e36;
    let _e38 = p_42;
    let _e39 = TEAR_FREQUENCY;
    let _e40 = wound_3;
    let _e45 = offset_6;
    let _e47 = gristle_inner_noise_slope(((_e38 * (_e39 / _e40.size.y)) + _e45));
    tear_2 = _e47;
    let _e49 = small_2;
    if _e49 {
        local_16 = 0.5f;
    } else {
        let _e51 = p_42;
        let _e53 = FRAY_FREQUENCY;
        let _e54 = wound_3;
        let _e59 = offset_6;
        let _e61 = gristle_inner_noise_1((((gristle_inner_NOISE_TURN * _e51) * (_e53 / _e54.size.y)) + _e59));
        local_16 = _e61;
    }
    let _e63 = local_16;
    fray = _e63;
    let _e66 = wound_3;
    let _e69 = wound_3;
    let _e74 = gristle_inner_saturate((1f - (_e66.size.y / _e69.size.x)));
    elongation = _e74;
    let _e76 = p_42;
    let _e78 = wound_3;
    q_13 = (_e76.xy / _e78.size);
    let _e83 = q_13;
    let _e86 = TAPER;
    let _e87 = elongation;
    let _e89 = q_13;
    let _e91 = gristle_inner_square(_e89.x);
    q_13.y = (_e83.y / (1f - ((_e86 * _e87) * min(_e91, 1f))));
    let _e97 = wound_3;
    let _e99 = gristle_inner_wound_raggedness(_e97.shape);
    raggedness = _e99;
    let _e101 = wound_3;
    let _e104 = small_2;
    if ((_e101.shape == gristle_inner_WOUND_RAGGED) && !(_e104)) {
        let _e107 = q_13;
        let _e108 = tear_2;
        let _e110 = gristle_inner_wound_star(_e107, _e108.w);
        local_17 = _e110;
    } else {
        local_17 = 0f;
    }
    let _e113 = local_17;
    star = _e113;
    let _e115 = q_13;
    let _e116 = p_42;
    let _e118 = wound_3;
    radial_11 = length(vec3<f32>(_e115.x, _e115.y, (_e116.z / _e118.size.x)));
    let _e127 = radial_11;
    let _e128 = tear_2;
    let _e132 = raggedness;
    let _e134 = fray;
    let _e137 = raggedness;
    let _e139 = FRAY_SHARE;
    let _e142 = star;
    let _e143 = radial_11;
    let _e144 = gristle_inner_saturate(_e143);
    radial_11 = (_e127 + ((((_e128.w - 0.5f) * _e132) + (((_e134 - 0.5f) * _e137) * _e139)) + (_e142 * _e144)));
    let _e148 = tear_2;
    let _e149 = fray;
    let _e150 = radial_11;
    let _e151 = footprint_11;
    let _e152 = wound_3;
    let _e156 = MIN_BLUR;
    let _e158 = q_13;
    let _e159 = wound_3;
    let _e162 = gristle_inner_unit((_e158 / _e159.size));
    return gristle_inner_WoundOutline(_e148, _e149, _e150, max((_e151 / _e152.size.y), _e156), vec3<f32>(_e162.x, _e162.y, 0f));
}

fn gristle_inner_wound_floor_point(wound_4: gristle_inner_Wound, outline: gristle_inner_WoundOutline, p_43: vec3<f32>, towards_eye: vec3<f32>) -> vec3<f32> {
    var wound_5: gristle_inner_Wound;
    var outline_1: gristle_inner_WoundOutline;
    var p_44: vec3<f32>;
    var towards_eye_1: vec3<f32>;
    var SINK_RAMP: vec2<f32> = vec2<f32>(0.95f, 0.25f);
    var BELLY_SINK: f32 = 0.4f;
    var MIN_COSINE: f32 = 0.35f;
    var local_18: f32;
    var sunk: f32;

    wound_5 = wound_4;
    outline_1 = outline;
    p_44 = p_43;
    towards_eye_1 = towards_eye;
    let _e33 = wound_5;
    let _e37 = wound_5;
    let _e41 = SINK_RAMP;
    let _e42 = outline_1;
    let _e44 = gristle_inner_ease_1(_e41, _e42.radial);
    let _e46 = wound_5;
    if (_e46.shape == gristle_inner_WOUND_BELLY) {
        let _e49 = BELLY_SINK;
        local_18 = _e49;
    } else {
        local_18 = 1f;
    }
    let _e52 = local_18;
    sunk = (((min(_e33.depth, 1f) * _e37.size.y) * _e44) * _e52);
    let _e55 = p_44;
    let _e56 = towards_eye_1;
    let _e57 = sunk;
    let _e59 = towards_eye_1;
    let _e61 = MIN_COSINE;
    return (_e55 - ((_e56 * _e57) / vec3(max(_e59.z, _e61))));
}

fn gristle_inner_wound_plain_muscle(wound_6: gristle_inner_Wound) -> gristle_inner_Tissue {
    var wound_7: gristle_inner_Wound;
    var WET_BLOOD: f32 = 3.2f;
    var DRY_BLOOD_2: f32 = 3.5f;
    var ROUGHNESS: f32 = 0.42f;
    var OPEN: f32 = 0.84f;
    var film_9: vec3<f32>;

    wound_7 = wound_6;
    let _e27 = wound_7;
    let _e29 = wound_7;
    let _e31 = gristle_inner_dried(_e27.absorption, _e29.dryness);
    let _e32 = WET_BLOOD;
    let _e33 = DRY_BLOOD_2;
    let _e34 = wound_7;
    let _e38 = gristle_inner_through_blood(_e31, (_e32 + (_e33 * _e34.dryness)));
    film_9 = _e38;
    let _e40 = wound_7;
    let _e43 = film_9;
    let _e47 = ROUGHNESS;
    let _e48 = OPEN;
    return gristle_inner_Tissue((_e40.palette.flesh * _e43), vec3(0f), _e47, _e48);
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
    var radial_12: f32;
    var local_19: f32;
    var local_20: f32;
    var cavity: f32;

    wound_9 = wound_8;
    outline_3 = outline_2;
    floor_point_1 = floor_point;
    let _e40 = wound_9;
    is_puncture = (_e40.shape == gristle_inner_WOUND_PUNCTURE);
    let _e44 = floor_point_1;
    let _e46 = wound_9;
    let _e50 = outline_3;
    let _e55 = RAGGEDNESS_1;
    radial_12 = (length((_e44.xy / _e46.size)) + ((_e50.tear.w - 0.5f) * _e55));
    let _e59 = is_puncture;
    if _e59 {
        let _e60 = PUNCTURE_RADIUS;
        local_19 = _e60;
    } else {
        let _e61 = RADIUS_1;
        local_19 = _e61;
    }
    let _e63 = local_19;
    let _e64 = CORE_RADIUS_1;
    let _e65 = radial_12;
    let _e66 = gristle_inner_ease(_e63, _e64, _e65);
    let _e67 = is_puncture;
    if _e67 {
        local_20 = 1f;
    } else {
        let _e69 = wound_9;
        local_20 = min(_e69.depth, 1f);
    }
    let _e74 = local_20;
    cavity = (_e66 * _e74);
    let _e78 = (*tissue_1);
    let _e80 = wound_9;
    let _e82 = FLOOR_BLOOD;
    let _e83 = CAVITY_BLOOD;
    let _e84 = cavity;
    let _e87 = gristle_inner_through_blood(_e80.absorption, (_e82 + (_e83 * _e84)));
    let _e89 = DARKENING;
    let _e90 = cavity;
    (*tissue_1).albedo = (_e78.albedo * (_e87 * (1f - (_e89 * _e90))));
    let _e96 = (*tissue_1);
    let _e99 = OCCLUSION;
    let _e100 = cavity;
    (*tissue_1).open = (_e96.open * (1f - (_e99 * _e100)));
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
    var local_21: f32;
    var speckles: f32;
    var blood_15: f32;

    wound_11 = wound_10;
    outline_5 = outline_4;
    let _e35 = SPECKLE_BLOOD;
    let _e36 = outline_5;
    let _e39 = wound_11;
    if (_e39.shape == gristle_inner_WOUND_BELLY) {
        let _e42 = BELLY_SPECKLE;
        local_21 = _e42;
    } else {
        local_21 = 1f;
    }
    let _e45 = local_21;
    speckles = ((_e35 * _e36.fray) * _e45);
    let _e48 = THINNEST_BLOOD_3;
    let _e49 = speckles;
    let _e51 = CLOT_BLOOD_1;
    let _e52 = CLOT_RAMP_1;
    let _e53 = outline_5;
    let _e56 = gristle_inner_ease_1(_e52, _e53.tear.w);
    let _e59 = DRY_BLOOD_3;
    let _e60 = wound_11;
    blood_15 = (((_e48 + _e49) + (_e51 * _e56)) + (_e59 * _e60.dryness));
    let _e65 = wound_11;
    let _e67 = wound_11;
    let _e69 = gristle_inner_dried(_e65.absorption, _e67.dryness);
    let _e70 = blood_15;
    let _e71 = gristle_inner_through_blood(_e69, _e70);
    return _e71;
}

fn gristle_inner_wound_lump_noise(wound_12: gristle_inner_Wound, floor_point_2: vec3<f32>) -> vec4<f32> {
    var wound_13: gristle_inner_Wound;
    var floor_point_3: vec3<f32>;
    var local_22: f32;
    var frequency: f32;

    wound_13 = wound_12;
    floor_point_3 = floor_point_2;
    let _e21 = wound_13;
    if (_e21.shape == gristle_inner_WOUND_BELLY) {
        local_22 = 1.9f;
    } else {
        local_22 = 1.1f;
    }
    let _e27 = local_22;
    let _e28 = wound_13;
    frequency = (_e27 / _e28.size.y);
    let _e33 = floor_point_3;
    let _e34 = frequency;
    let _e36 = wound_13;
    let _e37 = gristle_inner_wound_noise_offset(_e36);
    let _e39 = gristle_inner_noise_slope(((_e33 * _e34) - _e37));
    return _e39;
}

fn gristle_inner_wound_add_bone(tissue_2: ptr<function, gristle_inner_Tissue>, wound_14: gristle_inner_Wound, outline_6: gristle_inner_WoundOutline, floor_point_4: vec3<f32>, film_10: vec3<f32>) {
    var wound_15: gristle_inner_Wound;
    var outline_7: gristle_inner_WoundOutline;
    var floor_point_5: vec3<f32>;
    var film_11: vec3<f32>;
    var SLANT: f32 = 0.35f;
    var NARROWNESS: f32 = 2.6f;
    var DEPTH_RAMP_1: vec2<f32> = vec2<f32>(1f, 1.5f);
    var SIDE_RAMP: vec2<f32> = vec2<f32>(1f, 0.8f);
    var RAGGEDNESS_2: f32 = 0.5f;
    var END_RAMP_2: vec2<f32> = vec2<f32>(0.68f, 0.52f);
    var CREST_BRIGHTNESS: f32 = 0.85f;
    var SIDE_DARKENING: f32 = 0.4f;
    var ROUGHNESS_1: f32 = 0.45f;
    var across_1: f32;
    var share_2: f32;
    var albedo_3: vec3<f32>;

    wound_15 = wound_14;
    outline_7 = outline_6;
    floor_point_5 = floor_point_4;
    film_11 = film_10;
    let _e50 = floor_point_5;
    let _e52 = SLANT;
    let _e53 = floor_point_5;
    let _e57 = wound_15;
    let _e61 = NARROWNESS;
    across_1 = (((_e50.y + (_e52 * _e53.x)) / _e57.size.y) * _e61);
    let _e64 = DEPTH_RAMP_1;
    let _e65 = wound_15;
    let _e67 = gristle_inner_ease_1(_e64, _e65.depth);
    let _e68 = SIDE_RAMP;
    let _e69 = across_1;
    let _e71 = outline_7;
    let _e75 = RAGGEDNESS_2;
    let _e78 = gristle_inner_ease_1(_e68, (abs(_e69) + ((_e71.fray - 0.5f) * _e75)));
    let _e80 = END_RAMP_2;
    let _e81 = outline_7;
    let _e83 = gristle_inner_ease_1(_e80, _e81.radial);
    share_2 = ((_e67 * _e78) * _e83);
    let _e86 = wound_15;
    let _e89 = film_11;
    let _e92 = CREST_BRIGHTNESS;
    let _e93 = SIDE_DARKENING;
    let _e94 = across_1;
    let _e95 = gristle_inner_square(_e94);
    albedo_3 = ((_e86.palette.bone * sqrt(_e89)) * (_e92 - (_e93 * _e95)));
    let _e101 = albedo_3;
    let _e102 = ROUGHNESS_1;
    let _e103 = share_2;
    gristle_inner_cover_with(tissue_2, _e101, _e102, _e103);
    return;
}

fn gristle_inner_wound_add_coils(tissue_3: ptr<function, gristle_inner_Tissue>, wound_16: gristle_inner_Wound, outline_8: gristle_inner_WoundOutline, lumps: vec4<f32>, film_12: vec3<f32>) -> f32 {
    var wound_17: gristle_inner_Wound;
    var outline_9: gristle_inner_WoundOutline;
    var lumps_1: vec4<f32>;
    var film_13: vec3<f32>;
    var CONTOURS: f32 = 2.2f;
    var REACH_RAMP_3: vec2<f32> = vec2<f32>(0.7f, 0.6f);
    var SIDE_RAMP_1: vec2<f32> = vec2<f32>(0.85f, 0.65f);
    var CREST_BLOOD: f32 = 3f;
    var SIDE_BLOOD: f32 = 9f;
    var BRIGHTNESS: f32 = 0.6f;
    var ROUGHNESS_2: f32 = 0.22f;
    var across_2: f32;
    var local_23: f32;
    var share_3: f32;
    var blood_16: vec3<f32>;

    wound_17 = wound_16;
    outline_9 = outline_8;
    lumps_1 = lumps;
    film_13 = film_12;
    let _e45 = lumps_1;
    let _e47 = CONTOURS;
    across_2 = ((2f * fract((_e45.w * _e47))) - 1f);
    let _e54 = wound_17;
    if (_e54.shape == gristle_inner_WOUND_BELLY) {
        let _e57 = REACH_RAMP_3;
        let _e58 = outline_9;
        let _e60 = gristle_inner_ease_1(_e57, _e58.radial);
        let _e61 = SIDE_RAMP_1;
        let _e62 = across_2;
        let _e64 = gristle_inner_ease_1(_e61, abs(_e62));
        local_23 = (_e60 * _e64);
    } else {
        local_23 = 0f;
    }
    let _e68 = local_23;
    share_3 = _e68;
    let _e70 = wound_17;
    let _e72 = CREST_BLOOD;
    let _e73 = SIDE_BLOOD;
    let _e74 = across_2;
    let _e75 = gristle_inner_square(_e74);
    let _e78 = gristle_inner_through_blood(_e70.absorption, (_e72 + (_e73 * _e75)));
    blood_16 = _e78;
    let _e81 = wound_17;
    let _e84 = film_13;
    let _e87 = blood_16;
    let _e89 = BRIGHTNESS;
    let _e91 = ROUGHNESS_2;
    let _e92 = share_3;
    gristle_inner_cover_with(tissue_3, (((_e81.palette.organ * sqrt(_e84)) * _e87) * _e89), _e91, _e92);
    let _e95 = (*tissue_3);
    let _e97 = lumps_1;
    let _e99 = gristle_inner_unit_1(_e97.xyz);
    let _e100 = across_2;
    let _e102 = share_3;
    (*tissue_3).relief = (_e95.relief - ((_e99 * _e100) * _e102));
    let _e105 = share_3;
    return _e105;
}

fn gristle_inner_wound_add_fat(tissue_4: ptr<function, gristle_inner_Tissue>, wound_18: gristle_inner_Wound, outline_10: gristle_inner_WoundOutline, lumps_2: f32, film_14: vec3<f32>) {
    var wound_19: gristle_inner_Wound;
    var outline_11: gristle_inner_WoundOutline;
    var lumps_3: f32;
    var film_15: vec3<f32>;
    var RING_RAMP: vec2<f32> = vec2<f32>(0.66f, 0.72f);
    var LOBE_RAMP: vec2<f32> = vec2<f32>(0.46f, 0.6f);
    var ROUGHNESS_3: f32 = 0.35f;
    var ring: f32;
    var share_4: f32;

    wound_19 = wound_18;
    outline_11 = outline_10;
    lumps_3 = lumps_2;
    film_15 = film_14;
    let _e36 = RING_RAMP;
    let _e38 = outline_11;
    let _e41 = RING_RAMP;
    let _e43 = outline_11;
    let _e46 = outline_11;
    let _e48 = gristle_inner_ease((_e36.x - _e38.blur), (_e41.y + _e43.blur), _e46.radial);
    ring = _e48;
    let _e50 = ring;
    let _e51 = LOBE_RAMP;
    let _e52 = lumps_3;
    let _e53 = gristle_inner_ease_1(_e51, _e52);
    let _e55 = wound_19;
    share_4 = ((_e50 * _e53) * select(0f, 1f, (_e55.shape != gristle_inner_WOUND_CRUSH)));
    let _e64 = wound_19;
    let _e67 = film_15;
    let _e69 = ROUGHNESS_3;
    let _e70 = share_4;
    gristle_inner_cover_with(tissue_4, (_e64.palette.fat * _e67), _e69, _e70);
    return;
}

fn gristle_inner_wound_add_dermis(tissue_5: ptr<function, gristle_inner_Tissue>, wound_20: gristle_inner_Wound, outline_12: gristle_inner_WoundOutline, film_16: vec3<f32>) {
    var wound_21: gristle_inner_Wound;
    var outline_13: gristle_inner_WoundOutline;
    var film_17: vec3<f32>;
    var RING_RAMP_1: vec2<f32> = vec2<f32>(0.84f, 0.86f);
    var DERMIS_BLOOD: f32 = 2.6f;
    var ROUGHNESS_4: f32 = 0.42f;
    var ring_1: f32;

    wound_21 = wound_20;
    outline_13 = outline_12;
    film_17 = film_16;
    let _e32 = RING_RAMP_1;
    let _e34 = outline_13;
    let _e37 = RING_RAMP_1;
    let _e39 = outline_13;
    let _e42 = outline_13;
    let _e44 = gristle_inner_ease((_e32.x - _e34.blur), (_e37.y + _e39.blur), _e42.radial);
    ring_1 = _e44;
    let _e47 = wound_21;
    let _e50 = wound_21;
    let _e52 = DERMIS_BLOOD;
    let _e53 = gristle_inner_through_blood(_e50.absorption, _e52);
    let _e55 = film_17;
    let _e57 = ROUGHNESS_4;
    let _e58 = ring_1;
    gristle_inner_cover_with(tissue_5, ((_e47.palette.organ * _e53) * _e55), _e57, _e58);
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
    var radial_13: f32;
    var steepness: f32;
    var slope_1: vec3<f32>;

    wound_23 = wound_22;
    outline_15 = outline_14;
    coils_1 = coils;
    let _e48 = outline_15;
    radial_13 = _e48.radial;
    let _e51 = FOOT_RAMP;
    let _e52 = radial_13;
    let _e53 = gristle_inner_ease_1(_e51, _e52);
    let _e54 = TOP_RAMP;
    let _e55 = radial_13;
    let _e56 = gristle_inner_ease_1(_e54, _e55);
    let _e58 = LIP_RAMP;
    let _e59 = radial_13;
    let _e60 = gristle_inner_ease_1(_e58, _e59);
    let _e61 = LIP_STEEPNESS;
    steepness = ((_e53 * _e56) - (_e60 * _e61));
    let _e65 = outline_15;
    let _e67 = GRAZE_SLOPE;
    let _e68 = wound_23;
    let _e74 = outline_15;
    let _e77 = TEAR_SLOPE;
    slope_1 = ((_e65.outward * (_e67 + min(_e68.depth, 1f))) + (_e74.tear.xyz * _e77));
    let _e82 = (*tissue_6);
    let _e84 = slope_1;
    let _e85 = steepness;
    let _e88 = coils_1;
    (*tissue_6).relief = (_e82.relief + ((_e84 * _e85) * (1f - _e88)));
    let _e93 = (*tissue_6);
    let _e96 = SHADOW_OCCLUSION;
    let _e97 = SHADOW_HALF_WIDTH;
    let _e99 = radial_13;
    let _e100 = SHADOW_RADIUS;
    let _e103 = gristle_inner_ease(_e97, 0f, abs((_e99 - _e100)));
    (*tissue_6).open = (_e93.open * (1f - (_e96 * _e103)));
    return;
}

fn gristle_inner_wound_cloth_overhang(p_45: vec3<f32>, fray_1: f32, footprint_12: f32) -> f32 {
    var p_46: vec3<f32>;
    var fray_2: f32;
    var footprint_13: f32;
    var HEM: f32 = 0.12f;
    var THREAD_LENGTH: f32 = 0.3f;
    var THREAD_FREQUENCY: f32 = 260f;
    var THREAD_WIDTH: f32 = 0.004f;
    var thread: f32;

    p_46 = p_45;
    fray_2 = fray_1;
    footprint_13 = footprint_12;
    let _e32 = p_46;
    let _e34 = THREAD_FREQUENCY;
    let _e36 = fray_2;
    let _e42 = gristle_inner_square(((2f * fract(((_e32.x * _e34) + _e36))) - 1f));
    thread = _e42;
    let _e44 = HEM;
    let _e45 = THREAD_LENGTH;
    let _e46 = thread;
    let _e48 = fray_2;
    let _e50 = THREAD_WIDTH;
    let _e51 = footprint_13;
    let _e52 = gristle_inner_resolved(_e50, _e51);
    return (_e44 + (((_e45 * _e46) * _e48) * _e52));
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
    var local_24: f32;
    var local_25: f32;
    var swelling: f32;

    wound_25 = wound_24;
    outline_17 = outline_16;
    let _e31 = wound_25;
    is_crush = (_e31.shape == gristle_inner_WOUND_CRUSH);
    let _e35 = is_crush;
    if _e35 {
        let _e36 = CRUSH_REACH;
        local_24 = _e36;
    } else {
        let _e37 = REACH;
        local_24 = _e37;
    }
    let _e39 = local_24;
    let _e41 = outline_17;
    let _e43 = gristle_inner_ease(_e39, 1f, _e41.radial);
    let _e44 = is_crush;
    if _e44 {
        let _e45 = CRUSH_SWELLING;
        local_25 = _e45;
    } else {
        local_25 = 1f;
    }
    let _e48 = local_25;
    swelling = (_e43 * _e48);
    let _e51 = wound_25;
    let _e53 = BRUISE_BLOOD;
    let _e54 = swelling;
    let _e56 = gristle_inner_through_blood(_e51.absorption, (_e53 * _e54));
    let _e58 = DARKENING_1;
    let _e59 = swelling;
    return (_e56 * (1f - (_e58 * _e59)));
}

fn gristle_inner_wound_at(wound_26: gristle_inner_Wound, p_47: vec3<f32>, towards_eye_2: vec3<f32>, footprint_14: f32, small_3: bool) -> gristle_inner_WoundSurface {
    var wound_27: gristle_inner_Wound;
    var p_48: vec3<f32>;
    var towards_eye_3: vec3<f32>;
    var footprint_15: f32;
    var small_4: bool;
    var outline_18: gristle_inner_WoundOutline;
    var floor_point_6: vec3<f32>;
    var tissue_7: gristle_inner_Tissue;
    var lumps_4: vec4<f32>;
    var in_muscle: vec3<f32>;
    var film_18: vec3<f32>;
    var coils_2: f32;
    var OPENING: f32 = 1.02f;
    var local_26: f32;
    var overhang: f32;
    var cover: f32;

    wound_27 = wound_26;
    p_48 = p_47;
    towards_eye_3 = towards_eye_2;
    footprint_15 = footprint_14;
    small_4 = small_3;
    let _e27 = wound_27;
    let _e28 = p_48;
    let _e29 = footprint_15;
    let _e30 = small_4;
    let _e31 = gristle_inner_wound_outline(_e27, _e28, _e29, _e30);
    outline_18 = _e31;
    let _e33 = wound_27;
    let _e34 = outline_18;
    let _e35 = p_48;
    let _e36 = towards_eye_3;
    let _e37 = gristle_inner_wound_floor_point(_e33, _e34, _e35, _e36);
    floor_point_6 = _e37;
    let _e39 = wound_27;
    let _e40 = gristle_inner_wound_plain_muscle(_e39);
    tissue_7 = _e40;
    let _e43 = outline_18;
    lumps_4 = (vec4(1f) - _e43.tear);
    let _e48 = small_4;
    if !(_e48) {
        {
            let _e50 = floor_point_6;
            let _e51 = wound_27;
            let _e52 = gristle_inner_wound_noise_offset(_e51);
            in_muscle = (_e50 + _e52);
            let _e55 = in_muscle;
            let _e56 = wound_27;
            let _e59 = wound_27;
            let _e61 = wound_27;
            let _e63 = footprint_15;
            let _e64 = gristle_inner_muscle(_e55, _e56.palette.flesh, _e59.absorption, _e61.dryness, _e63);
            tissue_7 = _e64;
            let _e65 = wound_27;
            let _e66 = floor_point_6;
            let _e67 = gristle_inner_wound_lump_noise(_e65, _e66);
            lumps_4 = _e67;
        }
    }
    let _e68 = wound_27;
    let _e69 = outline_18;
    let _e70 = gristle_inner_wound_film(_e68, _e69);
    film_18 = _e70;
    let _e73 = wound_27;
    let _e74 = outline_18;
    let _e75 = floor_point_6;
    gristle_inner_wound_add_cavity((&tissue_7), _e73, _e74, _e75);
    let _e78 = wound_27;
    let _e79 = outline_18;
    let _e80 = floor_point_6;
    let _e81 = film_18;
    gristle_inner_wound_add_bone((&tissue_7), _e78, _e79, _e80, _e81);
    let _e84 = wound_27;
    let _e85 = outline_18;
    let _e86 = lumps_4;
    let _e87 = film_18;
    let _e89 = gristle_inner_wound_add_coils((&tissue_7), _e84, _e85, _e86, _e87);
    coils_2 = _e89;
    let _e92 = wound_27;
    let _e93 = outline_18;
    let _e94 = lumps_4;
    let _e96 = film_18;
    gristle_inner_wound_add_fat((&tissue_7), _e92, _e93, _e94.w, _e96);
    let _e99 = wound_27;
    let _e100 = outline_18;
    let _e101 = film_18;
    gristle_inner_wound_add_dermis((&tissue_7), _e99, _e100, _e101);
    let _e104 = wound_27;
    let _e105 = outline_18;
    let _e106 = coils_2;
    gristle_inner_wound_add_walls((&tissue_7), _e104, _e105, _e106);
    let _e110 = wound_27;
    if _e110.in_cloth {
        let _e112 = p_48;
        let _e113 = outline_18;
        let _e115 = footprint_15;
        let _e116 = gristle_inner_wound_cloth_overhang(_e112, _e113.fray, _e115);
        local_26 = _e116;
    } else {
        local_26 = 0f;
    }
    let _e119 = local_26;
    overhang = _e119;
    let _e121 = OPENING;
    let _e122 = outline_18;
    let _e125 = OPENING;
    let _e126 = outline_18;
    let _e129 = outline_18;
    let _e131 = overhang;
    let _e133 = gristle_inner_ease((_e121 + _e122.blur), (_e125 - _e126.blur), (_e129.radial + _e131));
    cover = _e133;
    let _e135 = tissue_7;
    let _e136 = cover;
    let _e137 = wound_27;
    let _e138 = outline_18;
    let _e139 = gristle_inner_wound_bruise(_e137, _e138);
    return gristle_inner_WoundSurface(_e135, _e136, _e139);
}

fn gristle_inner_spot_of(place: vec4<f32>, skin: vec4<f32>, position: vec3<f32>) -> gristle_inner_Spot {
    var place_1: vec4<f32>;
    var skin_1: vec4<f32>;
    var position_1: vec3<f32>;
    var MIN_AREA: f32 = 0.000000000000001f;
    var SUBSTANCE_EDGE: f32 = 0.5f;
    var rest_x: vec3<f32>;
    var rest_y: vec3<f32>;
    var host_x: vec3<f32>;
    var host_y: vec3<f32>;
    var face_1: vec3<f32>;
    var area: f32;
    var shrink: f32;
    var footprint_16: f32;

    place_1 = place;
    skin_1 = skin;
    position_1 = position;
    let _e27 = place_1;
    let _e29 = dpdx(_e27.xyz);
    rest_x = _e29;
    let _e31 = place_1;
    let _e33 = dpdy(_e31.xyz);
    rest_y = _e33;
    let _e35 = position_1;
    let _e36 = dpdx(_e35);
    host_x = _e36;
    let _e38 = position_1;
    let _e39 = dpdy(_e38);
    host_y = _e39;
    let _e41 = rest_x;
    let _e42 = rest_y;
    face_1 = cross(_e41, _e42);
    let _e45 = face_1;
    let _e47 = MIN_AREA;
    area = max(length(_e45), _e47);
    let _e50 = area;
    let _e51 = host_x;
    let _e52 = host_y;
    let _e55 = MIN_AREA;
    shrink = sqrt((_e50 / max(length(cross(_e51, _e52)), _e55)));
    let _e60 = area;
    let _e61 = rest_x;
    let _e62 = rest_x;
    let _e64 = rest_y;
    let _e65 = rest_y;
    let _e68 = MIN_AREA;
    footprint_16 = (_e60 / sqrt(max(max(dot(_e61, _e62), dot(_e64, _e65)), _e68)));
    let _e73 = place_1;
    let _e75 = skin_1;
    let _e77 = gristle_inner_unit_1(_e75.xyz);
    let _e78 = skin_1;
    let _e80 = SUBSTANCE_EDGE;
    let _e82 = skin_1;
    let _e84 = SUBSTANCE_EDGE;
    let _e87 = footprint_16;
    let _e88 = rest_y;
    let _e89 = face_1;
    let _e90 = area;
    let _e94 = area;
    let _e97 = face_1;
    let _e98 = area;
    let _e101 = rest_x;
    let _e103 = area;
    let _e106 = host_x;
    let _e107 = shrink;
    let _e109 = host_y;
    let _e110 = shrink;
    return gristle_inner_Spot(_e73.xyz, _e77, (_e78.w > _e80), (_e82.w < -(_e84)), _e87, (cross(_e88, (_e89 / vec3(_e90))) / vec3(_e94)), (cross((_e97 / vec3(_e98)), _e101) / vec3(_e103)), (_e106 * _e107), (_e109 * _e110));
}

fn gristle_inner_on_host_skin(spot: gristle_inner_Spot, direction: vec3<f32>) -> vec3<f32> {
    var spot_1: gristle_inner_Spot;
    var direction_1: vec3<f32>;

    spot_1 = spot;
    direction_1 = direction;
    let _e21 = spot_1;
    let _e23 = spot_1;
    let _e25 = direction_1;
    let _e28 = spot_1;
    let _e30 = spot_1;
    let _e32 = direction_1;
    return ((_e21.x_step * dot(_e23.x_gradient, _e25)) + (_e28.y_step * dot(_e30.y_gradient, _e32)));
}

fn gristle_inner_blemished(albedo_4: vec3<f32>, marked: gristle_inner_Marked, spot_2: gristle_inner_Spot, mark_28: gristle_inner_Mark) -> vec3<f32> {
    var albedo_5: vec3<f32>;
    var marked_1: gristle_inner_Marked;
    var spot_3: gristle_inner_Spot;
    var mark_29: gristle_inner_Mark;
    var radius_3: f32;
    var strength_7: f32;
    var seed_20: f32;
    var p_49: vec3<f32>;
    var cover_1: f32;
    var burn_5: gristle_inner_Burn;

    albedo_5 = albedo_4;
    marked_1 = marked;
    spot_3 = spot_2;
    mark_29 = mark_28;
    let _e25 = mark_29;
    radius_3 = _e25.centre_size.w;
    let _e29 = mark_29;
    let _e32 = marked_1;
    strength_7 = (_e29.normal_size.w * _e32.presence);
    let _e36 = mark_29;
    seed_20 = _e36.direction_seed.w;
    let _e40 = spot_3;
    let _e42 = mark_29;
    let _e46 = radius_3;
    p_49 = ((_e40.rest - _e42.centre_size.xyz) / vec3(_e46));
    let _e50 = p_49;
    let _e51 = spot_3;
    let _e53 = mark_29;
    let _e57 = gristle_inner_blemish_cover(_e50, dot(_e51.rest_normal, _e53.normal_size.xyz));
    let _e58 = spot_3;
    cover_1 = (_e57 * select(0f, 1f, !(_e58.is_hard)));
    let _e66 = mark_29;
    if (_e66.state.x == 0f) {
        let _e71 = albedo_5;
        let _e74 = seed_20;
        let _e75 = p_49;
        let _e76 = strength_7;
        let _e77 = gristle_inner_black_eye(_e74, _e75, _e76);
        let _e78 = cover_1;
        let _e79 = spot_3;
        return (_e71 * mix(vec3(1f), _e77, vec3((_e78 * select(0f, 1f, !(_e79.is_cloth))))));
    }
    let _e89 = seed_20;
    let _e90 = p_49;
    let _e91 = radius_3;
    let _e92 = spot_3;
    let _e94 = gristle_inner_burn_at(_e89, _e90, _e91, _e92.footprint);
    burn_5 = _e94;
    let _e96 = albedo_5;
    let _e97 = albedo_5;
    let _e98 = burn_5;
    let _e99 = gristle_inner_burn_transmittance(_e98);
    let _e101 = burn_5;
    let _e102 = gristle_inner_burn_albedo(_e101);
    let _e104 = cover_1;
    let _e105 = strength_7;
    return mix(_e96, ((_e97 * _e99) + _e102), vec3((_e104 * _e105)));
}

fn gristle_inner_patch_at(marked_2: gristle_inner_Marked, spot_4: gristle_inner_Spot, mark_30: gristle_inner_Mark) -> vec2<f32> {
    var marked_3: gristle_inner_Marked;
    var spot_5: gristle_inner_Spot;
    var mark_31: gristle_inner_Mark;
    var SPRAY_RAMP: vec2<f32> = vec2<f32>(0.0036f, 0.0024f);
    var soak: gristle_inner_Soak;
    var facing_8: f32;
    var strength_8: f32;

    marked_3 = marked_2;
    spot_5 = spot_4;
    mark_31 = mark_30;
    let _e27 = mark_31;
    let _e31 = mark_31;
    let _e34 = mark_31;
    let _e37 = mark_31;
    let _e40 = mark_31;
    let _e43 = mark_31;
    let _e46 = mark_31;
    let _e49 = marked_3;
    let _e51 = spot_5;
    soak = gristle_inner_Soak(u32(_e27.state.x), _e31.centre_size.xyz, _e34.centre_size.w, _e37.normal_size.xyz, _e40.normal_size.w, _e43.direction_seed.xyz, _e46.direction_seed.w, _e49.scale, _e51.footprint);
    let _e55 = spot_5;
    let _e57 = soak;
    facing_8 = dot(_e55.rest_normal, _e57.normal);
    let _e62 = soak;
    if (_e62.kind == gristle_inner_SPRAY) {
        {
            let _e65 = soak;
            let _e66 = spot_5;
            let _e68 = facing_8;
            let _e69 = gristle_inner_spray_strength(_e65, _e66.rest, _e68);
            let _e70 = SPRAY_RAMP;
            let _e71 = spot_5;
            let _e73 = marked_3;
            let _e76 = gristle_inner_ease_1(_e70, (_e71.footprint / _e73.scale));
            strength_8 = (_e69 * _e76);
        }
    } else {
        {
            let _e78 = soak;
            let _e79 = spot_5;
            let _e81 = facing_8;
            let _e82 = spot_5;
            let _e84 = gristle_inner_soak_strength(_e78, _e79.rest, _e81, _e82.is_cloth);
            strength_8 = _e84;
        }
    }
    let _e86 = mark_31;
    let _e90 = strength_8;
    let _e92 = marked_3;
    return ((vec2<f32>(1f, _e86.state.y) * _e90) * _e92.presence);
}

fn gristle_inner_bloodied(beneath: GristleSurface, marked_4: gristle_inner_Marked, spot_6: gristle_inner_Spot, sum: vec2<f32>, slope_2: vec2<f32>) -> GristleSurface {
    var beneath_1: GristleSurface;
    var marked_5: gristle_inner_Marked;
    var spot_7: gristle_inner_Spot;
    var sum_1: vec2<f32>;
    var slope_3: vec2<f32>;
    var film_19: gristle_inner_Film;
    var blood_17: gristle_inner_Blood;
    var porosity_8: f32;
    var gradient: vec3<f32>;
    var relief_3: vec3<f32>;
    var roughness_5: f32;

    beneath_1 = beneath;
    marked_5 = marked_4;
    spot_7 = spot_6;
    sum_1 = sum;
    slope_3 = slope_2;
    let _e27 = marked_5;
    let _e29 = sum_1;
    let _e31 = sum_1;
    let _e34 = sum_1;
    let _e36 = slope_3;
    let _e37 = sum_1;
    let _e39 = slope_3;
    let _e40 = slope_3;
    let _e41 = gristle_inner_outline_coverage(_e37.x, _e39, _e40);
    film_19 = gristle_inner_Film(_e27.absorption, (_e29.y / _e31.x), _e34.x, _e36, _e41);
    let _e44 = film_19;
    let _e48 = spot_7;
    let _e50 = gristle_inner_blood_of(_e44, true, vec4(0f), _e48.footprint);
    blood_17 = _e50;
    let _e52 = spot_7;
    let _e54 = marked_5;
    let _e57 = gristle_inner_porosity_of(_e52.is_cloth, _e54.gloss.x);
    porosity_8 = _e57;
    let _e59 = spot_7;
    let _e60 = spot_7;
    let _e62 = slope_3;
    let _e65 = spot_7;
    let _e67 = slope_3;
    let _e71 = gristle_inner_on_host_skin(_e59, ((_e60.x_gradient * _e62.x) + (_e65.y_gradient * _e67.y)));
    gradient = _e71;
    let _e73 = gradient;
    let _e74 = blood_17;
    let _e75 = porosity_8;
    let _e76 = gristle_inner_meniscus_rise(_e74, _e75);
    relief_3 = (_e73 * _e76);
    let _e79 = relief_3;
    let _e81 = relief_3;
    let _e82 = relief_3;
    relief_3 = (_e79 * inverseSqrt((1f + dot(_e81, _e82))));
    let _e87 = film_19;
    let _e88 = blood_17;
    let _e89 = porosity_8;
    let _e90 = spot_7;
    let _e92 = gristle_inner_film_roughness(_e87, _e88, _e89, _e90.footprint);
    let _e93 = marked_5;
    let _e96 = gristle_inner_dulled(_e92, _e93.gloss.y);
    roughness_5 = _e96;
    let _e98 = beneath_1;
    let _e100 = film_19;
    let _e101 = blood_17;
    let _e102 = porosity_8;
    let _e103 = gristle_inner_transmittance(_e100, _e101, _e102);
    let _e105 = film_19;
    let _e106 = blood_17;
    let _e107 = gristle_inner_scattering_albedo(_e105, _e106);
    let _e109 = beneath_1;
    let _e111 = roughness_5;
    let _e112 = film_19;
    let _e115 = beneath_1;
    let _e117 = relief_3;
    let _e118 = film_19;
    let _e121 = gristle_inner_with_relief(_e115.normal, (_e117 * _e118.cover));
    let _e123 = film_19;
    return GristleSurface(((_e98.albedo * _e103) + _e107), mix(_e109.roughness, _e111, _e112.cover), _e121, 1f, _e123.cover);
}

fn gristle_inner_wounded(beneath_2: GristleSurface, marked_6: gristle_inner_Marked, spot_8: gristle_inner_Spot, mark_32: gristle_inner_Mark, to_eye: vec3<f32>, normal_2: vec3<f32>) -> GristleSurface {
    var beneath_3: GristleSurface;
    var marked_7: gristle_inner_Marked;
    var spot_9: gristle_inner_Spot;
    var mark_33: gristle_inner_Mark;
    var to_eye_1: vec3<f32>;
    var normal_3: vec3<f32>;
    var along: vec3<f32>;
    var outward: vec3<f32>;
    var across_3: vec3<f32>;
    var wound_28: gristle_inner_Wound;
    var offset_7: vec3<f32>;
    var x_9: vec3<f32>;
    var y: vec3<f32>;
    var opening: gristle_inner_WoundSurface;
    var tissue_8: gristle_inner_Tissue;
    var presence_2: f32;
    var share_5: f32;
    var albedo_6: vec3<f32>;
    var roughness_6: f32;
    var bumped: vec3<f32>;

    beneath_3 = beneath_2;
    marked_7 = marked_6;
    spot_9 = spot_8;
    mark_33 = mark_32;
    to_eye_1 = to_eye;
    normal_3 = normal_2;
    let _e29 = mark_33;
    along = _e29.direction_seed.xyz;
    let _e33 = mark_33;
    outward = _e33.normal_size.xyz;
    let _e37 = outward;
    let _e38 = along;
    across_3 = cross(_e37, _e38);
    let _e41 = mark_33;
    let _e44 = mark_33;
    let _e48 = mark_33;
    let _e51 = mark_33;
    let _e54 = marked_7;
    let _e56 = mark_33;
    let _e59 = mark_33;
    let _e63 = marked_7;
    let _e65 = spot_9;
    wound_28 = gristle_inner_Wound(vec2<f32>(_e41.centre_size.w, _e44.normal_size.w), _e48.state.z, _e51.direction_seed.w, _e54.absorption, _e56.state.y, u32(_e59.state.x), _e63.palette, _e65.is_cloth);
    let _e69 = spot_9;
    let _e71 = mark_33;
    offset_7 = (_e69.rest - _e71.centre_size.xyz);
    let _e76 = spot_9;
    let _e77 = along;
    let _e78 = gristle_inner_on_host_skin(_e76, _e77);
    let _e79 = gristle_inner_unit_1(_e78);
    x_9 = _e79;
    let _e81 = spot_9;
    let _e82 = across_3;
    let _e83 = gristle_inner_on_host_skin(_e81, _e82);
    let _e84 = gristle_inner_unit_1(_e83);
    y = _e84;
    let _e86 = wound_28;
    let _e87 = offset_7;
    let _e88 = along;
    let _e90 = offset_7;
    let _e91 = across_3;
    let _e93 = offset_7;
    let _e94 = outward;
    let _e97 = to_eye_1;
    let _e98 = x_9;
    let _e100 = to_eye_1;
    let _e101 = y;
    let _e103 = to_eye_1;
    let _e104 = normal_3;
    let _e107 = spot_9;
    let _e110 = gristle_inner_wound_at(_e86, vec3<f32>(dot(_e87, _e88), dot(_e90, _e91), dot(_e93, _e94)), vec3<f32>(dot(_e97, _e98), dot(_e100, _e101), dot(_e103, _e104)), _e107.footprint, false);
    opening = _e110;
    let _e112 = opening;
    tissue_8 = _e112.tissue;
    let _e115 = marked_7;
    let _e117 = spot_9;
    let _e119 = outward;
    let _e121 = gristle_inner_ease_1(gristle_inner_WOUND_FACING_RAMP, dot(_e117.rest_normal, _e119));
    let _e123 = spot_9;
    presence_2 = ((_e115.presence * _e121) * select(0f, 1f, !(_e123.is_hard)));
    let _e131 = presence_2;
    let _e132 = opening;
    share_5 = (_e131 * _e132.cover);
    let _e136 = beneath_3;
    let _e138 = opening;
    let _e141 = tissue_8;
    let _e143 = tissue_8;
    let _e145 = gristle_inner_direct_share(_e143.open);
    let _e147 = opening;
    albedo_6 = mix((_e136.albedo * _e138.bruise), (_e141.albedo * _e145), vec3(_e147.cover));
    let _e152 = tissue_8;
    let _e154 = marked_7;
    let _e157 = marked_7;
    let _e161 = gristle_inner_dulled(_e152.roughness, (_e154.gloss.y * _e157.palette.gloss));
    roughness_6 = _e161;
    let _e163 = normal_3;
    let _e164 = x_9;
    let _e165 = tissue_8;
    let _e169 = y;
    let _e170 = tissue_8;
    let _e175 = gristle_inner_with_relief(_e163, ((_e164 * _e165.relief.x) + (_e169 * _e170.relief.y)));
    bumped = _e175;
    let _e177 = beneath_3;
    let _e179 = albedo_6;
    let _e180 = presence_2;
    let _e183 = beneath_3;
    let _e185 = roughness_6;
    let _e186 = share_5;
    let _e188 = beneath_3;
    let _e190 = bumped;
    let _e191 = share_5;
    let _e194 = gristle_inner_unit_1(mix(_e188.normal, _e190, vec3(_e191)));
    let _e195 = beneath_3;
    let _e197 = tissue_8;
    let _e199 = share_5;
    let _e201 = beneath_3;
    let _e203 = share_5;
    return GristleSurface(mix(_e177.albedo, _e179, vec3(_e180)), mix(_e183.roughness, _e185, _e186), _e194, mix(_e195.occlusion, _e197.open, _e199), max(_e201.cover, _e203));
}

fn gristle_discards(draw_2: vec4<u32>, place_2: vec4<f32>) -> bool {
    var draw_3: vec4<u32>;
    var place_3: vec4<f32>;

    draw_3 = draw_2;
    place_3 = place_2;
    let _e21 = place_3;
    let _e25 = place_3;
    let _e27 = draw_3;
    let _e30 = gristle_inner_has_dissolved(_e25.xyz, bitcast<f32>(_e27.w));
    return ((_e21.w < 0f) || _e30);
}

fn gristle_surface(draw_4: vec4<u32>, place_4: vec4<f32>, skin_2: vec4<f32>, position_2: vec3<f32>, to_eye_2: vec3<f32>, normal_4: vec3<f32>, albedo_7: vec3<f32>, roughness_7: f32) -> GristleSurface {
    var draw_5: vec4<u32>;
    var place_5: vec4<f32>;
    var skin_3: vec4<f32>;
    var position_3: vec3<f32>;
    var to_eye_3: vec3<f32>;
    var normal_5: vec3<f32>;
    var albedo_8: vec3<f32>;
    var roughness_8: f32;
    var spot_10: gristle_inner_Spot;
    var marked_8: gristle_inner_Marked;
    var surface: GristleSurface;
    var row_4: u32;
    var sum_2: vec2<f32> = vec2(0f);
    var is_sound: vec2<f32>;
    var slope_4: vec2<f32>;

    draw_5 = draw_4;
    place_5 = place_4;
    skin_3 = skin_2;
    position_3 = position_2;
    to_eye_3 = to_eye_2;
    normal_5 = normal_4;
    albedo_8 = albedo_7;
    roughness_8 = roughness_7;
    let _e33 = place_5;
    let _e34 = skin_3;
    let _e35 = position_3;
    let _e36 = gristle_inner_spot_of(_e33, _e34, _e35);
    spot_10 = _e36;
    let _e38 = draw_5;
    let _e39 = gristle_inner_marked_of(_e38);
    marked_8 = _e39;
    let _e41 = albedo_8;
    let _e42 = roughness_8;
    let _e43 = normal_5;
    surface = GristleSurface(_e41, _e42, _e43, 1f, 0f);
    let _e48 = marked_8;
    let _e51 = marked_8;
    let _e54 = spot_10;
    let _e56 = marked_8;
    let _e58 = gristle_inner_next_mark(_e48.starts.x, _e51.starts.y, _e54.rest, _e56.scale);
    row_4 = _e58;
    loop {
        let _e60 = row_4;
        let _e61 = marked_8;
        if !((_e60 < _e61.starts.y)) {
            break;
        }
        {
            let _e77 = surface;
            let _e79 = marked_8;
            let _e80 = spot_10;
            let _e81 = row_4;
            let _e82 = gristle_inner_mark_at(_e81);
            let _e83 = gristle_inner_blemished(_e77.albedo, _e79, _e80, _e82);
            surface.albedo = _e83;
        }
        continuing {
            let _e66 = row_4;
            let _e68 = marked_8;
            let _e71 = spot_10;
            let _e73 = marked_8;
            let _e75 = gristle_inner_next_mark((_e66 + gristle_inner_MARK_ROWS), _e68.starts.y, _e71.rest, _e73.scale);
            row_4 = _e75;
        }
    }
    let _e87 = marked_8;
    let _e90 = marked_8;
    let _e93 = spot_10;
    let _e95 = marked_8;
    let _e97 = gristle_inner_next_mark(_e87.starts.y, _e90.starts.z, _e93.rest, _e95.scale);
    row_4 = _e97;
    loop {
        let _e98 = row_4;
        let _e99 = marked_8;
        if !((_e98 < _e99.starts.z)) {
            break;
        }
        {
            let _e114 = sum_2;
            let _e115 = marked_8;
            let _e116 = spot_10;
            let _e117 = row_4;
            let _e118 = gristle_inner_mark_at(_e117);
            let _e119 = gristle_inner_patch_at(_e115, _e116, _e118);
            sum_2 = (_e114 + _e119);
        }
        continuing {
            let _e104 = row_4;
            let _e106 = marked_8;
            let _e109 = spot_10;
            let _e111 = marked_8;
            let _e113 = gristle_inner_next_mark((_e104 + gristle_inner_MARK_ROWS), _e106.starts.z, _e109.rest, _e111.scale);
            row_4 = _e113;
        }
    }
    let _e121 = marked_8;
    let _e123 = dpdx(_e121.scale);
    let _e124 = marked_8;
    let _e126 = dpdy(_e124.scale);
    is_sound = step(abs(vec2<f32>(_e123, _e126)), vec2(0f));
    let _e133 = sum_2;
    let _e135 = dpdx(_e133.x);
    let _e136 = sum_2;
    let _e138 = dpdy(_e136.x);
    let _e140 = is_sound;
    slope_4 = (vec2<f32>(_e135, _e138) * _e140);
    let _e143 = sum_2;
    if (_e143.x >= gristle_inner_MIN_STRENGTH) {
        let _e146 = surface;
        let _e147 = marked_8;
        let _e148 = spot_10;
        let _e149 = sum_2;
        let _e150 = slope_4;
        let _e151 = gristle_inner_bloodied(_e146, _e147, _e148, _e149, _e150);
        surface = _e151;
    }
    let _e152 = marked_8;
    let _e155 = marked_8;
    let _e158 = spot_10;
    let _e160 = marked_8;
    let _e162 = gristle_inner_next_mark(_e152.starts.z, _e155.starts.w, _e158.rest, _e160.scale);
    row_4 = _e162;
    loop {
        let _e163 = row_4;
        let _e164 = marked_8;
        if !((_e163 < _e164.starts.w)) {
            break;
        }
        {
            let _e179 = surface;
            let _e180 = marked_8;
            let _e181 = spot_10;
            let _e182 = row_4;
            let _e183 = gristle_inner_mark_at(_e182);
            let _e184 = to_eye_3;
            let _e185 = normal_5;
            let _e186 = gristle_inner_wounded(_e179, _e180, _e181, _e183, _e184, _e185);
            surface = _e186;
        }
        continuing {
            let _e169 = row_4;
            let _e171 = marked_8;
            let _e174 = spot_10;
            let _e176 = marked_8;
            let _e178 = gristle_inner_next_mark((_e169 + gristle_inner_MARK_ROWS), _e171.starts.w, _e174.rest, _e176.scale);
            row_4 = _e178;
        }
    }
    let _e187 = surface;
    return _e187;
}
