// What bodies/skin.vert hands on.
#include "bodies/holes.glsl"
#include "bodies/outputs.glsl"
#include "common/tissue.glsl"

layout(location = 0) centroid in vec3 position;
layout(location = 1) centroid in vec3 normal;
layout(location = 2) centroid in vec3 rest;
layout(location = 3) centroid in vec4 albedo_roughness;
layout(location = 4) flat in uvec2 carving_segment;
layout(location = 5) flat in uvec2 receiver_substance;
layout(location = 7) in vec3 uv_presence;
layout(location = 9) in vec3 second_uv_opacity;

// Metres of rest space across this pixel. The skinned normal is as long as the pose is large.
float rest_footprint() {
    const float MIN_SIZE = 1e-4; // keeps the divide finite where normals cancel
    return footprint_at(dot(position, view.forward)) / max(length(normal), MIN_SIZE);
}
