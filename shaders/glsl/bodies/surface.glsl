// What bodies/skin.vert hands on, and what the bodies pass writes: linear light, the receiver and motion.
#include "bodies/holes.glsl"
#include "common/light.glsl"
#include "common/tissue.glsl"

layout(location = 0) centroid in vec3 position;
layout(location = 1) centroid in vec3 normal;
layout(location = 2) centroid in vec3 rest;
layout(location = 3) centroid in vec4 albedo_roughness;
layout(location = 4) centroid in vec3 cap;
layout(location = 5) flat in uvec2 receiver_substance;
layout(location = 6) flat in vec4 absorption_dryness;
layout(location = 7) in vec3 uv_presence;
layout(location = 8) flat in uvec4 packed_palette;
layout(location = 9) in vec3 second_uv_opacity;

layout(location = 0) out vec4 out_color;
#ifdef WRITES_RECEIVERS
layout(location = 1) out uint out_receiver;
#define MOTION_LOCATION 2
#else
#define MOTION_LOCATION 1
#endif
#ifdef WRITES_MOTION
layout(location = 10) centroid in vec3 previous;
layout(location = MOTION_LOCATION) out vec4 out_motion;
#endif

void write_body(vec3 color) {
    out_color = vec4(encode(fogged(color, position)), 1.0);
#ifdef WRITES_RECEIVERS
    out_receiver = receiver_substance.x;
#endif
#ifdef WRITES_MOTION
    out_motion = vec4(motion_of(position, previous), 0.0, 0.0);
#endif
}

// Metres of rest space across this pixel. The skinned normal is as long as the pose is large.
float rest_footprint() {
    const float MIN_SIZE = 1e-4; // keeps the divide finite where normals cancel
    return footprint_at(dot(position, view.forward)) / max(length(normal), MIN_SIZE);
}
