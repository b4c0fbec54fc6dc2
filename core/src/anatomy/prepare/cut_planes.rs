//! Where a model's cuts lie, in a form that any mesh on its skeleton can be held against.

use glam::Vec3;

use crate::{PreparedVertex, SegmentId};

/// The share of a vertex's weight that must be on a limb's bones for the limb's cut to reach it.
const LEAST_OWNED: f32 = 0.25;

/// One cut. Its plane is endless, so the skin weights say which of the flesh beyond it is the limb's.
#[derive(Debug)]
pub(crate) struct CutPlane {
    /// The segment beyond it.
    pub segment: SegmentId,
    /// The segment before it.
    pub holder: SegmentId,
    pub origin: Vec3,
    /// Points into `segment`.
    pub normal: Vec3,
    /// For each bone, whether it moves flesh that the cut may pass through.
    pub owners: Vec<bool>,
    /// The model's, which puts weights on the scale of lengths.
    pub height: f32,
}

impl CutPlane {
    /// Metres beyond the plane.
    pub fn distance(&self, rest: Vec3) -> f32 {
        (rest - self.origin).dot(self.normal)
    }

    /// How far beyond the cut a vertex is. The cut crosses an edge where this, taken as linear, is 0.
    pub fn depth(&self, vertex: &PreparedVertex) -> f32 {
        let owned = vertex.influences(1.0).filter(|&(bone, _)| self.owners[usize::from(bone)]);
        let owned: f32 = owned.map(|(_, weight)| weight).sum();
        self.distance(vertex.position.into()).min((owned - LEAST_OWNED) * self.height)
    }
}

/// All of a model's cuts, each after the one that it lies beyond.
#[derive(Debug)]
pub(crate) struct CutPlanes {
    pub planes: Vec<CutPlane>,
    /// The number of vertices that the mesh had before it was cut. They are still its first.
    pub whole_vertices: usize,
}

impl CutPlanes {
    pub fn of(&self, segment: SegmentId) -> Option<&CutPlane> {
        self.planes.iter().find(|plane| plane.segment == segment)
    }

    /// The segment that the planes alone put a vertex in. The mesh itself differs where a cut has left a shell whole.
    pub fn segment_of(&self, vertex: &PreparedVertex) -> SegmentId {
        self.planes.iter().fold(SegmentId::TORSO, |so_far, plane| {
            if plane.holder == so_far && plane.depth(vertex) > 0.0 { plane.segment } else { so_far }
        })
    }

    /// The cuts of the limb that a segment is in, from the torso out. The torso has none.
    pub fn of_limb(&self, segment: SegmentId) -> impl Iterator<Item = &CutPlane> {
        let is_on_limb = move |plane: &&CutPlane| {
            plane.segment.subtree().contains(segment) || segment.subtree().contains(plane.segment)
        };
        self.planes.iter().filter(move |_| segment != SegmentId::TORSO).filter(is_on_limb)
    }
}
