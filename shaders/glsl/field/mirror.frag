// Shades the field as one film of blood, which mirrors a copy of the picture.
#version 450
#define MIRRORS
#include "field/shade.glsl"
