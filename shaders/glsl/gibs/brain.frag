#version 450
#define KIND GIB_BRAIN
#define SHAPE brain(p, rolls)
#define TISSUE organ_tissue(spot, KIND)
#include "gibs/march.glsl"
