//! What depends on the drivers that Mesa installs.

use super::*;

fn manifest(driver: &str) -> PathBuf {
    let names = [format!("{driver}_icd.{}.json", std::env::consts::ARCH), format!("{driver}_icd.json")];
    let mut paths = names.into_iter().map(|name| Path::new("/usr/share/vulkan/icd.d").join(name));
    paths.find(|path| path.exists()).expect("Mesa's Vulkan drivers are installed")
}

/// The shaders that cover the most pixels: stains, blood on skin, particles and the lens.
fn covers_much(shader: &str) -> bool {
    let folders = ["stains/", "field/", "particles/", "lens/", "skin/soak", "skin/film"];
    folders.iter().any(|folder| shader.starts_with(folder))
}

fn assert_shaders_fit(family: &str) {
    let mut command = gristle(&["shaders", "--json"]);
    command.env("VK_ICD_FILENAMES", manifest("radeon")).env("RADV_FORCE_FAMILY", family).env("NODEVICE_SELECT", "1");
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success(), "{}", text(&stderr));
    let report: Value = serde_json::from_slice(&stdout).unwrap();
    let glsl = root().join("shaders/glsl");
    let mut misfits = Vec::new();
    for path in gristle_shaders::sources(&glsl).unwrap().iter().filter(|path| path.extension().unwrap() != "glsl") {
        let name = path.strip_prefix(&glsl).unwrap().to_str().unwrap();
        let cost = &report["shaders"][name];
        let registers = cost["registers"].as_u64().expect(name);
        if cost["spills"] != 0 || registers > if covers_much(name) { 64 } else { 128 } {
            misfits.push(format!("{name}: {cost}"));
        }
    }
    assert!(misfits.is_empty(), "{misfits:#?}");
}

#[test]
fn every_shader_fits_the_registers_of_a_desktop_radeon() {
    assert_shaders_fit("navi21");
}

#[test]
fn every_shader_fits_the_registers_of_the_steam_deck() {
    assert_shaders_fit("vangogh");
}

#[test]
fn a_driver_that_is_a_layer_over_another_interface_is_found() {
    let scratch = Scratch::new();
    let mut driver: Value = serde_json::from_slice(&std::fs::read(manifest("lvp")).unwrap()).unwrap();
    driver["file_format_version"] = json!("1.0.1");
    driver["ICD"]["is_portability_driver"] = json!(true);
    let manifest = scratch.write("layered.json", driver.to_string());
    let output = gristle(&["devices"]).env("VK_ICD_FILENAMES", manifest).output().unwrap();
    assert!(text(&output.stdout).trim_end().ends_with("): fit"), "{output:?}");
}

#[test]
fn pipelines_are_kept_between_runs_and_a_damaged_cache_is_replaced() {
    let scratch = Scratch::new();
    let run = || {
        let arguments = ["render", "gallery2d", "--at", "0.5", "--size", "64x36", "--validate", "--out"];
        let output = gristle(&arguments).arg(scratch.path("a.png")).env("XDG_CACHE_HOME", scratch.path("")).output();
        assert!(output.as_ref().unwrap().status.success(), "{output:?}");
        let path = std::fs::read_dir(scratch.path("gristle")).unwrap().next().unwrap().unwrap().path();
        (std::fs::read(&path).unwrap(), path.metadata().unwrap().modified().unwrap(), path)
    };
    let first = run();
    assert_eq!(run(), first);
    let (bytes, _, path) = first;
    for damaged in [&bytes[..bytes.len() - 1], b"something else"] {
        std::fs::write(&path, damaged).unwrap();
        assert_eq!(run().0, bytes);
    }
}
