// Whether a point of rest space has gone from a body that is fading away. It needs no uniforms.
#include "common/noise.glsl"

bool has_dissolved(vec3 rest, float presence) {
    const float WHOLE = 0.999; // short of 1, which interpolation does not keep exact
    return presence < WHOLE && noise(rest * 23.0) * 0.55 + noise(NOISE_TURN * rest * 130.0) * 0.45 > mix(0.15, 0.85, presence);
}
