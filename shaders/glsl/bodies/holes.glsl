// Where a body is not drawn: the clear parts of its texture, what has dissolved as it fades away, and what is carved out of it.
#include "bodies/needs.glsl"
#include "common/dissolve.glsl"
#include "wounds/staged.glsl"
