// A unit vector as two numbers from -1 to 1.
#ifndef OCTAHEDRAL_GLSL
#define OCTAHEDRAL_GLSL

// Folds the lower half of an octahedron over the upper, or back.
vec2 octahedral_fold(vec2 v) { return (1.0 - abs(v.yx)) * (step(0.0, v) * 2.0 - 1.0); }

vec2 octahedral_encode(vec3 normal) {
    const float MIN_LENGTH = 1e-9; // keeps a zero normal finite
    vec3 n = normal / max(dot(abs(normal), vec3(1.0)), MIN_LENGTH);
    return n.z < 0.0 ? octahedral_fold(n.xy) : n.xy;
}

vec3 octahedral_decode(vec2 encoded) {
    float z = 1.0 - abs(encoded.x) - abs(encoded.y);
    return normalize(vec3(z < 0.0 ? octahedral_fold(encoded) : encoded, z));
}

#endif
