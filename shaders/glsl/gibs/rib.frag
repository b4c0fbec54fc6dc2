#version 450
#define KIND GIB_RIB
#define SHAPE rib(p, rolls)
#define TISSUE bone_tissue(spot)
#include "gibs/march.glsl"
