// What interior/flesh.vert hands on, and what both of its fragment shaders make of that.
#include "common/dissolve.glsl"
#include "common/view.glsl"
#include "wounds/staged.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 rest_normal;
layout(location = 2) in vec3 rest;
layout(location = 3) in mat3 eye_from_rest;
layout(location = 6) flat in uvec4 receiver_carving_segment_flesh;
layout(location = 7) flat in vec4 absorption_dryness;
layout(location = 8) flat in uvec4 packed_palette;
layout(location = 9) flat in vec2 substance_presence;

// One of the FLESH_ constants.
uint flesh_kind() { return receiver_carving_segment_flesh.w; }
uint own_segment() { return receiver_carving_segment_flesh.z; }
bool is_mouth() { return flesh_kind() == FLESH_MOUTH; }

// A bone only turns, moves and evenly scales, so its transpose takes a direction back.
vec3 in_rest_space(vec3 direction) { return unit(direction * eye_from_rest); }

float rest_footprint() { return footprint_at(dot(position, view.forward)) / length(eye_from_rest[0]); }

Opening own_opening(Carving carving) { return opening_at(carving, rest, is_mouth() && uint(substance_presence.x) == SUBSTANCE_CLOTH); }

// A mouth is drawn a little wider than the hole in the skin, and behind that.
bool shows_nothing(Carving carving, Opening opening) {
    const float OVERLAP = 0.0015; // metres
    bool is_closed = is_mouth() && (opening.surface > OVERLAP * carving.scale || dot(rest_normal, in_rest_space(to_eye(position))) < -0.35);
    return is_closed || is_sliced_away(carving, own_segment(), rest) || has_dissolved(rest, substance_presence.y);
}

// Whether the pixel looks on into a wound. Tatters hang where there is none.
bool is_open(Opening opening) { return is_mouth() || (opening.flesh < 0.0 && flesh_kind() != FLESH_TATTERS); }

// Where a point that the pixel's ray has reached is in eye space.
vec3 reached(Carving carving, vec3 point) {
    const float BEHIND_SKIN = 0.0015; // metres
    float travelled = max(distance(point, rest), is_mouth() ? BEHIND_SKIN * carving.scale : 0.0);
    return position - to_eye(position) * travelled * length(eye_from_rest[0]);
}
