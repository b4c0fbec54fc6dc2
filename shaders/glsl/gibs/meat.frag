#version 450
#define KIND GIB_MEAT
#define SHAPE meat(p, half_size / half_size.x, rolls)
#define TISSUE meat_tissue(spot, absorption_dryness.rgb, p.z * half_size.x / half_size.z)
#include "gibs/march.glsl"
