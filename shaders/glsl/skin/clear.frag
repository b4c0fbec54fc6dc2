// Marks pixels as showing no skin.
#version 450

layout(location = 0) out uvec4 out_located;

void main() {
    out_located = uvec4(0u);
}
