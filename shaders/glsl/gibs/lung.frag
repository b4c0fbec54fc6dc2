#version 450
#define KIND GIB_LUNG
#define SHAPE lung(p, rolls)
#define TISSUE organ_tissue(spot, KIND)
#include "gibs/march.glsl"
