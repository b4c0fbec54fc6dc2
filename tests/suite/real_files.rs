//! Other people's characters, levels and effects. These run when `GRISTLE_TEST_DATA` names their folder.

use crate::cast::data;
use crate::*;

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn the_mannequin_loses_an_arm_and_bleeds_in_the_room() {
    let scratch = Scratch::new();
    let (model, level, out) = (data("models/mannequin-mixamo.glb"), data("levels/room.glb"), scratch.path("a.png"));
    let report = report(&[
        "render",
        "sever",
        "--model",
        &model,
        "--level",
        &level,
        "--validate",
        "--size",
        "640x360",
        "--out",
        &out,
    ]);
    assert_eq!(report["bodies"][0]["off"], serde_json::json!(["armL", "forearmL", "handL"]));
    assert!((report["bodies"][0]["pos"][1].as_f64().unwrap() - 0.05).abs() < 1e-3, "it stands on the room's floor");
    assert!((0.05..0.2).contains(&report["pieces"][0]["pos"][1].as_f64().unwrap()));
    let picture = image::open(out).unwrap().into_rgb8();
    let bloody = picture.pixels().filter(|pixel| pixel[0] > 40 && pixel[0] / 3 > pixel[1]).count();
    assert!(bloody > 1500, "{bloody} pixels of blood");
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn the_usual_rigs_have_all_thirteen_segments() {
    for name in ["mannequin-mixamo", "mannequin-rigify", "mannequin-unreal", "man", "zombie"] {
        let report = report(&["check", &data(&format!("models/{name}.glb"))]);
        let cut =
            report["segments"].as_object().unwrap().values().filter(|segment| segment["triangles"].as_u64() > Some(0));
        assert_eq!(cut.count(), 13, "{report}");
    }
}

/// Plays every effect of a file, and draws each.
fn plays(file: &str, scratch: &Scratch) {
    for effect in report(&["check", file])["effects"].as_array().unwrap().iter().map(|name| name.as_str().unwrap()) {
        let out = scratch.path("a.png");
        let spawn = r#"{"life": 1, "dir": [0, 1, 0]}"#;
        let listed = report(&[
            "particles",
            file,
            effect,
            "--at",
            "0.1",
            "--spawn",
            spawn,
            "--out",
            &out,
            "--size",
            "160x90",
            "--validate",
        ]);
        let picture = image::open(out).unwrap().into_rgb8();
        assert!(
            !listed["particles"].as_array().unwrap().is_empty() && picture.pixels().any(|pixel| pixel[0] > 75),
            "{effect}"
        );
    }
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn racer_plays_with_a_warning_for_its_sheet() {
    assert!(
        report(&["check", &data("effects/racer.json")])["warnings"][0].as_str().unwrap().contains("\"fx\" is missing")
    );
    plays(&data("effects/racer.json"), &Scratch::new());
}

#[test]
#[ignore = "needs GRISTLE_TEST_DATA"]
fn grenade_is_refused_for_its_lamp_and_mesh_and_plays_without_them() {
    let message = failure(&mut gristle(&["check", &data("effects/grenade.json")]), 2);
    assert!(
        message.contains("grenade[2].lamp: Gristle has no `lamp`")
            && message.contains("grenade[6].mesh: Gristle has no `mesh`"),
        "{message}"
    );
    let mut file: Value = serde_json::from_slice(&std::fs::read(data("effects/grenade.json")).unwrap()).unwrap();
    let layers = file["effects"]["grenade"].as_array_mut().unwrap();
    layers[6].as_object_mut().unwrap().remove("mesh");
    layers.remove(2);
    let scratch = Scratch::new();
    plays(&scratch.write("grenade.json", file.to_string()), &scratch);
}
