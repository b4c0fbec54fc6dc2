//! What is under the skin: one anatomy for each model, which wounds, stumps, slices and gibs all read. It is all in rest space.

mod bones;
mod organs;
mod solid;

use std::collections::BTreeMap;

use glam::Vec3;

pub(crate) use bones::{BoneKind, InnerBone};
pub(crate) use organs::{Ellipsoid, ORGAN_COUNT, OrganKind, Trunk};
pub(crate) use solid::{LEVELS_PER_CELL, SKIN_LEVEL, Solid};

use super::model::{Model, Skeleton, trunk_turn};
use super::prepare::cut_planes::CutPlanes;
use crate::math::Bounds;
use crate::{Part, Plan, PreparedMesh, PreparedVertex, Segment, SegmentId, SegmentSet};

/// More bones than any body has.
pub(crate) const MOST_BONES: usize = 80;
/// The top of a head, which is measured for its skull: the most of its height over its width, and the share that it is
/// then of that height.
const HEAD_ASPECT: f32 = 1.45;
const SKULL_SHARE: f32 = 0.64;

#[derive(Debug)]
pub(crate) struct Inner {
    pub solid: Solid,
    /// For each point of the grid, the index of the bone that its muscle runs along.
    pub bone_of: Vec<u8>,
    pub bones: Vec<InnerBone>,
    /// Only people and quadrupeds have one, and with it ribs and organs.
    pub trunk: Option<Trunk>,
    pub organs: Vec<(OrganKind, Ellipsoid)>,
    pub skull: Option<Ellipsoid>,
    pub chunks: Vec<Chunk>,
}

/// The points of the grid that are in one part, and move with one.
#[derive(Debug)]
pub(crate) struct Chunk {
    pub segment: SegmentId,
    pub part: usize,
    /// A limb's segment runs a little past its next joint, and that much moves with the next part.
    pub mover: usize,
    pub points: Vec<Vec3>,
    pub bounds: Bounds,
}

/// What an anatomy is fitted to.
pub(super) struct Outside<'a> {
    pub skeleton: &'a Skeleton,
    pub mesh: &'a PreparedMesh,
    pub cuts: &'a CutPlanes,
    pub parts: &'a [Part],
    pub part_of: &'a [usize],
    pub height: f32,
}

impl Outside<'_> {
    fn triangles(&self) -> Vec<[usize; 3]> {
        let all = self.mesh.skin_ranges(SegmentSet::ALL).flat_map(|range| self.mesh.triangles(range));
        all.map(|corners| corners.map(|corner| corner as usize))
            .filter(|corners| !self.mesh.of_prop[corners[0]])
            .collect()
    }

    /// The part that a point is in, and the one that it moves with.
    fn parts_of(&self, inside: &solid::Inside) -> [usize; 2] {
        let skin = &self.mesh.vertices[inside.vertex];
        let beside = self.mesh.segment_of[inside.vertex];
        let is_uncut = self.cuts.segment_of(skin) != beside;
        let moved = PreparedVertex { position: inside.rest.into(), ..*skin };
        let segment = if is_uncut { beside } else { self.cuts.segment_of(&moved) };
        let mover = self.part_of[usize::from(skin.bones[0])];
        if self.parts[mover].id == segment {
            return [mover; 2];
        }
        let gap = |index: &usize| self.parts[*index].capsule.offset(inside.rest).length_squared();
        let own = (0..self.parts.len()).filter(|&index| self.parts[index].id == segment);
        let part = own.min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(0);
        [part, if segment == SegmentId::TORSO { part } else { mover }]
    }

    fn between(&self, left: Segment) -> Option<Vec3> {
        Some(self.skeleton.joint(left)?.midpoint(self.skeleton.joint(left.twin())?))
    }
}

impl Inner {
    pub(super) fn fit(outside: &Outside) -> Self {
        let (solid, inside) = Solid::new(|vertex| outside.mesh.vertices[vertex].position.into(), &outside.triangles());
        let mut sorted: BTreeMap<[usize; 2], Vec<&solid::Inside>> = BTreeMap::new();
        inside.iter().for_each(|point| sorted.entry(outside.parts_of(point)).or_default().push(point));
        let chunks = sorted.iter().map(|(&[part, mover], points)| {
            let points: Vec<Vec3> = points.iter().map(|point| point.rest).collect();
            Chunk { segment: outside.parts[part].id, part, mover, bounds: Bounds::of(points.iter().copied()), points }
        });
        let chunks: Vec<Chunk> = chunks.collect();
        let points_of = |segment| {
            chunks.iter().filter(move |chunk| chunk.segment == segment).flat_map(|chunk| chunk.points.iter().copied())
        };

        let scale = outside.height / Model::USUAL_HEIGHT;
        let ends = [Segment::UplegL, Segment::ArmL].map(|left| outside.between(left));
        let trunk = Trunk::fit(points_of(SegmentId::TORSO), trunk_turn(&outside.skeleton.rig), ends, solid.cell);
        let has_organs = outside.skeleton.rig.plan != Plan::Other;
        let skull = fit_skull(points_of(SegmentId::HEAD), solid.cell).filter(|_| has_organs);
        let bones: Vec<InnerBone> = (trunk.iter().flat_map(|trunk| bones::of_trunk(trunk, has_organs, scale)))
            .chain(skull.into_iter().flat_map(|skull| bones::of_head(skull, trunk.as_ref(), scale)))
            .chain(bones::of_limbs(outside.parts, scale))
            .take(MOST_BONES)
            .collect();

        let mut bone_of = vec![0; solid.depths.len()];
        for (chunk, points) in chunks.iter().zip(sorted.values()) {
            let near: Vec<usize> = near_segment(&bones, chunk.segment).collect();
            for point in points {
                bone_of[point.index] = nearest_of(&bones, near.iter().copied(), point.rest) as u8;
            }
        }
        let trunk = trunk.filter(|_| has_organs);
        Self { solid, bone_of, bones, organs: trunk.iter().flat_map(Trunk::organs).collect(), trunk, skull, chunks }
    }

    /// The index of the bone that is nearest to a point of a segment.
    pub fn nearest_bone(&self, segment: SegmentId, rest: Vec3) -> usize {
        nearest_of(&self.bones, near_segment(&self.bones, segment), rest)
    }

    /// The organ at a point of the torso, if it is within one.
    pub fn organ_at(&self, rest: Vec3) -> Option<OrganKind> {
        let radials = self.organs.iter().map(|(kind, shape)| (*kind, shape.radial(rest)));
        radials.filter(|(_, radial)| *radial < 1.0).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(kind, _)| kind)
    }
}

/// The bones of a segment, and of those that it is joined to.
fn near_segment(bones: &[InnerBone], segment: SegmentId) -> impl Iterator<Item = usize> {
    let is_near =
        move |other: SegmentId| other == segment || other.parent() == Some(segment) || segment.parent() == Some(other);
    (0..bones.len()).filter(move |&index| is_near(bones[index].segment))
}

fn nearest_of(bones: &[InnerBone], among: impl Iterator<Item = usize>, rest: Vec3) -> usize {
    let distances = among.map(|index| (index, bones[index].distance(rest)));
    distances.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
}

/// The vault of the skull fills the top of the head.
fn fit_skull(head: impl Iterator<Item = Vec3> + Clone, cell: f32) -> Option<Ellipsoid> {
    let whole = Bounds::of(head.clone());
    let height = whole.half().y.min(whole.half().x * HEAD_ASPECT) * 2.0 * SKULL_SHARE;
    let top = Bounds::of(head.filter(|point| point.y >= whole.max.y - height));
    Some(Ellipsoid { centre: top.centre(), radii: top.half() + cell / 2.0 }).filter(|skull| skull.centre.is_finite())
}
