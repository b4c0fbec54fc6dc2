// Adds a stain on level ground to the field. It blends into one image less, since its normal is known.
#version 450
#define NO_SURFACE
#include "stains/field.glsl"
