//! Movies, and comparing two benchmarks. They are of a stage, whose one pipeline is quick to build.

use std::io::BufReader;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;

#[cfg(unix)]
use crate::running::{Running, eventually};
use crate::*;

fn render(out: &str, seconds: &str) -> Command {
    gristle(&["render", "gallery2d", "--size", "96x54", "--fps", "30", "--from", "1", "--at", seconds, "--out", out])
}

#[test]
fn a_gif_and_a_folder_have_each_frame() {
    let scratch = Scratch::new();
    let (gif, folder) = (scratch.path("a b.gif"), scratch.path("frames"));
    assert!([&gif, &folder].iter().all(|out| render(out, "1.5").output().unwrap().status.success()));
    let frames = GifDecoder::new(BufReader::new(std::fs::File::open(gif).unwrap()))
        .unwrap()
        .into_frames()
        .collect_frames()
        .unwrap();
    let lasts: std::time::Duration = frames.iter().map(|frame| std::time::Duration::from(frame.delay())).sum();
    assert_eq!((frames.len(), lasts.as_millis(), std::fs::read_dir(&folder).unwrap().count()), (15, 500, 15));
    let last = image::open(format!("{folder}/00014.png")).unwrap().into_rgba8();
    pictures::assert_roughly_alike("gif", frames[14].buffer(), &last, 4.0, 60);
    assert!(pictures::changed(frames[0].buffer(), &last, 40).len() > 60);
}

#[test]
fn an_interrupted_run_leaves_the_old_file() {
    let scratch = Scratch::new();
    let path = scratch.write("a.gif", "the old one");
    let running = Running(render(&path, "3000").spawn().unwrap());
    eventually("it is writing", || {
        std::fs::read_dir(scratch.path("")).unwrap().flatten().find(|file| file.metadata().unwrap().len() > 1000)
    });
    drop(running);
    assert_eq!(std::fs::read(path).unwrap(), b"the old one");
}

#[cfg(unix)]
#[test]
fn a_movie_that_is_stopped_by_a_signal_leaves_no_temporary_file() {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    let tools = Scratch::new();
    let stand_in = "#!/bin/sh\nfor last; do :; done; exec /bin/cat > \"${last#file:}\"";
    std::fs::set_permissions(tools.write("ffmpeg", stand_in), PermissionsExt::from_mode(0o755)).unwrap();
    for (name, signal) in
        [("a.gif", libc::SIGINT), ("a.gif", libc::SIGHUP), ("a.mp4", libc::SIGTERM), ("", libc::SIGINT)]
    {
        let scratch = Scratch::new();
        let files = || std::fs::read_dir(scratch.path("")).unwrap().flatten();
        let mut command = render(&scratch.path(name), "3000");
        // Whatever runs the tests may ignore the signal, and the program would then ignore it too.
        let heed = move || {
            // SAFETY: it sets no handler.
            unsafe { libc::signal(signal, libc::SIG_DFL) };
            Ok(())
        };
        // SAFETY: `signal` may be called between a fork and an exec.
        let mut running = Running(unsafe { command.pre_exec(heed) }.env("PATH", tools.path("")).spawn().unwrap());
        eventually("it is writing", || files().find(|file| file.metadata().is_ok_and(|data| data.len() > 100)));
        // SAFETY: it takes no pointer, and the process is this test's own child.
        assert_eq!(unsafe { libc::kill(running.0.id() as i32, signal) }, 0);
        assert_eq!(eventually("it has ended", || running.0.try_wait().unwrap()).signal(), Some(signal));
        for file in files() {
            assert!(name.is_empty() && image::open(file.path()).is_ok(), "{:?} is left", file.file_name());
        }
    }
}

#[cfg(unix)]
#[test]
fn an_mp4_goes_through_ffmpeg_and_its_name_stays_text() {
    use std::os::unix::fs::PermissionsExt;
    let (scratch, name) = (Scratch::new(), "-i $(x); concat:a|b.mp4");
    let with_ffmpeg = |script: Option<&str>| {
        if let Some(script) = script {
            std::fs::set_permissions(
                scratch.write("ffmpeg", format!("#!/bin/sh\n{script}")),
                PermissionsExt::from_mode(0o755),
            )
            .unwrap();
        }
        let mut command = render(&format!("./{name}"), "1.1");
        command.env("PATH", scratch.path("")).current_dir(scratch.path(""));
        command
    };
    assert!(failure(&mut with_ffmpeg(None), 1).contains("needs ffmpeg"));
    // This stands in for ffmpeg by writing what it is fed to its last argument.
    let stand_in = r#"for last; do :; done; case $last in file:*) /bin/cat > "${last#file:}";; *) exit 3;; esac"#;
    assert!(with_ffmpeg(Some(stand_in)).output().unwrap().status.success());
    assert!(failure(&mut with_ffmpeg(Some("exit 1")), 1).contains("is as it was"));
    assert_eq!(std::fs::metadata(scratch.path(name)).unwrap().len(), 3 * 96 * 54 * 4);
}

#[test]
fn bench_shows_what_has_changed() {
    let scratch = Scratch::new();
    let passes = json!([{"name": "particles", "ms": 1e9}]);
    let old = json!({"device": "card", "size": [9, 9], "scenarios": [{"name": "particles", "floor_ms": 1, "ratio": 1, "cpu": [], "passes": passes}]});
    let arguments = ["bench", "particles", "--size", "64x36", "--frames", "1", "--compare"];
    assert!(failure(gristle(&arguments).arg(scratch.write("bad.json", "{}")), 2).contains("bad.json: line 1"));
    let output = gristle(&arguments).arg(scratch.write("old.json", old.to_string())).output().unwrap();
    let row = text(&output.stdout).lines().rfind(|line| line.contains("GPU particles")).unwrap();
    assert!(row.ends_with("-100.0%") && text(&output.stdout).contains("The old run was on \"card\""), "{row}");
}
