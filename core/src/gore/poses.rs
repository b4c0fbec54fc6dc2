//! The cosmetic side's copy of every figure, in the last two steps.

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::trails::Sole;
use crate::anatomy::affine;
use crate::{BodyId, BodyState, BoneMatrix, Figure, Model, Part, PieceId, Profile, Segment, SegmentSet};

/// One figure.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Posed {
    pub body: BodyId,
    piece: Option<PieceId>,
    #[serde(with = "crate::stored::shared")]
    pub model: Arc<Model>,
    #[serde(with = "crate::stored::shared")]
    pub profile: Arc<Profile>,
    pub segments: SegmentSet,
    health: f32,
    pub state: BodyState,
    pub presence: f32,
    /// Whether `previous` and `bones` are the same.
    pub still: bool,
    pub bones: Vec<BoneMatrix>,
    pub previous: Vec<BoneMatrix>,
    centre: Vec3,
    pub(super) soles: [Sole; 2],
    /// Whether the host named it in this step. One that it did not name stays until the step's events are done.
    present: bool,
}

impl Posed {
    pub fn figure(&self) -> Figure<'_> {
        let Self { body, piece, segments, health, state, presence, still, .. } = *self;
        let (model, profile, bones) = (&self.model, &self.profile, &self.bones);
        Figure { body, piece, model, profile, bones, segments, health, state, presence, still }
    }

    pub fn health_share(&self) -> f32 {
        self.health / self.profile.health
    }

    pub fn is_piece(&self) -> bool {
        self.piece.is_some()
    }

    /// Whether it is a body that has not yet died.
    pub fn is_alive(&self) -> bool {
        !self.is_piece() && matches!(self.state, BodyState::Standing | BodyState::Crawling | BodyState::Dying)
    }

    /// The middle part of its trunk, or else its first part.
    pub fn trunk(&self) -> Option<&Part> {
        let parts = || self.model.parts().iter().filter(|part| self.segments.contains(part.segment));
        parts().take_while(|part| part.segment == Segment::Torso).take(2).last().or(parts().next())
    }

    /// Roughly the middle of its trunk.
    pub fn centre(&self) -> Vec3 {
        self.centre
    }

    fn find_centre(&mut self) {
        self.centre = self
            .trunk()
            .map_or(Vec3::ZERO, |part| affine(&self.bones[part.bone]).transform_point3(part.capsule.centre().into()));
    }

    /// Where the middle of a part was one step ago.
    pub fn was(&self, part: &Part) -> Vec3 {
        affine(&self.previous[part.bone]).transform_point3(part.capsule.centre().into())
    }

    /// The velocity of its trunk.
    pub fn velocity(&self, dt: f32) -> Vec3 {
        self.trunk().map_or(Vec3::ZERO, |part| (self.centre() - self.was(part)) / dt)
    }

    /// Its lowest point, under its middle.
    pub fn feet(&self) -> Vec3 {
        let lows = self.figure().capsules().map(|(_, _, capsule)| capsule.a[1].min(capsule.b[1]) - capsule.radius);
        self.centre().with_y(lows.fold(f32::INFINITY, f32::min))
    }
}

/// Every figure, in order of body and then of piece.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Poses(Vec<Posed>);

impl Poses {
    pub fn iter(&self) -> impl Iterator<Item = &Posed> + Clone {
        self.0.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Posed> {
        self.0.iter_mut()
    }

    /// A body and its pieces.
    pub fn of(&self, body: BodyId) -> &[Posed] {
        let rest = &self.0[self.0.partition_point(|posed| posed.body < body)..];
        &rest[..rest.partition_point(|posed| posed.body == body)]
    }

    /// The figure that has this segment of a body.
    pub fn holder(&self, body: BodyId, segment: Segment) -> Option<&Posed> {
        self.of(body).iter().filter(|posed| posed.segments.contains(segment)).max_by_key(|posed| posed.present)
    }

    /// Takes this step's figures. One with no usable pose keeps its last, and one that is not of the model that
    /// its body first had is left out.
    pub fn update<'a>(&mut self, figures: impl IntoIterator<Item = Figure<'a>>) {
        for posed in &mut self.0 {
            posed.present = false;
            if !std::mem::replace(&mut posed.still, true) {
                posed.previous.clone_from(&posed.bones);
            }
        }
        figures.into_iter().for_each(|figure| self.admit(&figure));
    }

    pub fn admit(&mut self, figure: &Figure) {
        if self.of(figure.body).first().is_some_and(|kin| !Arc::ptr_eq(&kin.model, figure.model)) {
            return;
        }
        match self.0.binary_search_by_key(&(figure.body, figure.piece), |posed| (posed.body, posed.piece)) {
            Ok(index) => {
                let posed = &mut self.0[index];
                (posed.segments, posed.health, posed.state) = (figure.segments, figure.health, figure.state);
                (posed.present, posed.presence) = (true, presence(figure));
                // A figure that was still may have been rolled back to another pose.
                let is_as_it_was = figure.still && posed.bones.first() == figure.bones.first();
                if !is_as_it_was && figure.is_posed() {
                    posed.bones.copy_from_slice(figure.bones);
                    posed.still = false;
                }
                posed.find_centre();
            }
            Err(index) if figure.is_posed() => self.insert(index, figure),
            Err(_) => {}
        }
    }

    pub fn shift(&mut self, by: Vec3) {
        let bones = self.0.iter_mut().flat_map(|posed| posed.bones.iter_mut().chain(&mut posed.previous));
        bones.for_each(|bone| bone[3] = (Vec3::from(bone[3]) + by).into());
        self.0.iter_mut().for_each(Posed::find_centre);
    }

    fn insert(&mut self, index: usize, figure: &Figure) {
        let Figure { body, piece, segments, health, state, .. } = *figure;
        // A new piece was, one step ago, part of the figure that it hung from.
        let hung_from = segments.iter().next().and_then(Segment::parent).and_then(|parent| self.holder(body, parent));
        let previous = hung_from.map_or(figure.bones, |whole| &whole.previous).to_vec();
        let (model, profile, bones) = (figure.model.clone(), figure.profile.clone(), figure.bones.to_vec());
        self.0.insert(
            index,
            Posed {
                body,
                piece,
                model,
                profile,
                segments,
                health,
                state,
                presence: presence(figure),
                still: false,
                bones,
                previous,
                centre: Vec3::ZERO,
                soles: Default::default(),
                present: true,
            },
        );
        self.0[index].find_centre();
    }

    pub fn drop_absent(&mut self) {
        self.0.retain(|posed| posed.present);
    }
}

fn presence(figure: &Figure) -> f32 {
    if figure.presence < 1.0 { figure.presence.max(0.0) } else { 1.0 }
}
