//! A body, or a piece of one, as it stands in one step.

mod limbs;
mod slice;
mod wear;

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

pub use limbs::{Limbs, PieceDesc};
pub use slice::{Slice, Sliced};
pub use wear::{Wear, Worn};

use crate::anatomy::{SkinPoint, affine, size_of};
use crate::{
    BodyId, BoneMatrix, Capsule, Error, Model, Part, PieceId, Portion, Profile, Segment, SegmentId, SegmentSet,
};

/// How alive a body is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum BodyState {
    /// On its feet.
    Standing,
    /// It has lost a leg.
    Crawling,
    /// It has no health, and its end is on the way.
    Dying,
    /// A corpse.
    Dead,
    /// It burst or faded away, and at most pieces are left. It keeps its id until it is removed.
    Gone,
    /// It has been knocked down, and is a ragdoll until it gets up. Only a body with reactions ever is.
    Fallen,
}

/// A body, or a severed piece of one, as it stands now.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Figure<'a> {
    /// The body that it is, or came from.
    pub body: BodyId,
    /// Its own name, if it is a piece.
    pub piece: Option<PieceId>,
    /// Its shape.
    pub model: &'a Arc<Model>,
    /// Its kind.
    pub profile: &'a Arc<Profile>,
    /// Its pose: one matrix for each of the model's bones.
    pub bones: &'a [BoneMatrix],
    /// The weight of each of the model's morphs, from -10 to 10. With none, all are as they are at rest.
    pub morphs: &'a [f32],
    /// The segments that it has.
    pub segments: SegmentSet,
    /// What slices have left of those. By default, all.
    pub portion: &'a Portion,
    /// The body's health.
    pub health: f32,
    /// The body's state.
    pub state: BodyState,
    /// From 1 down to 0 as it fades away.
    pub presence: f32,
    /// A promise that its pose is the one of the step before, which then costs nothing to follow.
    pub still: bool,
    /// A point near its pelvis that is on its own side of every wall, such as the middle of its character controller.
    /// Its gut and its gibs come out on that side. Without one the pelvis decides, which a clip can put through a wall.
    pub anchor: Option<[f32; 3]>,
}

/// The sphere in which a shot meets a segment's joint.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Joint {
    /// The segment that starts here, or the torso if that is an extra one.
    pub segment: Segment,
    /// The segment that starts here, extra or not.
    pub id: SegmentId,
    /// Where it is in the world. The head's is in the middle of the head.
    pub at: [f32; 3],
    /// Its radius.
    pub radius: f32,
}

impl<'a> Figure<'a> {
    /// A whole body, standing, at full health.
    pub fn new(body: BodyId, model: &'a Arc<Model>, profile: &'a Arc<Profile>, bones: &'a [BoneMatrix]) -> Self {
        let (segments, health) = (model.segments(), profile.health);
        Self {
            body,
            piece: None,
            model,
            profile,
            bones,
            morphs: &[],
            segments,
            portion: Portion::whole(),
            health,
            state: BodyState::Standing,
            presence: 1.0,
            still: false,
            anchor: None,
        }
    }

    /// How many times as large as its model it is posed. It is 1 unless its bones are scaled, or it has no pose.
    pub fn size(&self) -> f32 {
        let first = self.model.parts().iter().find(|part| self.segments.contains(part.id));
        first.and_then(|part| self.bones.get(part.bone)).map_or(1.0, |bone| size_of(&affine(bone)))
    }

    /// Its size in the world beside the usual body's. Lengths in rest space go by [`Model::scale`] instead.
    pub(crate) fn scale(&self) -> f32 {
        self.model.scale() * self.size()
    }

    /// The parts that it has, each with its index in the model and its capsule in the world. That of a part which has
    /// been sliced fits what is left.
    pub fn capsules(&self) -> impl Iterator<Item = (usize, &'a Part, Capsule)> + use<'a> {
        let bones = self.bones;
        self.rest_capsules()
            .filter_map(move |(index, part, capsule)| Some((index, part, capsule.moved(affine(bones.get(part.bone)?)))))
    }

    /// The same in rest space.
    #[doc(hidden)]
    pub fn rest_capsules(&self) -> impl Iterator<Item = (usize, &'a Part, Capsule)> + use<'a> {
        let Self { model, segments, portion, .. } = *self;
        let parts = model.parts().iter().enumerate().filter(move |(_, part)| segments.contains(part.id));
        parts.filter_map(move |(index, part)| {
            Some((index, part, portion.remnant(index).map_or(Some(part.capsule), |remnant| remnant.capsule)?))
        })
    }

    /// The volume of its flesh, less all that has been cut off. A litre weighs about a kilogram.
    pub fn litres(&self) -> f32 {
        let parts = self.model.parts().iter().enumerate().filter(|(_, part)| self.segments.contains(part.id));
        let litres = parts.map(|(index, _)| {
            self.portion.remnant(index).map_or_else(|| self.model.part_litres(index), |left| left.litres)
        });
        litres.sum::<f32>() * self.size() * self.size() * self.size()
    }

    /// Metres from the capsules of one of its segments to a point.
    #[doc(hidden)]
    pub fn gap(&self, segment: SegmentId, point: [f32; 3]) -> f32 {
        let own = self.capsules().filter(|(_, part, _)| part.id == segment);
        own.map(|(_, _, capsule)| capsule.distance(point)).fold(f32::MAX, f32::min)
    }

    /// Whether its profile lets it be cut as it now is.
    fn may_be_cut(&self) -> bool {
        self.profile.cut_limp || (self.piece.is_none() && self.state != BodyState::Dead)
    }

    /// The cuts at joints that lie open on it, each named by the segment beyond.
    pub(crate) fn open_cuts(&self) -> SegmentSet {
        let is_left = |cut: &SegmentId| {
            let stump = self.model.stumps[cut.index()].filter(|_| !self.portion.is_whole());
            stump.is_none_or(|stump| {
                self.portion
                    .keeps(if self.segments.contains(*cut) { *cut } else { stump.point.segment }, stump.point.rest)
            })
        };
        self.segments.open_cuts().ids().filter(is_left).collect()
    }

    /// The joint of every segment that it has, and that hangs from another that it has. With no pose there is none.
    pub fn joints(&self) -> impl Iterator<Item = Joint> + use<'a> {
        let Self { profile, bones, segments, portion, .. } = *self;
        let scale = self.scale();
        self.capsules().filter_map(move |(_, part, capsule)| {
            let (segment, rule) = (part.id, profile.limbs.rule(part.id)?);
            let start = affine(&bones[part.bone]).transform_point3(part.joint.into()).into();
            let at = if segment == SegmentId::HEAD { capsule.centre() } else { start };
            (segments.contains(segment.parent()?) && portion.keeps(segment, part.joint.into())).then_some(Joint {
                segment: part.segment,
                id: segment,
                at,
                radius: rule.radius * scale,
            })
        })
    }

    /// Checks that a sound pose of its model could be its own a step later. The error names the likely cause.
    #[doc(hidden)]
    pub fn check_next_pose(&self, bones: &[BoneMatrix]) -> Result<(), Error> {
        /// Its heights by which it may have moved. A sprinter covers a third of one in a slow step.
        const FURTHEST_DRIFT: f32 = 2.0;
        /// The factor by which it may have grown or shrunk.
        const MOST_GROWTH: f32 = 4.0;
        let refuse = |cause: String| Err(Error::invalid(format!("the pose of body {}", self.body.0), cause));
        let next = Figure { bones, ..*self };
        let growth = next.size() / self.size();
        if growth.max(growth.recip()) > MOST_GROWTH {
            return refuse(format!(
                "is {growth:.3} times as large as the last. One of the two is probably not in metres"
            ));
        }
        let place = |figure: &Figure| figure.capsules().next().map(|(_, _, capsule)| Vec3::from(capsule.centre()));
        match place(self).zip(place(&next)).map(|(from, to)| from.distance(to)) {
            Some(drift) if drift > FURTHEST_DRIFT * self.model.height() * self.size() => refuse(format!(
                "is {drift:.1} m from the last. Unless the body has been teleported, it is probably in model space or \
                 relative to the camera: give it in the world"
            )),
            _ => Ok(()),
        }
    }

    /// Whether the pose has a finite matrix for every bone.
    pub(crate) fn is_posed(&self) -> bool {
        self.bones.len() == self.model.bone_count()
            && self.bones.as_flattened().as_flattened().iter().all(|n| n.is_finite())
    }

    /// The point of the skin that a blow meets as it passes `at` along `direction`, near `segment`.
    pub(crate) fn skin_under(&self, segment: impl Into<SegmentId>, at: Vec3, direction: Vec3) -> Option<SkinPoint> {
        let segment = segment.into();
        let gap = |capsule: &Capsule| capsule.distance(at.into());
        let struck = self.capsules().filter(|(_, part, _)| part.id == segment);
        let (_, part, _) = struck.min_by(|a, b| gap(&a.2).total_cmp(&gap(&b.2)))?;
        let rest_from_world = affine(&self.bones[part.bone]).inverse();
        let at = rest_from_world.transform_point3(at);
        let direction = rest_from_world.transform_vector3(direction).try_normalize()?;
        self.model.skin_of_portion(self.segments, self.portion, at, direction)
    }
}
