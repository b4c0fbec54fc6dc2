// Turns linear light into the picture. Each sample is mapped before they are averaged, so bright edges stay smooth.
#version 450

layout(constant_id = 0) const int SAMPLES = 1;
layout(constant_id = 1) const bool FILMIC = true;

#ifdef MULTISAMPLE
layout(set = 0, binding = 0) uniform sampler2DMS scene_color;
#else
layout(set = 0, binding = 0) uniform sampler2D scene_color;
#endif

layout(location = 0) out vec4 out_color;

// A gentle toe, a straight middle and a long shoulder, on each colour by itself, so that fire goes to white.
vec3 filmic(vec3 light) {
    return 1.0 - exp(-1.6 * light * (light + 0.035) / (light + 0.11));
}

void main() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        vec3 light = clamp(texelFetch(scene_color, ivec2(gl_FragCoord.xy), i).rgb, 0.0, 1000.0);
        sum += FILMIC ? filmic(light) : min(light, 1.0);
    }
    out_color = vec4(sum / float(SAMPLES), 1.0);
}
