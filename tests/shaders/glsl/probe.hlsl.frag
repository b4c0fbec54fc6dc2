// The twin of probe.frag.
#include "gristle_fragment.hlsl"

[[vk::binding(0)]] StructuredBuffer<uint4> rows;
[[vk::binding(1)]] cbuffer Draw { uint4 draw; };

uint4 gristle_row(uint index) { return rows[index]; }

struct Outputs {
    float4 albedo : SV_Target0;
    float4 normal : SV_Target1;
    float4 shares : SV_Target2;
};

Outputs main([[vk::location(0)]] float4 place : TEXCOORD0, [[vk::location(1)]] float4 skin : TEXCOORD1,
    [[vk::location(2)]] float4 limb : TEXCOORD2) {
    GristleSurface surface =
        gristle_surface(draw, place, skin, place.xyz, float3(0.0, 0.0, 1.0), normalize(skin.xyz), (0.6).xxx, 0.7);
    if (gristle_discards(draw, place, skin, limb)) discard;
    Outputs outputs = {
        float4(surface.albedo, 1.0),
        float4(surface.normal * 0.5 + 0.5, 1.0),
        float4(surface.roughness, surface.occlusion, surface.cover, 1.0)
    };
    return outputs;
}
