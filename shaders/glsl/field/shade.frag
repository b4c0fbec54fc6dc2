// Shades the field as one film of blood.
#version 450
#include "field/shade.glsl"
