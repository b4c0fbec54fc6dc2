// Paints a wound's lip over the skin and its blood, and marks in the mask where skin that has been left whole is open.
// Multiplies the colour image.
#version 450
#include "skin/cavity.glsl"
#include "wounds/lip.glsl"

// A swelling catches the light on one side. It is the factor on what the host has lit as flat.
float swelling_light(vec3 normal, vec3 relief) {
    const float GAIN = 0.75;
    vec3 light = unit(view.to_sun + vec3(0.0, 1.0, 0.0));
    return 1.0 + GAIN * dot(with_relief(normal, relief) - normal, light);
}

void main() {
    Pixel pixel = this_pixel();
    if (!pixel.is_own) discard;
    PAINT_ONLY(pixel.surface);
    Lip lip = lip_at(pixel.carving, pixel.opening, pixel.skin.rest, absorption_presence.rgb, pixel.skin.substance != SUBSTANCE_SKIN);
    vec3 kept = lip.tint * swelling_light(pixel.skin.normal, eye_from_rest * lip.relief / length(eye_from_rest[0]));
    overlay(pixel.position, absorption_presence.w, kept, vec3(0.0), Lit(vec3(1.0), vec3(0.0)), Coat(0.0, pixel.skin.normal, 1.0, 1.0));
#ifndef MULTISAMPLE
    gl_FragDepth = pixel.cover > 0.0 ? wound_mask_depth(tag_carving_row.w) : MASK_FILLED;
#endif
}
