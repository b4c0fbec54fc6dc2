// The twin of probe.vert.
#include "gristle_vertex.hlsl"

[[vk::binding(1)]] cbuffer Draw { uint4 draw; };

struct Varyings {
    float4 position : SV_Position;
    [[vk::location(0)]] float4 place : TEXCOORD0;
    [[vk::location(1)]] float4 skin : TEXCOORD1;
    [[vk::location(2)]] float4 limb : TEXCOORD2;
};

Varyings main([[vk::location(0)]] float3 rest : POSITION, [[vk::location(1)]] uint3 tags : TEXCOORD0) {
    GristleVertex vertex = gristle_vertex(draw, rest, tags);
    Varyings varyings = { float4(rest.x * 2.0, 2.7 - rest.y * 2.0, 0.5 - rest.z, 1.0), vertex.place, vertex.skin, vertex.limb };
    return varyings;
}
