// Skins a body.
#version 450
#include "bodies/figure.glsl"

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 rest;
layout(location = 3) out vec4 albedo_roughness;
layout(location = 4) flat out uvec2 carving_segment;
layout(location = 5) flat out uvec2 receiver_substance;
layout(location = 7) out vec3 uv_presence;
layout(location = 9) out vec3 second_uv_opacity;
#ifdef WRITES_MOTION
layout(location = 10) out vec3 previous;
#endif

void main() {
    Posed posed = posed_by(in_first_bone);
    position = in_eye_space(posed);
    normal = vec4(posed.normal, 0.0) * posed.eye_from_rest;
    second_uv_opacity = vec3(second_uv(), vertex_opacity());
    rest = in_position;
    albedo_roughness = vec4(linear_from_srgb(in_color.rgb), in_color.a);
    carving_segment = in_receiver_carving_segment_flesh.yz;
    uv_presence = vec3(in_uv, in_dryness_presence.y);
    receiver_substance = uvec2(in_receiver_carving_segment_flesh.x, in_substance);
#ifdef WRITES_MOTION
    previous = in_eye_space(posed_by(in_previous_bone == NEVER ? in_first_bone : in_previous_bone));
#endif
    gl_Position = view.clip_from_eye * vec4(position, 1.0);
}
