//! What a host's vertex needs in order to be cut and wounded: its place in rest space, and the cuts round it.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use rstar::RTree;
use rstar::primitives::GeomWithData;

use super::SkinnedMesh;
use super::joints::JointMap;
use super::mesh::{shares, skinned};
use crate::anatomy::Bounded;
use crate::error::Error;
use crate::{Model, PreparedVertex, SegmentId};

/// The share of a model's height from which a vertex is nowhere near its skin.
const ASTRAY: f32 = 0.15;

/// Two more attributes for one of the host's vertices, which the shader includes read. They never change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct RestVertex {
    /// Where it is in the model's rest space.
    pub position: [f32; 3],
    /// Its segment, its substance, the cuts round it and its normal. How they are packed may change in any release.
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
    let baked = mesh.vertices.iter().map(|vertex| {
        let (position, normal) = skinned(vertex, |joint| joints.joints[joint].rest_from_bind);
        let position = position.min(SEARCHED).max(-SEARCHED);
        let mut own = PreparedVertex { position: position.into(), ..PreparedVertex::default() };
        own.set_weights(shares(vertex).map(|(joint, share)| (joints.joints[joint].bone as u16, share)));
        let index = nearest.0.nearest_neighbor(own.position).map_or(0, |found| found.data);
        let twin = &model.mesh.vertices[index];
        astray += usize::from(position.distance(twin.position.into()) > ASTRAY * model.height());
        // Hair and what is worn go whole to one side of a cut, wherever its plane lies.
        let segment = model.mesh.segment_of[index];
        let is_cut = model.cuts.bound(twin).segment == segment;
        let bounded = if is_cut { model.cuts.bound(&own) } else { Bounded::deep_in(segment) };
        (RestVertex { position: own.position, tags: tags(bounded, twin.substance, normal, model) }, bounded.segment)
    });
    let baked: Vec<_> = baked.collect();
    if astray * 2 > baked.len() {
        let cause = "lies far from the model's skin. Its vertices or its joints are probably in other units or axes \
                     than the model's: make the model from the host's own meshes, with `Character::new`";
        return Err(Error::invalid(place, cause));
    }
    Ok(baked)
}

/// Packs what `host/vertex.glsl` unpacks: four bytes, two depths in heights of the model, and a normal.
fn tags(bounded: Bounded, substance: u32, normal: Vec3, model: &Model) -> [u32; 3] {
    let Bounded { segment, inward, outward } = bounded;
    let [own, before, beyond] = [segment, inward.0, outward.0].map(|segment| segment.index() as u8);
    // No depth is 0, so that a vertex is on one side or the other.
    let depth = |metres: f32| u32::from(((metres / model.height() * f32::from(u16::MAX)).round() as u16).max(1));
    let normal = normal.extend(0.0).to_array().map(|share| (share * f32::from(i8::MAX)).round() as i8 as u8);
    [
        u32::from_le_bytes([own, before, beyond, substance as u8]),
        depth(inward.1) | depth(outward.1) << 16,
        u32::from_le_bytes(normal),
    ]
}
