// For shaders that write the host's depth. They only ever move a pixel away from the camera, and say so, which lets a card
// reject a hidden pixel before it runs them. The renderer turns the promise round for reversed depth.
#include "common/view.glsl"

layout(depth_greater) out float gl_FragDepth;

// The limit keeps the promise through rounding.
void write_depth(float depth) {
    gl_FragDepth = view.far_depth == 1.0 ? max(depth, gl_FragCoord.z) : min(depth, gl_FragCoord.z);
}
