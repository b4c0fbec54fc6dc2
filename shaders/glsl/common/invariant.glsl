// The same corners give the same place and depth in every pipeline, which a test of the mask for equality needs.
#ifndef INVARIANT_GLSL
#define INVARIANT_GLSL
invariant gl_Position;
#endif
