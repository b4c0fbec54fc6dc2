//! Debian's shaderc archive leaves out the libraries that it needs, so they are linked here.

use std::path::Path;

/// Each comes before those that it needs.
const ARCHIVES: [&str; 8] = [
    "glslang",
    "MachineIndependent",
    "OSDependent",
    "OGLCompiler",
    "GenericCodeGen",
    "SPIRV",
    "SPIRV-Tools-opt",
    "SPIRV-Tools",
];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var_os("CARGO_FEATURE_COMPILE").is_none() {
        return;
    }
    let folder = format!("/usr/lib/{}-linux-gnu", std::env::var("CARGO_CFG_TARGET_ARCH").unwrap_or_default());
    for name in ARCHIVES.into_iter().filter(|name| Path::new(&folder).join(format!("lib{name}.a")).exists()) {
        println!("cargo::rustc-link-search=native={folder}");
        println!("cargo::rustc-link-lib=static:-bundle={name}");
    }
}
