// Skins a marked figure's mesh, swollen so that even a coarse one covers the skin that the host drew.
// Reads a prepared vertex, a `FigureInstance` and its bones. Hands on the rest position with its distance along the
// view, and the normal in eye space.
#version 450
#include "bodies/figure.glsl"

layout(location = 0) out vec4 rest_distance;
layout(location = 1) out vec3 normal;
// How the rest position changes for each metre of distance along the ray.
layout(location = 2) out vec3 rest_along_ray;
layout(location = 3) flat out uvec3 tag_substance_receiver;
layout(location = 4) flat out vec2 swell_gloss;
layout(location = 5) flat out uvec2 carving_segment;

// Keeps the divide finite for a ray at right angles to the view.
const float MIN_COSINE = 0.05;

void main() {
    float size = in_swell_size.y;
    Posed posed = posed_by(in_first_bone);
    mat3x4 skinning = posed.eye_from_rest;
    // On the skin, `in_cap` holds a normal that is smooth across seams, so the swollen mesh does not split.
    vec3 rest = in_position + in_cap * in_swell_size.x;
    vec3 position = vec4(posed.position + in_cap * in_swell_size.x, 1.0) * skinning;
    vec3 ray = -to_eye(position);
    rest_distance = vec4(rest, dot(position, view.forward));
    normal = vec4(posed.normal, 0.0) * skinning;
    // A bone only turns, moves and evenly scales the skin, so its inverse is its transpose over the size squared.
    rest_along_ray = (skinning * (ray / max(dot(ray, view.forward), MIN_COSINE))).xyz / (size * size);
    tag_substance_receiver = uvec3(in_tag, in_substance, in_receiver_carving_segment_flesh.x);
    carving_segment = in_receiver_carving_segment_flesh.yz;
    swell_gloss = vec2(in_swell_size.x * size, unpackUnorm4x8(in_palette.x).a);
    gl_Position = view.clip_from_eye * vec4(position, 1.0);
}
