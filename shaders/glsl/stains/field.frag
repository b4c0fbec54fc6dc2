// Adds a stain and its normal to the field. stains/field.glsl gives its inputs and outputs.
#version 450
#include "stains/field.glsl"
