//! The header is what the source says, and every compiler takes it.

use std::path::Path;
use std::process::Command;

use crate::installed::{CRATE, WARNINGS, run};

fn committed() -> String {
    std::fs::read_to_string(Path::new(CRATE).join("include/gristle.h")).unwrap_or_default()
}

#[test]
fn it_has_not_drifted_from_the_source() {
    let config = cbindgen::Config::from_file(Path::new(CRATE).join("cbindgen.toml")).unwrap();
    let bindings =
        cbindgen::Builder::new().with_config(config).with_src(Path::new(CRATE).join("src/lib.rs")).generate();
    let mut text = Vec::new();
    bindings.unwrap().write(&mut text);
    if std::env::var_os("GRISTLE_BLESS").is_some() {
        std::fs::write(Path::new(CRATE).join("include/gristle.h"), &text).unwrap();
    }
    assert!(committed().as_bytes() == text, "gristle.h is stale: run GRISTLE_BLESS=1 ./dev test header");
}

#[test]
fn it_compiles_as_c99_and_as_cpp_with_all_warnings_on() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("both.c");
    let twice = "#include <gristle.h>\n#include <gristle.h>\n";
    std::fs::write(
        &source,
        [twice, "int main(void) { GRISTLE_INIT(GristleBlow, blow); return blow.size == 0; }\n"].concat(),
    )
    .unwrap();
    let languages = [
        ("cc", ["-xc", "-std=c99", "-Wstrict-prototypes"]),
        ("c++", ["-xc++", "-std=c++11", "-Wold-style-cast"]),
        ("c++", ["-xc++", "-std=c++20", "-Wzero-as-null-pointer-constant"]),
    ];
    for (compiler, flags) in languages {
        run(Command::new(compiler)
            .args(flags)
            .args(WARNINGS)
            .arg(format!("-I{CRATE}/include"))
            .arg("-fsyntax-only")
            .arg(&source));
    }
}

/// A field that a later release put there would not change the structure's size.
#[test]
fn no_structure_ends_in_padding() {
    let [_, log] =
        run(Command::new("cc").args(["-xc", "-Wpadded", "-fsyntax-only"]).arg(format!("{CRATE}/include/gristle.h")));
    assert!(log.contains("-Wpadded") && !log.contains("alignment boundary"), "{log}");
}

#[test]
fn every_call_returns_a_code_and_every_structure_is_a_handle_or_starts_with_its_size() {
    let header = committed();
    let calls: Vec<&str> =
        header.lines().filter(|line| !line.starts_with(['/', ' ', '#']) && line.contains("gristle_")).collect();
    let others: Vec<&&str> = calls.iter().filter(|line| !line.starts_with("GristleResult gristle_")).collect();
    assert!(calls.len() > 50 && others == [&"const char *gristle_error_message(void);"], "{others:?}");
    let first_fields = header.split("typedef struct ").skip(1).map(|text| {
        (
            text.split(' ').next().unwrap(),
            text.lines().skip(1).map(str::trim).find(|line| !line.starts_with("//")).unwrap(),
        )
    });
    let others: Vec<_> =
        first_fields.filter(|(_, field)| !["uint32_t size;", "uint64_t id;"].contains(field)).collect();
    assert_eq!(others, [("GristleRestVertex", "float position[3];")]);
}
