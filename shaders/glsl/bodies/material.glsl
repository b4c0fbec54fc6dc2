// The material of the part that is being drawn.
#include "common/constants.glsl"

layout(set = 1, binding = 1) uniform sampler2D base_color;
layout(set = 1, binding = 2) uniform sampler2D normal_map;
layout(set = 1, binding = 3) uniform sampler2D metal_roughness_map;
layout(set = 1, binding = 4) uniform sampler2D occlusion_map;
layout(set = 1, binding = 5) uniform sampler2D emission_map;

layout(push_constant) uniform MaterialConstants {
    vec3 emission;
    float cutoff;
    float metallic;
    float relief;
    float occlusion;
    uint flags;
    vec4 map_axes[4];
    vec4 map_offsets[2];
} material;

const int NORMAL = 0, METAL_ROUGHNESS = 1, OCCLUSION = 2, EMISSION = 3;

bool material_is(uint flag) { return (material.flags & flag) != 0u; }

bool has_map(int map) { return material_is(1u << map); }

// Where a point is in a map. `uvs` are its usual place and its second.
vec2 place_in(int map, vec4 uvs) {
    vec2 uv = material_is(MATERIAL_SECOND_UV << map) ? uvs.zw : uvs.xy;
    vec4 offsets = material.map_offsets[map / 2];
    return material.map_axes[map].xy * uv.x + material.map_axes[map].zw * uv.y + (map % 2 == 0 ? offsets.xy : offsets.zw);
}

// A map that the material lacks is white.
vec3 texel_of(sampler2D picture, int map, vec4 uvs) { return has_map(map) ? texture(picture, place_in(map, uvs)).rgb : vec3(1.0); }
