// Written by compile-shaders.
&[
]
