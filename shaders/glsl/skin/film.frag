// Shades the field as one film of blood on skin. Reads the located image in place of the field's surfaces.
#version 450
#define ON_SKIN
#include "field/shade.glsl"
