//! The cosmetic side's copy of every figure, in the last two steps.

use std::sync::Arc;

use glam::{Affine3A, Vec3, Vec3A};
use serde::{Deserialize, Serialize};

use crate::anatomy::{SkinPoint, affine};
use crate::ignored::require;
use crate::{
    BodyId, BodyState, BoneMatrix, Capsule, Figure, IgnoreReason, Ignored, Model, Part, PieceId, Portion, Profile,
    SegmentId, SegmentSet,
};

/// A body or a piece, with its pose now and one step ago.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PosedFigure {
    pub body: BodyId,
    pub piece: Option<PieceId>,
    #[serde(with = "crate::named::by_name")]
    pub model: Arc<Model>,
    #[serde(with = "crate::named::by_name")]
    pub profile: Arc<Profile>,
    pub segments: SegmentSet,
    pub portion: Portion,
    health: f32,
    /// The share of its full health that it has lost with no loss of blood.
    pub spared: f32,
    /// The share that it lost in this step.
    just_lost: f32,
    /// Whether it has burst where that is not shown, and fades away where it stood.
    lingers: bool,
    pub state: BodyState,
    pub presence: f32,
    /// Whether `previous` and `bones` are the same.
    pub still: bool,
    /// Its skinning matrices, from rest space to the world.
    pub bones: Vec<BoneMatrix>,
    pub previous: Vec<BoneMatrix>,
    /// In a snapshot, the pose that the host draws it in. While it is empty, it is drawn between the other two.
    #[serde(skip)]
    pub drawn: Vec<BoneMatrix>,
    /// A weight for each of its model's morphs, now and one step ago.
    pub morphs: Vec<f32>,
    pub previous_morphs: Vec<f32>,
    /// As [`Figure::size`].
    pub size: f32,
    centre: Vec3,
    /// As [`Figure::anchor`].
    given_anchor: Option<Vec3>,
    /// Whether the host named it in this step. One that it did not name stays until the step's events are done.
    present: bool,
}

impl PosedFigure {
    pub fn figure(&self) -> Figure<'_> {
        let Self {
            body,
            piece,
            ref model,
            ref profile,
            ref bones,
            ref morphs,
            segments,
            ref portion,
            health,
            state,
            presence,
            still,
            ..
        } = *self;
        let anchor = self.given_anchor.map(Into::into);
        Figure { body, piece, model, profile, bones, morphs, segments, portion, health, state, presence, still, anchor }
    }

    /// The same in the pose that the host draws, if it has given one.
    pub fn shown(&self) -> Figure<'_> {
        Figure { bones: if self.drawn.is_empty() { &self.bones } else { &self.drawn }, ..self.figure() }
    }

    /// A bone's skinning matrix, `earlier` steps before a frame that is `blend` of the way through the last step.
    /// It is relative to `origin`, which is taken off first to keep its precision.
    pub fn bone_at(&self, bone: usize, blend: f32, earlier: f32, origin: Vec3) -> Affine3A {
        let relative = |matrix: &BoneMatrix| {
            let bone = affine(matrix);
            Affine3A { translation: bone.translation - Vec3A::from(origin), ..bone }
        };
        let before = relative(&self.previous[bone]);
        let now = relative(&self.bones[bone]);
        let (start, share) =
            self.drawn.get(bone).map_or((before, blend - earlier), |drawn| (relative(drawn), -earlier));
        Affine3A {
            matrix3: start.matrix3 + (now.matrix3 - before.matrix3) * share,
            translation: start.translation + (now.translation - before.translation) * share,
        }
    }

    /// Takes weights for its morphs that hold throughout the last step.
    pub fn hold_morphs(&mut self, weights: &[f32]) {
        self.morphs.clear();
        self.morphs.extend(morphs(&self.model, weights));
        self.previous_morphs.clone_from(&self.morphs);
    }

    /// Its size in the world beside the usual body's. Lengths in rest space go by [`Model::scale`] instead.
    pub fn scale(&self) -> f32 {
        self.model.scale() * self.size
    }

    /// How far each morph's weight is from that at rest, `blend` of the way through the last step.
    pub fn morph_changes(&self, blend: f32) -> impl Iterator<Item = f32> {
        let weights =
            self.previous_morphs.iter().zip(&self.morphs).map(move |(&then, &now)| crate::math::mix(then, now, blend));
        weights.zip(self.model.rest_morphs()).map(|(weight, at_rest)| weight - at_rest)
    }

    /// The most metres of rest space by which its morphs have moved any skin, at any time in the last step.
    pub fn morph_reach(&self) -> f32 {
        let changes = self.morph_changes(0.0).zip(self.morph_changes(1.0)).map(|(then, now)| then.abs().max(now.abs()));
        changes.zip(&self.model.fine_skin.morphs).map(|(change, morph)| change * morph.reach).sum()
    }

    /// Its health as its blood shows it, as a share of its full health.
    pub fn health_share(&self) -> f32 {
        self.true_health_share() + self.spared
    }

    pub fn true_health_share(&self) -> f32 {
        self.health / self.profile.health
    }

    /// Takes a share of the health that it has lost to have cost no blood.
    pub fn spare(&mut self, share: f32) {
        self.spared = (self.spared + share).min(1.0 - self.true_health_share()).max(0.0);
    }

    /// The same for a hit on one of its pieces, which has cost it health only if it took that piece off.
    pub fn spare_for_piece(&mut self, share: f32) {
        self.spare(share.min(self.just_lost));
    }

    /// Whether most of its health went with no loss of blood, so that its death has none either.
    pub fn is_bloodless(&self) -> bool {
        self.spared > 0.5
    }

    /// Makes it fade away, once the host no longer names it.
    pub fn linger(&mut self) {
        self.lingers = true;
        self.state = BodyState::Dead;
    }

    /// Whether a point of its body is on it.
    pub fn has(&self, point: &SkinPoint) -> bool {
        self.segments.contains(point.segment) && self.portion.keeps(point.segment, point.rest)
    }

    pub fn is_piece(&self) -> bool {
        self.piece.is_some()
    }

    /// Whether it is a body that has not yet died.
    pub fn is_alive(&self) -> bool {
        !self.is_piece()
            && matches!(self.state, BodyState::Standing | BodyState::Crawling | BodyState::Dying | BodyState::Fallen)
    }

    /// Whether it is dying only for the moment that its reactions take to bring it down.
    pub fn is_sinking(&self) -> bool {
        self.state == BodyState::Dying && self.profile.dying_time == 0.0
    }

    /// The middle part of its trunk, or else its first part.
    pub fn trunk(&self) -> Option<&Part> {
        let parts = || self.figure().rest_capsules().map(|(_, part, _)| part);
        parts().take_while(|part| part.id == SegmentId::TORSO).take(2).last().or(parts().next())
    }

    /// The point that says which side of a wall it is on. Unless the host gives one, it is the pelvis, which leans least.
    pub fn anchor(&self) -> Vec3 {
        self.given_anchor.unwrap_or_else(|| self.pelvis())
    }

    fn pelvis(&self) -> Vec3 {
        let Some((_, part, capsule)) = self.figure().rest_capsules().next() else {
            return self.centre;
        };
        // The living stand over the joint. Physics keeps only the capsule of the dead out of the level.
        let point = if self.is_alive() { part.joint } else { capsule.centre() };
        affine(&self.bones[part.bone]).transform_point3(point.into())
    }

    /// Roughly the middle of its trunk.
    pub fn centre(&self) -> Vec3 {
        self.centre
    }

    fn find_centre(&mut self) {
        self.centre = self.trunk().map_or(Vec3::ZERO, |part| self.centre_of(part));
    }

    /// Where the middle of a part is.
    pub fn centre_of(&self, part: &Part) -> Vec3 {
        affine(&self.bones[part.bone]).transform_point3(part.capsule.centre().into())
    }

    /// Where the middle of a part was one step ago.
    pub fn previous_centre_of(&self, part: &Part) -> Vec3 {
        affine(&self.previous[part.bone]).transform_point3(part.capsule.centre().into())
    }

    /// The velocity of its trunk.
    pub fn velocity(&self, dt: f32) -> Vec3 {
        self.trunk().map_or(Vec3::ZERO, |part| (self.centre() - self.previous_centre_of(part)) / dt)
    }

    /// The capsules of its parts, in the world.
    pub fn capsules(&self) -> impl Iterator<Item = Capsule> {
        self.figure().capsules().map(|(_, _, capsule)| capsule)
    }

    /// Its lowest point, under its middle.
    pub fn feet(&self) -> Vec3 {
        let lows = self.capsules().map(|capsule| capsule.a[1].min(capsule.b[1]) - capsule.radius);
        self.centre().with_y(lows.fold(f32::INFINITY, f32::min))
    }

    /// Takes this step's state, and its pose if that is usable.
    fn follow(&mut self, figure: &Figure) -> Result<(), IgnoreReason> {
        self.segments = figure.segments;
        self.portion.clone_from(figure.portion);
        if !Arc::ptr_eq(&self.profile, figure.profile) {
            self.profile = figure.profile.clone();
        }
        self.just_lost = ((self.health - figure.health) / self.profile.health).max(0.0);
        self.health = figure.health;
        self.spare(0.0);
        self.lingers = false;
        self.state = figure.state;
        self.presence = presence(figure);
        self.present = true;
        self.given_anchor = anchor(figure);
        self.morphs.clear();
        self.morphs.extend(morphs(figure.model, figure.morphs));
        // A figure that was still may have been rolled back to another pose.
        let is_as_it_was = figure.still && self.bones.first() == figure.bones.first();
        let has_moved = !is_as_it_was && figure.is_posed();
        if has_moved {
            self.bones.copy_from_slice(figure.bones);
            self.still = false;
        }
        self.size = self.figure().size();
        self.find_centre();
        require(is_as_it_was || has_moved, IgnoreReason::BadPose)
    }
}

/// The lists of a figure that has gone.
#[derive(Default)]
pub(crate) struct PoseBuffers {
    poses: [Vec<BoneMatrix>; 3],
    morphs: [Vec<f32>; 2],
}

fn refilled<T: Copy>(mut list: Vec<T>, values: &[T]) -> Vec<T> {
    values.clone_into(&mut list);
    list
}

/// Every figure, in order of body and then of piece.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Poses(Vec<PosedFigure>);

impl Poses {
    pub fn iter(&self) -> impl Iterator<Item = &PosedFigure> + Clone {
        self.0.iter()
    }

    /// A body and its pieces.
    pub fn of(&self, body: BodyId) -> &[PosedFigure] {
        let rest = &self.0[self.0.partition_point(|posed| posed.body < body)..];
        &rest[..rest.partition_point(|posed| posed.body == body)]
    }

    /// A body itself, or one of its pieces.
    pub fn get_mut(&mut self, body: BodyId, piece: Option<PieceId>) -> Option<&mut PosedFigure> {
        let index = self.0.binary_search_by_key(&(body, piece), |posed| (posed.body, posed.piece)).ok()?;
        Some(&mut self.0[index])
    }

    /// Becomes a copy of `source`. The lists of the figures that it had are kept in `spare`, for the next to use.
    pub fn copy_from(&mut self, source: &Self, spare: &mut Vec<PoseBuffers>) {
        // In reverse, so that each figure gets back its own lists, which are large enough.
        spare.extend(self.0.drain(..).rev().map(|posed| PoseBuffers {
            poses: [posed.bones, posed.previous, posed.drawn],
            morphs: [posed.morphs, posed.previous_morphs],
        }));
        self.0.extend(source.iter().map(|posed| {
            let PoseBuffers { poses: [bones, previous, drawn], morphs: [morphs, previous_morphs] } =
                spare.pop().unwrap_or_default();
            PosedFigure {
                model: posed.model.clone(),
                profile: posed.profile.clone(),
                portion: posed.portion.clone(),
                bones: refilled(bones, &posed.bones),
                previous: refilled(previous, &posed.previous),
                drawn: refilled(drawn, &posed.drawn),
                morphs: refilled(morphs, &posed.morphs),
                previous_morphs: refilled(previous_morphs, &posed.previous_morphs),
                ..*posed
            }
        }));
        spare.reserve(self.0.len());
    }

    /// The figures that have some of this segment of a body. There is only one unless it has been sliced.
    pub fn holders(&self, body: BodyId, segment: SegmentId) -> impl DoubleEndedIterator<Item = &PosedFigure> {
        self.of(body).iter().filter(move |posed| posed.segments.contains(segment))
    }

    /// The figure that has a point of a body.
    pub fn holder_of(&self, body: BodyId, point: &SkinPoint) -> Option<&PosedFigure> {
        self.holders(body, point.segment).filter(|posed| posed.has(point)).max_by_key(|posed| posed.present)
    }

    /// The first figure that has this segment of a body.
    pub fn holder(&self, body: BodyId, segment: impl Into<SegmentId>) -> Option<&PosedFigure> {
        self.holders(body, segment.into()).rev().max_by_key(|posed| posed.present)
    }

    /// The same, or why there is none.
    pub fn require(&self, body: BodyId, segment: impl Into<SegmentId>) -> Result<&PosedFigure, IgnoreReason> {
        require(!self.of(body).is_empty(), IgnoreReason::UnknownBody)?;
        self.holder(body, segment).ok_or(IgnoreReason::MissingSegment)
    }

    /// Takes this step's figures.
    pub fn update<'a>(&mut self, figures: impl IntoIterator<Item = Figure<'a>>, ignored: &mut Ignored) {
        for posed in &mut self.0 {
            posed.present = false;
            posed.previous_morphs.clone_from(&posed.morphs);
            if !std::mem::replace(&mut posed.still, true) {
                posed.previous.clone_from(&posed.bones);
            }
        }
        for figure in figures {
            ignored.unless(self.admit(&figure));
            // It is shown as if it were whole and unhurt.
            ignored.unless(require(!figure.health.is_nan() && !figure.presence.is_nan(), IgnoreReason::BadValue));
            let are_followed =
                figure.morphs.is_empty() || morphs(figure.model, figure.morphs).eq(figure.morphs.iter().copied());
            ignored.unless(require(are_followed, IgnoreReason::BadValue));
        }
    }

    /// Takes one figure. One with no usable pose keeps its last, and one that is not of the model that its body first
    /// had is left out.
    pub fn admit(&mut self, figure: &Figure) -> Result<(), IgnoreReason> {
        let known = self.of(figure.body).first();
        require(known.is_none_or(|known| Arc::ptr_eq(&known.model, figure.model)), IgnoreReason::ChangedModel)?;
        match self.0.binary_search_by_key(&(figure.body, figure.piece), |posed| (posed.body, posed.piece)) {
            Ok(index) => self.0[index].follow(figure),
            Err(index) => require(figure.is_posed(), IgnoreReason::BadPose).map(|()| self.insert(index, figure)),
        }
    }

    fn insert(&mut self, index: usize, figure: &Figure) {
        // A new piece was, one step ago, part of the figure that it hung from.
        let parent = figure.segments.ids().next().and_then(SegmentId::parent);
        let hung_from =
            parent.filter(|_| figure.portion.is_whole()).and_then(|parent| self.holder(figure.body, parent));
        let posed = PosedFigure {
            given_anchor: anchor(figure),
            body: figure.body,
            piece: figure.piece,
            model: figure.model.clone(),
            profile: figure.profile.clone(),
            segments: figure.segments,
            portion: figure.portion.clone(),
            health: figure.health,
            spared: 0.0,
            just_lost: 0.0,
            lingers: false,
            state: figure.state,
            presence: presence(figure),
            still: false,
            bones: figure.bones.to_vec(),
            previous: hung_from.map_or(figure.bones, |whole| &whole.previous).to_vec(),
            drawn: Vec::new(),
            morphs: morphs(figure.model, figure.morphs).collect(),
            previous_morphs: morphs(figure.model, figure.morphs).collect(),
            size: figure.size(),
            centre: Vec3::ZERO,
            present: true,
        };
        self.0.insert_mut(index, posed).find_centre();
    }

    /// Forgets the figures that the host did not name in this step. One that lingers loses `fading` of its presence.
    pub fn drop_absent(&mut self, fading: f32) {
        self.0.retain_mut(|posed| {
            posed.presence -= if posed.lingers { fading } else { 0.0 };
            posed.present || (posed.lingers && posed.presence > 0.0)
        });
    }

    pub fn retain(&mut self, keep: impl FnMut(&PosedFigure) -> bool) {
        self.0.retain(keep);
    }

    pub fn shift(&mut self, by: Vec3) {
        let bones = self.0.iter_mut().flat_map(|posed| posed.bones.iter_mut().chain(&mut posed.previous));
        bones.for_each(|bone| bone[3] = (Vec3::from(bone[3]) + by).into());
        self.0.iter_mut().flat_map(|posed| &mut posed.given_anchor).for_each(|anchor| *anchor += by);
        self.0.iter_mut().for_each(PosedFigure::find_centre);
    }
}

fn anchor(figure: &Figure) -> Option<Vec3> {
    figure.anchor.map(Vec3::from).filter(|anchor| anchor.is_finite())
}

/// A weight for each of its model's morphs. One that is missing or out of range is as it is at rest.
fn morphs(model: &Model, given: &[f32]) -> impl Iterator<Item = f32> {
    let mut given = given.iter().copied();
    let rest = model.rest_morphs();
    rest.map(move |at_rest| given.next().filter(|weight| weight.abs() <= crate::Morph::MOST_WEIGHT).unwrap_or(at_rest))
}

fn presence(figure: &Figure) -> f32 {
    if figure.presence < 1.0 { figure.presence.max(0.0) } else { 1.0 }
}
