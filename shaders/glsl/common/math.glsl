// Small functions that need no input but their arguments.
#ifndef MATH_GLSL
#define MATH_GLSL

const float PI = 3.14159265;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }
float luminance(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }

// smoothstep that also runs downhill, which GLSL leaves undefined.
float ease(float from, float to, float x) {
    float t = saturate((x - from) / (to - from));
    return t * t * (3.0 - 2.0 * t);
}

// The same over a ramp: 0 at `ramp.x`, and 1 at `ramp.y`. Constants named `..._RAMP` are given to this.
float ease(vec2 ramp, float x) { return ease(ramp.x, ramp.y, x); }

// normalize that gives zero for zero, instead of NaN.
vec2 unit(vec2 v) { return v * inversesqrt(max(dot(v, v), 1e-20)); }
vec3 unit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-20)); }

// max with the corner rounded over `k` (a quadratic smooth maximum).
float smooth_max(float a, float b, float k) {
    return max(a, b) + square(max(k - abs(a - b), 0.0)) / (4.0 * k);
}

float smooth_min(float a, float b, float k) { return -smooth_max(-a, -b, k); }

vec3 rotate(vec4 quaternion, vec3 v) {
    return v + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, v) + quaternion.w * v);
}

vec3 linear_from_srgb(vec3 c) {
    return mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), greaterThan(c, vec3(0.04045)));
}

// From the nearest point of the line segment a-b to p.
vec3 from_segment(vec3 p, vec3 a, vec3 b) {
    vec3 along = b - a;
    return p - a - along * saturate(dot(p - a, along) / max(dot(along, along), 1e-12));
}

// How much of a detail `size` metres across survives at `footprint` metres a pixel.
float resolved(float size, float footprint) { return saturate(size / footprint * 0.5 - 0.5); }

#endif
