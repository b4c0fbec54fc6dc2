//! What the two hashes do and do not depend on.

use crate::*;

fn hashes(extra: &[&str]) -> [Value; 2] {
    let report = report(&[&["sim", "demo", "--at", "15.5"], extra].concat());
    assert_eq!(report["step"], 930);
    [report["gameplay_hash"].clone(), report["effects_hash"].clone()]
}

#[test]
fn both_hashes_are_the_same_at_every_frame_rate() {
    let at_60 = hashes(&["--fps", "60"]);
    for rate in ["30", "144", "7,240,59.94,1000,23"] {
        assert_eq!(hashes(&["--fps", rate]), at_60, "at {rate} frames a second");
    }
    assert_ne!(hashes(&["--seed", "1"])[1], at_60[1]);
}

#[test]
fn no_cosmetic_setting_reaches_gameplay() {
    let [gameplay, effects] = hashes(&[]);
    for setting in [
        "blood=off",
        "blood=absurd",
        "gibs=off",
        "guts=off",
        "stains=off",
        "particles=off",
        "color=green",
        "max_gibs=2",
    ] {
        let changed = hashes(&["--set", setting]);
        assert_eq!(changed[0], gameplay, "{setting}");
        assert_ne!(changed[1], effects, "{setting}");
    }
}

#[test]
fn the_camera_reaches_neither_hash() {
    let hashes = |eye: [f32; 3]| {
        let mut play = play("demo", 0.0);
        (play.camera.eye, play.camera_is_free) = (eye, true);
        play.run_to(9.0).unwrap();
        ((play.world.hash(), play.effects_hash()), play.frame(1.0).counts().particles)
    };
    // Only the first is near enough to the pond for bubbles.
    let (near, far) = (hashes([-4.0, 1.5, 3.0]), hashes([12.0, 9.0, 12.0]));
    assert_eq!(near.0, far.0);
    assert!(near.1 > far.1);
}

/// A change to either hash is a change to the simulation: pin the new ones only if that was meant.
#[test]
fn sever_ends_as_it_is_pinned() {
    let play = play("sever", 6.0);
    let piece = play.world.pieces().next().unwrap();
    let centimetres = piece.position.map(|metres| (metres * 100.0).round() as i32);
    assert_eq!(
        (centimetres, play.world.hash(), play.effects_hash()),
        ([125, 4, -118], 6261735792707724408, 9151213808398659805)
    );
}
