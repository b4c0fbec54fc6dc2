// Adds a stain and its normal to the field.
#version 450
#include "stains/field.glsl"
