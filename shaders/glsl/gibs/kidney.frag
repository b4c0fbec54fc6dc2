#version 450
#define KIND GIB_KIDNEY
#define SHAPE kidney(p, rolls)
#define TISSUE organ_tissue(spot, KIND)
#include "gibs/march.glsl"
