#version 450
#define KIND GIB_EYE
#define SHAPE eye(p, rolls)
#define TISSUE organ_tissue(spot, KIND)
#include "gibs/march.glsl"
