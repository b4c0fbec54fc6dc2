// Rows of four numbers, from whichever buffer holds a frame's wounds.
#ifndef ROW_GLSL
#define ROW_GLSL

// A host defines this, and `wounds/staged.glsl` does for Gristle's own passes.
uvec4 gristle_row(uint index);

vec4 float_row(uint index) { return uintBitsToFloat(gristle_row(index)); }

#endif
