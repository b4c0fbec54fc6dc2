//! Compiles the workspace's GLSL into the SPIR-V that is committed beside it. With `--check` it writes nothing.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gristle_shaders::{SWITCHES, sources, sources_hash};
use shaderc::{CompileOptions, Compiler, EnvVersion, ResolvedInclude, ShaderKind, TargetEnv};

fn main() -> ExitCode {
    let write = !std::env::args().any(|argument| argument == "--check");
    let library = Path::new(env!("CARGO_MANIFEST_DIR"));
    let outcome = [library.to_owned(), library.join("../viewer/shaders")].iter().try_for_each(|root| {
        let mut folders = vec![root.join("glsl"), library.join("glsl/common")];
        folders.truncate(if root == library { 1 } else { 2 });
        build(root, &folders, library, write)
    });
    outcome.map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Compiles `root/glsl` into `root/spirv`. `hashed` are the folders that it depends on.
fn build(root: &Path, hashed: &[PathBuf], library: &Path, write: bool) -> Result<(), Box<dyn Error>> {
    let (glsl, spirv) = (root.join("glsl"), root.join("spirv"));
    let compiler = Compiler::new()?;
    let mut built = Vec::new();
    for path in sources(&glsl)? {
        let kind = match path.extension().and_then(|extension| extension.to_str()) {
            Some("vert") => ShaderKind::Vertex,
            Some("frag") => ShaderKind::Fragment,
            _ => continue,
        };
        let name = path.strip_prefix(&glsl)?.to_string_lossy().replace('\\', "/");
        let text = fs::read_to_string(&path)?;
        let options = || options([glsl.clone(), library.join("glsl")]);
        let plain = compiler.compile_into_spirv(&text, kind, &name, "main", Some(&options()?))?;
        for switch in SWITCHES {
            let mut options = options()?;
            options.add_macro_definition(switch, None);
            let switched = compiler.compile_into_spirv(&text, kind, &name, "main", Some(&options))?;
            if switched.as_binary() != plain.as_binary() {
                built.push((format!("{name}.{}", switch.to_lowercase()), switched));
            }
        }
        built.push((name, plain));
    }
    println!("compiled {} shaders in {}", built.len(), glsl.display());
    if write {
        fs::create_dir_all(&spirv)?;
        sources(&spirv)?.iter().try_for_each(fs::remove_file)?;
        let mut index = String::from("// Written by compile-shaders.\n&[\n");
        for (name, code) in &built {
            let file = format!("{}.spv", name.replace('/', "-"));
            fs::write(spirv.join(&file), code.as_binary_u8())?;
            index += &format!("    ({name:?}, include_bytes!({file:?})),\n");
        }
        fs::write(spirv.join("index.rs"), index + "]\n")?;
        fs::write(spirv.join("sources.hash"), sources_hash(hashed)?)?;
    }
    Ok(())
}

/// The SPIR-V is left unoptimised: drivers do that anyway, and it keeps the names that the layout tests read.
fn options(search: [PathBuf; 2]) -> Result<CompileOptions<'static>, shaderc::Error> {
    let mut options = CompileOptions::new()?;
    // From Vulkan 1.3's SPIR-V on, `discard` needs a device feature that a host may not have enabled.
    options.set_target_env(TargetEnv::Vulkan, EnvVersion::Vulkan1_2 as u32);
    options.set_warnings_as_errors();
    options.set_include_callback(move |name, _, _, _| {
        let content = search.iter().find_map(|folder| fs::read_to_string(folder.join(name)).ok());
        Ok(ResolvedInclude { resolved_name: name.to_owned(), content: content.ok_or(format!("there is no {name}"))? })
    });
    Ok(options)
}
