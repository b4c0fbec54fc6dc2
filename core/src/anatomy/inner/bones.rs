//! The bones under the flesh, as capsules. The ribs and the skull follow the skin, and are made in `interior/anatomy.glsl`.

use glam::Vec3;

use super::organs::{Ellipsoid, Trunk};
use crate::math::nearest_on_segment;
use crate::{Part, PieceKind, SegmentId};

/// A long bone's radius as a share of its limb's, and the most that it is. All metres are for a body of the usual height.
const BONE_SHARE: f32 = 0.25;
const THICKEST: f32 = 0.0165;
/// Where two bones lie side by side, the radius of each and its distance from their middle, in radii of a single bone.
const TWIN_RADIUS: f32 = 0.72;
const TWIN_SPREAD: f32 = 1.05;
/// The spine's joints in trunk space, and its radius in the back and in the neck.
const SPINE: [[f32; 3]; 4] = [[0.0, 0.0, -0.55], [0.0, 0.35, -0.36], [0.0, 0.75, -0.55], [0.0, 1.08, -0.3]];
const SPINE_RADIUS: f32 = 0.021;
const NECK_RADIUS: f32 = 0.015;
/// The left side's struts in trunk space, with their radii: the hip bone's crest, blade and front, and the collarbone.
const GIRDLES: [([f32; 3], [f32; 3], f32); 4] = [
    ([0.15, 0.14, -0.6], [0.68, 0.2, 0.05], 0.017),
    ([0.68, 0.2, 0.05], [0.5, 0.0, 0.0], 0.018),
    ([0.5, 0.0, 0.0], [0.0, -0.05, 0.42], 0.013),
    ([0.12, 1.0, 0.42], [0.95, 1.05, -0.05], 0.008),
];
/// The left half of the jaw and the foot of the skull, in the skull's radii from its centre.
const JAW: [[f32; 3]; 2] = [[0.58, -1.0, 0.0], [0.1, -1.5, 0.72]];
const JAW_RADIUS: f32 = 0.011;
const SKULL_FOOT: Vec3 = Vec3::new(0.0, -0.9, -0.2);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BoneKind {
    /// A tube of marrow.
    Long,
    /// A column of vertebrae.
    Spine,
    /// Solid, and spongy inside.
    Flat,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct InnerBone {
    pub kind: BoneKind,
    pub segment: SegmentId,
    pub ends: [Vec3; 2],
    pub radius: f32,
    /// There are two of it, this far each way from its line.
    pub spread: Vec3,
}

impl InnerBone {
    fn single(kind: BoneKind, segment: SegmentId, ends: [Vec3; 2], radius: f32) -> Self {
        Self { kind, segment, ends, radius, spread: Vec3::ZERO }
    }

    /// The nearest point of its line.
    pub fn nearest(&self, rest: Vec3) -> Vec3 {
        nearest_on_segment(self.ends[0], self.ends[1], rest)
    }

    /// Metres from its surface, as if it were single.
    pub fn distance(&self, rest: Vec3) -> f32 {
        self.nearest(rest).distance(rest) - self.radius
    }
}

/// One for each segment of every limb and tail.
pub(super) fn of_limbs(parts: &[Part], scale: f32) -> impl Iterator<Item = InnerBone> {
    parts.iter().enumerate().filter(|(_, part)| part.id.depth().is_some()).map(move |(index, part)| {
        let joint = Vec3::from(part.joint);
        let [a, b] = [part.capsule.a, part.capsule.b].map(Vec3::from);
        let tip = if a.distance(joint) > b.distance(joint) { a } else { b };
        let end = parts.iter().find(|next| next.parent == Some(index)).map_or(tip, |next| next.joint.into());
        let kind = if SegmentId::TAIL.subtree().contains(part.id) { BoneKind::Spine } else { BoneKind::Long };
        let bone =
            InnerBone::single(kind, part.id, [joint, end], (part.capsule.radius * BONE_SHARE).min(THICKEST * scale));
        let across = match part.id.named().and(part.id.piece()) {
            Some(PieceKind::Forearm | PieceKind::Hand) => Vec3::Z,
            Some(PieceKind::Shin | PieceKind::Foot) => Vec3::X,
            _ => return bone,
        };
        let spread = across.reject_from(end - joint).normalize_or_zero() * bone.radius * TWIN_SPREAD;
        InnerBone { radius: bone.radius * TWIN_RADIUS, spread, ..bone }
    })
}

fn both_sides(ends: [[f32; 3]; 2]) -> [[Vec3; 2]; 2] {
    [1.0, -1.0].map(|side| ends.map(|end| Vec3::from(end) * Vec3::new(side, 1.0, 1.0)))
}

/// The spine and, `with_girdles`, the pelvis and the collarbones.
pub(super) fn of_trunk(trunk: &Trunk, with_girdles: bool, scale: f32) -> impl Iterator<Item = InnerBone> {
    let bone = move |kind, ends: [Vec3; 2], radius: f32| {
        InnerBone::single(kind, SegmentId::TORSO, ends.map(|end| trunk.rest_of(end)), radius * scale)
    };
    let spine = SPINE.array_windows().map(move |ends| bone(BoneKind::Spine, ends.map(Vec3::from), SPINE_RADIUS));
    let girdles = GIRDLES.into_iter().filter(move |_| with_girdles);
    spine.chain(
        girdles.flat_map(move |(a, b, radius)| both_sides([a, b]).map(|ends| bone(BoneKind::Flat, ends, radius))),
    )
}

/// The neck and the jaw.
pub(super) fn of_head(skull: Ellipsoid, trunk: Option<&Trunk>, scale: f32) -> impl Iterator<Item = InnerBone> {
    let place = move |point: Vec3| skull.centre + skull.radii * point;
    let neck = trunk.map(|trunk| [trunk.rest_of(SPINE[SPINE.len() - 1].into()), place(SKULL_FOOT)]);
    let neck = neck.map(|ends| InnerBone::single(BoneKind::Spine, SegmentId::HEAD, ends, NECK_RADIUS * scale));
    let jaw = both_sides(JAW)
        .map(|ends| InnerBone::single(BoneKind::Flat, SegmentId::HEAD, ends.map(place), JAW_RADIUS * scale));
    neck.into_iter().chain(jaw)
}
