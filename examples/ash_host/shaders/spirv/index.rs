// Written by compile-shaders.
&[
    ("deferred.frag", include_bytes!("deferred.frag.spv")),
    ("forward.frag", include_bytes!("forward.frag.spv")),
    ("gbuffer.frag", include_bytes!("gbuffer.frag.spv")),
    ("mesh.vert", include_bytes!("mesh.vert.spv")),
    ("screen.vert", include_bytes!("screen.vert.spv")),
    ("shadow.frag", include_bytes!("shadow.frag.spv")),
]
