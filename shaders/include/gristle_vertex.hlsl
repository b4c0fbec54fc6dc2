// Gristle's include for a host's vertex shaders. It needs no bindings.
//
// Call `gristle_vertex` with `Draw::constants` and the two attributes of a `RestVertex`, and hand both of the vectors
// that it returns on to the fragment shader, interpolated as usual.
//
// Written by compile-shaders from host/vertex.glsl.

struct GristleVertex {
    float4 place;
    float4 skin;
};

static const uint gristle_inner_SUBSTANCE_CLOTH = 1u;
static const uint gristle_inner_SUBSTANCE_HARD = 2u;

bool gristle_inner_has_segment(uint4 draw, uint segment)
{
    uint4 draw_1 = (uint4)0;
    uint segment_1 = (uint)0;
    uint local = (uint)0;
    uint word = (uint)0;

    draw_1 = draw;
    segment_1 = segment;
    uint _e6 = segment_1;
    if ((_e6 < 32u)) {
        uint4 _e9 = draw_1;
        local = _e9.x;
    } else {
        uint4 _e11 = draw_1;
        local = _e11.y;
    }
    uint _e14 = local;
    word = _e14;
    uint _e16 = word;
    uint _e17 = segment_1;
    return (((_e16 >> (_e17 & 31u)) & 1u) == 1u);
}

GristleVertex ConstructGristleVertex(float4 arg0, float4 arg1) {
    GristleVertex ret = (GristleVertex)0;
    ret.place = arg0;
    ret.skin = arg1;
    return ret;
}

GristleVertex gristle_vertex(uint4 draw_2, float3 rest, uint3 tags)
{
    uint4 draw_3 = (uint4)0;
    float3 rest_1 = (float3)0;
    uint3 tags_1 = (uint3)0;
    float NO_CUT = 1.0;
    uint4 bytes = (uint4)0;
    float2 depths = (float2)0;
    bool is_kept = (bool)0;
    float local_1 = (float)0;
    float to_inward_cut = (float)0;
    float local_2 = (float)0;
    float to_outward_cut = (float)0;
    float local_3 = (float)0;
    float kept = (float)0;
    float substance = (float)0;

    draw_3 = draw_2;
    rest_1 = rest;
    tags_1 = tags;
    uint3 _e10 = tags_1;
    bytes = (((_e10.x).xxxx >> uint4(0u, 8u, 16u, 24u)) & (255u).xxxx);
    uint3 _e23 = tags_1;
    uint _e24 = _e23.y;
    depths = (float2(_e24 & 0xFFFF, _e24 >> 16) / 65535.0);
    uint4 _e27 = draw_3;
    uint4 _e28 = bytes;
    const bool _e30 = gristle_inner_has_segment(_e27, _e28.x);
    is_kept = _e30;
    uint4 _e32 = draw_3;
    uint4 _e33 = bytes;
    const bool _e35 = gristle_inner_has_segment(_e32, _e33.y);
    bool _e36 = is_kept;
    if ((_e35 == _e36)) {
        float _e38 = NO_CUT;
        local_1 = _e38;
    } else {
        float2 _e39 = depths;
        local_1 = _e39.x;
    }
    float _e42 = local_1;
    to_inward_cut = _e42;
    uint4 _e44 = draw_3;
    uint4 _e45 = bytes;
    const bool _e47 = gristle_inner_has_segment(_e44, _e45.z);
    bool _e48 = is_kept;
    if ((_e47 == _e48)) {
        float _e50 = NO_CUT;
        local_2 = _e50;
    } else {
        float2 _e51 = depths;
        local_2 = _e51.y;
    }
    float _e54 = local_2;
    to_outward_cut = _e54;
    float _e56 = to_inward_cut;
    float _e57 = to_outward_cut;
    bool _e59 = is_kept;
    if (_e59) {
        local_3 = 1.0;
    } else {
        local_3 = -1.0;
    }
    float _e64 = local_3;
    kept = (min(_e56, _e57) * _e64);
    uint4 _e67 = bytes;
    uint4 _e73 = bytes;
    substance = (((_e67.w == gristle_inner_SUBSTANCE_CLOTH) ? 1.0 : 0.0) - ((_e73.w == gristle_inner_SUBSTANCE_HARD) ? 1.0 : 0.0));
    float3 _e81 = rest_1;
    float _e82 = kept;
    uint3 _e87 = tags_1;
    uint _e88 = _e87.z;
    float3 _e90 = (float4(int4(_e88 << 24, _e88 << 16, _e88 << 8, _e88) >> 24) / 127.0).xyz;
    float _e91 = substance;
    const GristleVertex gristlevertex = ConstructGristleVertex(float4(_e81.x, _e81.y, _e81.z, _e82), float4(_e90.x, _e90.y, _e90.z, _e91));
    return gristlevertex;
}
