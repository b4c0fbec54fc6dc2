// Written by compile-shaders.
&[
    ("mesh.frag", include_bytes!("mesh.frag.spv")),
    ("mesh.vert", include_bytes!("mesh.vert.spv")),
]
