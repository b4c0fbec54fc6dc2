// Tilts the normal of the field in rings, and adds no blood.
#version 450
#include "field/write.glsl"

layout(location = 0) in vec3 place_share;

void main() {
    const float TILT = 2.4; // beside a normal that is as long as a pool is strong
    const float CRESTS = 2.5; // in a radius
    float radial = length(place_share.xy);
    float envelope = ease(1.0, 0.75, radial) * ease(0.1, 0.6, radial) * square(1.0 - place_share.z);
    if (envelope <= 0.0) discard;
    vec2 tilt = unit(place_share.xy) * sin(radial * CRESTS * 2.0 * PI) * envelope * TILT;
    out_field = vec4(0.0);
    out_surface = vec4(tilt.x, 0.0, tilt.y, 0.0);
}
