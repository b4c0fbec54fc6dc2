#version 450
#define KIND GIB_LONG_BONE
#define SHAPE long_bone(p, rolls)
#define TISSUE bone_tissue(spot)
#include "gibs/march.glsl"
