//! Compiles GLSL, for the committed SPIR-V and for the viewer's hot reload.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};

use shaderc::{CompileOptions, Compiler, EnvVersion, ResolvedInclude, ShaderKind, SourceLanguage, TargetEnv};

use crate::{SWITCHES, sources, variant};

type Shaders = &'static [(&'static str, &'static [u8])];
/// Each build's name and SPIR-V.
pub type Builds = Vec<(String, Vec<u8>)>;

static RELOADED: RwLock<Option<Shaders>> = RwLock::new(None);

/// The folder of the passes' GLSL, in the checkout that this was built from.
pub fn library() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("glsl")
}

pub(crate) fn reloaded() -> Option<Shaders> {
    *RELOADED.read().unwrap_or_else(PoisonError::into_inner)
}

/// Compiles the passes' GLSL as it is now, for renderers that are made from here on. The old code is never freed.
pub fn reload() -> Result<(), Box<dyn Error + Send + Sync>> {
    let built: Vec<_> = folder(&library())?.into_iter().map(|(name, code)| (&*name.leak(), &*code.leak())).collect();
    *RELOADED.write().unwrap_or_else(PoisonError::into_inner) = Some(built.leak());
    Ok(())
}

/// Compiles every shader under `glsl`. One that is named like `a.hlsl.frag` is in HLSL.
pub fn folder(glsl: &Path) -> Result<Builds, Box<dyn Error + Send + Sync>> {
    let (compiler, mut built) = (Compiler::new()?, Builds::new());
    for path in sources(glsl)? {
        let kind = match path.extension().and_then(|extension| extension.to_str()) {
            Some("vert") => ShaderKind::Vertex,
            Some("frag") => ShaderKind::Fragment,
            _ => continue,
        };
        let (name, text) = (path.strip_prefix(glsl)?.to_string_lossy().replace('\\', "/"), fs::read_to_string(&path)?);
        let mut seen = Vec::new();
        for set in 0..1 << SWITCHES.len() {
            let mut options = options([glsl.to_owned(), library(), library().with_file_name("include")])?;
            if name.contains(".hlsl.") {
                options.set_source_language(SourceLanguage::HLSL);
                // The HLSL front end declares buffers in a way that later SPIR-V has dropped.
                options.set_target_env(TargetEnv::Vulkan, EnvVersion::Vulkan1_1 as u32);
            }
            let on = SWITCHES.into_iter().enumerate().filter(|(bit, _)| set >> bit & 1 == 1);
            on.for_each(|(_, switch)| options.add_macro_definition(switch, None));
            let expanded = compiler.preprocess(&text, &name, "main", Some(&options))?.as_text();
            if !seen.contains(&expanded) {
                seen.push(expanded);
                built.push((
                    variant(&name, set),
                    compiler.compile_into_spirv(&text, kind, &name, "main", Some(&options))?.as_binary_u8().into(),
                ));
            }
        }
    }
    Ok(built)
}

/// The SPIR-V is left unoptimised: drivers do that anyway, and it keeps the names that the layout tests read.
fn options(search: [PathBuf; 3]) -> Result<CompileOptions<'static>, shaderc::Error> {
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
