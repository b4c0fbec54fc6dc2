//! Simple shapes fitted to the mesh: a capsule for each rigid part, and a box for each bone.

use glam::{Affine3A, Vec3};
use serde::{Deserialize, Serialize};

use super::SkinPoint;
use super::model::Skeleton;
use super::prepare::rig::{Rig, ancestors};
use crate::math::{Bounds, nearest_on_segment};
use crate::{PieceKind, PreparedMesh, PreparedVertex, Segment, SegmentId, SegmentSet};

/// Everything within `radius` of a line segment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Capsule {
    /// One end of the line.
    pub a: [f32; 3],
    /// The other.
    pub b: [f32; 3],
    /// Its radius.
    pub radius: f32,
}

impl Capsule {
    /// Its middle.
    pub fn centre(&self) -> [f32; 3] {
        Vec3::from(self.a).midpoint(self.b.into()).into()
    }

    /// Half the length of its line.
    pub fn half_length(&self) -> f32 {
        Vec3::from(self.a).distance(self.b.into()) / 2.0
    }

    /// The distance from its surface to a point, which is below 0 inside it.
    #[doc(hidden)]
    pub fn distance(&self, point: [f32; 3]) -> f32 {
        self.offset(point.into()).length() - self.radius
    }

    pub(crate) fn moved(&self, transform: Affine3A) -> Self {
        let [a, b] = [self.a, self.b].map(|end| transform.transform_point3(end.into()).into());
        Self { a, b, radius: self.radius * super::size_of(&transform) }
    }

    /// From the nearest point of its line to `point`.
    pub(crate) fn offset(&self, point: Vec3) -> Vec3 {
        point - nearest_on_segment(self.a.into(), self.b.into(), point)
    }
}

/// A part of a body that moves as one: the pelvis, the belly, the chest, or a segment.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Part {
    /// The segment that it is in, or the torso if that is an extra one.
    pub segment: Segment,
    /// The segment that it is in, extra or not.
    pub id: SegmentId,
    /// The bone that it follows.
    pub bone: usize,
    /// The index of the part that it hangs from.
    pub parent: Option<usize>,
    /// Where it hangs from that part, in rest space.
    pub joint: [f32; 3],
    /// Its shape, in rest space.
    pub capsule: Capsule,
}

/// The skin that one bone moves most.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoneExtent {
    pub bone: usize,
    pub bounds: Bounds,
    pub segments: SegmentSet,
}

/// The parts, and for each bone the index of its part.
pub(super) fn fit(skeleton: &Skeleton, mesh: &PreparedMesh) -> (Vec<Part>, Vec<usize>) {
    let limbs = SegmentId::all().filter_map(|segment| Some((segment, skeleton.rig.bone(segment)?)));
    let roots: Vec<(SegmentId, usize)> =
        torso_bones(&skeleton.rig).into_iter().map(|b| (SegmentId::TORSO, b)).chain(limbs).collect();
    let part_above = |bone, skip| {
        ancestors(&skeleton.bones, bone).skip(skip).find_map(|above| roots.iter().position(|root| root.1 == above))
    };
    let part_of: Vec<usize> = (0..skeleton.bones.len()).map(|bone| part_above(bone, 0).unwrap_or(0)).collect();
    let mut points = vec![Vec::new(); roots.len()];
    for (vertex, _) in mesh.skin_vertices() {
        points[part_of[usize::from(vertex.bones[0])]].push(Vec3::from(vertex.position));
    }
    let parts = roots.iter().zip(&points).enumerate().map(|(index, (&(segment, bone), points))| {
        let joint = skeleton.origins[bone];
        let middle = if points.is_empty() { joint } else { Bounds::of(points.iter().copied()).centre() };
        let axis = match segment {
            SegmentId::TORSO if roots.len() == 1 => Vec3::Y,
            SegmentId::TORSO if skeleton.rig.is_level() => Vec3::Z,
            SegmentId::TORSO => Vec3::X,
            _ if segment.piece() == Some(PieceKind::Foot) && !skeleton.rig.is_level() => Vec3::Z,
            _ => (segment.child().and_then(|child| skeleton.joint(child)).unwrap_or(middle) - joint)
                .normalize_or(Vec3::Y),
        };
        let holder = skeleton.rig.bone(skeleton.rig.holder(segment)).and_then(|holder| part_above(holder, 0));
        let parent = (index > 0).then(|| holder.or(part_above(bone, 1)).filter(|&parent| parent < index).unwrap_or(0));
        Part {
            segment: segment.or_torso(),
            id: segment,
            bone,
            parent,
            joint: joint.into(),
            capsule: capsule_round(points, middle, axis),
        }
    });
    (parts.collect(), part_of)
}

/// The bones of the pelvis, the belly and the chest, as far as the skeleton tells them apart.
fn torso_bones(rig: &Rig) -> Vec<usize> {
    let mut bones: Vec<usize> =
        [Some(&rig.pelvis), rig.spine.first(), rig.spine.last()].into_iter().flatten().copied().collect();
    bones.dedup();
    bones
}

pub(super) fn capsule_round(points: &[Vec3], middle: Vec3, axis: Vec3) -> Capsule {
    /// Gives a part with no skin of its own some mass.
    const LEAST_RADIUS: f32 = 0.01;
    let (u, v) = axis.any_orthonormal_pair();
    let local = points.iter().map(|&point| point - middle).map(|p| Vec3::new(p.dot(axis), p.dot(u), p.dot(v)));
    let bounds = Bounds::of(local).with(Vec3::ZERO);
    let (centre, half) = (bounds.centre(), bounds.half());
    // A limb tapers and its box holds the widest place, so the capsule is a little thinner than the box.
    let radius = ((half.y + half.z) * 0.43).max(LEAST_RADIUS);
    let centre = middle + axis * centre.x + u * centre.y + v * centre.z;
    let reach = axis * (half.x - radius).max(LEAST_RADIUS);
    Capsule { a: (centre - reach).into(), b: (centre + reach).into(), radius }
}

/// The extent of every bone that moves any skin. Each holds whole triangles, so together they leave no gap.
pub(super) fn extents(mesh: &PreparedMesh, bones: usize) -> Vec<BoneExtent> {
    let empty = |bone| BoneExtent { bone, bounds: Bounds::default(), segments: SegmentSet::default() };
    let mut extents: Vec<BoneExtent> = (0..bones).map(empty).collect();
    for segment in SegmentId::all() {
        for range in mesh.skin_ranges(segment.into()) {
            for corners in mesh.triangles(range) {
                let corners = corners.map(|corner| &mesh.vertices[corner as usize]);
                let bounds = Bounds::of(corners.map(|vertex| vertex.position.into()));
                for vertex in corners {
                    let extent = &mut extents[usize::from(vertex.bones[0])];
                    (extent.bounds, extent.segments) = (extent.bounds.union(bounds), extent.segments | segment.into());
                }
            }
        }
    }
    extents.retain(|extent| !extent.segments.is_empty());
    extents
}

/// For each segment, the points of its skin that reach furthest along each of 26 directions. A segment runs over a
/// joint, so the skin on each side of that has its own.
pub(super) fn hulls(mesh: &PreparedMesh, parts: &[Part], part_of: &[usize]) -> [Vec<SkinPoint>; SegmentId::COUNT] {
    let directions: [Vec3; 27] = std::array::from_fn(|i| Vec3::from([i % 3, i / 3 % 3, i / 9].map(|n| n as f32 - 1.0)));
    let mut furthest = vec![[[None::<(f32, &PreparedVertex)>; 27]; 2]; SegmentId::COUNT];
    for (vertex, segment) in mesh.skin_vertices() {
        let past_joint = parts[part_of[usize::from(vertex.bones[0])]].id != segment;
        for (best, direction) in furthest[segment.index()][usize::from(past_joint)].iter_mut().zip(directions) {
            let reach = Vec3::from(vertex.position).dot(direction);
            if direction != Vec3::ZERO && best.is_none_or(|(record, _)| reach > record) {
                *best = Some((reach, vertex));
            }
        }
    }
    SegmentId::table(|segment| {
        let mut vertices: Vec<_> = furthest[segment.index()].iter().flatten().flatten().map(|best| best.1).collect();
        vertices.sort_by_key(|vertex| vertex.place());
        vertices.dedup_by_key(|vertex| vertex.place());
        vertices.into_iter().map(|vertex| SkinPoint::at(vertex, Vec3::Y, segment)).collect()
    })
}
