// Skins the cap of a cut, the face of a slice, or the skin round a wound, for its pixels to look inside.
#version 450
#include "bodies/figure.glsl"

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 rest_normal;
layout(location = 2) out vec3 rest;
// It takes three locations.
layout(location = 3) out mat3 eye_from_rest;
layout(location = 6) flat out uvec4 receiver_carving_segment_flesh;
layout(location = 7) flat out vec4 absorption_dryness;
layout(location = 8) flat out uvec4 packed_palette;
layout(location = 9) flat out vec3 substance_presence_stray;
#ifdef WRITES_MOTION
layout(location = 10) out vec3 previous;
#endif

void main() {
    Posed posed = posed_by(in_first_bone);
    position = in_eye_space(posed);
    rest_normal = posed.normal;
    rest = in_position;
    eye_from_rest = transpose(mat3(posed.eye_from_rest));
    receiver_carving_segment_flesh = in_receiver_carving_segment_flesh;
    absorption_dryness = vec4(in_absorption, in_dryness_presence.x);
    packed_palette = in_palette;
    substance_presence_stray = vec3(in_substance, in_dryness_presence.y, in_swell_size.x);
#ifdef WRITES_MOTION
    previous = in_eye_space(posed_by(in_previous_bone == NEVER ? in_first_bone : in_previous_bone));
#endif
    gl_Position = view.clip_from_eye * vec4(position, 1.0);

    // What faces well away shows nothing, so it is put in front of the near plane and costs no pixel. Tatters have two sides.
    const float AWAY = -0.55; // a cosine
    bool faces_away = dot(unit(eye_from_rest * rest_normal), to_eye(position)) < AWAY;
    if (faces_away && receiver_carving_segment_flesh.w != FLESH_TATTERS) gl_Position.z = gl_Position.w * (2.0 - 3.0 * view.far_depth);
}
