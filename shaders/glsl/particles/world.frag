// A particle in a world, soft against the scene. Reads the atlas and depth; blends linear light.
#version 450
#include "common/scene.glsl"
#include "particles/sprite.glsl"

void main() {
    float behind = 0.0;
    for (int i = 0; i < SAMPLES; i++) {
        behind = max(behind, distance_of(texelFetch(scene_depth, ivec2(gl_FragCoord.xy), i).r));
    }
    write_sprite(texture(atlas, texel_distance.xy / vec2(textureSize(atlas, 0))), saturate((behind - texel_distance.z) / glint_softness.w));
}
