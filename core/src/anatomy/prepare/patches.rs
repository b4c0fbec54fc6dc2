//! The skin in small patches, so that finding the vertex under a blow looks at few of them.

use std::collections::BTreeMap;

use glam::Vec3;

use crate::math::Bounds;
use crate::{Portion, PreparedMesh, SegmentId, SegmentSet};

/// Patches along a body's height.
const ALONG_HEIGHT: f32 = 16.0;

#[derive(Debug)]
struct Patch {
    centre: Vec3,
    radius: f32,
    segment: SegmentId,
    /// Each vertex's position and normal, and its index in the mesh.
    vertices: Vec<(Vec3, Vec3, usize)>,
}

#[derive(Debug)]
pub(crate) struct Patches(Vec<Patch>);

impl Patches {
    pub fn new(mesh: &PreparedMesh, height: f32) -> Self {
        let mut cells = BTreeMap::<_, Vec<_>>::new();
        for (index, _) in mesh.of_prop.iter().enumerate().filter(|(_, of_prop)| !**of_prop) {
            let (vertex, segment) = (&mesh.vertices[index], mesh.segment_of[index]);
            let position = Vec3::from(vertex.position);
            let cell = (position * (ALONG_HEIGHT / height)).round().as_ivec3();
            cells.entry((segment, cell.to_array())).or_default().push((position, vertex.normal.into(), index));
        }
        let patches = cells.into_iter().map(|((segment, _), vertices)| {
            let bounds = Bounds::of(vertices.iter().map(|vertex| vertex.0));
            Patch { centre: bounds.centre(), radius: bounds.half().length(), segment, vertices }
        });
        Self(patches.collect())
    }

    /// The index of the vertex of some segments that faces a blow and is nearest to it, as it passes `at` along a unit `direction`.
    pub fn struck(&self, segments: SegmentSet, portion: &Portion, at: Vec3, direction: Vec3) -> Option<usize> {
        // Straying from the line of the blow costs much more than lying deeper along it. No point misses by more than
        // another does plus the distance between them.
        let miss = |point: Vec3| {
            let (offset, along) = (point - at, (point - at).dot(direction));
            (offset.length_squared() - 0.9 * along * along).max(0.0).sqrt()
        };
        let (mut best, mut least) = (None, f32::INFINITY);
        // The patches that the blow goes through come first, and rule out most others.
        for is_near in [true, false] {
            for patch in self.0.iter().filter(|patch| segments.contains(patch.segment)) {
                let bound = miss(patch.centre) - patch.radius;
                if (bound <= 0.0) != is_near || bound >= least {
                    continue;
                }
                for &(position, normal, index) in &patch.vertices {
                    let miss = miss(position);
                    if miss < least && normal.dot(direction) < -0.2 && portion.keeps(patch.segment, position) {
                        (best, least) = (Some(index), miss);
                    }
                }
            }
        }
        best
    }
}
