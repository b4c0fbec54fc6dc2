//! Creatures of other builds: winged, level on two legs, with tentacles, and with no limbs.

use std::sync::Arc;

use gristle_assets::builtin;
use gristle_assets::clay::{Joint, flesh_out};
use gristle_core::{Model, Plan, Rules, SegmentId};
use gristle_physics::{BodyDesc, Simulation};

use crate::cast::span;

/// A person with wings and a tail. No name in these tables is one that a rig would have.
const IMP: &[Joint] = &[
    ("a", "", [0.0, 0.95, 0.0], 0.13),
    ("b", "a", [0.0, 1.15, 0.0], 0.12),
    ("c", "b", [0.0, 1.38, 0.0], 0.14),
    ("d", "c", [0.0, 1.52, 0.0], 0.05),
    ("e", "d", [0.0, 1.64, 0.01], 0.09),
    ("f", "e", [0.0, 1.74, 0.01], 0.09),
    ("gL", "c", [0.2, 1.43, 0.0], 0.06),
    ("hL", "gL", [0.45, 1.3, 0.0], 0.045),
    ("iL", "hL", [0.68, 1.18, 0.03], 0.035),
    ("jL", "iL", [0.8, 1.12, 0.05], 0.03),
    ("kL", "a", [0.11, 0.9, 0.0], 0.08),
    ("mL", "kL", [0.14, 0.5, 0.02], 0.055),
    ("nL", "mL", [0.15, 0.09, -0.02], 0.04),
    ("oL", "nL", [0.15, 0.035, 0.16], 0.035),
    ("pL", "c", [0.1, 1.42, -0.18], 0.05),
    ("qL", "pL", [0.45, 1.8, -0.35], 0.06),
    ("rL", "qL", [0.9, 1.9, -0.45], 0.07),
    ("sL", "rL", [1.3, 1.6, -0.5], 0.03),
    ("t", "a", [0.0, 0.9, -0.17], 0.05),
    ("u", "t", [0.0, 0.75, -0.45], 0.04),
    ("v", "u", [0.0, 0.7, -0.75], 0.03),
    ("w", "v", [0.0, 0.8, -1.0], 0.025),
];
const RAPTOR: &[Joint] = &[
    ("a", "", [0.0, 0.95, 0.0], 0.17),
    ("b", "a", [0.0, 0.95, 0.3], 0.19),
    ("c", "b", [0.0, 1.0, 0.55], 0.15),
    ("d", "c", [0.0, 1.15, 0.72], 0.07),
    ("e", "d", [0.0, 1.35, 0.85], 0.09),
    ("f", "e", [0.0, 1.32, 1.12], 0.05),
    ("gL", "c", [0.16, 0.9, 0.58], 0.045),
    ("hL", "gL", [0.25, 0.68, 0.55], 0.035),
    ("iL", "hL", [0.25, 0.58, 0.75], 0.03),
    ("jL", "iL", [0.25, 0.52, 0.87], 0.025),
    ("kL", "a", [0.17, 0.9, 0.0], 0.11),
    ("mL", "kL", [0.22, 0.55, 0.15], 0.06),
    ("nL", "mL", [0.22, 0.18, -0.08], 0.04),
    ("oL", "nL", [0.22, 0.035, 0.15], 0.035),
    ("t", "a", [0.0, 0.97, -0.25], 0.11),
    ("u", "t", [0.0, 1.0, -0.65], 0.07),
    ("v", "u", [0.0, 1.02, -1.05], 0.045),
    ("w", "v", [0.0, 1.05, -1.4], 0.025),
];
/// A bulb on six tentacles.
const SQUID: &[Joint] = &[
    ("a", "", [0.0, 0.7, 0.0], 0.2),
    ("b", "a", [0.0, 0.95, 0.0], 0.25),
    ("cL", "a", [0.12, 0.55, 0.18], 0.06),
    ("dL", "cL", [0.22, 0.32, 0.38], 0.05),
    ("eL", "dL", [0.35, 0.1, 0.58], 0.04),
    ("fL", "eL", [0.5, 0.03, 0.85], 0.03),
    ("gL", "a", [0.22, 0.55, 0.0], 0.06),
    ("hL", "gL", [0.44, 0.32, 0.0], 0.05),
    ("iL", "hL", [0.68, 0.1, 0.0], 0.04),
    ("jL", "iL", [0.98, 0.03, 0.0], 0.03),
    ("kL", "a", [0.12, 0.55, -0.18], 0.06),
    ("mL", "kL", [0.22, 0.32, -0.38], 0.05),
    ("nL", "mL", [0.35, 0.1, -0.58], 0.04),
    ("oL", "nL", [0.5, 0.03, -0.85], 0.03),
];
const SERPENT: &[Joint] = &[
    ("a", "", [0.0, 0.1, 0.0], 0.1),
    ("b", "a", [0.0, 0.1, 0.4], 0.1),
    ("c", "b", [0.0, 0.1, 0.75], 0.07),
    ("d", "c", [0.0, 0.1, 0.95], 0.09),
    ("e", "d", [0.0, 0.1, 1.15], 0.05),
    ("t", "a", [0.0, 0.1, -0.4], 0.09),
    ("u", "t", [0.0, 0.08, -0.8], 0.07),
    ("v", "u", [0.0, 0.06, -1.2], 0.05),
    ("w", "v", [0.0, 0.03, -1.5], 0.03),
];

fn creature(joints: &[Joint]) -> Arc<Model> {
    Model::new(&flesh_out(joints, 0.025)).unwrap()
}

/// Its plan, and each segment on its left or in its middle with the bone that starts it.
fn layout(joints: &[Joint]) -> (Plan, String) {
    let (desc, model) = (flesh_out(joints, 0.025), creature(joints));
    let limbs = model.parts().iter().filter(|part| part.id.parent().is_some() && part.joint[0] > -0.01);
    let names: Vec<String> = limbs.map(|part| format!("{}={}", part.id, desc.bones[part.bone].name)).collect();
    (model.plan(), names.join(" "))
}

#[test]
fn each_build_gets_the_segments_that_it_has() {
    let person = "head=e armL=gL forearmL=hL handL=iL uplegL=kL legL=mL footL=nL tail=t tailMid=u tailTip=v";
    let tentacles =
        "limb1=cL limb1Mid=dL limb1Tip=eL limb3=gL limb3Mid=hL limb3Tip=iL limb5=kL limb5Mid=mL limb5Tip=nL";
    let expected = [
        (Plan::Biped, format!("{person} limb1=pL limb1Mid=qL limb1Tip=rL")),
        (Plan::Other, person.into()),
        (Plan::Other, tentacles.into()),
        (Plan::Other, "head=d tail=t tailMid=u tailTip=v".into()),
    ];
    assert_eq!([IMP, RAPTOR, SQUID, SERPENT].map(layout), expected);
}

#[test]
fn each_build_bleeds_loses_a_limb_dies_and_comes_to_rest() {
    for model in [IMP, RAPTOR, SQUID, SERPENT].map(creature) {
        let mut game = Simulation::new(builtin::flat(), &Rules::builtin(), Default::default(), 0).unwrap();
        let body = game.world.spawn(&BodyDesc::new(&model)).unwrap();
        game.step();
        let last: SegmentId = model.segment_ids().last().and_then(SegmentId::parent).unwrap();
        game.world.lose(body, last).unwrap().unwrap();
        game.world.kill(body).unwrap();
        (0..480).for_each(|_| game.step());
        let corpse = game.world.body(body).unwrap();
        assert!(corpse.asleep && (0.0..0.3 * span(&model)).contains(&corpse.position[1]), "{last}: {corpse:?}");
        assert!(game.world.pieces().all(|piece| piece.asleep) && game.gore.frame(1.0).counts().stains() > 10, "{last}");
    }
}
