// A particle with no depth to meet. Reads the atlas; blends linear light.
#version 450
#include "particles/sprite.glsl"

void main() {
    // Pixel art that is enlarged keeps hard texels, blended over one pixel of the screen.
    vec2 texel = texel_distance.xy, seam = floor(texel + 0.5), size = vec2(textureSize(atlas, 0));
    vec2 crisp = seam + clamp((texel - seam) / clamp(fwidth(texel), 1e-4, 1.0), -0.5, 0.5);
    write_sprite(textureGrad(atlas, crisp / size, dFdx(texel) / size, dFdy(texel) / size), 1.0);
}
