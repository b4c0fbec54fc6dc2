// Finds the point of rest space that the host's depth shows. Where several triangles could be that skin, the
// nearest to it wins the depth test. Reads depth and receivers.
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

void main() {
    Seen surface = seen(true);
    bool named = view_is(VIEW_HAS_RECEIVERS);
    float behind = surface.distance - rest_distance.w;
    // With receivers, depth only has to pick among the body's own parts.
    float mismatch = abs(behind - swell) / ((TOLERANCE + swell * 2.5) * (named ? 2.0 : 1.0));
    if (mismatch >= 1.0 || (named && surface.receiver != tag_substance_receiver.z)) discard;
    gl_FragDepth = mismatch * MASK_FILLED * 0.99;
    out_located = pack_located(Located(tag_substance_receiver.x, tag_substance_receiver.y, rest_distance.xyz + rest_along_ray * behind, normal));
}
