//! A capacity of zero means none, in every step and not only in the end.

use gristle_core::BodyState;
use gristle_render::Pass;

use crate::pictures::{painting, touched};
use crate::*;

type Count = fn(&Play) -> usize;

const STORES: [(&str, Count); 8] = [
    ("max_particles", |play| play.frame(1.0).counts().particles),
    ("max_stains", |play| play.frame(1.0).counts().stains()),
    ("max_gibs", |play| play.frame(1.0).gibs().count()),
    ("max_guts", |play| play.frame(1.0).guts().count()),
    ("max_marked_bodies", |play| play.bodies.iter().map(|&body| play.gore.wounds(body)).sum()),
    ("max_lens_splats", |play| play.lens.len()),
    ("max_corpses", |play| play.world.figures().filter(|it| it.piece.is_none() && it.state == BodyState::Dead).count()),
    ("max_pieces", |play| play.world.pieces().count()),
];

/// Something for every store, all in the first fifth of a second.
fn some_of_everything(settings: Value) -> Play {
    let events = json!([
        {"t": 0.05, "hit": {"body": "a", "weapon": "shotgun", "damage": 20}}, {"t": 0.1, "tear": {"body": "a"}},
        {"t": 0.1, "lose": {"body": "a", "part": "armL"}}, {"t": 0.1, "kill": {"body": "b"}},
        {"t": 0.1, "gibs": {"at": [0, 1, 0.5]}}, {"t": 0.1, "stain": {"kind": "pool", "at": [0, 0, -1]}},
        {"t": 0.1, "lens": {"at": [0.6, 0]}},
    ]);
    let bodies = json!([{"name": "a"}, {"name": "b", "at": [1, 0, -1]}]);
    let camera = json!({"eye": [0, 1.2, 2], "target": [0, 0.8, 0]});
    staged(json!({"settings": settings, "camera": camera, "bodies": bodies, "events": events}), 0.0)
}

#[test]
fn the_test_knows_every_capacity() {
    let settings = serde_json::to_value(gristle_core::Settings::default()).unwrap();
    let mut capacities = settings.as_object().unwrap().keys().filter(|key| key.starts_with("max_"));
    // It bounds memory, and no count. The tests of the liquid have it.
    let mut capacities = capacities.by_ref().filter(|key| *key != "max_blood_mb");
    assert_eq!(capacities.find(|key| STORES.iter().all(|(known, _)| known != key)), None);
}

#[test]
fn a_store_of_no_capacity_never_holds_anything_and_the_others_still_fill() {
    for (zeroed, _) in STORES {
        let mut play = some_of_everything(json!({zeroed: 0}));
        let mut most = [0; STORES.len()];
        for _ in 0..30 {
            play.step().unwrap();
            // Events act at the end of a step, and the stores make room at the start of the next.
            if play.world.steps() == play.script.rate.steps_in(0.1) {
                continue;
            }
            most.iter_mut().zip(STORES).for_each(|(most, (_, count))| *most = count(&play).max(*most));
        }
        for ((name, _), most) in STORES.into_iter().zip(most) {
            assert_eq!(most == 0, name == zeroed, "with {zeroed} at 0, the store of {name} held {most}");
        }
    }
}

#[test]
fn with_no_capacity_no_pass_draws() {
    let none: serde_json::Map<_, _> = STORES.iter().map(|(name, _)| (name.to_string(), json!(0))).collect();
    let [mut usual, mut empty] = [json!({}), none.into()].map(some_of_everything);
    usual.run_to(0.25).unwrap();
    empty.run_to(0.1).unwrap();
    painting(&usual, gristle::scene::Quality::FAST, |painter| {
        assert_eq!((empty.lens.len(), touched(painter, &empty, Pass::Lens).len()), (1, 0));
        empty.run_to(0.25).unwrap();
        for pass in [Pass::Stains, Pass::Skin, Pass::Guts, Pass::Gibs, Pass::Particles, Pass::Lens] {
            assert!(!touched(painter, &usual, pass).is_empty(), "{pass:?}");
            assert_eq!(touched(painter, &empty, pass).len(), 0, "{pass:?}");
        }
    });
}
