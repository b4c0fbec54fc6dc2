//! What a host's vertex needs in order to be cut and wounded: its place in rest space, and the cuts round it.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use rstar::RTree;
use rstar::primitives::GeomWithData;

use super::SkinnedMesh;
use super::joints::JointMap;
use super::mesh::{shares, skinned};
use crate::error::Error;
use crate::{Model, PreparedVertex, SegmentId};

/// The share of a model's height from which a vertex is nowhere near its skin.
const ASTRAY: f32 = 0.15;
/// The bits that hold a segment's index.
const SEGMENT_BITS: u32 = 6;
const _: () = assert!(SegmentId::COUNT <= 1 << SEGMENT_BITS);

/// Two more attributes for one of the host's vertices, which the shader includes read. They never change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct RestVertex {
    /// Where it is in the model's rest space.
    pub position: [f32; 3],
    /// Its depth past each cut of its limb, its substance and its normal. How they are packed may change in any release.
    pub tags: [u32; 3],
}

/// Finds the vertex of a model's uncut mesh that is nearest to a point.
pub(super) struct Nearest(RTree<GeomWithData<[f32; 3], usize>>);

impl Nearest {
    pub fn new(model: &Model) -> Self {
        let whole = &model.mesh.vertices[..model.cuts.whole_vertices];
        let points = whole.iter().enumerate().map(|(index, vertex)| GeomWithData::new(vertex.position, index));
        Self(RTree::bulk_load(points.collect()))
    }
}

/// Each vertex of a mesh in rest space, with its segment.
pub(super) fn bake(
    model: &Model,
    nearest: &Nearest,
    mesh: &SkinnedMesh,
    joints: &JointMap,
    place: &str,
) -> Result<Vec<(RestVertex, SegmentId)>, Error> {
    /// Metres within which a search's squared distances stay finite.
    const SEARCHED: Vec3 = Vec3::splat(1e9);
    let mut astray = 0;
    let placed = mesh.vertices.iter().map(|vertex| {
        let (position, normal) = skinned(vertex, |joint| joints.joints[joint].rest_from_bind);
        let position = position.min(SEARCHED).max(-SEARCHED);
        let mut own = PreparedVertex { position: position.into(), normal: normal.into(), ..PreparedVertex::default() };
        own.set_weights(shares(vertex).map(|(joint, share)| (joints.joints[joint].bone as u16, share)));
        let index = nearest.0.nearest_neighbor(own.position).map_or(0, |found| found.data);
        let twin = &model.mesh.vertices[index];
        own.substance = twin.substance;
        astray += usize::from(position.distance(twin.position.into()) > ASTRAY * model.height());
        let is_uncut = model.cuts.segment_of(twin) != model.mesh.segment_of[index];
        let segment = if is_uncut { model.mesh.segment_of[index] } else { model.cuts.segment_of(&own) };
        Placed { vertex: own, segment, limb: segment, is_uncut }
    });
    let mut placed: Vec<Placed> = placed.collect();
    if astray * 2 > placed.len() && !mesh.prop {
        let cause = "lies far from the model's skin. Its vertices or its joints are probably in other units or axes \
                     than the model's: make the model from the host's own meshes, with `Character::new`";
        return Err(Error::invalid(place, cause));
    }
    for corners in mesh.triangles.iter().map(|corners| corners.map(|corner| corner as usize)) {
        let limb = corners.map(|at| placed[at].segment).into_iter().find(|&segment| segment != SegmentId::TORSO);
        for (at, limb) in corners.into_iter().filter_map(|at| Some((at, limb?))) {
            if placed[at].segment == SegmentId::TORSO {
                placed[at].limb = limb;
            }
        }
    }
    Ok(placed
        .iter()
        .map(|own| (RestVertex { position: own.vertex.position, tags: own.tags(model) }, own.segment))
        .collect())
}

/// A host's vertex, in the model's terms.
struct Placed {
    vertex: PreparedVertex,
    segment: SegmentId,
    /// A segment of the limb whose cuts its triangles may cross.
    limb: SegmentId,
    /// Hair and what is worn go whole to one side of a cut, wherever its plane lies.
    is_uncut: bool,
}

impl Placed {
    /// Packs what `host/vertex.glsl` unpacks. Each of a limb's three cuts has a segment, and a depth in heights of the model.
    fn tags(&self, model: &Model) -> [u32; 3] {
        let mut segments = [SegmentId::TORSO; 3];
        let mut depths = [0_i16; 3];
        for (index, cut) in model.cuts.of_limb(self.limb).take(depths.len()).enumerate() {
            let heights = if self.is_uncut { 1.0 } else { cut.depth(&self.vertex).abs() / model.height() };
            // No depth is 0, so that a vertex is on one side or the other.
            let depth = ((heights * f32::from(i16::MAX)).round() as i16).max(1);
            depths[index] = if cut.segment.subtree().contains(self.segment) { depth } else { -depth };
            // A cut that the limb lacks has the same segment on both sides, and so never opens.
            segments[index..].fill(cut.segment);
        }
        let [first, second, third] = segments.map(|segment| segment.index() as u8);
        let [x, y, z] = self.vertex.normal.map(|share| (share * f32::from(i8::MAX)).round() as i8 as u8);
        let [near, middle, far] = depths.map(i16::to_le_bytes);
        let substance = (self.vertex.substance as u8) << SEGMENT_BITS;
        [[first | substance, second, third, x], [near[0], near[1], middle[0], middle[1]], [far[0], far[1], y, z]]
            .map(u32::from_le_bytes)
    }
}
