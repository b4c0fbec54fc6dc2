//! Compiles the workspace's GLSL into the SPIR-V and the includes that are committed beside it. With `--check` it writes
//! nothing, and fails if an include is stale.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gristle_shaders::{compile, sources, sources_hash, translate};

fn main() -> ExitCode {
    let write = !std::env::args().any(|argument| argument == "--check");
    let library = Path::new(env!("CARGO_MANIFEST_DIR"));
    let roots = [
        (library.to_owned(), None),
        (library.join("../viewer/shaders"), Some(library.join("glsl/common"))),
        (library.join("../examples/ash_host/shaders"), Some(library.join("include"))),
        (library.join("../tests/shaders"), Some(library.join("include"))),
    ];
    let outcome = update_includes(&library.join("include"), write)
        .and_then(|()| roots.into_iter().try_for_each(|(root, includes)| build(&root, includes, write)));
    outcome.map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn update_includes(folder: &Path, write: bool) -> Result<(), Box<dyn Error + Send + Sync>> {
    for (name, text) in translate::includes()? {
        let path = folder.join(&name);
        if fs::read_to_string(&path).is_ok_and(|old| old == text) {
            continue;
        }
        if !write {
            return Err(format!("{} is stale: run ./dev shaders", path.display()).into());
        }
        fs::write(path, text)?;
    }
    Ok(())
}

/// Compiles `root/glsl` into `root/spirv`. `includes` is another folder that it depends on.
fn build(root: &Path, includes: Option<PathBuf>, write: bool) -> Result<(), Box<dyn Error + Send + Sync>> {
    let (glsl, spirv) = (root.join("glsl"), root.join("spirv"));
    let built = compile::folder(&glsl)?;
    println!("compiled {} shaders in {}", built.len(), glsl.display());
    if write {
        fs::create_dir_all(&spirv)?;
        sources(&spirv)?.iter().try_for_each(fs::remove_file)?;
        let mut index = String::from("// Written by compile-shaders.\n&[\n");
        for (name, code) in &built {
            let file = format!("{}.spv", name.replace('/', "-"));
            fs::write(spirv.join(&file), code)?;
            index += &format!("    ({name:?}, include_bytes!({file:?})),\n");
        }
        fs::write(spirv.join("index.rs"), index + "]\n")?;
        fs::write(spirv.join("sources.hash"), sources_hash(&[glsl].into_iter().chain(includes).collect::<Vec<_>>())?)?;
    }
    Ok(())
}
