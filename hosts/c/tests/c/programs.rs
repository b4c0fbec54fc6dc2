//! Programs that find the libraries through pkg-config.

use std::path::PathBuf;
use std::process::Command;

use crate::installed::{CRATE, Installed, SANITIZER, WARNINGS, dummy, had_layer, run, validated};

const ARBITRARY: [&str; 3] = ["arbitrary.c", "arbitrary_characters.c", "arbitrary_views.c"];

#[test]
fn the_page_s_first_program_prints_what_the_page_says() {
    let block = |language: &str| {
        let mut fenced = include_str!("../../../../docs/c.md").split("```").skip(1).step_by(2);
        fenced.find_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).unwrap()
    };
    let installed = Installed::new();
    let [source, program] = ["pour.c", "pour"].map(|name| installed.path(name));
    std::fs::write(&source, block("c")).unwrap();
    let flags = installed.flags(&["--cflags", "--libs", "gristle"]);
    run(Command::new("cc").arg("-std=c99").args(WARNINGS).arg(source).arg("-o").arg(&program).args(flags));
    let [printed, _] =
        run(Command::new(program).env("LD_LIBRARY_PATH", &installed.flags(&["--variable=libdir", "gristle"])[0]));
    assert_eq!(printed, block("text"));
}

/// Builds `tests/checks` against the static library, with the example's engine.
fn build_checks(installed: &Installed) -> PathBuf {
    installed.copy("example");
    let folder = installed.copy("tests/checks");
    let includes = format!("-I{}", installed.flags(&["--variable=shaderdir", "gristle"])[0]);
    for stage in ["vert", "frag"] {
        let [name, header, source] =
            [format!("mesh_{stage}"), format!("mesh_{stage}.h"), format!("shaders/mesh.{stage}")];
        run(Command::new("glslangValidator")
            .args(["-V", &includes, "--vn", &name, "-o", &header, &source])
            .current_dir(&folder));
    }
    let flags = installed.flags(&["--static", "--cflags", "--libs", "gristle", "libcjson", "libpng", "vulkan"]);
    let flags = flags.into_iter().map(|flag| flag.replace("-lgristle_c", "-l:libgristle_c.a"));
    run(Command::new("cc")
        .args(["-std=c99", SANITIZER, "-o", "checks"])
        .args(WARNINGS)
        .args(ARBITRARY)
        .args(["checks.c", "dice.c", "engine.c", "features.c", "misuse.c", "model.c"])
        .args(flags)
        .current_dir(&folder));
    folder.join("checks")
}

#[test]
fn the_static_library_plays_a_game_refuses_misuse_and_survives_arbitrary_calls() {
    let installed = Installed::new();
    let program = build_checks(&installed);
    let rounds = std::env::var("PROPTEST_CASES").unwrap_or("9".into());
    let check = |what: &str| {
        let mut command = Command::new(&program);
        command.arg(dummy()).args([what, &rounds]).current_dir(installed.path(""));
        command
    };
    let passed =
        |printed: &str| printed.trim().strip_suffix(" checks passed").and_then(|count| count.parse::<u32>().ok());

    let [printed, _] = run(&mut check("world"));
    assert!(passed(&printed) > Some(300), "{printed}");

    // The layer prints to the same stream. The driver has leaks of its own, which the example's test tells apart.
    let [printed, log] = run(validated(&mut check("views")).env("ASAN_OPTIONS", "detect_leaks=0"));
    assert!(had_layer(&log) && passed(&printed) > Some(10), "{printed}{log}");

    let log = check("leak").output().unwrap().stderr;
    assert!(String::from_utf8_lossy(&log).contains("LeakSanitizer"), "the leak checker is not working");
}

#[test]
fn the_arbitrary_calls_include_every_function() {
    let read = |path: String| std::fs::read_to_string(format!("{CRATE}/{path}")).unwrap();
    let sources: String =
        ARBITRARY.iter().chain(&["checks.c"]).map(|name| read(format!("tests/checks/{name}"))).collect();
    let header = read("include/gristle.h".into());
    let functions = header.lines().filter_map(|line| line.strip_prefix("GristleResult ")?.split_inclusive('(').next());
    let (called, missing): (Vec<&str>, Vec<&str>) = functions.partition(|function| sources.contains(function));
    assert!(called.len() > 50 && missing.is_empty(), "{missing:?}");
}
