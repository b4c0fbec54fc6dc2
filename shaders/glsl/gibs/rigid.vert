// Places a rigid mesh. Reads a `RigidVertex`, a `RigidInstance` and its transforms.
#version 450
#include "common/rows.glsl"
#include "common/view.glsl"

layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_uv;
layout(location = 3) in vec4 in_albedo_roughness;
layout(location = 4) in vec4 in_emission_metallic;
layout(location = 5) in uint in_first_row;
layout(location = 6) in vec4 in_absorption_dryness;
layout(location = 7) in vec3 in_drenched_smeared_seed;

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 previous;
layout(location = 2) out vec3 normal;
layout(location = 3) out vec3 on_mesh;
layout(location = 4) out vec2 uv;
layout(location = 5) out vec4 albedo_roughness;
layout(location = 6) flat out vec4 emission_metallic;
layout(location = 7) flat out vec4 absorption_dryness;
layout(location = 8) flat out vec3 drenched_smeared_seed;

void main() {
    mat3x4 eye_from_mesh = transform_at(in_first_row);
    position = vec4(in_position, 1.0) * eye_from_mesh;
    previous = vec4(in_position, 1.0) * transform_at(in_first_row + 3u);
    normal = vec4(in_normal, 0.0) * eye_from_mesh;
    on_mesh = in_position;
    uv = in_uv;
    albedo_roughness = in_albedo_roughness;
    emission_metallic = in_emission_metallic;
    absorption_dryness = in_absorption_dryness;
    drenched_smeared_seed = in_drenched_smeared_seed;
    gl_Position = view.clip_from_eye * vec4(position, 1.0);
}
