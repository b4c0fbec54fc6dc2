// Finds the point of rest space that the host's depth shows. Where several triangles could be that skin, the
// nearest to it wins the depth test.
// Reads depth and receivers. Writes the located image, and the mask's depth.
#version 450
#include "bodies/needs.glsl"
#include "common/scene.glsl"
#include "field/mask.glsl"
#include "interior/anatomy.glsl"
#include "skin/located.glsl"
#include "wounds/staged.glsl"

layout(location = 0) in vec4 rest_distance;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 rest_along_ray;
layout(location = 3) flat in uvec3 tag_substance_receiver;
layout(location = 4) flat in vec2 swell_gloss;
layout(location = 5) flat in uvec2 carving_segment;

layout(location = 0) out uvec4 out_located;

// Metres by which the host's skinning, or its level of detail, may differ from this one.
const float TOLERANCE = 0.02;
// Metres that are added to that for each metre of swell, since a coarse mesh strays both ways.
const float SWELL_TOLERANCE = 2.5;
// With receivers, depth only has to pick among the body's own parts, so the tolerance is this many times as wide.
const float RECEIVER_LENIENCY = 2.0;

// Metres under the skin, and behind the mesh, from which a point is in a wound that has been opened.
const float BARED_DEPTH = 0.005;
const float BARED_BEHIND = 0.003;
// Metres from a wound's wall within which a point is on it.
const float ON_WALL = 0.005;

void main() {
    uint tag = tag_substance_receiver.x;
    uint substance = tag_substance_receiver.y;
    uint receiver = tag_substance_receiver.z;
    float swell = swell_gloss.x;
    Seen surface = seen(true);
    bool has_receivers = view_is(VIEW_HAS_RECEIVERS);
    // Metres from this triangle back to the surface that the host drew.
    float behind = surface.distance - rest_distance.w;
    float tolerance = (TOLERANCE + swell * SWELL_TOLERANCE) * (has_receivers ? RECEIVER_LENIENCY : 1.0);
    float mismatch = abs(behind - swell) / tolerance;
    if (mismatch >= 1.0 || (has_receivers && surface.receiver != receiver)) discard;
    vec3 rest = rest_distance.xyz + rest_along_ray * behind;
    if (IS_CARVED) {
        Carving carving = carving_at(carving_segment.x);
        // The face of a slice can be right where the skin that has gone would be.
        bool is_sliced = carving.starts.z > carving.starts.y;
        bool may_be_inside = behind - swell > BARED_BEHIND * body_scale() || is_sliced;
        bool is_bared = may_be_inside && depth_at(rest).w > BARED_DEPTH * body_scale();
        // A host's coarser mesh lies under the skin too, but not on a wound's wall.
        if (is_bared && !is_sliced) is_bared = opening_at(carving, rest, false).flesh < ON_WALL * body_scale();
        if (is_bared || is_sliced_away(carving, carving_segment.y, rest)) discard;
    }
    gl_FragDepth = skin_mask_depth(mismatch);
    out_located = pack_located(Located(tag, substance, swell_gloss.y, rest, normal));
}
