// Written by compile-shaders.
&[
    ("finish.frag", include_bytes!("finish.frag.spv")),
    ("finish.vert", include_bytes!("finish.vert.spv")),
    ("floor.frag", include_bytes!("floor.frag.spv")),
    ("holes.frag", include_bytes!("holes.frag.spv")),
    ("level.frag", include_bytes!("level.frag.spv")),
    ("level.vert", include_bytes!("level.vert.spv")),
    ("occlusion.frag", include_bytes!("occlusion.frag.spv")),
    ("occlusion.frag.multisample", include_bytes!("occlusion.frag.multisample.spv")),
    ("roofless.frag", include_bytes!("roofless.frag.spv")),
    ("screen.vert", include_bytes!("screen.vert.spv")),
    ("shadow.vert", include_bytes!("shadow.vert.spv")),
    ("sky.frag", include_bytes!("sky.frag.spv")),
    ("sky.vert", include_bytes!("sky.vert.spv")),
    ("tonemap.frag", include_bytes!("tonemap.frag.spv")),
    ("tonemap.frag.multisample", include_bytes!("tonemap.frag.multisample.spv")),
    ("water.frag", include_bytes!("water.frag.spv")),
]
