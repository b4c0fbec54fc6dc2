//! The tutorial's page holds this crate's own files, and the program that they make draws what the page says.

use std::path::Path;
use std::process::Command;

const PAGE: &str = include_str!("../../../docs/tutorial.md");

/// The page's blocks of one language, in order.
fn blocks(language: &str) -> String {
    let fenced = PAGE.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_page_s_code_is_this_crate() {
    assert_eq!(blocks("rust"), include_str!("../src/main.rs"));
    assert_eq!(blocks("wgsl"), include_str!("../src/shader.wgsl"));
    assert_eq!(blocks("toml"), include_str!("../Cargo.toml").replace("../../", "../gristle/"));
}

#[test]
fn it_draws_a_body_with_its_arm_on_the_floor_in_blood() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let output = Command::new(env!("CARGO_BIN_EXE_first-blood"))
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/data/dummy.glb"))
        .current_dir(folder)
        .env("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation")
        .env("VK_KHRONOS_VALIDATION_VALIDATE_SYNC", "true")
        .env("VK_LOADER_DEBUG", "layer")
        .output()
        .unwrap();
    let [printed, log] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success() && printed.is_empty(), "{printed}{log}");
    assert!(log.lines().any(|line| line.contains("Insert") && line.contains("VK_LAYER_KHRONOS_validation")));

    let picture = image::open(folder.join("first-blood.png")).unwrap().into_rgb8();
    let shown =
        image::open(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/pictures/first-blood.png")).unwrap().into_rgb8();
    let pixels = || picture.pixels().zip(shown.pixels());
    let bloody = pixels().filter(|(pixel, _)| u32::from(pixel[0]) > 3 * u32::from(pixel[1])).count();
    let unlike = pixels().filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 40)).count();
    assert!(bloody > 3000 && unlike < 300, "{bloody} pixels of blood, and {unlike} unlike the page's picture");
}
