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
    pit: f32,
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
    var CLEAN_SHARE: f32 = 0.4f;
    var TORN_SHARE: f32 = 1.05f;
    var along: vec4<f32>;
    var into: vec4<f32>;
    var state: vec4<f32>;
    var labels: vec4<u32>;
    var is_clean: bool;
    var local_4: f32;
    var raggedness: f32;

    row_4 = row_3;
    scale_1 = scale;
    let _e27 = row_4;
    let _e30 = gristle_inner_float_row((_e27 + 1u));
    along = _e30;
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
    let _e50 = labels;
    is_clean = ((_e47.x == gristle_inner_WOUND_GASH) || (_e50.x == gristle_inner_WOUND_PUNCTURE));
    let _e55 = into;
    let _e57 = is_clean;
    if _e57 {
        let _e58 = CLEAN_SHARE;
        local_4 = _e58;
    } else {
        let _e59 = TORN_SHARE;
        local_4 = _e59;
    }
    let _e61 = local_4;
    let _e63 = MOST_RAGGEDNESS;
    let _e64 = scale_1;
    raggedness = min((_e55.w * _e61), (_e63 * _e64));
    let _e68 = row_4;
    let _e69 = gristle_inner_float_row(_e68);
    let _e71 = along;
    let _e72 = _e71.xyz;
    let _e73 = into;
    let _e75 = along;
    let _e77 = cross(_e73.xyz, _e75.xyz);
    let _e78 = into;
    let _e79 = _e78.xyz;
    let _e93 = along;
    let _e95 = into;
    let _e97 = state;
    let _e100 = raggedness;
    let _e101 = state;
    let _e103 = state;
    let _e105 = state;
    let _e107 = labels;
    let _e109 = labels;
    let _e111 = labels;
    return gristle_inner_Cavity(_e69.xyz, mat3x3<f32>(vec3<f32>(_e72.x, _e72.y, _e72.z), vec3<f32>(_e77.x, _e77.y, _e77.z), vec3<f32>(_e79.x, _e79.y, _e79.z)), vec3<f32>(_e93.w, _e95.w, _e97.x), _e100, _e101.y, _e103.z, _e105.w, _e107.x, _e109.y, bitcast<f32>(_e111.z));
}

fn gristle_inner_smooth_gap(cavity: gristle_inner_Cavity, rest_4: vec3<f32>) -> vec4<f32> {
    var cavity_1: gristle_inner_Cavity;
    var rest_5: vec3<f32>;
    var DOME_SHARE: f32 = 0.7f;
    var TAPER: f32 = 0.55f;
    var NUDGE: f32 = 0.000001f;
    var q: vec3<f32>;
    var local_5: f32;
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
        local_5 = _e42.radii.z;
    } else {
        let _e45 = cavity_1;
        let _e48 = DOME_SHARE;
        let _e50 = cavity_1;
        local_5 = max((_e45.radii.x * _e48), _e50.radii.y);
    }
    let _e55 = local_5;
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

fn gristle_inner_pellet_gap(cavity_2: gristle_inner_Cavity, q_1: vec3<f32>, scale_4: f32) -> f32 {
    var cavity_3: gristle_inner_Cavity;
    var q_2: vec3<f32>;
    var scale_5: f32;
    var SPACING: f32 = 0.018f;
    var RADIUS: f32 = 0.003f;
    var JITTER: f32 = 0.55f;
    var CHANCE_RAMP: vec2<f32> = vec2<f32>(2.5f, 0.6f);
    var cell_4: vec2<f32>;
    var rolls: vec4<f32>;
    var middle: vec2<f32>;
    var is_struck: bool;
    var local_6: f32;

    cavity_3 = cavity_2;
    q_2 = q_1;
    scale_5 = scale_4;
    let _e33 = q_2;
    let _e35 = SPACING;
    let _e36 = scale_5;
    cell_4 = floor((_e33.xy / vec2((_e35 * _e36))));
    let _e42 = cell_4;
    let _e43 = cavity_3;
    let _e45 = gristle_inner_cell_rolls(_e42, _e43.seed);
    rolls = _e45;
    let _e47 = cell_4;
    let _e51 = rolls;
    let _e56 = JITTER;
    let _e59 = SPACING;
    let _e61 = scale_5;
    middle = ((((_e47 + vec2(0.5f)) + ((_e51.xy - vec2(0.5f)) * _e56)) * _e59) * _e61);
    let _e64 = rolls;
    let _e66 = CHANCE_RAMP;
    let _e67 = middle;
    let _e68 = q_2;
    let _e74 = cavity_3;
    let _e78 = gristle_inner_ease_1(_e66, (length(vec3<f32>(_e67.x, _e67.y, _e68.z)) / _e74.radii.x));
    is_struck = (_e64.z < ((_e78 * 0.75f) - 0.03f));
    let _e85 = is_struck;
    if _e85 {
        let _e86 = q_2;
        let _e88 = middle;
        let _e90 = RADIUS;
        let _e91 = scale_5;
        let _e95 = rolls;
        local_6 = (distance(_e86.xy, _e88) - ((_e90 * _e91) * (0.55f + (0.8f * _e95.w))));
    } else {
        let _e101 = scale_5;
        local_6 = _e101;
    }
    let _e103 = local_6;
    return _e103;
}

fn gristle_inner_tooth_gap(cavity_4: gristle_inner_Cavity, q_3: vec3<f32>, angle: f32) -> f32 {
    var cavity_5: gristle_inner_Cavity;
    var q_4: vec3<f32>;
    var angle_1: f32;
    var TEETH: f32 = 16f;
    var RING: f32 = 1.25f;
    var CORNER: f32 = 0.88f;
    var TOOTH: vec2<f32> = vec2<f32>(0.36f, 0.11f);
    var turns: f32;
    var offset: vec2<f32>;
    var has_tooth: bool;
    var local_7: f32;

    cavity_5 = cavity_4;
    q_4 = q_3;
    angle_1 = angle;
    let _e33 = angle_1;
    let _e34 = TEETH;
    turns = ((_e33 * _e34) / 6.2831855f);
    let _e41 = turns;
    let _e45 = q_4;
    let _e46 = cavity_5;
    let _e51 = RING;
    let _e54 = TOOTH;
    offset = (vec2<f32>((fract(_e41) - 0.5f), (length((_e45 / _e46.radii.xyx)) - _e51)) / _e54);
    let _e57 = turns;
    let _e64 = TEETH;
    let _e68 = CORNER;
    has_tooth = (abs(cos(((((floor(_e57) + 0.5f) * 2f) * gristle_inner_PI) / _e64))) < _e68);
    let _e71 = has_tooth;
    if _e71 {
        let _e72 = offset;
        let _e76 = TOOTH;
        let _e79 = cavity_5;
        local_7 = (((length(_e72) - 1f) * _e76.y) * _e79.radii.y);
    } else {
        let _e83 = cavity_5;
        local_7 = _e83.radii.x;
    }
    let _e87 = local_7;
    return _e87;
}

fn gristle_inner_flaps(cavity_6: gristle_inner_Cavity, angle_2: f32, tear: f32) -> f32 {
    var cavity_7: gristle_inner_Cavity;
    var angle_3: f32;
    var tear_1: f32;
    var POINTS: f32 = 6f;
    var TWIST: f32 = 1.3f;
    var FLAP: f32 = 0.14f;
    var SPLIT: f32 = 0.55f;
    var WIDEST: f32 = 0.03f;
    var phase: f32;
    var has_burst: bool;
    var local_8: f32;

    cavity_7 = cavity_6;
    angle_3 = angle_2;
    tear_1 = tear;
    let _e34 = angle_3;
    let _e35 = POINTS;
    let _e41 = tear_1;
    let _e42 = TWIST;
    let _e45 = cavity_7;
    phase = abs(((2f * fract(((((_e34 * _e35) / 6.2831855f) + (_e41 * _e42)) + _e45.seed))) - 1f));
    let _e54 = cavity_7;
    let _e57 = cavity_7;
    has_burst = ((_e54.shape == gristle_inner_WOUND_RAGGED) || (_e57.shape == gristle_inner_WOUND_CRUSH));
    let _e62 = has_burst;
    if _e62 {
        let _e63 = FLAP;
        let _e64 = SPLIT;
        let _e65 = phase;
        let _e67 = phase;
        let _e69 = phase;
        let _e72 = cavity_7;
        let _e75 = WIDEST;
        local_8 = ((_e63 - (((_e64 * _e65) * _e67) * _e69)) * min(_e72.radii.y, _e75));
    } else {
        local_8 = 0f;
    }
    let _e80 = local_8;
    return _e80;
}

fn gristle_inner_cloth_margin(cavity_8: gristle_inner_Cavity, rest_10: vec3<f32>, fray: f32, scale_6: f32) -> f32 {
    var cavity_9: gristle_inner_Cavity;
    var rest_11: vec3<f32>;
    var fray_1: f32;
    var scale_7: f32;
    var MARGIN_RANGE: vec2<f32> = vec2<f32>(0.003f, 0.01f);
    var MARGIN_SHARE: f32 = 0.35f;
    var THREADS: f32 = 330f;
    var THREAD_LENGTH: f32 = 1.7f;
    var margin: f32;
    var weave: vec2<f32>;
    var threads: vec2<f32>;

    cavity_9 = cavity_8;
    rest_11 = rest_10;
    fray_1 = fray;
    scale_7 = scale_6;
    let _e35 = cavity_9;
    let _e38 = MARGIN_SHARE;
    let _e40 = MARGIN_RANGE;
    let _e42 = scale_7;
    let _e44 = MARGIN_RANGE;
    let _e46 = scale_7;
    margin = clamp((_e35.radii.y * _e38), (_e40.x * _e42), (_e44.y * _e46));
    let _e50 = rest_11;
    let _e52 = rest_11;
    let _e55 = rest_11;
    let _e58 = THREADS;
    let _e59 = scale_7;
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

fn gristle_inner_opening_at(carving_2: gristle_inner_Carving, rest_12: vec3<f32>, is_cloth: bool) -> gristle_inner_Opening {
    var carving_3: gristle_inner_Carving;
    var rest_13: vec3<f32>;
    var is_cloth_1: bool;
    var FRAY_FREQUENCY: f32 = 260f;
    var FRAY_SHARE: f32 = 0.16f;
    var PIT_DEPTH: f32 = 0.002f;
    var NUDGE_1: f32 = 0.000000001f;
    var scale_8: f32;
    var opening: gristle_inner_Opening;
    var row_7: u32;
    var tear_2: f32;
    var each: gristle_inner_Cavity;
    var flesh_1: f32;
    var local_9: u32;
    var cavity_10: gristle_inner_Cavity;
    var q_5: vec3<f32>;
    var angle_4: f32;
    var fray_2: f32;
    var edge: f32;
    var local_10: f32;
    var local_11: f32;
    var local_12: f32;
    var pits: f32;

    carving_3 = carving_2;
    rest_13 = rest_12;
    is_cloth_1 = is_cloth;
    let _e31 = carving_3;
    scale_8 = _e31.scale;
    let _e34 = scale_8;
    let _e35 = scale_8;
    opening = gristle_inner_Opening(gristle_inner_NEVER, _e34, _e35, 0f);
    let _e39 = carving_3;
    let _e42 = carving_3;
    let _e45 = rest_13;
    let _e46 = gristle_inner_next_cavity(_e39.starts.x, _e42.starts.y, _e45);
    row_7 = _e46;
    let _e48 = row_7;
    let _e49 = carving_3;
    if (_e48 >= _e49.starts.y) {
        let _e53 = opening;
        return _e53;
    }
    let _e54 = rest_13;
    let _e55 = scale_8;
    let _e56 = gristle_inner_tear_at(_e54, _e55);
    tear_2 = _e56.w;
    loop {
        let _e59 = row_7;
        let _e60 = carving_3;
        if !((_e59 < _e60.starts.y)) {
            break;
        }
        {
            let _e72 = row_7;
            let _e73 = scale_8;
            let _e74 = gristle_inner_cavity_at(_e72, _e73);
            each = _e74;
            let _e76 = each;
            let _e77 = rest_13;
            let _e78 = gristle_inner_smooth_gap(_e76, _e77);
            let _e80 = tear_2;
            let _e81 = each;
            flesh_1 = (_e78.w + (_e80 * _e81.raggedness));
            let _e87 = flesh_1;
            let _e88 = opening;
            if (_e87 < _e88.flesh) {
                let _e91 = row_7;
                local_9 = _e91;
            } else {
                let _e92 = opening;
                local_9 = _e92.row;
            }
            let _e95 = local_9;
            opening.row = _e95;
            let _e97 = flesh_1;
            let _e98 = opening;
            opening.flesh = min(_e97, _e98.flesh);
        }
        continuing {
            let _e65 = row_7;
            let _e67 = carving_3;
            let _e70 = rest_13;
            let _e71 = gristle_inner_next_cavity((_e65 + gristle_inner_CAVITY_ROWS), _e67.starts.y, _e70);
            row_7 = _e71;
        }
    }
    let _e101 = opening;
    if (_e101.row == gristle_inner_NEVER) {
        let _e104 = opening;
        return _e104;
    }
    let _e105 = opening;
    let _e107 = scale_8;
    let _e108 = gristle_inner_cavity_at(_e105.row, _e107);
    cavity_10 = _e108;
    let _e110 = rest_13;
    let _e111 = cavity_10;
    let _e114 = cavity_10;
    q_5 = ((_e110 - _e111.centre) * _e114.rest_from_cavity);
    let _e118 = q_5;
    let _e120 = cavity_10;
    let _e124 = q_5;
    let _e126 = cavity_10;
    let _e130 = NUDGE_1;
    angle_4 = atan2((_e118.y / _e120.radii.y), ((_e124.x / _e126.radii.x) + _e130));
    let _e134 = rest_13;
    let _e136 = FRAY_FREQUENCY;
    let _e137 = scale_8;
    let _e140 = gristle_inner_noise_1(((gristle_inner_NOISE_TURN * _e134) * (_e136 / _e137)));
    fray_2 = (_e140 - 0.5f);
    let _e144 = opening;
    let _e146 = cavity_10;
    let _e147 = angle_4;
    let _e148 = tear_2;
    let _e149 = gristle_inner_flaps(_e146, _e147, _e148);
    let _e151 = fray_2;
    let _e152 = FRAY_SHARE;
    let _e154 = cavity_10;
    edge = ((_e144.flesh + _e149) + ((_e151 * _e152) * _e154.raggedness));
    let _e159 = edge;
    let _e160 = is_cloth_1;
    if _e160 {
        let _e161 = cavity_10;
        let _e162 = rest_13;
        let _e163 = fray_2;
        let _e164 = scale_8;
        let _e165 = gristle_inner_cloth_margin(_e161, _e162, _e163, _e164);
        local_10 = _e165;
    } else {
        local_10 = 0f;
    }
    let _e168 = local_10;
    edge = (_e159 - _e168);
    let _e170 = cavity_10;
    if (_e170.shape == gristle_inner_WOUND_CRATER) {
        let _e173 = cavity_10;
        let _e174 = q_5;
        let _e175 = scale_8;
        let _e176 = gristle_inner_pellet_gap(_e173, _e174, _e175);
        local_12 = _e176;
    } else {
        let _e177 = cavity_10;
        if (_e177.shape == gristle_inner_WOUND_BITE) {
            let _e180 = cavity_10;
            let _e181 = q_5;
            let _e182 = angle_4;
            let _e183 = gristle_inner_tooth_gap(_e180, _e181, _e182);
            local_11 = _e183;
        } else {
            let _e184 = scale_8;
            local_11 = _e184;
        }
        let _e186 = local_11;
        local_12 = _e186;
    }
    let _e188 = local_12;
    pits = _e188;
    let _e190 = pits;
    let _e191 = fray_2;
    let _e194 = PIT_DEPTH;
    let _e196 = scale_8;
    pits = (_e190 + (((_e191 * 1.6f) * _e194) * _e196));
    let _e200 = edge;
    let _e201 = pits;
    opening.surface = min(_e200, _e201);
    let _e204 = PIT_DEPTH;
    let _e205 = scale_8;
    let _e207 = PIT_DEPTH;
    let _e209 = scale_8;
    let _e211 = pits;
    let _e212 = gristle_inner_ease((_e204 * _e205), (-(_e207) * _e209), _e211);
    opening.pit = _e212;
    let _e213 = opening;
    return _e213;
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
    var blood_14: vec4<f32>;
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
    blood_14 = _e31;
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
    let _e64 = blood_14;
    let _e66 = blood_14;
    let _e68 = first;
    let _e71 = gristle_row((_e68 + 2u));
    let _e72 = gristle_inner_unpack_palette(_e71);
    let _e73 = body;
    let _e75 = body;
    return gristle_inner_Marked(_e63, _e64.xyz, _e66.w, _e72, _e73.x, _e75.yz);
}

fn gristle_inner_next_mark(row_8: u32, end_2: u32, rest_14: vec3<f32>, scale_9: f32) -> u32 {
    var row_9: u32;
    var end_3: u32;
    var rest_15: vec3<f32>;
    var scale_10: f32;
    var found_1: u32;
    var box: vec4<u32>;

    row_9 = row_8;
    end_3 = end_2;
    rest_15 = rest_14;
    scale_10 = scale_9;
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
            let _e48 = scale_10;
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

fn gristle_inner_blemish_cover(p_8: vec3<f32>, facing: f32) -> f32 {
    var p_9: vec3<f32>;
    var facing_1: f32;
    var FACING_RAMP: vec2<f32> = vec2<f32>(-0.45f, -0.1f);
    var BORDER_RAMP: vec2<f32> = vec2<f32>(1f, 0.92f);

    p_9 = p_8;
    facing_1 = facing;
    let _e33 = FACING_RAMP;
    let _e34 = facing_1;
    let _e35 = gristle_inner_ease_1(_e33, _e34);
    let _e36 = BORDER_RAMP;
    let _e37 = p_9;
    let _e39 = gristle_inner_ease_1(_e36, length(_e37));
    return (_e35 * _e39);
}

fn gristle_inner_blotch_noise(seed_2: f32, p_10: vec3<f32>) -> f32 {
    var seed_3: f32;
    var p_11: vec3<f32>;

    seed_3 = seed_2;
    p_11 = p_10;
    let _e23 = p_11;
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

fn gristle_inner_outside_eye(p_12: vec3<f32>) -> f32 {
    var p_13: vec3<f32>;
    var EYE_HALF_SIZE: vec2<f32> = vec2<f32>(0.36f, 0.15f);
    var EDGE_RAMP: vec2<f32> = vec2<f32>(0.75f, 1.15f);

    p_13 = p_12;
    let _e29 = EDGE_RAMP;
    let _e30 = p_13;
    let _e32 = EYE_HALF_SIZE;
    let _e35 = gristle_inner_ease_1(_e29, length((_e30.xy / _e32)));
    return _e35;
}

fn gristle_inner_lower_lid(p_14: vec3<f32>) -> f32 {
    var p_15: vec3<f32>;
    var DROP: f32 = 0.26f;
    var CURVE: f32 = 0.35f;
    var HALF_HEIGHT: f32 = 0.2f;
    var END_RAMP: vec2<f32> = vec2<f32>(0.6f, 0.2f);

    p_15 = p_14;
    let _e31 = HALF_HEIGHT;
    let _e33 = p_15;
    let _e35 = DROP;
    let _e37 = CURVE;
    let _e38 = p_15;
    let _e40 = gristle_inner_square(_e38.x);
    let _e44 = gristle_inner_ease(_e31, 0f, abs(((_e33.y + _e35) - (_e37 * _e40))));
    let _e45 = END_RAMP;
    let _e46 = p_15;
    let _e49 = gristle_inner_ease_1(_e45, abs(_e46.x));
    return (_e44 * _e49);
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
    let _e37 = HALF_HEIGHT_1;
    let _e39 = p_17;
    let _e41 = DROP_1;
    let _e43 = CURVE_1;
    let _e44 = p_17;
    let _e46 = gristle_inner_square(_e44.x);
    let _e50 = gristle_inner_ease(_e37, 0f, abs(((_e39.y + _e41) - (_e43 * _e46))));
    line = _e50;
    let _e52 = GAIN;
    let _e53 = strength_3;
    let _e55 = outside_1;
    let _e57 = line;
    let _e59 = END_RAMP_1;
    let _e60 = p_17;
    let _e63 = gristle_inner_ease_1(_e59, abs(_e60.x));
    return ((((_e52 * _e53) * _e55) * _e57) * _e63);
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
    p_19 = p_18;
    strength_5 = strength_4;
    let _e39 = seed_7;
    let _e40 = p_19;
    let _e41 = gristle_inner_blotch_noise(_e39, _e40);
    blotch = _e41;
    let _e43 = p_19;
    let _e45 = p_19;
    let _e47 = SAG;
    let _e49 = SQUASH;
    let _e52 = p_19;
    let _e54 = SQUASH;
    let _e59 = blotch;
    let _e62 = RAGGEDNESS;
    radial_1 = (length(vec3<f32>(_e43.x, ((_e45.y + _e47) * _e49.x), (_e52.z * _e54.y))) + ((_e59 - 0.5f) * _e62));
    let _e66 = LEAST_REACH;
    let _e67 = strength_5;
    let _e68 = GROWTH;
    let _e69 = GROWTH_SPREAD;
    let _e70 = seed_7;
    let _e71 = gristle_inner_size_roll(_e70);
    reach = (_e66 + (_e67 * (_e68 + (_e69 * _e71))));
    let _e101 = reach;
    let _e102 = HALO_RAMP;
    let _e104 = radial_1;
    let _e105 = gristle_inner_ease_1((_e101 * _e102), _e104);
    halo_1 = _e105;
    let _e107 = reach;
    let _e108 = CORE_RAMP;
    let _e110 = radial_1;
    let _e111 = gristle_inner_ease_1((_e107 * _e108), _e110);
    let _e112 = EVEN_SHARE;
    let _e113 = BLOTCH_SHARE;
    let _e114 = blotch;
    let _e118 = LID_SHARE;
    let _e119 = p_19;
    let _e120 = gristle_inner_lower_lid(_e119);
    core = ((_e111 * (_e112 + (_e113 * _e114))) + (_e118 * _e120));
    let _e124 = p_19;
    let _e125 = gristle_inner_outside_eye(_e124);
    outside_2 = _e125;
    let _e127 = HALO_DEPTH;
    let _e128 = halo_1;
    let _e130 = CORE_DEPTH;
    let _e131 = core;
    let _e135 = strength_5;
    let _e137 = outside_2;
    gristle_inner_transmittance_1 = exp(((-(((_e127 * _e128) + (_e130 * _e131))) * _e135) * _e137));
    let _e141 = gristle_inner_transmittance_1;
    let _e143 = p_19;
    let _e144 = strength_5;
    let _e145 = outside_2;
    let _e146 = gristle_inner_lid_highlight(_e143, _e144, _e145);
    return (_e141 * (1f + _e146));
}

fn gristle_inner_tongue_noise(seed_8: f32, p_20: vec3<f32>) -> f32 {
    var seed_9: f32;
    var p_21: vec3<f32>;

    seed_9 = seed_8;
    p_21 = p_20;
    let _e23 = p_21;
    let _e29 = seed_9;
    let _e34 = gristle_inner_noise_1(((_e23 * vec3<f32>(3.2f, 2f, 3.2f)) + vec3((_e29 * 50f))));
    return _e34;
}

fn gristle_inner_grain_noise(seed_10: f32, p_22: vec3<f32>) -> f32 {
    var seed_11: f32;
    var p_23: vec3<f32>;

    seed_11 = seed_10;
    p_23 = p_22;
    let _e23 = p_23;
    let _e27 = seed_11;
    let _e32 = gristle_inner_noise_1((((gristle_inner_NOISE_TURN * _e23) * 9f) + vec3((_e27 * 50f))));
    return _e32;
}

fn gristle_inner_blister_noise(seed_12: f32, p_24: vec3<f32>) -> vec4<f32> {
    var seed_13: f32;
    var p_25: vec3<f32>;

    seed_13 = seed_12;
    p_25 = p_24;
    let _e23 = p_25;
    let _e26 = seed_13;
    let _e31 = gristle_inner_noise_slope(((_e23 * 13f) - vec3((_e26 * 50f))));
    return _e31;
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
    p_27 = p_26;
    radius_1 = radius;
    footprint_9 = footprint_8;
    let _e45 = seed_15;
    let _e46 = p_27;
    let _e47 = gristle_inner_tongue_noise(_e45, _e46);
    burn.tongues = _e47;
    let _e49 = seed_15;
    let _e50 = p_27;
    let _e51 = gristle_inner_grain_noise(_e49, _e50);
    burn.grain = _e51;
    let _e53 = seed_15;
    let _e54 = p_27;
    let _e55 = gristle_inner_blister_noise(_e53, _e54);
    burn.bumps = _e55;
    let _e56 = p_27;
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
    let _e39 = COOKED_DEPTH;
    let _e40 = burn_2;
    let _e43 = EVEN_SHARE_1;
    let _e44 = GRAIN_SHARE;
    let _e45 = burn_2;
    cooked = ((_e39 * _e40.cooked) * (_e43 + (_e44 * _e45.grain)));
    let _e51 = SINGED_DEPTH;
    let _e53 = burn_2;
    let _e56 = cooked;
    let _e58 = CRUST_DEPTH;
    let _e59 = burn_2;
    gristle_inner_transmittance_2 = exp((((-(_e51) * _e53.singed) - _e56) - vec3((_e58 * _e59.crust))));
    let _e66 = gristle_inner_transmittance_2;
    let _e68 = BLISTER_OPACITY;
    let _e69 = burn_2;
    return (_e66 * (1f - (_e68 * _e69.blister)));
}

fn gristle_inner_burn_albedo(burn_3: gristle_inner_Burn) -> vec3<f32> {
    var burn_4: gristle_inner_Burn;
    var BLISTER_ALBEDO: vec3<f32> = vec3<f32>(0.5f, 0.38f, 0.22f);
    var BLISTER_BRIGHTNESS: f32 = 0.75f;
    var BLISTER_SHADING: f32 = 0.12f;
    var CRACK_ALBEDO: vec3<f32> = vec3<f32>(0.07f, 0.006f, 0.004f);
    var ASH_ALBEDO: vec3<f32> = vec3(0.012f);

    burn_4 = burn_3;
    let _e38 = BLISTER_ALBEDO;
    let _e39 = burn_4;
    let _e42 = BLISTER_BRIGHTNESS;
    let _e43 = BLISTER_SHADING;
    let _e44 = burn_4;
    let _e50 = CRACK_ALBEDO;
    let _e51 = burn_4;
    let _e55 = ASH_ALBEDO;
    let _e56 = burn_4;
    let _e59 = burn_4;
    return ((((_e38 * _e39.blister) * (_e42 - (_e43 * _e44.bumps.y))) + (_e50 * _e51.crack)) + ((_e55 * _e56.crust) * _e59.bumps.w));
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
    var rolls_1: vec4<f32>;
    var flow: f32;
    var end_4: f32;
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
    var local_13: f32;

    p_29 = p_28;
    start_1 = start;
    longest_1 = longest;
    half_width_1 = half_width;
    lane_width_1 = lane_width;
    seed_17 = seed_16;
    let _e38 = p_29;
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
    let _e89 = p_29;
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
    let _e123 = p_29;
    let _e125 = end_4;
    let _e127 = gristle_inner_saturate((_e123.y / _e125));
    tapered = (_e120 * mix(_e121, _e122, sqrt(_e127)));
    let _e132 = tapered;
    let _e133 = across;
    let _e136 = end_4;
    let _e137 = p_29;
    let _e140 = p_29;
    stream = min((_e132 - abs(_e133)), min((_e136 - _e137.y), _e140.y));
    let _e145 = width;
    let _e146 = BEAD_WIDTH;
    let _e148 = across;
    let _e149 = p_29;
    let _e151 = end_4;
    let _e153 = BEAD_ASPECT;
    bead = ((_e145 * _e146) - length(vec2<f32>(_e148, ((_e149.y - _e151) * _e153))));
    let _e159 = flow;
    let _e160 = longest_1;
    if ((_e159 * _e160) > 0f) {
        let _e164 = stream;
        let _e165 = bead;
        local_13 = max(_e164, _e165);
    } else {
        local_13 = gristle_inner_OUTSIDE;
    }
    let _e168 = local_13;
    return _e168;
}

fn gristle_inner_spatter(p_30: vec2<f32>, chance: f32, cell_size: f32, seed_18: f32) -> f32 {
    var p_31: vec2<f32>;
    var chance_1: f32;
    var cell_size_1: f32;
    var seed_19: f32;
    var ROW_SHIFT: f32 = 0.618f;
    var CELL_SEED: f32 = 50f;
    var RADIUS_1: f32 = 0.22f;
    var MARGIN: f32 = 0.27f;
    var JITTER_1: f32;
    var grid: vec2<f32>;
    var cell_5: vec2<f32>;
    var rolls_2: vec4<f32>;
    var radius_2: f32;
    var inside_2: f32;
    var local_14: f32;

    p_31 = p_30;
    chance_1 = chance;
    cell_size_1 = cell_size;
    seed_19 = seed_18;
    let _e38 = MARGIN;
    JITTER_1 = (1f - (2f * _e38));
    let _e42 = p_31;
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
    let _e68 = RADIUS_1;
    let _e69 = rolls_2;
    let _e71 = gristle_inner_square(_e69.z);
    let _e74 = chance_1;
    radius_2 = ((_e68 * _e71) * (0.5f + _e74));
    let _e78 = radius_2;
    let _e79 = grid;
    let _e80 = cell_5;
    let _e82 = MARGIN;
    let _e85 = JITTER_1;
    let _e86 = rolls_2;
    let _e92 = cell_size_1;
    inside_2 = ((_e78 - length((((_e79 - _e80) - vec2(_e82)) - (_e85 * _e86.xy)))) * _e92);
    let _e95 = rolls_2;
    let _e97 = chance_1;
    if (_e95.w < _e97) {
        let _e99 = inside_2;
        local_14 = _e99;
    } else {
        local_14 = gristle_inner_OUTSIDE;
    }
    let _e101 = local_14;
    return _e101;
}

fn gristle_inner_porosity_of(is_cloth_2: bool, gloss_2: f32) -> f32 {
    var is_cloth_3: bool;
    var gloss_3: f32;
    var MATTE_POROSITY: f32 = 0.7f;
    var local_15: f32;

    is_cloth_3 = is_cloth_2;
    gloss_3 = gloss_2;
    let _e29 = is_cloth_3;
    if _e29 {
        local_15 = 1f;
    } else {
        let _e31 = MATTE_POROSITY;
        let _e33 = gloss_3;
        local_15 = (_e31 * (1f - _e33));
    }
    let _e37 = local_15;
    return _e37;
}

fn gristle_inner_mark_from_rest(mark: gristle_inner_Soak, offset_1: vec3<f32>) -> vec3<f32> {
    var mark_1: gristle_inner_Soak;
    var offset_2: vec3<f32>;

    mark_1 = mark;
    offset_2 = offset_1;
    let _e27 = offset_2;
    let _e28 = mark_1;
    let _e30 = mark_1;
    let _e34 = offset_2;
    let _e35 = mark_1;
    let _e38 = offset_2;
    let _e39 = mark_1;
    return vec3<f32>(dot(_e27, cross(_e28.down, _e30.normal)), dot(_e34, _e35.down), dot(_e38, _e39.normal));
}

fn gristle_inner_clump_noise(mark_2: gristle_inner_Soak, p_32: vec2<f32>) -> f32 {
    var mark_3: gristle_inner_Soak;
    var p_33: vec2<f32>;

    mark_3 = mark_2;
    p_33 = p_32;
    let _e27 = p_33;
    let _e29 = mark_3;
    let _e33 = mark_3;
    let _e39 = gristle_inner_noise(((_e27 * (26f / _e29.scale)) + vec2((_e33.seed * 50f))));
    return _e39;
}

fn gristle_inner_spray_strength(mark_4: gristle_inner_Soak, rest_16: vec3<f32>, facing_2: f32) -> f32 {
    var mark_5: gristle_inner_Soak;
    var rest_17: vec3<f32>;
    var facing_3: f32;
    var DROP_ASPECT: f32 = 0.75f;
    var REACH_RAMP: vec2<f32> = vec2<f32>(1f, 0.25f);
    var CLUMP_RAMP: vec2<f32> = vec2<f32>(0.15f, 0.8f);
    var FACING_RAMP_1: vec2<f32> = vec2<f32>(0f, 0.4f);
    var density: f32;
    var offset_3: vec3<f32>;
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
    rest_17 = rest_16;
    facing_3 = facing_2;
    let _e43 = mark_5;
    density = _e43.run;
    let _e46 = rest_17;
    let _e47 = mark_5;
    offset_3 = (_e46 - _e47.centre);
    let _e51 = mark_5;
    let _e52 = offset_3;
    let _e53 = gristle_inner_mark_from_rest(_e51, _e52);
    p_34 = _e53.xy;
    let _e57 = p_34;
    let _e59 = DROP_ASPECT;
    p_34.y = (_e57.y * _e59);
    let _e61 = mark_5;
    let _e62 = p_34;
    let _e63 = gristle_inner_clump_noise(_e61, _e62);
    clumps = _e63;
    let _e65 = density;
    let _e66 = REACH_RAMP;
    let _e67 = offset_3;
    let _e69 = mark_5;
    let _e72 = gristle_inner_ease_1(_e66, (length(_e67) / _e69.radius));
    let _e74 = CLUMP_RAMP;
    let _e75 = clumps;
    let _e76 = gristle_inner_ease_1(_e74, _e75);
    let _e78 = FACING_RAMP_1;
    let _e79 = facing_3;
    let _e80 = gristle_inner_ease_1(_e78, _e79);
    chance_2 = (((_e65 * _e72) * _e76) * _e80);
    let _e91 = p_34;
    let _e92 = clumps;
    let _e95 = WARP;
    let _e97 = mark_5;
    p_34 = (_e91 + vec2((((_e92 - 0.5f) * _e95) * _e97.scale)));
    let _e102 = p_34;
    let _e103 = chance_2;
    let _e104 = LARGE_CHANCE;
    let _e106 = LARGE_SPACING;
    let _e107 = mark_5;
    let _e110 = mark_5;
    let _e112 = gristle_inner_spatter(_e102, (_e103 * _e104), (_e106 * _e107.scale), _e110.seed);
    large = _e112;
    let _e114 = p_34;
    let _e116 = chance_2;
    let _e117 = SMALL_SPACING;
    let _e118 = mark_5;
    let _e121 = mark_5;
    let _e123 = gristle_inner_spatter(_e114.yx, _e116, (_e117 * _e118.scale), _e121.seed);
    small = _e123;
    let _e131 = large;
    let _e132 = small;
    let _e134 = FALLOFF;
    let _e135 = mark_5;
    let _e138 = mark_5;
    let _e140 = MIN_FALLOFF;
    let _e143 = THICKNESS;
    let _e144 = gristle_inner_strength_at(max(_e131, _e132), max((_e134 * _e135.scale), (_e138.footprint * _e140)), _e143);
    return _e144;
}

fn gristle_inner_cut_noise(mark_6: gristle_inner_Soak, offset_4: vec3<f32>) -> gristle_inner_PatchNoise {
    var mark_7: gristle_inner_Soak;
    var offset_5: vec3<f32>;
    var lobes: f32;
    var mottle: f32;

    mark_7 = mark_6;
    offset_5 = offset_4;
    let _e27 = offset_5;
    let _e29 = mark_7;
    let _e33 = mark_7;
    let _e39 = gristle_inner_noise_1(((_e27 * (1.7f / _e29.radius)) + vec3((_e33.seed * 70f))));
    lobes = _e39;
    let _e41 = offset_5;
    let _e44 = mark_7;
    let _e49 = gristle_inner_noise_1(((gristle_inner_NOISE_TURN * _e41) * vec3((70f / _e44.scale))));
    mottle = _e49;
    let _e51 = lobes;
    let _e52 = mottle;
    return gristle_inner_PatchNoise(_e51, _e52);
}

fn gristle_inner_wound_noise(mark_8: gristle_inner_Soak, q_6: vec3<f32>) -> gristle_inner_PatchNoise {
    var mark_9: gristle_inner_Soak;
    var q_7: vec3<f32>;
    var UNROLLING: f32 = 0.6f;
    var unrolled: vec2<f32>;
    var lobes_1: f32;
    var STREAK_LENGTH: f32 = 7f;
    var local_16: f32;
    var drawn_out: f32;
    var mottle_1: f32;

    mark_9 = mark_8;
    q_7 = q_6;
    let _e29 = q_7;
    let _e32 = q_7;
    let _e35 = q_7;
    let _e38 = mark_9;
    let _e42 = UNROLLING;
    let _e46 = q_7;
    unrolled = vec2<f32>((_e29.x * (1f + ((abs(_e32.z) / (abs(_e35.x) + _e38.radius)) * _e42))), _e46.y);
    let _e50 = unrolled;
    let _e52 = mark_9;
    let _e56 = mark_9;
    let _e62 = gristle_inner_noise(((_e50 * (1.7f / _e52.radius)) + vec2((_e56.seed * 70f))));
    lobes_1 = _e62;
    let _e66 = unrolled;
    if (_e66.y > 0f) {
        let _e70 = unrolled;
        let _e72 = STREAK_LENGTH;
        local_16 = (_e70.y / _e72);
    } else {
        let _e74 = unrolled;
        local_16 = _e74.y;
    }
    let _e77 = local_16;
    drawn_out = _e77;
    let _e79 = unrolled;
    let _e81 = lobes_1;
    let _e86 = mark_9;
    let _e90 = drawn_out;
    let _e93 = mark_9;
    let _e97 = mark_9;
    let _e103 = gristle_inner_noise(((vec2<f32>((_e79.x + (((_e81 - 0.5f) * 0.012f) * _e86.scale)), _e90) * (95f / _e93.scale)) + vec2((_e97.seed * 31f))));
    mottle_1 = _e103;
    let _e105 = lobes_1;
    let _e106 = mottle_1;
    return gristle_inner_PatchNoise(_e105, _e106);
}

fn gristle_inner_radial_distance(mark_10: gristle_inner_Soak, q_8: vec3<f32>) -> f32 {
    var mark_11: gristle_inner_Soak;
    var q_9: vec3<f32>;
    var AT_CUT: f32 = 0.4f;
    var BELOW_WEIGHT: f32 = 0.72f;
    var ABOVE_WEIGHT: f32 = 1.35f;
    var local_17: f32;

    mark_11 = mark_10;
    q_9 = q_8;
    let _e33 = mark_11;
    if (_e33.kind == gristle_inner_ROUND_CUT) {
        let _e36 = AT_CUT;
        let _e37 = q_9;
        let _e40 = mark_11;
        return (_e36 + (abs(_e37.y) / _e40.radius));
    }
    let _e44 = q_9;
    let _e46 = q_9;
    let _e48 = q_9;
    if (_e48.y > 0f) {
        let _e52 = BELOW_WEIGHT;
        local_17 = _e52;
    } else {
        let _e53 = ABOVE_WEIGHT;
        local_17 = _e53;
    }
    let _e55 = local_17;
    let _e57 = q_9;
    let _e61 = mark_11;
    return (length(vec3<f32>(_e44.x, (_e46.y * _e55), _e57.z)) / _e61.radius);
}

fn gristle_inner_flow_point(mark_12: gristle_inner_Soak, q_10: vec3<f32>, pattern: gristle_inner_PatchNoise) -> vec2<f32> {
    var mark_13: gristle_inner_Soak;
    var q_11: vec3<f32>;
    var pattern_1: gristle_inner_PatchNoise;
    var WANDER: f32 = 0.24f;
    var WOBBLE: f32 = 0.003f;
    var NUDGE_2: f32 = 0.000000001f;
    var local_18: f32;
    var p_35: vec2<f32>;
    var wander: f32;

    mark_13 = mark_12;
    q_11 = q_10;
    pattern_1 = pattern;
    let _e35 = mark_13;
    if (_e35.kind == gristle_inner_ROUND_CUT) {
        let _e38 = q_11;
        let _e40 = q_11;
        let _e42 = NUDGE_2;
        let _e45 = mark_13;
        local_18 = (atan2(_e38.x, (_e40.z + _e42)) * _e45.radius);
    } else {
        let _e48 = q_11;
        local_18 = _e48.x;
    }
    let _e51 = local_18;
    let _e52 = q_11;
    p_35 = vec2<f32>(_e51, _e52.y);
    let _e56 = pattern_1;
    let _e60 = WANDER;
    let _e62 = mark_13;
    let _e65 = pattern_1;
    let _e69 = WOBBLE;
    let _e71 = mark_13;
    wander = ((((_e56.lobes - 0.5f) * _e60) * _e62.radius) + (((_e65.mottle - 0.5f) * _e69) * _e71.scale));
    let _e76 = p_35;
    let _e77 = wander;
    return (_e76 + vec2<f32>(_e77, 0f));
}

fn gristle_inner_inside_patch(mark_14: gristle_inner_Soak, radial_3: f32, below: f32, pattern_2: gristle_inner_PatchNoise) -> f32 {
    var mark_15: gristle_inner_Soak;
    var radial_4: f32;
    var below_1: f32;
    var pattern_3: gristle_inner_PatchNoise;
    var LEAST_REACH_1: f32 = 0.36f;
    var LOBE_REACH: f32 = 0.42f;
    var MOTTLE_REACH: vec2<f32> = vec2<f32>(0.3f, 1.05f);
    var streaks: f32;

    mark_15 = mark_14;
    radial_4 = radial_3;
    below_1 = below;
    pattern_3 = pattern_2;
    let _e39 = MOTTLE_REACH;
    let _e41 = MOTTLE_REACH;
    let _e43 = below_1;
    let _e45 = pattern_3;
    let _e47 = gristle_inner_square(_e45.mottle);
    streaks = (mix(_e39.x, _e41.y, _e43) * _e47);
    let _e50 = LEAST_REACH_1;
    let _e51 = LOBE_REACH;
    let _e52 = pattern_3;
    let _e56 = streaks;
    let _e58 = radial_4;
    let _e60 = mark_15;
    return ((((_e50 + (_e51 * _e52.lobes)) + _e56) - _e58) * _e60.radius);
}

fn gristle_inner_inside_runs(mark_16: gristle_inner_Soak, p_36: vec2<f32>) -> f32 {
    var mark_17: gristle_inner_Soak;
    var p_37: vec2<f32>;
    var START: f32 = 0.7f;
    var HALF_WIDTH: f32 = 0.62f;
    var ALL_ROUND: f32 = 1000f;
    var SPACING_1: f32 = 0.017f;
    var longest_2: f32;
    var local_19: f32;
    var half_width_2: f32;

    mark_17 = mark_16;
    p_37 = p_36;
    let _e35 = mark_17;
    longest_2 = _e35.run;
    let _e38 = mark_17;
    if (_e38.kind == gristle_inner_ROUND_CUT) {
        let _e41 = ALL_ROUND;
        local_19 = _e41;
    } else {
        let _e42 = mark_17;
        let _e44 = HALF_WIDTH;
        local_19 = (_e42.radius * _e44);
    }
    let _e47 = local_19;
    half_width_2 = _e47;
    let _e49 = p_37;
    let _e50 = mark_17;
    let _e52 = START;
    let _e54 = longest_2;
    let _e55 = half_width_2;
    let _e56 = SPACING_1;
    let _e57 = mark_17;
    let _e60 = mark_17;
    let _e62 = gristle_inner_runs_1(_e49, (_e50.radius * _e52), _e54, _e55, (_e56 * _e57.scale), _e60.seed);
    return _e62;
}

fn gristle_inner_inside_drops(mark_18: gristle_inner_Soak, p_38: vec2<f32>, radial_5: f32, pattern_4: gristle_inner_PatchNoise) -> f32 {
    var mark_19: gristle_inner_Soak;
    var p_39: vec2<f32>;
    var radial_6: f32;
    var pattern_5: gristle_inner_PatchNoise;
    var REACH_RAMP_1: vec2<f32> = vec2<f32>(1.55f, 0.9f);
    var CLUMP_RAMP_1: vec2<f32> = vec2<f32>(0.25f, 0.7f);
    var BEST_CHANCE: f32 = 0.6f;
    var SPACING_2: f32 = 0.015f;
    var chance_3: f32;
    var local_20: f32;

    mark_19 = mark_18;
    p_39 = p_38;
    radial_6 = radial_5;
    pattern_5 = pattern_4;
    let _e43 = REACH_RAMP_1;
    let _e44 = radial_6;
    let _e45 = gristle_inner_ease_1(_e43, _e44);
    let _e46 = CLUMP_RAMP_1;
    let _e47 = pattern_5;
    let _e49 = gristle_inner_ease_1(_e46, _e47.mottle);
    let _e51 = BEST_CHANCE;
    chance_3 = ((_e45 * _e49) * _e51);
    let _e54 = mark_19;
    if (_e54.kind == gristle_inner_ROUND_FAR_WOUND) {
        local_20 = gristle_inner_OUTSIDE;
    } else {
        let _e57 = p_39;
        let _e58 = chance_3;
        let _e59 = SPACING_2;
        let _e60 = mark_19;
        let _e63 = mark_19;
        let _e65 = gristle_inner_spatter(_e57, _e58, (_e59 * _e60.scale), _e63.seed);
        local_20 = _e65;
    }
    let _e67 = local_20;
    return _e67;
}

fn gristle_inner_patch_falloff(mark_20: gristle_inner_Soak, is_cloth_4: bool) -> f32 {
    var mark_21: gristle_inner_Soak;
    var is_cloth_5: bool;
    var ON_SKIN: f32 = 0.0022f;
    var ON_CLOTH: f32 = 0.008f;
    var AT_LEAST: f32 = 0.8f;
    var local_21: f32;

    mark_21 = mark_20;
    is_cloth_5 = is_cloth_4;
    let _e33 = is_cloth_5;
    if _e33 {
        let _e34 = ON_CLOTH;
        local_21 = _e34;
    } else {
        let _e35 = ON_SKIN;
        local_21 = _e35;
    }
    let _e37 = local_21;
    let _e38 = mark_21;
    let _e41 = mark_21;
    let _e43 = AT_LEAST;
    return max((_e37 * _e38.scale), (_e41.footprint * _e43));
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
    let _e35 = THINNEST;
    let _e36 = MOTTLE_THICKNESS;
    let _e37 = pattern_7;
    let _e39 = gristle_inner_square(_e37.mottle);
    let _e42 = CORE_THICKENING;
    let _e43 = CORE_RADIUS;
    let _e44 = radial_8;
    let _e46 = gristle_inner_saturate((_e43 - _e44));
    return ((_e35 + (_e36 * _e39)) + (_e42 * _e46));
}

fn gristle_inner_wiped_strength(radial_9: f32, pattern_8: gristle_inner_PatchNoise) -> f32 {
    var radial_10: f32;
    var pattern_9: gristle_inner_PatchNoise;
    var STRONGEST: f32 = 0.85f;
    var REACH_RAMP_2: vec2<f32> = vec2<f32>(1.6f, 0.6f);
    var PATCHY_RAMP: vec2<f32> = vec2<f32>(0.1f, 0.9f);

    radial_10 = radial_9;
    pattern_9 = pattern_8;
    let _e37 = STRONGEST;
    let _e38 = REACH_RAMP_2;
    let _e39 = radial_10;
    let _e40 = gristle_inner_ease_1(_e38, _e39);
    let _e42 = PATCHY_RAMP;
    let _e43 = pattern_9;
    let _e47 = pattern_9;
    let _e52 = gristle_inner_ease_1(_e42, ((_e43.mottle * 0.5f) + (_e47.lobes * 0.5f)));
    return ((_e37 * _e40) * _e52);
}

fn gristle_inner_on_cut_limb(mark_22: gristle_inner_Soak, q_12: vec3<f32>) -> f32 {
    var mark_23: gristle_inner_Soak;
    var q_13: vec3<f32>;
    var GIRTH_RAMP: vec2<f32> = vec2<f32>(2f, 1.7f);
    var PAST_CUT_RAMP: vec2<f32> = vec2<f32>(-0.3f, -0.1f);

    mark_23 = mark_22;
    q_13 = q_12;
    let _e37 = GIRTH_RAMP;
    let _e38 = q_13;
    let _e41 = mark_23;
    let _e44 = gristle_inner_ease_1(_e37, (length(_e38.xz) / _e41.radius));
    let _e45 = PAST_CUT_RAMP;
    let _e46 = q_13;
    let _e48 = mark_23;
    let _e51 = gristle_inner_ease_1(_e45, (_e46.y / _e48.radius));
    return (_e44 * _e51);
}

fn gristle_inner_on_wounded_side(mark_24: gristle_inner_Soak, facing_4: f32, q_14: vec3<f32>) -> f32 {
    var mark_25: gristle_inner_Soak;
    var facing_5: f32;
    var q_15: vec3<f32>;
    var FACING_RAMP_2: vec2<f32> = vec2<f32>(-0.35f, -0.05f);
    var DEPTH_RAMP: vec2<f32> = vec2<f32>(1.2f, 1f);
    var RUN_DEPTH: f32 = 0.25f;
    var allowed: f32;

    mark_25 = mark_24;
    facing_5 = facing_4;
    q_15 = q_14;
    let _e41 = mark_25;
    let _e43 = RUN_DEPTH;
    let _e44 = q_15;
    allowed = (_e41.radius + (_e43 * max(_e44.y, 0f)));
    let _e51 = FACING_RAMP_2;
    let _e52 = facing_5;
    let _e53 = gristle_inner_ease_1(_e51, _e52);
    let _e54 = DEPTH_RAMP;
    let _e55 = q_15;
    let _e58 = allowed;
    let _e60 = gristle_inner_ease_1(_e54, (abs(_e55.z) / _e58));
    return (_e53 * _e60);
}

fn gristle_inner_soak_strength(mark_26: gristle_inner_Soak, rest_18: vec3<f32>, facing_6: f32, is_cloth_6: bool) -> f32 {
    var mark_27: gristle_inner_Soak;
    var rest_19: vec3<f32>;
    var facing_7: f32;
    var is_cloth_7: bool;
    var offset_6: vec3<f32>;
    var q_16: vec3<f32>;
    var pattern_10: gristle_inner_PatchNoise;
    var radial_11: f32;
    var p_40: vec2<f32>;
    var in_run: f32;
    var inside_3: f32;
    var falloff_2: f32;
    var thickness_3: f32;
    var strength_6: f32;
    var local_22: f32;

    mark_27 = mark_26;
    rest_19 = rest_18;
    facing_7 = facing_6;
    is_cloth_7 = is_cloth_6;
    let _e31 = rest_19;
    let _e32 = mark_27;
    offset_6 = (_e31 - _e32.centre);
    let _e36 = mark_27;
    let _e37 = offset_6;
    let _e38 = gristle_inner_mark_from_rest(_e36, _e37);
    q_16 = _e38;
    let _e41 = mark_27;
    if (_e41.kind == gristle_inner_ROUND_CUT) {
        let _e44 = mark_27;
        let _e45 = offset_6;
        let _e46 = gristle_inner_cut_noise(_e44, _e45);
        pattern_10 = _e46;
    } else {
        let _e47 = mark_27;
        let _e48 = q_16;
        let _e49 = gristle_inner_wound_noise(_e47, _e48);
        pattern_10 = _e49;
    }
    let _e50 = mark_27;
    let _e51 = q_16;
    let _e52 = gristle_inner_radial_distance(_e50, _e51);
    radial_11 = _e52;
    let _e54 = mark_27;
    let _e55 = q_16;
    let _e56 = pattern_10;
    let _e57 = gristle_inner_flow_point(_e54, _e55, _e56);
    p_40 = _e57;
    let _e59 = mark_27;
    let _e60 = p_40;
    let _e61 = gristle_inner_inside_runs(_e59, _e60);
    in_run = _e61;
    let _e63 = mark_27;
    let _e64 = radial_11;
    let _e65 = q_16;
    let _e67 = mark_27;
    let _e70 = gristle_inner_saturate((_e65.y / _e67.radius));
    let _e71 = pattern_10;
    let _e72 = gristle_inner_inside_patch(_e63, _e64, _e70, _e71);
    let _e73 = in_run;
    let _e74 = mark_27;
    let _e75 = p_40;
    let _e76 = radial_11;
    let _e77 = pattern_10;
    let _e78 = gristle_inner_inside_drops(_e74, _e75, _e76, _e77);
    inside_3 = max(_e72, max(_e73, _e78));
    let _e82 = mark_27;
    let _e83 = is_cloth_7;
    let _e84 = gristle_inner_patch_falloff(_e82, _e83);
    falloff_2 = _e84;
    let _e86 = radial_11;
    let _e87 = pattern_10;
    let _e88 = gristle_inner_patch_thickness(_e86, _e87);
    let _e89 = in_run;
    let _e90 = falloff_2;
    let _e92 = gristle_inner_saturate((_e89 / _e90));
    thickness_3 = (_e88 + _e92);
    let _e95 = inside_3;
    let _e96 = falloff_2;
    let _e97 = thickness_3;
    let _e98 = gristle_inner_strength_at(_e95, _e96, _e97);
    let _e99 = radial_11;
    let _e100 = pattern_10;
    let _e101 = gristle_inner_wiped_strength(_e99, _e100);
    strength_6 = (_e98 + _e101);
    let _e104 = strength_6;
    let _e105 = mark_27;
    if (_e105.kind == gristle_inner_ROUND_CUT) {
        let _e108 = mark_27;
        let _e109 = q_16;
        let _e110 = gristle_inner_on_cut_limb(_e108, _e109);
        local_22 = _e110;
    } else {
        let _e111 = mark_27;
        let _e112 = facing_7;
        let _e113 = q_16;
        let _e114 = gristle_inner_on_wounded_side(_e111, _e112, _e113);
        local_22 = _e114;
    }
    let _e116 = local_22;
    return (_e104 * _e116);
}

fn gristle_inner_wound_noise_offset(wound: gristle_inner_Wound) -> vec3<f32> {
    var wound_1: gristle_inner_Wound;

    wound_1 = wound;
    let _e25 = wound_1;
    return vec3((_e25.seed * 60f));
}

fn gristle_inner_wound_raggedness(shape: u32) -> f32 {
    var shape_1: u32;
    var CRUSH: f32 = 0.7f;
    var RAGGED: f32 = 0.5f;
    var PUNCTURE: f32 = 0.24f;
    var GASH: f32 = 0.46f;
    var local_23: f32;
    var local_24: f32;
    var local_25: f32;

    shape_1 = shape;
    let _e33 = shape_1;
    if (_e33 == gristle_inner_WOUND_CRUSH) {
        let _e35 = CRUSH;
        local_25 = _e35;
    } else {
        let _e36 = shape_1;
        if (_e36 == gristle_inner_WOUND_RAGGED) {
            let _e38 = RAGGED;
            local_24 = _e38;
        } else {
            let _e39 = shape_1;
            if (_e39 == gristle_inner_WOUND_PUNCTURE) {
                let _e41 = PUNCTURE;
                local_23 = _e41;
            } else {
                let _e42 = GASH;
                local_23 = _e42;
            }
            let _e44 = local_23;
            local_24 = _e44;
        }
        let _e46 = local_24;
        local_25 = _e46;
    }
    let _e48 = local_25;
    return _e48;
}

fn gristle_inner_wound_star(q_17: vec2<f32>, tear_3: f32) -> f32 {
    var q_18: vec2<f32>;
    var tear_4: f32;
    var POINTS_1: f32 = 5f;
    var TWIST_1: f32 = 0.9f;
    var FLAP_1: f32 = 0.2f;
    var POINT_LENGTH: f32 = 0.5f;
    var NUDGE_3: f32 = 0.000000001f;
    var phase_1: f32;

    q_18 = q_17;
    tear_4 = tear_3;
    let _e37 = q_18;
    let _e39 = q_18;
    let _e41 = NUDGE_3;
    let _e45 = POINTS_1;
    let _e49 = tear_4;
    let _e50 = TWIST_1;
    phase_1 = fract(((atan2(_e37.y, (_e39.x + _e41)) * ((0.5f * _e45) / gristle_inner_PI)) + (_e49 * _e50)));
    let _e55 = FLAP_1;
    let _e56 = POINT_LENGTH;
    let _e58 = phase_1;
    let _e62 = gristle_inner_square(((2f * _e58) - 1f));
    return (_e55 - (_e56 * _e62));
}

fn gristle_inner_wound_outline(wound_2: gristle_inner_Wound, p_41: vec3<f32>, footprint_10: f32, small_1: bool) -> gristle_inner_WoundOutline {
    var wound_3: gristle_inner_Wound;
    var p_42: vec3<f32>;
    var footprint_11: f32;
    var small_2: bool;
    var TEAR_FREQUENCY: f32 = 1.5f;
    var FRAY_FREQUENCY_1: f32 = 4.5f;
    var FRAY_SHARE_1: f32 = 0.36f;
    var TAPER_1: f32 = 0.6f;
    var MIN_BLUR: f32 = 0.03f;
    var offset_7: vec3<f32>;
    var tear_5: vec4<f32>;
    var local_26: f32;
    var fray_3: f32;
    var elongation: f32;
    var q_19: vec2<f32>;
    var raggedness_1: f32;
    var local_27: f32;
    var star: f32;
    var radial_12: f32;

    wound_3 = wound_2;
    p_42 = p_41;
    footprint_11 = footprint_10;
    small_2 = small_1;
    let _e41 = wound_3;
    let _e42 = gristle_inner_wound_noise_offset(_e41);
    offset_7 = _e42;
    let _e44 = p_42;
    let _e45 = TEAR_FREQUENCY;
    let _e46 = wound_3;
    let _e51 = offset_7;
    let _e53 = gristle_inner_noise_slope(((_e44 * (_e45 / _e46.size.y)) + _e51));
    tear_5 = _e53;
    let _e55 = small_2;
    if _e55 {
        local_26 = 0.5f;
    } else {
        let _e57 = p_42;
        let _e59 = FRAY_FREQUENCY_1;
        let _e60 = wound_3;
        let _e65 = offset_7;
        let _e67 = gristle_inner_noise_1((((gristle_inner_NOISE_TURN * _e57) * (_e59 / _e60.size.y)) + _e65));
        local_26 = _e67;
    }
    let _e69 = local_26;
    fray_3 = _e69;
    let _e72 = wound_3;
    let _e75 = wound_3;
    let _e80 = gristle_inner_saturate((1f - (_e72.size.y / _e75.size.x)));
    elongation = _e80;
    let _e82 = p_42;
    let _e84 = wound_3;
    q_19 = (_e82.xy / _e84.size);
    let _e89 = q_19;
    let _e92 = TAPER_1;
    let _e93 = elongation;
    let _e95 = q_19;
    let _e97 = gristle_inner_square(_e95.x);
    q_19.y = (_e89.y / (1f - ((_e92 * _e93) * min(_e97, 1f))));
    let _e103 = wound_3;
    let _e105 = gristle_inner_wound_raggedness(_e103.shape);
    raggedness_1 = _e105;
    let _e107 = wound_3;
    let _e110 = small_2;
    if ((_e107.shape == gristle_inner_WOUND_RAGGED) && !(_e110)) {
        let _e113 = q_19;
        let _e114 = tear_5;
        let _e116 = gristle_inner_wound_star(_e113, _e114.w);
        local_27 = _e116;
    } else {
        local_27 = 0f;
    }
    let _e119 = local_27;
    star = _e119;
    let _e121 = q_19;
    let _e122 = p_42;
    let _e124 = wound_3;
    radial_12 = length(vec3<f32>(_e121.x, _e121.y, (_e122.z / _e124.size.x)));
    let _e133 = radial_12;
    let _e134 = tear_5;
    let _e138 = raggedness_1;
    let _e140 = fray_3;
    let _e143 = raggedness_1;
    let _e145 = FRAY_SHARE_1;
    let _e148 = star;
    let _e149 = radial_12;
    let _e150 = gristle_inner_saturate(_e149);
    radial_12 = (_e133 + ((((_e134.w - 0.5f) * _e138) + (((_e140 - 0.5f) * _e143) * _e145)) + (_e148 * _e150)));
    let _e154 = tear_5;
    let _e155 = fray_3;
    let _e156 = radial_12;
    let _e157 = footprint_11;
    let _e158 = wound_3;
    let _e162 = MIN_BLUR;
    let _e164 = q_19;
    let _e165 = wound_3;
    let _e168 = gristle_inner_unit((_e164 / _e165.size));
    return gristle_inner_WoundOutline(_e154, _e155, _e156, max((_e157 / _e158.size.y), _e162), vec3<f32>(_e168.x, _e168.y, 0f));
}

fn gristle_inner_wound_floor_point(wound_4: gristle_inner_Wound, outline: gristle_inner_WoundOutline, p_43: vec3<f32>, towards_eye: vec3<f32>) -> vec3<f32> {
    var wound_5: gristle_inner_Wound;
    var outline_1: gristle_inner_WoundOutline;
    var p_44: vec3<f32>;
    var towards_eye_1: vec3<f32>;
    var SINK_RAMP: vec2<f32> = vec2<f32>(0.95f, 0.25f);
    var BELLY_SINK: f32 = 0.4f;
    var MIN_COSINE: f32 = 0.35f;
    var local_28: f32;
    var sunk: f32;

    wound_5 = wound_4;
    outline_1 = outline;
    p_44 = p_43;
    towards_eye_1 = towards_eye;
    let _e39 = wound_5;
    let _e43 = wound_5;
    let _e47 = SINK_RAMP;
    let _e48 = outline_1;
    let _e50 = gristle_inner_ease_1(_e47, _e48.radial);
    let _e52 = wound_5;
    if (_e52.shape == gristle_inner_WOUND_BELLY) {
        let _e55 = BELLY_SINK;
        local_28 = _e55;
    } else {
        local_28 = 1f;
    }
    let _e58 = local_28;
    sunk = (((min(_e39.depth, 1f) * _e43.size.y) * _e50) * _e58);
    let _e61 = p_44;
    let _e62 = towards_eye_1;
    let _e63 = sunk;
    let _e65 = towards_eye_1;
    let _e67 = MIN_COSINE;
    return (_e61 - ((_e62 * _e63) / vec3(max(_e65.z, _e67))));
}

fn gristle_inner_wound_plain_muscle(wound_6: gristle_inner_Wound) -> gristle_inner_Tissue {
    var wound_7: gristle_inner_Wound;
    var WET_BLOOD: f32 = 3.2f;
    var DRY_BLOOD_2: f32 = 3.5f;
    var ROUGHNESS: f32 = 0.42f;
    var OPEN: f32 = 0.84f;
    var film_9: vec3<f32>;

    wound_7 = wound_6;
    let _e33 = wound_7;
    let _e35 = wound_7;
    let _e37 = gristle_inner_dried(_e33.absorption, _e35.dryness);
    let _e38 = WET_BLOOD;
    let _e39 = DRY_BLOOD_2;
    let _e40 = wound_7;
    let _e44 = gristle_inner_through_blood(_e37, (_e38 + (_e39 * _e40.dryness)));
    film_9 = _e44;
    let _e46 = wound_7;
    let _e49 = film_9;
    let _e53 = ROUGHNESS;
    let _e54 = OPEN;
    return gristle_inner_Tissue((_e46.palette.flesh * _e49), vec3(0f), _e53, _e54);
}

fn gristle_inner_wound_add_cavity(tissue_1: ptr<function, gristle_inner_Tissue>, wound_8: gristle_inner_Wound, outline_2: gristle_inner_WoundOutline, floor_point: vec3<f32>) {
    var wound_9: gristle_inner_Wound;
    var outline_3: gristle_inner_WoundOutline;
    var floor_point_1: vec3<f32>;
    var RAGGEDNESS_1: f32 = 0.5f;
    var RADIUS_2: f32 = 0.75f;
    var PUNCTURE_RADIUS: f32 = 1.1f;
    var CORE_RADIUS_1: f32 = 0.1f;
    var FLOOR_BLOOD: f32 = 0.4f;
    var CAVITY_BLOOD: f32 = 12f;
    var DARKENING: f32 = 0.6f;
    var OCCLUSION: f32 = 0.85f;
    var is_puncture: bool;
    var radial_13: f32;
    var local_29: f32;
    var local_30: f32;
    var cavity_11: f32;

    wound_9 = wound_8;
    outline_3 = outline_2;
    floor_point_1 = floor_point;
    let _e46 = wound_9;
    is_puncture = (_e46.shape == gristle_inner_WOUND_PUNCTURE);
    let _e50 = floor_point_1;
    let _e52 = wound_9;
    let _e56 = outline_3;
    let _e61 = RAGGEDNESS_1;
    radial_13 = (length((_e50.xy / _e52.size)) + ((_e56.tear.w - 0.5f) * _e61));
    let _e65 = is_puncture;
    if _e65 {
        let _e66 = PUNCTURE_RADIUS;
        local_29 = _e66;
    } else {
        let _e67 = RADIUS_2;
        local_29 = _e67;
    }
    let _e69 = local_29;
    let _e70 = CORE_RADIUS_1;
    let _e71 = radial_13;
    let _e72 = gristle_inner_ease(_e69, _e70, _e71);
    let _e73 = is_puncture;
    if _e73 {
        local_30 = 1f;
    } else {
        let _e75 = wound_9;
        local_30 = min(_e75.depth, 1f);
    }
    let _e80 = local_30;
    cavity_11 = (_e72 * _e80);
    let _e84 = (*tissue_1);
    let _e86 = wound_9;
    let _e88 = FLOOR_BLOOD;
    let _e89 = CAVITY_BLOOD;
    let _e90 = cavity_11;
    let _e93 = gristle_inner_through_blood(_e86.absorption, (_e88 + (_e89 * _e90)));
    let _e95 = DARKENING;
    let _e96 = cavity_11;
    (*tissue_1).albedo = (_e84.albedo * (_e93 * (1f - (_e95 * _e96))));
    let _e102 = (*tissue_1);
    let _e105 = OCCLUSION;
    let _e106 = cavity_11;
    (*tissue_1).open = (_e102.open * (1f - (_e105 * _e106)));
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
    var local_31: f32;
    var speckles: f32;
    var blood_15: f32;

    wound_11 = wound_10;
    outline_5 = outline_4;
    let _e41 = SPECKLE_BLOOD;
    let _e42 = outline_5;
    let _e45 = wound_11;
    if (_e45.shape == gristle_inner_WOUND_BELLY) {
        let _e48 = BELLY_SPECKLE;
        local_31 = _e48;
    } else {
        local_31 = 1f;
    }
    let _e51 = local_31;
    speckles = ((_e41 * _e42.fray) * _e51);
    let _e54 = THINNEST_BLOOD_3;
    let _e55 = speckles;
    let _e57 = CLOT_BLOOD_1;
    let _e58 = CLOT_RAMP_1;
    let _e59 = outline_5;
    let _e62 = gristle_inner_ease_1(_e58, _e59.tear.w);
    let _e65 = DRY_BLOOD_3;
    let _e66 = wound_11;
    blood_15 = (((_e54 + _e55) + (_e57 * _e62)) + (_e65 * _e66.dryness));
    let _e71 = wound_11;
    let _e73 = wound_11;
    let _e75 = gristle_inner_dried(_e71.absorption, _e73.dryness);
    let _e76 = blood_15;
    let _e77 = gristle_inner_through_blood(_e75, _e76);
    return _e77;
}

fn gristle_inner_wound_lump_noise(wound_12: gristle_inner_Wound, floor_point_2: vec3<f32>) -> vec4<f32> {
    var wound_13: gristle_inner_Wound;
    var floor_point_3: vec3<f32>;
    var local_32: f32;
    var frequency: f32;

    wound_13 = wound_12;
    floor_point_3 = floor_point_2;
    let _e27 = wound_13;
    if (_e27.shape == gristle_inner_WOUND_BELLY) {
        local_32 = 1.9f;
    } else {
        local_32 = 1.1f;
    }
    let _e33 = local_32;
    let _e34 = wound_13;
    frequency = (_e33 / _e34.size.y);
    let _e39 = floor_point_3;
    let _e40 = frequency;
    let _e42 = wound_13;
    let _e43 = gristle_inner_wound_noise_offset(_e42);
    let _e45 = gristle_inner_noise_slope(((_e39 * _e40) - _e43));
    return _e45;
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
    let _e56 = floor_point_5;
    let _e58 = SLANT;
    let _e59 = floor_point_5;
    let _e63 = wound_15;
    let _e67 = NARROWNESS;
    across_1 = (((_e56.y + (_e58 * _e59.x)) / _e63.size.y) * _e67);
    let _e70 = DEPTH_RAMP_1;
    let _e71 = wound_15;
    let _e73 = gristle_inner_ease_1(_e70, _e71.depth);
    let _e74 = SIDE_RAMP;
    let _e75 = across_1;
    let _e77 = outline_7;
    let _e81 = RAGGEDNESS_2;
    let _e84 = gristle_inner_ease_1(_e74, (abs(_e75) + ((_e77.fray - 0.5f) * _e81)));
    let _e86 = END_RAMP_2;
    let _e87 = outline_7;
    let _e89 = gristle_inner_ease_1(_e86, _e87.radial);
    share_2 = ((_e73 * _e84) * _e89);
    let _e92 = wound_15;
    let _e95 = film_11;
    let _e98 = CREST_BRIGHTNESS;
    let _e99 = SIDE_DARKENING;
    let _e100 = across_1;
    let _e101 = gristle_inner_square(_e100);
    albedo_3 = ((_e92.palette.bone * sqrt(_e95)) * (_e98 - (_e99 * _e101)));
    let _e107 = albedo_3;
    let _e108 = ROUGHNESS_1;
    let _e109 = share_2;
    gristle_inner_cover_with(tissue_2, _e107, _e108, _e109);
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
    var local_33: f32;
    var share_3: f32;
    var blood_16: vec3<f32>;

    wound_17 = wound_16;
    outline_9 = outline_8;
    lumps_1 = lumps;
    film_13 = film_12;
    let _e51 = lumps_1;
    let _e53 = CONTOURS;
    across_2 = ((2f * fract((_e51.w * _e53))) - 1f);
    let _e60 = wound_17;
    if (_e60.shape == gristle_inner_WOUND_BELLY) {
        let _e63 = REACH_RAMP_3;
        let _e64 = outline_9;
        let _e66 = gristle_inner_ease_1(_e63, _e64.radial);
        let _e67 = SIDE_RAMP_1;
        let _e68 = across_2;
        let _e70 = gristle_inner_ease_1(_e67, abs(_e68));
        local_33 = (_e66 * _e70);
    } else {
        local_33 = 0f;
    }
    let _e74 = local_33;
    share_3 = _e74;
    let _e76 = wound_17;
    let _e78 = CREST_BLOOD;
    let _e79 = SIDE_BLOOD;
    let _e80 = across_2;
    let _e81 = gristle_inner_square(_e80);
    let _e84 = gristle_inner_through_blood(_e76.absorption, (_e78 + (_e79 * _e81)));
    blood_16 = _e84;
    let _e87 = wound_17;
    let _e90 = film_13;
    let _e93 = blood_16;
    let _e95 = BRIGHTNESS;
    let _e97 = ROUGHNESS_2;
    let _e98 = share_3;
    gristle_inner_cover_with(tissue_3, (((_e87.palette.organ * sqrt(_e90)) * _e93) * _e95), _e97, _e98);
    let _e101 = (*tissue_3);
    let _e103 = lumps_1;
    let _e105 = gristle_inner_unit_1(_e103.xyz);
    let _e106 = across_2;
    let _e108 = share_3;
    (*tissue_3).relief = (_e101.relief - ((_e105 * _e106) * _e108));
    let _e111 = share_3;
    return _e111;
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
    let _e42 = RING_RAMP;
    let _e44 = outline_11;
    let _e47 = RING_RAMP;
    let _e49 = outline_11;
    let _e52 = outline_11;
    let _e54 = gristle_inner_ease((_e42.x - _e44.blur), (_e47.y + _e49.blur), _e52.radial);
    ring = _e54;
    let _e56 = ring;
    let _e57 = LOBE_RAMP;
    let _e58 = lumps_3;
    let _e59 = gristle_inner_ease_1(_e57, _e58);
    let _e61 = wound_19;
    share_4 = ((_e56 * _e59) * select(0f, 1f, (_e61.shape != gristle_inner_WOUND_CRUSH)));
    let _e70 = wound_19;
    let _e73 = film_15;
    let _e75 = ROUGHNESS_3;
    let _e76 = share_4;
    gristle_inner_cover_with(tissue_4, (_e70.palette.fat * _e73), _e75, _e76);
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
    let _e38 = RING_RAMP_1;
    let _e40 = outline_13;
    let _e43 = RING_RAMP_1;
    let _e45 = outline_13;
    let _e48 = outline_13;
    let _e50 = gristle_inner_ease((_e38.x - _e40.blur), (_e43.y + _e45.blur), _e48.radial);
    ring_1 = _e50;
    let _e53 = wound_21;
    let _e56 = wound_21;
    let _e58 = DERMIS_BLOOD;
    let _e59 = gristle_inner_through_blood(_e56.absorption, _e58);
    let _e61 = film_17;
    let _e63 = ROUGHNESS_4;
    let _e64 = ring_1;
    gristle_inner_cover_with(tissue_5, ((_e53.palette.organ * _e59) * _e61), _e63, _e64);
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
    let _e54 = outline_15;
    radial_14 = _e54.radial;
    let _e57 = FOOT_RAMP;
    let _e58 = radial_14;
    let _e59 = gristle_inner_ease_1(_e57, _e58);
    let _e60 = TOP_RAMP;
    let _e61 = radial_14;
    let _e62 = gristle_inner_ease_1(_e60, _e61);
    let _e64 = LIP_RAMP;
    let _e65 = radial_14;
    let _e66 = gristle_inner_ease_1(_e64, _e65);
    let _e67 = LIP_STEEPNESS;
    steepness_1 = ((_e59 * _e62) - (_e66 * _e67));
    let _e71 = outline_15;
    let _e73 = GRAZE_SLOPE;
    let _e74 = wound_23;
    let _e80 = outline_15;
    let _e83 = TEAR_SLOPE;
    slope_3 = ((_e71.outward * (_e73 + min(_e74.depth, 1f))) + (_e80.tear.xyz * _e83));
    let _e88 = (*tissue_6);
    let _e90 = slope_3;
    let _e91 = steepness_1;
    let _e94 = coils_1;
    (*tissue_6).relief = (_e88.relief + ((_e90 * _e91) * (1f - _e94)));
    let _e99 = (*tissue_6);
    let _e102 = SHADOW_OCCLUSION;
    let _e103 = SHADOW_HALF_WIDTH;
    let _e105 = radial_14;
    let _e106 = SHADOW_RADIUS;
    let _e109 = gristle_inner_ease(_e103, 0f, abs((_e105 - _e106)));
    (*tissue_6).open = (_e99.open * (1f - (_e102 * _e109)));
    return;
}

fn gristle_inner_wound_cloth_overhang(p_45: vec3<f32>, fray_4: f32, footprint_12: f32) -> f32 {
    var p_46: vec3<f32>;
    var fray_5: f32;
    var footprint_13: f32;
    var HEM: f32 = 0.12f;
    var THREAD_LENGTH_1: f32 = 0.3f;
    var THREAD_FREQUENCY: f32 = 260f;
    var THREAD_WIDTH: f32 = 0.004f;
    var thread: f32;

    p_46 = p_45;
    fray_5 = fray_4;
    footprint_13 = footprint_12;
    let _e38 = p_46;
    let _e40 = THREAD_FREQUENCY;
    let _e42 = fray_5;
    let _e48 = gristle_inner_square(((2f * fract(((_e38.x * _e40) + _e42))) - 1f));
    thread = _e48;
    let _e50 = HEM;
    let _e51 = THREAD_LENGTH_1;
    let _e52 = thread;
    let _e54 = fray_5;
    let _e56 = THREAD_WIDTH;
    let _e57 = footprint_13;
    let _e58 = gristle_inner_resolved(_e56, _e57);
    return (_e50 + (((_e51 * _e52) * _e54) * _e58));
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
    var local_34: f32;
    var local_35: f32;
    var swelling: f32;

    wound_25 = wound_24;
    outline_17 = outline_16;
    let _e37 = wound_25;
    is_crush = (_e37.shape == gristle_inner_WOUND_CRUSH);
    let _e41 = is_crush;
    if _e41 {
        let _e42 = CRUSH_REACH;
        local_34 = _e42;
    } else {
        let _e43 = REACH;
        local_34 = _e43;
    }
    let _e45 = local_34;
    let _e47 = outline_17;
    let _e49 = gristle_inner_ease(_e45, 1f, _e47.radial);
    let _e50 = is_crush;
    if _e50 {
        let _e51 = CRUSH_SWELLING;
        local_35 = _e51;
    } else {
        local_35 = 1f;
    }
    let _e54 = local_35;
    swelling = (_e49 * _e54);
    let _e57 = wound_25;
    let _e59 = BRUISE_BLOOD;
    let _e60 = swelling;
    let _e62 = gristle_inner_through_blood(_e57.absorption, (_e59 * _e60));
    let _e64 = DARKENING_1;
    let _e65 = swelling;
    return (_e62 * (1f - (_e64 * _e65)));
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
    var local_36: f32;
    var overhang: f32;
    var cover: f32;

    wound_27 = wound_26;
    p_48 = p_47;
    towards_eye_3 = towards_eye_2;
    footprint_15 = footprint_14;
    small_4 = small_3;
    let _e33 = wound_27;
    let _e34 = p_48;
    let _e35 = footprint_15;
    let _e36 = small_4;
    let _e37 = gristle_inner_wound_outline(_e33, _e34, _e35, _e36);
    outline_18 = _e37;
    let _e39 = wound_27;
    let _e40 = outline_18;
    let _e41 = p_48;
    let _e42 = towards_eye_3;
    let _e43 = gristle_inner_wound_floor_point(_e39, _e40, _e41, _e42);
    floor_point_6 = _e43;
    let _e45 = wound_27;
    let _e46 = gristle_inner_wound_plain_muscle(_e45);
    tissue_7 = _e46;
    let _e49 = outline_18;
    lumps_4 = (vec4(1f) - _e49.tear);
    let _e54 = small_4;
    if !(_e54) {
        {
            let _e56 = floor_point_6;
            let _e57 = wound_27;
            let _e58 = gristle_inner_wound_noise_offset(_e57);
            in_muscle = (_e56 + _e58);
            let _e61 = in_muscle;
            let _e62 = wound_27;
            let _e65 = wound_27;
            let _e67 = wound_27;
            let _e69 = footprint_15;
            let _e70 = gristle_inner_muscle(_e61, _e62.palette.flesh, _e65.absorption, _e67.dryness, _e69);
            tissue_7 = _e70;
            let _e71 = wound_27;
            let _e72 = floor_point_6;
            let _e73 = gristle_inner_wound_lump_noise(_e71, _e72);
            lumps_4 = _e73;
        }
    }
    let _e74 = wound_27;
    let _e75 = outline_18;
    let _e76 = gristle_inner_wound_film(_e74, _e75);
    film_18 = _e76;
    let _e79 = wound_27;
    let _e80 = outline_18;
    let _e81 = floor_point_6;
    gristle_inner_wound_add_cavity((&tissue_7), _e79, _e80, _e81);
    let _e84 = wound_27;
    let _e85 = outline_18;
    let _e86 = floor_point_6;
    let _e87 = film_18;
    gristle_inner_wound_add_bone((&tissue_7), _e84, _e85, _e86, _e87);
    let _e90 = wound_27;
    let _e91 = outline_18;
    let _e92 = lumps_4;
    let _e93 = film_18;
    let _e95 = gristle_inner_wound_add_coils((&tissue_7), _e90, _e91, _e92, _e93);
    coils_2 = _e95;
    let _e98 = wound_27;
    let _e99 = outline_18;
    let _e100 = lumps_4;
    let _e102 = film_18;
    gristle_inner_wound_add_fat((&tissue_7), _e98, _e99, _e100.w, _e102);
    let _e105 = wound_27;
    let _e106 = outline_18;
    let _e107 = film_18;
    gristle_inner_wound_add_dermis((&tissue_7), _e105, _e106, _e107);
    let _e110 = wound_27;
    let _e111 = outline_18;
    let _e112 = coils_2;
    gristle_inner_wound_add_walls((&tissue_7), _e110, _e111, _e112);
    let _e116 = wound_27;
    if _e116.in_cloth {
        let _e118 = p_48;
        let _e119 = outline_18;
        let _e121 = footprint_15;
        let _e122 = gristle_inner_wound_cloth_overhang(_e118, _e119.fray, _e121);
        local_36 = _e122;
    } else {
        local_36 = 0f;
    }
    let _e125 = local_36;
    overhang = _e125;
    let _e127 = OPENING;
    let _e128 = outline_18;
    let _e131 = OPENING;
    let _e132 = outline_18;
    let _e135 = outline_18;
    let _e137 = overhang;
    let _e139 = gristle_inner_ease((_e127 + _e128.blur), (_e131 - _e132.blur), (_e135.radial + _e137));
    cover = _e139;
    let _e141 = tissue_7;
    let _e142 = cover;
    let _e143 = wound_27;
    let _e144 = outline_18;
    let _e145 = gristle_inner_wound_bruise(_e143, _e144);
    return gristle_inner_WoundSurface(_e141, _e142, _e145);
}

fn gristle_inner_lip_at(carving_4: gristle_inner_Carving, opening_1: gristle_inner_Opening, rest_20: vec3<f32>, absorption_6: vec3<f32>, is_cloth_8: bool) -> gristle_inner_Lip {
    var carving_5: gristle_inner_Carving;
    var opening_2: gristle_inner_Opening;
    var rest_21: vec3<f32>;
    var absorption_7: vec3<f32>;
    var is_cloth_9: bool;
    var BLOTCH_FREQUENCY: f32 = 70f;
    var BLOTCHINESS: f32 = 0.7f;
    var BRUISE_DEPTH: vec3<f32> = vec3<f32>(1.15f, 1.1f, 0.5f);
    var BRUISE_BLOOD_1: f32 = 1.7f;
    var OPEN_BRUISE: f32 = 0.45f;
    var SCUFF_WIDTH: f32 = 0.003f;
    var SCUFF_BLOOD: f32 = 5f;
    var SCUFF_DARKENING: f32 = 0.45f;
    var SWELLING: f32 = 0.55f;
    var cavity_12: gristle_inner_Cavity;
    var blotch_1: f32;
    var inward: f32;
    var local_37: f32;
    var strength_7: f32;
    var bruise: f32;
    var scuff: f32;
    var tint: vec3<f32>;

    carving_5 = carving_4;
    opening_2 = opening_1;
    rest_21 = rest_20;
    absorption_7 = absorption_6;
    is_cloth_9 = is_cloth_8;
    let _e54 = opening_2;
    let _e56 = carving_5;
    let _e58 = gristle_inner_cavity_at(_e54.row, _e56.scale);
    cavity_12 = _e58;
    let _e60 = rest_21;
    let _e61 = BLOTCH_FREQUENCY;
    let _e62 = carving_5;
    let _e66 = gristle_inner_noise_1((_e60 * (_e61 / _e62.scale)));
    blotch_1 = (_e66 - 0.5f);
    let _e71 = opening_2;
    let _e73 = cavity_12;
    let _e77 = blotch_1;
    let _e78 = BLOTCHINESS;
    let _e83 = gristle_inner_saturate((1f - ((_e71.flesh / _e73.bruise) * (1f + (_e77 * _e78)))));
    inward = _e83;
    let _e85 = cavity_12;
    if (_e85.shape == gristle_inner_WOUND_CRUSH) {
        local_37 = 1f;
    } else {
        let _e89 = OPEN_BRUISE;
        local_37 = _e89;
    }
    let _e91 = local_37;
    let _e92 = is_cloth_9;
    strength_7 = (_e91 * select(0f, 1f, !(_e92)));
    let _e101 = inward;
    let _e102 = gristle_inner_ease(0f, 0.75f, _e101);
    let _e103 = strength_7;
    bruise = (_e102 * _e103);
    let _e106 = SCUFF_WIDTH;
    let _e107 = carving_5;
    let _e111 = opening_2;
    let _e113 = gristle_inner_ease((_e106 * _e107.scale), 0f, _e111.surface);
    scuff = _e113;
    let _e115 = BRUISE_DEPTH;
    let _e117 = bruise;
    let _e119 = bruise;
    let _e120 = blotch_1;
    let _e127 = SCUFF_DARKENING;
    let _e128 = scuff;
    let _e132 = absorption_7;
    let _e133 = BRUISE_BLOOD_1;
    let _e134 = bruise;
    let _e136 = SCUFF_BLOOD;
    let _e137 = scuff;
    let _e140 = gristle_inner_through_blood(_e132, ((_e133 * _e134) + (_e136 * _e137)));
    tint = ((exp(((-(_e115) * _e117) * (_e119 + (_e120 * 0.6f)))) * (1f - (_e127 * _e128))) * _e140);
    let _e143 = tint;
    let _e144 = cavity_12;
    let _e145 = rest_21;
    let _e146 = gristle_inner_smooth_gap(_e144, _e145);
    let _e149 = SWELLING;
    let _e153 = inward;
    let _e156 = inward;
    let _e159 = strength_7;
    return gristle_inner_Lip(_e143, (((((-(_e146.xyz) * _e149) * 4f) * _e153) * (1f - _e156)) * _e159));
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
    var footprint_16: f32;

    place_1 = place;
    skin_1 = skin;
    position_1 = position;
    let _e32 = place_1;
    let _e34 = dpdx(_e32.xyz);
    rest_x = _e34;
    let _e36 = place_1;
    let _e38 = dpdy(_e36.xyz);
    rest_y = _e38;
    let _e40 = position_1;
    let _e41 = dpdx(_e40);
    host_x = _e41;
    let _e43 = position_1;
    let _e44 = dpdy(_e43);
    host_y = _e44;
    let _e46 = rest_x;
    let _e47 = rest_y;
    face_1 = cross(_e46, _e47);
    let _e50 = face_1;
    let _e52 = MIN_AREA;
    area = max(length(_e50), _e52);
    let _e55 = area;
    let _e56 = host_x;
    let _e57 = host_y;
    let _e60 = MIN_AREA;
    shrink = sqrt((_e55 / max(length(cross(_e56, _e57)), _e60)));
    let _e65 = area;
    let _e66 = rest_x;
    let _e67 = rest_x;
    let _e69 = rest_y;
    let _e70 = rest_y;
    let _e73 = MIN_AREA;
    footprint_16 = (_e65 / sqrt(max(max(dot(_e66, _e67), dot(_e69, _e70)), _e73)));
    let _e78 = place_1;
    let _e80 = skin_1;
    let _e82 = gristle_inner_unit_1(_e80.xyz);
    let _e83 = skin_1;
    let _e86 = skin_1;
    let _e91 = footprint_16;
    let _e92 = rest_y;
    let _e93 = face_1;
    let _e94 = area;
    let _e98 = area;
    let _e101 = face_1;
    let _e102 = area;
    let _e105 = rest_x;
    let _e107 = area;
    let _e110 = host_x;
    let _e111 = shrink;
    let _e113 = host_y;
    let _e114 = shrink;
    return gristle_inner_Spot(_e78.xyz, _e82, (_e83.w > gristle_inner_SUBSTANCE_EDGE), (_e86.w < -0.5f), _e91, (cross(_e92, (_e93 / vec3(_e94))) / vec3(_e98)), (cross((_e101 / vec3(_e102)), _e105) / vec3(_e107)), (_e110 * _e111), (_e113 * _e114));
}

fn gristle_inner_on_host_skin(spot: gristle_inner_Spot, direction: vec3<f32>) -> vec3<f32> {
    var spot_1: gristle_inner_Spot;
    var direction_1: vec3<f32>;

    spot_1 = spot;
    direction_1 = direction;
    let _e28 = spot_1;
    let _e30 = spot_1;
    let _e32 = direction_1;
    let _e35 = spot_1;
    let _e37 = spot_1;
    let _e39 = direction_1;
    return ((_e28.x_step * dot(_e30.x_gradient, _e32)) + (_e35.y_step * dot(_e37.y_gradient, _e39)));
}

fn gristle_inner_blemished(albedo_4: vec3<f32>, marked: gristle_inner_Marked, spot_2: gristle_inner_Spot, mark_28: gristle_inner_Mark) -> vec3<f32> {
    var albedo_5: vec3<f32>;
    var marked_1: gristle_inner_Marked;
    var spot_3: gristle_inner_Spot;
    var mark_29: gristle_inner_Mark;
    var radius_3: f32;
    var strength_8: f32;
    var seed_20: f32;
    var p_49: vec3<f32>;
    var cover_1: f32;
    var burn_5: gristle_inner_Burn;

    albedo_5 = albedo_4;
    marked_1 = marked;
    spot_3 = spot_2;
    mark_29 = mark_28;
    let _e32 = mark_29;
    radius_3 = _e32.centre_size.w;
    let _e36 = mark_29;
    let _e39 = marked_1;
    strength_8 = (_e36.normal_size.w * _e39.presence);
    let _e43 = mark_29;
    seed_20 = _e43.direction_seed.w;
    let _e47 = spot_3;
    let _e49 = mark_29;
    let _e53 = radius_3;
    p_49 = ((_e47.rest - _e49.centre_size.xyz) / vec3(_e53));
    let _e57 = p_49;
    let _e58 = spot_3;
    let _e60 = mark_29;
    let _e64 = gristle_inner_blemish_cover(_e57, dot(_e58.rest_normal, _e60.normal_size.xyz));
    let _e65 = spot_3;
    cover_1 = (_e64 * select(0f, 1f, !(_e65.is_hard)));
    let _e73 = mark_29;
    if (_e73.state.x == 0f) {
        let _e78 = albedo_5;
        let _e81 = seed_20;
        let _e82 = p_49;
        let _e83 = strength_8;
        let _e84 = gristle_inner_black_eye(_e81, _e82, _e83);
        let _e85 = cover_1;
        let _e86 = spot_3;
        return (_e78 * mix(vec3(1f), _e84, vec3((_e85 * select(0f, 1f, !(_e86.is_cloth))))));
    }
    let _e96 = seed_20;
    let _e97 = p_49;
    let _e98 = radius_3;
    let _e99 = spot_3;
    let _e101 = gristle_inner_burn_at(_e96, _e97, _e98, _e99.footprint);
    burn_5 = _e101;
    let _e103 = albedo_5;
    let _e104 = albedo_5;
    let _e105 = burn_5;
    let _e106 = gristle_inner_burn_transmittance(_e105);
    let _e108 = burn_5;
    let _e109 = gristle_inner_burn_albedo(_e108);
    let _e111 = cover_1;
    let _e112 = strength_8;
    return mix(_e103, ((_e104 * _e106) + _e109), vec3((_e111 * _e112)));
}

fn gristle_inner_patch_at(marked_2: gristle_inner_Marked, spot_4: gristle_inner_Spot, mark_30: gristle_inner_Mark) -> vec2<f32> {
    var marked_3: gristle_inner_Marked;
    var spot_5: gristle_inner_Spot;
    var mark_31: gristle_inner_Mark;
    var SPRAY_RAMP: vec2<f32> = vec2<f32>(0.0036f, 0.0024f);
    var soak: gristle_inner_Soak;
    var facing_8: f32;
    var strength_9: f32;

    marked_3 = marked_2;
    spot_5 = spot_4;
    mark_31 = mark_30;
    let _e34 = mark_31;
    let _e38 = mark_31;
    let _e41 = mark_31;
    let _e44 = mark_31;
    let _e47 = mark_31;
    let _e50 = mark_31;
    let _e53 = mark_31;
    let _e56 = marked_3;
    let _e58 = spot_5;
    soak = gristle_inner_Soak(u32(_e34.state.x), _e38.centre_size.xyz, _e41.centre_size.w, _e44.normal_size.xyz, _e47.normal_size.w, _e50.direction_seed.xyz, _e53.direction_seed.w, _e56.scale, _e58.footprint);
    let _e62 = spot_5;
    let _e64 = soak;
    facing_8 = dot(_e62.rest_normal, _e64.normal);
    let _e69 = soak;
    if (_e69.kind == gristle_inner_SPRAY) {
        {
            let _e72 = soak;
            let _e73 = spot_5;
            let _e75 = facing_8;
            let _e76 = gristle_inner_spray_strength(_e72, _e73.rest, _e75);
            let _e77 = SPRAY_RAMP;
            let _e78 = spot_5;
            let _e80 = marked_3;
            let _e83 = gristle_inner_ease_1(_e77, (_e78.footprint / _e80.scale));
            strength_9 = (_e76 * _e83);
        }
    } else {
        {
            let _e85 = soak;
            let _e86 = spot_5;
            let _e88 = facing_8;
            let _e89 = spot_5;
            let _e91 = gristle_inner_soak_strength(_e85, _e86.rest, _e88, _e89.is_cloth);
            strength_9 = _e91;
        }
    }
    let _e93 = mark_31;
    let _e97 = strength_9;
    let _e99 = marked_3;
    return ((vec2<f32>(1f, _e93.state.y) * _e97) * _e99.presence);
}

fn gristle_inner_bloodied(beneath: GristleSurface, marked_4: gristle_inner_Marked, spot_6: gristle_inner_Spot, sum: vec2<f32>, slope_4: vec2<f32>) -> GristleSurface {
    var beneath_1: GristleSurface;
    var marked_5: gristle_inner_Marked;
    var spot_7: gristle_inner_Spot;
    var sum_1: vec2<f32>;
    var slope_5: vec2<f32>;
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
    slope_5 = slope_4;
    let _e34 = marked_5;
    let _e36 = sum_1;
    let _e38 = sum_1;
    let _e41 = sum_1;
    let _e43 = slope_5;
    let _e44 = sum_1;
    let _e46 = slope_5;
    let _e47 = slope_5;
    let _e48 = gristle_inner_outline_coverage(_e44.x, _e46, _e47);
    film_19 = gristle_inner_Film(_e34.absorption, (_e36.y / _e38.x), _e41.x, _e43, _e48);
    let _e51 = film_19;
    let _e55 = spot_7;
    let _e57 = gristle_inner_blood_of(_e51, true, vec4(0f), _e55.footprint);
    blood_17 = _e57;
    let _e59 = spot_7;
    let _e61 = marked_5;
    let _e64 = gristle_inner_porosity_of(_e59.is_cloth, _e61.gloss.x);
    porosity_8 = _e64;
    let _e66 = spot_7;
    let _e67 = spot_7;
    let _e69 = slope_5;
    let _e72 = spot_7;
    let _e74 = slope_5;
    let _e78 = gristle_inner_on_host_skin(_e66, ((_e67.x_gradient * _e69.x) + (_e72.y_gradient * _e74.y)));
    gradient = _e78;
    let _e80 = gradient;
    let _e81 = blood_17;
    let _e82 = porosity_8;
    let _e83 = gristle_inner_meniscus_rise(_e81, _e82);
    relief_3 = (_e80 * _e83);
    let _e86 = relief_3;
    let _e88 = relief_3;
    let _e89 = relief_3;
    relief_3 = (_e86 * inverseSqrt((1f + dot(_e88, _e89))));
    let _e94 = film_19;
    let _e95 = blood_17;
    let _e96 = porosity_8;
    let _e97 = spot_7;
    let _e99 = gristle_inner_film_roughness(_e94, _e95, _e96, _e97.footprint);
    let _e100 = marked_5;
    let _e103 = gristle_inner_dulled(_e99, _e100.gloss.y);
    roughness_5 = _e103;
    let _e105 = beneath_1;
    let _e107 = film_19;
    let _e108 = blood_17;
    let _e109 = porosity_8;
    let _e110 = gristle_inner_transmittance(_e107, _e108, _e109);
    let _e112 = film_19;
    let _e113 = blood_17;
    let _e114 = gristle_inner_scattering_albedo(_e112, _e113);
    let _e116 = beneath_1;
    let _e118 = roughness_5;
    let _e119 = film_19;
    let _e122 = beneath_1;
    let _e124 = relief_3;
    let _e125 = film_19;
    let _e128 = gristle_inner_with_relief(_e122.normal, (_e124 * _e125.cover));
    let _e130 = film_19;
    return GristleSurface(((_e105.albedo * _e110) + _e114), mix(_e116.roughness, _e118, _e119.cover), _e128, 1f, _e130.cover);
}

fn gristle_inner_wounded(beneath_2: GristleSurface, marked_6: gristle_inner_Marked, spot_8: gristle_inner_Spot, mark_32: gristle_inner_Mark, to_eye: vec3<f32>, normal_2: vec3<f32>) -> GristleSurface {
    var beneath_3: GristleSurface;
    var marked_7: gristle_inner_Marked;
    var spot_9: gristle_inner_Spot;
    var mark_33: gristle_inner_Mark;
    var to_eye_1: vec3<f32>;
    var normal_3: vec3<f32>;
    var along_1: vec3<f32>;
    var outward: vec3<f32>;
    var across_3: vec3<f32>;
    var wound_28: gristle_inner_Wound;
    var offset_8: vec3<f32>;
    var x_9: vec3<f32>;
    var y: vec3<f32>;
    var opening_3: gristle_inner_WoundSurface;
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
    let _e36 = mark_33;
    along_1 = _e36.direction_seed.xyz;
    let _e40 = mark_33;
    outward = _e40.normal_size.xyz;
    let _e44 = outward;
    let _e45 = along_1;
    across_3 = cross(_e44, _e45);
    let _e48 = mark_33;
    let _e51 = mark_33;
    let _e55 = mark_33;
    let _e58 = mark_33;
    let _e61 = marked_7;
    let _e63 = mark_33;
    let _e66 = mark_33;
    let _e70 = marked_7;
    let _e72 = spot_9;
    wound_28 = gristle_inner_Wound(vec2<f32>(_e48.centre_size.w, _e51.normal_size.w), _e55.state.z, _e58.direction_seed.w, _e61.absorption, _e63.state.y, u32(_e66.state.x), _e70.palette, _e72.is_cloth);
    let _e76 = spot_9;
    let _e78 = mark_33;
    offset_8 = (_e76.rest - _e78.centre_size.xyz);
    let _e83 = spot_9;
    let _e84 = along_1;
    let _e85 = gristle_inner_on_host_skin(_e83, _e84);
    let _e86 = gristle_inner_unit_1(_e85);
    x_9 = _e86;
    let _e88 = spot_9;
    let _e89 = across_3;
    let _e90 = gristle_inner_on_host_skin(_e88, _e89);
    let _e91 = gristle_inner_unit_1(_e90);
    y = _e91;
    let _e93 = wound_28;
    let _e94 = offset_8;
    let _e95 = along_1;
    let _e97 = offset_8;
    let _e98 = across_3;
    let _e100 = offset_8;
    let _e101 = outward;
    let _e104 = to_eye_1;
    let _e105 = x_9;
    let _e107 = to_eye_1;
    let _e108 = y;
    let _e110 = to_eye_1;
    let _e111 = normal_3;
    let _e114 = spot_9;
    let _e117 = gristle_inner_wound_at(_e93, vec3<f32>(dot(_e94, _e95), dot(_e97, _e98), dot(_e100, _e101)), vec3<f32>(dot(_e104, _e105), dot(_e107, _e108), dot(_e110, _e111)), _e114.footprint, false);
    opening_3 = _e117;
    let _e119 = opening_3;
    tissue_8 = _e119.tissue;
    let _e122 = marked_7;
    let _e124 = spot_9;
    let _e126 = outward;
    let _e128 = gristle_inner_ease_1(gristle_inner_WOUND_FACING_RAMP, dot(_e124.rest_normal, _e126));
    let _e130 = spot_9;
    presence_2 = ((_e122.presence * _e128) * select(0f, 1f, !(_e130.is_hard)));
    let _e138 = presence_2;
    let _e139 = opening_3;
    share_5 = (_e138 * _e139.cover);
    let _e143 = beneath_3;
    let _e145 = opening_3;
    let _e148 = tissue_8;
    let _e150 = tissue_8;
    let _e152 = gristle_inner_direct_share(_e150.open);
    let _e154 = opening_3;
    albedo_6 = mix((_e143.albedo * _e145.bruise), (_e148.albedo * _e152), vec3(_e154.cover));
    let _e159 = tissue_8;
    let _e161 = marked_7;
    let _e164 = marked_7;
    let _e168 = gristle_inner_dulled(_e159.roughness, (_e161.gloss.y * _e164.palette.gloss));
    roughness_6 = _e168;
    let _e170 = normal_3;
    let _e171 = x_9;
    let _e172 = tissue_8;
    let _e176 = y;
    let _e177 = tissue_8;
    let _e182 = gristle_inner_with_relief(_e170, ((_e171 * _e172.relief.x) + (_e176 * _e177.relief.y)));
    bumped = _e182;
    let _e184 = beneath_3;
    let _e186 = albedo_6;
    let _e187 = presence_2;
    let _e190 = beneath_3;
    let _e192 = roughness_6;
    let _e193 = share_5;
    let _e195 = beneath_3;
    let _e197 = bumped;
    let _e198 = share_5;
    let _e201 = gristle_inner_unit_1(mix(_e195.normal, _e197, vec3(_e198)));
    let _e202 = beneath_3;
    let _e204 = tissue_8;
    let _e206 = share_5;
    let _e208 = beneath_3;
    let _e210 = share_5;
    return GristleSurface(mix(_e184.albedo, _e186, vec3(_e187)), mix(_e190.roughness, _e192, _e193), _e201, mix(_e202.occlusion, _e204.open, _e206), max(_e208.cover, _e210));
}

fn gristle_inner_segment_of(limb: vec4<f32>) -> u32 {
    var limb_1: vec4<f32>;
    var segments: u32;
    var local_38: u32;
    var local_39: u32;
    var shift: u32;
    var local_40: u32;

    limb_1 = limb;
    let _e26 = limb_1;
    segments = u32((_e26.w + 0.5f));
    let _e32 = limb_1;
    if (_e32.z > 0f) {
        local_39 = 12u;
    } else {
        let _e37 = limb_1;
        if (_e37.y > 0f) {
            local_38 = 6u;
        } else {
            local_38 = 0u;
        }
        let _e44 = local_38;
        local_39 = _e44;
    }
    let _e46 = local_39;
    shift = _e46;
    let _e48 = limb_1;
    if (_e48.x > 0f) {
        let _e52 = segments;
        let _e53 = shift;
        local_40 = ((_e52 >> _e53) & 63u);
    } else {
        local_40 = 0u;
    }
    let _e59 = local_40;
    return _e59;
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
    let _e32 = draw_5;
    let _e33 = gristle_inner_carving_of(_e32);
    carving_6 = _e33;
    let _e35 = place_3;
    let _e39 = place_3;
    let _e41 = draw_5;
    let _e44 = gristle_inner_has_dissolved(_e39.xyz, bitcast<f32>(_e41.w));
    let _e46 = carving_6;
    let _e47 = limb_3;
    let _e48 = gristle_inner_segment_of(_e47);
    let _e49 = place_3;
    let _e51 = gristle_inner_is_sliced_away(_e46, _e48, _e49.xyz);
    let _e53 = carving_6;
    let _e54 = place_3;
    let _e56 = skin_3;
    let _e59 = gristle_inner_opening_at(_e53, _e54.xyz, (_e56.w > gristle_inner_SUBSTANCE_EDGE));
    return ((((_e35.w < 0f) || _e44) || _e51) || (_e59.surface < 0f));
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
    var spot_10: gristle_inner_Spot;
    var marked_8: gristle_inner_Marked;
    var surface: GristleSurface;
    var row_12: u32;
    var sum_2: vec2<f32> = vec2(0f);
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
    let _e40 = place_5;
    let _e41 = skin_5;
    let _e42 = position_3;
    let _e43 = gristle_inner_spot_of(_e40, _e41, _e42);
    spot_10 = _e43;
    let _e45 = draw_7;
    let _e46 = gristle_inner_marked_of(_e45);
    marked_8 = _e46;
    let _e48 = albedo_8;
    let _e49 = roughness_8;
    let _e50 = normal_5;
    surface = GristleSurface(_e48, _e49, _e50, 1f, 0f);
    let _e55 = marked_8;
    let _e58 = marked_8;
    let _e61 = spot_10;
    let _e63 = marked_8;
    let _e65 = gristle_inner_next_mark(_e55.starts.x, _e58.starts.y, _e61.rest, _e63.scale);
    row_12 = _e65;
    loop {
        let _e67 = row_12;
        let _e68 = marked_8;
        if !((_e67 < _e68.starts.y)) {
            break;
        }
        {
            let _e84 = surface;
            let _e86 = marked_8;
            let _e87 = spot_10;
            let _e88 = row_12;
            let _e89 = gristle_inner_mark_at(_e88);
            let _e90 = gristle_inner_blemished(_e84.albedo, _e86, _e87, _e89);
            surface.albedo = _e90;
        }
        continuing {
            let _e73 = row_12;
            let _e75 = marked_8;
            let _e78 = spot_10;
            let _e80 = marked_8;
            let _e82 = gristle_inner_next_mark((_e73 + gristle_inner_MARK_ROWS), _e75.starts.y, _e78.rest, _e80.scale);
            row_12 = _e82;
        }
    }
    let _e94 = marked_8;
    let _e97 = marked_8;
    let _e100 = spot_10;
    let _e102 = marked_8;
    let _e104 = gristle_inner_next_mark(_e94.starts.y, _e97.starts.z, _e100.rest, _e102.scale);
    row_12 = _e104;
    loop {
        let _e105 = row_12;
        let _e106 = marked_8;
        if !((_e105 < _e106.starts.z)) {
            break;
        }
        {
            let _e121 = sum_2;
            let _e122 = marked_8;
            let _e123 = spot_10;
            let _e124 = row_12;
            let _e125 = gristle_inner_mark_at(_e124);
            let _e126 = gristle_inner_patch_at(_e122, _e123, _e125);
            sum_2 = (_e121 + _e126);
        }
        continuing {
            let _e111 = row_12;
            let _e113 = marked_8;
            let _e116 = spot_10;
            let _e118 = marked_8;
            let _e120 = gristle_inner_next_mark((_e111 + gristle_inner_MARK_ROWS), _e113.starts.z, _e116.rest, _e118.scale);
            row_12 = _e120;
        }
    }
    let _e128 = marked_8;
    let _e130 = dpdx(_e128.scale);
    let _e131 = marked_8;
    let _e133 = dpdy(_e131.scale);
    is_sound = step(abs(vec2<f32>(_e130, _e133)), vec2(0f));
    let _e140 = sum_2;
    let _e142 = dpdx(_e140.x);
    let _e143 = sum_2;
    let _e145 = dpdy(_e143.x);
    let _e147 = is_sound;
    slope_6 = (vec2<f32>(_e142, _e145) * _e147);
    let _e150 = sum_2;
    if (_e150.x >= gristle_inner_MIN_STRENGTH) {
        let _e153 = surface;
        let _e154 = marked_8;
        let _e155 = spot_10;
        let _e156 = sum_2;
        let _e157 = slope_6;
        let _e158 = gristle_inner_bloodied(_e153, _e154, _e155, _e156, _e157);
        surface = _e158;
    }
    let _e159 = marked_8;
    let _e162 = marked_8;
    let _e165 = spot_10;
    let _e167 = marked_8;
    let _e169 = gristle_inner_next_mark(_e159.starts.z, _e162.starts.w, _e165.rest, _e167.scale);
    row_12 = _e169;
    loop {
        let _e170 = row_12;
        let _e171 = marked_8;
        if !((_e170 < _e171.starts.w)) {
            break;
        }
        {
            let _e186 = surface;
            let _e187 = marked_8;
            let _e188 = spot_10;
            let _e189 = row_12;
            let _e190 = gristle_inner_mark_at(_e189);
            let _e191 = to_eye_3;
            let _e192 = normal_5;
            let _e193 = gristle_inner_wounded(_e186, _e187, _e188, _e190, _e191, _e192);
            surface = _e193;
        }
        continuing {
            let _e176 = row_12;
            let _e178 = marked_8;
            let _e181 = spot_10;
            let _e183 = marked_8;
            let _e185 = gristle_inner_next_mark((_e176 + gristle_inner_MARK_ROWS), _e178.starts.w, _e181.rest, _e183.scale);
            row_12 = _e185;
        }
    }
    let _e194 = draw_7;
    let _e195 = gristle_inner_carving_of(_e194);
    carving_7 = _e195;
    let _e197 = carving_7;
    let _e198 = spot_10;
    let _e200 = spot_10;
    let _e202 = gristle_inner_opening_at(_e197, _e198.rest, _e200.is_cloth);
    opening_4 = _e202;
    let _e204 = opening_4;
    if (_e204.row != gristle_inner_NEVER) {
        {
            let _e207 = carving_7;
            let _e208 = opening_4;
            let _e209 = spot_10;
            let _e211 = marked_8;
            let _e213 = spot_10;
            let _e215 = spot_10;
            let _e218 = gristle_inner_lip_at(_e207, _e208, _e209.rest, _e211.absorption, (_e213.is_cloth || _e215.is_hard));
            lip = _e218;
            let _e221 = surface;
            let _e223 = lip;
            surface.albedo = (_e221.albedo * _e223.tint);
            let _e227 = surface;
            let _e229 = spot_10;
            let _e230 = lip;
            let _e232 = gristle_inner_on_host_skin(_e229, _e230.relief);
            let _e233 = gristle_inner_with_relief(_e227.normal, _e232);
            surface.normal = _e233;
        }
    }
    let _e234 = surface;
    return _e234;
}
