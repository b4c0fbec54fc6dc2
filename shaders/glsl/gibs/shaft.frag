#version 450
#define KIND GIB_SHAFT
#define SHAPE shaft(p, rolls)
#define TISSUE bone_tissue(spot)
#include "gibs/march.glsl"
