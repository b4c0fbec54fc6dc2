// Where a body is not drawn: the clear parts of its texture, and what has dissolved as it fades away.
#include "bodies/needs.glsl"
#include "common/dissolve.glsl"
