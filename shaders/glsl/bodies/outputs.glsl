// What the bodies and the interior passes write: linear light, the receiver and motion.
#include "common/light.glsl"

layout(location = 0) out vec4 out_color;
#ifdef WRITES_RECEIVERS
layout(location = 1) out uint out_receiver;
#define MOTION_LOCATION 2
#else
#define MOTION_LOCATION 1
#endif
#ifdef WRITES_MOTION
layout(location = 10) centroid in vec3 previous;
layout(location = MOTION_LOCATION) out vec4 out_motion;
#endif

// `point` is in eye space, and lies `behind` the triangle that is drawn.
void write_body(vec3 color, vec3 point, vec3 behind, uint receiver) {
    out_color = vec4(encode(fogged(color, point)), 1.0);
#ifdef WRITES_RECEIVERS
    out_receiver = receiver;
#endif
#ifdef WRITES_MOTION
    out_motion = vec4(motion_of(point, previous + behind), 0.0, 0.0);
#endif
}
