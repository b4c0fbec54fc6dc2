// Gristle's include for a host's vertex shaders. It needs no bindings.
//
// Call `gristle_vertex` with `Draw::constants` and the two attributes of a `RestVertex`, and hand both of the vectors
// that it returns on to the fragment shader, interpolated as usual.
//
// Written by compile-shaders from host/vertex.glsl.

struct GristleVertex {
    place: vec4<f32>,
    skin: vec4<f32>,
}

const gristle_inner_SUBSTANCE_CLOTH: u32 = 1u;
const gristle_inner_SUBSTANCE_HARD: u32 = 2u;

fn gristle_inner_has_segment(draw: vec4<u32>, segment: u32) -> bool {
    var draw_1: vec4<u32>;
    var segment_1: u32;
    var local: u32;
    var word: u32;

    draw_1 = draw;
    segment_1 = segment;
    let _e6 = segment_1;
    if (_e6 < 32u) {
        let _e9 = draw_1;
        local = _e9.x;
    } else {
        let _e11 = draw_1;
        local = _e11.y;
    }
    let _e14 = local;
    word = _e14;
    let _e16 = word;
    let _e17 = segment_1;
    return (((_e16 >> (_e17 & 31u)) & 1u) == 1u);
}

fn gristle_vertex(draw_2: vec4<u32>, rest: vec3<f32>, tags: vec3<u32>) -> GristleVertex {
    var draw_3: vec4<u32>;
    var rest_1: vec3<f32>;
    var tags_1: vec3<u32>;
    var NO_CUT: f32 = 1f;
    var bytes: vec4<u32>;
    var depths: vec2<f32>;
    var is_kept: bool;
    var local_1: f32;
    var to_inward_cut: f32;
    var local_2: f32;
    var to_outward_cut: f32;
    var local_3: f32;
    var kept: f32;
    var substance: f32;

    draw_3 = draw_2;
    rest_1 = rest;
    tags_1 = tags;
    let _e10 = tags_1;
    bytes = ((vec4(_e10.x) >> vec4<u32>(0u, 8u, 16u, 24u)) & vec4(255u));
    let _e23 = tags_1;
    depths = unpack2x16unorm(_e23.y);
    let _e27 = draw_3;
    let _e28 = bytes;
    let _e30 = gristle_inner_has_segment(_e27, _e28.x);
    is_kept = _e30;
    let _e32 = draw_3;
    let _e33 = bytes;
    let _e35 = gristle_inner_has_segment(_e32, _e33.y);
    let _e36 = is_kept;
    if (_e35 == _e36) {
        let _e38 = NO_CUT;
        local_1 = _e38;
    } else {
        let _e39 = depths;
        local_1 = _e39.x;
    }
    let _e42 = local_1;
    to_inward_cut = _e42;
    let _e44 = draw_3;
    let _e45 = bytes;
    let _e47 = gristle_inner_has_segment(_e44, _e45.z);
    let _e48 = is_kept;
    if (_e47 == _e48) {
        let _e50 = NO_CUT;
        local_2 = _e50;
    } else {
        let _e51 = depths;
        local_2 = _e51.y;
    }
    let _e54 = local_2;
    to_outward_cut = _e54;
    let _e56 = to_inward_cut;
    let _e57 = to_outward_cut;
    let _e59 = is_kept;
    if _e59 {
        local_3 = 1f;
    } else {
        local_3 = -1f;
    }
    let _e64 = local_3;
    kept = (min(_e56, _e57) * _e64);
    let _e67 = bytes;
    let _e73 = bytes;
    substance = (select(0f, 1f, (_e67.w == gristle_inner_SUBSTANCE_CLOTH)) - select(0f, 1f, (_e73.w == gristle_inner_SUBSTANCE_HARD)));
    let _e81 = rest_1;
    let _e82 = kept;
    let _e87 = tags_1;
    let _e90 = unpack4x8snorm(_e87.z).xyz;
    let _e91 = substance;
    return GristleVertex(vec4<f32>(_e81.x, _e81.y, _e81.z, _e82), vec4<f32>(_e90.x, _e90.y, _e90.z, _e91));
}
