// Shades a particle. Its output has the opacity multiplied in, so that covering and adding share one draw.
#include "common/view.glsl"

layout(set = 0, binding = 10) uniform sampler2D atlas;

layout(location = 0) in vec3 texel_distance;
layout(location = 1) flat in vec4 color;
layout(location = 2) flat in vec4 glint_softness;
layout(location = 3) flat in uint flags;

layout(location = 0) out vec4 out_color;

void write_sprite(vec4 picture, float fade) {
    vec3 light = (flags & PARTICLE_WET) != 0u ? color.rgb * picture.r + glint_softness.rgb * picture.g : color.rgb * picture.rgb;
    float opacity = picture.a * color.a;
    if ((flags & PARTICLE_ALPHA_TEST) != 0u && opacity < view.alpha_test) discard;
    vec3 stored = encode(light / max(picture.a, 1e-4));
    out_color = vec4(stored, (flags & PARTICLE_ADDS) != 0u ? 0.0 : 1.0) * opacity * fade;
}
