//! The SPIR-V of Gristle's passes. It is committed beside its GLSL, so a plain build needs no shader compiler.
//!
//! The shaders' names and inputs belong to `gristle-render`, and change in any release.

use std::io;
use std::path::{Path, PathBuf};

const SHADERS: &[(&str, &[u8])] = include!("../spirv/index.rs");

/// The macros that a shader may test, though only one each. One that does has a second build, with it defined.
#[doc(hidden)]
pub const SWITCHES: [&str; 2] = ["MULTISAMPLE", "WRITES_RECEIVERS"];

/// The SPIR-V of a shader such as `stains/field.frag`, with each of [`SWITCHES`] on or off.
#[doc(hidden)]
pub fn spirv(name: &str, switches: [bool; 2]) -> Option<&'static [u8]> {
    let built = |name: &str| SHADERS.iter().find(|(known, _)| *known == name).map(|(_, code)| *code);
    let mut on = SWITCHES.into_iter().zip(switches).filter(|(_, on)| *on);
    on.find_map(|(switch, _)| built(&format!("{name}.{}", switch.to_lowercase()))).or(built(name))
}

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
