//! What a wound throws out: the things that the inner anatomy has there.

use glam::Vec3;

use super::wound::Wound;
use crate::anatomy::{OrganKind, SkinPoint};
use crate::gore::poses::PosedFigure;
use crate::{GibKind, SegmentId, Tissue};

/// The points along a wound at which the anatomy is asked.
const SAMPLES: usize = 4;
/// The heights in trunk space between which there are ribs.
const RIBS: std::ops::Range<f32> = 0.45..1.0;
/// The depth of wound from which bone breaks away.
const BREAKING_DEPTH: f32 = 1.0;

/// The kinds of gib that were in a wound, the deepest first. There is always meat.
pub(super) fn kinds_in(figure: &PosedFigure, point: SkinPoint, wound: &Wound) -> Vec<GibKind> {
    let inner = &figure.model.inner;
    let along = |index: usize| point.rest + wound.into * wound.reach * (index + 1) as f32 / SAMPLES as f32;
    let floor = along(SAMPLES - 1);
    let is_trunk = point.segment == SegmentId::TORSO;
    let organs = (0..SAMPLES).rev().filter(|_| is_trunk).filter_map(|index| inner.organ_at(along(index)));
    let mut kinds: Vec<GibKind> = organs.map(gib_of).collect();
    kinds.dedup();
    kinds.extend(inner.skull.filter(|skull| skull.radial(floor) < 0.8).map(|_| GibKind::Brain));
    if wound.depth >= BREAKING_DEPTH {
        let height = |rest: Vec3| inner.trunk.map(|trunk| trunk.trunk_from_rest().transform_point3(rest).y);
        let bone = inner.bones.get(inner.nearest_bone(point.segment, floor));
        let is_rib = is_trunk && height(point.rest).is_some_and(|height| RIBS.contains(&height));
        let is_reached =
            |bone: &crate::anatomy::InnerBone| (0..SAMPLES).any(|index| bone.distance(along(index)) < wound.size[1]);
        kinds.extend(is_rib.then_some(GibKind::Rib));
        kinds.extend((point.segment == SegmentId::HEAD || bone.is_some_and(is_reached)).then_some(GibKind::Shard));
    }
    kinds.retain(|kind| figure.profile.tissue.has(*kind));
    kinds.push(GibKind::Meat);
    kinds
}

fn gib_of(organ: OrganKind) -> GibKind {
    match organ {
        OrganKind::Heart => GibKind::Heart,
        OrganKind::Lung => GibKind::Lung,
        OrganKind::Liver => GibKind::Liver,
        OrganKind::Kidney => GibKind::Kidney,
        OrganKind::Gut => GibKind::Intestine,
    }
}

impl Tissue {
    /// Whether a body of it has what a gib is.
    pub(crate) fn has(&self, kind: GibKind) -> bool {
        kind == GibKind::Meat || if kind.is_bone() { self.has_bones } else { self.has_organs }
    }
}
