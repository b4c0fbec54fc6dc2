//! The includes for a host's own shaders, as [`GLSL`], [`HLSL`] and [`WGSL`], and the SPIR-V of Gristle's passes. Both are
//! committed beside their source, so a plain build needs no shader compiler.
//!
//! The passes' shaders' names and inputs belong to `gristle-render`, and change in any release.

#[cfg(feature = "compile")]
#[doc(hidden)]
pub mod compile;
#[cfg(feature = "compile")]
#[doc(hidden)]
pub mod translate;

use std::io;
use std::path::{Path, PathBuf};

const SHADERS: &[(&str, &[u8])] = include!("../spirv/index.rs");

/// The macros that a shader may test. It has a build for each set of them that changes it.
#[doc(hidden)]
pub const SWITCHES: [&str; 6] =
    ["MULTISAMPLE", "WRITES_RECEIVERS", "WRITES_MOTION", "ONE_SOURCE", "G_BUFFER", "G_BUFFER_MATERIAL"];

/// The name of a shader's build with some switches on: bit n of `set` is [`SWITCHES`]`[n]`.
fn variant(name: &str, set: usize) -> String {
    let on = SWITCHES.into_iter().enumerate().filter(|(bit, _)| set >> bit & 1 == 1);
    on.fold(name.to_owned(), |name, (_, switch)| format!("{name}.{}", switch.to_lowercase()))
}

/// The SPIR-V of a shader such as `stains/field.frag`, with each of [`SWITCHES`] on or off.
#[doc(hidden)]
pub fn spirv(name: &str, switches: [bool; SWITCHES.len()]) -> Option<&'static [u8]> {
    #[cfg(feature = "compile")]
    let shaders = compile::reloaded().unwrap_or(SHADERS);
    #[cfg(not(feature = "compile"))]
    let shaders = SHADERS;
    let wanted: usize = switches.into_iter().enumerate().map(|(bit, on)| usize::from(on) << bit).sum();
    let mut builds = (0..=wanted).rev().filter(|set| set & !wanted == 0).map(|set| variant(name, set));
    builds.find_map(|build| shaders.iter().find(|(known, _)| *known == build)).map(|(_, code)| *code)
}

/// The two includes with which a host's own shaders cut and wound its characters, in one language. Each is a whole text
/// that includes nothing, and starts with a comment on how to call it. The same files are in this crate's `include` folder.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Includes {
    /// For vertex shaders. It has `gristle_vertex`.
    pub vertex: &'static str,
    /// For fragment shaders. It has `gristle_discards` and `gristle_surface`, and calls the host's `gristle_row`.
    pub fragment: &'static str,
}

/// The includes in GLSL 4.50.
pub const GLSL: Includes = Includes {
    vertex: include_str!("../include/gristle_vertex.glsl"),
    fragment: include_str!("../include/gristle_fragment.glsl"),
};
/// The includes in HLSL. They are tested with glslang's compiler, and have not been tried with DXC.
pub const HLSL: Includes = Includes {
    vertex: include_str!("../include/gristle_vertex.hlsl"),
    fragment: include_str!("../include/gristle_fragment.hlsl"),
};
/// The includes in WGSL.
pub const WGSL: Includes = Includes {
    vertex: include_str!("../include/gristle_vertex.wgsl"),
    fragment: include_str!("../include/gristle_fragment.wgsl"),
};

/// The GLSL for `#include "skin/wound.glsl"`, which shades one wound that the host describes itself: each file's name
/// and text. For the wounds that bodies really have, use [`GLSL`].
pub const WOUND_INCLUDES: [(&str, &str); 5] = [
    ("skin/wound.glsl", include_str!("../glsl/skin/wound.glsl")),
    ("common/constants.glsl", include_str!("../glsl/common/constants.glsl")),
    ("common/math.glsl", include_str!("../glsl/common/math.glsl")),
    ("common/noise.glsl", include_str!("../glsl/common/noise.glsl")),
    ("common/tissue.glsl", include_str!("../glsl/common/tissue.glsl")),
];

/// Every file under `folder`, in order.
#[doc(hidden)]
pub fn sources(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let path = entry?.path();
        files.extend(if path.is_dir() { sources(&path)? } else { vec![path] });
    }
    files.sort();
    Ok(files)
}

/// A hash (FNV-1a) of the GLSL under `folders`. Compilers differ in the bytes that they write, so this, and not the
/// SPIR-V, tells whether the SPIR-V is stale.
#[doc(hidden)]
pub fn sources_hash(folders: &[PathBuf]) -> io::Result<String> {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for folder in folders {
        for file in sources(folder)? {
            let bytes = std::fs::read(file)?.into_iter().filter(|&byte| byte != b'\r');
            hash = bytes.fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        }
    }
    Ok(format!("{hash:016x}\n"))
}
