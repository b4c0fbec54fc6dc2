#version 450
#define KIND GIB_SHARD
#define SHAPE shard(p, rolls)
#define TISSUE bone_tissue(spot)
#include "gibs/march.glsl"
