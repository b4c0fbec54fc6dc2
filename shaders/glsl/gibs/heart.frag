#version 450
#define KIND GIB_HEART
#define SHAPE heart(p, rolls)
#define TISSUE organ_tissue(spot, KIND)
#include "gibs/march.glsl"
