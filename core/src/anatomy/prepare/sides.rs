//! Which side of the body each limb is really on, and which bone is each bone's twin on the other side.
//!
//! Names do not settle it: in a mirrored character the bone called `LeftArm` moves the right arm.

use glam::{Affine3A, Vec3};

use super::face::eye_bones;
use super::rig::{Rig, ancestors};
use crate::{Bone, ModelDesc, Segment, SegmentId};

/// Takes rest space to its mirror image, with left and right changed over.
pub(crate) const ACROSS: Vec3 = Vec3::new(-1.0, 1.0, 1.0);

/// How far ahead of its joint a foot or the eyes must be to show which way the body faces, as a share of that joint's
/// distance from the pelvis. A person's are at about a tenth.
const CLEAR_LEAD: f32 = 0.025;

/// Of the left arm and the left thigh, those that `rig` has found on the right of the body.
pub(super) fn crossed_limbs(desc: &ModelDesc, rig: &Rig) -> Vec<Segment> {
    let placed = desc.source_from_bones();
    let Some(axes) = rig.axes(&placed) else { return Vec::new() };
    let backward = faces_backward(desc, rig, &placed, axes.row(2));
    let left = if backward { -axes.row(0) } else { axes.row(0) };
    let joint = |segment: Segment| rig.bone(segment).map(|bone| Vec3::from(placed[bone].translation));
    let is_crossed = |limb: &Segment| {
        let apart = limb.subtree().iter().find_map(|segment| Some(joint(segment)? - joint(segment.twin())?));
        apart.map_or(backward, |apart| apart.dot(left) < 0.0)
    };
    [Segment::ArmL, Segment::UplegL].into_iter().filter(is_crossed).collect()
}

/// Whether the body faces against `forward`. Its feet say so, or failing them its eyes, or else a mirror above its
/// pelvis. The last alone would miss a mirror that has been applied to the bones' places, as most converters do.
fn faces_backward(desc: &ModelDesc, rig: &Rig, placed: &[Affine3A], forward: Vec3) -> bool {
    let origin = |bone: usize| Vec3::from(placed[bone].translation);
    let vote = |segment: Segment, point: Option<Vec3>| {
        let joint = origin(rig.bone(segment)?);
        let lead = (point? - joint).dot(forward);
        (lead.abs() > CLEAR_LEAD * joint.distance(origin(rig.pelvis))).then_some(lead.signum())
    };
    let skin = desc.skin_of_bones();
    let middle = |segment: Segment| {
        let bones = || (0..placed.len()).filter(move |&bone| rig.segment_of[bone] == segment);
        let of_bones = || bones().map(|bone| Centroid::of(origin(bone), 1.0)).sum::<Centroid>().middle();
        bones().map(|bone| skin[bone]).sum::<Centroid>().middle().or_else(of_bones)
    };
    let feet: f32 = [Segment::FootL, Segment::FootR].into_iter().filter_map(|foot| vote(foot, middle(foot))).sum();
    let eyes = desc.eyes.map(|eyes| eyes.map(Vec3::from)).or(eye_bones(&desc.bones).map(|eyes| eyes.map(origin)));
    let by_eyes = vote(Segment::Head, eyes.map(|[left, right]| left.midpoint(right)));
    let by_feet = (feet != 0.0).then_some(feet);
    by_feet.or(by_eyes).unwrap_or(placed[rig.pelvis].matrix3.determinant()) < 0.0
}

/// For each bone, the one that does its job on the other side, if there is one. A bone in the middle is its own twin.
/// `origins` are where the bones start in the upright body.
pub(crate) fn twins(bones: &[Bone], rig: &Rig, origins: &[Vec3]) -> Vec<Option<usize>> {
    // Two collarbones may start in one place, so a bone goes by the middle of all that it carries.
    let mut carried: Vec<Centroid> = origins.iter().map(|&origin| Centroid::of(origin, 1.0)).collect();
    for (index, bone) in bones.iter().enumerate().rev() {
        bone.parent.into_iter().for_each(|parent| carried[parent] = carried[parent] + carried[index]);
    }
    let reach = |bone: usize| {
        carried[bone].middle().unwrap_or_default() - bones[bone].parent.map_or(Vec3::ZERO, |parent| origins[parent])
    };
    let reaches: Vec<Vec3> = (0..bones.len()).map(reach).collect();
    let opposite = |bone: usize, parent: Option<usize>| {
        let gap = |other: usize| reaches[other].distance_squared(reaches[bone] * ACROSS);
        let children = (0..bones.len()).filter(|&other| bones[other].parent == parent);
        children.min_by(|&a, &b| gap(a).total_cmp(&gap(b)).then((a != bone).cmp(&(b != bone))))
    };
    let mut twins: Vec<Option<usize>> = vec![None; bones.len()];
    for bone in ancestors(bones, rig.pelvis).chain(rig.spine.iter().copied()) {
        twins[bone] = Some(bone);
    }
    for segment in SegmentId::all() {
        rig.bone(segment).into_iter().for_each(|bone| twins[bone] = rig.bone(segment.twin()));
    }
    for (index, bone) in bones.iter().enumerate() {
        let twin_parent = bone.parent.map_or(Some(None), |parent| twins[parent].map(Some));
        let mutual = || opposite(index, twin_parent?).filter(|&twin| opposite(twin, bone.parent) == Some(index));
        twins[index] = twins[index].or_else(mutual);
    }
    twins
}

/// A running weighted mean of points.
#[derive(Clone, Copy, Default)]
pub(crate) struct Centroid {
    sum: Vec3,
    pub weight: f32,
}

impl Centroid {
    pub fn of(point: Vec3, weight: f32) -> Self {
        Self { sum: point * weight, weight }
    }

    /// `None` if it has no points.
    pub fn middle(self) -> Option<Vec3> {
        (self.weight > 0.0).then(|| self.sum / self.weight)
    }
}

impl std::ops::Add for Centroid {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { sum: self.sum + other.sum, weight: self.weight + other.weight }
    }
}

impl std::iter::Sum for Centroid {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |total, each| total + each)
    }
}
