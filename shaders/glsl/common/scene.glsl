// Reads the host's depth and receivers. A shader that includes this is built twice: plain, and with MULTISAMPLE.
#ifndef SCENE_GLSL
#define SCENE_GLSL

#include "common/view.glsl"

layout(constant_id = 0) const int SAMPLES = 1;

#ifdef MULTISAMPLE
layout(set = 0, binding = 3) uniform sampler2DMS scene_depth;
layout(set = 0, binding = 4) uniform usampler2DMS scene_receivers;
#else
layout(set = 0, binding = 3) uniform sampler2D scene_depth;
layout(set = 0, binding = 4) uniform usampler2D scene_receivers;
#endif

// The one surface of a pixel that a pass works on.
struct Seen {
    float distance;
    uint receiver;
    // The samples that show it.
    int samples;
};

// The last argument of texelFetch is a sample of a multisampled image, and a mip level of any other.
Seen seen_in(int index) {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    bool named = view_is(VIEW_HAS_RECEIVERS);
    // Without receivers, the image that is bound is one undefined pixel.
    uint receiver = texelFetch(scene_receivers, named ? pixel : ivec2(0), index).r;
    return Seen(distance_of(texelFetch(scene_depth, pixel, index).r), named ? receiver : 0u, 1 << index);
}

#ifdef MULTISAMPLE
// The distance at one sample of a neighbouring pixel.
float distance_beside(ivec2 offset, int index) {
    ivec2 pixel = clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(0), textureSize(scene_depth) - 1);
    return distance_of(texelFetch(scene_depth, pixel, index).r);
}

// Metres by which the surface at a sample runs deeper across one pixel. Of each two neighbours, one may be on another surface.
float slant_at(int index, float distance) {
    vec2 before = vec2(distance_beside(ivec2(-1, 0), index), distance_beside(ivec2(0, -1), index));
    vec2 after = vec2(distance_beside(ivec2(1, 0), index), distance_beside(ivec2(0, 1), index));
    vec2 least = min(abs(before - distance), abs(after - distance));
    return least.x + least.y;
}
#endif

// The nearest body, or else the furthest thing that is neither a body nor the sky. Where an edge crosses the
// pixel, each pass so paints only its own side of it, and leaves no halo on the other. Samples within `pixels` of
// a pixel's widths in depth are one surface.
Seen seen_within(bool wants_body, float pixels) {
#ifdef MULTISAMPLE
    Seen each[SAMPLES];
    Seen best = seen_in(0);
    float best_score = -1e30;
    for (int i = 0; i < SAMPLES; i++) {
        each[i] = seen_in(i);
        bool fits = (each[i].receiver >= BODY_BIT) == wants_body || !view_is(VIEW_HAS_RECEIVERS);
        float score = fits && each[i].distance < 1e6 ? (wants_body ? -each[i].distance : each[i].distance) : -1e7;
        if (score > best_score) {
            best = each[i];
            best_score = score;
        }
    }
    float tolerance = footprint_at(best.distance) * pixels;
    // Without receivers only depth tells a corpse from the floor that it lies on, and the two are close.
    if (!wants_body && !view_is(VIEW_HAS_RECEIVERS)) {
        tolerance = min(tolerance, slant_at(findLSB(best.samples), best.distance) + footprint_at(best.distance));
    }
    float sum = 0.0;
    best.samples = 0;
    for (int i = 0; i < SAMPLES; i++) {
        if (each[i].receiver == best.receiver && abs(each[i].distance - best.distance) < tolerance) {
            best.samples |= 1 << i;
            sum += each[i].distance;
        }
    }
    // The samples' mean is the distance at the pixel's centre, through which its ray goes.
    best.distance = sum / float(max(bitCount(best.samples), 1));
    return best;
#else
    return seen_in(0);
#endif
}

// A floor seen at a slant runs many pixels' widths deep across one pixel.
Seen seen(bool wants_body) { return seen_within(wants_body, wants_body ? 6.0 : 20.0); }

#ifdef MULTISAMPLE
#define PAINT_ONLY(surface) gl_SampleMask[0] = (surface).samples
#else
#define PAINT_ONLY(surface)
#endif

#endif
