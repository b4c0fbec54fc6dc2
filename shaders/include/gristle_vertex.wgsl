// Gristle's include for a host's vertex shaders. It needs no bindings.
//
// Call `gristle_vertex` with `Draw::constants` and the two attributes of a `RestVertex`, and hand the three vectors
// that it returns on to the fragment shader, interpolated as usual.
//
// Written by compile-shaders from host/vertex.glsl.

struct GristleVertex {
    place: vec4<f32>,
    skin: vec4<f32>,
    limb: vec4<f32>,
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

fn gristle_inner_kept_by(has_before: bool, has_beyond: bool, depth: f32) -> f32 {
    var has_before_1: bool;
    var has_beyond_1: bool;
    var depth_1: f32;
    var NO_CUT: f32 = 1f;
    var local_1: f32;
    var local_2: f32;

    has_before_1 = has_before;
    has_beyond_1 = has_beyond;
    depth_1 = depth;
    let _e10 = has_before_1;
    let _e11 = has_beyond_1;
    if (_e10 == _e11) {
        let _e13 = NO_CUT;
        local_2 = _e13;
    } else {
        let _e14 = has_beyond_1;
        if _e14 {
            let _e15 = depth_1;
            local_1 = _e15;
        } else {
            let _e16 = depth_1;
            local_1 = -(_e16);
        }
        let _e19 = local_1;
        local_2 = _e19;
    }
    let _e21 = local_2;
    return _e21;
}

fn gristle_vertex(draw_2: vec4<u32>, rest: vec3<f32>, tags: vec3<u32>) -> GristleVertex {
    var draw_3: vec4<u32>;
    var rest_1: vec3<f32>;
    var tags_1: vec3<u32>;
    var TORSO: u32 = 0u;
    var SEGMENT_MASK: u32 = 63u;
    var has_torso: bool;
    var has_first: bool;
    var has_second: bool;
    var has_third: bool;
    var depths: vec3<f32>;
    var kept: f32;
    var has_any: bool;
    var segments: u32;
    var substance: u32;
    var normal: vec3<f32>;
    var local_3: f32;

    draw_3 = draw_2;
    rest_1 = rest;
    tags_1 = tags;
    let _e12 = draw_3;
    let _e13 = TORSO;
    let _e14 = gristle_inner_has_segment(_e12, _e13);
    has_torso = _e14;
    let _e16 = draw_3;
    let _e17 = tags_1;
    let _e19 = SEGMENT_MASK;
    let _e21 = gristle_inner_has_segment(_e16, (_e17.x & _e19));
    has_first = _e21;
    let _e23 = draw_3;
    let _e24 = tags_1;
    let _e28 = SEGMENT_MASK;
    let _e30 = gristle_inner_has_segment(_e23, ((_e24.x >> 8u) & _e28));
    has_second = _e30;
    let _e32 = draw_3;
    let _e33 = tags_1;
    let _e37 = SEGMENT_MASK;
    let _e39 = gristle_inner_has_segment(_e32, ((_e33.x >> 16u) & _e37));
    has_third = _e39;
    let _e41 = tags_1;
    let _e43 = unpack2x16snorm(_e41.y);
    let _e44 = tags_1;
    depths = vec3<f32>(_e43.x, _e43.y, unpack2x16snorm(_e44.z).x);
    let _e52 = has_torso;
    let _e53 = has_first;
    let _e54 = depths;
    let _e56 = gristle_inner_kept_by(_e52, _e53, _e54.x);
    let _e57 = has_first;
    let _e58 = has_second;
    let _e59 = depths;
    let _e61 = gristle_inner_kept_by(_e57, _e58, _e59.y);
    let _e62 = has_second;
    let _e63 = has_third;
    let _e64 = depths;
    let _e66 = gristle_inner_kept_by(_e62, _e63, _e64.z);
    kept = min(_e56, min(_e61, _e66));
    let _e70 = has_torso;
    let _e71 = has_first;
    let _e73 = has_second;
    let _e75 = has_third;
    has_any = (((_e70 || _e71) || _e73) || _e75);
    let _e78 = tags_1;
    let _e80 = SEGMENT_MASK;
    let _e82 = tags_1;
    let _e86 = SEGMENT_MASK;
    let _e91 = tags_1;
    let _e95 = SEGMENT_MASK;
    segments = (((_e78.x & _e80) | (((_e82.x >> 8u) & _e86) << 6u)) | (((_e91.x >> 16u) & _e95) << 12u));
    let _e101 = tags_1;
    substance = ((_e101.x >> 6u) & 3u);
    let _e108 = tags_1;
    let _e112 = tags_1;
    let _e115 = unpack4x8snorm(_e112.z).zw;
    normal = vec3<f32>(unpack4x8snorm(_e108.x).w, _e115.x, _e115.y);
    let _e120 = rest_1;
    let _e121 = has_any;
    if _e121 {
        let _e122 = kept;
        local_3 = _e122;
    } else {
        local_3 = -1f;
    }
    let _e126 = local_3;
    let _e131 = normal;
    let _e132 = substance;
    let _e137 = substance;
    let _e147 = depths;
    let _e148 = segments;
    return GristleVertex(vec4<f32>(_e120.x, _e120.y, _e120.z, _e126), vec4<f32>(_e131.x, _e131.y, _e131.z, (select(0f, 1f, (_e132 == gristle_inner_SUBSTANCE_CLOTH)) - select(0f, 1f, (_e137 == gristle_inner_SUBSTANCE_HARD)))), vec4<f32>(_e147.x, _e147.y, _e147.z, f32(_e148)));
}
