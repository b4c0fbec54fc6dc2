// A debug view: colours the field by its thickness, from blue at the outline to red at the deepest.
// Reads the field. Blends premultiplied linear light into the colour image.
#version 450
#include "field/read.glsl"

layout(location = 0) out vec4 out_color;

// The "jet" colour map, from blue at 0 through green to red at 1.
vec3 jet(float share) { return clamp(1.5 - abs(share * 3.0 + 0.5 - vec3(3.0, 2.0, 1.0)), 0.0, 1.0); }

void main() {
    const float HALO_OPACITY = 0.3; // outside the outline
    float strength = strength_near(ivec2(0));
    if (strength < MIN_STRENGTH) discard;
    vec3 color = jet(saturate((strength - 1.0) / MAX_THICKNESS));
    out_color = vec4(encode(color), 1.0) * (strength < 1.0 ? HALO_OPACITY : 1.0);
}
