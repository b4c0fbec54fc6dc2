// Adds a tile of blood on level, hard ground to the field.
#version 450
#define NO_SURFACE
#include "stains/tile.glsl"
