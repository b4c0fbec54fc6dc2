// Written by compile-shaders.
&[
    ("mesh.frag", include_bytes!("mesh.frag.spv")),
    ("mesh.vert", include_bytes!("mesh.vert.spv")),
    ("probe.frag", include_bytes!("probe.frag.spv")),
    ("probe.hlsl.frag", include_bytes!("probe.hlsl.frag.spv")),
    ("probe.hlsl.vert", include_bytes!("probe.hlsl.vert.spv")),
    ("probe.vert", include_bytes!("probe.vert.spv")),
]
