// Finds the point of rest space that the host's depth shows. Where several triangles could be that skin, the
// nearest to it wins the depth test.
// Reads depth and receivers. Writes the located image, and the mask's depth.
#version 450
#include "common/scene.glsl"
#include "field/mask.glsl"
#include "skin/located.glsl"

layout(location = 0) in vec4 rest_distance;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 rest_along_ray;
layout(location = 3) flat in uvec3 tag_substance_receiver;
layout(location = 4) flat in float swell;

layout(location = 0) out uvec4 out_located;

// Metres by which the host's skinning, or its level of detail, may differ from this one.
const float TOLERANCE = 0.02;
// Metres that are added to that for each metre of swell, since a coarse mesh strays both ways.
const float SWELL_TOLERANCE = 2.5;
// With receivers, depth only has to pick among the body's own parts, so the tolerance is this many times as wide.
const float RECEIVER_LENIENCY = 2.0;

void main() {
    uint tag = tag_substance_receiver.x;
    uint substance = tag_substance_receiver.y;
    uint receiver = tag_substance_receiver.z;
    Seen surface = seen(true);
    bool has_receivers = view_is(VIEW_HAS_RECEIVERS);
    // Metres from this triangle back to the surface that the host drew.
    float behind = surface.distance - rest_distance.w;
    float tolerance = (TOLERANCE + swell * SWELL_TOLERANCE) * (has_receivers ? RECEIVER_LENIENCY : 1.0);
    float mismatch = abs(behind - swell) / tolerance;
    if (mismatch >= 1.0 || (has_receivers && surface.receiver != receiver)) discard;
    gl_FragDepth = skin_mask_depth(mismatch);
    out_located = pack_located(Located(tag, substance, rest_distance.xyz + rest_along_ray * behind, normal));
}
