//! A character that is ready to animate, cut and draw.

use std::sync::Arc;

use glam::{Affine3A, Vec3};

use super::animator::{Clip, ClipId};
use super::caps::Stump;
use super::lod::Lod;
use super::parts::BoneExtent;
use super::rig::Rig;
use super::{caps, cut, lod, parts};
use crate::error::{Error, ensure};
use crate::math::Bounds;
use crate::{Bone, ModelDesc, Part, PreparedMesh, Segment, SegmentSet};

/// A character with all its cuts prepared. Any number of bodies share one.
///
/// Its *rest space* is in metres, with the body upright over the origin, its soles at y = 0, facing +z.
#[derive(Debug)]
pub struct Model {
    pub(super) skeleton: Skeleton,
    pub(super) clips: Vec<Clip>,
    pub(crate) mesh: PreparedMesh,
    pub(crate) lods: Vec<Lod>,
    pub(crate) stumps: [Option<Stump>; Segment::COUNT],
    pub(crate) extents: Vec<BoneExtent>,
    pub(super) parts: Vec<Part>,
    pub(super) part_of: Vec<usize>,
    height: f32,
    warnings: Vec<String>,
}

/// The bones, and how they relate to rest space.
#[derive(Debug)]
pub(super) struct Skeleton {
    pub bones: Vec<Bone>,
    pub rig: Rig,
    pub rest_from_source: Affine3A,
    pub bone_from_rest: Vec<Affine3A>,
    /// Where each bone starts, in rest space.
    pub origins: Vec<Vec3>,
}

impl Skeleton {
    /// Where a segment starts, in rest space.
    pub fn joint(&self, segment: Segment) -> Option<Vec3> {
        self.rig.bone(segment).map(|bone| self.origins[bone])
    }
}

impl Model {
    /// The height for which lengths in rules and effects are given.
    pub(crate) const USUAL_HEIGHT: f32 = 1.8;

    /// Recognises the skeleton, splits the mesh along every cut and closes both sides of each.
    pub fn new(desc: &ModelDesc) -> Result<Arc<Self>, Error> {
        desc.validate()?;
        let mut warnings = Vec::new();
        let rig = Rig::recognise(desc, &mut warnings)?;
        let mut source_from_bone: Vec<Affine3A> = Vec::with_capacity(desc.bones.len());
        for bone in &desc.bones {
            let parent = bone.parent.map_or(Affine3A::IDENTITY, |parent| source_from_bone[parent]);
            source_from_bone.push(parent * bone.parent_from_bone());
        }
        let (rest_from_source, height) = stand_up(desc, &rig, &source_from_bone)?;
        if desc.height.is_none() && !(0.3..=5.0).contains(&height) {
            warnings.push(format!("the body is {height} m tall: give it a `height` if that is wrong"));
        }
        let rest_from_bone = source_from_bone.iter().map(|&bone| rest_from_source * bone);
        let skeleton = Skeleton {
            bones: desc.bones.clone(),
            rig,
            rest_from_source,
            bone_from_rest: rest_from_bone.clone().map(|bone| bone.inverse()).collect(),
            origins: rest_from_bone.map(|bone| bone.translation.into()).collect(),
        };
        let split = cut::split(desc, &skeleton, height);
        let (mut mesh, stumps) = caps::close(split);
        mesh.double_sided = desc.parts.iter().any(|part| part.material.double_sided);
        let lods = lod::build(&mesh);
        let (parts, part_of) = parts::fit(&skeleton, &mesh);
        let extents = parts::extents(&mesh, desc.bones.len());
        let clips = desc.clips.iter().map(Clip::new).collect();
        Ok(Arc::new(Self { skeleton, clips, mesh, lods, stumps, extents, parts, part_of, height, warnings }))
    }

    /// Metres from soles to crown.
    pub fn height(&self) -> f32 {
        self.height
    }

    /// What was doubtful in the description, though not wrong.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The number of bones, which are in the description's order.
    pub fn bone_count(&self) -> usize {
        self.skeleton.bones.len()
    }

    /// The clip of this name, whatever its case.
    pub fn clip(&self, name: &str) -> Result<ClipId, Error> {
        let names = || self.clips.iter().map(|clip| clip.name.as_str());
        let found = names().position(|known| known.to_lowercase() == name.to_lowercase());
        found.map(ClipId).ok_or_else(|| Error::unknown("clip", name, names()))
    }

    /// The segments that this skeleton has, and the torso.
    pub fn segments(&self) -> SegmentSet {
        Segment::ALL.into_iter().filter(|&s| s == Segment::Torso || self.skeleton.rig.bone(s).is_some()).collect()
    }

    /// The mesh with its cuts and caps, for a host that draws bodies itself.
    pub fn mesh(&self) -> &PreparedMesh {
        &self.mesh
    }

    /// The rigid parts that shots meet and a ragdoll is made of, each after its parent.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// For each bone, the index of the part that it moves with.
    pub fn bone_parts(&self) -> &[usize] {
        &self.part_of
    }

    /// This body's size beside the usual one.
    pub(crate) fn scale(&self) -> f32 {
        self.height / Self::USUAL_HEIGHT
    }
}

/// The transform into rest space, and the body's height there.
fn stand_up(desc: &ModelDesc, rig: &Rig, source_from_bone: &[Affine3A]) -> Result<(Affine3A, f32), Error> {
    let upright = rig.upright(source_from_bone);
    let bounds = Bounds::of(desc.vertices.iter().map(|vertex| upright * Vec3::from(vertex.position)));
    let natural = bounds.max.y - bounds.min.y;
    ensure((1e-6..1e6).contains(&natural), "model", "is flat, or a thousand kilometres tall")?;
    let hip = |segment| rig.bone(segment).map(|bone| upright * Vec3::from(source_from_bone[bone].translation));
    let middle = hip(Segment::UplegL).zip(hip(Segment::UplegR)).map_or(bounds.centre(), |(l, r)| l.midpoint(r));
    let height = desc.height.unwrap_or(natural);
    let rest_from_source = Affine3A::from_scale(Vec3::splat(height / natural))
        * Affine3A::from_mat3_translation(upright, -middle.with_y(bounds.min.y));
    Ok((rest_from_source, height))
}
