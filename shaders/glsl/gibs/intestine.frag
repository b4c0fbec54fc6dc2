#version 450
#define KIND GIB_INTESTINE
#define SHAPE intestine(p, rolls)
#define TISSUE organ_tissue(spot, KIND)
#include "gibs/march.glsl"
