//! Writes the includes for hosts in three languages, from the one source in `glsl/host`.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;

use naga::back::{hlsl, wgsl};
use naga::front::glsl;
use naga::valid::{Capabilities, ValidationFlags, Validator};
use regex_lite::{Captures, Regex};

use crate::compile::library;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// What the host defines, as the GLSL declares it.
const ROW: &str = "uvec4 gristle_row(uint index);";
/// What goes before every name that is not part of the interface, so that none clashes with a host's.
const PRIVATE: &str = "gristle_inner_";

/// The name and the text of each file in `include`.
pub fn includes() -> Outcome<Vec<(String, String)>> {
    let mut files = Vec::new();
    for (name, stage) in [("vertex", naga::ShaderStage::Vertex), ("fragment", naga::ShaderStage::Fragment)] {
        let source = format!("host/{name}.glsl");
        let text = fs::read_to_string(library().join(&source))?;
        let comment: String =
            text.lines().take_while(|line| line.starts_with("//")).flat_map(|line| [line, "\n"]).collect();
        let code = self_contained(&flattened(&source, &mut BTreeSet::new())?)?;
        let [hlsl, wgsl] = translated(&code, stage)?;
        for (language, code) in [("glsl", code), ("hlsl", hlsl), ("wgsl", wgsl)] {
            let text = format!("{comment}//\n// Written by compile-shaders from {source}.\n\n{}\n", code.trim());
            files.push((format!("gristle_{name}.{language}"), text));
        }
    }
    Ok(files)
}

/// A file's code, with each file that it includes written out once, and with no comment or directive.
fn flattened(name: &str, seen: &mut BTreeSet<String>) -> Outcome<String> {
    let mut code = String::new();
    if seen.insert(name.into()) {
        for line in fs::read_to_string(library().join(name))?.lines() {
            let line = line.split("//").next().unwrap_or_default().trim_end();
            if let Some(included) = line.strip_prefix("#include ") {
                code += &flattened(included.trim_matches('"'), seen)?;
            } else if !line.is_empty() && !line.starts_with('#') {
                code.extend([line, "\n"]);
            }
        }
    }
    Ok(code)
}

/// Keeps only the declarations that the interface needs, and makes their names private.
fn self_contained(code: &str) -> Outcome<String> {
    let word = Regex::new(r"\b[A-Za-z_]\w*")?;
    let declared = Regex::new(r"^(?:const )?\w+ (\w+)")?;
    // A declaration starts in the first column, and the rest of it is indented but for its last brace.
    let mut declarations: Vec<(&str, String)> = Vec::new();
    for line in code.lines() {
        declarations.extend(declared.captures(line).and_then(|found| Some((found.get(1)?.as_str(), String::new()))));
        declarations.last_mut().ok_or("the code does not start with a declaration")?.1.extend([line, "\n"]);
    }
    let is_public = |name: &str| name.to_lowercase().starts_with("gristle");
    let mut used = BTreeSet::new();
    let mut kept = Vec::new();
    for (name, text) in declarations.iter().rev() {
        if is_public(name) || used.contains(name) {
            used.extend(word.find_iter(text).map(|found| found.as_str()));
            kept.push((*name, text.as_str()));
        }
    }
    let is_private = |name: &str| !is_public(name) && kept.iter().any(|(kept, _)| *kept == name);
    let rename = |found: &Captures| format!("{}{}", if is_private(&found[0]) { PRIVATE } else { "" }, &found[0]);
    Ok(kept.iter().rev().map(|(_, text)| word.replace_all(text, rename)).collect::<Vec<_>>().join("\n"))
}

/// The same code in HLSL and in WGSL.
fn translated(code: &str, stage: naga::ShaderStage) -> Outcome<[String; 2]> {
    // The translator needs a whole shader. What makes it one is taken out again.
    let whole = format!(
        "#version 450\n{}\nvoid main() {{}}\n",
        code.replace(ROW, &ROW.replace(';', " { return uvec4(index); }"))
    );
    let mut module =
        glsl::Frontend::default().parse(&stage.into(), &whole).map_err(|errors| errors.emit_to_string(&whole))?;
    module.entry_points.clear();
    let info = Validator::new(ValidationFlags::all(), Capabilities::all())
        .validate(&module)
        .map_err(|error| error.emit_to_string(&whole))?;
    let mut hlsl = String::new();
    hlsl::Writer::new(&mut hlsl, &Default::default(), &Default::default()).write(&module, &info, None)?;
    let wgsl = wgsl::write_string(&module, &info, wgsl::WriterFlags::empty())?;

    let without = |code: &str, function: &str, instead: &str| -> Outcome<String> {
        let definition = Regex::new(&format!(r"(?ms)^\w+ {function}\(.*?^\}}\n"))?;
        Ok(definition.replace(code, instead).into_owned())
    };
    let hlsl = without(&without(&hlsl, r"main_?\d*", "")?, "gristle_row", "uint4 gristle_row(uint index);\n")?;
    let wgsl = without(&without(&wgsl, r"main_?\d*", "")?, "gristle_row", "")?;
    // A host may have shaders of its own from the same translator.
    Ok([hlsl, wgsl].map(|code| code.replace("naga_", PRIVATE)))
}
