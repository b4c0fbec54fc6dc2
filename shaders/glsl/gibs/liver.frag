#version 450
#define KIND GIB_LIVER
#define SHAPE liver(p, rolls)
#define TISSUE organ_tissue(spot, KIND)
#include "gibs/march.glsl"
