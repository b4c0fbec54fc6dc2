//! Programs that find the libraries through pkg-config.

use std::process::Command;

use crate::installed::{Installed, SANITIZER, WARNINGS, dummy, run};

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

#[test]
fn the_static_library_plays_a_game_refuses_misuse_and_survives_arbitrary_calls() {
    let installed = Installed::new();
    installed.copy("example");
    let folder = installed.copy("tests/checks");
    let program = installed.path("checks");
    let flags = installed.flags(&["--static", "--cflags", "--libs", "gristle", "libcjson"]);
    let flags = flags.into_iter().map(|flag| flag.replace("-lgristle_c", "-l:libgristle_c.a"));
    let sources = ["arbitrary.c", "checks.c", "features.c", "misuse.c", "model.c"].map(|name| folder.join(name));
    run(Command::new("cc")
        .args(["-std=c99", SANITIZER])
        .args(WARNINGS)
        .args(sources)
        .arg("-o")
        .arg(&program)
        .args(flags));
    let games = std::env::var("PROPTEST_CASES").unwrap_or("9".into());
    let [printed, _] = run(Command::new(&program).arg(dummy()).arg(games));
    let checks: u32 = printed.trim().strip_suffix(" checks passed").unwrap().parse().unwrap();
    assert!(checks > 300, "{printed}");

    let [_, log] = Command::new(&program)
        .args([dummy(), "leak".into()])
        .output()
        .map(|output| [output.stdout, output.stderr])
        .unwrap();
    assert!(String::from_utf8_lossy(&log).contains("LeakSanitizer"), "the leak checker is not working");
}
