//! Carries what was saved over to a model or a level that has been edited since.

use std::ops::Add;
use std::sync::Arc;

use glam::{Affine3A, Quat, Vec3};

use super::records::{SavedModel, SavedPart, SavedSegment};
use crate::anatomy::{SkinPoint, affine};
use crate::scenery::Probe;
use crate::{BoneMatrix, Cast, Error, Model, Part, Scenery, SegmentId, SegmentSet};

/// The cosine of the angle from which a limb has been turned in the rest pose, as from a T to an A. Less than that is
/// only a change of its shape.
const TURNED_COSINE: f32 = 0.985;
/// Metres from a joint within which its part's middle gives it no direction, for a body of the usual height.
const LEAST_LENGTH: f32 = 0.03;
/// Metres that the skin under a mark may have moved. Any further, and what it was on has gone.
const SKIN_REACH: f32 = 0.06;
/// Metres within which the skin under a mark has not moved at all.
const SKIN_TOLERANCE: f32 = 0.01;
/// Metres under something loose within which there must be a floor.
const DEEPEST_FALL: f32 = 200.0;
/// Metres by which a floor may have risen over something loose, which is then lifted that far over it.
const MOST_RISE: f32 = 0.5;
const LIFT_CLEARANCE: f32 = 0.05;
/// Metres between two surfaces below which they may be the top and the underside of one floor.
const THICKEST_SLAB: f32 = 0.35;
/// Metres short of a surface at which a ray stops so as not to meet it.
const SEAM: f32 = 2e-3;
/// Metres a second below which something loose was lying on its floor.
pub const LYING_SPEED: f32 = 0.5;

/// How much of a save was dropped as it was opened, because an edit to the level or to a model has taken away what it lay on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LoadReport {
    /// Corpses with no floor under them. They are [`Gone`](crate::BodyState::Gone) now.
    pub corpses: usize,
    /// Severed pieces with no floor under them, or whose segments their model no longer has.
    pub pieces: usize,
    /// Craters where there is no longer ground to dig.
    pub craters: usize,
    /// Wounds and patches of blood where their model no longer has skin.
    pub marks: usize,
    /// Stains where the level no longer has a surface.
    pub stains: usize,
    /// Guts whose belly has gone.
    pub guts: usize,
    /// Gibs with no floor under them.
    pub gibs: usize,
    /// Corpses and pieces that are still there but have lost their pose. Only a save of version 1 has any, when the number
    /// of its model's bones has changed.
    pub poses: usize,
    /// Tiles of flowing or baked blood where the level no longer has a surface.
    pub blood_tiles: usize,
}

impl LoadReport {
    /// The number of things that were dropped, of every kind. It is 0 for a save that opened whole.
    pub fn total(&self) -> usize {
        let Self { corpses, pieces, craters, marks, stains, guts, gibs, poses, blood_tiles } = *self;
        corpses + pieces + craters + marks + stains + guts + gibs + poses + blood_tiles
    }
}

impl Add for LoadReport {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            corpses: self.corpses + other.corpses,
            pieces: self.pieces + other.pieces,
            craters: self.craters + other.craters,
            marks: self.marks + other.marks,
            stains: self.stains + other.stains,
            guts: self.guts + other.guts,
            gibs: self.gibs + other.gibs,
            poses: self.poses + other.poses,
            blood_tiles: self.blood_tiles + other.blood_tiles,
        }
    }
}

/// The metres by which to lift something loose at `point` so that it has a floor under it, if there is one.
///
/// What `was_lying` on its floor belongs on the nearest one, above or below. That takes it up with a raised storey, and
/// leaves it under a table.
pub fn footing(point: Vec3, was_lying: bool, scenery: &dyn Scenery) -> Option<f32> {
    let hit = |cast: Cast| Probe::unlimited(scenery).one(cast).flatten().map(|hit| cast.point(hit.share)[1]);
    let drop = hit(Cast::ray(point, point - Vec3::Y * DEEPEST_FALL)).map(|floor| point.y - floor);
    let rise = hit(Cast::ray(point + Vec3::Y * MOST_RISE, point)).map(|floor| floor - point.y);
    // A table has an underside between the point and its top. A slab that the point is inside has none.
    let is_in_a_slab = |rise: f32, drop: f32| {
        rise + drop < THICKEST_SLAB && hit(Cast::ray(point, point + Vec3::Y * (rise - SEAM))).is_none()
    };
    match (rise, drop) {
        (Some(rise), Some(drop)) if was_lying && (rise < drop || is_in_a_slab(rise, drop)) => {
            Some(rise + LIFT_CLEARANCE)
        }
        (_, Some(_)) => Some(0.0),
        (rise, None) => rise.map(|rise| rise + LIFT_CLEARANCE),
    }
}

impl SavedModel {
    pub(super) fn new(name: &str, model: &Model) -> Self {
        let part = |part: &Part| SavedPart {
            segment: SavedSegment::new(part.id),
            bone: part.bone as u32,
            joint: part.joint,
            centre: part.capsule.centre(),
        };
        Self {
            name: name.into(),
            skeleton: model.skeleton_hash(),
            skin: model.skin_hash(),
            height: model.height(),
            segments: SavedSegment::list(model.segments(), model),
            parts: model.parts().iter().map(part).collect(),
        }
    }
}

/// What is known to have changed in a model.
#[derive(Clone, Copy, PartialEq)]
enum Change {
    Nothing,
    /// A save of version 1 does not say, and the model has as many bones as it had.
    Unknown,
    Skin,
    Skeleton,
}

/// What a part of the model was in the saved one.
#[derive(Clone, Copy)]
struct Counterpart {
    old_bone: usize,
    /// In the old rest space.
    old_centre: Vec3,
    /// From the new rest space to the old. It is rigid, and takes the joint to where that was.
    old_from_new: Affine3A,
}

/// A model as it is now, beside what a save says that it was.
pub(crate) struct ModelFit {
    pub model: Arc<Model>,
    change: Change,
    old_segments: SegmentSet,
    /// Its height over what that was.
    pub growth: f32,
    /// For each of its parts.
    counterparts: Vec<Option<Counterpart>>,
}

impl ModelFit {
    /// `bone_count` is that of a saved pose, or 0.
    pub(super) fn new(model: &Arc<Model>, saved: Option<&SavedModel>, bone_count: usize) -> Result<Self, Error> {
        let mut fit = Self {
            model: model.clone(),
            change: if [0, model.bone_count()].contains(&bone_count) { Change::Unknown } else { Change::Skeleton },
            old_segments: model.segments_by_names(),
            growth: 1.0,
            counterparts: vec![None; model.parts().len()],
        };
        if let Some(saved) = saved {
            fit.change = match (saved.skeleton == model.skeleton_hash(), saved.skin == model.skin_hash()) {
                (true, true) => Change::Nothing,
                (true, false) => Change::Skin,
                (false, _) => Change::Skeleton,
            };
            fit.old_segments = SavedSegment::open_list(&saved.segments)?;
            if fit.change == Change::Skeleton {
                fit.growth = (model.height() / saved.height).clamp(1e-3, 1e3);
                fit.counterparts = (0..model.parts().len()).map(|index| counterpart(model, index, saved)).collect();
            }
        }
        Ok(fit)
    }

    /// Whether the save says too little of its bones for a pose to be carried over.
    pub(super) fn loses_poses(&self) -> bool {
        self.change == Change::Skeleton && self.counterparts.iter().all(Option::is_none)
    }

    /// The segments that a figure has now. One that the model has gained goes with the segment that carries it.
    pub(super) fn segments(&self, saved: SegmentSet) -> SegmentSet {
        let gained = self.model.segments() - self.old_segments;
        let is_carried =
            |set: SegmentSet, segment: SegmentId| segment.parent().is_some_and(|parent| set.contains(parent));
        let all =
            gained.ids().fold(saved, |set, segment| if is_carried(set, segment) { set | segment.into() } else { set });
        let own =
            if all.contains(SegmentId::TORSO) { self.model.segments() } else { self.model.segment_ids().collect() };
        all & own
    }

    /// A saved pose for the model as it is now. With other bones, each part is turned as its counterpart was and hung from
    /// its parent, and the first of `segments` stays where it was.
    pub(super) fn pose(&self, saved: &[BoneMatrix], segments: SegmentSet) -> Vec<BoneMatrix> {
        let fits = self.change != Change::Skeleton && saved.len() == self.model.bone_count();
        let Some(first) = saved.first().filter(|_| !fits) else { return saved.to_vec() };
        let mut posed: Vec<Affine3A> = Vec::new();
        let mut drift = None;
        for (part, counterpart) in self.model.parts().iter().zip(&self.counterparts) {
            let parent = part.parent.map(|parent| posed[parent]);
            let own = counterpart.and_then(|old| Some(affine(saved.get(old.old_bone)?) * old.old_from_new));
            let unhung = own.or(parent).unwrap_or(affine(first));
            let joint = Vec3::from(part.joint);
            let gap =
                parent.map_or(Vec3::ZERO, |parent| parent.transform_point3(joint) - unhung.transform_point3(joint));
            posed.push(Affine3A::from_translation(gap) * unhung);
            drift = drift.or(segments.contains(part.id).then_some(gap));
        }
        let back = Affine3A::from_translation(-drift.unwrap_or_default());
        self.model.bone_parts().iter().map(|&part| (back * posed[part]).to_cols_array_2d()).collect()
    }

    /// The point of the skin that a saved one is now, if there is still skin there, and how it has been turned in rest space.
    pub fn skin_point(&self, saved: SkinPoint) -> Option<(SkinPoint, Quat)> {
        if self.change == Change::Nothing {
            return self.has_bones_of(saved).then_some((saved, Quat::IDENTITY));
        }
        let (rest, turn) = self.new_from_old(saved);
        let mut lineage = [saved.segment].into_iter().chain(saved.segment.ancestors());
        let segment = lineage.find(|&segment| self.model.segment_ids().any(|own| own == segment))?;
        let found = self.model.skin_under(segment.into(), rest, -(turn * saved.normal).try_normalize()?)?;
        let moved = found.rest.distance(rest) / self.model.scale();
        if self.change == Change::Unknown && self.has_bones_of(saved) && moved < SKIN_TOLERANCE {
            return Some((saved, Quat::IDENTITY));
        }
        (moved < SKIN_REACH).then_some((found, turn))
    }

    /// The same for the middle of a cut, which is not on the skin.
    pub fn cut_point(&self, saved: SkinPoint, cut: SegmentId) -> Option<(SkinPoint, Quat)> {
        let stump = self.model.stumps[cut.index()]?.point;
        let is_as_it_was =
            self.has_bones_of(saved) && saved.rest.distance(stump.rest) < SKIN_TOLERANCE * self.model.scale();
        if is_as_it_was && matches!(self.change, Change::Nothing | Change::Unknown) {
            return Some((saved, Quat::IDENTITY));
        }
        let segment = if saved.segment == cut { cut } else { stump.segment };
        Some((SkinPoint { segment, ..stump }, Quat::from_rotation_arc(saved.normal.try_normalize()?, stump.normal)))
    }

    fn has_bones_of(&self, point: SkinPoint) -> bool {
        point.bones.iter().all(|&bone| usize::from(bone) < self.model.bone_count())
    }

    /// Takes a point from the old rest space to the new, with the nearest part of its segment.
    fn new_from_old(&self, point: SkinPoint) -> (Vec3, Quat) {
        let parts = self.model.parts().iter().zip(&self.counterparts);
        let own = parts.filter_map(|(part, old)| Some((part, old.filter(|_| part.id == point.segment)?)));
        let distance = |old: &Counterpart| old.old_centre.distance(point.rest);
        let Some((part, old)) = own.min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1))) else {
            return (point.rest * self.growth, Quat::IDENTITY);
        };
        let new_from_old = old.old_from_new.inverse();
        let joint = Vec3::from(part.joint);
        let rest = joint + (new_from_old.transform_point3(point.rest) - joint) * self.growth;
        (rest, Quat::from_mat3a(&new_from_old.matrix3))
    }
}

/// The saved part of the same segment as the model's part at `index`. The trunk's several parts pair off in order.
fn counterpart(model: &Model, index: usize, saved: &SavedModel) -> Option<Counterpart> {
    let part = &model.parts()[index];
    let earlier = model.parts()[..index].iter().filter(|other| other.id == part.id).count();
    let segment = SavedSegment::new(part.id);
    let old = saved.parts.iter().filter(|old| old.segment == segment).take(earlier + 1).last()?;
    let direction = |joint: [f32; 3], centre: [f32; 3]| {
        let along = Vec3::from(centre) - Vec3::from(joint);
        (along.length() > LEAST_LENGTH * model.scale()).then(|| along.normalize())
    };
    let directions = direction(part.joint, part.capsule.centre()).zip(direction(old.joint, old.centre));
    // Rest space is upright, so only a limb can have been turned in it.
    let is_limb = !matches!(part.id, SegmentId::TORSO | SegmentId::HEAD);
    let turned = directions.filter(|(new, old)| is_limb && new.dot(*old) < TURNED_COSINE);
    let turn = turned.map_or(Quat::IDENTITY, |(new, old)| Quat::from_rotation_arc(new, old));
    let old_from_new = Affine3A::from_rotation_translation(turn, Vec3::from(old.joint) - turn * Vec3::from(part.joint));
    Some(Counterpart { old_bone: old.bone as usize, old_centre: old.centre.into(), old_from_new })
}
