//! The libraries that Cargo has just built, installed in a folder of their own.

use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub const CRATE: &str = env!("CARGO_MANIFEST_DIR");
pub const WARNINGS: [&str; 7] = ["-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Wundef", "-Werror"];
/// It has the leak checker in it.
pub const SANITIZER: &str = "-fsanitize=address";

/// Returns what a program printed, and its log.
pub fn run(command: &mut Command) -> [String; 2] {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [printed, log] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(output.status.success(), "{command:?}: {}\n{printed}{log}", output.status);
    [printed, log]
}

/// Has a program run under the validation layer.
pub fn validated(command: &mut Command) -> &mut Command {
    command
        .env("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation")
        .env("VK_KHRONOS_VALIDATION_VALIDATE_SYNC", "true")
        .env("VK_LOADER_DEBUG", "layer")
}

/// Whether the log of a [`validated`] program says that the layer was found.
pub fn had_layer(log: &str) -> bool {
    log.lines().any(|line| line.contains("Insert") && line.contains("VK_LAYER_KHRONOS_validation"))
}

pub fn dummy() -> PathBuf {
    Path::new(CRATE).join("../../assets/data/dummy.glb")
}

pub struct Installed(TempDir);

impl Installed {
    pub fn new() -> Self {
        let installed = Self(tempfile::tempdir().unwrap());
        let built = std::env::current_exe().unwrap().with_file_name("");
        let build = installed.path("library");
        run(Command::new("cmake")
            .args(["-S", CRATE, "-B"])
            .arg(&build)
            .arg(format!("-DGRISTLE_PREBUILT={}", built.display())));
        run(Command::new("cmake").arg("--install").arg(&build).arg("--prefix").arg(installed.path("first")));
        // Nothing in it may depend on where it was put.
        std::fs::rename(installed.path("first"), installed.path("prefix")).unwrap();
        installed
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Copies one of the crate's folders out of the checkout.
    pub fn copy(&self, folder: &str) -> PathBuf {
        let copy = self.path("source");
        run(Command::new("cmake").args(["-E", "copy_directory"]).arg(Path::new(CRATE).join(folder)).arg(&copy));
        copy
    }

    /// What pkg-config says, word by word.
    pub fn flags(&self, arguments: &[&str]) -> Vec<String> {
        let folders = ["lib", "lib64"].map(|name| self.path("prefix").join(name).join("pkgconfig"));
        let [printed, _] = run(Command::new("pkg-config")
            .args(arguments)
            .env("PKG_CONFIG_PATH", std::env::join_paths(folders).unwrap()));
        printed.split_whitespace().map(Into::into).collect()
    }
}
