//! The programs under `examples/`, which `cargo test` builds.

use image::{RgbaImage, imageops};

use crate::likeness::{assert_like_reference, assert_roughly_alike};
use crate::pictures::changed;
use crate::*;

fn example(name: &str) -> Command {
    let mut command = Command::new(Path::new(env!("CARGO_BIN_EXE_gristle")).with_file_name("examples").join(name));
    command
        .env("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation")
        .env("VK_KHRONOS_VALIDATION_VALIDATE_SYNC", "true")
        .env("VK_LOADER_DEBUG", "layer");
    command
}

/// The picture that an example writes, and what it printed.
fn run(name: &str, arguments: &[&str]) -> (RgbaImage, String) {
    let scratch = Scratch::new();
    let Output { status, stdout, stderr } =
        example(name).args(arguments).args(["--out", &scratch.path("a.png")]).output().expect("the examples are built");
    assert!(status.success() && !text(&stdout).contains("Validation"), "{}{}", text(&stdout), text(&stderr));
    assert!(text(&stderr).lines().any(|line| line.contains("Insert") && line.contains("VK_LAYER_KHRONOS_validation")));
    (image::open(scratch.path("a.png")).unwrap().into_rgba8(), text(&stdout).into())
}

/// The same with no arguments. The picture must be like its reference.
fn picture(name: &str) -> (RgbaImage, String) {
    let (picture, printed) = run(name, &[]);
    assert_like_reference(name, &imageops::thumbnail(&picture, 320, 180));
    (picture, printed)
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn the_ash_host_draws_a_user_s_character_forward_and_deferred() {
    let model = cast::data("models/casual.glb");
    let [forward, deferred] = [&["--model", &model][..], &["--model", &model, "--deferred"]]
        .map(|arguments| imageops::thumbnail(&run("ash_host", arguments).0, 320, 180));
    assert_like_reference("ash_host_model", &forward);
    // A G-buffer gets none of the made-up highlights on pools.
    assert_roughly_alike("ash_host-deferred", &deferred, &forward, 1.2, 80);
    assert!(deferred != forward);
}

#[test]
fn the_ash_host_names_a_model_that_it_cannot_load() {
    let scratch = Scratch::new();
    let broken = scratch.write("broken.glb", &std::fs::read(root().join("assets/data/dummy.glb")).unwrap()[..5000]);
    let message = failure(example("ash_host").args(["--model", &broken, "--out", &scratch.path("a.png")]), 1);
    assert!(message.contains("broken.glb cannot be loaded"), "{message}");
}

#[test]
fn the_ash_host_s_wounds_survive_its_coarse_mesh_and_it_hears_them() {
    let (picture, printed) = picture("ash_host");
    assert!(["Spray", "Spurt", "GibLanded"].iter().all(|sound| printed.contains(sound)), "{printed}");
    let [fine, coarse] = [0, 640].map(|left| imageops::crop_imm(&picture, left + 220, 175, 90, 130).to_image());
    let bloody =
        |chest: &RgbaImage| chest.pixels().filter(|pixel| u32::from(pixel[0]) > 3 * u32::from(pixel[1])).count() as f32;
    assert!(
        bloody(&fine) > 2500.0
            && (bloody(&coarse) / bloody(&fine) - 1.0).abs() < 0.15
            && !changed(&fine, &coarse, 8).is_empty()
    );
}

#[test]
fn the_wgpu_host_gets_the_passes() {
    assert_eq!(picture("wgpu_host").0.dimensions(), (1280, 720));
}

#[test]
fn the_server_and_both_viewers_agree() {
    let output = example("server").output().unwrap();
    let viewers: Vec<&str> = text(&output.stdout).lines().filter(|line| line.starts_with("viewer: ")).collect();
    assert!(output.status.success() && viewers.len() == 2 && viewers[0] == viewers[1]);
    assert!(
        ["Arm of 0", "Skull of 1", "Hand of 0"].iter().all(|piece| viewers[0].contains(piece))
            && !viewers[0].contains("; 0 particles")
    );
}
