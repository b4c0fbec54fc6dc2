// The material of one mesh of a glTF level, and what finish.vert hands on.
const int BASE_COLOR = 0, NORMAL = 1, METAL_ROUGHNESS = 2, OCCLUSION = 3, EMISSION = 4;

layout(set = 1, binding = 0, std140) uniform Material {
    vec4 base_color;
    vec4 emission_unlit;
    vec4 metal_roughness_cutoff;
    // Two rows for each map. Their xyz take a vertex's place to the texture's. The first's w is the set of places that it
    // uses, or -1 if there is no such map, and the second's is its strength.
    vec4 mappings[10];
} material;
layout(set = 1, binding = 1) uniform sampler2D base_color_map;
layout(set = 1, binding = 2) uniform sampler2D normal_map;
layout(set = 1, binding = 3) uniform sampler2D metal_roughness_map;
layout(set = 1, binding = 4) uniform sampler2D occlusion_map;
layout(set = 1, binding = 5) uniform sampler2D emission_map;

layout(location = 0) centroid in vec3 position;
layout(location = 1) centroid in vec3 normal;
layout(location = 2) in vec4 uvs;
layout(location = 3) centroid in vec4 tint;

// Mip levels by which maps are sharpened, since no sampler here is anisotropic and floors are seen at a slant.
const float SHARPENING = -0.8;

bool has(int map) { return material.mappings[2 * map].w >= 0.0; }
float strength_of(int map) { return material.mappings[2 * map + 1].w; }

vec2 uv_of(int map) {
    vec3 place = vec3(material.mappings[2 * map].w > 0.0 ? uvs.zw : uvs.xy, 1.0);
    return vec2(dot(material.mappings[2 * map].xyz, place), dot(material.mappings[2 * map + 1].xyz, place));
}

// A map that the material lacks is white.
vec4 texel_of(sampler2D picture, int map) { return has(map) ? texture(picture, uv_of(map), SHARPENING) : vec4(1.0); }

vec4 base_color() { return material.base_color * tint * texel_of(base_color_map, BASE_COLOR); }
