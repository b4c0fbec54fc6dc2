// Adds a tile of blood to the field, with its normal.
#version 450
#include "stains/tile.glsl"
