// A debug view: colours the field by its depth, from blue at the outline to red at the deepest. Reads the field.
#version 450
#include "field/read.glsl"

layout(location = 0) out vec4 out_color;

void main() {
    float strength = strength_near(ivec2(0)), share = saturate((strength - 1.0) / 5.2);
    if (strength < 0.02) discard;
    vec3 heat = clamp(1.5 - abs(share * 3.0 + 0.5 - vec3(3.0, 2.0, 1.0)), 0.0, 1.0);
    out_color = vec4(encode(heat), 1.0) * (strength < 1.0 ? 0.3 : 1.0);
}
