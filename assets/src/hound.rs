//! The hound: a black and tan dog, 0.63 m at the shoulder.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec3};
use gristle_core::{Channel, ClipDesc, Keys, ModelDesc, Substance};

use crate::clay::{Joint, flesh_out};
use crate::grub::{add_blob, material};

/// Metres across a triangle.
const CELL: f32 = 0.009;
const JOINTS: [Joint; 27] = [
    ("hips", "", [0.0, 0.52, -0.27], 0.078),
    ("loin", "hips", [0.0, 0.525, -0.13], 0.074),
    ("ribs", "loin", [0.0, 0.49, 0.04], 0.105),
    ("chest", "ribs", [0.0, 0.485, 0.19], 0.112),
    ("neck", "chest", [0.0, 0.57, 0.27], 0.068),
    ("head", "neck", [0.0, 0.7, 0.36], 0.05),
    ("brow", "head", [0.0, 0.725, 0.41], 0.055),
    ("muzzle", "brow", [0.0, 0.695, 0.48], 0.032),
    ("nose", "muzzle", [0.0, 0.68, 0.555], 0.024),
    ("earL", "head", [0.038, 0.755, 0.385], 0.021),
    ("ear_tipL", "earL", [0.056, 0.835, 0.38], 0.008),
    ("tail", "hips", [0.0, 0.55, -0.345], 0.026),
    ("tail_2", "tail", [0.0, 0.53, -0.46], 0.019),
    ("tail_3", "tail_2", [0.0, 0.535, -0.57], 0.015),
    ("tail_tip", "tail_3", [0.0, 0.59, -0.66], 0.009),
    ("upper_forelegL", "chest", [0.072, 0.49, 0.235], 0.054),
    ("lower_forelegL", "upper_forelegL", [0.082, 0.31, 0.18], 0.031),
    ("pasternL", "lower_forelegL", [0.072, 0.11, 0.195], 0.02),
    ("forepawL", "pasternL", [0.072, 0.026, 0.21], 0.021),
    ("foretoesL", "forepawL", [0.072, 0.023, 0.245], 0.023),
    ("haunchL", "hips", [0.058, 0.49, -0.275], 0.066),
    ("gaskinL", "haunchL", [0.084, 0.32, -0.215], 0.039),
    ("hockL", "gaskinL", [0.08, 0.165, -0.35], 0.02),
    ("hind_pawL", "hockL", [0.08, 0.026, -0.335], 0.019),
    ("hind_toesL", "hind_pawL", [0.08, 0.022, -0.3], 0.022),
    ("brisket", "chest", [0.0, 0.43, 0.17], 0.085),
    ("belly", "ribs", [0.0, 0.44, 0.05], 0.075),
];
const EYE: Vec3 = Vec3::new(0.03, 0.738, 0.448);
const NOSE: Vec3 = Vec3::new(0.0, 0.686, 0.57);

pub(crate) fn hound() -> ModelDesc {
    let mut desc = flesh_out(&JOINTS, CELL);
    desc.parts[0].material = material("coat", [1.0; 3], 0.62, Substance::Skin);
    desc.vertices
        .iter_mut()
        .for_each(|vertex| vertex.color = coat(vertex.position.into(), vertex.normal.into()).into());
    let (bare, eyes) = (desc.vertices.len(), [EYE, EYE.with_x(-EYE.x)]);
    let dark = material("eye", [0.008, 0.005, 0.004], 0.2, Substance::Hard);
    for (at, radius) in [(eyes[0], 0.0105), (eyes[1], 0.0105), (NOSE, 0.015)] {
        add_blob(
            &mut desc,
            &dark,
            1.0,
            Affine3A::from_scale_rotation_translation(Vec3::splat(radius), Quat::IDENTITY, at),
        );
    }
    let head = bone(&desc, "head") as u16;
    desc.vertices[bare..].iter_mut().for_each(|vertex| vertex.bones = [head; 4]);
    desc.eyes = Some(eyes.map(Into::into));
    desc.clips = vec![idle(&desc), walk(&desc)];
    desc
}

/// Its linear colour: tan, with a dark saddle and a pale underside.
fn coat(at: Vec3, normal: Vec3) -> Vec3 {
    const TAN: Vec3 = Vec3::new(0.3, 0.155, 0.06);
    const SADDLE: Vec3 = Vec3::new(0.035, 0.027, 0.022);
    const PALE: Vec3 = Vec3::new(0.52, 0.41, 0.28);
    let ramp = |from: f32, to: f32, value: f32| ((value - from) / (to - from)).clamp(0.0, 1.0);
    let ragged = 0.012 * libm::sinf(at.z * 61.0) * libm::sinf(at.z * 23.0 + at.x * 40.0);
    let saddle = ramp(0.47, 0.55, at.y + ragged) * ramp(0.33, 0.22, at.z);
    let mask = ramp(0.47, 0.53, at.z).max(ramp(0.77, 0.81, at.y));
    TAN.lerp(PALE, ramp(-0.2, -0.8, normal.y).max(ramp(0.09, 0.03, at.y))).lerp(SADDLE, saddle.max(mask))
}

fn bone(desc: &ModelDesc, name: &str) -> usize {
    desc.bones.iter().position(|bone| bone.name == name).unwrap_or_default()
}

/// A loop of so many seconds, in which `turn` takes the radians of its phase.
fn turning(bone: usize, seconds: f32, turn: impl Fn(f32) -> Quat) -> Channel {
    const KEYS: u8 = 24;
    let shares = || (0..=KEYS).map(|key| f32::from(key) / f32::from(KEYS));
    let turns = shares().map(|share| turn(share * TAU).into()).collect();
    Channel { bone, times: shares().map(|share| share * seconds).collect(), keys: Keys::Rotation(turns) }
}

/// It wags so many times in a loop, with each bone of the tail a little behind the last.
fn wag(desc: &ModelDesc, seconds: f32, wags: f32) -> impl Iterator<Item = Channel> {
    [("tail", 0.0), ("tail_2", 0.7), ("tail_3", 1.4)].into_iter().map(move |(name, lag)| {
        turning(bone(desc, name), seconds, |phase| Quat::from_rotation_y(0.2 * libm::sinf(wags * phase - lag)))
    })
}

fn idle(desc: &ModelDesc) -> ClipDesc {
    const SECONDS: f32 = 3.0;
    let look = turning(bone(desc, "neck"), SECONDS, |phase| Quat::from_rotation_y(0.1 * libm::sinf(phase)));
    ClipDesc::new("Idle".into(), wag(desc, SECONDS, 3.0).chain([look]).collect())
}

/// A trot: each foreleg goes with the hind leg across from it, and folds as it comes forward.
fn walk(desc: &ModelDesc) -> ClipDesc {
    const SECONDS: f32 = 0.9;
    // Each bone, its lag in turns, and the radians that it swings back and folds back.
    const MOVES: [(&str, f32, f32, f32); 6] = [
        ("upper_foreleg", 0.0, 0.27, 0.15),
        ("lower_foreleg", 0.0, 0.0, -0.55),
        ("pastern", 0.0, 0.0, 1.2),
        ("haunch", 0.5, 0.27, -0.25),
        ("gaskin", 0.5, 0.0, 0.55),
        ("hock", 0.5, 0.0, -0.5),
    ];
    let legs = MOVES.into_iter().flat_map(|(name, lag, swing, fold)| {
        [("L", lag), ("R", lag + 0.5)].map(|(side, lag)| {
            turning(bone(desc, &format!("{name}{side}")), SECONDS, |phase| {
                let (back, planted) = libm::sincosf(phase - lag * TAU);
                Quat::from_rotation_x(swing * back + fold * planted.min(0.0) * planted)
            })
        })
    });
    let neck =
        turning(bone(desc, "neck"), SECONDS, |phase| Quat::from_rotation_x(0.25 + 0.03 * libm::sinf(2.0 * phase)));
    ClipDesc::new("Walk".into(), legs.chain(wag(desc, SECONDS, 1.0)).chain([neck]).collect())
}
