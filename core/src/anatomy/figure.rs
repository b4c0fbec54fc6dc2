//! A body, or a piece of one, as it stands in one step.

use std::sync::Arc;

use glam::{Affine3A, Mat3A, Vec3, Vec3A};
use serde::{Deserialize, Serialize};

use crate::{BodyId, Capsule, Model, Part, PieceId, PreparedVertex, Profile, Segment, SegmentSet};

/// Takes rest space to the world for the skin on one bone: three axes, then the translation.
pub type BoneMatrix = [[f32; 3]; 4];

pub(crate) fn affine(matrix: &BoneMatrix) -> Affine3A {
    Affine3A::from_cols_array_2d(matrix)
}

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
    /// It burst, and only pieces are left.
    Gone,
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
    /// The segments that it has.
    pub segments: SegmentSet,
    /// The body's health.
    pub health: f32,
    /// The body's state.
    pub state: BodyState,
    /// From 1 down to 0 as it fades away.
    pub presence: f32,
    /// A promise that its pose is the one of the step before, which then costs nothing to follow.
    pub still: bool,
}

/// The sphere in which a shot meets a segment's joint.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Joint {
    /// The segment that starts here.
    pub segment: Segment,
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
            segments,
            health,
            state: BodyState::Standing,
            presence: 1.0,
            still: false,
        }
    }

    /// The parts that it has, each with its index in the model and its capsule in the world.
    pub fn capsules(&self) -> impl Iterator<Item = (usize, &'a Part, Capsule)> + use<'a> {
        let Self { model, bones, segments, .. } = *self;
        model
            .parts()
            .iter()
            .enumerate()
            .filter(move |(_, part)| segments.contains(part.segment))
            .filter_map(move |(index, part)| Some((index, part, part.capsule.moved(affine(bones.get(part.bone)?)))))
    }

    /// The joint of every segment that it has, and that hangs from another that it has. With no pose there is none.
    pub fn joints(&self) -> impl Iterator<Item = Joint> + use<'a> {
        let Self { model, profile, bones, segments, .. } = *self;
        self.capsules().filter_map(move |(_, part, capsule)| {
            let (segment, rule) = (part.segment, profile.limbs.rule(part.segment)?);
            let start = affine(&bones[part.bone]).transform_point3(part.joint.into()).into();
            let at = if segment == Segment::Head { capsule.centre() } else { start };
            segments.contains(segment.parent()?).then_some(Joint { segment, at, radius: rule.radius * model.scale() })
        })
    }

    /// Whether the pose has a finite matrix for every bone.
    pub(crate) fn is_posed(&self) -> bool {
        self.bones.len() == self.model.bone_count()
            && self.bones.as_flattened().as_flattened().iter().all(|n| n.is_finite())
    }

    /// The point of the skin that a blow meets as it passes `at` along `direction`, near `segment`.
    pub(crate) fn skin_under(&self, segment: Segment, at: Vec3, direction: Vec3) -> Option<SkinPoint> {
        let gap = |capsule: &Capsule| capsule.offset(at).length() - capsule.radius;
        let struck = self.capsules().filter(|(_, part, _)| part.segment == segment);
        let (_, part, _) = struck.min_by(|a, b| gap(&a.2).total_cmp(&gap(&b.2)))?;
        let rest_from_world = affine(&self.bones[part.bone]).inverse();
        let at = rest_from_world.transform_point3(at);
        let direction = rest_from_world.transform_vector3(direction).try_normalize()?;
        let index = self.model.patches.struck(self.segments, at, direction)?;
        let (vertex, segment) = (&self.model.mesh.vertices[index], self.model.mesh.segment_of[index]);
        let mut point = SkinPoint::at(vertex, vertex.normal.into(), segment);
        let on_plane = at + direction * ((point.rest - at).dot(point.normal) / direction.dot(point.normal));
        point.rest += (on_plane - point.rest).clamp_length_max(0.02 * self.model.scale());
        Some(point)
    }
}

/// A point that sticks to the skin through any pose.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct SkinPoint {
    pub rest: Vec3,
    /// In rest space.
    pub normal: Vec3,
    pub segment: Segment,
    pub bones: [u16; 4],
    pub weights: [f32; 4],
}

impl SkinPoint {
    pub(super) fn at(vertex: &PreparedVertex, normal: Vec3, segment: Segment) -> Self {
        Self { rest: vertex.position.into(), normal, segment, bones: vertex.bones, weights: vertex.weights }
    }

    /// Takes rest space to the world for the skin round this point. `bones` must be a pose of its model.
    pub fn world_from_rest(&self, bones: &[BoneMatrix]) -> Affine3A {
        let mut sum = Affine3A { matrix3: Mat3A::ZERO, translation: Vec3A::ZERO };
        for (bone, weight) in self.bones.into_iter().zip(self.weights) {
            let matrix = affine(&bones[usize::from(bone)]);
            sum.matrix3 += matrix.matrix3 * weight;
            sum.translation += matrix.translation * weight;
        }
        sum
    }

    /// Its position and unit normal in the world.
    pub fn posed(&self, bones: &[BoneMatrix]) -> (Vec3, Vec3) {
        let matrix = self.world_from_rest(bones);
        (matrix.transform_point3(self.rest), matrix.transform_vector3(self.normal).normalize_or(Vec3::Y))
    }
}
