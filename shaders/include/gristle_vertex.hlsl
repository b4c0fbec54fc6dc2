// Gristle's include for a host's vertex shaders. It needs no bindings.
//
// Call `gristle_vertex` with `Draw::constants` and the two attributes of a `RestVertex`, and hand the three vectors
// that it returns on to the fragment shader, interpolated as usual.
//
// Written by compile-shaders from host/vertex.glsl.

struct GristleVertex {
    float4 place;
    float4 skin;
    float4 limb;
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

float gristle_inner_kept_by(bool has_before, bool has_beyond, float depth)
{
    bool has_before_1 = (bool)0;
    bool has_beyond_1 = (bool)0;
    float depth_1 = (float)0;
    float NO_CUT = 1.0;
    float local_1 = (float)0;
    float local_2 = (float)0;

    has_before_1 = has_before;
    has_beyond_1 = has_beyond;
    depth_1 = depth;
    bool _e10 = has_before_1;
    bool _e11 = has_beyond_1;
    if ((_e10 == _e11)) {
        float _e13 = NO_CUT;
        local_2 = _e13;
    } else {
        bool _e14 = has_beyond_1;
        if (_e14) {
            float _e15 = depth_1;
            local_1 = _e15;
        } else {
            float _e16 = depth_1;
            local_1 = -(_e16);
        }
        float _e19 = local_1;
        local_2 = _e19;
    }
    float _e21 = local_2;
    return _e21;
}

GristleVertex ConstructGristleVertex(float4 arg0, float4 arg1, float4 arg2) {
    GristleVertex ret = (GristleVertex)0;
    ret.place = arg0;
    ret.skin = arg1;
    ret.limb = arg2;
    return ret;
}

GristleVertex gristle_vertex(uint4 draw_2, float3 rest, uint3 tags)
{
    uint4 draw_3 = (uint4)0;
    float3 rest_1 = (float3)0;
    uint3 tags_1 = (uint3)0;
    uint TORSO = 0u;
    uint SEGMENT_MASK = 63u;
    bool has_torso = (bool)0;
    bool has_first = (bool)0;
    bool has_second = (bool)0;
    bool has_third = (bool)0;
    float3 depths = (float3)0;
    float kept = (float)0;
    bool has_any = (bool)0;
    uint segments = (uint)0;
    uint substance = (uint)0;
    float3 normal = (float3)0;
    float local_3 = (float)0;

    draw_3 = draw_2;
    rest_1 = rest;
    tags_1 = tags;
    uint4 _e12 = draw_3;
    uint _e13 = TORSO;
    const bool _e14 = gristle_inner_has_segment(_e12, _e13);
    has_torso = _e14;
    uint4 _e16 = draw_3;
    uint3 _e17 = tags_1;
    uint _e19 = SEGMENT_MASK;
    const bool _e21 = gristle_inner_has_segment(_e16, (_e17.x & _e19));
    has_first = _e21;
    uint4 _e23 = draw_3;
    uint3 _e24 = tags_1;
    uint _e28 = SEGMENT_MASK;
    const bool _e30 = gristle_inner_has_segment(_e23, ((_e24.x >> 8u) & _e28));
    has_second = _e30;
    uint4 _e32 = draw_3;
    uint3 _e33 = tags_1;
    uint _e37 = SEGMENT_MASK;
    const bool _e39 = gristle_inner_has_segment(_e32, ((_e33.x >> 16u) & _e37));
    has_third = _e39;
    uint3 _e41 = tags_1;
    uint _e42 = _e41.y;
    float2 _e43 = (float2(int2(_e42 << 16, _e42) >> 16) / 32767.0);
    uint3 _e44 = tags_1;
    uint _e45 = _e44.z;
    depths = float3(_e43.x, _e43.y, (float2(int2(_e45 << 16, _e45) >> 16) / 32767.0).x);
    bool _e52 = has_torso;
    bool _e53 = has_first;
    float3 _e54 = depths;
    const float _e56 = gristle_inner_kept_by(_e52, _e53, _e54.x);
    bool _e57 = has_first;
    bool _e58 = has_second;
    float3 _e59 = depths;
    const float _e61 = gristle_inner_kept_by(_e57, _e58, _e59.y);
    bool _e62 = has_second;
    bool _e63 = has_third;
    float3 _e64 = depths;
    const float _e66 = gristle_inner_kept_by(_e62, _e63, _e64.z);
    kept = min(_e56, min(_e61, _e66));
    bool _e70 = has_torso;
    bool _e71 = has_first;
    bool _e73 = has_second;
    bool _e75 = has_third;
    has_any = (((_e70 || _e71) || _e73) || _e75);
    uint3 _e78 = tags_1;
    uint _e80 = SEGMENT_MASK;
    uint3 _e82 = tags_1;
    uint _e86 = SEGMENT_MASK;
    uint3 _e91 = tags_1;
    uint _e95 = SEGMENT_MASK;
    segments = (((_e78.x & _e80) | (((_e82.x >> 8u) & _e86) << 6u)) | (((_e91.x >> 16u) & _e95) << 12u));
    uint3 _e101 = tags_1;
    substance = ((_e101.x >> 6u) & 3u);
    uint3 _e108 = tags_1;
    uint _e109 = _e108.x;
    uint3 _e112 = tags_1;
    uint _e113 = _e112.z;
    float2 _e115 = (float4(int4(_e113 << 24, _e113 << 16, _e113 << 8, _e113) >> 24) / 127.0).zw;
    normal = float3((float4(int4(_e109 << 24, _e109 << 16, _e109 << 8, _e109) >> 24) / 127.0).w, _e115.x, _e115.y);
    float3 _e120 = rest_1;
    bool _e121 = has_any;
    if (_e121) {
        float _e122 = kept;
        local_3 = _e122;
    } else {
        local_3 = -1.0;
    }
    float _e126 = local_3;
    float3 _e131 = normal;
    uint _e132 = substance;
    uint _e137 = substance;
    float3 _e147 = depths;
    uint _e148 = segments;
    const GristleVertex gristlevertex = ConstructGristleVertex(float4(_e120.x, _e120.y, _e120.z, _e126), float4(_e131.x, _e131.y, _e131.z, (((_e132 == gristle_inner_SUBSTANCE_CLOTH) ? 1.0 : 0.0) - ((_e137 == gristle_inner_SUBSTANCE_HARD) ? 1.0 : 0.0))), float4(_e147.x, _e147.y, _e147.z, float(_e148)));
    return gristlevertex;
}
