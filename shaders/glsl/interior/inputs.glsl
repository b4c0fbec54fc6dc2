// What interior/flesh.vert hands on, and what both of its fragment shaders make of that.
#include "common/depth_out.glsl"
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
layout(location = 9) flat in vec3 substance_presence_stray;

// One of the FLESH_ constants.
uint flesh_kind() { return receiver_carving_segment_flesh.w; }
uint own_segment() { return receiver_carving_segment_flesh.z; }
// Metres by which a mouth, which may be of a coarse mesh, can be off the skin.
float stray() { return substance_presence_stray.z; }
bool is_mouth() { return flesh_kind() == FLESH_MOUTH; }

// A bone only turns, moves and evenly scales, so its transpose takes a direction back.
vec3 in_rest_space(vec3 direction) { return unit(direction * eye_from_rest); }

float rest_footprint() { return footprint_at(dot(position, view.forward)) / length(eye_from_rest[0]); }

Opening own_opening(Carving carving) { return opening_at(carving, rest, is_mouth() && uint(substance_presence_stray.x) == SUBSTANCE_CLOTH); }

// Whether this point has been sliced or has faded away, or is of a mouth that faces away.
bool is_gone(Carving carving) {
    const float LEAST_FACING = -0.35; // a cosine. A smooth normal turns away a little before its triangle does.
    bool faces_away = is_mouth() && dot(rest_normal, in_rest_space(to_eye(position))) < LEAST_FACING;
    return faces_away || is_sliced_away(carving, own_segment(), rest) || has_dissolved(rest, substance_presence_stray.y);
}

// A mouth is drawn a little wider than the hole in the skin, and behind that.
bool shows_nothing(Carving carving, Opening opening) {
    const float OVERLAP = 0.0015; // metres
    return (is_mouth() && opening.surface > OVERLAP * carving.scale + stray()) || is_gone(carving);
}

// Where a pixel is that is too far off to look inside. A mouth is well behind the skin, which may be of a coarser mesh.
vec3 far_point() {
    const float BEHIND_SKIN = 2.0; // pixels
    return position - to_eye(position) * float(is_mouth()) * BEHIND_SKIN * footprint_at(dot(position, view.forward));
}

// Whether the pixel looks on into a wound. Tatters hang where there is none.
bool is_open(Opening opening) { return is_mouth() || (opening.flesh < 0.0 && flesh_kind() != FLESH_TATTERS); }

// Where a point that the pixel's ray has reached is in eye space.
vec3 reached(Carving carving, vec3 point) {
    const float BEHIND_SKIN = 0.0015; // metres
    float travelled = max(distance(point, rest), is_mouth() ? BEHIND_SKIN * carving.scale + stray() : 0.0);
    return position - to_eye(position) * travelled * length(eye_from_rest[0]);
}
