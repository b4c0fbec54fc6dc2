//! The example draws what it says, cleanly, and plays as the same scene does from Rust.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use gristle_core::{LevelMesh, Settings};
use gristle_physics::prelude::*;

use crate::installed::{Installed, SANITIZER, WARNINGS, dummy, had_layer, run, validated};

fn meshes() -> Vec<SkinnedMesh> {
    let (file, buffers, _) = gltf::import(dummy()).unwrap();
    let bytes = |buffer: gltf::Buffer| Some(&buffers[buffer.index()][..]);
    let skin = file.skins().next().unwrap();
    let joints =
        skin.joints().zip(skin.reader(bytes).read_inverse_bind_matrices().unwrap()).map(|(node, inverse_bind)| {
            let parent = skin.joints().position(|above| above.children().any(|child| child.index() == node.index()));
            SkinJoint::new(node.name().unwrap(), parent, inverse_bind)
        });
    let joints: Vec<SkinJoint> = joints.collect();
    let describe = |primitive: gltf::Primitive| {
        let reader = primitive.reader(bytes);
        let shape = reader.read_positions().unwrap().zip(reader.read_normals().unwrap());
        let skinning = reader.read_joints(0).unwrap().into_u16().zip(reader.read_weights(0).unwrap().into_f32());
        let vertices = shape
            .zip(skinning)
            .map(|((position, normal), (bones, weights))| Vertex::new(position, normal, bones, weights));
        let indices: Vec<u32> = reader.read_indices().unwrap().into_u32().collect();
        let mut mesh = SkinnedMesh::new(joints.clone(), vertices.collect(), indices.as_chunks().0.into());
        let [red, green, blue, _] = primitive.material().pbr_metallic_roughness().base_color_factor();
        mesh.material.color = [red, green, blue];
        mesh.material.name = primitive.material().name().unwrap().into();
        mesh.material.guess_substance(false);
        mesh
    };
    file.meshes().flat_map(|mesh| mesh.primitives()).map(describe).collect()
}

/// The example's scene, and the line that it prints at the end of that.
fn hashes_from_rust() -> String {
    let mut gristle = Gristle::new(Level::default()).unwrap();
    let corners = [[-9.0, 0.0, -9.0], [-9.0, 0.0, 9.0], [9.0, 0.0, 9.0], [9.0, 0.0, -9.0]];
    gristle.add_scenery(LevelMesh::new(&corners, &[[0, 1, 2], [0, 2, 3]]), None).unwrap();
    let mut settings = Settings::default();
    settings.reactions = true;
    gristle.set_settings(&settings).unwrap();
    let meshes = meshes();
    let character = gristle.register(&meshes).unwrap();
    let pose = |frame: u16| {
        let x = f32::from(frame) / -512.0;
        vec![
            [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [x, 0.0, 0.0, 1.0]];
            meshes[0].joints.len()
        ]
    };
    let body = gristle.add_body(&character, &pose(0)).unwrap();
    for frame in 0..200 {
        gristle.pose(body, &character, &pose(frame)).unwrap();
        match frame {
            10 => _ = gristle.hit(body, [0.0, 1.3, 0.12], [0.0, 0.0, -1.0], "blade").unwrap(),
            30 => gristle.sever(body, Segment::ArmL).unwrap(),
            _ => {}
        }
        gristle.step(Duration::from_millis(20));
    }
    let own = gristle.simulation();
    format!("steps {}, gameplay {:016x}, cosmetic {:016x}", own.world.steps(), own.world.hash(), own.gore.hash())
}

#[test]
fn it_draws_a_severed_arm_with_no_validation_message_or_leak_and_has_rust_s_hashes() {
    let installed = Installed::new();
    let build = installed.path("example");
    // The driver leaks a little of its own, which can be told by its name only if it is still loaded at the end. The layer
    // reports any Vulkan object that is left.
    let [keep_loaded, suppressions] = ["keep_loaded.c", "suppressions"].map(|name| installed.path(name));
    std::fs::write(&keep_loaded, "int dlclose(void *library) { return !library; }\n").unwrap();
    std::fs::write(&suppressions, "leak:libvulkan_lvp\nleak:libLLVM\n").unwrap();
    let options = [
        format!("-DCMAKE_EXE_LINKER_FLAGS=-rdynamic {}", keep_loaded.display()),
        format!("-DCMAKE_PREFIX_PATH={}", installed.path("prefix").display()),
        format!("-DCMAKE_C_FLAGS={} {SANITIZER}", WARNINGS.join(" ")),
    ];
    run(Command::new("cmake").arg("-S").arg(installed.copy("example")).arg("-B").arg(&build).args(options));
    run(Command::new("cmake").arg("--build").arg(&build));

    let picture = Path::new(env!("CARGO_TARGET_TMPDIR")).join("severed.png");
    let [printed, log] = run(validated(&mut Command::new(build.join("severed")))
        .args([&dummy(), &picture])
        .env("LSAN_OPTIONS", format!("suppressions={}", suppressions.display())));
    assert!(had_layer(&log), "{log}");
    // The layer prints to the same stream, so these being all the lines means that it had nothing to say.
    let lines: Vec<&str> = printed.lines().map(|line| line.split(" took ").next().unwrap()).collect();
    assert_eq!(
        lines,
        ["blade hit torso", "armL came off", &hashes_from_rust(), "the renderer", "stains", "interior", "particles"],
        "{printed}"
    );

    let picture = image::open(picture).unwrap().into_rgb8();
    let shown = image::open(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/pictures/c.png")).unwrap().into_rgb8();
    let bloody = picture.pixels().filter(|pixel| u32::from(pixel[0]) > 3 * u32::from(pixel[1])).count();
    let pixels = picture.pixels().zip(shown.pixels());
    let unlike = pixels.filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 40)).count();
    assert!(bloody > 3000 && unlike < 300, "{bloody} pixels of blood, and {unlike} unlike the page's picture");
}
